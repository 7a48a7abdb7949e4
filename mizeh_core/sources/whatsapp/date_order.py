"""Which field of a file's dates is the day, decided once for the whole file."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import pairwise

from mizeh_core.errors import UnreadableError
from mizeh_core.language.clock import DAY, to_seconds, to_time
from mizeh_core.reports import Report
from mizeh_core.sources.records import ChatRecord, DateOrder

Fields = tuple[str, str, str]
_BUDDHIST_ERA, _REIWA = 543, 2018
# From here on, a year is Buddhist: 2569 in full, or 69 in two digits.
_BUDDHIST_YEARS, _SHORT_BUDDHIST_YEARS = 2400, 60
_MOST_YEARS = 3
_YEARS = range(1990, 2100)
# Clocks do step back a little: time zones, and messages that waited for a signal.
_SMALL_STEP = 2 * DAY
# Two dates a month apart are no rhythm.
_LEAST_STEPS = 2


def midnight(fields: Fields, order: DateOrder) -> int | None:
    year, month, day = (fields[order.index(part)] for part in "ymd")
    try:
        number = _REIWA + int(year[1:]) if year.startswith("R") else int(year)
        if number < 100:
            number += 2000 if number < _SHORT_BUDDHIST_YEARS else 2500
        number -= _BUDDHIST_ERA if number > _BUDDHIST_YEARS else 0
        return to_seconds(datetime(number, int(month), int(day))) if number in _YEARS else None
    except ValueError:
        return None


def decide_order(dates: Sequence[Fields], given: DateOrder | None, year_first_script: bool) -> tuple[DateOrder, bool]:
    """The order of a file's dates, and whether the file settles it. Where it does not, the day comes first."""
    orders: tuple[DateOrder, ...] = ("dmy", "mdy", "ymd")
    days = {order: [midnight(fields, order) for fields in dates] for order in orders}
    fitting = {order: [day for day in found if day is not None] for order, found in days.items() if None not in found}
    if not fitting:
        closest = min(days.values(), key=lambda found: found.count(None))
        raise UnreadableError(Report("files.bad_date", date="/".join(dates[closest.index(None)])))
    if given in fitting:
        return given, True
    steps_back = {order: sum(a - b > _SMALL_STEP for a, b in pairwise(found)) for order, found in fitting.items()}
    best = [order for order in fitting if steps_back[order] == min(steps_back.values())]
    if "ymd" in best and len(best) > 1:
        # With two-digit years, the field that changes least is the year.
        first, _, last = (len(set(column)) for column in zip(*dates, strict=True))
        if (year_first_script and first <= last) or (first == 1 and last > _MOST_YEARS):
            return "ymd", True
        best.remove("ymd")
    return best[0], len(best) == 1 or fitting[best[0]] == fitting[best[1]]


def swapped_time(seconds: int) -> int:
    """The same time with day and month exchanged, where that is a date."""
    time = to_time(seconds)
    return to_seconds(time.replace(month=time.day, day=time.month)) if time.day <= 12 else seconds


def _looks_monthly(days: Sequence[int]) -> bool:
    same_day = [to_time(first).day == to_time(second).day for first, second in pairwise(days)]
    return sum(same_day) >= _LEAST_STEPS and 2 * sum(same_day) > len(same_day)


def order_by_rhythm(chat: ChatRecord) -> DateOrder | None:
    """Days of one month are likelier than the same day of several months."""
    days = sorted({message.time // DAY * DAY for message in chat.messages})
    as_read, swapped = _looks_monthly(days), _looks_monthly(sorted(map(swapped_time, days)))
    if as_read == swapped:
        return None
    return chat.date_order if swapped else _other(chat.date_order)


def _other(order: DateOrder) -> DateOrder:
    return "mdy" if order == "dmy" else "dmy"


def in_other_order(chat: ChatRecord) -> ChatRecord:
    return replace(
        chat,
        date_order=_other(chat.date_order),
        messages=[message._replace(time=swapped_time(message.time)) for message in chat.messages],
        attachments=[replace(file, time=file.time and swapped_time(file.time)) for file in chat.attachments],
    )
