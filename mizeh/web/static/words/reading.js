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
};
