# Model-written. In a list, words are parted by spaces, "_" is a space within one, and " stands for any gershayim.

currencies:
  ILS: >-
    ₪ nis ils shekel shekels sheqel sheqels shek
    ש"ח שח שקל שקלים שקלים_חדשים
  USD: >-
    $ us$ usd dollar dollars bucks
    דולר דולרים
  EUR: >-
    € eur euro euros
    יורו אירו
  GBP: >-
    £ gbp quid
    ליש"ט פאונד
  JPY: ¥ jpy yen
  MYR: rm myr ringgit
  CAD: c$ ca$ cad
  AUD: a$ au$ aud
  SGD: s$ sgd
  CHF: chf francs
  INR: ₹ inr rupees
  THB: ฿ thb baht
  RUB: ₽ rubles
  PLN: pln zł
  CZK: czk
  HUF: huf
  AED: aed

# Number words that are added up, and those that multiply what came before.
numerals:
  "0.5": >-
    half half_a half_an
    חצי
  "1": >-
    one
    אחד אחת
  "2": >-
    two
    שני שתי שניים שתיים
  "3": >-
    three
    שלוש שלושה שלושת
  "4": >-
    four
    ארבע ארבעה ארבעת
  "5": >-
    five
    חמש חמישה חמשת
  "6": >-
    six
    שש שישה ששת
  "7": >-
    seven
    שבע שבעה שבעת
  "8": >-
    eight
    שמונה שמונת
  "9": >-
    nine
    תשע תשעה תשעת
  "10": >-
    ten
    עשר עשרה עשרת
  "11": eleven
  "12": >-
    twelve
    שנים_עשר שתים_עשרה
  "13": thirteen
  "14": fourteen
  "15": fifteen
  "16": sixteen
  "17": seventeen
  "18": eighteen
  "19": nineteen
  "20": >-
    twenty
    עשרים
  "30": >-
    thirty
    שלושים
  "40": >-
    forty
    ארבעים
  "50": >-
    fifty
    חמישים
  "60": >-
    sixty
    שישים
  "70": >-
    seventy
    שבעים
  "80": >-
    eighty
    שמונים
  "90": >-
    ninety
    תשעים
  "100": >-
    מאה
  "200": >-
    מאתיים
  "2000": >-
    אלפיים
scales:
  "100": >-
    hundred
    מאות
  "1000": >-
    k thousand grand
    אלף אלפים
  "1000000": >-
    million
    מיליון מליון
  "1000000000": >-
    billion
    מיליארד

