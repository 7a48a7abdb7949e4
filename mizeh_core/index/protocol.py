"""What the index is, for both Qdrant adapters. It holds numbers only, and can be rebuilt from the record."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol
from urllib.parse import urlsplit

from mizeh_core.archive.filter import Filter
from mizeh_core.reports import Report

WORDS, MEANING = "words", "meaning"
FIELDS: dict[str, dict[str, Any]] = {
    "chat": {"lookup": True, "range": False},
    "handles": {"lookup": True, "range": False},
    "document": {"lookup": True, "range": True},
    "first": {"lookup": False, "range": True},
    "last": {"lookup": False, "range": True},
}
"""A passage's payload, all whole numbers, and how each is indexed."""
NO_GRAPH: dict[str, Any] = {"m": 0, "ef_construct": 100, "full_scan_threshold": 10_000}
"""Search by meaning is exact. On passages of several vectors, a graph loses the nearest for 42% of questions."""
Vector = list[float]
# Asked for beyond the limit, until a tie at the limit is seen whole.
_SPARE_HITS = (8, 2000)


class Point(NamedTuple):
    """A passage. It has a vector for each of its messages once it is embedded."""

    id: int
    terms: list[int]
    weights: list[float]
    payload: dict[str, int | list[int]]
    vectors: list[Vector]


def described_place(url: str, collection: str) -> Report:
    return Report("index.place", name=collection, server=urlsplit(url).netloc.rpartition("@")[2])


def best_first(fetch: Callable[[int], Iterable[Any]], limit: int, *, is_distance: bool = False) -> list[int]:
    """Qdrant orders equal scores by chance. The later passage goes first here, so an answer is the same every time."""
    sign = -1 if is_distance else 1
    for spare in _SPARE_HITS:
        hits = sorted(((sign * hit.score, int(hit.id)) for hit in fetch(limit + spare)), reverse=True)
        if len(hits) < limit + spare or hits[-1][0] < hits[limit - 1][0]:
            break
    return [number for _, number in hits[:limit]]


class IndexReader(Protocol):
    """What a search needs of an index."""

    def by_words(self, weights: Mapping[int, float], scope: Filter, limit: int) -> list[int]:
        """The ids of the passages that hold any of the terms, best first."""

    def by_meaning(self, vector: Vector, scope: Filter, limit: int) -> list[int]:
        """The ids of the embedded passages, by their nearest vector."""

    def held(self) -> AbstractContextManager[object]:
        """Keep other processes out for several calls in a row."""


class Index(IndexReader, Protocol):
    """Every call but `reset` and `discard` raises IndexDamagedError if the index is missing or unreadable."""

    @property
    def remote_place(self) -> str:
        """Where it is, in words for the user. Empty if it is in the data folder."""

    def reset(self, stamp: str, dimensions: int) -> None:
        """Start empty, leaving nothing of the old index."""

    def discard(self) -> None:
        """Delete it, and make no other."""

    def stamp(self) -> str:
        """What the last `reset` or `restamp` was given."""

    def restamp(self, stamp: str) -> None: ...

    def mend(self) -> None:
        """Bring an index that was set up otherwise into line, in place."""

    def count(self) -> int: ...

    def write(self, points: Sequence[Point], dropped: Sequence[int] = ()) -> None:
        """Add or replace some points and delete others. It is durable once this returns."""

    def optimise(self) -> None: ...

    def close(self) -> None: ...
