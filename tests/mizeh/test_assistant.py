import subprocess
import sys
from dataclasses import replace

import pytest

from mizeh import Assistant, MizehError
from mizeh_core.index.worker import would_use_same_index
from mizeh_core.settings import Settings
from tests.support import ARCHIVE, NOW, evidence, files_holding, write_chat

LINES = ("14/01/2026, 08:02 - Tova Marom: The canoe is in the shed", "14/01/2026, 08:05 - Eli Dor: Thanks")


def test_an_import_is_reported_when_stored_and_is_searchable_on_return(assistant, tmp_path):
    behind = []
    summary = assistant.import_files(
        [write_chat(tmp_path, "Tova Marom", *LINES), tmp_path / "missing.txt"],
        on_stored=lambda _: behind.append(assistant.workspace.indexer.is_behind()),
    )
    assert (summary.counts["messages"], len(summary.problems), summary.advice) == (2, 1, [])
    assert behind == [True]
    assert not assistant.status()["index_is_behind"]
    assert "shed" in evidence(assistant.ask("Where is the canoe?", now=NOW))


def test_an_import_advises_naming_an_unknown_owner(assistant, tmp_path):
    path = write_chat(tmp_path, "Rowing", *LINES, "14/01/2026, 08:09 - Gil Oren: Mine too")
    assert "--me" in assistant.import_files(str(path)).advice[0]
    assistant.import_files(path, me="Eli Dor")
    assert assistant.status()["owner"] == "Eli Dor"


def test_people_are_listed_and_looked_up(assistant, tmp_path):
    assistant.import_files(write_chat(tmp_path, "Tova Marom", *LINES))
    assert [(row["name"], row["is_owner"]) for row in assistant.people()] == [("Eli Dor", True), ("Tova Marom", False)]
    assert [(row["name"], row["messages"]) for row in assistant.people("טובה")] == [("Tova Marom", 1)]
    assert assistant.people("Zebedee") == []


def test_a_preview_removes_nothing_and_forgetting_removes_all(assistant, home, tmp_path):
    assistant.import_files(write_chat(tmp_path, "Tova Marom", *LINES))
    assistant.ask("Where is the canoe?", now=NOW)
    target = assistant.preview_forget("Tova Marom", kind="chat")
    assert (target.message_count, target.chat_titles, assistant.status()["messages"]) == (2, ["Tova Marom"], 2)
    assert assistant.forget(target) == 1
    assert files_holding(home, "canoe") == []
    with pytest.raises(MizehError, match="chat, document, person"):
        assistant.preview_forget("Tova Marom", kind="group")


def test_an_id_is_taken_as_any_method_gave_it(assistant, home, tmp_path):
    assistant.import_files(write_chat(tmp_path, "Tova Marom", *LINES))
    listed, held = assistant.chats()["chats"][0]["id"], assistant.contents()[0]["id"]
    assert [assistant.preview_forget(one, kind="chat").name for one in (listed, held)] == ["Tova Marom"] * 2
    with Assistant.open(settings=Settings.load(home, {"MIZEH_MCP_EXCLUDE_CHATS": listed}), shared=True) as client:
        assert client.chats()["chats"] == []


def test_embedding_and_reindexing_count_passages(assistant, model, tmp_path):
    assistant.import_files(write_chat(tmp_path, "Tova Marom", *LINES))
    with Assistant.open(settings=replace(Settings.load(), embeddings="stub")) as embedding:
        assert (embedding.embed(), embedding.reindex(), embedding.embed()) == (1, 1, 0)


def test_no_worker_indexes_for_settings_that_it_would_not_read():
    assert would_use_same_index(Settings.load())
    assert not would_use_same_index(replace(Settings.load(), qdrant_shards=3))


def test_upkeep_does_not_load_langgraph():
    script = f"""
import sys
from mizeh import Assistant
with Assistant.open() as assistant:
    assistant.import_files({str(ARCHIVE)!r})
    assistant.status(), assistant.people(), assistant.reindex()
    assistant.forget(assistant.preview_forget("Platform Team"))
    assert "langgraph" not in sys.modules
    assistant.warm_up()
    assert "langgraph" in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
