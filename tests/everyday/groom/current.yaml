- name: building code
  turns:
  - say: מה הקוד כניסה לבניין שלנו
    answer: ['4127']
    before:
    - ['4127', '5830']
    - ['4127', '1974']
- name: home wifi
  turns:
  - say: סיסמה לוויפי בבית
    answer: [Huppa0309]
    before:
    - [Huppa0309, bagel2024]
- name: wedding date
  turns:
  - say: מה התאריך הסופי של החתונה
    answer: [3/9]
    before:
    - [3/9, 27/8]
- name: per plate
  turns:
  - say: כמה אנחנו משלמים למנה בסוף
    answer: ['370']
    before:
    - ['370', '395']
    - ['370', '465']
- name: rent
  turns:
  - say: כמה שכר דירה אני משלם היום
    answer: ['6,650|6650']
    before:
    - ['6,650|6650', '6,300|6300']
    - ['6,650|6650', '6,900|6900']
- name: gate code
  turns:
  - say: קוד לשער במגרש
    answer: ['7264']
    before:
    - ['7264', '3318']
- name: last electricity
  turns:
  - say: כמה יצא החשבון חשמל האחרון
    answer: [437.80|437.8]
    before:
    - [437.80|437.8, 689.20|689.2]
    - [437.80|437.8, 512.40|512.4]
- name: house dues
  turns:
  - say: כמה זה ועד בית עכשיו
    answer: ['260']
    before:
    - ['260', '220']
- name: guests
  turns:
  - say: על כמה מוזמנים אנחנו עומדים
    answer: ['286']
    before:
    - ['286', '340']
- name: henna
  turns:
  - say: מתי החינה
    answer: [25/8]
    before:
    - [25/8, 20/8]
- name: car excess
  turns:
  - say: מה ההשתתפות העצמית בביטוח רכב
    answer: ['1,750|1750']
    before:
    - ['1,750|1750', '1,500|1500']
- name: stag party
  turns:
  - say: איפה המסיבת רווקים בסוף
    answer: [כנרת]
- name: offsite
  turns:
  - say: where is the offsite
    answer: [Athens]
    before:
    - [Athens, Barcelona]
- name: discount
  turns:
  - say: max discount i can give without approval
    answer: [8%]
    before:
    - [8%, 12%]
- name: quote
  turns:
  - say: whats the latest northgate quote
    answer: ['54,500|54500']
    before:
    - ['54,500|54500', '61,000|61000']
