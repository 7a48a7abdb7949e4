- name: passport
  turns:
  - say: whats my passport number
    absent: true
- name: gas bill
  turns:
  - say: כמה יצא חשבון הגז
    absent: true
- name: cafe wifi
  turns:
  - say: מה הסיסמה לוויפי בקפה דרור
    absent: true
- name: sasha email
  turns:
  - say: sashas email
    absent: true
- name: locker at uni
  turns:
  - say: code for my locker at the library
    absent: true
- name: february slip
  turns:
  - say: כמה נטו בתלוש של פברואר
    absent: true
- name: bike insurance
  turns:
  - say: bike insurance policy number
    absent: true
- name: crete hotel
  turns:
  - say: which hotel am i staying at in crete
    absent: true
- name: electrician
  turns:
  - say: יש לי מספר של חשמלאי?
    absent: true
- name: spotify
  turns:
  - say: whats the spotify password
    absent: true
- name: wen birthday
  turns:
  - say: when is wens birthday
    absent: true
- name: eye doctor
  turns:
  - say: מתי התור שלי לרופא עיניים
    absent: true
- name: phone warranty
  turns:
  - say: is my iphone still under warranty
    absent: true
