"""The word lists of `data/cues.yaml`, and what a text is about once they and its dates are set aside."""

import re
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from mizeh_core.datafiles import load_table
from mizeh_core.language.equivalents import equivalents
from mizeh_core.language.frequency import zipf
from mizeh_core.language.terms import trusted_bases, word_terms
from mizeh_core.language.text import is_hebrew, keys_of
from mizeh_core.values.dates.vocabulary import meanings
from mizeh_core.values.patterns import any_of, entries

_RARE_BELOW = 4.7
"""On the Zipf scale. A commoner word, such as "meeting", may be in two unrelated plans."""
_SHORTEST_BASE = 3


def listed(*names: str) -> list[str]:
    return [entry for name in names for entry in entries(load_table("mizeh_core.agenda", "cues")[name])]


@cache
def cue(*names: str) -> re.Pattern[str]:
    """For a whole entry of these lists in a plain text."""
    return re.compile(rf"(?<![\w'])[וש]?(?:{any_of(listed(*names))})(?![\w'])")


@cache
def _empty_words() -> frozenset[str]:
    dates = [entry for name in ("months", "weekdays", "short_weekdays", "days_away") for entry in meanings(name)]
    return frozenset(
        [*dates, *listed("plain", "moves", "moves_to", "cancels", "refuses", "declines", "apologies", "small_talk")]
    )


class _Word(NamedTuple):
    terms: frozenset[int]
    is_rare: bool


@lru_cache(maxsize=20_000)
def _word(key: str) -> _Word | None:
    key = key.removesuffix("'s")
    bases = [base for base in trusted_bases(key) if len(base) >= _SHORTEST_BASE] if is_hebrew(key) else [key]
    if len(key) < 2 or not word_terms(key) or not _empty_words().isdisjoint([key, *bases]):
        return None
    if key[0].isdecimal() and key not in listed("numbered"):
        return None
    alike = [phrase[0] for phrase in equivalents((key,)) if len(phrase) == 1]
    return _Word(
        frozenset(term for word in (key, *bases, *alike) for term in word_terms(word)), zipf(key) < _RARE_BELOW
    )


class Subject(frozenset[_Word]):
    """The words that say what a plan is."""

    @staticmethod
    @lru_cache(maxsize=20_000)
    def of(text: str) -> "Subject":
        return Subject(filter(None, map(_word, keys_of(text))))

    @cached_property
    def terms(self) -> frozenset[int]:
        return frozenset(term for word in self for term in word.terms)

    def shared_with(self, other: "Subject") -> list[_Word]:
        if self.terms.isdisjoint(other.terms):
            return []
        return [word for word in self if not word.terms.isdisjoint(other.terms)]


def is_any_plan(word: _Word) -> bool:
    """Whether it is a word such as "appointment", which could stand for any plan."""
    return any(not word.terms.isdisjoint(word_terms(key)) for key in listed("any_plan"))
