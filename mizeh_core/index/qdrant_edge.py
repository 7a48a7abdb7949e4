"""The index in process, on Qdrant Edge."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import qdrant_edge as qe

from mizeh_core.archive.filter import Filter
from mizeh_core.errors import IndexDamagedError, MizehError
from mizeh_core.index.edge_folder import LABEL_START, EdgeFolder
from mizeh_core.index.process_lock import Turns
from mizeh_core.index.protocol import FIELDS, MEANING, NO_GRAPH, WORDS, Point, Vector, best_first

# Edge writes through memory maps, where a full disk is a crash and not an error. Opening writes too.
_LEAST_FREE_BYTES = 64 * 1024 * 1024
# Hardly any number of a vector is further from zero than this many standard deviations.
_DEVIATIONS, _HALF_BYTE = 6, 127


def _condition(given: dict[str, Any]) -> Any:
    if "match" in given:
        return qe.FieldCondition(given["key"], match=qe.MatchAny(any=given["match"]["any"]))
    return qe.FieldCondition(given["key"], range=qe.RangeFloat(**given["range"]))


def _as_bytes(vectors: Sequence[Vector]) -> list[list[float]]:
    """Edge's bytes have no sign. Distance ignores the shift, and ranks vectors of length 1 as a cosine does."""
    rows = np.array(vectors, np.float32)
    largest = min(_DEVIATIONS / np.sqrt(rows.shape[1]), 1.0)
    shifted: list[list[float]] = np.clip(np.rint(rows * (_HALF_BYTE / largest) + _HALF_BYTE), 0, 255).tolist()
    return shifted


def _config(dimensions: int) -> qe.EdgeConfig:
    meaning = qe.EdgeVectorParams(
        dimensions,
        qe.Distance.Euclid,
        on_disk=True,
        datatype=qe.VectorStorageDatatype.Uint8,
        multivector_config=qe.MultiVectorConfig(qe.MultiVectorComparator.MaxSim),
    )
    exact = qe.HnswIndexConfig(**NO_GRAPH)
    return qe.EdgeConfig(
        vectors={MEANING: meaning}, sparse_vectors={WORDS: qe.EdgeSparseVectorParams()}, hnsw_config=exact
    )


class EdgeIndex:
    remote_place = ""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._release = f"{LABEL_START}{version('qdrant-edge-py')}, vectors in bytes\n"
        self._shard: qe.EdgeShard | None = None
        self._turns = Turns(home, "index", self._unload)

    def held(self) -> AbstractContextManager[object]:
        return self._turns.turn()

    def close(self) -> None:
        self._turns.release()

    @property
    def _folder(self) -> EdgeFolder:
        return EdgeFolder.within(self._home)

    def _load(self) -> qe.EdgeShard:
        self.stamp()
        self._check_space()
        self._folder.unseal()
        return qe.EdgeShard.load(str(self._folder.shard))

    def _unload(self) -> None:
        shard, self._shard = self._shard, None
        if shard is not None:
            shard.close()
            self._folder.seal()

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (MizehError, KeyboardInterrupt, SystemExit):
            raise
        # Edge raises a bare Exception, and a panic of its own is not even that.
        except BaseException as error:
            self._check_space()
            raise IndexDamagedError(f"The search index cannot be used ({error}).") from error

    def _check_space(self) -> None:
        if shutil.disk_usage(self._home).free < _LEAST_FREE_BYTES:
            raise MizehError(f"The disk that holds {self._home} is full: free some space and try again.")

    @contextmanager
    def _open(self) -> Iterator[qe.EdgeShard]:
        with self.held(), self._errors():
            self._shard = self._shard or self._load()
            yield self._shard

    def _let_go(self) -> None:
        with suppress(IndexDamagedError), self._errors():
            self._unload()

    def discard(self) -> None:
        with self.held():
            self._let_go()
            self._folder.discard()

    def reset(self, stamp: str, dimensions: int) -> None:
        with self.held():
            self._let_go()
            folder = self._folder
            folder.clear()
            self._check_space()
            with self._errors():
                self._shard = qe.EdgeShard.create(str(folder.shard), _config(dimensions))
                for field, uses in FIELDS.items():
                    self._shard.update(qe.UpdateOperation.create_field_index(field, qe.IntegerIndexParams(**uses)))
                self._shard.flush()
                folder.write_label(self._release + stamp)

    def stamp(self) -> str:
        with self.held():
            label = self._folder.label()
        if not label.startswith(self._release):
            raise IndexDamagedError("The search index is missing, or is from another version.")
        return label.removeprefix(self._release)

    def restamp(self, stamp: str) -> None:
        with self._open():
            self._folder.write_label(self._release + stamp)

    def mend(self) -> None:
        """One of another release is built anew."""

    def count(self) -> int:
        with self._open() as shard:
            return int(shard.count(qe.CountRequest(exact=True)))

    def write(self, points: Sequence[Point], dropped: Sequence[int] = ()) -> None:
        made = []
        for point in points:
            vectors: dict[str, Any] = {WORDS: qe.SparseVector(point.terms, point.weights)}
            made.append(
                qe.Point(
                    point.id, vectors | ({MEANING: _as_bytes(point.vectors)} if point.vectors else {}), point.payload
                )
            )
        self._check_space()
        with self._open() as shard:
            if dropped:
                shard.update(qe.UpdateOperation.delete_points(list(dropped)))
            if made:
                shard.update(qe.UpdateOperation.upsert_points(made))
            shard.flush()

    def optimise(self) -> None:
        """It writes a second copy of the index, and search does without it where that may not fit."""
        with self._open() as shard:
            if shutil.disk_usage(self._home).free > self._folder.size() + _LEAST_FREE_BYTES:
                shard.optimize()

    def _nearest(self, query: Any, using: str, scope: Filter, limit: int) -> list[int]:
        clauses = {name: list(map(_condition, conditions)) for name, conditions in scope.qdrant().items()}
        only = qe.Filter(must=clauses.get("must"), should=clauses.get("should"), must_not=clauses.get("must_not"))
        nearest = qe.Query.Nearest(query, using=using)
        with self._open() as shard:
            return best_first(
                lambda count: shard.query(qe.QueryRequest(limit=count, query=nearest, filter=only)),
                limit,
                is_distance=using == MEANING,
            )

    def by_words(self, weights: Mapping[int, float], scope: Filter, limit: int) -> list[int]:
        return (
            self._nearest(qe.SparseVector(list(weights), list(weights.values())), WORDS, scope, limit)
            if weights
            else []
        )

    def by_meaning(self, vector: Vector, scope: Filter, limit: int) -> list[int]:
        return self._nearest(_as_bytes([vector]), MEANING, scope, limit)
