import os
from dataclasses import replace

import numpy as np
import pytest

from mizeh import Assistant
from mizeh_core.index import embed_job
from mizeh_core.index.embed_job import embed_archive, embed_if_quick, waiting
from mizeh_core.models.embedders import LazyEmbedder
from mizeh_core.settings import Settings
from mizeh_core.workspace import Workspace
from tests.support import bring, evidence, mizeh, write_chat

DAYS = [f"{day}/{month}/2025, 10:00 - Omri Tal: note of {month}-{day}" for month in (1, 2, 3) for day in range(1, 29)]


@pytest.fixture
def workspace(model, tmp_path):
    with Workspace(replace(Settings.load(), embeddings="stub")) as opened:
        bring(opened, write_chat(tmp_path, "Omri Tal", *DAYS, "20/04/2025, 10:00 - Omri Tal: I left the umbrella here"))
        yield opened


def test_meaning_finds_what_words_cannot(workspace, assistant):
    assert evidence(assistant.ask("Where is the gamp?")) == ""
    embed_archive(workspace.indexer, workspace.embedder)
    assert "umbrella" in assistant.ask("Where is the gamp?")["text"]


def test_it_runs_newest_first_and_carries_on_without_repeating(workspace, model):
    embed_archive(workspace.indexer, workspace.embedder, go_on=iter([True, False]).__next__)
    assert "note of 3-28" in model.embedded
    assert "note of 1-1" not in model.embedded
    embed_archive(workspace.indexer, workspace.embedder)
    workspace.indexer.rebuild()
    assert waiting(workspace.archive, workspace.embedder) == 0
    assert [model.embedded.count(f"note of {date}") for date in ("3-28", "1-1")] == [1, 1]


def test_another_model_embeds_everything_again(workspace, model):
    embed_archive(workspace.indexer, workspace.embedder)
    workspace.indexer.index.close()
    model.size = 48
    with Assistant.open(settings=replace(workspace.settings, embeddings="other")) as other:
        assert embed_archive(other.workspace.indexer, other.workspace.embedder) == len(DAYS) + 1
        assert "umbrella" in other.ask("parasol")["text"]


def test_a_long_job_is_only_estimated(workspace, model, monkeypatch):
    monkeypatch.setattr(embed_job, "QUICK_SECONDS", 1)
    assert embed_if_quick(workspace.indexer, workspace.embedder) > 1
    assert model.embedded == []


def test_a_server_that_goes_down_costs_only_the_search_by_meaning(workspace, assistant, model):
    embed_archive(workspace.indexer, workspace.embedder)
    model.is_down = True
    assert "umbrella" in evidence(assistant.ask("Where is the umbrella?"))


def test_with_no_model_to_be_had_it_warns_once_and_searches_by_words(tmp_path):
    missing = {"MIZEH_EMBEDDINGS": str(tmp_path / "no-model"), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    done = mizeh("import", write_chat(tmp_path, "Omri Tal", *DAYS), **missing)
    assert done.stderr.count("Searching by words only") == 1
    assert "note of" in mizeh("ask", "note", **missing).stdout


@pytest.mark.skipif(not os.environ.get("TEST_LOCAL_EMBEDDINGS"), reason="it downloads the default model")
def test_the_default_model_links_hebrew_to_english():
    embedder = LazyEmbedder(replace(Settings.load(), embeddings="local")).get()
    hebrew = embedder(["שכחתי את המטרייה באוטו", "שכר הדירה עולה בינואר"])
    english = embedder(["I forgot the umbrella in the car", "The rent goes up in January"])
    assert np.array_equal(hebrew @ english.T > 0.6, np.eye(2))
