# The words that dates are made of, in questions and in messages. Model-written. An underscore joins the words of one entry.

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
  3: three few שלוש שלושה שלושת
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
  # After a number, these make it a quantity.
  measures: |
    % $ ₪ € £ ° k m x kg g gb mb tb mg ml l km cm mm lb lbs oz mi miles mile meters liters kilos grams inch inches ft
    nis ils usd eur rm dollars dollar bucks euros euro shekels cents percent million billion thousand hundred stars star
    tsp tbsp teaspoon teaspoons tablespoon tablespoons cup cups of people kids times points each per degrees
    seconds secs minutes mins min hours hour hrs days weeks months years year yo
    שקל שקלים ש"ח שח דולר יורו אירו אלף אלפים מיליון מליון מאות אחוז אחוזים קילו ק"ג קג גרם מ"ג מג מ"ל ליטר מטר מ"ר ס"מ ק"מ
    כוס כוסות כף כפות כפית כפיות כדור כדורים חדרים מעלות כוכבים נקודות תשלומים אנשים ילדים פעמים יחידות מקומות
    שניות דקות דק שעות ימים שבועות חודשים שנים שנה קוט"ש
  # After an ordinal, these make it a rank.
  ranked: |
    floor time place grade one row try attempt century street st avenue ave birthday anniversary round edition option
    item half quarter year week day session
    לציון ילדים מקומות ימים תשלומים חלקים צדדים הצדדים המקרים מקרים דברים אנשים שלבים

# Pieces of patterns. {name} stands for a part or a list.
parts:
  th: '(?:st|nd|rd|th)'
  which: '(?: (?:(?P<next>הבא|הבאה)|(?P<last>שעבר|שעברה|האחרון|האחרונה|הקודם|הקודמת)|(?P<this>הקרוב|הקרובה|הזה|הזאת|הזו)))'
  which_first: '(?:(?P<next>next)|(?P<last>last|this past)|(?P<this>this coming|this|the coming|coming))'
  long_unit: 'week|month|year|שבוע|חודש|שנה'
