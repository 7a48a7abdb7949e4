- say: where's tamsin moving to again
  type: other_words
  answer: [Lisbon|ליסבון]
  evidence: [the embassy's sending me to Lisbon]
- say: how much is gwens monthly retainer
  type: changed
  answer: ['1,350|1350']
  wrong: '900'
  evidence: [$900 a month, 'Starting this month it''s $1,350']
- say: מה חברה של יואב לא אוכלת
  type: relation
  answer: [גלוטן|gluten]
  evidence: ['את החברה, קוראים לה נטע', הכל חוץ מגלוטן]
- say: whats our wedding date
  type: changed
  answer: [October 15|Oct 15|15 Oct|15 באוקטובר|15/10|15.10|-10-15]
  wrong: 3 בספטמבר
  evidence: [שמרתי לכם את 3 בספטמבר, אז סגרנו על 15 באוקטובר]
- say: who has my old instrument these days
  type: other_words
  answer: [Okafor|אוקפור|אוקאפור]
  evidence: [lent to the Okafor boy across the street]
- say: מה היה מקולקל בפעם השניה שלא היו מים חמים
  type: which_time
  answer: [תרמוסטט|thermostat]
  wrong: גוף חימום
  evidence: ['היה חשמלאי, החליף גוף חימום', הפעם זה היה התרמוסטט, 'זהו, שמתי חדש לגמרי, 150 ליטר']
- say: what font are we using in the loopwell app
  type: plain
  answer: [Manrope]
  evidence: [The app font is Manrope]
- say: כמה יצא סהכ כשפיקל היה אצל עומר בחורף 24-25
  type: computed
  answer: ['1,320|1320']
  wrong: '120'
  evidence: [120 ללילה, יצא 11 לילות]
- say: who's taking pickle when we're away in july
  type: spread
  answer: [קרן|Keren]
  wrong: עומר
  evidence: ['אנחנו שוב טסים ביולי, אתה פנוי?', 'סידרתי, קרן תיקח אותו']
- {say: my us passport number, type: absent, absent: true}
- say: כמה שכר דירה שילמנו בשנה השניה
  type: which_time
  answer: ['7,100|7100']
  wrong: 7,400
  evidence: ['אני מעלה ל-7,100', 'לשנה הבאה 7,400']
- {say: whats the name of our honeymoon hotel, type: absent, absent: true}
- say: po number i need to put on loopwell invoices
  type: plain
  answer: [LW-30958]
  evidence: [put PO number LW-30958 on every invoice]
- say: who was that person someone recommended for my heel pain
  type: spread
  answer: [Oded|עודד]
  evidence: ['anyone have a person for heel pain?', 'Becca found it: Oded Shemesh']
- say: who bought dads sailboat
  type: other_words
  answer: [dentist|Kenosha|רופא שיניים|קנושה]
  evidence: [Let the boat go today. A dentist from Kenosha has her now]
- say: what does sophies bf do for work now
  type: relation
  answer: [surf|גלישה]
  wrong: bank
  evidence: [gilad's officially moving in. boyfriend, he teaches surfing now]
- say: כמה עומר לוקח על טיול
  type: changed
  answer: ['60']
  wrong: '50'
  evidence: [50 לטיול, מהחודש 60]
- say: מה מספר השבב של פיקל
  type: plain
  answer: ['985112007346518']
  evidence: ['מספר שבב: 985112007346518']
- say: what did i ask mom to put in the package this past winter
  type: list
  answer: [bagel|בייגל, advil|אדוויל|אדביל, socks|גרבי]
  evidence: [trader joe's everything bagel seasoning, throw in a big thing of advil, wool socks]
- say: wifi password at devs office
  type: plain
  answer: [otter-lamp-88]
  evidence: [guest wifi password is otter-lamp-88]
- say: how much is the photographer we went with
  type: spread
  answer: ['11,500|11500']
  wrong: 9,000
  evidence: ['עדי 9,000, נמרוד 11,500', 'יאללה, סוגר עם נמרוד']
- say: what does colins husband do
  type: relation
  answer: [root canal|שורש|endodont]
  evidence: [My husband! Anders, 'Anders can see you today, he''s a root canal specialist']
- say: כמה טבעונים יש לנו בחתונה
  type: plain
  answer: ['17']
  evidence: [17 טבעונים]
- say: what was my time in my second half marathon
  type: which_time
  answer: ['2:11']
  wrong: '2:02'
  evidence: ['2:19', '2:11']
- say: hannahs address
  type: changed
  answer: [2706 Kendall|Kendall Ave|קנדל]
  wrong: 418 Rutledge
  evidence: [418 Rutledge St, 2706 Kendall Ave]
- {say: whats moms surgeon called, type: absent, absent: true}
- say: what percent is the kill fee in gwens contract
  type: plain
  answer: [35%|35 percent|35 אחוז]
  evidence: ['Kill fee: 35% of the project fee']
- say: how much is my desk per month
  type: changed
  answer: ['1,280|1280']
  wrong: 1,100
  evidence: ['1,100 a month', '1,280 from next month']
- {say: באיזה מלון המשפחה של איתי היו בפסח השנה, type: absent, absent: true}
- say: מותר להביא את פיקל לחוות האלה? לאיזה חלק
  type: yes_no
  answer: [חופה|chuppah|huppah|chupah|ceremony]
  evidence: ['אפשר שהכלב יבוא?', 'הוא אישר, אבל רק לחופה']
- say: כמה מירי לוקחת בחודש
  type: changed
  answer: ['380']
  wrong: '300'
  evidence: [אני לוקחת 300 בחודש, מהחודש זה 380]
- say: how many minutes did i take off between my first half and my latest one
  type: computed
  answer: ['17']
  evidence: ['2:19', '2:02']
- say: כמה סולת בבצק של הקובה של אורנה
  type: plain
  answer: [3 כוסות|שלוש כוסות|3 cups|three cups]
  evidence: ['לבצק של הקובה: 3 כוסות סולת']
- say: how many tins did gwen get on the second order
  type: which_time
  answer: ['6,000|6000']
  wrong: 14,000
  evidence: ['We did 2,500 tins', 'this time it''s 6,000', 'I''ve just ordered 14,000']
- {say: how much did hannah and marcus pay for thier house, type: absent, absent: true}
- say: בסוף הייתי צריכה לשלם את הקנס של ביטוח לאומי? כמה נשאר
  type: yes_no
  answer: ['46']
  wrong: 1,900
  evidence: ['קנס 1,900', 'ענו. ביטלו הכל, נשארו רק 46 שקל ריבית']
- {say: כמה עולות ההסעות לחתונה, type: absent, absent: true}
- say: why did i fail my first driving test
  type: which_time
  answer: [scooter|קורקינט|קטנוע]
  wrong: too slow
  evidence: [didn't stop all the way for a guy on a scooter, this time for going too slow]
- say: what stuff of mine does sophie still have
  type: list
  answer: [drill|מקדחה, suitcase|מזוודה]
  wrong: Pachinko
  evidence: [take my Pachinko, yes take the drill, 'finished the book finally, left it on your desk', also can i take your big suitcase for sydney]
- say: did my stolen bike ever turn up? where
  type: yes_no
  answer: [Bat Yam|בת ים]
  evidence: [bike's gone, 'police called?? they FOUND it. in Bat Yam']
- say: עושים חינה בסוף? כמה אנשים
  type: yes_no
  answer: ['40']
  evidence: ['אבל חינה עושים?', 'טוב, עושים. אבל קטן, עד 40 איש']
- say: what song am i dancing to with dad
  type: spread
  answer: [Harvest Moon]
  evidence: [you need to pick what we dance to, Harvest Moon. Neil Young]
- say: whats josie allergic to
  type: relation
  answer: [sesame|שומשום]
  evidence: [josie blew up in hives at lunch, 'results are in, it''s sesame']
- say: did dev ever pay that late invoice in 2024 and did he add anything on top
  type: yes_no
  answer: ['200']
  wrong: options
  evidence: [invoice 1042 from July is still open, round closed. wired the whole thing plus 200 for being a mensch]
- {say: whats my blood type, type: absent, absent: true}
- say: מה הקוד של המקלט בבניין
  type: plain
  answer: ['2580']
  evidence: [הקוד למקלט 2580]
- say: my global entry known traveler number
  type: plain
  answer: ['158204973']
  evidence: [Your known traveler number is 158204973]
- say: כמה יצא הדוח השנתי למס הכנסה על 2024
  type: which_time
  answer: ['5,320|5320']
  wrong: 2,140
  evidence: ['מגיע לך החזר 2,140', 'הפעם את חייבת 5,320']
- say: which brand of food do we get pickle
  type: plain
  answer: [אקאנה|Acana]
  evidence: [האוכל שלו זה אקאנה כבש]
- say: איזה עיקריות סגרנו בסוף לחתונה
  type: list
  answer: [אסאדו|asado, ניוקי|gnocchi, פרגית|chicken|pargit]
  wrong: לברק
  evidence: [בטוח האסאדו, וגם הלברק, ניוקי פטריות, הפרגית. אפשר אותה במקום הדג]
- say: who's printing gwens display stand
  type: spread
  answer: [Cascade]
  evidence: ['who''s printing the display?', it's going to be Cascade Carton]
- say: whos covering for dev while hes on paternity leave
  type: other_words
  answer: [Yasmin|יסמין]
  evidence: ['i''m out all of july, baby coming. Yasmin is your person till i''m back']
- say: how much did my old car sell for
  type: spread
  answer: ['8,700|8700']
  wrong: 9,500
  evidence: [Have a guy coming to look at your Civic, 'He took it. 8,700 cash']
- say: how many ppl did mom count from her side not including immediate family
  type: computed
  answer: ['11']
  wrong: '12'
  evidence: ['Carol and Stan are coming with both boys, so that''s 4', The Milwaukee cousins are 5, '3 more, my book club girls', take off one of Carol's boys]
- say: באיזו עיר הגג של אחות של אורנה
  type: relation
  answer: [רמת גן|Ramat Gan]
  wrong: גבעתיים
  evidence: [אשאל את אחותי, תגידי שדליה שלחה, דליה כבר אמרה שהיא נותנת את הגג שלה ברמת גן]
- say: slowpokes locker code
  type: plain
  answer: ['3962']
  evidence: [Locker padlock code is 3962]
- say: whats the family heirloom im wearing at the wedding
  type: spread
  answer: [comb|מסרק]
  wrong: veil
  evidence: ['do we have anything old i could wear or carry on the day?', I found Grandma Ruth's garnet hair comb, oh mom. yes. that's the one]
- say: מתי הארוחה הקרובה אצל ההורים של איתי, יום ושעה
  type: changed
  answer: [שבת|Saturday|Shabbat, '13:00|1 pm|1pm|1:00']
  wrong: '19:30'
  evidence: ['שישי ה-19 ארוחה אצלנו ב-19:30', 'אז במקום זה שבת ב-13:00']
- say: total hours i did on the onboarding screens for dev
  type: computed
  answer: ['33']
  evidence: ['Onboarding screens so far: 11 hours', 14 more, Last stretch was 8]
- say: כמה כל אחד מהאחים שם על המתנה ל70 של אבנר
  type: plain
  answer: ['640']
  evidence: [יוצא 640 לכל אח]
- {say: what did my israeli tax return come to for 2025, type: absent, absent: true}
- {say: whats itais salary at the new job, type: absent, absent: true}
- say: where do the slowpokes meet
  type: changed
  answer: [Bavli|בבלי]
  wrong: rowing club
  evidence: ['We meet Tuesdays 6:15am at the rowing club', From this week it's the Bavli footbridge]
- say: did i take the job dev offered me and what was my reason
  type: yes_no
  answer: [hours|שעות]
  evidence: ['want to come in house? head of design', 'It''s a no, I like picking my own hours too much']
- say: מתי התור שלנו ברבנות
  type: changed
  answer: [June 30|Jun 30|30 Jun|30 ביוני|30/06|30/6|30.6|30.06|-06-30]
  wrong: 23 ביוני
  evidence: ['רבנות ב-23 ביוני ב-10:00', הזיזו אותנו ל-30 ביוני]
- say: who referred me to gwen
  type: other_words
  answer: [Vasquez|ואסקז|וסקז|וסקס]
  evidence: [Your old creative director Tom Vasquez gave me your name]
- say: when does my laptop warranty run out
  type: plain
  answer: [February 14|Feb 14|14 Feb|14 בפברואר|14/02|14/2|14.2|14.02|-02-14, '2027']
  evidence: [Extended warranty valid until 14/02/2027]
- say: where did hannahs mother in law move
  type: relation
  answer: [Tucson|טוסון|טוקסון]
  evidence: [ours or marcus's mom, 'denise is busy anyway, she just moved to Tucson']
- say: what does marcus do for a living
  type: relation
  answer: [pharmacy|מרקחת]
  evidence: [how's my favorite brother in law, so marcus got the offer, he'll be running the pharmacy at the VA hospital]
- say: whats the herb dad hates
  type: other_words
  answer: [כוסברה|cilantro|coriander]
  evidence: [אבא אומר שלכוסברה יש טעם של סבון]
- say: how much did josie weigh when she was born
  type: relation
  answer: ['7 lb 11|7 pounds 11|7 pounds, 11|7 פאונד|7 ליברות']
  evidence: [7 lb 11 oz]
- say: מה מצויר בלוגו שבחרו בסוף למאפייה
  type: spread
  answer: [דרור|sparrow|bird]
  wrong: שיבולת
  evidence: ['א׳ שיבולת, ב׳ דרור על כיכר לחם', ב׳. סופי]
- {say: איך קוראים לדיגיי של החתונה, type: absent, absent: true}
- say: where's the lunch mom is throwing for me this summer
  type: changed
  answer: [Marjorie|מרג'ורי|מרג׳ורי]
  wrong: Convito
  evidence: [We've reserved the back room at Convito, we'll do it in Marjorie's garden]
- say: איזה מסמכים מירי עוד צריכה ממני
  type: list
  answer: [פנסיה|pension, חלל העבודה|cowork|co-work|workspace|work space, פייפאל|PayPal]
  evidence: [אישור שנתי מהפנסיה, הקבלות של חלל העבודה, דפי פייפאל]
- say: where did we land on for the honeymoon
  type: changed
  answer: [Sicily|סיציליה]
  wrong: Japan
  evidence: [ok japan, ten days in Sicily instead]
- say: list everything pickle has ever swallowed
  type: list
  answer: [AirPod|איירפוד|אוזני, butter|חמאה, corn|תירס, glove|כפפה]
  evidence: [He ate my AirPod, he ate a whole stick of butter, he threw up twice and there's half a corn cob missing from the trash, הוא בלע לי כפפה]
- say: כמה פיקדון נתנו לציון על הדירה
  type: plain
  answer: ['13,600|13600']
  evidence: ['פיקדון: 13,600 ש"ח']
- say: מה עושים בחוות האלה אם יורד גשם
  type: other_words
  answer: [אסם|barn]
  evidence: [מכניסים הכל לאסם]
- {say: מתי החיסון כלבת הבא של פיקל, type: absent, absent: true}
- say: final blends for gwens winter line
  type: list
  answer: [Smoked Pear, Juniper Frost, Cardamom Snow]
  wrong: Fig Ember
  evidence: [Smoked Pear, 'Juniper Frost, and Fig Ember', 'The fig goes sour after two weeks so it''s out, and Cardamom Snow takes its place']
- say: did the fernhollow packaging win that competition? what did we get
  type: yes_no
  answer: [honorable mention|honourable mention|ציון לשבח]
  evidence: ['We didn''t win, but we got an honorable mention']
- {say: how much did dad get for the boat, type: absent, absent: true}
- say: איפה עשינו ליל הסדר ב2025 באיזה ישוב
  type: which_time
  answer: [מודיעין|Modiin|Modi'in]
  wrong: נהריה
  evidence: [ליל הסדר השנה אצלנו ברחובות, השנה הסדר אצלנו במודיעין, בפסח כולם איתנו במלון בנהריה]
- say: did i end up having to do jury duty, what did they decide
  type: yes_no
  answer: [excused|פטור|שוחרר]
  evidence: [Jury duty, 'Talked to a lady downtown. You''re excused, living abroad']
- say: who has our spare key
  type: other_words
  answer: [Bracha|ברכה]
  evidence: [Bracha on the 2nd floor has our extra one]
- say: what date is moms hip surgery
  type: changed
  answer: [April 22|Apr 22|22 Apr|22 באפריל|22/04|22/4|22.4|22.04|-04-22]
  wrong: March 11
  evidence: [They've put me down for March 11, now it's April 22 instead]
- say: כמה עלה התיקון של המזגן
  type: spread
  answer: ['780']
  evidence: [המזגן בסלון מת, לקח 780]
- say: where did we eat for my 30th
  type: which_time
  answer: [HaBasta|הבסטה]
  wrong: Ouzeria
  evidence: ['Tonight 20:00, Ouzeria', 30! I got us a table at HaBasta, This year I'm cooking]
- say: which shop is my wedding dress from
  type: spread
  answer: [Studio Alma|סטודיו עלמה|סטודיו אלמה]
  wrong: galia
  evidence: [3 is from Studio Alma in jaffa, went with the third]
- {say: whats the grocery chain thats gonna carry gwens tea, type: absent, absent: true}
- {say: how much was my wedding dress, type: absent, absent: true}
- say: wheres the bachelorette
  type: spread
  answer: [Ein Hod|עין הוד]
  evidence: [hens night. i'm in charge, booked!! pottery and wine in Ein Hod]
- say: where did mom and dad eat thanksgiving 2024
  type: which_time
  answer: [Wildfire|ויילדפייר]
  wrong: Skokie
  evidence: [We're all going to Carol's in Skokie this year, Nobody felt like cooking so I booked us a table at Wildfire, Hannah is doing the turkey this time so we drive up Wednesday]
- {say: כמה ועד בית בחודש, type: absent, absent: true}
- say: באיזה יום המאפיה של שקד סגורה
  type: other_words
  answer: [ימי שני|יום שני|Monday]
  evidence: [מהשבוע אני לא מדליקה תנורים בימי שני]
- say: what was my ferritin on the blood test
  type: plain
  answer: ['14']
  evidence: [ferritin 14 ng/mL]
- say: where does mom volunteer since she retired
  type: other_words
  answer: [Botanic|בוטני]
  evidence: [I signed up to give tours at the Botanic Garden on Wednesdays]
- say: איך קוראים לבית אבות של סבתא רחל
  type: other_words
  answer: [נווה הדר|Neve Hadar|Neveh Hadar]
  evidence: ['היא בבית גיל הזהב "נווה הדר", חדר 214']
- say: כמה שילמנו לחוות האלה עד עכשיו
  type: computed
  answer: ['37,500|37500']
  wrong: 10,000
  evidence: ['העברנו 10,000', 'שלחתי עוד 15,000', 'עוד 12,500 אצלכם']
- say: what was my hourly with dev in 2025
  type: which_time
  answer: ['85']
  wrong: '100'
  evidence: [$70 an hour, going to $85 this year, $100 from now]
- say: על כמה אורחים מינימום התחייבנו לליאת
  type: plain
  answer: ['180']
  evidence: [התחייבות למינימום 180 אורחים]
- say: gift idea for josie, whats she into rn
  type: other_words
  answer: [garbage truck|זבל|אשפה]
  evidence: [she's obsessed with garbage trucks]
- say: מתי מתחיל השיפוץ בבנין
  type: other_words
  answer: [August 2|Aug 2|2 Aug|2 באוגוסט|02/08|2/8|2.8|02.08|-08-02]
  evidence: ['מ-2 באוגוסט יהיו פיגומים, עושים את כל החזית']
- say: pantone for gwens green
  type: plain
  answer: ['5535']
  evidence: [The green is Pantone 5535 C]
- say: how much did pickles surgery cost us after insurance
  type: computed
  answer: ['1,750|1750']
  wrong: 6,900
  evidence: ['סה"כ לתשלום: 6,900 ש"ח', 'השתתפות חברת הביטוח, שולמה ישירות למרפאה: 5,150 ש"ח']
- say: secret ingredient in grandma ruths brisket
  type: other_words
  answer: [coffee|קפה]
  evidence: [a cup of cold black coffee poured over at the end]
- say: how much do i still owe dad for the laptop
  type: computed
  answer: ['1,050|1050']
  wrong: 3,000
  evidence: ['Sent 3,000', just zelled you 800 toward the laptop, another 650 coming your way, sent 500]
- say: לאיזה חומר איתי אלרגי
  type: other_words
  answer: [צמר|wool]
  evidence: [צמר עושה לו פריחה מגיל שלוש]
- say: which animal did we pick for the slowpokes shirts
  type: spread
  answer: [sloth|עצלן]
  wrong: turtle
  evidence: [sloth or i leave, Votes counted. Tamsin's animal wins by one]
- say: what color is hannahs dress for the wedding
  type: changed
  answer: [terracotta|טרקוטה]
  wrong: dusty blue
  evidence: [dusty blue, we're doing terracotta]
- say: how much are mom and dad giving us for the wedding
  type: changed
  answer: ['16,000|16000']
  wrong: 12,000
  evidence: ['12,000', 'That number I gave you, make it 16,000']
- say: whats the thing gwen said never to put in her designs
  type: other_words
  answer: [hummingbird|יונק|קוליברי]
  evidence: ['nothing with hummingbirds, ever']
- say: באיזו חברה הפנסיה שלי
  type: plain
  answer: [מיטב|Meitav]
  evidence: [פתחנו לך קרן פנסיה במיטב]
- say: what printed stuff did i say id make myself for the wedding
  type: list
  answer: [הזמנות|invitation|invite, שלט|sign, מספרי שולחן|מספרי השולחן|מספרי השולחנות|table number]
  evidence: [את ההזמנות אני מעצבת לבד, גם את השלט אני אעשה, מספרי שולחן עליי]
- say: כמה לקחתי משקד סהכ על כל העבודות
  type: computed
  answer: ['8,500|8500']
  wrong: 4,500
  evidence: ['4,500 ללוגו', 'עוד 1,800', '2,200']
- say: whats pickle scared of
  type: other_words
  answer: [סקייטבורד|skateboard]
  evidence: [הוא נכנס לפאניקה מסקייטבורדים]
- {say: איזה הצעת מחיר נתתי לשקד על התפריט קיר, type: absent, absent: true}
- say: when is gwens display stand due
  type: changed
  answer: [July 8|Jul 8|8 Jul|8 ביולי|08/07|8/7|8.7|08.07|-07-08]
  wrong: June 19
  evidence: [Could you have the artwork to me by June 19, I don't need anything from you until July 8]
- say: מה קנינו לאבנר ליומולדת 70
  type: spread
  answer: [טלסקופ|telescope]
  wrong: שעון
  evidence: ['טלסקופ, הוא כל היום מדבר על כוכבים', הזמנתי את מה שיואב הציע]
- say: כמה ההשתתפות העצמית בביטוח של פיקל
  type: plain
  answer: ['350']
  evidence: ['השתתפות עצמית: 350 ש"ח למקרה']
- say: כמה פליירים הדפיסו במאפייה לחנוכה
  type: plain
  answer: ['750']
  evidence: [הדפסתי 750 פליירים לחנוכה]
- say: oven temp for grandmas brisket
  type: plain
  answer: ['285']
  evidence: [The brisket goes in at 285 degrees for five hours]
- say: confirmation code for my upcoming chicago flight
  type: plain
  answer: [K7QW2M]
  evidence: ['Booking reference: K7QW2M']
- say: טלפון של הבת של ציון
  type: relation
  answer: [052-555-0177|0525550177]
  evidence: [תדברו עם הבת שלי סיגל, 052-555-0177]
- say: ממה היה הכתם בתקרה בחדר שינה
  type: spread
  answer: [כביסה|washing machine|washer]
  evidence: [יש כתם שחור בתקרה בחדר שינה, זה מהמכונת כביסה שלהם]
- say: what did i say im bringing to the slowpokes picnic
  type: list
  answer: [brownies|בראוניז, ice|קרח, speaker|רמקול]
  wrong: cups
  evidence: [i'll do brownies, i can grab ice, oh and i'll bring our speaker]
- say: mom and dads garage code
  type: other_words
  answer: ['7714']
  evidence: [If you ever beat us home the keypad by the big door is 7714 now]
- say: מתי הפתיחה של החנות החדשה של שקד
  type: changed
  answer: [August 9|Aug 9|9 Aug|9 באוגוסט|09/08|9/8|9.8|09.08|-08-09]
  wrong: 1 ביולי
  evidence: [פותחים ב-1 ביולי, זה יהיה רק ב-9 באוגוסט]
- say: מה השם משפחה של אבא של רונן
  type: relation
  answer: [אלמליח|Elmaliach|Elmaliah|Elmalich|Almaliach|Elmaleh]
  evidence: [אבא של רונן הסכים לחתן אותנו, הרב אלמליח, ורונן בעלי]
