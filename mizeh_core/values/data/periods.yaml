# How periods are said in questions. Model-written.
# Patterns match folded words joined by single spaces. {name} stands for a part here, or for a part or list in dates.yaml.

parts:
  day: '(?P<day>\d\d?{th}?|{ordinals})'
  day_name: '(?:(?:{weekdays}|{short_weekdays}|יום {weekdays}) (?:[בה] )?)?'
  in_year: '(?: (?:of )?(?P<year>{year})(?! {measures}\b)| (?:of )?(?P<year_step>this|last|next) year| (?P<hebrew_year_step>השנה|ב?שנה שעברה|ב?שנה הבאה))?'
  no_measure: '(?! {measures}(?: |$))'
  no_rank: '(?! {ranked}(?: |$))'
  part_of_day: '(?: (?:morning|afternoon|evening|night|בבוקר|בצהריים|בערב|בלילה))?'
  hebrew_day: "יום (?P<weekday>{weekdays}|[אגדו]'?|[בה](?! \\d))"
  how_many: '(?:(?P<count>{count}) )?ה?(?:(?P<unit>{units})|(?P<dual>{duals}))'
  other_week: '(?:(?P<next>next week|ב?שבוע הבא)|(?P<last>last week|ב?שבוע שעבר)|this week|השבוע)'
  holiday: '(?:חג )?(?P<holiday>{holidays})(?! ה\S+ים\b)'
  eve: '(?P<eve>erev|the eve of|ערב|ליל) '
  talk: 'conversations?|sessions?|discussions?|chats?|talks?'
  talked: '(?:that )?(?:we|i) (?:spoke|talked|chatted|met)'
  rank: '(?P<count>{ordinals}|\d{1,3}{th})'
  during: '(?:(?:in|during|from|on|at) )?'

