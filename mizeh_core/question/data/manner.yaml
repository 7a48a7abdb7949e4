# How a question is put. language/cues.py says how a pattern is written. Model-written.
decision: |
  decided?|decision|final|booked|confirmed|settled?|deal|agreed?|go(?:ing)? with|chose|picked|won|ordered|reserved|signed
  [וש]?(?:החלט(?:נו|תי)|הוחלט|החליט[הו]?|סגר(?:נו|תי)|סגור|נסגר|סיכמנו|סוכם|סופית?|הזמ(?:נתי|נו)|קבע(?:נו|תי)|נקבע|בחר(?:נו|תי)|נבחר|חתמ(?:נו|תי))
outcome: |
  {decision}|in the end|end(?:ed)? up|eventually|finally|went with|choose|pick|hired?
  ו?(?:בסוף|לבסוף)
off: |
  cancell?ed|called (?:it )?off|is off|not happening|still (?:on|happening)|fell through
  [וש]?(?:בוטל[הו]?|מבוטל(?:ת|ים)?|התבטל[הו]?|ביטל(?:תי|נו|ה|ו)?)
if_done: |
  ^(?:so |and )?(?:did|has|have) (?!(?:\w+ ){1,2}(?:say|said|promise|promised|offer|mention|agree))\w+|בסוף|כבר
# It asks which thing is not so. An "or not" at its end only asks whether.
negated: |
  ^(?:what|which|who|where)(?: \w+)* (?:not|dont|doesnt|didnt|cant|cannot|isnt|wont|shouldnt|never) \w+
  ^(?:מה|איז[הו]|אילו|מי|למי|איפה)(?: \w+)* (?:לא|אסור) \w+
now: |
  now|current(?:ly)?|these days|at the moment|still
  עכשיו|כרגע|כיום|עדיין|ה?נוכחית?
of_self: |
  \w{3,}תי|[של]?(?:אחי|אמי|אבי|בני|בעלי|אשתי|אחותי)
all: |
  ^(?:list|all)|(?:are|were|me|name) all (?:the|my|our)|over the years
  ^(?:כל|תפרטי?)|(?:מה|לי|של|את) כל ה\w+(?:ים|ות)|לאורך השנים
cost: |
  pay|paid|spend|spent|charged?|costs?|bill|billed|invoice|owe
  [והשלבמ]{0,2}(?:שילמתי|שילמנו|לשלם|הוצאתי|הוצאנו|עלה|עלתה|עולה|חשבון|חשבונית|חייבו|גבו|גבה|גבתה)
refund: |
  credit(?:ed|s)?|refund(?:ed|s)?|back|reimbursed?
  [והשלבמ]{0,2}(?:זיכוי|זיכויים|זיכו|החזר|החזרים|החזירו|בחזרה|חזרה)
