"""Looking in the exports for what also came live. An export gives only the minute of a message."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from mizeh_core.archive.attachments import is_carried, messages_carrying, tie_to_documents
from mizeh_core.archive.chats import add_former_titles, chat_by_id
from mizeh_core.archive.database import Archive, as_list
from mizeh_core.archive.documents import digests_in_chat, remove_attached, remove_document
from mizeh_core.archive.filter import EARLIEST, LATEST
from mizeh_core.language.clock import MINUTE
from mizeh_core.sources.live_text import CARD, FILE, PLACE, POLL

_SAME_MINUTE = "e.time BETWEEN l.time / 60 * 60 AND l.time / 60 * 60 + 59"
_IS_AMENDED = "EXISTS (SELECT 1 FROM amendments WHERE amendments.whatsapp_id = 'message:' || e.id)"
_WORDED_OTHERWISE = f"(l.text GLOB '*[@{FILE}{CARD}{PLACE}]*' OR l.text GLOB '{POLL}*')"


class Copy(NamedTuple):
    id: int
    handle_id: int
    text: str | None
    file_name: str | None
    """None if it carries nothing."""
    is_deleted: bool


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
        f"SELECT id, handle_id, e.text, a.name, {_IS_AMENDED} AND e.text IS NULL "
        "FROM messages e LEFT JOIN attachments a ON message_id = id "
        "WHERE chat_id = ?1 AND time BETWEEN ?2 AND ?2 + 59 AND whatsapp_id IS NULL ORDER BY time, id"
    )
    return list(map(Copy._make, archive.execute(sql, chat_id, time // MINUTE * MINUTE)))


def has_exported(archive: Archive, chat_id: int) -> bool:
    return bool(archive.value("SELECT 1 FROM messages WHERE chat_id = ? AND whatsapp_id IS NULL LIMIT 1", chat_id))


def exported_minutes(archive: Archive, chat_id: int) -> set[int]:
    """Those that have a message with no WhatsApp id yet."""
    return set(archive.column("SELECT time / 60 FROM messages WHERE chat_id = ? AND whatsapp_id IS NULL", chat_id))


def repeats_in_exports(
    archive: Archive, live: set[int], exported: Iterable[int], probes: int
) -> defaultdict[int, list[Repeat]]:
    """For each live chat: among its first `probes` messages, and among as many from the start of each export."""
    opening = "(SELECT * FROM messages WHERE chat_id = ? AND text IS NOT NULL ORDER BY time LIMIT ?)"
    select, same_text = "SELECT l.chat_id, l.id, e.chat_id, l.handle_id, l.text FROM", "e.text = l.text"
    of_live = (
        f"{select} {opening} l CROSS JOIN messages e ON {_SAME_MINUTE} AND {same_text} WHERE e.whatsapp_id IS NULL"
    )
    same_minute = "l.time BETWEEN e.time / 60 * 60 AND e.time / 60 * 60 + 59"
    of_export = (
        f"{select} {opening} e CROSS JOIN messages l ON {same_minute} AND {same_text} WHERE l.whatsapp_id NOT NULL"
    )
    rows = {row for chat_id in live for row in archive.execute(of_live, chat_id, probes)}
    rows.update(row for chat_id in exported for row in archive.execute(of_export, chat_id, probes) if row[0] in live)
    found = defaultdict(list)
    for chat_id, _, *repeat in rows:
        found[chat_id].append(Repeat(*repeat))
    return found


def held_by_export(archive: Archive, live: int, exported: int, probes: int) -> list[bool]:
    """For up to `probes` live messages from the time that the export covers, whether it holds each."""
    is_edited = "l.whatsapp_id IN (SELECT whatsapp_id FROM amendments)"
    sql = (
        f"SELECT EXISTS (SELECT 1 FROM messages e WHERE e.chat_id = ?2 AND {_SAME_MINUTE} "
        f"AND (e.text = l.text OR {_WORDED_OTHERWISE} OR {_IS_AMENDED} OR {is_edited})) "
        "FROM messages l WHERE l.chat_id = ?1 AND l.text IS NOT NULL AND l.time BETWEEN "
        "(SELECT min(time) FROM messages WHERE chat_id = ?2) AND "
        "(SELECT max(time) FROM messages WHERE chat_id = ?2) - 60 LIMIT ?3"
    )
    return list(map(bool, archive.column(sql, live, exported, probes)))


def empty_chat(archive: Archive, chat_id: int) -> None:
    archive.execute("DELETE FROM messages WHERE chat_id = ?", chat_id)
    archive.mark_stale(chat_id, EARLIEST, LATEST)


def dissolve_chat(archive: Archive, source: int, target: int) -> None:
    """Delete an emptied chat. Its names, addresses, senders and documents pass to the target.

    A setting may hide it by any of its titles or by its id, and must go on hiding what it held.
    """
    gone, heir = chat_by_id(archive, source), chat_by_id(archive, target)
    assert gone is not None
    assert heir is not None
    add_former_titles(archive, target, [*gone.former_titles, gone.title])
    archive.execute(
        "UPDATE chats SET former_ids = ? WHERE id = ?", as_list([*heir.former_ids, *gone.former_ids, source]), target
    )
    held = set(digests_in_chat(archive, target))
    for number, key, digest in archive.execute(
        "SELECT id, key, digest FROM documents WHERE chat_id = ?", source
    ).fetchall():
        archive.mark_document_stale(number)
        if digest in held:
            remove_document(archive, key)
    brought = digests_in_chat(archive, source)
    for table in ("chat_addresses", "handles", "documents"):
        archive.execute(f"UPDATE {table} SET chat_id = ? WHERE chat_id = ?", target, source)
    archive.execute("DELETE FROM chats WHERE id = ?", source)
    tie_to_documents(archive, messages_carrying(archive, target) if brought else [])
    # The export may show that its message was deleted.
    for digest in (digest for digest in brought if not is_carried(archive, target, digest)):
        remove_attached(archive, target, digest)
