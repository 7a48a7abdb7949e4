# Model-written. Lists, pieces and patterns are written as in values.yaml, whose own can be used here.

lists:
  # What a document calls itself.
  credit_names: >-
    credit_note credit_memo credit_invoice refund_receipt refund_confirmation refund_notice refund
    חשבונית_זיכוי חשבונית_מס_זיכוי הודעת_זיכוי תעודת_זיכוי אישור_זיכוי זיכוי
  receipt_names: >-
    receipt payment_confirmation confirmation_of_payment payment_received proof_of_payment
    קבלה קבלת_תשלום אישור_תשלום אישור_על_תשלום
  bill_names: >-
    invoice taxinvoice bill payment_notice payment_request order_confirmation facture rechnung factura
    חשבונית חשבון הודעת_תשלום הודעת_חיוב דרישת_תשלום שובר_תשלום שובר ארנונה
  other_names: >-
    lease agreement contract addendum policy payslip pay_slip paystub pay_stub salary letter quote quotation estimate
    bank_statement account_statement report minutes manual guide article how_to warranty certificate budget menu
    price_list terms reminder pension
    חוזה הסכם נספח פוליסה פוליסת תלוש משכורת מכתב הצעת_מחיר דף_חשבון תדפיס דוח דו"ח פרוטוקול מדריך מאמר תעודת_אחריות
    תקציב מחירון תקנון תזכורת חשבון_בנק חשבון_עו"ש ניהול_חשבון פתיחת_חשבון מכתב_קבלה שעות_קבלה טופס פנסיה
  taxes: >-
    vat gst sst hst tax taxes tva
    מע"מ מעמ
  sums: >-
    total totals ttl
    סה"כ סהכ סך_הכל סך_הכול סך-הכל
  firms: >-
    ltd inc llc gmbh bhd plc corp co. limited company enterprise
    בע"מ עיריית מועצה תאגיד חברת

