"""A back-off n-gram model over single characters."""

from math import exp, log

START, END = "^", "$"
_UNSEEN = 1e-6
_MOST_CACHED = 400_000

# The n-grams joined by spaces, and their costs: negative natural logarithms, in tenths. Apart, they pack smaller.
Columns = tuple[str, list[int]]


class Ngrams(dict[str, float]):
    """Maps a history plus one symbol to that symbol's probability, working it out on first use."""

    def __init__(self, order: int, costs: Columns, backoffs: Columns) -> None:
        super().__init__()
        self.opening = START * (order - 1)
        self._costs, self._backoffs = (
            dict(zip(grams.split(), values, strict=True)) for grams, values in (costs, backoffs)
        )

    def __missing__(self, gram: str) -> float:
        if gram in self._costs:
            probability = exp(-self._costs[gram] / 10)
        elif len(gram) == 1:
            probability = _UNSEEN
        else:
            probability = exp(-self._backoffs.get(gram[:-1], 0) / 10) * self[gram[1:]]
        if len(self) > _MOST_CACHED:
            self.clear()
        self[gram] = probability
        return probability

    def log_probability(self, word: str) -> float:
        padded, order = self.opening + word + END, len(self.opening) + 1
        return sum(log(self[padded[i : i + order]]) for i in range(len(word) + 1))
