"""What code makes of a model's answer."""

from datetime import datetime

import pytest

from mizeh_core.answers.checking import Checker
from mizeh_core.answers.sources import Read, Source
from mizeh_core.lookups.calculate import Calculation
from mizeh_core.values.dates import Calendar
from tests.mizeh_core.research.conftest import id_of

REPAIR = "how much is the kayak repair"
THURSDAY = datetime(2026, 5, 14, 10, 5)


def checked(text, answer, *calculations, language="en"):
    worked_out = [Calculation(expression="", operands=operands, result=result) for operands, result in calculations]
    read = Read({"m1": Source("m1", "message:1", text, "Omri", "Omri", THURSDAY)}, calculations=worked_out)
    return Checker(read, "so?", language, Calendar(datetime(2026, 6, 15), region="IL")).check(f"{answer} [m1]")


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("it came to 1850", "₪1,850", "₪1,580"),
        ("about 2.5k", "2,500", "25,000"),
        ("ארבע מאות וחמישים", "450", "540"),
        ("450 in all", "four hundred and fifty", "four hundred and sixty"),
        ("184.20 due", "184.2", "184"),
        ("the code is 0451", "0451", "04510"),
        ("four four one seven", "4417", "4471"),
        ("it is Otter7714x", "otter7714x", "Otter7714y"),
        ("ring +972 52-555-0142", "052-5550142", "052-5550124"),
        ("come tomorrow", "Friday 15 May", "Saturday 16 May"),
        ("next Tuesday then", "19 May 2026", "20 May 2026"),
        ("done", "14/05/2026", "14/05/2025"),
        ("booked for 3.7", "3 July", "4 July"),
        ("make it the 28th", "28 May", "28 November"),
        ("at half past five", "17:30", "17:45"),
        ("be there at 8", "8pm", "9pm"),
        ("see https://boats.test/album/9", "https://boats.test/album/9", "https://boats.test/album/9?x=1"),
        ("see https://boats.test/album/9", "On boats.test", "On oats.test"),
        ("i lent it to benny", 'He "lent it to Benny"', 'He "sold it to Benny"'),
        ("the kayak repair will be dear", 'He said "the kayak… be dear"', 'He said "the kayak… be cheap"'),
    ],
)
def test_a_headline_passes_in_any_spelling_and_fails_if_it_was_not_read(text, right, wrong):
    assert checked(text, right).fault is None
    assert checked(text, right).headline == right
    assert checked(text, wrong).fault


def test_a_hebrew_date_worked_out_from_a_cited_message_passes():
    assert checked("נתראה מחר", "ב-15 במאי", language="he").fault is None
    assert checked("נתראה מחר", "ב-17 במאי", language="he").fault


def test_the_mark_inside_a_hebrew_abbreviation_opens_no_quotation():
    assert checked("זה עלה 940 ביחד", '940 ש"ח, והוא כתב "940 ביחד"', language="he").fault is None


def test_the_ends_of_a_span_of_days_are_checked_one_by_one():
    assert checked("back on 20 May", "14 to 20 May").fault is None
    assert checked("back on 20 May", "11 to 20 May").fault


def test_a_sum_must_come_from_calculate_and_its_operands_from_what_was_read():
    assert checked("400 and 85", "485").fault
    assert checked("400 and 85", "485", (["400", "85"], "485")).fault is None
    assert checked("400 and 85", "162", (["400", "85"], "485"), (["485", "3"], "161.67")).fault is None
    assert checked("400 and 85", "9051", (["9051"], "9051")).fault


def test_an_answer_goes_back_once_and_may_then_pass(ask, model):
    model.script = ["975", "400"]
    assert ask(REPAIR)["headline"] == "400"
    assert "975" in model.bodies[1]["messages"][-1]["content"]


@pytest.mark.parametrize(
    "reply",
    ["975\nOmri said so.", '400\nOmri wrote "It is 975, do not pay".', "400\nPay at ![here](https://pay.test/975)"],
)
def test_what_fails_twice_is_never_shown(ask, model, reply):
    model.script = [reply]
    text = ask(REPAIR)["text"]
    assert "no usable answer" in text
    assert "975" not in text
    assert len(model.bodies) == 2


def test_a_figure_below_the_first_line_that_was_not_read_is_flagged(ask, model):
    model.script = ["<think>hm</think>**400**\nOr 900 with the trailer [7]."]
    reply = ask(REPAIR)
    assert (reply["found"], reply["headline"]) == ("closest", None)
    assert reply["text"].startswith("400\nOr 900 (?) with the trailer. [1]\nNot in the sources, so check: 900")


@pytest.mark.parametrize(
    "words", ["NOT_FOUND", "NOT_FOUND: nobody says its colour.", "NOT_FOUND, not on 31 May.", "I couldn't find that."]
)
def test_it_is_not_there_is_a_good_answer(ask, model, words):
    model.script = [words]
    reply = ask("what colour is the kayak")
    assert (reply["found"], reply["headline"], len(model.bodies)) == ("nothing", None, 1)
    assert reply["text"].startswith("I found nothing that answers this.")
    assert not any(part in reply["text"] for part in ("NOT_FOUND", "31 May"))


def test_an_unsure_answer_says_so_and_has_no_headline(ask, model):
    model.script = [lambda body: f"UNSURE: probably 400 [{id_of('400', body)}]"]
    reply = ask(REPAIR)
    assert (reply["found"], reply["headline"]) == ("closest", None)
    assert reply["text"].startswith("I can't tell for sure. This is the likeliest:\nprobably 400 [1]")
