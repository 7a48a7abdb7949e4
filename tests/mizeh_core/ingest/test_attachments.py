import json
import shutil
import zipfile

import pytest

from mizeh import Assistant
from mizeh_core.archive.attachments import count_unread, store_derived, store_problem, unread_attachments
from mizeh_core.archive.filter import Filter
from mizeh_core.errors import UnreadableError
from mizeh_core.ingest.backup import export_rows
from mizeh_core.ingest.forgetting import find_target, forget
from mizeh_core.people.directory import Directory
from mizeh_core.sources.entries import read_at
from tests.mizeh_core.archive.test_formats import FORMATS
from tests.mizeh_core.ingest.test_waha import OMRI, TEN, every_engine, store
from tests.support import NOW, bring, evidence, files_holding, rows, texts, write_chat

VOICE, PHOTO, LATER = "PTT-20260513-WA0001.opus", "IMG-20260520-WA0002.jpg", "PTT-20260609-WA0003.opus"
SAID = "The code for the boathouse is 4471"
LINES = (
    f"13/05/2026, 09:10 - Gal Amir: {VOICE} (file attached)",
    "13/05/2026, 09:14 - Ido Keren: thanks, see you at the lake",
    f"20/05/2026, 18:02 - Gal Amir: {PHOTO} (file attached)\nfrom the lobby",
    f"09/06/2026, 08:00 - Gal Amir: {LATER} (file attached)",
)


@pytest.fixture
def export(tmp_path):
    path = tmp_path / "WhatsApp Chat with Gal Amir.zip"
    with zipfile.ZipFile(path, "w") as bundle:
        bundle.writestr(f"{path.stem}.txt", "\n".join(LINES))
        for name in (VOICE, PHOTO, LATER):
            bundle.writestr(name, f"bytes of {name}")
    return path


@pytest.fixture
def heard(workspace, export):
    bring(workspace, export)
    _, photo, voice = unread_attachments(workspace.archive)
    store_derived(workspace.archive, voice, SAID, "transcript")
    store_derived(workspace.archive, photo, "The pump repair costs 4,800 shekels", "photo")
    workspace.indexer.catch_up()
    return workspace


def test_files_in_a_zip_are_found_again_newest_first(workspace, export, tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as outer:
        outer.write(export, export.name)
    for path in (export, tmp_path / "all.zip"):
        bring(workspace, path)
        unread = [attachment.record for attachment in unread_attachments(workspace.archive)]
        assert [(one.kind, one.name) for one in unread] == [("voice", LATER), ("photo", PHOTO), ("voice", VOICE)]
        assert read_at(unread[0].location, tmp_path) == f"bytes of {LATER}".encode()
        path.unlink()
        with pytest.raises(UnreadableError, match="no longer"):
            read_at(unread[0].location, tmp_path)


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("13/05/2026, 09:10 - Gal Amir: <Media omitted>", "other"),
        ("\u200e[13/05/2026, 09:10:00] Gal Amir: \u200eaudio omitted", "voice"),
        ("\u200e[13/05/2026, 09:10:00] Gal Amir: \u200e<attached: 00000003-PHOTO-2026-05-13.jpg>", "photo"),
        ("[13/05/2026, 09:10:00] You: <video omitted> the lake", "video"),
    ],
)
def test_an_export_without_its_files_still_tells_their_kind(workspace, tmp_path, line, kind):
    bring(workspace, write_chat(tmp_path, "Gal Amir", line))
    assert [row["attachment"]["kind"] for row in rows(workspace, "message")] == [kind]
    assert unread_attachments(workspace.archive) == []


def test_a_file_that_failed_is_offered_again_only_from_another_place(workspace, export, tmp_path):
    bring(workspace, export)
    store_problem(workspace.archive, unread_attachments(workspace.archive)[0], "it is damaged")
    bring(workspace, export)
    assert (len(unread_attachments(workspace.archive)), count_unread(workspace.archive, Filter())) == (2, 2)
    (tmp_path / "moved").mkdir()
    bring(workspace, export.rename(tmp_path / "moved" / export.name))
    assert len(unread_attachments(workspace.archive)) == 3


