"""Stored rows as the same notes that the rules write."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, time
from decimal import Decimal
from typing import NamedTuple, cast

from mizeh_core.archive.database import Archive
from mizeh_core.archive.messages import Message, as_written, messages_by_id
from mizeh_core.archive.notes import NoteRow
from mizeh_core.notes.record import Note, NoteLink, NoteSort, NoteState, Occasion, Said
from mizeh_core.values.finding import Value

_OPEN: dict[str, NoteState] = {"request": "proposed"}


class StoredNote(NamedTuple):
    note: Note
    """As it last stood."""
    rows: Sequence[NoteRow]
    messages: list[Message]
    """All that it rests on, in order."""

    def has_lapsed(self, today: date) -> bool:
        """An errand is moot once its day has passed."""
        when = self.note.when
        return bool(self.note.is_open and self.rows[-1].ends_with_day and when and when.day < today)

    def on(self, today: date) -> Note:
        return replace(self.note, state="off") if self.has_lapsed(today) else self.note


def _occasion(row: NoteRow) -> Occasion | None:
    hour, last_day = row.hour and time.fromisoformat(row.hour), row.last_day and date.fromisoformat(row.last_day)
    return Occasion(date.fromisoformat(row.day), hour or None, last_day or None) if row.day else None


def _step(row: NoteRow, cited: Sequence[Message], earlier: Note | None) -> Note:
    title = row.what or (earlier.title if earlier else "")
    note = Note(
        cast(NoteSort, row.sort),
        tuple(map(Said.whole, cited)),
        row.handle_id,
        what="\n".join(
            [title, *(said.text for said in earlier.all_said())] if earlier else [title, *(m.text or "" for m in cited)]
        ).strip(),
        title=title,
        when=_occasion(row),
        value=Value("amount", 0, 0, row.amount, Decimal(row.amount), "") if row.amount else None,
        state=cast(NoteState, row.state),
    )
    if earlier:
        return replace(note, link=NoteLink("replaces" if note.is_open else "settles", earlier))
    if note.is_open or len(cited) == 1:
        return note
    # It was opened and closed in one reading, and its last message closed it.
    last = max(note.rests_on, key=lambda said: (said.item.time or 0, said.item.id))
    opened = replace(note, rests_on=tuple(s for s in note.rests_on if s != last), state=_OPEN.get(row.sort, "agreed"))
    return opened.then("settles", last, state=note.state)


def _whole(rows: Sequence[NoteRow], messages: Mapping[int, Message]) -> StoredNote:
    note = None
    for row in rows:
        note = _step(row, [messages[number] for number in row.message_ids], note)
    assert note is not None
    cited = {messages[number] for row in rows for number in row.message_ids}
    return StoredNote(note, rows, sorted(cited, key=as_written))


def stored_notes(archive: Archive, chains: Sequence[Sequence[NoteRow]]) -> list[StoredNote]:
    """A note is left out unless all of its messages can be seen."""
    messages = messages_by_id(archive, {number for rows in chains for row in rows for number in row.message_ids})
    seen = (rows for rows in chains if all(row.message_ids and messages.keys() >= {*row.message_ids} for row in rows))
    return [_whole(rows, messages) for rows in seen]
