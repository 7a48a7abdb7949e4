"""The one door to a chat's notes. Rules write them when they are first needed, and they are then kept."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Literal, Protocol

from mizeh_core.archive.database import Archive
from mizeh_core.archive.messages import Message, messages_before, messages_from
from mizeh_core.archive.replies import reply_links
from mizeh_core.notes import acts
from mizeh_core.notes.payments import MoneyReader
from mizeh_core.notes.plans.reader import PlanReader
from mizeh_core.notes.promises import PromiseReader, RequestReader
from mizeh_core.notes.record import Note
from mizeh_core.notes.talk import Talk, is_owners
from mizeh_core.people.directory import Directory
from mizeh_core.values.dates import Calendar

TalkSort = Literal["plan", "request", "promise", "money"]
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


class Notebook:
    def __init__(self, archive: Archive, directory: Directory, calendar: Calendar) -> None:
        self._archive, self._directory = archive, directory
        self._calendar = calendar._replace(now=calendar.now.replace(minute=0, second=0, microsecond=0))

    def notes(self, sort: TalkSort, run: Sequence[Message]) -> Sequence[Note]:
        """Of a stretch of one chat, oldest message first: each plan, request or promise once, as it last stood."""
        if not run:
            return ()
        links = reply_links(self._archive, [message.id for message in run if message.whatsapp_id])
        # A request or a promise can lapse, but a plan reads the same whenever it is asked about.
        calendar = self._calendar._replace(now=datetime.min) if sort == "plan" else self._calendar
        return _written(sort, tuple(run), tuple(links.items()), self._directory, calendar)

    def note_on(self, sort: TalkSort, message: Message) -> Note | None:
        """The note that a message is a step of, as it finally stands."""
        place = self._archive, message.chat_id, message.time, message.id
        run = [*messages_before(*place, _BEFORE), *messages_from(*place, _AFTER)]
        notes = reversed(self.notes(sort, run))
        return next((note for note in notes if any(said.item == message for said in note.all_said())), None)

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