pieces:
  start: (?<![^\W\d_])<prefix>
  stop: (?![^\W\d_])
  numbered: >-
    (?:[ .:\#-]|no<stop>|number|num<stop>|id<stop>|מספר|מס'|מס|מקור|עסקה|זיכוי|/[ ]?(?:receipt|קבלה)|קבלה){0,12}+
  serial: (?P<serial>(?=[a-z/-]{0,8}\d)(?!\d\d?[-/.]\d\d?[-/.]\d|\d\d?(?:-\d\d?)?/<year>)[a-z\d][a-z\d/-]{1,28}[a-z\d])(?![\w]|[.,]\d)

patterns:
  money: >-
    (?P<minus>(?<![\w.])-(?![ ])|\()?(?:(?<![a-z])(?P<before><currencies>)(?<!<hebrew>)[ ]{0,3}(?P<inner_minus>-)?|<alone>(?<!\d[-/:])(?<![\#*]))
    (?P<figure>(?!0\d|\d{8})<figure>)(?![-/:]\d|[ ]?%)<unmeasured>
    (?:[ ]{0,3}(?P<after><currencies>)<end>(?![ ]?\d)|(?![a-z]{3}))
  currency: (?<![a-z])<start>(?P<sign><currencies>)(?:<stop>|(?<=\W))|(?P<symbol>[₪$€£])
  recurring: >-
    ^[ ]*(?:/[ ]?mo|per[ ](?:month|year)|a[ ]month|monthly
    |לחודש|בחודש|לשנה)
  # After this, a till receipt adds up its taxes.
  summary: <taxes>[ ]?(?:summary|analysis|breakdown)
  rounding: >-
    round|rnd|\badj
    |עיגול
  tendered: >-
    <start>(?:cash|accepted|tender|tendered|paid|payment|received|visa|master|mastercard|amex|card|debit
    |מזומן|אשראי|שולם|התקבל)<stop>
  change: >-
    <start>(?:change|chg
    |עודף)<stop>
  owed: >-
    due|payable|owed|owing|to[ ]pay
    |לתשלום|לחיוב
  credit: <start><credit_names><stop>(?![ ](?:policy|or|and|is|are|will|within)<stop>)
  receipt: (?<![^\W\d_])<receipt_names><stop>
  bill: (?<![^\W\d_])(?<!dear[ ])(?<!hi[ ])(?<!from[ ])(?<!with[ ])<bill_names><stop>(?![ ](?:to|בנק|קודם)<stop>)
  other: <start><other_names><stop>
  # This heading stands, whatever the letterhead above it says.
  tax_invoice: >-
    \W*(?:tax[ ]invoice|invoice<numbered><serial>
    |חשבונית[ ]מס)
  both: >-
    invoice[ ]?[/&-][ ]?receipt|receipt[ ]?[/&-][ ]?(?:tax[ ])?invoice
    |חשבונית(?:[ ]מס)?[ /-]{1,3}קבלה|קבלה[ /-]{1,3}חשבונית
  # A field such as "Policy number: 12" says nothing of what the document is.
  field: >-
    :[ ]*\S|[^\W\d][ ]\w{0,3}-?\d{5}|(?:number|no\.|\#
    |מספר|מס')
  invoice_number: >-
    <start>(?:invoices?|inv|bill
    |חשבונית|חשבוניות|חשבון(?=[ ](?:מס|עסקה)))<stop><numbered><serial>
  more_numbers: >-
    (?:,[ ]?|[ ]and[ ]|[ ]&[ ]|[ ]ו-?)\#?<serial>
  receipt_number: >-
    <start>(?:receipt|rcpt
    |קבלה)<stop><numbered><serial>
  credit_number: <start><credit_names><stop><numbered><serial>
  any_number: >-
    <start>(?:order|doc|document|slip
    |הזמנה|מסמך|אסמכתא|אסמכתה)<stop><numbered><serial>
  firm: <start><firms><stop>
  no_issuer: >-
    ^\W*(?:tax|simplified|official|original|copy|customer|duplicate|posted|paid|welcome|thank|page|date|dear|to<stop>|bill(?:ed)?[ ]to
    |מקור|העתק|לכבוד|תאריך|עמוד|בס"ד|שלום)
  # Where the name ends and the address or slogan begins.
  issuer_end: ',(?![ ](?:inc|ltd|llc))|[ ]\|[ ]|[ ]-[ ]|[ ]{3}'
  # A day that is spelled out: "12.50" is a price, and "tomorrow" is a slogan.
  day: \d[-/.]\d\d?[-/.]\d\d|\d/\d|\d.{0,8}<months>|<months>.{0,3}\d
  # A date that gives its year. Without one or a label, "1/7" is as likely a part of the address.
  with_year: \d[-/.]\d\d?[-/.]\d\d|<year>
  short_year: '[ ,''-]{1,2}(?P<year>[0-3]\d)(?![\d:.]|[ ]?[ap]m)'
  tight_range: (?<=[/.]\d{4})[-–](?=\d\d?[/.]\d\d?[/.]\d{4})
  run_together: (?<!\d)(20\d\d)(0[1-9]|1[0-2])([0-3]\d)(?!\d)
  period: >-
    <start>(?:period|billing[ ](?:month|cycle)|service[ ](?:dates|from)|for[ ]the[ ]months?|month
    |תקופה|תקופת|תקופתי|חודש|חודשים|חודשי)<stop>
  # Before "due", these make it the day of the next visit, and not of the payment, unless a word for money follows.
  next_visit: >-
    <start>(?:next|vaccin\w+|booster|check-?up|inspection|renewal)<stop>
    (?!.*<start>(?:payment|install?ment|bill|invoice|charge|premium|fee|amount|balance|total|rent)s?<stop>)
  no_period: >-
    previous|prior|last|next|warranty
    |קודם|קודמת|אחריות|הבא|אשתקד
  # What the words before a date make of it. The last one on the way to the date counts.
  date_label: >-
    <start>(?:(?P<due>due(?:[ ](?:date|on|by))?|date[ ]due|(?:pay|payable|paid)(?:[ ]\w{1,9}){0,2}[ ](?:by|before|until)|deadline|no[ ]later[ ]than
    |last[ ](?:day|date)[ ](?:for|of|to)[ ]pay\w*
    |(?:תשלום|לשלם|ישולם|שלמו)(?:[ ]\S{1,9}){0,2}[ ]עד(?:[ ]ל?תאריך)?|(?:מועד|תאריך|יום)[ ]ה?אחרון(?:[ ]לתשלום)?
    |מועד[ ]ה?(?:תשלום|חיוב)|(?:מועד|תאריך)[ ]ה?פי?רעון|תאריך[ ]ה?חיוב|יחויב)
    |(?P<other>(?:delivery|ship\w*|expiry|birth|start|end|reading|check-?(?:in|out))[ ]date|date[ ]of[ ]birth
    |valid|until|expir\w+|next|previous|ships?|deliver\w*|arriv\w+|depart\w*|outbound|return|period|from|since|warranty|before|dob
    |תאריך[ ]ה?(?:לידה|אספקה|קריאה|אירוע)|תוקף|עד|הבא|הבאה|קודם|קודמת|תקופה|תקופת|אחריות|מסתיים|קריאה|מיום)
    |(?P<day>date|dated|issued|bizdate
    |תאריך|הופק|הופקה|הפקה))<stop>

# How surely a label names the total, from 0 for never. The first that fits counts.
labels:
  - "5": >-
      (?:<sums>[ ]due|amount[ ]due|לתשלום)\W{1,3}(?:incl\w*|כולל)
  - "0": >-
      <start>(?:previous|prior|last[ ](?:bill|month|payment|year)|forward|past[ ]due|overdue|opening|qty|quantity|savings?|saved|points?
      |change|tender\w*|accepted|minimum|per[ ]month|if[ ]paid|late|weight|usage|consumption|units|hours|excl\w*|ex|before|pre-?tax|without
      |קודם|קודמת|לפני|ללא|לא[ ]כולל|כמות|פריטים|עודף|חיסכון|חסכת|נקודות|צריכה|שעות|חייב[ ]ב?מע"מ|פטור|מספר|מס')<stop>
  - "6": >-
      (?:<sums>|amount|amt).{0,16}(?:rounded|after[ ](?:round|adj))|round(?:ed|ing)?[ ]<sums>
      |(?:<sums>|לתשלום).{0,16}(?:מעוגל|(?:לאחר|אחרי)[ ]עיגול)
  - "0": >-
      (?<!after[ ])(?<!אחרי[ ])(?<!לאחר[ ])(?<!כולל[ ])<start>(?:disc|discounts?|rounding|adj\w*|taxable|deposit|supplies
      |הנחה|הנחות|עיגול|מקדמה)<stop>
      |<sums>\W*(?:no\W*(?:of[ ])?)?(?:items?|item\(s\)|pcs)<stop>|items?[ ]<sums>
      |^(?!.*(?:inc|with|after|\+|כולל|אחרי|לאחר|עם[ ])).*<start><taxes><stop>|<taxes>\W*(?:\d+%\W*)?(?:is[ ])?included[ ]in|^\W*(?:incl\w*|כולל)\W*<taxes>
  - "1": >-
      sub\W{0,3}total
      |ביניים
  - "5": >-
      (?:grand|nett?|final|order|invoice)\W{0,3}<sums>|(?:<sums>|amount|amt|balance|payment)\W{0,3}(?:now[ ])?(?:due|payable|owed|owing|to[ ](?:be[ ]paid|pay))
      |please[ ]pay|pay[ ]this|^\W*to[ ]pay|nett?[ ](?:amt|amount)|(?:<sums>|amount)[ ](?:credit|refund)|(?:credit|refund)[ ](?:<sums>|amount)
      |לתשלום|לחיוב|לזיכוי|לשלם|(?:<sums>|סכום)[ ]ה?(?:זיכוי|החזר|סופי)
  - "4": >-
      (?:<sums>|amount|amt).{0,20}(?:inc|with|after|כולל|אחרי|לאחר)
  - "3": >-
      <start><sums><stop>|gesamt|summe|(?:amount|amt)[ ](?:paid|charged|received)|you[ ]paid
      |סכום[ ](?:כולל|ששולם|החשבון|החיוב|התשלום|החשבונית)
  - "2": >-
      <start>(?:paid|charged|refunded|credited|amount|amt|sum|due|payment[ ]of|received|cash|visa|mastercard|amex
      |מזומן|שולם|שולמו|סכום|סך|התקבל|נתקבל|חויב|זוכה)<stop>
