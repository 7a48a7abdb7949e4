- name: storage padlock
  turns:
  - say: whats the padlock combo for the storage unit
    answer:
    - '3862'
- name: parcel tracking
  turns:
  - say: tracking number for the parcel mom sent
    answer:
    - CX482917365CA
- name: cold room
  turns:
  - say: מה הקוד לחדר הקר
    answer:
    - '7714'
- name: physio phone
  turns:
  - say: number of the physio someone recommended
    answer:
    - 555-0193
- name: zoom
  turns:
  - say: lab meeting zoom link pls
    answer:
    - zoom.example.com/j/88231907
- name: supervisor email
  turns:
  - say: irits email
    answer:
    - ishaham@marine.example.edu
- name: landlord account
  turns:
  - say: לאיזה חשבון בנק מעבירים שכר דירה
    answer:
    - '3390417'
- name: friend address
  turns:
  - say: whats priyas adress
    answer:
    - 72 Sorauren
- name: bike lock
  turns:
  - say: forgot my bike lock code again
    answer:
    - '0427'
- name: machine repair
  turns:
  - say: כמה עלה התיקון של מכונת הכביסה
    answer:
    - '390'
- name: colleague phone
  turns:
  - say: טלפון של סמר
    answer:
    - 555-0197
- name: banana bread
  turns:
  - say: how long does the banana bread go in for
    answer:
    - '55'
- name: budget
  turns:
  - say: which budget number do i use for sequencing
    answer:
    - '47215'
- name: spare key
  turns:
  - say: אצל מי המפתח הספייר
    answer:
    - ברטה
