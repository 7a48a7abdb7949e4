# What a message does, as patterns on its folded words, with one space between them and no apostrophes. Model-written.
# Each line adds patterns, which match whole words. ^ and $ are the ends of a sentence, and {name} stands for another list.

opening: |
  (?:(?:ok|okay|oh|so|and|also|but|btw|hey|hi|well|pls|please|just|yo|then|wait|sorry) ){0,3}
  (?:(?:טוב|אז|אה|היי|הי|אגב|רגע|אבל|רק|וגם|נו|אחי|סליחה|בוקר טוב) ){1,3}
task: |
  send|bring|call|pay|buy|get|grab|pick|drop|take|book|order|check|look|review|sign|fill|fix|write|forward|share|email
  transfer|return|give|make|prepare|print|update|confirm|remind|ask|tell|put|move|cover|handle|finish|submit|upload
  help|drive|collect|water|feed|walk|lend|scan|approve|merge|renew|cancel|schedule|find|set|add|text|ping|do|read
your_task: |
  ו?ת(?:שלח|ביא|תקשר|עביר|בדוק|בדק|עדכן|עדכנ|זכיר|חזיר|חזור|חזר|קנה|קנ|אסוף|אספ|זמין|זמינ|שלם|שלמ|חתום|חתמ|מלא|אשר|דבר)[יו]?
  ו?ת(?:כין|כינ|וציא|וריד|קח|יקח|סגור|סגר|קבע|דפיס|צלם|צלמ|רשום|רשמ|כתוב|כתב|טפל|סדר|ברר|ודיע|ענה|ענ|דאג|שאל|עבור|עבר)[יו]?

# It wants something done, and not only told.
request: |
  (?:can|could|would|will) (?:you|u|ya)(?! believe| imagine| look at that)|(?:you|u) (?:mind|able to)|any chance (?:you|u)
  (?<!yes )(?:please|pls|plz|kindly) \w+|{task}(?: \w+)+ (?:please|pls|plz)|dont forget|remember to|make sure (?:you|to)
  (?:need|want) (?:you|u) to|need(?: \w+){1,6} from (?:you|u)|(?:i|we) (?:still )?need your|still (?:need|missing) (?:the|your)
  ^{opening}(?:send|bring|call|text|email|forward|remind|tell|give|get|grab|buy|ping) (?:me|us)|let (?:me|us) know|lmk
  ^{opening}(?:send|bring|grab|buy|pick up|sign|forward|fill|confirm|review) (?:the|a|an|some|it|this|that|your|over)
  waiting (?:for|on) (?:you|your)|get back to me|when (?:you|u) (?:get a chance|can|have a (?:sec|minute|moment))
  (?<!לא )(?<!אל )(?<!היא )(?:תוכל|תוכלי|תוכלו)|(?:אתה|את|אתם) (?:יכול|יכולה|יכולים)|יש מצב (?:ש\w+|ל\w+)|אל תשכח[יו]?
  \w+ בבקשה|בבקשה \w+|נא|אנא|אשמח (?:אם|ש\w+|לקבל|לתשובה|לעדכון)|אבקש|(?:צריך|צריכה|צריכים) (?:ממך|מכם|שת\w+|אותך)
  (?:חסר|חסרה|חסרים|חסרות) לי|(?:מחכה|ממתין|ממתינה) ל(?:תשובה|אישור|עדכון)\w*|אפשר (?:לקבל|לשלוח|להעביר)
  ^{opening}(?:\w+ )?(?<!לא )(?<!אל )(?<!היא ){your_task} (?:לי|לנו|אליי|אלי|אותי|את)|^{opening}{your_task} \w+
