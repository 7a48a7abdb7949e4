# Model-written and model-labelled. Nothing is fitted or tuned on this set: keep it so.
- now: 2026-05-27T13:00:00
  plans:
    - {day: 2026-05-27, time: "16:15", quotes: ["אז ארבע ורבע", "מצוין, רביעי 16:15 אצלך בחדר"]}
    - {day: 2026-05-27, time: "21:15", quotes: ["שלישי אני בסטודיו עד הלילה.", "רביעי המאוחרת, יש לי תלמידים", "הזמנתי ל21:15, אתה על הפופקורן"]}
    - {day: 2026-05-28, time: "15:00", quotes: ["Hi Eitan! Is Josh on for", "He's only out at 2:40. 3?", "3 is fine, we'll do 45 min"]}
    - {day: 2026-05-28, time: "17:00", quotes: ["בוקר טוב, נגמרה הספירה ונגמר", "אני מלמד עד ארבע. לפני חמש", "נו שיהיה 17:00 אבל עם הציוד", "עליי ועל ראשי"]}
    - {day: 2026-05-29, time: "08:00", quotes: ["שישי בשמונה אצלך", "אהיה ער, שידפוק חזק"]}
    - {day: 2026-05-29, time: "20:00", quotes: ["אמא שואלת אם אנחנו בשישי", "אז אני בא. באיזו שעה", "שמונה במבשרת, אחרי שאבא חוזר"]}
    - {day: 2026-05-30, time: "08:30", quotes: ["I'd do 8:30", "Fine you babies. Saturday", "See you at the lot 🥾"]}
    - {day: 2026-05-30, time: "21:30", quotes: ["I have golf until 1. So 9", "Make it 9:30 and I'll be", "9:30 Saturday. I'll use the"]}
    - {day: 2026-05-31, time: "20:30", quotes: ["ראשון בשמונה וחצי בסטודיו", "יופי ראשון 20:30"]}
    - {day: 2026-06-02, time: "17:30", quotes: ["תזכורת: שלישי 2.6 חתונה בצרעה,", "צרעה אצלי ביומן"]}
  waiting:
    - {quotes: ["איתן איזה תאריכים אתה חסום"]}
    - {quotes: ["ותשלח לי בבקשה קריאה של מונה"]}
    - {quotes: ["Meant to ask, which ear protectors"]}
  promised:
    - {quotes: ["אני אבנה קליק עם כל המעברים"]}
    - {quotes: ["המדף במטבח שוב עקום, הכל", "אני אביא מקדחה ואסדר לך אותו,"]}
    - {quotes: ["The accountant needs your", "Ugh. I'll pull the numbers"]}
    - {quotes: ["Eitan do you still have my", "Yes sorry! I'll drop it at"]}
  optional: ["אתה על הפופקורן"]
- now: 2026-06-01T11:00:00
  plans:
    - {day: 2026-06-01, time: "16:00", quotes: ["מחר חוזרים לשעה הרגילה?", "כן, מחר בארבע"]}
    - {day: 2026-06-01, time: "21:00", quotes: ["תשע בסדר מצידי, רק שלא נגמור", "אז היום אין. חזרה מחר 21:00"]}
    - {day: 2026-06-02, time: "10:00", quotes: ["שלישי ב10 עדיף לי", "בסדר גמור יבוא בשלישי"]}
    - {day: 2026-06-02, time: "18:00", quotes: ["תזכורת: שלישי 2.6 חתונה בצרעה,", "צרעה אצלי ביומן", "עדכון מצרעה, האולם נפתח לנו", "עוד יותר טוב לי"]}
    - {day: 2026-06-03, time: "09:00", quotes: ["ותוכל לעזור לי להוביל את", "רחמים, אני אחרי חתונה. תשע", "תשע בסטודיו, קפה עליי"]}
    - {day: 2026-06-03, time: "18:00", quotes: ["She has scouts till 5:30.", "6 on Wednesday the 3rd works."]}
    - {day: 2026-06-04, time: "15:00", quotes: ["Thank you!! And Thursday", "Yep same as last time"]}
    - {day: 2026-06-04, time: "19:30", quotes: ["הפתיחה של התערוכה בחמישי,", "שום חתונה. 19:30 אני שם עם"]}
  waiting:
    - {quotes: ["איתן איזה תאריכים אתה חסום", "ואיתן, אוגוסט. אני מחכה"]}
    - {quotes: ["שלחתי לך למייל את הטקסט לקיר."]}
    - {quotes: ["Forgot to ask. For July,"]}
    - {quotes: ["Is there parking by your"]}
  promised:
    - {quotes: ["המדף במטבח שוב עקום, הכל", "אני אביא מקדחה ואסדר לך אותו,"]}
    - {quotes: ["The accountant needs your", "Ugh. I'll pull the numbers"]}
    - {quotes: ["Eitan do you still have my", "Yes sorry! I'll drop it at", "Forgot the cooler again,"]}
    - {quotes: ["היה שיעור מעולה. אכתוב לו"]}
    - {quotes: ["איתן, אני צריכה ממך רשימת", "אכין ואשלח לך עד סוף שבוע"]}
    - {quotes: ["Josh is applying to the music", "Honored. I'll write it this"]}
  optional: []
