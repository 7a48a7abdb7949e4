# What a message does to a plan. Model-written.

opening: |
  (?:(?:ok|okay|oh|ah|so|and|but|hey|hi|well|then|sorry|ugh|haha|lol|yes|yeah) ){0,3}
  (?:(?:טוב|אז|אה|היי|הי|רגע|אבל|נו|אחי|סליחה|סורי|אוף|וואי|ח{2,}|כן) ){1,3}

day_of_week: |
  (?:sun|mon|tues|wednes|thurs|fri|satur)days?|sun|mon|tues?|weds?|thu|thurs?|fri|sat|[וש]?[בלמה]?(?:ראשון|שני|שלישי|רביעי|חמישי|שישי|שבת)|ו?[בל]?מוצ"?ש
day: |
  {day_of_week}|todays?|tonights?|tomorrows?|tmrw?|[וש]?[למ]?(?:היום|הערב|מחר|מחרתיים)
month: |
  january|february|march|april|may|june|july|august|september|october|november|december|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec
# Any word of a day or an hour.
of_time: |
  (?!לשבת){day}|\d\d?(?:[:./]\d+)*(?:am|pm|st|nd|rd|th|ish)?|am|pm|ו?[בל]?יום|וחצי|ורבע|הבא|הקרוב|{month}
# Days and hours as people shorten them while they settle on one.
weekday: |
  ו?(?:ראשון|שלישי|רביעי|חמישי|שישי|שבת)|wed
# These are other words as often as they are days.
doubtful_weekday: |
  ו?שני|mon|sat|sun
leads_day: |
  on|next|this|last|the|every|[בל]?יום|כל
# With the letter for "from" or "to".
weekday_of_move: |
  [מל](?:ראשון|שני|שלישי|רביעי|חמישי|שישי|שבת)
hour: |
  (?:[01]?\d|2[0-3])(?:ish)?|\d\d?\.(?:00|15|30|45)|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|אחת|שתיים|שלוש|ארבע|חמש|שש|שבע|שמונה|תשע|עשר
# After one of these, a number is no hour to meet at.
no_hour_after: |
  {month}|at|past|ב|בשעה|until|till|til|before|after|by|in|for|of|to|all|just|last|first|are|were|עד|לפני|אחרי|עוד|בעוד|תוך|בן|בת|רק|כל|ל|מ|ה|ו|אנחנו
# After one of these, an hour is when someone stops being busy, or starts.
limit: |
  (?:until|till|til|after|before|עד|אחרי|לפני)$
asks_for_count: |
  how (?:many|much|old|long)|what (?:size|number|floor)|ו?[בל]?כמה|איז[וה] (?:מידה|קומה|מספר)
half_past: |
  ^{opening}(?:make it |אפשר )?(?:half past|וחצי)
quarter_past: |
  ^{opening}(?:make it |אפשר )?(?:quarter past|ורבע)
hour_earlier: |
  (?<!half )an hour (?:earlier|before)|(?<!חצי )(?<!רבע )שעה (?:קודם|לפני$|מוקדם יותר|יותר מוקדם)
hour_later: |
  (?<!half )an hour later|(?<!חצי )(?<!רבע )שעה (?:אחרי$|מאוחר יותר|יותר מאוחר)|(?:לאחר|לדחות|נדחה) בשעה$
half_hour_earlier: |
  (?:half an hour|30 min\w*) earlier|חצי שעה (?:קודם|מוקדם יותר|יותר מוקדם)|(?:להקדים|נקדים) בחצי שעה
half_hour_later: |
  (?:half an hour|30 min\w*) later|חצי שעה (?:מאוחר יותר|יותר מאוחר)|(?:לאחר|לדחות|נדחה) בחצי שעה
shifts: |
  {hour_earlier}|{hour_later}|{half_hour_earlier}|{half_hour_later}
the_later: |
  the (?:later|latter|second|late)(?: one|$)|later one|ה(?:מאוחרת?|שני$|שנייה$|שניה$|אחרון)|^השני
