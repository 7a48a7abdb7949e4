# Closed classes of words, by the part that they play in a question. Model-written.
# Words are folded (lower case, no vowel points), "_" joins a phrase, and Hebrew has lines of its own.
# The lists stand in sections: add a new one to its own.

# --- Grammar ---

question: |
  what when where who whom whose which why how what's who's where's when's how's whats whos
  מה מי מתי איפה היכן איך כיצד למה מדוע כמה האם איזה איזו אילו אלו לאן מאיפה מאין ממי למי במה ממה מהו מהי מהם מהן
  מיהו מיהי באיזה באיזו באילו לאיזה לאיזו לאילו מאיזה מאיזו מאילו בכמה לכמה ממתי למתי
who: |
  who who's whos
  מי
# Question words that lead a noun, and not a clause.
which: |
  which whose
  איזה איזו אילו באיזה באיזו באילו לאיזה לאיזו לאילו מאיזה מאיזו מאילו
command: |
  show list find search give tell summarize summarise get display look
  תראה תראי הראה הראי תציג הצג חפש חפשי תחפש תחפשי תמצא תמצאי תן תני תסכם סכם תסכמי תגיד תגידי ספר_לי תספר
do: |
  do does did didn't doesn't don't has have had hasn't haven't
be: |
  is are was were am be been being isn't wasn't aren't weren't
# Typed without their apostrophes, these can sound like names.
negated: |
  hasnt havent hadnt didnt doesnt dont isnt wasnt arent werent wont cant
modal: |
  will would can could shall should may might must won't can't
determiner: |
  the a an my your our his her their its this that these those any some every each no another
preposition: |
  of in on at to from by with about for as into over under after before since until till during between regarding re
  without within through around than per via near
  של את על עם אל מן אצל לגבי בנוגע בקשר בעניין בנושא אודות בין עד מאז לפני אחרי לאחר בלי ללא כדי בשביל עבור מול ליד
  בגלל לפי תוך בתוך מאת כמו ע"י
conjunction: |
  and or but if so because while whether that nor vs
  או אבל אם כי אז אשר וגם כאשר אלא
and: |
  and or
  או וגם
adverb: |
  not also just ever already still really only then there here again actually exactly recently lately please now
  very too yet even once always never else currently finally
  לא גם כבר עוד רק שוב באמת בדיוק בעצם בכלל אולי פעם עכשיו כרגע לאחרונה בבקשה מאוד יותר הכי תמיד עדיין שם פה כאן כך ככה
  בסוף בערך אי
first_person: |
  i me we us my our mine myself i'm i've i'd i'll
  אני לי אותי ממני אליי אלי איתי אתי שלי עליי עלי אצלי אנחנו לנו אותנו שלנו איתנו אלינו מאיתנו
other_stop: |
  you yours it it's he him she hers they them theirs he's she's they're he'd she'd himself herself themselves
  anything something everything anyone someone anybody somebody everyone everybody all both many much more most such s
  אתה לך שלך הוא היא הם הן לו לה להם להן שלו שלה שלהם שלהן אותו אותה אותם אותן בו בה בהם בהן שבו שבה ממנו ממנה מהם
  איתו איתה איתם אתו אליו אליה אליהם עליו עליה עליהם אצלו אצלה זה זאת זו אלה יש אין היה הייתה היתה היו יהיה תהיה יהיו
  כל הכל הכול כולם משהו מישהו מישהי הרבה כן
# Nouns that look like "and" and a word of grammar: a committee is spelled as "and until" is.
never_stop: |
  ועד
# "Am I ...", "do we ...".
whether_opener: |
  am are do will האם
we: |
  i we אני אנחנו
past_tense: |
  did was were had didn't ago
  היה הייתה היתה היו
  עלה עלתה עלו יצא יצאה יצאו
# With one of these, a weekday is the one to come.
not_past: |
  is are isn't will
  יש אין יהיה תהיה יהיו

# --- Prepositions that mark a slot ---

from: |
  from by
  מאת מ
to: |
  to
  אל ל
with: |
  with between
  עם בין
