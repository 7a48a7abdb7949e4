"""All that a phone's databases hold is taken once, or is counted."""

import os
import shutil
import sqlite3
from contextlib import closing
from hashlib import sha1

import pytest

from tests.mizeh_core.ingest.test_histories import CHOIR, NAMES, TALK, TAVI, TEN, THANKS, TUNED, said_by
from tests.stand_ins.databases import KEY, Said, encrypt, write_android, write_apple, write_tables
from tests.support import bring, rows, texts, write_chat


def changed(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)
    return path


@pytest.mark.parametrize("given", ["folder", "backup", "zip"])
def test_increments_are_named(workspace, tmp_path, given):
    backup = encrypt(write_android(tmp_path / "phone", TALK, NAMES))
    for name in ("msgstore-increment-2.db.crypt15", "msgstore-increment-1-2026-05-01.1.db.crypt15"):
        backup.with_name(name).write_bytes(bytes(99))
    zipped = shutil.make_archive(tmp_path / "all", "zip", backup.parent)
    path = {"folder": backup.parent, "backup": backup, "zip": tmp_path / zipped}[given]
    summary = bring(workspace, path, ask_key=lambda: KEY)
    assert (summary.problems, texts(workspace)) == ([], [TUNED, THANKS])
    assert "changes in msgstore-increment-2.db.crypt15 were left out" in summary.notes[0]


def test_an_increment_alone_is_refused_as_one(workspace, tmp_path):
    (tmp_path / "phone").mkdir()
    (tmp_path / "phone/msgstore-increment-1.db.crypt15").write_bytes(bytes(99))
    assert "is an increment" in bring(workspace, tmp_path / "phone").problems[0]


@pytest.mark.parametrize(
    ("name", "is_old"),
    [("msgstore.db.crypt15", True), ("msgstore.db.crypt15", False), ("msgstore-2026-05-14.1.db.crypt15", True)],
)
def test_a_backup_is_read_beside_a_decrypted_copy(workspace, tmp_path, name, is_old):
    backup = encrypt(write_android(tmp_path / "phone", TALK, NAMES))
    backup.rename(backup.with_name(name))
    plain = write_android(backup.parent, TALK[:1], NAMES)
    if is_old:
        os.utime(plain, (0, 0))
    keyless = bring(workspace, backup.parent)
    assert name in (keyless.problems if is_old else keyless.notes)[0]
    assert bring(workspace, backup.parent, ask_key=lambda: KEY).problems == []
    assert texts(workspace) == [TUNED, THANKS]


@pytest.mark.parametrize("apps", [["WhatsAppSMB"], ["WhatsApp", "WhatsAppSMB"]])
def test_an_iphone_backup_gives_whatsapp_business_too(workspace, tmp_path, apps):
    backup = write_tables(tmp_path / "backup/Manifest.db", {"Files: fileID": []}).parent
    for number, app in enumerate(apps):
        folder = write_apple(tmp_path / app, [Said(app, CHOIR, TAVI, TEN + number, app)], NAMES).parent
        for file in folder.iterdir():
            name = sha1(f"AppDomainGroup-group.net.whatsapp.{app}.shared-{file.name}".encode()).hexdigest()
            os.renames(file, backup / name[:2] / name)
    bring(workspace, backup)
    assert said_by(workspace) == [("Tavi Orlen", app) for app in apps]


@pytest.mark.parametrize("write", [write_android, write_apple])
def test_a_chat_on_any_server_is_taken_or_counted(workspace, tmp_path, write):
    taken = ["13135550002@bot", "200000000000008@hosted.lid", "972500000077@hosted", "7-1234@interop", "55@future"]
    jids = [*taken, "status@broadcast", "120363@newsletter", "no id@all"]
    summary = bring(workspace, write(tmp_path, [Said(j, j, j, TEN + n, j) for n, j in enumerate(jids)], NAMES))
    assert texts(workspace) == taken
    assert summary.notes[-1].endswith("left out: 1.")
    assert {phone for row in rows(workspace, "person") for phone in row["phones"]} & {"+13135550002"} == set()


