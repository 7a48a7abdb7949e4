- name: tomorrow
  turns:
  - say: מה יש לי מחר
    text:
    - '17:30'
    - פילאטיס
    - בוקר
- name: shift tomorrow
  turns:
  - say: איזה משמרת אני מחר
    answer:
    - בוקר
- name: wednesday
  turns:
  - say: יש משהו ברביעי?
    text:
    - הדברה
    - '7:15'
- name: thursday
  turns:
  - say: אני עובדת בחמישי הקרוב?
    answer:
    - לילה
- name: friday train
  turns:
  - say: מתי לאסוף את עידו בשישי
    answer:
    - '13:25'
- name: next week
  turns:
  - say: מה יש לי שבוע הבא
    text:
    - אסיפ
    - אזכרה
    - החייאה
- name: orthopaedist
  turns:
  - say: מתי האורתופד של אמא
    answer:
    - 22/6
    before:
    - - 22/6
      - 16/6
- name: kindergarten
  turns:
  - say: מתי המסיבת סיום של איתמר
    answer:
    - 25/6
    before:
    - - 25/6
      - 23/6
- name: plumber visit
  turns:
  - say: באיזה שעה האינסטלטור בא למדוד
    answer:
    - '17:30'
- name: dentist
  turns:
  - say: מתי התור הבא שלי לשיניים
    answer:
    - 29/6
- name: on a date
  turns:
  - say: מה יש ב24.6
    answer:
    - אזכרה
    text:
    - '7:45'
- name: water due
  turns:
  - say: עד מתי צריך לשלם את המים
    answer:
    - 26/6
- name: play
  turns:
  - say: מתי ההצגה
    answer:
    - 27/6
- name: meeting
  turns:
  - say: מתי האסיפת דיירים הקרובה ואצל מי
    answer:
    - 21/6
    - לודמילה
