import json

import pytest

from mizeh_core import limits
from tests.mizeh_core.sources.files import mail, pdf, word, zipped
from tests.support import bring, evidence, rows, texts

HEBREW = "שכר הדירה הוא 6,100 שקלים בחודש"
CHAT = "14/05/2026, 10:00 - Omri Tal: hello\n"


@pytest.fixture
def read(workspace, tmp_path):
    def imported(name, content):
        (tmp_path / name).write_bytes(content)
        return bring(workspace, tmp_path / name), rows(workspace, "document")

    return imported


@pytest.mark.parametrize(
    ("name", "content", "text"),
    [
        *(("a.txt", HEBREW.encode(code), HEBREW) for code in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1255")),
        ("a.md", b"# Rent\r\n\r\nDue monthly", "# Rent\n\nDue monthly"),
        ("a.html", f"<script>x()</script><p>{HEBREW}</p><p>a &amp; b".encode(), f"{HEBREW}\na & b"),
        ("a.docx", word(HEBREW, "in a table"), f"{HEBREW}\nin a table"),
        ("a.pdf", pdf("Rent is 6,100"), "Rent is 6,100"),
        ("visual.pdf", pdf("שדוחב םילקש 6,100 אוה הרידה רכש"), HEBREW),
        ("backwards.pdf", pdf(HEBREW), HEBREW),
    ],
    ids=lambda value: value if isinstance(value, str) and "." in value else "",
)
def test_the_text_comes_out_in_reading_order(read, name, content, text):
    assert [document["text"] for document in read(name, content)[1]] == [text]


def test_an_email_has_its_sender_date_and_attachments(read):
    (document,) = read("a.eml", mail(HEBREW, "under the mat"))[1]
    assert (document["title"], document["sender"], document["time"]) == ("Keys", "Lena Roth", "2024-03-05T12:00:00")
    assert HEBREW in document["text"]
    assert "under the mat" in document["text"]


@pytest.mark.parametrize(
    ("name", "content"), [("a.pdf", pdf("text")), ("2024-03-05 letter.txt", b"text"), ("a.txt", b"5 March 2024\nDear")]
)
def test_a_document_carries_its_own_date(read, name, content):
    assert read(name, content)[1][0]["time"].startswith("2024-03-05")


@pytest.mark.parametrize("line", ["החוזה מסתיים ב-31 באוגוסט 2025.", "Valid until 31 August 2025"])
def test_the_end_of_a_term_does_not_date_a_document(read, line):
    assert read("a.txt", f"Lease\n{line}\n5 March 2024".encode())[1][0]["time"].startswith("2024-03-05")


def test_a_changed_file_replaces_its_old_text(read, assistant):
    read("note.txt", b"the kayak is red")
    assert len(read("note.txt", b"the canoe is blue")[1]) == 1
    assert evidence(assistant.ask("kayak")) == ""
    assert "blue" in evidence(assistant.ask("canoe"))


def test_an_attachment_is_filed_under_its_sender_and_date(read):
    chat = "14/05/2026, 10:00 - Omri Tal: quote.pdf (file attached)\n"
    (document,) = read("a.zip", zipped({"WhatsApp Chat with Omri Tal.txt": chat, "quote.pdf": pdf("900 in all")}))[1]
    assert (document["sender"], document["time"], document["text"]) == ("Omri Tal", "2026-05-14T10:00:00", "900 in all")


def test_a_zipped_paperless_export_with_split_manifests_trash_versions_and_notes(read):
    def row(model, number, **fields):
        return {"model": f"documents.{model}", "pk": number, "fields": fields}

    members = {
        "manifest.json": [row("correspondent", 1, name="Lena Roth"), {"model": "auth.user", "pk": 1, "fields": {}}],
        "json/a-manifest.json": [
            row("document", 1, title="Lease", content="old", correspondent=1, created="2025-01-02"),
            row("note", 1, document=1, note="signed"),
        ],
        "json/b-manifest.json": [row("document", 2, content="new", root_document=1)],
        "json/c-manifest.json": [row("document", 3, content="binned", deleted_at="2026-01-01T00:00:00Z")],
    }
    _, found = read("export.zip", zipped({name: json.dumps(content) for name, content in members.items()}))
    assert [(d["key"], d["sender"], d["text"]) for d in found] == [("paperless:1", "Lena Roth", "new\n\nsigned")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("scan.pdf", pdf(), "Paperless"),
        ("cut.pdf", b"%PDF-1.4 and no more", "damaged"),
        ("cut.zip", zipped({"a.txt": "text"})[:40], "damaged"),
        ("empty.txt", b"", "no text"),
        (
            "odd.txt",
            b"14th May 2026 at 10:00 - Omri: a\n14 May 2026 10:01 - Omri: b\n15 May 2026 10:02 - Me: c",
            "export",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_by_name(read, name, content, cause):
    summary, found = read(name, content)
    assert name in summary.problems[0]
    assert cause in summary.problems[0]
    assert found == []


@pytest.mark.parametrize("limit", ["FILE_BYTES", "ZIP_UNPACKED_BYTES", "ZIP_MEMBERS", "DOCUMENT_CHARACTERS"])
def test_past_a_limit_it_refuses(read, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    summary, found = read("a.zip", zipped({"a.txt": "one", "b.txt": "two"}))
    assert "limit" in summary.problems[0]
    assert found == []


def test_an_endless_line_is_refused(read):
    assert "limit" in read("a.txt", b"x" * (limits.LINE_CHARACTERS + 1))[0].problems[0]


def test_a_zip_writes_nothing_to_disk(read, workspace, tmp_path):
    read("a.zip", zipped({"../WhatsApp Chat with Omri Tal.txt": CHAT, f"{tmp_path}/out.txt": "text"}))
    assert texts(workspace) == ["hello"]
    assert {path.name for path in tmp_path.iterdir()} == {"a.zip", "home"}
