# What is wrong with a file. Each follows the file's name.
# \u2066 and \u2068 to \u2069 keep a name's own direction.
cannot_be_read:
  en: "it cannot be read ({cause})"
  he:
    "אי אפשר לקרוא אותו (\u2068{cause}\u2069)"
attachment_left_out:
  en: "its attachment {name} was left out: {cause}"
  he:
    "הקובץ המצורף \u2068{name}\u2069 הושמט: {cause}"
holds_no_chat:
  en: "it holds no WhatsApp export; {advice}"
  he:
    "אין בו צ׳אט מיוצא מוואטסאפ; {advice}"
holds_nothing:
  en: "it holds no WhatsApp export, document or contact list"
  he:
    "אין בו צ׳אט מיוצא מוואטסאפ, מסמך או רשימת אנשי קשר"
many_pages:
  en: "{count} pages"
  he:
    "{count} עמודים"
pages:
  en: "pages {numbers}"
  he:
    "עמודים {numbers}"
pages.one:
  en: "page {numbers}"
  he:
    "עמוד {numbers}"
nothing_read:
  en: "nothing was read from {pages}"
  he:
    "לא נקרא דבר מתוך {pages}"
unexpected:
  en: "reading it failed unexpectedly ({cause}); it may be damaged, so save it again"
  he:
    "הקריאה נכשלה מסיבה לא צפויה (\u2068{cause}\u2069); ייתכן שהקובץ פגום, וכדאי לשמור אותו מחדש"
missing:
  en: "no such file or folder; check the path"
  he:
    "אין קובץ או תיקייה כאלה; יש לבדוק את הנתיב"
deep_zip:
  en: "it is a zip in a zip in a zip; unzip the outer one first"
  he:
    "זה קובץ מכווץ בתוך שני קבצים מכווצים; יש לחלץ קודם את החיצוני"
no_sender:
  en: "not a WhatsApp export: no line has a sender; {advice}"
  he:
    "זה אינו צ׳אט מיוצא מוואטסאפ, כי באף שורה אין שולח; {advice}"
unknown_type:
  en: "not a WhatsApp export, a contact list or a known type of document; if it is text, pass --as document"
  page: "not a WhatsApp export, a contact list or a known type of document; if it is text, choose “Documents” under Options and press “Import again”"
  he:
    "זה אינו צ׳אט מיוצא, רשימת אנשי קשר או מסמך מסוג מוכר; אם זה טקסט, יש לבחור ״מסמכים״ ב״אפשרויות״ וללחוץ על ״ייבוא מחדש״"
too_big:
  en: "it is over the limit of {limit} MB a file; split it"
  he:
    "הוא גדול מהמותר, {limit} מגה־בייט לקובץ; יש לפצל אותו"
zip_password:
  en: "its zip needs a password; unzip it first"
  he:
    "הקובץ המכווץ מוגן בסיסמה; יש לחלץ אותו קודם"
bad_zip:
  en: "it is damaged or cut short, and cannot be unzipped; copy it again"
  he:
    "הוא פגום או קטוע, ואי אפשר לחלץ אותו; יש להעתיק אותו שוב"
zip_members:
  en: "it holds more than the limit of {limit:,} files; split it"
  he:
    "יש בו יותר מ־{limit:,} קבצים; יש לפצל אותו"
zip_size:
  en: "it unpacks to more than the limit of {limit:,} MB; split it"
  he:
    "אחרי חילוץ הוא גדול מ־{limit:,} מגה־בייט; יש לפצל אותו"
encoding:
  en: "line {line} is not valid {encoding}; save the file again as UTF-8"
  he:
    "שורה {line} אינה בקידוד \u2068{encoding}\u2069 תקין; יש לשמור את הקובץ מחדש בקידוד UTF-8"
binary:
  en: "it holds binary data, not text"
  he:
    "יש בו נתונים בינאריים ולא טקסט"
long_line:
  en: "a line is longer than the limit of {limit:,} characters; break it up"
  he:
    "יש בו שורה של יותר מ־{limit:,} תווים; יש לפצל אותה"
no_text:
  en: "it holds no text"
  he:
    "אין בו טקסט"
long_text:
  en: "its text is over the limit of {limit:,} characters; split it"
  he:
    "יש בו יותר מ־{limit:,} תווים; יש לפצל אותו"
bad_word:
  en: "not a Word document that can be opened; save it again as .docx"
  he:
    "זה אינו מסמך Word שאפשר לפתוח; יש לשמור אותו מחדש כקובץ docx"
bad_html:
  en: "its HTML is damaged; save the page again"
  he:
    "קוד הדף פגום; יש לשמור את הדף מחדש"
