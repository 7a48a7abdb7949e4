- name: 'he: london office'
  turns:
  - say: מה הכתובת של המשרד בלונדון
    answer: [Finsbury]
- name: 'he: demo password'
  turns:
  - say: מה הסיסמה לסביבת הדמו
    answer: [Falcon-77]
- name: 'he: meal limit'
  turns:
  - say: כמה מותר להוציא על ארוחות ליום בנסיעת עבודה
    answer: ['70']
- name: 'he: allergy'
  turns:
  - say: למה אמה של דניאל אלרגית
    answer: [sesame|שומשום]
- name: 'he: kyoto'
  turns:
  - say: איפה קתרין המליצה לישון בקיוטו
    answer: [Momiji|מומיג]
- name: 'he: commission'
  turns:
  - say: כמה אחוז עמלה אני מקבל על מכירות
    answer: ['6.5']
- name: 'he: flight time'
  turns:
  - say: באיזה שעה הטיסה שלי ללונדון
    answer: ['06:50|6:50']
- name: 'he: japan flights'
  turns:
  - say: כמה עלו הטיסות ליפן
    answer: ['3,160|3160']
- name: 'he: leave'
  turns:
  - say: מי מחליף את קתרין בחופשת לידה
    answer: [Lukas|לוקאס]
- name: 'en: dog allergy'
  turns:
  - say: what is my dog allergic to
    answer: [עוף|chicken]
- name: 'en: photographer'
  turns:
  - say: how much is the wedding photographer
    answer: ['13,900|13900']
- name: 'en: vacation'
  turns:
  - say: how many vacation days do i have left
    answer: ['17.5']
- name: 'en: rings'
  turns:
  - say: how much were the wedding rings
    answer: ['4,350|4350']
- name: 'en: physio'
  turns:
  - say: phone number of the physiotherapist
    answer: [555-0139|5550139|555 0139]