about: |
  about regarding re
  על לגבי אודות בנוגע בקשר בעניין בנושא
in: |
  in on at
  ב
of: |
  of
  של
# Before a place code, these may end a name or open a qualifier.
place_marker: |
  in for reg region registered at of from jurisdiction
  ב

# --- Pronouns ---

subject_pronoun: |
  he she they he's she's they're he'd she'd
  הוא היא הם הן
object_pronoun: |
  him her them
  לו לה להם להן אותו אותה אותם אותן ממנו ממנה איתו איתה איתם אתו אליו אליה אליהם עליו עליה עליהם אצלו אצלה
possessive_pronoun: |
  his hers their
  שלו שלה שלהם שלהן
plural_pronoun: |
  they they're them their
  הם הן להם להן אותם אותן איתם אליהם עליהם שלהם שלהן
to_pronoun: |
  לו לה להם להן אליו אליה אליהם אותו אותה אותם
with_pronoun: |
  איתו איתה איתם אתו
from_pronoun: |
  ממנו ממנה
# After a question over some bills, these mean them all.
all_bills: |
  my our everything
  שלי שלנו כל_החשבונות כל_החשבוניות כל_ההוצאות
thing_pronoun: |
  it its it's
  זה בו בה
# Near the start of a sentence, these lean on the sentence before it.
refers_back: |
  he she it they this these those such his her its their therefore thus
  הוא היא הם הן זה זו זאת אלה אלו כך לכן שם הללו לדבריו לדבריה לטענתם בעקבותיו

# --- What frames a question ---

# Words of a question that say nothing of its topic. Unlike the classes above, they are indexed.
filler: |
  happened happen happening going new news up thing things stuff kind type miss missed got know whatsapp
  קרה קורה חדש נשמע הלך דבר הדבר דברים הדברים פספסתי ידוע יודע וואטסאפ בוואטסאפ ווטסאפ בווטסאפ
  remind check need wondering exact exactly whats wat wht u ur im ive id dont didnt cant hasnt havent isnt wasnt whos
  wheres whens hows thats theres please pls um these_days
  תזכיר תזכירי תבדוק תבדקי להזכיר למצוא אפשר זוכר זוכרת בערך
  ספר_לי
# Words of a question that its answer need not hold.
light: |
  new current currently nowadays today's latest newest last recent final finally end updated old older previous
  original originally initially first decide decided decision settle settled agreed chose choose details detail info
  information exact right correct next upcoming usual total get gets getting go goes going take takes make makes use
  uses using need needs happen called name named say says mean kind sort lot bit home house place stuff think thinks
  supposed gonna wanna incl including
  חדש חדשה החדש החדשה הנוכחי הנוכחית העדכני העדכנית מעודכן המעודכן אחרון אחרונה האחרון האחרונה סופי הסופי הסופית ישן
  הישן הישנה הקודם הקודמת המקורי המקורית בהתחלה החלטנו הוחלט החליטו החלטתי סגרנו סגרו סיכמנו סוכם בחרנו פרטים הפרטים
  פרטי הבא הבאה הקרוב הקרובה צריך צריכה צריכים אמור אמורה אמורים קוראים השם בבית עושים עושה לעשות כתוב רשום הולך
  הולכים כיום בימים
  changed change recommend recommended recommends suggest suggested suggests offered told today's
  המליץ המליצה המליצו ממליץ ממליצה הציע הציעה הציעו שיניתי השתנה
  עשיתי עשינו עשה עשתה עשו לקחנו לקחתי
# Verbs of writing and saying. They make a question one about the messages themselves.
speech: |
  say says saying write writes writing send sends sending tell tells telling mention mentions mentioning reply replies
  answer answers respond text post share discuss
  אומר אומרת אומרים כותב כותבת כותבים שולח שולחת שולחים מספר_לי מספרת
