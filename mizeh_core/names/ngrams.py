"""A back-off n-gram model over single characters."""

from collections.abc import Iterator
from functools import lru_cache
from math import exp, log

START, END = "^", "$"
_UNSEEN = 1e-6

# The n-grams joined by spaces, and their costs: negative natural logarithms, in tenths. Apart, they pack smaller.
Columns = tuple[str, list[int]]


def _probabilities(grams: str, costs: list[int]) -> Iterator[tuple[str, float]]:
    known = {cost: exp(-cost / 10) for cost in set(costs)}
    return zip(grams.split(), map(known.__getitem__, costs), strict=True)


class Ngrams(dict[str, float]):
    """Maps a history plus one symbol to that symbol's probability, backing off to a shorter history."""

    def __init__(self, order: int, costs: Columns, backoffs: Columns) -> None:
        super().__init__(_probabilities(*costs))
        self.opening = START * (order - 1)
        self.backoffs = dict(_probabilities(*backoffs))
        self.of_start = lru_cache(maxsize=100_000)(self._of_start)

    def __missing__(self, gram: str) -> float:
        probability = self.backoffs.get(gram[:-1], 1.0) * self[gram[1:]] if len(gram) > 1 else _UNSEEN
        # Pairs are few, and nearly every look-up ends at one.
        if len(gram) == 2:
            self[gram] = probability
        return probability

    def _of_start(self, letters: str) -> float:
        """The probability that a word starts so."""
        last = (self.opening + letters)[len(letters) - 1 :]
        return self.of_start(letters[:-1]) * self[last] if letters else 1.0

    def log_probability(self, word: str) -> float:
        padded, order = self.opening + word + END, len(self.opening) + 1
        return sum(log(self[padded[i : i + order]]) for i in range(len(word) + 1))
