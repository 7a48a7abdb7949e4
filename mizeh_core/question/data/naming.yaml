# Words that bear on who, or which group, a question names. Model-written, and written as in language/data/words.yaml.

cues:
  # What a contact card holds.
  card: |
    phone telephone cell cellphone mobile email mail address birthday bday contact
    טלפון הטלפון נייד הנייד פלאפון הפלאפון מייל המייל אימייל האימייל כתובת הכתובת הולדת ההולדת יומולדת היומולדת
  # The same, but only beside what is plainly a name: there is a "bill number" too.
  card_maybe: |
    number num details
    מספר המספר פרטים הפרטים
  card_link: |
    of for
    של
  # An organisation sends these.
  paperwork: |
    bill bills invoice invoices receipt receipts policy statement statements
    חשבון החשבון חשבונות חשבונית החשבונית חשבוניות קבלה הקבלה קבלות פוליסה הפוליסה
  # With "I", or by their form, these say that the owner addressed someone.
  addressing: |
    promise promised message messaged text texted owe
  addressed: |
    הבטחתי הבטחנו שהבטחתי התחייבתי הצעתי המלצתי אישרתי עדכנתי סימסתי לשלוח לכתוב לענות להגיד לומר
  # Someone answers.
  gets_back: |
    get_back got_back gotten_back gets_back owe_me owes_me
    חזר_אליי חזרה_אליי חזרו_אליי חזר_אלי חזרה_אלי
  # "Where does one send ..." tells of nobody's messages.
  impersonal: |
    שולחים כותבים אומרים
  # Common surnames that are everyday words too, or too common to count as rare.
  surnames: |
    כהן לוי מזרחי פרץ ביטון דהן אזולאי מלכה אוחיון חדד גבאי עמר כץ קליין שפירא אשכנזי חזן סויסה אדרי ממן דיין סגל
    שוורץ וייס פרידמן גולן שמש שרון ברק פלד שמיר כרמי רוזן גרוס זהבי ישראלי ירושלמי נחום אלון ארז הראל שגב לביא
  surname_endings: |
    מן ברג סקי צקי וביץ וביץ' שטיין בוים באום פלד זון סון יאן שווילי
  parents: |
    my_parents our_parents my_folks
    ההורים_שלי הורים_שלי
  role_article: |
    the my our
  owners: |
    שלי שלנו
  excluding: |
    except excluding besides other_than apart_from aside_from outside but_not ignoring
    חוץ מלבד למעט מחוץ אבל_לא
  # These exclude only before a preposition.
  negating: |
    not without
    לא ולא שלא בלי
  excluded_link: |
    in from to with by for of on the my our
    מ ב ל עם את
  group_link: |
    of for the my our whatsapp
    של ה וואטסאפ הוואטסאפ ווטסאפ הווטסאפ
  # After these, "in ..." says where something was written.
  happening: |
    anything updates update
    היה היו הולך עדכונים חופרת חופרים
  catching_up: |
    catch_me_up catch_up summarize summarise summary recap sum_up update_me fill_me_in tldr
    סכם סכמי תסכם תסכמי לסכם סיכום עדכן_אותי עדכני_אותי תעדכן_אותי תעדכני_אותי
  lately: |
    today yesterday tonight week month morning night last
    היום אתמול שלשום השבוע החודש הבוקר הערב הלילה
  # A pronoun later in the question points at one of these.
  being: |
    dog dogs puppy cat cats kitten pet baby kid kids child children boy girl boys girls parents guests
    הכלב הכלבה החתול החתולה הגור התינוק התינוקת הילד הילדה הילדים הבנים הבנות ההורים האורחים
    לכלב לכלבה לחתול לחתולה לתינוק לתינוקת לילד לילדה לילדים להורים
  # Said of things, which are "he" and "she" in Hebrew.
  clause_opener: |
    and but when while after before because if since until where
    כי אם אחרי לפני אבל אשר כאשר
  joined_opener: |
    ש כש ו וכש
  asks_of_noun: |
    many much which what whose
    כמה איזה איזו אילו באיזה באיזו
  of_things: |
    cost costs expire expires weigh weighs
    עולה עולים עולות עלה עלתה עלו יעלה תעלה נגמר נגמרת נגמרים פג פגה מסתיים מסתיימת מתחדש מתחדשת מכסה בתוקף
    פתוח פתוחה פתוחים סגור סגורה סגורים נפתח נפתחת נסגר נסגרת שוקל שוקלת התוקף האחריות

# The usual kinds of group. People ask by a word of `called`. A title holds one of those, or failing that a hint.
groups:
  - called: |
      family fam mishpacha
      משפחה משפחת משפחתי משפחתית
    hints: |
      clan tribe cousins siblings
      חמולה שבט אחים בני_דודים
  - called: |
      work office job colleagues coworkers
      עבודה משרד קולגות
    hints: |
      team dev devs eng engineering product sales marketing staff squad standup oncall project hq ops qa ltd inc
      צוות פיתוח מחלקה מחלקת עובדים עובדי פרויקט הנהלה מכירות שיווק משמרות סגל חדר_מורים
  - called: |
      building neighbors neighbours residents tenants hoa vaad
      בניין שכנים דיירים דיירי ועד ועד_בית
    hints: |
      street st ave condo
      רחוב
  - called: |
      neighborhood neighbourhood community
      שכונה שכונת קהילה קהילת
  - called: |
      class school classroom
      כיתה כיתת בית_ספר ביה"ס
    hints: |
      grade parents pta
      הורי הורים שכבה שכבת
  - called: |
      kindergarten preschool daycare nursery gan
      גן מעון פעוטון גנון
  - called: |
      parents
      הורים הורי
  - called: |
      flat apartment flatmates roommates roomies housemates
      דירה דירת שותפים שותפות
    hints: |
      house home apt
  - called: |
      hiking hike hikes hikers
      טיולים מטיילים
    hints: |
      trail trails trek trekking outdoors mountain
      טיול שביל מסלולים
  - called: |
      trip vacation holiday travel
      טיול חופשה נסיעה
  - called: |
      wedding
      חתונה חתונת
  - called: |
      friends buddies mates
      חברים חבר'ה
    hints: |
      gang crew
      חבורה
  - called: |
      girls ladies
      בנות חברות
  - called: |
      guys boys lads
      בנים גברים
  - called: |
      army reserves miluim
      צבא מילואים
    hints: |
      platoon unit
      פלוגה גדוד סוללה
  - called: |
      university uni college studies
      אוניברסיטה לימודים תואר מכללה
    hints: |
      course semester cohort
      קורס סמסטר מחזור
  - called: |
      football soccer
      כדורגל
    hints: fc
  - called: |
      basketball
      כדורסל
    hints: hoops
  - called: |
      running runners
      ריצה רצים
    hints: |
      run marathon
      מרתון
  - called: |
      cycling biking
      אופניים רכיבה
  - called: |
      gym fitness workout
      כושר חדר_כושר אימונים
    hints: |
      crossfit
      קרוספיט
  - called: |
      band
      להקה להקת הרכב
  - called: |
      choir
      מקהלה מקהלת
  - called: |
      book_club books
      מועדון_קריאה מועדון_ספרים
  - called: |
      synagogue shul
      בית_כנסת
  - called: |
      scouts
      צופים
  - called: |
      birthday
      יום_הולדת יומולדת
