"""Reading messages from the record."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.archive.filter import EARLIEST, LATEST, Filter
from mizeh_core.sources.live_text import FILE
from mizeh_core.sources.records import Derivation, MediaKind, MessageSource

IS_ONLY_A_NAME = "a.kind = 'document' AND a.name != '' AND a.location || a.digest || a.derivation = ''"
"""Of a document that an export left out. Its name is all that can be searched."""
WITH_DERIVED = (
    f"coalesce(m.text || char(10) || a.text, m.text, a.text, iif({IS_ONLY_A_NAME}, '{FILE} ' || a.name, NULL))"
)
"""A message `m` as it is searched: what was typed, and below it what was derived from its attachment `a`."""
_SHOW_HABITS = 5000
_COLUMNS = "SELECT m.id, m.chat_id, m.handle_id, m.time, {}, h.name, m.whatsapp_id, m.source"
_FROM = "FROM messages m CROSS JOIN handles h ON h.id = m.handle_id"
_WITH_ATTACHMENT = "LEFT JOIN attachments a ON a.message_id = m.id"
_SELECT = (
    f"{_COLUMNS.format(WITH_DERIVED)}, a.kind, a.name, a.text, iif(a.text IS NULL, '', a.derivation) "
    f"{_FROM} {_WITH_ATTACHMENT}"
)
_MOST_READ_FOR_SITTINGS = 100_000
Span = Sequence[int]
"""A chat, and the first and the last time of a part of it."""


class Message(NamedTuple):
    id: int
    chat_id: int
    handle_id: int
    time: int
    text: str | None
    """What was typed, and below it the derived text."""
    sender: str
    whatsapp_id: str | None
    source: MessageSource = "export"
    media: MediaKind | None = None
    file_name: str | None = None
    derived: str | None = None
    derivation: Derivation = ""
    """Empty unless it has derived text."""

    @property
    def is_document(self) -> bool:
        return False


def as_written(message: Message) -> tuple[int, int]:
    """A key for sorting. An export's messages of one minute share a time, and their ids keep their order."""
    return message.time, message.id


def _messages(archive: Archive, rest: str, *values: object) -> Iterator[Message]:
    return map(Message._make, archive.execute(f"{_SELECT} WHERE {rest}", *values))


def typed_messages(archive: Archive, chat_id: int, since: int = EARLIEST, until: int = LATEST) -> list[Message]:
    """With only what was typed, and nothing of their attachments. Compare another copy of a chat with these."""
    sql = f"{_COLUMNS.format('m.text')} {_FROM} WHERE m.chat_id = ? AND m.time BETWEEN ? AND ? ORDER BY m.time, m.id"
    return [Message(*row) for row in archive.execute(sql, chat_id, since, until)]


def messages_from(archive: Archive, chat_id: int, time: int, first_id: int, count: int) -> list[Message]:
    rest = "m.chat_id = ?1 AND m.time >= ?2 AND (m.time > ?2 OR m.id >= ?3) ORDER BY m.time, m.id LIMIT ?4"
    return list(_messages(archive, rest, chat_id, time, first_id, count))


def messages_before(archive: Archive, chat_id: int, time: int, next_id: int, count: int) -> list[Message]:
    rest = "m.chat_id = ?1 AND m.time <= ?2 AND (m.time < ?2 OR m.id < ?3) ORDER BY m.time DESC, m.id DESC LIMIT ?4"
    return list(_messages(archive, rest, chat_id, time, next_id, count))[::-1]


def message_by_id(archive: Archive, number: int) -> Message | None:
    return next(_messages(archive, "m.id = ?", number), None)


def messages_by_id(archive: Archive, numbers: Iterable[int]) -> dict[int, Message]:
    return {message.id: message for message in _messages(archive, f"m.id {IN_LIST}", as_list(numbers))}


class Holding(NamedTuple):
    """What a message must hold, as far as SQL can tell."""

    media: tuple[MediaKind, ...] = ()
    patterns: tuple[str, ...] = ()
    """For GLOB. Its text must fit each."""

    def sql(self) -> tuple[str, list[object]]:
        tests = [f" AND a.kind {IN_LIST}"] * bool(self.media) + [f" AND {WITH_DERIVED} GLOB ?"] * len(self.patterns)
        return "".join(tests), [*[as_list(self.media)] * bool(self.media), *self.patterns]


