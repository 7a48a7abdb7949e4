"""The day at a glance: today's and tomorrow's plans, who is waiting, and the bills that are due."""

from dataclasses import replace
from datetime import timedelta

from mizeh_core.agenda.bills_due import bills_due
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.upcoming import Listed, agenda, plans, quote_of
from mizeh_core.kinds.waiting import waiting_quotes
from mizeh_core.search.evidence import Quote

_BILLS_AHEAD = timedelta(days=14)
# A full day must not crowd the other two parts off the first page.
_PAGE, _WAITING_FIRST, _BILLS_FIRST = 13, 4, 3


def _in_one_line(quote: Quote) -> Quote:
    return replace(quote, text="\n".join(one.text for one in (quote, *quote.after)))


def brief(inquiry: Inquiry) -> Result:
    say, calendar = inquiry.say, inquiry.days.calendar
    today = calendar.now.date()
    due = sorted(bills_due(inquiry.searcher, calendar, today, today + _BILLS_AHEAD), key=lambda entry: entry.day)
    planned, mentioned = plans(inquiry, today, today + timedelta(days=1))

    def rows(listed: list[Listed]) -> list[tuple[str, Quote]]:
        return [(one.heading, quote_of(inquiry, one)) for one in listed]

    asked = waiting_quotes(inquiry, most=2 * _PAGE)
    waiting = [(say("brief.waiting"), _in_one_line(quote)) for quote in asked]
    bills = rows([Listed(say("brief.bills"), entry) for entry in due])
    billed, shown = {entry.said.item for entry in due}, {one.id for quote in asked for one in (quote, *quote.after)}
    ahead, others = (
        [row for row in rows([one for one in listed if one.entry.said.item not in billed]) if row[1].id not in shown]
        for listed in (planned, mentioned)
    )
    spare = max(_PAGE - len(ahead) - len(bills), _WAITING_FIRST)
    room = _PAGE - len(waiting[:spare]) - len(bills[:_BILLS_FIRST])
    first = [*ahead[:room], *waiting[:spare], *bills[:_BILLS_FIRST]]
    page, has_more = inquiry.page([*first, *bills[_BILLS_FIRST:], *ahead[room:], *waiting[spare:], *others], _PAGE)
    result = agenda(inquiry, page, has_more=has_more)
    lines = [] if planned or inquiry.plan["cursor"] else [say("brief.no_plans" if page else "brief.nothing")]
    return replace(result, lines=lines, names_its_scope=True)