speech_past: |
  said wrote written sent told mentioned replied answered responded texted messaged posted shared discussed
  אמר אמרה אמרו כתב כתבה כתבו שלח שלחה שלחו סיפר סיפרה סיפרו ענה ענתה ענו הזכיר הזכירה הזכירו השיב השיבה הגיב הגיבה
  הודיע הודיעה עדכן עדכנה פרסם פרסמה שיתף שיתפה רשם רשמה נכתב נאמר נשלח נשלחו נכתבו
speech_mine: |
  אמרתי כתבתי שלחתי סיפרתי עניתי הזכרתי שאלתי ביקשתי רשמתי הודעתי אמרנו כתבנו שלחנו
ask: |
  ask asks asked asking request requests requested question questions want_from wanted_from need_from
  שאל שאלה שאלו שואל שואלת שאלות השאלות ביקש ביקשה ביקשו מבקש מבקשת בקשות שאלתי ביקשתי רצה_ממני רצתה_ממני רוצה_ממני
talk: |
  talk talked talking speak spoke spoken chatted hear heard in_touch in_contact
  דיברתי דיברנו דיבר דיברה דיברו מדבר מדברת התכתבתי התכתבנו מתכתב מתכתבת שוחחתי שוחחנו שמעתי
receive: |
  get got receive received hear heard
  קיבלתי קיבלנו שמעתי הגיע הגיעה הגיעו
# They take a person as their subject, but say something of the topic too.
personal: |
  recommend recommended suggest suggested think thinks thought want wants wanted promise promised offer offered
  approve approved invite invited agree agreed complain complained decide decided
  המליץ המליצה הציע הציעה חושב חושבת רוצה רצה רצתה הבטיח הבטיחה אישר אישרה הזמין הזמינה הסכים הסכימה התלונן התלוננה
# Verbs that no rule in frequency.py would know.
verb: |
  מחכה מחכים מצפה ממתין ממתינה
  גר גרה גרים בא באה באים טס טסה טסים שם שמה רץ רצה קם קמה זז צריך צריכה יכול יכולה נמצא נמצאת נולד נולדה עושה עשה עשתה
  חייב חייבת נתן נתנה ייתן יבוא תבוא יטוס תטוס לקח לקחה ייקח חי חיה
# Verbs that the rules of frequency.py would take for nouns.
action: |
  arrive arrives arriving come comes coming leave leaves leaving land lands landing start starts starting begin begins
  ends ending finish finishes expire expires due bring bringing meet meeting stay staying buy buying bought recommend
  doing launch launching file send sending put keep kept bring brought give gave pay paying cover covers allow allowed
  live lives living work works open opens close closes
  מגיע מגיעה מגיעים יגיע תגיע בא באה באים יוצא יוצאת יוצאים נוחת נוחתת נוחתים מתחיל מתחילה מתחילים נגמר נגמרת מסתיים
  מסתיימת מסיים מסיימת מסיימים פג פגה להביא מביא מביאה מביאים נפגשים טסים נוסעים לקנות קונים לשלוח שולחים מעבירים
  להעביר משלמים לשלם מותר אסור מכסה גר גרה גרים
  sold sell sells
messages: |
  message messages msg msgs texts conversation conversations correspondence
  הודעה הודעות הודעת שיחה שיחות התכתבות התכתבויות
documents: |
  document documents doc docs file files letter letters papers
  מסמך מסמכים קובץ קבצים מכתב מכתבים
group: |
  group chat groups chats
  קבוצה קבוצת צ'אט
# The one-to-one chat with someone, as against the groups that they write in.
in_private: |
  in_private privately private_chat private_messages direct_messages dm dms one_to_one one_on_one
  בפרטי בפרטית הפרטי הפרטית פרטיות
# "The last messages" are more than one.
several: |
  messages msgs texts documents docs files letters few
  הודעות ההודעות מסמכים המסמכים אחרונות האחרונות ראשונות הראשונות אחרונים האחרונים

# --- What a question asks for ---

how_many: |
  how_many number_of count count_the
  כמה מספר כמות
times: |
  times
  פעמים
last: |
  last latest newest most_recent most_recently
  אחרונה אחרון אחרונות אחרונים לאחרונה
first: |
  first earliest oldest
  ראשונה ראשון ראשונות ראשונים לראשונה
