# The sorts of paper that a question may call just "the bill". Model-written; written as in language/data/words.yaml.
# A document is of a sort if its title, tags or first lines hold a word under `called` or under `also`.
sorts:
  bill:
    called: |
      bill
      חשבון
    also: |
      invoice
      חשבונית ארנונה
  invoice:
    called: |
      invoice
      חשבונית
  receipt:
    called: |
      receipt reciept
      קבלה
  policy:
    called: |
      policy insurance
      פוליסה פוליסת ביטוח
  contract:
    called: |
      contract agreement
      חוזה הסכם
    also: |
      lease
  lease:
    called: |
      lease
    also: |
      tenancy rental_agreement
      חוזה_שכירות הסכם_שכירות חוזה_השכירות הסכם_השכירות
  warranty:
    called: |
      warranty guarantee
      אחריות
  ticket:
    called: |
      ticket
      כרטיס_טיסה כרטיס_הטיסה
    also: |
      e-ticket eticket boarding_pass
  payslip:
    called: |
      payslip
      תלוש
  statement:
    called: |
      statement
      דף_חשבון דף_החשבון
  quote:
    called: |
      quote quotation estimate
      הצעת_מחיר הצעת_המחיר
  prescription:
    called: |
      prescription
      מרשם
  licence:
    called: |
      licence license
      רישיון רשיון
# Words for one subject, though they do not mean the same: "home" picks the policy on a flat's contents.
subjects:
  - |
    home house flat apartment contents building mortgage rent rental lease tenancy
    בית דירה תכולה תכולת מבנה משכנתא שכירות
  - |
    work job employment employer consulting freelance
    עבודה העסקה מעסיק ייעוץ
  - |
    car vehicle motor auto garage
    רכב אוטו מכונית מוסך
  - |
    pet dog cat vet
    כלב כלבה חתול חתולה וטרינר
  - |
    health medical dental
    בריאות רפואי שיניים
  - |
    travel trip flight
    נסיעות נסיעה טיול טיסה
  - |
    phone mobile cellular
    טלפון נייד סלולר
  - |
    internet wifi broadband fiber fibre
    אינטרנט וויפי סיבים
# Here the same words name no paper.
other_senses: |
  national_insurance privacy_policy
  רואה_חשבון רואה_החשבון רואת_חשבון רואת_החשבון חשבון_בנק חשבון_הבנק חשבון_בבנק מספר_חשבון מספר_החשבון פרטי_חשבון
  פרטי_החשבון על_חשבון בחשבון_של ביטוח_לאומי ביטוח_הלאומי שעות_קבלה שעות_הקבלה קבלת_קהל
# Before a noun, these leave open which one is meant. Any other determiner asks about no one in particular.
definite: |
  the my our
# Beside a Hebrew noun, these do the same as those other determiners.
indefinite: |
  יש אין כל איזשהו איזושהי עוד
# Words that say nothing of what a paper holds.
idle: |
  pay paid need needed owe cost costs say says show find open see much amount sum total price written get got
  לשלם שילמתי שילמנו צריך צריכה יצא יצאה עלה עלתה עולה סכום הסכום מחיר המחיר כתוב אומר אומרת תראה קיבלתי הגיע הגיעה
# Beside a person, these may be the chat with them.
any_chat: |
  chat
  צ'אט
