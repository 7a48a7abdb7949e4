- name: wifi
  turns:
  - say: whats the wifi pasword
    answer:
    - hummus4ever
- name: storeroom lock
  turns:
  - say: מה הקוד של המנעול במחסן
    answer:
    - '914'
- name: contractor bank account
  turns:
  - say: מספר חשבון בנק של מוטי
    answer:
    - '583920'
- name: sister address
  turns:
  - say: debbies address in chicago?
    answer:
    - 2914 W Jarvis
- name: painter phone
  turns:
  - say: טלפון של הצבעי
    answer:
    - 555-0142|053-5550142|53-5550142|0535550142|972535550142|555 0142
- name: plumber phone from card
  turns:
  - say: מה המספר של סמיר
    answer:
    - 555-0124|050-5550124|50-5550124|0505550124|972505550124|555 0124
- name: client email from card
  turns:
  - say: katrin email
    answer:
    - k.vogel@wortwerk.example
- name: style guide link
  turns:
  - say: link to the larkspur style guide pls
    answer:
    - larkspur.example.org/style-2025
- name: niche height, late reply
  turns:
  - say: באיזה גובה הנישה במקלחת
    answer:
    - '115'
- name: vendor id
  turns:
  - say: whats my vendor id at wortwerk
    answer:
    - WW-20817
- name: driving lesson price
  turns:
  - say: כמה עולה שיעור נהיגה של שירה
    answer:
    - '185'
- name: physio number
  turns:
  - say: need the physios number
    answer:
    - 555-0119|052-5550119|52-5550119|0525550119|972525550119|555 0119
- name: workshop address
  turns:
  - say: איפה הנגריה
    answer:
    - בית הדפוס 12
- name: notary, late reply
  turns:
  - say: which notary did i recommend
    answer:
    - Halperin
- name: waterproofing price
  turns:
  - say: כמה יצאה התוספת על האיטום
    answer:
    - 5,600|5600
