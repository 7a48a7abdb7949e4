"""Keeping the index in step with the record. Every step can be killed and run again."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial, reduce

from filelock import Timeout

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.errors import IndexDamagedError, ServiceError
from mizeh_core.index.cutter import cut_again, cut_stale, passage_count
from mizeh_core.index.ownership import collection_name, is_anothers, new_stamp, settle_in, take_new_name
from mizeh_core.index.passages import COLUMNS, Passage
from mizeh_core.index.projection import Projection
from mizeh_core.index.protocol import Index, Point
from mizeh_core.index.sketches import Sketches, sketch_the_rest
from mizeh_core.index.term_blob import unpack
from mizeh_core.index.unused import UnusedIndexes
from mizeh_core.index.vectors import passage_units, reuse_embeddings, stored_vectors
from mizeh_core.language import terms
from mizeh_core.locks import file_lock
from mizeh_core.progress import Progress, quietly
from mizeh_core.reports import Report
from mizeh_core.settings import Settings

log = logging.getLogger(__name__)
_BATCH, _EMBEDDED_BATCH = 6000, 300
# Below this, optimising costs more than it saves.
_WORTH_OPTIMISING = 20_000
# Of the many passages that can hold a word equally, the newest should come first. This is 0.3% in ten years.
_RECENCY = 1e-11
# A search waits this long for another process to finish indexing. The next few, as of the same question, do not.
_WAIT_SECONDS, _BETWEEN_WAITS_SECONDS = 3, 10
_IS_BEHIND = (
    "SELECT EXISTS (SELECT 1 FROM stale) OR EXISTS (SELECT 1 FROM dropped_passages) "
    "OR EXISTS (SELECT 1 FROM passages WHERE NOT indexed)"
)


def open_index(settings: Settings, archive: Archive) -> Index:
    # qdrant-client takes seconds to import, and Edge needs none of it.
    if settings.qdrant_url:
        from mizeh_core.index.qdrant_server import ServerIndex, connect

        name = partial(collection_name, archive)
        return ServerIndex(connect(settings), name, shards=settings.qdrant_shards, replicas=settings.qdrant_replicas)
    from mizeh_core.index.qdrant_edge import EdgeIndex

    return EdgeIndex(settings.home)


def is_behind(archive: Archive) -> bool:
    return bool(archive.value(_IS_BEHIND)) or archive.meta("index") == ""


class Indexer:
    def __init__(self, archive: Archive, settings: Settings) -> None:
        settle_in(archive)
        self.archive, self.index = archive, open_index(settings, archive)
        self.unused, self.sketches = UnusedIndexes(archive, settings), Sketches(archive)
        self._is_checked, self._next_wait = False, 0.0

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

    def catch_up_if_free(self) -> bool:
        """Before a search. False if another process is still at it, so that the index lacks some of the archive."""
        is_current = not self.is_behind() and self._holds_last_write()
        if is_current and self._is_checked and not self.unused.is_due():
            return True
        lock, may_wait = file_lock(self.archive.home, "indexing"), time.monotonic() >= self._next_wait
        try:
            lock.acquire(_WAIT_SECONDS if may_wait and not is_current else 0)
        except Timeout:
            if may_wait and not is_current:
                self._next_wait = time.monotonic() + _BETWEEN_WAITS_SECONDS
            return is_current
        try:
            self._catch_up(quietly)
        finally:
            lock.release()
        return True

    def repair(self, error: IndexDamagedError) -> None:
        """After a search has failed. Another process may have put it right meanwhile, or be doing so now."""
        stamp = self.archive.meta("index")
        with self.alone():
            if stamp == self.archive.meta("index") and not self.is_behind():
                self._restart(error)
            self._catch_up(quietly)

    def rebuild(self, progress: Progress = quietly) -> None:
        with self.alone():
            self._make_way()
            self._cut_anew(progress)
            self._catch_up(progress)

    def discard_local_leftovers(self) -> None:
        """Delete the index in the data folder, if it is due to be made anew or a server has taken its place."""
        with self.alone():
            if self.index.remote_place:
                self.unused.discard_local()
            elif not self.archive.meta("index"):
                self.index.discard()

    def clear_forgotten(self, progress: Progress = quietly) -> None:
        """Once the data folder is clear: make the index anew, and remove the unused. `uncleared` says what is left."""
        with self.alone():
            try:
                self._catch_up(progress)
            except (ServiceError, IndexDamagedError) as error:
                log.warning("%s", error)
            self.unused.discard_remote(self._is_the_one_in_use)

    def uncleared(self) -> str:
        """After forgetting: what to tell the owner if a server could not be cleared, or else nothing."""
        is_left = self.index.remote_place and self.archive.meta("index") == ""
        if not (places := [self.index.remote_place] * bool(is_left) + self.unused.places()):
            return ""
        return Report("index.uncleared", place=reduce(lambda a, b: Report("index.and", first=a, rest=b), places))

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
        sketch_the_rest(self.archive)
        try:
            if not self.archive.meta("index"):
                self._restart()
            stamp, size = self.index.stamp(), Projection(self.archive).dimensions
            if stamp not in self._stamps() or not stamp.startswith(f"{size}-"):
                raise IndexDamagedError("The search index is not the one that this archive last used.")
            if not self._is_checked:
                self.unused.note_the_one_in_use()
                self.index.mend()
            self._write(progress)
            if not is_more_coming:
                self._optimise_if_due()
            if not self._is_checked and self.index.count() != passage_count(self.archive):
                raise IndexDamagedError("The search index does not hold what the archive does.")
        except IndexDamagedError as error:
            self._restart(error)
            self._write(progress)
            self._optimise_if_due()
        if self.index.remote_place and not self._is_checked:
            self.unused.discard_local()
        self._is_checked = True
        if self.unused.is_due():
            self.unused.discard_remote(self._is_the_one_in_use)

    def _is_the_one_in_use(self, other: Index) -> bool:
        """A collection that was copied to a new server has its stamp too, but does not follow a new one."""
        if not (self.index.remote_place and self.archive.meta("index") and other.stamp() in self._stamps()):
            return False
        self._restamp(self.index.stamp())
        return other.stamp() == self._stamps()[-1]

    def _restamp(self, previous: str, note_written: Callable[[], None] = lambda: None) -> str:
        stamp = new_stamp(self.archive, previous.partition("-")[0])
        with self.archive.transaction():
            self.archive.set_meta("index_stamps", f"{previous} {stamp}")
            note_written()
        self.index.restamp(stamp)
        return stamp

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

    def _make_way(self) -> None:
        """Before a rebuild, and before anything is marked for one: the server answers, and the collection is ours."""
        with suppress(IndexDamagedError):
            if self.index.remote_place and is_anothers(self.archive, self.index.stamp()):
                take_new_name(self.archive)
        self.unused.note_the_one_in_use()

    def _restart(self, cause: IndexDamagedError | None = None) -> None:
        self._make_way()
        if cause:
            log.warning("%s Rebuilding it from the archive.", cause)
        with self.archive.transaction():
            self.archive.execute("UPDATE passages SET indexed = 0 WHERE indexed")
            self.archive.execute("DELETE FROM dropped_passages")
            self.archive.set_meta("index", "")
            self.archive.remove_meta("index_stamps")
        size = Projection(self.archive).dimensions
        stamp = new_stamp(self.archive, size)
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
            stamp = self._restamp(stamp, partial(self._note_written, passages, dropped))
            done += len(rows)
            progress("Indexing", done, max(total, done))
        if len(stamps := self._stamps()) > 1:
            if stamp != stamps[-1]:
                self.index.restamp(stamps[-1])
            archive.set_meta("index_stamps", stamps[-1])
        if done:
            archive.set_meta("unoptimised", self._unoptimised() + done)

    def _note_written(self, passages: list[Passage], dropped: list[int]) -> None:
        # One that was embedded meanwhile must be written again.
        sql = "UPDATE passages SET indexed = 1 WHERE id = ? AND embedded = ?"
        self.archive.execute_many(sql, ((passage.id, passage.embedded) for passage in passages))
        self.archive.execute(f"DELETE FROM dropped_passages WHERE id {IN_LIST}", as_list(dropped))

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
