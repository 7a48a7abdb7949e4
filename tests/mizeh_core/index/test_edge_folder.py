import json
import shutil
from contextlib import closing
from types import SimpleNamespace

import pytest

from mizeh_core.archive.filter import Filter
from mizeh_core.errors import IndexDamagedError, MizehError
from mizeh_core.index.protocol import Point
from mizeh_core.index.qdrant_edge import EdgeIndex

POINT = Point(1, [7], [1.0], {"chat": 1, "handles": [1], "first": 10, "last": 20}, [[0.6, 0.8]])


def build(home):
    home.mkdir(exist_ok=True)
    with closing(EdgeIndex(home)) as index:
        index.reset("first", 2)
        index.write([POINT])


def found(home):
    with closing(EdgeIndex(home)) as index:
        return index.by_words({7: 1.0}, Filter(), 9)


def keep(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("my own")
    return path


@pytest.mark.parametrize(
    "name", ["index", "index/a/notes.txt", "index/stamp", "index/sizes.json", "index/shard", "index/shard/wal/notes"]
)
def test_a_file_that_was_there_first_is_kept(home, name):
    mine = keep(home / name)
    build(home)
    build(home)
    assert (found(home), mine.read_text()) == ([1], "my own")


@pytest.mark.parametrize("name", ["index/notes.txt", "index/shard/notes.txt"])
def test_a_file_put_in_later_outlasts_a_rebuild(home, name):
    build(home)
    mine = keep(home / name)
    build(home)
    assert (found(home), mine.read_text()) == ([1], "my own")


def test_an_index_of_the_first_release_is_used_as_it_is(home):
    build(home)
    folder = home / "index"
    files = (path for path in (folder / "shard").rglob("*") if path.is_file())
    (folder / "sizes.json").write_text(json.dumps({p.relative_to(folder).as_posix(): p.stat().st_size for p in files}))
    assert found(home) == [1]


def test_an_index_whose_every_file_is_emptied_is_still_replaced(home):
    build(home)
    old = set((home / "index/shard/segments").iterdir())
    for path in (path for path in (home / "index").rglob("*") if path.is_file()):
        path.write_bytes(b"")
    build(home)
    assert found(home) == [1]
    assert not any(segment.exists() for segment in old)


@pytest.mark.parametrize("fill", [b"\0", b"\xff"])
@pytest.mark.parametrize(
    "name", ["vector_storage-words/store/page_0.dat", "payload_storage/page_0.dat", "vectors/chunk_0.mmap"]
)
def test_a_page_overwritten_in_place_is_noticed(home, name, fill):
    build(home)
    with next((home / "index").rglob(name)).open("r+b") as file:
        file.write(fill * 4096)
    with pytest.raises(IndexDamagedError):
        found(home)


def test_it_is_not_opened_on_a_full_disk_and_is_whole_afterwards(home, monkeypatch):
    build(home)
    with monkeypatch.context() as full:
        full.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=200_000))
        with pytest.raises(MizehError, match="is full"):
            found(home)
    assert found(home) == [1]
