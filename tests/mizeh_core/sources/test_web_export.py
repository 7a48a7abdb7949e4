import pytest

from mizeh_core.people.directory import Directory
from tests.mizeh_core.sources.files import zipped
from tests.support import bring, evidence, rows, texts, write_chat

WEB = """Messages and calls are end-to-end encrypted. No one outside of this chat can read or listen to them.
Some earlier messages may be missing.
[5/14/26, 8:01:46 PM] נועה פלד: האינסטלטור מגיע ביום ראשון
[5/14/26, 8:02:10 PM] You: I will leave the key under the mat
[5/14/26, 8:03:00 PM] - [Call]
[5/14/26, 8:05:13 PM] נועה פלד: [Forwarded] <image omitted> הנזילה
מתחת לכיור
[5/15/26, 8:07:30 AM] You: quote.txt (file attached) his quote
"""
TEXTS = ["האינסטלטור מגיע ביום ראשון", "I will leave the key under the mat", "הנזילה\nמתחת לכיור", "his quote"]
PHONE = [
    "14/05/2026, 20:01 - נועה פלד: האינסטלטור מגיע ביום ראשון",
    "14/05/2026, 20:02 - Asaf Dagan: I will leave the key under the mat",
]


@pytest.fixture
def export(tmp_path):
    members = {"chat.md": "# WhatsApp Chat Export: נועה פלד\n", "chat.txt": WEB, "media/quote.txt": "900 in all"}
    (tmp_path / "export.zip").write_bytes(zipped(members))
    return tmp_path / "export.zip"


def owners(workspace):
    return [person.names for person in Directory(workspace.archive).people.values() if person.is_owner]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1255"])
def test_it_reads_the_same_however_it_is_saved(workspace, tmp_path, encoding, line_end):
    (tmp_path / "chat.txt").write_bytes(WEB.replace("\n", line_end).encode(encoding))
    summary = bring(workspace, tmp_path / "chat.txt")
    assert (texts(workspace), summary.problems, summary.notes) == (TEXTS, [], [])


def test_its_media_are_attachments_and_its_markdown_is_no_document(workspace, export):
    bring(workspace, export)
    assert [row["title"] for row in rows(workspace, "chat")] == ["נועה פלד"]
    assert [(row["text"], row["time"]) for row in rows(workspace, "document")] == [
        ("900 in all", "2026-05-15T08:07:30")
    ]


@pytest.mark.parametrize("step", [1, -1])
def test_it_overlaps_a_phones_export_which_names_the_owner(workspace, tmp_path, export, step):
    for path in [export, write_chat(tmp_path, "נועה פלד", *PHONE)][::step]:
        bring(workspace, path)
    assert texts(workspace) == TEXTS
    assert owners(workspace) == [["Asaf Dagan"]]


@pytest.mark.parametrize("me", [None, "Asaf Dagan"])
def test_you_is_the_owner_of_the_other_chats(workspace, tmp_path, export, me):
    bring(workspace, export)
    for title, member in (("Band", "Omri"), ("Choir", "Lena")):
        lines = [f"20/05/2026, 10:00 - {member}: {title} at six", f"20/05/2026, 10:01 - Asaf Dagan: Yes, {member}"]
        bring(workspace, write_chat(tmp_path, title, *lines), me=me)
    assert owners(workspace) == [["Asaf Dagan"]]


def test_the_word_you_in_a_question_is_nobodys_name(workspace, assistant, export):
    bring(workspace, export)
    assert "under the mat" in evidence(assistant.ask("what did I say about the key?"))
    assert "האינסטלטור" in evidence(assistant.ask("do You know anything about האינסטלטור"))
