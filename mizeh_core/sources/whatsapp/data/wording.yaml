# What the app writes. Wording changes between versions, and few of these were seen on a real phone.
# Other languages are read by structure alone (see body.py).

# Parts of the day. Dots, spaces, quotes and letter case do not matter.
periods:
  am:
    - am
    - in the morning
    - vorm
    - morgens
    - de la mañana
    - de la madrugada
    - da manhã
    - da madrugada
    - ÖÖ
    - SA
    - PG
    - fm
    - ap
    - πμ
    - 上午
    - 凌晨
    - 清晨
    - 早上
    - 午前
    - 오전
    - 새벽
    - पूर्वाह्न
    - לפנהצ
    - בבוקר
    - לפנות בוקר
    - ص
    - قظ
  pm:
    - pm
    - in the afternoon
    - in the evening
    - nachm
    - nachmittags
    - abends
    - de la tarde
    - da tarde
    - ÖS
    - CH
    - PTG
    - em
    - ip
    - μμ
    - 下午
    - 傍晚
    - 午後
    - 오후
    - 저녁
    - अपराह्न
    - אחהצ
    - אחר הצהריים
    - בערב
    - م
    - بظ
  noon:
    - noon
    - mittags
    - del mediodía
    - 中午
    - בצהריים
  night:
    - at night
    - midnight
    - nachts
    - de la noche
    - da noite
    - 晚上
    - 밤
    - בלילה

# Between the date and the time.
joiners: [à, às, a las, alle, om, um, at, klo, kl., kl, г.]

# The group is the chat's title.
file_names:
  - WhatsApp[ -]Chat (?:with|mit|met|con|med|-|–) (.+)
  - (?:Chat|Xat) (?:de |di )?WhatsApp (?:con|dengan|cu|amb) (.+)
  - Conversa (?:do|no) WhatsApp com (.+)
  - Discussion WhatsApp avec (.+)
  - WhatsApp-(?:chatt|keskustelu) (?:med|henkilön) (.+)
  - Czat WhatsApp z (.+)
  - Чат WhatsApp [сз] (.+)
  - (.+) ile WhatsApp Sohbeti
  - 與(.+)的 ?WhatsApp ?(?:對話|聊天)
  - 与(.+)的 ?WhatsApp ?聊天
  - (.+)とのWhatsApp ?チャット
  - "\u05e6['\u05f3\u2019_]?\u05d0\u05d8 WhatsApp \u05e2\u05dd (.+)"  # Hebrew
  - "\u062f\u0631\u062f\u0634\u0629 (?:\u0641\u064a )?(?:\u0648\u0627\u062a\u0633\u0627\u0628|WhatsApp) \u0645\u0639 (.+)"  # Arabic

# The rest are regular expressions.
encrypted:
  - end-to-end encrypt
  - מקצה לקצה

omitted:
  - '<\w+(?: \w+){0,4} omitted>'
  - <(?:Multimedia omitido|Medien ausgeschlossen|Médias omis|Media omessi|Mídia oculta|Media weggelaten)>
  - '<[א-ת]+(?:[ -][א-ת]+){0,4} (?:לא נכלל|הושמט)[הו]?>'

# WhatsApp Web puts these between < and >, before the caption.
omitted_web:
  - '\w+(?: \w+){0,4} omitted|(?:album|unknown) message'
  - '\w+(?:[ -]\w+){0,4} (?:לא נכלל|הושמט)[הו]?'
document:
  - document
  - מסמך
forwarded:
  - '\[Forwarded(?: many times)?\]\s*'
  - '\[הועברה?\]\s*'

# What a placeholder's words say was left out. An iPhone calls a voice note "audio".
omitted_kinds:
  voice: audio|voice|שמע|קולי|אודיו
  photo: image|photo|תמונ
  video: video|GIF|סרטון|וידאו
  sticker: sticker|סטיקר|מדבקה
  document: document|מסמך

omitted_ios:
  - (?:image|video|audio|sticker|GIF|document|Contact card|video note) omitted
  - '(?:ה?תמונה|ה?שמע|ה?סטיקר|ה?מדבקה|ה?מסמך|ה?סרטון(?: הווידאו)?|ה?וידאו|GIF|כרטיס איש (?:ה)?קשר) הושמטה?'

attached:
  - file attached|archivo adjunto|Datei angehängt|fichier joint|arquivo anexado|file allegato|bestand bijgevoegd
  - file terlampir|файл добавлен
  - ה?קובץ מצורף

deleted:
  - 'This message was deleted(?: by admin.*)?|You deleted this message(?: as admin)?'
  - Se eliminó este mensaje|Eliminaste este mensaje|Este mensaje fue eliminado
  - Ce message a été supprimé|Vous avez supprimé ce message
  - Diese Nachricht wurde (?:von Admin .+ )?gelöscht|Du hast diese Nachricht gelöscht
  - Mensagem apagada|Esta mensagem foi apagada|Você apagou esta mensagem
  - Questo messaggio è stato eliminato|Hai eliminato questo messaggio
  - Dit bericht is verwijderd|(?:U hebt|Je hebt) dit bericht verwijderd
  - Pesan ini (?:telah )?dihapus|Anda (?:telah )?menghapus pesan ini
  - Данное сообщение удалено|Это сообщение удалено|Вы удалили (?:данное|это) сообщение
  - Bu mesaj silindi|Bu mesajı sildiniz|Tämä viesti poistettiin|Poistit tämän viestin
  - (?:הודעה זו|ההודעה הזו|ההודעה הזאת) נמחקה
  - (?:ההודעה|הודעה זו|ההודעה הזו) נמחקה על ידי .*מנהל/ת.*
  - מחקת (?:את ההודעה הזו|את ההודעה הזאת|הודעה זו)
  - تم حذف هذه الرسالة|(?:لقد )?حذفت هذه الرسالة

