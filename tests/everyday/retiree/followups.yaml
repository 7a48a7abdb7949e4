- name: concert
  turns:
  - say: when is the Brahms concert
    answer:
    - 22/6
  - say: how much were the tickets
    answer:
    - '165'
- name: her number
  turns:
  - say: when is Jocelyns vacation
    answer:
    - 3/8
  - say: whats her number
    answer:
    - 555-0287|555 0287|-5550287|972535550287|0535550287
- name: test before
  turns:
  - say: vitamin D in my last blood test
    answer:
    - '34'
  - say: and the one before?
    answer:
    - '19'
- name: flight
  turns:
  - say: what date does Daniel land
    answer:
    - 9/7
  - say: flight number?
    answer:
    - EZ2263
- name: my reply
  turns:
  - say: what did Bernard say about his cataract
    answer:
    - Cant come|having my
  - say: what did i answer
    answer:
    - trumps
- name: other month
  turns:
  - say: grocery money to Jocelyn in March
    answer:
    - '420'
  - say: and may?
    answer:
    - '460'
- name: who said
  turns:
  - say: which hairdresser was i told to go to
    answer:
    - Coco|Pnina
  - say: who told me that
    answer:
    - Goldstone
- name: bill before
  turns:
  - say: חשבון מים אחרון
    answer:
    - 171.50|171.5
  - say: והקודם?
    answer:
    - 134.20|134.2
- name: due
  turns:
  - say: כמה חשמל יצא בחשבון האחרון
    answer:
    - 389.20|389.2
  - say: עד מתי לשלם אותו
    answer:
    - 28/6
- name: his phone
  turns:
  - say: כמה דוד פרץ רוצה על הניאגרה
    answer:
    - '690'
  - say: מה הטלפון שלו
    answer:
    - 555-0398|555 0398|-5550398|972505550398|0505550398
- name: bring
  turns:
  - say: מתי התור לדר קפלן
    answer:
    - '10:20'
  - say: מה צריך להביא
    answer:
    - טופס 17
- name: last year
  turns:
  - say: מספר פוליסה ביטוח דירה 2026
    answer:
    - '809356'
  - say: ושל שנה שעברה
    answer:
    - '771204'
- name: around
  turns:
  - say: מה לאה כתבה על המתנה לגלית
    answer:
    - '45'
  - say: מה ענו לה אחרי זה
    answer:
    - אני בקבוצה
