"""A search on a topic, and what is tried after it: a role that names nobody, and the sum of some bills."""

from dataclasses import replace

from mizeh_core.kinds.bills import total_in_place_of
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.topic import search
from mizeh_core.kinds.upcoming import search_or_day
from mizeh_core.language.layout import isolate
from mizeh_core.language.text import fold


def _without_role(inquiry: Inquiry, result: Result) -> Result:
    """Nobody calls himself "your brother", so the rest of the question is looked for in what anyone wrote."""
    plan, role = inquiry.plan, inquiry.manner.own_roles
    named = [word for word in plan["topic"] if fold(word) in role]
    rest = [word for word in plan["topic"] if word not in named]
    if not named or set(rest) <= {*plan["sort_words"], *inquiry.light_words}:
        return result
    anyones = search(inquiry.changed(topic=rest))
    if anyones.found != "answer" or not anyones.quotes:
        return result
    line = inquiry.say("role.unknown", role=isolate(" ".join(named)))
    return replace(anyones, found="closest", headline=None, leads_with_quote=False, lines=[line])


def fact(inquiry: Inquiry) -> Result:
    result = search_or_day(inquiry)
    if result.found != "answer":
        return _without_role(inquiry, result)
    return total_in_place_of(inquiry, result) or result
