- name: omer phone
  turns:
  - {say: מה הטלפון של עומר, asks: entity_match}
  - pick: עומר לביא
    answer: [555-0106|5550106|555 0106]
- name: michal last
  turns:
  - {say: מה מיכל כתבה לי לאחרונה, asks: entity_match}
  - pick: מיכל אוחנה
    answer: [מפתח|חופש]
- name: yossi phone
  turns:
  - {say: תן לי את הנייד של יוסי, asks: entity_match}
  - pick: יוסי אברהמי
    answer: [555-0112|5550112|555 0112]
- name: 'en: omer'
  turns:
  - {say: last message from omer, asks: entity_match}
  - pick: עומר דהן DJ
    answer: [🎧|שירים|פגישת מוזיקה]
- name: namesake by role
  turns:
  - say: כמה עומר הדיג׳יי לוקח בסוף
    answer: ['6,800|6800']
    before:
    - ['6,800|6800', '7,500|7500']
- name: namesake by topic
  turns:
  - say: מה הטלפון של מיכל מהמשכנתא
    answer: [555-0108|5550108|555 0108]
- name: full name
  turns:
  - say: איפה עומר לביא גר
    answer: [כצנלסון 73]
    people: [עומר לביא]
- name: landlord role
  turns:
  - say: מה מספר חשבון הבנק של בעל הדירה
    answer: ['448190']
- name: lawyer
  turns:
  - say: מי העורכת דין שלנו
    answer: [דפנה]
- name: rabbi
  turns:
  - say: מי הרב שמחתן אותנו
    answer: [אליאב]
- name: sister address
  turns:
  - say: מה הכתובת של אחותי
    answer: [עמק דותן 27]
- name: who recommended
  turns:
  - say: מי המליץ על רפי הפיזיותרפיסט
    answer: [יוסי טל]
- name: 'en: from me'
  turns:
  - say: what link did i send katrin
    answer: [case-logistics]
- name: 'en: buyer'
  turns:
  - say: who is fiona marsh
    answer: [CFO]
