"""What was forgotten stays out, and nothing else does."""

import json
import os
import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from mizeh import Assistant, MizehError
from mizeh_core.archive.database import Database
from mizeh_core.ingest.backup import export_rows
from mizeh_core.ingest.live import live_record
from mizeh_core.settings import Settings
from mizeh_core.sources.records import Account, Amendment, LiveMessage
from tests.mizeh_core.archive.test_formats import FORMATS
from tests.stand_ins.databases import Said, write_android, write_apple
from tests.support import files_holding, mizeh, rows, texts, write_chat

IDO, OTHER, BAND = "972500000041@s.whatsapp.net", "972500000042@s.whatsapp.net", "120363000000000043@g.us"
TEN = 1_778_742_000
"""10:00 on 14 May 2026 in Jerusalem."""
SECRET, REPLY = "the oars are in the loft", "I will fetch them"
EXPORT = (f"14/05/2026, 10:00 - Ido Marsh: {SECRET}", f"14/05/2026, 10:01 - Pia Sorrel: {REPLY}")
TALK = [Said("A1", IDO, IDO, TEN + 5, SECRET), Said("A2", IDO, None, TEN + 65, REPLY)]
NAMESAKE = [
    Said("B1", OTHER, OTHER, TEN + 9, "shall we play"),
    Said("B2", OTHER, None, TEN + 70, "gladly, at noon today"),
]
IN_GROUP = [Said("G1", BAND, IDO, TEN + 300, "bring the tuba"), Said("G2", BAND, OTHER, TEN + 400, "and the gong")]


def forget(assistant, name, kind):
    assistant.forget(assistant.preview_forget(name, kind=kind))


@pytest.mark.parametrize("came_by", ["export", "database"])
@pytest.mark.parametrize(("kind", "from_group"), [("chat", IN_GROUP), ("person", IN_GROUP[1:])])
def test_a_namesake_comes_in_and_so_do_the_groups_of_a_forgotten_chat(assistant, tmp_path, came_by, kind, from_group):
    exported = write_chat(tmp_path, "Ido Marsh", *EXPORT)
    assistant.import_files(exported if came_by == "export" else write_android(tmp_path / "a", TALK, {IDO: "Ido Marsh"}))
    forget(assistant, "Ido Marsh", kind)
    names = {IDO: "Ido Marsh", OTHER: "Ido Marsh", BAND: "Band"}
    assistant.import_files(write_android(tmp_path / "b", [*TALK, *NAMESAKE, *IN_GROUP], names))
    assert sorted(texts(assistant.workspace)) == sorted(m.text for m in (*NAMESAKE, *from_group))


def test_an_export_brings_back_only_what_is_asked_for(assistant, tmp_path):
    same = write_chat(tmp_path / "old", "Ido Marsh", *EXPORT)
    newer = write_chat(tmp_path / "new", "Ido Marsh", *EXPORT, "20/05/2026, 09:00 - Ido Marsh: and the sail")
    namesake = write_chat(tmp_path, "Ido Marsh", "14/05/2026, 10:00 - Ido Marsh: hello", "14/05/2026, 10:02 - Pia: hi")
    assistant.import_files(same)
    forget(assistant, "Ido Marsh", "chat")
    summary = assistant.import_files([same.parent, newer, namesake])
    assert (texts(assistant.workspace), summary.counts["forgotten"]) == (["hello", "hi"], 5)
    assert "--restore" in summary.advice[-1]
    assistant.import_files(same)
    assert SECRET in texts(assistant.workspace)
    forget(assistant, str(rows(assistant.workspace, "chat")[-1]["chat_id"]), "chat")
    mizeh("import", "--restore", newer)
    assert "and the sail" in texts(assistant.workspace)


def test_a_forgotten_document_comes_back_only_when_it_is_named_and_then_stays(assistant, tmp_path):
    (folder := tmp_path / "papers").mkdir()
    (folder / "Lease.txt").write_text("The deposit is 900.")
    assistant.import_files(folder)
    forget(assistant, "Lease", "document")
    (backup := tmp_path / "backup.jsonl").write_text(
        "\n".join(map(json.dumps, export_rows(assistant.workspace.archive)))
    )
    moved = (folder / "Lease.txt").rename(folder / "Flat.txt")
    assert assistant.import_files(folder).counts["forgotten"] == 1
    assistant.import_files(moved)
    assistant.import_files(backup)
    assert [row["title"] for row in rows(assistant.workspace, "document")] == ["Flat"]