the_earlier: |
  the (?:earlier|former|first|early one)|earlier one|ה(?:מוקדמת?|ראשונה)
same_hour: |
  same (?:time|hour|slot)|usual time|as usual|ב?אותה ה?שעה|כרגיל|בשעה הרגילה
morning: |
  morning|mornings|breakfast|brunch|sunrise|dawn|early$|before (?:work|school)|first thing|drop ?off|ה?פיזור|\d+ ?am|[בה]?בוקר|זריחה|בראנץ|לפני (?:העבודה|הגן)
evening: |
  afternoon|evening|evenings|tonight|night|dinner|supper|curry|pizza|restaurant|theat(?:re|er)|drinks?|beers?|pub|pint|bar|wine|movie|film|cinema|concert|gig|show|party|quiz|poker|after work|not before [6-9]|לא לפני [6-9]|\d+ ?pm
  [בהל]?(?:ערב|לילה|צהריים|בירה|סרט|הופעה|הצגה|מסיבה|חתונה|פאב|בר|דרינק|יין|פוקר|סטנדאפ|מסעדה|קידוש)|ארוחת שישי|אחה"?צ|ב?מוצ"?ש|אחרי (?:העבודה|ההשכבות?)|מרדימה?|השכבות?

# It puts a time to the other side.
proposes: |
  lets|shall we|any chance|we could|(?:can|could|should) we|(?:what|how) about|hows|what do you say|whos (?:in|up|coming)|who wants|wanna|fancy|up for|are you free|(?:can|could) do|i (?:can|could)$
  ^{opening}come|come (?:over|by|round|to)|(?:im|i am|were) free|i have (?:at )?\d\S*|id say|i suggest|would work|(?:slot|opening|spot|space) (?:on|at)
  בוא[יו]?|תבוא[יו]?|מה (?:דעתך|דעתכם|לגבי|עם)|מי (?:בא|באה|מצטרף|בעניין)|בא לך|נגיד|אפשר|ני?פגש|נקבע|נשב|(?<!לא )(?:יכולה?|פנויה?)|יש (?:לי |להם )?(?:מקום|תור פנוי|חלון)|הציעו|התפנה
# A question that invites the reader to what was just told.
asks_to_join: |
  ^{opening}(?:(?:are |r )?(?:you|u) )?(?:in|coming|free|up for it|interested|keen|game)$|(?:does |would )?that (?:work|suit|ok)|^(?:ok|good|work|works)(?: for you)?$|wanna come|want to (?:come|join)
  ^{opening}(?:אתה |את |אתם )?(?:באה?|באים|מתאים|בעניין|טוב|בסדר|מצטרפת?|מצטרפים|זורמת?|הולך|פנויה?)(?: לך| לכם)?$|מה (?:דעתך|אומרת?|אומרים)
invites: |
  whos (?:coming|in)|youre (?:all )?invited|rsvp|(?:let me know|tell me) if (?:you|youre)(?: \w+)? (?:come|coming|make it|in)|hope (?:you can|to see you)|(?:join|come with) (?:me|us)|(?:can|will|could) you (?:come|make it|join)
  ת(?:בוא|צטרפ)[יו]? (?:איתי|איתנו|אליי)|מוזמנ(?:ת|ים)|מוזמן|אם (?:\w+ ){1,2}(?:באה?|באים|מגיעה?|מגיעים)|מי (?:בא|באה|מגיע|מצטרף)
this_morning: |
  this morning|ו?הבוקר
farewell: |
  (?:talk|speak|chat|catch up)(?: \w+){0,3} (?:tomorrow|later|soon)|see (?:you|u|ya)|good (?:luck|night)|best of luck|enjoy|have (?:fun|a)|נדבר|נתראה|בהצלחה|לילה טוב|תהנ[הוי]
weekend: |
  weekend|[בל]?ה?סופ"?ש|[בל]?סוף ה?שבוע
