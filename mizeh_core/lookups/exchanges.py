"""From hits to what a reader needs around them: the exchange that a message is in, or a part of a document."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import NamedTuple

from mizeh_core.archive.documents import Document
from mizeh_core.archive.messages import Message, as_written
from mizeh_core.index.cutter import SITTING_GAP
from mizeh_core.lookups.access import Access
from mizeh_core.lookups.conversation import ChatPage, after, before, chat_page
from mizeh_core.lookups.lines import DocumentPage, Lines
from mizeh_core.notes.replies import reply_to

Page = ChatPage | DocumentPage
# A sitting of up to this many messages is given whole. Of a longer one, what follows a hit counts for more.
_WHOLE_SITTING, _BEFORE, _AFTER = 12, 4, 6
_SHORT_DOCUMENT_CHARACTERS, _CHARACTERS_BESIDE = 1500, 250


class Piece(NamedTuple):
    """Some characters of a document."""

    document: Document
    start: int
    end: int


Hit = Message | Piece


def _unbroken(run: Iterable[Message]) -> list[Message]:
    """Those after the first, up to a pause."""
    return [b for _, b in takewhile(lambda pair: abs(pair[0].time - pair[1].time) <= SITTING_GAP, pairwise(run))]


def exchange_of(access: Access, hit: Message) -> list[Message]:
    """With its reply, even if that came after a pause."""
    later = after(access, hit, _WHOLE_SITTING)
    older, newer = _unbroken([hit, *reversed(before(access, hit, _WHOLE_SITTING))]), _unbroken([hit, *later])
    if len(older) + len(newer) >= _WHOLE_SITTING:
        older, newer = older[:_BEFORE], newer[:_AFTER]
    reply = reply_to(access.archive, access.directory, hit, access.readable().allows)
    if reply in later[len(newer) :]:
        newer = later[: later.index(reply) + 1] if reply else newer
    return [*reversed(older), hit, *newer]


@dataclass
class _Run:
    messages: set[Message]
    hits: set[int]

    def page(self, access: Access) -> Page:
        return chat_page(access, sorted(self.messages, key=as_written), self.hits)


@dataclass
class _Part:
    lines: Lines
    shown: set[int]
    hits: set[int]

    def page(self, access: Access) -> Page:
        return self.lines.page(range(min(self.shown), max(self.shown) + 1), self.hits)


def exchanges_of(access: Access, hits: Sequence[Hit], *, whole: bool = True) -> list[Page]:
    """In the order of their first hits, and merged where they overlap. If not `whole`, they hold the hits alone."""
    found: list[_Run | _Part] = []
    documents: dict[int, Lines] = {}
    for hit in hits:
        if isinstance(hit, Message):
            _add_message(found, hit, exchange_of(access, hit) if whole else [hit])
        else:
            if hit.document.id not in documents:
                documents[hit.document.id] = Lines(access, hit.document)
            _add_piece(found, hit, documents[hit.document.id], whole=whole)
    return [one.page(access) for one in found]


def _add_message(found: list[_Run | _Part], hit: Message, exchange: list[Message]) -> None:
    def carries_on(run: _Run) -> bool:
        is_bare = len(exchange) == 1 and run is found[-1] and len(run.hits) == len(run.messages) < _WHOLE_SITTING
        is_beside = is_bare and any(
            m.chat_id == hit.chat_id and abs(m.time - hit.time) <= SITTING_GAP for m in run.messages
        )
        return is_beside or not run.messages.isdisjoint(exchange)

    run = next((one for one in found if isinstance(one, _Run) and carries_on(one)), None)
    if run is None:
        found.append(run := _Run(set(), set()))
    run.messages.update(exchange)
    run.hits.add(hit.id)


def _add_piece(found: list[_Run | _Part], hit: Piece, lines: Lines, *, whole: bool) -> None:
    own = range(lines.at(hit.start), lines.at(max(hit.end - 1, hit.start)) + 1)
    reach = len(lines.text) if len(lines.text) <= _SHORT_DOCUMENT_CHARACTERS else _CHARACTERS_BESIDE
    beside = lines.within(hit.start - reach, hit.end + reach) if whole else own
    shown = range(min(own.start, beside.start), max(own.stop, beside.stop))
    parts = (one for one in found if isinstance(one, _Part) and one.lines is lines)
    part = next((part for part in parts if not part.shown.isdisjoint(shown)), None)
    if part is None:
        found.append(part := _Part(lines, set(), set()))
    part.shown.update(shown)
    part.hits.update(own)
