"""Periods as people say them, in Hebrew and English. A date with no year is the latest one that has begun."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple

from mizeh_core.datafiles import load_table
from mizeh_core.language.dates.calendar import Calendar
from mizeh_core.language.lexicon import number_words
from mizeh_core.language.text import keys_of

_DAY = timedelta(days=1)
_LENGTHS = {"hour": timedelta(hours=1), "day": _DAY, "week": 7 * _DAY}
_LEADING_LETTERS = {"ב": "within", "מ": "from", "ל": "", "ו": "", "וב": "within", "ומ": "from"}
_Span = tuple[datetime, datetime]
_Fields = dict[str, str]


class Period(NamedTuple):
    since: datetime | None
    until: datetime | None
    """The first moment after it."""
    words: range


def _table() -> Any:
    return load_table("mizeh_core.language", "dates")


@cache
def _values(name: str) -> dict[str, Any]:
    listed = _table()[name]
    pairs = listed.items() if isinstance(listed, dict) else enumerate(listed)
    return {word.replace("_", " "): value for value, entries in pairs for word in entries.split()}


@cache
def _patterns(led: bool) -> list[tuple[str, re.Pattern[str]]]:
    names = ("months", "weekdays", "units", "duals", "days_back")
    lists = {name: "|".join(sorted(_values(name), key=len, reverse=True)) for name in names}
    lists |= {"year": r"(?:19|20)\d\d", "count": "|".join([r"\d{1,3}", *number_words()])}
    groups = [*_table()["patterns"].items(), *(_table()["led"].items() if led else ()), ("calendar", _table()["year"])]
    return [
        (rule, re.compile(re.sub(r"\{([a-z_]+)\}", lambda name: lists[name[1]], pattern) + "(?= |$)"))
        for rule, patterns in groups
        for pattern in patterns
    ]


def _shift(time: datetime, unit: str, count: int) -> datetime:
    if unit in _LENGTHS:
        return time + count * _LENGTHS[unit]
    year, month = divmod(time.year * 12 + time.month - 1 + count * (12 if unit == "year" else 1), 12)
    return time.replace(year=year, month=month + 1, day=min(time.day, 28))


def _whole(time: datetime, unit: str, calendar: Calendar) -> _Span:
    """The hour, day, week, month or year that holds a time."""
    day = datetime(time.year, time.month, time.day)
    start = {
        "hour": day.replace(hour=time.hour),
        "day": day,
        "week": day - (day.weekday() - calendar.first_weekday) % 7 * _DAY,
        "month": day.replace(day=1),
        "year": day.replace(month=1, day=1),
    }[unit]
    return start, _shift(start, unit, 1)


def _amount(fields: _Fields) -> tuple[str, int]:
    if "dual" in fields:
        return _values("duals")[fields["dual"]], 2
    count = fields.get("count", "1")
    return _values("units")[fields["unit"]], int(count) if count.isdecimal() else number_words().get(count, 1)


def _date(year: int | None, month: int, day: int | None, calendar: Calendar) -> _Span:
    if year is None:
        year = calendar.now.year - ((month, day or 1) > (calendar.now.month, calendar.now.day))
    return _whole(datetime(year, month, 1 if day is None else day), "month" if day is None else "day", calendar)


def _calendar(fields: _Fields, calendar: Calendar) -> _Span:
    year, day = (int(fields[name]) if name in fields else None for name in ("year", "day"))
    if "month" not in fields:
        return _whole(datetime(year or 1, 1, 1), "year", calendar)
    month = _values("months")[fields["month"]] + 1
    if "previous" in fields and month == calendar.now.month:
        year = calendar.now.year - 1
    return _date(year, month, day, calendar)


def _numeric(fields: _Fields, calendar: Calendar) -> _Span:
    first, second, *rest = map(int, re.split("[./-]", fields["numeric"]))
    if first > 1000:
        return _date(first, second, rest[0], calendar)
    if second > 1000:
        return _date(second, first, None, calendar)
    month, day = (first, second) if (calendar.month_first and first <= 12) or second > 12 else (second, first)
    return _date(rest[0] + 2000 * (rest[0] < 100) if rest else None, month, day, calendar)


def _weekday(fields: _Fields, calendar: Calendar) -> _Span:
    back = (calendar.now.weekday() - _values("weekdays")[fields.get("weekday") or fields["sabbath"]]) % 7
    return _whole(calendar.now - (back or 7 * ("previous" in fields)) * _DAY, "day", calendar)


def _weekend(fields: _Fields, calendar: Calendar) -> _Span:
    # Friday to Sunday holds the weekend of every region.
    start, _ = _weekday({"weekday": "friday"}, calendar)
    return start, start + 3 * _DAY


def _rolling(fields: _Fields, calendar: Calendar) -> _Span:
    unit, count = _amount(fields)
    start = _shift(calendar.now, unit, -count)
    return start if unit == "hour" else _whole(start, "day", calendar)[0], _whole(calendar.now, "day", calendar)[1]


def _ago(fields: _Fields, calendar: Calendar) -> _Span:
    unit, count = _amount(fields)
    return _whole(_shift(calendar.now, unit, -count), unit, calendar)


_RULES: dict[str, Callable[[_Fields, Calendar], _Span]] = {
    "days_back": lambda fields, calendar: _ago(
        {"unit": "day", "count": str(_values("days_back")[fields["back"]])}, calendar
    ),
    "numeric": _numeric,
    "calendar": _calendar,
    "weekend": _weekend,
    "rolling": _rolling,
    "ago": _ago,
    "previous": _ago,
    "current": lambda fields, calendar: _ago({**fields, "count": "0"}, calendar),
    "weekday": _weekday,
}


def _span_in(text: str, calendar: Calendar, *, led: bool) -> tuple[_Span, int] | None:
    """The date that a text opens with, and how many words it takes."""
    for rule, pattern in _patterns(led):
        if match := pattern.match(text):
            try:
                fields = {name: value for name, value in match.groupdict().items() if value}
                return _RULES[rule](fields, calendar), match[0].count(" ") + 1
            except (ValueError, OverflowError):
                continue
    return None


def _leads(keys: Sequence[str]) -> Iterator[tuple[str, int, str]]:
    """Each way to take a preposition off the front: its meaning, its words, and the rest."""
    yield "", 0, " ".join(keys)
    for size in (2, 1):
        if lead := _values("leads").get(" ".join(keys[:size]).removeprefix("ו")):
            yield lead, size, " ".join(keys[size:])
            yield lead, size, " ".join(keys[size:])[1:] if keys[size:] and keys[size][0] in _LEADING_LETTERS else ""
    for letters, lead in _LEADING_LETTERS.items():
        if keys and keys[0].startswith(letters) and keys[0] != letters:
            yield lead, 0, " ".join(keys)[len(letters) :]


def period_at(keys: Sequence[str], start: int, calendar: Calendar, *, led: bool = False) -> Period | None:
    """The period that begins at a word. `led` says that a date is expected there."""
    for lead, skipped, text in _leads(keys[start : start + 8]):
        if found := _span_in(text, calendar, led=led or bool(lead)):
            (since, until), end = found[0], start + skipped + found[1]
            joined = keys[end : end + 1] and keys[end] in _table()["range"].split()
            if lead in ("from", "since") and (joined or (keys[end:] and keys[end][0] in "לו")):
                last = period_at(keys, end + bool(joined), calendar, led=True)
                if last and last.until:
                    # In "from 11 August to 15 August 2023", the one year serves both.
                    while since >= last.until:
                        since = _shift(since, "year", -1)
                    return Period(since, last.until, range(start, last.words.stop))
            edges = {"since": (since, None), "after": (until, None), "before": (None, since), "until": (None, until)}
            return Period(*edges.get(lead, (since, until)), range(start, end))
    return None


def find_period(keys: Sequence[str], calendar: Calendar, taken: Container[int] = ()) -> Period | None:
    """The first period among the words that are not taken. A second one closes an end that the first left open."""
    free = ["|" if i in taken else key for i, key in enumerate(keys)]
    found = next(filter(None, (period_at(free, i, calendar) for i in range(len(free)))), None)
    if found and not (found.since and found.until):
        after = found.words.stop + (free[found.words.stop : found.words.stop + 1] == ["and"])
        if (other := period_at(free, after, calendar)) and not (other.since and other.until):
            return Period(
                found.since or other.since, found.until or other.until, range(found.words.start, other.words.stop)
            )
    return found


def written_date(text: str, month_first: bool) -> datetime | None:
    """A day that a short text gives in full, year and all."""
    keys = keys_of(text.replace("_", " "))
    # A date that lacks its year takes the calendar's, and so shows itself.
    period = find_period(keys, Calendar(datetime(1000, 12, 31), month_first))
    is_day = period and period.since and period.until and period.until - period.since == _DAY
    return period.since if period and period.since and is_day and period.since.year > 1900 else None
