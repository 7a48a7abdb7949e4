- say: how ingrid husband is called
  type: relation
  answer: [Jürgen|Jurgen|יורגן]
  wrong: Matthias
  evidence: ['Jürgen will cook, my husband needs an audience']
- say: כמה ערבות בנקאית נתתי לשמוליק
  type: plain
  answer: ['20,000|20000']
  evidence: ['ערבות בנקאית: 20,000']
- say: מה הסוד של אמא בחריימה מה היא מוסיפה
  type: other_words
  answer: [לימון כבוש|preserved lemon|pickled lemon]
  evidence: [חצי לימון כבוש זה הסוד]
- say: what all the things i asked michel to bring me
  type: list
  answer: [maple|מייפל, shirt|חולצ, Advil|אדוויל|אדביל]
  evidence: ['maple syrup for Orna, and for the baby a Canadiens shirt', the big Advil from Costco]
- say: מתי הביקורת ניכויים
  type: plain
  answer: [22.6|22/06|22 ביוני|June 22|22 June]
  evidence: [ביקורת ניכויים ב22.6]
- say: איך קראו למטפלת הראשונה של אמא
  type: which_time
  answer: [מריסל|Maricel|Marisel]
  wrong: נילמיני
  evidence: ['מריסל, מהפיליפינים']
- say: what michel do for work now
  type: other_words
  answer: [pickleball|פיקלבול]
  wrong: dry cleaners
  evidence: [teaching pickleball to old people]
- say: כמה פיצויים קיבלנו על המלחמה סהכ
  type: computed
  answer: ['100,500|100500']
  wrong: 86,500
  evidence: ['נכנס. 86,500', 'הוסיפו 14,000 וזה סופי']
- say: בכמה מכרנו את הבית אני וסיגל
  type: spread
  answer: ['2,240,000|2.24']
  wrong: '2.1'
  evidence: [יש קונים לבית ברמות, 'עלו ל2,240,000']
- say: how many people carol bring in 2025
  type: which_time
  answer: ['19']
  wrong: '44'
  evidence: ['Volunteers this time, 19 of us']
- say: כמה יורד לי בחודש על ההלוואה של האוטובוס
  type: plain
  answer: ['10,700|10700']
  evidence: ['החזר חודשי משוער: 10,700']
- {say: for how much michel sold the laundry, type: absent, absent: true}
- say: איזה יום אני אוסף את איתמר
  type: changed
  answer: [רביעי|Wednesday]
  wrong: שלישי
  evidence: [ימי שלישי שלי, 'אפשר רביעי במקום?']
- {say: carol group november flight number, type: absent, absent: true}
- say: כמה קוקי עוד חייב לי
  type: computed
  answer: ['6,500|6500']
  wrong: 15,000
  evidence: ['רפי שם לי 15,000', 'העברתי 5,000 ראשונים', 'רפי עוד 3,500 אצלך']
- say: קוד לשער בגן של איתמר
  type: changed
  answer: ['7714']
  wrong: '2580'
  evidence: [בשער לוחצים 2580, אוי החליפו. 7714]
- say: כמה פיצויים יצא לציון
  type: other_words
  answer: ['52,300|52300']
  evidence: ['גמר חשבון לציון יוצא 52,300']
- say: כמה עלה הטמבון שבוריס שפשף
  type: spread
  answer: ['2,200|2200']
  evidence: [נגעתי עם הפגוש מאחורה, ראיתי מה בוריס עשה, 'יצא כמו חדש, לקח 2,200']
- say: כמה עלה המחשב של אלון
  type: spread
  answer: ['3,900|3900']
  evidence: [הלפטופ מת באמצע מבחנים, 'לקחתי לנובו, 3,900']
- say: מי היה הצלם בחתונה של נופר
  type: spread
  answer: [Dana Peleg|דנה פלג]
  evidence: ['know a photographer?', I ask Nofar who did hers, Dana Peleg. tell her]
- say: מה כל מה שתיקנו והחלפנו בוולוו
  type: list
  answer: [מראה|mirror, צמיג|הנקוק|tyre|tire, בלמים|brake]
  evidence: [הלכה המראה של הוולוו, הוולוו צריכה ארבעה אחוריים, הוולוו נכשלה בטסט. בלמים אחוריים]
