# What a message does: asks, promises, agrees or reports something done. Model-written.

opening: |
  (?:(?:ok|okay|oh|ah|so|and|also|but|btw|hey|hi|well|pls|please|just|yo|then|wait|sorry|ugh|haha|lol) ){0,3}
  (?:(?:טוב|אז|אה|היי|הי|אגב|רגע|אבל|רק|וגם|נו|אחי|סליחה|סורי|אוף|וואי|ח{2,}|בוקר טוב) ){1,3}

# Things that people undertake. The light ones do not say what a promise is about.
light_task: |
  send|bring|call|ring|phone|pay|buy|get|grab|pick|drop|take|book|order|check|look|write|forward|share|email|mail|text|ping|message
  transfer|return|give|make|prepare|update|confirm|remind|ask|tell|put|move|cover|handle|finish|submit|upload|post|sort|talk|speak
  help|drive|collect|lend|find|set|add|do|read|fix|arrange|organi[sz]e|chase|dig|pull|run|go (?:over|through)|follow up|reach out
task: |
  {light_task}|review|sign|fill|print|water|feed|walk|scan|approve|merge|renew|cancel|schedule|draft|edit|proofread|translate|design|draw
  bake|cook|clean|wash|pack|ship|deliver|install|replace|repair|measure|paint|build|record|film|copy|file|apply|register|reserve|refund
  reimburse|invoice|bill|quote|wire|venmo|deposit|introduce|intro|connect|contact|invite|list|compile|type|redo|rewrite|revise|resend|test
  research|compare|price|calculate|work (?:out|on|up)|figure out|knock up|mock up|sketch|sew|knit|hem|frame|burn|mark up|export|swap|claim|nudge
your_task: |
  ו?ת(?:שלח|ביא|תקשר|עביר|בדוק|בדק|עדכן|עדכנ|זכיר|חזיר|חזור|חזר|קנה|קנ|אסוף|אספ|זמין|זמינ|שלם|שלמ|חתום|חתמ|מלא|אשר|דבר)[יו]?
  ו?ת(?:כין|כינ|וציא|וריד|קח|יקח|סגור|סגר|קבע|דפיס|צלם|צלמ|רשום|רשמ|כתוב|כתב|טפל|סדר|ברר|ודיע|ענה|ענ|דאג|שאל|עבור|עבר)[יו]?
# Hebrew verbs in the future, less the letter for "I".
light_stem: |
  שלח|ביא|חזיר|עביר|בדוק|עדכן|תקשר|צלצל|קנה|זמין|שלם|כין|דאג|טפל|סדר|אסוף|סיע|קח|תן|כתוב|ברר|דבר|שאל|קבע|קפוץ|ודיע|סיים|עשה
  חפש|שאיר|וריד|וציא|עלה|רשום|ארגן|סגור|גיש|קפיץ|שיג|עבור על|חזור אלי\w+|ראה לך|ענה|תאם|שים|מצא|וסיף|סתכל|פנה|שלים|מסור
stem: |
  {light_stem}|דפיס|חתום|מלא|צלם|תקן|פקיד|עצב|אפה|בשל|נקה|חדש|סרוק|תרגם|ערוך|נסח|בטל|חליף|תקין|רכיב|צבע|תלה|מדוד|בנה|קליט|פרסם
  שריין|חשב|סכם|רכז|פיק|נפיק|זכה אות\w+|חבר|קשר|צרף|שתף|אשר|בקש|קרא|שאיל|תפור|ארוז|כבס|שווה|עתיק|מליץ|צייר|שרטט|תמחר|גבה|פתח|חתים

deed: |
  {task}|ו?א{stem}

