"""The day at a glance: today's and tomorrow's plans, who is waiting, and the bills that are due."""

from dataclasses import replace
from datetime import date, timedelta

from mizeh_core.archive.filter import Filter
from mizeh_core.kinds.debts import unpaid_bills
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.upcoming import Listed, Upcoming, agenda, plans, quote_of
from mizeh_core.kinds.waiting import waiting_quotes
from mizeh_core.language.clock import DAY, to_seconds
from mizeh_core.search.dated import DayRange, dated_documents
from mizeh_core.search.evidence import Quote

_BILLS_AHEAD, _LONGEST_TERM = timedelta(days=14), 180 * DAY
# A full day must not crowd the other two parts off the first page.
_PAGE, _WAITING_FIRST, _BILLS_FIRST = 13, 4, 3


def _in_one_line(quote: Quote) -> Quote:
    return replace(quote, text="\n".join(one.text for one in (quote, *quote.after)))


def _bills_due(inquiry: Inquiry, first: date, last: date) -> list[Upcoming]:
    now = to_seconds(inquiry.days.calendar.now)
    dated = dated_documents(inquiry.searcher, DayRange(first, last), Filter(), now)
    recent = (document for document in dated if document.time is None or now - document.time <= _LONGEST_TERM)
    due = (Upcoming(bill, bill.when) for bill in unpaid_bills(inquiry, recent, first, last) if bill.when)
    return sorted(due, key=lambda one: one.when.day)


def brief(inquiry: Inquiry) -> Result:
    say, calendar = inquiry.say, inquiry.days.calendar
    today = calendar.now.date()
    due = _bills_due(inquiry, today, today + _BILLS_AHEAD)
    planned, _ = plans(inquiry, today, today + timedelta(days=1))

    def rows(listed: list[Listed]) -> list[tuple[str, Quote]]:
        return [(one.heading, quote_of(inquiry, one)) for one in listed]

    asked = waiting_quotes(inquiry, most=2 * _PAGE)
    waiting = [(say("brief.waiting"), _in_one_line(quote)) for quote in asked]
    bills, billed = rows([Listed(say("brief.bills"), one) for one in due]), {one.note.said.item for one in due}
    ahead = rows([one for one in planned if one.dated.note.said.item not in billed])
    spare = max(_PAGE - len(ahead) - len(bills), _WAITING_FIRST)
    room = _PAGE - len(waiting[:spare]) - len(bills[:_BILLS_FIRST])
    first = [*ahead[:room], *waiting[:spare], *bills[:_BILLS_FIRST]]
    page, has_more = inquiry.page([*first, *bills[_BILLS_FIRST:], *ahead[room:], *waiting[spare:]], _PAGE)
    result = agenda(inquiry, page, has_more=has_more)
    absence = "brief.no_plans_today" if planned else "brief.no_plans" if page else "brief.nothing"
    has_plans_today = any(one.dated.when.falls_in(today, today) for one in planned)
    lines = [] if has_plans_today or inquiry.plan["cursor"] else [say(absence)]
    return replace(result, lines=lines, names_its_scope=True)