bad_backup:
  en: "line {line} is not as `mizeh export` writes it ({cause!r})"
  page: "line {line} is not as in a backup of Mizeh ({cause!r})"
  he:
    "שורה {line} אינה כמו בגיבוי של Mizeh (\u2068{cause!r}\u2069)"
too_many_scans:
  en: "it is over the limit of {limit} scanned pages; split it"
  he:
    "יש בו יותר מ־{limit} עמודים סרוקים; יש לפצל אותו"
pixels:
  en: "it has too many pixels"
  he:
    "יש בתמונה יותר מדי פיקסלים"
bad_picture:
  en: "it is damaged, or is not a JPEG, PNG, WebP, TIFF or BMP picture"
  he:
    "הקובץ פגום, או שאינו תמונה מסוג JPEG, PNG, WebP, TIFF או BMP"
get_tesseract:
  en: "`sudo apt install tesseract-ocr tesseract-ocr-heb` on Debian or Ubuntu, `brew install tesseract tesseract-lang` on a Mac, or on Windows its installer, with Hebrew ticked and its folder on PATH"
  he:
    "ב־Debian או ב־Ubuntu: \u2066sudo apt install tesseract-ocr tesseract-ocr-heb\u2069, במק: \u2066brew install tesseract tesseract-lang\u2069, וב־Windows: תוכנת ההתקנה שלה, עם עברית מסומנת והתיקייה שלה ב־PATH"
no_tesseract:
  en: "photos and scans need Tesseract with Hebrew and English ({how})"
  he:
    "לקריאת תמונות וסריקות יש להתקין את התוכנה Tesseract עם עברית ואנגלית ({how})"
tesseract_slow:
  en: "Tesseract did not finish it in {seconds} seconds"
  he:
    "זיהוי הטקסט לא הסתיים בתוך {seconds} שניות"
tesseract_failed:
  en: "Tesseract failed on it (status {status})"
  he:
    "זיהוי הטקסט נכשל (קוד {status})"
try_paperless:
  en: "run it through Paperless, which reads scans, and import that"
  he:
    "אפשר להעביר אותו דרך Paperless, שקוראת סריקות, ולייבא את התוצאה"
redo_ocr:
  en: "run it through Paperless with PAPERLESS_OCR_MODE=force, and import that"
  he:
    "אפשר להעביר אותו דרך Paperless עם PAPERLESS_OCR_MODE=force ולייבא את התוצאה"
no_clear_words:
  en: "it shows no clear words"
  he:
    "אין בה מילים ברורות"
pdf_password:
  en: "it needs a password; save a copy without one"
  he:
    "הוא מוגן בסיסמה; יש לשמור עותק בלי סיסמה"
bad_pdf:
  en: "the PDF is damaged"
  he:
    "קובץ ה־PDF פגום"
pdf_fonts:
  en: "its fonts do not say which letters they draw; {advice}"
  he:
    "הגופנים שבו אינם מציינים אילו אותיות הם מציגים; {advice}"
blank_scan:
  en: "a scan with no text that could be read; {advice}"
  he:
    "זו סריקה שלא נמצא בה טקסט קריא; {advice}"
garbled_pages:
  en: "text on {pages} was left out, as its font does not name its letters; {advice}"
  he:
    "טקסט מתוך {pages} הושמט, כי הגופן שלו אינו מציין את האותיות; {advice}"
unread_pages:
  en: "nothing was read from {pages}: {cause}"
  he:
    "לא נקרא דבר מתוך {pages}: {cause}"
unread_pictures:
  en: "nothing was read from the picture on {pages}: {cause}"
  he:
    "לא נקרא דבר מהתמונה ({pages}): {cause}"
not_mail:
  en: "not an email: it has no From, To or Subject line"
  he:
    "זה אינו מייל: אין בו שולח, נמען או נושא"
mail_headers:
  en: "its email headers are damaged; save the message again"
  he:
    "כותרות המייל פגומות; יש לשמור אותו מחדש"
mail_letters:
  en: "some letters of its subject or its names could not be read"
  he:
    "חלק מהאותיות בנושא או בשמות לא נקראו"
mail_part:
  en: "its part {name} was left out: {cause}"
  he:
    "החלק \u2068{name}\u2069 הושמט: {cause}"
mail_parts:
  en: "some of its parts are damaged and were left out; save the message again"
  he:
    "כמה מחלקיו פגומים והושמטו; יש לשמור את המייל מחדש"
mail_kind:
  en: "that kind is not read in an email"
  he:
    "קובץ מהסוג הזה לא נקרא בתוך מייל"
in_part:
  en: "in {name}, {note}"
  he:
    "בחלק \u2068{name}\u2069, {note}"
