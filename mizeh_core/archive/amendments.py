"""Edits and deletions. They are kept apart from their messages, so that no older copy of a message can undo one.

Each is kept under its message's WhatsApp id. A message that only an export gave has none, and goes by its row.
"""

from collections.abc import Iterable
from zlib import crc32

from mizeh_core.archive.attachments import remove_attachment
from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.sources.records import Amendment, Change

_BY_ROW = "message:"
_MESSAGE = (
    "SELECT m.id, m.chat_id, m.time, m.text, a.text FROM amendments a CROSS JOIN messages m WHERE a.whatsapp_id = ?1"
)


def amendment_key(message_id: int, whatsapp_id: str | None) -> str:
    return whatsapp_id or f"{_BY_ROW}{message_id}"


def _mark(text: str) -> str:
    """One byte: enough to know a former wording when it comes again, and too little to work the wording out."""
    return f"{crc32(' '.join(text.split()).encode()) % 256:02x} "


def _note_former(archive: Archive, key: str, marks: str) -> None:
    sql = "UPDATE amendments SET former = former || ?2 WHERE whatsapp_id = ?1 AND text IS NOT NULL"
    for mark in marks.split():
        archive.execute(f"{sql} AND NOT instr(former, ?2)", key, f"{mark} ")


def add_amendment(archive: Archive, amendment: Amendment) -> None:
    """A deletion is final. Of two edits, the later holds."""
    archive.execute(
        "INSERT INTO amendments (whatsapp_id, time, text) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE "
        "SET time = ?2, text = ?3, former = iif(?3 IS NULL, '', former) "
        "WHERE text IS NOT NULL AND (?3 IS NULL OR ?2 > time OR (?2 = time AND NOT instr(former, ?4)))",
        *(amendment.id, amendment.milliseconds, amendment.text, _mark(amendment.text or "")),
    )
    _note_former(archive, amendment.id, amendment.former)


def apply_amendment(archive: Archive, key: str) -> None:
    """Nothing happens until both the message and an amendment of it have come. A deletion takes the attachment too."""
    is_it = f"m.id = substr(?1, {len(_BY_ROW) + 1})" if key.startswith(_BY_ROW) else "m.whatsapp_id = ?1"
    for number, chat_id, time, old, new in archive.execute(f"{_MESSAGE} AND {is_it}", key).fetchall():
        if old != new:
            archive.execute("UPDATE messages SET text = ? WHERE id = ?", new, number)
            _note_former(archive, key, _mark(old) if old else "")
        if (new is None and remove_attachment(archive, number)) or old != new:
            archive.mark_stale(chat_id, time, time)


def apply_amendments(archive: Archive) -> None:
    """All whose messages have come and do not show them yet."""
    sql = (
        "SELECT whatsapp_id FROM amendments a CROSS JOIN messages m USING (whatsapp_id) "
        "WHERE m.text IS NOT a.text OR (a.text IS NULL AND m.id IN (SELECT message_id FROM attachments))"
    )
    for whatsapp_id in archive.column(sql):
        apply_amendment(archive, whatsapp_id)


def amend(archive: Archive, amendment: Amendment) -> None:
    add_amendment(archive, amendment)
    apply_amendment(archive, amendment.id)


def take_as_edit(archive: Archive, key: str, text: str, *, is_marked: bool, lead: int, milliseconds: int = 0) -> None:
    """Another copy of a message has other words, and does not say when they were written.

    `is_marked` says that it calls them an edit. `lead` is how far its source runs past the record's end of the chat.
    """
    held = archive.execute("SELECT time, text, former FROM amendments WHERE whatsapp_id = ?", key).fetchall()
    time, amended, former = held[0] if held else (0, "", "")
    # With no former wording known, unmarked words could be the first, which the record never saw.
    may_follow_edit = lead >= 0 if is_marked else lead > 0 and former
    if amended is not None and _mark(text) not in former and (may_follow_edit if held else is_marked or lead >= 0):
        amend(archive, Amendment(key, max(time, milliseconds), None, text))


def pass_to_id(archive: Archive, message_id: int, whatsapp_id: str) -> None:
    """Give an exported message its WhatsApp id, under which its amendment now goes."""
    archive.execute("UPDATE messages SET whatsapp_id = ? WHERE id = ?", whatsapp_id, message_id)
    sql = "DELETE FROM amendments WHERE whatsapp_id = ? RETURNING time, text, former"
    for time, text, former in archive.execute(sql, amendment_key(message_id, None)).fetchall():
        add_amendment(archive, Amendment(whatsapp_id, time, None, text, former))
    apply_amendment(archive, whatsapp_id)


def drop_waiting_edits(archive: Archive, whatsapp_ids: Iterable[str | None]) -> None:
    """Of messages that will not be stored. A deletion holds no words, and stays."""
    sql = f"DELETE FROM amendments AS a WHERE whatsapp_id {IN_LIST} AND text IS NOT NULL AND NOT EXISTS"
    archive.execute(f"{sql} (SELECT 1 FROM messages WHERE whatsapp_id = a.whatsapp_id)", as_list(whatsapp_ids))


def change_of(archive: Archive, key: str) -> Change:
    is_deleted = archive.value("SELECT text IS NULL FROM amendments WHERE whatsapp_id = ?", key)
    return "" if is_deleted is None else "deleted" if is_deleted else "edited"


def all_amendments(archive: Archive) -> dict[str, Amendment]:
    """Whether or not their messages have come."""
    rows = archive.execute("SELECT whatsapp_id, time, text, former FROM amendments ORDER BY 1")
    return {key: Amendment(key, time, None, text, former) for key, time, text, former in rows}
