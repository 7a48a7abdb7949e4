"""The titles that a part of one, or a mistyped one, may mean."""

from collections.abc import Mapping
from typing import TypeVar

from rapidfuzz import fuzz

from mizeh_core.language.text import keys_of

Key = TypeVar("Key")
MOST_SUGGESTED = 5
# One wrong letter in four.
_ALIKE = 75


def near_titles(typed: str, titles: Mapping[Key, str], most: int = MOST_SUGGESTED) -> list[Key]:
    """Those in which each typed word starts a word, or is nearly one. The closest come first."""
    words = keys_of(typed)

    def fits(title: str) -> bool:
        keys = keys_of(title)
        return all(any(key.startswith(word) or fuzz.ratio(word, key) >= _ALIKE for key in keys) for word in words)

    found = [key for key, title in titles.items() if words and fits(title)]
    return sorted(found, key=lambda key: -fuzz.ratio(typed.casefold(), titles[key].casefold()))[:most]
