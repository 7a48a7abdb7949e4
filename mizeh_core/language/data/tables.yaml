# Words with a value. Written as in words.yaml.

# A relation's nouns take "my" or "שלי". Its `alone` words stand for "my ..." by themselves.
relations:
  mother:
    nouns: mother
    alone: |
      mom mum mommy mummy mama ima imma
      אמא אימא אמי
  father:
    nouns: father
    alone: |
      dad daddy papa abba aba
      אבא
  wife:
    nouns: |
      wife
      אישה אשה
    alone: |
      אשתי אישתי
  husband:
    nouns: |
      husband hubby
      בעל
    alone: |
      בעלי
  brother:
    nouns: |
      brother
      אח
    alone: |
      אחי
  sister:
    nouns: |
      sister
      אחות
    alone: |
      אחותי
  son:
    nouns: |
      son
      בן
  daughter:
    nouns: |
      daughter
      בת
    alone: |
      בתי
  grandmother:
    nouns: grandmother
    alone: |
      grandma granny grandmom nana savta
      סבתא סבתי
  grandfather:
    nouns: grandfather
    alone: |
      grandpa granddad grandad saba
      סבא
  aunt:
    nouns: |
      aunt
      דודה
  uncle:
    nouns: uncle
  cousin:
    nouns: cousin
  niece:
    nouns: |
      niece
      אחיינית
  nephew:
    nouns: |
      nephew
      אחיין
  girlfriend:
    nouns: girlfriend gf
  boyfriend:
    nouns: boyfriend bf
  fiance:
    nouns: |
      fiance fiancee
      ארוס ארוסה
    alone: |
      ארוסי ארוסתי
  mother_in_law:
    nouns: mil
    alone: |
      חמותי
  sibling_in_law:
    nouns: |
      גיס גיסה
    alone: |
      גיסי גיסתי
  boss:
    nouns: |
      boss
      בוס בוסית

# Cardinals and ordinals, from one up.
numbers:
  - one first 1st former top אחד אחת ראשון ראשונה
  - two second 2nd שתיים שניים שתים שני שתי שנייה שניה
  - three third 3rd שלוש שלושה שלושת שלישי שלישית
  - four fourth 4th ארבע ארבעה ארבעת רביעי רביעית
  - five fifth 5th חמש חמישה חמשת חמישי חמישית
  - six sixth 6th שש שישה ששת שישי שישית
  - seven seventh 7th שבע שבעה שבעת שביעי שביעית
  - eight eighth 8th שמונה שמונת שמיני שמינית
  - nine ninth 9th תשע תשעה תשעת תשיעי תשיעית
  - ten tenth 10th עשר עשרה עשרת עשירי עשירית

# What people call the sources that an option's description names.
sources:
  whatsapp: |
    whatsapp chat chats messages
    וואטסאפ ווטסאפ וואטספ ווצאפ וואצאפ צ'אט הודעות
  documents: |
    paperless document documents docs file files
    פייפרלס מסמך מסמכים קובץ קבצים
  contacts: |
    contact contacts
    אנשי הקשר

keywords:
  from: |
    from name
    מאת שם
  in: |
    in
    בקבוצה קבוצה
  after: |
    after since
    אחרי מאז
  before: |
    before
    לפני

# Letters that Hebrew joins to the front of a word, and endings that its stems lose.
prefixes: |
  ו ה ב ל מ כ ש וה וב ול ומ וכ וש מה שה שב של שמ כש כשה ומה ושה מב לכ בכ וכש מש
name_prefixes: |
  ו ל מ ש ול ומ וש כש של שמ וכש כשל
endings: |
  יהם יהן ותיו ותיה יות ים ות יו יה תי נו תו תה הם ה ת י ו

# English forms that the stemmer leaves apart.
irregular: |
  bought:buy sold:sell paid:pay went:go gone:go took:take taken:take gave:give given:give made:make met:meet won:win
  lost:lose found:find brought:bring came:come left:leave flew:fly flown:fly drove:drive ate:eat ran:run saw:see
  seen:see felt:feel kept:keep built:build broke:break broken:break chose:choose chosen:choose began:begin wrote:write
  written:write sent:send spent:spend taught:teach lent:lend hid:hide hidden:hide drew:draw drawn:draw got:get
  children:child kids:child kid:child men:man women:woman

# Sentences that teach a name. `who` is the person and `alias` the new name; `both` is the one followed by the other.
# With `sure`, the sentence can be nothing else, so an unknown person is an error and not a search.
teaching:
  - sure: "yes"
    pattern: (?:(?:from now on|please|let'?s|you can|i'll|i),? )*(?:call|nickname|refer to) (?P<both>.+)
  - sure: "yes"
    pattern: when i say (?P<alias>.+?),? i mean (?P<who>.+)
  - sure: "yes"
    pattern: |-
      (?:(?:מעכשיו|מהיום|בבקשה|בוא|אני),? )*(?:תקרא|תקראי|קרא|קראי|נקרא|קורא|קוראת) (?P<both>ל.+)
  - sure: "yes"
    pattern: |-
      כשאני (?:אומר|אומרת|כותב|כותבת) (?P<alias>.+?),? (?:אני מתכוון|אני מתכוונת|הכוונה) ל-?(?P<who>.+)
  - pattern: '(?:remember(?: that|:|,)? )?(?P<alias>my .+?)(?:''s name)? is (?:called )?(?P<who>.+)'
  - pattern: '(?:remember(?: that|:|,)? )?(?P<who>.+?)(?: is|''s) (?P<alias>my .+)'
  - pattern: '(?:remember(?: that|:|,)? )?(?P<who>.+?) (?:is also known as|is also called|goes by|aka) (?P<alias>.+)'
  - pattern: '(?:remember(?: that|:|,)? )?(?P<alias>\S+(?: \S+)?) (?:means|is|=) (?P<who>.+)'
  - pattern: |-
      (?:(?:תזכור|זכור|תזכרי) ש)?(?P<alias>.+? שלי) (?:זה|זאת|זו|הוא|היא) (?P<who>.+)
  - pattern: |-
      (?:(?:תזכור|זכור|תזכרי) ש)?(?P<who>.+?) (?:זה|זאת|זו|הוא|היא) (?P<alias>.+ שלי|אשתי|בעלי|אחי|אחותי|אמי|בתי)
  - pattern: |-
      ל(?P<alias>.+? שלי|אשתי|בעלי|אחי|אחותי) קוראים (?P<who>.+)
  - pattern: |-
      (?:(?:תזכור|זכור|תזכרי) ש)?(?P<alias>\S+) (?:זה|זאת|זו|הוא|היא) (?P<who>.+)

# No words at all. The default embedding model puts every word that it does not know close to these.
gibberish: |
  זבלוג פרשנקת חלמוצה קרנפוש המגלבת צפרנדל
# Regular forms of a verb that are far more often a name or another word.
verb_lookalikes: |
  אסיר אסף אצלם ארז בנו יותר יצחק לאחר לבנות בנות מאמץ מאמצים מחדש מספק מרים מרכיב נותר נעלה נשמה נשמע נקרא פיטר פתח
  רצו תפקידו תחליף העתיק העתיקה הגישה עובדות מנהלים מוצא נמצא מחבר מסדר שאלה רכש אחר אחרת אחרים אחרות
  תלה אורח אורחת אורחים מארז מדד
