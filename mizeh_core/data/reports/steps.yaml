# Each key is a step's name as long work reports it.
Reading:
  en: "Reading"
  he:
    "קריאת הקבצים"
Keeping media:
  en: "Keeping voice notes and photos"
  he:
    "שמירת ההודעות הקוליות והתמונות"
Reading media:
  en: "Reading voice notes, photos and scans"
  he:
    "קריאת הודעות קוליות, תמונות וסריקות"
Finding words:
  en: "Finding words"
  he:
    "איתור מילים"
Indexing:
  en: "Indexing"
  he:
    "הכנה לחיפוש"
Embedding:
  en: "Preparing search by meaning"
  he:
    "הכנת החיפוש לפי משמעות"
