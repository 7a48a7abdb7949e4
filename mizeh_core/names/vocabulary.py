"""Which of a set of saved words one typed word can mean, and how well."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from mizeh_core.language.text import is_hebrew
from mizeh_core.names.equivalents import equivalents, usual_spellings, variant_key
from mizeh_core.names.transliteration import LONGEST_NAME, Spelling, letters_of, likeliest_spellings, spell

# Scores are log odds; docs/names.md says how these were chosen.
ALONE_SCORE = 4.8
_IN_FULL_NAME_SCORE = -1.0
_START_SCORE = 11.0
# How much less likely than the word's best spelling a spelling may be, and still be plainly the same name.
_SAME_GAP = 4.0
_SHORTEST_START, _SHORTEST_START_ACROSS, _SHORTEST_SLIP = 3, 4, 6
EXACT_SCORE = 12.0


class Grade(IntEnum):
    """How a name fits, best first."""

    SAME = 0
    EQUIVALENT = 1
    LIKELY = 2
    START = 3
    DOUBTFUL = 4


class Fit(NamedTuple):
    grade: Grade
    score: float


class Vocabulary:
    """The distinct words of all saved names."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_variant: dict[str, list[str]] = defaultdict(list)
        self._by_letters: dict[str, list[str]] = defaultdict(list)
        self._by_start: dict[str, list[str]] = defaultdict(list, {"": []})
        self._long: list[str] = []
        for word in words:
            self._by_variant[variant_key(word)].append(word)
            if letters := letters_of(word)[:LONGEST_NAME]:
                self._by_letters[letters].append(word)
                for end in range(1, len(letters) + 1):
                    self._by_start[letters[:end]].append(word)
                if len(letters) >= _SHORTEST_SLIP - 1:
                    self._long.append(word)
        self._scripts = {is_hebrew(letters) for letters in self._by_letters}
        self.fits = lru_cache(maxsize=20_000)(self._fits)

    def spelled_alike(self, word: str) -> list[str]:
        """The saved words that a table look-up finds, with no scoring."""
        return self._saved({word, *usual_spellings(word)})

    def _saved(self, words: Iterable[str]) -> list[str]:
        return [saved for word in words for saved in self._by_variant.get(variant_key(word), ())]

    def _fits(self, word: str) -> dict[str, Fit]:
        fits: dict[str, Fit] = {}
        for saved, fit in self._all_fits(word):
            if saved not in fits or (fit.grade, -fit.score) < (fits[saved].grade, -fits[saved].score):
                fits[saved] = fit
        return fits

    def _all_fits(self, word: str) -> Iterator[tuple[str, Fit]]:
        yield from ((saved, Fit(Grade.SAME, EXACT_SCORE)) for saved in self.spelled_alike(word))
        yield from ((saved, Fit(Grade.EQUIVALENT, EXACT_SCORE)) for saved in self._saved(equivalents(word)))
        letters = letters_of(word)
        if len(letters) >= _SHORTEST_START:
            yield from ((saved, Fit(Grade.START, EXACT_SCORE)) for saved in self._by_start.get(letters, ()))
        if _SHORTEST_SLIP - 1 <= len(letters) <= LONGEST_NAME:
            slips = process.extract(word, self._long, scorer=OSA.distance, score_cutoff=1, limit=None)
            # In a shorter name another letter makes another name, and only two letters exchanged are a slip.
            fitting = (
                saved for saved, _, _ in slips if len(letters) >= _SHORTEST_SLIP or sorted(saved) == sorted(word)
            )
            yield from ((saved, Fit(Grade.DOUBTFUL, EXACT_SCORE)) for saved in fitting)
        if len(letters) > 1 and (not is_hebrew(word)) in self._scripts:
            yield from self._across_scripts(word, letters)

    def _across_scripts(self, word: str, letters: str) -> Iterator[tuple[str, Fit]]:
        for spelling in spell(letters, self._by_start, beam=32, width=1e6):
            if spelling.score >= _IN_FULL_NAME_SCORE:
                for saved in self._by_letters.get(spelling.letters, ()):
                    yield saved, Fit(_grade(word, saved, spelling), spelling.score)
            long_enough = min(len(letters), len(spelling.letters)) >= _SHORTEST_START_ACROSS
            if long_enough and spelling.score >= _START_SCORE and _is_plain(letters, spelling):
                for saved in self._by_start[spelling.letters]:
                    # One more letter makes another name, or another spelling, rather than a longer name.
                    if len(saved) >= len(spelling.letters) + 3:
                        yield saved, Fit(Grade.START, spelling.score)


def _is_plain(letters: str, spelling: Spelling) -> bool:
    return all(spelling.joint >= best.joint - _SAME_GAP for best in likeliest_spellings(letters)[:1])


def _grade(word: str, saved: str, spelling: Spelling) -> Grade:
    if spelling.score < ALONE_SCORE or (usual_spellings(word) and usual_spellings(saved)):
        return Grade.DOUBTFUL
    return Grade.SAME if _is_plain(letters_of(word), spelling) else Grade.LIKELY
