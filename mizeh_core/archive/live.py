"""What only live WhatsApp puts in the record: the addresses of chats, and the ids of messages."""

from collections.abc import Iterable
from typing import NamedTuple

from mizeh_core.archive.database import IN_LIST, Archive, as_list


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


def own_ids_in(archive: Archive, chat_id: int) -> dict[tuple[str, int], str]:
    """The ids that were made for this chat, where WhatsApp's was taken, by that id and the message's time."""
    sql = "SELECT whatsapp_id, time FROM messages WHERE chat_id = ? AND instr(whatsapp_id, ':')"
    return {(made.partition(":")[0], time): made for made, time in archive.execute(sql, chat_id)}


def reword(archive: Archive, whatsapp_id: str, text: str, *, in_place_of: str | None) -> None:
    """Give a message a fuller text. One that was edited or deleted stays as it is."""
    sql = (
        "UPDATE messages SET text = ?2 WHERE whatsapp_id = ?1 AND text IS NOT ?2 AND text IS ?3 "
        "AND NOT EXISTS (SELECT 1 FROM amendments WHERE whatsapp_id = ?1) RETURNING chat_id, time"
    )
    for chat_id, time in archive.execute(sql, whatsapp_id, text, in_place_of).fetchall():
        archive.mark_stale(chat_id, time, time)


class Held(NamedTuple):
    id: int
    chat_id: int
    time: int
    text: str | None


def held_messages(archive: Archive, whatsapp_ids: Iterable[str | None]) -> dict[str | None, Held]:
    sql = "SELECT value, m.id, chat_id, time, text FROM json_each(?) CROSS JOIN messages m ON whatsapp_id = value"
    return {row[0]: Held(*row[1:]) for row in archive.execute(sql, as_list(whatsapp_ids))}


def last_time(archive: Archive, chat_id: int) -> int:
    """Of the chat's newest message, or 0."""
    return int(archive.value("SELECT max(time) FROM messages WHERE chat_id = ?", chat_id) or 0)
