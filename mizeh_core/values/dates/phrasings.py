"""The patterns by which periods are found among a question's words."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from mizeh_core.datafiles import load_table
from mizeh_core.values.dates.holidays import holiday_names
from mizeh_core.values.dates.vocabulary import any_of, by_entry, entries, expand, meanings, shared_parts

_CUE_LISTS = ("months", "weekdays", "short_weekdays", "units", "duals", "days_away", "seasons", "ordinals")
_MOST_PREFIX_LETTERS = 3


def table() -> Any:
    return load_table("mizeh_core.values", "periods")


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(entries(table()[name]))


@cache
def valued(name: str) -> dict[str, Any]:
    return by_entry(table()[name])


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """A pattern of the table, made to end with a word."""
    parts = {**shared_parts(), **table()["parts"], "holidays": any_of(holiday_names())}
    return re.compile(f"(?:{expand(pattern, parts)})(?= |$)")


@lru_cache(maxsize=2048)
def matches(text: str, heading: str) -> tuple[tuple[str, re.Match[str]], ...]:
    """The patterns under a heading that a text opens with, each with its rule."""
    rules = table()["patterns"][heading].items()
    return tuple((rule, match) for rule, patterns in rules for match in _matching(patterns, text))


def _matching(patterns: list[str], text: str) -> Iterator[re.Match[str]]:
    return filter(None, (compiled(pattern).match(text) for pattern in patterns))


@cache
def _cues() -> frozenset[str]:
    names = [*listed("cues"), *holiday_names(), *(entry for name in _CUE_LISTS for entry in meanings(name))]
    return frozenset(name.split()[-1].removesuffix("'s") for name in names)


@lru_cache(maxsize=10_000)
def is_cue(key: str) -> bool:
    """Whether a word is one of those that no period can do without."""
    stems = [key.removesuffix("'s")] if key.isascii() else [key[size:] for size in range(_MOST_PREFIX_LETTERS + 1)]
    return any(map(str.isdecimal, key)) or not _cues().isdisjoint(stems)
