# The words of bills, and those by which a subject names them, as cues. Model-written.
prefix: |
  [והבלמש]{0,2}
# Bills that come round. A water heater is not a water bill.
utilities: |
  electricity|electric|power|water|gas|internet|phone|mobile|cell|arnona|tv
  חשמל|מים|גז|אינטרנט|טלפון|סלולר|סלולרי|נייד|ארנונה|טלוויזיה
papers: |
  bill|bills|bils|invoice|invoices|receipt|receipts
  {prefix}(?:חשבון|חשבונות|חשבונית|חשבוניות|קבלה|קבלות)
# A premium counts only where one of these is asked about: the car's policy is not the car's repairs.
insurance: |
  insurance|policy|policies|premium|premiums
  {prefix}(?:ביטוח|ביטוחים|פוליסה|פוליסת|פוליסות|פרמיה)
# A line or a figure of a bill, for which its total must not be given.
parts: |
  vat|tax|taxes|tip|tips|discount|discounts|interest|fee|fees|labor|labour|shipping|delivery|usage
  consumption|kwh|pension|deductions|deductible|excess|deposit|balance|debt|rate|tariff|meter|reading
  mileage|weight|coverage
  {prefix}(?:מע"מ|מעמ|מס|טיפ|הנחה|הנחות|ריבית|עמלה|עמלות|עבודה|משלוח|צריכה|צריכת|קוט"ש|השתתפות|עצמית|פיקדון|מקדמה)
  {prefix}(?:יתרה|חוב|תעריף|פנסיה|ניכויים|טיפים|מונה|קריאה|קילומטראז|משקל|כיסוי)
# The label of what a policy costs.
premium: |
  premium
  {prefix}(?:פרמיה|פרמייה|דמי ביטוח|דמי הביטוח)
# On a policy, it marks an instalment and not the whole premium.
monthly: |
  monthly|per month|a month
  {prefix}(?:חודשי|חודשית|לחודש|בחודש)
# Lines that add up over a run of documents. A balance or a meter's reading does not.
line_net: |
  net|take home
  {prefix}(?:נטו)
line_gross: |
  gross
  {prefix}(?:ברוטו)
line_kwh: |
  kwh|kilowatt|kilowatts
  {prefix}(?:קוט"ש|קוטש|קילוואט)
line_volume: |
  cubic|cubes|m3|metres|meters
  {prefix}(?:מ"ק|קוב|קובים)
line_usage: |
  use|used|usage|consume|consumed|consumption
  {prefix}(?:צריכה|צריכת|צרכתי|צרכנו)
line_hours: |
  hours|hrs
  {prefix}(?:שעות)
line_vat: |
  vat
  {prefix}(?:מע"מ|מעמ)
# Such a line gives a sum with or without the VAT, and not the VAT.
around_vat: |
  before|incl|including|excl|excluding|with|without|plus
  {prefix}(?:לפני|כולל|ללא|בלי|אחרי)
# Such a line gives a rate or a running total, and not the document's own figure.
no_line: |
  per|rate|tariff|reading|ytd|to date|cumulative|average|balance|number|id|previous|overtime
  {prefix}(?:תעריף|קריאה|מצטבר|ממוצע|יתרה|יתרת|מספר|קודם|קודמת|נוספות)
# What a question calls the documents that have those lines, and their figures.
line_words: |
  pay|salary|wages|payslip|payslips|earn|earned|make|made|work|worked|working|slip|slips|paycheck
  paychecks
  {prefix}(?:שכר|משכורת|משכורות|תלוש|תלושים|תלושי|הרווחתי|קיבלתי|עבדתי|עבודה)