# It wants something done, and not only told.
request: |
  (?:can|could|would|will) (?:you|u|ya)(?! believe| imagine| look at that)|(?:you|u) (?:mind|able to)|any chance (?:you|u)
  (?<!yes )(?:please|pls|plz|kindly) \w+|{task}(?: \w+)+ (?:please|pls|plz)|dont forget|remember to|make sure (?:you|to)
  (?:need|want) (?:you|u) to|need(?: \w+){1,6} from (?:you|u)|(?:i|we) (?:still )?need your|still (?:need|missing) (?:the|your)
  ^{opening}(?:send|bring|call|text|email|forward|remind|tell|give|get|grab|buy|ping) (?:me|us)|(?<!ill )(?<!will )let (?:me|us) know|lmk
  ^{opening}(?:send|bring|grab|buy|pick up|sign|forward|fill|confirm|review) (?:the|a|an|some|it|this|that|your|over)
  waiting (?:for|on) (?:you|your)|get back to me|when (?:you|u) (?:get a chance|can|have a (?:sec|minute|moment))
  (?<!לא )(?<!אל )(?<!היא )(?:תוכל|תוכלי|תוכלו)|(?:אתה|את|אתם) (?:יכול|יכולה|יכולים)|יש מצב (?:ש\w+|ל\w+)|אל תשכח[יו]?
  (?:ל|ת)\w+(?: \w+){0,5} בבקשה|אפשר(?: \w+){1,5} בבקשה|בבקשה \w+|נא|אנא|אשמח (?:אם|ש\w+|לקבל|לתשובה|לעדכון)|אבקש|(?:צריך|צריכה|צריכים) (?:(?:את )?\w+ שלך|ממך|מכם|שת\w+|אותך)
  (?:חסר|חסרה|חסרים|חסרות) לי|(?:מחכה|ממתין|ממתינה) ל(?:תשובה|אישור|עדכון)\w*|אפשר (?:לקבל|לשלוח|להעביר)
  ^{opening}(?:\w+ )?(?<!לא )(?<!אל )(?<!היא ){your_task} (?:לי|לנו|אליי|אלי|אותי|את)|^{opening}{your_task} \w+
# A yes to one of these leaves something to do.
asks_for_task: |
  (?!do |make it|call it|get there|move |help$){task}|{your_task}|[לש]ת?ה?(?:{stem}|שלוח|קנות|קחת|תת|עשות|חתום|הכין)[יו]?
for_you: |
  for (?:you|u)|get back|let (?:you|u) know|לך|לכם|בשבילך|עבורך|ו(?:אחזור|אעדכן|אודיע)
# It only reads as a request.
manners: |
  (?:let me know|lmk|tell me|call me|text me) (?:if|how it goes|when (?:you|youre) (?:get|land|home|there))|please (?:god|no|dont|stop)|feel free
  ת(?:עדכן|עדכני|גיד|גידי|ודיע|ודיעי|כתוב|כתבי)(?: לי| אותי)? (?:איך (?:היה|הלך)|כשת?הגע\w+|כשתגיע\w*|אם (?:צריך|תצטר\w+))
# A question that has lost its mark.
question: |
  ^{opening}(?:what|when|where|who|which|how|why)(?:s|\s(?:is|are|was|were|do|does|did|time|should|can|will|would|much|many|about|has))
  ^{opening}(?:do|did|are|r|have|were|should|shall) (?:you|u|we)|^{opening}(?:is|was) (?:it|there|that)|any (?:news|updates?|word|luck)
  ^{opening}(?:does |can |has |did )?any(?:one|body)|^{opening}(?:you|u) (?:coming|free|around|in for)|wdyt|thoughts$|^(?:\w+ ){1,2}(?:שואלת?|שואלים) (?:מה|אם|מתי|איפה|כמה)
  ^{opening}(?:ו?תגידי? \w+|ו?(?:מתי|איפה|האם|לאן|באיזו|באיזה) \w+|ו?מה (?:עם|לגבי|השעה|דעתך|קורה|המצב|נשמע|שלומך|אומרת?|אתה?|ה\w{3,}))
  ^{opening}(?:ו?מי (?!ש)\w+|כמה (?:זה|עולה|יוצא|יצא|אני|צריך|זמן)|ל?מישה[וי] (?:יודעת?|מכירה?|יכולה?|יש)|יש (?:לך|למישה[וי]) \w+)
# It has the form of a question, and wants no answer.
rhetorical: |
  ^(?:really|seriously|right|what|wait what|no way|huh|who knew|why not|who cares|you know|ikr|omg|lol|wtf|how cool is that|already|again|me)$
  can (?:you|u) (?:believe|imagine)|guess what|how (?:cute|cool|great|crazy|funny|sweet) is|are (?:you|u) (?:kidding|serious)|isnt (?:it|he|she|that) \w+$
  ^{opening}(?:why (?:do|did|am|are|is|does|would) (?:i|we|it|this|they|people|everyone|everything)|how is it (?:already|only|still)|who (?:even|does that|needs))
  ^{opening}(?:what would (?:i|we) do|where (?:did|does|has) the (?:time|year|week|summer)|what (?:is|was) (?:wrong with|i thinking)|whose idea|since when)
  ^(?:באמת|ברצינות|מה|נכון|אה|וואלה|די|מה פתאום|למה לא|מי היה מאמין|עוד אחת|עוד אחד|שוב|כבר)$|(?:אתה|את) (?:מאמין|מאמינה|קולט|קולטת|רציני|רצינית)
  ^{opening}ו?(?:למה (?:אני|אנחנו|תמיד|זה תמיד)|(?:מה|איפה) (?:הייתי|היינו)|איך (?:כבר|הזמן)|מ?מתי נהי\w+|מי (?:עושה דבר|צריך את|חשב|המציא))
