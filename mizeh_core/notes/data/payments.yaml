# Debts and payments that a chat tells of, as cues. Model-written.

# A debt needs a sum beside these, or the word `money`.
claims_debt: |
  (?:you|u) (?:still )?owe|(?:still )?owes me|your (?:share|half|part)|(?:you|u) (?:still )?(?:havent|didnt) (?:paid|pay|transferred)|pay me back
  (?:still )?(?:havent|didnt) (?:got|get|gotten|received?) (?:the|my|your) \d+|(?:עוד|עדיין) לא קיבלתי (?:את )?(?:ה )?\d+|חסר(?:ים)? לי (?:עוד )?\d{3,}
  (?:אתה|את|אתם) (?:עוד |עדיין )?(?:חייב|חייבת|חייבים) (?:לי|לנו)|חסר (?:לי )?(?:ממך|מכם)|ו?ה?(?:חלק|חצי|חוב) (?:שלך|שלכם)|לא (?:העברת|שילמת|החזרת)ם?
admits_debt: |
  i (?:still )?owe (?:you|u)|ill pay (?:you|u) back|(?:אני|אנחנו) (?:עוד |עדיין )?(?:חייב|חייבת|חייבים) (?:לך|לכם)|אחזיר לך
money: |
  money|ה?כסף

# The writer says that they paid.
paid: |
  paid|payed|transferr?ed|wired|venmoe?d|zelled|paypaled|payboxe?d|bitd|bitted|sent the money
  [וש]{0,2}(?:שילמתי|שילמנו|שלמתי|העברתי|העברנו|הפקדתי|הפקדנו|ביטתי|בייטתי|פייבקסתי|החזרתי עוד|עשיתי (?:לך )?(?:ביט|העברה))
  ו?שלחתי (?:לך )?(?:ב?ביט|בפייבוקס)
# With no sum beside them, these may be about a file or a key.
handed: |
  sent|gave (?:you|u)|[וש]{0,2}(?:שלחתי|שלחנו|נתתי לך|החזרתי|שמתי לך)
# These are enough from someone who has a debt.
pays_back: |
  sent(?: it)?$|ו?החזרתי(?: לך)?$|שולם|הועבר
# A payment that was not made, or not by the writer.
unpaid: |
  not|never|havent|didnt|hasnt|if|will|should|would|he|she|they|you paid|(?:get|got|be) paid|who
  [וש]?(?:לא|אם|טרם|כאילו)
# "I paid the cleaner", written to a friend, is no payment to the friend.
to_another: |
  (?:paid|sent) (?:(?:the|my|our)(?! \d| money| rest| share| half| part)|him|her|them)|\w+(?:תי|נו) (?:[\d,]+ )?ל(?!ך\b|כם\b)[א-ת]+

# The writer says that a sum reached them.
got: |
  got (?:your|ur|the)|received|recieved|(?:thanks|thx) for the|[וש]?(?:קיבלתי|קיבלנו|התקבלו|נכנסו)
not_got: |
  {unpaid}|from (?!you\b|u\b)\w+|(?<= )מ(?!מך\b|כם\b|זומן\b)[א-ת]{2,}
# These are enough from someone who is owed.
got_back: |
  got (?:it|the money)|received|were even|קיבלתי|התקבל
# After someone's name, these say that they paid the writer.
paid_me: |
  transferr?ed|wired|(?:paid|sent|gave) (?:me|us)|העבירה?(?: לי| לנו)?|(?:שילם|שילמה|שלחה?|נתן|נתנה|החזירה?) (?:לי|לנו)
tells_of_payment: |
  {paid}|{handed}|{pays_back}|{got}|{got_back}
