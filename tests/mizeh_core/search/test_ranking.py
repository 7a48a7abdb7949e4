import numpy as np
import pytest

from mizeh_core.search.ranking import _carried, _carried_back
from tests.support import NOW, evidence

LENT = ["02/03/2026, 10:00 - Omri: can i take the kayak", "02/03/2026, 10:05 - Me: until spring"]
PASSED_ON = "20/04/2026, 18:00 - Omri: left it with Wilma in the end"
GREETINGS = [f"{day:02}/03/2026, 08:0{n} - Omri: morning" for day in range(6, 30) for n in range(3)]


def texts(ranking):
    return [line.text for line in ranking]


def test_a_value_fades_along_the_talk_and_stops_at_a_break():
    values, kept = np.array([1.0, 0, 0, 0.8, 0]), np.array([0, 0.5, 0.5, 0, 0.5])
    assert _carried(values, kept) == pytest.approx([1, 0.5, 0.25, 0.8, 0.4], abs=1e-6)
    assert _carried_back(values, kept) == pytest.approx([1, 0, 0, 0.8, 0], abs=1e-6)


def test_the_shares_add_up_and_fall_in_order(chats, finder):
    chats(Omri=[*LENT, PASSED_ON])
    shares = [line.share for line in finder("kayak").ranking()]
    assert sum(shares) == pytest.approx(1)
    assert shares == sorted(shares, reverse=True)


def test_what_follows_weeks_later_is_read_past_the_small_talk(chats, finder):
    chats(Omri=[*LENT, *GREETINGS, PASSED_ON], Lena=["20/04/2026, 18:00 - Lena: left the keys with Wilma"])
    ranked = texts(finder("kayak").ranking())
    assert "left it with Wilma in the end" in ranked
    assert "left the keys with Wilma" not in ranked
    assert ranked.count("morning") < 10


def test_what_follows_a_word_ranks_above_what_came_before_it(chats, finder):
    chats(
        Omri=[
            "01/02/2026, 10:00 - Omri: it is with Wilma now",
            LENT[0],
            "20/04/2026, 18:00 - Omri: it is with Wanda now",
        ]
    )
    ranked = texts(finder("kayak").ranking())
    assert ranked.index("it is with Wanda now") < ranked.index("it is with Wilma now")


def test_a_chat_that_the_question_names_is_read_though_it_holds_no_word(chats, finder):
    chats(**{"Avi plumber": ["02/03/2026, 10:00 - Avi plumber: that came to 450"], "Omri": LENT})
    assert texts(finder("plumber").ranking()) == ["that came to 450"]


def test_a_long_chat_does_not_crowd_out_a_short_one(chats, finder):
    days = [f"{day:02}/{month:02}/2025" for month in range(1, 4) for day in range(1, 15)]
    talk = [f"{day}, 10:{n:02} - Lena: the kayak, the kayak, lap {n} on {day}" for day in days for n in range(16)]
    chats(Lena=talk, Omri=["02/03/2026, 10:00 - Omri: a kayak is in the shed behind the old mill by the river"])
    assert any("shed" in text for text in texts(finder("kayak").ranking()))


def test_a_period_bounds_what_is_read_around_a_hit(chats, finder):
    chats(Omri=[*LENT, PASSED_ON])
    assert sorted(texts(finder("kayak", until="2026-03-31T00:00:00").ranking())) == [
        "can i take the kayak",
        "until spring",
    ]


def test_the_reply_and_the_look_up_agree_on_the_best_line(chats, finder, assistant):
    chats(
        Omri=[*LENT, "09/03/2026, 10:00 - Omri: the red kayak paddle broke"],
        Lena=["01/01/2026, 10:00 - Lena: a paddle"],
    )
    best = next(line for line in finder("kayak paddle").ranking() if line.hits)
    assert assistant.search("kayak paddle")["hits"][0]["text"] == best.text == "the red kayak paddle broke"
    assert best.text in evidence(assistant.ask("kayak paddle", now=NOW))
