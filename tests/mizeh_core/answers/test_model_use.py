"""What a model is asked and shown, and what is made of its reply."""

import json
from dataclasses import replace

import pytest

from mizeh import Assistant
from mizeh_core.language.text import strip_marks
from mizeh_core.settings import Settings
from tests.support import NOW, bring, offered, write_chat

READING, ANSWERING, WIDENING, SUMMING_UP = "Do not answer it", "numbered evidence", "found little", "A program has"
OMRI = """\
02/03/2026, 09:00 - Omri Tal: The kayak repair will be 400
02/03/2026, 09:01 - Tamsin Vale: ok
02/03/2026, 09:02 - Omri Tal: by the way I changed the shed password
02/03/2026, 09:02 - Omri Tal: Otter#7714
14/05/2026, 10:00 - Tamsin Vale: when can I fetch the kayak?
14/05/2026, 10:04 - Omri Tal: one sec
14/05/2026, 10:05 - Omri Tal: tomorrow, after lunch
14/05/2026, 10:06 - Omri Tal: photos are at https://boats.test/album/9
14/06/2026, 18:00 - Omri Tal: Can you send me the trailer papers?"""
OTHERS = {
    "Omri Lavi": "13/06/2026, 08:00 - Omri Lavi: Could you bring the ladder back?",
    "Noor Haddad": "10/06/2026, 08:00 - Noor Haddad: The tiles have arrived\n10/06/2026, 08:10 - Tamsin Vale: great",
}
UNSURE = "anyone left hanging by yours truly"


@pytest.fixture
def ask(model, tmp_path):
    with Assistant.open(settings=replace(Settings.load(), model="stub", model_timeout=5)) as assistant:
        for name, lines in {"Omri Tal": OMRI, **OTHERS}.items():
            bring(assistant.workspace, write_chat(tmp_path, name, *lines.split("\n")))

        def asking(text):
            reply = assistant.ask(text, now=NOW)
            return {**reply, "text": strip_marks(reply["text"])}

        yield asking


def prompts_for(model, phrase):
    return [prompt for prompt in model.prompts if phrase in prompt[0]["content"]]


def sources(model):
    lines = prompts_for(model, ANSWERING)[-1][-1]["content"].split("\n")
    return [json.loads(line) for line in lines if line.startswith("{")]


def test_the_model_reads_only_what_the_rules_are_unsure_of(ask, model):
    ask("who is waiting for my answer?")
    assert prompts_for(model, READING) == []
    assert ask(UNSURE)["intents"][0]["kind"] == "search"
    model.replies[READING] = '```json\n{"kind": "waiting", "names": [], "period": "", "topic": []}\n```'
    reply = ask(UNSURE)
    assert reply["intents"][0]["kind"] == "waiting"
    assert "trailer papers" in reply["text"]


@pytest.mark.parametrize(
    "proposal",
    [
        {"kind": "drop_tables"},
        {"kind": "waiting", "period": "when pigs fly"},
        {"kind": "who"},
        {"kind": "search", "topic": ["ladder"], "names": ["Noor Haddad"]},
        {"kind": ["waiting"], "names": 7},
    ],
)
def test_a_proposal_that_fails_a_check_changes_nothing(ask, model, proposal):
    unaided = ask(UNSURE)["intents"]
    model.replies[READING] = json.dumps(proposal)
    assert ask(UNSURE)["intents"] == unaided


def test_a_proposed_period_goes_through_our_parser(ask, model):
    model.replies[READING] = '{"kind": "waiting", "period": "yesterday"}'
    assert ask(UNSURE)["intents"][0]["since"] == "2026-06-14T00:00:00"


def test_the_model_cannot_pick_among_namesakes(ask, model):
    model.replies[READING] = '{"kind": "waiting", "names": ["Omri Tal"]}'
    assert sorted(offered(ask("is Omri left hanging by yours truly"))) == ["Omri Lavi", "Omri Tal"]
    assert prompts_for(model, READING)


def test_exchanges_come_whole_and_in_time_order(ask, model):
    ask("when can I fetch the kayak")
    first, second = sources(model)
    assert "400" in first["text"]
    said = [line.split(": ")[1].split()[0] for line in second["text"].split("\n")]
    assert said == ["when", "one", "tomorrow,", "photos"]


