"""Patterns that are written as data, out of word lists and named pieces."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

# One character for one, so that a position in the plain text is the same in the original.
_PLAIN = str.maketrans(
    dict.fromkeys("״“”„″", '"')
    | dict.fromkeys("׳‘’ʼ`´′", "'")
    | dict.fromkeys("־‐‑–—−", "-")
    | dict.fromkeys("\t\r\xa0\u202f\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069", " ")
)
_PLACEHOLDER = re.compile(r"(?<!\?P)<([a-z_]+)>")


def plain(text: str) -> str:
    """The text with one kind of quote, dash and space, and of the same length."""
    return text.translate(_PLAIN)


def entries(listed: str) -> list[str]:
    return [entry.replace("_", " ") for entry in listed.split()]


def by_word(lists: Mapping[str, str] | list[str]) -> dict[str, Any]:
    """Each word, with the key or the position that it is listed under."""
    pairs = enumerate(lists) if isinstance(lists, list) else lists.items()
    return {word: key for key, listed in pairs for word in entries(listed)}


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of the words that fits. Grouping them by first letter makes a miss cheap."""
    tails: dict[str, list[str]] = {}
    for word in sorted(words, key=len, reverse=True):
        tails.setdefault(word[0], []).append(re.escape(word[1:]).replace('"', "(?:\"|'')"))
    branches = "|".join(f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in tails.items())
    return f"(?:(?=[{re.escape(''.join(tails))}])(?:{branches}))"


def compiled(pattern: str, pieces: Mapping[str, str]) -> re.Pattern[str]:
    """Compile a pattern in which `<name>` stands for a piece. Case is ignored, and so are bare spaces."""
    while _PLACEHOLDER.search(pattern):
        pattern = _PLACEHOLDER.sub(lambda found: pieces[found[1]], pattern)
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE | re.MULTILINE)