_ANYTHING = Holding()


def select_messages(
    archive: Archive, only: Filter, *, oldest_first: bool = False, page: int = 200, holding: Holding = _ANYTHING
) -> Iterator[Message]:
    """Newest first, a page at a time, so that a caller who stops early holds no read open."""
    streams = [_pages(archive, part, holding, oldest_first, page) for part in only.parts()]
    return heapq.merge(*streams, key=as_written, reverse=not oldest_first)


def _pages(archive: Archive, only: Filter, holding: Holding, oldest_first: bool, page: int) -> Iterator[Message]:
    (where, values), (holds, held) = only.sql("messages"), holding.sql()
    order, beyond = ("ASC", ">") if oldest_first else ("DESC", "<")
    edge = (EARLIEST if oldest_first else LATEST, 0)
    while True:
        rest = f"{where}{holds} AND (m.time, m.id) {beyond} (?, ?) ORDER BY m.time {order}, m.id {order} LIMIT ?"
        messages = list(_messages(archive, rest, *values, *held, *edge, page))
        yield from messages
        if len(messages) < page:
            return
        edge, page = (messages[-1].time, messages[-1].id), min(4 * page, 50_000)


def messages_within(archive: Archive, spans: Iterable[Span], only: Filter, holding: Holding) -> list[Message]:
    """Oldest first."""
    chat, first, last = (f"json_extract(span.value, '$[{place}]')" for place in range(3))
    joined = f"FROM json_each(?) span CROSS JOIN messages m ON m.chat_id = {chat}"
    holds, held = holding.sql()
    sql = f"SELECT m.id {joined} AND m.time BETWEEN {first} AND {last} {_WITH_ATTACHMENT} WHERE 1{holds}"
    found = messages_by_id(archive, archive.column(sql, as_list(spans), *held)).values()
    return sorted(filter(only.allows, found), key=as_written)


def with_media(archive: Archive, kinds: Iterable[MediaKind], most: int) -> list[Message] | None:
    """Oldest first. None if there are more than that many."""
    ids = archive.column(f"SELECT message_id FROM attachments WHERE kind {IN_LIST} LIMIT ?", as_list(kinds), most + 1)
    return sorted(messages_by_id(archive, ids).values(), key=as_written) if len(ids) <= most else None


def count_messages(archive: Archive, only: Filter) -> int:
    parts = (part.sql("messages") for part in only.parts())
    return sum(archive.value(f"SELECT count(*) FROM messages m WHERE {where}", *values) for where, values in parts)


def count_by_handle(archive: Archive, only: Filter) -> Counter[int]:
    counts = Counter[int]()
    for where, values in (part.sql("messages") for part in only.parts()):
        sql = f"SELECT m.handle_id, count(*) FROM messages m WHERE {where} GROUP BY 1"
        counts.update(dict(archive.execute(sql, *values)))
    return counts


def repeated_lines(archive: Archive, chat_id: int, *, longest: int, least_times: int) -> frozenset[str]:
    """Among a chat's newest messages, which are enough to show its habits."""
    newest = "SELECT text FROM messages WHERE chat_id = ? ORDER BY time DESC LIMIT ?"
    sql = f"SELECT text FROM ({newest}) WHERE length(text) <= ? GROUP BY 1 HAVING count(*) >= ?"
    return frozenset(archive.column(sql, chat_id, _SHOW_HABITS, longest, least_times))


def sitting(archive: Archive, only: Filter, number: int, gap: int) -> tuple[int, int] | None:
    """The ends of a run of messages with no long pause: 1 is the first, and -1 the last. None if there are too few."""
    where, values = only.sql("messages")
    sql = f"SELECT m.time FROM messages m WHERE {where} ORDER BY m.time {'ASC' if number > 0 else 'DESC'} LIMIT ?"
    count, start, end = 0, 0, 0
    with closing(archive.execute(sql, *values, _MOST_READ_FOR_SITTINGS)) as rows:
        for (time,) in rows:
            if not count or abs(time - end) > gap:
                if count == abs(number):
                    break
                count, start = count + 1, time
            end = time
    return (min(start, end), max(start, end)) if count and count == abs(number) else None
