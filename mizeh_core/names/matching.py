"""Which saved names a typed name can mean. Only the best grade is offered."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from mizeh_core.language.text import is_hebrew, without_finals
from mizeh_core.names.parts import Parts, part_words, split_name
from mizeh_core.names.vocabulary import ALONE_SCORE, Fit, Grade, Vocabulary

MOST_WORDS = 6
# Among transliterations of one grade, those this far behind the best are other names.
_MARGIN = 3.0
_FULL_NAME_SCORE = 5.5
_FEW_ENTRIES = 100


class Match(NamedTuple):
    owners: tuple[int, ...] = ()
    grade: Grade = Grade.DOUBTFUL


class _Scored(NamedTuple):
    rank: tuple[Grade, int, bool]
    """The worst word's grade, the sum of the grades, and whether the saved name has words left over."""
    score: float
    owner: int


def _joined(first: str, second: str) -> str:
    return without_finals(first) + second


class NameBook:
    """Saved names, each with the number of its owner."""

    def __init__(self, names: Iterable[tuple[str, int]]) -> None:
        self._entries: list[tuple[Parts, int]] = [(split_name(name), owner) for name, owner in names]
        self._places: dict[str, list[tuple[int, tuple[int, ...]]]] = defaultdict(list)
        for entry, (parts, _) in enumerate(self._entries):
            for i, word in enumerate(parts.words):
                self._places[word].append((entry, (i,)))
            # "Ben David" is also typed as one word.
            for i, (first, second) in enumerate(pairwise(parts.words)):
                if first in part_words("particles") and is_hebrew(first) == is_hebrew(second):
                    self._places[_joined(first, second)].append((entry, (i, i + 1)))
        self._words_of: dict[int, list[str]] = defaultdict(list)
        for word, places in self._places.items():
            for entry, _ in places:
                self._words_of[entry].append(word)
        self._vocabulary = Vocabulary(self._places)
        self.match = lru_cache(maxsize=10_000)(self._match)

    def holds(self, word: str) -> bool:
        """Whether some name has this folded word, or a usual spelling of it. Needs no scoring."""
        return bool(self._vocabulary.spelled_alike(word))

    def alike(self, name: str) -> set[int]:
        """The owners of every name that fits well, not only of the best."""
        words = split_name(name).words[:MOST_WORDS]
        return {found.owner for found in self._score(words) if found.rank[0] <= Grade.LIKELY} if words else set()

    def _match(self, name: str) -> Match:
        words = split_name(name).words
        if not 0 < len(words) <= MOST_WORDS:
            return Match()
        scored = list(self._score(words))
        for i, (first, second) in enumerate(pairwise(words)):
            if not scored and first in part_words("particles"):
                scored = list(self._score([*words[:i], _joined(first, second), *words[i + 2 :]]))
        if not scored:
            return Match()
        rank = min(found.rank for found in scored)
        best = [found for found in scored if found.rank == rank]
        floor = -float("inf") if rank[0] == Grade.SAME else max(found.score for found in best) - _MARGIN
        return Match(tuple(sorted({found.owner for found in best if found.score >= floor})), rank[0])

    def _score(self, words: Sequence[str]) -> Iterator[_Scored]:
        """Every entry in which each typed word fits a word of its own."""
        choices: list[dict[int, list[tuple[tuple[int, ...], Fit]]]] = []
        for word in words:
            found, vocabulary = defaultdict(list), self._vocabulary
            # Spelling a word out against a few names is far quicker than against all of them.
            if choices and len(choices[-1]) <= _FEW_ENTRIES:
                vocabulary = Vocabulary({saved for entry in choices[-1] for saved in self._words_of[entry]})
            for saved, fit in vocabulary.fits(word).items():
                for entry, positions in self._places[saved]:
                    if not choices or entry in choices[-1]:
                        found[entry].append((positions, fit))
            if not found:
                return
            choices.append(found)
        for entry in choices[-1]:
            for picks in product(*(found[entry][:3] for found in choices)):
                if scored := _judge(picks, *self._entries[entry]):
                    yield scored


def _judge(picks: Sequence[tuple[tuple[int, ...], Fit]], parts: Parts, owner: int) -> _Scored | None:
    taken = [position for positions, _ in picks for position in positions]
    score = sum(fit.score for _, fit in picks) / len(picks)
    if len(set(taken)) < len(taken) or score < (ALONE_SCORE if len(picks) == 1 else _FULL_NAME_SCORE):
        return None
    if len(taken) == 1 and taken[0] in parts.minor:
        return (
            _Scored((Grade.DOUBTFUL, Grade.DOUBTFUL, True), score, owner) if picks[0][1].grade == Grade.SAME else None
        )
    grades = [fit.grade for _, fit in picks]
    # A first name fits "Dana" and "Dana Levi" equally; a full name fits best where nothing is left over.
    left_over = len(picks) > 1 and len(parts.labels.union(taken)) < len(parts.words)
    return _Scored((max(grades), sum(grades), left_over), score, owner)
