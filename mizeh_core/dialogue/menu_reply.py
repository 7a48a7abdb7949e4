"""What the reply to an open question does to that question."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Literal, NamedTuple

from mizeh_core import limits
from mizeh_core.dialogue.choice_words import Choice, read_choice, reply_sentence
from mizeh_core.dialogue.memory import MENU_SECONDS
from mizeh_core.dialogue.menus import asks_for_more, is_paged, next_page, shown_positions
from mizeh_core.dialogue.offers import same_options, with_merge_offer
from mizeh_core.dialogue.records import Menu, Request
from mizeh_core.dialogue.scope import MOST_OPTIONS
from mizeh_core.dialogue.scope_reply import pick, with_choice
from mizeh_core.dialogue.turn import Turn
from mizeh_core.language.layout import isolate, shorten
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import keys_of
from mizeh_core.names import Grade, NameBook
from mizeh_core.names.trades import plain_phrase, role_words
from mizeh_core.question.mention import Mention, mention, reading, span_of
from mizeh_core.question.mentions import mention_in
from mizeh_core.question.name_at import WordType, word_type
from mizeh_core.question.pronouns import PRONOUNS
from mizeh_core.question.small_talk import without_courtesy

MOST_MISSES = 3
_NAME_WORDS = 3


class NextStep(NamedTuple):
    next: Literal["resolve", "ask_again", "new_question", "stop"]
    request: Request
    menu: Menu | None = None


def _by_role(s: Sentence, menu: Menu) -> tuple[int, ...]:
    """ "The accountant" chooses "Omri CPA", in either language."""
    words = [key for i, key in enumerate(s.keys) if not s.is_a(i, "reply_filler", "correction")]
    roles = role_words(" ".join(words)) if not s.has("reply_not") or s.is_a(0, "correction") else frozenset()
    names = (f" {' '.join(plain_phrase(keys_of(option['interpretation'])))} " for option in menu["options"])
    wanted = [f" {' '.join(plain_phrase(keys_of(role)))} " for role in roles]
    return tuple(position for position, name in enumerate(names) if any(role in name for role in wanted))


def choice_in(s: Sentence, menu: Menu) -> Choice:
    book = NameBook((option["interpretation"], position) for position, option in enumerate(menu["options"]))

    def named(word: str) -> set[int]:
        owners, grade = book.match(word)
        is_plain = word_type(word) in (WordType.STOP, WordType.COMMON)
        return set(owners) if not is_plain or grade <= Grade.LIKELY or book.holds(word) else set()

    choice = read_choice(s, named, [option["description"] for option in menu["options"]])
    if s.has("reply_last") and choice.options == (len(menu["options"]) - 1,):
        return Choice("choice", (shown_positions(menu)[-1],))
    if choice.kind == "miss" and (by_role := _by_role(s, menu)):
        return Choice("choice", by_role, is_meant=len(by_role) == 1)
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
    is_only_a_name = len(span) <= _NAME_WORDS and WordType.STOP not in kinds and not any(map(s.is_verb, span[1:]))
    if strangers and is_name and is_only_a_name:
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


def _switch(turn: Turn, request: Request, menu: Menu, s: Sentence) -> bool:
    """The name of someone who is not on the menu makes the question theirs."""
    named = named_in(turn, s, strangers=False) if menu["type"] == "entity_match" else None
    if not named or named["kind"] != "person" or named["readings"][0]["grade"] > Grade.LIKELY:
        return False
    if {option["person"] for option in menu["options"]}.intersection(named["readings"][0]["people"]):
        return False
    request["mentions"][menu["mention"]]["offered"] = []
    return _supply(turn, request, menu, s)


def _asks_anew(turn: Turn, s: Sentence) -> bool:
    """ "Never mind, what's the alarm code" drops one question and asks another."""
    rest = Sentence(without_courtesy(s.text, turn.directory.book.holds))
    content = [i for i in range(len(rest)) if not rest.is_stop(i) and not rest.is_a(i, "reply_filler", "reply_cancel")]
    is_dropped = any(span.stop <= len(s) - len(rest) for span in s.find("reply_cancel"))
    return (
        len(rest) < len(s) and bool(content) and (is_dropped or (rest.is_a(0, "question") and not rest.is_a(0, "who")))
    )


def _missed(turn: Turn, request: Request, menu: Menu, again: str, gave_up: str) -> NextStep:
    if menu["misses"] + 1 >= MOST_MISSES:
        return NextStep("stop", _drop(turn, request, gave_up))
    return NextStep(
        "ask_again", {**request, "notes": [turn.say(request)(again)]}, {**menu, "misses": menu["misses"] + 1}
    )


def _read_scope(turn: Turn, request: Request, menu: Menu, s: Sentence) -> NextStep:
    picked = pick(turn, request, menu, s)
    if picked.kind == "question" or _asks_anew(turn, s):
        return NextStep("new_question", _drop(turn, request, "replaced"))
    if picked.kind in ("cancel", "none"):
        return NextStep("stop", _drop(turn, request, "cancelled"))
    if picked.is_settled:
        return NextStep("resolve", with_choice(request, menu, picked))
    if picked.options:
        fewer: Menu = {
            **menu,
            "options": list(picked.options[:MOST_OPTIONS]),
            "unlisted": len(picked.options[MOST_OPTIONS:]),
        }
        return _missed(turn, request, fewer, "scope.one", "scope.gave_up")
    return _missed(turn, request, menu, "scope.again", "scope.gave_up")


def read_reply(turn: Turn, pending: Request, menu: Menu, text: str) -> NextStep:
    request, s = deepcopy(pending), reply_sentence(text[: limits.QUESTION_CHARACTERS])
    request["notes"] = []
    if abs(turn.seconds - (menu["time"] or 0)) >= MENU_SECONDS:
        return NextStep("new_question", _drop(turn, request, "expired"))
    if menu["sort"]:
        return _read_scope(turn, request, menu, s)
    if is_paged(menu) and asks_for_more(s):
        return NextStep("ask_again", request, next_page(menu))
    if same := same_options(s, menu):
        choose(request, menu, same)
        return NextStep("resolve", with_merge_offer(turn, request, menu, same))
    choice, item = choice_in(s, menu), request["mentions"][menu["mention"]]
    if choice.kind != "question" and _asks_anew(turn, s):
        choice = Choice("question")
    if choice.kind in ("miss", "question") and _switch(turn, request, menu, s):
        return NextStep("resolve", request)
    takes_name = menu["type"] == "missing_context" and choice.kind != "cancel"
    if takes_name and item["kind"] == "relative" and request["action"] == "ask":
        request["alias"], request["alias_of"] = item["text"], menu["mention"]
    # A name is looked up among everyone, since the few on offer are only a convenience.
    if takes_name and not (choice.kind == "choice" and len(s) == 1) and _supply(turn, request, menu, s):
        return NextStep("resolve", request)
    if choice.kind == "choice" and (request["action"] != "teach" or len(choice.options) == 1 or not choice.is_meant):
        choose(request, menu, choice.options, is_meant=choice.is_meant)
        return NextStep("resolve", request)
    if choice.kind == "question":
        return NextStep("new_question", _drop(turn, request, "replaced"))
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
        request["alias"] = ""
        return NextStep("resolve", request)
    if choice.kind in ("cancel", "none"):
        return NextStep("stop", _drop(turn, request, "cancelled"))
    return _missed(turn, request, menu, "again", "gave_up")
