# What leads to a date in a question, and what joins two. Model-written. The dates themselves are in dates.yaml.

parts:
  day_name: '(?:(?:{weekdays}|{short_weekdays}|יום {weekdays}) (?:[בה] )?)?'
  part_of_day: '(?: (?:morning|afternoon|evening|night|בבוקר|בצהריים|בערב|בלילה))?'
  talk: 'conversations?|sessions?|discussions?|chats?|talks?'
  talked: '(?:that )?(?:we|i) (?:spoke|talked|chatted|met)'
  rank: '(?P<count>{ordinals}|\d{1,3}{th})'
  during: '(?:(?:in|during|from|on|at) )?'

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
