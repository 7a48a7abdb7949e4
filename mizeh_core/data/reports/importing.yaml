# An import's notes and advice.
# \u2066 and \u2068 to \u2069 keep a name's own direction.
about:
  en: "{name}: {said}."
  he:
    "\u2068{name}\u2069: {said}."
embedded:
  en: "Everything can be searched by meaning now."
  he:
    "עכשיו אפשר לחפש הכול גם לפי משמעות."
minutes:
  en: "{count:,} minutes"
  he:
    "{count:,} דקות"
minutes.one:
  en: "1 minute"
  he:
    "דקה"
chat:
  en: "chat"
  he:
    "הצ׳אט"
document:
  en: "document"
  he:
    "המסמך"
person:
  en: "person"
  he:
    "איש הקשר"
day_first:
  en: "its dates fit both orders; read with the day first, {reason}. If wrong, import it with --date-order mdy"
  page: "its dates fit both orders; read with the day first, {reason}. If wrong, choose “Month first” under Options and press “Import again”"
  he:
    "אפשר לקרוא את התאריכים בשתי דרכים, והם נקראו כשהיום קודם, {reason}. אם זו טעות, יש לבחור ״החודש קודם״ ב״אפשרויות״ וללחוץ על ״ייבוא מחדש״"
month_first:
  en: "its dates fit both orders; read with the month first, {reason}. If wrong, import it with --date-order dmy"
  page: "its dates fit both orders; read with the month first, {reason}. If wrong, choose “Day first” under Options and press “Import again”"
  he:
    "אפשר לקרוא את התאריכים בשתי דרכים, והם נקראו כשהחודש קודם, {reason}. אם זו טעות, יש לבחור ״היום קודם״ ב״אפשרויות״ וללחוץ על ״ייבוא מחדש״"
me_unknown:
  en: "--me was not applied. {cause}"
  page: "Nobody in the chats is called “{name}”: under Options, give your name as they show it, and press “Import again”."
  he:
    "השם \u2068{name}\u2069 לא מופיע בצ׳אטים. יש לכתוב ב״אפשרויות״ את שמך כפי שהוא מופיע בהם וללחוץ על ״ייבוא מחדש״."
me_unclear:
  en: "--me was not applied. {cause}"
  page: "It is not clear who “{name}” is: under Options, give your whole name as the chats show it, and press “Import again”."
  he:
    "לא ברור למי הכוונה בשם \u2068{name}\u2069. יש לכתוב ב״אפשרויות״ את שמך המלא כפי שהוא מופיע בצ׳אטים וללחוץ על ״ייבוא מחדש״."
no_owner:
  en: "The chats do not show which sender is you: to ask what you wrote, add --me NAME to an import."
  page: "The chats do not show which sender is you: to ask what you wrote, give your name under Options and press “Import again”."
  he:
    "לא ברור מהצ׳אטים אילו הודעות הן שלך. כדי לשאול על מה שכתבת, יש למלא את שמך ב״אפשרויות״ וללחוץ על ״ייבוא מחדש״."
restore:
  en: "To bring back what you have forgotten, import it with --restore."
  page: "To undo that, tick “Bring back what I have forgotten” under Options and press “Import again”."
  he:
    "כדי להחזיר את מה שנשכח, יש לסמן ״להחזיר את מה שביקשתי לשכוח״ ב״אפשרויות״ וללחוץ על ״ייבוא מחדש״."
unread_media:
  en: "Voice notes, photos and scans not yet read: {count:,}. To read them, run `mizeh media`."
  page: "Voice notes, photos and scans not yet read: {count:,}. They can be read in Sources."
  he:
    "הודעות קוליות, תמונות וסריקות שעוד לא נקראו: {count:,}. אפשר לקרוא אותן ב״מקורות״."
words_only:
  en: "{cause} Searching by words only."
  he:
    "החיפוש הוא כרגע לפי מילים בלבד, כי שרת החיפוש לפי משמעות לא ענה כראוי: \u2068{cause}\u2069"
to_embed:
  en: "Everything can be searched by words now. To search by meaning too, run `mizeh embed` (about {wait})."
  page: "Everything can be searched by words now. To search by meaning too, press “Prepare search by meaning” (about {wait})."
  he:
    "כבר אפשר לחפש הכול לפי מילים. כדי לחפש גם לפי משמעות, יש ללחוץ על ״הכנת חיפוש לפי משמעות״ (בערך {wait})."
bad_value:
  en: "{name}: it holds a value that cannot be stored ({cause})."
  he:
    "\u2068{name}\u2069: יש בו ערך שאי אפשר לשמור (\u2068{cause}\u2069)."
damaged_card:
  en: "part of {name}'s card could not be read: check its spelling"
  he:
    "חלק מהכרטיס של \u2068{name}\u2069 לא נקרא; כדאי לבדוק את האיות"
bad_number:
  en: "{name}'s number {number} was left out: check it, or set MIZEH_REGION"
  page: "{name}'s number {number} was left out: check it, or write it with its country's code"
  he:
    "המספר \u2066{number}\u2069 של \u2068{name}\u2069 הושמט; יש לבדוק אותו, או לכתוב אותו עם קידומת המדינה"
replaced:
  en: "it took the place of an earlier version with the same name"
  he:
    "הוא החליף גרסה קודמת באותו שם"
forgotten_elsewhere:
  en: "The backup says that the {kind} \"{name}\" was forgotten, so it was removed here too."
  he:
    "לפי הגיבוי {kind} \u2068{name}\u2069 נשכח, ולכן הוא הוסר גם כאן."
as_before:
  en: "as before"
  he:
    "כמו קודם"
as_in_region:
  en: "as in the region {region}"
  he:
    "כמקובל באזור \u2068{region}\u2069"
commoner:
  en: "the commoner order"
  he:
    "כפי שנפוץ יותר"
as_in_others:
  en: "as in your other chats"
  he:
    "כמו בצ׳אטים האחרים שלך"
by_rhythm:
  en: "which puts its days close together"
  he:
    "כי כך הימים קרובים זה לזה"
kept_apart:
  en: "it shares no message with the other chat called \"{title}\", and was kept apart"
  he:
    "אין לו אף הודעה משותפת עם הצ׳אט האחר בשם \u2068{title}\u2069, ולכן הוא נשמר בנפרד"
dates_mended:
  en: "the stored chat had its day and month the wrong way round; its dates were corrected"
  he:
    "בצ׳אט השמור היום והחודש היו הפוכים, והתאריכים תוקנו"
other_zone:
  en: "it was exported in another time zone, {hours:g} h away; its times were moved to match the stored chat"
  he:
    "הוא יוצא באזור זמן אחר (הפרש השעות: {hours:g}), והשעות בו הותאמו לצ׳אט השמור"
