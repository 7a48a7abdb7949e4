# What is on offer
destination:
  en: "{name} at {host}"
  he: >-
    {name} בכתובת {host}
no_server_here:
  en: "No model server is running on this machine. {how}"
  he: >-
    במחשב הזה לא פועל שרת מודלים. {how}
get_ollama:
  en: "To run a model on this machine, get Ollama: {steps}."
  he: >-
    כדי להריץ מודל במחשב הזה צריך את Ollama: {steps}.
get_ollama.darwin:
  en: "install it from https://ollama.com/download or with `brew install ollama`, and open it"
  page: "install it from https://ollama.com/download, and open it"
  he: >-
    מתקינים אותה מהכתובת https://ollama.com/download ופותחים אותה
get_ollama.win32:
  en: "install it from https://ollama.com/download or with `winget install Ollama.Ollama`, and open it"
  page: "install it from https://ollama.com/download, and open it"
  he: >-
    מתקינים אותה מהכתובת https://ollama.com/download ופותחים אותה
get_ollama.linux:
  en: "install it as https://ollama.com/download/linux says, and run `ollama serve`"
  he: >-
    מתקינים אותה לפי ההוראות בכתובת https://ollama.com/download/linux ומריצים ollama serve
none_with_tools:
  en: "{program} is running, but has no model that can call tools."
  he: >-
    התוכנה {program} פועלת, אבל אין בה מודל שיודע להפעיל כלים.
option.recommended:
  en: "{option}: recommended for {memory} GB of memory and for Hebrew"
  he: >-
    {option}: מומלץ לעברית ולזיכרון של {memory} ג׳יגה
option.download:
  en: "{name}, for Ollama to download ({size:g} GB)"
  he: >-
    {name}, להורדה דרך Ollama בגודל {size:g} ג׳יגה
option.local:
  en: "{name}, in {program}, on this machine"
  he: >-
    {name}, דרך {program}, במחשב הזה
option.cloud:
  en: "{name}, in Ollama's cloud, not on this machine"
  he: >-
    {name}, בענן של Ollama, לא במחשב הזה
option.service:
  en: "A model at {service}, with your key"
  he: >-
    מודל של {service}, עם המפתח שלך
option.address:
  en: "A model at another address"
  he: >-
    מודל בכתובת אחרת
ask_download:
  en: "Have Ollama download {name}?"
  he: >-
    להוריד את {name} דרך Ollama?
ask_download.sized:
  en: "Have Ollama download {name} ({size:g} GB)?"
  he: >-
    להוריד את {name} דרך Ollama? גודלו {size:g} ג׳יגה.
bad_address:
  en: "That is not an address: write it as http://HOST:PORT or https://HOST."
  he: >-
    זו לא כתובת. כתובת נראית כך: http://HOST:PORT או https://HOST.
bad_name:
  en: "That is no model's name: write it as its service does."
  he: >-
    זה לא שם של מודל. יש לכתוב אותו כפי שהוא מופיע אצל השירות.
bad_key:
  en: "That holds a character that no key has: copy it again."
  he: >-
    במפתח יש תו שלא מופיע במפתחות. יש להעתיק אותו שוב.
gone:
  en: "{program} no longer answers: start it, and try again."
  he: >-
    התוכנה {program} כבר לא עונה. יש להפעיל אותה ולנסות שוב.

# Preparing it
lacks_tools:
  en: "{name} cannot call tools, which research needs: `mizeh model` lists those that can."
  page: "{name} cannot call tools, which research needs: choose one from the list."
  he: >-
    המודל {name} לא יודע להפעיל כלים, ובלעדיהם הוא לא יכול לחפש. יש לבחור מודל מהרשימה.
small_context:
  en: "{name} has a context of {has:,} tokens. Load it in {program} with {needs:,}."
  he: >-
    חלון ההקשר של {name} הוא {has:,} טוקנים. יש לטעון אותו ב־{program} עם {needs:,}.
downloading:
  en: "Downloading {name}"
  he: >-
    מוריד את {name}
ollama.again:
  en: "run this again, and it goes on from where it stopped"
  page: "try again, and it goes on from where it stopped"
  he: >-
    לנסות שוב. ההורדה תמשיך מהמקום שבו נעצרה
ollama.disk_full:
  en: "The disk that Ollama keeps its models on is full: free some room, and {again}."
  he: >-
    הכונן שבו Ollama שומרת מודלים מלא. יש לפנות מקום ו{again}.
ollama.not_in_library:
  en: "Ollama's library has no model called {name}: check the name at https://ollama.com/search."
  he: >-
    בספרייה של Ollama אין מודל בשם {name}. אפשר לבדוק את השם בכתובת https://ollama.com/search.
