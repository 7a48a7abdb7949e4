import re
from itertools import product

import pytest

from tests.support import NOW, offered, write_chat

SURNAMES = ["".join(parts) for parts in product(["Bar", "Gol", "Kes", "Mil", "Ros"], "aeiou", ["nd", "rt", "vsk"])]


@pytest.fixture
def say(assistant, tmp_path):
    for group, ending in (("Choir", "berg"), ("Tennis", "man"), ("Chess", "stein"), ("Pottery", "ov")):
        lines = [f"14/05/2026, 10:00 - Dana {name}{ending}: {group} note {i}" for i, name in enumerate(SURNAMES)]
        write_chat(tmp_path / "in", group, *lines)
    assistant.import_files(tmp_path / "in")
    return lambda text: assistant.ask(text, now=NOW)


def numbers(reply):
    return [int(number) for number in re.findall(r"(?m)^\W*(\d+)\. ", reply["text"])]


@pytest.mark.parametrize(("question", "more"), [("What did Dana write?", "show me more"), ("מה דנה כתבה?", "עוד")])
def test_three_hundred_namesakes_come_a_page_at_a_time(say, question, more):
    first = say(question)
    assert numbers(first) == list(range(1, 11))
    assert first["has_more"]
    assert "300" in first["text"]
    for start in (11, 21, 31, 41):
        assert numbers(say(more)) == list(range(start, start + 10))
    assert say("43")["intents"][0]["people"] == [offered(first)[42]]


def test_a_word_narrows_a_long_menu_beyond_its_page(say):
    say("What did Dana write?")
    narrowed = offered(say("pottery"))
    assert len(narrowed) == len(SURNAMES)
    assert say("the last one")["intents"][0]["people"] == [narrowed[9]]
    assert say("no, Rosuvskov")["intents"][0]["people"] == ["Dana Rosuvskov"]
