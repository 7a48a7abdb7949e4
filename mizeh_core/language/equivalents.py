"""Words that mean the same, in Hebrew and English, from the tables in `data/equivalents/`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product

from mizeh_core.language.terms import plain_form, trusted_bases
from mizeh_core.language.text import is_hebrew

Phrase = tuple[str, ...]
LONGEST_PHRASE = 3


@cache
def _groups() -> dict[Phrase, list[list[str]]]:
    """A group is two lines, its English words and its Hebrew ones. "_" joins a phrase."""
    found = defaultdict(list)
    for file in sorted((files("mizeh_core.language") / "data" / "equivalents").iterdir(), key=lambda file: file.name):
        lines = [line for line in file.read_text("utf-8").splitlines() if line.strip() and not line.startswith("#")]
        for english, hebrew in zip(lines[::2], lines[1::2], strict=True):
            group = f"{english} {hebrew}".split()
            for entry in group:
                found[tuple(map(plain_form, entry.split("_")))].append(group)
    return dict(found)


def _forms(word: str) -> Iterator[str]:
    yield from map(plain_form, trusted_bases(word) if is_hebrew(word) else [word])


@lru_cache(maxsize=5000)
def equivalents(phrase: Phrase) -> frozenset[Phrase]:
    """Of some folded words, which may have prefix letters. A word that is listed as it stands is not taken apart."""
    for forms in product(*map(_forms, phrase)):
        if groups := _groups().get(forms):
            return frozenset(tuple(entry.split("_")) for group in groups for entry in group)
    return frozenset()


def equivalents_in(keys: Sequence[str]) -> list[frozenset[Phrase]]:
    """For each word, its own equivalents, or those of a listed phrase that it is part of."""
    found = [equivalents((key,)) for key in keys]
    for size in range(2, LONGEST_PHRASE + 1):
        for start in range(len(keys) - size + 1):
            if of_phrase := equivalents(tuple(keys[start : start + size])):
                found[start : start + size] = [of_phrase] * size
    return found


def is_listed(word: str) -> bool:
    """Whether the tables know a folded word as it stands, so that its first letter is no prefix."""
    return (plain_form(word),) in _groups()