occasion: |
  time thing
  פעם דבר
most: |
  most
  הכי_הרבה הכי ביותר
active: |
  active talkative
  פעיל פעילה חופר
who_is: |
  who_is who's whos who_was tell_me_about know_about
  מי_זה מי_זאת מי_זו מי_הוא מי_היא מיהו מיהי ספר_לי_על ידוע_על יודע_על
follow_up: |
  and and_what_about what_about how_about same_for now no i_meant i_mean actually sorry
  ו ומה_עם מה_עם ומה_לגבי מה_לגבי ועכשיו לא התכוונתי בעצם סליחה
  meant and_how_about and_for and_of and_now no_i_meant no_sorry_i_meant sorry_i_meant
  לא_התכוונתי
# These ask for a value that has since been replaced.
old_one: |
  old older previous former before used_to
  ישן ישנה הישן הישנה הקודם הקודמת קודם שהיה_לפני לפני_ש
new_one: |
  new newer newest current latest updated one
  חדש חדשה החדש החדשה הנוכחי הנוכחית העדכני העדכנית המעודכן המעודכנת
first_one: |
  at_first originally original initially in_the_beginning at_the_start to_begin_with first_quote
  בהתחלה במקור המקורי המקורית מלכתחילה בתחילה
ending: |
  end ends ending expire expires expiring due finish finishes
  נגמר נגמרת מסתיים מסתיימת פג פגה יפוג תפוג נגמרים
# Where someone does this is an address.
dwells: |
  live lives living
  גר גרה גרים

# --- Names and roles ---

# They often follow a name in a question on payments, and are no part of it.
summing: |
  total altogether overall combined
  סהכ סה"כ בסהכ בסה"כ סך בסך ביחד יחד במצטבר בממוצע בביט בפייבוקס במזומן
# The number of one of these is issued to them, and is no phone's.
numbered_role: |
  student employee worker member customer client patient driver
  סטודנט עובד חבר לקוח הסטודנט העובד החבר הלקוח
# With one of these, a sentence plainly teaches a name.
teaching_marker: |
  from_now_on remember nickname refer_to when_i_say also_known_as also_called goes_by aka means name_is is_called
  מעכשיו מהיום תזכור תזכרי זכור כשאני קוראים
# "Call Dana back" teaches no name.
not_alias: |
  back later up soon asap first instead urgently tomorrow next at about
  מחר מחרתיים בחזרה חזרה דחוף מיד אחר_כך

# --- Dates ---

# After a day, these add nothing to the topic.
day_part: |
  morning afternoon evening night in_the_morning in_the_afternoon in_the_evening at_night
  בבוקר בצהריים אחר_הצהריים אחה"צ בערב בלילה
# Before a sort of value alone, these ask for that of the last answer's matter.
is_there: |
  is_there was_there any
  יש
# The period of an earlier turn.
that_time: |
  that_day that_week that_month that_time that_date that_period back_then then same_day that_session that_conversation
  באותו_יום באותו_שבוע באותו_חודש באותה_תקופה באותו_זמן ביום_ההוא
year_marker: |
  in since before after until during year from between and of
  שנת בשנת משנת לשנת מאז עד
before_year: |
  in since year until during
  בשנת משנת לשנת שנת מאז בסוף בתחילת
# A date after one of these is when something ends.
until: |
  until till through by due expires expire ends end valid deadline before to
  עד ועד לתשלום בתוקף תוקף מסתיים מסתיימת פג יפוג נגמר נגמרת דדליין אחרון סיום
# With one of these, a message tells when something happened.
time_told: |
  yesterday today tonight ago last just recently this_morning this_week weekend earlier
  אתמול היום שלשום שעבר שעברה לפני הבוקר השבוע הרגע

# --- Sums and papers ---