# It is of the moment, and nobody waits for it a day later.
of_the_moment: |
  ^{opening}(?:where (?:are|r) (?:you|u)|(?:are |r )?(?:you|u) (?:up|awake|home|there|here|close|around|ok|okay)$|how (?:are|r) (?:you|u)$|whats up)|right now|tonight|today
  ^{opening}(?:\w+ )?(?:איפה (?:אתה|את|אתם)$|(?:אתה |את )?(?:ער|ערה|בבית|בדרך|באזור)$|הגעתם?|מה (?:נשמע|קורה|המצב|שלומך)$)|עכשיו|הערב|היום|בדרך
withdrawn: |
  never ?mind|nvm|found (?:it|one|them|someone|a \w+)|figured it out|no need|forget (?:it|that)|ignore (?:that|me|this)|all (?:set|sorted)|sorted|got it sorted
  dont (?:bother|worry about (?:it|the))|scratch that|(?:i|we) (?:managed|worked it out)|no longer need\w*|^{opening}got (?:it|one)
  ^{opening}(?:עזוב|עזבי|עזבו|מצאתי|מצאנו|נמצאה?)|לא משנה|הסתדרתי|הסתדרנו|הסתדר|כבר לא (?:צריך|רלוונטי)|לא רלוונטי|אין צורך|תתעלמי?|לא צריך$
to_anyone: |
  any(?:one|body)|some(?:one|body)|every(?:one|body)|guys|all|who|whos|whose|ל?מישה[וי]|ו?מי|למי|ל?כולם|חברים|בנות|הורים
to_you: |
  you|u|your|ur|yours|אתה|^את|לך|שלך|אותך|איתך|אצלך|ממך|תוכלי?|{your_task}

promise: |
  (?<!feel )(?<!feeling )(?<!im )(?<!is )(?<!hes )(?<!shes )(?:ill|i will|we will|i shall)(?: (?:also|just|finally|still|definitely|try to|try and|go|then|quickly))? {task}
  (?:ill|i will) (?:be (?:sending|bringing)|have (?:it|them|that|the|a|your)(?: \w+){0,4} (?:ready|done|to you|for you|by|over)|let (?:you|u) know)
  ^{opening}(?:we ?ll|will) {task}|will do|(?:im|i am) (?:going to|gonna) {task}|(?:youll|you will) (?:have|get) (?:it|them|the|an?|my)
  let me (?:check|look|ask|find|see if|get back|send|dig|talk)|lemme check|^{opening}(?:im )?on it|leave (?:it|that|the \w+) (?:to|with) me
  i owe (?:you|u) (?!one|big)\w+|^{opening}i can {task}|(?:sending|bringing|paying)(?: \w+){0,4} (?:tomorrow|tonight|later|today|soon|shortly)
  (?<!לא )(?:מבטיחה?) ל\w{3,}|^{opening}(?:ו?ה\w+ \w+|(?!סומ[ךכ]|חשב|תתפלל|מקובל)\w+) (?:עליי|עלי)$|^עליי|(?<!לא )ו?אני (?:מביאה?|על זה|לוקחת? על עצמי|י{stem})
  (?<!לא )(?:שולחת?|מעבירה?|מחזירה?|מביאה?)(?: \w+){0,3} (?:מחר|היום|הערב|בערב|בהמשך|השבוע)|(?:בודקת?|מבררת?) ו(?:חוזרת?|מעדכנ?ת|מעדכן)
  (?<!לא )ו?(?:נשלח לך|נביא|נעביר|נחזיר|נעדכן|נבדוק|נחזור אלי\w+)|(?<!לא )ו?א{stem}