def test_a_file_that_was_moved_and_corrected_at_once_is_one_document_but_its_namesake_is_another(assistant, tmp_path):
    bill = "Lumen Gas\nBill no. {}\nInvoice date: 15/03/2026\nTotal due: {} NIS\n"
    for folder, number, total in (("new", 77, 450), ("filed", 77, 540), ("other", 78, 300)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "bill.txt").write_text(bill.format(number, total))
        assistant.import_files(tmp_path / folder)
        shutil.rmtree(tmp_path / folder)
    assert [row["text"].split()[-2] for row in rows(assistant.workspace, "document")] == ["540", "300"]


def test_a_moved_file_that_is_then_corrected_is_one_document(assistant, tmp_path):
    (first := tmp_path / "bill.txt").write_text("Total: 450")
    assistant.import_files(first)
    assistant.import_files(moved := first.rename(tmp_path / "May bill.txt"))
    moved.write_text("Total: 540")
    assistant.import_files(moved)
    assert [row["text"] for row in rows(assistant.workspace, "document")] == ["Total: 540"]


@pytest.mark.parametrize("is_own_copy", [True, False])
@pytest.mark.parametrize("file_first", [True, False])
def test_a_file_and_the_same_as_an_attachment_are_one_document(assistant, home, tmp_path, is_own_copy, file_first):
    chat = write_chat(
        tmp_path / "export", "Ido Marsh", *EXPORT, "14/05/2026, 10:02 - Ido Marsh: map.txt (file attached)"
    )
    (chat.parent / "map.txt").write_text("The cove is past the zebra rock")
    file = shutil.copy(chat.parent / "map.txt", tmp_path) if is_own_copy else chat.parent / "map.txt"
    for path in (file, chat.parent) if file_first else (chat.parent, file):
        assistant.import_files(path)
    assert [row["sender"] for row in rows(assistant.workspace, "document")] == ["Ido Marsh"]
    forget(assistant, "Ido Marsh", "chat")
    assert [row["sender"] for row in rows(assistant.workspace, "document")] == [None] * is_own_copy
    assert bool(files_holding(home, "zebra rock")) is is_own_copy


def test_an_edit_that_an_iphone_does_not_mark_is_not_undone_by_its_older_copy(assistant, tmp_path):
    older = write_apple(tmp_path / "a", TALK, {IDO: "Ido Marsh"})
    newer = write_apple(tmp_path / "b", [TALK[0]._replace(text="the oars are sold"), TALK[1]], {IDO: "Ido Marsh"})
    for database in (older, newer, older):
        assistant.import_files(database)
    assert texts(assistant.workspace) == ["the oars are sold", REPLY]


def test_a_sync_takes_in_each_missed_edit_and_no_stale_wording(workspace):
    ido = Account(("+972500000041",), "Ido Marsh")

    def read(text, **how):
        with live_record(workspace.archive, workspace.settings) as record:
            record.add_message(LiveMessage("A1", TEN, ido, ido, text), None, **how)
        return texts(workspace)

    assert read("at six") == read("at seven") == ["at six"]
    assert read("at seven", read_at=TEN + 60) == ["at seven"]
    assert read("at eight", read_at=TEN + 90) == read("at six", read_at=TEN + 99) == ["at eight"]


def test_the_edit_of_a_forgotten_message_leaves_no_words(assistant, home):
    ido, band = Account(("+972500000041",), "Ido Marsh"), Account((BAND,), "Band")
    workspace = assistant.workspace
    with live_record(workspace.archive, workspace.settings) as record:
        record.add_message(LiveMessage("G1", TEN, band, ido, "first words"), None)
    forget(assistant, "Ido Marsh", "person")
    with live_record(workspace.archive, workspace.settings) as record:
        record.amend(Amendment("G1", TEN * 1000 + 5, band, "zebra words"))
    assert files_holding(home, "zebra") == []


