- name: yesterday from contractor
  turns:
  - say: מה מוטי כתב אתמול
    answer:
    - רובה
- name: today from client
  turns:
  - say: anything from katrin today?
    answer:
    - NDA
- name: last week accountant
  turns:
  - say: what did rachel stern write last week
    answer:
    - pension|Kanfei Nesharim
- name: chanukah
  turns:
  - say: what did debbie write on chanukah
    answer:
    - lego|CJ482915736US
- name: pesach
  turns:
  - say: what did i tell debbie during pesach
    answer:
    - Ein Gedi
- name: before shavuot
  turns:
  - say: מה אמא כתבה לפני שבועות, בשבוע של החג
    answer:
    - בלינצס
- name: month carpenter
  turns:
  - say: על מה דיברתי עם יוסי כהן במרץ
    answer:
    - מרווה
- name: numeric day
  turns:
  - say: מה ליאת כתבה ב17.3
    answer:
    - נחמיאס
- name: named day
  turns:
  - say: what did david whitmore say on may 5
    answer:
    - Mogador
- name: amount like a year
  turns:
  - say: what was the 2026 shekels i paid for?
    answer:
    - VAT
- name: quantity like a date
  turns:
  - say: בשביל מה היה צריך עוד 4.5 מטר
    answer:
    - מקלחת
- name: catch up class
  turns:
  - say: מה פספסתי בקבוצה של הורי כיתה ב2 מאתמול
    answer:
    - ספרי הספרייה|קייטנה
- name: when did it start
  turns:
  - say: מתי התחילו את ההריסה
    answer:
    - '2026-01-04'
- name: bill by period
  turns:
  - say: חשבון מים של ינואר פברואר כמה
    answer:
    - '264.2'
- name: december group
  turns:
  - say: what came up in jerusalem translators in december
    answer:
    - LinguaFast
