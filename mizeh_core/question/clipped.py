"""Spoken Hebrew clips the object marker and the article to one letter before a noun. This writes them out."""

import re
from collections.abc import Callable

from mizeh_core.language.frequency import is_verb, zipf
from mizeh_core.language.lexicon import words
from mizeh_core.names.equivalents import is_given_name
from mizeh_core.question.wanted import names_sort, sorts

_CLIPPED = re.compile(r"(?<!\S)ת['׳]?([א-ת]{3,})\b")
_WRITTEN_OUT = "את ה"
# A rarer noun than this is likelier to be the stem of a verb in the future tense.
_COMMON_NOUN_ZIPF = 4.0
# With three letters after it, the first is too often a past verb's own.
_LONG_NOUN = 4


def unclipped(text: str, is_name: Callable[[str], bool]) -> str:
    def written_out(match: re.Match[str]) -> str:
        word, noun = match[0], match[1]
        is_word = zipf(word) or word in words("command", "filler") or is_given_name(word) or is_name(word)
        is_noun = (
            min(zipf(noun), zipf("ה" + noun)) >= _COMMON_NOUN_ZIPF and not is_verb(word) and len(noun) >= _LONG_NOUN
        )
        is_noun = is_noun or any(names_sort(noun, sort) for sort in sorts())
        return _WRITTEN_OUT + noun if is_noun and not is_word else word

    return _CLIPPED.sub(written_out, text)
