- name: deposit
  turns:
  - say: כמה פיקדון דניאל נתן לפי החוזה
    answer:
    - 6,200|6200
- name: guarantor
  turns:
  - say: מי הערב בחוזה שכירות
    answer:
    - גרגורי
- name: notice
  turns:
  - say: כמה זמן מראש השוכר צריך להודיע אם הוא עוזב
    answer:
    - '60'
- name: drug allergy
  turns:
  - say: לאיזה תרופה אמא רגישה
    answer:
    - פניצילין
- name: surgeon
  turns:
  - say: מי ניתח את אמא
    answer:
    - וייסמן
- name: care hours
  turns:
  - say: כמה שעות סיעוד אישרו לאמא בביטוח לאומי
    answer:
    - '21'
- name: property tax
  turns:
  - say: כמה ארנונה אני משלמת בשנה
    answer:
    - 5,268|5268
- name: washer warranty
  turns:
  - say: עד מתי האחריות של המכונת כביסה
    answer:
    - 27/11/2028
- name: plate
  turns:
  - say: מספר רישוי של האוטו שלי
    answer:
    - 582-41-703|58241703
- name: contents
  turns:
  - say: על כמה מבוטחת התכולה
    answer:
    - 145,000|145000
- name: crown
  turns:
  - say: כמה עולה הכתר בשן
    answer:
    - 2,900|2900
- name: lift hotline
  turns:
  - say: טלפון של מוקד תקלות מעלית
    answer:
    - 08-5550170|085550170|08-555-0170|+97285550170|8-555-0170|8-5550170
- name: contract number
  turns:
  - say: מס חשבון חוזה בחשמל
    answer:
    - '30771458'
- name: april net
  turns:
  - say: כמה יצא לי נטו בתלוש של אפריל
    answer:
    - 13,915|13915
