nobody:
  en: 'Nobody is called "{name}": `mizeh people` lists everyone.'
  page: "That person is no longer in the archive. Reload the page to see who is."
  he: >-
    האדם הזה כבר לא נמצא בארכיון. רענון הדף יציג את הרשימה העדכנית.
forget.missing:
  en: 'No {kind} is called "{name}": give its whole name.{advice}'
  page: "That is no longer in the archive. Reload the page to see what is."
  he: >-
    הפריט הזה כבר לא נמצא בארכיון. רענון הדף יציג את הרשימה העדכנית.
forget.several:
  en: '"{name}" could mean several things. Run {choices}.'
  page: "Another item has this one's number as its name, so nothing was removed."
  he: >-
    לפריט אחר יש שם זהה למספר של הפריט הזה, ולכן דבר לא נמחק.
forget.changed:
  en: "The archive has changed since that was shown, so nothing was removed: look again."
  he: >-
    הארכיון השתנה מאז שהרשימה הוצגה, ולכן דבר לא נמחק. יש לפתוח אותה שוב.
forget.uncleared:
  en: >-
    It is gone from the data folder, but {place} may still hold hashes of its words and its vectors. Once the server
    answers, the next search or `mizeh reindex` clears them.
  page: >-
    It is gone from the data folder, but {place} may still hold hashes of its words and its vectors. Once the server
    answers, your next question clears them.
  he: >-
    המידע נמחק מתיקיית הנתונים, אבל ייתכן שבשרת החיפוש נותרו טביעות של המילים והווקטורים שלו. כשהשרת יענה,
    השאלה הבאה תמחק אותם.
