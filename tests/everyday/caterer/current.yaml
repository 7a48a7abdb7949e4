- name: alarm
  turns:
  - say: מה הקוד לאזעקה במטבח
    answer:
    - '4051'
    before:
    - - '4051'
      - '2968'
    - - '4051'
      - '7314'
- name: gate
  turns:
  - say: קוד לשער של המתחם
    answer:
    - '8263'
    before:
    - - '8263'
      - '1590'
- name: salmon
  turns:
  - say: כמה עולה קילו סלמון עכשיו
    answer:
    - '104'
    before:
    - - '104'
      - '98'
    - - '104'
      - '89'
- name: rent
  turns:
  - say: כמה שכירות אני משלמת על המטבח
    answer:
    - 5,850|5850
    before:
    - - 5,850|5850
      - 5,400|5400
    - - 5,850|5850
      - 6,200|6200
- name: last power bill
  turns:
  - say: כמה יצא החשבון חשמל האחרון
    answer:
    - 3,363|3363
    before:
    - - 3,363|3363
      - 2,242|2242
    - - 3,363|3363
      - 2,605|2605
    - - 3,363|3363
      - 2,914|2914
- name: van excess
  turns:
  - say: השתתפות עצמית בביטוח של הרכב
    answer:
    - 1,950|1950
    before:
    - - 1,950|1950
      - 1,600|1600
- name: guests
  turns:
  - say: כמה אורחים בסוף בבת מצווה
    answer:
    - '124'
    before:
    - - '124'
      - '110'
    - - '124'
      - '90'
- name: vacation
  turns:
  - say: where did we decide to go this summer in the end
    answer:
    - Montenegro
    before:
    - - Montenegro
      - Crete
- name: landing
  turns:
  - say: what time does beth land
    answer:
    - '14:50'
    before:
    - - '14:50'
      - '10:35'
- name: per head
  turns:
  - say: how much am i charging lumora per head these days
    answer:
    - '84'
    before:
    - - '84'
      - '78'
- name: waiters
  turns:
  - say: כמה אני משלמת למלצרים לשעה
    answer:
    - '62'
    before:
    - - '62'
      - '55'
- name: basketball
  turns:
  - say: באיזה שעה האימון כדורסל
    answer:
    - '18:45'
    before:
    - - '18:45'
      - '17:15'
- name: stern price
  turns:
  - say: final price for the sheva brachot?
    answer:
    - 4,900|4900
    before:
    - - 4,900|4900
      - 5,600|5600
- name: lease end
  turns:
  - say: מתי נגמר החוזה שכירות
    answer:
    - '2028-02-29'
    before:
    - - '2028-02-29'
      - '2026-02-28'
