# The words of a question about money, as cues. Model-written.
prefix: |
  [והבלמש]{0,2}

# A search would answer a question on the sum of some bills with the last of them, and look sure of it. So a wording
# that the phrasings miss is still known by one of these six, which are named for their kinds.
average: |
  average|avg|avarage
  {prefix}(?:ממוצע|ממוצעת)
highest: |
  highest|most expensive|priciest|costliest|biggest bill|largest bill|biggest payslip|biggest payment
  largest payment|biggest transfer|largest transfer
  {prefix}(?:התשלום הכי גדול|ההעברה הכי גדולה|הכי גבוה|הכי גבוהה|הכי יקר|הכי יקרה|הגבוה ביותר|הגבוהה ביותר|היקר ביותר)
  {prefix}(?:היקרה ביותר)
lowest: |
  lowest|cheapest|least expensive|smallest bill|smallest payment
  {prefix}(?:התשלום הכי קטן|הכי נמוך|הכי נמוכה|הכי זול|הכי זולה|הנמוך ביותר|הנמוכה ביותר|הזול ביותר|הזולה ביותר)
change: |
  vs|versus|compared to|compared with|gone up|went up|go up|gone down|went down|more expensive|higher than
  lower than
  {prefix}(?:לעומת|בהשוואה|התייקר|התייקרה|התייקרו|התייקרות|הוזל|הוזלה|הפרש|יותר גבוה|יותר נמוך|גבוה יותר|נמוך יותר)
