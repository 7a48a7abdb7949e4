- name: contractor paid
  turns:
  - say: כמה העברתי למוטי עד עכשיו סהכ
    answer:
    - 130,000|130000
- name: contractor count
  turns:
  - say: כמה תשלומים העברתי למוטי
    answer:
    - 4|ארבע
- name: contractor largest
  turns:
  - say: whats the biggest payment i made to moti
    answer:
    - 40,000|40000
- name: electrician paid
  turns:
  - say: כמה שילמתי לחשמלאי בסך הכל
    answer:
    - 12,700|12700
- name: plumber paid
  turns:
  - say: how much have i paid samir altogether
    answer:
    - 11,750|11750
- name: agency paid
  turns:
  - say: total katrin has paid me
    answer:
    - 4,710|4710
- name: agency paid this year
  turns:
  - say: how much did katrin pay me in 2026
    answer:
    - 3,170|3170
- name: electricity, receipt not twice
  turns:
  - say: כמה יצאו כל חשבונות החשמל ביחד
    answer:
    - 2,458.6|2458.6|2,459|2459
- name: water sum
  turns:
  - say: add up all the water bills
    answer:
    - '902.5'
- name: highest electricity
  turns:
  - say: מה חשבון החשמל הכי גבוה שהיה
    answer:
    - 1,097.4|1097.4
- name: lowest water
  turns:
  - say: cheapest water bill?
    answer:
    - '264.2'
- name: tiles
  turns:
  - say: כמה הוצאנו בקרמיקה הראל סה"כ
    answer:
    - 19,340|19340
- name: parking fines
  turns:
  - say: כמה כסף הלך על דוחות חניה
    answer:
    - '350'
- name: vat
  turns:
  - say: how much VAT did i pay this year in total
    answer:
    - 3,931|3931
