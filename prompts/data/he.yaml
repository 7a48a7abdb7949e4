# What Mizeh says in Hebrew, under the keys of en.yaml. Each text has a line of its own, so that it displays in order.
language: Hebrew

ask.entity_match: >-
  לאיזה {name} התכוונת?
ask.name_parsing: >-
  אפשר לקרוא את "{name}" ביותר מדרך אחת. למה התכוונת?
ask.pronoun: >-
  למי הכוונה ב"{name}"?
ask.relative: >-
  למי הכוונה ב"{name}"? אזכור את זה להבא.
ask.scope.group: >-
  לאיזו קבוצה התכוונת?
ask.scope.bill: >-
  לאיזה חשבון התכוונת?
ask.scope.invoice: >-
  לאיזו חשבונית התכוונת?
ask.scope.receipt: >-
  לאיזו קבלה התכוונת?
ask.scope.policy: >-
  לאיזו פוליסה התכוונת?
ask.scope.contract: >-
  לאיזה חוזה התכוונת?
ask.scope.lease: >-
  לאיזה חוזה שכירות התכוונת?
ask.scope.warranty: >-
  לאיזו אחריות התכוונת?
ask.scope.ticket: >-
  לאיזה כרטיס התכוונת?
ask.scope.payslip: >-
  לאיזה תלוש התכוונת?
ask.scope.statement: >-
  לאיזה דף חשבון התכוונת?
ask.scope.quote: >-
  לאיזו הצעת מחיר התכוונת?
ask.scope.prescription: >-
  לאיזה מרשם התכוונת?
ask.scope.licence: >-
  לאיזה רישיון התכוונת?
hint.scope: >-
  אפשר לענות במספר או במילה, או "עזוב".
hint.unlisted: >-
  יש עוד {count} מחוץ לרשימה.
hint.unlisted.one: >-
  יש עוד אפשרות אחת מחוץ לרשימה.
scope.again: >-
  זה לא מתאים לאף אחת מהאפשרויות.
scope.one: >-
  אפשר לבדוק אפשרות אחת בכל פעם.
scope.gave_up: >-
  עדיין לא הבנתי למה הכוונה, אז עזבתי את "{question}".
hint.options: >-
  אפשר לענות במספר או בשם, "כולם", "אף אחד" או "עזוב".
hint.page: >-
  אלה {first} עד {last} מתוך {total}. אפשר לענות במספר, לצמצם בשם משפחה או בשם קבוצה, או לכתוב "עוד" או "עזוב".
hint.last_page: >-
  אלה {first} עד {last} מתוך {total}. אפשר לענות במספר, לצמצם בשם משפחה או בשם קבוצה, או לכתוב "עזוב".
hint.name: >-
  אפשר לענות בשם, או "עזוב".
hint.name_or_options: >-
  אפשר לענות במספר או בכל שם, או "עזוב".
again: >-
  לא הבנתי למי הכוונה.
cancelled: >-
  בסדר, עזבתי את "{question}".
gave_up: >-
  עדיין לא הבנתי למי הכוונה, אז עזבתי את "{question}". אפשר לשאול שוב עם שם מלא.
replaced: >-
  עזבתי את השאלה הקודמת, "{question}".
expired: >-
  השאלה הקודמת, "{question}", חיכתה יותר מיום, אז עזבתי אותה.

option.whatsapp: WhatsApp
option.messages: >-
  {count} הודעות
option.messages.one: >-
  הודעה אחת
option.silent: >-
  בלי הודעות נכנסות
option.last: >-
  האחרונה {when}
option.direct: >-
  שיחה אישית
option.groups: >-
  בקבוצה {groups}
option.paperless: Paperless
option.document: >-
  מסמך
option.more: >-
  ועוד {count}
option.contact: >-
  מאנשי הקשר, בלי תוכן בארכיון
option.topic: >-
  יש אזכור של {topic}
option.reading: >-
  כלומר "{name}" + "{rest}"
option.whole: >-
  כלומר השם "{name}"
today: >-
  היום