# Under each heading the rules are tried in order, and the first pattern that fits wins.
patterns:
  anywhere:
    days_away:
      - "(?:earlier (?=this))?(?P<away>{days_away})(?:'s)?{part_of_day}"
    numeric:
      - '{day_name}(?P<numeric>\d{4}[./-]\d\d?[./-]\d\d?|\d\d?[./-]\d\d?[./-](?:\d{4}|\d\d)|\d\d?[./]\d{4})'
      - '{day_name}(?P<first_day>\d\d?)-(?P<numeric>\d\d?/\d\d?)'
      - '(?!1/[234]\b|2/3\b|3/4\b|24/7\b|10/10\b){day_name}(?P<numeric>\d\d?/\d\d?){no_measure}'
      - '(?:{weekdays}|יום {weekdays}) (?:[בה] )?(?P<numeric>\d\d?[./]\d\d?){no_measure}'
    named:
      - '(?:the |ה )?(?P<first_day>\d\d?){th}?(?:-| (?:to|through|until|עד) (?:the |ה )?){day} (?:of )?[בל]?(?P<month>{months}){in_year}'
      - '(?P<month>{months}) (?P<first_day>\d\d?){th}?(?:-| (?:to|through|until) (?:the )?){day}(?! (?:of )?{months}\b){in_year}'
      - '{day_name}(?:the |ה )?(?P<day>\d\d?{th}?) (?:of )?[בל]?(?P<month>{months}){in_year}'
      - '{day_name}(?:the |ה)?(?P<day>{ordinals}) (?:of |[בל])(?P<month>{months}){in_year}'
      - '{day_name}(?P<month>{months}) (?:the )?(?P<day>\d\d?{th}?){in_year}'
      - '{day_name}(?=[a-z])(?P<month>{months}) (?:the )?(?P<day>{ordinals}){no_rank}{in_year}'
      - '(?:חודש )?(?P<month>{months}) (?:of )?(?P<year>{year})'
      - '{which_first} (?P<month>{months})'
      - '(?:חודש |the month of )(?P<month>{months}){which}?{in_year}'
    weekday_of_week:
      - '(?:יום )?(?P<weekday>{weekdays}) (?:of )?{other_week}'
      - '{other_week} (?:on |ביום |ב)?(?P<weekday>{weekdays}){no_rank}'
    weekend:
      - '(?:the |{which_first} )weekend'
      - '(?:סוף השבוע|סוף שבוע|ה?סופ"?ש){which}?'
    quarter:
      - 'q(?P<count>[1-4]){in_year}'
      - '(?:the )?(?P<count>first|second|third|fourth) quarter(?: of the year)?{in_year}'
      - 'ה?רבעון ה?(?P<count>ראשון|שני|שלישי|רביעי|[1-4])(?: של)?{in_year}'
    season:
      - '{which_first} (?P<season>{seasons})'
      - '(?:the )?(?P<season>{seasons}) (?:of )?(?P<year>{year})'
      - '[בה](?P<season>{seasons}){which}'
      - '(?:ב|ה(?=קיץ|חורף))(?P<season>{seasons}){in_year}'
    holiday:
      - '{which_first} {holiday}'
      - '{eve}?{holiday} (?P<year>{year})'
      - '(?P<eve>erev|ערב) {holiday}{which}?{in_year}'
    rolling:
      - '(?P<half>חצי) ה?שנה ה?אחרו(?:נה|ן)'
      - '(?:the )?(?:last|past) (?P<half>half)[- ](?:a )?year'
      - '(?:the |this |these )?(?:last|past) (?!an? [^c])(?P<count>{count}) (?P<unit>{units})'
      - '(?:the last|the past|this past|this last|past) (?P<unit>{units})'
      - '{how_many} ה(?:אחרון|אחרונה|אחרונים|אחרונות)'
    coming:
      - '(?:the )?(?:next|coming) (?P<count>{count}) (?P<unit>{units})'
      - '(?:the next|(?:the |this )?(?:coming|upcoming)) (?P<unit>{units})'
      - '{how_many} ה(?:קרוב|קרובה|קרובים|קרובות|באים|באות)'
    so_far:
      - '(?:so far this|(?=\S+ to date))\s?(?P<unit>{long_unit})(?: to date)?'
      - 'this (?P<unit>{long_unit}) (?:so far|to date)'
      - 'ה(?P<unit>{long_unit}) עד (?:כה|עכשיו)'
      - 'ytd'
    counted:
      - '(?:a (?=few))?(?P<count>{count}) (?P<unit>{units}) (?:(?P<last>ago|back)|(?P<next>from now|from today))'
      - '(?P<next>in) (?!an? [^c]|one )(?P<count>{count}) (?P<unit>days|weeks|months)'
      - '(?:(?P<last>לפני)|(?P<next>בעוד|עוד(?= {count} | {duals}| שבוע))) (?:(?P<count>{count}) )?(?:(?P<unit>{units})|(?P<dual>{duals}))'
      - '(?:(?P<last>last|the previous)|(?P<next>next)) (?P<unit>{units})'
      - 'ה?(?P<unit>{units}) (?:(?P<last>שעבר|שעברה|הקודם|הקודמת)|(?P<next>הבא|הבאה))'
    current:
      - '(?:earlier |later )?this (?P<unit>{units})'
      - 'ה(?P<unit>{long_unit}|רבעון)(?: הזה| הזאת| הזו)?'
    day_of_month:
      - '(?:{weekdays}|{short_weekdays}) the (?P<day>\d\d?{th})(?! of)(?! {months}){no_rank}'
    weekday:
      - '{which_first} (?P<weekday>{weekdays}|{short_weekdays}){part_of_day}'
      - '{hebrew_day}{which}?{part_of_day}'
      - 'ה?(?P<weekday>שבת)(?! שלום){which}?{part_of_day}'
      - '(?P<weekday>{weekdays}){which}'
      - '(?P<weekday>tues|weds|thurs){part_of_day}'
      - '(?:מוצ"?ש|מוצאי שבת){which}?'
    # A round number, or one far ahead, is likelier a sum.
    year:
      - '(?:שנת )?(?!\d\d[05]0|20[4-9])(?P<year>{year}){no_measure}'
  # Where a date is expected. "May" and "יוני" are names too.
  expected:
    named:
      - '(?P<month>{months}){which}?{in_year}'
    weekday:
      - '(?P<weekday>{weekdays})(?! שלום){no_rank}{part_of_day}'
    numeric:
      - '(?P<numeric>\d\d?[./]\d\d?){no_measure}'
    year:
      - '(?:שנת )?(?P<year>{year}){no_measure}'
  # Only after a preposition of time. Elsewhere a holiday or a season is what the question is about.
  led:
    holiday:
      - '{eve}?{holiday}{which}?{in_year}'
    season:
      - '(?:the |ה|(?=[a-z]))(?P<season>{seasons}){in_year}'
    weekday:
      - '(?P<weekday>{short_weekdays}){part_of_day}'
    day_of_month:
      - 'the (?P<day>\d\d?{th})(?! of){no_rank}'
      - 'the (?P<day>{ordinals})$'
      - '(?P<day>\d\d?) [לב]חודש'
  # After "the end of" and its like.
  portioned:
    current:
      - '(?:the )?(?P<unit>{long_unit}|quarter)'
  # After a word of `before_weekday`.
  planned:
    weekday:
      - '(?=[a-z])(?P<weekday>{weekdays}|{short_weekdays}){part_of_day}'
      - 'ל(?P<weekday>{weekdays}){no_rank}{part_of_day}'

