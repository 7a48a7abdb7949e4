"""The index on a server: whose it is, what is left behind, and what its errors say."""

import shutil
from contextlib import closing
from types import SimpleNamespace

import pytest

from mizeh import Assistant, MizehError
from mizeh_core.archive.database import Archive
from mizeh_core.archive.filter import Filter
from mizeh_core.index import qdrant_server, unused
from mizeh_core.index.indexer import is_behind
from mizeh_core.index.protocol import Point
from tests.stand_ins.qdrant import DEFAULT_LINKS, QdrantServer
from tests.support import bring, evidence, files_holding, mizeh, write_chat

KAYAK, OARS = "14/05/2026, 10:00 - Omri: the kayak is ready", "14/05/2026, 10:01 - Omri: the oars are in the shed"
EMU = "14/05/2026, 09:00 - Lena: an emu got out"


@pytest.fixture(autouse=True)
def chats(qdrant, tmp_path, monkeypatch):
    """The data folder holds two chats, with their index on the server."""
    monkeypatch.setattr(qdrant_server, "time", SimpleNamespace(sleep=lambda _: None))
    with Assistant.open() as assistant:
        bring(assistant.workspace, write_chat(tmp_path, "Omri", KAYAK), write_chat(tmp_path, "Lena", EMU))
    qdrant.requests.clear()


def finds(word, home=None):
    with Assistant.open(home) as assistant:
        return word in evidence(assistant.ask(word))


def forget(title, home=None):
    """Returns what is left to clear."""
    with Assistant.open(home) as assistant:
        assistant.forget(assistant.preview_forget(title, kind="chat"))
        return assistant.workspace.indexer.uncleared()


def was_rebuilt(qdrant):
    return any(request.method == "DELETE" for request in qdrant.requests)


@pytest.mark.parametrize("key", ["write", "read"])
def test_a_collection_with_a_graph_is_searched_exactly_and_mended_in_place(qdrant, monkeypatch, key):
    [name] = qdrant.links
    assert qdrant.links[name] == 0
    with Assistant.open() as assistant:
        index = assistant.workspace.indexer.index
        vector = [1.0] + [0.0] * (qdrant.points.get_collection(name).config.params.vectors["meaning"].size - 1)
        index.write([Point(1, [], [], {}, [vector])])
        qdrant.links[name] = DEFAULT_LINKS
        assert index.by_meaning(vector, Filter(), 1) == [1]
    monkeypatch.setenv("MIZEH_QDRANT_KEY", key)
    assert finds("emu") or finds("kayak")
    assert (qdrant.links[name], was_rebuilt(qdrant)) == (0 if key == "write" else DEFAULT_LINKS, False)


def test_an_older_collection_of_the_same_size_is_rebuilt_under_a_running_process(qdrant, assistant, tmp_path):
    [name] = qdrant.links
    older = qdrant.points.scroll(name, with_vectors=True)[0]
    bring(assistant.workspace, write_chat(tmp_path, "Omri", KAYAK, OARS))
    qdrant.points.delete(name, [point.id for point in qdrant.points.scroll(name)[0]])
    qdrant.points.upload_points(name, older)
    assert "shed" in evidence(assistant.ask("Where are the oars?"))
    assert list(qdrant.links) == [name]


def test_a_copy_gets_a_collection_of_its_own(qdrant, assistant, home, tmp_path):
    [name] = qdrant.links
    shutil.copytree(home, tmp_path / "copy")
    assert forget("Lena", tmp_path / "copy") == ""
    assert (qdrant.counts()[name], sorted(qdrant.counts().values())) == (2, [1, 2])
    qdrant.requests.clear()
    assert "emu" in evidence(assistant.ask("emu"))
    assert (finds("emu", tmp_path / "copy"), was_rebuilt(qdrant)) == (False, False)


def test_a_copy_that_cannot_see_its_original_ends_with_its_own_too(qdrant, home, tmp_path):
    shutil.copytree(home, tmp_path / "copy")
    home.rename(tmp_path / "out of sight")
    forget("Lena", tmp_path / "copy")
    (tmp_path / "out of sight").rename(home)
    assert finds("emu")
    qdrant.requests.clear()
    assert [finds("kayak", tmp_path / "copy"), finds("emu"), was_rebuilt(qdrant)] == [True, True, False]
    assert sorted(qdrant.counts().values()) == [1, 2]


@pytest.mark.parametrize("move", [shutil.move, lambda old, new: (shutil.copytree(old, new), shutil.rmtree(old))])
def test_a_folder_that_was_moved_keeps_its_collection(qdrant, home, tmp_path, move):
    [name] = qdrant.links
    move(home, tmp_path / "moved")
    Archive(home).close()
    assert (finds("emu", tmp_path / "moved"), was_rebuilt(qdrant)) == (True, False)
    forget("Lena", tmp_path / "moved")
    assert qdrant.counts() == {name: 1}