yesterday: >-
  אתמול

empty_question: >-
  צריך לכתוב שאלה, למשל "מה דנה שאלה אותי?".
long_question: >-
  השאלה ארוכה מהמגבלה של {count} תווים, וצריך לקצר אותה.
empty_archive: >-
  הארכיון ריק, וצריך לייבא שיחת וואטסאפ או מסמך בפקודה `mizeh import PATH`.
reply_refused: >-
  וואטסאפ לא מקבל את התשובה שלי. אם היא לא מגיעה מיד, כדאי לשאול במילים אחרות.
voice.heard: >-
  שמעתי: "{words}"
voice.silent: >-
  לא שמעתי מילים בהודעה הקולית. אפשר לנסות שוב, או להקליד את השאלה.
voice.failed: >-
  לא הצלחתי להאזין להודעה הקולית, אז כדאי להקליד את השאלה.
failed: >-
  משהו השתבש ולא הצלחתי לענות. אפשר לנסות שוב; הסיבה רשומה ביומן השרת.
no_menu: >-
  אין שאלה שמחכה למספר, אז כדאי לשאול שוב.
unfinished: >-
  הארכיון עוד בהכנה לחיפוש, ולכן לא יכולתי לחפש בכולו. כדאי לשאול שוב בעוד דקה.
owner_unknown: >-
  לא ברור לי אילו הודעות הן שלך, ולכן אי אפשר לדעת מה נוגע לך. יש לבחור את שמך ב״אנשים״ שבדף, או לייבא עם `--me NAME`.
not_embedded: >-
  בחלק מהארכיון חיפשתי רק לפי מילים. לחיפוש גם לפי משמעות: `mizeh embed`
unknown_person: >-
  לא מצאתי אדם בשם "{name}". אפשר לבדוק את השם בפקודה `mizeh people`.
taught: >-
  מעכשיו "{alias}" פירושו {name}. לביטול: `mizeh people undo`
taught.moved: >-
  עד עכשיו הכוונה הייתה אל {names}.
bound: >-
  מעכשיו השאלות כאן הן על {name}. כדי להפסיק שולחים @.
unbound: >-
  השאלות כאן הן שוב על כולם.
took: >-
  הבנתי ש"{typed}" פירושו {name}.

kind.search: >-
  הודעות ומסמכים
kind.recent: >-
  הדברים האחרונים
kind.asked: >-
  שאלות ובקשות
kind.catch_up: מה נכתב
catch_up.request: (אליך)
catch_up.news: (עדכון)
catch_up.left: עוד {count} הודעות לא נכנסו.
catch_up.left.one: עוד הודעה אחת לא נכנסה.
catch_up.skipped: דילגתי על {count} תגובות קצרות וקבצים.
catch_up.skipped.one: דילגתי על תגובה קצרה אחת או קובץ.
catch_up.unread: לא קראתי {count} הודעות מוקדמות יותר. כדאי לשאול על תקופה קצרה יותר.
kind.waiting: שאלות ובקשות שמחכות לך
kind.awaiting: מה שעוד לא חזר אליך
kind.debts: חובות פתוחים
kind.promised: הבטחות פתוחות
waiting.heading: "מחכים לתשובה ממך: {names}"
waiting.none: לא מצאתי משהו שמחכה לתשובה ממך
waiting.closed: "ענית:"
awaiting.heading: "עוד לא חזרו אליך: {names}"
awaiting.none: לא מצאתי שאלה שלך שנשארה בלי תשובה
awaiting.closed: "קיבלת תשובה:"
promised.heading: "הבטחות פתוחות שלך: {names}"
promised.none: לא מצאתי הבטחה פתוחה שלך
promised.closed: "נראה שזו קוימה:"
to_do.heading: "משימות פתוחות שלך: {names}"
to_do.none: לא מצאתי משימה פתוחה שלך
to_do.closed: "נראה שזו קוימה:"
debts.heading: "נראה שעוד לא שולם: {names}"
debts.none: לא מצאתי הודעה על חוב פתוח
debts.closed: "נראה שזה שולם:"
debts.caveat: אני רואה רק תשלומים שמישהו כתב עליהם.
agenda.instead: "לא מצאתי לזה תשובה. זה מה שרשום לאז:"
unknown_relative: >-
  אני לא יודע למי הכוונה ב"{name}", אז חיפשתי בהודעות של כולם.
