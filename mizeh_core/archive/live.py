"""What only live WhatsApp puts in the record: the addresses of chats, the ids of messages, edits and deletions."""

from collections.abc import Iterable

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.sources.records import Amendment


def addresses_of(archive: Archive, chat_ids: Iterable[int]) -> list[str]:
    return archive.column(f"SELECT address FROM chat_addresses WHERE chat_id {IN_LIST} ORDER BY 1", as_list(chat_ids))


def chats_at(archive: Archive, addresses: Iterable[str]) -> list[int]:
    sql = f"SELECT DISTINCT chat_id FROM chat_addresses WHERE address {IN_LIST} ORDER BY 1"
    return archive.column(sql, as_list(addresses))


def add_addresses(archive: Archive, chat_id: int, addresses: Iterable[str]) -> None:
    rows = ((address, chat_id) for address in addresses)
    archive.execute_many("INSERT OR IGNORE INTO chat_addresses VALUES (?, ?)", rows)


def holds_message(archive: Archive, whatsapp_id: str) -> bool:
    return bool(archive.value("SELECT 1 FROM messages WHERE whatsapp_id = ?", whatsapp_id))


def message_with_id(archive: Archive, whatsapp_id: str) -> int | None:
    number: int | None = archive.value("SELECT id FROM messages WHERE whatsapp_id = ?", whatsapp_id)
    return number


def set_whatsapp_id(archive: Archive, message_id: int, whatsapp_id: str) -> None:
    archive.execute("UPDATE messages SET whatsapp_id = ? WHERE id = ?", whatsapp_id, message_id)


def reword(archive: Archive, whatsapp_id: str, text: str, *, in_place_of: str | None) -> None:
    """Give a message a fuller text. One that was edited or deleted stays as it is."""
    sql = (
        "UPDATE messages SET text = ?2 WHERE whatsapp_id = ?1 AND text IS NOT ?2 AND text IS ?3 "
        "AND NOT EXISTS (SELECT 1 FROM amendments WHERE whatsapp_id = ?1) RETURNING chat_id, time"
    )
    for chat_id, time in archive.execute(sql, whatsapp_id, text, in_place_of).fetchall():
        archive.mark_stale(chat_id, time, time)


def add_amendment(archive: Archive, amendment: Amendment) -> None:
    """A deletion is final. Of two edits, the later holds."""
    archive.execute(
        "INSERT INTO amendments VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET time = excluded.time, "
        "text = excluded.text WHERE text IS NOT NULL AND (excluded.text IS NULL OR excluded.time >= time)",
        *(amendment.id, amendment.milliseconds, amendment.text),
    )


def waiting_amendments(archive: Archive) -> list[Amendment]:
    """The edits and deletions of messages that the record does not hold."""
    sql = (
        "SELECT whatsapp_id, time, text FROM amendments a "
        "WHERE NOT EXISTS (SELECT 1 FROM messages WHERE whatsapp_id = a.whatsapp_id) ORDER BY 1"
    )
    return [Amendment(whatsapp_id, time, None, text) for whatsapp_id, time, text in archive.execute(sql)]


def apply_amendment(archive: Archive, whatsapp_id: str) -> None:
    """Nothing happens until both the message and an amendment of it have come. A deletion takes the attachment too."""
    sql = (
        "UPDATE messages SET text = a.text FROM amendments a WHERE a.whatsapp_id = ?1 "
        "AND messages.whatsapp_id = ?1 AND messages.text IS NOT a.text RETURNING chat_id, time"
    )
    for chat_id, time in archive.execute(sql, whatsapp_id).fetchall():
        archive.mark_stale(chat_id, time, time)
    deleted = (
        "SELECT m.id, m.chat_id, m.time FROM amendments a JOIN messages m USING (whatsapp_id) "
        "JOIN attachments ON message_id = m.id WHERE a.whatsapp_id = ? AND a.text IS NULL"
    )
    for number, chat_id, time in archive.execute(deleted, whatsapp_id).fetchall():
        archive.execute("DELETE FROM attachments WHERE message_id = ?", number)
        archive.mark_stale(chat_id, time, time)


def apply_amendments(archive: Archive) -> None:
    """All whose messages have come and do not show them yet."""
    sql = (
        "SELECT whatsapp_id FROM amendments a CROSS JOIN messages m USING (whatsapp_id) "
        "WHERE m.text IS NOT a.text OR (a.text IS NULL AND m.id IN (SELECT message_id FROM attachments))"
    )
    for whatsapp_id in archive.column(sql):
        apply_amendment(archive, whatsapp_id)
