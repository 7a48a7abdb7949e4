- name: tomorrow
  turns:
  - say: מה יש לי מחר
    text: ['17:20', '21:45', '14:30']
- name: game tomorrow
  turns:
  - say: באיזה שעה המשחק מחר
    answer: ['21:45']
    before:
    - ['21:45', '20:30']
    - ['21:45', '21:00']
- name: wednesday
  turns:
  - say: יש לי משהו ברביעי בערב?
    answer: [ריקוד]
- name: thursday
  turns:
  - say: מה יש ביום חמישי הקרוב
    text: [קטרקט]
- name: friday
  turns:
  - say: מה מתוכנן לשישי
    answer: [מסיבת סיום|מסיבת הסיום|סיום גן]
- name: next week
  turns:
  - say: מה יש לי שבוע הבא
    text: [טעימות, רבנות, חתימה]
- name: tasting
  turns:
  - say: מתי הטעימות
    answer: [22/6]
    before:
    - [22/6, 17/6]
- name: bank signing
  turns:
  - say: מתי חותמים בבנק
    answer: [25/6, '10:15']
- name: next vet
  turns:
  - say: מתי התור הבא של בייגל
    answer: ['17:20']
- name: water outage
  turns:
  - say: יש הפסקת מים השבוע?
    answer: [16/6|מחר, '13:00']
- name: dj meeting
  turns:
  - say: מתי הפגישה עם הדיג׳יי
    answer: [21/6, '19:00']
- name: 'en: qbr'
  turns:
  - say: when is the qbr
    answer: [22/6, '11:00']
- name: 'en: call tomorrow'
  turns:
  - say: do i have any calls tmrw
    answer: ['14:30']
- name: 'en: next flight'
  turns:
  - say: when is my next flight
    answer: [29/6]
    before:
    - [29/6, 7/9]
