"""The words that dates are made of, and patterns built from them."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from mizeh_core.datafiles import load_table

Fields = dict[str, str]
"""The named groups that a pattern matched."""

_LISTS = (
    "months",
    "weekdays",
    "short_weekdays",
    "weekday_letters",
    "units",
    "duals",
    "days_away",
    "counts",
    "ordinals",
    "seasons",
)
_SURELY_A_YEAR, _MONTHS = 1000, 12


def table() -> Any:
    return load_table("mizeh_core.values", "dates")


def entries(listed: str) -> list[str]:
    """The entries of a list in the data, where an underscore joins the words of one entry."""
    return [entry.replace("_", " ") for entry in listed.split()]


@cache
def meanings(name: str) -> dict[str, Any]:
    return by_entry(table()[name])


def by_entry(listed: dict[str, str] | list[str]) -> dict[str, Any]:
    """From each entry of a list to the key that it stands under, or to its position."""
    pairs = listed.items() if isinstance(listed, dict) else enumerate(listed)
    return {entry: value for value, line in pairs for entry in entries(line)}


def any_of(words: Iterable[str]) -> str:
    """A pattern for one of these, longest first."""
    return "|".join(re.escape(word).replace("\\ ", " ") for word in sorted(words, key=len, reverse=True))


@cache
def shared_parts() -> dict[str, str]:
    lists = {name: any_of(meanings(name)) for name in _LISTS}
    lists |= {name: any_of(entries(listed)) for name, listed in table()["lists"].items()}
    return {**lists, **table()["parts"], "year": r"(?:19|20)\d\d", "count": r"\d{1,3}|{counts}"}


def expand(pattern: str, parts: Mapping[str, str]) -> str:
    """Put each part in the place of its {name}."""
    return re.sub(r"\{([a-z_]+)\}", lambda name: f"(?:{expand(parts[name[1]], parts)})", pattern)


def fields_of(match: re.Match[str]) -> Fields:
    return {name: value for name, value in match.groupdict().items() if value}


def number(word: str) -> int:
    """The value of digits, of a count or of an ordinal."""
    word = re.sub(r"(?<=\d)(st|nd|rd|th)$", "", word)
    return int(word if word.isdecimal() else meanings("counts").get(word) or meanings("ordinals")[word] + 1)


def month_number(word: str) -> int:
    return int(word if word.isdecimal() else meanings("months")[word] + 1)


def weekday_number(word: str) -> int:
    """0 is Monday."""
    lists = map(meanings, ("weekdays", "short_weekdays", "weekday_letters"))
    return int(next(listed[word] for listed in lists if word in listed))


def step(fields: Fields) -> int:
    """1 for "next", -1 for "last", and otherwise 0."""
    return ("next" in fields) - ("last" in fields)


def amount(fields: Fields) -> tuple[str, int]:
    """The unit that a match names, and how many of it."""
    if "dual" in fields:
        return meanings("duals")[fields["dual"]], 2
    return meanings("units")[fields["unit"]], number(fields.get("count", "1"))


def numeric_date(text: str, month_first: bool) -> tuple[int | None, int, int | None]:
    """The year, month and day of a date in digits. They may name no real date."""
    first, second, *rest = map(int, re.split("[./-]", text))
    if first > _SURELY_A_YEAR:
        return first, second, rest[0]
    if second > _SURELY_A_YEAR:
        return second, first, None
    month, day = (first, second) if (month_first and first <= _MONTHS) or second > _MONTHS else (second, first)
    return full_year(rest[0]) if rest else None, month, day


def full_year(year: int) -> int:
    """Two digits are read as POSIX reads them: 69 is 1969, and 68 is 2068."""
    return year if year >= 100 else year + (1900 if year >= 69 else 2000)
