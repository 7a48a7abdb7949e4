"""What an earlier release left in a thread, in today's shape. Nothing else knows that the shapes have changed."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from mizeh_core.dialogue.records import (
    Memory,
    Menu,
    Request,
    blank_focus,
    blank_memory,
    new_menu,
    new_option,
    new_request,
)
from mizeh_core.kinds.table import KINDS
from mizeh_core.language.clock import to_iso, to_time
from mizeh_core.language.sentence import Sentence
from mizeh_core.question.mention import Mention, mention, span_of
from mizeh_core.question.read import read_question
from mizeh_core.question.types import Plan, Question, blank_plan, blank_question
from mizeh_core.values.dates import calendar_in

Stored = Mapping[str, Any]


def _question(stored: Stored, text: str, mentions: Sequence[Mention], time: int, region: str) -> Question:
    """A field that it lacks is read from its words. What was read then stands."""
    read = blank_question()
    if read.keys() - stored.keys() and not stored.get("is_given"):
        read = read_question(Sentence(text), mentions, calendar_in(region, to_time(time)), KINDS, stored.get("kind"))
    return cast(Question, {**read, **stored})


def _plan(stored: Stored, request: Request | None, time: int, region: str) -> Plan:
    plan = dict(stored)
    # Format 1 kept its period in seconds, and had other names for a few keys.
    if "is_period_firm" in plan:
        plan["sense"] = "written" if plan.pop("is_period_firm") else "happens"
        plan["text"] = plan["wording"] = plan.pop("question")
        plan["not_people"] = plan.pop("namesakes")
        plan.update({edge: to_iso(plan[edge]) for edge in ("since", "until") if plan[edge] is not None})
    mentions = request["mentions"] if request and request["text"] == plan["text"] else []
    return cast(Plan, {**blank_plan(), **_question(plan, plan["text"], mentions, time, region)})


def migrated_menu(stored: Stored) -> Menu:
    options = [{**new_option(0, "", ""), **option} for option in stored["options"]]
    return cast(Menu, {**new_menu(stored["type"], stored["mention"], [], None), **stored, "options": options})


def migrated_request(stored: Stored, region: str) -> Request:
    text, time = stored["text"], stored["time"]
    request = cast(Request, {**new_request(text, stored["language"], time), **stored})
    mentions = [cast(Mention, {**mention(item["kind"], ""), **item}) for item in stored["mentions"]]
    request["mentions"], request["answered"] = mentions, list(map(migrated_menu, stored["answered"]))
    request["scope_menu"] = request["scope_menu"] and migrated_menu(request["scope_menu"])
    if request["action"] == "ask":
        request["question"] = _question(stored.get("question", {}), text, mentions, time, region)
    if request["action"] == "ask" and request["alias"] and "alias_of" not in stored:
        words = (Sentence(text).written(span_of(item)) for item in mentions)
        request["alias_of"] = next((i for i, written in enumerate(words) if request["alias"] in written), 0)
    return request


def migrated_memory(stored: Stored, region: str) -> Memory:
    memory = cast(Memory, {**blank_memory(), **stored})
    memory["focus"], memory["bound"] = {**blank_focus(), **memory["focus"]}, {**blank_focus(), **memory["bound"]}
    memory["request"] = memory["request"] and migrated_request(memory["request"], region)
    memory["plan"] = memory["plan"] and _plan(memory["plan"], memory["request"], memory["time"], region)
    return memory
