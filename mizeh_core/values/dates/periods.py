"""Finding a period among a question's words: its preposition, its date, and the other end of a range."""

import re
from collections.abc import Container, Iterator, Sequence
from datetime import datetime
from functools import cache, lru_cache
from typing import Any, NamedTuple

from mizeh_core.language.text import keys_of
from mizeh_core.values.dates.calendar import DAY, Calendar, Span, choose
from mizeh_core.values.dates.rules import spans_of, third_of
from mizeh_core.values.dates.vocabulary import compiled, is_cue, is_saying, meanings, number, patterns, table
from mizeh_core.values.patterns import by_word, entries

_LONGEST_DATE = 12
"""In words, with its preposition."""
_WORDS_TO_CUE = 6
_Headings = tuple[str, ...]
_ANYWHERE: _Headings = ("anywhere",)
_EXPECTED = (*_ANYWHERE, "expected")
_LED = (*_EXPECTED, "planned", "led")
_MAY_FOLLOW_WEEKDAY = ("numeric", "named")
_SITTING_STEPS = {"before_last": -2, "back": -1, "forward": 1}
_STAND_IN_TODAY, _EARLIEST_REAL_YEAR = datetime(1000, 12, 31), 1901


class Period(NamedTuple):
    since: datetime | None
    until: datetime | None
    """The first moment after it."""
    words: range


class _Date(NamedTuple):
    rule: str
    match: re.Match[str]
    stop: int
    """The position after its last word."""
    lead: str = ""
    third: int | None = None

    def spans(self, calendar: Calendar) -> list[Span]:
        spans = spans_of(self.rule, self.match, calendar)
        return spans if self.third is None else [third_of(span, self.third) for span in spans]


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(entries(table("periods")[name]))


@cache
def _valued(name: str) -> dict[str, Any]:
    return by_word(table("periods")[name])


@lru_cache(maxsize=2048)
def _matches(text: str, heading: str) -> list[tuple[str, re.Match[str]]]:
    """The patterns under a heading that a text opens with, each with its rule."""
    found = []
    for rule, pattern in patterns(heading):
        weekday = "{day_name}" * (rule in _MAY_FOLLOW_WEEKDAY)
        if match := compiled(f"{weekday}(?:{pattern}){{part_of_day}}(?= |$)").match(text):
            found.append((rule, match))
    return found


def _plain_date(words: Sequence[str], start: int, headings: _Headings, calendar: Calendar) -> _Date | None:
    """The longest date that these words open with. `start` is the position of the first."""
    matches = (found for heading in headings for found in _matches(" ".join(words), heading))
    dates = (_Date(rule, match, start + match[0].count(" ") + 1) for rule, match in matches)
    return max((date for date in dates if date.spans(calendar)), key=lambda date: date.stop, default=None)


def _date(words: Sequence[str], start: int, headings: _Headings, calendar: Calendar) -> _Date | None:
    """As `_plain_date`, or a part of one: "the end of March"."""
    if date := _plain_date(words, start, headings, calendar):
        return date
    for size in (3, 2, 1):
        third = _valued("portions").get(" ".join(words[:size]))
        inner = third is not None and _plain_date(words[size:], start + size, (*_LED, "portioned"), calendar)
        # With no preposition, "the end of the year" may be a party.
        if inner and ("led" in headings or inner.rule == "named"):
            return inner._replace(third=third)
    return None


def _leads(words: Sequence[str]) -> Iterator[tuple[str, int, Sequence[str]]]:
    """Each way to take a preposition off the front: its meaning, how many words it takes, and the rest."""
    yield "", 0, words
    letters = table("periods")["lead_letters"]
    for size in (2, 1):
        if (lead := _valued("leads").get(" ".join(words[:size]).removeprefix("ו"))) and words[size:]:
            first, *rest = words[size:]
            yield lead, size, words[size:]
            if first[:1] in letters:
                yield (lead, size, [first[1:], *rest]) if first[1:] else (lead, size + 1, rest)
    for prefix, lead in letters.items():
        if words[0].startswith(prefix) and words[0] != prefix:
            yield lead, 0, [words[0].removeprefix(prefix), *words[1:]]


def _headings(lead: str, previous: str, unled: _Headings) -> _Headings:
    """Which patterns may follow a preposition, or the word before a date that has none."""
    if lead == "of" and previous not in _listed("before_plans"):
        return _LED if unled == _LED else _EXPECTED
    if lead:
        return _LED
    return (*unled, "planned") if previous in _listed("before_weekday") else unled


