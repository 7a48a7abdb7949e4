"""The numbers, days, hours, phones and codes in an answer, and whether a text holds each in any spelling."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from decimal import Decimal, InvalidOperation
from functools import cached_property
from typing import NamedTuple

from mizeh_core.values.dates import Calendar
from mizeh_core.values.numerals import figure_of, worded_numbers
from mizeh_core.values.times import When, find_times

_FIGURE = re.compile(r"\d+(?:[.,:/-]\d+)*")
_DIGIT_RUN = re.compile(r"\d(?:[ ().-]{0,2}\d)*")
_WHOLE_NUMBER = re.compile(r"(?<!\d)(?<!\d[.,])\d+(?![.,]?\d)")
_PHONE = re.compile(r"(?<![\d.,/:-])\+?\(?\d(?:[ ()-]{0,2}\d){8,14}(?![\d:/]|\.\d)")
_CLOCK = re.compile(r"(?i)(?<![\d:.])(\d\d?)(?::(\d\d)(?![\d:])|(?:\.(\d\d))?(?= ?[ap]m\b))")
_MAY_BE_CLOCK_OR_DAY = re.compile(r"(?<!\d)(\d\d?)[:./]?(\d\d?)(?!\d)")
# Letters and digits together, but not a number with its unit: "Sunny24", "4b7x", and not "3rd" or "250mg".
_CODE = re.compile(r"(?a)\b(?!\d+[A-Za-z]{1,5}\b|(?:[xX]|[A-Z]{3})\d+\b)(?=\w*\d)(?=\w*[A-Za-z])\w+")
_LIST_NUMBER = re.compile(r"(?m)^\s*\d\d?[.)] ")
_YEAR = re.compile(r"\d{4}")
_WEEK, _SOON = timedelta(days=7), timedelta(days=45)
# A phone is known by its last digits, whatever stands for the country.
_PHONE_DIGITS = 8
# Up to here a number in words is everyday speech: "one of them", "a dozen".
_EVERYDAY_NUMBER = 12


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)


def _numbers_in(figure: str) -> set[Decimal]:
    with suppress(InvalidOperation):
        return {figure_of(figure)}
    return set()


class Figures:
    """Those of one text."""

    def __init__(self, text: str, written: datetime | None, calendar: Calendar) -> None:
        self._text, self._written = text, written
        self._calendar = calendar._replace(now=written or calendar.now)

    @cached_property
    def _times(self) -> list[When]:
        return find_times(self._text, self._calendar)

    @cached_property
    def _worded(self) -> list[tuple[int, int, Decimal]]:
        return worded_numbers(self._text)

    @cached_property
    def numbers(self) -> set[Decimal]:
        figures = _FIGURE.findall(self._text)
        parts = (part for figure in figures for part in (figure, *re.split(r"[:/-]|,(?!\d{3})", figure)))
        of_dates = (part for day in self.days for part in (day.year,))
        written = {number for part in parts for number in _numbers_in(part)}
        return {*written, *(number for _, _, number in self._worded), *map(Decimal, of_dates)}

    @cached_property
    def runs(self) -> set[str]:
        """Digits as they follow each other, whether typed apart or spoken one by one."""
        text = self._text
        for start, end, _ in reversed(self._worded):
            spoken = (f"{number:f}" for word in text[start:end].split() for _, _, number in worded_numbers(word))
            text = f"{text[:start]}{' '.join(spoken)}{text[end:]}"
        return {*map(_digits, _DIGIT_RUN.findall(text)), *_WHOLE_NUMBER.findall(text)}

    @cached_property
    def days(self) -> set[date]:
        named = {day for when in self._times if not when.is_vague for day in (when.day, when.last_day) if day}
        return named | ({self._written.date()} if self._written else set())

    @cached_property
    def _pairs(self) -> set[tuple[int, int]]:
        return {(int(first), int(second)) for first, second in _MAY_BE_CLOCK_OR_DAY.findall(self._text)}

    def has_code(self, code: str) -> bool:
        return code.casefold() in re.sub(r"[\s-]", "", self._text.casefold())

    def has_day(self, day: date, *, with_year: bool) -> bool:
        return any((own.month, own.day) == (day.month, day.day) and (own == day or not with_year) for own in self.days)

    def implies_day(self, day: date) -> bool:
        """ "On Tuesday" may be the last or the next, and "the 14th" is of a month close by."""
        relative = [(when.day, when.last_day or when.day) for when in self._times if when.day and when.is_relative]
        is_named = any(
            day in (first - _WEEK, first + _WEEK) or first <= day <= last < first + _WEEK for first, last in relative
        )
        is_soon = abs(day - self._calendar.now.date()) <= _SOON
        is_in_digits = not self._pairs.isdisjoint([(day.day, day.month), (day.month, day.day)])
        return is_named or is_in_digits or (is_soon and day.day in self.numbers)

    def has_hour(self, hour: int, minute: int) -> bool:
        clocks = [clock for when in self._times for clock in (when.time, when.until_time) if clock]
        clocks += [self._written.time()] if self._written else []
        return any((clock.hour % 12, clock.minute) == (hour % 12, minute) for clock in clocks) or (
            f"{hour}:{minute:02}" in self._text
        )

    def implies_hour(self, hour: int, minute: int) -> bool:
        hours = {hour, hour % 12 or 12}
        is_bare = not minute and not self.numbers.isdisjoint(hours)
        return is_bare or any((one, minute) in self._pairs for one in hours)


class Claim(NamedTuple):
    """A figure in an answer."""

    start: int
    end: int
    text: str
    is_stated: Callable[[Figures], bool]
    is_implied: Callable[[Figures], bool] = lambda _: False
    """A looser test, for the texts that the answer cites."""
    number: Decimal | None = None


def _day_claim(written: str, day: date, start: int, end: int) -> Claim:
    with_year, as_number = bool(_YEAR.search(written)), _numbers_in(written)

    def in_some_year(figures: Figures) -> Iterator[date]:
        for year in [day.year] if with_year else {own.year + step for own in figures.days for step in (-1, 0, 1)}:
            with suppress(ValueError):
                yield day.replace(year=year)

    def is_stated(figures: Figures) -> bool:
        return figures.has_day(day, with_year=with_year) or bool(as_number & figures.numbers)

    return Claim(start, end, written, is_stated, lambda figures: any(map(figures.implies_day, in_some_year(figures))))


def _day_claims(text: str, when: When) -> list[Claim]:
    """Those that are written in digits. The two ends of a span may come from two texts."""
    written, digits = text[when.start : when.end], _FIGURE.search(text, when.start, when.end)
    if not (when.day and digits) or when.is_vague:
        return []
    if not when.last_day:
        return [_day_claim(written, when.day, when.start, when.end)]
    middle = min(digits.end(), when.end - 1)
    return [_day_claim(written, when.day, when.start, middle), _day_claim(written, when.last_day, middle, when.end)]


def _clock_claim(found: re.Match[str]) -> Claim:
    hour, minute = int(found[1]), int(found[2] or found[3] or 0)
    return Claim(*found.span(), found[0], lambda f: f.has_hour(hour, minute), lambda f: f.implies_hour(hour, minute))


def _phone_claim(found: re.Match[str]) -> Claim:
    last_digits = _digits(found[0])[-_PHONE_DIGITS:]
    return Claim(*found.span(), found[0], lambda figures: any(last_digits in run for run in figures.runs))


def _code_claim(found: re.Match[str]) -> Claim:
    return Claim(*found.span(), found[0], lambda figures: figures.has_code(found[0]))


def _worded_claim(text: str, start: int, end: int, number: Decimal) -> Claim:
    return Claim(start, end, text[start:end], lambda figures: number in figures.numbers, number=number)


def _figure_claim(found: re.Match[str]) -> Claim:
    written, parts = found[0], [int(part) for part in re.findall(r"\d{1,30}", found[0])]
    # A leading zero is part of a code.
    numbers = set() if re.match(r"0\d", written) else _numbers_in(written)
    is_pair = len(parts) == len(("day", "month")) and "," not in written

    def is_stated(figures: Figures) -> bool:
        is_day = is_pair and any(sorted(parts) == sorted((day.day, day.month)) for day in figures.days)
        is_range = is_pair and "." not in written and figures.numbers.issuperset(parts)
        is_run = "." not in written and _digits(written) in figures.runs
        return bool(numbers & figures.numbers) or is_run or is_day or is_range

    def is_implied(figures: Figures) -> bool:
        return is_pair and figures.has_hour(*parts)

    return Claim(*found.span(), written, is_stated, is_implied, next(iter(numbers), None))


def claims_in(text: str, calendar: Calendar) -> list[Claim]:
    """In order, and none overlapping."""
    worded = (found for found in worded_numbers(text) if found[2] > _EVERYDAY_NUMBER)
    # Where two overlap, the first here wins.
    candidates = [
        *(claim for when in find_times(text, calendar) for claim in _day_claims(text, when)),
        *map(_phone_claim, _PHONE.finditer(text)),
        *map(_clock_claim, _CLOCK.finditer(text)),
        *(_worded_claim(text, *found) for found in worded),
        *map(_code_claim, _CODE.finditer(text)),
        *map(_figure_claim, _FIGURE.finditer(text)),
    ]
    taken, claims = {at for found in _LIST_NUMBER.finditer(text) for at in range(*found.span())}, []
    for claim in candidates:
        if taken.isdisjoint(range(claim.start, claim.end)):
            taken.update(range(claim.start, claim.end))
            claims.append(claim)
    return sorted(claims, key=lambda claim: claim.start)
