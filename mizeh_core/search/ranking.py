"""The one ranking: each line that a search has read, scored within its exchange.

A word of the question counts for a line where it stands in it, and for less where it stands near it, earlier in the
talk, or in the title. data/weights.yaml says how much each of these features counts.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mizeh_core.archive.documents import Document
from mizeh_core.index.bm25 import saturation
from mizeh_core.language.clock import DAY, HOUR
from mizeh_core.search.lines import Line
from mizeh_core.search.lookup import TOLD_WITHIN, Lookup, Strengths
from mizeh_core.search.weighing import weights

Column = NDArray[np.float64]
Features = dict[str, Column]
_USUAL_MESSAGE, _USUAL_PIECE = 20, 70
# How much of a word is left at the next line, and after how many characters of talk about a third is.
_NEAR_STEP, _NEAR_CHARACTERS, _FAR_STEP, _FAR_CHARACTERS = 0.9, 400, 0.97, 600
_SAME_TALK, _LONG_PAUSE, _AFTER_LONG_PAUSE = 3 * HOUR, 2 * DAY, 0.85
_TINY = 1e-12
_LONG_MESSAGE = 150
_SORTS_IN_FIGURES = ("amount", "quantity", "number", "code", "phone", "duration", "date", "deadline", "time", "address")


def _carried(values: Column, kept: Column) -> Column:
    """For each line, the best of its own value and the earlier ones', of which each step keeps only a part."""
    fading = np.cumsum(np.log(kept + _TINY)).reshape(-1, *[1] * (values.ndim - 1))
    carried: Column = np.exp(np.maximum.accumulate(np.log(values + _TINY) - fading) + fading) - _TINY
    return np.maximum(carried, 0.0)


def _carried_back(values: Column, kept: Column) -> Column:
    return _carried(values[::-1], np.roll(kept, -1)[::-1])[::-1]


def _beside_best(values: Column) -> Column:
    """The words' values added up, as a part of the highest such sum."""
    sums: Column = values.sum(axis=1)
    return sums / max(float(sums.max()), 1e-6)


class _Table:
    """The lines as columns of numbers."""

    def __init__(self, lookup: Lookup, lines: Sequence[Line]) -> None:
        self._lookup, self._lines = lookup, lines
        rows = [(n.item.is_document, n.follows, len(n.text), n.length, n.item.time or 0, n.cosine) for n in lines]
        self.is_document, follows, self.characters, words, self.times, self.cosines = np.array(rows, float).T
        self._lengths = words / np.where(self.is_document, _USUAL_PIECE, _USUAL_MESSAGE)
        pause, passed = np.diff(self.times, prepend=0), (self.characters + np.roll(self.characters, 1)) / 2
        self.near = follows * (pause <= _SAME_TALK) * _NEAR_STEP * np.exp(-passed / _NEAR_CHARACTERS)
        self.far = follows * np.where(pause > _LONG_PAUSE, _AFTER_LONG_PAUSE, 1) * _FAR_STEP
        self.far *= np.exp(-passed / _FAR_CHARACTERS)
        sources = np.array([-n.item.id if n.item.is_document else n.item.chat_id for n in lines])
        self._is_first = np.diff(sources, prepend=0) != 0
        self._source = np.cumsum(self._is_first) - 1

    def _empty(self) -> Column:
        return np.zeros((len(self._lines), max(len(self._lookup.query.concepts), 1)))

    def words(self) -> tuple[Column, Column]:
        """For each line and concept: what its hit is worth by BM25, and how surely it is that concept."""
        values, counts, sure, query = self._empty(), self._empty(), self._empty(), self._lookup.query
        for row, line in enumerate(self._lines):
            for concept, (value, count) in line.hits.items():
                values[row, concept], counts[row, concept] = value, count
                sure[row, concept] = query.sure(line.hits, concept)
        return values * saturation(counts, self._lengths[:, None]), sure

    def _label(self, line: Line) -> Strengths:
        lookup, item = self._lookup, line.item
        name = lookup.scope.directory.name_of(item.handle_id)
        if isinstance(item, Document):
            return lookup.in_label(f"{item.heading} {name}")
        return lookup.in_label(name) | lookup.in_title(lookup.scope.directory.chats[item.chat_id])

    def labels(self) -> Column:
        """How surely each concept stands in a line's title or its sender's name."""
        found, known = self._empty(), dict[object, Strengths]()
        for row, line in enumerate(self._lines):
            item = line.item
            if (key := (item.is_document and item.id, item.chat_id, item.handle_id)) not in known:
                known[key] = self._label(line)
            for concept, sure in known[key].items():
                found[row, concept] = sure
        return found

    def in_source(self, values: Column) -> Column:
        """For each line, the best of its chat or document."""
        best: Column = np.maximum.reduceat(values, np.flatnonzero(self._is_first))[self._source]
        return best

    def crowd(self) -> Column:
        """How much was read of each line's chat or document. The more, the less likely is any one line of it."""
        read: Column = np.bincount(self._source, self.characters)[self._source]
        return np.log1p(read / _FAR_CHARACTERS)

    def around(self, values: Column, kept: Column) -> Column:
        return np.maximum(_carried(values, kept), _carried_back(values, kept))


