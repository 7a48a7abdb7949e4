"""What the owner has said is done, or is no plan. It is kept on the messages, so it holds whoever writes the notes."""

from collections.abc import Iterable
from typing import NamedTuple

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.language.clock import DAY


class Closing(NamedTuple):
    message_id: int | None
    document_id: int | None
    sort: str
    day: str
    """Of a plan, since one message can hold several. Empty for any other sort."""


def close(archive: Archive, closings: Iterable[Closing]) -> None:
    same = "SELECT 1 FROM closings WHERE message_id IS ?1 AND document_id IS ?2 AND sort = ?3 AND day = ?4"
    archive.execute_many(f"INSERT INTO closings SELECT ?1, ?2, ?3, ?4 WHERE NOT EXISTS ({same})", closings)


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