@pytest.mark.parametrize("text", ["NULL", "'Picnic'"])
def test_an_event_keeps_its_details_and_joins_its_export(workspace, tmp_path, text):
    script = f"""
        CREATE TABLE message_event AS SELECT 3 message_row_id, 'Picnic' name, 'Bring figs' description,
            'Oak Park' location_name, {int(TEN) * 1000} start_time, 1 is_canceled;
        UPDATE message SET message_type = 92, text_data = {text} WHERE _id = 3;
    """
    said = [Said("A", TAVI, TAVI, TEN, TUNED), Said("B", TAVI, TAVI, TEN + 1, None)]
    export = write_chat(
        tmp_path, "Tavi Orlen", *(f"14/05/2026, 10:00 - Tavi Orlen: {t}" for t in (TUNED, "EVENT: Picnic"))
    )
    bring(workspace, export, changed(write_android(tmp_path / "phone", said, NAMES), script))
    assert texts(workspace) == [TUNED, "EVENT: Picnic (cancelled)\nBring figs\n2026-05-14 10:00\n📍 Oak Park"]


def test_a_wordless_message_of_an_unknown_type_is_counted_and_a_call_is_not(workspace, tmp_path):
    script = "UPDATE message SET message_type = iif(_id = 2, 90, 250), text_data = NULL WHERE _id IN (2, 3)"
    summary = bring(workspace, changed(write_android(tmp_path, TALK, NAMES), script))
    assert summary.notes[-1].endswith("cannot read were left out: 1.")


def test_a_photo_in_hd_is_one_message_with_whichever_file_came(workspace, tmp_path):
    said = [Said(f"P{n}", TAVI, TAVI, TEN + n, "Crack" if n == 2 else None, "photo", f"{n}.jpg") for n in range(2, 7)]
    script = """
        CREATE TABLE message_association (child_message_row_id, parent_message_row_id, association_type);
        INSERT INTO message_association VALUES (3, 2, 12), (4, 2, 11), (5, 2, 2), (6, 99, 12);
    """
    path = changed(write_android(tmp_path, said, NAMES), script)
    (tmp_path / "Media").mkdir()
    (tmp_path / "Media/3.jpg").touch()
    bring(workspace, path)
    found = [(row["text"], row["attachment"]["name"]) for row in rows(workspace, "message")]
    assert found == [("Crack", "3.jpg"), (None, "5.jpg"), (None, "6.jpg")]


def test_the_old_layout_finds_its_files(workspace, assistant, tmp_path):
    columns = "_id key_remote_jid key_from_me timestamp data media_wa_type media_name media_mime_type"
    tables = {
        f"messages: {columns}": [(7, TAVI, 0, TEN * 1000, None, "9", "Rules", "text/plain")],
        "message_media: message_row_id file_path": [(7, "Media/DOC-1.")],
    }
    (tmp_path / "Media").mkdir()
    (tmp_path / "Media/DOC-1.").write_text("No drums after ten")
    bring(workspace, write_tables(tmp_path / "msgstore.db", tables))
    assistant.read_media()
    assert [(row["title"], row["text"]) for row in rows(workspace, "document")] == [("Rules", "No drums after ten")]


def test_a_write_that_was_cut_short_is_undone_in_the_copy(workspace, tmp_path):
    path = write_android(tmp_path / "phone", TALK, NAMES)
    with closing(sqlite3.connect(path, isolation_level=None)) as app:
        app.executescript("PRAGMA cache_size = 1; BEGIN; UPDATE message SET text_data = hex(zeroblob(99999))")
        copy = shutil.copytree(path.parent, tmp_path / "copy")
    assert (bring(workspace, copy).problems, texts(workspace)) == ([], [TUNED, THANKS])
