# Questions written apart from the phrasings, to measure them. Do not copy these there. Model-written.
search:
  - when is the last day of camp
  - how many sick days do i get
  - what was {person} first marathon
  - who suggested the electrician
  - who is picking up the cake {period}
  - what is the most useful tip for the exam
  - help with the packing
  - remind me what time the ferry leaves
  - alarm code
  - what did {person} write about the kayak
  - did {person} send the contract
  - who has the spare key
  - the message about the parking fine
  - which group is my son in for swimming
  - how many people are coming
  - who is {person} dentist
  - when is the next meeting
  - where do i send the form
  - how much is a massage
  - what did {person} order
  - who called {person}
  - "{person} is great"
  - first aid course
  - what happened to {person} job {period}
  - מי זה שתיקן לנו את הדוד
  - מתי היום האחרון של הקייטנה
  - כמה ימי מחלה מגיעים לי
  - תזכיר לי כמה עולה החוג
  - מה {person} אמרה על הטיול האחרון
  - מי מביא את העוגה
  - מה המספר של האינסטלטור
  - מתי הפגישה עם {person}
  - עזרה עם ההובלה
  - איפה המסמכים של הרכב
  - כמה אנשים באים
  - מה {person} הזמינה
  - מתי התור הבא
  - מי התקשר ל {person}
recent:
  - wat did {person} say
  - what {person} sent me {period}
  - msgs from {person} {period} in {group}
  - show me what {person} has been writing
  - what have i sent {person} lately
  - any new messages from {person}
  - everything {person} wrote in {group}
  - mesages from {person}
  - what files did {person} send {period}
  - did i get anything from {person} {period}
  - what are people saying in {group}
  - "{person} texts {period}"
  - ומה {person} כתבה לי {period}
  - מה {period} {person} שלח
  - תראה לי מה כתבו ב {group}
  - הודעות ששלחתי {period}
  - יש הודעות חדשות מ {person}
  - מה רשמו ב {group} {period}
  - קיבלתי משהו מ {person} {period}
  - מה {person} שלח ב {group}
asked:
  - what does {person} want
  - wat did {person} ask me for {period}
  - what is it {person} wanted
  - did {person} have any questions
  - things {person} asked me to do
  - ומה {person} ביקשה ממני {period}
  - מה {person} רוצה ממני עכשיו
  - היו ל {person} שאלות
  - מה הייתה השאלה של {person}
last:
  - last msg {person} sent
  - whats the latest thing {person} wrote in {group}
  - "{person} last text"
  - most recent doc
  - show last {number} from {person}
  - what was the final message from {person}
  - lastest message from {person}
  - מה הדבר האחרון ששלחתי ל {person}
  - "{number} הודעות אחרונות ב {group}"
  - מה ההודעה האחרונה ש {person} שלחה לי
  - ההודעה האחרונא של {person}
  - אחרונה מ {person}
first:
  - first thing {person} ever said to me
  - oldest msg in {group}
  - when did {person} first message me
  - my first text to {person}
  - מה ההודעה הראשונה ששלחתי ל {person}
  - ההודעה הכי ישנה ב {group}
  - מתי {person} כתב לי לראשונה
last_talked:
  - when did i last speak to {person}
  - last time me and {person} talked
  - when have i last spoken with {person}
  - how long since i heard from {person}
  - מתי בפעם האחרונה דיברתי עם {person}
  - מתי יצא לי לדבר עם {person} לאחרונה
  - כמה זמן לא דיברנו
count:
  - how many msgs {person} sent {period}
  - how many texts have i gotten from {person}
  - how many messages total in {group}
  - number of docs from {person}
  - how many messages did {person} send overall
  - כמה הודעות שלחתי ל {person} ב {group}
  - כמה הודעות יש סך הכל ב {group}
  - כמה מסמכים קיבלתי {period}
most:
  - who texts most in {group}
  - whos the most active {period}
  - who sends me the most msgs
  - most active in {group}
  - מי הכי חופרת ב {group}
  - מי שולח לי הכי הרבה
  - עם מי אני הכי מתכתב
who:
  - whos {person}
  - who exactly is {person}
  - tell me who {person} is
  - tell me more about {person}
  - ומי זאת {person}
  - מי זה בכלל {person}
  - מה אתה יכול לספר לי על {person}
help:
  - what can u do
  - how do i use u
  - what kind of things can i ask you
  - what do u know how to do
  - איך אני משתמשת בזה
  - מה אפשר לשאול פה
  - מה הבוט הזה עושה
greeting: [hey there, good evening, hi how r u, hellooo, היי מה קורה, בוקר טוב לך, אהלן אחי]
thanks: [ok thx, great thank you so much, cool got it, thanksss, תודה אלוף, סבבה תודה רבה, מעולה הבנתי, יאללה ביי]
holdings:
  - what chats do u have
  - which documents are in the archive
  - what groups can you search
  - איזה קבוצות יש לך
  - מה יש לך בארכיון
  - איזה מסמכים יש במערכת
errand:
  - remind me {period} to water the plants
  - send {person} a msg that im late
  - set an alarm for {number}
  - tell {person} ill be there soon
  - תזכירי לי {period} להשקות את העציצים
  - תשלח ל {person} שאני מאחר
  - שים לי תזכורת {period}
more: [more, show more, any more, what else is there, next ones, עוד, יש עוד, תן לי עוד כמה, תמשיך]
previous: [and the one before, previous one, and before that, the one before it, וזה שלפניו, והקודם, ומה היה לפני זה]
context:
  - show me the whole conversation
  - messages around it
  - full text
  - show {number}
  - תראה לי את כל השיחה
  - מה ההקשר
  - תפתח את {number}
source:
  - who wrote this
  - when was it sent
  - where is that from
  - which chat was that in
  - מי כתב את זה
  - מתי זה נשלח
  - מאיפה זה
