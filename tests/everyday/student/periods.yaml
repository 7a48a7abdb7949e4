- name: new year
  turns:
  - say: where was i for rosh hashana
    answer:
    - Yokneam|יקנעם
- name: seder
  turns:
  - say: איפה עשיתי את ליל הסדר
    answer:
    - טבריה|Tiberias
- name: purim
  turns:
  - say: what did i dress up as on purim
    answer:
    - jellyfish
- name: hanukkah
  turns:
  - say: how much did dad send around hanukkah
    answer:
    - '250'
- name: pesach
  turns:
  - say: where did we go climbing over passover
    answer:
    - Timna
- name: independence
  turns:
  - say: עד איזו שעה הקפה היה פתוח ביום העצמאות
    answer:
    - '13:00'
- name: yesterday
  turns:
  - say: what did irit say yesterday
    answer:
    - 14:30|2:30
- name: this morning
  turns:
  - say: מה נועה פרץ כתבה לי הבוקר
    answer:
    - עציצים
- name: catch up
  turns:
  - say: catch me up on carmel crimpers, last few days
    text:
    - '20:15'
    - דדו
- name: march news
  turns:
  - say: what was elis news in march
    answer:
    - Camille
- name: by date
  turns:
  - say: מה שמעון כתב ב9/6
    answer:
    - צבעי
- name: january
  turns:
  - say: what did priya tell me in january
    answer:
    - apartment|Sorauren|Samosa
- name: autumn bill
  turns:
  - say: חשבון המים שהגיע בדצמבר 2025 כמה היה
    answer:
    - '162.5'
- name: code like a date
  turns:
  - say: what is 1907 the code for
    answer:
    - locker
- name: amount lookup
  turns:
  - say: what was the 376.20 for
    answer:
    - חשמל|electric
