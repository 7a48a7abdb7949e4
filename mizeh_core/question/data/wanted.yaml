# The sort of value that a question wants. Model-written; written as in language/data/words.yaml.
# The first sort that has a phrase in the question wins. A phrase under `nouns` names the value ("the code"); one under
# `asks` asks for it ("how much"). Words under `verbs` say nothing more once the sort is known ("how much does it cost").
# A word under `implies` is part of the topic, and tells the sort where nothing else does ("my rent").
# A word under `measured` makes "how much" ask for this sort, and not for money.
# The first word of a phrase under `shortened` is short for a noun there, and means something else alone.
birthday:
  nouns: |
    birthday bday b_day date_of_birth birthdate
    יומולדת יום_הולדת יום_ההולדת יומהולדת תאריך_לידה תאריך_הלידה
email:
  nouns: |
    email_address e_mail email mail_address
    כתובת_מייל כתובת_המייל כתובת_אימייל מייל אימייל דוא"ל
link:
  nouns: |
    link url website site
    לינק קישור אתר
phone:
  nouns: |
    phone_number phone_no phone telephone cell_number cell mobile_number mobile contact_number hotline
    מספר_טלפון מספר_הטלפון מס_טלפון טלפון נייד פלאפון טלפון_נייד
code:
  nouns: |
    password passwords pasword passwrd passowrd passcode pass pw pwd code codes pin combination combo
    סיסמה סיסמא ססמה ססמא סיסמת קוד צופן
  implies: |
    wifi
    וויפי ווייפיי
address:
  nouns: |
    address addr adress adres addres
    כתובת
  asks: |
    what_street which_street
    באיזה_רחוב איזה_רחוב
number:
  nouns: |
    number num numbr
    מספר מס'
  asks: |
    which_account what_account
    לאיזה_חשבון
  shortened: |
    מס_חשבון מס_החשבון מס_חוזה מס_פוליסה מס_הפוליסה מס_רכב מס_הרכב מס_לקוח מס_תיק מס_הזמנה מס_דרכון מס_זהות מס_חבר
    מס_עובד מס_רישיון מס_טיסה מס_חשבונית מס_קבלה מס_נכס מס_מונה מס_משלם מס_מנוי מס_אישור מס_סידורי מס_רישוי
  implies: |
    bank_account account iban id ref reference serial plate
    חשבון_בנק חשבון_הבנק פרטי_חשבון פרטי_בנק תז ת"ז תעודת_זהות אסמכתא
time:
  asks: |
    what_time wat_time at_what_time which_time what_hour
    באיזה_שעה באיזו_שעה איזה_שעה איזו_שעה מאיזה_שעה מאיזו_שעה מה_השעה מה_שעת
duration:
  asks: |
    how_long
    כמה_זמן לכמה_זמן תוך_כמה
deadline:
  asks: |
    until_when till_when til_when by_when
    עד_מתי
  nouns: |
    deadline due_date expiry expiration expiry_date end_date
    דדליין תוקף תאריך_אחרון מועד_אחרון
  verbs: |
    valid good last lasts end ends ending expire expires expiring due over up finish finishes run out runs
    צריך בתוקף נגמר נגמרת נגמרים מסתיים מסתיימת פג פגה יפוג תפוג
date:
  asks: |
    when whens when's what_date which_date what_day which_day
    מתי למתי ממתי באיזה_תאריך איזה_תאריך באיזה_יום איזה_יום
  nouns: |
    date
    תאריך
  verbs: |
    scheduled happening planned set
    מתקיים מתקיימת יתקיים תתקיים נקבע נקבעה קבענו קבעתי מתוכנן מתוכננת
quantity:
  asks: |
    how_many how_old what_size
    בן_כמה בת_כמה
  measured: |
    weigh weighs weighed
    שוקל שוקלת שוקלים שוקלות שקלתי
  implies: |
    size weight height grade score mark pressure level temperature mileage count
    מידה משקל גובה ציון לחץ_דם הלחץ_דם לחץ_הדם חום קילומטראז' שטח
amount:
  asks: |
    how_much hw_much
    כמה בכמה על_כמה מה_יצא מה_יוצא
  nouns: |
    price prices cost costs amount total sum fee fees
    מחיר עלות סכום סה"כ
  implies: |
    bill invoice receipt charge charged charges charging
    חשבון חשבונית קבלה
    rate rent salary wage premium deductible deposit budget tuition allowance refund balance dose dosage
    שכר_דירה שכר_הדירה שכ"ד משכורת פרמיה השתתפות_עצמית ההשתתפות_העצמית פיקדון תקציב תעריף דמי יתרה מינון קצבה
  verbs: |
    cost costs charge charges charging charged pay pays paying paid spend spent want wants wanted take takes owe come came
    comes per each money quote quoted get got
    עולה עולים עלה עלתה עלו יעלה תעלה יצא יצאה יצאו יוצא יוצאת לוקח לוקחת לקח לקחה גובה משלם משלמת משלמים שילמתי שילמנו
    לשלם רוצה רצה רצתה מבקש מבקשת כסף שמנו שמתי צריך צריכה קיבלתי קיבלנו
place:
  asks: |
    where wheres where's
    איפה היכן לאן אצל_מי
  verbs: |
    located put leave left keep
    נמצא נמצאת נמצאים שמתי שמנו
person:
  asks: |
    who whos who's whom
    מי ממי למי
name:
  asks: |
    what's_the_name whats_the_name the_name name_of
    איך_קוראים מה_השם מה_שם שם_של השם_של
  verbs: |
    called named name
