# Dates and clock times in messages and documents. Model-written.
# Patterns match lower-case text with plain quotes and hyphens, after any prefix letters of Hebrew.
# {name} stands for a part or a list here, or for one in values/data/dates.yaml.

parts:
  day: '(?:[0-2]?\d|3[01])'
  to: '(?: ?- ?| (?:to|until|till|through|thru|and) | (?:עד|ועד|לבין) (?:[הל]-?)?| [לו]-?)'
  of_month: '(?: of | [בל]?|)'
  in_year: '(?:,? (?P<year>{year})(?!:))?'
  half: '(?:a\.?m\.?|p\.?m\.?)'
  clock: '(?:\d\d?(?::[0-5]\d)?)'
  fraction: '(?: (?P<fraction>וחצי|ורבע))?'
  hour_word: 'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|אחת עשרה|שתים עשרה|שתיים עשרה|אחת|שתיים|שלוש|ארבע|חמש|שש|שבע|שמונה|תשע|עשר'
  at: '(?:(?:at|around|@) ?|(?:בשעה|לשעה|משעה|השעה|בסביבות) |(?<=ב)|(?<=ב-))'

# The longest match at a word wins. A match with a `weak` group counts only beside a date or a time that is sure.
dates:
  numeric:
    - '(?P<numeric>{year}(?P<mark>[./-])\d\d?(?P=mark)\d\d?)'
    - '(?P<numeric>\d\d?(?P<mark>[./-])\d\d?(?P=mark)(?:{year}|\d\d))'
    - '(?P<numeric>\d\d?/{year})'
    - '(?P<first_day>{day})(?: ?- ?| עד )(?P<numeric>\d\d?(?P<mark>[./])\d\d?(?:(?P=mark)(?:{year}|\d\d))?)'
  short_numeric:
    - '(?P<numeric>\d\d?[./]\d\d?)'
  named:
    - '(?:the )?(?:(?P<first_day>{day}){th}?{to}(?:the )?)?(?P<day>{day}){th}?{of_month}(?P<month>{months}){in_year}'
    - '(?P<day>{day})(?P<mark>[ ./-]?)(?P<month>{months})(?P=mark)(?P<year>{year}|(?<! )\d\d)'
    - '(?P<month>{months})\.? (?:the )?(?:(?P<first_day>{day}){th}?{to})?(?P<day>{day}){th}?{in_year}(?! ?{half}\b)'
    - '(?P<month>{months})\.? (?:the )?(?P<day>{day}){th}?,(?P<year>{year})'
    - '(?:the )?(?P<day>{ordinals}) of (?P<month>{months}){in_year}'
    - '(?P<month>{months}),? (?P<year>{year})'
    - '(?:in|during|since|until|early|mid|late|end of|חודש|סוף|תחילת|אמצע) (?P<month>{months})(?! \d)'
    - '(?<=ב)(?P<month>{months})(?! \d)'
  day_of_month:
    - 'the (?P<day>{day}){th}(?! {ranked}\b)'
    - '(?P<day>{day}) [לב]חודש'
  days_away:
    - '(?P<away>{days_away})'
  weekday:
    - '{which_first} (?P<weekday>{weekdays}|{short_weekdays})'
    - '(?=[a-z])(?P<weekday>{weekdays}|tues?|weds|thu|thurs?|fri)'
    - '(?:on|by|until|till|for) (?P<weekday>{short_weekdays})'
    - '(?P<weekday>{short_weekdays})(?= (?:morning|afternoon|evening|night))'
    - '(?P<weak>)(?P<weekday>{short_weekdays}|{weekdays})'
    - 'יום (?P<weekday>{weekdays}){which}?'
    - "יום (?P<weekday>{weekday_letters})'?{which}?"
    - '(?:(?<=ב)|עד )(?P<weekday>{weekdays})(?! {ranked}\b){which}?'
    - '(?<=ל)(?P<weekday>שלישי|רביעי|חמישי|שישי|ראשון)(?! {ranked}\b){which}?'
    - '(?P<weekday>{weekdays}){which}'
    - '(?P<weekday>{weekdays})(?= (?:בבוקר|בערב|בצהריים|בלילה))'
    - 'ה(?P<weekday>שבת){which}?'
  saturday_night:
    - '(?:מוצ"?ש|מוצאי שבת){which}?'
  weekend:
    - '(?:{which_first}|the) weekend'
    - '(?:סוף ה?שבוע|ה?סופ"?ש){which}?'
  end_of:
    - '(?:the )?end of (?:the |this |(?P<next>next) )?(?P<unit>{long_unit}|day)'
    - 'עד ל?סוף ה?(?P<unit>{long_unit}|יום){which}?'
    - 'סוף ה?(?P<unit>חודש|שנה){which}?'
  whole:
    - '{which_first} (?P<unit>{long_unit})'
    - 'ה?(?P<unit>{long_unit}){which}'
    - 'ה(?P<unit>{long_unit})'
  counted:
    - '(?P<count>{count}) (?P<unit>days?|weeks?|months?|years?) (?:(?P<last>ago)|from now|from today)'
    - 'in (?P<count>{count}) (?P<unit>days?|weeks?|months?|years?)'
    - '(?:(?<!ל)עוד|(?P<last>לפני)) (?:(?P<count>{count}) )?(?!שע)(?:(?P<unit>{units})|(?P<dual>{duals}))(?! (?:ה[א-ת]|{weekdays}))'

# A `bare` hour is one with nothing but a preposition to show that it is an hour.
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

# A text with no digit holds no date or time unless it has one of these, or a word of a list of days or months.
cues: |
  quarter quarters week weeks month months year years days day weekend night morning evening afternoon noon midday midnight
  one two three four five six seven eight nine ten eleven twelve
  רבעון רבעונים יום ימים יומיים שבוע שבועות שבועיים חודש חודשים חודשיים שנה שנים שנתיים סופש סופ מוצש מוצ חצות
  אחת שתים שתיים שלוש ארבע חמש שש שבע שמונה תשע עשר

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
    $ ₪ € £ # rm nis usd eur v version ver release python node ios android build section chapter page pages unit units
    total subtotal price cost costs tax gst cash change amount rating rated score scored size apt room dose weighs
    גרסה גרסא סעיף פרק עמוד עמודים יחידה יחידות תרגיל תרגילים שאלות מחיר עולה עלה סה"כ ציון ממוצע מידה דירה חדר חום מינוס
    משקל שוקל שוקלת ריבית מינון תוצאה
  # Around a date word, these make it none.
  sayings: |
    good_friday black_friday every_monday every_tuesday every_wednesday every_thursday every_friday every_saturday
    every_sunday at_one_point at_one_time for_sun in_one_day
    שבת_שלום כל_היום סדר_היום במשך_היום באחת_ה באחת_מ בשני_ה שבוע_טוב ראש_השנה כל_הלילה כל_השנה סופש_נעים סופ"ש_נעים
    סוף_שבוע_נעים סוף_שבוע_טוב פרשת_השבוע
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
# What stands before a date in digits to show that it is one.
date_leads: '(?:\b(?:on|by|until|till|due|from|since|date|dated|עד|בתאריך|תאריך|לתאריך|מתאריך|ביום|מיום|בין):? )$'
