# What is wrong with one of WhatsApp's databases. Each follows the file's name.
# \u2066 and \u2068 to \u2069 keep a name's own direction.
no_chats_in_backup:
  en: "this iPhone backup holds no WhatsApp chats; turn off WhatsApp's own end-to-end encrypted backup, and back the phone up again"
  he:
    "בגיבוי האייפון הזה אין צ׳אטים של וואטסאפ; יש לכבות בוואטסאפ את הגיבוי המוצפן מקצה לקצה ולגבות שוב את הטלפון"
spare:
  en: "it was passed over for the database beside it, which is as new ({cause})"
  he:
    "הוא לא נקרא, כי מסד הנתונים שלידו עדכני באותה מידה ({cause})"
unplaced:
  en: "messages with no chat or no time were left out: {count:,}"
  he:
    "הודעות בלי צ׳אט או בלי שעה הושמטו: {count:,}"
unknown:
  en: "messages of a type that Mizeh cannot read were left out: {count:,}"
  he:
    "הודעות מסוג לא מוכר הושמטו: {count:,}"
for_later:
  en: "for the messages since the last full backup, export their chats or run `mizeh sync waha`"
  page: "for the messages since the last full backup, export their chats"
  he:
    "כדי להוסיף את ההודעות שמאז הגיבוי המלא האחרון, יש לייצא את הצ׳אטים שלהן"
no_names:
  en: "it holds no names of people: put wa.db beside it and import it again, or import your contacts as a .vcf"
  he:
    "אין בו שמות של אנשים; יש לייבא אותו שוב יחד עם wa.db, או לייבא את אנשי הקשר כקובץ vcf"
increment:
  en: "it is an increment to a backup, which Mizeh cannot read; {advice}"
  he:
    "זו תוספת לגיבוי, ואי אפשר לקרוא אותה; {advice}"
old_crypt:
  en: "a {suffix} backup has a key that only the phone holds; {advice}"
  he:
    "המפתח של גיבוי מסוג \u2068{suffix}\u2069 נמצא רק בטלפון; {advice}"
iphone_encrypted:
  en: "the iPhone backup is encrypted; back up without a password, or take ChatStorage.sqlite out of it with iphone-backup-decrypt"
  he:
    "גיבוי האייפון מוצפן; יש לגבות בלי סיסמה, או לחלץ ממנו את ChatStorage.sqlite בעזרת iphone-backup-decrypt"
not_sqlite:
  en: "it is not an SQLite database; if it is encrypted, its name must end in {suffix}"
  he:
    "זה אינו מסד נתונים של SQLite; אם הוא מוצפן, שמו צריך להסתיים ב־\u2068{suffix}\u2069"
names_left_out:
  en: "the names in {name} were left out: {cause}"
  he:
    "השמות שב־\u2068{name}\u2069 הושמטו: {cause}"
foreign:
  en: "its layout is unknown: it has neither the table ZWAMESSAGE of WhatsApp's ChatStorage.sqlite nor the table message of its msgstore.db"
  he:
    "המבנה שלו אינו מוכר: הוא אינו ChatStorage.sqlite ואינו msgstore.db של וואטסאפ"
later_changes:
  en: "the later changes in {names} were left out: {advice}"
  he:
    "השינויים המאוחרים שב־\u2068{names}\u2069 הושמטו: {advice}"
cut_short:
  en: "it is damaged or cut short ({cause}); copy it again, with any -wal file"
  he:
    "הוא פגום או קטוע (\u2068{cause}\u2069); יש להעתיק אותו שוב, יחד עם קובץ ה־wal אם יש כזה"
empty:
  en: "it holds no messages"
  he:
    "אין בו הודעות"
damaged:
  en: "it is damaged ({cause})"
  he:
    "הוא פגום (\u2068{cause}\u2069)"
layout:
  en: "its layout is unknown: it has no {missing}; upgrade Mizeh, or export the chats"
  he:
    "המבנה שלו אינו מוכר, וחסר בו \u2068{missing}\u2069; יש לעדכן את Mizeh או לייצא את הצ׳אטים"
how_to_get_key:
  en: "in WhatsApp, turn on Settings > Chats > Chat backup > End-to-end encrypted backup with a 64-digit key"
  he:
    "בוואטסאפ, ב״הגדרות״, ״צ׳אטים״, ״גיבוי צ׳אטים״, מפעילים גיבוי מוצפן מקצה לקצה עם מפתח בן 64 ספרות"
no_key:
  en: "it is encrypted, and no key was given; {advice}"
  page: "it is encrypted; give its key under Options and press “Import again”. If you have none: {advice}"
  he:
    "הוא מוצפן; יש למלא את המפתח ב״אפשרויות״ וללחוץ על ״ייבוא מחדש״. אם אין לך מפתח: {advice}"
key_length:
  en: "the key must be {digits} digits, 0-9 and a-f, and {given} characters were given; a backup's password will not do"
  he:
    "המפתח הוא בן {digits} תווים, ספרות והאותיות a עד f, והוזנו {given}; הסיסמה של הגיבוי לא תתאים"
not_crypt15:
  en: "it does not start as a .crypt15 backup does; copy it from the phone again"
  he:
    "הוא אינו מתחיל כמו גיבוי crypt15; יש להעתיק אותו שוב מהטלפון"
unpacks:
  en: "it unpacks to over {limit:,} MB"
  he:
    "אחרי חילוץ הוא גדול מ־{limit:,} מגה־בייט"
bad_crypt15:
  en: "it is damaged or cut short; copy it from the phone again"
  he:
    "הוא פגום או קטוע; יש להעתיק אותו שוב מהטלפון"
wrong_key:
  en: "the key is wrong; give the 64 digits that this backup was made with"
  he:
    "המפתח שגוי; יש להזין את 64 הספרות שאיתן נוצר הגיבוי הזה"
too_big:
  en: "it is over the limit of {limit:,} MB a database"
  he:
    "הוא גדול מהמותר, {limit:,} מגה־בייט למסד נתונים"
changing:
  en: "it keeps changing while it is copied; quit WhatsApp and try again"
  he:
    "הוא משתנה בזמן ההעתקה; יש לסגור את וואטסאפ ולנסות שוב"
