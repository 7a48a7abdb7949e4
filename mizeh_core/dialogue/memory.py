"""What a thread remembers, and for how long."""

from collections.abc import Sequence

from mizeh_core.dialogue.records import Focus, Memory, Request, blank_focus
from mizeh_core.kinds.table import KINDS
from mizeh_core.language.clock import DAY, HOUR
from mizeh_core.question.mention import Mention
from mizeh_core.question.types import Plan
from mizeh_core.search.evidence import Quote

IDLE_SECONDS, MENU_SECONDS = 6 * HOUR, DAY
HISTORY_MESSAGES = 20
_SETTLED, _RECENT = 30, 5


def still_remembered(memory: Memory, now: int) -> Memory:
    """A WhatsApp thread lasts for ever, so choices and focus end when it has been idle. A binding does not."""
    if abs(now - memory["time"]) <= IDLE_SECONDS:
        return memory
    idle: Memory = {**memory, "settled": [], "groups": [], "papers": [], "focus": blank_focus(), "period": []}
    return {**idle, "request": None, "plan": None, "offer": None}


def shown(memory: Memory, request: Request, now: int, cited: Sequence[str] = ()) -> Memory:
    """After any reply."""
    earlier = memory["cited"][1 - HISTORY_MESSAGES // 2 :]
    after: Memory = {**memory, "time": now, "language": request["language"], "cited": [*earlier, list(cited)]}
    # An offer stands for one turn.
    return {**after, "offer": request["offer"]}


def people_of(mentions: Sequence[Mention]) -> list[list[int]]:
    return [item["readings"][0]["people"] for item in mentions if item["kind"] == "person" and not item["is_excluded"]]


def about(memory: Memory, focus: Focus) -> Memory:
    """These people are now the ones whom a first name or a pronoun means."""
    groups = [people for people in focus["people"] if people]
    settled = [*reversed(groups), *(people for people in memory["settled"] if people not in groups)]
    recent = dict.fromkeys([*(number for people in reversed(groups) for number in people), *memory["recent"]])
    return {**memory, "focus": focus, "settled": settled[:_SETTLED], "recent": list(recent)[:_RECENT]}


def answered(
    memory: Memory, request: Request, plan: Plan, document: int | None, quoted: Sequence[Quote], *, has_more: bool
) -> Memory:
    """`quoted` are the quotations that the reply had room for."""
    use = KINDS[plan["kind"]].use
    if use == "talk" or (use == "follow_up" and plan["kind"] != "context"):
        return memory
    cursor, listed = (memory["cursor"], memory["listed"]) if plan["cursor"] else (0, [])
    memory = {**memory, "plan": plan, "shown": [quote.id for quote in quoted], "cursor": cursor + len(quoted)}
    memory["listed"] = [*listed, *(quote.entry for quote in quoted)]
    marks = {mark for quote in quoted if quote.entry for mark in quote.cited}
    memory["listed_cited"] = sorted(marks.union(memory["listed_cited"] if listed else ()))
    memory["has_more"] = has_more or not quoted
    if plan["since"] or plan["until"]:
        memory["period"] = [plan["since"], plan["until"]]
    return memory if use == "follow_up" or plan["cursor"] else _refocused(memory, request, plan, document)


def _refocused(memory: Memory, request: Request, plan: Plan, document: int | None) -> Memory:
    """A question about something else replaces the focus, and so drops the person."""
    people = people_of(request["mentions"]) or [plan["people"]]
    passing = [item["text"] for item in request["mentions"] if item["kind"] == "passing" and not item["is_optional"]]
    stranger = plan["stranger"] or ("" if plan["people"] else next(iter(passing), ""))
    focus = Focus(
        people=[] if plan["stranger"] else list(filter(None, people)),
        stranger=stranger,
        chats=plan["chats"],
        document=document,
    )
    if plan["document"] and not request["mentions"]:
        focus = {**memory["focus"], "document": document}
    return {**about(_with_scope(memory, plan, document), focus), "request": request}


def _with_scope(memory: Memory, plan: Plan, document: int | None) -> Memory:
    """A group or a paper that was named outlasts the focus, as a name that was settled does."""
    named = plan["series"][:1] or ([document] if document and plan["names_paper"] else [])
    groups = plan["chats"] if len(plan["chats"]) == 1 else memory["groups"]
    return {**memory, "groups": groups, "papers": list(dict.fromkeys([*named, *memory["papers"]]))[:_SETTLED]}
