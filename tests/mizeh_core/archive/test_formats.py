"""`formats/N` is a data folder as a release of format N left it. Never change one: add the next."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from mizeh import Assistant
from mizeh.bot.mailbox import Mailbox
from mizeh_core.archive.cards import all_cards
from mizeh_core.archive.migrations import MIGRATIONS
from mizeh_core.ingest.backup import export_rows
from tests.support import NOW, bring, evidence, mizeh, rows

FORMATS = Path(__file__).parent / "formats"


@pytest.mark.parametrize("resume", [False, True])
@pytest.mark.parametrize("number", range(1, len(MIGRATIONS) + 1))
def test_a_released_data_folder_opens_whole_and_resumes(home, number, resume):
    shutil.copytree(FORMATS / str(number), home)
    expected = map(json.loads, (home / "export.jsonl").read_text(encoding="utf-8").splitlines())
    with Assistant.open() as assistant, Mailbox(home) as mailbox:
        for old, new in zip(expected, export_rows(assistant.workspace.archive), strict=True):
            assert {key: new[key] for key in old} == old
        reply = assistant.ask("1", thread="paused", now=NOW, resume=resume)
        assert reply["intents"][0]["people"] == ["Doron Yaskovich"]
        assert "האוהל" in evidence(reply)
        assert "posters" in evidence(assistant.ask("What did she write?", thread="answered", now=NOW))
        assert assistant.ask("What did Skipper write?", now=NOW)["intents"][0]["people"] == ["Tamar Golan"]
        assert mailbox.letters("new", 1)[0].item.text == "not stored yet"
        assert mailbox.next_replies()[0].text == "not sent yet"


@pytest.mark.parametrize("number", range(1, len(MIGRATIONS) + 1))
def test_a_released_backup_imports_whole(workspace, number):
    backup = FORMATS / str(number) / "export.jsonl"
    assert bring(workspace, backup).problems == []
    expected = map(json.loads, backup.read_text(encoding="utf-8").splitlines())
    for old, new in zip(expected, export_rows(workspace.archive), strict=True):
        assert {key: new[key] for key in old} == old


def test_a_contact_of_format_1_gains_a_card(home, tmp_path):
    shutil.copytree(FORMATS / "1", home)
    (tmp_path / "omri.vcf").write_text("BEGIN:VCARD\nFN:Omri Tal\nTEL:+972505550121\nBDAY:--0809\nEND:VCARD\n")
    with Assistant.open() as assistant:
        people = len(rows(assistant.workspace, "person"))
        bring(assistant.workspace, tmp_path / "omri.vcf")
        assert [card.birthday for card in all_cards(assistant.workspace.archive)] == ["--08-09"]
        assert len(rows(assistant.workspace, "person")) == people


def test_a_folder_from_a_newer_release_is_refused_untouched(filled):
    with closing(sqlite3.connect(filled / "archive.db")) as connection:
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")

    def contents():
        return {path: path.read_bytes() for path in filled.rglob("*") if path.is_file()}

    before = contents()
    for words in (["ask", "hello"], ["reindex"], ["export"]):
        assert "newer release" in mizeh(*words, status=1).stderr
    assert contents() == before


def test_the_notes_of_format_4_are_read(home):
    shutil.copytree(FORMATS / "4", home)
    with Assistant.open() as assistant:
        assert "rowing out" in assistant.ask("what do I have this week", now=NOW)["text"]