# A question that has lost its mark.
question: |
  ^{opening}(?:what|when|where|who|which|how|why)(?:s|\s(?:is|are|was|were|do|does|did|time|should|can|will|would|much|many|about|has))
  ^{opening}(?:do|did|are|r|have|were|should|shall) (?:you|u|we)|^{opening}(?:is|was) (?:it|there|that)|any (?:news|updates?|word|luck)
  ^{opening}(?:does |can |has |did )?any(?:one|body)|^{opening}(?:you|u) (?:coming|free|around|in for)|wdyt|thoughts$
  ^{opening}(?:ו?תגידי? \w+|ו?(?:מתי|איפה|האם|לאן|באיזו|באיזה) \w+|ו?מה (?:עם|לגבי|השעה|דעתך|קורה|המצב|נשמע|שלומך|אומרת?|אתה?|ה\w{3,}))
  ^{opening}(?:ו?מי (?!ש)\w+|כמה (?:זה|עולה|יוצא|יצא|אני|צריך|זמן)|ל?מישה[וי] (?:יודעת?|מכירה?|יכולה?|יש)|יש (?:לך|למישה[וי]) \w+)
# It has the form of a question, and wants no answer.
rhetorical: |
  ^(?:really|seriously|right|what|wait what|no way|huh|who knew|why not|who cares|you know|ikr|omg|lol|wtf|how cool is that)$
  can (?:you|u) (?:believe|imagine)|guess what|how (?:cute|cool|great|crazy|funny|sweet) is|are (?:you|u) (?:kidding|serious)|isnt (?:it|he|she|that) \w+$
  ^(?:באמת|ברצינות|מה|נכון|אה|וואלה|די|מה פתאום|למה לא|מי היה מאמין|עוד אחת|עוד אחד|שוב)$|(?:אתה|את) (?:מאמין|מאמינה|קולט|קולטת|רציני|רצינית)
withdrawn: |
  never ?mind|nvm|found (?:it|one|them|someone)|figured it out|no need|forget (?:it|that)|ignore (?:that|me|this)|all (?:set|sorted)|sorted|got it sorted
  ^{opening}(?:עזוב|עזבי|עזבו|מצאתי|מצאנו)|לא משנה|הסתדרתי|הסתדרנו|הסתדר|כבר לא (?:צריך|רלוונטי)|לא רלוונטי|אין צורך|תתעלמי?|לא צריך$
to_anyone: |
  any(?:one|body)|some(?:one|body)|every(?:one|body)|guys|all|who|whos|whose|ל?מישה[וי]|ו?מי|למי|כולם|חברים|בנות|הורים
to_you: |
  you|u|your|ur|yours|אתה|^את|לך|שלך|אותך|איתך|אצלך|ממך|תוכלי?|{your_task}

promise: |
  (?<!feel )(?<!feeling )(?<!im )(?<!is )(?<!hes )(?<!shes )ill (?!be (?!sending|bringing|sure))(?!see|think|miss|never|try$|have the|pass|take it$|take that|bet|survive|live|wait|need|let you go)\w+
  (?:i|we) will (?!be |not|never|see|miss|need)\w+|^{opening}(?:we ?ll|will) {task}|will do|(?<!no )i promise|promise$
  (?:im|i am) (?:going to|gonna) {task}|let me (?:check|look|ask|find|see if|get back|send)|lemme check|^{opening}(?:im )?on it|leave it (?:to|with) me
  i owe (?:you|u) (?!one|big)\w+|^{opening}i can {task}|(?:sending|bringing|paying)(?: \w+){0,4} (?:tomorrow|tonight|later|today|soon|shortly)
  (?<!לא )(?:מבטיח|מבטיחה)|(?<!חשבת )(?:עליי|עלי)$|^עליי|(?<!לא )אני (?:מביאה?|על זה|(?:ישלח|יביא|יבדוק|יעביר|יחזיר|יקנה|ידאג|יעדכן))
  (?<!לא )(?:שולחת?|מעבירה?|מחזירה?|מביאה?)(?: \w+){0,3} (?:מחר|היום|הערב|בערב|בהמשך|השבוע)|(?:בודקת?|מבררת?) ו(?:חוזרת?|מעדכנ?ת|מעדכן)
  (?<!לא )ו?(?:נשלח לך|נביא|נעביר|נחזיר|נעדכן|נבדוק|נחזור אלי\w+)
  (?<!לא )ו?א(?:שלח|ביא|חזיר|עביר|בדוק|עדכן|תקשר|קנה|זמין|שלם|כין|דאג|טפל|סדר|אסוף|סיע|קח|תן|כתוב|ברר|דבר|שאל|דפיס|חתום|מלא|קבע|קפוץ)
  (?<!לא )ו?א(?:ודיע|סיים|עשה|צלם|תקן|חפש|שאיר|וריד|וציא|עלה לך|רשום|ארגן|סגור|גיש|פקיד|קפיץ|שיג|עבור על|חזור אלי\w+|ראה לך|ענה|תאם|עצב|אפה)
