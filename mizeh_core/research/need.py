"""Which questions go to a model. Those that code answers exactly never wait for one."""

from mizeh_core.dialogue.records import Request
from mizeh_core.kinds.table import KINDS
from mizeh_core.question.types import Plan

_SURE = 0.8
"""The classifier's confidence from which its reading stands."""
_COUNTS = frozenset({"count", "most"})
_LISTS = frozenset({"recent", "catch_up", "asked", "last", "first", "last_talked"})
_NOTES = frozenset({"waiting", "awaiting", "promised", "upcoming"})


def needs_research(request: Request, plan: Plan) -> bool:
    kind, turns_page = plan["kind"], plan["cursor"] or request["question"]["kind"] == "more"
    if kind == "context":
        return request["question"]["asks_for_reply"] or request["question"]["is_of_speech"]
    if turns_page or kind == "brief" or plan["is_given"] or KINDS[kind].use != "question":
        return False
    # "How many times did we see the vet" counts no messages.
    counts_messages = kind in _COUNTS and plan["subject"] != "any"
    is_plain = plan["confidence"] >= _SURE and not (plan["topic"] or plan["stranger"])
    return not (counts_messages or (is_plain and kind in _COUNTS | _LISTS | _NOTES))
