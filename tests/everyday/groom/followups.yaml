- name: her phone
  turns:
  - say: מי המאפרת של רוני
    answer: [נטע]
  - say: וכמה היא לוקחת
    answer: ['2,300|2300']
- name: bill before
  turns:
  - say: חשבון חשמל אחרון
    answer: [437.80|437.8]
  - say: וזה שלפניו?
    answer: [689.20|689.2]
- name: other utility
  turns:
  - say: כמה יצא החשמל של מרץ אפריל
    answer: [437.80|437.8]
  - say: והמים?
    answer: [194.50|194.5]
- name: last year
  turns:
  - say: כמה עולה הביטוח רכב השנה
    answer: ['4,590|4590']
  - say: ושנה שעברה?
    answer: ['4,180|4180']
- name: where is it
  turns:
  - say: מתי פגישת המוזיקה
    answer: [21/6]
  - say: איפה זה
    answer: [המסגר 35]
- name: what did i reply
  turns:
  - say: מה עומר דהן אמר על סקסופוניסט
    answer: ['1,900|1900']
  - say: ומה עניתי לו
    answer: [נוותר]
- name: previous code
  turns:
  - say: מה הקוד של השער במגרש עכשיו
    answer: ['7264']
  - say: ומה היה קודם
    answer: ['3318']
- name: who wrote it
  turns:
  - say: כמה עלה איטום הגג לדירה
    answer: ['650']
  - say: מי כתב את זה
    answer: [זהבה]
- name: his number
  turns:
  - say: איזה שמאי מיכל שגב המליצה
    answer: [ירון אשכנזי]
  - say: יש לך טלפון שלו?
    answer: [555-0147|5550147|555 0147]
- name: around the hit
  turns:
  - say: מתי אבא עושה ניתוח
    answer: [18/6]
  - say: תראה לי את ההמשך של השיחה
    text: [אסיע אותו]
- name: topic change
  turns:
  - say: מתי הטורניר
    answer: [27/6]
  - say: כמה עולה להירשם
    answer: ['120']
  - say: מה הקוד של המחסן
    answer: ['6093']
- name: 'en: another person'
  turns:
  - say: katrins email
    answer: [k.vogel@cloudvane.example]
  - say: and marco?
    answer: [m.bellini@cloudvane.example]
- name: 'en: hotel'
  turns:
  - say: which hotel am i staying at in london
    answer: [Aldgate]
  - say: how much was it
    answer: ['627']
  - say: confirmation number?
    answer: ['88340127']
- name: 'en: his number'
  turns:
  - say: who covers for katrin during her leave
    answer: [Lukas]
  - say: whats his number
    answer: [5550 1420|55501420]
