export default {
  "model.none": [
    "No model is on",
    "לא מחובר מודל"],
  "model.why": [
    "Mizeh works without one. With a model, it also finds answers that share no word with the question. A model is tested on invented people before it is used.",
    "אפשר לשאול גם בלי מודל. עם מודל נמצאות גם תשובות שאין בהן אף מילה מהשאלה. לפני השימוש המודל נבדק על אנשים בדויים."],
  "model.is_on": [
    "The model that is on:",
    "המודל המחובר:"],
  "model.choose": [
    "Choose a model",
    "בחירת מודל"],
  "model.look_again": [
    "Look again",
    "לחפש שוב"],
  "model.another": [
    "Choose another",
    "לבחור מודל אחר"],
  "model.test": [
    "Test",
    "בדיקה"],
  "model.off": [
    "Switch off",
    "כיבוי"],
  "model.on_again": [
    "Switch on again:",
    "להפעיל שוב:"],
  "model.stop": [
    "Stop",
    "עצירה"],
  "model.go_on": [
    "Go on",
    "המשך"],
  "model.download": [
    "Download",
    "להוריד"],
  "model.agree": [
    "I agree, go on",
    "אישור והמשך"],
  "model.insist": [
    "Use it all the same",
    "להשתמש בו בכל זאת"],
  "model.ask": [
    "Ask a question",
    "לשאול שאלה"],
  "model.save": [
    "Save",
    "שמירה"],
  "model.address": [
    "The server's address",
    "כתובת השרת"],
  "model.address.hint": [
    "Any OpenAI-compatible server, such as http://localhost:8000",
    "כל שרת שתואם ל־OpenAI, למשל http://localhost:8000"],
  "model.name": [
    "The model's name",
    "שם המודל"],
  "model.name.hint": [
    "As that service writes it.",
    "כפי שהוא מופיע אצל השירות."],
  "model.key": [
    "Key",
    "מפתח"],
  "model.key.hint": [
    "Saved on this machine, and sent to this server alone. Leave it empty if none is needed, or to keep the one saved for this server.",
    "נשמר במחשב הזה ונשלח רק לשרת הזה. אפשר להשאיר ריק אם אין צורך במפתח, או אם כבר שמור מפתח לשרת הזה."],
  "model.mark.right": [
    "Right",
    "נכון"],
  "model.mark.wrong": [
    "Wrong",
    "שגוי"],
  "model.mark.unsure": [
    "Unsure",
    "לא בטוח"],
  "model.mark.failed": [
    "Failed",
    "נכשל"],
  "model.seconds": [
    "{seconds} s",
    "{seconds} שנ׳"],
  "model.kept": [
    "Chats kept from the model",
    "צ׳אטים שמוסתרים מהמודל"],
  "model.kept.none": [
    "No chat is kept from it.",
    "אף צ׳אט לא מוסתר."],
  "model.kept.choose": [
    "Choose chats",
    "לבחור צ׳אטים"],
  "model.kept.search": [
    "Find a chat",
    "חיפוש צ׳אט"],
  "model.kept.means": [
    "Nothing of a ticked chat is sent to the model. What its people wrote in other chats is.",
    "שום דבר מצ׳אט מסומן לא נשלח למודל. מה שאותם אנשים כתבו בצ׳אטים אחרים כן נשלח."],
  "model.kept.unknown": [
    "No chat is called {names}, so the model gets no questions. Press Choose chats, and save the list.",
    "אין צ׳אט בשם {names}, ולכן המודל לא מקבל שאלות. יש ללחוץ על ״לבחור צ׳אטים״ ולשמור את הרשימה."],
  "model.kept.dropping": [
    "No chat is called {names}, so that leaves the list. If the chat has another name now, tick it.",
    "אין צ׳אט בשם {names}, ולכן השם יוסר מהרשימה. אם לצ׳אט יש עכשיו שם אחר, יש לסמן אותו."],
  "model.lists": [
    "Plans, requests and promises",
    "תוכניות, בקשות והבטחות"],
  "model.lists.why": [
    "A model can read each chat once and keep these lists, following what was moved or called off. Read the chats covers the newest 90 days.",
    "מודל יכול לקרוא כל צ׳אט פעם אחת ולנהל את הרשימות האלה, כולל מה שנדחה או בוטל. ״לקרוא את הצ׳אטים״ מכסה את 90 הימים האחרונים."],
  "model.lists.on": [
    "The model keeps the lists, and reads new messages as they come.",
    "המודל מנהל את הרשימות, וקורא הודעות חדשות כשהן מגיעות."],
  "model.lists.off": [
    "The model reads no chats. Rules keep the lists.",
    "המודל לא קורא צ׳אטים. הרשימות נבנות לפי כללים."],
  "model.lists.needs_yes": [
    "Rules keep the lists. Whole chats go to this model only if you agree.",
    "הרשימות נבנות לפי כללים. צ׳אטים שלמים יישלחו למודל הזה רק באישורך."],
  "model.lists.read": [
    "Read the chats",
    "לקרוא את הצ׳אטים"],
  "model.lists.read_all": [
    "Read all history",
    "לקרוא את כל ההיסטוריה"],
  "model.lists.stop": [
    "Stop reading",
    "להפסיק לקרוא"],
  "model.lists.send": [
    "Send them",
    "לשלוח אותם"],
};
