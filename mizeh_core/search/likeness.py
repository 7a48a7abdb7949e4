"""What tells the sentences of a long question's subject apart: its rare words, their order and their letters."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from mizeh_core.language.text import without_finals
from mizeh_core.search.lookup import Candidate, Lookup
from mizeh_core.search.query import bm25

USUAL_WORDS = 12
"""The length of an ordinary message or line."""
_RUN_LETTERS = 3
_FIGURE_SORTS = ("amount", "quantity", "duration", "date")


@lru_cache(maxsize=50_000)
def _runs_in(key: str) -> frozenset[str]:
    word = f" {without_finals(key)} "
    return frozenset(word[i : i + _RUN_LETTERS] for i in range(len(word) - _RUN_LETTERS + 1))


def _letter_runs(keys: Iterable[str]) -> set[str]:
    return set().union(*map(_runs_in, keys))


def add_likeness_features(lookup: Lookup, pool: Sequence[Candidate]) -> None:
    runs, pairs = _letter_runs(lookup.manner.telling_words), set(pairwise(lookup.manner.words))
    keys = [found.sentence.keys for found in pool]
    scores = [
        bm25(lookup.query.hits(found.text)[0], len(said) / USUAL_WORDS / 2)
        for found, said in zip(pool, keys, strict=True)
    ]
    for found, said, score in zip(pool, keys, scores, strict=True):
        source = "document" if found.item.is_document else "message"
        found.features[f"rare_words_{source}"] = score / (max(scores) or 1)
        found.features[f"letters_{source}"] = len(runs & _letter_runs(said)) / max(len(runs), 1)
        found.features[f"pairs_{source}"] = len(pairs.intersection(pairwise(said))) / max(len(pairs), 1)
        found.features[f"figure_{source}"] = float(
            lookup.plan["wanted"] in _FIGURE_SORTS and any(key[0].isdecimal() for key in said)
        )