- {say: כמה לקח העורך דין על מכירת הבית, type: absent, absent: true}
- say: מה המספר רישוי של הסיני
  type: plain
  answer: [604-38-217]
  evidence: ['מספר רישוי: 604-38-217']
- say: כמה אלון משלם שכר דירה
  type: changed
  answer: ['1,790|1790']
  wrong: 1,650
  evidence: ['יש חדר בנשר, 1,650', 'בעל הבית העלה ל1,790']
- say: באיזה מלון הייתי עם אורנה בסוכות
  type: spread
  answer: [אדריאנה|Adriana]
  evidence: ['סוכות. כרתים או מונטנגרו?', מלון אדריאנה בקוטור]
- say: from which border we take out the koreans when the war start
  type: other_words
  answer: [Sheikh Hussein|חוסיין]
  evidence: [he takes you to Sheikh Hussein bridge]
- say: איזה אנטיביוטיקה אסור לאמא
  type: other_words
  answer: [פניצילין|penicillin]
  evidence: ['רגישות לתרופות: פניצילין']
- say: באיזה מדינות אלון היה בטיול הגדול
  type: list
  answer: [פרו|Peru, בוליביה|Bolivia, קולומביה|Colombia]
  wrong: צ'ילה
  evidence: [מתחיל בפרו, ממשיך לבוליביה, 'בקולומביה עכשיו, אחרונה']
- say: in what city my grandfather was born
  type: spread
  answer: [Sefrou|ספרו|צפרו]
  wrong: Fes
  evidence: ['where was pépé born, Fes?', she says Sefrou]
- say: סיסמא למצלמות במגרש
  type: plain
  answer: [negev4040]
  evidence: [באפליקציה הסיסמה negev4040]
- say: מי תיקן לאמא את הדוד
  type: spread
  answer: [ויקטור|Victor|Viktor]
  evidence: [הדוד לא מחמם, בא הבחור ויקטור החליף גוף]
