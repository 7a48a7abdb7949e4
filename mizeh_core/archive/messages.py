"""Reading messages from the record."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from mizeh_core.archive.database import IN_LIST, Archive, as_list

EARLIEST, LATEST = -(2**62), 2**62
_SELECT = (
    "SELECT m.id, m.chat_id, m.handle_id, m.time, m.text, h.name, m.whatsapp_id "
    "FROM messages m CROSS JOIN handles h ON h.id = m.handle_id"
)


class Message(NamedTuple):
    id: int
    chat_id: int
    handle_id: int
    time: int
    text: str | None
    sender: str
    whatsapp_id: str | None


@dataclass(frozen=True)
class Selection:
    """Messages or documents by who wrote them, where and when. An empty tuple puts no limit."""

    handles: tuple[int, ...] = ()
    chats: tuple[int, ...] = ()
    since: int = EARLIEST
    until: int = LATEST

    def where(self) -> tuple[str, list[object]]:
        # The plus keeps SQLite on the handle's index, which is the narrower one.
        lists = {"m.handle_id": self.handles, "+m.chat_id" if self.handles else "m.chat_id": self.chats}
        tests = [f"{column} {IN_LIST}" for column, values in lists.items() if values]
        values: list[object] = [as_list(values) for values in lists.values() if values]
        if (self.since, self.until) != (EARLIEST, LATEST):
            tests.append("m.time BETWEEN ? AND ?")
            values += [self.since, self.until]
        return " AND ".join(tests) or "1", values


def _messages(archive: Archive, rest: str, *values: object) -> Iterator[Message]:
    return map(Message._make, archive.execute(f"{_SELECT} WHERE {rest}", *values))


def chat_messages(archive: Archive, chat_id: int, since: int = EARLIEST, until: int = LATEST) -> list[Message]:
    return list(
        _messages(archive, "m.chat_id = ? AND m.time BETWEEN ? AND ? ORDER BY m.time, m.id", chat_id, since, until)
    )


def messages_from(archive: Archive, chat_id: int, time: int, first_id: int, count: int) -> list[Message]:
    rest = "m.chat_id = ?1 AND m.time >= ?2 AND (m.time > ?2 OR m.id >= ?3) ORDER BY m.time, m.id LIMIT ?4"
    return list(_messages(archive, rest, chat_id, time, first_id, count))


def messages_before(archive: Archive, chat_id: int, time: int, next_id: int, count: int) -> list[Message]:
    rest = "m.chat_id = ?1 AND m.time <= ?2 AND (m.time < ?2 OR m.id < ?3) ORDER BY m.time DESC, m.id DESC LIMIT ?4"
    return list(_messages(archive, rest, chat_id, time, next_id, count))[::-1]


def select_messages(
    archive: Archive, selection: Selection, *, oldest_first: bool = False, page: int = 200
) -> Iterator[Message]:
    """Newest first, a page at a time, so that a caller who stops early holds no read open."""
    where, values = selection.where()
    order, beyond = ("ASC", ">") if oldest_first else ("DESC", "<")
    edge = (EARLIEST if oldest_first else LATEST, 0)
    while True:
        rest = f"{where} AND (m.time, m.id) {beyond} (?, ?) ORDER BY m.time {order}, m.id {order} LIMIT ?"
        messages = list(_messages(archive, rest, *values, *edge, page))
        yield from messages
        if len(messages) < page:
            return
        edge, page = (messages[-1].time, messages[-1].id), min(4 * page, 50_000)


def count_by_handle(archive: Archive, selection: Selection) -> dict[int, int]:
    where, values = selection.where()
    return dict(archive.execute(f"SELECT m.handle_id, count(*) FROM messages m WHERE {where} GROUP BY 1", *values))