ollama.bad_name:
  en: "{name} is no name for a model of Ollama's: check it at https://ollama.com/search."
  he: >-
    השם {name} אינו שם של מודל ב־Ollama. אפשר לבדוק אותו בכתובת https://ollama.com/search.
ollama.too_old:
  en: "{name} needs a newer Ollama: update it, and run this again."
  page: "{name} needs a newer Ollama: update it, and try again."
  he: >-
    המודל {name} דורש גרסה חדשה יותר של Ollama. יש לעדכן אותה ולנסות שוב.
ollama.no_library:
  en: "Ollama could not reach its library: check the connection, and run this again."
  page: "Ollama could not reach its library: check the connection, and try again."
  he: >-
    אין ל־Ollama גישה לספריית המודלים. יש לבדוק את החיבור לאינטרנט ולנסות שוב.
ollama.broke_off:
  en: "The download of {name} broke off: check the connection, and {again}."
  he: >-
    ההורדה של {name} נקטעה. יש לבדוק את החיבור לאינטרנט ו{again}.
ollama.down:
  en: "Ollama no longer answers at {address}: start it, and run this again."
  page: "Ollama no longer answers at {address}: start it, and try again."
  he: >-
    אין תשובה מ־Ollama בכתובת {address}. יש להפעיל אותה ולנסות שוב.
ollama.no_room:
  en: "Ollama could not give {name} a larger context: update Ollama, and run this again."
  page: "Ollama could not give {name} a larger context: update Ollama, and try again."
  he: >-
    לא היה אפשר להגדיל את חלון ההקשר של {name}. יש לעדכן את Ollama ולנסות שוב.

# Privacy
stays_here:
  en: "It runs on this machine, so your text stays here."
  he: >-
    המודל פועל במחשב הזה, ולכן הטקסט שלך נשאר כאן.
ollamas_cloud:
  en: "Ollama's cloud"
  he: >-
    הענן של Ollama
what_leaves:
  en: >-
    This model is not on this machine. With each question, {place} gets the question, your name, the titles of your
    chats and documents, and the messages and documents that the model looks up. Whole chats go there only if you
    later agree to `mizeh notes`.
  page: >-
    This model is not on this machine. With each question, {place} gets the question, your name, the titles of your
    chats and documents, and the messages and documents that the model looks up. Whole chats go there only if you
    later agree to have it keep your lists.
  he: >-
    המודל הזה לא פועל במחשב הזה. בכל שאלה יישלחו אל {place} השאלה, השם שלך, שמות הצ׳אטים והמסמכים שלך, וההודעות
    והמסמכים שהמודל מחפש. צ׳אטים שלמים יישלחו לשם רק אם יינתן בהמשך אישור שהמודל ינהל את הרשימות.
needs_yes:
  en: "This model is not on this machine, and you have not agreed to that: choose it again."
  he: >-
    המודל הזה לא פועל במחשב הזה, ולא ניתן לכך אישור. יש לבחור אותו שוב.
no_such_chat:
  en: "One of those chats is no longer in the archive, so nothing was changed: choose them again."
  he: >-
    אחד הצ׳אטים האלה כבר לא בארכיון, ולכן דבר לא השתנה. יש לבחור אותם שוב.

# The first request
trouble.no_server:
  en: "No server answers at {host}: start it, or check the address."
  he: >-
    אף שרת לא עונה בכתובת {host}. יש להפעיל אותו או לבדוק את הכתובת.
trouble.timeout:
  en: "{name} gave no answer in time: choose a smaller model, or raise MIZEH_MODEL_TIMEOUT."
  page: "{name} gave no answer in time: try again, or choose a smaller model."
  he: >-
    המודל {name} לא ענה בזמן. אפשר לנסות שוב או לבחור מודל קטן יותר.
trouble.no_tools:
  en: "{name} cannot call tools at {host}: choose another model. With llama.cpp, start it with --jinja."
  page: "{name} cannot call tools at {host}: choose another model, or switch tools on in its server."
  he: >-
    המודל {name} בכתובת {host} לא יודע להפעיל כלים. יש לבחור מודל אחר, או לאפשר כלים בשרת שלו.
trouble.no_credit:
  en: "The account at {host} has no credit: add some there, and run this again."
  page: "The account at {host} has no credit: add some there, and try again."
  he: >-
    בחשבון אצל {host} אין יתרה. יש להוסיף יתרה שם ולנסות שוב.
