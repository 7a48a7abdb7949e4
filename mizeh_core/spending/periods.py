"""Which bills belong to a period."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from mizeh_core.question.over_bills import LONGEST_BILL, MonthSense
from mizeh_core.spending.charges import Charge

# A year's spending is what was billed in it, and a month's bill is the one that is for that month.
_LONGEST_IN_MONTHS_DAYS = 335


class Span(NamedTuple):
    first: date
    last: date

    @property
    def is_long(self) -> bool:
        return self.last - self.first > LONGEST_BILL

    def holds(self, day: date | None) -> bool:
        return day is not None and self.first <= day <= self.last


def span_of(since: str | None, until: str | None) -> Span:
    return Span(
        datetime.fromisoformat(since).date() if since else date.min,
        datetime.fromisoformat(until).date() if until else date.max,
    )


def _billed_for(charges: Sequence[Charge], span: Span) -> list[Charge]:
    """The bills for just these months, if their own periods begin and end with them."""
    periods = {charge.document.id: period for charge in charges if (period := charge.bill.period)}
    inside = {number: period for number, period in periods.items() if all(map(span.holds, period))}
    if not inside or span != (min(first for first, _ in inside.values()), max(last for _, last in inside.values())):
        return []
    return [c for c in charges if c.document.id in inside or (c.document.id not in periods and span.holds(c.day))]


def within(charges: Sequence[Charge], span: Span, sense: MonthSense = "") -> list[Charge]:
    """The bills for the period, or else those that were issued in it, or else those that cover a part of it."""
    issued = [charge for charge in charges if span.holds(charge.day)]
    if sense == "arrived" or (span.last - span.first).days > _LONGEST_IN_MONTHS_DAYS:
        return issued
    covering = [c for c in charges if (period := c.bill.period) and period[0] <= span.last and span.first <= period[1]]
    return (
        _billed_for(charges, span) or (covering if sense == "covers" and not span.is_long else []) or issued or covering
    )
