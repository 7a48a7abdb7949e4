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
