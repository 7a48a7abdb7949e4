# What a question to Mizeh, or a model's answer, does. language/cues.py says how a pattern is written. Model-written.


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
