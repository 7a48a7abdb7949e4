"""The days that a text names, each resolved from when the text was written."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache
from typing import Literal, NamedTuple

from mizeh_core.language.text import is_hebrew
from mizeh_core.values import time_words
from mizeh_core.values.dates.calendar import DAY, Calendar, Span, choose
from mizeh_core.values.dates.rules import spans_of
from mizeh_core.values.dates.vocabulary import Fields, amount, compiled, fields_of, patterns, step

Sort = Literal["date", "day_of_month", "relative", "weekday", "week", "stretch"]

# A date with no year may lie this far against the way that the sentence looks: "the bill of 12/6", written on 15/6.
_YEAR_SLACK = timedelta(days=45)
_WEEKEND, _ABOUT_A_WEEK = 2 * DAY, 8 * DAY
_SPELLED_OUT = ("numeric", "named")
_SORTS: dict[str, Sort] = {"numeric": "date", "named": "date", "day_of_month": "day_of_month", "weekday": "weekday"}
_DOSE = re.compile(r"[וש]?[למ]-?\d\.5")
_MAY_AS_VERB = re.compile(r"may (?:be|have|not|need|come|take|want|get|work)\b")
_COULD_BE_QUANTITY = re.compile(r"\d\d?[./]\d\d?|\d\d?\.\d\d?\.\d\d")


class Days(NamedTuple):
    first: date
    last: date
    sort: Sort
    is_relative: bool = True
    is_weak: bool = False
    """It could as well be another word or number."""
    has_year: bool = False


def _looks_back(match: re.Match[str], fields: Fields) -> bool:
    if step(fields):
        return step(fields) < 0
    before, after = time_words.clause_around(match.string, *match.span())
    is_ahead = match[0].lstrip("וש").startswith("ל") or time_words.listed("ahead").search(before + match[0])
    return not is_ahead and time_words.listed("past").search(before + match[0] + after) is not None


def _meant(rule: str, match: re.Match[str], fields: Fields, calendar: Calendar) -> Span | None:
    """A writer means one day where an asker means to be safe, and never says "Monday" of today."""
    if rule == "counted" and "next" in fields and amount(fields)[0] == "week":
        day = datetime.combine(calendar.now.date(), datetime.min.time()) + 7 * amount(fields)[1] * DAY
        return day, day + DAY
    if not (spans := spans_of(rule, match, calendar)):
        return None
    ahead = 1 if calendar.looks == "ahead" else -1
    lean = -_YEAR_SLACK if rule in _SPELLED_OUT else DAY * (rule == "weekday" and "this" not in fields)
    start, end = choose(spans, calendar._replace(now=calendar.now + ahead * lean))
    if rule == "weekend":
        start += DAY * (not is_hebrew(match[0]))
        return start, start + _WEEKEND
    return start, end


def _is_other_words(rule: str, match: re.Match[str], fields: Fields) -> bool:
    """A price, a version, a verb, or some hours."""
    if rule == "named":
        ends_in_count = "year" not in fields and match[0][-1].isdecimal() and time_words.is_quantity(match)
        return ends_in_count or bool(_MAY_AS_VERB.match(match.string, match.start("month")))
    if rule == "numeric":
        is_short = "first_day" not in fields and _COULD_BE_QUANTITY.fullmatch(fields["numeric"])
        return bool(is_short) and time_words.is_quantity(match)
    return ("unit" in fields or "dual" in fields) and amount(fields)[0] == "hour"


def _is_led(match: re.Match[str], fields: Fields, calendar: Calendar) -> bool:
    """Whether what stands before it, or the shape of its digits, shows that it is a date."""
    before, digits = time_words.before(match.string, match.end("prefix")), fields.get("numeric", "")
    has_lead = compiled(time_words.table()["leads"]["digits" if digits else "words"]).search(before)
    day, point, month = digits.partition(".")
    is_local_form = is_hebrew(match.string) or (len(month) == 1 and not calendar.month_first)
    return bool(has_lead or (point and len(day) == 2 and is_local_form)) and not _DOSE.fullmatch(match[0])


def _days(heading: str, rule: str, match: re.Match[str], calendar: Calendar, *, is_period: bool) -> Days | None:
    fields, is_weak = fields_of(match), "weak" in match.re.groupindex
    needs_lead = (is_weak or heading == "expected") and not is_period and not _is_led(match, fields, calendar)
    if (needs_lead and not is_weak) or _is_other_words(rule, match, fields):
        return None
    calendar = calendar._replace(looks="back" if is_period or _looks_back(match, fields) else "ahead")
    if not (span := _meant(rule, match, fields, calendar)):
        return None
    (start, end), sort = span, _SORTS.get(rule, "relative")
    if end - start > DAY and rule != "weekend" and "first_day" not in fields:
        sort = "week" if end - start <= _ABOUT_A_WEEK else "stretch"
    has_year = len(spans_of(rule, match, calendar)) == 1 if rule == "numeric" else "year" in fields
    return Days(start.date(), (end - DAY).date(), sort, rule not in _SPELLED_OUT, needs_lead, has_year)


@cache
def _patterns(*, has_digit: bool) -> list[tuple[str, str, str]]:
    unread = time_words.table()["no_days"].split() + ["numeric", "day_of_month"] * (not has_digit)
    headings = ("anywhere", "planned", "expected", "due")
    return [
        (heading, rule, pattern) for heading in headings for rule, pattern in patterns(heading) if rule not in unread
    ]


def days_in(text: str, calendar: Calendar, *, is_period: bool = False) -> Iterator[tuple[re.Match[str], Days]]:
    """Every reading of a date in a plain text. They may overlap."""
    calendar = calendar._replace(now=calendar.now.replace(tzinfo=None))
    for heading, rule, pattern in _patterns(has_digit=any(map(str.isdecimal, text))):
        for match in time_words.matches(pattern, text):
            # A day may lie beyond the calendar's end.
            with suppress(OverflowError):
                if days := _days(heading, rule, match, calendar, is_period=is_period):
                    yield match, days


def same_day(one: Days, other: Days) -> Days | None:
    """What two neighbouring dates mean together, if they name one day: "Thursday 18/6", "tomorrow, Tuesday"."""
    by_sort = {one.sort: one, other.sort: other}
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