# A number before one of these, or after a currency's code, is an amount and no date.
unit: |
  shekel shekels nis ils dollar dollars usd euro euros eur bucks pounds k cup cups teaspoon teaspoons tsp tablespoon
  tablespoons tbsp kg kilo kilos gram grams g mg ml liter liters litre litres km miles meters inch inches percent
  people guests steps calories pill tablet hour price off
  שקל שקלים ש"ח שח דולר דולרים יורו אירו כוס כוסות כפית כפיות כף כפות קילו גרם מ"ג מג ליטר ק"מ קמ מטר אחוז אחוזים איש
  אנשים אורחים צעדים כדור
currency_code: |
  nis ils usd eur gbp rm paid pay cost costs owe owes spent
  שילמתי שילמנו עלה עלתה
# With one of these, a bare number is a sum of money.
money: |
  price cost costs much pay paid pays paying charge charges fee rate rent total bill per each owe owes share budget
  deposit raise refund quote wants transfer transferred sent bit paybox discount salary tuition cheap expensive
  כמה מחיר המחיר עולה עולים עלה עלתה עלו יצא יצאה יוצא יוצאת לוקח לוקחת גובה משלמים לשלם שילמתי שילמנו שולם תשלום
  לחודש לשעה לשנה לילד לאדם לפעם למנה ללילה ליחידה כולל שכר העברתי להעביר תעביר תעבירי ביט בביט בפייבוקס אוספים רוצה
  חייב חייבת החזר מקדמה הנחה התייקר התייקרה העלה העלתה מעלה הורדתי נסגור סופי
# A bare number soon after one of these is no sum of money.
identifier_label: |
  code password pin passcode id size room apartment apt floor flight gate seat page bus line account branch order
  invoice
  קוד הקוד סיסמה סיסמא הסיסמה הסיסמא תז ת"ז מידה חדר דירה בדירה קומה בקומה טיסה עמוד קו סניף מספר
bill: |
  bill invoice receipt
  חשבון חשבונית קבלה
# Words of a title that say what sort of paper it is, and not what it is about.
paper: |
  invoice invoices bill bills receipt receipts statement policy policies insurance contract agreement addendum
  appendix amendment annex renewal credit note tax copy final signed updated new letter confirmation payment annual
  monthly scan scanned img image doc document untitled
  סריקה סרוק מסמך
  חשבון חשבונית חשבונות חשבוניות קבלה קבלות זיכוי מס פוליסה פוליסת ביטוח חוזה הסכם נספח תוספת חידוש הארכה הארכת מכתב
  אישור תשלום הודעת שובר שנתי חודשי תקופתי חודש שנת

# --- What a message does ---

# A message that opens with one of these, or holds one of the next, asks for something.
asking_opener: |
  can_you could_you would_you will_you do_you did_you are_you have_you send bring call let_me_know
  i_need_a i_need_an need_a need_an looking_for
  מחפש מחפשת מחפשים
  אפשר תוכל תוכלי תשלח תשלחי תביא תביאי תתקשר תתקשרי תגיד תגידי תעביר תעבירי תזכיר תבדוק תבדקי תעדכן תעדכני
  anyone anybody does_anyone can_anyone whats wheres whens hows whos can_u could_u do_u did_u are_u any_chance
  מישהו מישהי למישהו למישהי יש_למישהו יש_למישהי יש_לך יש_מצב
asking: |
  please pls kindly can_you could_you i_need_you don't_forget
  נא אנא בבקשה אתה_יכול את_יכולה תוכל תוכלי אשמח_אם אבקש אל_תשכח אל_תשכחי
# A message that opens with one of these answers the question before it.
short_answer: |
  yes yeah yep yup no nope nah sure ok okay fine done sorry cant can't me mine not
  כן לא בטח ברור סבבה אוקיי אוקי בסדר סגור אני אצלי שלי שלנו אין יש מעולה
  i i'm im i'll ill we
  אנחנו עליי עלי
# A reply that opens with one of these says where.
says_where: |
  at in on under behind inside next_to by_the with it's_at it's_in its_at its_in
  אצל אצלי אצלנו ליד מתחת מאחורי בתוך מול על_ה
# With one of these, a text gives a name.
gives_name: |
  name_is name's named called goes_by meet
  קוראים_לו קוראים_לה שמו שמה בשם תכירו תכירי
