"""The days and hours that one message offers or rules out, however shortly it puts them."""

import datetime
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from mizeh_core.language.text import Word, is_hebrew, split_words
from mizeh_core.notes.matcher import matcher
from mizeh_core.notes.subject import Subject, subject_word
from mizeh_core.values import time_words
from mizeh_core.values.dates import Calendar
from mizeh_core.values.times import When, find_times

CUES = matcher("plans")
HALF_DAY = 12
_READ_CHARACTERS = 1000
_CLAUSE_END = re.compile(r"[.!?;,]+(?!\d)|\n| - | (?:but|so|אבל|אז) ")
_SENTENCE_END = re.compile(r"[.!?]+(?!\d)|\n")
_WRITTEN_IN_FULL = re.compile(r"\d ?[ap]\.?m\b|\b0\d:|noon|midnight")
_DAY_OF_MONTH = re.compile(r"\d(?:st|nd|rd|th)\b|\d[./]\d")
_WITH_H = re.compile(r"(?<!in )(?<!for )\b([89]|1\d|2[0-3])h([0-5]\d)?\b")
_MONTH_FOLLOWS = " of| ?(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)"
_BARE_ORDINAL = re.compile(rf"(day|mon|tue|wed|thu|fri|sat|sun),? (?=\d\d?(?:st|nd|rd|th)\b(?!{_MONTH_FOLLOWS}))")
_CUT_OUT = re.compile(r"(?:\s*(?:\b(?:on|at|for|to|the|next|this|ב|ל|בשעה)[ -]?)?\0[\s,.?!]*)+")
_CUT_SENTENCES = re.compile(rf"(?<=[.?!]){_CUT_OUT.pattern}$")
_NOT_AFTER_HOUR = ("%", "-", ")", "°")
_SAYS_WHICH_WEEK = re.compile(r"next|הבא")


class Slot(NamedTuple):
    """A day, an hour or both, with the words around them."""

    day: datetime.date | None
    time: datetime.time | None
    last_day: datetime.date | None = None
    until_time: datetime.time | None = None
    is_any_week: bool = False
    """It names a weekday, and not which week's."""
    is_date: bool = False
    """It names the day of the month."""
    is_hour_sure: bool = True
    """It cannot be twelve hours earlier or later."""
    clause: str = ""
    sentence: str = ""

    @property
    def is_asked(self) -> bool:
        return "?" in self.sentence

    @property
    def is_bare(self) -> bool:
        """Its clause has little but the time."""
        return len(Subject.of(self.clause)) <= 1

    @property
    def is_put_forward(self) -> bool:
        return "?" in self.clause or CUES.has("proposes", self.clause) or CUES.has("moves", self.clause)


class Slots(NamedTuple):
    kept: tuple[Slot, ...] = ()
    given_up: tuple[Slot, ...] = ()
    """Those that it turns down, calls off or moves away from."""


def is_same_hour(first: datetime.time | None, second: datetime.time | None) -> bool:
    """On a clock's face."""
    return bool(first and second and (first.hour % HALF_DAY, first.minute) == (second.hour % HALF_DAY, second.minute))


def clauses(text: str) -> list[str]:
    return [clause for clause in _CLAUSE_END.split(text) if clause.strip()]


def sentences(text: str) -> list[str]:
    """Each with its closing mark."""
    edges = [0, *(match.end() for match in _SENTENCE_END.finditer(text)), len(text)]
    return [text[start:stop] for start, stop in pairwise(edges) if start < stop]


def _around(end: re.Pattern[str], text: str, position: int) -> str:
    """The clause or the sentence that holds a position, with its closing mark."""
    edges = [0, *(match.end() for match in end.finditer(text)), len(text) + 1]
    return next(text[start:stop] for start, stop in pairwise(edges) if position < stop)


def _neighbours(text: str, words: Sequence[Word], at: int) -> tuple[str, str]:
    """The words before and after one. A mark between them leaves it with none."""
    before = words[at - 1] if at and not text[words[at - 1].end : words[at].start].strip() else None
    after = words[at + 1] if at + 1 < len(words) and not text[words[at].end : words[at + 1].start].strip() else None
    return before.key if before else "", after.key if after else ""


