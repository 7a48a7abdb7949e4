# Reading voice notes, photos and scans.
# \u2066 and \u2068 to \u2069 keep a name's own direction.
moved:
  en: "it is no longer at {location}; import its export again from where it is now"
  page: "it is no longer at {location}; drop its export here again"
  he:
    "הוא כבר לא נמצא ב־\u2068{location}\u2069; יש לגרור לכאן שוב את הצ׳אט המיוצא"
not_in_zip:
  en: "{zip} no longer holds it; import its export again"
  he:
    "הוא כבר לא נמצא בתוך \u2068{zip}\u2069; יש לייבא שוב את הצ׳אט המיוצא"
copy_gone:
  en: "its copy is not in this data folder; import its export again"
  he:
    "העותק שלו אינו בתיקיית הנתונים הזו; יש לייבא שוב את הצ׳אט המיוצא"
failed:
  en: "{name} of {day}: {cause}."
  he:
    "\u2068{name}\u2069 מתאריך \u2068{day}\u2069: {cause}."
a voice note:
  en: "A voice note"
  he:
    "הודעה קולית"
a photo:
  en: "A photo"
  he:
    "תמונה"
a document:
  en: "A document"
  he:
    "מסמך"
left_unread:
  en: "{count:,} files left unread. {obstacle}"
  he:
    "{count:,} קבצים עוד לא נקראו. {obstacle}"
left_unread.one:
  en: "1 file left unread. {obstacle}"
  he:
    "קובץ אחד עוד לא נקרא. {obstacle}"
downloading:
  en: "Downloading the speech model ({megabytes:,} MB)"
  he:
    "הורדת מודל התמלול ({megabytes:,} מגה־בייט)"
no_tesseract:
  en: "The {cause}."
  he:
    "{cause}."
in_file:
  en: "In {name}, {note}."
  he:
    "בקובץ \u2068{name}\u2069, {note}."
too_long:
  en: "it is over the limit of {limit} minutes"
  he:
    "ההקלטה ארוכה מ־{limit} דקות"
bad_sound:
  en: "it is damaged, or is not Opus, Vorbis, MP3, FLAC or WAV sound"
  he:
    "הקובץ פגום, או שאינו הקלטה מסוג Opus, Vorbis, MP3, FLAC או WAV"
refused:
  en: "the speech server refused it (HTTP {status})"
  he:
    "שרת התמלול דחה את הקובץ (HTTP {status})"
no_transcript:
  en: "The speech server sent no transcript: check MIZEH_SPEECH_URL."
  he:
    "שרת התמלול לא החזיר תמליל. יש לבדוק את ההגדרה MIZEH_SPEECH_URL."
speech_off:
  en: "MIZEH_SPEECH is none."
  he:
    "התמלול כבוי בהגדרה MIZEH_SPEECH."
name_model:
  en: "Set MIZEH_SPEECH to the name of a model at MIZEH_SPEECH_URL."
  he:
    "יש לכתוב בהגדרה MIZEH_SPEECH שם של מודל שנמצא בשרת התמלול."
no_extra:
  en: "Voice notes need the `voice` extra: install Mizeh as \".[voice]\"."
  he:
    "לתמלול הודעות קוליות יש להתקין את Mizeh עם התוסף voice, כך: \u2066\".[voice]\"\u2069."
no_model:
  en: "The speech model {model} is not available ({cause}): see MIZEH_SPEECH."
  page: "The speech model {model} is not available ({cause}): check the connection, and try again."
  he:
    "מודל התמלול \u2068{model}\u2069 אינו זמין (\u2068{cause}\u2069). יש לבדוק את החיבור לאינטרנט ולנסות שוב."
needs_download:
  en: "The speech model {model} is a download of {megabytes:,} MB: run `mizeh media --download`, or `mizeh media --yes` for only those that unread notes need."
  page: "Transcribing needs the model {model}, a download of {megabytes:,} MB, made once. The recordings stay on this computer."
  he:
    "לתמלול צריך להוריד פעם אחת את המודל \u2068{model}\u2069, בגודל {megabytes:,} מגה־בייט. ההקלטות נשארות במחשב הזה."
