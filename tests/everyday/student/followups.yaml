- name: physio price
  turns:
  - say: who was the physio sasha recommended
    answer:
    - Lena
  - say: how much does she charge
    answer:
    - '280'
- name: bill before
  turns:
  - say: חשבון החשמל האחרון
    answer:
    - '376.2'
  - say: וזה שלפניו?
    answer:
    - '689.4'
- name: water due
  turns:
  - say: latest water bill
    answer:
    - '214.9'
  - say: when is it due
    answer:
    - '2026-06-28'
- name: his email
  turns:
  - say: mateos phone
    answer:
    - 555-0142
  - say: and his email?
    answer:
    - mateo.rinaldi@example.com
- name: parents hotel
  turns:
  - say: what day do my parents land
    answer:
    - '2026-06-25'
  - say: where are they staying
    answer:
    - Templers
- name: slip month
  turns:
  - say: כמה נטו בתלוש של מאי
    answer:
    - 3,230|3230
  - say: ובמרץ?
    answer:
    - 2,632|2632
- name: old code
  turns:
  - say: קוד לבניין
    answer:
    - '5836'
  - say: ומה היה הקודם
    answer:
    - '2791'
- name: reply
  turns:
  - say: when did i tell dad my laptop died
    answer:
    - '2026-03-11'
  - say: what did he answer
    text:
    - back up
- name: around
  turns:
  - say: find the message about the cockroach
    answer:
    - fiat
  - say: show me the messages around it
    text:
    - his bathroom
- name: policy last year
  turns:
  - say: my health insurance policy number
    answer:
    - MH-263408
  - say: and last years?
    answer:
    - MH-250771
- name: barbecue
  turns:
  - say: איפה העל האש של עומרי
    answer:
    - דדו
  - say: באיזו שעה
    answer:
    - '17:30'
  - say: מה אמרתי שאביא
    answer:
    - watermelon|אבטיח
- name: laptop
  turns:
  - say: which laptop did i buy
    answer:
    - ThinkPad
  - say: how much was it
    answer:
    - 3,290|3290
- name: other person
  turns:
  - say: wen zhao email
    answer:
    - wzhao@marine.example.edu
  - say: what about priya
    answer:
    - priya.r@example.com
- name: more
  turns:
  - say: what did eli say about the wedding
    answer:
    - 2026-11-08|Glasshouse
  - say: more
    text:
    - vineyard
