"""Which kind of question some words ask: logistic regression, fitted on the phrasings by scripts/fit_kinds.py."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mizeh_core.language.text import is_hebrew
from mizeh_core.question.phrasings import NUMBER, SLOTS, TOPIC

DEFAULT_KIND = "search"
FITTED_FILE = "data/kinds/fitted.npz"
FEATURE_VERSION = 2
"""Raise it with any change to `Vocabulary`, `features` or the way of fitting: the fitted file is then stale."""
WEIGHT_STEP = 1 / 16
"""Weights are stored as whole numbers of this step."""

_LONGEST_TOPIC = 4
_LONGEST_QUESTION = 40
_PREFIXES = ("ה", "ב", "ל", "מ", "ש", "מה", "שה", "שב", "של", "כש")
# Shorter stems are inside too many other words: "בעל" is not "על".
_SHORTEST_STEM = 3
# Hebrew writes few vowels, so its short words are one letter from many others.
_SHORTEST_TYPO_LATIN, _SHORTEST_TYPO_HEBREW = 4, 5
_LONGEST_TYPO = 20
_DRAWN_OUT = re.compile(r"(.)\1{2,}")
_AND = ("and", "ו")
# A word that only other kinds know is a sign of a topic, and the weights see too few of those to learn it of each:
# "when is the next meeting" does not ask for the next page.
_STRAY_WORD_COST = 2.5


class KnownWords:
    """The words that the phrasings know, and the careless ways to type them."""

    def __init__(self, words: Iterable[str], fillers: Iterable[str], lookalikes: Iterable[str] = ()) -> None:
        """`words` have no apostrophes. `lookalikes` are real words that are no typos, as "massage" is not."""
        self.fillers = frozenset(fillers)
        self.words = frozenset(words) | self.fillers
        self._lookalikes = frozenset(lookalikes)
        self._by_shortening: dict[str, list[str]] = {}
        for word in sorted(filter(_allows_typo, self.words)):
            for shortened in _shortenings(word):
                self._by_shortening.setdefault(shortened, []).append(word)

    def readings(self, word: str) -> Iterator[str]:
        """The known words that this one may be, likeliest first."""
        word = without_apostrophes(word)
        spellings = dict.fromkeys((word, _DRAWN_OUT.sub(r"\1\1", word), _DRAWN_OUT.sub(r"\1", word)))
        stems = [stem for spelling in spellings for stem in _stems(spelling) if stem in self.words]
        yield from stems
        if not stems and word not in self._lookalikes:
            yield from self.one_letter_from(word)

    def one_letter_from(self, word: str) -> list[str]:
        if not _allows_typo(word):
            return []
        near = {known for shortened in _shortenings(word) for known in self._by_shortening.get(shortened, ())}
        # A letter is more often dropped than added.
        return sorted((known for known in near if _is_one_slip(word, known)), key=lambda known: (-len(known), known))

    def mask(self, tokens: Sequence[str]) -> list[str]:
        """Known words and slots stay, fillers go, and every other word is a topic's."""
        known = [self._known(token) for token in tokens[:_LONGEST_QUESTION]]
        masked: list[str] = []
        for token in [token for token in known if token not in self.fillers] or known:
            if token != TOPIC or masked[-_LONGEST_TOPIC:] != [TOPIC] * _LONGEST_TOPIC:
                masked.append(token)
        return masked

    def _known(self, token: str) -> str:
        if token in self.words or token in SLOTS:
            return token
        return NUMBER if token.isdecimal() else next(self.readings(token), TOPIC)


def without_apostrophes(word: str) -> str:
    return word.replace("'", "")


def _stems(word: str) -> Iterator[str]:
    """The word, and what is left of it without Hebrew prefix letters."""
    for form in dict.fromkeys((word, word.removeprefix("ו") or word)):
        yield form
        stems = (form.removeprefix(prefix) for prefix in _PREFIXES if form.startswith(prefix))
        yield from (stem for stem in stems if len(stem) >= _SHORTEST_STEM)


