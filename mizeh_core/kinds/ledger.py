"""The bills that a question is about, and the reply that lists them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import cached_property
from typing import NamedTuple

from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import BillRow, Result
from mizeh_core.kinds.shelf import Matched, Shelf
from mizeh_core.language.layout import isolate, listing, shorten
from mizeh_core.notes.bills import Charge, newest_first
from mizeh_core.notes.settling import counted_once
from mizeh_core.question.over_bills import LONGEST_BILL, subject_of, without
from mizeh_core.question.types import MoneyCue, MonthSense
from mizeh_core.search.evidence import Quote, document_id, is_machine_read
from mizeh_core.values.money import money

_NAMES_SHOWN, _NAME_CHARACTERS = 3, 40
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


def bills_among(charges: Sequence[Charge]) -> list[Charge]:
    return [charge for charge in charges if not charge.is_credit]


class Ledger:
    def __init__(self, inquiry: Inquiry, subject: list[str] | None = None) -> None:
        self.inquiry, self.plan, self.say = inquiry, inquiry.plan, inquiry.say
        self.subject = without("stray", subject_of(self.plan)) if subject is None else subject

    def says(self, cue: MoneyCue) -> bool:
        return cue in self.plan["money"]["cues"]

    def loosened(self) -> "Ledger | None":
        """Without the verbs. None if that changes nothing, or leaves nothing to go by."""
        telling = [word for word in self.subject if word not in self.plan["money"]["verbs"]]
        is_usable = telling != self.subject and (telling or self.inquiry.scope.people)
        return Ledger(self.inquiry, telling) if is_usable else None

    @cached_property
    def _matched(self) -> Matched:
        shelf = Shelf(self.inquiry.searcher, self.inquiry.scope, self.inquiry.days.calendar)
        whole, subjects = shelf.about(self.subject), self._subjects()
        if whole.charges or len(subjects) < 2:
            return whole
        each = [shelf.about(subject) for subject in subjects]
        charges = {charge.document.id: charge for one in each for charge in one.charges}
        set_aside = [charge for one in each for charge in one.set_aside if charge.document.id not in charges]
        return Matched(list(charges.values()), set_aside) if all(one.charges for one in each) else whole

    def _subjects(self) -> list[list[str]]:
        """ "Gas and water" is two subjects."""
        parts = ([word for word in part if word in self.subject] for part in self.plan["money"]["parts"])
        found = list(filter(None, parts))
        return found if {word for subject in found for word in subject} == set(self.subject) else []

    @cached_property
    def ever(self) -> list[Charge]:
        """Everything on the subject, newest first."""
        return counted_once(self._matched.charges)

    @cached_property
    def spans(self) -> list[Span]:
        edges = [[self.plan["since"], self.plan["until"]], *self.plan.get("other_periods", [])]
        return sorted({span_of(since, until) for since, until in edges if since or until})

    @cached_property
    def charges(self) -> list[Charge]:
        """Those of the period, or the last few where that is asked for."""
        sense = self.plan["money"]["month_sense"]
        dated = {charge.document.id: charge for span in self.spans for charge in within(self.ever, span, sense)}
        charges = newest_first(dated.values()) if self.spans else self.ever
        if not (count := self.plan.get("bills_wanted", 0)):
            return charges
        return bills_among(charges)[:count] if count > 0 else bills_among(charges)[count:]

    def day(self, charge: Charge) -> str:
        return self.inquiry.days.anniversary(charge.day, with_year=True) if charge.day else self.say("bills.no_date")

    def _names(self, names: Sequence[str]) -> str:
        shown = [shorten(name, _NAME_CHARACTERS) for name in names[:_NAMES_SHOWN]]
        left = len(names) - len(shown)
        return ", ".join(map(isolate, [*shown, f"+{left}"])) if left else listing(self.say, shown)

    def counted(self, charges: Sequence[Charge]) -> str:
        bills = bills_among(charges)
        noun = "policies" if bills and all(charge.is_premium for charge in bills) else "bills"
        noun = "documents" if any(charge.is_line for charge in charges) else noun
        return self.say(f"count.{noun}", count=len(bills))

    def source(self, charges: Sequence[Charge]) -> str:
        """Whose bills they are, and of when."""
        issuers = list(dict.fromkeys(charge.issuer for charge in charges if charge.issuer))
        dated = [charge for charge in newest_first(charges) if charge.day]
        days = dict.fromkeys(self.day(charge) for charge in [*dated[-1:], *dated[:1]])
        return " · ".join(filter(None, [self._names(issuers) if issuers else "", " – ".join(days)]))

    def described(self, charges: Sequence[Charge]) -> str:
        return " · ".join(filter(None, [self.counted(charges), self.source(charges)]))

    def _omissions(self, charges: Sequence[Charge], *, needs_totals: bool) -> Iterator[str]:
        aside = self._matched.set_aside
        omitted = {
            "unread": [charge for charge in charges if charge.amount is None and needs_totals],
            "undated": [charge for charge in self.ever if charge.day is None and self.spans],
            "set_aside": [c for c in aside if not self.spans or any(span.holds(c.day) for span in self.spans)],
        }
        for reason, found in omitted.items():
            if found:
                yield self.say(f"bills.{reason}", titles=self._names([charge.document.title for charge in found]))

    def _amount(self, charge: Charge) -> str:
        return self.say("bills.no_total") if charge.amount is None else money(charge.amount, charge.currency)

    def _row(self, charge: Charge) -> BillRow:
        return BillRow(
            id=document_id(charge.document, charge.said.start),
            document=charge.document.id,
            title=charge.document.title,
            day=charge.day.isoformat() if charge.day else None,
            amount=None if charge.amount is None else float(charge.amount),
            currency=charge.currency,
            written=self._amount(charge),
            is_machine_read=is_machine_read(charge.document.derivation),
        )

    def quote(self, charge: Charge) -> Quote:
        collector, said = self.inquiry.collector, charge.said
        collector.add_excerpt(charge.document, said.text, said.start)
        quote = collector.quote_document(charge.document, said.text, said.start)
        return replace(quote, label=f"{self._amount(charge)} · {self.day(charge)}")

    def result(
        self, headline: str | None, lines: Sequence[str], charges: Sequence[Charge], *, needs_totals: bool = True
    ) -> Result:
        """What was left out stands right under the figure, since it changes what the figure means."""
        page, has_more = self.inquiry.page(charges)
        is_first = not self.plan["cursor"]
        return self.inquiry.result(
            "nothing" if not page else "answer" if headline else "closest",
            headline=headline if is_first else None,
            lines=[*lines, *self._omissions(charges, needs_totals=needs_totals)] if is_first else list(lines[:1]),
            quotes=list(map(self.quote, page)),
            bills=list(map(self._row, charges)) if is_first else [],
            style="ledger",
            has_more=has_more,
            is_computed=True,
            names_its_scope=True,
            document=page[0].document.id if page else None,
        )

    def none_then(self) -> Result:
        lines = [self.say("bills.none_then", bills=self.described(self.ever))]
        return Result("nothing", lines=[*lines, *self._omissions([], needs_totals=False)], is_computed=True)

    def unreadable(self) -> Result:
        return self.result(None, [self.say("bills.no_figure")], self.charges)

    @property
    def name(self) -> str:
        return isolate(" ".join([*self.subject, *(person.name for person in self.inquiry.scope.people)]))
