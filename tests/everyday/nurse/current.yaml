- name: lobby code
  turns:
  - say: מה הקוד בלובי
    answer:
    - '6194'
    before:
    - - '6194'
      - '2580'
- name: key safe
  turns:
  - say: קוד לכספת של המפתח אצל אמא
    answer:
    - '9046'
    before:
    - - '9046'
      - '5831'
- name: daughter building
  turns:
  - say: אני למטה אצל שני מה הקוד
    answer:
    - '3062'
    before:
    - - '3062'
      - '7419'
- name: rent
  turns:
  - say: כמה שכירות דניאל משלם
    answer:
    - 3,250|3250
    before:
    - - 3,250|3250
      - 3,100|3100|3,400|3400
- name: dues
  turns:
  - say: כמה זה דמי ועד עכשיו
    answer:
    - '220'
    before:
    - - '220'
      - '180'
- name: last electricity
  turns:
  - say: כמה יצא החשמל האחרון
    answer:
    - 437.80|437.8
    before:
    - - 437.80|437.8
      - 701.50|701.5
- name: last water
  turns:
  - say: חשבון מים אחרון כמה
    answer:
    - 228.10|228.1
    before:
    - - 228.10|228.1
      - 173.50|173.5
- name: dose
  turns:
  - say: כמה אליקוויס אמא לוקחת היום
    answer:
    - '2.5'
- name: deductible
  turns:
  - say: מה ההשתתפות העצמית ברכב
    answer:
    - 1,750|1750
    before:
    - - 1,750|1750
      - 1,500|1500
- name: lease end
  turns:
  - say: מתי נגמר החוזה של הדייר
    answer:
    - 28/02/2027|28.02.2027|28/2/2027|28.2.2027|2027-02-28|פברואר 2027
- name: landing
  turns:
  - say: מתי תומר נוחת
    answer:
    - 7/8
    before:
    - - 7/8
      - 5/8
- name: flight hour
  turns:
  - say: באיזה שעה הטיסה שלי לכרתים בסוף
    answer:
    - 09:20|9:20
    before:
    - - 09:20|9:20
      - 06:45|6:45
- name: team evening
  turns:
  - say: מה הוחלט על הגיבוש
    answer:
    - סדנת בישול
    before:
    - - סדנת בישול
      - באולינג
- name: roofer
  turns:
  - say: את מי לקחנו בסוף לאיטום של הגג
    answer:
    - בני זפת
    before:
    - - בני זפת
      - גגות סהר|איטום הדרום
- name: leave balance
  turns:
  - say: כמה ימי חופש נשארו לי
    answer:
    - '23'
