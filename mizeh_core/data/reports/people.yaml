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
already_one:
  en: "Name at least two different people to {action}: these are already one."
  page: "These are already one person."
  he: >-
    אלה כבר אדם אחד.
split.parts:
  en: "Name some but not all of {name}'s parts, by number or by name: {parts}."
  page: "Tick some of the places where they appear, but not all. If you did, the list has changed: open it again."
  he: >-
    יש לסמן חלק מהמקומות שבהם השם מופיע, אבל לא את כולם. אם כך סימנת, הרשימה השתנתה ויש לפתוח אותה שוב.
split.alias:
  en: '"{alias}" is no alias of {name}, so nothing was split.'
  he: >-
    הכינוי ״{alias}״ לא שייך לאדם הזה, ולכן ההפרדה לא בוצעה.
alias.empty:
  en: "An alias needs a letter or a digit."
  he: >-
    כינוי צריך לכלול אות או ספרה.
alias.missing:
  en: 'There is no alias "{alias}": `mizeh people` lists each person''s names.'
  page: "“{alias}” has already been removed."
  he: >-
    הכינוי ״{alias}״ כבר הוסר.
undo.too_late:
  en: "There is nothing to undo. Only the last correction can be undone, once, and not after something is forgotten."
  page: "That can no longer be undone: something else has been corrected or forgotten since."
  he: >-
    כבר אי אפשר לבטל את הפעולה הזו: מאז תוקן או נמחק משהו אחר.
