# What a message does to a matter: a code, a price, a place. language/cues.py says how a pattern is written.
# Model-written.

# Something is no longer as it was. These are common words, so they count only beside a value or the matter's name.
changes: |
  chang(?:ed|es?)|new|now|mov(?:ed|es?|ing)|pushed|postponed|rescheduled|delayed|updated?|instead|raised?|raises|increased?
  up|lowered|dropped|reduced|down|switched|replac(?:ed|ing)|reset|correction|actually|starting|anymore|extended
  brought forward|earlier|later|turns out|final(?:ly)?|in the end|ended up|bumped|covering for|taking over|heads up|as of
  from (?:this|next|january|february|march|april|may|june|july|august|september|october|november|december)
  ו?(?:שיני(?:תי|נו)|שינ(?:ו|ה|תה|וי)|השתנת?ה|שונה|החלפ(?:תי|נו)|החלי(?:ף|פו|פה)|(?:הו|הת)חל(?:ף|פה))
  ו?(?:ה?חדשה?|מ?עכשיו|מהיום|מהחודש|החל|הזיז[וה]?|הזז(?:תי|נו)|זזה?|הוזזה?|נדח(?:ה|תה|ית)|דח(?:ו|ינו|יתי)|דוחים)
  ו?(?:הקדמ(?:נו|תי)|הקדימו|הוקד(?:ם|מה)|מקדימים|עבר(?:ה|ו|נו)?|עובר(?:ת|ים)?|הועברה?|עדכון|מעדכ(?:ן|נת)|עודכן|תיקון)
  ו?(?:במקו(?:ם|מו|מה|מם)|ה?על(?:ה|תה|ו)|עולה|מעלה|התייקרה?|ירד(?:ה|נו)?|הורד(?:תי|נו)|הוריד[הו]?|בסוף|סופית?)
  ו?(?:מוארכת|הואר(?:ך|כה)|טעות|נסגור|[ית]חליף|מחלי(?:ף|פה))
  ו?מ(?:ינואר|פברואר|מרץ|אפריל|מאי|יוני|יולי|אוגוסט|ספטמבר|אוקטובר|נובמבר|דצמבר)
# Something else has taken its place, beyond doubt.
replaces: |
  change of plans?|instead|(?:moved|switched|changed|relocated)(?: it| us)? to|replac(?:ed|ing)|covering for|taking over
  שינוי בתו?כני(?:ת|ות)|ו?במקומ(?:ו|ה|ם)|ו?(?:יחליף|תחליף|מחליף|מחליפה) אות(?:ו|ה)|ו?(?:עברנו|הועבר|הועברה|החלפנו) ל\w+
# Between two values, it says that the second takes the place of the first.
swaps: |
  chang(?:ed|ing)|replaced|reset|swapped|switched|now
  ו?(?:החלפ(?:תי|נו)|החליפו|הוחל(?:ף|פה)|שיני(?:תי|נו)|שינו|מ?עכשיו)
decides: |
  decided|decision|final|booked|confirmed|settled|deal|agreed|go(?:ing)? with|were doing|chose|picked|locked|official
  votes are in|won|ordered|reserved|signed
  ו?(?:החלט(?:נו|תי)|הוחלט|החליטו|סגר(?:נו|תי)|סגור|סוגרים|נסגו?ר|סיכמנו|סוכם|סופית?|הזמ(?:נתי|נו)|קבע(?:נו|תי)|נקבע)
  ו?(?:בחר(?:נו|תי)|נבחר|הולכים על|חתמ(?:נו|תי)|הצבענו)
weighs: |
  maybe|thinking|leaning|perhaps|might|probably|(?:what|how) about|ideas?|options?|or|considering
  ו?(?:אולי|נראה לי|חושב(?:ת|ים)?|מתלבט(?:ת|ים)?|שוקל(?:ת|ים)?|הצעות|רעיון|או|בערך|[נא]חשוב)
supposes: |
  if|unless|might|may|maybe|in case|could|should|isnt|wasnt|never|almost
  ו?אם|אולי|במקרה|ייתכן|יתכן|כמעט
denies: |
  not|no|dont|doesnt|didnt|cant|cannot|isnt|wont|never|without|except|avoid
  [וש]?(?:לא|בלי|ללא|אסור|חוץ)
# A whole sentence that gives no answer to a question.
deflects: |
  ^(?:sorry )?(?:i have |ive |i )?(?:no idea|no clue|dunno|idk|dont know|dont remember|cant remember|not sure|good question|ask (?:her|him|them|\w+))(?: sorry| lol)?$
  ^(?:סורי |וואלה |האמת )?(?:אני )?(?:אין לי מושג|אין מושג|לא (?:יודעת?|זוכרת?|בטוחה?)|שאלה טובה|תשאלי? (?:אותה|אותו|אותם|את \w+))(?: סורי)?$
