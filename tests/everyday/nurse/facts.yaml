- name: locker room code
  turns:
  - say: מה הקוד של המלתחה בעבודה
    answer:
    - '4471'
- name: daughter address
  turns:
  - say: כתובת של שני
    answer:
    - השקמה 27
- name: streaming password
  turns:
  - say: סיסמא לנטפליקס
    answer:
    - Bamba2718
- name: hairdresser phone
  turns:
  - say: מה הטלפון של זקלין מהצבע
    answer:
    - 052-5550187|0525550187|052-555-0187|+972525550187|52-555-0187|52-5550187
- name: card phone
  turns:
  - say: תן לי תמספר של סוזן
    answer:
    - 050-5550134|0505550134|050-555-0134|+972505550134|50-555-0134|50-5550134
- name: card email
  turns:
  - say: מייל של עורכת דין רונית
    answer:
    - ronit@segev-law.example.com
- name: course link
  turns:
  - say: איפה הקישור ללומדה של הזיהומים
    answer:
    - lomda.example.org/zihum26
- name: committee account
  turns:
  - say: לאיזה חשבון מעבירים לועד
    answer:
    - '448213'
- name: shoe size three later
  turns:
  - say: איזה מידה סנדלים הקטן
    answer:
    - '25'
- name: allergy
  turns:
  - say: למה איתמר אלרגי??
    answer:
    - שומשום
- name: bracelets
  turns:
  - say: איפה אמא שמה את הצמידים
    answer:
    - קופסת התפירה
- name: tyre price
  turns:
  - say: כמה רפי רוצה על צמיג
    answer:
    - '390'
- name: pharmacy extension typo
  turns:
  - say: שלוחה של בית מרקחץ
    answer:
    - '3318'
- name: claim number
  turns:
  - say: מה המספר תביעה של הסיעודי
    answer:
    - '771204'
- name: pilates card
  turns:
  - say: כמה עולה הכרטיסיה לפילאטיס
    answer:
    - '560'
