"""Finding the entries of a word list in a text, with or without Hebrew prefix letters."""

import re
from functools import cache

from mizeh_core.language.text import keys_of

_PREFIX_LETTERS = "[והבלמש]{0,2}"


@cache
def _pattern(listed: str) -> re.Pattern[str]:
    entries = (re.escape(" ".join(keys_of(entry.replace("_", " ")))) for entry in listed.split())
    return re.compile(rf"(?<!\S){_PREFIX_LETTERS}(?:{'|'.join(entries)})(?!\S)")


def holds_any(listed: str, text: str) -> bool:
    """`listed` are entries with spaces between them, and "_" inside a phrase."""
    return _pattern(listed).search(" ".join(keys_of(text))) is not None
