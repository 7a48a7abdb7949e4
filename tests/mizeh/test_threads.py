import sqlite3
from contextlib import closing

import pytest

from mizeh import Assistant
from mizeh_core.errors import MizehError
from tests.support import evidence, files_holding, write_chat

BAND = ["22/09/2025, 18:00 - Noa Barel: The ladder is in the loft", "22/09/2025, 18:01 - Noa Segev: I have the amp"]


@pytest.mark.parametrize("title", ["notes", "messages", "human", "2025", "the ladder", "Noa Barel", "Band", "Whats"])
def test_forgetting_a_document_takes_only_the_threads_that_showed_it(assistant, home, tmp_path, title):
    (tmp_path / f"{title}.txt").write_text("Buy strings for the harpsichord.")
    assistant.import_files([tmp_path / f"{title}.txt", write_chat(tmp_path, "Band", *BAND)])
    assistant.ask("What did Noa Barel write?", thread="answered")
    assistant.ask("What did Noa write?", thread="paused")
    assistant.ask("harpsichord strings", thread="showed")
    assert assistant.forget(assistant.preview_forget(title, kind="document")) == 1
    assert assistant.is_waiting("paused")
    assert files_holding(home, "harpsichord") == []


def test_a_menu_that_named_a_forgotten_group_goes_with_it(assistant, tmp_path):
    assistant.import_files(write_chat(tmp_path, "Band", *BAND))
    assistant.ask("What did Noa write?", thread="paused")
    assert assistant.forget(assistant.preview_forget("Band", kind="chat")) == 1


def junk(path):
    path.write_bytes(b"junk" * 5000)


def later_pages(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * (len(data) - 4096))


def checkpoint(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE checkpoints SET checkpoint = x'c1c1'")


@pytest.mark.parametrize("damage", [junk, later_pages, checkpoint])
def test_damaged_threads_are_named_and_deleting_them_mends_it(home, tmp_path, damage):
    with Assistant.open() as assistant:
        assistant.import_files(write_chat(tmp_path, "Band", *BAND))
        assistant.ask("Where is the ladder?")
    damage(home / "threads.db")
    with Assistant.open() as assistant, pytest.raises(MizehError, match=r"threads\.db is damaged"):
        assistant.ask("Where is the ladder?")
    (home / "threads.db").unlink()
    with Assistant.open() as assistant:
        assert "loft" in evidence(assistant.ask("Where is the ladder?"))
