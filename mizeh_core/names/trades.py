"""Roles and trades: the words that mean the same one, in both languages."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from mizeh_core.datafiles import load_table
from mizeh_core.language.text import is_hebrew, keys_of

LONGEST_TRADE = 3
Phrase = tuple[str, ...]


def plain_phrase(keys: Sequence[str]) -> Phrase:
    """Folded words without the Hebrew article, a doubled letter or the possessive."""
    return tuple(
        key.lstrip("ה").replace("יי", "י").replace("וו", "ו").replace("'", "")
        if is_hebrew(key)
        else key.removesuffix("'s")
        for key in keys
    )


@cache
def _table() -> dict[Phrase, frozenset[str]]:
    lines = load_table("mizeh_core.names", "trades")["trades"].splitlines()
    table: dict[Phrase, set[str]] = defaultdict(set)
    for english, hebrew in zip(lines[::2], lines[1::2], strict=True):
        entries = [entry.replace("_", " ") for entry in f"{english} {hebrew}".split()]
        for entry in entries:
            table[plain_phrase(entry.split())].update(entries)
    return {phrase: frozenset(entries) for phrase, entries in table.items()}


def role_words(word_or_phrase: str) -> frozenset[str]:
    """Every word and phrase for this role, in both languages and with itself. Empty if it is no role."""
    return _table().get(plain_phrase(keys_of(word_or_phrase)), frozenset())


def trade_size(keys: Sequence[str]) -> int:
    """How many of these folded words, from the first, name a role; 0 if none do."""
    phrase = plain_phrase(keys[:LONGEST_TRADE])
    return next((size for size in range(len(phrase), 0, -1) if phrase[:size] in _table()), 0)


def trades_in(keys: Sequence[str]) -> Iterator[range]:
    """Where a saved name's folded words name a role. Those of "piano teacher" name two."""
    return (range(i, i + size) for i in range(len(keys)) if (size := trade_size(keys[i : i + LONGEST_TRADE])))
