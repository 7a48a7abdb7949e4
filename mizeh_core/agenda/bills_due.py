"""The bills whose last day for payment falls in some days, less those that a receipt shows paid."""

from collections.abc import Iterator
from datetime import date

from mizeh_core.agenda.candidates import Days, dated_documents
from mizeh_core.agenda.cues import Subject
from mizeh_core.agenda.entry import Entry, Said
from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import Document, document_text, select_documents
from mizeh_core.archive.filter import EARLIEST, Filter
from mizeh_core.language.clock import DAY, to_seconds, to_time
from mizeh_core.search.searcher import Searcher
from mizeh_core.values.bills import Bill, read_bill
from mizeh_core.values.dates import Calendar

_LONGEST_TERM = 180 * DAY


def _read(document: Document, text: str, calendar: Calendar) -> Bill | None:
    return read_bill(document.title, text, calendar._replace(now=to_time(document.time)) if document.time else calendar)


def _is_paid(archive: Archive, document: Document, bill: Bill, calendar: Calendar) -> bool:
    for later in select_documents(archive, Filter(since=document.time or EARLIEST)) if bill.number else ():
        text = document_text(archive, later.id)
        other = _read(later, text, calendar) if later != document and bill.number in text else None
        if other and other.role == "receipt" and bill.number in other.refers_to:
            return True
    return False


def bills_due(searcher: Searcher, calendar: Calendar, first: date, last: date) -> Iterator[Entry]:
    archive, now = searcher.archive, to_seconds(calendar.now)
    for document in dated_documents(searcher, Days(first, last), Filter(), now):
        if document.time is not None and now - document.time > _LONGEST_TERM:
            continue
        text = document_text(archive, document.id)
        bill = _read(document, text, calendar)
        if not (bill and bill.role == "bill" and bill.due and first <= bill.due <= last):
            continue
        if not _is_paid(archive, document, bill, calendar):
            lines = [line for line in (bill.total_line, bill.due_line) if line]
            said = Said(
                document, "\n".join(dict.fromkeys(text[line.start : line.end] for line in lines)), lines[0].start
            )
            yield Entry(said, bill.due, Subject())
