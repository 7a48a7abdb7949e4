"""Where a reply shows an expected value, whichever way it spells it."""

import re
from collections.abc import Iterator

from babel.dates import get_month_names

# A line's number, a quotation's number, and a date or a time.
_NOT_AN_AMOUNT = re.compile(r"(?m)^\W*\d+[.)] |\[\d+\]|\d+(?:[/.:-]\d+)+")
_NO_CENTS = re.compile(r"(?<=\d)\.00(?!\d)")
_IN = "ב"
_DAYS = (r"\d{4}-(?P<month>\d\d)-(?P<day>\d\d)", r"(?P<day>\d\d?)/(?P<month>\d\d?)(?:/\d{4})?")


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    """What is left keeps its position."""
    return pattern.sub(lambda match: " " * len(match[0]), text)


def _number_at(text: str, number: str) -> re.Match[str] | None:
    return re.search(rf"(?<!\d){number}(?!\d)", _blanked(_NOT_AN_AMOUNT, text))


def shows(text: str, wanted: str) -> bool:
    """A number must stand by itself: one inside a date, or one that numbers a line, is not it."""
    return _number_at(text, wanted) is not None if wanted.isdecimal() else wanted in text


def _day_spellings(day: int, month: int) -> Iterator[str]:
    english = get_month_names("abbreviated", locale="en")[month].casefold()
    hebrew = get_month_names("wide", locale="he")[month]
    opening = rf"(?<![\d,./])0?{day}"
    yield rf"{opening}[/.]0?{month}(?!\d)"
    yield rf"{opening} {english}"
    yield rf"{opening} {_IN}?{hebrew}"
    yield rf"{english}[a-z]* {day}(?!\d)"
    yield f"-{month:02}-{day:02}"


def _matches(text: str, wanted: str) -> Iterator[re.Match[str] | None]:
    if wanted.isdecimal():
        yield _number_at(_blanked(_NO_CENTS, text), wanted)
        return
    not_after_a_digit = r"(?<!\d)" if wanted[0].isdecimal() else ""
    yield re.search(not_after_a_digit + re.escape(wanted), text)
    yield re.search(not_after_a_digit + re.escape(wanted), _NO_CENTS.sub("", text))
    for form in _DAYS:
        if (date := re.fullmatch(form, wanted)) and 1 <= int(date["month"]) <= 12:
            yield re.search("|".join(_day_spellings(int(date["day"]), int(date["month"]))), text)


def position(text: str, choices: str) -> int | None:
    """Where the first of "a|b" stands, in any letter case and any way of writing a day."""
    wanted = filter(None, choices.casefold().split("|"))
    return min((match.start() for one in wanted for match in _matches(text.casefold(), one) if match), default=None)
