# The one grammar of dates, for questions, messages and documents. Model-written. An underscore joins the words of one entry.

months:
  - january jan ינואר
  - february feb פברואר
  - march mar מרץ מרס מארס
  - april apr אפריל
  - may מאי
  - june jun יוני
  - july jul יולי
  - august aug אוגוסט
  - september sep sept ספטמבר
  - october oct אוקטובר
  - november nov נובמבר
  - december dec דצמבר
# From Monday.
weekdays:
  - monday שני
  - tuesday שלישי
  - wednesday רביעי
  - thursday חמישי
  - friday שישי
  - saturday שבת
  - sunday ראשון
# Many of these are other words too, so they need a word beside them that says a day is meant.
short_weekdays:
  - mon
  - tue tues
  - wed weds
  - thu thur thurs
  - fri
  - sat
  - sun
weekday_letters: [ב, ג, ד, ה, ו, ש, א]
days_away:
  -2: |
    the_day_before_yesterday day_before_yesterday
    שלשום
  -1: |
    yesterday yday yesturday yesteday yestrday yesterdy last_night
    אתמול אמש
  0: |
    today tonight tonite this_morning this_evening this_afternoon earlier_today later_today
    היום הבוקר הערב הלילה
  1: |
    tomorrow tmrw tmr tmw tomorow tommorow tommorrow tomoz
    מחר
  2: |
    the_day_after_tomorrow day_after_tomorrow
    מחרתיים מחרתים
# Beside the numerals of values.yaml.
loose_counts:
  1: a an
  2: a_couple_of a_couple couple_of couple שתים
  3: few
  11: אחת_עשרה אחד_עשר
  12: שתיים_עשרה
ordinals:
  - first ראשון ראשונה
  - second שני שנייה שניה
  - third שלישי שלישית
  - fourth רביעי רביעית
  - fifth חמישי חמישית
  - sixth שישי שישית
  - seventh שביעי שביעית
  - eighth שמיני שמינית
  - ninth תשיעי תשיעית
  - tenth עשירי עשירית
  - eleventh
  - twelfth
  - thirteenth
  - fourteenth
  - fifteenth
  - sixteenth
  - seventeenth
  - eighteenth
  - nineteenth
  - twentieth
  - twenty_first
  - twenty_second
  - twenty_third
  - twenty_fourth
  - twenty_fifth
  - twenty_sixth
  - twenty_seventh
  - twenty_eighth
  - twenty_ninth
  - thirtieth
  - thirty_first
units:
  hour: hour hours שעה שעות
  day: day days יום ימים
  week: week weeks שבוע שבועות
  month: month months חודש חודשים
  quarter: quarter quarters רבעון רבעונים
  year: year years שנה שנים
duals:
  hour: שעתיים
  day: יומיים
  week: שבועיים
  month: חודשיים
  year: שנתיים
# By the month that each begins in, north of the equator.
seasons:
  3: spring אביב
  6: summer קיץ
  9: autumn fall סתיו
  12: winter חורף
southern_regions: AR AU BR CL NZ UY ZA

lists:
  # After a number, these make it a quantity, as do the currencies, scales and units of values.yaml.
  counted_things: |
    x cents stars star teaspoon teaspoons tablespoon tablespoons of each per seconds secs minutes mins min hours hour hrs
    days weeks months years year yo
    כוכבים מקומות שניות דקות דק שעות ימים שבועות חודשים שנים שנה
  # After an ordinal, these make it a rank.
  ranked: |
    floor time place grade one row try attempt century street st avenue ave birthday anniversary round edition option
    item half quarter year week day session
    לציון ילדים מקומות ימים תשלומים חלקים צדדים הצדדים המקרים מקרים דברים אנשים שלבים

# Patterns match lower-case text with plain quotes and hyphens. A question's words have only single spaces between them.
# {name} stands for a part or a list.
parts:
  measures: '{currencies}|{percent}|{scales}|{units_of_measure}|{counted_things}'
  no_measure: '(?! ?{measures}(?![\w'']))'
  no_rank: '(?! {ranked}\b)'
  year: '(?:19|20)\d\d'
  count: '\d{1,3}|{counts}'
  th: 'st|nd|rd|th'
  day_number: '[0-2]?\d|3[01]'
  day: '(?P<day>{day_number}{th}?)'
  first_day: '(?P<first_day>{day_number}){th}?(?: ?- ?| (?:to|until|till|through|thru|עד|ועד|לבין) (?:the |[הל][ -]?)?| ל[ -]?)'
  in_year: '(?:,? (?:of )?(?P<year>{year})(?!:){no_measure}| (?:of )?(?P<year_step>this|last|next) year| (?P<hebrew_year_step>השנה|ב?שנה שעברה|ב?שנה הבאה))?'
  which: '(?: (?:(?P<next>הבא|הבאה)|(?P<last>שעבר|שעברה|האחרון|האחרונה|הקודם|הקודמת)|(?P<this>הקרוב|הקרובה|הזה|הזאת|הזו)))'
  which_first: '(?:(?P<next>next)|(?P<last>last|this past)|(?P<this>this coming|this|the coming|coming))'
  long_unit: 'week|month|quarter|year|שבוע|חודש|רבעון|שנה'
  # "The last day" is of something, and is not yesterday.
  no_day: '(?!day\b|ה?יום\b)'
  how_many: '(?:(?P<count>{count}) |{no_day})ה?(?:(?P<unit>{units})|(?P<dual>{duals}))'
  any_weekday: '(?:יום )?(?P<weekday>{weekdays}|{short_weekdays}|(?<=יום ){weekday_letters}''?)'
  other_week: '(?:(?P<next>next week|ב?שבוע הבא)|(?P<last>last week|ב?שבוע שעבר)|this week|השבוע)'
  holiday: '(?:חג )?(?P<holiday>{holidays})(?! ה\S+ים\b)'
  eve: '(?P<eve>erev|the eve of|ערב|ליל) '

