"""Files as phones write them, each beside what it must be read as."""

import json
from pathlib import Path

import pytest

from mizeh_core.sources.decoding import decode
from tests.support import bring, rows, texts, write_chat

HERE = Path(__file__).parent


def cases(folder):
    return pytest.mark.parametrize("case", sorted((HERE / folder).iterdir()), ids=lambda case: case.name)


def read(case):
    (source,) = (path for path in case.iterdir() if path.name != "expected.json")
    return source, json.loads((case / "expected.json").read_text(encoding="utf-8"))


@cases("cases")
def test_a_chat_reads_as_expected_however_often_it_is_imported(case, workspace):
    source, expected = read(case)
    if "error_mentions" in expected:
        (problem,) = bring(workspace, source, kind="chat").problems
        assert all(word.lower() in problem.lower() for word in expected["error_mentions"])
        return
    assert bring(workspace, source, source).problems == []
    found = rows(workspace, "message")
    wanted = sorted(expected["messages"], key=lambda message: message["time"])
    assert [{key: row[key] for key in ("time", "sender", "text")} for row in found] == wanted
    assert expected["chat"] in (None, found[0]["chat"])


@cases("documents")
def test_a_document_reads_as_expected(case, workspace):
    source, expected = read(case)
    summary = bring(workspace, source, source)
    (document,) = rows(workspace, "document")
    assert summary.problems == []
    assert len(summary.notes) == expected.get("parts_left_out", 0)
    assert [part for part in expected["contains"] if part not in document["text"]] == []
    assert [part for part in expected["lacks"] if part in document["text"]] == []


@cases("contacts")
def test_contacts_read_as_expected(case, workspace):
    source, expected = read(case)
    bring(workspace, source, source)
    assert [{key: row[key] for key in ("names", "phones")} for row in rows(workspace, "person")] == expected["contacts"]


@pytest.mark.parametrize("line", ["14/05/2026, 10:01 – Lena: two", "\x1b[32m14/05/2026, 10:01 - Lena: two\x1b[0m"])
def test_a_line_that_an_editor_or_a_terminal_has_touched_is_still_a_message(workspace, tmp_path, line):
    bring(workspace, write_chat(tmp_path, "Band", "14/05/2026, 10:00 - Omri: one", line))
    assert texts(workspace) == ["one", "two"]


@cases("contacts")
def test_spaces_at_the_ends_of_lines_change_no_contact(case, workspace, tmp_path):
    source, expected = read(case)
    (tmp_path / source.name).write_text(decode(source.read_bytes()).replace("\n", " \n"), encoding="utf-8")
    bring(workspace, tmp_path / source.name)
    assert [row["names"] for row in rows(workspace, "person")] == [card["names"] for card in expected["contacts"]]


@pytest.mark.parametrize(
    ("name", "opening", "entry"),
    [("a.vcf", "", "BEGIN:VCARD\nFN:{}\nTEL:{}\nEND:VCARD\n"), ("a.csv", "Name,Phone\n", "{},{}\n")],
)
def test_a_stray_byte_in_an_address_book_costs_only_itself(workspace, tmp_path, name, opening, entry):
    text = opening + entry.format("אורי לביא#", "052-555-0131") + entry.format("מאיה צור", "054-555-0132")
    (tmp_path / name).write_bytes(text.encode().replace(b"#", b"\x80"))
    (note,) = bring(workspace, tmp_path / name).notes
    assert "אורי לביא" in note
    assert [row["names"] for row in rows(workspace, "person")] == [["אורי לביא"], ["מאיה צור"]]


@pytest.mark.parametrize("text", ["BMW service", "", "plain words\n" * 30_000 + "שלום"], ids=["magic", "empty", "late"])
def test_utf8_is_read_whatever_it_opens_with(text):
    assert decode(text.encode()) == text