def test_a_broadcast_is_stored_once_in_each_chat_and_deleted_in_each(assistant, tmp_path):
    said, names = [Said("X1", chat, None, TEN, "happy new year") for chat in (IDO, OTHER)], {IDO: "Ido", OTHER: "Wren"}
    assistant.import_files(database := write_android(tmp_path / "a", said, names))
    forget(assistant, "Ido", "chat")
    assistant.import_files(database)
    assert texts(assistant.workspace) == ["happy new year"]
    assistant.import_files(write_android(tmp_path / "b", [m._replace(kind="deleted", text=None) for m in said], names))
    assert texts(assistant.workspace) == [None]


def test_a_client_sees_no_new_chat_until_the_import_has_placed_it(assistant, tmp_path):
    assistant.import_files(write_android(tmp_path / "a", TALK, {IDO: "Ido Marsh"}))
    renamed = write_chat(tmp_path, "Ido M", *(line.replace("Ido Marsh", "Ido M") for line in EXPORT))
    with Assistant.open(settings=replace(Settings.load(), mcp_exclude_chats=("Ido Marsh",)), shared=True) as client:
        seen = []
        assistant.import_files(renamed, progress=lambda *_: seen.append(client.search()["total"]))
        assert set(seen) == {client.search()["total"]} == {0}
    assert len(texts(assistant.workspace)) == len(TALK)


def test_a_directory_finds_a_chat_that_is_newer_than_itself(assistant, tmp_path):
    directory = assistant.workspace.directory()
    assistant.import_files(write_chat(tmp_path, "Ido Marsh", *EXPORT))
    assert directory.chats[1].title == "Ido Marsh"


def test_a_migration_keeps_a_way_back_that_forget_and_time_remove(home):
    copy = home / "archive.db.before-upgrade"
    for goes_by in ("forget", "time"):
        shutil.rmtree(home, ignore_errors=True)
        shutil.copytree(FORMATS / "2", home)
        with Assistant.open() as assistant:
            with closing(sqlite3.connect(copy)) as old:
                assert old.execute("PRAGMA user_version").fetchone() == (2,)
            if goes_by == "forget":
                forget(assistant, "Bellows receipt", "document")
                assert files_holding(home, "Bellows receipt") == ["export.jsonl"]
            else:
                os.utime(copy, (time.time() - 30 * 86_400,) * 2)
        Assistant.open().close()
        assert not copy.exists()


def test_a_migration_that_would_lose_rows_changes_nothing(tmp_path):
    first = "CREATE TABLE notes (text); INSERT INTO notes VALUES ('kept')"
    Database(tmp_path / "a.db", [first]).close()
    with pytest.raises(MizehError, match="would lose notes"):
        Database(tmp_path / "a.db", [first, "DELETE FROM notes"])
    with Database(tmp_path / "a.db", [first]) as database:
        assert database.column("SELECT text FROM notes") == ["kept"]


@pytest.mark.parametrize("hours", [-2, 2])
def test_an_export_from_another_zone_is_cut_where_the_chat_was_forgotten(assistant, tmp_path, monkeypatch, hours):
    assistant.import_files(write_android(tmp_path / "a", TALK, {IDO: "Ido Marsh"}))
    monkeypatch.setattr("mizeh_core.ingest.forgetting.time", SimpleNamespace(time=lambda: TEN + 600))
    forget(assistant, "Ido Marsh", "chat")
    lines = (*EXPORT, "14/05/2026, 10:30 - Ido Marsh: and the sail")
    assistant.import_files(
        write_chat(tmp_path, "Ido Marsh", *(one.replace("10:", f"{10 + hours:02}:") for one in lines))
    )
    assert texts(assistant.workspace) == ["and the sail"]


def test_an_omitted_document_is_found_by_its_name_until_it_is_deleted(assistant, tmp_path):
    def exported(folder, last):
        lines = [f"[14/05/2026, 10:00:05] Ido Marsh: {SECRET}", f"[14/05/2026, 10:01:05] Pia Sorrel: {REPLY}"]
        return write_chat(tmp_path / folder, "Ido Marsh", *lines, f"\u200e[14/05/2026, 10:02:00] Ido Marsh: {last}")

    assistant.import_files(exported("a", "Mooring quote.pdf • \u200e3 pages \u200edocument omitted"))
    assert "Mooring quote.pdf" in assistant.ask("did Ido send the mooring quote?")["text"]
    assert [row["text"] for row in export_rows(assistant.workspace.archive) if row["kind"] == "message"][-1] is None
    assistant.import_files(exported("b", "\u200eThis message was deleted."))
    assert assistant.search("mooring")["hits"] == []
