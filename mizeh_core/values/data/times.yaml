# Clock times in messages and documents, and the words around a date that bear on it. Model-written.
# Patterns match lower-case text with plain quotes and hyphens, after any prefix letters of Hebrew.
# {name} stands for a part or a list here, or for one in dates.yaml.

parts:
  to: '(?: ?- ?| (?:to|until|till|through|thru|and) | (?:עד|ועד|לבין) (?:[הל]-?)?| [לו]-?)'
  half: '(?:a\.?m\.?|p\.?m\.?)'
  clock: '(?:\d\d?(?::[0-5]\d)?)'
  fraction: '(?: (?P<fraction>וחצי|ורבע))?'
  hour_word: 'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|אחת עשרה|שתים עשרה|שתיים עשרה|אחת|שתיים|שלוש|ארבע|חמש|שש|שבע|שמונה|תשע|עשר'
  at: '(?:(?:at|around|@) ?|(?:בשעה|לשעה|משעה|השעה|בסביבות) |(?<=ב)|(?<=ב-))'

# A `bare` hour is one with nothing but a preposition to show that it is an hour. A `weak` one needs a date beside it.
times:
  - '(?P<clock>{clock})(?::[0-5]\d)? ?(?P<half>{half})'
  - '(?P<clock>\d\d?\.[0-5]\d) ?(?P<half>{half})'
  - '(?:at|שעה) (?P<clock>\d\d?\.[0-5]\d)'
  - '(?P<clock>\d\d?:[0-5]\d)(?::[0-5]\d)?'
  - '(?P<clock>{clock})(?: ?(?P<half>{half}))?(?P<joint>{to})(?P<until>{clock}) ?(?P<until_half>{half})'
  - '(?P<clock>{clock})(?P<joint>{to})(?P<until>\d\d?:[0-5]\d)'
  - '(?P<clock>\d\d?:[0-5]\d)(?P<joint>{to})(?P<until>{clock})(?P<bare>)'
  - '(?:between |from |בין (?:השעות )?|(?<=מ)|(?<=מ-)|{at})(?P<clock>{clock})(?P<joint>{to})(?P<until>{clock})(?P<bare>)'
  - '{at}(?P<clock>\d\d?|{hour_word}){fraction}(?P<bare>)(?! ?{half}\b)'
  - '(?:until|till|by|עד) (?P<clock>\d\d?){fraction}(?P<bare>)(?P<weak>)'
  - '(?P<clock>\d\d?|{hour_word}){fraction}(?= (?:{morning}|{evening}|{night})\b)(?<!one)(?<!אחת)(?<!1)(?P<weak>)'
  - "(?P<clock>\\d\\d?|{hour_word}){fraction}(?= (?:o'?clock|in the (?:morning|afternoon|evening)|בבוקר|בערב|בלילה|בצהריים))(?P<bare>)"
  - '(?P<fraction>half past|quarter past|quarter to|רבע ל)[ -]?(?P<clock>\d\d?|{hour_word})'
  - '(?P<clock>noon|midday|midnight|חצות)'

named_hours:
  noon: 12
  midday: 12
  midnight: 0
  חצות: 0
minutes:
  half past: 30
  quarter past: 15
  quarter to: -15
  וחצי: 30
  ורבע: 15
  רבע ל: -15

# A message that names one of these is about it, and says no day.
no_days: year quarter season holiday so_far

lists:
  morning: |
    morning breakfast sunrise wake alarm
    בוקר בבוקר הבוקר לפנות_בוקר
  evening: |
    afternoon evening tonight tonite dinner supper drinks
    ערב בערב הערב בצהריים בצהרים צהריים אחה"צ אחהצ אחר_הצהריים אחרי_הצהריים מוצ"ש מוצש מוצאי במוצ"ש במוצש במוצאי
  night: |
    night
    לילה בלילה הלילה
  # Before a number, these make it a quantity or a label.
  labels: |
    # v version ver release python node ios android build section chapter page pages unit units
    total subtotal price cost costs tax gst cash change amount rating rated score scored size apt room dose weighs
    גרסה גרסא סעיף פרק עמוד עמודים יחידה יחידות תרגיל תרגילים שאלות מחיר עולה עלה סה"כ ציון ממוצע מידה דירה חדר חום מינוס
    משקל שוקל שוקלת ריבית מינון תוצאה
  past: |
    was were had did didn't went came saw met took got gave made left ate drank ran drove flew bought sold sent spent
    paid won lost found felt fell broke began spoke wrote slept heard brought caught happened arrived visited attended
    called talked played watched finished started joined walked tried passed signed received missed stayed returned
    היה הייתה היתה היו הייתי היית היינו קרה הלכתי הלכנו ראיתי דיברתי דיברנו נפגשנו פגשתי שילמתי שלחתי קניתי קיבלתי עשיתי
    עשינו ביקרתי ביקרנו חזרתי חזרנו נסענו שולם
  # Between a past tense and a date, these keep the date ahead: "got tickets for Friday".
  ahead: |
    will i'll we'll won't gonna going is are it's can could let's for to until till by due before
    appointment tickets reservation thinking wondering hoping planning
    עד יהיה תהיה תור כרטיסים
  # With one of these, "from Tuesday to Thursday" names two days, not a span.
  moves: |
    move moved moving push pushed pushing reschedule rescheduled postponed changed change switched shifted bumped
    זז זזה הוזז הוזזה הזזתי הזיזו להזיז נדחה נדחתה נדחית דחיתי דחו לדחות עבר עברה עובר עוברת הועבר הועברה העברתי להעביר
    הוקדם הוקדמה הקדימו להקדים השתנה שונה

# What may stand between two parts of one date, and between the two ends of a span.
gaps:
  same: '[ ,(-]*(?:(?:on|the|of|של|בתאריך|{morning}|{evening}|{night})[ ,(-]+)*'
  span: ' ?- ?| (?:until|till|through|thru|עד|ועד|עד ליום|עד יום|עד לתאריך) '
  span_or_move: ' to | '
  between: ' and | לבין | '
# What stands before a word or a number to show that it is a date. Digits take more: "from May" may be from a person.
leads:
  words: '\b(?:in|on|during|since|until|till|by|early|mid|late|end of|עד|מאז|[בל]?(?:סוף|תחילת|אמצע))[ -]$|\b[וש]?ב-?$'
  digits: '\b(?:on|by|until|till|due|from|since|date|dated|עד|[בלמ]?תאריך|ביום|מיום|בין):? $|\b[וש]?(?:[בלמה]|מה)-?$'
