- name: pension reference
  turns:
  - say: teachers pension reference number
    answer:
    - TP/79/46123
- name: hearing warranty
  turns:
  - say: when does the warranty on my hearing aids run out
    answer:
    - '2028-11-18'
- name: salary
  turns:
  - say: what is Jocelyns monthly salery
    answer:
    - 6,450|6450
- name: executor
  turns:
  - say: who is executor of my will
    answer:
    - Jonathan
- name: physio cover
  turns:
  - say: how many physio sessions does the health insurance cover
    answer:
    - '14'
- name: membership
  turns:
  - say: my bridge membership no
    answer:
    - '18472'
- name: visa
  turns:
  - say: carers visa valid until when?
    answer:
    - 30/9
- name: deposit
  turns:
  - say: כמה הפיקדון בחוזה שכירות
    answer:
    - 10,800|10800
- name: notice
  turns:
  - say: כמה זמן מראש צריך להודיע על עזיבה של הדירה
    answer:
    - '75'
- name: arnona
  turns:
  - say: כמה ארנונה אני משלמת השנה
    answer:
    - 3,936|3936
- name: care hours
  turns:
  - say: כמה שעות סיעוד אישרו ללני
    answer:
    - '26'
- name: washer
  turns:
  - say: עד מתי האחריות על המכונת כביסה
    answer:
    - '2028-03-22'
- name: water customer
  turns:
  - say: מספר צרכן במים
    answer:
    - '662041'
- name: last years policy
  turns:
  - say: מה הייתה הפרמיה בביטוח דירה 2025
    answer:
    - 1,240|1240
