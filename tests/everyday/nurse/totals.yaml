- name: to son
  turns:
  - say: כמה כסף העברתי לעידו סהכ
    answer:
    - 2,950|2950
- name: to son this year
  turns:
  - say: כמה העברתי לעידו מתחילת 2026
    answer:
    - 1,250|1250
- name: plumber
  turns:
  - say: כמה שילמתי ליוסי חדד הכל ביחד
    answer:
    - 1,550|1550
- name: lift repairs
  turns:
  - say: כמה עלו לנו כל התיקונים של המעלית
    answer:
    - 2,970|2970
- name: lift count
  turns:
  - say: כמה פעמים המעלית נתקעה
    answer:
    - 3|שלוש
- name: all electricity
  turns:
  - say: תחבר לי את כל חשבונות החשמל
    answer:
    - 3,075.80|3075.80|3,075.8|3075.8
- name: highest electricity
  turns:
  - say: מה החשבון חשמל הכי גבוה שהיה לי
    answer:
    - 812.40|812.4
- name: all water
  turns:
  - say: כמה יצא מים בכל החשבונות ביחד
    answer:
    - 792.60|792.6
- name: lowest water
  turns:
  - say: החשבון מים הכי נמוך
    answer:
    - 173.50|173.5
- name: water count
  turns:
  - say: כמה חשבונות מים יש לי שמורים
    answer:
    - 4|ארבע
- name: net pay
  turns:
  - say: סהכ נטו במרץ אפריל ומאי
    answer:
    - 38,497|38497
- name: premium rise
  turns:
  - say: בכמה התייקר הביטוח רכב משנה שעברה
    answer:
    - '345'
- name: garage
  turns:
  - say: כמה הוצאתי במוסך מאז ספטמבר
    answer:
    - 2,220|2220
- name: cheapest roof
  turns:
  - say: מה היתה ההצעה הכי זולה לגג
    answer:
    - 14,200|14200
