"""Dates and clock times in a message or a line of a document, resolved from when it was written."""

import datetime
import re
from bisect import bisect
from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from mizeh_core.values import time_words
from mizeh_core.values.dates import Calendar
from mizeh_core.values.dates.vocabulary import compiled, is_cue, is_saying
from mizeh_core.values.days import Days, days_in, same_day, spanning
from mizeh_core.values.hours import Hours, hours_in

_Value = TypeVar("_Value")
# Characters between two matches that still count as side by side: "sat at 5pm".
_BESIDE = 4
_WORD = re.compile(r"\d|[a-z]+|[א-ת]+")


class When(NamedTuple):
    start: int
    end: int
    """The characters of the date's words, or of the time if there is no date."""
    day: datetime.date | None
    last_day: datetime.date | None
    """The end of a span; None for one day."""
    time: datetime.time | None
    until_time: datetime.time | None
    is_relative: bool
    """A reader needs its date spelled out."""
    is_vague: bool
    """A whole week, month or year rather than a day."""


class _Found(NamedTuple, Generic[_Value]):
    start: int
    end: int
    value: _Value


def may_hold_time(text: str) -> bool:
    """A cheap test, false only if `find_times` would find nothing."""
    return any(map(is_cue, _WORD.findall(text.lower())))


def find_times(text: str, calendar: Calendar, *, is_period: bool = False) -> list[When]:
    """The dates and times of a text, in its order. `calendar.now` is when it was written.

    `is_period` says that a label calls the text a period that is over, so that "March" alone is the last one.
    """
    if not may_hold_time(text):
        return []
    text = time_words.plain(text)
    dates, clocks = _readings(text, days_in(text, calendar, is_period=is_period))
    dates = _joined(text, dates)
    sure_starts = {clock.start for clock in clocks if not clock.value.is_weak}
    dates = [found for found in dates if not found.value.is_weak or _is_followed(found.end, sure_starts)]
    paired = _pairs(text, dates, clocks)
    whens = [_when(found, found.value, paired[found].value if found in paired else None) for found in dates]
    alone = set(clocks) - set(paired.values())
    whens += [_when(clock, None, clock.value) for clock in alone if not clock.value.is_weak]
    return sorted(whens, key=lambda when: when.start)


def _is_followed(end: int, starts: set[int]) -> bool:
    return not starts.isdisjoint(range(end, end + _BESIDE + 1))


def _readings(text: str, days: Iterable[tuple[re.Match[str], Days]]) -> tuple[list[_Found[Days]], list[_Found[Hours]]]:
    """Where readings overlap, a sure one beats a weak one, and then the longest wins."""
    readings: list[tuple[re.Match[str], Days | Hours]] = [*days, *hours_in(text)]
    readings.sort(key=lambda reading: (reading[1].is_weak, -len(reading[0][0])))
    taken: set[int] = set()
    dates, clocks = [], []
    for match, value in readings:
        if taken.isdisjoint(range(*match.span())) and not is_saying(text, *match.span()):
            taken.update(range(*match.span()))
            if isinstance(value, Days):
                dates.append(_Found(*match.span(), value))
            else:
                clocks.append(_Found(*match.span(), value))
    return sorted(dates), sorted(clocks)


def _fits(gap_name: str, text: str, first: _Found[Days], second: _Found[Days]) -> bool:
    pattern = compiled(time_words.table()["gaps"][gap_name])
    return pattern.fullmatch(text, first.end, second.start) is not None


def _as_one_day(text: str, first: _Found[Days], second: _Found[Days]) -> Days | None:
    is_aside = text[first.end : second.start].strip() != "-" or first.value.sort == "weekday"
    return same_day(first.value, second.value) if is_aside and _fits("same", text, first, second) else None


def _as_span(text: str, first: _Found[Days], second: _Found[Days]) -> Days | None:
    has_joint = bool(text[first.end : second.start].strip()) or text[second.start] in "לו"
    is_between = time_words.before(text, first.start).endswith(("between ", "בין "))
    is_span = _fits("span", text, first, second) or (
        has_joint
        and (
            _fits("between", text, first, second)
            if is_between
            else _fits("span_or_move", text, first, second)
            and text[second.start] != "ו"
            and not time_words.tells_of_move(text, first.start)
        )
    )
    return spanning(first.value, second.value) if is_span else None


def _joined(text: str, dates: list[_Found[Days]]) -> list[_Found[Days]]:
    """Make one of the neighbours that name one day, and then of those that name a span's two ends."""
    for join in (_as_one_day, _as_span):
        joined: list[_Found[Days]] = []
        for found in dates:
            if joined and (days := join(text, joined[-1], found)):
                joined[-1] = _Found(joined[-1].start, found.end, days)
            else:
                joined.append(found)
        dates = joined
    return dates


def _pairs(text: str, dates: list[_Found[Days]], clocks: list[_Found[Hours]]) -> dict[_Found[Days], _Found[Hours]]:
    """Give each time to the date just before or after it: one of its own clause first, and then the nearest."""
    options = []
    for clock in clocks:
        place = bisect(dates, clock.start, key=lambda found: found.start)
        for found in dates[max(0, place - 1) : place + 1]:
            gap = text[min(found.end, clock.end) : max(found.start, clock.start)]
            if len(gap) <= (_BESIDE if clock.value.is_weak else time_words.NEARBY) and found.value.sort != "stretch":
                options.append((time_words.breaks_clause(gap), found.start > clock.start, len(gap), found, clock))
    paired: dict[_Found[Days], _Found[Hours]] = {}
    given = set()
    for *_, found, clock in sorted(options):
        if found not in paired and clock not in given:
            paired[found] = clock
            given.add(clock)
    return paired


def _when(place: _Found[Days] | _Found[Hours], days: Days | None, hours: Hours | None) -> When:
    return When(
        place.start,
        place.end,
        day=days.first if days else None,
        last_day=days.last if days and days.last != days.first else None,
        time=hours.first if hours else None,
        until_time=hours.until if hours else None,
        is_relative=days is not None and days.is_relative,
        is_vague=days is not None and days.sort in ("week", "stretch"),
    )
