"""One labelled line of a document, such as a payslip's net pay, as what the document comes to."""

from collections.abc import Sequence

from mizeh_core.archive.documents import Document
from mizeh_core.language.clock import to_time
from mizeh_core.language.dates import Calendar
from mizeh_core.spending.charges import UNREAD, Charge
from mizeh_core.spending.cues import says
from mizeh_core.values.bill_dates import period_of
from mizeh_core.values.bill_text import line_of, rows_of
from mizeh_core.values.finding import find_values

_USAGE = "line_usage"
_LABELS = ("line_net", "line_gross", _USAGE)


def label_in(subject: Sequence[str]) -> str | None:
    """The list of cues that names the line asked about."""
    return next((label for label in _LABELS if says(label, " ".join(subject))), None)


def line_charge(label: str, document: Document, text: str, issuer: str, calendar: Calendar) -> Charge | None:
    """None unless the label has just one figure."""
    rows, sorts = rows_of(text), ("number",) if label == _USAGE else ("number", "amount")
    labelled = (row for row in rows if says(label, row.text) and not says("no_line", row.text))
    figures = [(row, value) for row in labelled for value in find_values(row.text) if value.sort in sorts]
    if len(figures) != 1:
        return None
    (row, value), written = figures[0], to_time(document.time) if document.time else calendar.now
    period = period_of(document.title, rows, calendar._replace(now=written))
    unit = "kWh" if label == _USAGE else value.currency
    bill = UNREAD._replace(total=value.number, currency=unit, total_line=line_of(row), period=period)
    return Charge(document, bill, text, issuer)
