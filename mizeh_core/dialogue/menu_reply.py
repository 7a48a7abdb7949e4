"""What the reply to an open question does to that question."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Literal, NamedTuple

from mizeh_core import limits
from mizeh_core.dialogue.choice_words import Choice, read_choice, reply_sentence
from mizeh_core.dialogue.memory import MENU_SECONDS
from mizeh_core.dialogue.records import Menu, Request
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.layout import isolate, shorten
from mizeh_core.language.sentence import Sentence
from mizeh_core.names import Grade, NameBook
from mizeh_core.question.mention import Mention, mention, reading, span_of
from mizeh_core.question.mentions import mention_in
from mizeh_core.question.name_at import WordType, word_type
from mizeh_core.question.pronouns import PRONOUNS

MOST_MISSES = 3


class Outcome(NamedTuple):
    next: Literal["resolve", "ask_again", "new_question", "stop"]
    request: Request
    menu: Menu | None = None


def choice_in(s: Sentence, menu: Menu) -> Choice:
    book = NameBook((option["interpretation"], position) for position, option in enumerate(menu["options"]))

    def named(word: str) -> set[int]:
        owners, grade = book.match(word)
        is_plain = word_type(word) in (WordType.STOP, WordType.COMMON)
        return set(owners) if not is_plain or grade <= Grade.LIKELY or book.holds(word) else set()

    choice = read_choice(s, named, [option["description"] for option in menu["options"]])
    # One name can hold another, and a word at a time cannot tell "Acme" from "Acme Holdings".
    exact = tuple(i for i, option in enumerate(menu["options"]) if Sentence(option["interpretation"]).keys == s.keys)
    return Choice("choice", exact) if len(exact) == 1 and (len(s) > 1 or choice.kind != "miss") else choice


def named_in(turn: Turn, s: Sentence, *, pronouns: bool = False, strangers: bool = True) -> Mention | None:
    """The person whom the whole of a short text names, but for words such as "I meant"."""
    if pronouns and len(s) == 1 and s.is_a(0, *PRONOUNS):
        return mention("pronoun", s.text, reading(s.text, range(1), "any"))
    content = [i for i in range(len(s)) if not s.is_a(i, "reply_filler") or s.key(i) == "my"]
    if not content:
        return None
    span = range(content[0], content[-1] + 1)
    found = mention_in(s, span, turn.directory)
    if found and span_of(found) == span:
        return found
    kinds = [word_type(s.key(i)) for i in span]
    is_name = kinds[0] in (WordType.GIVEN, WordType.BOTH) or (
        len(span) > 1 and all(s.words[i].text.istitle() for i in span)
    )
    if strangers and len(span) <= 3 and is_name and WordType.STOP not in kinds and not any(map(s.is_verb, span[1:])):
        return mention("stranger", s.written(span), reading(s.written(span), span, "any"))
    return None


def choose(request: Request, menu: Menu, positions: Sequence[int], *, is_meant: bool = True) -> None:
    """If the choice only narrows the options, the mention stays open."""
    item, options = request["mentions"][menu["mention"]], [menu["options"][position] for position in positions]
    rival = item["readings"][min(options[0]["reading"], len(item["readings"]) - 1)]
    kept = [rival, *(other for other in item["readings"] if other is not rival)]
    for other in kept:
        other["people"] = [option["person"] for option in options]
    # The reading that was chosen stands first. The others stay, for "no, the other one".
    order = [item["readings"].index(other) for other in kept] if len(kept) > 1 else [0]
    shown = deepcopy(menu)
    for option in shown["options"]:
        option["reading"] = order.index(option["reading"])
    item.update({"kind": "person", "readings": kept if is_meant else kept[:1], "is_settled": is_meant})
    item["offered"] = item["offered"] or [
        option["person"] for option in menu["options"] if menu["type"] != "missing_context"
    ]
    request["answered"] = [
        *(other for other in request["answered"] if other["mention"] != menu["mention"]),
        *([shown] if is_meant else []),
    ]


def _drop(turn: Turn, request: Request, key: str) -> Request:
    note = turn.say(request)(key, question=isolate(shorten(request["text"], 80)))
    return {**request, "action": "stop", "notes": [note]}


def _supply(turn: Turn, request: Request, menu: Menu, s: Sentence) -> bool:
    """Put the person whom the reply names in the place of a pronoun or a relative."""
    item = request["mentions"][menu["mention"]]
    named = named_in(turn, s, strangers=request["action"] == "ask")
    if not named or named["kind"] == "relative":
        return False
    given = named["readings"][0]
    item["readings"] = [
        {**item["readings"][0], "name": given["name"], "people": given["people"], "grade": given["grade"]}
    ]
    item.update({"kind": named["kind"], "text": named["text"]})
    return True


def read_reply(turn: Turn, pending: Request, menu: Menu, text: str) -> Outcome:
    request, s = deepcopy(pending), reply_sentence(text[: limits.QUESTION_CHARACTERS])
    request["notes"] = []
    if abs(turn.seconds - (menu["time"] or 0)) >= MENU_SECONDS:
        return Outcome("new_question", _drop(turn, request, "expired"))
    choice, item = choice_in(s, menu), request["mentions"][menu["mention"]]
    takes_name = menu["type"] == "missing_context" and choice.kind != "cancel"
    if takes_name and item["kind"] == "relative" and request["action"] == "ask":
        request["alias"] = item["text"]
    # A name is looked up among everyone, since the few on offer are only a convenience.
    if takes_name and not (choice.kind == "choice" and len(s) == 1) and _supply(turn, request, menu, s):
        return Outcome("resolve", request)
    if choice.kind == "choice" and (request["action"] != "teach" or len(choice.options) == 1 or not choice.is_meant):
        choose(request, menu, choice.options, is_meant=choice.is_meant)
        return Outcome("resolve", request)
    if choice.kind == "question":
        return Outcome("new_question", _drop(turn, request, "replaced"))
    if choice.kind == "none" and request["action"] == "ask" and item["kind"] != "pronoun":
        offered = [option["person"] for option in menu["options"]]
        item.update(
            {
                "kind": "stranger",
                "readings": [{**item["readings"][0], "people": []}],
                "offered": offered,
                "is_settled": True,
            }
        )
        request.pop("alias", None)
        return Outcome("resolve", request)
    if choice.kind in ("cancel", "none"):
        return Outcome("stop", _drop(turn, request, "cancelled"))
    if menu["misses"] + 1 >= MOST_MISSES:
        return Outcome("stop", _drop(turn, request, "gave_up"))
    return Outcome(
        "ask_again", {**request, "notes": [turn.say(request)("again")]}, {**menu, "misses": menu["misses"] + 1}
    )
