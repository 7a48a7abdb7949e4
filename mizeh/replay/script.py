"""Reading a file of conversations, and refusing one that would check less than its author meant."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from mizeh_core.errors import MizehError

Step = dict[str, Any]
"""One turn as written. Every value is a string, or a list: 0521 and 7:30 must stay as they were typed."""


class Conversation(NamedTuple):
    name: str
    turns: list[Step]


class _Shape(NamedTuple):
    described: str
    fits: Callable[[object], bool]


def _one(described: str, pattern: str = "(?s).*") -> _Shape:
    return _Shape(described, lambda value: isinstance(value, str) and re.fullmatch(pattern, value) is not None)


def _are_values(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) and item for item in value)


def _are_pairs(value: object) -> bool:
    return isinstance(value, list) and all(_are_values(pair) and len(pair) == 2 for pair in value)


_LIST = _Shape("a list of values", _are_values)
_SHAPES = {
    **dict.fromkeys(("say", "pick", "now", "asks", "kind", "topic", "headline"), _one("one value")),
    **dict.fromkeys(("options", "people", "chats", "not_people", "evidence", "anywhere", "no_evidence"), _LIST),
    **dict.fromkeys(("text", "no_text", "answer", "no_answer"), _LIST),
    **dict.fromkeys(("model", "steps", "sent", "not_sent"), _LIST),
    "found": _one("answer, closest or nothing", "answer|closest|nothing"),
    **dict.fromkeys(("since", "until"), _one("a day such as 2026-06-15, or nothing", r"(\d{4}-\d\d-\d\d)?")),
    "chose": _one("a number", r"[1-9]\d*"),
    "absent": _one("true or false", "true|false"),
    "before": _Shape("a list of pairs, such as [[new, old]]", _are_pairs),
}


def read_conversations(path: Path) -> list[Conversation]:
    try:
        cases = yaml.load(path.read_text(encoding="utf-8-sig"), Loader=yaml.BaseLoader)
        conversations = list(map(_conversation, cases))
    except OSError as error:
        raise MizehError(f"Cannot read {path} ({error.strerror}): check the path.") from error
    except (yaml.YAMLError, UnicodeError, KeyError, TypeError) as error:
        raise MizehError(f"{path} is not a YAML list of conversations: give each a name and its turns.") from error
    for name, turns in conversations:
        for number, turn in enumerate(turns or [{}], 1):
            if problem := _misuse(turn):
                raise MizehError(f'{path}, "{name}", turn {number}: {problem}.')
    return conversations


def _conversation(case: dict[str, Any]) -> Conversation:
    """A turn that stands alone is a conversation named by its sentence."""
    return Conversation(case["say"], [case]) if "say" in case else Conversation(case["name"], list(case["turns"]))


def _misuse(turn: object) -> str | None:
    if not isinstance(turn, dict) or ("say" in turn) == ("pick" in turn):
        return "give it either `say` or `pick`"
    if "model" not in turn and ("sent" in turn or "not_sent" in turn):
        return "give it `model`, since `sent` and `not_sent` are about a scripted one"
    for key, value in turn.items():
        if key not in _SHAPES:
            return f"`{key}` is not a key; use one of {', '.join(sorted(_SHAPES))}"
        if not _SHAPES[key].fits(value):
            return f"give `{key}` {_SHAPES[key].described}"
    return None
