"""The details on a contact card, as address books write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from mizeh_core.language.text import one_line
from mizeh_core.sources.records import CardRecord

_YEAR_FIRST = re.compile(r"(\d{4}|--)[-/.]?(\d\d?)[-/.]?(\d\d?)(?:[T ].*)?", re.ASCII)
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})", re.ASCII)
# Apple writes 1604 for a year that was not given, and others 0000 or 1900.
_LAST_FILLER_YEAR = 1900
_LEAP_YEAR, _MONTHS = 2000, 12


def _day(year: int, month: int, day: int) -> str:
    with suppress(ValueError):
        if year > _LAST_FILLER_YEAR:
            return date(year, month, day).isoformat()
        return f"--{date(_LEAP_YEAR, month, day):%m-%d}"
    return ""


def read_birthday(text: str, *, month_first: bool) -> str:
    """Empty for what is no whole date. `month_first` settles only a date that fits both orders."""
    if match := _YEAR_LAST.fullmatch(text):
        first, second, year = map(int, match.groups())
        month, day = (first, second) if month_first else (second, first)
        return _day(year, month, day) or _day(year, day, month)
    match = _YEAR_FIRST.fullmatch(text)
    # "1997-12" is a month, not the second of January.
    if not match or re.fullmatch(r"(?:\d{4}|--)-?\d{2,3}", text):
        return ""
    return _day(int(match[1].strip("-") or 0), int(match[2]), int(match[3]))


def puts_month_first(birthdays: Iterable[str], *, by_default: bool) -> bool:
    """One list has one order, which its days above 12 show."""
    dates = [match for text in birthdays if (match := _YEAR_LAST.fullmatch(one_line(text)))]
    day_first, month_first = (sum(int(match[place]) > _MONTHS for match in dates) for place in (1, 2))
    return by_default if day_first == month_first else month_first > day_first


def _distinct(values: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(one_line, values))))


def postal_address(parts: Iterable[str]) -> str:
    lines = (one_line(line).strip(", ") for part in parts for line in part.splitlines())
    return ", ".join(filter(None, lines))


def make_card(
    *,
    emails: Iterable[str],
    addresses: Iterable[str],
    birthdays: Iterable[str],
    organisations: Iterable[str],
    jobs: Iterable[str],
    month_first: bool,
) -> CardRecord:
    """Of several birthdays, organisations or jobs, the first is kept."""
    days = (read_birthday(one_line(text), month_first=month_first) for text in birthdays)
    birthday, organisation, job = (next(iter(_distinct(values)), "") for values in (days, organisations, jobs))
    mailboxes = _distinct(email.strip().removeprefix("mailto:") for email in emails if "@" in email)
    return CardRecord(mailboxes, _distinct(addresses), birthday, organisation, job)