trouble.wrong_key:
  en: "{host} refused the key: copy it again, and give it to `mizeh model`."
  page: "{host} refused the key: copy it again, and paste it under Key when you choose the model."
  he: >-
    השרת {host} דחה את המפתח. יש להעתיק אותו שוב ולהדביק בשדה ״מפתח״ כשבוחרים את המודל.
trouble.wrong_name:
  en: "{host} has no model called {name}: check the name."
  he: >-
    בשרת {host} אין מודל בשם {name}. יש לבדוק את השם.
trouble.wrong_path:
  en: "{host} has no {name} at that address: check the name, and the address's path, often /v1."
  he:
    "המודל {name} לא נמצא בכתובת הזו בשרת {host}. יש לבדוק את השם ואת סוף הכתובת, שהוא לרוב \u2066/v1\u2069."
trouble.too_many:
  en: "{host} is taking no more requests just now: wait a minute, and run this again."
  page: "{host} is taking no more requests just now: wait a minute, and try again."
  he: >-
    השרת {host} לא מקבל כרגע בקשות נוספות. יש להמתין דקה ולנסות שוב.
trouble.other:
  en: "{host} failed on a first request ({cause}): check its log."
  he: >-
    הבקשה הראשונה אל {host} נכשלה ({cause}). הפרטים ביומן של השרת.

# The test
testing:
  en: "Testing {name} on invented people. Nothing of yours is sent."
  he: >-
    בודק את {name} על אנשים בדויים. שום דבר שלך לא נשלח.
tally.with:
  en: "With it: {right} of {asked} right, and {wrong} wrong with no warning."
  he: >-
    עם המודל: {right} תשובות נכונות מתוך {asked}. תשובות שגויות שנאמרו בביטחון: {wrong}.
tally.without:
  en: "With no model: {right} of {asked} right, and {wrong} wrong with no warning."
  he: >-
    בלי מודל: {right} תשובות נכונות מתוך {asked}. תשובות שגויות שנאמרו בביטחון: {wrong}.
took:
  en: "It took {seconds:.1f} seconds for each question. {verdict}"
  he: >-
    כל שאלה לקחה {seconds:.1f} שניות. {verdict}
verdict.good:
  en: "It is good: it finds what Mizeh alone misses."
  he: >-
    המודל טוב: הוא מוצא דברים שבלעדיו לא נמצאים.
verdict.better:
  en: "It does better than no model, but misses some. Read the quotations under its answers."
  he: >-
    איתו התשובות טובות יותר, אבל לא תמיד. כדאי לקרוא את הציטוטים שמתחת לתשובות שלו.
verdict.no_better:
  en: "It does no better than no model, and is slower."
  he: >-
    איתו התשובות לא טובות יותר, והן איטיות יותר.
verdict.worse:
  en: "It failed the test: it does worse than no model."
  he: >-
    המודל נכשל בבדיקה: איתו התשובות גרועות יותר מאשר בלעדיו.

# Saving it
not_set:
  en: "No model is set: connect one with `mizeh model`."
  page: "No model is on: choose one from the list."
  he: >-
    לא מחובר מודל. יש לבחור מודל מהרשימה.
choice_lapsed:
  en: "That choice is no longer held, so nothing was changed: choose the model again."
  he: >-
    הבחירה הזו כבר לא בתוקף, ולכן דבר לא השתנה. יש לבחור את המודל שוב.
not_passed:
  en: "It has not passed the test, so it was not saved: choose it again."
  he: >-
    המודל לא עבר את הבדיקה, ולכן לא נשמר. יש לבחור אותו שוב.
overrides:
  en: "{variable} is set in the environment, and overrides what was saved: unset it."
  page: >-
    {variable} is set in the environment that Mizeh was started in, and overrides what is chosen here. To change it
    here, start Mizeh without it.
  he: >-
    המשתנה {variable} מוגדר בסביבה שבה התוכנה הופעלה, והוא גובר על מה שנבחר כאן. כדי לשנות אותו כאן, יש להפעיל את
    התוכנה בלעדיו.
will_keep_lists:
  en: "`mizeh serve` and `mizeh web` will have it keep your lists, unless you run `mizeh notes --off`."
  page: "It will also keep your lists of plans, requests and promises, unless you press Stop reading under Model."
  he: >-
    הוא גם ינהל את רשימות התוכניות, הבקשות וההבטחות שלך. אפשר לבטל זאת בלשונית ״מודל״, בכפתור ״להפסיק לקרוא״.
on:
  en: "{name} is on. `mizeh model none` switches it off."
  page: "{name} is on."
  he: >-
    המודל {name} מחובר.

# Having it keep the lists
count.messages:
  en: "{count:,} messages"
  he: >-
    {count:,} הודעות
