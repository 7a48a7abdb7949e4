"""Which of many WhatsApp ids the record holds, and where."""

from collections.abc import Iterable
from typing import NamedTuple

from mizeh_core.archive.database import Archive, as_list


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