lists:
  percent: >-
    % percent per_cent
    אחוז אחוזים
  spans: >-
    second seconds sec secs minute minutes min mins hour hours hr hrs day days business_days working_days night nights
    week weeks month months year years yr yrs
    שניות דקה דקות דק' שעה שעות יום ימים ימי_עסקים ימי_עבודה לילות שבוע שבועות חודש חודשים שנה שנים
  units: >-
    mg mcg g gr gram grams kg kilo kilos lb lbs pounds oz ml cc l liter liters litre litres cup cups tbsp tsp iu
    mm cm m meter meters metre metres km mile miles ft feet inch inches sqm sqft kwh kw mb gb tb mbps mph km/h psi bar
    ° °c °f degrees people guests kids pills tablets drops times points pages rooms payments
    מ"ג מג מיליגרם גרם ק"ג קג קילו מ"ל ליטר ליטרים כוס כוסות כף כפות כפית כפיות טיפות כדור כדורים יחידות
    מ"מ ס"מ מטר מטרים ק"מ קמ"ש קילומטר מ"ר מ"ק קוב קוט"ש אמפר מגה ג'יגה אינץ' מעלות
    איש אנשים אורחים מוזמנים ילדים פעמים נקודות עמודים חדרים תשלומים מנות
  # After a bare number, these leave it a sum. Another word may make it a count or a mark: "sent 30 photos".
  after_sum: >-
    for via on by in to toward towards back thanks thx thank ty today yesterday just now from
    על עבור בשביל בביט בפייבוקס במזומן בהעברה ממך תודה ותודה עכשיו היום אתמול לחשבון
  rates: h hr hour day night wk week mo month yr year person kg
  # Before these, "15.7" is a day and no fraction.
  day_leads: >-
    on by until till from
    ב ה בתאריך עד מיום ביום
  hour_leads: >-
    at
    בשעה לשעה השעה משעה
  hour_tails: >-
    am pm a.m. p.m. o'clock
    בבוקר בערב בלילה בצהריים בצהרים אחה"צ וחצי ורבע
  domains: com org net io co il app dev me ly gl gov edu info ai uk us de fr be tv so to link site xyz example
  secrets: >-
    password passcode passphrase pwd
    סיסמה סיסמא ססמה
  secret_links: >-
    is is_now
    היא זה
  # What follows "the password is" when it is not being given.
  no_secrets: >-
    the a an on in at not no now still same wrong incorrect correct right too very so just my your our his her their
    written under inside behind changed different required needed expired invalid that this it what there here being
    new old long weak case all also and for to of with please saved
    לא על של את זה זו היא אותה אותו כמו עדיין כבר שלי שלך שלנו שלו שלה שלהם שלכם החדשה הישנה חדשה ישנה שונתה השתנתה
    שונה נכונה שגויה כתובה רשומה נמצאת עובדת מה מי בבקשה שוב עכשיו היום אתמול אצל מתחת פה שם כי אבל או גם עם
  street_kinds: >-
    street st avenue ave road rd lane ln boulevard blvd drive dr way court ct place pl square sq terrace parkway highway
  street_leads: >-
    רחוב רח' שדרות שד' סמטת כיכר
  address_leads: >-
    address address_is live_at lives_at located_at
    כתובת כתובת_היא כתובת_שלי כתובת_שלנו כתובת_החדשה
  # The first word of a street's name of two words.
  street_firsts: >-
    בן בר אבן אחד הרב רבי דרך נחלת קרן יהודה המלך עמק הר נחל קינג
  flats: >-
    apt apartment flat floor suite unit entrance
    דירה קומה כניסה
  # Words before a number that name no street.
  no_streets: >-
    at in on to from by is are was for of and the room gate about around only we i
    עד של על עם את זה יש רק עוד בערך בן בת גיל חדר בשעה מספר אולם כיתה קו כביש דירה קומה כניסה בניין היום מחר סניף
  cities: >-
    tel_aviv jerusalem haifa rehovot modiin netanya herzliya raanana ramat_gan givatayim holon bat_yam kfar_saba
    petah_tikva rishon_lezion beer_sheva ashdod ashkelon hod_hasharon ramat_hasharon eilat hadera jaffa
    תל_אביב תל-אביב ת"א יפו ירושלים חיפה רחובות מודיעין נתניה הרצליה רעננה רמת_גן ר"ג גבעתיים חולון בת_ים כפר_סבא כ"ס
    פתח_תקווה פתח_תקוה פ"ת ראשון_לציון ראשל"צ באר_שבע ב"ש אשדוד אשקלון הוד_השרון רמת_השרון אילת חדרה בני_ברק בית_שמש
    נס_ציונה יבנה לוד רמלה ראש_העין עפולה נהריה עכו כרמיאל טבריה צפת נצרת נשר שוהם גדרה יהוד אור_יהודה כפר_יונה
    קריית_אונו קרית_אונו קריית_גת קריית_אתא קריית_ביאליק קריית_מוצקין קריית_שמונה גבעת_שמואל זכרון_יעקב פרדס_חנה
    בנימינה יקנעם מבשרת_ציון אבן_יהודה תל_מונד דימונה ערד שדרות נתיבות

