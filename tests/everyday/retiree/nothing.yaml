- name: passport
  turns:
  - say: whats my passport number
    absent: true
- name: club wifi
  turns:
  - say: wifi password at the bridge club
    absent: true
- name: gas
  turns:
  - say: how much was the last gas bill
    absent: true
- name: car
  turns:
  - say: when does my car insurance expire
    absent: true
- name: blood group
  turns:
  - say: what blood type am i
    absent: true
- name: dentist phone
  turns:
  - say: Dr Lindenbaums phone number
    absent: true
- name: state pension
  turns:
  - say: how much is my UK state pension
    absent: true
- name: bernards email
  turns:
  - say: email for Bernard Fine
    absent: true
- name: safe
  turns:
  - say: מה הקוד של הכספת
    absent: true
- name: fridge
  turns:
  - say: עד מתי האחריות על המקרר
    absent: true
- name: eye doctor
  turns:
  - say: מתי התור שלי לרופא עיניים
    absent: true
- name: electrician
  turns:
  - say: טלפון של החשמלאי
    absent: true
- name: old arnona
  turns:
  - say: כמה ארנונה שילמתי ב2023
    absent: true
