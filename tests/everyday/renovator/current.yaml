- name: building code
  turns:
  - say: מה הקוד לבניין
    answer:
    - '7316'
    before:
    - - '7316'
      - '2580'
- name: key safe
  turns:
  - say: קוד של הכספת מפתח
    answer:
    - '8052'
    before:
    - - '8052'
      - '4471'
- name: side door
  turns:
  - say: shul side door code?
    answer:
    - '5927'
    before:
    - - '5927'
      - '1836'
- name: handover
  turns:
  - say: מתי המסירה לפי מוטי
    answer:
    - '2026-07-26'
    before:
    - - '2026-07-26'
      - '2026-06-15'
- name: manuscript deadline
  turns:
  - say: when is the manuscript due
    answer:
    - '2026-07-20'
    before:
    - - '2026-07-20'
      - '2026-05-31'
- name: word rate
  turns:
  - say: whats my per word rate w katrin
    answer:
    - '0.13'
    before:
    - - '0.13'
      - '0.11'
- name: landing
  turns:
  - say: when does debbie land
    answer:
    - '2026-07-30'
    before:
    - - '2026-07-30'
      - '2026-07-28'
- name: rent
  turns:
  - say: כמה שכר דירה אנחנו משלמים עכשיו
    answer:
    - 7,650|7650
    before:
    - - 7,650|7650
      - 7,200|7200
- name: last electricity bill
  turns:
  - say: כמה יצא חשבון החשמל האחרון
    answer:
    - '618.9'
    before:
    - - '618.9'
      - 1,097.4|1097.4
- name: flooring
  turns:
  - say: מה החלטנו בסוף על הריצוף בסלון
    answer:
    - פורצלן
    before:
    - - פורצלן
      - פרקט
- name: venue
  turns:
  - say: where did we end up booking the bar mitzvah party
    answer:
    - Mitzpe Hazayit
    before:
    - - Mitzpe Hazayit
      - Hagefen
- name: car excess
  turns:
  - say: השתתפות עצמית בביטוח רכב
    answer:
    - 1,850|1850
    before:
    - - 1,850|1850
      - 1,500|1500
- name: pill
  turns:
  - say: איזה כדור אמא לוקחת ללחץ דם
    answer:
    - אמלודיפין
    before:
    - - אמלודיפין
      - נורמיטן
- name: tax advances
  turns:
  - say: what percent are my tax advances now
    answer:
    - 11%
    before:
    - - 11%
      - 8%
- name: kitchen fronts
  turns:
  - say: איזה צבע החזיתות של המטבח
    answer:
    - ירוק מרווה
    before:
    - - ירוק מרווה
      - כחול
