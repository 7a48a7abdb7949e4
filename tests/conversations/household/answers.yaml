# The value first, the newest value, and a plain word when there is none.
- say: dads key box code
  answer: ["5521"]
  before: [["5521", "9034"]]
  text: [Earlier]
- say: what was the old key box code
  before: [["9034", "5521"]]
- say: how much blood thinner does Dad take now
  before: [[2.5 mg, " 5 mg"]]
- say: wifi
  answer: [Heron#4410]
- say: what did we decide about the anniversary
  before: [[Galilee, cruise]]
- say: when is the locksmith coming
  answer: ["2026-06-15", "16:00"]
- say: הקוד של השער
  answer: ["2468"]
  no_text: ["7788"]
- say: טלפון של הבייביסיטר
  answer: [052-5550177]
- say: מי שאל על סולם
  no_text: [המעלית]

# Documents.
- say: car insurance deductible
  before: [["1,650", "1,200"]]
- say: how much is the rent
  before: [["5,700", "5,400"]]
- say: when does the lease end
  answer: ["2027-08-31"]
- name: a bill's total, and the one before
  turns:
    - say: how much was the last water bill
      answer: ["212.40"]
      no_text: [Subtotal]
    - say: and the one before
      answer: ["188.80"]
      no_answer: [Previous balance]

# Other languages, and typos.
- say: how much is the cleaner
  answer: ["300"]
- say: where are his glases
  asks: missing_context
- say: where are the glases
  answer: [bedside drawer]
- say: מה הסיסמא לוויפי
  answer: [Heron#4410]

# Contact cards.
- say: ruth's email
  answer: [ruth@adler.example]
- say: when is Ruth's birthday
  answer: ["1979-11-03"]
- say: ruth adler address
  answer: [14 Almond St]
- say: the vet's number
  answer: [04-5550133]

# What the archive does not hold.
- say: מה הקוד של הכספת
  absent: true
  text: [אין לי תשובה ודאית לגבי "הכספת"]
- say: what is my passport number
  absent: true
  no_text: ["55120934"]
- say: how much was the water bill in 2023
  absent: true
- say: life insurance policy number
  absent: true