edited:
  - This message was edited|Se editó este mensaje\.?|Ce message a été modifié|Diese Nachricht wurde bearbeitet\.?
  - Mensagem editada|Questo messaggio è stato modificato|Dit bericht is bewerkt|Pesan ini diedit|Сообщение изменено
  - (?:ההודעה|הודעה זו|ההודעה הזו) נערכה
  - تم تعديل هذه الرسالة

# Android files these under a sender, with no mark.
calls:
  - "null"
  - Missed (?:group )?(?:voice|video) call
  - Waiting for this message
  - שיחה קולית שלא נענתה
  - שיחת וידאו שלא נענתה

# With the app's mark, these make a notice.
notices:
  - end-to-end encrypt|security code (?:with .+ )?(?:has )?changed|message timer|is a contact\.?$|business account
  - (?:turned o(?:n|ff)|uses a default timer for|updated the) disappearing messages|^Disappearing messages (?:were|now)
  - changed (?:their|his|her|your|the) phone number|changed to a new (?:phone )?number
  - '^(?:Missed |Silenced )?(?:group )?(?:voice |video )?(?:call|voice chat)(?: failed)?(?:[,.]|$)|started a (?:video )?call'
  - pinned a message|(?:un)?blocked this|^Waiting for this message|now an admin|no longer an admin|chat privacy
  - \b(?:Tap|Click) to [\w ]+\.?$|^You (?:received|sent) a view once|^This (?:group|chat|business) (?:has|is|was|uses|works)\b
  - מקצה לקצה|קוד האבטחה.* (?:השתנה|שונה)|הודעות ה?זמניות|הודעות ה?נעלמות|חשבון עסקי
  - מספר הטלפון של.* (?:השתנה|שונה|הוחלף)\b|(?:החליף|שינה)/ת?ה את מספר
  - '^שיח(?:ה קולית|ת וידאו)(?: קבוצתית)?(?: שלא נענתה)?(?:[,.]|$)|חסמת את|ביטלת את החסימה|באנשי הקשר(?: שלך)?\.?$'
  - (?:הקש|הקישו|יש להקיש|אפשר להקיש|לחצו|יש ללחוץ) (?:כאן )?(?:כדי|למידע|לקבלת)
  - (?:הצמיד|נעץ|הפעיל|השבית|כיבה|עדכן|שינה|הוסיף|צורף|הוסר|עזב|התחיל)/[הת]
# What follows the sender's own name in a notice that is not listed.
deed:
  - '(?:\w+ed|is|was|has|left|made|set|reset)\b[^\d\n]*'
  - '[א-ת]+/ת?[הת]\b[^\d\n]*'
# In a language that is not listed: what follows the sender's name in a notice, and the notice that opens a chat.
# Whatever else opens with the app's mark is kept, since a stored notice does less harm than a lost message.
any_deed:
  - '[^\d\n,:]{1,80}'
any_opening:
  - '[^\d\n]{10,}[.。۔।]'
# The app neither asks nor exclaims, so such a line was typed, whatever mark it opens with.
typed:
  - '[?!]$'
group_notices:
  - (?:created|joined|changed|deleted) (?:the |this )?(?:group|subject)|invite link|added you|You were added
  - group's|joined from the community|requested to join
  - (?:יצר|עזב)\S* את הקבוצה|צורפ?[ףו]\S* על ידי|שם הקבוצה השתנה|הקבוצה נוצרה|לקבוצה באמצעות|צורפת|את שם הקבוצה|תיאור הקבוצה|תמונת הקבוצה|סמל הקבוצה
  - "(?:צירף|הסיר|הצטרף|יצא)/ה"
# People write these words too: they make a notice only with the app's mark and a member's name.
membership:
  - \b(?:left|added|removed|joined)\b
  - \b(?:יצאה?|יצאת|עזבה?|צירף|צירפה|צירפת|הסירה?|הסרת|הצטרף|הצטרפה|הצטרפת)\b
you:
  - ^You\b
  - ^(?:יצאת|צירפת|הסרת|הצטרפת)\b
# In what would be an Android sender's name, these show a notice that holds a colon.
not_a_sender:
  - " (?:changed|created) (?:the |this )?(?:group|subject)|end-to-end encrypt|security code"
  - " (?:changed|updated|pinned|turned o(?:n|ff)) (?:the|this|their|a|settings|disappearing)\\b"
  - " (?:שינה|יצר|עדכן|הצמיד|נעץ|הפעיל|השבית)/ת?ה "
  - " (?:השתנה|השתנתה|השתנו|שונה|שונו) על ידי "
