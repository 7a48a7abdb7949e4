"""Playing a conversation, and comparing each reply with what its turn expects."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mizeh.assistant import Assistant
from mizeh.replay.model import ScriptedModel, scripted
from mizeh.replay.script import Conversation, Step
from mizeh.replay.spelling import position, shows
from mizeh_core.answers.reply import Reply
from mizeh_core.language.layout import MOST_CHARACTERS
from mizeh_core.language.text import strip_marks

NOW = "2026-06-15T12:00:00"
_BEST_EVIDENCE = 1500
# What a glance at a phone takes in, in characters.
GLANCE = 400


def _offered(reply: Reply) -> list[str]:
    return [option["interpretation"] for option in reply["ambiguity"]["interpretations"]] if reply["ambiguity"] else []


def _scope_differences(turn: Step, reply: Reply, menu: Sequence[str]) -> Iterator[str]:
    asked = reply["ambiguity"]["type"] if reply["ambiguity"] else "nothing"
    if asked != turn.get("asks", "nothing"):
        yield f"it asks {asked} {_offered(reply)}, and should ask {turn.get('asks', 'nothing')}"
    people = sorted({name for intent in reply["intents"] for name in intent["people"]})
    chats = sorted({title for intent in reply["intents"] for title in intent["chats"]})
    for key, found in {"options": sorted(_offered(reply)), "people": people, "chats": chats}.items():
        if key in turn and found != sorted(turn[key]):
            yield f"{key} are {found}, and should be {turn[key]}"
    if "chose" in turn:
        number = int(turn["chose"])
        if number > len(menu) or people != [menu[number - 1]]:
            yield f"it is about {people}, and should be about option {number} of {menu}"
    yield from (f"it is about {name}, and should not be" for name in turn.get("not_people", ()) if name in people)


def _reading_differences(turn: Step, reply: Reply) -> Iterator[str]:
    intents = reply["intents"]
    read = {
        "kind": {intent["kind"] for intent in intents},
        "topic": {intent["topic"] for intent in intents},
        "since": {(intent["since"] or "").partition("T")[0] for intent in intents},
        "until": {(intent["until"] or "").partition("T")[0] for intent in intents},
    }
    for key, found in read.items():
        if key in turn and found != {turn[key]}:
            yield f"`{key}` is {', '.join(map(repr, sorted(found))) or 'not read'}, and should be {turn[key]!r}"


def _evidence_differences(turn: Step, reply: Reply) -> Iterator[str]:
    evidence = "\n".join(item["text"] for item in reply["evidence"])
    if turn.get("evidence") == [] and evidence:
        yield "it has evidence, and should have none"
    places = {"evidence": ("the best evidence", evidence[:_BEST_EVIDENCE]), "anywhere": ("the evidence", evidence)}
    for key, (place, content) in places.items():
        yield from (f"{place} lacks {part!r}" for part in turn.get(key, ()) if part not in content)
    yield from (f"the evidence holds {part!r}" for part in turn.get("no_evidence", ()) if part in evidence)


def _text_differences(turn: Step, reply: Reply) -> Iterator[str]:
    text = strip_marks(reply["text"])
    yield from (f"the text lacks {part!r}" for part in turn.get("text", ()) if not shows(text, part))
    yield from (f"the text holds {part!r}" for part in turn.get("no_text", ()) if part in text)
    if not reply["ambiguity"] and len(text) > MOST_CHARACTERS:
        yield f"the text has {len(text)} characters"


def _leads_with(reply: Reply, expected: str) -> bool:
    return position(reply["headline"] or "", expected) is not None if expected else not reply["headline"]


def _answer_differences(turn: Step, reply: Reply) -> Iterator[str]:
    text = strip_marks(reply["text"])
    glance = text[:GLANCE]
    yield from (f"the answer lacks {part!r}" for part in turn.get("answer", ()) if position(glance, part) is None)
    yield from (
        f"the answer holds {part!r}" for part in turn.get("no_answer", ()) if position(glance, part) is not None
    )
    for right, stale in turn.get("before", ()):
        first, second = position(text, right), position(text, stale)
        if first is None or (second is not None and second <= first):
            yield f"{right!r} does not come before {stale!r}"
    if "headline" in turn and not _leads_with(reply, turn["headline"]):
        yield f"the headline is {reply['headline']!r}, and should be {turn['headline'] or None!r}"
    if turn.get("absent") == "true" and (reply.get("headline") or not admits_no_answer(reply)):
        yield "it answers what the archive does not hold"


def _model_differences(turn: Step, reply: Reply, model: ScriptedModel | None) -> Iterator[str]:
    for key, found in {"steps": [step["name"] for step in reply["steps"]], "found": reply["found"]}.items():
        if key in turn and found != turn[key]:
            yield f"`{key}` is {found}, and should be {turn[key]}"
    if model is None:
        return
    if model.has_run_out:
        yield "the model was asked more often than it has replies"
    yield from (f"the model was never asked for {left!r}" for left in model.replies_left[:1])
    yield from (f"the model was not sent {part!r}" for part in turn.get("sent", ()) if part not in model.sent)
    yield from (f"the model was sent {part!r}" for part in turn.get("not_sent", ()) if part in model.sent)


def admits_no_answer(reply: Reply) -> bool:
    return reply["found"] in ("closest", "nothing")


def _differences(turn: Step, reply: Reply, menu: Sequence[str]) -> Iterator[str]:
    yield from _scope_differences(turn, reply, menu)
    for compare in (_reading_differences, _evidence_differences, _text_differences, _answer_differences):
        yield from compare(turn, reply)


class Played(NamedTuple):
    replies: list[Reply]
    """One for each turn, up to the first that differs."""
    difference: str | None


def play(conversation: Conversation, assistant: Assistant, *, thread: str, resume: bool = False) -> Played:
    menu, replies = list[str](), list[Reply]()
    for number, turn in enumerate(conversation.turns, 1):
        said = turn.get("say")
        if said is None:
            fits = [name for name in menu if re.search(rf"(?<!\w){re.escape(turn['pick'])}(?!\w)", name)]
            if not fits:
                return Played(replies, f"turn {number}: no option names {turn['pick']!r}; the options are {menu}")
            said = str(menu.index(min(fits, key=len)) + 1)
        with scripted(assistant.workspace, turn.get("model")) as model:
            replies.append(assistant.ask(said, thread=thread, now=turn.get("now", NOW), resume=resume))
        if differences := [*_differences(turn, replies[-1], menu), *_model_differences(turn, replies[-1], model)]:
            return Played(replies, f"turn {number}, {said!r}: {'; '.join(differences)}")
        menu = _offered(replies[-1]) or menu
    return Played(replies, None)


def first_difference(
    conversation: Conversation, assistant: Assistant, *, thread: str, resume: bool = False
) -> str | None:
    return play(conversation, assistant, thread=thread, resume=resume).difference
