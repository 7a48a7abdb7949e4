"""Where an exact phrase can be. The index knows only whole words, and reading a million messages takes a second.

A passage's sketch has two bits set for every three letters or digits in a row, so one that lacks a bit of the phrase's
sketch does not hold the phrase.
"""

import threading
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mizeh_core.archive.database import Archive
from mizeh_core.archive.filter import EARLIEST, LATEST, Filter
from mizeh_core.archive.messages import Span
from mizeh_core.index.passages import COLUMNS, Passage, passage_messages

_BYTES, _RUN = 384, 3
"""A full passage sets about a third of its bits."""
_MIXERS = np.array([0x9E3779B1, 0x85EBCA6B, 0xC2B2AE35], np.uint32)
_AT_ONCE = 500
_ALL_MADE = "sketched"
# With more than this share of the passages to read, reading them all in order is quicker.
_WORTH_SKIPPING = 0.25
_FIRST_STRETCH, _GROWTH = 100, 2
Bits = NDArray[np.uint8]


@cache
def _letters() -> NDArray[np.uint32]:
    """For each UTF-16 unit: its lower case, or 0 if it is no letter or digit."""
    return np.array([ord(c.casefold()[0]) if c.isalnum() else 0 for c in map(chr, range(2**16))], np.uint32)


def _sketches(texts: Sequence[str]) -> Bits:
    units = [np.frombuffer(text.encode("utf-16-le", "surrogatepass"), np.uint16) for text in texts]
    letters = _letters()[np.concatenate(units)]
    rows = np.repeat(np.arange(len(texts), dtype=np.uint32), list(map(len, units)))[letters > 0]
    letters, bits = letters[letters > 0], np.zeros(len(texts) * _BYTES * 8, bool)
    # A run that reaches into the next text sets two bits that it need not, which costs only time.
    mixed = letters[: 1 - _RUN] * _MIXERS[0]
    for place in range(1, _RUN):
        mixed = (mixed ^ mixed >> 15 ^ letters[place:][: len(mixed)]) * _MIXERS[place]
    starts = rows[: len(mixed)] * (_BYTES * 8)
    for half in (mixed >> 16, (mixed ^ mixed >> 13) & 0xFFFF):
        bits[starts + (half * (_BYTES * 8) >> 16)] = True
    return np.packbits(bits).reshape(len(texts), _BYTES)


def sketches_of(texts: Sequence[str]) -> list[bytes]:
    return [row.tobytes() for at in range(0, len(texts), _AT_ONCE) for row in _sketches(texts[at : at + _AT_ONCE])]


def store_sketches(archive: Archive, sketches: Sequence[tuple[int, bytes]]) -> None:
    """Each with its passage's id."""
    sql = "INSERT OR REPLACE INTO sketches SELECT id, chat_id, first_time, last_time, ?2 FROM passages WHERE id = ?1"
    archive.execute_many(sql, sketches)


def sketch_the_rest(archive: Archive) -> None:
    """The passages that were cut before there were sketches. Call it holding the indexer's lock."""
    lacking = f"SELECT {COLUMNS} FROM passages WHERE id > ? AND document_id IS NULL ORDER BY id LIMIT ?"
    last = 0
    while not archive.meta(_ALL_MADE):
        passages = [Passage(*row) for row in archive.execute(lacking, last, _AT_ONCE)]
        texts = [" ".join(message.text or "" for message in passage_messages(archive, one)) for one in passages]
        with archive.transaction():
            store_sketches(archive, list(zip((one.id for one in passages), sketches_of(texts), strict=True)))
            if not passages:
                archive.set_meta(_ALL_MADE, 1)
        last = passages[-1].id if passages else last


class Stretch(NamedTuple):
    """A period, and the only parts of chats in it that need reading."""

    since: int
    until: int
    spans: list[Span]


class Sketches:
    """They are read from the record when first needed, and kept. One whose passage has gone does no harm."""

    def __init__(self, archive: Archive) -> None:
        self._archive, self._lock = archive, threading.Lock()
        self._built: str | None = None
        self._last, self._spans, self._bits = 0, np.zeros((0, 3), np.int64), np.zeros((0, _BYTES), np.uint8)

    def _read_on(self) -> None:
        if (built := self._archive.meta("index")) != self._built:
            self._built, self._last, self._spans, self._bits = built, 0, self._spans[:0], self._bits[:0]
        sql = "SELECT id, chat_id, first_time, last_time, bits FROM sketches WHERE id > ? ORDER BY id"
        if rows := self._archive.execute(sql, self._last).fetchall():
            self._last, self._spans = rows[-1][0], np.vstack([self._spans, [row[1:4] for row in rows]])
            new = np.frombuffer(b"".join([row[4] for row in rows]), np.uint8)
            self._bits = np.vstack([self._bits, new.reshape(-1, _BYTES)])

    def _spans_for(self, phrase: str, only: Filter) -> NDArray[np.int64] | None:
        with self._lock, self._archive.transaction(writing=False):
            if not self._archive.meta(_ALL_MADE) or self._archive.value("SELECT 1 FROM stale LIMIT 1"):
                return None
            self._read_on()
            spans, bits = self._spans, self._bits
        chats, firsts, lasts = spans.T
        is_allowed = (lasts >= only.since) & (firsts <= only.until) & (np.isin(chats, only.chats) | (not only.chats))
        rows, wanted = np.flatnonzero(is_allowed), _sketches([phrase])[0]
        for byte in np.flatnonzero(wanted):
            rows = rows[bits[rows, byte] & wanted[byte] == wanted[byte]]
        return spans[rows] if len(rows) <= _WORTH_SKIPPING * is_allowed.sum() else None

    def stretches(self, phrase: str, only: Filter, *, newest: bool) -> Iterator[Stretch] | None:
        """In order of time, each longer than the last. None if everything must be read."""
        spans = self._spans_for(phrase, only)
        return None if spans is None else _in_stretches(spans, newest=newest)


def _in_stretches(spans: NDArray[np.int64], *, newest: bool) -> Iterator[Stretch]:
    _, firsts, lasts = spans.T
    starts, edge, count = np.sort(firsts)[:: -1 if newest else 1], LATEST if newest else EARLIEST, _FIRST_STRETCH
    while edge > EARLIEST if newest else edge < LATEST:
        far = int(starts[count]) if count < len(starts) else EARLIEST if newest else LATEST
        since, until = (far + 1, edge) if newest else (edge + 1, far)
        yield Stretch(since, until, spans[(lasts >= since) & (firsts <= until)].tolist())
        edge, count = far, count * _GROWTH
