- name: gas bill
  turns:
  - say: כמה יצא חשבון הגז
    absent: true
- name: passport
  turns:
  - say: מה מספר הדרכון שלי
    absent: true
- name: daughter wifi
  turns:
  - say: מה הסיסמה לוויפי אצל שני
    absent: true
- name: medicine room code
  turns:
  - say: מה הקוד של חדר תרופות
    absent: true
- name: mortgage
  turns:
  - say: כמה נשאר לי במשכנתא
    absent: true
- name: physio phone
  turns:
  - say: טלפון של בוריס הפיזיותרפיסט
    absent: true
- name: january payslip
  turns:
  - say: כמה קיבלתי נטו בתלוש של ינואר
    absent: true
- name: fridge warranty
  turns:
  - say: עד מתי האחריות על המקרר
    absent: true
- name: blood type
  turns:
  - say: איזה סוג דם יש לאמא
    absent: true
- name: eye doctor
  turns:
  - say: מתי התור של אמא לרופא עיניים
    absent: true
- name: physics grade
  turns:
  - say: כמה עידו קיבל בפיזיקה
    absent: true
- name: life policy
  turns:
  - say: מה מספר הפוליסה של הביטוח חיים
    absent: true
- name: sister address
  turns:
  - say: באיזה רחוב מירי גרה
    absent: true
- name: parking fine
  turns:
  - say: כמה היה הדוח חניה שקיבלתי
    absent: true