def _led_date(keys: Sequence[str], start: int, unled: _Headings, calendar: Calendar) -> _Date | None:
    """The longest date that begins at a word, with or without a preposition."""
    words = keys[start : start + _LONGEST_DATE]
    if not any(map(is_cue, words[:_WORDS_TO_CUE])):
        return None
    previous = keys[start - 1] if start else ""
    dates = [
        date._replace(lead=lead)
        for lead, size, rest in _leads(words)
        if (date := _date(rest, start + size, _headings(lead, previous, unled), calendar))
    ]
    date = max(dates, key=lambda date: date.stop, default=None)
    if date is None or date.rule == "holiday":
        return date
    end = len(" ".join(keys[: date.stop]))
    return None if is_saying(" ".join(keys), end - len(date.match[0]), end) else date


def _ends(first: _Date, last: _Date, calendar: Calendar) -> tuple[Span, Span]:
    """The two ends of a range. One that comes round again is the nearest to the other."""
    starts, ends = first.spans(calendar), last.spans(calendar)
    if len(ends) == 1 and len(starts) > 1:
        # In "from 11 August to 15 August 2023", the one year serves both.
        from_end = calendar._replace(now=ends[0][1] - DAY, looks="back")
        return choose(first.spans(from_end) or starts, from_end), ends[0]
    opening = choose(starts, calendar)
    from_start = calendar._replace(now=opening[0], looks="ahead")
    return opening, choose((len(ends) > 1 and last.spans(from_start)) or ends, from_start)


def _range(keys: Sequence[str], start: int, first: _Date, calendar: Calendar) -> Period | None:
    """The period from a date to a second one that is joined to it."""
    joint = keys[first.stop] if first.stop < len(keys) else ""
    is_word = joint in _listed("range")
    if not (is_word or joint.startswith(("ל", "ו"))) or first.lead in ("after", "before", "until"):
        return None
    last = _led_date(keys, first.stop + is_word, _LED, calendar)
    if last is None or last.lead in ("after", "before", "since"):
        return None
    is_list = (joint if is_word else joint[0]) in _listed("also")
    # Always judged looking back, so that the words of a period are the same whichever way it looks.
    opening, closing = _ends(first, last, calendar._replace(looks="back"))
    is_joined = first.rule == last.rule and (opening[1] == closing[0] if is_list else is_word)
    if not is_joined and first.lead not in ("from", "since"):
        return None
    is_under_way = opening[0] <= calendar.now < closing[1]
    if not is_under_way:
        opening, closing = _ends(first, last, calendar)
    return Period(min(opening[0], closing[0]), max(opening[1], closing[1]), range(start, last.stop))


def _lone_holiday(keys: Sequence[str], calendar: Calendar) -> _Date | None:
    """A holiday's name, with nothing else said, can only be a date."""
    date = _led_date(keys, 0, ("led",), calendar)
    return date if date and date.rule == "holiday" and date.stop == len(keys) else None


def period_at(keys: Sequence[str], start: int, calendar: Calendar, *, led: bool = False) -> Period | None:
    """The period that begins at a word. `led` says that a date is expected there."""
    follows_lead = led and 0 < start <= len(keys) and keys[start - 1] in _valued("leads")
    date = _led_date(keys, start, _LED if follows_lead else _EXPECTED if led else _ANYWHERE, calendar)
    date = date or (_lone_holiday(keys, calendar) if start == 0 else None)
    if date is None:
        # One month may be a name, but "April and May" are months.
        is_month = start < len(keys) and keys[start] in meanings("months")
        month = _led_date(keys, start, _EXPECTED, calendar) if is_month else None
        return _range(keys, start, month, calendar) if month else None
    if period := _range(keys, start, date, calendar):
        return period
    runs_on = date.lead == "since" or (date.lead == "from" and date.third == 0)
    since, until = choose(date.spans(calendar), calendar._replace(looks="back") if runs_on else calendar)
    edges = {"since": (since, None), "after": (until, None), "before": (None, since), "until": (None, until)}
    return Period(*edges.get("since" if runs_on else date.lead, (since, until)), range(start, date.stop))


def find_period(keys: Sequence[str], calendar: Calendar, taken: Container[int] = ()) -> Period | None:
    """The first period among the words that are not taken. A second one closes an end that the first left open."""
    if not any(map(is_cue, keys)):
        return None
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
    period = find_period(keys, Calendar(_STAND_IN_TODAY, month_first))
    is_day = period and period.since and period.until and period.until - period.since == DAY
    return period.since if period and period.since and is_day and period.since.year >= _EARLIEST_REAL_YEAR else None


def sitting_in(keys: Sequence[str]) -> tuple[int, range] | None:
    """Which sitting the words name, and those words. 1 is the first, -1 the last, and -3 three ago."""
    text = " ".join(keys)
    for rule, listed in table("periods")["sittings"].items():
        for pattern in listed:
            match = compiled(rf"(?<!\S)(?:{pattern})(?= |$)").search(text)
            if match and (count := number(match.groupdict().get("count") or "1")):
                start = text.count(" ", 0, match.start())
                return _SITTING_STEPS[rule] * count, range(start, start + len(match[0].split()))
    return None
