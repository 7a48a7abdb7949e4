"""What speaks for a word being a surname, when nobody in the directory has it."""

from mizeh_core.language.frequency import zipf
from mizeh_core.names.equivalents import is_given_name
from mizeh_core.question.cues import cues

_UNHEARD_OF_ZIPF = 3.0
"""Slang and abbreviations are commoner than this, and most surnames are not."""


def looks_like_surname(word: str) -> bool:
    word = word.removesuffix("'s")
    is_listed = word in cues("surnames") or word.endswith(tuple(cues("surname_endings")))
    return is_listed or is_given_name(word) or zipf(word) < _UNHEARD_OF_ZIPF
