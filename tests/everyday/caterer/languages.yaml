- name: inlaws address
  turns:
  - say: מה הכתובת החדשה של הווארד ומרילין
    answer:
    - Hashaked|השקד
    - '27'
- name: ellie
  turns:
  - say: למה אלי הבת של בת' אלרגית
    answer:
    - cashew|קשיו
- name: netflix
  turns:
  - say: סיסמה לנטפליקס
    answer:
    - couch7potato
- name: physio
  turns:
  - say: איך קוראים לפיזיותרפיסטית שמרילין המליצה
    answer:
    - Galit|גלית
- name: baggage
  turns:
  - say: כמה קילו מזוודה מותר בטיסה למונטנגרו
    answer:
    - '23'
- name: oven price
  turns:
  - say: כמה עלה התנור
    answer:
    - 27,400|27400
- name: surgery
  turns:
  - say: באיזה בית חולים הניתוח קטרקט
    answer:
    - Meir|מאיר
- name: invoices mail
  turns:
  - say: לאיזה מייל שולחים חשבוניות ללומורה
    answer:
    - payables@lumora.example
- name: spare key
  turns:
  - say: who has the spare key to the van
    answer:
    - דבורה|Dvora|Devora|Deborah
- name: kitchen size
  turns:
  - say: how many square meters is the kitchen i rent
    answer:
    - '95'
- name: school trip
  turns:
  - say: how much was the annual school trip
    answer:
    - '310'
- name: colours
  turns:
  - say: what are the colors for the bat mitzvah
    answer:
    - לילך|lilac
- name: dog weight
  turns:
  - say: how much did the dog weigh at the vet
    answer:
    - '14.2'
- name: fridge repair
  turns:
  - say: what did boris charge to fix the fridge
    answer:
    - '650'