def _allows_typo(word: str) -> bool:
    return (_SHORTEST_TYPO_HEBREW if is_hebrew(word) else _SHORTEST_TYPO_LATIN) <= len(word) <= _LONGEST_TYPO


def _shortenings(word: str) -> set[str]:
    """The word, whole and short of each letter but the first, which is seldom the one mistyped."""
    return {word[:i] + word[i + 1 :] for i in range(1, len(word) + 1)}


def _is_one_slip(word: str, known: str) -> bool:
    """For two words with a shortening in common: one letter added, dropped or changed, or two swapped."""
    if len(word) != len(known):
        return True
    changed = [i for i in range(len(word)) if word[i] != known[i]]
    return len(changed) == 1 or (len(changed) == 2 and sorted(word) == sorted(known))


def features(masked: Sequence[str]) -> set[str]:
    """Words and pairs of words, and each word with how much of a topic the sentence has."""
    # Character 2- to 5-grams, alone, gave held-out phrasings to a wrong kind nearly twice as often (9% against 5%):
    # `Vocabulary` has already dealt with spelling. Added to these, they, word triples and pairs with a gap each
    # made two to three times the features for little or no gain.
    padded = ["^", *masked, "$"]
    topic_length = min(masked.count(TOPIC), _LONGEST_TOPIC)
    return {
        f"#{topic_length}",
        *masked,
        *(f"{first} {second}" for first, second in pairwise(padded)),
        *(f"{word} #{min(topic_length, 1)}" for word in masked),
    }


class Model(NamedTuple):
    kinds: list[str]
    vocabulary: KnownWords
    rows: dict[str, int]
    """Each feature's row of `weights`, which has a column for each kind."""
    weights: NDArray[np.int8]
    frame_words: dict[str, frozenset[str]]
    digest: str

    def rank(self, tokens: Sequence[str]) -> list[tuple[str, float]]:
        masked = self.vocabulary.mask(tokens)
        rows = [self.rows[name] for name in features(masked) if name in self.rows]
        words = set(masked).difference(SLOTS, _AND)
        strays = [0 if kind == DEFAULT_KIND else len(words - self.frame_words[kind]) for kind in self.kinds]
        scores = self.weights[rows].sum(axis=0) * WEIGHT_STEP - _STRAY_WORD_COST * np.array(strays)
        odds = np.exp(scores - scores.max())
        return sorted(zip(self.kinds, (odds / odds.sum()).tolist(), strict=True), key=lambda pair: -pair[1])


@cache
def fitted_model() -> Model:
    with (files("mizeh_core.question") / FITTED_FILE).open("rb") as file, np.load(file) as stored:
        weights = np.ascontiguousarray(stored["weights"].T)
        lines = {name: stored[name].tobytes().decode().split("\n") for name in stored.files if name != "weights"}
    frame_words = [frozenset(line.split()) for line in lines["words"]]
    return Model(
        kinds=lines["kinds"],
        vocabulary=KnownWords(frozenset().union(*frame_words), lines["fillers"], lines["lookalikes"]),
        rows={name: row for row, name in enumerate(lines["features"])},
        weights=weights,
        frame_words=dict(zip(lines["kinds"], frame_words, strict=True)),
        digest=lines["digest"][0],
    )


def rank_kinds(tokens: Sequence[str]) -> list[tuple[str, float]]:
    """Every kind with its probability, best first, for folded words with people, groups, periods and numbers masked."""
    return fitted_model().rank(tokens)


def frames(kind: str, word: str) -> bool:
    """Whether a folded word is part of how the kind is phrased, and so no word of the topic."""
    model = fitted_model()
    return kind != DEFAULT_KIND and any(
        known in model.frame_words[kind] or known in model.vocabulary.fillers
        for known in model.vocabulary.readings(word)
    )
