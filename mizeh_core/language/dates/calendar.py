"""The point from which dates are read, and arithmetic on days, weeks, months and years."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

DAY = timedelta(days=1)
Looks = Literal["back", "ahead", "either"]
Span = tuple[datetime, datetime]
"""Its first moment, and the first moment after it."""

_LENGTHS = {"hour": timedelta(hours=1), "day": DAY, "week": 7 * DAY}
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_SHORTEST_MONTH = 28


class Calendar(NamedTuple):
    now: datetime
    month_first: bool = False
    first_weekday: int = 0
    """0 is Monday."""
    region: str = ""
    looks: Looks = "back"
    """Whether a bare weekday, month, day or holiday is the last one, the next one or the nearest."""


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