# A question that opens so asks about a day, and proposes nothing.
inquires: |
  ^{opening}(?:what(?! about| do you say| if)|whats|who(?! wants)|where|when|how (?:was|did|is|are|have|hows)|why|did|was|were|is (?:the|it|there)|does (?:the|it)|do (?:they|we have|you know))
  ^{opening}ו?(?:מה(?! דעת| לגבי| עם| אומר)|מי(?! בא| מצטרף| בעניין)|איפה|מתי|איך(?! \S+ (?:לך|נשמע))|למה|ראית\w*|שמעת\w*|ידעת)
# It closes the matter, wherever in a message it stands.
confirms: |
  (?<!not )(?<!doesnt )works|took it|why not$|^(?:would )?love to|grand$|^(?:זורמת?|זורם|אשמח|בול|למה לא)$|reserved|הוזמן|הזמנתי|הזזתי|קבעתי|כתבתי אות\w+|(?:תרשום|תרשמי)|שיהיה \S+$|^קחי?|deal|done|booked|confirmed|locked|settled|perfect|sounds (?:good|great|like a plan)|it is$|then$|see (?:you|u|ya)|its a date|suits|(?:is|s|thats) (?:fine|good|great|ok)
  (?:pencill?ed|put) (?:you|it) (?:in|down)|in (?:the|my) (?:diary|calendar)|youre on|go on then|(?:youve|you) got me|ill take (?:it|the|that)|lets do (?:it|that)|^{opening}(?:fine|great|good|lovely|brilliant|cool|awesome)
  (?<!לא )(?:סגור(?! אצלי)|סגרנו|קבענו|סבבה|מתאים|הולך$|מושלם|מעולה|אחלה|נתראה|רשמתי|רשום|רשומה|שריינתי|וזהו|טוב לי|לוקחת? את זה|יאללה|מאשרת?|קניתי|בסדר|מצוין|עובד לי)|^(?:טוב|אש|יופי|אפשר$)
# The writer will be there, which "ok" alone does not say.
joins: |
  (?:im|were|i am|we are|count (?:me|us)) in$|count (?:me|us) in|^in$|(?:ill|well|i will|we will) (?:be there|come|join|take (?:you|him|her|them)|drive (?:you|him|her)|pick (?:you|him|her|them) up)
  (?:im|were) (?:coming|there)|wouldnt miss|(?:id|wed) love to|sign (?:me|us) up|put (?:me|us) down|see (?:you|u|ya) (?:there|then)|^me(?: too)?$|^same$|(?:im|were) (?:good|on) for|(?:תספרו|תספור|תספרי) אות(?:י|נו)|cant wait
  (?<!לא )(?:בפנים|(?:אני|אנחנו) (?:שם|באה?|באים|מגיעה?|מגיעים|לוקחת?)|נהיה שם|אהיה שם|אגיע|נגיע|אבוא|נבוא|מצטרפת?|מצטרפים|שריינתי|אסיע|ש?נבוא|אא?סוף אות\w+|אקח אות\w+|תרשמ?[וי]?ם? אות\w+)|^{opening}(?:באה?|באים|מגיעה?|מגיעים)$|^(?:גם )?אני$|^גם(?: לי| אנחנו)?$
# The writer will not be there, or cannot at that time.
refuses: |
  (?:cant|cannot|can not|couldnt|wont)(?: \w+)? (?:do|make|come|be able|be there|join|work|manage|get there)|(?:cant|cannot)$|cant (?:on|this|that|tomorrow|today|tonight|\w+day)|doesnt (?:work|suit)|no (?:good|chance|can do|way)
  not (?:coming|going to make|gonna make|this (?:time|week|one)|for me|possible|free|available)|(?:ill|well|to|gonna) (?:pass|skip|bail|miss)|skipping|sit this one out|count me out|(?:im|were) out|without me|something(?:s| has)? c[ao]me up|double booked|צץ(?: לי)? משהו|dont come|אל תבוא[יו]?|הבריזה?|לא השבוע|(?:another|next) time
  ו?לא (?:יכולה?|יכולים|אוכל|נוכל|מתאים|מסתדר|יסתדר|אגיע|נגיע|יגיע|תגיע|מגיעה?|מגיעים|באה?|באים|נבוא|אבוא|אספיק|נספיק|הפעם|ילך|אצליח|נצליח|פנויה?)|[אנ]וותר|מוותרת?|מוותרים|אין (?:מצב|סיכוי)|אי אפשר|בלעדיי?|בלעדינו|ב?פעם (?:אחרת|הבאה)|מבריזה?
