"""What the owner has said is done, or is no plan. It is kept on the messages, so it holds whoever writes the notes."""

from collections.abc import Iterable
from typing import NamedTuple

from typing_extensions import TypedDict

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.language.clock import DAY


class Closing(NamedTuple):
    message_id: int | None
    document_id: int | None
    sort: str
    day: str
    """Of a plan, since one message can hold several. Empty for any other sort."""


class Entry(TypedDict):
    """A plan, a request or a promise in a list, as a thread or a page keeps it in order to close it."""

    messages: list[int]
    documents: list[int]
    sort: str
    day: str
    words: str


def closings_for(entry: Entry) -> list[Closing]:
    items = [*((number, None) for number in entry["messages"]), *((None, number) for number in entry["documents"])]
    return [Closing(message_id, document_id, entry["sort"], entry["day"]) for message_id, document_id in items]


def is_closed(entry: Entry | None, closings: frozenset[Closing]) -> bool:
    return entry is not None and not closings.isdisjoint(closings_for(entry))


def close(archive: Archive, closings: Iterable[Closing]) -> None:
    same = "SELECT 1 FROM closings WHERE message_id IS ?1 AND document_id IS ?2 AND sort = ?3 AND day = ?4"
    held = "SELECT 1 FROM messages WHERE id = ?1 UNION ALL SELECT 1 FROM documents WHERE id = ?2"
    sql = f"INSERT INTO closings SELECT ?1, ?2, ?3, ?4 WHERE EXISTS ({held}) AND NOT EXISTS ({same})"
    archive.execute_many(sql, closings)


def reopen(archive: Archive, closings: Iterable[Closing]) -> None:
    sql = "DELETE FROM closings WHERE message_id IS ? AND document_id IS ? AND sort = ? AND day = ?"
    archive.execute_many(sql, closings)


def all_closings(archive: Archive) -> frozenset[Closing]:
    return frozenset(map(Closing._make, archive.execute("SELECT message_id, document_id, sort, day FROM closings")))


class SaidClosing(NamedTuple):
    """A closing by its message's time and typed words, for a copy of the message that has another id."""

    time: int
    text: str | None
    sort: str
    day: str


def closings_in(archive: Archive, chat_ids: Iterable[int]) -> list[SaidClosing]:
    sql = f"SELECT time, text, sort, day FROM closings JOIN messages ON id = message_id WHERE chat_id {IN_LIST}"
    return list(map(SaidClosing._make, archive.execute(sql, as_list(chat_ids))))


def close_copies(archive: Archive, chat_id: int, closings: Iterable[SaidClosing]) -> None:
    """A copy can be hours off, if it was exported in another time zone."""
    sql = (
        "SELECT id FROM messages WHERE chat_id = ?1 AND time BETWEEN ?2 - ?4 AND ?2 + ?4 AND text IS ?3 "
        "ORDER BY abs(time - ?2), id LIMIT 1"
    )
    copies = ((archive.value(sql, chat_id, one.time, one.text, DAY), one) for one in closings)
    close(archive, [Closing(number, None, one.sort, one.day) for number, one in copies if number])
