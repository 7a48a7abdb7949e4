"""Cutting what has changed in the record into passages, and counting their terms."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from mizeh_core.archive.chats import BareMessage, all_chats, bare_messages
from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.archive.documents import document_ids, document_text, documents_by_id
from mizeh_core.archive.filter import EARLIEST, LATEST
from mizeh_core.index.sketches import sketches_of, store_sketches
from mizeh_core.index.term_blob import pack, unpack
from mizeh_core.language.clock import HOUR
from mizeh_core.language.text import chunk_spans
from mizeh_core.progress import Progress

SITTING_GAP = HOUR
CHUNK_CHARACTERS = 450
_MOST_MESSAGES, _MOST_CHARACTERS = 16, 3000
# Lengths in words. They are fixed, so that a passage's weights never depend on the rest of the archive.
_USUAL_RUN, _USUAL_CHUNK = 160, 70
_PASSAGES_PER_TRANSACTION = 6000
_Range = tuple[int, int]


def _runs(rows: Sequence[BareMessage]) -> Iterator[Sequence[BareMessage]]:
    start = characters = previous = 0
    for i, (_, _, time, text) in enumerate(rows):
        if i and (i - start == _MOST_MESSAGES or characters > _MOST_CHARACTERS or time - previous > SITTING_GAP):
            yield rows[start:i]
            start, characters = i, 0
        characters, previous = characters + len(text or ""), time
    if rows:
        yield rows[start:]


def _merged(ranges: Iterable[_Range], gap: int) -> list[_Range]:
    merged: list[_Range] = []
    for since, until in sorted(ranges):
        if merged and since <= merged[-1][1] + gap:
            merged[-1] = (merged[-1][0], max(until, merged[-1][1]))
        else:
            merged.append((since, until))
    return merged


class _Cutter:
    """Works out new passages while only reading, so that others can write meanwhile, and then stores them."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._old: list[int] = []
        self._new: list[tuple[object, ...]] = []
        self.packed: list[bytes] = []
        self._sketches: dict[int, bytes] = {}
        """By place among the new passages."""

    def _touching(self, chat_id: int, since: int, until: int) -> list[tuple[int, int, int]]:
        sql = (
            "SELECT id, first_time, last_time FROM passages "
            "WHERE chat_id = ? AND document_id IS NULL AND last_time >= ? AND first_time <= ?"
        )
        return self._archive.execute(sql, chat_id, since, until).fetchall()

    def _widened(self, chat_id: int, since: int, until: int) -> _Range:
        """New messages join the sitting beside them. Passages can share a minute, so widen until no edge cuts one."""
        reach, edges = (since - SITTING_GAP, until + SITTING_GAP), None
        while edges != (since, until):
            edges, old = (since, until), self._touching(chat_id, *reach)
            since, until = reach = min([since, *(row[1] for row in old)]), max([until, *(row[2] for row in old)])
        return since, until

    def chat(self, chat_id: int, changed: Iterable[_Range]) -> None:
        for edges in _merged((self._widened(chat_id, *edges) for edges in _merged(changed, SITTING_GAP)), 0):
            runs = list(_runs(bare_messages(self._archive, chat_id, *edges)))
            self._old += [row[0] for row in self._touching(chat_id, *edges)]
            self._new += [
                (chat_id, None, run[0][2], run[-1][2], run[0][0], len(run), str(sorted({row[1] for row in run})))
                for run in runs
            ]
            texts = [" ".join([row[3] or "" for row in run]) for run in runs]
            self._sketches.update(enumerate(sketches_of(texts), len(self.packed)))
            self.packed += pack(texts, _USUAL_RUN)

    def document(self, number: int) -> None:
        self._old += self._archive.column("SELECT id FROM passages WHERE document_id = ?", number)
        if document := documents_by_id(self._archive, [number]).get(number):
            text, time = document_text(self._archive, number), document.time
            spans, handles = chunk_spans(text, CHUNK_CHARACTERS), as_list(filter(None, [document.handle_id]))
            self._new += [(document.chat_id, number, time, time, start, end - start, handles) for start, end in spans]
            self.packed += pack((f"{document.heading} {text[start:end]}" for start, end in spans), _USUAL_CHUNK)

    def store(self, marks: Sequence[int]) -> None:
        archive, added = self._archive, _term_counts(self.packed)
        columns = "chat_id, document_id, first_time, last_time, start, size, handles, terms"
        count = "INSERT INTO terms VALUES (?, ?) ON CONFLICT DO UPDATE SET passages = passages + excluded.passages"
        with archive.transaction():
            old = archive.column(f"DELETE FROM passages WHERE id {IN_LIST} RETURNING terms", as_list(self._old))
            archive.execute_many("INSERT OR IGNORE INTO dropped_passages VALUES (?)", zip(self._old))
            rows = ((*row, packed) for row, packed in zip(self._new, self.packed, strict=True))
            archive.execute_many(f"INSERT INTO passages ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
            ids = archive.column("SELECT id FROM passages ORDER BY id DESC LIMIT ?", len(self._new))[::-1]
            store_sketches(archive, [(ids[place], sketch) for place, sketch in self._sketches.items()])
            removed = _term_counts(old)
            archive.execute_many(count, [*added.items(), *((term, -uses) for term, uses in removed.items())])
            archive.execute(f"DELETE FROM terms WHERE term {IN_LIST} AND passages <= 0", as_list(removed))
            archive.set_meta("passages", passage_count(archive) + len(self.packed) - len(old))
            archive.execute(f"DELETE FROM stale WHERE id {IN_LIST}", as_list(marks))


def _term_counts(passages: Sequence[bytes]) -> dict[int, int]:
    if not passages:
        return {}
    terms, counts = np.unique(np.concatenate([unpack(packed)[0] for packed in passages]), return_counts=True)
    return dict(zip(terms.tolist(), counts.tolist(), strict=True))


def passage_count(archive: Archive) -> int:
    return int(archive.meta("passages") or 0)


def passages_holding(archive: Archive, terms: Iterable[int]) -> dict[int, int]:
    """For each of the terms that the archive has, in how many passages."""
    return dict(archive.execute(f"SELECT term, passages FROM terms WHERE term {IN_LIST}", as_list(terms)))


def has_stale(archive: Archive) -> bool:
    return bool(archive.value("SELECT 1 FROM stale LIMIT 1"))


def cut_stale(archive: Archive, progress: Progress) -> None:
    """Call it holding the indexer's lock. What changes meanwhile leaves a new mark, and is cut in the next round."""
    done = 0
    while has_stale(archive):
        cutter, taken = _Cutter(archive), list[int]()
        changes: dict[tuple[int, int], dict[int, Any]] = defaultdict(dict)
        with archive.transaction(writing=False):
            for number, chat_id, document_id, *edges in archive.execute("SELECT * FROM stale ORDER BY id").fetchall():
                changes[chat_id, document_id][number] = tuple(edges)
            total = done + len(changes)
            for (chat_id, document_id), marks in changes.items():
                if len(cutter.packed) >= _PASSAGES_PER_TRANSACTION:
                    break
                if document_id:
                    cutter.document(document_id)
                else:
                    cutter.chat(chat_id, marks.values())
                taken += marks
                done += 1
                progress("Finding words", done, total)
        cutter.store(taken)


def cut_again(archive: Archive) -> None:
    """Drop every passage, and mark everything to be cut. Call it in a transaction, and reset the index after it."""
    for table in ("passages", "terms", "stale", "dropped_passages"):
        archive.execute(f"DELETE FROM {table}")
    archive.set_meta("passages", 0)
    for chat_id in all_chats(archive):
        archive.mark_stale(chat_id, EARLIEST, LATEST)
    for number in document_ids(archive):
        archive.mark_document_stale(number)
