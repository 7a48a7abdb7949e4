"""How much of a long text is given: the part of a message that fits the question, and a document around its hits."""

import re
from collections.abc import Sequence

from mizeh_core.archive.documents import Document
from mizeh_core.archive.messages import Message
from mizeh_core.index.cutter import CHUNK_CHARACTERS
from mizeh_core.language.text import chunk_spans, sentence_spans
from mizeh_core.search.evidence import Collector
from mizeh_core.search.lines import Line
from mizeh_core.search.query import Query, bm25

QUOTE_CHARACTERS = 360
# A reader, or a model with a short memory, should meet the best hit this soon.
_EARLY = 1200
_OPENING_SHARE, _FIRST_SHARE = 0.2, 0.5
# A piece with this part of the best one's share of the ranking is nearly as likely.
_STRONG = 0.05
# Searched for in place: the text between two spans can be megabytes.
_INK = re.compile(r"\S")
_Span = tuple[int, int]
# In characters: with less room than this, a part of a message says nothing.
_ROOM_FOR_PART = 50


def excerpt(text: str, query: Query, size: int = QUOTE_CHARACTERS) -> str:
    """The sentence that best fits the question, and what follows it while there is room."""
    if len(text) <= size:
        return text
    spans = [
        (start + a, start + b) for start, end in sentence_spans(text) for a, b in chunk_spans(text[start:end], size)
    ] or [(0, size)]

    def worth(span: _Span) -> float:
        return bm25(query.hits(text[slice(*span)])[0], 1.0)

    start, end = max(spans, key=worth)
    for _, later in spans:
        if end < later <= start + size:
            end = later
    return text[start:end]


def add_whole_or_part(collector: Collector, message: Message, query: Query) -> None:
    """A message that outruns the whole budget gives the part of it that fits the question."""
    if not collector.add_message(message) and (room := collector.room_for(message)) > _ROOM_FOR_PART:
        collector.add_message(message._replace(text=excerpt(message.text or "", query, room)))


class _Selection:
    """The spans taken from a document so far."""

    def __init__(self, text: str, budget: int) -> None:
        self._text, self.left = text, budget
        self.spans: list[_Span] = []

    def take(self, start: int, end: int) -> bool:
        start, end = max(start, 0), min(end, len(self._text))
        touching = [(a, b) for a, b in self.spans if not _INK.search(self._text, min(b, end), max(a, start))]
        merged = min([start, *(a for a, _ in touching)]), max([end, *(b for _, b in touching)])
        cost = merged[1] - merged[0] - sum(b - a for a, b in touching)
        if cost > self.left:
            return False
        self.left -= cost
        self.spans = [*(span for span in self.spans if span not in touching), merged]
        return True

    def take_opening(self, size: int) -> None:
        """Whole sentences from the start, for up to `size` more characters."""
        floor, opening = self.left - size, self._text[: size + sum(b - a for a, b in self.spans)]
        for _, end in chunk_spans(opening, CHUNK_CHARACTERS // 3):
            if self.left <= floor or not self.take(0, end):
                return

    def take_neighbours(self, piece: Line) -> None:
        after = chunk_spans(self._text[piece.end : piece.end + 2 * CHUNK_CHARACTERS], CHUNK_CHARACTERS)
        self.take(piece.start, piece.end + (after[0][1] if after else 0))
        start = max(piece.start - CHUNK_CHARACTERS, 0)
        before = sentence_spans(self._text[start : piece.start])
        self.take(start + (before[1][0] if start and len(before) > 1 else 0), piece.end)


def _select(pieces: Sequence[Line], text: str, budget: int) -> _Selection:
    selection, best = _Selection(text, budget), pieces[0]
    if selection.take(0, len(text)):
        return selection
    selection.take(best.start, min(best.end, best.start + budget))
    strong = [piece for piece in pieces if piece.share >= _STRONG * max(other.share for other in pieces)]
    for piece in strong:
        if selection.left > budget * (1 - _FIRST_SHARE) + CHUNK_CHARACTERS:
            selection.take(piece.start, piece.end)
    # The opening names the parties and defines the terms that later clauses lean on.
    selection.take_opening(int(budget * _OPENING_SHARE))
    selection.take_neighbours(best)
    for piece in strong:
        selection.take(piece.start, piece.end)
    for piece in strong:
        selection.take_neighbours(piece)
    return selection


def add_document(collector: Collector, pieces: Sequence[Line], text: str, budget: int) -> None:
    """Whole if it fits, and else its best `pieces`, their neighbours and its opening."""
    best, spans = pieces[0], _select(pieces, text, budget).spans
    assert isinstance(best.item, Document)
    leftover = collector.left - sum(end - start for start, end in spans)
    for start in [*(piece.start for piece in pieces), *sorted(start for start, _ in spans), 0]:
        span = next((span for span in spans if span[0] <= start < span[1]), None)
        if span is None:
            continue
        spans.remove(span)
        if start == best.start and best.end - span[0] > _EARLY:
            if span != (0, len(text)):
                spans.append((span[0], start))
                span = (start, span[1])
            elif leftover >= len(best.text):
                collector.add_excerpt(best.item, best.text, start)
        collector.add_excerpt(best.item, text[slice(*span)], span[0])
