"""From hits to evidence: a message brings its neighbours, and a piece of a document brings the rest of it."""

import re
from collections.abc import Sequence

from mizeh_core.archive.messages import Message
from mizeh_core.index.cutter import CHUNK_CHARACTERS
from mizeh_core.index.passages import Texts
from mizeh_core.language.text import chunk_spans, sentence_spans
from mizeh_core.search.evidence import Collector
from mizeh_core.search.query import Query, bm25
from mizeh_core.search.ranking import RankedChunk, RankedMessage

QUOTE_CHARACTERS = 360
# A reader, or a model with a short memory, should meet the best hit this soon.
_EARLY = 1200
_OPENING_SHARE, _FIRST_SHARE, _STRONG = 0.2, 0.5, 0.5
# Searched for in place: the text between two spans can be megabytes.
_INK = re.compile(r"\S")
_Span = tuple[int, int]
# In characters: with less room than this, a part of a message, or one more message, says nothing.
_ROOM_FOR_PART, _ROOM_FOR_MESSAGE = 50, 40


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


def add_messages(collector: Collector, ranked: Sequence[RankedMessage], reserve: int = 0) -> None:
    """Best first, until only `reserve` characters are left. A neighbour's score holds the hit's, so it comes too."""
    for item in ranked:
        if collector.room_for(item.message) - len(item.message.text or "") >= reserve:
            collector.add_message(item.message, item.window(1))
        elif collector.left - reserve < _ROOM_FOR_MESSAGE:
            return


class _Selection:
    """The spans taken from each document so far."""

    def __init__(self, texts: Texts, budget: int) -> None:
        self._texts, self.left = texts, budget
        self.spans: dict[int, list[_Span]] = {}

    def take(self, number: int, start: int, end: int) -> bool:
        start, end = max(start, 0), min(end, len(self._texts[number]))
        taken, text = self.spans.get(number, []), self._texts[number]
        touching = [(a, b) for a, b in taken if not _INK.search(text, min(b, end), max(a, start))]
        merged = min([start, *(a for a, _ in touching)]), max([end, *(b for _, b in touching)])
        cost = merged[1] - merged[0] - sum(b - a for a, b in touching)
        if cost > self.left:
            return False
        self.left -= cost
        self.spans[number] = [*(span for span in taken if span not in touching), merged]
        return True

    def take_opening(self, number: int, size: int) -> None:
        """Whole sentences from the start, for up to `size` more characters."""
        floor, text = self.left - size, self._texts[number]
        for _, end in chunk_spans(
            text[: size + sum(b - a for a, b in self.spans.get(number, []))], CHUNK_CHARACTERS // 3
        ):
            if self.left <= floor or not self.take(number, 0, end):
                return

    def take_neighbours(self, chunk: RankedChunk) -> None:
        text = self._texts[chunk.document.id]
        after = chunk_spans(text[chunk.end : chunk.end + 2 * CHUNK_CHARACTERS], CHUNK_CHARACTERS)
        self.take(chunk.document.id, chunk.start, chunk.end + (after[0][1] if after else 0))
        start = max(chunk.start - CHUNK_CHARACTERS, 0)
        before = sentence_spans(text[start : chunk.start])
        self.take(chunk.document.id, start + (before[1][0] if start and len(before) > 1 else 0), chunk.end)


def _select(ranked: Sequence[RankedChunk], texts: Texts, budget: int) -> _Selection:
    selection, best = _Selection(texts, budget), ranked[0]
    number = best.document.id
    if not selection.take(number, 0, len(texts[number])):
        selection.take(number, best.start, min(best.end, best.start + budget))
        for chunk in ranked:
            if (
                chunk.document.id == number
                and chunk.score >= _STRONG * best.score
                and selection.left > budget * (1 - _FIRST_SHARE) + CHUNK_CHARACTERS
            ):
                selection.take(number, chunk.start, chunk.end)
        # The opening names the parties and defines the terms that later clauses lean on.
        selection.take_opening(number, int(budget * _OPENING_SHARE))
        selection.take_neighbours(best)
    strong = [chunk for chunk in ranked if chunk.score >= _STRONG * best.score]
    for chunk in [*strong, *(chunk for chunk in ranked if chunk.score >= _STRONG / 2 * best.score)]:
        selection.take(chunk.document.id, chunk.start, chunk.end)
    for chunk in strong:
        if chunk.document.id in selection.spans and not selection.take(
            chunk.document.id, 0, len(texts[chunk.document.id])
        ):
            selection.take_neighbours(chunk)
    selection.take_opening(number, selection.left)
    return selection


def add_documents(collector: Collector, ranked: Sequence[RankedChunk], texts: Texts, budget: int) -> None:
    """The best document is served first: whole if it fits, else its hits, its opening and the best hit's neighbours."""
    if not ranked or budget <= 0:
        return
    best, selection = ranked[0], _select(ranked, texts, budget)
    leftover = collector.left - (budget - selection.left)
    for chunk in [
        *ranked,
        *(RankedChunk(best.document, a, b, {}, {}) for a, b in sorted(selection.spans.get(best.document.id, []))),
    ]:
        spans, text = selection.spans.get(chunk.document.id, []), texts[chunk.document.id]
        span = next((span for span in spans if span[0] <= chunk.start < span[1]), None)
        if span is None:
            continue
        spans.remove(span)
        if chunk is best and chunk.end - span[0] > _EARLY:
            if span != (0, len(text)):
                spans.append((span[0], chunk.start))
                span = (chunk.start, span[1])
            elif leftover >= chunk.end - chunk.start:
                collector.add_excerpt(chunk.document, text[chunk.start : chunk.end], chunk.start)
        collector.add_excerpt(chunk.document, text[slice(*span)], span[0])
