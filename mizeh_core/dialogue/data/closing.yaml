# What the owner says of an entry, without its number. language/cues.py says how a pattern is written. Model-written.
closing: |
  (?:{beside} )*{is_over}(?: {beside})*
reopening: |
  (?:{beside} )*{is_open}(?: {beside})*
is_over: |
  done|did|finished|handled|sorted|dealt with|taken care of|took care of|answered|replied|sent|paid|closed?|dismiss(?:ed)?
  remove|drop|(?:not|isnt|arent) (?:a |really a )?(?:plans?|promises?|requests?|happening|relevant|for me|mine)|no longer relevant
  cancell?ed|off|never promised
  ו?(?:בוצעו?|עשיתי|סיימתי|טופלו?|טיפלתי|עניתי|החזרתי תשובה|שלחתי|שילמתי|סגור|נסגר|ל?סגור|תסגרי?|תסגור|בוטלה?|תורידי?|תסירי?|הסר)
  ו?לא (?:תו?כנית|הבטחה|בקשה|רלוונטית?|קורה|בשבילי|שלי|הבטחתי)
is_open: |
  undo|reopen|(?:not|isnt) done(?: yet)?|still open|bring back
  בטל|תחזירי?|החזר|לא בוצע|עדיין פתוח|עוד פתוח
beside: |
  i|ive|have|already|that|thats|this|it|its|is|are|was|one|number|no|and|to|him|her|them|mark|as|with|please|thanks|ok
  אני|כבר|זה|זאת|זו|את|על|בזה|לו|לה|להם|מספר|ו|ל|ב|סמן|תסמני?|תסמן|בבקשה|תודה
