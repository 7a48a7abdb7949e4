# Words of questions over bills, and of the bills themselves. "_" joins a phrase. Model-written.

# The question plainly asks to add up. "How much did I pay the plumber" may ask for one sum that was said in a chat.
adding: |
  total totals totl toatl sum summed add added altogether alltogether together overall combined tally all so_far to_date
  spending expenses
  סה"כ סהכ סך בסך הכל הכול כל ביחד יחד סכם תסכם תסכמי לסכם סיכום חבר תחבר תחברי מצטבר כולל הוצאות עד_היום עד_עכשיו עד_כה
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
  deductible excess deposit balance debt rate tariff meter reading mileage weight coverage
  מע"מ מעמ מס טיפ הנחה הנחות ריבית עמלה עמלות עבודה משלוח צריכה צריכת קוט"ש השתתפות עצמית פיקדון מקדמה יתרה חוב תעריף
  מונה קריאה קילומטראז' משקל כיסוי
# The label of what a policy costs.
premium: |
  premium
  פרמיה פרמייה דמי_ביטוח דמי_הביטוח
# On a policy, it marks an instalment and not the whole premium.
monthly: |
  monthly per_month a_month
  חודשי חודשית לחודש בחודש
# With no subject, these ask about all bills, and not about those of the last question.
everything: |
  my our everything
  שלי שלנו כל_החשבונות כל_החשבוניות כל_ההוצאות
