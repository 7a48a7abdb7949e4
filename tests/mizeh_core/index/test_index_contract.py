"""What both Qdrant adapters must do. Set TEST_QDRANT_URL (and TEST_QDRANT_KEY) to run it on a real server too."""

import os
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from mizeh import Assistant
from mizeh_core.archive.database import Archive
from mizeh_core.archive.filter import Filter
from mizeh_core.errors import IndexDamagedError, ServiceError
from mizeh_core.index import qdrant_server as server
from mizeh_core.index.indexer import open_index
from mizeh_core.index.protocol import Point
from mizeh_core.settings import Settings
from tests.stand_ins.base import StandIn
from tests.support import ARCHIVE, bring, evidence

REAL = {"qdrant_url": os.environ.get("TEST_QDRANT_URL", ""), "qdrant_key": os.environ.get("TEST_QDRANT_KEY", "")}
POINTS = [
    Point(1, [7, 8], [1.0, 1.0], {"chat": 1, "handles": [1, 2], "first": 10, "last": 20}, [[1, 0], [0.6, 0.8]]),
    Point(2, [7], [3.0], {"chat": 2, "handles": [2], "first": 30, "last": 40}, [[0, 1]]),
    Point(3, [7, 2**32 - 1], [2.0, 1.0], {"document": 5, "handles": []}, []),
]


@pytest.fixture(params=["edge", "stand-in", *["server"] * bool(REAL["qdrant_url"])])
def settings(request):
    if request.param == "stand-in":
        request.getfixturevalue("qdrant")
    return replace(Settings.load(), **(REAL if request.param == "server" else {}))


@pytest.fixture
def empty(settings):
    """Of a new archive, so a server's collection has a name of its own."""
    with Archive(settings.home) as archive, closing(open_index(settings, archive)) as index:
        yield index
        index.discard()


@pytest.fixture
def index(empty):
    empty.reset("first", 2)
    empty.write(POINTS)
    return empty


def test_an_index_that_was_never_made_says_so(empty):
    with pytest.raises(IndexDamagedError):
        empty.stamp()


def test_words_rank_by_weight(index):
    index.optimise()
    assert index.by_words({7: 1.0}, Filter(), 2) == [2, 3]
    assert index.by_words({7: 1.0, 8: 5.0}, Filter(), 1) == [1]
    assert index.by_words({2**32 - 1: 1.0}, Filter(), 9) == [3]
    assert index.by_words({9: 1.0}, Filter(), 9) == index.by_words({}, Filter(), 9) == []


def test_of_equals_the_later_passage_comes_first(index):
    index.write([POINTS[1]._replace(id=number) for number in range(4, 60)])
    assert index.by_words({7: 1.0}, Filter(), 2) == [59, 58]


def test_meaning_ranks_by_the_nearest_vector_of_a_passage(index):
    assert index.by_meaning([0.6, 0.8], Filter(), 9) == [1, 2]
    assert index.by_meaning([0.6, 0.8], Filter(chats=(2,)), 9) == [2]


@pytest.mark.parametrize(
    ("scope", "found"),
    [
        (Filter(authors=(1,)), {1}),
        (Filter(authors=(1,), or_in_chats=(2,)), {1, 2}),
        (Filter(authors=(2,), chats=(2,)), {2}),
        (Filter(documents=(5,)), {3}),
        (Filter(since=20, until=29), {1}),
        (Filter(source="documents"), {3}),
        (Filter(source="messages"), {1, 2}),
        (Filter(not_chats=(2,)), {1, 3}),
    ],
)
def test_a_scope_limits_the_search(index, scope, found):
    assert set(index.by_words({7: 1.0}, scope, 9)) == found


def test_writing_replaces_and_deletes_and_reset_empties(index):
    index.write([POINTS[0]._replace(terms=[9], weights=[1.0])], dropped=[2, 99])
    assert (index.stamp(), index.count(), index.by_words({7: 1.0}, Filter(), 9)) == ("first", 2, [3])
    index.reset("second", 3)
    assert (index.stamp(), index.count()) == ("second", 0)


def test_it_is_gone_once_discarded(index):
    index.discard()
    with pytest.raises(IndexDamagedError):
        index.count()


def test_the_whole_product_works_on_it(empty, settings):
    with Assistant.open(settings=settings) as assistant:
        bring(assistant.workspace, ARCHIVE)
        assert "לברלין" in evidence(assistant.ask("מי כתב על ברלין?"))
    assert empty.count()


class Busy(StandIn):
    def respond(self, request):
        if request.headers["api-key"] != "right":
            return 403, {}
        return (503, {}) if len(self.requests) < 3 else (200, {"result": {"count": 8}, "status": "ok", "time": 0})


def test_a_busy_server_is_tried_again_and_a_wrong_key_is_named():
    with closing(Busy()) as busy:
        settings = replace(Settings.load(), qdrant_url=busy.url, qdrant_key="right")
        assert server.ServerIndex(server.connect(settings), lambda: "a", pauses=(0, 0)).count() == 7
        with pytest.raises(ServiceError, match="MIZEH_QDRANT_KEY"):
            server.ServerIndex(server.connect(replace(settings, qdrant_key="wrong")), lambda: "a").count()
        assert len(busy.requests) == 4


class Limited(StandIn):
    """It has a server's limit on a request's size, and answers the first requests with `retry_afters`."""

    def __init__(self, *retry_afters):
        super().__init__()
        self.retry_afters, self.stored = list(retry_afters), []

    def index(self):
        return server.ServerIndex(
            server.connect(replace(Settings.load(), qdrant_url=self.url)), lambda: "a", pauses=(1, 2, 3)
        )

    def respond(self, request):
        if self.retry_afters:
            return 429, {"status": {"error": "Rate limiting exceeded"}}, ("Retry-After", self.retry_afters.pop(0))
        if int(request.headers["Content-Length"]) > 32 * 1024 * 1024:
            return 400, {}
        self.stored += [point["id"] for point in request.body.pop("points")]
        return 200, {"result": {"operation_id": 1, "status": "completed"}, "status": "ok", "time": 0}


def test_a_rate_limit_is_waited_out_and_named_if_it_lasts(monkeypatch):
    waits = []
    monkeypatch.setattr(server, "time", SimpleNamespace(sleep=waits.append))
    with closing(Limited("7", "Fri, 15 May 2026 10:00:00 GMT", "86400")) as limited:
        limited.index().write(POINTS)
        assert (limited.stored, waits) == ([1, 2, 3], [0, 7, 2, 60])
    with closing(Limited(*"1111")) as limited, pytest.raises(ServiceError, match="too many requests"):
        limited.index().write(POINTS)


@pytest.mark.parametrize(("points", "vectors"), [(40, 16), (1, 600)])
def test_large_vectors_go_in_requests_that_fit(points, vectors):
    large = POINTS[0]._replace(vectors=[[-0.012345678901234567] * 3072] * vectors)
    with closing(Limited()) as limited:
        limited.index().write([large._replace(id=number) for number in range(points)])
        assert limited.stored == list(range(points))