- now: 2026-06-07T10:00:00
  plans:
    - {day: 2026-06-07, time: "17:30", quotes: ["Sunday I have 2 or 5:30", "The later one please", "Got him down for 5:30"]}
    - {day: 2026-06-08, time: "17:15", quotes: ["שש תפוס. 17:15 יעבוד?", "נרוץ מהרופא. שני ברבע אחרי"]}
    - {day: 2026-06-08, time: "21:00", quotes: ["Poker take two. Monday the", "Nine's better for me too.", "Monday 9pm, bring cash not"]}
    - {day: 2026-06-09, time: "16:30", quotes: ["ושלישי 9.6 רמת רחל, חתונה", "אהיה ברמת רחל בזמן, זה חמש"]}
    - {day: 2026-06-10, time: "18:00", quotes: ["Same slot next week?", "Yes, Wednesday the 10th at"]}
    - {day: 2026-06-10, time: "20:45", quotes: ["יש מקום בסטיה רק ב20:45,", "יאיי רביעי רבע לתשע"]}
    - {day: 2026-06-12, time: "12:15", quotes: ["נתפשר על 12:15, שעה אחת", "החדר שמור לכם ל12.6 ברבע"]}
  waiting:
    - {quotes: ["איתן החוזה נגמר בסוף אוגוסט."]}
    - {quotes: ["אגב מה המספר של המוסכניק"]}
    - {quotes: ["Eitan can I borrow your car"]}
  promised:
    - {quotes: ["The accountant needs your", "Ugh. I'll pull the numbers", "Marty says nothing from you", "I know, I know. He'll have"]}
    - {quotes: ["Eitan do you still have my", "Yes sorry! I'll drop it at", "Forgot the cooler again,"]}
    - {quotes: ["היה שיעור מעולה. אכתוב לו", "הוא שואל על התווים, אני רק", "צודק לגמרי. יושב על זה בסופש"]}
    - {quotes: ["איתן, אני צריכה ממך רשימת", "אכין ואשלח לך עד סוף שבוע"]}
    - {quotes: ["Josh is applying to the music", "Honored. I'll write it this"]}
    - {quotes: ["מי שרוצה כסף על מאי שיוציא", "שלי תהיה אצלך בתחילת שבוע"]}
    - {quotes: ["ומה עם הצימר ביולי, אמרת", "נכון. אני מוצא משהו בגליל"]}
    - {quotes: ["ועוד דבר הארנונה של מאי יוני", "אוי פספסתי. אשלם ואעביר לך"]}
    - {quotes: ["Aunt Ruthie turns 90 on the", "Of course, I'll record something"]}
    - {quotes: ["She's a natural. I'll send"]}
  optional: []
