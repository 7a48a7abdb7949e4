// Each text has a line to itself, since editors scramble lines of mixed direction.
export default {
  "other_language":
    "English",
  "nav.ask":
    "שאלות",
  "nav.people":
    "אנשים",
  "nav.sources":
    "מקורות",
  "loading":
    "טוען…",
  "retry":
    "לנסות שוב",
  "close":
    "סגירה",
  "cancel":
    "ביטול",
  "more":
    "עוד",
  "no_match":
    "לא נמצא דבר.",
  "stopped":
    "Mizeh הפסיק לפעול. יש להפעיל אותו שוב בטרמינל ולפתוח את הקישור שיודפס.",
  "stopped.brief":
    "אין תשובה מהשרת.",
  "locked":
    "Mizeh הופעל מחדש. יש לפתוח את הקישור החדש שהודפס בטרמינל.",
  "locked.brief":
    "הקישור הזה כבר לא בתוקף.",
  "count.chats":
    "{count} צ׳אטים",
  "count.chats.one":
    "צ׳אט אחד",
  "count.messages":
    "{count} הודעות",
  "count.messages.one":
    "הודעה אחת",
  "count.documents":
    "{count} מסמכים",
  "count.documents.one":
    "מסמך אחד",
  "count.people":
    "{count} אנשים",
  "count.people.one":
    "אדם אחד",
  "ask.today":
    "היום",
  "ask.placeholder":
    "מה לחפש בצ׳אטים ובמסמכים?",
  "ask.send":
    "שליחה",
  "ask.working":
    "מחפש…",
  "ask.clear":
    "שיחה חדשה",
  "ask.source":
    "מקור {count}",
  "ask.cancel":
    "עזוב",
  "ask.examples":
    "מה פספסתי השבוע?\nמי מחכה לתשובה ממני?\nמה אתה יודע לעשות?",
  "bills.chart":
    "החשבונות לאורך זמן",
  "bills.all":
    "להציג את כל ה־{count}",
  "reader.earlier":
    "הקודם",
  "reader.later":
    "ההמשך",
  "reader.original":
    "פתיחת המקור",
  "reader.no_text":
    "אין טקסט",
  "derived.transcript":
    "תומלל אוטומטית",
  "derived.photo":
    "נקרא מתמונה",
  "derived.scan":
    "נקרא מסריקה",
  "media.voice":
    "הודעה קולית",
  "media.photo":
    "תמונה",
  "media.audio":
    "הקלטה",
  "media.sticker":
    "מדבקה",
  "media.video":
    "סרטון",
  "media.document":
    "מסמך",
  "media.other":
    "קובץ מצורף",
  "welcome.title":
    "מתחילים מצ׳אט אחד",
  "welcome.lead":
    "אפשר לשאול כאן כל דבר על הצ׳אטים בוואטסאפ ועל המסמכים שלך. הם נשמרים במחשב הזה.",
  "welcome.steps":
    "פותחים צ׳אט בוואטסאפ בטלפון.\nבאנדרואיד לוחצים על ⋮, ״עוד״ ו״ייצוא צ׳אט״. באייפון לוחצים על שם הצ׳אט ועל ״ייצוא צ׳אט״.\nבוחרים ״ללא מדיה״, שולחים את הקובץ למחשב הזה וגוררים אותו לכאן.",
  "import.drop":
    "גוררים לכאן קבצים או תיקיות",
  "import.kinds":
    "צ׳אטים מוואטסאפ, קובצי PDF ו־Word, מיילים ואנשי קשר",
  "import.choose":
    "בחירת קבצים",
  "import.options":
    "אפשרויות",
  "import.me":
    "השם שלך בצ׳אטים",
  "import.order":
    "כשאפשר לקרוא את התאריכים בשתי דרכים",
  "import.order.auto":
    "זיהוי אוטומטי",
  "import.order.dmy":
    "היום קודם",
  "import.order.mdy":
    "החודש קודם",
  "import.key":
    "המפתח בן 64 הספרות של גיבוי אנדרואיד מוצפן",
  "import.working":
    "מייבא…",
  "import.done":
    "הייבוא הסתיים",
  "import.problems":
    "לא הכול יובא",
  "import.go_on":
    "המשך",
  "people.search":
    "חיפוש שם, בעברית או באנגלית",
  "people.none":
    "עדיין אין כאן אף אחד. אפשר לייבא צ׳אט או אנשי קשר.",
  "people.you":
    "אני",
  "people.suggested":
    "אולי זה אותו אדם",
  "people.merge":
    "איחוד",
  "people.aliases":
    "כינויים",
  "people.alias":
    "כינוי, למשל ״אמא״",
  "people.add":
    "הוספה",
  "people.remove":
    "הסרת {name}",
  "people.parts":
    "איפה השם מופיע",
  "people.split_hint":
    "אם חלק מאלה הם מישהו אחר, יש לסמן אותם.",
  "people.split":
    "הפרדה",
  "part.contact":
    "איש קשר",
  "part.saved":
    "שולח",
  "part.correspondent":
    "מסמכים",
  "part.profile":
    "שם פרופיל",
  "part.number":
    "מספר",
  "sources.search":
    "חיפוש צ׳אט או מסמך",
  "sources.newest":
    "החדש ביותר: {day}",
  "sources.read":
    "נקרא לאחרונה: {day}",
  "sources.held":
    "צ׳אטים ומסמכים",
  "sources.chat":
    "צ׳אט",
  "sources.document":
    "מסמך",
  "source.WhatsApp exports":
    "ייצוא מוואטסאפ",
  "source.WhatsApp live":
    "וואטסאפ בזמן אמת",
  "source.Files":
    "קבצים",
  "forget":
    "מחיקה",
  "forget.person":
    "מחיקת האדם הזה",
  "forget.lead":
    "אלה יימחקו מהארכיון:",
  "forget.chat":
    "כל הצ׳אט",
  "forget.document":
    "המסמך",
  "forget.threads":
    "כל שיחה כאן שציטטה או הזכירה אותם",
  "forget.warning":
    "אי אפשר לבטל את המחיקה. הטלפון והקבצים המקוריים לא ישתנו.",
  "forget.confirm":
    "למחוק לצמיתות",
  "forget.working":
    "מוחק…",
};
