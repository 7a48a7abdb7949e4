"""Looking in the exports for what also came live. An export gives only the minute of a message."""

from collections.abc import Iterator
from typing import NamedTuple

from mizeh_core.archive.database import Archive
from mizeh_core.archive.filter import EARLIEST, LATEST
from mizeh_core.language.clock import MINUTE
from mizeh_core.sources.live_text import CARD, FILE, PLACE, POLL

_SAME_MINUTE = "e.time BETWEEN l.time / 60 * 60 AND l.time / 60 * 60 + 59"
_WORDED_OTHERWISE = f"(l.text GLOB '*[@{FILE}{CARD}{PLACE}]*' OR l.text GLOB '{POLL}*')"


class Copy(NamedTuple):
    id: int
    handle_id: int
    text: str | None


class Repeat(NamedTuple):
    """A live message that an exported chat holds too."""

    exported_chat: int
    live_sender: int
    text: str


def only_exported_chats(archive: Archive) -> list[int]:
    return archive.column("SELECT id FROM chats EXCEPT SELECT chat_id FROM chat_addresses")


def exported_in_minute(archive: Archive, chat_id: int, time: int) -> list[Copy]:
    """The messages of this minute that have no WhatsApp id yet."""
    sql = (
        "SELECT id, handle_id, text FROM messages WHERE chat_id = ?1 AND time BETWEEN ?2 AND ?2 + 59 "
        "AND whatsapp_id IS NULL ORDER BY time, id"
    )
    return list(map(Copy._make, archive.execute(sql, chat_id, time // MINUTE * MINUTE)))


def exported_minutes(archive: Archive, chat_id: int) -> set[int]:
    """Those that have a message with no WhatsApp id yet."""
    return set(archive.column("SELECT time / 60 FROM messages WHERE chat_id = ? AND whatsapp_id IS NULL", chat_id))


def _later_starts(archive: Archive, live: int) -> list[tuple[int, int]]:
    """Each exported chat that starts while the live one runs, and its first minute."""
    sql = (
        "SELECT id, (SELECT min(time) FROM messages WHERE chat_id = chats.id) / 60 * 60 AS start FROM chats "
        "WHERE id NOT IN (SELECT chat_id FROM chat_addresses) AND start BETWEEN "
        "(SELECT min(time) FROM messages WHERE chat_id = ?1) AND (SELECT max(time) FROM messages WHERE chat_id = ?1)"
    )
    return archive.execute(sql, live).fetchall()


def repeats_in_exports(archive: Archive, live: int, probes: int) -> Iterator[Repeat]:
    """Among the first `probes` messages of a live chat, and as many from the start of each later export."""
    sql = (
        "SELECT l.id, e.chat_id, l.handle_id, l.text FROM "
        "(SELECT * FROM messages WHERE chat_id = ? AND time >= ? AND text IS NOT NULL ORDER BY time LIMIT ?) l "
        f"CROSS JOIN messages e ON {_SAME_MINUTE} AND e.text = l.text WHERE e.whatsapp_id IS NULL"
    )
    rows = set(archive.execute(sql, live, EARLIEST, probes))
    for exported, start in _later_starts(archive, live):
        rows.update(archive.execute(f"{sql} AND e.chat_id = ?", live, start, probes, exported))
    return (Repeat(*row[1:]) for row in rows)


def held_by_export(archive: Archive, live: int, exported: int, probes: int) -> list[bool]:
    """For up to `probes` live messages from the time that the export covers, whether it holds each."""
    sql = (
        f"SELECT EXISTS (SELECT 1 FROM messages e WHERE e.chat_id = ?2 AND {_SAME_MINUTE} "
        f"AND (e.text = l.text OR {_WORDED_OTHERWISE})) "
        "FROM messages l WHERE l.chat_id = ?1 AND l.text IS NOT NULL AND l.time BETWEEN "
        "(SELECT min(time) FROM messages WHERE chat_id = ?2) AND "
        "(SELECT max(time) FROM messages WHERE chat_id = ?2) - 60 LIMIT ?3"
    )
    return list(map(bool, archive.column(sql, live, exported, probes)))


def empty_chat(archive: Archive, chat_id: int) -> None:
    archive.execute("DELETE FROM messages WHERE chat_id = ?", chat_id)
    archive.mark_stale(chat_id, EARLIEST, LATEST)


def dissolve_chat(archive: Archive, source: int, target: int) -> None:
    """Delete an emptied chat. Its addresses, senders and documents pass to the target."""
    for number in archive.column("SELECT id FROM documents WHERE chat_id = ?", source):
        archive.mark_document_stale(number)
    for table in ("chat_addresses", "handles", "documents"):
        archive.execute(f"UPDATE {table} SET chat_id = ? WHERE chat_id = ?", target, source)
    archive.execute("DELETE FROM chats WHERE id = ?", source)
