# Words that say what a dated message or line does. "_" joins a phrase. Model-written.

# It gives a plan another day or hour.
moves: |
  moved pushed reschedule rescheduled rescheduling postpone postponed postponing delayed shifted bumped brought_forward
  instead update updated correction new_time new_date make_it make_that is_now it's_now its_now now_at now_on i_meant
  change_of_plan change_of_plans small_change time_change actually
  same_day_but same_date_but we_now it_now they_now now_lands now_landing now_starts now_starting now_leaves now_leaving
  now_arrives now_arriving now_begins now_departs changed_our changed_my changed_the_time
  אותו_יום_אבל באותו_יום_אבל אותו_תאריך_אבל אותו_יום_רק
  הוזז הוזזה הזזתי הזזנו הזיזו הזיז הזיזה להזיז נזיז מזיזים מזיז מזיזה נדחה נדחתה נדחית נדחו דחיתי דחינו דחו דוחים לדחות
  הוקדם הוקדמה הקדימו הקדמנו הקדמתי להקדים נקדים מקדימים השתנה השתנתה שינוי שינו שינינו שיניתי לשנות עדכון תיקון במקום
  התכוונתי בסוף_זה בסוף_נפגשים בסוף_יהיה מועד_חדש שעה_חדשה
# These do so only if "to" leads to the new one: "we are moving on Friday" is a plan of its own.
moves_to: |
  move moves moving push pushing change changed changing switch switched shift bump
  זז זזה זזים עבר עברה עברו עובר עוברת עוברים הועבר הועברה העבירו העברתי נעביר להעביר דוחה
# Just before a day or an hour, these make it the one that was given up.
former: |
  instead_of rather_than not from was originally
  במקום לא ולא
cancels: |
  cancel cancels cancelled canceled cancelling canceling called_off call_off is_off it's_off its_off are_off
  not_happening scrapped rain_check raincheck
  בוטל בוטלה בוטלו מבוטל מבוטלת מבוטלים התבטל התבטלה מתבטל מתבטלת ביטלתי ביטלנו ביטלו ביטל ביטלה לבטל מבטל מבטלת
  מבטלים נבטל לא_יתקיים לא_תתקיים לא_מתקיים לא_מתקיימת ירד_מהפרק
# With no new day, these leave a plan with none.
puts_off: |
  postponed postponing postpone reschedule on_hold
  נדחה נדחתה נדחית דוחים לדחות
# With one of these, nothing has been cancelled yet.
supposes: |
  if unless might may maybe in_case not_cancelled not_canceled isn't_cancelled not_cancelling don't_cancel to_cancel_reply
  to_cancel_call can_cancel
  אם אולי במקרה ייתכן יתכן לא_בוטל לא_בוטלה לא_מבוטל לא_מבוטלת לא_מבטלים לא_לבטל ניתן_לבטל
# The writer will not be there.
refuses: |
  can't_do cant_do can't_make cant_make cannot_make can't_come cant_come won't_make wont_make won't_be_able can't_on
  cant_on sorry_can't sorry_cant sorry_i_can't sorry_i_cant doesn't_work doesnt_work won't_work wont_work no_good
  not_coming i'll_pass no_can_do
  לא_יכול לא_יכולה לא_יכולים לא_אוכל לא_נוכל לא_מתאים לא_מסתדר לא_יסתדר לא_אגיע לא_נגיע לא_מגיע לא_מגיעה לא_מגיעים
  לא_באים לא_נבוא לא_אבוא נוותר אוותר
# A reply to a proposal that opens with one of these turns it down.
declines: |
  no nope nah can't cant cannot i_can't i_cant unfortunately not_this_time
  לא לצערי אי_אפשר
apologies: |
  sorry so_sorry ah oh
  מצטער מצטערת סליחה סורי אוי
