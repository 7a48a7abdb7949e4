import pytest

from mizeh import MizehError
from tests.support import bring, write_chat


@pytest.fixture
def held(assistant, tmp_path):
    lines = [f"14/03/2026, 10:{n:02} - {'Tal Regev' if n % 2 else 'Noam Peled'}: tulip {n}" for n in range(25)]
    write_chat(tmp_path / "in", "Tal Regev", *lines)
    write_chat(
        tmp_path / "in", "Gil Oz", "15/04/2026, 10:00 - Gil Oz: one red tulip", "15/04/2026, 10:01 - Noam Peled: ok"
    )
    (tmp_path / "in" / "Lease.txt").write_text("Lease\n\nThe deposit is 900.\n" + "word " * 300 + "\nSigned")
    bring(assistant.workspace, tmp_path / "in")
    return assistant


def test_search_pages_neither_overlap_nor_skip(held):
    first = held.search("tulip", limit=20)
    second = held.search("tulip", limit=20, offset=first["next_offset"])
    assert len({hit["id"] for hit in first["hits"] + second["hits"]}) == 26
    assert second["next_offset"] is None


def test_search_is_narrowed_by_person_period_and_source(held):
    for narrowed in ({"person": held.people("Gil")[0]["id"]}, {"since": "2026-04-15", "until": "2026-04-15"}):
        assert [hit["text"] for hit in held.search("tulip", **narrowed)["hits"]] == ["one red tulip"]
    assert held.search("tulip", source="documents")["hits"] == []


def test_a_conversation_pages_both_ways(held):
    page = held.context(held.search("tulip 12")["hits"][0]["id"], 1, 1)
    shown = [(m["text"], m["is_owner"], m["is_hit"]) for m in page["messages"]]
    assert shown == [("tulip 11", False, False), ("tulip 12", True, True), ("tulip 13", False, False)]
    earlier, later = held.context(page["earlier"], 10, 0), held.context(page["later"], 0, 10)
    whole = earlier["messages"] + page["messages"] + later["messages"]
    assert [m["text"] for m in whole] == [f"tulip {n}" for n in range(25)]
    assert (earlier["earlier"], later["later"]) == (None, None)


def test_a_document_is_read_in_bounded_lines(held):
    found = held.search("deposit")["hits"][0]["id"]
    whole = held.document(found)
    assert " ".join(line["text"] for line in whole["lines"]).count("word") == 300
    assert max(len(line["text"]) for line in whole["lines"]) <= 500
    page = held.context(whole["lines"][2]["id"], 1, 0)
    assert [(line["text"], line["is_hit"]) for line in page["lines"]] == [("", False), ("The deposit is 900.", True)]
    assert (page["earlier"], page["later"]) == (whole["lines"][0]["id"], whole["lines"][3]["id"])


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda held: held.context("message:999"), "has no message:999"),
        (lambda held: held.context("message:" + "9" * 30), "is not an id"),
        (lambda held: held.context("message:1", before=-1), '"before" is -1'),
        (lambda held: held.document("message:1"), "not a document"),
        (lambda held: held.document("document:1", line=99), '"line" is 99'),
        (lambda held: held.search("?!"), "no word"),
        (lambda held: held.search("tulip", since="March"), "not a day"),
        (lambda held: held.search("tulip", person=999), "Nobody has the id"),
    ],
)
def test_a_bad_request_names_its_cause(held, call, cause):
    with pytest.raises(MizehError, match=cause):
        call(held)