# A value after one of these is the one that no longer holds.
replaced: |
  instead_of not was from
  במקום היה מ ולא לא
# Many people write these in the same minute, so sharing them does not make two chats one.
well_wishing: |
  happy merry new year years birthday bday holiday holidays christmas xmas easter passover hanukkah purim eid mubarak
  ramadan kareem shana shanah tova chag sameach shabbat shalom mazal mazel tov congrats congratulations wish wishes
  wishing best good great sweet wonderful amazing lovely healthy health happiness joy peace luck love dear family yours
  thank much likewise same too amen morning evening night weekend week day hugs everyone friend
  שנה טובה טוב ומתוקה מתוקה חג שמח שמחה כשר פסח פורים חנוכה סוכות שבועות מועדים גמר חתימה צום קל שבת שלום שבוע מבורך
  מבורכת מזל הולדת יום בוקר ערב לילה רבה אמן בריאות אושר הצלחה אהבה מאחל מאחלת מאחלים משפחה משפחתך יקר יקרה אחי
  נפלאה מדהימה ברכות לך לכם לכולם גם
automatic_reply: |
  contacting message unavailable right now respond reply soon shortly possible please let know get back away received
  שפנית פנייתך הודעתך זמינים זמין כרגע נחזור נשיב בהקדם האפשרי נוכל לעזור שיצרת קשר התקבלה

# --- Replies to a menu or an offer ---

reply_filler: |
  the number no option choice please pls thanks thank you i mean meant want it is it's its that this from in on at of with
  who guy one's go take pick choose say ok okay yes yeah yep sure um hmm well oh sorry oops actually a think guess just
  only was my to for about them
  מספר מס מס' אפשרות אופציה בבקשה תודה התכוונתי מתכוון מתכוונת אני את זה זאת זו הוא היא ההוא ההיא של עם כן אוקיי טוב
  סליחה בעצם אה נו רק נראה לי כמובן ברור ל מ ה ב על
reply_not: |
  not except without but_not isn't
  לא חוץ בלי מלבד
reply_and: |
  and or also plus but
  ו וגם גם או אלא
reply_all: |
  both all everyone everybody either each all_three the_two
  שניהם שתיהן שניהן שתיהם כולם כולן הכל הכול שלושתם שלושתן כל_אחד
reply_none: |
  none neither nobody no_one neither_one someone_else somebody_else not_these
  אף_אחד אף_אחת אף_אחד_מהם אף_אחת_מהן מישהו_אחר מישהי_אחרת לא_זה_ולא_זה
reply_cancel: |
  cancel stop nevermind never_mind forget_it forget_about_it drop_it leave_it skip quit abort nvm doesn't_matter
  עזוב עזבי עזבו בטל בטלי ביטול תבטל לא_משנה לא_חשוב תשכח_מזה שכח_מזה די עצור לא_צריך
reply_other: |
  other other_one another wrong_one
  האחר האחרת אחר אחרת השני השנייה השניה
reply_more: |
  more next next_page more_options continue go_on the_rest others who_else what_else
  עוד הבא הבאים הבאות המשך תמשיך הלאה השאר מי_עוד עוד_אפשרויות
reply_last: |
  last latter bottom
  האחרון האחרונה אחרון אחרונה
reply_pointer: |
  the_one the_guy that_one
  זה זאת זו ההוא ההיא
reply_unsure: |
  don't_know dont_know not_sure no_idea don't_remember idk dunno
  לא_יודע לא_יודעת לא_בטוח לא_בטוחה לא_זוכר לא_זוכרת אין_לי_מושג
correction: |
  no nope not actually sorry oops wait wrong i_meant i_mean the_other other
  לא בעצם סליחה אופס רגע טעות התכוונתי האחר האחרת השני השנייה השניה
# Replies to an offer.
yes: |
  yes y yeah yep yup sure ok okay do_it go_ahead correct right merge merge_them
  כן בטח אוקיי אוקי סבבה יאללה נכון מאשר מאשרת תאחד תשמור
