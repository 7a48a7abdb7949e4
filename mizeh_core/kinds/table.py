"""The kinds of question. docs/architecture.md says how to add one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from mizeh_core.kinds import (
    asked,
    bills,
    brief,
    catch_up,
    change,
    context,
    counts,
    debts,
    ends,
    facts,
    recent,
    talk,
    topic,
    upcoming,
    waiting,
    who,
)
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.namesakes import or_by_first_name
from mizeh_core.kinds.result import Result
from mizeh_core.question.types import Direction

Use = Literal["question", "talk", "follow_up"]
"""Talk leaves the thread's memory as it was. A follow-up works on the last answer."""


def _slots(names: str) -> frozenset[str]:
    return frozenset(names.split())


_SCOPE, _ALL = _slots("person group period"), _slots("person group period topic")


@dataclass(frozen=True)
class Kind:
    name: str
    """In the reply's `intents`, and the name of its file of phrasings."""
    description: str
    run: Callable[[Inquiry], Result]
    slots: frozenset[str] = frozenset()
    needs: frozenset[str] = frozenset()
    looks: Direction = "back"
    use: Use = "question"
    takes_paper: bool = False
    """Whether "the bill" in it means one bill, so that it matters which."""
    needs_owner: bool = False


_ROWS = (
    Kind("search", "a fact, or what was said on a topic", facts.fact, _ALL, looks="either", takes_paper=True),
    Kind("recent", "what a person or a group wrote", recent.latest, _SCOPE),
    Kind("catch_up", "what went on in a chat or a period", catch_up.catch_up, _SCOPE),
    Kind("asked", "someone's questions and requests", asked.asked, _SCOPE),
    Kind("waiting", "who is waiting for the owner's answer", waiting.waiting, _ALL, needs_owner=True),
    Kind("awaiting", "who has not answered the owner", waiting.awaiting, _ALL, needs_owner=True),
    Kind("promised", "what the owner promised, or was promised", waiting.promised, _ALL, needs_owner=True),
    Kind("debts", "who owes the owner money, or is owed it", debts.debts, _ALL, needs_owner=True),
    Kind("last", "the last message or document", ends.last, _ALL),
    Kind("first", "the first message or document", ends.first, _ALL),
    Kind("last_talked", "when the owner last talked with someone", ends.last_talked, _ALL),
    Kind("count", "how many messages or documents", counts.count, _ALL),
    Kind("most", "who writes most", counts.most, _ALL),
    Kind("total", "the sum of some bills", bills.total, _ALL),
    Kind("average", "the average bill", bills.average, _ALL),
    Kind("highest", "the highest bill", bills.highest, _ALL),
    Kind("lowest", "the lowest bill", bills.lowest, _ALL),
    Kind("change", "how much a bill went up or down", change.change, _ALL),
    Kind("bill_count", "how many bills", bills.count, _ALL),
    Kind("who", "who someone is", who.who, _slots("person group"), needs=_slots("person")),
    Kind("upcoming", "what falls in a period to come", upcoming.upcoming, _SCOPE, looks="ahead"),
    Kind(
        "brief",
        "the plans of two days, who is waiting, and bills due",
        brief.brief,
        _slots("period"),
        looks="ahead",
        needs_owner=True,
    ),
    Kind("context", "the conversation around a quotation", context.context, use="follow_up"),
    Kind("source", "who wrote a quotation, and when", context.source, use="follow_up"),
    # These two run the last plan again. Their own function is for when there is none.
    Kind("more", "the next page of the last answer", talk.stock_reply, _slots("person"), use="follow_up"),
    Kind("previous", "the one before the last answer", talk.stock_reply, use="follow_up"),
    Kind("help", "a short guide", talk.guide, use="talk"),
    Kind("holdings", "the chats and documents in the archive", talk.holdings, use="talk"),
    Kind("greeting", "a greeting", talk.stock_reply, _slots("period"), use="talk"),
    Kind("thanks", "thanks, or a goodbye", talk.stock_reply, use="talk"),
    Kind("errand", "a request to do something, which Mizeh cannot", talk.stock_reply, _ALL, use="talk"),
)
KINDS = {kind.name: kind for kind in _ROWS}


def run(inquiry: Inquiry) -> Result:
    kind = KINDS[inquiry.plan["kind"]]
    plan = inquiry.plan
    # A stranger has no messages to list, and "about Dana" asks what others wrote: both are looked for in the text.
    is_in_text = plan["document"] or plan["role"] == "about" or (plan["stranger"] and not plan["people"])
    function = topic.search if kind.name in ("recent", "asked", "catch_up") and is_in_text else kind.run
    if kind.use == "talk":
        return function(inquiry)
    return inquiry.searcher.with_index(
        lambda: or_by_first_name(inquiry, function), lambda result: replace(result, is_unfinished=True)
    )


def lacks_owner(inquiry: Inquiry) -> bool:
    """Groups alone do not show which sender is the owner, and then nothing seems to be theirs."""
    directory = inquiry.directory
    return KINDS[inquiry.plan["kind"]].needs_owner and bool(directory.chats) and not directory.owner_handles
