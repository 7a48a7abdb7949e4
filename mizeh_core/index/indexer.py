"""Keeping the index in step with the record. Every step can be killed and run again."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from secrets import token_hex

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.errors import IndexDamagedError
from mizeh_core.index.cutter import cut_again, cut_stale, passage_count
from mizeh_core.index.passages import COLUMNS, Passage
from mizeh_core.index.projection import Projection
from mizeh_core.index.protocol import Index, Point
from mizeh_core.index.term_blob import unpack
from mizeh_core.index.vectors import passage_units, reuse_embeddings, stored_vectors
from mizeh_core.language import terms
from mizeh_core.locks import file_lock, try_lock
from mizeh_core.progress import Progress, quietly
from mizeh_core.reports import Report
from mizeh_core.settings import Settings

log = logging.getLogger(__name__)
_BATCH, _EMBEDDED_BATCH = 6000, 300
# Below this, optimising costs more than it saves.
_WORTH_OPTIMISING = 20_000
# Of the many passages that can hold a word equally, the newest should come first. This is 0.3% in ten years.
_RECENCY = 1e-11
_IS_BEHIND = (
    "SELECT EXISTS (SELECT 1 FROM stale) OR EXISTS (SELECT 1 FROM dropped_passages) "
    "OR EXISTS (SELECT 1 FROM passages WHERE NOT indexed)"
)


def open_index(settings: Settings, archive: Archive) -> Index:
    # qdrant-client takes seconds to import, and Edge needs none of it.
    if settings.qdrant_url:
        from mizeh_core.index.qdrant_server import ServerIndex, connect

        name = f"mizeh-{archive.meta('archive')}"
        return ServerIndex(connect(settings), name, shards=settings.qdrant_shards, replicas=settings.qdrant_replicas)
    from mizeh_core.index.qdrant_edge import EdgeIndex

    return EdgeIndex(settings.home)


def is_behind(archive: Archive) -> bool:
    return bool(archive.value(_IS_BEHIND)) or archive.meta("index") == ""


class Indexer:
    def __init__(self, archive: Archive, index: Index) -> None:
        self.archive, self.index = archive, index
        self._is_checked = False

    def is_behind(self) -> bool:
        return is_behind(self.archive)

    @contextmanager
    def alone(self) -> Iterator[None]:
        with file_lock(self.archive.home, "indexing"):
            yield

    def catch_up(self, progress: Progress = quietly, *, is_more_coming: bool = False) -> None:
        """Index what has changed, rebuilding the index if it is missing, damaged or not this record's.

        Optimising writes the whole index again, so it waits while more is coming.
        """
        with self.alone():
            self._catch_up(progress, is_more_coming=is_more_coming)

    def catch_up_if_free(self) -> None:
        """Before a search. If another process is at it, what it has indexed so far will do."""
        if not self._is_checked or self.is_behind() or not self._holds_last_write():
            lock = file_lock(self.archive.home, "indexing")
            if try_lock(lock):
                try:
                    self._catch_up(quietly)
                finally:
                    lock.release()

    def repair(self, error: IndexDamagedError) -> None:
        """After a search has failed. Another process may have put it right meanwhile, or be doing so now."""
        stamp = self.archive.meta("index")
        with self.alone():
            if stamp == self.archive.meta("index") and not self.is_behind():
                self._restart(error)
            self._catch_up(quietly)

    def rebuild(self, progress: Progress = quietly) -> None:
        with self.alone():
            self._cut_anew(progress)
            self._catch_up(progress)

    def discard_local_leftovers(self) -> None:
        """Delete the index in the data folder, if it is due to be made anew or a server has taken its place."""
        from mizeh_core.index.qdrant_edge import EdgeIndex

        with self.alone():
            if not isinstance(self.index, EdgeIndex):
                with closing(EdgeIndex(self.archive.home)) as unused:
                    unused.discard()
            elif not self.archive.meta("index"):
                self.index.discard()

    def uncleared(self) -> str:
        """After forgetting: what to tell the owner if a server could not be cleared, or else nothing."""
        if not (self.index.remote_place and self.archive.meta("index") == ""):
            return ""
        return Report("people.forget.uncleared", place=self.index.remote_place)

    def _cut_anew(self, progress: Progress) -> None:
        with self.archive.transaction():
            cut_again(self.archive)
            self.archive.set_meta("terms", terms.VERSION)
            self.archive.set_meta("index", "")
        cut_stale(self.archive, progress)
        reuse_embeddings(self.archive)

    def _catch_up(self, progress: Progress, *, is_more_coming: bool = False) -> None:
        if self.archive.meta("terms") != str(terms.VERSION):
            self._cut_anew(progress)
        cut_stale(self.archive, progress)
        try:
            if not self.archive.meta("index"):
                self._restart()
            stamp, size = self.index.stamp(), Projection(self.archive).dimensions
            if stamp not in self._stamps() or not stamp.startswith(f"{size}-"):
                raise IndexDamagedError("The search index is not the one that this archive last used.")
            self._write(progress)
            if not is_more_coming:
                self._optimise_if_due()
            if not self._is_checked and self.index.count() != passage_count(self.archive):
                raise IndexDamagedError("The search index does not hold what the archive does.")
        except IndexDamagedError as error:
            self._restart(error)
            self._write(progress)
            self._optimise_if_due()
        self._is_checked = True

    def _stamps(self) -> list[str]:
        """What the index may be stamped with, newest last. Each write has its own, so an older copy has none of them.

        The archive learns a stamp before the index does, and keeps the one before until the index has it.
        """
        return (self.archive.meta("index_stamps") or self.archive.meta("index") or "").split()

    def _holds_last_write(self) -> bool:
        try:
            return self.index.stamp() in self._stamps()
        except IndexDamagedError:
            return False

    def _restart(self, cause: IndexDamagedError | None = None) -> None:
        if cause:
            log.warning("%s Rebuilding it from the archive.", cause)
        with self.archive.transaction():
            self.archive.execute("UPDATE passages SET indexed = 0 WHERE indexed")
            self.archive.execute("DELETE FROM dropped_passages")
            self.archive.set_meta("index", "")
            self.archive.remove_meta("index_stamps")
        size = Projection(self.archive).dimensions
        stamp = f"{size}-{token_hex(8)}"
        self.index.reset(stamp, size)
        self.archive.set_meta("index", stamp)

    def _write(self, progress: Progress) -> None:
        archive, done = self.archive, 0
        total = archive.value("SELECT count(*) FROM passages WHERE NOT indexed")
        limit = _EMBEDDED_BATCH if archive.meta("embeddings") else _BATCH
        stamp = self.index.stamp()
        while True:
            rows = archive.execute(
                f"SELECT {COLUMNS}, terms FROM passages WHERE NOT indexed ORDER BY id LIMIT ?", limit
            ).fetchall()
            dropped = archive.column("SELECT id FROM dropped_passages LIMIT ?", _BATCH)
            if not rows and not dropped:
                break
            passages = [Passage(*row[:-1]) for row in rows]
            self.index.write(self._points(passages, [row[-1] for row in rows]), dropped)
            previous, stamp = stamp, f"{stamp.partition('-')[0]}-{token_hex(8)}"
            with archive.transaction():
                archive.set_meta("index_stamps", f"{previous} {stamp}")
                # One that was embedded meanwhile must be written again.
                archive.execute_many(
                    "UPDATE passages SET indexed = 1 WHERE id = ? AND embedded = ?",
                    ((p.id, p.embedded) for p in passages),
                )
                archive.execute(f"DELETE FROM dropped_passages WHERE id {IN_LIST}", as_list(dropped))
            self.index.restamp(stamp)
            done += len(rows)
            progress("Indexing", done, max(total, done))
        if len(stamps := self._stamps()) > 1:
            if stamp != stamps[-1]:
                self.index.restamp(stamps[-1])
            archive.set_meta("index_stamps", stamps[-1])
        if done:
            archive.set_meta("unoptimised", self._unoptimised() + done)

    def _unoptimised(self) -> int:
        return int(self.archive.meta("unoptimised") or 0)

    def _optimise_if_due(self) -> None:
        if self._unoptimised() >= _WORTH_OPTIMISING:
            self.index.optimise()
            self.archive.set_meta("unoptimised", 0)

    def _points(self, passages: list[Passage], packed: list[bytes]) -> list[Point]:
        embedded = [passage for passage in passages if passage.embedded]
        units = dict(zip(embedded, passage_units(self.archive, embedded), strict=True))
        stored = stored_vectors(self.archive, (unit for listed in units.values() for unit in listed))
        points, project = [], Projection(self.archive)
        for passage, blob in zip(passages, packed, strict=True):
            numbers, weights = unpack(blob)
            raised = weights.astype("<f4") * (1 + (passage.last_time or 0) * _RECENCY)
            vectors = [project(stored[unit.text]) for unit in units.get(passage, ()) if unit.text in stored]
            points.append(Point(passage.id, numbers.tolist(), raised.tolist(), passage.payload(), vectors))
        return points