def test_importing_again_fills_in_an_archive_of_format_1(home, tmp_path):
    shutil.copytree(FORMATS / "1", home)
    path = write_chat(
        tmp_path / "chat",
        "Design Guild",
        "16/03/2026, 10:02 - Anna May: The workshop moves to room 12 on the third floor",
        f"16/03/2026, 10:11 - Tamar Golan: {PHOTO} (file attached)\nI am, falafel for twenty",
    )
    (path.parent / PHOTO).write_bytes(b"falafel")
    with Assistant.open() as assistant:
        assert bring(assistant.workspace, path.parent).counts["messages"] == 0
        (photo,) = unread_attachments(assistant.workspace.archive)
        assert read_at(photo.record.location, tmp_path) == b"falafel"


def test_derived_text_stays_apart_and_survives_another_import(heard, export):
    before = list(export_rows(heard.archive))
    bring(heard, export)
    assert list(export_rows(heard.archive)) == before
    assert texts(heard) == [None, "thanks, see you at the lake", "from the lobby", None]


def test_a_forgotten_transcript_is_in_no_file_and_a_backup_brings_it_back(heard, assistant, home, tmp_path):
    backup = tmp_path / "backup.jsonl"
    backup.write_text("\n".join(map(json.dumps, export_rows(heard.archive))))
    attachments = [row.get("attachment") for row in rows(heard, "message")]
    assert SAID in assistant.ask("What is the code for the boathouse?", now=NOW)["text"]
    forget(heard.indexer, find_target(heard.archive, Directory(heard.archive), "person", "Gal Amir"))
    assert files_holding(home, SAID) == files_holding(home, VOICE) == []
    bring(heard, backup)
    assert files_holding(home, SAID) == []
    bring(heard, backup, restores=True)
    assert [row.get("attachment") for row in rows(heard, "message")] == attachments


@pytest.mark.usefixtures("heard")
@pytest.mark.parametrize(
    ("question", "shown"),
    [
        ("What is the code for the boathouse?", f'"{SAID}" (voice note, transcribed)'),
        ("How much does the pump repair cost?", "(read from a photo)"),
        ("the last message from Gal", "(voice note)"),
        ("what did Gal write", "(voice note)"),
        ("מה ההודעה האחרונה של גל?", "(הודעה קולית)"),
        ("What is the wifi password?", "1 voice note there is still unread"),
        ("What did Gal say about the piano?", "1 voice note there is still unread"),
    ],
)
def test_answers_say_what_was_not_typed(assistant, question, shown):
    assert shown in assistant.ask(question, now=NOW)["text"]


@pytest.mark.usefixtures("heard")
def test_evidence_is_marked_and_unread_notes_are_counted_in_the_scope_alone(assistant):
    assert f"Gal Amir (voice note, transcribed): {SAID}" in evidence(assistant.ask("boathouse code", now=NOW))
    assert "unread" not in assistant.ask("What did Gal write in April?", now=NOW)["text"]


@every_engine
def test_a_live_voice_note_keeps_its_transcript_when_its_chat_joins_an_export(waha, workspace, tmp_path):
    said = waha.message(OMRI, "The accordion is tuned now", at=TEN, name="Omri Tal")
    note = waha.message(OMRI, "", at=TEN + 600) | {"hasMedia": True, "media": {"mimetype": "audio/ogg; codecs=opus"}}
    note["_data"].pop("type", None)
    store(workspace, waha.event(said), waha.event(note))
    (voice,) = unread_attachments(workspace.archive)
    assert (voice.record.kind, voice.record.location) == ("voice", f"waha:{note['id']}")
    store_derived(workspace.archive, voice, SAID, "transcript")
    day, clock = rows(workspace, "message")[0]["time"].split("T")
    line = f"{'/'.join(day.split('-')[::-1])}, {clock[:5]} - Omri Tal: The accordion is tuned now"
    bring(workspace, write_chat(tmp_path, "Omri Tal", line), date_order="dmy")
    assert len(rows(workspace, "chat")) == 1
    assert [row.get("attachment", {}).get("text") for row in rows(workspace, "message")] == [None, SAID]
