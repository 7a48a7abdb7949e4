- name: wifi
  turns:
  - say: whats my wifi pasword
    answer:
    - Prestwich58
- name: key safe
  turns:
  - say: code for Lennys key safe
    answer:
    - '2917'
- name: new house
  turns:
  - say: Daniels new address please
    answer:
    - 42 Larchfield
- name: accountant
  turns:
  - say: have i got a number for the accountant
    answer:
    - 09-5550871|555-0871|095550871
- name: results link
  turns:
  - say: link for the bridge results
    answer:
    - netanyabridge.example.org/results
- name: haircut
  turns:
  - say: how much does Pnina charge
    answer:
    - '130'
- name: taxi card
  turns:
  - say: moti taxi phone
    answer:
    - 555-0927|555 0927|-5550927|972505550927|0505550927
- name: email card
  turns:
  - say: Hilarys email
    answer:
    - hilary.bridge@example.com
- name: netflix
  turns:
  - say: מה הקוד שלי בנטפליקס
    answer:
    - '6053'
- name: lift line
  turns:
  - say: טלפון של מוקד המעליות
    answer:
    - 03-5550446|555-0446|035550446
- name: parking
  turns:
  - say: איזה מספר החניה שלי
    answer:
    - '46'
- name: physio address
  turns:
  - say: איפה הקליניקה של הפיזיותרפיסטית
    answer:
    - פינסקר 27
- name: bank
  turns:
  - say: לאיזה חשבון מעבירים לועד
    answer:
    - '4471902'
- name: pool card
  turns:
  - say: כמה עולה כרטיסיה לבריכה
    answer:
    - '410'