owed.heading: "הבטיחו לך: {names}"
owed.none: לא מצאתי הבטחה פתוחה שניתנה לך
owed.closed: "נראה שזו קוימה:"
loops.more: >-
  יש עוד {count} ישנות יותר: אפשר לכתוב "עוד".
loops.more.one: >-
  יש עוד אחת ישנה יותר: אפשר לכתוב "עוד".
loops.lapsed: "הזמן של זה עבר, ולא נכתב עליו עוד:"
loops.others: "עדיין פתוח, בעניינים אחרים:"
namesake.closest: 'לא מצאתי כלום על "{name}". הכי קרוב, לגבי {other}:'
namesake.known: 'בשם הפרטי הזה יש לי: {names}.'
role.taken_from_chat: >-
  הבנתי ש"{role}" זה {name}, לפי השיחה ביניכם.
role.taken: 'הבנתי ש"{role}" זה {name}, לפי "{title}".'
role.unknown: 'לא ידוע לי מי זה "{role}", אז זה רק הכי קרוב שיש, מכל אחד:'
no_reply: 'לא מצאתי תשובה להודעה הזאת:'
loops.closest: "הכי קרוב שמצאתי:"
kind.last: >-
  ההודעה האחרונה
kind.first: >-
  ההודעה הראשונה
kind.last.several: ההודעות האחרונות
kind.first.several: ההודעות הראשונות
kind.last.documents: >-
  המסמך האחרון
kind.first.documents: >-
  המסמך הראשון
kind.last_talked: >-
  השיחה האחרונה
kind.count: >-
  מספר ההודעות
kind.count.documents: >-
  מספר המסמכים
kind.upcoming: >-
  תוכניות
kind.brief: >-
  תוכניות, בקשות וחשבונות
brief.question: >-
  תדריך יומי
brief.waiting: >-
  מחכים לתשובה ממך
brief.bills: >-
  חשבונות לתשלום בשבועיים הקרובים
brief.no_plans_today: לא מצאתי שום דבר מתוכנן להיום.
brief.no_plans: >-
  לא מצאתי שום דבר מתוכנן להיום או למחר.
brief.nothing: >-
  לא מצאתי תוכניות להיום או למחר, מישהו שמחכה לתשובה או חשבון לתשלום בשבועיים הקרובים.
agenda.today: >-
  היום, {day}
agenda.tomorrow: >-
  מחר, {day}
agenda.also: >-
  הוזכר, אבל לא ראיתי אישור שלך
agenda.left_out: >-
  השמטתי {count} שלא ראיתי להם אישור. אפשר לשאול על יום מסוים כדי לראות אותם.
agenda.left_out.one: >-
  השמטתי אחד שלא ראיתי לו אישור. אפשר לשאול על יום מסוים כדי לראות אותו.
agenda.over: >-
  מוקדם יותר היום
agenda.unagreed: "לא מצאתי משהו שנסגר איתך. זה הוצע או הוזכר:"
agenda.about: >-
  ↳ בעניין: {words}
agenda.moved: >-
  (עודכן)
agenda.ends: >-
  (היום האחרון)
agenda.nothing: >-
  לא מצאתי שום דבר מתוכנן לזמן הזה.
kind.most: >-
  מי כתב הכי הרבה