leads:
  within: |
    in on during over at around
    ב במהלך
  # These lead to a topic as often as to a date.
  of: of for
  since: |
    since starting
    מאז החל החל_מ
  from: |
    from between
    מ בין
  after: |
    after
    אחרי לאחר
  before: |
    before
    לפני
  until: |
    until till
    עד
lead_letters:
  ב: within
  מ: from
  ל: ""
  ו: ""
  וב: within
  ומ: from
range: |
  to until till through thru and
  עד ל ו ועד לבין
# These join two periods only where one follows on the other, unless "between" came first.
also: |
  and
  ו
# The first, middle and last third of a period.
portions:
  - |
    early early_in the_start_of the_beginning_of start_of beginning_of
    תחילת
  - |
    mid the_middle_of middle_of
    אמצע
  - |
    late late_in the_end_of end_of
    סוף
before_weekday: |
  anything something plans plan planned have happening doing free busy due scheduled schedule
  מתוכנן תוכניות תכניות
before_plans: |
  plans plan planned anything scheduled schedule
  מתוכנן תוכניות תכניות
year_steps:
  -1: |
    last
    שנה_שעברה בשנה_שעברה
  0: |
    this
    השנה
  1: |
    next
    שנה_הבאה בשנה_הבאה
# The last word of each is no date here.
sayings: |
  good_friday black_friday
  ראש_השנה בראש_השנה לראש_השנה מראש_השנה כל_הלילה באמצע_הלילה סדר_היום
# The first word of each is no date here: it means "the day", and not "today".
opening_sayings: |
  היום_החופשי היום_הראשון היום_האחרון היום_הפתוח היום_הגדול היום_הקבוע היום_הפנוי היום_שבו הערב_הפתוח הלילה_הראשון
# Every period has a digit, one of these, or a word of the lists of days, months, units, seasons or holidays.
cues: |
  weekend ytd
  סופש סופ"ש מוצש מוצ"ש

# Sittings: runs of talk with no long pause, counted from the first or back from the last.
sittings:
  before_last:
    - '(?:not )?the last (?:{talk}|time) but the one before(?: that| it)?'
    - '{during}(?:the |our )(?:(?:{talk}|time|one) before (?:the )?last|(?:second to last|next to last|penultimate) {talk})'
    - 'ב?ה?(?:שיחה|פעם) הלפני אחרונה'
  back:
    - '(?P<count>{count}) {talk} (?:ago|back)'
    - 'לפני (?P<count>{count}) שיחות'
    - '(?:the )?(?:last|previous) time {talked}'
    - '(?<!the )last time$'
    - '{during}(?:our|the|my) (?:very )?(?:last|latest|previous|most recent) {talk}'
    - '[בה]?פעם (?:האחרונה|הקודמת|שעברה) ש(?:דיברנו|שוחחנו|התכתבנו|דיברתי)'
    - '[בהמ]?ה?שיחה (?:האחרונה|הקודמת)(?: שלנו)?'
  forward:
    - '(?:the )?{rank} time {talked}'
    - '{during}(?:our|the|my) (?:very )?{rank} {talk}'
    - '{during}(?:session|conversation|discussion) (?:number )?(?!an?\b|few|couple)(?P<count>{count})(?! {units}\b| (?:of )?{months}\b)'
    - '[בה]?פעם ה(?P<count>{ordinals}) ש(?:דיברנו|שוחחנו|התכתבנו|דיברתי)'
    - '[בהמ]?ה?שיחה ה(?P<count>{ordinals})(?: שלנו)?'