# These only look like it.
agrees: |
  no_problem no_prob no_worries no_idea can't_wait cant_wait yes sure ok okay works
  לא_בעיה אין_בעיה לא_נורא לא_יודע לא_יודעת לא_בטוח לא_בטוחה כן בטח סבבה בשמחה
# What one of these stands before will not take place.
lacks: |
  no
  אין לא_יהיה לא_תהיה
small_talk: |
  see_you see_ya see_u cya talk speak ttyl good_night goodnight good_luck have_a enjoy happy thanks thank_you
  נתראה להתראות נדבר ניפגש לילה_טוב בהצלחה תהנו תהני תהנה תודה שמח נעים
# A message that opens with one of these asks about a plan, and makes none.
inquires: |
  what what's whats who who's where when how_was how's why did
  מה מי איפה מתי איך למה

# These say nothing of what a plan is about.
plain: |
  ok okay yes yeah yep sure great perfect good fine cool sounds works work better best sorry hi hey hello please pls
  thanks let's lets let make do can't cant i'll ill we'll i'm im it's its that's see ya u free available possible time
  same place then back forward earlier later bit little need needs gonna going got get go come coming meet guys all
  everyone reminder remember forget don't dont btw fyi heads confirmed confirm deal still next week morning afternoon
  evening night noon am pm o'clock day date due till around ish quick small plans plan new start starts starting really
  unfortunately afraid called off happening brought won't wont able doesn't doesnt meant rain check
  say about thing maybe
  כן אוקיי אוקי סבבה בסדר טוב מעולה יופי אחלה סגור מתאים מתאימה עדיף אפשר אפשרי סליחה מצטער מצטערת לצערי לצערנו היי הי
  שלום בבקשה בוא בואי בואו נעשה יכול יכולה יכולים פנוי פנויה פנויים שעה יום ימים שבוע הבא הקרוב בוקר ערב צהריים לילה אותו
  אותה מקום קצת יותר מוקדם מאוחר צריך צריכה צריכים חייב חייבת נאלץ נאלצת נאלצים נפגשים להיפגש נפגש חברים חבר'ה כולם
  הורים יקרים תזכורת מזכיר מזכירה לשכוח שימו לב תאריך מועד יהיה תהיה יתקיים תתקיים מתחילים דעתך קבענו יאללה רוצה אולי

# In a document, the date beside these is of the paper or of what it charges for, and nothing happens on it.
paperwork: |
  issued issue_date date_of_issue printed invoice_date statement_date bill_date billing_period service_period
  statement_period billing_cycle for_the_period pay_period meter_reading date_of_birth
  הופק הודפס תאריך_הפקה תאריך_הדפסה תאריך_הנפקה תאריך_עריכה תאריך_החשבון תאריך_חשבונית תקופת_החשבון תקופת_חשבון
  תקופת_החיוב תקופת_חיוב תקופת_הצריכה תקופת_צריכה קריאת_מונה תאריך_לידה

# Parts of words by which a message may name a day that is weeks away, beside the names of days and months.
far_words: |
  week days month
  שבוע ימים יומיים חודש סופש סופ"ש סופ״ש מוצש מוצ"ש מוצ״ש
# What follows one of these is a reason, and not what was moved or cancelled.
because: |
  because cause cuz since due_to
  בגלל כי עקב בשל
proposes: |
  what_about how_about what_do_you_say who's_in who_wants who's_coming who's_up
  מה_דעתך מה_דעתכם מה_לגבי מה_עם מי_בא מי_באה מי_מצטרף מי_בעניין
# A message that opens with one of these is about the chat's last plan, whatever else it says.
updates: |
  update correction change change_of_plan change_of_plans small_change new_time
  עדכון שינוי תיקון
# These name a plan, though they are numbers.
numbered: |
  1:1 1-1 1on1
any_plan: |
  appointment appt meeting session event visit booking reservation
  תור פגישה מפגש אירוע ביקור טיפול
either: |
  or
  או
