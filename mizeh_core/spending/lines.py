"""One labelled figure of a document, such as a payslip's net pay, as what the document comes to."""

import re
from collections.abc import Callable, Sequence

from mizeh_core.archive.documents import Document
from mizeh_core.language.clock import to_time
from mizeh_core.spending.charges import UNREAD, Charge
from mizeh_core.spending.cues import says
from mizeh_core.values.bill_dates import period_of
from mizeh_core.values.bill_text import line_of, rows_of
from mizeh_core.values.dates import Calendar
from mizeh_core.values.finding import find_values

_UNITS = {"line_kwh": "kWh", "line_volume": "m³", "line_hours": "h"}
_USAGE, _VAT = "line_usage", "line_vat"
_LABELS = ("line_net", "line_gross", _VAT, *_UNITS, _USAGE)
# A row may hold several fields, each with its own label.
_BETWEEN_FIELDS = re.compile(r"\s{2,}(?=[^\W\d])|\||\t(?=[^\W\d])")
_RATE = re.compile(r"[\d.]+ ?%")


def label_in(subject: Sequence[str]) -> str | None:
    """The list of cues that names the line asked about."""
    return next((label for label in _LABELS if says(label, " ".join(subject))), None)


def has_label(label: str, field: str) -> bool:
    if label == _USAGE:
        return says("line_kwh", field) or says("line_volume", field)
    return says(label, field) and not (label == _VAT and says("around_vat", field))


def line_charge(
    is_labelled: Callable[[str], bool], document: Document, text: str, issuer: str, calendar: Calendar
) -> Charge:
    """Its total is None unless the label has just one figure."""
    rows = rows_of(text)
    fields = ((row, _RATE.sub("", field)) for row in rows for field in _BETWEEN_FIELDS.split(row.text))
    labelled = ((row, field) for row, field in fields if is_labelled(field) and not says("no_line", field))
    figures = [
        (row, field, value)
        for row, field in labelled
        for value in find_values(field)
        if value.sort in ("number", "amount")
    ]
    written = to_time(document.time) if document.time else calendar.now
    bill = UNREAD._replace(period=period_of(document.title, rows, calendar._replace(now=written)))
    if len(figures) == 1:
        row, field, value = figures[0]
        unit = value.currency or next((unit for label, unit in _UNITS.items() if says(label, field)), "")
        bill = bill._replace(total=value.number, currency=unit, total_line=line_of(row))
    return Charge(document, bill, text, issuer, is_line=True)
