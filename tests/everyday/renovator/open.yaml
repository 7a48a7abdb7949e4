- name: owe sister
  turns:
  - say: what did i promise to send debbie
    answer:
    - shoe sizes|measure
- name: owe publisher
  turns:
  - say: do i owe david whitmore anything
    answer:
    - bio
- name: accountant needs
  turns:
  - say: what does the accountant still need from me
    answer:
    - pension statement
- name: contractor promised
  turns:
  - say: מה מוטי הבטיח לתקן
    answer:
    - אריח
- name: contractor waits
  turns:
  - say: על מה מוטי מחכה לתשובה ממני
    answer:
    - רובה
- name: architect owes
  turns:
  - say: מה ליאת אמורה לשלוח לי
    answer:
    - תאורה
- name: carpenter owes
  turns:
  - say: למה אני מחכה מיוסי כהן
    answer:
    - ספרייה
- name: husband promised
  turns:
  - say: what did yoni say hed take care of
    answer:
    - Bezeq|cancel
- name: agency owes
  turns:
  - say: what was katrin going to get back to me on
    answer:
    - 2026-014
- name: who waits english
  turns:
  - say: who is waiting for an answer from me
    answer:
    - shoe sizes|NDA|passport|רובה|מרשם
- name: unanswered hebrew
  turns:
  - say: למי עוד לא עניתי
    answer:
    - shoe sizes|NDA|passport|רובה|מרשם
- name: meal promise
  turns:
  - say: מה הבטחתי להביא לברכה
    answer:
    - לזניה
- name: borrowed
  turns:
  - say: what does rachel adler need to give back to me
    answer:
    - soup pot
- name: mother asked
  turns:
  - say: אמא ביקשה ממני משהו שעוד לא עניתי עליו?
    answer:
    - מרשם
