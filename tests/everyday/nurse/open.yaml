- name: to tenant
  turns:
  - say: מה הבטחתי לדניאל
    answer:
    - טכנאי
- name: to son
  turns:
  - say: מה אני צריכה לשלוח לעידו
    answer:
    - '106'
- name: to mother
  turns:
  - say: מה אמרתי לאמא שאני אקנה לה
    answer:
    - בטריות|סוללות
- name: waiting for me
  turns:
  - say: מי מחכה לתשובה ממני
    text:
    - דניאל
    - שני
- name: owes me
  turns:
  - say: מי חייב לי כסף
    text:
    - '640'
    - 1,380
- name: sister owes
  turns:
  - say: כמה מירי עוד חייבת לי
    answer:
    - '640'
- name: dues missing
  turns:
  - say: מי לא שילם ועד
    answer:
    - חיים
- name: agent
  turns:
  - say: למה אני מחכה מליאת
    answer:
    - ביטוח נסיעות
- name: boss wants
  turns:
  - say: מה מיכל לוין ביקשה שאגיש לה
    answer:
    - הערכה
- name: boss promised
  turns:
  - say: מה מיכל לוין הבטיחה לכתוב לי
    answer:
    - המלצה
- name: borrowed
  turns:
  - say: מה עידו לקח ולא החזיר
    answer:
    - מקדחה
- name: visa
  turns:
  - say: מי לקח על עצמו את הויזה של המטפלת
    answer:
    - יוסי
- name: daughter unanswered
  turns:
  - say: שני שאלה משהו שלא עניתי?
    answer:
    - בייביסיטר
- name: ex signature
  turns:
  - say: על מה אבי שטרית עוד צריך לחתום
    answer:
    - פנסיה
