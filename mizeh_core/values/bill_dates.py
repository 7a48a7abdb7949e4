"""When a bill was issued, when it is due, and the months that it is for."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from mizeh_core.values.bill_text import BillLine, Row, line_of, pattern
from mizeh_core.values.dates import Calendar
from mizeh_core.values.times import When, find_times

_CENTURY = 2000


class Dated(NamedTuple):
    day: date
    line: BillLine
    label: str
    """One of "day", "due" or "other", as in the pattern date_label, or "" if it has none."""


def dates_in(rows: list[Row], calendar: Calendar) -> Iterator[Dated]:
    for place, row in enumerate(rows):
        words = _spelled_out(row.text)
        whens = [when for when in _whens(words, calendar) if _is_one_day(when, words)]
        above = rows[place - 1] if place else row
        heads = _date_labels(above.text) if whens and not any(map(str.isdigit, above.text)) else []
        for order, when in enumerate(whens):
            # A date's own words may start with its label's last: "until", "by".
            lead = words[whens[order - 1].end if order else 0 : when.end]
            labels = _date_labels(lead) or _date_labels(_reversed_label(words, whens))
            day, has_year = _with_year(when, words)
            if day is None:
                continue
            if "due" in labels and pattern("next_visit").search(lead):
                yield Dated(day, line_of(row), "other")
            elif labels:
                yield Dated(day, line_of(row), "due" if "due" in labels else labels[-1])
            elif len(heads) == len(whens):
                yield Dated(day, line_of(above, row), heads[order])
            elif has_year:
                yield Dated(day, line_of(row), "")


def period_of(title: str, rows: list[Row], calendar: Calendar) -> tuple[date, date] | None:
    """The period that the text labels as such, or else the title's."""
    for row, below in zip(rows, [*rows[1:], *rows[-1:]], strict=True):
        if pattern("period").search(row.text) and not pattern("no_period").search(row.text):
            is_label_alone = row.text.endswith(":") or pattern("period").search(row.text.split()[-1])
            if span := _span_in(row.text, calendar) or (_span_in(below.text, calendar) if is_label_alone else None):
                return span
    named = (row.text for row in rows if pattern("bill").search(row.text) and not pattern("no_period").search(row.text))
    return next((span for line in (title, *named) if (span := _span_in(line, calendar))), None)


def _whens(line: str, calendar: Calendar) -> list[When]:
    return [when for when in find_times(line, calendar) if when.day]


def _spelled_out(line: str) -> str:
    """Part the digits of "Date: 20260314", and the two ends of "01/01/2026-28/02/2026"."""
    line = pattern("tight_range").sub(" - ", line)
    return pattern("run_together").sub(r" \1-\2-\3 ", line) if "day" in _date_labels(line) else line


def _is_one_day(when: When, line: str) -> bool:
    return not when.is_vague and when.last_day is None and bool(pattern("day").search(line, when.start, when.end))


def _with_year(when: When, line: str) -> tuple[date | None, bool]:
    """The day, and whether its year is written. Tills print "05 MAY 18"."""
    if when.day is None or pattern("with_year").search(line, when.start, when.end):
        return when.day, True
    if short := pattern("short_year").match(line, when.end):
        return date(_CENTURY + int(short["year"]), when.day.month, 1) + timedelta(when.day.day - 1), True
    return when.day, False


def _date_labels(words: str) -> list[str]:
    return [found.lastgroup or "" for found in pattern("date_label").finditer(words)]


def _reversed_label(line: str, whens: list[When]) -> str:
    """The words after a date that opens its line and is alone on it."""
    return line[whens[0].end :] if len(whens) == 1 and whens[0].start == 0 else ""


def _span_in(line: str, calendar: Calendar) -> tuple[date, date] | None:
    """Its exact days, or else its months: one, or two that follow each other."""
    whens = find_times(pattern("tight_range").sub(" - ", line), calendar, is_period=True)
    ordered = sorted((when for when in whens if not when.is_relative), key=lambda when: when.is_vague)
    spans = [(when.day, when.last_day) for when in ordered if when.day and when.last_day]
    if spans[1:] and spans[1][0] - spans[0][1] == timedelta(1):
        return spans[0][0], spans[1][1]
    return spans[0] if spans else None