puts_off: |
  get back to (?:you|u)|let (?:you|u) know|(?:ill|will|let me|lemme) (?:check|ask|find out)|ו?(?:אבדוק|אברר|אעדכן|אודיע|אחזור|בודקת?)
# With one of these it is no promise.
hedged: |
  maybe|might|probably|perhaps|wont|if i (?:can|have)|or not|אולי|כנראה|אם (?:אספיק|אוכל)|נראה אם
agrees: |
  ^{opening}(?:yes|yeah|yea|yep|yup|ya|sure|ok|okay|k|kk|of course|ofc|absolutely|definitely|no problem|no prob|np|will do|on it|deal|can do|you got it|alright|gladly)
  ^{opening}(?:כן|בטח|ברור|סבבה|אוקיי|אוקי|בסדר|סגור|אין בעיה|בכיף|בשמחה|יאללה|כמובן|על זה|טוב$)
declines: |
  ^{opening}(?:no(?! prob| worries)|nope|nah|cant|sorry)|i cant|cannot|^{opening}(?:לא|מצטערת?)|לא (?:אוכל|יכולה?|אספיק)
done: |
  sent|(?<!well )done|paid|booked|ordered|attached|transferred|returned|signed|submitted|uploaded|emailed|fixed|finished|bought|brought|shared
  dropped (?:it |them )?off|picked (?:\w+ )?up|here (?:it is|you go|they are|is|are)|heres|as promised|called|checked|merged|approved|reviewed|forwarded
  sending (?:it )?now|its (?:ready|in your)|left (?:it|them|the)|took care|handled|renewed|printed|spoke to|talked to|venmoed
  ו?(?:שלח|הבא|החזר|העבר|בדק|התקשר|קני|הזמנ|שילמ|הכנ|טיפל|סידר|אספ|לקח|בירר|דיבר|הדפס|חתמ|מילא|קבע|סיימ|עשי|תיקנ|השאר|הגש|הפקד|סגר|שמ|רשמ|הורד|הוצא)(?:תי|נו)
  הנה|מצורף|מצורפת|מצב$|בוצע|שולם|נשלח$|נשלחה|טופל|סודר|הועבר|הותקן|מוכן|מוכנה|כמובטח|כמו שהבטחתי
# What it hands over need not be named as the promise named it.
delivers: |
  here (?:it is|you go|they are)|as promised|(?:sent|paid|did|booked|ordered|returned|left|dropped) (?:it|them)|הנה|מצורף|מצורפת|כמובטח|כמו שהבטחתי|את זה
received: |
  thanks|thank (?:you|u)|thx|ty|got (?:it|them|the|your)|received|arrived|came through|looks? (?:great|good)
  תודה+|קיבלתי|קיבלנו|התקבל|התקבלה|הגיע|הגיעה|הגיעו
not_yet: |
  not yet|havent|hasnt|didnt|forgot|still|not (?:done|sent|paid|ready)|almost|עוד לא|עדיין|שכחתי|טרם|כמעט|לא \w+(?:תי|נו)|לא (?:הגיעה?|מוכן)
# A whole sentence that gives no answer to a question.
deflects: |
  ^(?:sorry )?(?:i have |ive |i )?(?:no idea|no clue|dunno|idk|dont know|dont remember|cant remember|not sure|good question|ask (?:her|him|them|\w+))(?: sorry| lol)?$
  ^(?:סורי |וואלה |האמת )?(?:אני )?(?:אין לי מושג|אין מושג|לא (?:יודעת?|זוכרת?|בטוחה?)|שאלה טובה|תשאלי? (?:אותה|אותו|אותם|את \w+))(?: סורי)?$