def _is_bare_day(key: str, before: str, after: str) -> bool:
    clear = [not (side and subject_word(side)) for side in (before, after)]
    is_day = all(clear) if CUES.is_word("doubtful_weekday", key) else any(clear) and CUES.is_word("weekday", key)
    return is_day and not CUES.is_word("leads_day", before)


def _is_bare_hour(key: str, before: str, after: str, *, is_expected: bool) -> bool:
    """Where it is the hour that is expected, a small number needs only one side clear of other words."""
    clear = [not (side and subject_word(side)) for side in (before, after)]
    is_likely = is_expected and key.isdecimal() and int(key) <= HALF_DAY
    return (any(clear) if is_likely else all(clear)) and not CUES.is_word("no_hour_after", before)


def _in_full(text: str, *, expects_hour: bool) -> str:
    """With "Wed 8" as "on Wed at 8", so that the grammar of dates reads it."""
    text = _WITH_H.sub(lambda hour: f"{hour[1]}:{hour[2] or '00'}", _BARE_ORDINAL.sub(r"\1 the ", text))
    words, is_move = split_words(text), CUES.has("moves", text)
    written, follows_day = dict[int, str](), False
    for at, word in enumerate(words):
        key, may_be_hour = word.key, expects_hour or follows_day or is_move
        if CUES.is_word("day", key):
            follows_day = True
            if _is_bare_day(key, *_neighbours(text, words, at)):
                written[at] = f"יום {key.removeprefix('ו')}" if is_hebrew(key) else f"on {key}"
            elif is_move and CUES.is_word("weekday_of_move", key):
                written[at] = f"{key[0]}יום {key[1:]}"
        elif may_be_hour and CUES.is_word("hour", key) and not text.startswith(_NOT_AFTER_HOUR, word.end):
            before, after = _neighbours(text, words, at)
            before = "" if is_move and before in ("to", "ל") else before
            is_first_number = not any(map(str.isdecimal, text[: word.start]))
            if _is_bare_hour(key, before, after, is_expected=expects_hour and (is_first_number or not before)):
                lead = "past" if before == "half" else " בשעה" if is_hebrew(text) else "at"
                written[at] = f"{lead} {key.removesuffix('ish')}"
    for at in sorted(written, reverse=True):
        text = text[: words[at].start] + written[at] + text[words[at].end :]
    return text


def _is_over(when: When, clause: str, now: datetime.datetime) -> bool:
    """ "Today was fun" names today, and plans nothing."""
    today, last = now.date(), when.last_day or when.day
    if last and (last < today or (when.day or last) > today):
        return last < today
    is_past = time_words.listed("past").search(clause) and not time_words.listed("ahead").search(clause)
    opens_with_hour = not when.day and clause.lstrip()[:1].isdecimal()
    return bool(is_past) and not opens_with_hour and not (when.day and when.time and when.time > now.time())


def _is_hour_sure(hour: datetime.time, clause: str) -> bool:
    is_of_24 = hour.hour > HALF_DAY and re.search(rf"(?<![\d:]){hour.hour}(?!\d)", clause)
    return bool(is_of_24 or _WRITTEN_IN_FULL.search(clause)) or hour.hour == HALF_DAY


def _is_given_up(text: str, when: When, later: Sequence[When]) -> bool:
    """`later` are the times that follow it in the message."""
    clause, lead = _around(_CLAUSE_END, text, when.start), clauses(f"{text[: when.start]}|")[-1]
    if CUES.has("former", lead) and not CUES.has("supposes", clause):
        return True
    has_successor = any(bool(other.day) == bool(when.day) for other in later)
    if CUES.has("moves", _around(_SENTENCE_END, text, when.start)):
        comes_before_move = not CUES.has("moves", lead) and CUES.has("moves", text[when.end :])
        is_replaced_later = CUES.has("former", text[when.end : later[0].start]) if later else False
        is_only_put_off = not later and comes_before_move and CUES.has("puts_off", clause)
        if is_only_put_off or (has_successor and not is_replaced_later):
            return True
    return (CUES.has("refuses", clause) or CUES.has("calls_off", clause)) and not CUES.has("supposes", clause)


