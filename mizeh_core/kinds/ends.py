"""The last or the first message, and the last time that the owner and someone talked."""

from dataclasses import replace
from itertools import islice

from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.selection import Selection
from mizeh_core.kinds.topic import search


def _end(inquiry: Inquiry, *, oldest_first: bool) -> Result:
    plan = inquiry.plan
    # Each page is as long as the question asked for, so "more" and "the one before" both move on by one.
    start = plan["cursor"] // max(len(plan["people"]), 1) + plan["steps_back"] * plan["limit"]
    selection = Selection(inquiry.changed(cursor=0))
    items = selection.in_turns(
        lambda scope: islice(selection.items(scope, oldest_first=oldest_first), start, start + plan["limit"])
    )
    result = selection.show(items, size=plan["limit"] * max(len(plan["people"]), 1))
    if not result.quotes and plan["topic"] and not start:
        near = search(inquiry.changed())
        return replace(near, found="closest", headline=None, leads_with_quote=False) if near.quotes else near
    is_single = len(result.quotes) == 1 and not result.quotes[0].is_document
    beyond = islice(selection.items(inquiry.scope, oldest_first=oldest_first), start + plan["limit"], None)
    return replace(result, leads_with_quote=is_single, has_more=next(beyond, None) is not None)


def last(inquiry: Inquiry) -> Result:
    """ "The last 3 messages" of nobody in particular has no direction. Someone's last message is theirs."""
    is_theirs = inquiry.plan["role"] in ("any", "about")
    return _end(inquiry.changed(role="from") if is_theirs else inquiry, oldest_first=False)


def first(inquiry: Inquiry) -> Result:
    return _end(inquiry, oldest_first=True)


def last_talked(inquiry: Inquiry) -> Result:
    if inquiry.plan["role"] != "from":
        inquiry = inquiry.changed(role="with", subject="messages", is_mine=False)
    result = _end(inquiry, oldest_first=False)
    if result.found != "answer" or len(result.quotes) != 1:
        return result
    return replace(result, headline=inquiry.days.written(result.quotes[0].time, with_time=True), leads_with_quote=False)