kind.total: 'סיכום חשבונות'
kind.average: 'החשבון הממוצע'
kind.highest: 'החשבון הגבוה ביותר'
kind.lowest: 'החשבון הנמוך ביותר'
kind.change: 'השינוי בין חשבונות'
kind.bill_count: 'ספירת חשבונות'
count.bills: '{count} חשבונות'
count.bills.one: 'חשבון אחד'
count.policies: '{count} פוליסות'
count.policies.one: 'פוליסה אחת'
bills.total: 'סך הכול {bills}'
bills.partial: '{amount}, וחסר סכום'
bills.each: '{amount} לחשבון'
bills.average: 'ממוצע של {bills}'
bills.monthly: 'בערך {amount} לחודש'
bills.highest: 'הגבוה מבין {bills}: {source}'
bills.lowest: 'הנמוך מבין {bills}: {source}'
bills.credited: 'אחרי זיכוי של {amount}.'
bills.credit_notes: 'ועוד {count} זיכויים.'
bills.credit_notes.one: 'ועוד זיכוי אחד.'
bills.currencies: 'הם במטבעות שונים, ולכן לא השוויתי ביניהם.'
bills.unread: 'לא נכלל, כי לא הצלחתי לקרוא את הסכום: {titles}'
bills.undated: 'לא נכלל, כי אין תאריך: {titles}'
bills.set_aside: 'לא נכלל, כי זה נראה משהו אחר: {titles}'
bills.no_total: 'הסכום לא נקרא'
bills.no_date: 'בלי תאריך'
bills.no_figure: 'אי אפשר לחשב את זה מהמסמכים האלה.'
bills.which: של מה? צריך לציין, למשל "סך הכל חשמל השנה".
bills.none: 'לא מצאתי חשבונות.'
bills.none_then: 'לא מצאתי חשבון כזה בתקופה הזאת. יש לי {bills}'
bills.closest: 'לא מצאתי חשבונות של "{topic}" לחשב מהם. הכי קרוב שיש:'
bills.not_computed: 'זה ציטוט ולא חישוב: לא מצאתי חשבונות על זה.'
told.total: 'חיברתי {count} תשלומים שנכתבו בהודעות. מה שלא נכתב לא נספר.'
told.total.one: 'לפי תשלום אחד שנכתב בהודעה. מה שלא נכתב לא נספר.'
told.highest: 'הגבוה מבין {count} תשלומים שנכתבו בהודעות. מה שלא נכתב לא נספר.'
told.lowest: 'הנמוך מבין {count} תשלומים שנכתבו בהודעות. מה שלא נכתב לא נספר.'
told.payments: '{count} תשלומים'
told.payments.one: 'תשלום אחד'
told.only_written: 'ספרתי לפי ההודעות. מה שלא נכתב לא נספר.'
told.with_bills: 'יחד עם {bills}'
told.times: '{count} פעמים, לפי ההודעות'
told.times.one: 'פעם אחת, לפי ההודעות'
told.counted: 'ספרתי את הפעמים הנפרדות שבהן כתבו על זה.'
change.up: 'עלייה של {amount}'
change.down: 'ירידה של {amount}'
change.none: 'אין שינוי'
change.between: 'קודם {before}, ואחר כך {after}'
change.uneven: 'מספר החשבונות בשתי התקופות שונה.'
change.too_few: 'לא מצאתי שני חשבונות להשוות. יש לי:'
kind.who: >-
  מה שיש בארכיון
role.from: >-
  מאת {names}
role.to: >-
  אל {names}
role.with: >-
  עם {names}
role.about: >-
  על {names}
role.any: >-
  בקשר עם {names}
mine: >-
  ממך
stranger: >-
  עם השם "{name}"
in_chats: >-
  בקבוצה {names}
in_document: >-
  במסמך "{title}"
topic: >-
  בנושא "{topic}"
period.day: >-
  ב{since}
period.range: >-
  מ{since} עד {until}
period.since: >-
  מאז {since}
period.until: >-
  עד {until}
and: >-
  {first} וגם {last}

count.messages: >-
  {count} הודעות
count.messages.one: >-
  הודעה אחת (1)
count.documents: >-
  {count} מסמכים
count.documents.one: >-
  מסמך אחד (1)
at_least: >-
  לפחות {amount}
closest: >-
  אין לי תשובה ודאית. זה הכי קרוב שיש:
you: >-
  אני