def _slots(text: str, calendar: Calendar) -> Iterator[tuple[Slot, bool]]:
    times = find_times(text, calendar)
    for at, when in enumerate(times):
        clause, words = _around(_CLAUSE_END, text, when.start), text[when.start : when.end]
        is_limit = not when.day and (CUES.has("limit", text[: when.start]) or words.startswith("עד"))
        is_in_passing = not when.time and CUES.is_word("this_morning", words)
        if (
            when.is_vague
            or is_in_passing
            or _is_over(when, clause, calendar.now)
            or (is_limit and "can't" not in clause)
        ):
            continue
        sentence = _around(_SENTENCE_END, text, when.start)
        is_weekday = when.day and CUES.has("day_of_week", words)
        slot = Slot(
            when.day,
            when.time,
            when.last_day,
            when.until_time,
            is_any_week=bool(is_weekday) and not (_SAYS_WHICH_WEEK.search(words) or _DAY_OF_MONTH.search(words)),
            is_date=bool(when.day) and not when.is_relative,
            is_hour_sure=not when.time or _is_hour_sure(when.time, sentence),
            clause=clause,
            sentence=sentence,
        )
        yield slot, not is_limit and _is_given_up(text, when, times[at + 1 :])


def _joined(slots: Sequence[Slot]) -> tuple[Slot, ...]:
    """An hour with no day belongs to the day before it, or else to the message's only day."""
    joined, days = list[Slot](), [slot for slot in slots if slot.day]
    for slot in slots:
        day = next((other for other in reversed(joined) if other.day), days[0] if len(days) == 1 else None)
        if not slot.day and day:
            joined.append(day._replace(time=slot.time, until_time=slot.until_time, is_hour_sure=slot.is_hour_sure))
        else:
            joined.append(slot)
    has_one_day = any(slot.day and not slot.last_day for slot in slots)
    # "This weekend? Friday?" offers Friday.
    joined = [slot for slot in joined if not (has_one_day and slot.last_day and CUES.has("weekend", slot.clause))]
    timed = {slot.day for slot in joined if slot.time}
    return tuple({(slot.day, slot.time): slot for slot in joined if slot.time or slot.day not in timed}.values())


@lru_cache(maxsize=40_000)
def read_slots(text: str, calendar: Calendar, *, expects_hour: bool) -> Slots:
    """`calendar.now` is when it was written. Where an hour is expected, a bare number is one."""
    text = _in_full(time_words.plain(text[:_READ_CHARACTERS]), expects_hour=expects_hour)
    found = list(_slots(text, calendar))
    return Slots(
        _joined([slot for slot, is_given_up in found if not is_given_up]),
        tuple(slot for slot, is_given_up in found if is_given_up),
    )


def names_day_and_hour(text: str | None) -> bool:
    """By a glance at its words."""
    return CUES.has("day", text) and any(map(str.isdecimal, text or ""))


def may_announce(text: str | None) -> bool:
    """Whether it can make a plan though the owner never answers it."""
    return CUES.has("appointment", text)


@lru_cache(maxsize=100_000)
def may_change(text: str | None) -> bool:
    return CUES.has("of_change", text)


def week_in(text: str, calendar: Calendar) -> datetime.date | None:
    """The first day of the coming week, if it is named as a whole."""
    times = find_times(text, calendar) if _SAYS_WHICH_WEEK.search(text.lower()) else ()
    return next((when.day for when in times if when.is_vague), None)


def without_times(text: str, calendar: Calendar) -> str:
    """The words of a plan, less a day and an hour that may no longer hold."""
    if read_slots(text, calendar, expects_hour=False) == Slots():
        return text
    for word in reversed(split_words(text)):
        if CUES.is_word("of_time", word.key):
            text = f"{text[: word.start]}\0{text[word.end :]}"
    return _CUT_OUT.sub("… ", _CUT_SENTENCES.sub("", text)).strip()