# Any other verb makes a promise only if it comes with a day to do it by.
will: |
  (?:ill|i will) (?!be|see|think|miss|never|not|pass|wait|need|come|stay|sleep|have)\w+|ו?אני (?:מעלה|מגישה?|שולחת?|מכינה|מכין|מזמינה|מזמין|מסיימת|מסיים|מעבירה?|מטפלת?|מוציאה?|כותבת?)|ו?א\w{3,} (?:לך|לכם) את|ו?אני א(?!היה|עבוד|צל|ולי|ית|ומר|והב|גיע|בוא|ישן|חרי|מור|ת )\w{3,}
by_then: |
  (?:by|before) (?:the )?(?:\w+day|tomorrow|tonight|end|weekend|next|\d\w+)|(?:this|next) week|עד (?:יום|סוף|סופ\S+|מחר|ה\w*|ראשון|שני|שלישי|רביעי|חמישי|שישי|שבת)|השבוע
# After one of these, a word for a deed is a thing: "the invoice".
deed_as_thing: |
  (?:the|your|my|our) (?:{deed})
# These have the words of a promise, and undertake nothing.
figure_of_speech: |
  (?:ill|well) (?:take (?:it|that)$|take your word|give (?:you|it) that|give it a (?:go|try|shot)|make (?:sure of it|it$|do|it work|it up)|do my best|get (?:(?:you )?there|over|used|by|the hang))
  ill (?:tell (?:you|u) (?:what|later|all|everything|about|when)|tell (?:him|her|them)$|look (?:like|forward)|put it this|find out$|call it|drive$|walk$)
  אעשה (?:כמיטב|מה שאני|חיים|מאמץ|את עצמי)|אקח (?:את זה$|בחשבון|את כולכם|אוויר)|אמסור$|אתן לך (?:לנחש|לישון)|אשים לב|אמצא (?:זמן|דרך)|אסתכל על זה$
  lottery|million|yacht|villa|mansion|statue|medal|nobel|when im (?:rich|famous|dead)|ב?לוטו|מיליון|וילה|יאכטה|פסל|מדליה|כשאהיה (?:עשירה?|גדולה?)
# It is done within the hour, and nobody writes to say so.
at_once: |
  (?<!for )now|right away|in a (?:sec|second|minute|min|moment|bit)|in \d+(?: min\w*)?$|in \w+ min\w*|on (?:my|the) way|when i(?:m| get| am)? (?:home|back|in|there|leave)
  come (?:out|down|up)|עכשיו|מיד|תכף|תיכף|עוד (?:רגע|שנייה|שניה|דקה|מעט)|(?:עוד|בעוד|תוך) \S+ (?:דק|דקות)|בדרך|כש(?:אחזור|אגיע|אצא|אני (?:יוצאת?|חוזרת?|מגיעה?))
# It is done in person, by phone or by a small payment, so once its day has passed it is most likely over.
errand: |
  bring|bringing|pick|grab|drive|drop|collect|buy|call|ring|cook|walk|feed|water|cover|take(?! care| a look)|(?:pay|transfer|venmo|send it) (?:\w+ ){0,2}(?:tomorrow|tonight|today)|(?:מעבירה?|אעביר)(?: לך)? (?:מחר|היום|הערב)
  ו?[אינת](?:ביא|קנה|אסוף|סיע|קח|קפיץ|קפוץ|תקשר|צלצל|וריד|בשל)[יו]?|מביאה?|עליי?$
# It only says that an answer will come.
puts_off: |
  get back to (?:you|u)|let (?:you|u) know|(?:ill|will|let me|lemme) (?:check|ask|find out|look|see)|ו?(?:אבדוק|אברר|אעדכן|אודיע|אחזור|אסתכל|אשאל|בודקת?)
# With one of these it is no promise, and no yes.
hedged: |
  maybe|might|probably|perhaps|wont|if i (?:can|have|get|remember)|or not|some ?(?:time|day)|one day|at some point|eventually|no promises|well see$|ill (?:see|try)$|not sure|depends
  ו?אולי|כנראה|אם (?:אספיק|אוכל|יהיה|יצא|אזכור)|נראה(?: אם|$)|מתישהו|יום אחד|בהזדמנות|תלוי|לא (?:בטוחה?|מבטיחה?|יודעת?)|אנסה|אשתדל
agrees: |
  ^{opening}(?:yes|yeah|yea|yep|yup|ya|sure|ok|okay|k|kk|of course|ofc|absolutely|definitely|no problem|no prob|np|will do|on it|deal|can do|you got it|alright|gladly)
  ^{opening}(?:כן|בטח|ברור|סבבה|אוקיי|אוקי|בסדר|סגור|אין בעיה|בכיף|בשמחה|יאללה|כמובן|על זה|טוב$)