- now: 2026-06-11T13:00:00
  plans:
    - {day: 2026-06-11, time: "22:00", quotes: ["World Cup opener tomorrow", "A Thursday with no wedding,"]}
    - {day: 2026-06-12, time: "12:15", quotes: ["נתפשר על 12:15, שעה אחת", "החדר שמור לכם ל12.6 ברבע"]}
    - {day: 2026-06-13, time: "21:30", quotes: ["הזזתי. מוצ\"ש 21:30, על הבר", "אתה הכי"]}
    - {day: 2026-06-14, time: "16:00", quotes: ["Sunday call? Noon my time", "Playing a bar mitzvah then.", "That's 9 for me. Fine, with"]}
    - {day: 2026-06-14, time: "18:00", quotes: ["ראשון 14.6 בר מצווה במלון", "קח אותי, אביא את הסט הקטן", "סגרתי להם 18:00"]}
    - {day: 2026-06-15, time: "18:00", quotes: ["הורים יקרים, מופע סוף השנה", "אני אהיה שם עם הילדים, הולך"]}
    - {day: 2026-06-17, time: "18:30", quotes: ["Let's do next Wednesday,", "17th at 6:30, no problem"]}
  waiting:
    - {quotes: ["איתן החוזה נגמר בסוף אוגוסט.", "התקבל. ומה לגבי החוזה"]}
    - {quotes: ["מזמינה חולצות שחורות חדשות"]}
    - {quotes: ["אחותי שואלת אם תסכים לתופף"]}
    - {quotes: ["ושאלה, מצאתי ביד2 סט אלקטרוני"]}
    - {quotes: ["איתן, רוני איבדה את המקלות."]}
    - {quotes: ["What's the name of that hotel"]}
  promised:
    - {quotes: ["Josh is applying to the music", "Honored. I'll write it this", "Gentle nudge on the letter,", "Half written. You'll have"]}
    - {quotes: ["ומה עם הצימר ביולי, אמרת", "נכון. אני מוצא משהו בגליל"]}
    - {quotes: ["Aunt Ruthie turns 90 on the", "Of course, I'll record something"]}
    - {quotes: ["She's a natural. I'll send"]}
    - {quotes: ["Rafi took everything. Eitan", "Robbery. Rafi I'll Bit you"]}
    - {quotes: ["Can you give me a receipt", "Lucky you. Will issue it"]}
  optional: ["חמישי הבא 18.6 קיסריה. הוואן", "אפשר שתיים וחצי? אני מקים", "שתיים. לא מתווכח יותר", "קניתי, 14:00 בצומת פת", "And yes take the car on the 19th"]
- now: 2026-06-17T12:00:00
  plans:
    - {day: 2026-06-17, time: "18:30", quotes: ["Let's do next Wednesday,", "17th at 6:30, no problem"]}
    - {day: 2026-06-18, time: "14:00", quotes: ["חמישי הבא 18.6 קיסריה. הוואן", "אפשר שתיים וחצי? אני מקים", "שתיים. לא מתווכח יותר", "קניתי, 14:00 בצומת פת"]}
    - {day: 2026-06-19, time: "09:45", quotes: ["Amazing! Thursday I'm away.", "Could it be 9:45? I have", "9:45 Friday, tell him to"]}
    - {day: 2026-06-19, time: "11:30", quotes: ["יש דירה בקטמונים, שלושה חדרים", "יש לי תלמיד בבוקר, אז 11:30", "כתבתי לה שנגיע באחת עשרה"]}
    - {day: 2026-06-20, time: "22:00", quotes: ["My birthday! Drinks Saturday", "10 then, I'm only turning", "Wouldn't miss it Jess"]}
    - {day: 2026-06-21, time: "10:30", quotes: ["שמאי מהבנק צריך לראות את", "עשר וחצי", "טוב, אפתח לו בראשון"]}
    - {day: 2026-06-22, time: "16:00", quotes: ["מזל טוב לנו, שרדנו. שני הבא", "מזל טוב! כן, מחכה לו ב22.6"]}
    - {day: 2026-06-23, time: "17:00", quotes: ["שלישי 23.6 חתונה בעין חמד,", "תספור אותי לעין חמד"]}
  waiting:
    - {quotes: ["איתן כמה תרצה על מעגל מתופפים"]}
    - {quotes: ["אבא שלך אוכל חריף? אמא כבר"]}
    - {quotes: ["אתה מלמד גם ביולי? אני צריכה"]}
    - {quotes: ["The form asks whether he"]}
  promised:
    - {quotes: ["Aunt Ruthie turns 90 on the", "Of course, I'll record something", "Everyone's video is in but", "Tomorrow or Thursday, I swear"]}
    - {quotes: ["She's a natural. I'll send"]}
    - {quotes: ["ציון סליחה ששתקתי. אני צריך"]}
    - {quotes: ["צילמתי מהחצובה. אערוך ואשים"]}
    - {quotes: ["איתן אפשר לקחת ממך את הקחון", "בכיף, אזרוק אותו לוואן בחמישי"]}
    - {quotes: ["הדוח חניה מהמסעדה עדיין אצלי", "תצלמי לי, אני חניתי אני אשלם"]}
    - {quotes: ["Eitan could you make the", "Leave it with me. No jazz,"]}
    - {quotes: ["My firm has a summer party", "Could be! I'll ask Dudu who"]}
  optional: ["Want anything from Costco", "איתן החוזה נגמר בסוף אוגוסט.", "התקבל. ומה לגבי החוזה", "And yes take the car on the 19th", "Eitan can I borrow your car", "I'll think, probably not", "הרמת כוסית לצוות"]