try_a_model: >-
  מודל שפה יכול לחפש לעומק. כדי לחבר מודל, יש להריץ `mizeh model`.
nothing: >-
  לא מצאתי שום דבר רלוונטי.
searched: >-
  חיפשתי: {reading}
begins: >-
  השיחה "{title}" שמורה מאז {date}.
archive_ends: >-
  ההודעה האחרונה בארכיון היא מ{date}. כדי לעדכן אותו, אפשר לייבא שוב את הצ׳אטים.
archive_begins: >-
  ההודעות בארכיון מתחילות ב{date}.
only_contact: >-
  השם {name} מופיע באנשי הקשר, בלי הודעות או מסמכים.
not_in_directory: >-
  אין ברשימת האנשים מישהו בשם "{name}", אז חיפשתי בטקסט.
no_text: >-
  (מדיה, או הודעה שנמחקה)
media.voice: >-
  הודעה קולית
media.audio: >-
  הקלטה
media.photo: >-
  תמונה
media.video: >-
  סרטון
media.sticker: >-
  מדבקה
media.document: >-
  מסמך
media.other: >-
  מדיה
derived.transcript: >-
  הודעה קולית, תמלול אוטומטי
derived.photo: >-
  נקרא מתמונה
derived.scan: >-
  נקרא מסריקה
derived.partly: >-
  בחלקו: {mark}
unread_voice: >-
  יש שם {count} הודעות קוליות שעוד לא תומללו, ובהן לא יכולתי לחפש.
unread_voice.one: >-
  יש שם הודעה קולית אחת שעוד לא תומללה, ובה לא יכולתי לחפש.
more: >-
  יש עוד: אפשר לכתוב "עוד".

fallback: >-
  המודל לא נתן תשובה שמישה ({reason}), אז הנה ציטוטים.
model.nothing: >-
  לא מצאתי תשובה לזה.
reason.misquoted: >-
  הוא ציטט מילים שאינן במקורות
reason.empty: >-
  התשובה שלו הייתה ריקה
reason.nonsense: >-
  התשובה שלו לא נשענה על המקורות
model.unsure: >-
  אין לי תשובה ודאית. זה הכי סביר:
model.about: >-
  הנחתי שהשאלה על {names}.
model.kept_back: >-
  השאלה נוגעת לשיחה שלא נשלחת למודל, אז עניתי בלעדיו.
reason.link: >-
  הוא נתן קישור שאינו במקורות
reason.value: >-
  הוא נתן נתון שאינו במקורות
reason.cut: >-
  התשובה שלו נקטעה
reason.language: >-
  אי אפשר היה לקרוא את התשובה שלו
reason.steps: >-
  הוא לא סיים בצעדים שהוקצו לו
reason.context: >-
  חלון ההקשר שלו קטן מדי
reason.exclusions: >-
  MIZEH_MODEL_EXCLUDE_CHATS מציין שיחה שאינה בארכיון, ולכן הוא לא נשאל. הפרטים ב־mizeh status
step.first: >-
  קורא את תוצאות החיפוש הראשון
step.search: >-
  מחפש "{text}"
step.list: >-
  עובר על ההודעות
step.in: >-
  {step} אצל {place}
step.context: >-
  קורא את השיחה סביב הודעה
step.document: >-
  קורא מסמך
step.people: >-
  בודק באנשי הקשר
step.chats: >-
  עובר על השיחות
step.calculate: >-
  מחשב {expression}
step.again: >-
  בודק שוב את התשובה
unsupported: >-
  לא מופיע במקורות, כדאי לבדוק: {figures}
no_more: >-
  זה הכול, אין עוד.
no_quotation: >-
  אין ציטוט להראות. קודם צריך לשאול שאלה.
assumed: >-
  חיפשתי {scope}.
not_in_chats: >-
  מחוץ לקבוצה {names}
count.chats: >-
  {count} שיחות
count.chats.one: >-
  שיחה אחת
kind.context: >-
  השיחה מסביב
kind.source: >-
  מי כתב את זה
kind.more: >-
  ההמשך
