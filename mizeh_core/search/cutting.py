"""Cutting what has changed in the record into passages, and counting their terms."""

import struct
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.archive.messages import EARLIEST, LATEST
from mizeh_core.language.clock import HOUR
from mizeh_core.language.terms import word_terms
from mizeh_core.language.text import chunk_spans, keys_of
from mizeh_core.progress import Progress
from mizeh_core.search.scoring import saturation

SITTING_GAP = HOUR
CHUNK_CHARACTERS = 450
_MOST_MESSAGES, _MOST_CHARACTERS = 16, 3000
# Lengths in words. They are fixed, so that a passage's weights never depend on the rest of the archive.
_USUAL_RUN, _USUAL_CHUNK = 160, 70
_PASSAGES_PER_TRANSACTION, _MOST_TOKENS = 6000, 300_000
_Row = tuple[int, int, int, str | None]
"""A message's id, handle, time and text."""


class _TokenTerms(dict[str, bytes]):
    """Each token's terms as 32-bit numbers. Most tokens repeat, and a look-up here never leaves C."""

    def __missing__(self, token: str) -> bytes:
        if len(self) > _MOST_TOKENS:
            self.clear()
        terms = [term for word in keys_of(token) for term in word_terms(word)]
        self[token] = packed = struct.pack(f"<{len(terms)}I", *terms)
        return packed


_terms_of = _TokenTerms().__getitem__


