- name: promised naomi
  turns:
  - say: what did i promise Naomi
    answer:
    - photos
- name: daniel owes
  turns:
  - say: what am I still waiting for from Daniel
    answer:
    - HMRC
- name: rosen debt
  turns:
  - say: does David Rosen owe me money
    answer:
    - '140'
- name: my debt
  turns:
  - say: what do i owe Ruth Goldstone
    answer:
    - '165'
- name: unanswered
  turns:
  - say: who havent i replied to
    answer:
    - Jocelyn|Naomi|Abrams|תמר
    text:
    - Jocelyn
    - Naomi
- name: tournament job
  turns:
  - say: what did I say id do for the tournament
    answer:
    - scorecards
- name: abrams request
  turns:
  - say: did Ruth Abrams ask me for something
    answer:
    - reference
- name: suitcase
  turns:
  - say: whos got my suitcase
    answer:
    - Rosen
- name: promised tamar
  turns:
  - say: מה הבטחתי לתמר
    answer:
    - שמלה
- name: landlord
  turns:
  - say: מה אבי הבטיח ועוד לא עשה
    answer:
    - תריס
- name: pupil debt
  turns:
  - say: כמה אמא של יואב חייבת לי
    answer:
    - '600'
- name: physio letter
  turns:
  - say: למה אני מחכה ממיכל אזולאי
    answer:
    - מכתב
- name: tamar waits
  turns:
  - say: תמר שאלה משהו שלא עניתי?
    answer:
    - פנינים
- name: plumber receipt
  turns:
  - say: מה דוד פרץ אמר שישלח לי
    answer:
    - קבלה