kind.previous: >-
  הקודם
kind.help: >-
  מדריך קצר
kind.holdings: >-
  מה שיש בארכיון
kind.greeting: >-
  ברכה
kind.thanks: >-
  תודה
kind.errand: >-
  בקשה לפעולה
talk.greeting: >-
  שלום. אפשר לשאול אותי על השיחות והמסמכים שלך, או לכתוב "עזרה".
talk.thanks: >-
  בשמחה.
talk.errand: >-
  אני רק קורא את השיחות והמסמכים שלך, ולא יכול לשלוח הודעות, להתקשר או לקבוע תזכורות.
talk.more: >-
  אין תשובה להמשיך ממנה. קודם צריך לשאול שאלה.
talk.previous: >-
  אין תשובה לחזור ממנה אחורה. קודם צריך לשאול שאלה.
guide: >-
  אני עונה מתוך שיחות הוואטסאפ והמסמכים שלך. למשל:
guide.person: >-
  ההודעה האחרונה של {name}
guide.group: >-
  מה כתבו השבוע בקבוצה {name}?
guide.document: >-
  מה כתוב ב{title}?
guide.others: >-
  מה הסיסמה לוויפי?
guide.then: >-
  אחרי תשובה אפשר לכתוב "עוד", או מספר של ציטוט כדי לראות את השיחה סביבו.
offer.alias: >-
  לשמור ש"{alias}" פירושו {name}? אם כן, אפשר לענות "כן". אם לא, פשוט לשאול.
offer.merge: >-
  כדי לאחד את {names} לאדם אחד, אפשר לענות "כן".
offer.which: >-
  מי מהם? אפשר לכתוב במספרים, למשל "1 ו-3 הם אותו אדם".
offer.declined: >-
  בסדר, לא שיניתי כלום.
merged: >-
  איחדתי את {names} לאדם אחד. לביטול: `mizeh people split`
from_card: >-
  {name}, מאנשי הקשר
nothing_about: >-
  לא מצאתי כלום על "{topic}".
closest.topic: >-
  אין לי תשובה ודאית לגבי "{topic}". הכי קרוב שיש:
closest.person: >-
  לא מצאתי את זה לגבי {name}. הכי קרוב שיש, מאת {other}:
earlier: >-
  קודם: {value} (נכון ל{date})
later: >-
  השתנה מאז: {value} (ב{date})
in_reply: >-
  בתגובה אל {name}: {words}
close.which: >-
  איזה מהם? יש לכתוב גם את המספר, למשל "בוצע 2".
reopen.which: >-
  איזה מהם? יש לכתוב גם את המספר, למשל "בטל 2".
close.no_entry: >-
  אין ברשימה [{number}].
close.not_a_note: >-
  [{number}] אינו תוכנית, בקשה או הבטחה, ולכן השארתי אותו.
close.done: >-
  סגרתי את [{number}]: "{words}"
close.undo: >-
  זה לא יופיע שוב. לביטול: "בטל {number}".
reopen.done: >-
  [{number}] פתוח שוב: "{words}"
loops.closed_by_you: >-
  את זה סגרת בעצמך:
page.empty_archive: >-
  הארכיון ריק. אפשר לגרור לכאן צ׳אט מוואטסאפ או מסמך.
page.not_embedded: >-
  בחלק מהארכיון חיפשתי רק לפי מילים. אפשר להשלים את החיפוש לפי משמעות בלשונית ״מקורות״.
page.unknown_person: >-
  לא מצאתי אדם בשם "{name}". אפשר לבדוק את השם בלשונית ״אנשים״.
page.taught: >-
  מעכשיו "{alias}" פירושו {name}. אפשר לשנות את זה בלשונית ״אנשים״.
page.merged: >-
  איחדתי את {names} לאדם אחד. אפשר להפריד שוב בלשונית ״אנשים״.
page.reason.exclusions: >-
  שיחה שמוסתרת ממנו אינה בארכיון, ולכן הוא לא נשאל. הפרטים בלשונית ״מודל״
