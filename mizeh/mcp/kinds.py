"""The rows of the table of kinds as tools: the arguments of each, and the question that it asks."""

import re
from collections.abc import Mapping
from inspect import Parameter
from typing import Annotated

from pydantic import Field

from mizeh_core.answers.reply import Reply
from mizeh_core.datafiles import load_table
from mizeh_core.errors import MizehError
from mizeh_core.kinds.table import KINDS, Kind
from mizeh_core.question.types import TOPIC_SEARCH

_SLOTS = {
    "person": "A name, in either script.",
    "group": "A group's title.",
    "period": 'In words, such as "last week", "in March 2026" or "since May".',
    "topic": "A few words.",
}
_CHOICES, _SLOT = re.compile(r"\[(.*?)]"), re.compile(r"{(\w+)}")


def offered_kinds() -> list[Kind]:
    """A search, a follow-up and small talk are all put to `ask`."""
    return [kind for kind in KINDS.values() if kind.use == "question" and kind.name != TOPIC_SEARCH]


def slot_parameters(kind: Kind) -> list[Parameter]:
    return [
        Parameter(
            slot,
            Parameter.KEYWORD_ONLY,
            default=Parameter.empty if slot in kind.needs else "",
            annotation=Annotated[str, Field(description=description)],
        )
        for slot, description in _SLOTS.items()
        if slot in kind.slots
    ]


def question_for(kind: Kind, slots: Mapping[str, str]) -> str:
    # A double quote would end the quotation around a name. Hebrew has its own sign for one inside a word.
    given = {slot: words.replace('"', "\u05f4") for slot, words in slots.items() if words.strip()}

    def chosen(choices: re.Match[str]) -> str:
        possible = (choice for choice in choices[1].split("|") if set(_SLOT.findall(choice)) <= given.keys())
        return next(possible, "").format_map(given)

    return " ".join(_CHOICES.sub(chosen, load_table("mizeh.mcp", "kinds")[kind.name]).split())


def check_slots_were_read(reply: Reply, slots: Mapping[str, str]) -> None:
    """A group or a period that was not recognised is searched for as words, and "0 messages" would then be wrong."""
    group, period = slots.get("group", "").strip(), slots.get("period", "").strip()
    for intent in reply["intents"]:
        if group and not intent["chats"]:
            raise MizehError(f'No group is called "{group}": `people` gives the groups of each person.')
        if period and not (intent["since"] or intent["until"]):
            raise MizehError(f'"{period}" was not read as a period: write it as "last week" or "in March 2026".')
