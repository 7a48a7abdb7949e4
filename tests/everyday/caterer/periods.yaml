- name: hanukkah
  turns:
  - say: כמה סופגניות היינו צריכים להוציא בחנוכה
    answer:
    - '900'
- name: purim
  turns:
  - say: למה נגה התחפשה בפורים
    answer:
    - מדוזה
- name: seder
  turns:
  - say: where did we end up doing the seder
    answer:
    - Shoham|Shiran|שירן
- name: shavuot
  turns:
  - say: כמה עוגות גבינה היו לשבועות
    answer:
    - '85'
- name: independence
  turns:
  - say: איפה עבדנו ביום העצמאות
    answer:
    - ענבה
- name: salmon january
  turns:
  - say: כמה עלה הסלמון בסוף ינואר
    answer:
    - '98'
- name: yesterday yossi
  turns:
  - say: מה יוסי כתב לי אתמול
    answer:
    - העברה
- name: catch up
  turns:
  - say: catch me up on feldman family from last week
    text:
    - cataract
- name: on a date
  turns:
  - say: מה ציון כתב ב27.5
    answer:
    - פרצו|פריצה
- name: amount like date
  turns:
  - say: מה היה ב12.5 לקילו
    answer:
    - שרי
- name: gas march
  turns:
  - say: חשבון גז של מרץ
    answer:
    - 1,475|1475
- name: premium last year
  turns:
  - say: כמה עלה ביטוח הרכב ב2025
    answer:
    - 5,340|5340
- name: this morning
  turns:
  - say: מי כתב לי היום בבוקר
    answer:
    - מיכל
- name: klein december
  turns:
  - say: what did david klein want in december
    answer:
    - payables|invoices
- name: when brakes
  turns:
  - say: מתי החלפתי רפידות בלמים
    answer:
    - '2026-02-10'
