"""The index holds the archive's last write, and nothing that was forgotten, wherever it is."""

import shutil
from contextlib import closing

import pytest

from mizeh_core.errors import MizehError, ServiceError
from mizeh_core.index import indexer
from tests.stand_ins.base import StandIn
from tests.support import ask, bring, evidence, files_holding, mizeh, write_chat

KAYAK, OARS = "14/05/2026, 10:00 - Omri: the kayak is ready", "14/05/2026, 10:01 - Omri: the oars are in the shed"


@pytest.mark.parametrize("is_running", [True, False])
def test_an_older_copy_of_the_same_size_is_rebuilt(workspace, assistant, home, tmp_path, is_running):
    bring(workspace, write_chat(tmp_path, "Omri", KAYAK))
    workspace.indexer.index.close()
    shutil.copytree(home / "index", tmp_path / "older")
    bring(workspace, write_chat(tmp_path, "Omri", KAYAK, OARS))
    workspace.indexer.index.close()
    shutil.rmtree(home / "index")
    shutil.copytree(tmp_path / "older", home / "index")
    assert "shed" in evidence((assistant.ask if is_running else ask)("Where are the oars?"))


def test_a_write_that_stops_before_its_stamp_costs_no_rebuild(workspace, tmp_path, monkeypatch):
    def fail(_):
        raise ServiceError("down")

    bring(workspace, write_chat(tmp_path, "Omri", KAYAK))
    with monkeypatch.context() as broken:
        broken.setattr(workspace.indexer.index, "restamp", fail)
        with pytest.raises(ServiceError):
            bring(workspace, write_chat(tmp_path, "Omri", KAYAK, OARS))
    for _ in range(2):
        done = mizeh("ask", "Where are the oars?")
        assert ("shed" in done.stdout, done.stderr) == (True, "")


class Broken(StandIn):
    def respond(self, request):
        return self.answer


@pytest.mark.parametrize("answer", [None, (401, b"no key"), (404, b""), (200, b"<html>")])
def test_forget_clears_the_data_folder_whatever_the_server_does(workspace, home, tmp_path, answer):
    bring(
        workspace, write_chat(tmp_path, "Omri", KAYAK), write_chat(tmp_path, "Lena", "14/05/2026, 09:00 - Lena: emu!")
    )
    (home / "index" / "notes.txt").write_text("mine")
    with closing(Broken()) as server:
        server.answer = answer
        done = mizeh("forget", "chat", "Lena", "--yes", status=1, MIZEH_QDRANT_URL=server.url)
    assert "Removed" in done.stdout
    assert f"mizeh-{workspace.archive.meta('archive')} on the Qdrant server 127.0.0.1:" in done.stderr
    assert not files_holding(home, "emu!")
    assert {path.name for path in (home / "index").rglob("*") if path.is_file()} == {"notes.txt"}
    assert "kayak" in evidence(ask("kayak"))


def test_a_search_does_not_pass_for_whole_while_another_process_builds_the_index(
    workspace, assistant, tmp_path, monkeypatch
):
    monkeypatch.setattr(indexer, "_WAIT_SECONDS", 0)
    bring(workspace, write_chat(tmp_path, "Omri", KAYAK))
    with workspace.indexer.alone():
        workspace.indexer._restart()
        assert assistant.ask("where is the kayak?")["text"].startswith("The archive is still being indexed")
        with pytest.raises(MizehError, match="still being indexed"):
            assistant.search("kayak")
    reply = assistant.ask("where is the kayak?")
    assert ("is ready" in reply["text"], "indexed" in reply["text"]) == (True, False)
