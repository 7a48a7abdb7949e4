- name: owe orna
  turns:
  - say: מה הבטחתי לשלוח לאורנה
    answer:
    - מלאי
- name: owe marilyn
  turns:
  - say: what did i promise marilyn
    answer:
    - menu
- name: josh promise
  turns:
  - say: what did josh say hed do and hasnt
    answer:
    - passport
- name: fish credit
  turns:
  - say: מה אבי מלכה חייב לי
    answer:
    - זיכוי
    - '380'
- name: garage reply
  turns:
  - say: על מה אבי רוזן אמור לחזור אליי
    answer:
    - מראה
- name: unanswered he
  turns:
  - say: למי עוד לא עניתי
    text:
    - מיכל ברנע
    - David Stern
- name: unanswered en
  turns:
  - say: whos waiting for an answer from me
    text:
    - Marilyn
    - Stern
- name: yossi paid
  turns:
  - say: אני חייבת כסף ליוסי?
    answer:
    - 3,270|3270|לא ראיתי
- name: stern deposit
  turns:
  - say: did david stern pay the deposit
    answer:
    - haven't|not yet|has not|hasn't
- name: klein waiting
  turns:
  - say: what am i waiting on from david klein
    answer:
    - finance|invoice
- name: party bring
  turns:
  - say: מה אמרתי שאביא למסיבת סיום
    answer:
    - בורקס
- name: landlord promise
  turns:
  - say: מה ציון הבטיח לעשות אחרי הפריצה
    answer:
    - מצלמות
- name: coolers
  turns:
  - say: מי היה אמור להחזיר את הצידניות
    answer:
    - דניאל
- name: noga needs
  turns:
  - say: על מה נגה מחכה שאני אחתום
    answer:
    - מחנה
