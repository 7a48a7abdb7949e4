# Pieces that the phrasings in kinds/ share, written there as <name>. Each line adds alternatives. Model-written.
# After a change here or there, run scripts/fit_kinds.py.

# Dropped before a kind is chosen, unless the message is nothing else.
filler:
  - exactly|actually|really|just|ever|um|hmm|pls|plz|please|basically|already|btw|maybe
  - בדיוק|בעצם|בכלל|אולי|כבר|נו|אז|רגע|באמת|בבקשה|אגב
# When fitting, topics are made of any known word but these.
never_a_topic:
  - <filler>|<say>|<said>|<messages>|<אמר>|<אמרתי>|<אמרו>|<הודעות>|ask|asked|want|שאל|שאלה|ביקש|ביקשה|רוצה
  - what|whats|when|where|who|whos|why|how|which|i|me|my|we|you|u|it|that|this|is|was|are|did|do|does|from|to|with|in
  - מה|מי|מתי|איפה|כמה|איך|איזה|אני|לי|אתה|את|זה|זאת|של|עם|ב|ל|מ|ש|ו

you:
  - you|you|u
someone:
  - "{person}|{person}|{person}|i"
whats:
  - what is|what's|what was|what is|wats|wat is
show:
  - show|show me|show me|give me|list|get|get me|display|pull up|gimme|let me see|i want to see|can i see|bring up
say:
  - say|say|write|write|send|tell|text|post|message|share|msg|reply
said:
  - said|said|wrote|wrote|sent|sent|told|texted|posted|written|messaged|shared
message:
  - message|message|msg|text|whatsapp|post|whatsapp message
messages:
  - messages|messages|messages|msgs|texts|whatsapps|posts|whatsapp messages
document:
  - document|doc|file|letter|pdf
documents:
  - documents|documents|docs|files|letters|papers|pdfs
last:
  - last|last|latest|newest|most recent|very last|final
first:
  - first|first|earliest|oldest|very first
in_group:
  - in {group}|in {group}|on {group}|in the {group} [group|chat]|in {group} (group|chat)|in the (group|chat)
about:
  - (about|about|about|regarding|re|on|abt) [the|my|our|a|{person}] {topic}
bill:
  - bill|bill|bill|invoice|receipt
bills:
  - bills|bills|bills|invoices|invoices|receipts|payments|charges
in_total:
  - in total|in total|total|altogether|all together|overall|so far|in all|combined|together|all in all|to date
average:
  - average|average|average|avg|avarage|mean
last_few:
  - (last|last|latest|first) ({number}|{number}|few)
against:
  - (than|vs|compared to|compared with|from|since) ({period}|last year|last time|before|the (previous|last) [one|bill]|the one before)

הראה:
  - תראה לי|תראי לי|הראה|הראה לי|תראה|תראי|הראי|הצג|תציג|תציגי|תן לי|תני לי|תן|תביא לי
אמר:
  - אמר|אמרה|כתב|כתבה|שלח|שלחה|אמר|אמרה|כתב|כתבה|שלח|שלחה
  - סיפר|סיפרה|ענה|ענתה|רשם|רשמה|פרסם|פרסמה|אומר|אומרת|כותב|כותבת|הגיב|הגיבה|עדכן|עדכנה|הודיע|הודיעה|שיתף|שיתפה|השיב|השיבה
אמרתי:
  - אמרתי|כתבתי|שלחתי|אמרתי|כתבתי|שלחתי|סיפרתי|עניתי|רשמתי|הודעתי|כתבנו|אמרנו|שלחנו
אמרו:
  - אמרו|כתבו|כתבו|שלחו|סיפרו|ענו|כותבים|אומרים|נכתב|נאמר|נשלח|פרסמו|נשלחו|נכתבו|רשמו
הודעות:
  - הודעות|ההודעות|הודעות|ההודעות|שיחות|התכתבויות
מסמכים:
  - מסמכים|המסמכים|מסמכים|מכתבים|קבצים
בקבוצה:
  - ב {group}|ב {group}|ב {group}|בקבוצה|בקבוצת {group}|בקבוצה [של] {group}|בצ'אט [של] {group}
על:
  - (על|על|על|לגבי|בנוגע|בקשר|בעניין|בנושא) {topic} [של {person}|שלי]
חשבון:
  - חשבון|החשבון|חשבון|החשבון|חשבונית|החשבונית|הקבלה
חשבונות:
  - חשבונות|החשבונות|חשבוניות|החשבוניות|קבלות|הקבלות|תשלומי|התשלומים|החיובים
שילמתי:
  - שילמתי|שילמנו|הוצאתי|הוצאנו|שילמתי|שילמנו|שלמתי|שלמנו|בזבזתי|בזבזנו|שולם
סהכ:
  - סך הכל|בסך הכל|סהכ|סה״כ|בסה״כ|בסהכ|ביחד|הכל ביחד|יחד|עד עכשיו|עד כה|בסך הכול|במצטבר
לעומת:
  - (לעומת|בהשוואה|ביחס|מול) ({period}|{topic}|הקודם|החשבון הקודם|שנה שעברה|הפעם הקודמת)