# What was arranged will not happen.
calls_off: |
  cancell?ed|called (?:it )?off|is off|its off|not happening|fell through|scrapped
  [וש]?(?:בוטל[הו]?|מבוטל(?:ת|ים)?|התבטל[הו]?|ביטל(?:תי|נו|ה|ו)?|לא (?:יתקיים|תתקיים)|ירדה? מהפרק)
# Something else has taken its place.
replaces: |
  change of plans?|instead|(?:moved|switched|changed|relocated)(?: it| us)? to|replac(?:ed|ing)|covering for|taking over
  שינוי בתו?כני(?:ת|ות)|ו?במקומ(?:ו|ה|ם)|ו?(?:יחליף|תחליף|מחליף|מחליפה) אות(?:ו|ה)|ו?(?:עברנו|הועבר|הועברה|החלפנו) ל\w+
unsettled: |
  if|unless|might|may|maybe|in case|could|should|not (?:been )?{calls_off}|isnt|wasnt|never|almost
  ו?אם|אולי|במקרה|ייתכן|יתכן|כמעט|לא {calls_off}
# It settles or changes something.
news: |
  decided|decision|final|booked|confirmed|settled|agreed on|going with|changed?|moved|moving|pushed|postponed|rescheduled|delayed|cancell?ed
  instead|update|correction|important|urgent|reminder|heads up|deadline|from now on|is (?:closed|off|now|set)|new (?:time|date|code|address|place)
  ו?(?:החלטנו|החלטתי|הוחלט|סגרנו|סגרתי|סגור|סגורה|סיכמנו|סוכם|סופי|סופית|הזמנתי|קבענו|קבעתי|נקבע|נקבעה|שינוי|שיניתי|שינינו|השתנה|השתנתה|הוחלף|החלפתי)
  ו?(?:נדחה|נדחתה|נדחית|דחינו|הקדמנו|הוקדם|הוקדמה|הזיזו|הוזז|הוזזה|בוטל|בוטלה|מבוטל|מבוטלת|במקום|עדכון|תיקון|חשוב|דחוף|תזכורת|שימו לב|מעכשיו|עבר ל\w+|עברה ל\w+)
dated: |
  today|tomorrow|tonight|next week|(?:sun|mon|tues|wednes|thurs|fri|satur)day|ו?(?:היום|מחר|מחרתיים|הערב|ביום|בשבת|בשישי|בשבוע)
# A message of nothing but these says nothing.
filler: |
  ok|okay|k|kk|yes|yeah|yep|yup|no|nope|sure|thanks|thank|you|u|thx|ty|tnx|np|lol|lmao+|(?:ha)+h?|(?:he){2,}|omg|wow|nice|cool|great|perfect|awesome
  amazing|same|me|too|also|here|agreed?|true|right|exactly|got|it|noted|good|morning|night|hi|hey|hello|bye|congrats|congratulations|happy|birthday
  so|much|very|love|this|that|cute|aww*|yay|ugh|oh|ah|hm+|oops|sounds|works|fine|welcome|cheers|all|everyone|guys|a|lot|for|the|update|1|indeed|haha\w*
  ו?גם|אני|אנחנו|אצלנו|אצלי|כן|לא|טוב|אוקיי?|סבבה|בסדר|תודה+|רבה|ח{2,}|ה{3,}|וואו+|וואי|מעולה|אחלה|יופי|מהמם|מהממת|מושלם|מדהים|יפה|נכון|בדיוק|לגמרי|ממש
  מזל|בוקר|לילה|ערב|שבת|שלום|שבוע|חג|שמח|היי|ביי|אמן|אלופה|אלוף|אלופים|אלופות|מלכה|מלך|כנ"ל|כנל|מצטרפת?|מסכימה|מסכים|אוף+|יש|איזה|כיף|בכיף|בשמחה
  על|העדכון|לכולם|לך|כל|הכבוד|בהצלחה|רפואה|שלמה|תרגישי?|קיבלתי|הבנתי|אה|יאללה|ברור|בטח|חמוד|חמודה|מתוקה|מאוד|סגור
