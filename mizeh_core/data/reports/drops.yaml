# Receiving files on the page.
# \u2066 and \u2068 to \u2069 keep a name's own direction.
no_file:
  en: "No file was given: drop an export, a document or a folder."
  he:
    "לא התקבל אף קובץ. אפשר לגרור לכאן צ׳אט מיוצא, מסמך או תיקייה."
cut_short:
  en: "The drop was cut short, so nothing was imported: drop the files again."
  he:
    "העברת הקבצים נקטעה, ושום דבר לא יובא. יש לגרור אותם שוב."
lone_recording:
  en: "a recording is read as part of its chat; export the chat with its media, and drop that"
  he:
    "הקלטה נקראת רק כחלק מהצ׳אט שלה; יש לייצא את הצ׳אט עם המדיה ולגרור אותו לכאן"
too_many:
  en: "The drop is over the limit of {limit:,} files: put them in one zip, and drop that."
  he:
    "אפשר לגרור עד {limit:,} קבצים בבת אחת. יש לכווץ אותם לקובץ zip אחד ולגרור אותו."
bad_name:
  en: "\"{name}\" is not a name that a file can have: rename it."
  he:
    "השם \u2068{name}\u2069 אינו שם תקין לקובץ. יש לשנות אותו."
file_not_copied:
  en: "{name} could not be copied ({cause}): give it a shorter or plainer name."
  he:
    "העתקת הקובץ \u2068{name}\u2069 נכשלה (\u2068{cause}\u2069). יש לתת לו שם קצר או פשוט יותר."
not_copied:
  en: "The files could not be copied to the data folder ({cause}): free some space, and drop them again."
  he:
    "העתקת הקבצים לתיקיית הנתונים נכשלה (\u2068{cause}\u2069). יש לפנות מקום ולגרור אותם שוב."
malformed:
  en: "The request is not as the page sends it: {cause}."
  he:
    "הבקשה אינה כפי שהדף שולח אותה: \u2068{cause}\u2069."
