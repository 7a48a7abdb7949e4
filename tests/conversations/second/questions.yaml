# Exact questions. It is noon on Monday 15 June 2026.
- name: the last message, then someone else's
  turns:
    - say: whats the latest message from hila
      people: [Hila work]
      text: [air conditioner]
      no_text: [Payslips]
    - say: and from bob?
      people: [Robert Lindqvist]
      text: [fumigation]
      no_text: [cyan]

- name: the first message, then someone else's
  turns:
    - say: מה ההודעה הראשונה שאיתן ברודסקי שלח לי
      people: [Eitan Brodsky]
      text: [קיאק]
      no_text: [המרפסת]
    - say: ומנעמה?
      people: [נעמה בר לב]
      text: [היקב]
      no_text: [הקייטרינג]

- name: when we last talked
  turns:
    - say: מתי דיברתי לאחרונה עם נטע
      people: [ד״ר נטע הלפרין]
      evidence: [ההפניה לפיזיותרפיה]

- name: counting messages
  turns:
    - say: how many messages has hila sent me
      people: [Hila work]
      text: ['5']

- name: counting documents
  turns:
    - say: כמה מסמכים יש לי מאיתן שמעוני?
      people: [איתן שמעוני]
      text: ['2']

- name: who wrote most
  turns:
    - say: who writes the most in Studio Kestrel
      chats: [Studio Kestrel]
      text: [Robert Lindqvist]

- name: who wrote most, in Hebrew
  turns:
    - say: מי כתב הכי הרבה בקבוצה הפתעה לקובי
      chats: [הפתעה לקובי]
      text: [נעמה בר לב]

- name: what someone asked me
  turns:
    - say: what did hila ask me to do
      people: [Hila work]
      evidence: [taxi receipts]

- name: everything yesterday
  turns:
    - say: מה כתבו לי אתמול
      people: []
      evidence: [על המרפסת, air conditioner]
      no_evidence: [החתולה, Payslips]

- name: last week
  turns:
    - say: מה אבא כתב בשבוע שעבר
      people: [אבא ❤️]
      evidence: [האקורדיון]
      no_evidence: [הקטרקט, זיתים]

- name: a month
  turns:
    - say: what did eitan brodsky send in march
      people: [Eitan Brodsky]
      evidence: [אוהל]
      no_evidence: [קיאק, למכתש]

- name: since a weekday
  turns:
    - say: anything from hila since sunday?
      people: [Hila work]
      evidence: [air conditioner]
      no_evidence: [Payslips, parking]

- name: a short date is day first
  turns:
    - say: מה ברודסקי כתב ב-3/4
      people: [Eitan Brodsky]
      evidence: [הגענו למכתש]
      no_evidence: [אוהל, מצבר]

- name: a period with no messages
  turns:
    - say: what did hila write in february
      people: [Hila work]
      no_text: [badge, Payslips]
