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
    "What did I miss this week?\nWho is waiting for me?\nWhat can you do?",
    "מה פספסתי השבוע?\nמי מחכה לתשובה ממני?\nמה אתה יודע לעשות?"],
  "bills.chart": [
    "The bills over time",
    "החשבונות לאורך זמן"],
  "bills.all": [
    "Show all {count}",
    "להציג את כל ה־{count}"],
};
