"""The conversation around a candidate. A chat seldom names its subject twice, so the answer often follows it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from mizeh_core.archive.database import Archive
from mizeh_core.archive.messages import Message, messages_before, messages_from
from mizeh_core.index.cutter import SITTING_GAP
from mizeh_core.search.lookup import Candidate
from mizeh_core.search.skimming import Skimmer

_BEFORE, _AFTER, _SKIMMED = 2, 12, 100
_CHARACTERS_BEFORE, _CHARACTERS_AFTER = 100, 500


class Surroundings(NamedTuple):
    before: list[Message]
    hit: Message
    after: list[Message]

    @property
    def messages(self) -> list[Message]:
        return [*self.before, self.hit, *self.after]


def within(messages: list[Message], characters: int) -> list[Message]:
    """The first ones, as far as their texts fit."""
    sizes = accumulate(len(message.text or "") for message in messages)
    return [message for message, size in zip(messages, sizes, strict=True) if size <= characters]


def surroundings_of(
    archive: Archive, candidates: Iterable[Candidate], allows: Callable[[Message], bool]
) -> Iterator[Surroundings]:
    """Of each that is a line of chat. What follows may be days later, and is without the routine talk."""
    skimmer = Skimmer(archive)
    for hit in (found.item for found in candidates if isinstance(found.item, Message) and found.is_a_line):
        older = messages_before(archive, hit.chat_id, hit.time, hit.id, _BEFORE)
        before = [m for m in reversed(older) if allows(m) and m.text and hit.time - m.time <= SITTING_GAP]
        later = skimmer.kept(messages_from(archive, hit.chat_id, hit.time, hit.id, _SKIMMED))
        after = [message for message in later if message.id != hit.id and message.text and allows(message)][:_AFTER]
        yield Surroundings(within(before, _CHARACTERS_BEFORE)[::-1], hit, within(after, _CHARACTERS_AFTER))