no: |
  no n nope nah don't dont cancel never_mind
  לא עזוב עזבי ביטול לא_צריך
same_person: |
  same_person same_guy same_woman same_man one_person the_same_one are_the_same they're_the_same theyre_the_same
  merge_them
  אותו_אדם אותו_בן_אדם אותו_בנאדם אותו_אחד אותה_אחת אותו_איש אותה_אישה אותו_האדם תאחד_אותם

# --- Politeness ---

greeting: |
  hi hello hey help start good_morning good_evening what_can_you_do
  היי הי הלו אהלן עזרה בוקר_טוב ערב_טוב
# A message of these alone is no question.
thanks: |
  thanks thank_you thx ty ok okay great cool nice perfect got_it a_lot very_much so_much bye
  תודה תודה_רבה אוקיי אוקי סבבה מעולה אחלה הבנתי ביי
# Politeness, before or after a question.
courtesy: |
  please pls plz pleas kindly thanks thank_you thx thnx ty tnx thanks_so_much thanks_a_lot thank_you_so_much
  thanks_in_advance if_you_can if_you_don't_mind by_any_chance real_quick btw lol
  בבקשה בבקשהה פליז תודה תודה_רבה תודה_מראש אם_אפשר במקרה אגב חחח חח
# What may stand before a question, and is no part of it.
courtesy_opening: |
  hi hii hello hey heyy heya hiya yo good_morning good_evening good_afternoon hey_there hi_there morning_mizeh mizeh
  dear ok okay k so um umm uh uhh hmm hm erm well alright right_so anyway also oh ugh wait oops sorry actually like
  dude bro man quick_q quick_question quick_one one_more_thing one_more_question another_question question
  dumb_question stupid_question random_question silly_question sorry_to_bother_you sorry_to_bug_you sorry_to_ask
  sorry_again excuse_me but how_are_you how_are_u hope_you're_well i_was_wondering i_wonder just_wondering i_forgot
  i_forget i_keep_forgetting i_can't_remember i_cant_remember i_don't_remember i_dont_remember i_need_to_know
  i_want_to_know i'd_like_to_know id_like_to_know can_you can_u could_you could_u would_you would_u will_you
  would_you_happen_to_know do_you_happen_to_know do_you_know do_u_know you_know u_know do_you_remember do_u_remember
  any_idea any_chance_you_know would_you_mind be_so_kind_and never_mind nevermind nvm forget_it forget_that
  scratch_that cancel_that doesn't_matter great cool awesome perfect nice
  היי הי הייי הלו שלום אהלן בוקר_טוב ערב_טוב צהריים_טובים לילה_טוב שבוע_טוב שבת_שלום חג_שמח מה_נשמע מה_שלומך מה_המצב
  מה_העניינים אוקיי אוקי טוב אז אממ אמ אה רגע שנייה שניה נו יאללה אוף וואי אופס סליחה בעצם אבל תגיד תגידי תגידו שמע
  שמעי תשמע תשמעי תקשיב תקשיבי שאלה שאלה_קטנה שאלה_מהירה שאלה_קצרה עוד_שאלה יש_לי_שאלה סליחה_על_השאלה סליחה_על_ההפרעה
  סליחה_על_ההטרדה סליחה_שאני_מציק סליחה_שאני_מציקה סליחה_שאני_מפריע סליחה_שאני_מפריעה שכחתי שוב_שכחתי אני_לא_זוכר
  אני_לא_זוכרת לא_זוכר לא_זוכרת אתה_זוכר את_זוכרת אתה_יודע את_יודעת אולי רציתי_לשאול רציתי_לדעת אני_רוצה_לדעת
  אשמח_לדעת אתה_יכול את_יכולה תוכל תוכלי אפשר_לדעת עזוב עזבי לא_משנה לא_חשוב תשכח_מזה סבבה מעולה אחלה יופי יקירי
  יקירתי חמוד מותק מאמי
