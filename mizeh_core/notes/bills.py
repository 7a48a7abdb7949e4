"""A document as a note of a bill or of a payment: how much, and when."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache

from mizeh_core.archive.documents import Document
from mizeh_core.language.clock import to_time
from mizeh_core.notes.matcher import matcher
from mizeh_core.notes.record import Note, Occasion, Said
from mizeh_core.values.bill_dates import period_of
from mizeh_core.values.bill_text import line_of, rows_of
from mizeh_core.values.bills import Bill, read_bill
from mizeh_core.values.dates import Calendar
from mizeh_core.values.finding import Value, find_values

BILLS = matcher("bills")
_DOCUMENTS_REMEMBERED = 5000
_UNREAD = Bill("bill", None, "", "", None, None, None, None, None, None, "", (), "")
_OPENING_CHARACTERS = 200
_UNITS = {"line_kwh": "kWh", "line_volume": "m³", "line_hours": "h"}
_USAGE, _VAT = "line_usage", "line_vat"
_LABELS = ("line_net", "line_gross", _VAT, *_UNITS, _USAGE)
# A row may hold several fields, each with its own label.
_BETWEEN_FIELDS = re.compile(r"\s{2,}(?=[^\W\d])|\||\t(?=[^\W\d])")
_RATE = re.compile(r"[\d.]+ ?%")


@dataclass(frozen=True, eq=False, kw_only=True)
class Charge(Note):
    """The note of a bill, a credit note or a receipt, with all else that was read from the paper."""

    document: Document
    bill: Bill
    text: str
    issuer: str
    is_premium: bool = False
    is_line: bool = False
    """It stands for one labelled figure of the document, and not for its total."""

    @property
    def is_credit(self) -> bool:
        return self.bill.role == "credit"

    @property
    def day(self) -> date | None:
        return self.when.day if self.when else None


def _charge(
    document: Document, bill: Bill, text: str, issuer: str, *, is_premium: bool = False, is_line: bool = False
) -> Charge:
    start, end = bill.total_line or (0, _OPENING_CHARACTERS)
    total = -bill.total if bill.total and bill.role == "credit" else bill.total
    # A file is often saved, and a paper scanned, long after it was issued.
    day = bill.day or (None if document.time is None else to_time(document.time).date())
    return Charge(
        "payment" if bill.role == "receipt" else "bill",
        (Said(document, text[start:end], start),),
        what=document.title,
        when=Occasion(day) if day else None,
        value=Value("amount", start, end, bill.total_text, total, bill.currency),
        state="agreed" if bill.role == "bill" else "done",
        document=document,
        bill=bill,
        text=text,
        issuer=issuer,
        is_premium=is_premium,
        is_line=is_line,
    )


def to_pay(charge: Charge) -> Note:
    """A bill as something to do by its last day, resting on the lines of its total and of that day."""
    lines = list(filter(None, (charge.bill.total_line, charge.bill.due_line)))
    shown = "\n".join(dict.fromkeys(charge.text[line.start : line.end] for line in lines))
    said, due = Said(charge.document, shown, lines[0].start if lines else 0), charge.bill.due
    return Note("bill", (said,), charge.document.handle_id, when=Occasion(due) if due else None, value=charge.value)


def by_currency(charges: Iterable[Charge]) -> dict[str, list[Charge]]:
    """Those whose total was read, the commonest currency first."""
    found = defaultdict[str, list[Charge]](list)
    for charge in charges:
        if charge.amount is not None:
            found[charge.currency].append(charge)
    return dict(sorted(found.items(), key=lambda pair: -len(pair[1])))


def sum_of(notes: Iterable[Note]) -> Decimal:
    """Of notes in one currency."""
    return sum((note.amount or Decimal() for note in notes), Decimal())


def newest_first(charges: Iterable[Charge]) -> list[Charge]:
    return sorted(charges, key=lambda charge: (charge.day or date.min, charge.document.id), reverse=True)


def _premium(text: str) -> Bill | None:
    for row in rows_of(text):
        is_whole = BILLS.has("premium", row.text) and not BILLS.has("monthly", row.text)
        amounts = [value for value in find_values(row.text) if value.sort == "amount"] if is_whole else []
        if len(amounts) == 1:
            return _UNREAD._replace(total=amounts[0].number, currency=amounts[0].currency, total_line=line_of(row))
    return None


@lru_cache(maxsize=_DOCUMENTS_REMEMBERED)
def _read(document: Document, text: str, calendar: Calendar) -> tuple[Bill | None, bool]:
    """And whether it is a policy's premium."""
    bill = read_bill(document.title, text, calendar)
    is_policy = bill is None and BILLS.has("insurance", document.heading)
    bill = _premium(text) if is_policy else bill
    if document.amount and (bill or BILLS.has("papers", document.labels)):
        entered, bill = Decimal(document.amount), bill or _UNREAD
        role = "credit" if entered < 0 else bill.role
        bill = bill._replace(role=role, total=abs(entered), currency=document.currency or bill.currency)
    return bill, is_policy


def _when_written(document: Document, calendar: Calendar) -> Calendar:
    today = datetime.combine(calendar.now.date(), datetime.min.time())
    return calendar._replace(now=to_time(document.time) if document.time else today)


def charge_of(document: Document, text: str, sender: str, calendar: Calendar) -> Charge | None:
    """None for a document that charges nothing. A total that the owner entered wins over the text."""
    bill, is_premium = _read(document, text, _when_written(document, calendar))
    # Whoever sent a bill into a chat did not issue it.
    filed_under = sender if document.chat_id is None else ""
    return _charge(document, bill, text, filed_under or bill.issuer, is_premium=is_premium) if bill else None


def label_in(subject: Sequence[str]) -> str | None:
    """The list of cues that names the line asked about."""
    return next((label for label in _LABELS if BILLS.has(label, " ".join(subject))), None)


def has_label(label: str, field: str) -> bool:
    if label == _USAGE:
        return BILLS.has("line_kwh", field) or BILLS.has("line_volume", field)
    return BILLS.has(label, field) and not (label == _VAT and BILLS.has("around_vat", field))


def line_charge(
    is_labelled: Callable[[str], bool], document: Document, text: str, issuer: str, calendar: Calendar
) -> Charge:
    """One labelled figure, such as a payslip's net pay. Its amount is None unless the label has just one."""
    rows = rows_of(text)
    fields = ((row, _RATE.sub("", field)) for row in rows for field in _BETWEEN_FIELDS.split(row.text))
    labelled = ((row, field) for row, field in fields if is_labelled(field) and not BILLS.has("no_line", field))
    figures = [
        (row, field, value)
        for row, field in labelled
        for value in find_values(field)
        if value.sort in ("number", "amount")
    ]
    bill = _UNREAD._replace(period=period_of(document.title, rows, _when_written(document, calendar)))
    if len(figures) == 1:
        row, field, value = figures[0]
        unit = value.currency or next((unit for label, unit in _UNITS.items() if BILLS.has(label, field)), "")
        bill = bill._replace(total=value.number, currency=unit, total_line=line_of(row))
    return _charge(document, bill, text, issuer, is_line=True)