count.messages.one:
  en: "1 message"
  he: >-
    הודעה אחת
count.chats:
  en: "{count:,} chats"
  he: >-
    {count:,} צ׳אטים
count.chats.one:
  en: "1 chat"
  he: >-
    צ׳אט אחד
count.requests:
  en: "{count:,} requests"
  he: >-
    {count:,} בקשות
count.requests.one:
  en: "1 request"
  he: >-
    בקשה אחת
count.parts:
  en: "{count:,} parts"
  he: >-
    {count:,} קטעים
count.parts.one:
  en: "1 part"
  he: >-
    קטע אחד
count.notes:
  en: "{count:,} notes"
  he: >-
    {count:,} פריטים
count.notes.one:
  en: "1 note"
  he: >-
    פריט אחד
notes.no_model:
  en: "No chat model is set, so rules keep the notes: connect one with `mizeh model`."
  page: "No model is on, so rules keep the lists: choose one from the list."
  he: >-
    לא מחובר מודל, ולכן הרשימות נבנות לפי כללים. יש לבחור מודל מהרשימה.
notes.size:
  en: "{messages} of {chats}, about {characters:,} characters in {requests}"
  he: >-
    {messages} מתוך {chats}, כ־{characters:,} תווים, {requests}
notes.what_leaves:
  en:
    "This sends whole chats to {destination}, which is not on this machine: {size}.\nNew messages will follow while
    `mizeh serve` or `mizeh web` runs, until `mizeh notes --off`. To keep some chats back, name them in
    MIZEH_MODEL_EXCLUDE_CHATS first."
  page: >-
    This sends whole chats to {destination}, which is not on this machine: {size}. New messages will follow while
    Mizeh runs, until you press Stop reading. To keep some chats back, press Choose chats first.
  he: >-
    צ׳אטים שלמים יישלחו אל {destination}, מחוץ למחשב הזה: {size}. גם הודעות חדשות יישלחו כל עוד התוכנה פועלת, עד לחיצה
    על ״להפסיק לקרוא״. כדי שצ׳אטים מסוימים לא יישלחו, יש לסמן אותם קודם דרך ״לבחור צ׳אטים״.
notes.needs_yes:
  en: "This would send whole chats to {destination}: to agree, pass agreed=True."
  page: "You have not agreed to send whole chats to {destination}, so nothing was sent: press Read the chats again."
  he: >-
    לא ניתן אישור לשלוח צ׳אטים שלמים אל {destination}, ולכן דבר לא נשלח. יש ללחוץ שוב על ״לקרוא את הצ׳אטים״.
notes.to_read:
  en: "To read: {size}. Ctrl-C stops it, and the next run goes on from there."
  page: "To read: {size}. You can stop it, and the next reading goes on from there."
  he: >-
    לקריאה: {size}. אפשר לעצור בכל רגע, ובפעם הבאה הקריאה תמשיך מאותו מקום.
notes.reading:
  en: "Reading chats"
  he: >-
    קורא צ׳אטים
notes.unusable:
  en: "its reply was no list of changes"
  he: >-
    התשובה שלו לא הייתה רשימת שינויים
cause.timeout:
  en: "timeout"
  he: >-
    לא ענה בזמן
cause.no_connection:
  en: "no connection"
  he: >-
    אין חיבור
notes.failed:
  en: "The model failed on {parts} of the chats ({cause})."
  he: >-
    המודל לא הצליח לקרוא {parts} מהצ׳אטים ({cause}).
notes.left:
  en: "Rules keep the notes of what is unread, and the next run tries it again."
  he: >-
    מה שלא נקרא מטופל לפי כללים, וייקרא שוב בפעם הבאה.
notes.gave_up:
  en: "It stopped there: check MIZEH_MODEL_URL and MIZEH_MODEL_TIMEOUT. {left}"
  page: "It stopped there: press Test to see what is wrong. {left}"
  he: >-
    הקריאה נעצרה שם. הכפתור ״בדיקה״ יראה מה הבעיה. {left}
notes.read:
  en: "Read {messages}; {notes} written or changed."
  he: >-
    נקראו: {messages}. נכתבו או עודכנו: {notes}.
notes.read_and_dropped:
  en: >-
    Read {messages}; {notes} written or changed; {dropped:,} dropped by the check, which leaves their messages to the
    rules.
  he: >-
    נקראו: {messages}. נכתבו או עודכנו: {notes}. נפסלו בבדיקה: {dropped:,}, וההודעות שלהם מטופלות לפי כללים.
notes.nothing_new:
  en: "Read nothing new."
  he: >-
    לא נקרא שום דבר חדש.
