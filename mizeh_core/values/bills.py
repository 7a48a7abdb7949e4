"""Read a bill, a receipt or a credit note: its total, dates, number and issuer."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Literal, NamedTuple

from mizeh_core.values.bill_dates import dates_in, period_of
from mizeh_core.values.bill_text import BillLine, Row, pattern, rows_of
from mizeh_core.values.dates import Calendar
from mizeh_core.values.patterns import plain
from mizeh_core.values.totals import PLAIN_TOTAL, Figure, find_total, stated_currency

__all__ = ["Bill", "BillLine", "Role", "read_bill"]

Role = Literal["bill", "receipt", "credit"]
_Name = Literal["bill", "receipt", "credit", "other"]
# Where two start at one word, the earlier here counts.
_NAMES: tuple[_Name, ...] = ("other", "credit", "receipt", "bill")

_HEAD_ROWS = 15
_LETTERHEAD_ROWS = 4
# More words than these make a sentence, and no heading or label.
_MOST_HEADING_WORDS = 9
# Above this many characters, a text that is mostly sentences is about bills and not one of them.
_LEAST_PROSE = 400
_LEAST_NAME_LETTERS = 3


class Bill(NamedTuple):
    role: Role
    total: Decimal | None
    """What is due or was paid, never negative. None if it cannot be read."""
    currency: str
    """The ISO code, or "" if none is stated."""
    total_text: str
    total_line: BillLine | None
    day: date | None
    """When it was issued, if the text says."""
    day_line: BillLine | None
    due: date | None
    due_line: BillLine | None
    period: tuple[date, date] | None
    """The first and last day of what it is for."""
    number: str
    refers_to: tuple[str, ...]
    """The numbers of the invoices that it pays or credits."""
    issuer: str


def read_bill(title: str, text: str, calendar: Calendar) -> Bill | None:
    """None for a document that is no bill, receipt or credit note. `calendar.now` should be the document's date."""
    title, rows = plain(title).replace("_", " "), rows_of(text)
    name = _name_of(title, rows)
    if name == "other":
        return None
    total = find_total(text, rows)
    role = _role(name, total, rows)
    if role is None:
        return None
    dates = list(dates_in(rows, calendar))
    day = next((dated for label in ("day", "") for dated in dates if dated.label == label), None)
    due = next((dated for dated in dates if dated.label == "due"), None)
    number, refers_to = _numbers(role, [*(row.text for row in rows), title])
    return Bill(
        role=role,
        total=total.number if total else None,
        currency=(total.currency if total else "") or stated_currency(rows),
        total_text=total.text if total else "",
        total_line=total.line if total else None,
        day=day.day if day else None,
        day_line=day.line if day else None,
        due=due.day if due else None,
        due_line=due.line if due else None,
        period=period_of(title, rows, calendar),
        number=number,
        refers_to=refers_to,
        issuer=_issuer(text, rows),
    )


def _name_in(line: str) -> _Name | None:
    """The first thing that a line calls the document."""
    if pattern("both").search(line):
        return "bill"
    places = {name: found.start() for name in _NAMES if (found := pattern(name).search(line))}
    return min(places, key=places.__getitem__, default=None)


def _headings(rows: list[Row]) -> Iterator[_Name]:
    for row in rows[:_HEAD_ROWS]:
        name = _name_in(row.text) if len(row.text.split()) <= _MOST_HEADING_WORDS else None
        is_field = name in ("other", "credit") and not pattern("credit_number").search(row.text)
        if name and not (is_field and pattern("field").search(row.text)):
            yield name


def _name_of(title: str, rows: list[Row]) -> _Name | None:
    """What the document says it is. Its own heading is more exact than the title that someone filed it under."""
    titled, headings = _name_in(title), list(_headings(rows))
    headed = headings[0] if headings else None
    if headed == "other" and any(pattern("tax_invoice").match(row.text) for row in rows[:_HEAD_ROWS]):
        headed = next((name for name in headings if name != "other"), headed)
    if titled == "other":
        has_own_number = any(pattern("invoice_number").match(row.text) for row in rows[:_LETTERHEAD_ROWS])
        return headed if has_own_number else titled
    if titled == "credit" or headed in (None, "other"):
        return titled or headed
    return headed


def _is_prose(rows: list[Row]) -> bool:
    length = sum(len(row.text) for row in rows)
    in_sentences = sum(len(row.text) for row in rows if len(row.text.split()) > _MOST_HEADING_WORDS)
    return length > _LEAST_PROSE and in_sentences > length / 2


def _role(name: Role | None, total: Figure | None, rows: list[Row]) -> Role | None:
    if total is None:
        return None if _is_prose(rows) else name
    is_labelled = len(total.label.split()) <= _MOST_HEADING_WORDS and (total.rank or 0) >= PLAIN_TOTAL
    if _is_prose(rows) and not (is_labelled and (name or total.rank != PLAIN_TOTAL)):
        return None
    was_paid = any(pattern("tendered").search(row.text) for row in rows)
    if name is None and not ((is_labelled or was_paid) and (total.is_money or total.rank != PLAIN_TOTAL)):
        return None
    if total.is_negative:
        return "credit"
    return name or ("receipt" if was_paid and not pattern("owed").search(total.label) else "bill")


def _serials(name: str, lines: list[str]) -> Iterator[str]:
    for line in lines:
        for found in pattern(name).finditer(line):
            yield found["serial"]
            while more := pattern("more_numbers").match(line, found.end()):
                yield more["serial"]
                found = more


def _numbers(role: Role, lines: list[str]) -> tuple[str, tuple[str, ...]]:
    """The document's own number, and those of the other invoices that it names."""
    invoices = list(dict.fromkeys(_serials("invoice_number", lines)))
    own = invoices if role == "bill" else list(_serials(f"{role}_number", lines))
    # An invoice that is a credit only by its minus sign has an invoice's number.
    if role == "credit" and not any(map(pattern("credit").search, lines)):
        own = invoices
    fallbacks = (serial for name in ("receipt_number", "any_number") for serial in _serials(name, lines))
    # An invoice with a total below zero is a credit under an invoice's number.
    if role == "credit" and not any(_name_in(line) == "credit" for line in lines):
        own = invoices
    number = own[0] if own else next(fallbacks, "")
    return number, () if role == "bill" else tuple(serial for serial in invoices if serial != number)


def _issuer(text: str, rows: list[Row]) -> str:
    names = [
        text[row.start : row.start + len(pattern("issuer_end").split(row.text)[0])]
        for row in rows[:_LETTERHEAD_ROWS]
        if not pattern("no_issuer").match(row.text)
    ]
    names = [name for name in names if _is_name(plain(name))]
    return next((name for name in names if pattern("firm").search(plain(name))), names[0] if names else "").strip(
        "*=- "
    )


def _is_name(words: str) -> bool:
    return sum(map(str.isalpha, words)) >= _LEAST_NAME_LETTERS and ":" not in words and _name_in(words) is None