- say: pastor dale is coming in november?
  type: yes_no
  answer: [Renee|רנה|can't travel|cannot travel|לא מגיע|לא יגיע|לא יכול]
  evidence: ['Group leader: Pastor Dale Hutchins', 'Pastor Dale can''t travel, his heart']
- say: מה חברה של אלון לא אוכלת
  type: other_words
  answer: [גלוטן|gluten]
  evidence: [והיא לא אוכלת גלוטן]
- say: טלפון של הגרר בביטוח שיש עכשיו
  type: which_time
  answer: [08-5550162]
  wrong: 08-5550140
  evidence: ['גרר הערבה, 08-5550162']
- say: כמה עלה התיקון מזגן האחרון באוטובוס
  type: which_time
  answer: ['1,450|1450']
  wrong: 6,800
  evidence: [עכשיו במרצדס אין קירור, 'רק צינור וגז. 1,450']
- say: לאן הנהג של הסיני נוסע לחופש
  type: relation
  answer: [ריגה|Riga]
  evidence: [בוריס הוא שלך, אצל אחותי בריגה]
- say: מתי הניתוח קטרקט של אמא
  type: plain
  answer: [28.7|28/07|28 ביולי|July 28|28 July]
  evidence: [והקטרקט שלה נקבע ל28.7]
- say: בכמה מכרתי את הזקנה
  type: spread
  answer: ['42']
  wrong: '55'
  evidence: [הזקנה גמורה. ראש מנוע, לקח אותה ב42 אלף, ציון על המאן הזקנה]
- say: הפעלתי ביטוח על השפשוף של בוריס?
  type: yes_no
  answer: [לא הפעל|לא הופעל|did not|didn't]
  evidence: ['לקח 2,200. לא הפעלתי ביטוח']
- say: כמה זמן מראש צריך להגיד לשמוליק אם אני עוזב את המגרש
  type: other_words
  answer: ['120']
  evidence: [בהודעה מוקדמת של 120 יום]
- say: what was the health thing mr park give me for thank you
  type: other_words
  answer: [ginseng|ג'ינסנג]
  evidence: ['Red ginseng, one spoon each morning']
- {say: איך קוראים לרופא לב של אמא, type: absent, absent: true}
- {say: מה הסיסמה של הויפי במשרד במגרש, type: absent, absent: true}
- {say: כמה השכר לימוד של אלון לשנה, type: absent, absent: true}
- say: באיזה מחלקה נופר עובדת
  type: other_words
  answer: [פגייה|פגיה|NICU|neonatal]
  wrong: פנימית
  evidence: [מאוקטובר אני בפגייה]
- say: כמה אני משלם בחודש על המגרש
  type: changed
  answer: ['7,100|7100']
  wrong: 6,500
  evidence: ['דמי שכירות: 6,500', '7,100 ולא מדברים על זה שנתיים']
- {say: phone of matthias ingrid guide, type: absent, absent: true}
- say: did i say yes to go to the fair in berlin
  type: yes_no
  answer: [yes|כן]
  evidence: ['will you come to the Berlin fair next March?', 'about your invitation, yes']
- say: מי מחליף את לודמילה כשהיא בחופש
  type: other_words
  answer: [אירנה|Irena|Irina]
  evidence: [מחליפה אותי אירנה]
- say: what to write on the sign in the window for korean group
  type: plain
  answer: [Grace Busan 3]
  evidence: [please write Grace Busan 3]
- say: where is the bible the pastor forgot
  type: spread
  answer: [seat 12|מושב 12|כיסא 12]
  evidence: [Pastor Dale left his Bible on the bus, was behind seat 12]
- say: which hotel in jerusalem carol group in november
  type: plain
  answer: [Olive Gate]
  evidence: [Olive Gate Hotel (4 nights)]
- say: what all the things carol want on the bus
  type: list
  answer: [mic|מיקרופון, stool|שרפרף|מדרגה, fridge|מקרר]
  evidence: ['a cordless mic, and a step stool', Oh and a little fridge]
- {say: איך קוראים לבסיס של מיקה, type: absent, absent: true}
- say: איפה היה המפגש של הפלוגה ב2024
  type: which_time
  answer: [יקב|אמנון|winery|Amnon]
  wrong: חוף דור
  evidence: ['השנה אצל אמנון ביקב, 20.9']
- say: how much credit ingrid have left
  type: computed
  answer: ['1,300|1300']
  wrong: 4,000
  evidence: ['Keep the 4,000 euro as credit', 'I took 1,500 off the credit', 'Another 1,200 from the credit used']
- say: למה איתמר אלרגי
  type: other_words
  answer: [שומשום|sesame]
  evidence: [הוא רגיש לשומשום]
- say: כמה כסף שלחתי לאלון בכל הטיול הגדול
  type: computed
  answer: ['4,300|4300']
  wrong: 2,500
  evidence: ['2,500 יסדר אותי', 'שמתי לך 1,800']
- say: כמה יצא כל הדוחות של הנהגים ביחד
  type: computed
  answer: ['1,750|1750']
  wrong: 1,000
  evidence: [ליד שער האשפות. 500, 'דוח 250, נתיב תחבורה', 'דוח 1,000 על טלפון']
- say: איזה מתנה אורנה רמזה שהיא רוצה
  type: other_words
  answer: [עגילי|עגילים|earrings]
  evidence: [עגילי טורקיז אצל הצורפת]
- say: מה היה המחזור שלנו ב2024
  type: which_time
  answer: ['1.62|1,620,000']
  wrong: '2.05'
  evidence: [סגרנו 2024. מחזור 1.62 מיליון]
- say: until when the germans can cancel without pay
  type: other_words
  answer: ['21']
  evidence: [free of charge up to 21 days before arrival]
- say: איזה פרוצדורה עשו לבעלה של אתי
  type: relation
  answer: [צנתור|סטנט|stent|catheter]
  evidence: [מאיר אחרי הצנתור ולא בא לי שבעלי ינהג]
- say: מספר תיק במשטרה מהפריצה למגרש
  type: plain
  answer: ['318842']
  evidence: [הגשתי. תיק 318842]
- say: מתי הרענון בטיחות לנהגים
  type: changed
  answer: [29.6|29/06|29 ביוני|June 29|29 June]
  wrong: '24.6'
  evidence: ['ריענון בטיחות חובה לכולם, 24.6', דוחים ל29.6]
- say: איפה אמא החביאה את התכשיטים של המשפחה
  type: other_words
  answer: [תפירה|sewing]
  evidence: [את הצמידים של סבתא שמתי בקופסה של התפירה]
- say: כמה אליקוויס אמא לוקחת
  type: changed
  answer: ['2.5']
  wrong: 5 מ"ג
  evidence: [אליקוויס 5 מ"ג פעמיים ביום, הורידה לה את המדלל ל2.5]
- say: why the money from korea was late last summer
  type: spread
  answer: [SWIFT|סוויפט]
  evidence: [invoice 2291 sent, I still don't see it in the bank, Wrong SWIFT code]
- say: מיקה חותמת קבע בסוף?
  type: yes_no
  answer: [לא|no, משתחררת|תשתחרר|ירדה|נובמבר|November]
  evidence: [הקטנה חושבת לחתום קבע, ירדה מזה. משתחררת בנובמבר]
- say: כמה יצא לי הכולסטרול הרע
  type: plain
  answer: ['152']
  evidence: ['כולסטרול LDL: 152']
- say: באיזה משקל איתמר נולד
  type: plain
  answer: ['3.380|3,380|3380']
  evidence: [הוא פה. 3.380]
- say: where michel wife is working
  type: relation
  answer: [pharmacy|בית מרקחת|בית המרקחת]
  evidence: [Sylvie couldnt leave the pharmacy, your wife works too hard]
- say: איך קוראים לבן של אחות של אמא
  type: relation
  answer: [אלברט|Albert]
  evidence: [אחותי רשל באה מנתניה, הבן שלה אלברט]
- say: מה הקוד של הדלקן
  type: changed
  answer: ['8063']
  wrong: '4419'
  evidence: [הקוד של הדלקן 4419, 'החלפתי, מעכשיו 8063']
- {say: כמה יצא לי b12 בבדיקות, type: absent, absent: true}
- {say: כמה בוריס מקבל לשעה, type: absent, absent: true}
- say: במה עובד אבא של החברה של אלון
  type: relation
  answer: [כוורן|דבוראי|beekeeper]
  evidence: [מה אבא שלה עושה, 'כוורן, בגולן']
- say: מה כל מה שגנבו לנו מהמגרש
  type: list
  answer: [קומפרסור|compressor, שטיפה|washer|washing, גנרטור|generator]
  evidence: [את הקומפרסור ואת מכונת השטיפה, גם הגנרטור הלך]
- say: איפה בוריס חטף את הדוח הראשון שלו
  type: which_time
  answer: [שער האשפות|ירושלים|Dung Gate|Jerusalem]
  wrong: תל אביב
  evidence: [קיבלתי דוח בירושלים ליד שער האשפות]
- say: how much i take from ingrid for bus per day
  type: changed
  answer: ['660']
  wrong: '620'
  evidence: ['Daily rate: 620 euro', 'We can do 660, from now on']
- say: במה הבן של אורנה עובד
  type: relation
  answer: [טבח|cook|chef]
  evidence: [הוא לא רגיל שלאמא שלו יש חבר, הוא טבח על אוניות]
- say: הכינור ששכחו באוטובוס חזר לבעלים?
  type: yes_no
  answer: [כן|לקחה|נאסף|הוחזר|yes|collected|picked up]
  evidence: [נשאר אצלי כינור, באה אמא של הילד ולקחה]
- say: how many pepole in ingrid first group after the war started
  type: which_time
  answer: ['16']
  wrong: '24'
  evidence: ['Birdwatchers, 16 people']
- say: כמה אלון קיבל במועד ב בחדוא
  type: spread
  answer: ['81']
  wrong: '48'
  evidence: [נכשלתי בחדו"א. 48, 81!!!]
- say: כמה קילו ירדתי
  type: computed
  answer: [9|תשעה|nine]
  wrong: '95'
  evidence: [התחלתי ב104 קילו, 95 הבוקר!]
- {say: איזה סוג דם יש לאמא, type: absent, absent: true}
- say: אישרו בסוף את הסככה במגרש?
  type: yes_no
  answer: [לא מאשרים|לא אישר|לא אושר|קו בניין|not approved|refused|building line]
  evidence: [אפשר לשים גגון, לא מאשרים. קו בניין]
- {say: איך קראו לדיגיי בחתונה של נופר, type: absent, absent: true}
- say: מה עושה החבר של סיגל במקצוע
  type: relation
  answer: [אופטומטריסט|optometrist]
  evidence: [אני אצל יורם במיתר מעכשיו, שלושים שנה אופטומטריסט]
- say: how much money carol made from the cake sale
  type: plain
  answer: ['3,250|3250']
  evidence: ['The bake sale made $3,250']
- say: איפה עשינו ליל הסדר ב2024
  type: which_time
  answer: [אשקלון|ז'קי|Ashkelon|Jacky]
  wrong: להבים
  evidence: [איפה הסדר השנה, אצלנו באשקלון]
- say: what time tulsa group landing in november
  type: plain
  answer: ['15:25']
  evidence: ['Nov 9: arrive Ben Gurion 15:25']
- say: where i pick up the koreans in september
  type: changed
  answer: [Taba|טאבה]
  wrong: Ben Gurion
  evidence: [Arrive Ben Gurion by night flight, 'please meet at Taba, 11:00']
- say: הוולוו עבר טסט בסוף?
  type: yes_no
  answer: [כן|עברה|yes|passed]
  wrong: נכשלה
  evidence: [הוולוו נכשלה בטסט, 'עברה. 4,300']
- say: ממה קוקי מתפרנס היום
  type: other_words
  answer: [מנהל מחסן|warehouse]
  evidence: [מנהל מחסן בקרית גת]
- say: עד מתי הרשיון הפעלה של החברה
  type: plain
  answer: [28/02/2027|28.2.2027|28.2.27|28 בפברואר 2027|28 February 2027]
  evidence: ['בתוקף עד: 28/02/2027']
- say: איפה היו כל המפגשים של הפלוגה עד היום
  type: list
  answer: [חורשת טל|Horshat Tal|Hurshat Tal, יקב|winery, דור|Dor]
  evidence: [25.8 בחורשת טל, השנה אצל אמנון ביקב, 12.9 חוף דור]
- say: כמה הבית ספר עוד חייב על הצק שחזר
  type: computed
  answer: ['1,900|1900']
  wrong: 7,400
  evidence: ['אופקי מדבר חזר. 7,400', 'ההם מהצ''ק העבירו 4,000', 'עוד 1,500 מבית הספר']
- say: what date ingrid group arrive this autumn
  type: changed
  answer: [20 October|October 20|20 באוקטובר|20.10|20/10]
  wrong: 18 October
  evidence: [landing 18 October, Now 20 October]
- say: איך קוראים לכדור שלי לסכרת
  type: changed
  answer: [ג'רדיאנס|Jardiance]
  wrong: מטפורמין
  evidence: [הרופא התחיל לי מטפורמין, החליף לי לג'רדיאנס]
- say: ingrid office email for invoices
  type: plain
  answer: [katrin@voss-wege.example]
  evidence: ['Invoices go to her now: katrin@voss-wege.example']
- say: מה הכתובת של נופר
  type: plain
  answer: [הרותם 17]
  evidence: ['בעומר, רחוב הרותם 17']
- {say: כמה עולה הגן של איתמר לחודש, type: absent, absent: true}
- say: כמה עלה התיקון כשהמרצדס החליק בעליות
  type: spread
  answer: ['11,400|11400']
  evidence: [המרצדס מחליקה בעליות של סדום, 'קלאץ'' קומפלט. 11,400']
- say: במה אלון עובד בקיץ
  type: other_words
  answer: [רכבת הקלה|רכבת קלה|light rail]
  evidence: [לקחו אותי ברכבת הקלה]
- say: ממה היה החשבון מים המטורף במגרש
  type: spread
  answer: [צינור|pipe]
  evidence: ['חשבון מים 3,870', צינור מפוצץ מתחת למכולה]
- {say: מספר רכב של הוולוו, type: absent, absent: true}
- say: איך קוראים לחנות של אשתו של אחי
  type: relation
  answer: [נרקיס וים]
  evidence: [ליזי מביאה סלטים, אשתי כבר קנתה כבש שלם, ליזי פתחה סוף סוף, נרקיס וים]
- say: אצל מי המפתח ספייר של אמא
  type: changed
  answer: [סימה|Sima]
  wrong: פנינה
  evidence: [יש מפתח אצל פנינה ממול, נתתי אותו לסימה מקומה שלוש]
- say: איזה פרחים אורנה אוהבת
  type: other_words
  answer: [כלניות|anemone]
  wrong: ורדים
  evidence: [אני לא סובלת ורדים. כלניות כן]
- say: כמה אנשים הגיעו בסוף לחתונה של נופר
  type: plain
  answer: ['412']
  evidence: ['ספרנו, הגיעו 412']
- say: where is the bar mitzva of michel son
  type: changed
  answer: [Masada|מצדה]
  wrong: Kotel
  evidence: [august 17 at the Kotel, moving it to the old synagogue on Masada]
- say: מאיזה גיל הביטוח מכסה נהג חדש
  type: other_words
  answer: ['26']
  evidence: [הכיסוי מותנה בנהג שגילו 26 ומעלה]
- say: הערעור של מיקה על השיבוץ התקבל?
  type: yes_no
  answer: [כן|עבר|התקבל|yes|accepted]
  wrong: תצפיתנית
  evidence: ['18.11, תצפיתנית', הערעור עבר. מדריכת שריון]
- say: עם מי אח של עידן מתארס
  type: relation
  answer: [הדר|Hadar]
  evidence: [בשביל מה יש לעידן אח, ליאור מתארס עם הדר]
- say: איזה יין אהבתי אצל אמנון
  type: spread
  answer: [רוח קדים]
  evidence: [איך קראו לאדום ששתינו בסוף, רוח קדים 2021]
- say: how much i still owe michel
  type: computed
  answer: ['2,500|2500']
  wrong: 10,000
  evidence: ['sending you 10,000 canadian', 'I sent you back 4,000 today', 'another 3,500 on the way']
- say: price for extra hour in the agreement with ingrid
  type: plain
  answer: ['45']
  evidence: ['Each additional hour: 45 euro']
- say: לאן חזי העביר את המוסך מה הכתובת
  type: plain
  answer: [הנפח 9]
  evidence: [מיולי אנחנו ברחוב הנפח 9]
- say: טלפון של ליטל לתקלות במגרש
  type: plain
  answer: [052-5550177]
  evidence: ['תקלות לבת שלי ליטל, 052-5550177']
- {say: כמה עלתה החופשה עם אורנה בסוכות, type: absent, absent: true}
- say: איפה גנבו לאלון את התיק
  type: plain
  answer: [קוסקו|Cusco|Cuzco]
  evidence: [גנבו לי את התיק בקוסקו]
- say: באיזה תאריך המסיבה 85 של אמא
  type: changed
  answer: [10.7|10/07|10 ביולי|July 10|10 July]
  wrong: '3.7'
  evidence: [חשבתי 3.7 בצהריים, הזזתי ל10.7]
- say: מי הנהגים שעובדים אצלי היום
  type: list
  answer: [סאלם|Salem, בוריס|Boris, מולו|Mulu]
  wrong: ציון
  evidence: ['סאלם על הוולוו, בוריס מרצדס', סוף החודש אני תולה את המפתחות, תכירו את מולו]
- say: איזה דברים שלי נשארו במחסן אצל סיגל
  type: list
  answer: [תקליטים|records, מדים|uniform, עוד|oud]
  evidence: [יש פה עוד ארגזים שלך במחסן, 'התקליטים, המדים והעוד של אבא שלך']
- say: באיזה שעה יוצאת ההסעה של המפעל
  type: changed
  answer: ['5:15']
  wrong: '5:40'
  evidence: ['יציאה 5:40 מהתחנה המרכזית', 'רוצים אותי 5:15']
- {say: korean group september which hotel, type: absent, absent: true}
- say: מי ניתח לברקו את הברך
  type: plain
  answer: [פרידלנד|Friedland]
  evidence: [אצל ד"ר פרידלנד באסותא אשדוד]
- say: איפה המפגש של הפלוגה השנה
  type: changed
  answer: [בארות|Be'erot|Beerot]
  wrong: כפר בלום
  evidence: [קיאקים בכפר בלום 4.9, עוברים לחאן בארות]
- say: כמה היתה ההשתתפות העצמית בביטוח הקודם של האוטובוסים
  type: which_time
  answer: ['6,000|6000']
  wrong: 7,500
  evidence: ['השתתפות עצמית: 6,000']
