"""What a plan, a request or a promise is about: its words, less those that any of them might have."""

import re
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from mizeh_core.language.cues import LINK
from mizeh_core.language.equivalents import equivalents
from mizeh_core.language.terms import trusted_bases, word_terms
from mizeh_core.language.text import is_hebrew, keys_of
from mizeh_core.notes.matcher import matcher
from mizeh_core.values.dates.vocabulary import meanings

_TALK = matcher("talk")
_SHORTEST_BASE = 3
_SUM = re.compile(r"(?!20[2-4]\d$)\d{3,}")
_NAMES_IN_DIGITS = ("1:1", "1-1", "1on1")
_READ_CHARACTERS = 1500


class SubjectWord(NamedTuple):
    key: str
    terms: frozenset[int]
    """Its own, and those of its other forms and its equivalents."""


@cache
def _names_of_days() -> frozenset[str]:
    return frozenset(name for of in ("months", "weekdays", "short_weekdays", "days_away") for name in meanings(of))


def _says_nothing(key: str) -> bool:
    return key in _names_of_days() or _TALK.is_word("no_subject", key.replace("'", ""))


@lru_cache(maxsize=50_000)
def subject_word(key: str) -> SubjectWord | None:
    """None for a folded word that says nothing of a subject. A sum does, and an hour or a date does not."""
    key = key.removesuffix("'s")
    bases = [base for base in trusted_bases(key) if len(base) >= _SHORTEST_BASE] if is_hebrew(key) else []
    is_small_number = key[:1].isdecimal() and not _SUM.fullmatch(key)
    if (
        len(key) < 2
        or (is_small_number and key not in _NAMES_IN_DIGITS)
        or not word_terms(key)
        or any(map(_says_nothing, [key, *bases]))
    ):
        return None
    alike = [phrase[0] for base in (key, *bases) for phrase in equivalents((base,)) if len(phrase) == 1]
    return SubjectWord(key, frozenset(term for word in (key, *bases, *alike) for term in word_terms(word)))


class Subject(frozenset[SubjectWord]):
    @staticmethod
    @lru_cache(maxsize=20_000)
    def of(text: str | None) -> "Subject":
        keys = keys_of(LINK.sub(" ", (text or "")[:_READ_CHARACTERS]))
        return Subject(filter(None, map(subject_word, keys)))

    @cached_property
    def terms(self) -> frozenset[int]:
        return frozenset(term for word in self for term in word.terms)

    def shared_with(self, other: "Subject") -> int:
        """How many of its words the other has."""
        return sum(not word.terms.isdisjoint(other.terms) for word in self)

    def joined(self, other: "Subject") -> "Subject":
        return Subject(self | other) if other else self
