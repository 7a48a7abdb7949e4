import json
import shutil
import stat

import pytest

from mizeh import Assistant
from mizeh_core.archive.kept_media import keep
from mizeh_core.importing import import_files
from mizeh_core.sources.discovery import Reader
from mizeh_core.workspace import Workspace
from tests.media_files import SUNSET, sample
from tests.stand_ins.speech import spoken
from tests.support import bring, files_holding, rows, write_chat

HELLO = "14/05/2026, 09:00 - Omri Tal: hello there, how was the trip?", "14/05/2026, 09:05 - Lena Roth: long, but good"
NOTE = "14/05/2026, 10:00 - Omri Tal: PTT-1.opus (file attached)"


@pytest.fixture
def export(tmp_path):
    video = "14/05/2026, 10:01 - Omri Tal: VID-1.mp4 (file attached)"
    folder = write_chat(tmp_path / "export", "Omri Tal", *HELLO, NOTE, video).parent
    (folder / "PTT-1.opus").write_bytes(spoken("wombat"))
    (folder / "VID-1.mp4").write_bytes(b"emu!")
    return folder


def drop(workspace, path):
    return import_files(workspace, Reader(workspace.settings, is_dropped=True), [path])


def test_one_private_copy_is_kept_and_moves_with_the_data_folder(speech, workspace, export, home, tmp_path):
    drop(workspace, export)
    drop(workspace, export)
    bring(workspace, export)
    shutil.rmtree(export)
    assert [stat.S_IMODE(copy.stat().st_mode) for copy in (home / "kept-media").iterdir()] == [0o600]
    workspace.close()
    with Assistant.open(home.rename(tmp_path / "moved")) as moved:
        moved.read_media()
        assert rows(moved.workspace, "message")[2]["attachment"]["text"] == "wombat"


@pytest.mark.parametrize("kind", ["chat", "person"])
def test_forgetting_removes_the_copy(assistant, export, home, kind):
    drop(assistant.workspace, export)
    assert files_holding(home, "wombat")
    assistant.forget(assistant.preview_forget("Omri Tal", kind=kind))
    assert not files_holding(home, "wombat")


def test_a_deleted_message_takes_its_copy(workspace, export, home, tmp_path):
    drop(workspace, export)
    assert files_holding(home, "wombat")
    deleted = "14/05/2026, 10:00 - Omri Tal: This message was deleted", "14/05/2026, 11:00 - Omri Tal: never mind"
    bring(workspace, write_chat(tmp_path, "Omri Tal", *HELLO, *deleted))
    assert not files_holding(home, "wombat")


def test_a_copy_that_a_killed_import_never_recorded_goes_at_the_next_start(workspace, home):
    keep(home, b"wombat")
    Workspace(workspace.settings).close()
    assert not files_holding(home, "wombat")


def test_only_pictures_and_sound_of_the_archive_are_served(start_site):
    files = {SUNSET: sample(SUNSET), "IMG-2.jpg": b"<svg xmlns='http://www.w3.org/2000/svg'/>", "a.html": b"<p>kayak"}
    chat = "".join(f"14/05/2026, 10:0{n} - Omri Tal: {name} (file attached)\n" for n, name in enumerate(files))
    site = start_site()
    assert site.client.get("/media/message:1").status_code == 401
    site.client.get(site.link)
    sent = [("file", file) for file in [("WhatsApp Chat with Omri Tal.txt", chat.encode()), *files.items()]]
    assert json.loads(site.client.post("/api/import", files=sent).text.splitlines()[-1])["result"]["has_unread_media"]
    photo = site.client.get("/media/message:1")
    assert (photo.headers["Content-Type"], photo.content) == ("image/jpeg", sample(SUNSET))
    others = ("message:2", "message:3", "message:4", "archive.db", f"message:{'9' * 30}")
    assert {site.client.get(f"/media/{other}").status_code for other in others} == {404}
