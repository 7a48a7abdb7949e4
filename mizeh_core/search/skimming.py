"""Passing over a chat's routine talk, for a reader with little room.

Routine is a short line that the chat has had many times: "ok", "good morning", a heart. It stays where it may be the
reply to something else, or lead up to it.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import accumulate

from mizeh_core.archive.database import Archive
from mizeh_core.archive.messages import Message, as_written, messages_before, messages_from, repeated_lines
from mizeh_core.index.cutter import SITTING_GAP, passage_count
from mizeh_core.notes.replies import REPLY_SECONDS

_LONGEST_LINE, _LEAST_TIMES, _BESIDE_KEPT = 20, 3, 4
# Where routine talk takes the room, this many times as much is read to get past it.
_SKIMMED_FOR_EACH = 8


def within(messages: list[Message], characters: int) -> list[Message]:
    """The first ones, as far as their texts fit."""
    sizes = accumulate(len(message.text or "") for message in messages)
    return [message for message, size in zip(messages, sizes, strict=True) if size <= characters]


def _after_telling(messages: Sequence[Message], routine: set[int], seconds: int) -> set[int]:
    """The ids of those that are not routine, and of the next few in their chats."""
    kept, last_telling, since_then = set[int](), dict[int, Message](), dict[int, int]()
    for message in messages:
        chat = message.chat_id
        if message.id not in routine:
            last_telling[chat], since_then[chat] = message, 0
        if chat in last_telling and abs(message.time - last_telling[chat].time) <= seconds:
            kept.update([message.id] if since_then[chat] <= _BESIDE_KEPT else [])
            since_then[chat] += 1
    return kept


class Skimmer:
    def __init__(self, archive: Archive) -> None:
        self._repeated = cache(partial(repeated_lines, archive, longest=_LONGEST_LINE, least_times=_LEAST_TIMES))
        self._archive, self._passages = archive, 0

    def refresh(self) -> None:
        """Learn each chat's habits anew, if the archive has grown or shrunk."""
        if self._passages != (passages := passage_count(self._archive)):
            self._passages = passages
            self._repeated.cache_clear()

    def is_routine(self, message: Message) -> bool:
        text = message.text or ""
        is_repeated = len(text) <= _LONGEST_LINE and text in self._repeated(message.chat_id)
        return is_repeated and not message.media and not any(map(str.isdecimal, text))

    def kept(self, messages: Sequence[Message]) -> list[Message]:
        """In the order in which they were given, which may be any."""
        if not (routine := {message.id for message in messages if self.is_routine(message)}):
            return list(messages)
        in_order = sorted(messages, key=as_written)
        kept = _after_telling(in_order, routine, REPLY_SECONDS) | _after_telling(in_order[::-1], routine, SITTING_GAP)
        return [message for message in messages if message.id in kept]

    def before(self, message: Message, count: int, characters: int) -> list[Message]:
        """So many of the messages that lead up to it, as far as they fit in so many characters."""
        read = partial(messages_before, self._archive, message.chat_id, message.time, message.id)
        return within(self._skimmed(lambda size: [message, *reversed(read(size))], count)[1:], characters)[::-1]

    def after(self, message: Message, count: int, characters: int) -> list[Message]:
        read = partial(messages_from, self._archive, message.chat_id, message.time, message.id)
        return within(self._skimmed(lambda size: read(size + 1), count)[1:], characters)

    def latest(self, chat: int, until: int, count: int, characters: int) -> list[Message]:
        read = partial(messages_before, self._archive, chat, until + 1, 0)
        return within(self._skimmed(lambda size: read(size)[::-1], count), characters)[::-1]

    def _skimmed(self, read: Callable[[int], list[Message]], count: int) -> list[Message]:
        """The first message that `read` gives, whatever it is, and so many more."""
        kept = self.kept(some := read(count))
        if len(kept) < count <= len(some):
            kept = self.kept(some := read(_SKIMMED_FOR_EACH * count))
        return [*some[:1], *(message for message in kept if message is not some[0])][: count + 1]