# A time that is named beside one of these is taken.
is_taken: |
  too \w+|full|packed|taken|busy|tricky|tough|hard|bad|out|away|booked (?:up|solid)|fully booked|crazy|mad|a mess|impossible|too (?:early|late|tight)|not|no(?! prob| worries| stress| rush)|closed|working|teaching
  (?:im|i am|were|hes|shes|theyre) (?!free|in$|good|there|around|available|coming|fine|ok)\w+|(?:i|we|he|she|they) (?:have|has|got|work) (?!at \d|\d)\w+|ive got
  תפוסה?|מלאה?|עמוסה?|מפוצצת?|קשה|בעייתי|לחוץ|גמורה?|סגור אצלי|עובדת?(?! לי)|ב?לימודים|ב?משמרת|ב?מילואים|בחו"?ל|ו?לא(?! דקה| נורא)|ו?אין(?! בעיה)
  (?:אני|אנחנו|הוא|היא) (?!יכול|פנוי|בפנים|שם|באה? |באה?$|באים|מגיע|לוקח|בעד|א\w{3,})\w+|יש (?:לי|לו|לה|לנו|להם) (?!\d|בשעה|מקום|זמן|חלון|תור פנוי)\w+
calls_off: |
  cancel(?:s|l?ed|l?ing)?|call(?:ed|ing)? (?:it |\w+ )?off|(?:is|its|are|\w+days|tomorrows|tonights) off|\w+s off$|not happening|f[ae]ll(?:en|s)? through|scrap(?:ped)?|rain ?check|on hold
  forget (?:it|about|\w+day|tomorrow)|(?:leave|skip|drop) (?:it|this week|tomorrow|\w+day)
  [וש]?(?:בוטל[הו]?|מבוטל(?:ת|ים)?|התבטל[הו]?|מתבטלת?|ביטל(?:תי|נו|ה|ו)?|לבטל|מבטל(?:ת|ים)?|נבטל|לא (?:יתקיים|תתקיים|מתקיים|מתקיימת)|(?:ירדה?|יורדת?) מהפרק|נופלת?|נפלה?(?: לי| לנו)?$|עז(?:וב|בי|בו) את (?:יום )?{day}|יורדת?$)
# Though it is only asked, the plan will hardly stand.
asks_off: |
  (?:can|could|mind if) (?:we|i) (?:postpone|cancel|reschedule|skip|move|push)|(?:אפשר|נוכל|יש מצב) (?:לדחות|לבטל|להזיז|לוותר)
# Right after a proposal, these take it back.
takes_back: |
  never ?mind|nvm|scratch that|^{opening}(?:עזוב|עזבי|עזבו|לא משנה)
# With no new day, these leave a plan with none.
puts_off: |
  postpon(?:e|ed|ing)|reschedul(?:e|ing)|ו?(?:נדחה|נדחתה|נדחית|דוחים|לדחות|דחינו|דחו)
# With one of these, nothing has been called off or moved yet.
supposes: |
  if|unless|might|may|maybe|in case|almost|(?:not|isnt|dont|wasnt|never) (?:been )?cancel\w*|to cancel (?:reply|call|text)|can cancel|cancellation
  ו?אם|אולי|במקרה|ייתכן|יתכן|כמעט|לא (?:בוטלה?|מבוטלת?|מבטלים|לבטל)|ניתן לבטל|לביטול