cut_card:
  en: "card {number} has no END:VCARD line, so the file is cut short"
  he:
    "לכרטיס {number} אין שורת סיום, כלומר הקובץ קטוע"
no_card:
  en: "it holds no vCard"
  he:
    "אין בו אף כרטיס איש קשר"
bad_cards:
  en: "{cause}; export the contacts again"
  he:
    "{cause}; יש לייצא שוב את אנשי הקשר"
bad_rows:
  en: "its rows cannot be read ({cause}); export the contacts again"
  he:
    "אי אפשר לקרוא את השורות שבו (\u2068{cause}\u2069); יש לייצא שוב את אנשי הקשר"
open_quote:
  en: "row {row} opens a quote that is never closed; export the contacts again"
  he:
    "בשורה {row} נפתחות מירכאות שלא נסגרות; יש לייצא שוב את אנשי הקשר"
not_contacts:
  en: "not a contact list: it has no name and phone columns; export a Google CSV or vCard, or pass --as document"
  page: "not a contact list: it has no name and phone columns; export a Google CSV or vCard, or choose “Documents” under Options and press “Import again”"
  he:
    "זו אינה רשימת אנשי קשר, כי אין בה עמודות של שם וטלפון; יש לייצא CSV של Google או vCard, או לבחור ״מסמכים״ ב״אפשרויות״ וללחוץ על ״ייבוא מחדש״"
extra_cells:
  en: "row {row} has more cells than the header; look for a stray separator or quote"
  he:
    "בשורה {row} יש יותר תאים מבשורת הכותרת; יש לחפש בה מפריד או מירכאות מיותרים"
rounded:
  en: "a spreadsheet rounded the number in row {row} to {number}; export it again"
  he:
    "גיליון אלקטרוני עיגל את המספר בשורה {row} ל־\u2068{number}\u2069; יש לייצא שוב"
bad_date:
  en: "its date {date} fits no order of day, month and year"
  he:
    "התאריך \u2068{date}\u2069 אינו מתאים לשום סדר של יום, חודש ושנה"
how_to_export:
  en: "in WhatsApp, open the chat and choose More > Export chat"
  he:
    "בוואטסאפ פותחים את הצ׳אט ובוחרים ״עוד״ ואז ״ייצוא צ׳אט״"
bad_time:
  en: "a message of {date} has a time that no clock shows"
  he:
    "להודעה מ־\u2068{date}\u2069 יש שעה שאינה קיימת"
first_line:
  en: "its first line, {line!r}, has no date and time that Mizeh knows"
  he:
    "בשורה הראשונה, \u2068{line!r}\u2069, אין תאריך ושעה בצורה מוכרת"
empty:
  en: "it is empty"
  he:
    "הוא ריק"
not_chat:
  en: "not readable as a WhatsApp export: {cause}; {advice}, or pass --as document"
  page: "not readable as a WhatsApp export: {cause}; {advice}, or choose “Documents” under Options and press “Import again”"
  he:
    "אי אפשר לקרוא אותו כצ׳אט מיוצא: {cause}; {advice}. אם זה מסמך, יש לבחור ״מסמכים״ ב״אפשרויות״ וללחוץ על ״ייבוא מחדש״"
older_lines:
  en: "lines that are older than the message above them were kept as part of it: {count:,}"
  he:
    "שורות שקדמו להודעה שמעליהן נשמרו כחלק ממנה: {count:,}"
text_above:
  en: "the text above the first message was left out: {text!r}"
  he:
    "הטקסט שמעל ההודעה הראשונה הושמט: \u2068{text!r}\u2069"
pasted_lines:
  en: "{count} lines have a date in another format, and were kept as text pasted into a message"
  he:
    "שורות עם תאריך בצורה אחרת נשמרו כטקסט שהודבק בהודעה: {count}"
attachment_unknown:
  en: "its attachment {name} was left out: it is of no type that Mizeh reads"
  he:
    "הקובץ המצורף \u2068{name}\u2069 הושמט, כי הוא מסוג לא מוכר"
in_attachment:
  en: "in its attachment {name}, {note}"
  he:
    "בקובץ המצורף \u2068{name}\u2069, {note}"
bad_json:
  en: "its JSON is broken ({cause}); run Paperless's document_exporter again"
  he:
    "קובץ ה־JSON פגום (\u2068{cause}\u2069); יש לייצא שוב מ־Paperless"
not_manifest:
  en: "not the manifest of a Paperless-ngx export"
  he:
    "זה אינו קובץ ייצוא של Paperless-ngx"
bad_manifest_row:
  en: "a row is not as Paperless writes it ({cause!r}); export again"
  he:
    "אחת השורות אינה כפי ש־Paperless כותבת אותה (\u2068{cause!r}\u2069); יש לייצא שוב"
