"""The words that dates are made of, and the patterns of `data/dates.yaml` that are built from them."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from mizeh_core.datafiles import load_table
from mizeh_core.values import numerals
from mizeh_core.values.dates.holidays import holiday_names
from mizeh_core.values.patterns import any_of, by_word, entries

Fields = dict[str, str]
"""The named groups that a pattern matched."""

_LISTS = ("months", "weekdays", "short_weekdays", "units", "duals", "days_away", "counts", "ordinals", "seasons")
_SURELY_A_YEAR, _MONTHS, _MOST_COUNTED = 1000, 12, 99
_MOST_PREFIX_LETTERS, _LONGEST_SAYING = 3, 20


def table(name: str = "dates") -> Any:
    return load_table("mizeh_core.values", name)


@cache
def meanings(name: str) -> dict[str, Any]:
    """From each word of a list to the key that it stands under, or to its position."""
    if name != "counts":
        return by_word(table()[name])
    whole = {
        n: listed for n, listed in numerals.table()["numerals"].items() if n.isdecimal() and int(n) <= _MOST_COUNTED
    }
    return by_word(whole) | meanings("loose_counts")


@cache
def _parts() -> dict[str, str]:
    values, files = numerals.pieces(), [table(name) for name in ("dates", "periods", "times")]
    return {
        **{name: values[name] for name in ("currencies", "percent", "scales")},
        "units_of_measure": values["units"],
        "holidays": any_of(holiday_names()),
        "sayings": any_of(entries(table()["sayings"])),
        **{name: any_of(meanings(name)) for name in (*_LISTS, "weekday_letters")},
        **{name: any_of(entries(listed)) for file in files for name, listed in file.get("lists", {}).items()},
        **{name: part for file in files for name, part in file["parts"].items()},
    }


def _expanded(pattern: str) -> str:
    return re.sub(r"\{([a-z_]+)\}", lambda name: f"(?:{_expanded(_parts()[name[1]])})", pattern)


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """With each part in the place of its {name}."""
    return re.compile(_expanded(pattern))


def patterns(heading: str) -> Iterator[tuple[str, str]]:
    """Each with its rule."""
    return ((rule, pattern) for rule, listed in table()["patterns"][heading].items() for pattern in listed)


@cache
def _cues() -> frozenset[str]:
    names = [*entries(table()["cues"]), *holiday_names(), *(entry for name in _LISTS for entry in meanings(name))]
    return frozenset(name.split()[-1].removesuffix("'s") for name in names) - {"a", "an", "of"}


@lru_cache(maxsize=50_000)
def is_cue(key: str) -> bool:
    """Whether a word is one of those that no date or time can do without."""
    stems = [key.removesuffix("'s")] if key.isascii() else [key[size:] for size in range(_MOST_PREFIX_LETTERS + 1)]
    return any(map(str.isdecimal, key)) or not _cues().isdisjoint(stems)


def is_saying(text: str, start: int, end: int) -> bool:
    """Whether these characters are part of a greeting or an idiom."""
    near = compiled("{sayings}").finditer(text, max(0, start - _LONGEST_SAYING), end + _LONGEST_SAYING)
    return any(saying.start() < end and start < saying.end() for saying in near)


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
    # With a point and no year, the day comes first everywhere: 7.25 is a price.
    if "." in text and not rest:
        return None, second, first
    month, day = (first, second) if (month_first and first <= _MONTHS) or second > _MONTHS else (second, first)
    return full_year(rest[0]) if rest else None, month, day


def full_year(year: int) -> int:
    """Two digits are read as POSIX reads them: 69 is 1969, and 68 is 2068."""
    return year if year >= 100 else year + (1900 if year >= 69 else 2000)
