import pytest

from mizeh_core.language.equivalents import equivalents, equivalents_in
from mizeh_core.language.text import strip_marks
from mizeh_core.language.typos import corrections
from tests.support import NOW, ROOT, bring, write_chat


@pytest.fixture
def household(workspace):
    bring(workspace, ROOT / "tests" / "conversations" / "household" / "archive")


def test_the_value_is_the_headline_and_opens_the_text(household, assistant):
    reply = assistant.ask("key box code", now=NOW)
    assert (reply["headline"], reply["found"]) == ("5521", "answer")
    assert strip_marks(reply["text"]).splitlines()[:3] == ["5521", "", "[1] Ruth Adler · Sun 15 Mar"]
    assert reply["evidence"][0]["id"] == assistant.ask("code of the key box", now=NOW)["evidence"][0]["id"]


@pytest.mark.parametrize(("text", "found"), [("safe code", "closest"), ("who sold the okapi", "nothing"), ("hi", None)])
def test_only_an_answer_has_a_headline(household, assistant, text, found):
    reply = assistant.ask(text, now=NOW)
    assert (reply["headline"], reply["found"]) == (None, found)


def test_a_quoted_tomorrow_is_given_its_date(household, assistant):
    assert 'tomorrow at 16:00" (Mon 15 Jun)' in strip_marks(assistant.ask("last message from Ruth", now=NOW)["text"])


def test_a_reply_link_wins_over_who_wrote_next(workspace, assistant, tmp_path):
    lines = ["Omri Tal: Where do we park?", "Lena Gold: Yes, bring it", "Gil Ron: Try the silo", "Me: Fine"]
    bring(workspace, write_chat(tmp_path, "Trip", *(f"14/05/2026, 10:0{i} - {line}" for i, line in enumerate(lines))))
    assert "silo" not in assistant.ask("what did Omri ask", now=NOW)["text"]
    workspace.archive.execute("UPDATE messages SET whatsapp_id = 'id' || id")
    workspace.archive.execute("INSERT INTO replies VALUES ('id3', 'id1')")
    assert '↳ Gil Ron: "Try the silo"' in assistant.ask("what did Omri ask", now=NOW)["text"]


def test_the_reranker_decides_between_equals(workspace, assistant, tmp_path, monkeypatch):
    lines = [
        "14/05/2026, 10:00 - Omri: The canoe is painted red",
        "14/05/2026, 15:00 - Omri: The canoe is painted blue",
    ]
    bring(workspace, write_chat(tmp_path, "Omri", *lines))
    for colour in ("red", "blue"):
        model = lambda question, texts: [9.0 if colour in text else -9.0 for text in texts]  # noqa: B023, E731
        monkeypatch.setattr(workspace.reranker, "get", lambda: model)  # noqa: B023
        assert colour in assistant.ask("how is the canoe painted", now=NOW)["headline"]


def test_equivalents_cross_languages_prefixes_and_phrases():
    assert ("cleaner",) in equivalents(("למנקה",))
    assert ("rent",) in equivalents_in(["שכר", "הדירה"])[1]
    assert ("כספת",) not in equivalents(("gate",))


@pytest.mark.parametrize(
    ("typed", "meant"), [("glases", "glasses"), ("pasword", "password"), ("אינסטלתור", "אינסטלטור")]
)
def test_a_slip_is_corrected_and_a_real_word_is_not(typed, meant):
    assert meant in corrections(typed)
    assert corrections(meant) == []


HISTORY = (
    "The rowing club opened its boathouse on the river in 1987. It was paid for by a bequest from a retired ferryman. "
    "In 2003 the club's crews raced in many regattas abroad and came home with a good share of the medals on offer."
)


@pytest.fixture
def history(workspace, tmp_path):
    (tmp_path / "Club history.txt").write_text(HISTORY, encoding="utf-8")
    bring(workspace, tmp_path / "Club history.txt")


def test_a_sentence_of_prose_brings_the_next_one(history, assistant):
    assert "bequest" in assistant.ask("what made the boathouse on the river possible", now=NOW)["text"][:300]


def test_a_year_is_not_a_count(history, assistant):
    assert assistant.ask("how many regattas did the crews race in", now=NOW)["headline"] != "2003"
