- name: building
  turns:
  - say: מה הקוד לבניין
    answer:
    - '5836'
    before:
    - - '5836'
      - '2791'
- name: wifi
  turns:
  - say: wifi pasword?
    answer:
    - carmelit77
    before:
    - - carmelit77
      - hummus2024
- name: alarm
  turns:
  - say: קוד אזעקה בקפה
    answer:
    - '6158'
    before:
    - - '6158'
      - '9042'
- name: grandmother room
  turns:
  - say: what room is bubbie in
    answer:
    - '208'
    before:
    - - '208'
      - '614'
- name: wedding
  turns:
  - say: when is elis wedding
    answer:
    - '2026-11-08'
    before:
    - - '2026-11-08'
      - '2026-10-11'
- name: landing
  turns:
  - say: what time do mom and dad land
    answer:
    - 15:50|3:50
    before:
    - - 15:50|3:50
      - '10:35'
- name: rent
  turns:
  - say: כמה שכר הדירה עכשיו
    answer:
    - 4,875|4875
    before:
    - - 4,875|4875
      - 4,650|4650
- name: wage
  turns:
  - say: כמה אני מקבלת לשעה
    answer:
    - '42'
    before:
    - - '42'
      - '38'
- name: last power bill
  turns:
  - say: כמה יצא חשבון החשמל האחרון
    answer:
    - 376.2|376.20
    before:
    - - 376.2|376.20
      - 689.4|689.40
- name: deductible
  turns:
  - say: whats the deductible on my health insurance
    answer:
    - '95'
    before:
    - - '95'
      - '75'
- name: lab meeting
  turns:
  - say: when is lab meeting these days
    answer:
    - 13:15|1:15
    before:
    - - 13:15|1:15
      - Sundays
- name: trip
  turns:
  - say: where did we decide to go for the summer trip
    answer:
    - Kalymnos
    before:
    - - Kalymnos
      - Geyikbayiri
- name: couch
  turns:
  - say: which couch did we go with in the end
    answer:
    - green
    before:
    - - green
      - grey
- name: lease end
  turns:
  - say: עד מתי החוזה של הדירה
    answer:
    - '2027-08-31'
    before:
    - - '2027-08-31'
      - '2026-09-14'
