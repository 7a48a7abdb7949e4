"""The point from which dates are read, and arithmetic on days, weeks, months and years."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from mizeh_core.language.regions import first_weekday, writes_month_first

DAY = timedelta(days=1)
Looks = Literal["back", "ahead", "either"]
Span = tuple[datetime, datetime]
"""Its first moment, and the first moment after it."""

_LENGTHS = {"hour": timedelta(hours=1), "day": DAY, "week": 7 * DAY}
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_SHORTEST_MONTH = 28
# Nobody says "next Tuesday" on the Monday before it.
_TOO_SOON_FOR_NEXT = 2


class Calendar(NamedTuple):
    now: datetime
    month_first: bool = False
    first_weekday: int = 0
    """0 is Monday."""
    region: str = ""
    looks: Looks = "back"
    """Whether a bare weekday, month, day or holiday is the last one, the next one or the nearest."""


def calendar_in(region: str, now: datetime) -> Calendar:
    return Calendar(now, writes_month_first(region), first_weekday(region), region)


def shift(time: datetime, unit: str, count: int) -> datetime:
    if unit in _LENGTHS:
        return time + count * _LENGTHS[unit]
    year, month = divmod(time.year * 12 + time.month - 1 + count * _MONTHS[unit], 12)
    return time.replace(year=year, month=month + 1, day=min(time.day, _SHORTEST_MONTH))


def whole(time: datetime, unit: str, calendar: Calendar) -> Span:
    """The hour, day, week, month, quarter or year that holds a time."""
    start = datetime(time.year, time.month, time.day, time.hour if unit == "hour" else 0)
    if unit == "week":
        start -= (start.weekday() - calendar.first_weekday) % 7 * DAY
    elif unit in _MONTHS:
        start = start.replace(month=start.month - (start.month - 1) % _MONTHS[unit], day=1)
    return start, shift(start, unit, 1)


def days_to_next(weekday: int, calendar: Calendar) -> int:
    """How many days away "next Tuesday" is."""
    today = calendar.now.weekday()
    ahead = (weekday - today) % 7
    is_this_week = (today - calendar.first_weekday) % 7 + ahead < 7
    return ahead + 7 * (is_this_week and ahead <= _TOO_SOON_FOR_NEXT)


def choose(spans: Sequence[Span], calendar: Calendar) -> Span:
    """Of the times that something comes round, in order, the one that is meant. One that is under way always is."""
    now = calendar.now
    last = next((span for span in reversed(spans) if span[0] <= now), spans[0])
    coming = next((span for span in spans if span[1] > now), spans[-1])
    if calendar.looks == "either":
        today = whole(now, "day", calendar)
        return coming if coming[0] - today[1] <= today[0] - last[1] else last
    return last if calendar.looks == "back" else coming
