- name: allergy
  turns:
  - say: למה מאיה אלרגית
    answer:
    - sesame|שומשום
- name: college
  turns:
  - say: לאיזה אוניברסיטה ג׳וש התקבל
    answer:
    - Brandeis|ברנדייס
- name: membership
  turns:
  - say: כמה דמי חבר בבית כנסת
    answer:
    - 1,650|1650
- name: refund
  turns:
  - say: כמה החזר מס אני מקבלת
    answer:
    - 3,780|3780
- name: honey cake
  turns:
  - say: מה הסוד של עוגת הדבש
    answer:
    - Earl Grey|ארל גריי
- name: spare key
  turns:
  - say: איפה המפתח הרזרבי של רחל אדלר
    answer:
    - geranium|גרניום
- name: cat food
  turns:
  - say: איזה אוכל הוטרינר אמר לתת לחתול
    answer:
    - Renal Plus
- name: windows
  turns:
  - say: how much were the windows
    answer:
    - 21,700|21700
- name: movers
  turns:
  - say: what are the movers charging
    answer:
    - 4,300|4300
- name: parking spot
  turns:
  - say: which parking spot is ours
    answer:
    - '17'
- name: solar heater
  turns:
  - say: price of the solar water heater
    answer:
    - 3,900|3900
- name: loan interest
  turns:
  - say: interest rate on the renovation loan
    answer:
    - '5.4'
- name: locker
  turns:
  - say: shiras locker code
    answer:
    - '3068'
- name: summer camp
  turns:
  - say: how much is the summer camp
    answer:
    - 1,150|1150
