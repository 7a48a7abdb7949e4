- name: yesterday
  turns:
  - say: what did i miss in the family group yesterday
    answer:
    - promotion|קידום|puppy|Biscuit
- name: last week
  turns:
  - say: what did Jocelyn say last week
    answer:
    - neurologist
- name: this morning
  turns:
  - say: anything from jocelyn this morning
    answer:
    - 128/76|visa
- name: chanukah
  turns:
  - say: what did Daniels kids want for chanukah
    answer:
    - lego
    - skates
- name: april money
  turns:
  - say: how much did i send for groceries in April
    answer:
    - '385'
- name: fall
  turns:
  - say: when did Lenny have his fall
    answer:
    - 9/2
- name: a day
  turns:
  - say: what did Hilary write on 3 May
    answer:
    - table money
- name: score not date
  turns:
  - say: when did we get 58.3 at bridge
    answer:
    - 28/1
- name: purim
  turns:
  - say: למה איתן התחפש בפורים
    answer:
    - אסטרונאוט
- name: january
  turns:
  - say: מה דוד פרץ תיקן בינואר
    answer:
    - גוף חימום
- name: building yesterday
  turns:
  - say: מה כתבו אתמול בועד בית
    answer:
    - הפסקת מים
- name: march
  turns:
  - say: מה תמר סיפרה לי במרץ
    answer:
    - טסט
- name: use not date
  turns:
  - say: כמה שילמתי בחשבון מים עם צריכה 10.4
    answer:
    - 134.20|134.2
- name: independence
  turns:
  - say: מה היה בבניין ביום העצמאות
    answer:
    - מנגל
