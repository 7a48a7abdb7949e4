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
