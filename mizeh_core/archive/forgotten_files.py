"""An attachment whose document was forgotten. Its message stays, with no trace of the file but that there was one."""

from mizeh_core.archive.database import Archive
from mizeh_core.archive.tombstones import STANDING
from mizeh_core.sources.live_text import without_file_name

_FORGOTTEN = (
    f"SELECT m.id, m.chat_id, m.time, m.text, m.whatsapp_id, a.name || a.location FROM ({STANDING}) f "
    "CROSS JOIN attachments a ON a.digest = f.digest AND a.digest != '' CROSS JOIN messages m ON m.id = a.message_id "
    "WHERE NOT EXISTS (SELECT 1 FROM documents d WHERE d.digest = a.digest AND d.chat_id = m.chat_id)"
)


def clear_forgotten_files(archive: Archive) -> None:
    """Any later copy of the message brings the name again, so each transaction that stores messages ends with this."""
    for number, chat_id, time, text, whatsapp_id, names in archive.execute(_FORGOTTEN).fetchall():
        if names:
            archive.execute("UPDATE attachments SET name = '', location = '', size = NULL WHERE message_id = ?", number)
        if text and (caption := without_file_name(text)) != text:
            archive.execute("UPDATE messages SET text = ? WHERE id = ?", caption, number)
            archive.execute("UPDATE amendments SET text = ifnull(?, '') WHERE whatsapp_id = ?", caption, whatsapp_id)
            archive.mark_stale(chat_id, time, time)
