# The pieces of the line that ends an import, or a reading of media.
sentence:
  en: "{clauses}."
  he:
    "{clauses}."
comma:
  en: "{first}, {second}"
  he:
    "{first}, {second}"
semicolon:
  en: "{first}; {second}"
  he:
    "{first}; {second}"
added:
  en: "Added {things}"
  he:
    "נוספו לארכיון: {things}"
added_none:
  en: "Added nothing new"
  he:
    "לא נוסף שום דבר חדש"
read:
  en: "Read {things}"
  he:
    "נקראו: {things}"
read_none:
  en: "Read nothing new"
  he:
    "לא נקרא שום דבר חדש"
chats:
  en: "{count:,} chats"
  he:
    "{count:,} צ׳אטים"
chats.one:
  en: "1 chat"
  he:
    "צ׳אט אחד"
messages:
  en: "{count:,} messages"
  he:
    "{count:,} הודעות"
messages.one:
  en: "1 message"
  he:
    "הודעה אחת"
documents:
  en: "{count:,} documents"
  he:
    "{count:,} מסמכים"
documents.one:
  en: "1 document"
  he:
    "מסמך אחד"
contacts:
  en: "{count:,} contacts"
  he:
    "{count:,} אנשי קשר"
contacts.one:
  en: "1 contact"
  he:
    "איש קשר אחד"
voice notes:
  en: "{count:,} voice notes"
  he:
    "{count:,} הודעות קוליות"
voice notes.one:
  en: "1 voice note"
  he:
    "הודעה קולית אחת"
photos:
  en: "{count:,} photos"
  he:
    "{count:,} תמונות"
photos.one:
  en: "1 photo"
  he:
    "תמונה אחת"
updated:
  en: "{count:,} updated"
  he:
    "עודכנו: {count:,}"
removed:
  en: "{count:,} removed"
  he:
    "הוסרו: {count:,}"
repeated:
  en: "{count:,} already there"
  he:
    "כבר היו בארכיון: {count:,}"
forgotten:
  en: "{count:,} left out as forgotten"
  he:
    "הושמטו כי ביקשת לשכוח אותם: {count:,}"
excluded:
  en: "{count:,} left out by your settings for live chats"
  he:
    "הושמטו לפי ההגדרות שלך לצ׳אטים בזמן אמת: {count:,}"
skipped:
  en: "{count:,} of other kinds passed over"
  he:
    "קבצים מסוגים אחרים שלא נקראו: {count:,}"
failed:
  en: "{count:,} failed"
  he:
    "נכשלו: {count:,}"
wordless:
  en: "{count:,} with no words"
  he:
    "בלי מילים: {count:,}"
waiting:
  en: "{count:,} waiting"
  he:
    "ממתינים: {count:,}"
