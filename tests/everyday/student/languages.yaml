- name: plumber
  turns:
  - say: plumbers number?
    answer:
    - 555-0161
- name: building dues
  turns:
  - say: how much is the building committee fee
    answer:
    - '45'
- name: haircut
  turns:
  - say: how much is a haircut at the place noa peretz told me about
    answer:
    - '110'
- name: espresso
  turns:
  - say: how many grams for the espresso at work
    answer:
    - '18'
- name: milk supplier
  turns:
  - say: oat milk supplier phone
    answer:
    - 555-0126
- name: frame
  turns:
  - say: whats my bikes frame number
    answer:
    - WTU318K77
- name: samples
  turns:
  - say: which box are my samples in
    answer:
    - B12
- name: pets
  turns:
  - say: does the lease allow pets
    answer:
    - אין להחזיק|no pets|not allowed|prohibit
- name: surgery
  turns:
  - say: מתי הניתוח ברך של אבא
    answer:
    - '2026-07-09'
- name: scholarship
  turns:
  - say: כמה המלגה שלי בחודש
    answer:
    - 3,950|3950
- name: netflix
  turns:
  - say: מה הסיסמה לנטפליקס
    answer:
    - biscuit4ever
- name: cat
  turns:
  - say: איך קוראים לחתול של פריה
    answer:
    - Samosa|סמוסה
- name: refund
  turns:
  - say: כמה החזר מס קיבלתי מקנדה
    answer:
    - '437'
- name: luggage
  turns:
  - say: כמה קילו מזוודה מותר לי בטיסה לטורונטו
    answer:
    - '23'
