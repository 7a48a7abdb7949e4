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
  "people.merge_with": [
    "Merge with {name}",
    "איחוד עם {name}"],
  "people.dismiss": [
    "Not the same",
    "לא אותו אדם"],
  "people.same": [
    "Is this someone who is listed again?",
    "האדם הזה מופיע ברשימה פעם נוספת?"],
  "people.same_search": [
    "Look up their other name",
    "חיפוש השם האחר"],
  "people.undo": [
    "Undo",
    "ביטול הפעולה"],
  "people.undone": [
    "Undone.",
    "הפעולה בוטלה."],
  "people.this_is_me": [
    "This is me",
    "ההודעות האלה הן שלי"],
  "people.done.merge": [
    "Merged:",
    "אוחדו:"],
  "people.done.dismissmerge": [
    "No longer suggested as one:",
    "לא יוצעו עוד לאיחוד:"],
  "people.done.split": [
    "Split off:",
    "ההפרדה בוצעה:"],
  "people.done.alias": [
    "Alias added:",
    "הכינוי נוסף:"],
  "people.done.unalias": [
    "Alias removed:",
    "הכינוי הוסר:"],
  "people.held": [
    "An alias means one person, and this one now means:",
    "כינוי שייך לאדם אחד, והכינוי הזה שייך כעת ל:"],
  "people.move": [
    "Move it here",
    "להעביר אותו לכאן"],
  "people.split_aliases": [
    "Aliases stay here. Tick any that should go with the part that leaves.",
    "הכינויים נשארים כאן. אפשר לסמן כינויים שיעברו עם החלק שמופרד."],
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
  "forget.done": [
    "It is gone from the archive.",
    "המחיקה הושלמה."],
  "forget.working": [
    "Removing…",
    "מוחק…"],
};
