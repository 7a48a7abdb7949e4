- name: dad money
  turns:
  - say: how much money has dad sent me in total
    answer:
    - 1,750|1750
- name: power sum
  turns:
  - say: כמה יצאו כל חשבונות החשמל ביחד
    answer:
    - 1,987.6|1987.6
- name: power max
  turns:
  - say: whats the highest electricity bill we had
    answer:
    - '689.4'
- name: power min
  turns:
  - say: מה חשבון החשמל הכי נמוך שהיה
    answer:
    - '376.2'
- name: water sum
  turns:
  - say: total of all the water bills
    answer:
    - '611.2'
- name: water count
  turns:
  - say: כמה חשבונות מים יש לי
    answer:
    - 3|three|שלושה
- name: lessons sum
  turns:
  - say: כמה שילמתי לאורלי סהכ
    answer:
    - '535'
- name: lessons count
  turns:
  - say: how many hebrew lessons have i paid for
    answer:
    - 4|four|ארבעה
- name: gas money
  turns:
  - say: add up what i sent daniel weiss for gas
    answer:
    - '195'
- name: net pay
  turns:
  - say: כמה הרווחתי נטו ממרץ עד מאי ביחד
    answer:
    - 8,315|8315
- name: best slip
  turns:
  - say: what was my biggest payslip, net
    answer:
    - 3,230|3230
- name: power average
  turns:
  - say: average electricity bill?
    answer:
    - 496.9|497
- name: hours
  turns:
  - say: how many hours did i work in total on my payslips
    answer:
    - '181'