# Words of a promise that do not say what it is about.
no_matter: |
  {task}|{filler}|ill|im|will|promise|gonna|going|let|back|over|up|soon|later|asap|today|tonight|tomorrow|week|weekend|evening|next|end|problem|course|first|thing
  (?:sun|mon|tues|wednes|thurs|fri|satur)day|[בלו]?(?:יום|ראשון|שני|שלישי|רביעי|חמישי|שישי|שבת)|[בהל]?(?:שבוע|ערב|בוקר|סוף|המשך|סופ"ש)|היום|מחר|הבא|בעיה|מעט|מיד|תכף|[בל]?(?:מייל|ביט|פייבוקס)|inbox|mail|sorry|delay|סליחה|העיכוב

# Things to do, by which a question picks among promises: "what did I say I'd bring".
to_bring: |
  bring|bringing|\w{0,3}ביא[היו]?|מביאים|עליי
to_send: |
  send|sending|mail|ship|email|forward|get you|share|ש?[אלתיו]{0,2}שלחי?|שולחת?
to_pay: |
  pay|paying|transfer|ש?[אלתי]שלם|ש?(?:א|לה|ת|י)עביר
to_buy: |
  buy|order|ש?[אתי]קנה|לקנות|ש?(?:א|לה|ת|י)זמין
to_return: |
  return|give back|ש?(?:א|לה|ת|י)חזיר

# The rest are of questions to Mizeh.
promised_to_me: |
  (?<!i )(?:promised?|promises|owes?) (?:to )?(?:me|us)|am i owed|(?:was|were) (?:i|we) promised|הבטיחה?|הבטיחו|התחייבה?|התחייבו|(?:חייב|חייבת|חייבים) (?:לי|לנו)
  (?:אמור|אמורה|אמורים|צריך|צריכה) ל\w+ (?:לי|לנו)
awaits_thing: |
  waiting|wait|awaiting|expecting|pending|outstanding|מחכה|ממתין|ממתינה
asks_if_done: |
  ^(?:so |and )?(?:did|has|have) (?!(?:\w+ ){1,2}(?:say|said|promise|promised|offer|mention|agree))\w+|בסוף|כבר
asks_for_reply: |
  ^(?:and |so )?what(?: did)? (?:\w+ ){1,2}(?:answer|answered|reply|replied|respond|say back|write back|say to that)(?: to (?:that|it|me))?$
  ^(?:and )?(?:whats|what was) (?:his|her|their) (?:answer|reply|response)$|^(?:and )?did (?:he|she|they) (?:answer|reply|respond)$
  ^ו?מה (?:\w+ ){0,2}(?:ענה|ענתה|ענו|השיב|השיבה|הגיב|הגיבה)(?: לי)?(?: על זה| לזה)?$|^ו?(?:הוא|היא|הם) (?:ענה|ענתה|ענו)(?: לי)?$
speaks_of_self: |
  (?:for|wants?|needs?|expects?|on) me to|from me|ממני|(?:מחכה|רוצה|מצפה|צריך|צריכה) שא\w+
  i|ive|id|my|we|our|אני|שלי|עליי|לי|\w{2,}(?:תי|נו)
duty: |
  waiting|wants?|needs|expects?|מחכה|רוצה|מצפה|צריך
  owe|need|have to|supposed|should|to ?dos?|tasks?|plate|חייבת?|צריכה|צריך|אמורה?|ה?משימות|ה?מטלות|לעשות
vague: |
  people|persons?|clients?|customers?|stuff|things?|work|office|job|friends?|family|folks|guys|colleagues?|coworkers?|others|go|lately|important|urgent|else
  [ולמבה]{0,2}(?:אנשים|לקוחות|לקוח|עבודה|משרד|חברים|חברות|משפחה|דברים|אחרים|נשאר|פתוח|דחוף|חשוב)
# It asks what was said, and leaves when to an earlier turn.
recap: |
  what (?:did |was it )?we (?:discuss|discussed|(?:talk|talked|chat|chatted|speak|spoke) about|covered|said)(?: then| that \w+| (?:in|on|during) (?:that|those) \w+)?(?: please)?$
  (?:summarize|summarise|recap|describe|contents? of|summary of) (?:\w+ )?(?:it|them|that|(?:that|those|these|the|our) (?:conversations?|chats?|discussions?|sessions?|day))$
  על מה דיברנו(?: אז)?$|(?:סכם|תסכם|תסכמי) (?:לי )?(?:את )?(?:זה|השיחה|מה שדיברנו)$
we_talked: |
  we (?:\w+ )?(?:talked|spoke|chatted|discussed|had (?:\w+ ){1,2}(?:talks?|chats?|conversations?|discussions?))|ש?(?:דיברנו|שוחחנו|התכתבנו)
asks_what: |
  what|whats|wat|summarize|summarise|summary|recap|tell|describe|show|catch|remember|see|recall|{we_talked}|מה|ומה|ת?סכם|ת?סכמי|סיכום|תראה
asks_when_i: |
  (?:when|what time) (?:do|am|are|should) (?:i|we)|(?:whens|when is|what time is|when does|what time does) (?:my|our)
  (?:מתי|באיזו שעה|באיזה שעה) (?:אני|אנחנו|יש לי|\w+ שלי)
asks_when: |
  when|whens|how long|what (?:date|day|time)|(?:what was|whats|what is) the last time|מתי|ממתי|כמה זמן|באיזה (?:יום|תאריך)
# A model's answer that says that the evidence does not hold it.
finds_nothing: |
  (?:i|we) (?:could not|couldnt|cannot|cant|did not|didnt|do not|dont|am unable to|was unable to) (?:find|see|have|tell|know|determine)
  i found no\w*|^not found|no (?:mention|information|record|evidence|indication|details?) (?:of|about|on|in|is|was|that|regarding)
  (?:evidence|messages|documents|sources|chats)(?: \w+){0,2} (?:does not|doesnt|do not|dont) (?:say|mention|contain|include|show|answer|hold|give|specify|state)
  (?:is not|isnt|are not|arent) (?:mentioned|given|stated|specified|in the (?:evidence|messages|documents|sources))
  לא (?:מצאתי|נמצא מידע|נמצאה תשובה|הצלחתי למצוא|מוזכר|מוזכרת|מצוין|מצוינת|צוין|מופיע|מופיעה)|אין (?:לי )?(?:מידע|אזכור|פרטים|תשובה)
# Debts. A message tells of one only if it also has a `sum`.
claims_debt: |
  (?:you|u) (?:still )?owe|(?:still )?owes me|your (?:share|half|part)|(?:you|u) (?:still )?(?:havent|didnt) (?:paid|pay|transferred)|pay me back
  (?:still )?(?:havent|didnt) (?:got|get|gotten|received?) (?:the|my|your) \d+|(?:עוד|עדיין) לא קיבלתי (?:את )?(?:ה )?\d+|חסר(?:ים)? לי (?:עוד )?\d{3,}
  (?:אתה|את|אתם) (?:עוד |עדיין )?(?:חייב|חייבת|חייבים) (?:לי|לנו)|חסר (?:לי )?(?:ממך|מכם)|ו?ה?(?:חלק|חצי|חוב) (?:שלך|שלכם)|לא (?:העברת|שילמת|החזרת)ם?
admits_debt: |
  i (?:still )?owe (?:you|u)|ill pay (?:you|u) back|(?:אני|אנחנו) (?:עוד |עדיין )?(?:חייב|חייבת|חייבים) (?:לך|לכם)|אחזיר לך
sum: |
  \S*\d\d\S*|\d \d{3}|money|ה?כסף
repaid: |
  paid|transferred|venmoed|sent(?: (?:you|u|it|the money|\d+)|$)|ו?(?:העברתי|שילמתי|החזרתי|הפקדתי|העברנו|שילמנו|הועבר|שולם)|שלחתי (?:לך )?(?:בביט|ביט|בפייבוקס|\d+)
got_money: |
  got (?:it|the money)|received|were even|קיבלתי|התקבל
owner_owes: |
  (?:i|we) (?:still )?owe|my (?:\w+ )?debts|(?:אני|אנחנו) (?:עוד |עדיין )?(?:חייב|חייבת|חייבים)|חובות שלי|החובות שלי|לי חובות
asks_sum: |
  how much|ו?כמה
owing: |
  owes?|owed|paid|pay|חייב|חייבת|חייבים|שילם|שילמה|שילמו
