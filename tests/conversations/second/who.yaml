# Which person a name means, and when a word is no name at all.
- name: a namesake in a chat and another in the documents
  turns:
    - say: מה איתן רצה ממני
      asks: entity_match
      options: [Eitan Brodsky, איתן שמעוני]
    - pick: Eitan Brodsky
      people: [Eitan Brodsky]
      no_evidence: [הערכת שמאי]

- name: requests in a document count as asking
  turns:
    - say: what did eitan ask me for
      asks: entity_match
      options: [Eitan Brodsky, איתן שמעוני]
    - pick: איתן שמעוני
      people: [איתן שמעוני]
      evidence: [הערכת שמאי]
      no_evidence: [החתולה]

- name: surname first, in the other script
  turns:
    - say: ברודסקי איתן כתב משהו על קיאק?
      people: [Eitan Brodsky]
      evidence: [קיאק יד שנייה]

- name: vowel points and stacked prefix letters
  turns:
    - say: מה עניתי כשאֵיתָן כתב
      asks: entity_match
      options: [Eitan Brodsky, איתן שמעוני]

- name: twenty namesakes are all listed
  turns:
    - say: מה דניאל כתב
      asks: entity_match
      options:
        - דניאל אביטל
        - Daniel Bergman
        - דניאל גרוס
        - Daniel Dotan
        - דניאל הדרי
        - Daniel Weiss
        - דניאל זוהר
        - Daniel Harel
        - דניאל טננבאום
        - Daniel Yarkoni
        - דניאל כספי
        - Daniel Lipkin
        - דניאל מרציאנו
        - Daniel Nachmias
        - דניאל סויסה
        - Daniel Eldar
        - דניאל פינטו
        - Daniel Tzadok
        - דניאל קפלן
        - Daniel Rubin
    - say: '17'
      chose: 17

- name: two people under one name, told apart by a group
  turns:
    - say: מה אלון פרידמן כתב?
      text: [גן רימון, Studio Kestrel]
      asks: entity_match
      options: [אלון פרידמן, אלון פרידמן]
    - say: זה מגן רימון
      people: [אלון פרידמן]
      evidence: [הנדנדה]
      no_evidence: [laser cutter]

- name: the other of the two under one name
  turns:
    - say: anything from alon friedman?
      asks: entity_match
      options: [אלון פרידמן, אלון פרידמן]
    - say: the kestrel one
      people: [אלון פרידמן]
      evidence: [laser cutter]
      no_evidence: [הנדנדה]

- name: a phone number takes its contact's name
  turns:
    - say: did gideon say anything about the van
      people: [Gideon Sharabi]
      evidence: [van is booked]

- name: Hebrew conventional names, and a group titled after one of them
  turns:
    - say: מה יעקב כתב על הפטיפון
      people: [קובי מזור]
      evidence: [הפטיפון מושלם]
    - say: מה קובי אמר
      people: [קובי מזור]
      chats: []

- name: English nicknames and equivalents
  turns:
    - say: what did bob say about the plotter
      people: [Robert Lindqvist]
      evidence: [cyan ink]
    - say: did Liz mention invitations?
      people: [Elizabeth Carver]
      evidence: [linen paper]
    - say: what did Moses write
      people: [Moshe Tzur]
      evidence: [הבלונים]

- name: titles, with any kind of quote
  turns:
    - say: מה ד"ר הלפרין אמרה על הברזל
      people: [ד״ר נטע הלפרין]
      evidence: [הברזל קצת נמוך]
    - say: מה עו״ד קסטל שלחה לי
      people: [עו"ד מרים קסטל]
      evidence: [הסכם שותפות]

- name: a title in the other script, and a label
  turns:
    - say: what did Dr Halperin send me
      people: [ד״ר נטע הלפרין]
    - say: hila's message about parking
      people: [Hila work]
      evidence: [parking permits]

- name: the start of a surname, and a slip in it
  turns:
    - say: what did Lindq say about the wifi
      people: [Robert Lindqvist]
      evidence: [heron42]
    - say: what did Pembreton write
      people: [Jo Pemberton]
      text: [Jo Pemberton]

- name: two-word and hyphenated surnames
  turns:
    - say: מה בר-לב כתבה על הקייטרינג
      people: [נעמה בר לב]
      evidence: [מקדמה של 600]
    - say: מה אורנה בן שושן ביקשה
      people: [Orna Ben-Shushan]
      evidence: [fragile boxes]

- name: a whole name beats twenty longer ones
  turns:
    - say: what did dan say
      people: [Dan Whitfield]
      evidence: [scaffolding]

- name: a two-letter Latin name
  turns:
    - say: what did jo renew
      people: [Jo Pemberton]
      evidence: [our domain]

- name: never inside a word
  turns:
    - say: What did Berton say?
      not_people: [Jo Pemberton, Robert Lindqvist]

- name: a song, and then Shir
  turns:
    - say: איזה שיר בחרו לטקס?
      people: []
      evidence: [הפרח בגני]
    - say: מה שיר כתבה
      asks: entity_match
      options: [שיר מלמד, Shir Navon]

- name: a bill, and then Bill
  turns:
    - say: how much was the electricity bill
      people: []
      evidence: ['1,940']
    - say: what did bill say
      people: [Bill Sutton]
      evidence: [foundry]

- name: to mark, and then Mark
  turns:
    - say: how should we mark the fragile boxes?
      people: []
      evidence: [red tape]
    - say: what did mark send
      asks: entity_match
      options: [Mark Ellison, Mark Tanaka]

- name: mine, and then Shelly
  turns:
    - say: איפה ההפניה שלי לפיזיותרפיה
      people: []
      evidence: [מחכה במזכירות]
    - say: מה שלי אברהמי כתבה
      people: [שלי אברהמי]
      evidence: [שמפו רוזמרין]

- name: a prefix letter on a name, and a name that starts with one
  turns:
    - say: מה לירז אמרה על ההסעה
      people: [לירז אוחנה]
      evidence: [בשמונה ורבע]
    - say: מה שלחתי למנשה
      people: [Menashe Electrician]
      evidence: [הפקק קופץ]

- name: a name found only in the text, in the other script
  turns:
    - say: מה יונתן אישר?
      evidence: [Yonatan from the gallery]

- name: a known first name with an unknown surname
  turns:
    - say: what did Mark Zielinski say
      not_people: [Mark Ellison, Mark Tanaka]
