- name: wifi
  turns:
  - say: מה הסיסמה של הוויפי אצל אמא
    answer:
    - rachel1941
- name: day off
  turns:
  - say: מתי היום החופשי של מריטס
    answer:
    - Sunday|ראשון
- name: physio name
  turns:
  - say: איך קוראים לפיזיותרפיסט של אמא
    answer:
    - Boris|בוריס
- name: weight
  turns:
  - say: כמה אמא שוקלת
    answer:
    - '54'
- name: carer flight
  turns:
  - say: מתי המטפלת טסה למנילה
    answer:
    - 9/8
- name: replacement
  turns:
  - say: מי מחליפה את מריטס בחופשה
    answer:
    - Jocelyn|ג'וסלין|ג׳וסלין|גוסלין
- name: blood pressure
  turns:
  - say: מה היה הלחץ דם האחרון של אמא
    answer:
    - 134/78
    before:
    - - 134/78
      - 158/92
- name: booking number
  turns:
  - say: מספר הזמנה של המלון בכרתים
    answer:
    - TB88412
- name: cancellation
  turns:
  - say: עד מתי אפשר לבטל את המלון בחינם
    answer:
    - 5/7
- name: son address
  turns:
  - say: הכתובת של תומר בטורונטו
    answer:
    - 58 Maple Hollow
- name: wedding date
  turns:
  - say: מה התאריך של החתונה של תומר ואמילי
    answer:
    - 15/10
- name: english discharge
  turns:
  - say: when was mom discharged from hospital
    answer:
    - 17/02/2026
- name: english lift
  turns:
  - say: how much is the yearly elevator service
    answer:
    - 4,800|4800
- name: english cat
  turns:
  - say: whats the name of my tenants cat
    answer:
    - פיתה|Pita
