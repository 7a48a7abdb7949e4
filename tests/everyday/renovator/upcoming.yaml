- name: tomorrow hebrew
  turns:
  - say: מה יש לי מחר
    answer:
    - בודק|8:30|08:30
    text:
    - '14:00'
- name: tomorrow english
  turns:
  - say: whats on tmrw
    answer:
    - Zoom|בודק|8:30|08:30
    text:
    - '8:30'
    - '14:00'
- name: today
  turns:
  - say: do i have anything this afternoon
    answer:
    - dentist|16:30
- name: wednesday
  turns:
  - say: מה יש ביום רביעי
    answer:
    - שיש
- name: friday
  turns:
  - say: any plans this friday?
    answer:
    - Rimonim|coffee
- name: next week
  turns:
  - say: מה מתוכנן לשבוע הבא
    answer:
    - עיניים|סיור|הטסט|מסיבת הסיום|התקנת המטבח
- name: inspector moved
  turns:
  - say: מתי מגיע הבודק של חברת חשמל
    answer:
    - 2026-06-16|מחר
    before:
    - - 2026-06-16|מחר
      - '2026-06-09'
- name: party moved
  turns:
  - say: מתי מסיבת סיום של הלל
    answer:
    - '2026-06-23'
    before:
    - - '2026-06-23'
      - '2026-06-18'
- name: kitchen moved
  turns:
  - say: when is the kitchen being installed
    answer:
    - '2026-06-24'
    before:
    - - '2026-06-24'
      - '2026-06-10'
- name: eye doctor
  turns:
  - say: מתי התור של אמא לרופא עיניים
    answer:
    - '2026-06-21'
    - '10:20'
- name: author call
  turns:
  - say: when is the call with the author
    answer:
    - '2026-06-24'
    - '15:30'
- name: tender due
  turns:
  - say: when do i have to hand in the irrigation tender
    answer:
    - '2026-06-18'
- name: viewing, day after tomorrow
  turns:
  - say: באיזה שעה באים לראות את הדירה מחר
    answer:
    - '19:30'
- name: next monday
  turns:
  - say: what do i have on monday the 22nd
    answer:
    - 12:45|7:40|07:40
    text:
    - '12:45'
