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


@pytest.fixture
def mixed(assistant, tmp_path):
    lines = [
        "01/02/2026, 10:00 - Gil Oz: the Red Tulip closes on 3 March",
        "05/02/2026, 10:00 - Gil Oz: a tulip, red, for 40 shekels",
        "05/02/2026, 10:01 - Noam Peled: deal",
        "09/02/2026, 10:00 - Gil Oz: ring 052-555-0142",
        "12/02/2026, 10:00 - Gil Oz: see https://tulips.test/a",
        "15/02/2026, 10:00 - Gil Oz: IMG-20260215-WA0001.jpg (file attached)",
        "18/02/2026, 10:00 - Gil Oz: PTT-20260218-WA0002.opus (file attached)",
    ]
    write_chat(tmp_path / "in", "Gil Oz", *lines)
    write_chat(
        tmp_path / "in", "Gil Arad", "02/02/2026, 10:00 - Gil Arad: 100% [tulip*]", "02/02/2026, 10:01 - Noam Peled: ok"
    )
    (tmp_path / "in" / "Lease.txt").write_text("Lease\nThe deposit is in the bank.\nSigned")
    bring(assistant.workspace, tmp_path / "in")
    return assistant


def days(page):
    return [int(hit["time"][8:10]) for hit in page["hits"] if hit["kind"] == "message"]


@pytest.mark.parametrize(
    ("given", "found"),
    [
        ({"chat": "Gil Oz"}, [1, 5, 5, 9, 12, 15, 18]),
        ({"chat": "גיל עוז", "newest": True, "limit": 2}, [18, 15]),
        ({"person": "me", "since": "2026-02", "until": "2026"}, [2, 5]),
        ({"has": "money"}, [5]),
        ({"has": "date"}, [1]),
        ({"has": "phone"}, [9]),
        ({"has": "link"}, [12]),
        ({"has": "photo"}, [15]),
        ({"has": "voice"}, [18]),
        ({"has": "number", "chat": "Gil Arad"}, [2]),
        ({"text": "red  TULIP", "exact": True}, [1]),
        ({"text": "% [tulip*]", "exact": True}, [2]),
        ({"text": "red tulip", "has": "money"}, [5]),
        ({"text": "red", "newest": True}, [5, 1]),
    ],
)
def test_search_lists_filters_and_orders(mixed, given, found):
    assert days(mixed.search(**given)) == found


def test_search_gives_whole_exchanges_and_short_documents_and_names_what_matched_nothing(mixed):
    page = mixed.search("shekels deposit okapi")
    texts = {one["title"]: [line["text"] for line in one.get("messages") or one["lines"]] for one in page["exchanges"]}
    assert texts["Gil Oz"] == ["a tulip, red, for 40 shekels", "deal"]
    assert texts["Lease"] == ["Lease", "The deposit is in the bank.", "Signed"]
    assert (page["total"], page["unmatched"]) == (2, ["okapi"])
    assert [hit["kind"] for hit in mixed.search("shekels deposit", source="messages")["hits"]] == ["message"]


def test_a_chat_that_fits_several_or_none_is_an_error(mixed):
    with pytest.raises(MizehError, match=r"fits several.*Gil Arad \(c\d\)"):
        mixed.search(chat="Gil")
    with pytest.raises(MizehError, match="No chat is called"):
        mixed.search(chat="Zebedee")


def test_chats_lists_chats_and_documents_by_name(mixed):
    (chat,) = mixed.chats("Oz")["chats"]
    assert (chat["messages"], chat["first"][:10], chat["last"][:10]) == (7, "2026-02-01", "2026-02-18")
    assert days(mixed.search(chat=chat["id"], limit=1)) == [1]
    assert [(one["title"], one["lines"]) for one in mixed.chats("lease")["documents"]] == [("Lease", 3)]


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("(1,200 + 0.1 + 0.2) * 3", "3600.9"),
        ("₪200 x 17%", "34"),
        ("100 / 3", "33.33"),
        ("2026-01-31 + 1 month", "Saturday 2026-02-28"),
        ("2026-03-02 - 2 weeks", "Monday 2026-02-16"),
        ("2026-03-02 - 2026-02-01", "29 days (4 weeks 1 days; 0 years 1 months 1 days; 1 whole months)"),
        ("17:30 - 9:45", "7:45 (7 hours 45 minutes)"),
    ],
)
def test_calculate(assistant, expression, result):
    assert assistant.calculate(expression)["result"] == result


@pytest.mark.parametrize(
    "expression", ["9**9**9", "open('a')", "1/0", "2026-02-30", "2026-01-01 * 2", "(" * 400, "1 2"]
)
def test_calculate_refuses_all_else(assistant, expression):
    with pytest.raises(MizehError):
        assistant.calculate(expression)


def test_a_whole_name_is_that_person_though_others_begin_with_it(mixed, tmp_path):
    with pytest.raises(MizehError, match="fits several"):
        mixed.search(person="Gil")
    write_chat(
        tmp_path / "more", "Gil", "03/02/2026, 10:00 - Gil: a yellow tulip", "03/02/2026, 10:01 - Noam Peled: ok"
    )
    bring(mixed.workspace, tmp_path / "more")
    assert [hit["text"] for hit in mixed.search("tulip", person="gil")["hits"]] == ["a yellow tulip"]