yes_or_no: |
  yes|no|not|כן|לא
declines: |
  ^{opening}(?:no(?! prob| worries| rush)|nope|nah|cant(?! wait)|sorry$)|i cant(?! wait)|cannot|^{opening}(?:לא(?! נורא| בעיה)|מצטערת?$)|לא (?:אוכל|יכולה?|אספיק)
done: |
  sent|(?<!well )done|paid|booked|ordered|attached|transferred|returned|signed|submitted|uploaded|emailed|fixed|finished|bought|brought|shared|posted|wired
  dropped (?:it |them )?off|picked (?:\w+ )?up|here (?:it is|you go|they are|is|are)|heres|as promised|called|checked|merged|approved|reviewed|forwarded
  sending (?:it )?now|(?:its|theyre) (?:ready|in your|up)|left (?:it|them|the)|took care|handled|renewed|printed|spoke to|talked to|venmoed|filed|sorted
  ו?(?:שלח|הבא|החזר|העבר|בדק|התקשר|קני|הזמנ|שילמ|הכנ|טיפל|סידר|אספ|לקח|בירר|דיבר|הדפס|חתמ|מילא|קבע|סיימ|עשי|תיקנ|השאר|הגש|הפקד|סגר|שמ|רשמ|הורד|הוצא|העל[י]|חידש|כתב)(?:תי|נו)
  הנה|מצורף|מצורפת|מצב$|בוצע|שולם|נשלח$|נשלחה|טופל|סודר|הועבר|הותקן|הוגש|הוגשה|מוכן|מוכנה|כמובטח|כמו שהבטחתי|אצלך במייל
# What it hands over need not be named as the promise named it.
delivers: |
  here (?:it is|you go|they are)|as promised|(?:sent|paid|did|booked|ordered|returned|left|dropped) (?:it|them)|in your inbox|הנה|מצורף|מצורפת|כמובטח|כמו שהבטחתי|את זה|אצלך במייל
# A file or a link can keep such a promise.
by_file: |
  send|sending|mail|email|forward|get you|share|write|scan|draft|prepare|make|upload|post|dig|find|put together|youll have|invoice|quote|record|edit|do
  ו?[אלתינ](?:שלח|עביר|כתוב|סרוק|כין|וציא|צלם|עלה|חפש|מצא|נסח|ערוך|עצב|פיק|קליט|סכם|תרגם|עשה)י?|שולחת?
received: |
  thanks|thank (?:you|u)|thx|ty|got (?:it|them|the|your)|received|arrived|came through|looks? (?:great|good)|loved?
  תודה+|קיבלתי|קיבלנו|התקבל|התקבלה|הגיע|הגיעה|הגיעו|נכנס
not_yet: |
  not yet|havent|hasnt|didnt|forgot\w*|still|not (?:done|sent|paid|ready)|almost|nearly|half(?:way)?|working on|its coming|on my list|behind on|waiting|no rush|i know|sorry|my (?:fault|bad)|יודעת?|סליחה|סורי|צודקת?
  עוד לא|עדיין|שכחתי|טרם|כמעט|לא \w+(?:תי|נו)|לא (?:הגיעה?|מוכן)|חצי|עובדת? על|בטיפול|זוכרת?|מחכה|באמצע|לא דחוף

# It settles or changes something.
news: |
  decided|decision|final|booked|confirmed|settled|agreed on|going with|changed?|moved|moving|pushed|postponed|rescheduled|delayed|cancell?ed|quit|resigned
  instead|update|correction|^important|urgent|reminder|heads up|deadline|from now on|is (?:closed|off|now|set)|new (?:time|date|code|address|place)
  ו?(?:החלטנו|החלטתי|הוחלט|סגרנו|סגרתי|סגור|סגורה|סיכמנו|סוכם|סופי|סופית|הזמנתי|קבענו|קבעתי|נקבע ל\w+|נקבעה|שינוי|שיניתי|שינינו|השתנה|השתנתה|הוחלף|החלפתי|התפטרתי)
  ו?(?:נדחה|נדחתה|נדחית|דחינו|הקדמנו|הוקדם|הוקדמה|הזיזו|הוזז|הוזזה|בוטל|בוטלה|מבוטל|מבוטלת|במקום|עדכון|תיקון|^חשוב|דחוף|תזכורת|שימו לב|מעכשיו|עבר ל\w+|עברה ל\w+)