# A heading says what a pattern needs around it, and a rule what it means. The longest match at a word wins.
# In a message, a match with a `weak` group counts after a preposition, or beside a date or a time that is sure.
patterns:
  anywhere:
    days_away:
      - "(?:earlier (?=this))?(?P<away>{days_away})(?:'s)?"
    numeric:
      - '(?P<numeric>{year}(?P<mark>[./-])\d\d?(?P=mark)\d\d?)'
      - '(?P<numeric>\d\d?(?P<mark>[./-])\d\d?(?P=mark)(?:{year}|\d\d))'
      - '(?:(?P<first_month>\d\d?)-)?(?P<numeric>\d\d?[./]{year})'
      - '(?P<first_day>{day_number})(?: ?- ?| עד )(?P<numeric>\d\d?(?P<mark>[./])\d\d?(?:(?P=mark)(?:{year}|\d\d))?)'
      # But for fractions and scores.
      - '(?!(?:[1-7]/[2-58]|\d0?/10|24/7)\b)(?P<numeric>\d\d?/\d\d?){no_measure}'
      - '(?:יום )?{weekdays} (?:[בה] )?(?P<numeric>\d\d?[./]\d\d?){no_measure}'
    named:
      - '(?:the |ה )?{first_day}?{day}(?: of | [בל]?|)(?P<month>{months}){in_year}'
      - '(?P<day>{day_number})(?P<mark>[ ./-]?)(?P<month>{months})(?P=mark)(?P<year>{year}|(?<! )\d\d)'
      - '(?P<month>{months})\.? (?:the )?{first_day}?{day}(?! (?:of )?{months}\b)(?! ?[ap]\.?m\b){in_year}'
      - '(?P<month>{months})\.? (?:the )?{day},(?P<year>{year})'
      - '(?:the |ה)?(?<!יום )(?<!ימי )(?P<day>{ordinals}) (?:of |[בל])(?P<month>{months}){in_year}'
      - '(?=[a-z])(?P<month>{months}) (?:the )?(?P<day>{ordinals}){no_rank}{in_year}'
      - '(?:חודש )?(?P<month>{months})(?:,? (?:of )?|[./-])(?P<year>{year})'
      - '(?!this may){which_first} (?P<month>{months})(?! {day_number}{th}?\b)'
      - '(?:חודש |the month of )(?P<month>{months}){which}?{in_year}'
    weekday_of_week:
      - '{any_weekday},? (?:of |של )?{other_week}'
      - '{other_week},? (?:on |ב)?{any_weekday}{no_rank}'
    weekend:
      - '(?:the|{which_first}) weekend'
      - '(?:סוף ה?שבוע|ה?סופ"?ש){which}?'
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
      - '(?:the last (?!day\b)|(?:the past|this past|this last|past) )(?P<unit>{units})'
      - '{how_many} ה(?:אחרון|אחרונה|אחרונים|אחרונות)'
    coming:
      - '(?:the )?(?:next|coming) (?P<count>{count}) (?P<unit>{units})'
      - '(?:the next|(?:the |this )?(?:coming|upcoming)) {no_day}(?P<unit>{units})'
      - '{how_many} ה(?:קרוב|קרובה|קרובים|קרובות|באים|באות)'
    so_far:
      - '(?:so far this|(?=\S+ to date))\s?(?P<unit>{long_unit})(?: to date)?'
      - 'this (?P<unit>{long_unit}) (?:so far|to date)'
      - 'ה(?P<unit>{long_unit}) עד (?:כה|עכשיו)'
      - 'ytd'
    counted:
      - '(?:a (?=few))?(?P<count>{count}) (?P<unit>{units}) (?:(?P<last>ago|back)|(?P<next>from now|from today))'
      - '(?P<next>in) (?:a (?=few)|(?!an? [^c]|one ))(?P<count>{count}) (?P<unit>days|weeks|months|years)'
      - '(?:(?P<last>לפני)|(?P<next>בעוד|(?<!ל)עוד(?= {count} | {duals}| שבוע| חודש))) (?:(?P<count>{count}) )?(?:(?P<unit>{units})|(?P<dual>{duals}))(?! (?:ה[א-ת]|{weekdays}))'
    whole:
      - '(?:(?P<last>last|the previous)|(?P<next>next)|(?:earlier |later )?this) {no_day}(?P<unit>{units})'
      - '{no_day}ה?(?P<unit>{units}) (?:(?P<last>שעבר|שעברה|הקודם|הקודמת)|(?P<next>הבא|הבאה))'
      - '(?<!כל )ה(?P<unit>{long_unit})(?: הזה| הזאת| הזו)?'
    day_of_month:
      - '(?:{weekdays}|{short_weekdays}) the (?P<day>{day_number}{th})(?! of)(?! {months}){no_rank}'
    weekday:
      - '{which_first} (?P<weekday>{weekdays}|{short_weekdays})'
      - "יום (?P<weekday>{weekdays}|{weekday_letters}'|[אגדוש]|[בה](?![ -]\\d)){which}?"
      - 'ה(?P<weekday>שבת){which}?'
      - '(?P<weekday>{weekdays}){which}'
      - '(?P<weekday>tues|weds|thurs)'
      - '(?P<weekday>{weekdays}|{short_weekdays})(?= (?:morning|afternoon|evening|night|בבוקר|בערב|בצהריים|בלילה))'
      - '(?P<weak>)(?P<weekday>שבת)(?! שלום)'
      - '(?P<this>מוצ"?ש|מוצאי שבת)(?: (?:(?P<next>הבא)|(?P<last>שעבר|האחרון)|הקרוב|הזה))?'
    # A round number, or one far ahead, is likelier a sum.
    year:
      - '(?:שנת )?(?!\d\d[05]0|20[4-9])(?P<year>{year}){no_measure}'
  # Anywhere in a message, and in a question after a preposition or a word such as "plans".
  planned:
    weekday:
      - '(?=[a-z])(?P<weekday>{weekdays}|tue|thur?|fri|(?<=\bfor ){short_weekdays})'
      - '(?P<weak>)(?P<weekday>{short_weekdays})'
      - 'ל(?!שני|שבת)(?P<weekday>{weekdays}){no_rank}'
      - '(?P<weak>)ל(?P<weekday>שני|שבת){no_rank}'
    day_of_month:
      - 'the (?P<day>{day_number}{th})(?! of (?!this)){no_rank}'
      - '(?P<day>{day_number}) [לב]חודש'
  # Where a date is expected. "May" and "יוני" are names too.
  expected:
    named:
      - '(?P<month>{months}){which}?{in_year}'
    weekday:
      - '(?P<weak>)(?P<weekday>{weekdays})(?! שלום){no_rank}'
    numeric:
      - '(?P<weak>)(?P<numeric>\d\d?[./]\d\d?){no_measure}'
    year:
      - '(?:שנת )?(?P<year>{year}){no_measure}'
  # Only in a question, after a preposition of time. Elsewhere a holiday or a season is what is talked about.
  led:
    holiday:
      - '{eve}?{holiday}{which}?{in_year}'
    season:
      - '(?:the |ה|(?=[a-z]))(?P<season>{seasons}){in_year}'
    day_of_month:
      - 'the (?P<day>{ordinals})$'
  # Only in a question, after "the end of" and its like.
  portioned:
    whole:
      - '(?:the )?(?P<unit>{long_unit})'
  # Only in a message, which says when something is due. A question's "end of the month" is its last ten days.
  due:
    end_of:
      - '(?:the )?end of (?:the |this |(?P<next>next) )?(?P<unit>{long_unit}|day)'
      - '(?:עד ל?סוף|סוף(?! ה?שבוע| ה?יום)) ה?(?P<unit>{long_unit}|יום){which}?'
    counted:
      - '(?P<next>in) (?P<count>an?|one|1) (?P<unit>day|{long_unit})'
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
# Around a date word, these make it none.
sayings: |
  good_friday black_friday every_monday every_tuesday every_wednesday every_thursday every_friday every_saturday
  every_sunday at_one_point at_one_time for_sun in_one_day
  שבת_שלום כל_היום סדר_היום במשך_היום באחת_ה באחת_מ בשני_ה שבוע_טוב ראש_השנה כל_הלילה באמצע_הלילה סופש_נעים סופ"ש_נעים
  סוף_שבוע_נעים סוף_שבוע_טוב פרשת_השבוע היום_החופשי היום_הראשון היום_האחרון היום_הפתוח היום_הגדול היום_הקבוע היום_הפנוי
  היום_שבו הערב_הפתוח הלילה_הראשון
# Every date or time has a digit, one of these, or a word of a list above or of a holiday's name.
cues: |
  weekend ytd noon midday midnight
  סופש סופ"ש סופ מוצש מוצ"ש מוצ חצות
