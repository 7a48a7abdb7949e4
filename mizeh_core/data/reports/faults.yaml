# Faults of the disk and the data folder.
# \u2066 and \u2068 to \u2069 keep a name's own direction.
full:
  en: "The disk is full or cannot be written ({error}): free some space and run the command again."
  page: "The disk is full or cannot be written ({error}): free some space and try again."
  he:
    "הדיסק מלא או שאי אפשר לכתוב אליו (\u2068{error}\u2069). יש לפנות מקום ולנסות שוב."
damaged:
  en: "A database in the data folder is damaged ({error}): restore a backup, or import into a new MIZEH_HOME."
  page: "A database in the data folder is damaged ({error}): restore the folder from a backup, or start a new one and import again."
  he:
    "מסד נתונים בתיקיית הנתונים פגום (\u2068{error}\u2069). יש לשחזר את התיקייה מגיבוי, או להתחיל תיקייה חדשה ולייבא שוב."
busy:
  en: "Another Mizeh process is keeping the archive busy: try again when it has finished."
  he:
    "פעולה אחרת משתמשת עכשיו בארכיון. יש לנסות שוב כשהיא תסתיים."
unusable:
  en: "The data folder cannot be used ({error}): check MIZEH_HOME and its permissions."
  page: "The data folder cannot be used ({error}): check that it is there and may be written to."
  he:
    "אי אפשר להשתמש בתיקיית הנתונים (\u2068{error}\u2069). יש לבדוק שהיא קיימת ושמותר לכתוב אליה."
