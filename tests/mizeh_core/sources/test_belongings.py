"""A file comes in with its chat however the two are named, and no copy of either outlives an import."""

import shutil
import sqlite3
from contextlib import closing
from itertools import permutations

import pytest

from mizeh_core import limits
from mizeh_core.sources.discovery import Reader
from tests.mizeh_core.ingest.test_histories import NAMES, TALK, TAVI, TEN, TUNED
from tests.mizeh_core.sources.files import zipped
from tests.stand_ins.databases import KEY, Said, encrypt, write_android
from tests.support import bring, files_holding, mizeh, rows

SECRET = "The wombat test came back clear"
ANDROID = "22/05/2026, 18:00 - Noa: a.txt (file attached)\n22/05/2026, 18:01 - Omri: b.jpg (file attached)\n"
WEB = "[5/22/26, 6:00:00 PM] Noa: a.txt (file attached)\n[5/22/26, 6:01:00 PM] You: good\n"
EXPORTS = {
    "android": {"WhatsApp Chat with Noa.txt": ANDROID, "a.txt": SECRET, "b.jpg": ""},
    "renamed": {"noa.txt": ANDROID, "a.txt": SECRET, "b.jpg": ""},
    "web": {"chat.txt": WEB, "chat.md": "# WhatsApp Chat Export: Noa\n", "media/a.txt": SECRET},
}


def written(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return sorted(folder.iterdir())


@pytest.mark.parametrize("order", list(permutations(range(3))))
@pytest.mark.parametrize("export", EXPORTS)
def test_files_named_with_their_chat_are_its_attachments(workspace, tmp_path, export, order):
    paths = written(tmp_path / "export", EXPORTS[export])
    (found,) = Reader(workspace.settings).read_paths([paths[place] for place in order])
    (whole,) = Reader(workspace.settings).read_paths([tmp_path / "export"])
    assert found == whole
    assert [document.text for document in found.records[0].attachments] == [SECRET]


def test_a_named_attachment_is_forgotten_with_its_chat_and_a_stranger_is_not(tmp_path, home):
    mizeh("import", *reversed(written(tmp_path / "export", EXPORTS["android"] | {"z.txt": "Oil the gate"})))
    mizeh("forget", "chat", "Noa", "--yes")
    assert files_holding(home, "wombat") == []
    assert "Oil the gate" in mizeh("export").stdout


def test_media_named_with_its_database_is_no_loose_document(workspace, tmp_path):
    write_android(tmp_path / "phone/Databases", [Said("A", TAVI, TAVI, TEN, None, "document", "a.txt")], NAMES)
    paths = written(tmp_path / "phone", {"Media/a.txt": SECRET, "Backups/wa.db.crypt15": ""})
    assert bring(workspace, *reversed(paths)).problems == []
    assert rows(workspace, "document") == []
    assert rows(workspace, "message")[0]["attachment"]["location"].endswith("Media/a.txt")


@pytest.mark.parametrize("form", ["plain", "logged", "encrypted", "zipped twice"])
def test_a_database_that_is_being_read_is_in_no_file_that_a_kill_could_leave(workspace, tmp_path, monkeypatch, form):
    path = write_android(tmp_path / "phone", TALK, NAMES)
    with closing(sqlite3.connect(path, isolation_level=None)) as app:
        if form == "logged":
            app.executescript("PRAGMA journal_mode = WAL; UPDATE message SET timestamp = timestamp + 1")
            path = shutil.copytree(path.parent, tmp_path / "copy")
    if form == "encrypted":
        path = encrypt(path)
    if form == "zipped twice":
        monkeypatch.setattr(limits, "INNER_ZIP_IN_MEMORY", 100)
        inner = zipped({path.name: path.read_bytes()})
        (path := tmp_path / "all.zip").write_bytes(zipped({"inner.zip": inner}))
    home, reader = workspace.settings.home, Reader(workspace.settings, ask_key=lambda: KEY)
    before, read = set(home.rglob("*")), []
    for found in reader.read_paths([path]):
        read += found.records
        left = [file for file in set(home.rglob("*")) - before if file.is_file() and file.stat().st_size]
        assert [file for file in left if not file.name.endswith("-shm")] == []
    assert TUNED in str(read)