# It gives a plan another day or hour.
moves: |
  moved|pushed|reschedul\w+|postpon\w+|delayed|shifted|bumped|brought forward|instead|updated?|correction|new (?:time|date)|(?<!cant )(?<!wont )make (?:it|that)|(?:is|its|we|they) now|now (?:at|on|\w+s|\w+ing)|i meant
  change of plans?|(?:small|time) change|same (?:day|date) but|changed (?:our|my|the)|after all|(?:move|moves|moving|push|pushing|change|changed|changing|switch|switched|swap|shift|bump)(?: \S+){0,4} (?:to|till|back|for)
  ב?אותו (?:יום|תאריך) (?:אבל|רק)|[וש]?(?:הוזזה?|הזזתי|הזזנו|הזיז[הו]?|להזיז|נזיז|מזיז(?:ה|ים)?|נדח(?:ה|תה|ית|ו)|דחיתי|דחינו|דחו|דוחים|לדחות|הוקד(?:ם|מה)|הקדימ[הו]|הקדמנו|הקדמתי|להקדים|נקדים|מקדימים)
  ו?(?:השתנ(?:ה|תה)|שינוי|שינו|שינינו|שיניתי|לשנות|עדכון|תיקון|במקום|התכוונתי|בסוף (?:זה|נפגשים|יהיה)|מועד חדש|שעה חדשה|בכל זאת)
  ו?(?:זז|זזה|זזים|עבר[הו]?|עובר(?:ת|ים)?|הועברה?|העבירו|העברתי|נעביר|להעביר|דוחה)(?: \S+){0,3} ל(?:יום|מחר|שעה|ראשון|שני|שלישי|רביעי|חמישי|שישי|שבת|שבוע)?
# Of a plan that was only just made, these are enough to move it.
second_thoughts: |
  actually|wait|better|easier|rather|בעצם|רגע|עדיף
# Just before a day or an hour, these make it the one that is given up.
former: |
  (?:instead of|rather than|not|was|originally|במקום|ו?לא)(?: on| at| ב| בשעה)?$
# What follows one of these is a reason, and not what is moved or called off.
because: |
  because|cause|cuz|since|due to|בגלל|כי|עקב|בשל
# It names a plan that was already made.
any_plan: |
  appointment|appt|meeting|session|lesson|class|event|visit|booking|reservation|call|plans?|ו?[הל]?(?:תור|פגישה|מפגש|שיעור|אימון|אירוע|ביקור|טיפול)

# Told of with its day, it is the reader's to attend, even in a group.
appointment: |
  appointment|appt|meeting|interview|exam|test|rehearsal|recital|ceremony|graduation|workshop|inspection|checkup|check up|demo|review|tasting|fitting|viewing|signing|hearing
  flight|surgery|scan|ultrasound|dentist|doctor|vet|physio|haircut|tuning|technician|plumber|electrician|exterminator|installer|movers|delivery|deadline|reminder|save the date|1:1|shift|tour|trip|agm|offsite|booked|reserved|neurologist|הזמנתי|הזמנו
  ו?[הלב]?(?:תור|פגישה|פגישת|ישיבה|ישיבת|אסי?פה|אסי?פת|ראיון|מבחן|בחינה|בגרות|חזרה|טקס|סדנה|סדנת|ביקורת|בדיקה|בדיקת|טעימות|מדידה|חתימה|דיון|טיסה|ניתוח|אולטרסאונד|טסט|תחרות|טיול|משמרת)
  ו?ה?(?:טכנאי|אינסטלטור|חשמלאי|מדביר|הדברה|מתקין|התקנה|הובלה|מובילים|בודק|תזכורת|מזכירה?|מזכירים|מסיבת (?:ה?סיום|סוף)|הפסקת (?:מים|חשמל)|יום הורים|ערב צוות|הורים יקרים|דיירים יקרים|להביא)
