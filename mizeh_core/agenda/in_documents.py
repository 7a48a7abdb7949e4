"""The lines of a document that give a day something: a payment, an appointment, the end of a term."""

from collections.abc import Iterator
from dataclasses import replace

from mizeh_core.agenda.candidates import Days
from mizeh_core.agenda.cues import Subject, cue
from mizeh_core.agenda.entry import Entry, Said
from mizeh_core.archive.documents import Document
from mizeh_core.language.clock import to_time
from mizeh_core.language.text import sentence_spans
from mizeh_core.values.dates import Calendar
from mizeh_core.values.time_words import plain
from mizeh_core.values.times import When, find_times

_LONGEST_LABEL, _LONGEST_STAY = 50, 14
_READ_CHARACTERS, _OPENING_CHARACTERS = 100_000, 400


def _hour_in(line: str, calendar: Calendar) -> When | None:
    """Of a line such as "Time: 10:30"."""
    times = find_times(line, calendar) if len(line) <= _LONGEST_LABEL else []
    return times[0] if times and not any(when.day for when in times) else None


def _entries(said: Said, when: When, subject: Subject) -> Iterator[Entry]:
    assert when.day
    entry = Entry(said, when.day, subject, time=when.time, until_time=when.until_time)
    if when.last_day and (when.last_day - when.day).days > _LONGEST_STAY:
        yield from (entry, replace(entry, day=when.last_day, time=None, until_time=None, is_end=True))
    else:
        yield replace(entry, last_day=when.last_day)


def document_entries(document: Document, text: str, days: Days, calendar: Calendar, *, is_new: bool) -> Iterator[Entry]:
    calendar = calendar if document.time is None else calendar._replace(now=to_time(document.time))
    spans = sentence_spans(text[:_READ_CHARACTERS])
    lines = ["", *(text[start:end].strip() for start, end in spans), ""]
    for (start, _), above, line, below in zip(spans, lines, lines[1:], lines[2:], strict=False):
        if not (is_new or days.may_be_dated_in(line)) or cue("paperwork").search(plain(line)):
            continue
        for when in find_times(line, calendar):
            if not when.day or when.is_vague or (when.is_relative and not is_new):
                continue
            hour = None if when.time else _hour_in(below, calendar)
            is_bare = not Subject.of(line)
            is_own_date = when.day == calendar.now.date() and not (when.time or hour or when.last_day)
            if is_own_date or (is_bare and cue("paperwork").search(plain(above))):
                continue
            label = above if is_bare and len(above) <= _LONGEST_LABEL else ""
            shown = "\n".join(filter(None, [label, line, below if hour else ""]))
            timed = when._replace(time=hour.time, until_time=hour.until_time) if hour else when
            for entry in _entries(Said(document, shown, start), timed, Subject.of(f"{document.title} {shown}")):
                if entry.falls_in(days.first, days.last):
                    yield replace(entry, background=Subject.of(text[:_OPENING_CHARACTERS]))
