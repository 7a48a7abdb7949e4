import random
import shutil
from datetime import datetime, timedelta

import pytest

from mizeh import Assistant
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import select_messages
from mizeh_core.index import sketches
from tests.support import ROOT, bring, write_chat

LETTERS = "abcdefghijklmnopqrstuvwxyzÉאבגדהוזחטיכלמנסעפצקרשת0123456789#*-"


def some_chat(rng, folder, title):
    words = ["".join(rng.choices(LETTERS, k=rng.randint(2, 7))) for _ in range(400)]
    hours = sorted(rng.randrange(2000) for _ in range(300))
    times = (datetime(2026, 1, 13) + timedelta(hours=hour) for hour in hours)
    lines = (f"{time:%d/%m/%Y, %H:%M} - {title}: {' '.join(rng.choices(words, k=4))}" for time in times)
    return write_chat(folder, title, *lines)


def found(assistant, phrase, **given):
    page = assistant.search(phrase, exact=True, limit=50, **given)
    return page["total"], page["hits"]


@pytest.mark.parametrize("newest", [False, True])
def test_an_exact_phrase_is_found_wherever_reading_everything_finds_it(assistant, tmp_path, monkeypatch, newest):
    monkeypatch.setattr(sketches, "_FIRST_STRETCH", 1)
    rng, workspace, skipped = random.Random(3), assistant.workspace, 0
    for title in ("Omri", "Wren", "Tess", "Hugo"):
        bring(workspace, some_chat(rng, tmp_path, title))
        for message in rng.sample(list(select_messages(workspace.archive, Filter())), 12):
            start = rng.randrange(len(message.text) - 4)
            phrase = message.text[start : start + rng.randint(3, 12)].upper()
            quickly = found(assistant, phrase, newest=newest)
            skipped += workspace.indexer.sketches.stretches(phrase, Filter(), newest=newest) is not None
            with monkeypatch.context() as patch:
                patch.setattr(sketches, "_WORTH_SKIPPING", -1)
                assert quickly == found(assistant, phrase, newest=newest)
            assert quickly[0]
        if title in ("Wren", "Tess"):
            assistant.forget(assistant.preview_forget(title, kind="chat"))
    assert skipped > 24


def test_a_forgotten_chat_leaves_no_sketch(assistant, tmp_path):
    bring(assistant.workspace, some_chat(random.Random(1), tmp_path, "Omri"))
    assert assistant.workspace.archive.value("SELECT count(*) FROM sketches")
    assistant.forget(assistant.preview_forget("Omri", kind="chat"))
    assert not assistant.workspace.archive.value("SELECT count(*) FROM sketches")


def test_an_archive_from_before_sketches_gains_them(home):
    shutil.copytree(ROOT / "tests/mizeh_core/archive/formats/4", home)
    with Assistant.open() as assistant:
        assert found(assistant, "de table")[0] == 1
        assistant.make_searchable()
        count = assistant.workspace.archive.value
        assert count("SELECT count(*) FROM sketches") == count("SELECT sum(document_id IS NULL) FROM passages") > 0
        assert found(assistant, "de table")[0] == 1
