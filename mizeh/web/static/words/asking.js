export default {
  "ask.today": [
    "Today",
    "היום"],
  "ask.placeholder": [
    "Ask your chats and files",
    "מה לחפש בצ׳אטים ובמסמכים?"],
  "ask.send": [
    "Ask",
    "שליחה"],
  "ask.working": [
    "Looking…",
    "מחפש…"],
  "ask.clear": [
    "New conversation",
    "שיחה חדשה"],
  "ask.source": [
    "Source {count}",
    "מקור {count}"],
  "ask.cancel": [
    "Cancel",
    "עזוב"],
  "ask.examples": [
    "What did I miss this week?\nWhat can you do?",
    "מה פספסתי השבוע?\nמה אתה יודע לעשות?"],
  "bills.chart": [
    "The bills over time",
    "החשבונות לאורך זמן"],
  "bills.all": [
    "Show all {count}",
    "להציג את כל ה־{count}"],
  "ask.stop": [
    "Stop",
    "עצירה"],
  "ask.stopped": [
    "Stopped.",
    "נעצר."],
  "ask.first_look": [
    "A first look, not yet checked",
    "מבט ראשון, עוד לא נבדק"],
  "ask.steps": [
    "How it was found: {count} steps",
    "איך זה נמצא: {count} צעדים"],
  "ask.steps.one": [
    "How it was found: 1 step",
    "איך זה נמצא: צעד אחד"],
  "ask.stale": [
    "The conversation has moved on in another tab, so that was not sent. This is where it stands now.",
    "השיחה התקדמה בלשונית אחרת, ולכן זה לא נשלח. כך היא נראית עכשיו."],
  "ask.busy": [
    "Another question is still being answered, so that was not sent.",
    "שאלה אחרת עדיין בטיפול, ולכן זה לא נשלח."],
  "ask.try_model": [
    "A model would look further. Connect one",
    "מודל שפה יכול לחפש לעומק. לחבר מודל"],
  "ask.try_search": [
    "Search it yourself",
    "לחפש בעצמי"],
  "ask.lists": [
    "What do I have this week?\nWho is waiting for me?\nWhat did I promise?",
    "מה יש לי השבוע?\nמי מחכה לתשובה ממני?\nמה הבטחתי?"],
  "entry.done": [
    "Done",
    "בוצע"],
  "entry.dismiss": [
    "Dismiss",
    "להסיר"],
  "entry.closed": [
    "It will not be listed again.",
    "זה לא יופיע שוב."],
  "entry.undo": [
    "Undo",
    "להחזיר"],
  "calendar.save": [
    "Save plans as a calendar",
    "שמירת התוכניות ליומן"],
  "calendar.saved": [
    "Saved {count} plans. Open the file to add them to your calendar.",
    "נשמרו {count} תוכניות. כדי להוסיף אותן ליומן, יש לפתוח את הקובץ."],
  "calendar.saved.one": [
    "Saved 1 plan. Open the file to add it to your calendar.",
    "נשמרה תוכנית אחת. כדי להוסיף אותה ליומן, יש לפתוח את הקובץ."],
  "calendar.none": [
    "No plan is agreed for the coming year.",
    "אין תוכניות שנקבעו לשנה הקרובה."],
};