def pack(texts: Iterable[str], usual_length: int) -> list[bytes]:
    """For each text, its terms as 32-bit numbers, followed by their BM25 weights as 16-bit floats."""
    found = [(b"".join(map(_terms_of, tokens)), len(tokens)) for tokens in map(str.split, texts)]
    terms = np.frombuffer(b"".join(packed for packed, _ in found), "<u4")
    owners = np.repeat(np.arange(len(found)), [len(packed) // 4 for packed, _ in found] or 0)
    # All texts are counted in one sort, by keys that hold the text's number above the term.
    keys, counts = np.unique(owners << 32 | terms, return_counts=True)
    lengths = np.array([length for _, length in found], np.float32)[keys >> 32] / usual_length
    numbers, weights = keys.astype("<u4"), saturation(counts.astype(np.float32), lengths).astype("<f2")
    edges = pairwise(np.searchsorted(keys, np.arange(len(found) + 1) << 32).tolist())
    return [numbers[start:end].tobytes() + weights[start:end].tobytes() for start, end in edges]


def unpack(packed: bytes) -> tuple[NDArray[np.uint32], NDArray[np.float16]]:
    count = len(packed) // 6
    return np.frombuffer(packed, "<u4", count), np.frombuffer(packed, "<f2", count, 4 * count)


def _runs(rows: Sequence[_Row]) -> Iterator[Sequence[_Row]]:
    start = characters = previous = 0
    for i, (_, _, time, text) in enumerate(rows):
        if i and (i - start == _MOST_MESSAGES or characters > _MOST_CHARACTERS or time - previous > SITTING_GAP):
            yield rows[start:i]
            start, characters = i, 0
        characters, previous = characters + len(text or ""), time
    if rows:
        yield rows[start:]


class _Cutter:
    """The work of one transaction."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self.added: list[bytes] = []
        self._removed: list[bytes] = []

    def _replace(self, old: Sequence[int], new: Sequence[tuple[object, ...]], terms: Sequence[bytes]) -> None:
        self._removed += self._archive.column(f"DELETE FROM passages WHERE id {IN_LIST} RETURNING terms", as_list(old))
        self._archive.execute_many("INSERT OR IGNORE INTO dropped_passages VALUES (?)", zip(old))
        columns = "chat_id, document_id, first_time, last_time, start, size, handles, terms"
        rows = ((*row, packed) for row, packed in zip(new, terms, strict=True))
        self._archive.execute_many(f"INSERT INTO passages ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
        self.added += terms

    def chat(self, chat_id: int, since: int, until: int) -> None:
        # New messages join the sitting beside them. Passages can share a minute, so widen until the edges are clean.
        reach, edges = (since - SITTING_GAP, until + SITTING_GAP), None
        sql = (
            "SELECT id, first_time, last_time FROM passages "
            "WHERE chat_id = ? AND document_id IS NULL AND last_time >= ? AND first_time <= ?"
        )
        while edges != (since, until):
            edges = since, until
            old = self._archive.execute(sql, chat_id, *reach).fetchall()
            since, until = reach = min([since, *(row[1] for row in old)]), max([until, *(row[2] for row in old)])
        sql = "SELECT id, handle_id, time, text FROM messages WHERE chat_id = ? AND time BETWEEN ? AND ? ORDER BY 3, 1"
        runs = list(_runs(self._archive.execute(sql, chat_id, since, until).fetchall()))
        new = [
            (chat_id, None, run[0][2], run[-1][2], run[0][0], len(run), str(sorted({row[1] for row in run})))
            for run in runs
        ]
        self._replace(
            [row[0] for row in old], new, pack((" ".join([row[3] or "" for row in run]) for run in runs), _USUAL_RUN)
        )

    def document(self, number: int) -> None:
        old = self._archive.column("SELECT id FROM passages WHERE document_id = ?", number)
        row = self._archive.execute(
            "SELECT title, text, time, chat_id, handle_id FROM documents WHERE id = ?", number
        ).fetchone()
        title, text, time, chat_id, handle_id = row or ("", "", None, None, None)
        spans = chunk_spans(text, CHUNK_CHARACTERS)
        new = [
            (chat_id, number, time, time, start, end - start, as_list(filter(None, [handle_id])))
            for start, end in spans
        ]
        self._replace(old, new, pack((f"{title} {text[start:end]}" for start, end in spans), _USUAL_CHUNK))

    def count_terms(self) -> None:
        for sign, passages in ((1, self.added), (-1, self._removed)):
            if passages:
                terms, counts = np.unique(
                    np.concatenate([unpack(packed)[0] for packed in passages]), return_counts=True
                )
                sql = (
                    "INSERT INTO terms VALUES (?, ?) ON CONFLICT DO UPDATE SET passages = passages + excluded.passages"
                )
                self._archive.execute_many(sql, zip(terms.tolist(), (sign * counts).tolist(), strict=True))
        if self._removed:
            self._archive.execute(f"DELETE FROM terms WHERE term {IN_LIST} AND passages <= 0", as_list(terms.tolist()))
        self._archive.set_meta("passages", passage_count(self._archive) + len(self.added) - len(self._removed))


def passage_count(archive: Archive) -> int:
    return int(archive.meta("passages") or 0)


def _merged(ranges: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for since, until in sorted(ranges):
        if merged and since <= merged[-1][1] + SITTING_GAP:
            merged[-1] = (merged[-1][0], max(until, merged[-1][1]))
        else:
            merged.append((since, until))
    return merged


def cut_stale(archive: Archive, progress: Progress) -> None:
    done = 0
    while archive.value("SELECT 1 FROM stale LIMIT 1"):
        with archive.transaction():
            cutter, changes = _Cutter(archive), defaultdict(list)
            for number, chat_id, document_id, *edges in archive.execute("SELECT * FROM stale ORDER BY id").fetchall():
                changes[chat_id, document_id].append((number, tuple(edges)))
            total = done + len(changes)
            for (chat_id, document_id), marks in changes.items():
                if len(cutter.added) >= _PASSAGES_PER_TRANSACTION:
                    break
                if document_id:
                    cutter.document(document_id)
                for since, until in _merged([edges for _, edges in marks]) if chat_id else ():
                    cutter.chat(chat_id, since, until)
                archive.execute(f"DELETE FROM stale WHERE id {IN_LIST}", as_list(number for number, _ in marks))
                done += 1
                progress("Finding words", done, total)
            cutter.count_terms()


def cut_again(archive: Archive) -> None:
    """Drop every passage, and mark everything to be cut. Call it in a transaction, and reset the index after it."""
    for table in ("passages", "terms", "stale", "dropped_passages"):
        archive.execute(f"DELETE FROM {table}")
    archive.set_meta("passages", 0)
    archive.execute("INSERT INTO stale (chat_id, since, until) SELECT id, ?, ? FROM chats", EARLIEST, LATEST)
    archive.execute("INSERT INTO stale (document_id) SELECT id FROM documents")
