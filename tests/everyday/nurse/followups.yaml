- name: bill before
  turns:
  - say: כמה החשבון חשמל האחרון
    answer:
    - 437.80|437.8
  - say: וזה שלפניו?
    answer:
    - 701.50|701.5
- name: and water
  turns:
  - say: מה יצא בחשמל האחרון
    answer:
    - 437.80|437.8
  - say: ומים
    answer:
    - 228.10|228.1
- name: his phone
  turns:
  - say: מתי דניאל במילואים
    answer:
    - 5/7
  - say: מה הטלפון שלו
    answer:
    - 058-5550126|0585550126|058-555-0126|+972585550126|58-555-0126|58-5550126
- name: last year policy
  turns:
  - say: כמה עולה הביטוח רכב השנה
    answer:
    - 3,985|3985
  - say: ושנה שעברה?
    answer:
    - 3,640|3640
- name: who takes her
  turns:
  - say: מתי הביקורת אורתופד של אמא
    answer:
    - 22/6
  - say: מי לוקח אותה
    answer:
    - יוסי
- name: ticket price
  turns:
  - say: לאיזה הצגה מיכל סבג קנתה כרטיסים
    answer:
    - השכנה מלמעלה
  - say: כמה זה עלה
    answer:
    - '145'
- name: other grade
  turns:
  - say: כמה עידו קיבל בתרמודינמיקה
    answer:
    - '91'
  - say: ובאלגברה
    answer:
    - '58'
- name: my reply
  turns:
  - say: מה דניאל כתב על המזגן בסלון
    answer:
    - מטפטף
  - say: ומה עניתי לו
    answer:
    - אזמין|להזמין|תזמיני
- name: old code
  turns:
  - say: קוד לובי
    answer:
    - '6194'
  - say: ומה היה הקודם
    answer:
    - '2580'
- name: payslips
  turns:
  - say: נטו בתלוש של מאי
    answer:
    - 12,102|12102
  - say: ובמרץ?
    answer:
    - 12,480|12480
  - say: וברוטו
    answer:
    - 18,920|18920
- name: around a hit
  turns:
  - say: מי כתב שיש נזילה בחדר אשפה
    answer:
    - נטע
  - say: מה כתבו אחרי זה
    answer:
    - הברז
- name: when was it
  turns:
  - say: מה יוסי חדד החליף בדוד
    answer:
    - גוף חימום|גוף החימום
  - say: מתי זה היה
    answer:
    - 15/1
  - say: וכמה שילמתי לו על זה
    answer:
    - '780'
- name: more
  turns:
  - say: מה כתבו על המעלית בקבוצה של הועד
    answer:
    - תקועה|תיקון
  - say: עוד
    text:
    - מעלית
- name: topic change
  turns:
  - say: כמה עולה המקלחון
    answer:
    - 2,300|2300
  - say: ואיפה עידו התקבל להתמחות
    answer:
    - נגבטק
  - say: מתי הוא מתחיל
    answer:
    - 2/8
