import json
import zipfile

import pytest

from mizeh_core import limits
from tests.mizeh_core.sources.files import zipped
from tests.support import bring, rows, texts

MAIL = "From: Noa <noa@example.org>\nSubject: s\n"
NESTED = "".join(f'Content-Type: multipart/mixed; boundary="b{i}"\n\n--b{i}\n' for i in range(1200))
HANDLE = '{"kind":"person","handles":[{"key":"a","name":"b","source":"contact","apart":%s}]}\n'
BAD = {
    "bare.docx": zipped({"[Content_Types].xml": "<a/>"}),
    "late.eml": f"{MAIL}Date: Fri, 31 Dec 9999 23:59:59 -1200\n\nhi\n".encode(),
    "deep.eml": f"{MAIL}{NESTED}\nhi\n".encode(),
    "endless.jsonl": (HANDLE % "1e999").encode(),
    "huge.jsonl": (HANDLE % 10**30).encode(),
}
ORIGINAL = {"model": "documents.document", "pk": 1, "fields": {"title": "Lease", "content": "rent"}}


def titles(workspace):
    return sorted(row["title"] for row in rows(workspace, "document"))


@pytest.mark.parametrize("name", BAD)
def test_a_file_that_breaks_its_reader_or_the_record_costs_only_itself(workspace, tmp_path, name):
    (tmp_path / "all.zip").write_bytes(zipped({name: BAD[name], "warranty.txt": "It ends in May."}))
    summary = bring(workspace, tmp_path / "all.zip")
    assert "warranty" in titles(workspace)
    assert summary.counts["documents"] + len(summary.problems) == 2
    assert all(name in problem for problem in summary.problems)


def test_a_broken_attachment_does_not_cost_its_chat(workspace, tmp_path):
    chat = "14/05/2026, 10:00 - Noa: bare.docx (file attached)\n14/05/2026, 10:01 - Noa: sign it\n"
    (tmp_path / "a.zip").write_bytes(zipped({"WhatsApp Chat with Noa.txt": chat, "bare.docx": BAD["bare.docx"]}))
    assert "bare.docx was left out" in bring(workspace, tmp_path / "a.zip").notes[0]
    assert "sign it" in texts(workspace)


@pytest.mark.parametrize(
    ("manifest", "found", "problems"),
    [
        ("[]", ["original", "warranty"], 0),
        ('[{"file": "app.js"}]', ["original", "warranty"], 0),
        ("[{", ["original", "warranty"], 1),
        (json.dumps([ORIGINAL | {"__exported_file_name__": "originals/original.txt"}]), ["Lease", "warranty"], 0),
    ],
)
def test_a_manifest_stands_only_for_the_files_that_it_lists(workspace, tmp_path, manifest, found, problems):
    members = {"manifest.json": manifest, "originals/original.txt": "rent", "home/warranty.txt": "It ends in May."}
    (tmp_path / "a.zip").write_bytes(zipped(members))
    assert len(bring(workspace, tmp_path / "a.zip").problems) == problems
    assert titles(workspace) == found


@pytest.mark.parametrize("in_memory", [10**9, 100])
def test_a_zip_in_a_zip_is_unpacked_once(workspace, tmp_path, monkeypatch, in_memory):
    (tmp_path / "all.zip").write_bytes(zipped({"inner.zip": zipped({f"{i}.txt": f"note {i}" for i in range(20)})}))
    sought, seek = [], zipfile.ZipExtFile.seek
    monkeypatch.setattr(zipfile.ZipExtFile, "seek", lambda self, *to: sought.append(self.name) or seek(self, *to))
    monkeypatch.setattr(limits, "INNER_ZIP_IN_MEMORY", in_memory)
    assert bring(workspace, tmp_path / "all.zip").counts["documents"] == 20
    assert "inner.zip" not in sought
