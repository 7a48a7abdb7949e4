"""How much the record holds, and how recent it is."""

from collections.abc import Iterable
from typing import NamedTuple

from mizeh_core.archive.database import IN_LIST, Archive, as_list


class Tally(NamedTuple):
    size: int
    newest: int | None


def _tally(archive: Archive, rows: str) -> Tally:
    return Tally(*archive.execute(f"SELECT count(*), max(time) FROM {rows}").fetchone())


def exported_messages(archive: Archive) -> Tally:
    return _tally(archive, "messages WHERE whatsapp_id IS NULL")


def live_messages(archive: Archive) -> Tally:
    return _tally(archive, "messages WHERE whatsapp_id IS NOT NULL AND source IN ('live', 'export')")


def file_documents(archive: Archive) -> Tally:
    return _tally(archive, "documents WHERE source != 'paperless'")


def paperless_documents(archive: Archive) -> Tally:
    return _tally(archive, "documents WHERE source = 'paperless'")


def message_count(archive: Archive) -> int:
    return int(archive.value("SELECT count(*) FROM messages"))


def document_count(archive: Archive) -> int:
    return int(archive.value("SELECT count(*) FROM documents"))


def messages_by_chat(archive: Archive) -> dict[int, Tally]:
    """The chat with the newest message first."""
    # SQLite counts a range of an index several times quicker than it groups.
    of_chat = "FROM messages WHERE chat_id = c.id"
    sql = f"SELECT id, (SELECT count(*) {of_chat}), (SELECT max(time) {of_chat}) FROM chats c ORDER BY 3 DESC, 1"
    return {chat_id: Tally(size, newest) for chat_id, size, newest in archive.execute(sql) if size}


def first_times(archive: Archive, chats: Iterable[int]) -> dict[int, int]:
    """When each of these chats begins."""
    return {chat: archive.value("SELECT min(time) FROM messages WHERE chat_id = ?", chat) for chat in chats}


def written_by_chat(archive: Archive, handles: Iterable[int]) -> dict[int, Tally]:
    """What these senders wrote in each chat, the fullest first."""
    sql = f"SELECT chat_id, count(*), max(time) FROM messages WHERE handle_id {IN_LIST} GROUP BY handle_id, chat_id"
    found: dict[int, Tally] = {}
    for chat_id, size, newest in archive.execute(sql, as_list(handles)):
        before = found.get(chat_id, Tally(0, newest))
        found[chat_id] = Tally(before.size + size, max(before.newest or newest, newest))
    return dict(sorted(found.items(), key=lambda item: (-item[1].size, item[0])))


def has_written(archive: Archive, handle_id: int) -> bool:
    return bool(archive.value("SELECT 1 FROM messages WHERE handle_id = ? LIMIT 1", handle_id))
