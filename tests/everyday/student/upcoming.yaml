- name: tomorrow
  turns:
  - say: what do i have tmrw
    text:
    - '14:30'
    - '6:30'
- name: shift
  turns:
  - say: מתי אני מתחילה משמרת מחר
    answer:
    - 06:30|6:30
- name: supervisor
  turns:
  - say: when am i meeting irit
    answer:
    - 14:30|2:30
    before:
    - - 14:30|2:30
      - at 10:00
- name: exterminator
  turns:
  - say: מתי המדביר מגיע
    answer:
    - 09:30|9:30
- name: thursday
  turns:
  - say: anything on thursday?
    text:
    - '16:45'
    - '20:15'
- name: next week
  turns:
  - say: whats coming up next week
    text:
    - '6:15'
    - '15:50'
- name: lesson
  turns:
  - say: מתי השיעור הבא עם אורלי
    answer:
    - '16:45'
- name: climbing
  turns:
  - say: when are we climbing this week
    answer:
    - 20:15|8:15
- name: boat
  turns:
  - say: what time does the boat leave on the 23rd
    answer:
    - 06:15|6:15
- name: friday
  turns:
  - say: אני עובדת בשישי?
    answer:
    - 08:00|8:00
- name: saturday
  turns:
  - say: do i have plans this saturday
    answer:
    - facetime
- name: viewing
  turns:
  - say: מתי באים לראות את החדר
    answer:
    - '2026-06-22'
- name: abstract
  turns:
  - say: whens the abstract due
    answer:
    - '2026-06-26'
- name: staff night
  turns:
  - say: איפה ערב הצוות בשבוע הבא
    answer:
    - אום ראמי
