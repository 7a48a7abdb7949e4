# How dates are said. Patterns match folded words joined by single spaces; {name} stands for a list below.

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
counts:
  1: one a an אחד אחת
  2: two a_couple_of a_couple couple_of couple שתיים שניים שתים שני שתי
  3: three שלוש שלושה שלושת
  4: four ארבע ארבעה ארבעת
  5: five חמש חמישה חמשת
  6: six שש שישה ששת
  7: seven שבע שבעה שבעת
  8: eight שמונה שמונת
  9: nine תשע תשעה תשעת
  10: ten עשר עשרה עשרת
  11: eleven אחת_עשרה אחד_עשר
  12: twelve שתים_עשרה שתיים_עשרה שנים_עשר
  13: thirteen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
  20: twenty עשרים
  30: thirty שלושים
  60: sixty שישים
  90: ninety תשעים
ordinals:
  - first ראשון
  - second שני
  - third שלישי
  - fourth רביעי
  - fifth חמישי
  - sixth שישי
  - seventh שביעי
  - eighth שמיני
  - ninth תשיעי
  - tenth עשירי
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
  year: year years שנה שנים
duals:
  hour: שעתיים
  day: יומיים
  week: שבועיים
  month: חודשיים
  year: שנתיים
days_back:
  - today tonight this_morning this_evening this_afternoon היום הבוקר הערב
  - yesterday last_night אתמול אמש
  - the_day_before_yesterday day_before_yesterday שלשום

# Tried in order at each word. A pattern under `led` is a date only after a preposition: "May" and "יוני" are names too.
patterns:
  days_back:
    - '(?P<back>{days_back})'
  numeric:
    - '(?P<numeric>\d{4}-\d\d?-\d\d?|\d\d?[./-]\d\d?[./-](?:\d{4}|\d\d)|\d\d?/\d\d?|\d\d?[./]\d{4})'
  calendar:
    - '(?:the |ה )?(?P<day>\d\d?)(?:st|nd|rd|th)? (?:of )?[בל]?(?P<month>{months})(?: (?P<year>{year}))?'
    - '(?P<month>{months}) (?P<day>\d\d?)(?:st|nd|rd|th)?(?: (?P<year>{year}))?'
    - '(?:חודש )?(?P<month>{months}) (?:of )?(?P<year>{year})'
    - '(?P<previous>last) (?P<month>{months})'
    - 'חודש (?P<month>{months})'
  weekend:
    - '(?:the |this |last )weekend'
    - '(?:סוף השבוע|סוף שבוע|ה?סופ"?ש)(?: האחרון| שעבר)?'
  rolling:
    - '(?:the )?(?:last|past) (?P<count>{count}) (?P<unit>{units})'
    - '(?:the last|the past|past) (?P<unit>{units})'
    - '(?:(?P<count>{count}) )?ה?(?:(?P<unit>{units})|(?P<dual>{duals})) ה(?:אחרון|אחרונה|אחרונים|אחרונות)'
  ago:
    - '(?P<count>{count}|a|an) (?P<unit>{units}) ago'
    - 'לפני (?:(?P<count>{count}) )?(?:(?P<unit>{units})|(?P<dual>{duals}))'
  previous:
    - '(?:last|the previous) (?P<unit>{units})'
    - 'ה?(?P<unit>{units}) (?:שעבר|שעברה|הקודם|הקודמת)'
  current:
    - 'this (?P<unit>{units})'
    - 'ה(?P<unit>שבוע|חודש|שנה)(?: הזה| הזאת| הזו)?'
  weekday:
    - '(?P<previous>last) (?P<weekday>{weekdays})'
    - '(?:יום (?P<weekday>{weekdays})|(?P<sabbath>שבת))(?P<previous> שעבר| שעברה| האחרון| האחרונה)?'
led:
  calendar:
    - '(?P<month>{months})'
  weekday:
    - '(?P<weekday>{weekdays})'
  numeric:
    - '(?P<numeric>\d\d?\.\d\d?)'
year:
  - '(?:שנת )?(?P<year>{year})'

leads:
  within: in on during over at of for ב במהלך
  since: since starting מאז החל החל_מ
  from: from between מ בין
  after: after אחרי לאחר
  before: before לפני
  until: until till עד
range: to until till through and עד ל ו ועד לבין
