"""The one door to a chat's notes: the model's where it has read, else the rules', and the owner's word over both."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import cached_property, lru_cache
from typing import Literal, Protocol

from mizeh_core.archive.closings import Closing, Entry, all_closings, is_closed
from mizeh_core.archive.database import Archive
from mizeh_core.archive.messages import Message, messages_before, messages_from
from mizeh_core.archive.notes import has_read_any, notes_citing, plans_between, read_marks
from mizeh_core.archive.replies import reply_links
from mizeh_core.language.layout import shorten
from mizeh_core.language.text import one_line
from mizeh_core.notes import acts
from mizeh_core.notes.by_model.merging import merged, rules_have_a_say
from mizeh_core.notes.by_model.stored import stored_notes
from mizeh_core.notes.payments import MoneyReader
from mizeh_core.notes.plans.reader import PlanReader
from mizeh_core.notes.promises import PromiseReader, RequestReader
from mizeh_core.notes.record import Note
from mizeh_core.notes.talk import Talk, is_owners
from mizeh_core.people.directory import Directory
from mizeh_core.values.dates import Calendar

TalkSort = Literal["plan", "request", "promise", "money"]
_CLOSABLE, _ENTRY_CHARACTERS = ("plan", "request", "promise"), 60
_LIST_SAMPLE, _LIST_SHARE = 10, 0.7
_BEFORE, _AFTER = 30, 200
"""How many messages around one are read for what became of it."""


class _Reader(Protocol):
    def read(self, at: int) -> None: ...
    def notes(self) -> list[Note]: ...


_READERS: dict[TalkSort, Callable[[Talk, Calendar], _Reader]] = {
    "plan": PlanReader,
    "request": RequestReader,
    "promise": PromiseReader,
    "money": MoneyReader,
}


@lru_cache(maxsize=1000)
def _written(
    sort: TalkSort,
    run: tuple[Message, ...],
    links: tuple[tuple[int, int], ...],
    directory: Directory,
    calendar: Calendar,
) -> tuple[Note, ...]:
    """The messages themselves are the key, so an edit, a deletion or a hidden chat cannot leave a stale note."""
    reader = _READERS[sort](Talk(directory, run, dict(links)), calendar)
    for at in range(len(run)):
        reader.read(at)
    return tuple(reader.notes())


def _entry(note: Note) -> Entry:
    items = dict.fromkeys(said.item for said in note.all_said())
    return Entry(
        messages=[item.id for item in items if not item.is_document],
        documents=[item.id for item in items if item.is_document],
        sort=note.sort,
        day=note.when.day.isoformat() if note.sort == "plan" and note.when else "",
        words="",
    )


def entry_of(note: Note) -> Entry | None:
    """None unless the owner can close it."""
    if not (note.is_open and note.sort in _CLOSABLE):
        return None
    return {**_entry(note), "words": shorten(one_line(note.title or note.said.text), _ENTRY_CHARACTERS)}


class Notebook:
    def __init__(self, archive: Archive, directory: Directory, calendar: Calendar) -> None:
        self._archive, self._directory = archive, directory
        self.calendar = calendar._replace(now=calendar.now.replace(minute=0, second=0, microsecond=0))

    def _by_rules(self, sort: TalkSort, run: Sequence[Message]) -> Sequence[Note]:
        links = reply_links(self._archive, [message.id for message in run if message.whatsapp_id])
        # A request or a promise can lapse, but a plan reads the same whenever it is asked about.
        calendar = self.calendar._replace(now=datetime.min) if sort == "plan" else self.calendar
        return _written(sort, tuple(run), tuple(links.items()), self._directory, calendar)

    @cached_property
    def _has_models_notes(self) -> bool:
        return has_read_any(self._archive)

    def _as_written(self, sort: TalkSort, run: Sequence[Message]) -> Sequence[Note]:
        ids = [message.id for message in run]
        marks = read_marks(self._archive, ids) if self._has_models_notes and sort != "money" else {}
        if not marks:
            return self._by_rules(sort, run) if run else ()
        stored = stored_notes(
            self._archive, [rows for rows in notes_citing(self._archive, ids) if rows[0].sort == sort]
        )
        by_rules = self._by_rules(sort, run) if rules_have_a_say(run, marks) else ()
        found = merged(stored, by_rules, marks, self.calendar.now.date())
        return sorted(found, key=lambda note: note.all_said()[0].item.time or 0)

    @cached_property
    def _closings(self) -> frozenset[Closing]:
        return all_closings(self._archive)

    def is_closed(self, note: Note) -> bool:
        """By the owner, in this form or an earlier one."""
        steps = note.history() if self._closings else ()
        return any(is_closed(_entry(replace(note, when=step.when)), self._closings) for step in steps)

    def with_last_word(self, notes: Iterable[Note]) -> list[Note]:
        def closed(note: Note) -> Note:
            return replace(note, state="off" if note.sort == "plan" else "done", is_closed_by_owner=True)

        return [closed(note) if note.is_open and self.is_closed(note) else note for note in notes]

    def notes(self, sort: TalkSort, run: Sequence[Message]) -> Sequence[Note]:
        """Of a stretch of one chat, oldest message first: each plan, request or promise once, as it last stood."""
        return self.with_last_word(self._as_written(sort, run))

    def plans_noted(self, first: date, last: date) -> list[Note]:
        """The model's plans for some days, however long ago they were made."""
        chains = plans_between(self._archive, first.isoformat(), last.isoformat()) if self._has_models_notes else []
        return self.with_last_word(one.note for one in stored_notes(self._archive, chains))

    def note_on(self, sort: TalkSort, message: Message) -> Note | None:
        """The last note that a message is a step of, as it finally stands."""
        place = self._archive, message.chat_id, message.time, message.id
        notes = self.notes(sort, [*messages_before(*place, _BEFORE), *messages_from(*place, _AFTER)])
        return next((note for note in reversed(notes) if any(said.item == message for said in note.all_said())), None)

    def asks(self, message: Message) -> bool:
        """Whether it is a question or a request, to anyone. In a chat that is kept as a list, each item is one."""
        if acts.asks_for_something(message.text or "") or acts.is_request(message.text):
            return True
        if not acts.is_list_item(message.text):
            return False
        before = messages_before(self._archive, message.chat_id, message.time, message.id, _LIST_SAMPLE)
        return sum(acts.is_list_item(other.text) for other in before) >= _LIST_SHARE * _LIST_SAMPLE

    def is_owners(self, note: Note) -> bool:
        """Whether the owner is the one who proposed, asked or promised."""
        writers = (said.item for said in note.all_said() if said.item.handle_id == note.who)
        return any(isinstance(item, Message) and is_owners(self._directory, item) for item in writers)
