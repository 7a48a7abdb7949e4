"""The words of a saved name, and the part that each plays."""

from functools import cache
from typing import NamedTuple

from mizeh_core.datafiles import load_table
from mizeh_core.language.text import keys_of


class Parts(NamedTuple):
    words: tuple[str, ...]
    """Folded, without titles, emoji and punctuation."""
    minor: frozenset[int]
    """Positions that do not name the person by themselves: labels, a relative's name, half of a surname."""
    labels: frozenset[int]


@cache
def part_words(kind: str) -> frozenset[str]:
    return frozenset(load_table("mizeh_core.names", "parts")[kind].split())


def split_name(name: str) -> Parts:
    written = keys_of(name)
    words = [word for word in written if word not in part_words("titles")] or written
    labels = {i for i, word in enumerate(words) if i and word in part_words("labels")}
    minor = set(labels)
    for i, word in enumerate(words):
        if word in part_words("of") and 0 < i < len(words) - 1:
            minor.update(range(i - 1, len(words)))
        elif word.endswith("'s") and i < len(words) - 1:
            minor.update(range(i, len(words)))
        elif word in part_words("particles") and 0 < i < len(words) - 1:
            minor.update((i, i + 1))
    return Parts(tuple(word.removesuffix("'s") for word in words), frozenset(minor), frozenset(labels))