def _word_features(lookup: Lookup, table: _Table) -> Features:
    (values, sure), labels = table.words(), table.labels()
    weight = np.array([concept.weight for concept in lookup.query.concepts] or [0.0])
    weight /= max(weight.sum(), _TINY)
    best = values.max(axis=0)
    titled = labels * np.where(best > 0, best, best.mean())
    return {
        "words": _beside_best(values),
        "words_before": _beside_best(_carried(values, table.near)),
        "words_near": _beside_best(table.around(values, table.near)),
        "words_earlier": _beside_best(_carried(values, table.far)),
        "words_later": _beside_best(_carried_back(values, table.far)),
        "words_around": _beside_best(np.maximum(table.around(values, table.far), titled)),
        "words_in_source": _beside_best(table.in_source(np.maximum(values, titled))),
        "title": labels @ weight,
        "cover": np.maximum(table.around(sure, table.near), labels) @ weight,
    }


def _meaning_features(table: _Table) -> Features:
    return {
        "cosine": table.cosines,
        "cosine_before": _carried(table.cosines, table.near),
        "cosine_after": _carried_back(table.cosines, table.near),
        "cosine_earlier": _carried(table.cosines, table.far),
    }


def _people_features(lookup: Lookup, table: _Table, lines: Sequence[Line]) -> Features:
    scope = lookup.scope
    if not (scope.people or scope.is_outgoing):
        return {}
    speakers = scope.mine if scope.is_outgoing else scope.handles
    rows = [(n.item.handle_id in speakers, scope.is_theirs(n.item), lookup.names_them(n.text)) for n in lines]
    is_speaker, is_theirs, is_named = np.array(rows, float).T
    return {"speaker": is_speaker, "theirs": is_theirs, "named": _carried(is_named, table.near) * (1 - is_theirs)}


def features(lookup: Lookup, lines: Sequence[Line]) -> Features:
    table, event = _Table(lookup, lines), lookup.scope.event
    rows = [(line.is_routine, "?" in line.text[-3:], line.item.is_document and not line.start) for line in lines]
    is_routine, asks, is_opening = np.array(rows, float).T
    found = _word_features(lookup, table) | _meaning_features(table) | _people_features(lookup, table, lines)
    # A long message says its own subject, where a short one leans on its neighbours.
    is_long = np.minimum(table.characters / _LONG_MESSAGE, 1) * (1 - table.is_document)
    for name in ("words", "words_near", "cosine"):
        found[f"{name}_if_long"], found[f"{name}_if_document"] = found[name] * is_long, found[name] * table.is_document
    found["replies"] = np.roll(found["words"] * asks, 1) * (table.near > 0)
    if lookup.plan["wanted"] in _SORTS_IN_FIGURES:
        found["figure"] = np.array([any(map(str.isdecimal, line.text)) for line in lines], float)
    if event:
        found["period"] = 1.0 * ((event[0] <= table.times) & (table.times <= event[1] + TOLD_WITHIN))
    length = np.log1p(table.characters) / 2
    return found | {
        "length": length,
        "crowd": table.crowd(),
        "document": table.is_document,
        "opening": is_opening,
        "routine": is_routine,
        "asks": asks,
    }


def table_for(lines: Sequence[Line]) -> str:
    return "lines" if any(line.cosine for line in lines) else "lines_by_words"


def rank(lookup: Lookup, lines: Sequence[Line]) -> list[Line]:
    """Best first, each with its share. Of equal lines the newer leads."""
    if not lines:
        return []
    table = weights(table_for(lines))
    scores = sum((table.get(name, 0.0) * column for name, column in features(lookup, lines).items()), np.zeros(1))
    odds = np.exp(scores - scores.max())
    for line, share in zip(lines, (odds / odds.sum()).round(12).tolist(), strict=True):
        line.share = share
    return sorted(lines, key=lambda line: (-line.share, -(line.item.time or 0), line.item.id, line.start))
