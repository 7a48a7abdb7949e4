"""Replaying scripted conversations, and saying which turn differs and how. docs/testing.md has the format."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from mizeh.assistant import Assistant
from mizeh_core.answers.reply import Reply
from mizeh_core.errors import MizehError
from mizeh_core.language.layout import MOST_CHARACTERS
from mizeh_core.language.text import strip_marks

NOW = "2026-06-15T12:00:00"
_BEST_EVIDENCE = 1500
_LISTS = {"options", "people", "chats", "not_people", "evidence", "anywhere", "no_evidence", "text", "no_text"}
_KEYS = _LISTS | {"say", "pick", "asks", "chose", "now"}
Step = dict[str, Any]


class Conversation(NamedTuple):
    name: str
    turns: list[Step]


def read_conversations(path: Path) -> list[Conversation]:
    try:
        cases = yaml.load(path.read_text(encoding="utf-8-sig"), Loader=yaml.BaseLoader)
        conversations = [Conversation(case["name"], list(case["turns"])) for case in cases]
    except OSError as error:
        raise MizehError(f"Cannot read {path} ({error.strerror}): check the path.") from error
    except (yaml.YAMLError, UnicodeError, KeyError, TypeError) as error:
        raise MizehError(f"{path} is not a YAML list of conversations: give each a name and its turns.") from error
    for name, turns in conversations:
        for number, turn in enumerate(turns or [{}], 1):
            if problem := _misuse(turn):
                raise MizehError(f'{path}, "{name}", turn {number}: {problem}.')
    return conversations


def _misuse(turn: object) -> str | None:
    if not isinstance(turn, dict) or ("say" in turn) == ("pick" in turn):
        return "give it either `say` or `pick`"
    for key, value in turn.items():
        if key not in _KEYS:
            return f"`{key}` is not a key; use one of {', '.join(sorted(_KEYS))}"
        if not isinstance(value, list if key in _LISTS else str) or (key == "chose" and not str(value).isdecimal()):
            return f"give `{key}` {'a list' if key in _LISTS else 'a number' if key == 'chose' else 'one value'}"
    return None


def _offered(reply: Reply) -> list[str]:
    return [option["interpretation"] for option in reply["ambiguity"]["interpretations"]] if reply["ambiguity"] else []


def _shows(text: str, wanted: str) -> bool:
    """A number must stand by itself: one inside a date, or one that numbers a line, is not it."""
    if not wanted.isdecimal():
        return wanted in text
    return wanted in re.findall(r"\d+", re.sub(r"(?m)^\W*\d+[.)] |\[\d+\]|\d+([/.:-]\d+)+", "", text))


def _scope_differences(turn: Step, reply: Reply, menu: Sequence[str]) -> Iterator[str]:
    asked = reply["ambiguity"]["type"] if reply["ambiguity"] else "nothing"
    if asked != turn.get("asks", "nothing"):
        yield f"it asks {asked} {_offered(reply)}, and should ask {turn.get('asks', 'nothing')}"
    people = {name for intent in reply["intents"] for name in intent["people"]}
    found = {
        "options": sorted(_offered(reply)),
        "people": sorted(people),
        "chats": sorted({c for i in reply["intents"] for c in i["chats"]}),
    }
    yield from (
        f"{key} are {found[key]}, and should be {turn[key]}"
        for key in found
        if key in turn and found[key] != sorted(turn[key])
    )
    if "chose" in turn and [[name] for name in menu][int(turn["chose"]) - 1 :][:1] != [sorted(people)]:
        yield f"it is about {sorted(people)}, and should be about option {turn['chose']} of {menu}"
    yield from (f"it is about {name}, and should not be" for name in turn.get("not_people", ()) if name in people)


def _content_differences(turn: Step, reply: Reply) -> Iterator[str]:
    text, evidence = strip_marks(reply["text"]), "\n".join(item["text"] for item in reply["evidence"])
    if turn.get("evidence") == [] and evidence:
        yield "it has evidence, and should have none"
    places = {"evidence": ("the best evidence", evidence[:_BEST_EVIDENCE]), "anywhere": ("the evidence", evidence)}
    for key, (place, content) in places.items():
        yield from (f"{place} lacks {part!r}" for part in turn.get(key, ()) if part not in content)
    yield from (f"the evidence holds {part!r}" for part in turn.get("no_evidence", ()) if part in evidence)
    yield from (f"the text lacks {part!r}" for part in turn.get("text", ()) if not _shows(text, part))
    yield from (f"the text holds {part!r}" for part in turn.get("no_text", ()) if part in text)
    if not reply["ambiguity"] and len(text) > MOST_CHARACTERS:
        yield f"the text has {len(text)} characters"


def first_difference(
    conversation: Conversation, assistant: Assistant, *, thread: str, resume: bool = False
) -> str | None:
    menu: list[str] = []
    for number, turn in enumerate(conversation.turns, 1):
        said = turn.get("say")
        if said is None:
            fits = [name for name in menu if re.search(rf"(?<!\w){re.escape(turn['pick'])}(?!\w)", name)]
            if not fits:
                return f"turn {number}: no option names {turn['pick']!r}; the options are {menu}"
            said = str(menu.index(min(fits, key=len)) + 1)
        reply = assistant.ask(said, thread=thread, now=turn.get("now", NOW), resume=resume)
        if differences := [*_scope_differences(turn, reply, menu), *_content_differences(turn, reply)]:
            return f"turn {number}, {said!r}: {'; '.join(differences)}"
        menu = _offered(reply) or menu
    return None
