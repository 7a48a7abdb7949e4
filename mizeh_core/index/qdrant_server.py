"""The index on a Qdrant server or cluster, through qdrant-client."""

import time
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from json import JSONDecodeError
from typing import Any, TypeVar
from urllib.parse import urlsplit

from qdrant_client import QdrantClient, models
from qdrant_client.common.client_exceptions import QdrantException, ResourceExhaustedResponse
from qdrant_client.http.exceptions import ResponseHandlingException, UnexpectedResponse

from mizeh_core.archive.filter import Filter
from mizeh_core.errors import IndexDamagedError, ServiceError
from mizeh_core.index.protocol import FIELDS, MEANING, WORDS, Point, Vector, best_first
from mizeh_core.services import proxy_options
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
_BUSY = "The Qdrant server answered 429, too many requests: try again later, or raise its rate limits."
_PASSING = {408, 429, 500, 502, 503, 504}


def connect(settings: Settings) -> QdrantClient:
    with warnings.catch_warnings():
        # It warns of a key on plain HTTP, which is the usual case on a private network.
        warnings.simplefilter("ignore", UserWarning)
        return QdrantClient(
            url=settings.qdrant_url,
            port=None,
            api_key=settings.qdrant_key or None,
            timeout=60,
            check_compatibility=False,
            **proxy_options(settings.qdrant_url),
        )


class ServerIndex:
    def __init__(
        self,
        client: QdrantClient,
        collection: str,
        *,
        shards: int = 1,
        replicas: int = 1,
        pauses: Sequence[float] = _PAUSES,
    ) -> None:
        self._client, self._collection, self._shards, self._replicas, self._pauses = (
            client,
            collection,
            shards,
            replicas,
            pauses,
        )

    @property
    def remote_place(self) -> str:
        server = urlsplit(self._client.init_options.get("url") or "").netloc.rpartition("@")[2]
        return f"the collection {self._collection} on the Qdrant server {server}"

    def _call(self, method: Callable[..., Result], **arguments: Any) -> Result:
        """Every call here can be repeated safely."""
        pause = 0.0
        for next_pause in (*self._pauses, 0):
            time.sleep(pause)
            pause = next_pause
            try:
                return method(collection_name=self._collection, **arguments)
            except UnexpectedResponse as error:
                if error.status_code == 404:
                    raise IndexDamagedError("The Qdrant server has no index for this archive.") from error
                setting = (
                    "MIZEH_QDRANT_KEY" if error.status_code in (401, 403) else "MIZEH_QDRANT_URL and the server's log"
                )
                problem = f"The Qdrant server answered {error.status_code}: check {setting}."
                if error.status_code not in _PASSING:
                    break
            except ResponseHandlingException as error:
                problem = f"The Qdrant server does not answer ({error.source}): check MIZEH_QDRANT_URL."
            except ResourceExhaustedResponse as error:
                problem, pause = _BUSY, min(max(pause, error.retry_after_s), _LONGEST_PAUSE)
            # The client raises this for a Retry-After that is not a whole number of seconds.
            except QdrantException:
                problem = _BUSY
            except JSONDecodeError:
                problem = "What answers at MIZEH_QDRANT_URL is not a Qdrant server: check the address."
                break
        raise ServiceError(problem)

    def held(self) -> AbstractContextManager[object]:
        return nullcontext()

    def close(self) -> None:
        self._client.close()

    def reset(self, stamp: str, dimensions: int) -> None:
        if self._call(self._client.collection_exists):
            self._call(self._client.delete_collection)
        meaning = models.VectorParams(
            size=dimensions,
            distance=models.Distance.DOT,
            datatype=models.Datatype.FLOAT16,
            multivector_config=models.MultiVectorConfig(comparator=models.MultiVectorComparator.MAX_SIM),
        )
        self._call(
            self._client.create_collection,
            vectors_config={MEANING: meaning},
            sparse_vectors_config={WORDS: models.SparseVectorParams()},
            shard_number=self._shards,
            replication_factor=self._replicas,
        )
        for field in FIELDS:
            self._call(
                self._client.create_payload_index, field_name=field, field_schema=models.PayloadSchemaType.INTEGER
            )
        # It goes in last, to mark the end.
        self.restamp(stamp)

    def restamp(self, stamp: str) -> None:
        # Passages count from 1. Point 0 has no vector, so no search finds it.
        self._call(self._client.upsert, points=[models.PointStruct(id=0, vector={}, payload={"stamp": stamp})])

    def stamp(self) -> str:
        found = self._call(self._client.retrieve, ids=[0]) if self._call(self._client.collection_exists) else []
        if not found:
            raise IndexDamagedError("The Qdrant server has no index for this archive.")
        return str((found[0].payload or {}).get("stamp"))

    def count(self) -> int:
        return self._call(self._client.count, exact=True).count - 1

    def write(self, points: Sequence[Point], dropped: Sequence[int] = ()) -> None:
        if dropped:
            self._call(self._client.delete, points_selector=models.PointIdsList(points=list(dropped)), wait=True)
        for batch in _batches(points):
            self._call(self._client.upsert, points=list(map(_struct, batch)), wait=True)

    def optimise(self) -> None:
        """A server does it by itself."""

    def _nearest(self, query: Any, using: str, scope: Filter, limit: int) -> list[int]:
        only = models.Filter.model_validate(scope.qdrant())
        search = partial(self._client.query_points, query=query, using=using, query_filter=only, with_payload=False)
        return best_first(lambda count: self._call(search, limit=count).points, limit)

    def by_words(self, weights: Mapping[int, float], scope: Filter, limit: int) -> list[int]:
        query = models.SparseVector(indices=list(weights), values=list(weights.values()))
        return self._nearest(query, WORDS, scope, limit) if weights else []

    def by_meaning(self, vector: Vector, scope: Filter, limit: int) -> list[int]:
        return self._nearest([vector], MEANING, scope, limit)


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
