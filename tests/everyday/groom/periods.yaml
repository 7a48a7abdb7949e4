- name: seder
  turns:
  - say: איפה עשינו את ליל הסדר
    answer: [פנינה|זכרון]
- name: purim
  turns:
  - say: למה התחפשנו בפורים
    answer: [פיראט]
- name: sukkot
  turns:
  - say: לאן טיילנו בסוכות
    answer: [נחל השופט]
- name: shavuot
  turns:
  - say: מה רוני הכינה לשבועות
    answer: [קיש]
- name: family yesterday
  turns:
  - say: מה היה אתמול בארבלי המורחבת
    text: [מובילנד]
- name: building last week
  turns:
  - say: מה פספסתי בקבוצה של הועד בשבוע האחרון
    text: [הפסקת מים, אסיפת דיירים]
- name: this morning
  turns:
  - say: מה סיגל כתבה הבוקר
    answer: [טבעוניות]
- name: one date
  turns:
  - say: מה מיכל שגב כתבה ב1/6
    text: ['4.55']
- name: month with landlord
  turns:
  - say: על מה דיברתי עם אבנר בדצמבר
    answer: [דוד|גוף חימום|מים חמים]
- name: walker in march
  turns:
  - say: כמה העברתי למיכל אוחנה על מרץ
    answer: ['540']
- name: weight looks like a date
  turns:
  - say: מתי בייגל שקל 16.4
    answer: [10/11|נובמבר]
- name: rate looks like a date
  turns:
  - say: איזה בנק הציע 4.95
    answer: [הגפן]
- name: 'en: today'
  turns:
  - say: what did priya say today
    answer: [Heathrow|No pipeline call]
- name: 'en: in may'
  turns:
  - say: what did katrin tell me in may about her accounts
    answer: [Lukas|parental leave]
- name: 'en: when closed'
  turns:
  - say: when did i close galil foods
    answer: [26/3]