# Told to one person, so is one of these.
get_together: |
  dinner|lunch|breakfast|brunch|coffee|drinks|barbecue|bbq|picnic|party|wedding|lesson|session|class|call|yoga|game|match|concert|show|tickets|table|booked|reserved|expecting you
  (?:ill|we will|i will|well|i can) (?:come|be there|be over|be round|drop|stop by|swing by|pop)|(?:im|were) coming|see (?:you|u)|(?:at|to) (?:mine|ours|yours)|(?:we|youre|you) (?:are|have)
  ו?[הל]?(?:ארוחה|ארוחת|פיקניק|מסיבה|מסיבת|חתונה|ברית|שיעור|אימון|שיחה|הופעה|הצגה|כרטיסים|שולחן|צילום|משחק)|על האש|קבעתי|קבענו|הזמנתי|שריינ\w+|תשריי(?:ן|ני)|יש לנו|יש לך|אצלך
  ו?(?:אגיע|נגיע|אבוא|נבוא|אקפוץ|(?:אני|אנחנו) (?:מגיעה?|מגיעים|באה?|באים)|(?:יגיעו?|תגיע|יבוא|מגיעה?|מגיעים) אלי(?:ך|יך|כם|נו)|עוברת? אצלך|אצלנו|אצלי|נתראה|נפגשים)
# Someone tells of their own day, or of another's.
not_ours: |
  (?:i|he|she|they) (?:have|has|got)|ive|(?:im|hes|shes|theyre) (?!coming)\w+|my|his|her|their|(?!\w+days|tomorrows|todays|tonights|its|thats|lets|weeks)\w+s (?:thing|party|appointment|flight|exam|game)
  apparently|just so you know|(?:for )?whoever|if anyone|anyone|all welcome|open (?:from|until|till|on)|closes?
  יש (?:לי|לו|לה|להם)|ל(?!נו|ך|כם)\w+(?: \w+)? יש|ו?אני (?!מגיע|בא|עובר|א\w{3,})\w+|שלי|שלו|שלה|שלהם|אחותי|אחי|בעלי|אשתי|ל?מישה[וי]|מי ש\w+|(?:קבעה?|קבעו) לי|של ה(?:גדולה?|קטנה|קטן|בן|בת|ילדה?)|סגורה|רק שתדעי?|לא (?:נוגע|קשור)
# The owner tells of it, and will not be there.
of_another: |
  he|she|they|hes|shes|your|הוא|היא|הם|אליכם|אליך|אלייך|לך|לכם
# "No class on Tuesday" calls off what it names.
lacks: |
  ^{opening}(?:theres )?no (?!prob|worries|rush|idea)\w+|^{opening}(?:\w+ ){0,2}(?:אין(?! בעיה| לי| מצב)|לא (?:יהיה|תהיה)) \w+

# In a document, the date beside these is of the paper or of what it charges for, and nothing happens on it.
paperwork: |
  issued|issue date|date of issue|printed|(?:invoice|statement|bill) date|(?:billing|service|statement|pay) period|billing cycle|for the period|meter reading|date of birth
  ו?(?:הופק|הודפס|תאריך (?:הפקה|הדפסה|הנפקה|עריכה|החשבון|חשבונית|לידה)|תקופת ה?(?:חשבון|חיוב|צריכה)|קריאת מונה)
# Beside a plan's day and some other doing, one of these is a refusal.
regrets: |
  sorry(?! for| im late| about the)|unfortunately|מצטערת?|לצערי|סורי
either: |
  or|either|או
# A word that only says that a plan changes.
of_change: |
  {calls_off}|{moves}|{refuses}|{puts_off}|called|calling|came|double|צץ|rain|fell|through|skip|pass|bail|chance|נוכל|אוכל|נגיע|אגיע|מגיעה?|מגיעים|נבוא|אבוא|מסתדר|אספיק|מצב|זז|זזה|עבר[הו]?|עובר(?:ת|ים)?|הועברה?