# Pieces of the patterns below. <name> is a piece or a list, here or in dates.yaml.
# Every repeat that could restart is bounded, to stay linear.
pieces:
  prefix: >-
    [ובלמהכש]{0,3}?
  hebrew: >-
    [א-ת]
  hebrew_word: <hebrew>(?:<hebrew>|['"](?=<hebrew>)){1,14}'?
  # A word starts here, perhaps after a Hebrew prefix, which is left out of the value.
  lead: (?<!\w)<prefix>
  end: (?![^\W_]|["']<hebrew>)
  alone: (?<![a-z\d])(?<!\d[.,])
  figure: >-
    (?:\d{1,3}(?:,\d{3}){1,5}(?:\.\d{1,6})?|\d{1,3}(?:\.\d{3}){1,5},\d\d|\d{1,30}(?:\.\d{1,8}|,\d\d?(?!,\d))?)(?!\d|\.\d)
  scaled: <figure>(?:[ ]?<scales><end>)?
  spelled: (?:<numerals>|<scales>(?<!k))(?:(?:[ ]and[ ]|[ -]<and>?)(?:<numerals>|<scales>)){0,6}
  and: >-
    ו
  rate: (?:/<rates><end>)?
  day: (?:3[01]|[12]\d|0?[1-9])
  month: (?:1[0-2]|0?[1-9])
  year: (?:19|20)\d\d
  ordinal: (?:st|nd|rd|th)
  unmeasured: (?![ ]?(?:<units>|<spans>|<percent>)<end>)
  name: (?-i:[A-Z][A-Za-z'-]{1,20})
  house: \d{1,4}(?:/\d{1,3}|[a-d]|[א-ד]'?)?(?![\w%]|[.,:/-]\d)
  flat: (?:,?[ ]<flats>\.?[ ]\#?(?:\d{1,4}[a-d]?|[א-ד]'?)<end>)
  city: (?:,?[ ]<prefix><cities><end>|,[ ]<name>(?:[ ]<name>){0,2})
  known_city: (?:,?[ ]<prefix><cities><end>)
  street: (?!<no_streets><end>)(?:(?:<street_firsts>[ ])?<hebrew_word>|<name>(?:[ ]<name>)?)
  glue: '[-_\#@!$%&*+.]'

# A text with no digit holds a value only if this is in it.
hint: '@|://|\.[a-z]{2}|[a-z][\#_]|<secrets>|<duals>|<spelled>[ ]'

# In order: each takes its text out of the reach of the later ones. The value is the group "value", or else all of it.
# "none" is for what only looks like a value. Those under "worded" need no digit.
patterns:
  - email: (?<![a-z\d._%+-])[a-z\d][a-z\d._%+-]{0,63}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,4}\.[a-z]{2,12}
    worded: yes
  - link: (?<![a-z\d])(?:https?://|www\.)[^\s<>"\x00]{0,2000}[^\s<>"\x00.,;:!?')\]*]
    worded: yes
  - link: >-
      (?<![a-z\d.@-])(?:[a-z\d-]{1,63}\.){1,4}(?-i:<domains>)(?![a-z\d])(?<!\.so|\.to|\.me|\.us|\.be)(?:/[^\s<>"\x00]{0,2000}[^\s<>"\x00.,;:!?')\]*])?
      |(?<![a-z\d.@-])(?:[a-z\d-]{1,63}\.){1,4}[a-z]{2,6}/[^\s<>"\x00]{0,2000}[^\s<>"\x00.,;:!?')\]*]
    worded: yes
  - amount: (?<![a-z\d])(?P<currency><currencies>)(?<!<hebrew>)[ ]?(?P<number><scaled>)(?![a-z\d])<rate>(?:[ ](?P<iso>(?-i:[A-Z]{3}))(?<=usd|cad|aud|sgd)<end>)?
  - amount: <alone>(?P<number><scaled>)[ ]?(?P<currency><currencies>)<end><rate>
  - amount: <lead>(?P<value>(?P<number><spelled>)[ ](?P<currency><currencies>))<end>
    worded: yes
  - none: >-
      <alone>(?<!\d[-/])(?:<year>[-/.]<month>[-/.]<day>|<day>(?P<mark>[-/.])<day>(?P=mark)(?:<year>|\d\d)|(?:<month>-)?<month>/<year>)(?!\d|(?-i:[a-z]))
      |<alone>(?:[01]?\d|2[0-4]):[0-5]\d(?::[0-5]\d)?(?:[ ]?[ap]m)?(?!\d)
      |<alone><day>(?:[-.]<day>)?<ordinal>?[ -](?:of[ ])?<prefix><months><end>(?:,?[ -]<year>(?!\d))?
      |<lead><months>\.?[ ](?:<year>|<day><ordinal>?(?:-<day>)?(?:,?[ ]<year>)?)<end>(?![.,:]\d)<unmeasured>
      |<alone>(?:<day>-)?<day>/<day><end><unmeasured>
      |<lead>(?:<day_leads>|<weekdays>),?[ -]?(?:<day>-)?<day>\.<month><end>(?![.:]\d)<unmeasured>
      |<alone><day>\.0[1-9]<end><unmeasured>
      |<alone>\d{1,2}<ordinal><end>(?![ ]<street_kinds><end>)
      |<alone>(?:\d\d?-)?\d\d?(?:\.[0-5]\d)?[ ]?<hour_tails><end>
      |(?<!\w)<hour_leads>[ ](?:1?\d|2[0-3])<end>(?![.,:]\d|[ ]<name>)<unmeasured>
      |^[ ]{0,8}\d\d?[.)](?=[ ]\S)
  - phone: >-
      (?<![\w+])\+\d{1,3}(?:[ -]?\(\d{1,4}\))?(?:[ .-]?\d){6,11}(?!\d)
      |<alone>(?<!\d-)(?:(?:0|972-?)(?:[57]\d|[23489])[ -]?\d{3}[ -]?\d\d[ -]?\d\d|1[ -]?[5789]00(?:[ -]?\d){6,7}
      |(?:1[ -])?(?:\(\d{3}\)[ ]?|\d{3}[-.])\d{3}[-.]\d{4})(?![a-z\d]|-\d)
      |(?<![a-z\d*])\*\d{4}(?![\w*\#])
  - address: >-
      <alone>\d{1,5}[a-d]?[ ](?:(?:<name>|\d{1,3}<ordinal>)\.?[ ]){1,3}<street_kinds><end><flat>{0,3}<city>?
      |(?<!\w)(?:<name>[ ]){1,2}<street_kinds>\.?[ ]<house><flat>{0,3}<city>?
  - address: <lead>(?P<value><street_leads>[ ](?:<hebrew_word>[ ]){1,3}<house><flat>{0,3}<city>?)
  - address: >-
      <lead><address_leads>[:\s-]{1,3}(?P<value>(?:(?:<hebrew_word>|<name>)[ ]){1,2}<house><unmeasured><flat>{0,3}<city>?)
  - address: (?<![\w"'])(?:[א-ת]{2,10}-)?<street>[ ]<house>(?:<flat>{1,3}<city>?|<known_city><flat>{0,3})
  - percent: <alone>(?P<number><figure>)[ ]?<percent><end>
  - duration: <alone>(?<![a-z]-)(?:\d{1,3}-)?(?P<number><figure>)[ -]?<spans><end>
  - duration: <lead>(?P<value>(?P<number><spelled>)[ -]<spans>|<duals>)<end>
    worded: yes
  - number: <alone>(?<![a-z][-_\#])(?:\d{1,3}-)?(?P<number><scaled>)[ ]?<units><end>(?<!\d(?-i:[A-Z]))(?!<glue>[a-z\d])
  - amount: <alone>(?<![a-z][-_\#])(?P<number><figure>[ ]?<scales>)<end>(?!<glue>[a-z\d])
  # Two short numbers with a dash are a range, and no code.
  - number: (?<![a-z\d])(?<![a-z\d]<glue>)(?P<number>\d{1,3})-\d{1,3}(?![a-z\d]|<glue>[a-z\d])
  - code: >-
      (?<![a-z\d\#*])(?<![a-z\d]<glue>)(?![\d.,]{1,60}+(?![a-z\#*]|[-_][a-z\d]))(?=[!-~]{0,60}?\d|[a-z]{1,30}[\#_][a-z])
      [\#*]?[a-z\d]{1,64}+(?:<glue>{1,2}[a-z\d]{1,64}+){0,8}(?:\#|(?<=\d{3})\*)?(?![a-z\d])
    worded: yes
  - code: >-
      <secrets>(?:[ ][^\s\x00]{1,20}){0,3}?(?:[ ]<secret_links>:?[ ]|[ ]?[:=][ ]?|[ ]-[ ])["']?
      (?!<no_secrets><end>)(?P<value>[^\W\d_][\w-]{2,40}+)(?![ ](?:on|in|at|by|to)[ ])
    worded: yes
  - code: >-
      <secrets>(?<=<hebrew>)[ ](?:<hebrew_word>[ ]){0,3}(?!wi-?fi)(?P<value>[a-z][a-z-]{3,40}+)(?=[.,!]|[ ]{0,3}$)
    worded: yes
  - number: <alone>(?P<number><figure>)
