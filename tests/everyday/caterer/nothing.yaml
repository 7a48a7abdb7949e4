- name: kitchen safe
  turns:
  - say: מה הקוד לכספת במטבח
    absent: true
- name: water bill
  turns:
  - say: כמה יצא חשבון המים האחרון
    absent: true
- name: lamb
  turns:
  - say: כמה עולה קילו טלה
    absent: true
- name: passport number
  turns:
  - say: whats nogas passport number
    absent: true
- name: home policy
  turns:
  - say: מספר פוליסה של הביטוח דירה
    absent: true
- name: mixer
  turns:
  - say: when does the warranty on the mixer end
    absent: true
- name: disney
  turns:
  - say: disney plus password
    absent: true
- name: photographer phone
  turns:
  - say: מה הטלפון של הצלמת של הבת מצווה
    absent: true
- name: berlin hotel
  turns:
  - say: which hotel is josh staying at in berlin
    absent: true
- name: greengrocer bank
  turns:
  - say: מה מספר חשבון הבנק של יוסי ירקות
    absent: true
- name: fire permit
  turns:
  - say: עד מתי האישור כיבוי אש בתוקף
    absent: true
- name: rental car
  turns:
  - say: how much was the rental car in montenegro
    absent: true
- name: math grade
  turns:
  - say: כמה נגה קיבלה בבגרות במתמטיקה
    absent: true
- name: mortgage
  turns:
  - say: כמה המשכנתא שלנו בחודש
    absent: true
