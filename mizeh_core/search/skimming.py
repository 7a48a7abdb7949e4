"""Passing over a chat's routine talk, for a reader with little room.

Routine is a short line that the chat has had many times: "ok", "good morning", a heart. It stays where it may be the
reply to something else, or lead up to it.
"""

from collections.abc import Sequence
from functools import cache, partial

from mizeh_core.archive.database import Archive
from mizeh_core.archive.messages import Message, repeated_lines
from mizeh_core.index.cutter import SITTING_GAP
from mizeh_core.notes.replies import REPLY_SECONDS

_LONGEST_LINE, _LEAST_TIMES, _BESIDE_KEPT = 20, 3, 4


class Skimmer:
    def __init__(self, archive: Archive) -> None:
        self._repeated = cache(partial(repeated_lines, archive, longest=_LONGEST_LINE, least_times=_LEAST_TIMES))

    def is_routine(self, message: Message) -> bool:
        text = message.text or ""
        is_plain = len(text) <= _LONGEST_LINE and not message.media and not any(map(str.isdecimal, text))
        return is_plain and text in self._repeated(message.chat_id)

    def kept(self, messages: Sequence[Message]) -> list[Message]:
        """In the order in which they were given, which may be any."""
        in_order = sorted(messages, key=lambda message: (message.time, message.id))
        kept = self._after_telling(in_order, REPLY_SECONDS) | self._after_telling(in_order[::-1], SITTING_GAP)
        return [message for message in messages if message.id in kept]

    def _after_telling(self, messages: Sequence[Message], seconds: int) -> set[int]:
        """The ids of those that are not routine, and of the next few in their chats."""
        kept, last_telling, since_then = set[int](), dict[int, Message](), dict[int, int]()
        for message in messages:
            chat = message.chat_id
            if not self.is_routine(message):
                last_telling[chat], since_then[chat] = message, 0
            if chat in last_telling and abs(message.time - last_telling[chat].time) <= seconds:
                kept.update([message.id] if since_then[chat] <= _BESIDE_KEPT else [])
                since_then[chat] += 1
        return kept
