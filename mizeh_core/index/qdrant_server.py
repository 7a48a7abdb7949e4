"""The index on a Qdrant server or cluster, through qdrant-client."""

import time
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from json import JSONDecodeError
from typing import Any, TypeVar

from qdrant_client import QdrantClient, models
from qdrant_client.common.client_exceptions import QdrantException, ResourceExhaustedResponse
from qdrant_client.http.exceptions import ResponseHandlingException, UnexpectedResponse

from mizeh_core.archive.filter import Filter
from mizeh_core.errors import IndexDamagedError
from mizeh_core.index.protocol import FIELDS, MEANING, NO_GRAPH, WORDS, Point, Vector, best_first, described_place
from mizeh_core.index.server_errors import Causes, reason_in
from mizeh_core.services import RefusedError, proxy_options
from mizeh_core.settings import Settings

Result = TypeVar("Result")
_PAUSES = (0.2, 1.0, 3.0)
_LONGEST_PAUSE = 60
# A server refuses a request of over 32 MB, and a number takes up to 25 bytes of JSON.
_BATCH_NUMBERS = 400_000
# It also refuses a point whose vectors hold 2**20 numbers.
_POINT_NUMBERS = 1_000_000
# A point's id, payload and keys take no more room than this many numbers.
_OVERHEAD_NUMBERS = 50
_PASSING = {408, 429, 500, 502, 503, 504}
_NOT_FOUND, _ALREADY_THERE = 404, 409
_NO_INDEX = "The Qdrant server has no index for this archive."


def connect(settings: Settings, *, timeout: int = 60) -> QdrantClient:
    with warnings.catch_warnings():
        # It warns of a key on plain HTTP, which is the usual case on a private network.
        warnings.simplefilter("ignore", UserWarning)
        return QdrantClient(
            url=settings.qdrant_url,
            port=None,
            api_key=settings.qdrant_key or None,
            timeout=timeout,
            check_compatibility=False,
            **proxy_options(settings.qdrant_url),
        )


