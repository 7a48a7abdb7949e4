"""The days that a text names, each resolved from when the text was written."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import Literal, NamedTuple

from mizeh_core.language.text import is_hebrew
from mizeh_core.values import time_words
from mizeh_core.values.dates.calendar import DAY, Calendar, days_to_next, shift, whole
from mizeh_core.values.dates.vocabulary import (
    Fields,
    amount,
    fields_of,
    full_year,
    meanings,
    month_number,
    number,
    numeric_date,
    step,
    weekday_number,
)

# A date with no year may lie this far against the way that the sentence looks: "the bill of 12/6", written on 15/6.
_YEAR_SLACK = timedelta(days=45)
_THURSDAY, _FRIDAY, _SATURDAY = 3, 4, 5
_FRACTION_OR_SCORE = re.compile(r"[1-7]/[2-58]|\d0?/10|24/7")
_DOSE = re.compile(r"\d\.5")


class Days(NamedTuple):
    first: date
    last: date
    sort: Literal["date", "day_of_month", "relative", "weekday", "week", "stretch"]
    is_relative: bool = True
    is_weak: bool = False
    """It could as well be another word or number."""
    has_year: bool = False


class _Words(NamedTuple):
    match: re.Match[str]
    fields: Fields
    calendar: Calendar

    @property
    def today(self) -> date:
        return self.calendar.now.date()

    @property
    def step(self) -> int:
        return step(self.fields)

    def looks_back(self) -> bool:
        if self.step:
            return self.step < 0
        before, after = time_words.clause_around(self.match.string, *self.match.span())
        clause = before + self.match[0] + after
        is_ahead = "ל" in self.fields.get("prefix", "") or time_words.listed("ahead").search(before + self.match[0])
        return not is_ahead and time_words.listed("past").search(clause) is not None


def _dated(words: _Words, year: int | None, month: int, day: int | None) -> Days:
    has_year = year is not None
    if year is None:
        earliest = words.today - (365 * DAY - _YEAR_SLACK if words.looks_back() else _YEAR_SLACK)
        year = earliest.year + ((month, day or 1) < (earliest.month, earliest.day))
    if day is None:
        start, end = whole(words.calendar.now.replace(year, month, 1), "month", words.calendar)
        return Days(start.date(), end.date() - DAY, "stretch", is_relative=False, has_year=has_year)
    first = last = date(year, month, day)
    if "first_day" in words.fields:
        first_day = int(words.fields["first_day"])
        first = (last if first_day <= day else last.replace(day=1) - DAY).replace(day=first_day)
    return Days(first, last, "date", is_relative=False, has_year=has_year)


def _numeric(words: _Words) -> Days | None:
    written = words.fields["numeric"]
    days = _dated(words, *numeric_date(written, words.calendar.month_first))
    could_be_version = re.fullmatch(r"\d\d?\.\d\d?(\.\d\d)?", written)
    return None if could_be_version and time_words.is_quantity(words.match) else days


def _short_numeric(words: _Words) -> Days | None:
    written, text, prefix = words.fields["numeric"], words.match.string, words.fields.get("prefix", "")
    if time_words.is_quantity(words.match):
        return None
    lead = time_words.compiled(time_words.table()["date_leads"]).search(time_words.before(text, words.match.start()))
    is_led = bool(lead or prefix.strip("וש"))
    if "/" in written:
        days = _dated(words, *numeric_date(written, words.calendar.month_first))
        return days._replace(is_weak=not is_led and bool(_FRACTION_OR_SCORE.fullmatch(written)))
    # With a point, the day comes first everywhere: 7.25 is a price.
    day, month = written.split(".")
    has_shape_of_date = len(day) == 2 and (is_hebrew(text) or (len(month) == 1 and not words.calendar.month_first))
    is_changed_dose = _DOSE.fullmatch(written) and prefix.strip("וש-") in ("ל", "מ")
    return _dated(words, None, int(month), int(day))._replace(
        is_weak=bool(is_changed_dose) or not (is_led or has_shape_of_date)
    )


def _named(words: _Words) -> Days | None:
    fields = words.fields
    year = full_year(int(fields["year"])) if "year" in fields else None
    days = _dated(words, year, month_number(fields["month"]), number(fields["day"]) if "day" in fields else None)
    is_verb = time_words.compiled("may (?:be|have|not|need|come|take|want|get|work)\\b").match(
        words.match.string, words.match.start("month")
    )
    ends_in_count = not year and words.match[0][-1].isdecimal() and time_words.is_quantity(words.match)
    return None if is_verb or ends_in_count else days


def _day_of_month(words: _Words) -> Days:
    day, today = int(words.fields["day"]), words.today
    months = -(day > today.day) if words.looks_back() else day < today.day
    found = shift(words.calendar.now, "month", months).date().replace(day=day)
    return Days(found, found, "day_of_month")


def _days_away(words: _Words) -> Days:
    day = words.today + int(meanings("days_away")[words.fields["away"]]) * DAY
    return Days(day, day, "relative")


def _coming(words: _Words, weekday: int, *, counts_today: bool) -> date:
    today = words.today
    if words.looks_back():
        return today - ((today.weekday() - weekday) % 7 or 7) * DAY
    ahead = (weekday - today.weekday()) % 7
    if "next" in words.fields:
        return today + days_to_next(weekday, words.calendar) * DAY
    return today + (ahead if ahead or counts_today else 7) * DAY


def _weekday(words: _Words) -> Days:
    day = _coming(words, weekday_number(words.fields["weekday"]), counts_today="this" in words.fields)
    return Days(day, day, "weekday", is_weak="weak" in words.match.re.groupindex)


def _saturday_night(words: _Words) -> Days:
    day = _coming(words, _SATURDAY, counts_today=True)
    return Days(day, day, "weekday")


def _weekend(words: _Words) -> Days:
    first = _FRIDAY if is_hebrew(words.match[0]) else _SATURDAY
    since_first = (words.today.weekday() - first) % 7
    is_on = since_first <= 1
    weeks = -is_on if words.step < 0 else 0 if words.looks_back() else (not is_on) + (words.step > 0 and is_on)
    start = words.today + (7 * weeks - since_first) * DAY
    return Days(start, start + DAY, "relative")


def _unit(words: _Words, unit: str, count: int) -> Days:
    start, end = whole(shift(words.calendar.now, unit, count), unit, words.calendar)
    return Days(
        start.date(), end.date() - DAY, "relative" if unit == "day" else "week" if unit == "week" else "stretch"
    )


def _whole(words: _Words) -> Days:
    return _unit(words, amount(words.fields)[0], words.step)


def _end_of(words: _Words) -> Days:
    days = _whole(words)
    last = days.last
    if days.sort == "week":
        # What is due by the end of the week is due on its last working day.
        last_at_work = _THURSDAY if is_hebrew(words.match[0]) else _FRIDAY
        last = max(days.first + (last_at_work - days.first.weekday()) % 7 * DAY, min(words.today, last))
    return Days(last, last, "relative")


def _counted(words: _Words) -> Days:
    unit, count = amount(words.fields)
    if unit == "week" and not words.step:
        unit, count = "day", 7 * count
    return _unit(words, unit, count * (words.step or 1))


_RULES: dict[str, Callable[[_Words], Days | None]] = {
    "numeric": _numeric,
    "short_numeric": _short_numeric,
    "named": _named,
    "day_of_month": _day_of_month,
    "days_away": _days_away,
    "weekday": _weekday,
    "saturday_night": _saturday_night,
    "weekend": _weekend,
    "end_of": _end_of,
    "whole": _whole,
    "counted": _counted,
}


def days_in(text: str, calendar: Calendar) -> Iterator[tuple[re.Match[str], Days]]:
    """Every reading of a date in a plain text. They may overlap."""
    for rule, patterns in time_words.table()["dates"].items():
        for match in (match for pattern in patterns for match in time_words.matches(pattern, text)):
            # Digits may name a day that the calendar lacks.
            with suppress(ValueError, OverflowError):
                if days := _RULES[rule](_Words(match, fields_of(match), calendar)):
                    yield match, days


def same_day(one: Days, other: Days) -> Days | None:
    """What two neighbouring dates mean together, if they name one day: "Thursday 18/6", "next week on Monday"."""
    by_sort = {one.sort: one, other.sort: other}
    if by_sort.keys() == {"week", "weekday"}:
        start = by_sort["week"].first
        day = start + (by_sort["weekday"].first.weekday() - start.weekday()) % 7 * DAY
        return Days(day, day, "relative")
    surest = next((by_sort[sort] for sort in ("date", "day_of_month", "relative") if sort in by_sort), None)
    if surest is None or len(by_sort) == 1:
        return None
    weekday = by_sort.get("weekday")
    disagrees = weekday is not None and weekday.first.weekday() != surest.first.weekday()
    if disagrees and (surest.is_weak or surest.sort == "relative"):
        return None
    return surest._replace(is_weak=surest.is_weak and not weekday and one.first != other.first)


def spanning(first: Days, last: Days) -> Days | None:
    """The span from one date to another. An end that lacks its year, month or week takes it from the other."""
    start, end = first.first, last.last
    with suppress(ValueError, OverflowError):
        if last.sort == "weekday":
            end = start + (end.weekday() - start.weekday()) % 7 * DAY
        elif last.sort == "day_of_month" and end.day > start.day:
            end = start.replace(day=end.day)
        elif last.has_year and not first.has_year and not first.is_relative:
            start = start.replace(year=end.year - ((start.month, start.day) > (end.month, end.day)))
        elif not last.has_year and not last.is_relative:
            end = end.replace(year=start.year + ((start.month, start.day) > (end.month, end.day)))
    joined = first._replace(first=start, last=end, is_weak=first.is_weak and last.is_weak)
    return joined if start < end else None
