place:
  en: the collection {name} on the Qdrant server {server}
  he: >-
    האוסף {name} שבשרת {server}
unused:
  en: >-
    Mizeh no longer uses {place}, and will remove it when it can. If that server is gone for good, run
    `mizeh reindex --give-up`.
  page: Mizeh no longer uses {place}, and will remove it when it can.
  he: >-
    {place} כבר לא בשימוש, והוא יימחק כשהשרת יענה.
uncleared:
  en: >-
    It is gone from the data folder, but {place} may still hold hashes of its words and its vectors. Once the server
    answers, the next search or `mizeh reindex` clears them.
  page: >-
    It is gone from the data folder, but {place} may still hold hashes of its words and its vectors. Once the server
    answers, your next question clears them.
  he: >-
    המידע נמחק מתיקיית הנתונים, אבל ייתכן שנותרו טביעות של המילים והווקטורים שלו במקום אחר: {place}. כשהשרת יענה,
    השאלה הבאה תמחק אותם.
and:
  en: "{first} and {rest}"
  he: >-
    {first} וגם {rest}
unfinished:
  en: Nothing has turned up yet, but the archive is still being indexed. Search again in a minute.
  he: >-
    עדיין לא נמצא דבר, אבל הארכיון עוד בהכנה לחיפוש. כדאי לחפש שוב בעוד דקה.
