export default {
  "reader.earlier": [
    "Earlier",
    "הקודם"],
  "reader.later": [
    "Later",
    "ההמשך"],
  "reader.original": [
    "Open the original",
    "פתיחת המקור"],
  "reader.no_text": [
    "No text",
    "אין טקסט"],
  "derived.transcript": [
    "Transcribed by a machine",
    "תומלל אוטומטית"],
  "derived.photo": [
    "Read from a photo",
    "נקרא מתמונה"],
  "derived.scan": [
    "Read from a scan",
    "נקרא מסריקה"],
  "media.voice": [
    "Voice note",
    "הודעה קולית"],
  "media.photo": [
    "Photo",
    "תמונה"],
  "media.audio": [
    "Recording",
    "הקלטה"],
  "media.sticker": [
    "Sticker",
    "מדבקה"],
  "media.video": [
    "Video",
    "סרטון"],
  "media.document": [
    "Document",
    "מסמך"],
  "media.other": [
    "Attachment",
    "קובץ מצורף"],
  "reader.from": [
    "Read from",
    "לקרוא מתאריך"],
  "reader.go": [
    "Go",
    "מעבר"],
  "search.words": [
    "Words to look for",
    "מילים לחיפוש"],
  "search.go": [
    "Search",
    "חיפוש"],
  "search.exact": [
    "Exact phrase",
    "ביטוי מדויק"],
  "search.newest": [
    "Newest first",
    "החדש קודם"],
  "search.narrow": [
    "Chat, person and dates",
    "צ׳אט, אדם ותאריכים"],
  "search.chat": [
    "Chat",
    "צ׳אט"],
  "search.person": [
    "Person",
    "אדם"],
  "search.any": [
    "Any",
    "הכול"],
  "search.since": [
    "From",
    "מתאריך"],
  "search.until": [
    "Until",
    "עד תאריך"],
  "search.clear": [
    "Clear",
    "ניקוי"],
  "search.sort": [
    "What to show",
    "מה להציג"],
  "search.has.": [
    "All",
    "הכול"],
  "search.has.link": [
    "Links",
    "קישורים"],
  "search.has.file": [
    "Files",
    "קבצים"],
  "search.has.photo": [
    "Photos",
    "תמונות"],
  "search.has.voice": [
    "Voice notes",
    "קוליות"],
  "search.found": [
    "{count} results",
    "{count} תוצאות"],
  "search.found.one": [
    "1 result",
    "תוצאה אחת"],
  "search.found_more": [
    "More than {count} results",
    "יותר מ־{count} תוצאות"],
  "search.unmatched": [
    "Nothing holds:",
    "לא נמצאו המילים:"],
  "search.chats": [
    "Open a chat",
    "פתיחת צ׳אט"],
  "search.read_chat": [
    "Read this chat",
    "לקרוא את הצ׳אט"],
  "search.empty": [
    "No chat is here yet. Drop a WhatsApp export or a document on this page.",
    "עדיין אין כאן צ׳אטים. אפשר לגרור לכאן צ׳אט מוואטסאפ או מסמך."],
  "search.backwards": [
    "The first date is after the second.",
    "התאריך הראשון מאוחר מהשני."],
};