class ServerIndex:
    def __init__(
        self,
        client: QdrantClient,
        collection: Callable[[], str],
        *,
        shards: int = 1,
        replicas: int = 1,
        pauses: Sequence[float] = _PAUSES,
        key_setting: str = "MIZEH_QDRANT_KEY",
    ) -> None:
        """The collection's name is asked for each time, since another process can change it."""
        self._client, self._collection, self._pauses = client, collection, pauses
        self._shards, self._replicas = shards, replicas
        self._url: str = client.init_options.get("url") or ""
        self._causes = Causes(self._url, key_setting)

    @property
    def remote_place(self) -> str:
        return described_place(self._url, self._collection())

    def _call(self, method: Callable[..., Result], **arguments: Any) -> Result:
        """Every call here can be repeated safely."""
        pause = 0.0
        for next_pause in (*self._pauses, 0):
            time.sleep(pause)
            pause, status = next_pause, 0
            try:
                return method(collection_name=self._collection(), **arguments)
            except UnexpectedResponse as error:
                status = error.status_code or 0
                # A path that the server does not have is a 404 too, but names no collection.
                if status == _NOT_FOUND and self._collection() in reason_in(error.content):
                    raise IndexDamagedError(_NO_INDEX) from error
                problem = self._causes.refusal(status, error.content)
                if status not in _PASSING:
                    break
            except ResponseHandlingException as error:
                problem = self._causes.silence(error.source)
            except ResourceExhaustedResponse as error:
                problem, pause = self._causes.busy(error.message), min(max(pause, error.retry_after_s), _LONGEST_PAUSE)
            # The client raises this for a Retry-After that is not a whole number of seconds.
            except QdrantException:
                problem = self._causes.busy("")
            # It asserts that a reply has a result.
            except (JSONDecodeError, AssertionError):
                problem = self._causes.wrong_address()
                break
        raise RefusedError(problem, status)

    def held(self) -> AbstractContextManager[object]:
        return nullcontext()

    def close(self) -> None:
        self._client.close()

    def discard(self) -> None:
        self._call(self._client.delete_collection)

    def reset(self, stamp: str, dimensions: int) -> None:
        self.discard()
        meaning = models.VectorParams(
            size=dimensions,
            distance=models.Distance.DOT,
            datatype=models.Datatype.FLOAT16,
            multivector_config=models.MultiVectorConfig(comparator=models.MultiVectorComparator.MAX_SIM),
        )
        try:
            self._call(
                self._client.create_collection,
                vectors_config={MEANING: meaning},
                sparse_vectors_config={WORDS: models.SparseVectorParams()},
                hnsw_config=models.HnswConfigDiff.model_validate(NO_GRAPH),
                shard_number=self._shards,
                replication_factor=self._replicas,
            )
        except RefusedError as error:
            # The first try made it, and its reply was lost.
            if error.status != _ALREADY_THERE:
                raise
        for field, uses in FIELDS.items():
            schema = models.IntegerIndexParams.model_validate({"type": "integer", **uses})
            self._call(self._client.create_payload_index, field_name=field, field_schema=schema)
        # It goes in last, to mark the end.
        self.restamp(stamp)

    def restamp(self, stamp: str) -> None:
        # Passages count from 1. Point 0 has no vector, so no search finds it.
        self._call(self._client.upsert, points=[models.PointStruct(id=0, vector={}, payload={"stamp": stamp})])

    def stamp(self) -> str:
        if not (found := self._call(self._client.retrieve, ids=[0])):
            raise IndexDamagedError(_NO_INDEX)
        return str((found[0].payload or {}).get("stamp"))

    def mend(self) -> None:
        """Drop the graph of a collection that was made with one. A key that may only read leaves it unused."""
        with suppress(RefusedError):
            if self._call(self._client.get_collection).config.hnsw_config.m != NO_GRAPH["m"]:
                self._call(self._client.update_collection, hnsw_config=models.HnswConfigDiff(m=NO_GRAPH["m"]))

    def count(self) -> int:
        return self._call(self._client.count, exact=True).count - 1

    def write(self, points: Sequence[Point], dropped: Sequence[int] = ()) -> None:
        if dropped:
            self._call(self._client.delete, points_selector=models.PointIdsList(points=list(dropped)), wait=True)
        for batch in _batches(points):
            self._call(self._client.upsert, points=list(map(_struct, batch)), wait=True)

    def optimise(self) -> None:
        """A server does it by itself."""

    def _nearest(self, query: Any, using: str, scope: Filter, limit: int, **options: Any) -> list[int]:
        only = models.Filter.model_validate(scope.qdrant())
        search = partial(self._client.query_points, query=query, using=using, query_filter=only, with_payload=False)
        return best_first(lambda count: self._call(search, limit=count, **options).points, limit)

    def by_words(self, weights: Mapping[int, float], scope: Filter, limit: int) -> list[int]:
        query = models.SparseVector(indices=list(weights), values=list(weights.values()))
        return self._nearest(query, WORDS, scope, limit) if weights else []

    def by_meaning(self, vector: Vector, scope: Filter, limit: int) -> list[int]:
        return self._nearest([vector], MEANING, scope, limit, search_params=models.SearchParams(exact=True))


def _batches(points: Sequence[Point]) -> Iterator[list[Point]]:
    """Each fits in a request. A point too large for a server keeps all its words, and its first vectors."""
    batch: list[Point] = []
    total = 0
    for point in points:
        size = len(point.vectors[0]) if point.vectors else 1
        vectors = point.vectors[: _POINT_NUMBERS // size]
        numbers = _OVERHEAD_NUMBERS + len(point.terms) + len(point.weights) + size * len(vectors)
        if batch and total + numbers > _BATCH_NUMBERS:
            yield batch
            batch, total = [], 0
        batch.append(point._replace(vectors=vectors))
        total += numbers
    if batch:
        yield batch


def _struct(point: Point) -> models.PointStruct:
    vectors: dict[str, Any] = {WORDS: models.SparseVector(indices=point.terms, values=point.weights)}
    return models.PointStruct(
        id=point.id, vector=vectors | ({MEANING: point.vectors} if point.vectors else {}), payload=point.payload
    )
