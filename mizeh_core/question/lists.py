"""What a question wants of a list of plans, requests or promises."""

from mizeh_core.language.sentence import Sentence
from mizeh_core.language.speech_acts import does
from mizeh_core.question.types import ListWanted

DEEDS = ("to_bring", "to_send", "to_pay", "to_buy", "to_return")
"""Cues by which a question picks among promises."""


def read_list_wanted(s: Sentence, *, is_past: bool, days_ahead: list[str | None]) -> ListWanted:
    text, asks_whether = s.text, s.is_a(s.is_a(0, "whether_opener"), "we")
    return {
        "whose": "theirs" if does("promised_to_me", text) else "mine" if does("speaks_of_self", text) else "",
        "with_requests": does("duty", text),
        "with_promises": does("awaits_thing", text),
        "deeds": [deed for deed in DEEDS if does(deed, text)],
        "deed_words": [key for key in s.keys if any(does(deed, key) for deed in DEEDS)],
        "of_a_day": "when" if does("asks_when_i", text) else "whether" if asks_whether else "",
        "is_past": is_past,
        "days_ahead": days_ahead,
    }
