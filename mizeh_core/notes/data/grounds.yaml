# Words by which a chat gives a day or an hour without spelling it out. language/cues.py says how a pattern is written.
half: |
  half|thirty
  [ול]?חצי|ושלושים
quarter: |
  quarter|fifteen|forty five
  [ובל]?רבע
eleven: |
  eleven|[ובל]?אחת עשרה
twelve: |
  twelve|noon|midday|midnight|[ובל]?(?:שתים עשרה|שתיים עשרה|צהריים|חצות)
shift: |
  later|earlier|late|push|back|forward|before|after
  [וב]?(?:מאוחר|מוקדם|קודם|לפני|אחרי|איחור|לדחות|להקדים|נדחה|נקדים|אאחר)
week: |
  week(?:s|end)?|[ובלה]?(?:שבוע(?:יים)?|סופ"?ש)
month: |
  months?|[ובלה]?חודש
day: |
  (?:a|one|two|next|following) days?|day (?:after|before|later|earlier)
  [וב]?(?:יומיים|יום (?:אחרי|לפני|קודם)|למחרת)
