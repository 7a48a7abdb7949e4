- name: tomorrow he
  turns:
  - say: מה יש לי מחר
    text:
    - '15:40'
    - '17:30'
    - '6:30'
- name: tomorrow en
  turns:
  - say: anything on tmrw?
    text:
    - '15:40'
    - '17:30'
- name: next week he
  turns:
  - say: מה מתוכנן לשבוע הבא
    text:
    - '11:30'
    - '16:20'
- name: next week en
  turns:
  - say: whats coming up next week
    text:
    - '11:30'
    - '20:30'
- name: wednesday
  turns:
  - say: יש משהו ביום רביעי?
    answer:
    - הדברה
- name: thursday
  turns:
  - say: whats happening this thursday
    answer:
    - cataract|קטרקט|סיום|party
- name: accountant
  turns:
  - say: מתי הפגישה עם אורנה
    answer:
    - '2026-06-22'
    - '11:30'
    before:
    - - '2026-06-22'
      - '2026-06-17'
- name: test
  turns:
  - say: מתי אני מביאה את הרכב לטסט
    answer:
    - '2026-06-21'
- name: fish delivery
  turns:
  - say: באיזה שעה מגיעים הדגים מחר
    answer:
    - 6:30|06:30
- name: happy hour
  turns:
  - say: what time is the happy hour tomorrow
    answer:
    - '17:30'
    before:
    - - '17:30'
      - '16:00'
- name: bagrut
  turns:
  - say: מתי הבגרות של נגה
    answer:
    - '2026-06-23'
- name: anniversary
  turns:
  - say: when is our anniversary dinner
    answer:
    - '2026-06-25'
    - '20:30'
- name: samah off
  turns:
  - say: מתי סמאח בחופש
    answer:
    - '2026-06-21'
    - '2026-06-24'
- name: party
  turns:
  - say: איפה המסיבת סיום ביום חמישי
    answer:
    - בן שמן
    before:
    - - בן שמן
      - בריכה העירונית
