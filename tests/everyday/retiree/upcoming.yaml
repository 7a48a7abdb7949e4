- name: tomorrow
  turns:
  - say: what have i got on tomorow
    answer:
    - '10:20'
- name: today
  turns:
  - say: anything on later today?
    answer:
    - '17:20'
- name: next week
  turns:
  - say: whats on next week
    answer:
    - Brahms|neurologist|tournament|טקס
    text:
    - '20:30'
    - '13:40'
- name: friday
  turns:
  - say: what am i doing friday
    answer:
    - '19:15'
- name: neurologist
  turns:
  - say: when is Lennys next neurologist appt
    answer:
    - 23/6
    - '13:40'
- name: tournament
  turns:
  - say: when is the summer tournament
    answer:
    - 24/6
    before:
    - - 24/6
      - 22/6
- name: bridge off
  turns:
  - say: is there bridge this wednesday
    answer:
    - no bridge|air conditioning|cancelled
- name: breakfast
  turns:
  - say: volunteers breakfast when and where
    answer:
    - 26/6
    - Marzipan
- name: tomorrow hebrew
  turns:
  - say: יש לי תור מחר?
    answer:
    - '10:20'
- name: plumber
  turns:
  - say: מתי האינסטלטור מגיע
    answer:
    - 17/6|08:30|8:30
- name: thursday
  turns:
  - say: מה יש לי ביום חמישי
    answer:
    - '11:15'
- name: meeting
  turns:
  - say: מתי האסיפת דיירים הבאה
    answer:
    - 21/6
    - '19:45'
- name: graduation
  turns:
  - say: מתי הטקס של תמר
    answer:
    - 25/6
    - '18:30'
- name: scan
  turns:
  - say: מתי הבדיקת צפיפות עצם
    answer:
    - 30/6
    - '12:10'