total: |
  total|totals|altogether|all together|combined|add up|added up|sum of
  {prefix}(?:סה"כ|סהכ|סך הכל|סך הכול|סך כל|במצטבר)
bill_count: |
  how many times
  {prefix}(?:כמה פעמים)

# Over a long period, these ask for a sum.
paid_out: |
  much did i transfer|much did i send|much have i transferred|much have i sent|much have i paid
  much did i give|many hours did i work|many hours have i worked|many kwh|many cubic|much vat
  much did i earn|much did i receive|much did pay me|much has paid me|much did send me
  much did transfer me
  {prefix}(?:כמה העברתי|כמה העברנו|כמה כסף העברתי|כמה נתתי|כמה שילמתי|כמה שילם לי|כמה שילמה לי|כמה שילמו לי)
  {prefix}(?:כמה העביר לי|כמה העבירה לי|כמה העבירו לי|כמה שעות עבדתי|כמה קוט"ש|כמה קוטש|כמה קוב|כמה מע"מ|כמה מעמ)
# These tell of money that went in parts, so they ask for a sum with or without a period.
in_parts: |
  much did i pay back|much have i paid back|much did i repay|much have i repaid|much did pay me back
  much has paid me back|much has paid back|much did pay back|much money went on|much went on
  {prefix}(?:כמה החזרתי|כמה כבר החזרתי|כמה החזרנו|כמה החזיר לי|כמה החזירה לי|כמה כבר החזיר|כמה כבר החזירה|כמה כסף הלך)
  {prefix}(?:כמה הלך על)
# Beside one of these, "how many times" asks for an instruction and not for a count.
how_often_to: |
  a day|a week|a month|a year|per|daily|should|must|need|can|do|does
  {prefix}(?:ביום|בשבוע|בחודש|בשנה|צריך|צריכה|מותר|אפשר|לקחת|לתת)
# Beside one of these, "total" is the bottom line of one bill.
one_bill: |
  bill|invoice|receipt|due|last|latest|previous
  {prefix}(?:חשבון|חשבונית|קבלה|לתשלום|אחרון|אחרונה|קודם)
# One of each asks for a count of payments, unless one of `no_count` is there.
how_many: |
  how many
  {prefix}(?:כמה פעמים|על כמה|כמה תשלומים|כמה העברות|כמה שיעורים|כמה טיפולים|כמה פגישות|כמה אימונים)
paid: |
  paid|pay|payments|transfers|money
  {prefix}(?:שילמתי|שילמנו|העברתי|העברות|כסף)
no_count: |
  in how many|shekels|nis|dollars|euros|hours|days|kwh|cubic|people|parents|left|remaining|need|should
  to pay|messages|mention|mentioned|write|wrote
  {prefix}(?:בכמה|שקלים|שעות|ימים|נשארו|נותרו|הודעות|כתב|כתבה|כתבתי)
# A month after one of these is what the bill is for.
for_month: |
  for|covering|covers
  עבור
# The month is that of the bill's own date.
arrived: |
  arrived|arrive|came|come|got|get|received|receive|issued|dated
  {prefix}(?:הגיע|הגיעה|הגיעו|קיבלתי|קיבלנו|הופק|הונפק)
# These ask for a sum, and not for a count.
how_many_units: |
  many hours|many kwh|many cubic|many kilowatts|many shekels|how much
  {prefix}(?:כמה שעות|כמה קוב|כמה קוט"ש|כמה קוטש|כמה שקלים|כמה קיבלתי|כמה קיבלנו|כמה שילמתי|כמה כסף)

# The question plainly asks to add up. "How much did I pay the plumber" may ask for one sum that was said in a chat.
adding: |
  total|totals|totl|toatl|sum|summed|add|added|altogether|alltogether|together|overall|combined|tally|all
  so far|to date|spending|expenses|went on
  {prefix}(?:הלך על|סה"כ|סהכ|סך|בסך|הכל|הכול|כל|ביחד|יחד|סכם|תסכם|תסכמי|לסכם|סיכום|חבר|תחבר|תחברי|מצטבר|כולל|הוצאות)
  {prefix}(?:עד היום|עד עכשיו|עד כה)
# It sets the newest bill against a period.
comparing: |
  than|vs|versus|compared|compare|comparing|against
  {prefix}(?:לעומת|בהשוואה|ביחס|מול|מאשר)
papers: |
  bill|bills|bils|invoice|invoices|receipt|receipts
  {prefix}(?:חשבון|חשבונות|חשבונית|חשבוניות|קבלה|קבלות)
spending: |
  spend|spent|spending|pay|paid|payed|expense|expenses|payment|payments
  {prefix}(?:שילמתי|שילמנו|שלמתי|שלמנו|הוצאתי|הוצאנו|בזבזתי|בזבזנו|הוצאה|הוצאות|תשלום|תשלומים)
# The verbs of a question about payments.
paying: |
  pay|paid|payed|transfer|transferred|transfers|send|sent|give|gave|given|receive|received|spend|spent
  payments|payment|got|get|bit|paybox|back|repay|repaid|made
  {prefix}(?:שילמתי|שילמנו|שלמתי|העברתי|העברנו|שלחתי|נתתי|הוצאתי|הוצאנו|העביר|העבירה|העבירו|שילם|שילמה|שילמו|שלח|שלחה)
  {prefix}(?:קיבלתי|קיבלנו|העברות|תשלומים|ביט|פייבוקס|ביטתי|החזרתי|החזרנו|החזיר|החזירה|התשלום|ההעברה)
# The question is about money that came in.
incoming: |
  receive|received|pay me|paid me|send me|sent me|transfer me|transferred me|give me|gave me|given me
  to me|pay us|paid us|get from|got from|transfer to me
  {prefix}(?:החזיר|החזירה|העביר|העבירה|העבירו|שילם|שילמה|שילמו|שלח|שלחה|קיבלתי|קיבלנו)
# It asks for the figure that holds today.
current: |
  currently|these days|nowadays
  {prefix}(?:כמה זה|כיום|כרגע)
times: |
  how many times|how often
  {prefix}(?:כמה פעמים)
joining: |
  and|plus
  {prefix}(?:וגם|פלוס)
monthly: |
  monthly|per month|a month
  {prefix}(?:חודשי|חודשית|לחודש|בחודש)
one_of_a_run: |
  first|last|latest|newest|oldest|previous|current|new|old
  {prefix}(?:ראשון|ראשונה|אחרון|אחרונה|קודם|קודמת|נוכחי|נוכחית|חדש|חדשה|ישן|ישנה)
owner_owes: |
  (?:i|we) (?:still )?owe|my (?:\w+ )?debts|(?:אני|אנחנו) (?:עוד |עדיין )?(?:חייב|חייבת|חייבים)|ה?חובות שלי|לי חובות
asks_sum: |
  how much|ו?כמה
owing: |
  owes?|owed|paid|pay|חייב|חייבת|חייבים|שילם|שילמה|שילמו
# These never say which bills or payments are meant.
stray: |
  all|every|so|far|saved|stored|filed|kept|got|get|there|overall|altogether|together|money|times|time|ever
  now|up|go|went|already|exactly|roughly|please|cost|costs|come|came|much|many|rise|rose|biggest|largest
  smallest
  [ובה]?(?:גדול|גדולה|קטן|סך|בסך|כל|הכל|הכול|ביחד|יחד|סהכ|סה"כ|שמור|שמורים|שמורות|שמרתי|מתויקים|קיימים|נמצאים|כסף)
  [ובה]?(?:פעמים|כבר|בדיוק|בערך|בכלל|עלו|עלה|עלתה|יצא|יצאו|היה|היו)
# What follows one of these is what was paid for.
paid_for: |
  for|on|about|at
  ו?(?:על|עבור|בשביל|אצל)
# What follows one of these is a verb.
doers: |
  i|we|ive|weve|us
# And so is what stands before one of these.
done_to: |
  me|us
  ו?(?:לי|לנו)