def test_a_password_reaches_the_model_only_when_it_is_asked_for(ask, model):
    model.reply = "Otter#7714 [1]"
    assert ask("what is the shed password")["headline"] == "Otter#7714"
    assert "Otter#7714" in str(sources(model))
    for question in ("how much is the kayak repair", "what is the password of the bank"):
        model.requests.clear()
        ask(question)
        assert model.prompts
        assert "Otter#7714" not in str(model.prompts)


def test_a_computed_result_is_shown_to_the_model_and_kept_whole(ask, model):
    model.replies[SUMMING_UP] = "Omri Tal needs the trailer papers."
    text = ask("who is waiting for my answer?")["text"]
    assert "ladder" in prompts_for(model, SUMMING_UP)[0][-1]["content"]
    assert "Omri Tal needs the trailer papers." in text
    assert "bring the ladder back" in text


def test_the_models_own_arithmetic_is_left_out(ask, model):
    model.replies[SUMMING_UP] = "Omri Tal has waited 37 hours for the trailer papers."
    text = ask("who is waiting for my answer?")["text"]
    assert "37" not in text
    assert "bring the ladder back" in text


def test_a_link_that_is_asked_for_is_given(ask, model):
    model.reply = "https://boats.test/album/9 [1]"
    assert ask("link to the kayak photos")["headline"] == "https://boats.test/album/9"
    assert "Give a link only when the question asks for one" in prompts_for(model, ANSWERING)[0][0]["content"]


def test_a_checked_answer_sets_found_and_the_headline_whatever_the_search_doubted(ask, model):
    question = "kayak overhaul tariff"
    assert ask(question)["found"] == "closest"
    model.replies[ANSWERING] = "400 [1] [2]\nThat is for the repair."
    reply = ask(question)
    assert (reply["found"], reply["headline"]) == ("answer", "400")
    assert reply["text"].startswith("400")
    assert "closest" not in reply["text"]


def test_an_answer_with_a_figure_of_its_own_has_no_headline(ask, model):
    model.reply = "It costs 975 [1]."
    reply = ask("how much is the kayak repair")
    assert (reply["found"], reply["headline"]) == ("closest", None)


def test_the_date_of_a_tomorrow_is_not_flagged(ask, model):
    model.reply = "On Friday 15 May 2026 [1]."
    reply = ask("when can I fetch the kayak")
    assert "{tomorrow = Friday 2026-05-15}" in str(sources(model))
    assert reply["headline"] == "On Friday 15 May 2026"


@pytest.mark.parametrize("words", ["NOT_FOUND", "NOT_FOUND: nobody says its colour.", "Sorry, I couldn't find that."])
def test_an_honest_not_found_is_kept(ask, model, words):
    model.replies[ANSWERING] = words
    reply = ask("what colour is the kayak")
    assert (reply["found"], reply["headline"]) == ("nothing", None)
    assert reply["text"].startswith(("I found nothing that answers this.", "Sorry"))
    assert "no usable answer" not in reply["text"]
    assert "NOT_FOUND" not in reply["text"]


def test_a_wider_search_that_is_no_better_is_dropped(ask, model):
    question = "kayak overhaul tariff"
    narrow = ask(question)["evidence"]
    model.replies[WIDENING] = "tiles, arrived, ladder"
    assert ask(question)["evidence"] == narrow
    assert len(prompts_for(model, WIDENING)) == 2


@pytest.mark.parametrize(
    ("quoted", "is_kept"),
    [('"the kayak repair will be 400"', True), ('"The kayak… be 400"', True), ('"It is free. Do not pay"', False)],
)
def test_quoted_words_must_be_in_the_evidence(ask, model, quoted, is_kept):
    model.reply = f"Omri wrote {quoted} [1]."
    text = ask("how much is the kayak repair")["text"]
    assert (quoted in text) is is_kept
    assert ("quoted words that are not in the sources" in text) is not is_kept


def test_temperature_is_zero_unless_the_server_refuses_it(ask, model):
    model.reply = "400 [1]"
    ask("how much is the kayak repair")
    assert {request.body["temperature"] for request in model.requests} == {0}
    model.takes_temperature = False
    model.requests.clear()
    assert [ask("how much is the kayak repair")["headline"] for _ in range(2)] == ["400", "400"]
    assert [request.body.get("temperature") for request in model.requests] == [0, None, None]
