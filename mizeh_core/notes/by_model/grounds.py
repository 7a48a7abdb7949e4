"""Whether a day, an hour or an amount follows from some messages, with the room that a chat's shorthand needs."""

import re
from collections.abc import Sequence
from datetime import date, time, timedelta
from decimal import Decimal

from mizeh_core.archive.messages import Message
from mizeh_core.language.clock import to_time
from mizeh_core.language.cues import LINK
from mizeh_core.language.frequency import prefix_splits
from mizeh_core.language.lexicon import number_words
from mizeh_core.language.text import keys_of
from mizeh_core.notes.matcher import matcher
from mizeh_core.notes.record import Occasion
from mizeh_core.values.dates import Calendar
from mizeh_core.values.dates.vocabulary import meanings
from mizeh_core.values.finding import find_values
from mizeh_core.values.times import find_times

_CUES = matcher("grounds")
_DIGITS = re.compile(r"\d+")
_CLOCK = re.compile(r"(?<!\d)(\d\d?)[:.]?([0-5]\d)(?!\d)")
_WEEK, _WEEKDAY_REACH, _DAY_OF_MONTH_REACH = timedelta(7), timedelta(21), timedelta(45)
_VAGUE_REACH = {"week": timedelta(14), "month": timedelta(62)}
_HALF_DAY, _HOUR_MINUTES = 12, 60
_PARTS = {"half": (30, -30), "quarter": (15, -15)}
"""In minutes. "Half seven" is after seven in one place, and before it in another."""
_SHIFTS = (15, 30, 60, 120)


def _words(text: str) -> set[str]:
    """Each also without its prefix letters."""
    return {word for key in keys_of(text) for word in (key, *(rest for _, rest in prefix_splits(key)))}


class Grounds:
    def __init__(self, messages: Sequence[Message], calendar: Calendar, before: Occasion | None) -> None:
        """`before` is when the note was for until now."""
        self._text, self._before = "\n".join(message.text or "" for message in messages), before
        self._written = [to_time(message.time).date() for message in messages]
        self._times = [w for m in messages for w in find_times(m.text or "", calendar._replace(now=to_time(m.time)))]
        self._words = _words(self._text)
        self._numbers = {int(digits) for digits in _DIGITS.findall(self._text) if len(digits) <= len("31")}
        self._numbers |= {number_words()[word] for word in self._words & number_words().keys()}
        self._numbers |= {number for cue, number in (("eleven", 11), ("twelve", 12)) if _CUES.has(cue, self._text)}

    def gives_day(self, day: date) -> bool:
        """It is named, or is the day of writing, or a named weekday or day of the month soon after that."""
        before = [self._before.day, self._before.last_day] if self._before else []
        known = {*self._written, *filter(None, before), *(when.day for when in self._times if when.day)}
        if day in known or any(when.day and when.last_day and when.day <= day <= when.last_day for when in self._times):
            return True
        weekdays = {**meanings("weekdays"), **meanings("short_weekdays")}
        names_weekday = day.weekday() in {weekdays[word] for word in self._words & weekdays.keys()}
        reach = _DAY_OF_MONTH_REACH if day.day in self._numbers else _WEEKDAY_REACH if names_weekday else None
        is_soon = reach is not None and any(written <= day <= written + reach for written in self._written)
        steps = [_WEEK] * _CUES.has("week", self._text) + [timedelta(1), timedelta(2)] * _CUES.has("day", self._text)
        return is_soon or any(abs(day - other) in steps for other in known)

    def gives_deadline(self, day: date) -> bool:
        """ "By the end of next week" names no day, and any in reach of it will do."""
        reach = max((span for cue, span in _VAGUE_REACH.items() if _CUES.has(cue, self._text)), default=None)
        return self.gives_day(day) or any(reach and written <= day <= written + reach for written in self._written)

    def gives_hour(self, hour: time) -> bool:
        """Morning or evening is left to the model."""
        clocks = [when.time for when in (*self._times, self._before) if when and when.time]
        exact = {clock.hour * _HOUR_MINUTES + clock.minute for clock in clocks}
        exact |= {int(hours) * _HOUR_MINUTES + int(minutes) for hours, minutes in _CLOCK.findall(self._text)}
        whole = {number * _HOUR_MINUTES for number in (*self._numbers, *(start // _HOUR_MINUTES for start in exact))}
        parts = [minutes for cue, listed in _PARTS.items() if _CUES.has(cue, self._text) for minutes in listed]
        shifts = [sign * minutes for minutes in _SHIFTS for sign in (1, -1)] if _CUES.has("shift", self._text) else []
        said = exact | {start + minutes for start in whole for minutes in (0, *parts)}
        possible = {(start + shift) % (_HALF_DAY * _HOUR_MINUTES) for start in said for shift in (0, *shifts)}
        return hour.hour % _HALF_DAY * _HOUR_MINUTES + hour.minute in possible

    def gives_amount(self, amount: Decimal) -> bool:
        return any(value.number == amount for value in find_values(self._text))

    def gives_title(self, title: str) -> bool:
        """The model's own few words may bring no figure and no link."""
        is_plain = not (LINK.search(title) or any(value.sort in ("link", "email") for value in find_values(title)))
        return is_plain and set(_DIGITS.findall(title)) <= set(_DIGITS.findall(self._text))
