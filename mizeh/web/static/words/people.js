export default {
  "people.search": [
    "Look up a name, in Hebrew or English",
    "חיפוש שם, בעברית או באנגלית"],
  "people.none": [
    "Nobody is here yet. Import a chat or contacts.",
    "עדיין אין כאן אף אחד. אפשר לייבא צ׳אט או אנשי קשר."],
  "people.you": [
    "you",
    "אני"],
  "people.suggested": [
    "These may be one person",
    "אולי זה אותו אדם"],
  "people.merge": [
    "Merge",
    "איחוד"],
  "people.aliases": [
    "Aliases",
    "כינויים"],
  "people.alias": [
    "What you call them, such as “Mum”",
    "כינוי, למשל ״אמא״"],
  "people.add": [
    "Add",
    "הוספה"],
  "people.remove": [
    "Remove {name}",
    "הסרת {name}"],
  "people.parts": [
    "Where they appear",
    "איפה השם מופיע"],
  "people.split_hint": [
    "If some of these are someone else, tick them.",
    "אם חלק מאלה הם מישהו אחר, יש לסמן אותם."],
  "people.split": [
    "Split off",
    "הפרדה"],
  "part.contact": [
    "Contact",
    "איש קשר"],
  "part.saved": [
    "Sender",
    "שולח"],
  "part.correspondent": [
    "Documents",
    "מסמכים"],
  "part.profile": [
    "Profile name",
    "שם פרופיל"],
  "part.number": [
    "Number",
    "מספר"],
  "forget": [
    "Forget",
    "מחיקה"],
  "forget.person": [
    "Forget this person",
    "מחיקת האדם הזה"],
  "forget.lead": [
    "This removes from Mizeh:",
    "אלה יימחקו מהארכיון:"],
  "forget.chat": [
    "the whole chat",
    "כל הצ׳אט"],
  "forget.document": [
    "the document",
    "המסמך"],
  "forget.card": [
    "the contact card",
    "כרטיס איש הקשר"],
  "forget.owner": [
    "This person is you. What you wrote goes from every chat, and Mizeh will no longer know who you are.",
    "האדם הזה הוא את או אתה. כל מה שכתבת יימחק מכל הצ׳אטים, והתוכנה כבר לא תזהה אותך."],
  "forget.threads": [
    "every conversation with Mizeh that quoted or named it, or in which a model read it",
    "כל שיחה כאן שציטטה או הזכירה אותם, או שמודל קרא אותם במהלכה"],
  "forget.warning": [
    "It cannot be undone. Your phone and your own files are not touched.",
    "אי אפשר לבטל את המחיקה. הטלפון והקבצים המקוריים לא ישתנו."],
  "forget.confirm": [
    "Forget for good",
    "למחוק לצמיתות"],
  "forget.working": [
    "Removing…",
    "מוחק…"],
};
