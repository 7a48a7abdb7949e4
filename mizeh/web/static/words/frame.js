export default {
  "other_language": [
    "עברית",
    "English"],
  "nav.ask": [
    "Ask",
    "שאלות"],
  "nav.people": [
    "People",
    "אנשים"],
  "nav.sources": [
    "Sources",
    "מקורות"],
  "loading": [
    "Loading…",
    "טוען…"],
  "retry": [
    "Try again",
    "לנסות שוב"],
  "close": [
    "Close",
    "סגירה"],
  "cancel": [
    "Cancel",
    "ביטול"],
  "more": [
    "More",
    "עוד"],
  "no_match": [
    "Nothing matches.",
    "לא נמצא דבר."],
  "stopped": [
    "Mizeh has stopped. Start it again in the terminal, and open the link that it prints.",
    "Mizeh הפסיק לפעול. יש להפעיל אותו שוב בטרמינל ולפתוח את הקישור שיודפס."],
  "stopped.brief": [
    "Mizeh did not answer.",
    "אין תשובה מהשרת."],
  "locked": [
    "Mizeh was started again. Open the new link that it printed.",
    "Mizeh הופעל מחדש. יש לפתוח את הקישור החדש שהודפס בטרמינל."],
  "locked.brief": [
    "This link has expired.",
    "הקישור הזה כבר לא בתוקף."],
  "count.chats": [
    "{count} chats",
    "{count} צ׳אטים"],
  "count.chats.one": [
    "1 chat",
    "צ׳אט אחד"],
  "count.messages": [
    "{count} messages",
    "{count} הודעות"],
  "count.messages.one": [
    "1 message",
    "הודעה אחת"],
  "count.documents": [
    "{count} documents",
    "{count} מסמכים"],
  "count.documents.one": [
    "1 document",
    "מסמך אחד"],
  "count.people": [
    "{count} people",
    "{count} אנשים"],
  "count.people.one": [
    "1 person",
    "אדם אחד"],
  "nav.search": [
    "Search",
    "חיפוש"],
  "nav.model": [
    "Model",
    "מודל"],
};
