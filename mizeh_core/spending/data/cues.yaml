# Words of questions over bills, and of the bills themselves. "_" joins a phrase. Model-written.

# The question plainly asks to add up. "How much did I pay the plumber" may ask for one sum that was said in a chat.
adding: |
  total totals totl toatl sum summed add added altogether alltogether together overall combined tally all so_far to_date
  spending expenses went_on
  הלך_על סה"כ סהכ סך בסך הכל הכול כל ביחד יחד סכם תסכם תסכמי לסכם סיכום חבר תחבר תחברי מצטבר כולל הוצאות עד_היום עד_עכשיו עד_כה
# It sets the newest bill against a period.
comparing: |
  than vs versus compared compare comparing against
  לעומת בהשוואה ביחס מול מאשר
papers: |
  bill bills bils invoice invoices receipt receipts
  חשבון חשבונות חשבונית חשבוניות קבלה קבלות
spending: |
  spend spent spending pay paid payed expense expenses payment payments
  שילמתי שילמנו שלמתי שלמנו הוצאתי הוצאנו בזבזתי בזבזנו הוצאה הוצאות תשלום תשלומים
joining: |
  and plus
  וגם פלוס
# Bills that come round. A water heater is not a water bill.
utilities: |
  electricity electric power water gas internet phone mobile cell arnona tv
  חשמל מים גז אינטרנט טלפון סלולר סלולרי נייד ארנונה טלוויזיה
# A premium counts only where one of these is asked about: the car's policy is not the car's repairs.
insurance: |
  insurance policy policies premium premiums
  ביטוח ביטוחים פוליסה פוליסת פוליסות פרמיה
# A line or a figure of a bill, for which its total must not be given.
parts: |
  vat tax taxes tip tips discount discounts interest fee fees labor labour shipping delivery usage consumption kwh
  pension deductions deductible excess deposit balance debt rate tariff meter reading mileage weight coverage
  מע"מ מעמ מס טיפ הנחה הנחות ריבית עמלה עמלות עבודה משלוח צריכה צריכת קוט"ש השתתפות עצמית פיקדון מקדמה יתרה חוב תעריף
  פנסיה ניכויים טיפים מונה קריאה קילומטראז' משקל כיסוי
# The label of what a policy costs.
premium: |
  premium
  פרמיה פרמייה דמי_ביטוח דמי_הביטוח
# On a policy, it marks an instalment and not the whole premium.
monthly: |
  monthly per_month a_month
  חודשי חודשית לחודש בחודש
# These never say which bills or payments are meant.
stray: |
  all every so far saved stored filed kept got get there overall altogether together money times time ever now up go went
  already exactly roughly please cost costs come came much many rise rose biggest largest smallest
  גדול גדולה קטן
  סך בסך כל הכל הכול ביחד יחד סהכ סה"כ שמור שמורים שמורות שמרתי מתויקים קיימים נמצאים כסף פעמים כבר בדיוק בערך בכלל עלו עלה עלתה
  יצא יצאו היה היו
# Someone writes that they paid.
paid: |
  paid payed transferred transfered wired venmoed zelled paypaled payboxed paybox'd payboxd bit'd bitted venmo'd
  sent gave_you gave_u
  שילמתי שילמנו שלמתי העברתי העברנו הפקדתי הפקדנו ביטתי בייטתי פייבקסתי שלחתי שלחנו נתתי_לך החזרתי_לך החזרתי_עוד שמתי_לך עשיתי_ביט
  עשיתי_לך_ביט עשיתי_העברה עשיתי_לך_העברה
# A payment that was not made, or not by the writer.
unpaid: |
  not never haven't havent didn't didnt hasn't if will should would he she they you_paid get_paid got_paid be_paid who
  לא אם טרם כאילו
# The verbs of a question about payments.
paying: |
  pay paid payed transfer transferred transfers send sent give gave given receive received spend spent payments
  payment got get bit paybox
  שילמתי שילמנו שלמתי העברתי העברנו שלחתי נתתי הוצאתי הוצאנו העביר העבירה העבירו שילם שילמה שילמו שלח שלחה קיבלתי קיבלנו
  העברות תשלומים ביט פייבוקס ביטתי החזרתי החזרנו החזיר החזירה back repay repaid made התשלום ההעברה
# The question is about money that came in.
incoming: |
  receive received pay_me paid_me send_me sent_me transfer_me transferred_me give_me gave_me given_me to_me pay_us paid_us
  get_from got_from transfer_to_me
  החזיר החזירה העביר העבירה העבירו שילם שילמה שילמו שלח שלחה קיבלתי קיבלנו
# It asks for the figure that holds today.
current: |
  currently these_days nowadays
  כמה_זה כיום כרגע
one_of_a_run: |
  first last latest newest oldest previous current new old
  ראשון ראשונה אחרון אחרונה קודם קודמת נוכחי נוכחית חדש חדשה ישן ישנה
times: |
  how_many_times how_often
  כמה_פעמים
# Lines that add up over a run of documents. A balance or a meter's reading does not.
line_net: |
  net take_home
  נטו
line_gross: |
  gross
  ברוטו
line_kwh: |
  kwh kilowatt kilowatts
  קוט"ש קוטש קילוואט
line_volume: |
  cubic cubes m3 metres meters
  מ"ק קוב קובים
line_usage: |
  use used usage consume consumed consumption
  צריכה צריכת צרכתי צרכנו
line_hours: |
  hours hrs
  שעות
line_vat: |
  vat
  מע"מ מעמ
# Such a line gives a sum with or without the VAT, and not the VAT.
around_vat: |
  before incl including excl excluding with without plus
  לפני כולל ללא בלי אחרי
# Such a line gives a rate or a running total, and not the document's own figure.
no_line: |
  per rate tariff reading ytd to_date cumulative average balance number id previous overtime
  תעריף קריאה מצטבר ממוצע יתרה יתרת מספר קודם קודמת נוספות
# What a question calls the documents that have those lines, and their figures.
line_words: |
  pay salary wages payslip payslips earn earned make made work worked working slip slips paycheck paychecks
  שכר משכורת משכורות תלוש תלושים תלושי הרווחתי קיבלתי עבדתי עבודה
# With no sum beside them, these may be about a file or a key.
handed: |
  sent gave_you gave_u
  שלחתי שלחנו נתתי_לך החזרתי_לך שמתי_לך
# A bill's line for its due date names no subject, though the Hebrew reads as "from the committee".
due: |
  מועד_אחרון מועד_התשלום מועד_תשלום
# The writer says that money reached them.
got: |
  got_your got_ur got_the received recieved thanks_for_the thx_for_the
  קיבלתי קיבלנו התקבלו נכנסו
# After a bare number, these leave it a sum. Another word makes it a count or a mark: "sent 30 photos".
after_sum: |
  for via on by in to toward towards back thanks thx thank ty today yesterday just now from
  על עבור בשביל בביט בפייבוקס במזומן בהעברה ממך תודה עכשיו היום אתמול לחשבון
# After someone's name, these say that they paid the writer.
paid_me: |
  transferred transfered wired paid_me sent_me gave_me paid_us
  העביר העבירה שילם_לי שילמה_לי שלח_לי שלחה_לי נתן_לי נתנה_לי החזיר_לי החזירה_לי
# What follows one of these is what was paid for.
for: |
  for on about at
  על עבור בשביל אצל
# What follows one of these is a verb.
doers: |
  i we i've we've ive us
# And so is what stands before one of these.
done_to: |
  me us
  לי לנו
