"""Finding, opening and refusing WhatsApp's databases."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from mizeh_core.archive.replies import quoted_ids
from tests.mizeh_core.ingest.test_histories import CHOIR, NAMES, TALK, TAVI, TEN, THANKS, TUNED, said_by
from tests.stand_ins.databases import KEY, Said, encrypt, write_android, write_apple, write_tables
from tests.support import bring, files_holding, mizeh, rows, texts

WHOLE = [("Tavi Orlen", TUNED), ("Me", THANKS)]
CARD = "BEGIN:VCARD\nVERSION:3.0\nFN:Ilan Tiler\nTEL:+972500000044\nEND:VCARD"
IN_BACKUP = {
    "ChatStorage.sqlite": "7c7fba66680ef796b916b067077cc246adacf01d",
    "ContactsV2.sqlite": "b8548dc30aa1030df0ce18ef08b882cf7ab5212f",
}


@pytest.fixture
def android(tmp_path):
    return write_android(tmp_path / "phone", TALK, NAMES)


def test_the_log_is_read_and_the_originals_are_left_alone(workspace, android, home):
    with closing(sqlite3.connect(android, isolation_level=None)) as app:
        app.execute("PRAGMA journal_mode = WAL")
        app.execute("INSERT INTO message VALUES (9, 1, 1, 'W', 0, ?, 0, CAST(x'4f6bf09f' AS TEXT))", [TEN * 1001])
        before = {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in android.parent.iterdir()}
        assert bring(workspace, *before).problems == []
        assert {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in android.parent.iterdir()} == before
    assert texts(workspace) == [TUNED, THANKS, "Ok\ufffd"]
    assert not (home / "snapshots").exists()


@pytest.mark.parametrize("form", [{}, {"flag": b""}, {"checksum": False}])
def test_an_encrypted_backup_in_a_zip_asks_once(workspace, assistant, android, tmp_path, form):
    shutil.copy(encrypt(android, **form), android.with_name("msgstore-2026-05-01.1.db.crypt14"))
    encrypt(android.with_name("wa.db"), **form)
    keys = [" ".join(KEY.upper()[start : start + 4] for start in range(0, 64, 4))]
    summary = assistant.import_files(shutil.make_archive(tmp_path / "all", "zip", android.parent), ask_key=keys.pop)
    assert (summary.problems, said_by(workspace)) == ([], WHOLE)


def test_the_command_takes_the_key_from_its_input_and_keeps_none(android, home):
    backup = encrypt(android)
    assert "the key is wrong" in mizeh("import", backup, stdin="f" * 64, status=1).stderr
    assert "2 messages" in mizeh("import", backup, stdin=KEY + "\n").stdout
    assert files_holding(home, KEY) == []


@pytest.mark.parametrize(
    ("key", "keep", "cause"),
    [("", None, "no key was given"), ("secret", None, "64 digits"), (KEY, -60, "cut short"), (KEY, 9, "not start")],
)
def test_a_bad_key_or_backup_is_named(workspace, android, home, key, keep, cause):
    backup = encrypt(android)
    backup.write_bytes(backup.read_bytes()[:keep])
    (problem,) = bring(workspace, backup, ask_key=lambda: key).problems
    assert cause in problem
    assert (texts(workspace), list(home.glob("snapshots"))) == ([], [])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("ALTER TABLE message DROP text_data", "layout is unknown: it has no column message.text_data"),
        ("DROP TABLE chat", "it has no table chat"),
        ("DROP TABLE jid; DROP TABLE message", "layout is unknown"),
    ],
)
def test_an_unknown_layout_is_named(workspace, android, change, cause):
    with closing(sqlite3.connect(android)) as database:
        database.executescript(change)
    assert cause in bring(workspace, android).problems[0]


def test_damage_is_named_and_damaged_names_cost_only_themselves(workspace, android):
    android.with_name("wa.db").write_text("nonsense" * 100)
    assert "the names in wa.db were left out" in bring(workspace, android).notes[0]
    assert said_by(workspace)[0] == ("+972500000011", TUNED)
    android.write_bytes(android.read_bytes()[:5000])
    assert "damaged or cut short" in bring(workspace, android).problems[0]
    android.write_text("nonsense")
    assert "only the phone holds" in bring(workspace, android.rename(f"{android}.crypt14")).problems[0]


def test_an_iphone_backup_gives_only_its_whatsapp(workspace, tmp_path):
    write_apple(tmp_path, [*TALK, Said("B", CHOIR, "972500000022@s.whatsapp.net", TEN + 99, "Hi")], NAMES)
    backup = tmp_path / "backup"
    write_tables(backup / "Manifest.db", {"Files: fileID": []})
    (backup / "notes.txt").write_text("Another app's file")
    assert "holds no WhatsApp chats" in bring(workspace, backup).problems[0]
    for name, digest in IN_BACKUP.items():
        (backup / digest[:2]).mkdir()
        (tmp_path / name).rename(backup / digest[:2] / digest)
    bring(workspace, backup)
    assert (said_by(workspace), rows(workspace, "document")) == ([*WHOLE, ("זוהר ברן", "Hi")], [])
    (backup / "7c" / IN_BACKUP["ChatStorage.sqlite"]).write_bytes(bytes(range(256)))
    assert "backup is encrypted" in bring(workspace, backup).problems[0]


@pytest.mark.parametrize(
    "tables",
    [
        {
            "ZWAMESSAGE: ZMESSAGEDATE ZISFROMME ZFROMJID ZTEXT": [
                (TEN - 978_307_200, 0, TAVI, TUNED),
                (None, 0, TAVI, 7),
            ]
        },
        {"messages: key_remote_jid key_from_me timestamp data": [(TAVI, 0, TEN * 1000, TUNED), (TAVI, 0, "x", 7)]},
        {
            "message: chat_row_id from_me timestamp text_data _id": [(1, 0, TEN * 1000, TUNED, 1), (5, 0, TEN, 7, 2)],
            "chat: _id jid_row_id": [(1, 1)],
            "jid: _id raw_string": [(1, TAVI)],
        },
    ],
)
def test_the_essential_columns_are_enough(workspace, tmp_path, tables):
    summary = bring(workspace, write_tables(tmp_path / "any name", tables))
    assert said_by(workspace) == [("+972500000011", TUNED)]
    assert "no chat or no time were left out: 1" in summary.notes[-1]


def test_apples_pointers_can_each_be_missing(workspace, tmp_path):
    said = [(1, 1, 0, TAVI, None, 1, 7, None), (2, None, 1, None, TAVI, 0, None, THANKS)]
    columns = "Z_PK ZCHATSESSION ZISFROMME ZFROMJID ZTOJID ZMESSAGETYPE ZMEDIAITEM ZTEXT ZMESSAGEDATE"
    tables = {
        f"ZWAMESSAGE: {columns}": [(*row, TEN - 978_307_200 + row[0]) for row in said],
        "ZWACHATSESSION: Z_PK ZCONTACTJID ZPARTNERNAME": [(1, CHOIR, "Choir")],
        "ZWAMEDIAITEM: Z_PK ZMESSAGE ZTITLE": [(7, None, "The new hall")],
    }
    bring(workspace, write_tables(tmp_path / "ChatStorage.sqlite", tables))
    assert said_by(workspace) == [("+972500000011", "The new hall"), ("Me", THANKS)]
    assert {chat["title"] for chat in rows(workspace, "chat")} == {"Choir", "+972500000011"}


def test_androids_old_layout(workspace, tmp_path):
    columns = "key_id data media_wa_type status quoted_row_id media_caption key_remote_jid key_from_me remote_resource"
    said = [
        ("1", "Renamed", "0", 6, 0, None),
        ("2", None, "1", 0, 0, "The new hall"),
        ("3", "Lovely", "0", 0, 7, None),
        ("4", CARD, "4", 0, 0, None),
    ]
    tables = {
        f"messages: {columns} timestamp": [(*row, CHOIR, 0, TAVI, TEN * 1000) for row in said],
        "messages_quotes: _id key_id": [(7, "2")],
        "chat_list: key_remote_jid subject": [(CHOIR, "Choir")],
        "message: _id chat_row_id": [(1, -1)],
    }
    bring(workspace, write_tables(tmp_path / "msgstore.db", tables))
    assert texts(workspace) == ["The new hall", "Lovely", "👤 Ilan Tiler, +972500000044"]
    assert (rows(workspace, "chat")[0]["title"], quoted_ids(workspace.archive)) == ("Choir", {"3": "2"})


def test_androids_places_and_polls(workspace, android):
    with closing(sqlite3.connect(android)) as database:
        database.executescript("""
            CREATE TABLE message_location AS SELECT 2 message_row_id, 32.1 latitude, 34.8 longitude, 'Hall' place_name;
            CREATE TABLE message_poll_option AS SELECT 3 message_row_id, 'Yes' option_name;
            UPDATE message SET message_type = 5, text_data = NULL WHERE _id = 2;
            UPDATE message SET message_type = 66, text_data = 'Coming?' WHERE _id = 3;
        """)
    bring(workspace, android)
    assert texts(workspace) == ["📍 Hall https://maps.google.com/?q=32.1,34.8", "POLL:\nComing?\nOPTION: Yes"]


def test_what_businesses_send_to_android_is_read(workspace, assistant, tmp_path):
    said = [Said(f"B{n}", TAVI, TAVI, TEN + n, None) for n in range(4)]
    path = write_android(tmp_path / "phone", [*said, Said("B4", TAVI, TAVI, TEN + 4, None, "photo", "a.jpg")], NAMES)
    element = json.dumps({"title": "", "description": "Your parcel is in locker 14\nCode 7719", "buttonText": "Track"})
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript("""
            CREATE TABLE message_template AS SELECT 2 message_row_id, 'Your visit is at 9:30' content_text_data;
            CREATE TABLE message_product AS SELECT 6 message_row_id, 'Oak stool' title, 'Three legs' description;
            CREATE TABLE message_ui_elements (message_row_id, element_content, description);
        """)
        elements = [(3, element, None), (4, "{cut sho", "Choose a day"), (5, "[1]", None)]
        database.executemany("INSERT INTO message_ui_elements VALUES (?, ?, ?)", elements)
    bring(workspace, path)
    assert texts(workspace) == [
        "Your visit is at 9:30",
        "Your parcel is in locker 14\nCode 7719",
        "Choose a day",
        "Oak stool\nThree legs",
    ]
    assert "7719" in assistant.ask("what's the locker code")["text"]
