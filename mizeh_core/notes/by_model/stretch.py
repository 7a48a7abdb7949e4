"""One request's worth of a chat: its next unread messages, beside its open notes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, takewhile

from mizeh_core.archive.database import Archive
from mizeh_core.archive.messages import Message, messages_from
from mizeh_core.archive.notes import first_unread, latest_notes, read_marks
from mizeh_core.index.cutter import SITTING_GAP
from mizeh_core.language.clock import DAY, to_time
from mizeh_core.language.layout import Say, shorten
from mizeh_core.language.text import one_line, printable
from mizeh_core.notes.by_model.stored import StoredNote, stored_notes
from mizeh_core.notes.talk import is_owners
from mizeh_core.people.directory import Directory

OWNER = "ME"
MOST_MESSAGES, MOST_CHARACTERS = 60, 4000
_LONGEST_MESSAGE, _QUOTED, _LONGEST_NAME = 1000, 120, 60
_NOTES_READ, _NOTES_SHOWN, _MESSAGES_OF_NOTE = 200, 20, 3
_STAYS_OPEN = 45 * DAY
"""A note that nobody has spoken of for this long, and whose day is not ahead, is no longer shown to the model."""
Hide = Callable[[Sequence[str]], list[str]]
"""Takes the codes out of lines that stand together."""


def _flat(text: str, size: int) -> str:
    """On one line, so that nobody's words can pass for another message."""
    return shorten(one_line(printable(text.replace("\n", " / "))), size)


@dataclass(frozen=True)
class Stretch:
    directory: Directory
    messages: Sequence[Message]
    open_notes: Sequence[StoredNote]
    """The model numbers these from 1, and the messages too."""

    @cached_property
    def numbered(self) -> list[Message]:
        return [message for message in self.messages if message.text or message.media]

    def name_of(self, message: Message) -> str:
        name = _flat(self.directory.name_of(message.handle_id) or message.sender, _LONGEST_NAME)
        if is_owners(self.directory, message):
            return OWNER
        return f"{name} (not the owner)" if name.upper() == OWNER else name

    def _note_lines(self, hide: Hide) -> Iterator[str]:
        for number, stored in enumerate(self.open_notes, 1):
            row, writers = stored.rows[-1], (m for m in stored.messages if m.handle_id == stored.note.who)
            facts = [row.sort, row.state, *(f"by {self.name_of(m)}" for m in list(writers)[:1]), row.day, row.hour]
            last = stored.messages[-_MESSAGES_OF_NOTE:]
            yield f"note {number}: {', '.join(filter(None, facts))}: {stored.note.title}"
            for message, text in zip(last, hide([message.text or "" for message in last]), strict=True):
                yield f"  {to_time(message.time):%a %Y-%m-%d} {self.name_of(message)}: {_flat(text, _QUOTED)}"

    def _message_lines(self, hide: Hide) -> Iterator[str]:
        day, texts = None, hide([message.text or "" for message in self.numbered])
        for number, (message, text) in enumerate(zip(self.numbered, texts, strict=True), 1):
            written = to_time(message.time)
            if day != (day := written.date()):
                yield f"{day:%A %Y-%m-%d}"
            carries = f"({message.media}) " if message.media else ""
            yield f"[{number}] {written:%H:%M} {self.name_of(message)}: {carries}{_flat(text, _LONGEST_MESSAGE)}"

    def page(self, tell: Say, hide: Hide) -> str:
        """It holds no date but the messages' own, so the same stretch always reads the same."""
        chat = self.directory.chats[self.messages[0].chat_id]
        title = _flat(self.directory.name_of(chat.peer_id) or chat.title, _LONGEST_NAME)
        owner = _flat(self.directory.owner_name, _LONGEST_NAME)
        notes = [tell("notes.open"), *self._note_lines(hide)] if self.open_notes else [tell("notes.none_open")]
        heading = [tell("notes.chat" if chat.peer_id else "notes.group", title=title)]
        heading += [tell("owner", name=owner)] if owner else []
        return "\n".join([*heading, "", *notes, "", tell("notes.messages"), *self._message_lines(hide)])


def _cut(messages: list[Message], most: int) -> list[Message]:
    """As many as fit. If more follow, it ends at a pause in its second half, so that a haggle is read whole."""
    sizes = accumulate(min(len(message.text or ""), _LONGEST_MESSAGE) for message in messages[:most])
    count = sum(size <= MOST_CHARACTERS for size in sizes)
    pauses = (i for i in range(count, count // 2, -1) if messages[i].time - messages[i - 1].time > SITTING_GAP)
    return messages[: next(pauses, count)] if count < len(messages) else messages


def _open_notes(archive: Archive, first: Message) -> list[StoredNote]:
    today = to_time(first.time).date()

    def is_open(stored: StoredNote) -> bool:
        note, last = stored.on(today), stored.messages[-1]
        days_ahead = ((note.when.last_day or note.when.day) - today).days if note.when else None
        is_recent = first.time - last.time < _STAYS_OPEN and (note.sort != "plan" or days_ahead is None)
        is_current = is_recent or (days_ahead is not None and days_ahead >= -1)
        return note.is_open and is_current and (last.time, last.id) < (first.time, first.id)

    known = stored_notes(archive, latest_notes(archive, first.chat_id, _NOTES_READ))
    return list(filter(is_open, known))[-_NOTES_SHOWN:]


def next_stretch(
    archive: Archive, directory: Directory, chat_id: int, start: tuple[int, int], most: int = MOST_MESSAGES
) -> Stretch | None:
    """From the first unread message at or after a time and an id, up to the next that was read."""
    with archive.transaction(writing=False):
        place = first_unread(archive, chat_id, *start) if chat_id in directory.chats else None
        following = messages_from(archive, chat_id, *place, most + 1) if place else []
        marks = read_marks(archive, (message.id for message in following))
        unread = _cut(list(takewhile(lambda message: message.id not in marks, following)), most)
        return Stretch(directory, unread, _open_notes(archive, unread[0])) if unread else None
