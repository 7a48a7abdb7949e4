"""The clock times that a text names."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import time
from typing import NamedTuple

from mizeh_core.language.text import is_hebrew
from mizeh_core.values import time_words
from mizeh_core.values.dates.vocabulary import fields_of, number

_NOON = 12
# With nothing to say otherwise, nobody means these hours of the morning.
_AFTERNOON_HOURS = range(1, 7)
_SMALL_HOURS = range(5)
_JOINTS_OF_A_MOVE = ("to", "ל")


class Hours(NamedTuple):
    first: time
    until: time | None
    is_weak: bool
    """It could as well be another number."""


def _part_of_day(match: re.Match[str]) -> str:
    """The nearest word of the clause that tells morning from evening."""
    before, after = time_words.clause_around(match.string, *match.span())
    found = []
    for part in ("morning", "evening", "night"):
        found += [(word.start(), part) for word in time_words.listed(part).finditer(after)]
        found += [(len(before) - word.end() + 1, part) for word in time_words.listed(part).finditer(before)]
    return min(found)[1] if found else ""


def _is_dawn_in_hebrew(match: re.Match[str]) -> bool:
    """Hebrew writes an evening's 17:15 in full, so 5:15 is as early as it looks."""
    before, after = time_words.clause_around(match.string, *match.span())
    return match["clock"].startswith(("5:", "6:")) and is_hebrew(before + match[0] + after)


def _time(clock: str, half: str, part_of_day: str, added_minutes: int = 0) -> time:
    if clock in time_words.table()["named_hours"]:
        return time(int(time_words.table()["named_hours"][clock]))
    written, _, minutes = clock.replace(".", ":").partition(":")
    hour = number(written)
    if half and hour <= _NOON:
        hour = hour % _NOON + _NOON * half.startswith("p")
    elif hour <= _NOON and not written.startswith("0"):
        if part_of_day == "night":
            hour = hour % _NOON + _NOON * (hour % _NOON not in _SMALL_HOURS)
        elif part_of_day == "evening" or (not part_of_day and hour in _AFTERNOON_HOURS):
            hour = hour % _NOON + _NOON
    return time(*divmod(hour * 60 + int(minutes or 0) + added_minutes, 60))


def _hours(match: re.Match[str]) -> Hours | None:
    fields, marks = fields_of(match), match.re.groupindex
    if "bare" in marks and time_words.is_quantity(match):
        return None
    is_move = fields.get("joint", "").strip(" -") in _JOINTS_OF_A_MOVE
    if is_move and time_words.tells_of_move(match.string, match.start()):
        return None
    part = _part_of_day(match) or ("morning" if _is_dawn_in_hebrew(match) else "")
    minutes = int(time_words.table()["minutes"].get(fields.get("fraction"), 0))
    first = _time(fields["clock"], fields.get("half") or fields.get("until_half", ""), part, minutes)
    until = _time(fields["until"], fields.get("until_half", ""), part) if "until" in fields else None
    if until and until <= first:
        if "half" not in fields and "until_half" in fields and first.hour >= _NOON:
            first = first.replace(hour=first.hour - _NOON)
        elif until.hour < _NOON and until.hour + _NOON > first.hour and not fields["until"].startswith("0"):
            until = until.replace(hour=until.hour + _NOON)
    return Hours(first, until, "weak" in marks)


def hours_in(text: str) -> Iterator[tuple[re.Match[str], Hours]]:
    """Every reading of a clock time in a plain text. They may overlap."""
    for pattern in time_words.table()["times"]:
        for match in time_words.matches(pattern, text):
            # Digits may name an hour that the clock lacks.
            with suppress(ValueError):
                if hours := _hours(match):
                    yield match, hours