def test_a_move_back_removes_the_collection_and_a_move_there_the_embedded_index(qdrant, home, monkeypatch):
    with monkeypatch.context() as back:
        back.delenv("MIZEH_QDRANT_URL")
        assert finds("emu")
        assert (qdrant.counts(), (home / "index").is_dir()) == ({}, True)
    assert finds("emu")
    assert (len(qdrant.counts()), (home / "index").exists()) == (1, False)


def test_a_collection_that_cannot_be_reached_is_named_and_removed_when_it_can_be(qdrant, monkeypatch):
    [name] = qdrant.links
    monkeypatch.delenv("MIZEH_QDRANT_URL")
    monkeypatch.setattr(unused, "_TRY_AGAIN_SECONDS", 0)
    qdrant.is_down = True
    with Assistant.open() as running:
        assert "emu" in evidence(running.ask("emu"))
        assert f"{name} on the Qdrant server 127.0.0.1:{qdrant.server_port}" in forget("Lena")
        assert name in running.status()["services"]["Earlier Qdrant"]
        qdrant.is_down = False
        running.ask("kayak")
        assert (qdrant.counts(), running.workspace.indexer.uncleared()) == ({}, "")


def test_a_server_that_is_gone_can_be_given_up_on(qdrant, monkeypatch):
    monkeypatch.delenv("MIZEH_QDRANT_URL")
    qdrant.is_down = True
    assert "--give-up" in mizeh("reindex").stderr
    mizeh("reindex", "--give-up")
    assert forget("Lena") == ""


def test_the_old_server_is_cleared_with_its_own_key_and_never_sent_the_new_ones(qdrant, monkeypatch):
    with closing(QdrantServer("other")) as other:
        for variable, value in other.settings.items():
            monkeypatch.setenv(variable, value)
        assert qdrant.url.removeprefix("http://") in forget("Lena")
        assert {request.headers["api-key"] for request in qdrant.requests} == {None}
        monkeypatch.setenv("MIZEH_QDRANT_OLD_KEY", "write")
        assert finds("kayak")
        assert (qdrant.counts(), list(other.counts().values())) == ({}, [1])


def test_another_address_of_the_same_server_costs_nothing(qdrant, monkeypatch):
    monkeypatch.setenv("MIZEH_QDRANT_URL", qdrant.url.replace("127.0.0.1", "localhost"))
    assert [finds("emu"), finds("emu"), was_rebuilt(qdrant)] == [True, True, False]
    assert forget("Lena") == ""


def test_forget_with_the_server_down_clears_the_folder_says_so_and_finishes_later(qdrant, assistant, home):
    [name] = qdrant.links
    assistant.ask("kayak")
    qdrant.is_down = True
    done = mizeh("forget", "chat", "Lena", "--yes", status=1)
    assert ("Removed" in done.stdout, name in done.stderr, files_holding(home, "emu got")) == (True, True, [])
    qdrant.is_down = False
    assistant.ask("kayak")
    assert (qdrant.counts(), assistant.workspace.indexer.uncleared()) == ({name: 1}, "")


@pytest.mark.parametrize(
    ("path", "key", "cause"),
    [
        ("/dashboard#/collections", "write", r"dashboard: set it to http://127.0.0.1:\d+\."),
        ("/elsewhere", "write", "elsewhere is not Qdrant's HTTP API"),
        ("", "wrong", r"401 \(Invalid API key or JWT\): check MIZEH_QDRANT_KEY"),
    ],
)
def test_a_wrong_setting_is_named_and_marks_nothing_for_rebuilding(qdrant, home, monkeypatch, path, key, cause):
    monkeypatch.setenv("MIZEH_QDRANT_URL", qdrant.url + path)
    monkeypatch.setenv("MIZEH_QDRANT_KEY", key)
    with pytest.raises(MizehError, match=cause):
        finds("emu")
    with Assistant.open() as assistant, pytest.raises(MizehError, match=cause):
        assistant.reindex()
    with Archive(home) as archive:
        assert not is_behind(archive)


def test_a_refusal_gives_the_servers_reason(qdrant, monkeypatch, tmp_path):
    qdrant.most_hits = 5
    with pytest.raises(MizehError, match=r"400 \(Bad request: Limit exceeded \d+ > 5"):
        finds("emu")
    monkeypatch.setenv("MIZEH_QDRANT_KEY", "read")
    with Assistant.open() as assistant, pytest.raises(MizehError, match="Global manage access"):
        bring(assistant.workspace, write_chat(tmp_path, "Omri", KAYAK, OARS))


def test_a_collection_is_made_though_the_reply_is_lost(qdrant, assistant):
    qdrant.loses_replies_to = ["PUT"]
    assert assistant.reindex() == 2
    assert (list(qdrant.counts().values()), qdrant.loses_replies_to) == ([2], [])