# A message of nothing but these says nothing.
filler: |
  ok|okay|k|kk|yes|yeah|yep|yup|no|nope|sure|thanks|thank|you|u|thx|ty|tnx|np|lol|lmao+|(?:ha)+h?|(?:he){2,}|omg|wow|nice|cool|great|perfect|awesome
  amazing|same|me|too|also|here|agreed?|true|right|exactly|got|it|noted|good|morning|night|hi|hey|hello|bye|congrats|congratulations|happy|birthday
  so|much|very|love|this|that|cute|aww*|yay|ugh|oh|ah|hm+|oops|sounds|works|fine|welcome|cheers|all|everyone|guys|a|lot|for|the|update|1|indeed|haha\w*
  ו?גם|אני|אנחנו|אצלנו|אצלי|כן|לא|טוב|אוקיי?|סבבה|בסדר|תודה+|רבה|ח{2,}|ה{3,}|וואו+|וואי|מעולה|אחלה|יופי|מהמם|מהממת|מושלם|מדהים|יפה|נכון|בדיוק|לגמרי|ממש
  מזל|בוקר|לילה|ערב|שבת|שלום|שבוע|חג|שמח|היי|ביי|אמן|אלופה|אלוף|אלופים|אלופות|מלכה|מלך|כנ"ל|כנל|מצטרפת?|מסכימה|מסכים|אוף+|יש|איזה|כיף|בכיף|בשמחה
  על|העדכון|לכולם|לך|כל|הכבוד|בהצלחה|רפואה|שלמה|תרגישי?|קיבלתי|הבנתי|אה|יאללה|ברור|בטח|חמוד|חמודה|מתוקה|מאוד|סגור
# Words that do not say what a plan, a request or a promise is about. Nor do stop words, and the names of days and months.
no_subject: |
  {light_task}|ו?[אנת]{light_stem}|{your_task}|(?!birthday){filler}|{done}|ill|im|ive|id|its|thats|youll|will|promise|gonna|going|let|lets|back|over|up|soon|later|asap
  problem|course|first|thing|things|inbox|sorry|delay|work|better|best|please|pls|cant|wont|dont|doesnt|see|ya|free|available|possible|time|place|then|forward
  earlier|early|late|bit|little|need|needs|go|come|coming|meet|reminder|remember|forget|btw|fyi|heads|confirmed|deal|still|next|end|week|weekend|afternoon|evening
  noon|am|pm|oclock|day|days|date|due|till|around|ish|quick|small|new|start|starts|starting|really|unfortunately|afraid|off|happening|able|meant|say|about|maybe
  actually|instead|easier|suits?|either|half|past|quarter|sharp|mate|man|dude|babe|hun|well|alright|lovely|brilliant|locked|moved?|moving|pushed|push|changed?
  cancell?(?:ed|ing)?|postponed?|rescheduled?|again|usual|few|minutes?|mins?|hours?|one|ones|something|anything|like|want|think|know|how|sort|chance
  בעיה|מעט|מיד|תכף|[בל]?(?:מייל|ביט|פייבוקס)|סליחה|סורי|העיכוב|מתאים|מתאימה|עדיף|אפשר|אפשרי|מצטערת?|לצערי|לצערנו|הי|בבקשה|בוא[יו]?|נעשה|יכולה?|יכולים|פנויה?|פנויים
  [בלו]?(?:שעה|יום|ימים)|[בהל]?(?:שבוע|ערב|בוקר|צהריים|לילה|סוף|המשך|סופ"?ש)|הבא|הקרוב|אותו|אותה|אותם|מקום|קצת|יותר|מוקדם|מאוחר|ו?צרי(?:ך|כה|כים)|חייבת?|נאלצת?|נאלצים
  נפגשים|להיפגש|ני?פגש|נתראה|חברים|חברה|כולם|יקרים|תזכורת|מזכירה?|לשכוח|שימו|לב|תאריך|מועד|יהיה|תהיה|יתקיים|תתקיים|מתחילים|דעתך|קבענו|רוצה|אולי|מבטיחה?
  וחצי|ורבע|וזהו|אחי|אחותי|נשמה|מותק|גבר|הולך|נגיד|בסביבות|בערך|כרגיל|אש|ו?אז|זאת|בכל|במקום|בסוף|דקה|דקות|דק|משהו|חסר(?:ה|ים|ות)?|צודקת?|האמת|נראה|ואני|עכשיו|כבר|רק|שוב
