"""The lines of a document that give a day something: an appointment, the end of a term, or a bill to pay."""

from collections.abc import Callable, Iterator

from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import Document, document_text, select_documents
from mizeh_core.archive.filter import EARLIEST, Filter
from mizeh_core.language.clock import to_time
from mizeh_core.language.text import sentence_spans
from mizeh_core.notes.plans.slots import CUES
from mizeh_core.notes.record import Note, Occasion, Said
from mizeh_core.notes.subject import Subject
from mizeh_core.values.bills import Bill, read_bill
from mizeh_core.values.dates import Calendar
from mizeh_core.values.times import When, find_times

_LONGEST_LABEL = 50
_READ_CHARACTERS, _OPENING_CHARACTERS = 100_000, 400


def _as_written(document: Document, calendar: Calendar) -> Calendar:
    return calendar if document.time is None else calendar._replace(now=to_time(document.time))


def _hour_in(line: str, calendar: Calendar) -> When | None:
    """Of a line such as "Time: 10:30"."""
    times = find_times(line, calendar) if len(line) <= _LONGEST_LABEL else []
    return times[0] if times and not any(when.day for when in times) else None


def dated_lines(
    document: Document, text: str, calendar: Calendar, *, is_new: bool, may_be_dated: Callable[[str], bool]
) -> Iterator[Note]:
    """Only a new document is believed when it calls a day "Tuesday". Of an old one, few lines need be read."""
    calendar, spans = _as_written(document, calendar), sentence_spans(text[:_READ_CHARACTERS])
    lines = ["", *(text[start:end].strip() for start, end in spans), ""]
    for (start, _), above, line, below in zip(spans, lines, lines[1:], lines[2:], strict=False):
        if not (is_new or may_be_dated(line)) or CUES.has("paperwork", line):
            continue
        for when in find_times(line, calendar):
            if not when.day or when.is_vague or (when.is_relative and not is_new):
                continue
            hour, is_bare = None if when.time else _hour_in(below, calendar), not Subject.of(line)
            is_own_date = when.day == calendar.now.date() and not (when.time or hour or when.last_day)
            if is_own_date or (is_bare and CUES.has("paperwork", above)):
                continue
            label = above if is_bare and len(above) <= _LONGEST_LABEL else ""
            shown, timed = "\n".join(filter(None, [label, line, below if hour else ""])), hour or when
            yield Note(
                "plan",
                (Said(document, shown, start),),
                who=document.handle_id,
                what=f"{document.title}\n{shown}\n{text[:_OPENING_CHARACTERS]}",
                when=Occasion(when.day, timed.time, when.last_day, timed.until_time),
            )


def _is_paid(archive: Archive, document: Document, bill: Bill, calendar: Calendar) -> bool:
    for later in select_documents(archive, Filter(since=document.time or EARLIEST)) if bill.number else ():
        text = document_text(archive, later.id)
        names_it = later != document and bill.number in text
        other = read_bill(later.title, text, _as_written(later, calendar)) if names_it else None
        if other and other.role == "receipt" and bill.number in other.refers_to:
            return True
    return False


def bill_to_pay(archive: Archive, document: Document, calendar: Calendar) -> Note | None:
    """Its day is the last for payment. It is done if a receipt shows it paid."""
    text = document_text(archive, document.id)
    bill = read_bill(document.title, text, _as_written(document, calendar))
    if not (bill and bill.role == "bill" and bill.due):
        return None
    lines = [line for line in (bill.total_line, bill.due_line) if line]
    said = Said(document, "\n".join(dict.fromkeys(text[line.start : line.end] for line in lines)), lines[0].start)
    is_paid = _is_paid(archive, document, bill, calendar)
    return Note("bill", (said,), document.handle_id, when=Occasion(bill.due), state="done" if is_paid else "agreed")
