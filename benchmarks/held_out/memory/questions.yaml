# Model-written and model-labelled. Nothing is fitted or tuned on this set: keep it so.
- say: did colin ever sell that holiday place
  type: yes_no
  answer: [keeping|fell through|לא מכר]
  evidence: [Couple from Joburg have put in an offer on the Hermanus place. Think I'll take it, 'Their bond fell through and
      honestly I was relieved. Taken the board down, we''re keeping it']
- {say: מה החברה של עומרי לומדת, type: absent, absent: true}
- say: איזה בתי קפה התחילו לקנות מאיתנו קבוע בסיטונאות
  type: list
  answer: [פינת הפקאן, קפה נחת, בית הבד]
  evidence: ['יש לנו בית קפה ראשון! פינת הפקאן, 12 כפרי כל בוקר', גם קפה נחת מצטרפים לסיבוב של הבוקר, 'בית הבד, המקום החדש
      בכרכור. מעכשיו קבוע']
- say: איפה עומרי היה בטיול אחרי צבא איזה ארצות
  type: list
  answer: [פרו|Peru, בוליביה|Bolivia, צ'ילה|Chile, ארגנטינה|Argentina]
  evidence: ['שנה טובה מפרו, 4600 מטר ואין אוויר', 'עברנו לבוליביה. גנבו לי את התיק הקטן באוטובוס, עם המצלמה', 'צ''ילה יקרה
      רצח. אפשר עוד קצת?', 'ארגנטינה, תחנה אחרונה. אוכל פרה ביום']
- say: כמה היתה ההשתתפות העצמית בביטוח הקודם של המאפיה, זה שהתחיל ב2024
  type: which_time
  answer: ['2,500']
  evidence: ['השתתפות עצמית: 2,500 ש"ח']
  wrong: 3,200
- {say: how much does shira earn, type: absent, absent: true}
- say: באיזה מקום שירה עובדת שם בהולנד
  type: spread
  answer: [Polderlicht]
  evidence: [two offers 😳 the municipality or a tiny studio called Polderlicht, 'signed. sorry ima, no pension']
  wrong: municipality
- say: whats bevs girl studying again
  type: relation
  answer: [architecture|אדריכלות]
  evidence: [Our Tegan got in!! Vet science at Murdoch, Teg fainted at her first calving. She's switched to architecture and
      is a different child]
  wrong: Vet science
- say: did we end up making karoo a ltd company
  type: yes_no
  answer: [osek murshe|Stay as you are|עוסק מורשה]
  evidence: [everyone says i should become a ltd company. should i, 'Ran it both ways. The extra fees eat the saving. Stay
      as you are, osek murshe']
- say: where did moira and i go away to
  type: spread
  answer: [Montenegro|מונטנגרו]
  evidence: ['You and me, somewhere with no ovens. Crete or Georgia?', Neither! Found a steal to Montenegro and booked before
      you could argue]
  wrong: Crete
- say: did the biopsy come back ok
  type: yes_no
  answer: [cyst|ציסטה]
  evidence: [they called me back after the mammogram. biopsy next week, just a cyst. sitting in the parking lot howling]
- {say: what was my b12 last time i did bloods, type: absent, absent: true}
- say: על כמה הערבות הבנקאית שנתתי לציון
  type: plain
  answer: ['24,000']
  evidence: ['בטוחה: ערבות בנקאית בסך 24,000 ש"ח']
- say: which town is hazel moving to
  type: other_words
  answer: [Modiin|מודיעין]
  evidence: ['Sad news, we''ve sold. Moving to Modiin in August to be near the children']
- say: לאן אמנון לקח אותי ליומולדת שנה שעברה
  type: which_time
  answer: [כליל|Klil]
  evidence: ['לילה בצפון ליום הולדת שלך? מצאתי בקתה בכליל']
  wrong: צוקים
- say: if i want out of the shop how much notice do i give zion
  type: other_words
  answer: ['120']
  evidence: [כל צד רשאי להביא את ההסכם לסיומו בהתראה בכתב של 120 יום מראש.]
- say: מה הנייד של הבת של ציון
  type: relation
  answer: [555-0164]
  evidence: [אני נכנס לניתוח. כל דבר תדברי עם הבת שלי היא מנהלת עכשיו, מירב 052-555-0164]
- say: גאיה טסה בסוף לפולין עם השכבה?
  type: yes_no
  answer: [מוותרת|ויתרה|gave up]
  evidence: [היא רוצה לצאת למשלחת לפולין, 'החליטה. מוותרת, מעדיפה שהכסף ילך לרישיון']
- say: כמה קילו דבש פחות יצא לאמנון השנה לעומת שנה שעברה
  type: computed
  answer: ['85']
  evidence: [סיימנו לרדות. 310 קילו השנה, 'רדייה חלשה, רק 225. האביב היבש']
- {say: how much did insuring the bakery cost on the 2023 policy, type: absent, absent: true}
- say: מה היה המשקל של הכלב אצל הוטרינר ב2025
  type: which_time
  answer: ['22.1']
  evidence: ['ביקור 18/03/2025: כלבת, תילוע. משקל 22.1 ק"ג']
  wrong: '20.6'
- say: what was my pick for bookclub in 2025
  type: which_time
  answer: [Lessons in Chemistry|שיעורים בכימיה]
  evidence: [Lessons in Chemistry. its got cooking and i can read it half asleep]
  wrong: The Promise
- {say: כמה עלה לגזום את הפקאן, type: absent, absent: true}
- say: על מה שירה כותבת בתזה
  type: other_words
  answer: [floating|צפות]
  evidence: [handed in!!!! 94 pages on floating neighbourhoods and i never want to see water again]
- say: which surgeon did ma's second eye
  type: which_time
  answer: [Vinokur|וינוקור]
  evidence: ['Other one done. He was away so I had a Dr Vinokur, no conversation at all']
  wrong: Halabi
- say: מי הטכנאי מקררים ההוא שהמליצו לי עליו
  type: other_words
  answer: [שוקי|Shuki]
  evidence: ['קירור אני לא עושה. תתקשרי לשוקי מאור עקיבא, תגידי בוריס שלח']
- say: how much was shiras ticket home summer 2025
  type: which_time
  answer: ['365']
  evidence: ['coming 3 aug. 365 this time, found a cheap one via athens']
  wrong: '410'
- say: כמה בוריס לקח ממני עד היום על כל התיקונים של התנור ביחד
  type: computed
  answer: ['2,600']
  evidence: [היה גוף חימום. 780, החלפתי שסתום בתנור. 540, תרמוסטט. 960 עם עבודה, קפיץ חדש. 320]
- say: pams twin grandkids what are they called
  type: spread
  answer: [Lavi|לביא, Carmel|כרמל]
  evidence: ['My daughter had the twins! Both screaming, both perfect', Lavi and Carmel. I'm getting used to it]
- say: עומרי קיבל כסף מהביטוח על המצלמה שגנבו לו?
  type: yes_no
  answer: [דחו|rejected]
  evidence: [תודה. אנסה לתבוע את הביטוח, 'ענו לי בסוף על מה שנגנב. דחו, כי לא הבאתי אישור משטרה']
- say: כמה ג'מאל לקח על שק קמח לבן מקיץ 2024
  type: which_time
  answer: ['98']
  evidence: ['מחירון חדש, לבן 98']
  wrong: '107'
- say: what things did ma say shes leaving to the grandchildren
  type: list
  answer: [Omega|אומגה, brooch|סיכה|סיכת, Singer|זינגר|סינגר]
  evidence: [Daddy's Omega is to go to Omri when I'm gone. I'm telling you now so there's no faribel, 'Had mine valued with
      the others. Shira must have the garnet brooch, she always played with it', And the Singer is for Gaya seeing she's the
      only one who can thread a needle]
- say: איך השכנים קראו לבייבי שנולד להם החורף
  type: plain
  answer: [אלונה|Alona]
  evidence: [נולדה לנו בת! אלונה 💗]
- say: whats shiras boyfriend allergic to
  type: other_words
  answer: [hazelnut|אגוזי לוז]
  evidence: [hazelnuts. like ambulance cant. everything else he'll finish]
- say: מה כבר החלפנו בתנור, כל החלקים
  type: list
  answer: [גוף חימום|element, שסתום|valve, תרמוסטט|thermostat, קפיץ|spring]
  evidence: [היה גוף חימום. 780, החלפתי שסתום בתנור. 540, תרמוסטט. 960 עם עבודה, קפיץ חדש. 320]
- say: jamals daughter the one who had the wedding whats her name
  type: relation
  answer: [רנין|Ranin|Raneen]
  evidence: ['הבת הגדולה שלי מתחתנת ביוני, את מוזמנת. רנין, זאת שעשתה אצלך קיץ']
- say: what did colin have done to his heart
  type: other_words
  answer: [stents|סטנט|תומכנים]
  evidence: ['So dont panic. Got a bit tight in the chest on Lions Head, they kept me overnight and put in two stents']
- say: יצא משהו בסוף מהדוכן בשוק בבנימינה
  type: yes_no
  answer: [ירדתי מזה|dropped]
  evidence: ['חושבת לפתוח גם בשישי בשוק בבנימינה, דוכן. מי בעניין', 'עשיתי חשבון על בנימינה. ירדתי מזה, אין לנו ידיים לעוד
      מקום']
- say: what do i pay warren a month
  type: changed
  answer: ['1,100']
  evidence: ['Heads up, my monthly goes to 950 plus VAT', 'New year, same bad news from me. 1,100 from this month, standing
      order updated']
  wrong: '950'
- say: במה עובד החבר של הגדולה שלי
  type: relation
  answer: [organs|עוגב]
  evidence: [Matthijs. 30. enormous, 'what does he actually do all day, i nodded but didnt get it', he restores church organs.
      yes really]
- say: whats ma's room number at the home
  type: spread
  answer: ['231']
  evidence: ['The lady from the office wants to know which I''m taking, 214 by the lift or the one at the end that faces the
      orchard', 'I went for the trees. It''s 231, write it down']
  wrong: '214'
- say: booking ref for the cape town flight
  type: plain
  answer: [QX7M4L]
  evidence: ['Reference: QX7M4L']
- say: אצל מי המפתח למקלט ברחוב
  type: changed
  answer: [יגאל|Yigal]
  evidence: [המקלט פתוח ונקי. המפתח אצל רותי, 'אני אצל הבת באילת. השארתי אותו אצל יגאל, בארון חשמל, שיישאר שם קבוע']
  wrong: אצל רותי
- say: what are all the things moira has borrowed off me
  type: list
  answer: [jam pot|סיר, stepladder|סולם, cooler|צידנית]
  evidence: ['Can I borrow your big jam pot, the plums are out of control', 'Took your stepladder while you were at work,
      Gaya let me in', 'Camping with the grandkids, pray for me. Pinched your cooler box']
- say: what was the final amount with the tax people for 2023
  type: which_time
  answer: ['6,180']
  evidence: ['2023 is closed. You owe them 6,180']
  wrong: 3,870
- say: מי כל המורים הפרטיים שהיו לגאיה במתמטיקה
  type: list
  answer: [אלעד|Elad, רבקה|Rivka]
  evidence: ['יש סטודנט, אלעד. 130 לשעה', 'הוא עובר לתל אביב. לקחתי במקומו את רבקה, פנסיונרית מהתיכון. היא מפחידה וזה עובד']
- say: did i say yes to amnon about living together
  type: yes_no
  answer: [נשארת|staying]
  evidence: ['חשבת על מה ששאלתי? יש מקום בארון ויש חצר לכלבה', אני אוהבת אותך ואני נשארת בבית שלי. לפחות עד שהקטנה משתחררת]
- say: כמה משלמים כל חודש על המקום שאמא גרה בו
  type: other_words
  answer: ['7,350']
  evidence: ['Monthly charge: NIS 7,350, including lunch and weekly laundry']
- say: whats the name of the girl my nephew is marrying
  type: relation
  answer: [Simone|סימון]
  evidence: ['Yes Ma. Her name is Simone, she''s a pharmacist, my son is punching well above']
- say: מתי ג'ארד מתחתן
  type: changed
  answer: [6 December|December 6|6 בדצמבר]
  evidence: ['Save the date everyone, 25 October 2026, Franschhoek', 'Farm double booked us, could scream. We''re now 6 December,
      everything else stays']
  wrong: 25 October
- say: what day of the week is books and bubbles
  type: changed
  answer: [Wednesday|רביעי]
  evidence: ['We are fixing a regular night, first Tuesday of the month. No more polls', 'My choir has moved and now clashes
      with us. Could we do Wednesdays?', 'Very well. From October, same week']
  wrong: Tuesday
- say: list all the books ive picked for book club
  type: list
  answer: [Promise|ההבטחה, Chemistry|כימיה, Small Things|דברים קטנים]
  evidence: ['The Promise, damon galgut. homesick reading', Lessons in Chemistry. its got cooking and i can read it half asleep,
    'my turn again? Small Things Like These. its 110 pages youre welcome']
- say: איפה מצאו את הכלב אחרי הבריחה
  type: spread
  answer: [בית הכנסת|synagogue]
  evidence: ['מישהו ראה את רויבוס? חומה, אוזן אחת עומדת, ברחה מהרעמים', 'היא פה. ישנה כל הלילה במחסן של בית הכנסת, הגבאי מצא']
- say: who did we get in to cut back the pecan
  type: spread
  answer: [ברק|Barak]
  evidence: ['קחי את ברק מעין עירון, יש לו מנוף', 'תודה חיים, שלך היה מעולה. סליחה על הרעש כולם']
  wrong: מוחמד
- say: איך קוראים לחתול אצל שירה
  type: plain
  answer: [Biltong|בילטונג]
  evidence: [meet Biltong]
- say: מי כל העובדים שעזבו אותנו במאפיה
  type: list
  answer: [ליאור|Lior, אורטל|Ortal, דניס|Denis]
  evidence: ['חברים, התקבלתי לבצלאל. סוף החודש אני עוזב אתכם 😢', 'זהו, משמרת אחרונה שלי. טסה להודו ולא חוזרת לקום בחמש בחיים',
    דיברתי עם נאוה אז אומר גם פה. אחרי פסח אני עובר לקונדיטוריה של מלון בחיפה]
- say: where does the girl omri is seeing come from
  type: relation
  answer: [מצפה רמון|Mitzpe Ramon]
  evidence: [קוראים לה יערה ואת לא חוקרת אותה, כי שאלת כל דבר אחר. ממצפה רמון]
- say: כמה כסף העברתי לעומרי סהכ כשהיה בטיול הגדול
  type: computed
  answer: ['4,450']
  evidence: ['אתה בסדר?? מעבירה לך 1,650', '2,000 וזהו', שמתי עוד 800 שיהיה לך למונית ולמתנה לסבתא]
- say: כמה שכירות אני משלמת היום לציון בחודש
  type: changed
  answer: ['8,150']
  evidence: ['דמי שכירות: 7,800 ש"ח לחודש בתוספת מע"מ', 'מיולי אני צריך 8,600 הכל עלה', 'טוב שיהיה 8,150 ולא מדברים על זה
      יותר']
  wrong: 7,800
- say: עד מתי הרשיון עסק בתוקף
  type: plain
  answer: [31/12/2029|2029]
  evidence: [בתוקף עד 31/12/2029]
- say: who was that acupuncture lady moira told me to go to
  type: other_words
  answer: [Orna|אורנה]
  evidence: ['Try my needle lady first. Orna Bar-Lev, in Karkur behind the water tower']
- say: did i ever have the wrist op
  type: yes_no
  answer: [splint|gave up|ויתרת]
  evidence: ['carpal tunnel. he wants to operate, 6 weeks no kneading', 'phoned the hospital and gave up my slot. the splint
      did it, sleeping like a baby']
- say: שמו בסוף באמפרים ברחוב שלנו?
  type: yes_no
  answer: [אין תקציב|תמרור|no budget]
  evidence: ['הצעה לפסי האטה, צריך 20 חתימות למועצה', 'המועצה ענתה. אין תקציב, ישימו תמרור וזהו']
- say: מה אמרו לנו לתקן בביקורת של משרד הבריאות
  type: other_words
  answer: [רשת|screen|mesh]
  evidence: [עברנו. רק רוצה רשת על החלון של השטיפה]
- say: how much of the rent does omri pay himself
  type: computed
  answer: ['1,700']
  evidence: ['מצאנו יחידה בקיבוץ דפנה. 3,400 לשנינו, חצי חצי עם פלג']
  wrong: 3,400
- {say: what did ma's hearing aid cost, type: absent, absent: true}
- {say: כמה עולה לי שק שיפון, type: absent, absent: true}
- say: כמה נשאר למשפחת אלמוג לשלם על הבת מצווה
  type: computed
  answer: ['3,550']
  evidence: ['סה"כ כולל מע"מ: 4,750 ש"ח', 'מקדמה ששולמה: 1,200 ש"ח']
  wrong: 4,750
- say: first time the oven broke in 2023 what was the problem
  type: which_time
  answer: [גוף חימום|heating element]
  evidence: [היה גוף חימום. 780]
  wrong: תרמוסטט
- {say: איך קוראים למורה נהיגה של גאיה, type: absent, absent: true}
- say: מתי ההופעה שלי עם אמנון
  type: changed
  answer: [23 ביולי|23 July|July 23]
  evidence: ['לקחתי לנו כרטיסים ליהודית רביץ, 2 ביולי בשוני', 'הודיעו שהיא צרודה. הזיזו ל-23 ביולי, אותם מושבים']
  wrong: 2 ביולי
- say: בכמה קניתי את המיקסר יד שניה
  type: spread
  answer: ['11,500']
  evidence: [המיקסר הגדול עושה רעש של טרקטור, 'מאפייה בעפולה נסגרת. יש להם ספירלי 60 ליטר, רוצים 14,000', 'סגרתי לך 11,500
      עם הובלה']
  wrong: 14,000
- say: במה אחותו של אמנון עבדה פעם
  type: relation
  answer: [שופטת|judge]
  evidence: ['אחותי מגיעה מחר, היא קצת חוקרת. דליה שופטת בדימוס, אל תיבהלי']
- say: what does dorons new wife do
  type: relation
  answer: [אופטומטריסטית|optometrist]
  evidence: ['רציתי שתשמעי ממני. אני וסיגלית מתחתנים, משהו קטן', 'אם צריך לה משקפיים חדשים שתקפוץ לאשתי לחנות, היא אופטומטריסטית,
      חבל לשלם']
- say: what did i ask colin to bring over when he came for ma's bday
  type: list
  answer: [rooibos|רויבוס, peppermint crisp, chutney|צ'אטני]
  evidence: ['rooibos, the loose one not bags', oh and peppermint crisp. like ten, WAIT chutney]
- say: אמא מצאה את המכשיר שמיעה שהלך לאיבוד?
  type: yes_no
  answer: [dressing gown|laundry|חלוק|כביסה]
  evidence: [Can't find my hearing aid. The left. I've had the whole room upside down, 'You can ring those people and cancel.
      The laundry girl brought it up, it was in my dressing gown']
- say: how much less did we get in war compensation than we claimed
  type: computed
  answer: ['8,600']
  evidence: ['I''ve put in for the war compensation for Oct-Nov. Asked for 31,000', 'They''ve paid. 22,400, should show tomorrow']
- say: כמה יצא לי ביחד כל הכרטיסים של שירה הביתה
  type: computed
  answer: ['775']
  evidence: [yes pls 🙈 its 410 euro, 'coming 3 aug. 365 this time, found a cheap one via athens']
- {say: באיזה מלון ישנו כשנסעתי עם מוירה, type: absent, absent: true}
- say: איזה סוגי דבש אמנון הביא לי עד היום
  type: list
  answer: [אבוקדו|avocado, אקליפטוס|eucalyptus, שיזף|jujube]
  evidence: ['השארתי לך צנצנת ליד הקופה. מפריחת אבוקדו, כהה כזה', על המדרגות שלך יש אחת מהאקליפטוס, 'מביא לך שיזף, שמרתי את
      האחרונה']
- say: על מה הכשילו את גאיה בטסט השני
  type: which_time
  answer: [חניה|parking]
  evidence: [שוב לא. הפעם חניה ברוורס]
  wrong: בעצור
- say: what did warren need from me for the anual return in spring 2024
  type: list
  answer: [stock|מלאי, pension|פנסיה, odometer|קילומטר]
  evidence: [For the annual I need the stock count at 31 Dec, Also the certificate from your pension fund, 'Last one, promise:
      the odometer reading on the van']
- say: what work is my brothers wife doing these days
  type: relation
  answer: [tour guide|מדריכת]
  evidence: ['Des has had it with the school. Handed in her notice, 22 years', 'She passed!! My wife is a registered tour
      guide, winelands mostly. God help the Germans']
- say: who covered for warren when he was off sick
  type: other_words
  answer: [Liraz|לירז]
  evidence: ['I''m off for a knee, back after Pesach. Anything urgent goes to Liraz at the office, ext 4']
- say: איפה נפגשים החברה ששוחים בים
  type: other_words
  answer: [שדות ים|Sdot Yam]
  evidence: ['יש קבוצה בשדות ים, שני בשש וחצי']
- say: how many challot did we have on order rosh hashana 2024
  type: which_time
  answer: ['740']
  evidence: [השנה 740. שיא. פיצות עליי]
  wrong: '685'
- say: how much do i still owe my brother
  type: computed
  answer: ['12,500']
  evidence: ['40,000 shekels would get me to pesach', 'sent you 12,000. first bite out of it', 'another 9,500 coming your
      way, check tomorrow', '6,000 more. getting there']
  wrong: 40,000
- say: how many mg is ma on now for her blood pressure
  type: changed
  answer: [10|10mg]
  evidence: [Sister says the pressure is still up. I'm to take 5mg of the amlodipine, 'Saw the doctor. He''s doubled the little
      white one, so 10 now']
  wrong: 5mg
- {say: כמה עולה פגישה אצל זאת של הדיקור, type: absent, absent: true}
- {say: who was colins heart doctor, type: absent, absent: true}
- say: מה הקוד לאזעקה בבית של מוירה
  type: plain
  answer: ['7416']
  evidence: ['We''re away till the 3rd, can you do the plants? Alarm is 7416 then the little house button']
- say: איך קוראים לבעל של סמאח
  type: relation
  answer: [ויסאם|Wisam|Wissam]
  evidence: ['בעלי קיבל תואר! אחרי שש שנים בערבים, ויסאם רשמית מהנדס חשמל']
- say: how much cornflour goes in our milk tart
  type: plain
  answer: ['210']
  evidence: [Thicken with 210 g cornflour and 150 g flour]
- say: what day does jamal bring the flour
  type: changed
  answer: [רביעי|Wednesday]
  evidence: [הקו שלכם מעכשיו בימי שני, 'נהג חדש, מסלול חדש. אצלך יהיה רביעי, מוקדם']
  wrong: בימי שני
- say: מה הקוד של הדלת מאחורה במאפיה
  type: changed
  answer: ['8157']
  evidence: ['קוד חדש לדלת האחורית 3904, לא לכתוב על הקיר ליאור', 'כמו תמיד כשמישהו הולך, החלפתי. מאחורה זה 8157']
  wrong: '3904'
- say: מתי גאיה מתגייסת
  type: changed
  answer: [22 באוקטובר|22 October|October 22]
  evidence: [הגיע הצו. 16 באוגוסט, 'התקשרו אליה ממיטב, הקורס נדחה. 22 באוקטובר']
  wrong: 16 באוגוסט
- say: how much was my part of gayas braces
  type: computed
  answer: ['6,900']
  evidence: ['האורתודונט אומר שאין ברירה, גשר. 13,800 לכל הטיפול', וואו. חצי חצי כרגיל]
  wrong: 13,800
- say: בכמה התייקר הביטוח של העסק בחידוש האחרון
  type: computed
  answer: ['1,320']
  evidence: ['פרמיה שנתית: 8,940 ש"ח', 'פרמיה שנתית: 10,260 ש"ח']
- say: grannys teiglach how long do they boil in the syrup
  type: plain
  answer: ['35']
  evidence: [35 minutes and you do NOT lift the lid. Ginger only at the end]
- say: what was the address of the house we grew up in in SA
  type: plain
  answer: ['63', Westview]
  evidence: [63 Westview Drive you philistine]
- say: את מי לקחנו למאפיה במקום מי שעזב עכשיו באביב
  type: spread
  answer: [טספאי|Tesfay]
  evidence: [דיברתי עם נאוה אז אומר גם פה. אחרי פסח אני עובר לקונדיטוריה של מלון בחיפה, 'מחר מתחיל במקומו בחור בשם טספאי,
      בא ממאפייה בחדרה. להיות נחמדים']
- say: באיזה רחוב ומספר שירה גרה
  type: changed
  answer: [Vlietlaan, 17B]
  evidence: ['got a room. Zwaanshals 88, above a bike shop', we have keys!! anything you post goes to Vlietlaan 17B from now]
  wrong: Zwaanshals
- say: what size shoes does omri wear
  type: plain
  answer: ['45']
  evidence: [45. לא קרוקס]
- say: what did bevs husband use to do for work
  type: relation
  answer: [lifts|מעליות]
  evidence: [Grant's finally retiring. 31 years inspecting lifts and he takes the stairs]
- say: כמה יצא עליי מהשיפוץ של המצבה של אבא
  type: computed
  answer: ['6,200']
  evidence: ['The stone for Dad needs redoing, you cant read the letters. Got a quote, R18,600', 'Split between us three,
      equal. Not you Ma']
  wrong: 18,600
- say: number for the upholstery guy the bookclub girls recomended
  type: plain
  answer: [555-0177]
  evidence: ['Fuad in Baka did my couch, like new. 050-555-0177']
- say: how much did jamal credit us for the flour with the bugs
  type: spread
  answer: ['585']
  evidence: [יש חיות בכוסמין. פתחתי שלושה שקים וכולם זזים, 'דיברתי עם הטחנה. מגיע לך זיכוי 585, ירד מהחשבונית הבאה']
- say: כמה כסף נכנס בסוף למאפיה מהפיצויים על המלחמה
  type: spread
  answer: ['22,400']
  evidence: ['I''ve put in for the war compensation for Oct-Nov. Asked for 31,000', 'They''ve paid. 22,400, should show tomorrow']
  wrong: 31,000
- say: כמה עלה התיקון של הנזילה במחסן של המאפיה
  type: spread
  answer: ['4,300']
  evidence: ['ציון נוזל מהתקרה במחסן, הלכו לי שישה שקים', 'הבחור סיים, זיפת הכל. 4,300, מקזזת ממרץ']
