"""The word lists of `data/cues.yaml`."""

from mizeh_core.datafiles import load_table
from mizeh_core.language.cue_words import holds_any


def listed(name: str) -> str:
    return str(load_table("mizeh_core.spending", "cues")[name])


def says(name: str, text: str) -> bool:
    """Whether a text holds an entry of a list."""
    return holds_any(listed(name), text)


def is_listed_in(name: str, word: str) -> bool:
    """As it is typed, or after one of the letters for "and", "in" and "the": more would make a noun of a small word."""
    return not {word.lower(), word[1:] if word[:1] in "ובה" else ""}.isdisjoint(listed(name).split())
