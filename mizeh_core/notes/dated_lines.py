"""The lines of a document that give a day something: an appointment, or the end of a term."""

from collections.abc import Callable, Iterator

from mizeh_core.archive.documents import Document
from mizeh_core.language.clock import to_time
from mizeh_core.language.text import sentence_spans
from mizeh_core.notes.plans.slots import CUES
from mizeh_core.notes.record import Note, Occasion, Said
from mizeh_core.notes.subject import Subject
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
