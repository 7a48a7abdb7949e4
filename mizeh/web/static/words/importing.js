export default {
  "welcome.title": [
    "Start with one chat",
    "מתחילים מצ׳אט אחד"],
  "welcome.lead": [
    "Mizeh answers questions about your WhatsApp chats and documents. It keeps them on this computer.",
    "אפשר לשאול כאן כל דבר על הצ׳אטים בוואטסאפ ועל המסמכים שלך. הם נשמרים במחשב הזה."],
  "welcome.steps": [
    "Open a chat in WhatsApp on your phone.\nOn Android, tap ⋮, then More, then Export chat. On an iPhone, tap the chat’s name, then Export Chat.\nInclude the media if you want its voice notes and photos read too. Send the file to this computer, and drop it here.",
    "פותחים צ׳אט בוואטסאפ בטלפון.\nבאנדרואיד לוחצים על ⋮, ״עוד״ ו״ייצוא צ׳אט״. באייפון לוחצים על שם הצ׳אט ועל ״ייצוא צ׳אט״.\nמצרפים את המדיה כדי שגם ההודעות הקוליות והתמונות ייקראו. שולחים את הקובץ למחשב הזה וגוררים אותו לכאן."],
  "import.drop": [
    "Drop files or folders here",
    "גוררים לכאן קבצים או תיקיות"],
  "import.kinds": [
    "WhatsApp exports, PDFs, Word files, emails and contacts",
    "צ׳אטים מוואטסאפ, קובצי PDF ו־Word, מיילים ואנשי קשר"],
  "import.choose": [
    "Choose files",
    "בחירת קבצים"],
  "import.options": [
    "Options",
    "אפשרויות"],
  "import.me": [
    "Your own name in the chats",
    "השם שלך בצ׳אטים"],
  "import.order": [
    "Where a chat’s dates could be read both ways",
    "כשאפשר לקרוא את התאריכים בשתי דרכים"],
  "import.order.auto": [
    "Work it out",
    "זיהוי אוטומטי"],
  "import.order.dmy": [
    "Day first",
    "היום קודם"],
  "import.order.mdy": [
    "Month first",
    "החודש קודם"],
  "import.key": [
    "The 64-digit key of an encrypted Android backup",
    "המפתח בן 64 הספרות של גיבוי אנדרואיד מוצפן"],
  "import.working": [
    "Importing…",
    "מייבא…"],
  "import.done": [
    "Imported",
    "הייבוא הסתיים"],
  "import.problems": [
    "Not everything was imported",
    "לא הכול יובא"],
  "import.go_on": [
    "Continue",
    "המשך"],
  "import.choose_folder": [
    "Choose a folder",
    "בחירת תיקייה"],
  "import.kind": [
    "What the files are",
    "סוג הקבצים"],
  "import.kind.auto": [
    "Work it out",
    "זיהוי אוטומטי"],
  "import.kind.chat": [
    "Chats",
    "צ׳אטים"],
  "import.kind.document": [
    "Documents",
    "מסמכים"],
  "import.kind.contacts": [
    "Contacts",
    "אנשי קשר"],
  "import.restore": [
    "Bring back what I have forgotten",
    "להחזיר את מה שביקשתי לשכוח"],
  "import.again": [
    "Import again",
    "ייבוא מחדש"],
  "progress": [
    "Progress",
    "התקדמות"],
  "progress.count": [
    "{done} of {total}",
    "{done} מתוך {total}"],
  "backlog.read": [
    "Read {count} voice notes, photos and scans",
    "קריאת {count} הודעות קוליות, תמונות וסריקות"],
  "backlog.read.one": [
    "Read the waiting voice note, photo or scan",
    "קריאת הודעה קולית, תמונה או סריקה אחת"],
  "backlog.retry": [
    "Try {count} failed files again",
    "ניסיון נוסף ל־{count} קבצים שנכשלו"],
  "backlog.retry.one": [
    "Try 1 failed file again",
    "ניסיון נוסף לקובץ שנכשל"],
  "backlog.download": [
    "Download {megabytes} MB and transcribe",
    "הורדה ({megabytes} מגה־בייט) ותמלול"],
  "backlog.embed": [
    "Prepare search by meaning",
    "הכנת חיפוש לפי משמעות"],
  "backlog.stop": [
    "Stop",
    "עצירה"],
  "backlog.stopped": [
    "Stopped. What was done is kept, and the rest can be done from Sources.",
    "הפעולה נעצרה. מה שכבר נעשה נשמר, ואפשר להמשיך מ״מקורות״."],
  "photo.open": [
    "Open the photo at full size",
    "פתיחת התמונה בגודל מלא"],
  "player.play": [
    "Play",
    "השמעה"],
  "player.pause": [
    "Pause",
    "השהיה"],
  "player.position": [
    "Position in the recording",
    "המיקום בהקלטה"],
  "player.failed": [
    "This cannot be played.",
    "אי אפשר להשמיע את ההקלטה."],
  "sources.search": [
    "Find a chat or a document",
    "חיפוש צ׳אט או מסמך"],
  "sources.newest": [
    "newest {day}",
    "החדש ביותר: {day}"],
  "sources.read": [
    "last read {day}",
    "נקרא לאחרונה: {day}"],
  "sources.held": [
    "Chats and documents",
    "צ׳אטים ומסמכים"],
  "sources.chat": [
    "Chat",
    "צ׳אט"],
  "sources.document": [
    "Document",
    "מסמך"],
  "source.WhatsApp exports": [
    "WhatsApp exports",
    "ייצוא מוואטסאפ"],
  "source.WhatsApp live": [
    "WhatsApp live",
    "וואטסאפ בזמן אמת"],
  "source.Files": [
    "Files",
    "קבצים"],
};