# The same, but only where a question follows.
courtesy_before_question: |
  remind_me tell_me check find_out let_me_know look_up see help_me_remember
  תזכיר_לי תזכירי_לי להזכיר_לי להגיד_לי לומר_לי תגיד_לי תגידי_לי תבדוק תבדקי לבדוק תבדוק_לי תבדקי_לי אפשר תאמר_לי
courtesy_closing: |
  again quick quickly asap cheers tho though haha for_me
  שוב דחוף מהר אלוף מלך יקירי

# --- Small talk, as question/small_talk.py reads it ---

talk_hello: |
  hi hii hello hey heyy heya hiya yo howdy morning good_morning good_evening good_afternoon how_are_you how_are_u
  how_r_u what's_up whats_up how's_it_going hows_it_going happy_holidays
  היי הי הלו שלום אהלן בוקר_טוב בוקר_אור ערב_טוב צהריים_טובים שבוע_טוב שבת_שלום חג_שמח שנה_טובה מה_נשמע מה_שלומך מה_קורה
  מה_המצב מה_העניינים
talk_thanks: |
  ta cheers much_obliged much_appreciated bless_you
  thanks thank_you thank_u thx thnx thanx thnks tnx ty tysm cheers thanks_a_lot thanks_so_much thank_you_so_much
  תודה תודה_רבה תודה_לך תודות תנקס תנקיו תותח אלוף אלופה
talk_goodbye: |
  never_mind nevermind nvm
  bye byee goodbye good_night goodnight gnight see_you see_ya cya ttyl talk_later gotta_go gtg
  ביי בי ביוש להתראות לילה_טוב ליל"ט לילט יום_טוב נתראה נדבר
talk_how_to: |
  i'm_new_here im_new_here new_to_this where_do_i_start what_are_you_for what_are_you how_does_it_work
  אני_חדש_פה אני_חדשה_פה לא_מבין_בזה לא_מבינה_בזה מאיפה_מתחילים למה_אתה_טוב במה_אתה_יכול_לעזור
  how_do_i_use how_do_you_use how_to_use how_can_i_use how_do_i_work how_does_this_work how_does_this_thing_work
  what_can_you_do what_do_you_do what_can_i_ask what_should_i_ask what_do_i_do_here what_is_this_app who_are_you
  איך_משתמשים איך_להשתמש איך_אני_משתמש איך_אני_משתמשת איך_עובדים איך_אתה_עובד מה_עושים_פה מה_עושים_כאן מה_אפשר_לשאול
  מה_אתה_יודע_לעשות מה_אתה_עושה מי_אתה
talk_this: |
  it this you u thing app bot here
  זה בזה בך איתך אותך פה כאן עם בדבר הזה באפליקציה הזאת בבוט
talk_padding: |
  ok okay k oh ah wow great cool nice perfect awesome amazing lol haha so very much a_lot a_ton again all there well
  alright anyway mate man bro dude buddy pal dear love hun honey friend my_friend boss legend mizeh exactly please
  lovely brilliant marvellous wonderful super splendid excellent fab fantastic grand darling dearie sweetie pet luv
  indeed ever kindly really then though actually for_me honestly omg yay phew aww oops whoops
  טוב אוקיי אוקי סבבה אחלה מעולה יופי וואו וואי יאללה אה אז רבה ממש המון מאוד לך שוב בכלל בעצם בבקשה כפרה כפרה_עליך עליך
  נשמה מותק מאמי אחי גבר מלך מלכה חמוד חמודה יקר יקירי חיים_שלי יא ענקית מהמם
talk_reason: |
  for על שעזרת שמצאת
# With one of these, the rest tells something and is no thing to look up.
talk_statement: |
  i i'm im you you're youre ur that that's thats it's helped helps works worked saved
  אני אתה עזרת הצלת עזר עובד מצאתי הסתדרתי הבנתי קמתי חזרתי הגעתי סיימתי
talk_request: |
  need want wanted looking forgot forget remember remind wondering lost any anything can can't cant could know check if
  צריך צריכה רוצה רציתי מחפש מחפשת שכחתי זוכר זוכרת תזכיר תזכירי אפשר יש תבדוק תבדקי יודע יודעת חייב חייבת לא אם
