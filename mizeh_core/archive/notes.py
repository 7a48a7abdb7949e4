"""The notes that a model wrote, and which messages it has read. Triggers remove both with their messages."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.archive.messages import WITH_DERIVED

_UNREAD = (
    "FROM messages m LEFT JOIN attachments a ON a.message_id = m.id "
    "WHERE m.time >= ? AND m.id NOT IN (SELECT message_id FROM read_messages)"
)
_READER = "notes_model"
_COLUMNS = "id, follows, reading, sort, state, handle_id, what, day, hour, last_day, amount, ends_with_day"


class NoteRow(NamedTuple):
    """One step of a note. Days and hours are in ISO form, and empty if there are none."""

    id: int
    follows: int | None
    reading: int
    sort: str
    state: str
    handle_id: int
    what: str
    day: str
    hour: str
    last_day: str
    amount: str
    ends_with_day: bool
    message_ids: Sequence[int] = ()


class ReadMark(NamedTuple):
    reading: int
    """Readings are numbered in the order in which they were made."""
    is_doubted: bool
    """A note that cited it was dropped, so the rules still speak for it."""


class Unread(NamedTuple):
    messages: int
    characters: int


def newest_time(archive: Archive) -> int:
    return archive.value("SELECT max(time) FROM messages") or 0


def unread_by_chat(archive: Archive, since: int) -> dict[int, Unread]:
    """The chat that was last written in comes first."""
    sql = f"SELECT m.chat_id, count(*), total(length({WITH_DERIVED})) {_UNREAD} GROUP BY 1 ORDER BY max(m.time) DESC, 1"
    return {chat: Unread(count, int(size)) for chat, count, size in archive.execute(sql, since)}


def first_unread(archive: Archive, chat_id: int, time: int, first_id: int) -> tuple[int, int] | None:
    """Its time and id, from that place on."""
    sql = f"SELECT m.time, m.id {_UNREAD} AND m.chat_id = ? AND (m.time, m.id) >= (?, ?) ORDER BY m.time, m.id LIMIT 1"
    return next(iter(archive.execute(sql, time, chat_id, time, first_id).fetchall()), None)


def read_marks(archive: Archive, message_ids: Iterable[int]) -> dict[int, ReadMark]:
    is_doubted = "is_doubted OR message_id IN (SELECT message_id FROM loose_sources)"
    sql = f"SELECT message_id, reading, {is_doubted} FROM read_messages WHERE message_id {IN_LIST}"
    return {number: ReadMark(*mark) for number, *mark in archive.execute(sql, as_list(message_ids))}


def has_read_any(archive: Archive) -> bool:
    return bool(archive.value("SELECT 1 FROM read_messages LIMIT 1"))


def _chains(archive: Archive, where: str, *values: object) -> list[list[NoteRow]]:
    """Every note that has such a step, with all of its steps in order."""
    firsts = f"SELECT ifnull(first_id, id) FROM notes WHERE {where}"
    steps = f"SELECT ifnull(first_id, id), {_COLUMNS} FROM notes WHERE id IN firsts OR first_id IN firsts"
    rows = archive.execute(f"WITH firsts AS ({firsts}) {steps} ORDER BY id", *values).fetchall()
    cited, chains = defaultdict(list), defaultdict(list)
    sources = f"SELECT note_id, message_id FROM note_sources WHERE note_id {IN_LIST} ORDER BY position"
    for note_id, message_id in archive.execute(sources, as_list(row[1] for row in rows)):
        cited[note_id].append(message_id)
    for first, *row in rows:
        chains[first].append(NoteRow(*row)._replace(message_ids=cited[row[0]]))
    return list(chains.values())


def notes_citing(archive: Archive, message_ids: Iterable[int]) -> list[list[NoteRow]]:
    citing = f"id IN (SELECT note_id FROM note_sources WHERE message_id {IN_LIST})"
    return _chains(archive, citing, as_list(message_ids))


def plans_between(archive: Archive, first: str, last: str) -> list[list[NoteRow]]:
    """Those that fall in these days, or once did."""
    return _chains(archive, "sort = 'plan' AND day <= ? AND max(day, last_day) >= ?", last, first)


def latest_notes(archive: Archive, chat_id: int, count: int) -> list[list[NoteRow]]:
    return _chains(archive, "id IN (SELECT id FROM notes WHERE chat_id = ? ORDER BY id DESC LIMIT ?)", chat_id, count)


def store_reading(
    archive: Archive, chat_id: int, read: Sequence[int], doubted: set[int], rows: Iterable[NoteRow]
) -> None:
    """Call it in a transaction. A row's `id` and `reading` are given here."""
    reading = int(archive.meta("readings") or 0) + 1
    archive.set_meta("readings", reading)
    marks = ((number, chat_id, reading, number in doubted) for number in read)
    archive.execute_many("INSERT INTO read_messages VALUES (?, ?, ?, ?)", marks)
    first = "(SELECT ifnull(first_id, id) FROM notes WHERE id = ?3)"
    marks_of_row = ", ".join(f"?{place}" for place in range(2, len(NoteRow._fields) + 1))
    for row in rows:
        sql = f"INSERT INTO notes (chat_id, first_id, {_COLUMNS}) VALUES (?1, {first}, {marks_of_row})"
        number = archive.execute(sql, chat_id, None, row.follows, reading, *row[3:-1]).lastrowid
        sources = ((number, message_id, position) for position, message_id in enumerate(row.message_ids))
        archive.execute_many("INSERT INTO note_sources VALUES (?, ?, ?)", sources)


def _unread_loose(archive: Archive) -> None:
    while loose := archive.column("DELETE FROM loose_sources RETURNING message_id"):
        archive.execute(f"DELETE FROM read_messages WHERE message_id {IN_LIST}", as_list(loose))


def _unread_doubted(archive: Archive) -> None:
    """No message has changed, so the titles of the notes that stay cannot echo anything that has gone."""
    titles = archive.execute("SELECT what, id FROM notes WHERE what != ''").fetchall()
    archive.execute("DELETE FROM read_messages WHERE is_doubted")
    _unread_loose(archive)
    archive.execute_many("UPDATE notes SET what = ? WHERE id = ? AND what = ''", titles)


def unread_again(archive: Archive, model: str) -> None:
    """The other messages of a note that went with one of its own, and those that another model made bad notes of."""
    if archive.meta(_READER) != model or archive.value("SELECT 1 FROM loose_sources LIMIT 1"):
        with archive.transaction():
            _unread_loose(archive)
            if archive.meta(_READER) != model:
                _unread_doubted(archive)
            archive.set_meta(_READER, model)


def exported_ids(archive: Archive, message_ids: Iterable[int]) -> list[str]:
    """The calendar ids under which plans that rest on these messages were written, oldest first."""
    sql = f"SELECT uid FROM exported_plans WHERE message_id {IN_LIST} GROUP BY uid ORDER BY min(rowid)"
    return archive.column(sql, as_list(message_ids))


def note_exported(archive: Archive, uid: str, message_ids: Iterable[int]) -> None:
    sql = f"INSERT OR IGNORE INTO exported_plans SELECT id, ? FROM messages WHERE id {IN_LIST}"
    archive.execute(sql, uid, as_list(message_ids))
