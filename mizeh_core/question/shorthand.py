"""What quick typing leaves out, written out: the apostrophe of "danas number", and Hebrew's clipped "the"."""

import re
from collections.abc import Callable
from copy import copy

from mizeh_core.language.frequency import is_verb, zipf
from mizeh_core.language.lexicon import relation_of, words
from mizeh_core.language.sentence import NOUNS, Sentence
from mizeh_core.names.equivalents import is_given_name
from mizeh_core.names.trades import trade_size
from mizeh_core.people.directory import Directory
from mizeh_core.question.cues import is_cue
from mizeh_core.question.wanted import names_sort, sorts

_CLIPPED = re.compile(r"(?<!\S)ת['׳]?([א-ת]{3,})\b")
_WRITTEN_OUT = "את ה"
# A rarer noun than this is likelier to be the stem of a verb in the future tense.
_COMMON_NOUN_ZIPF = 4.0
# With three letters after it, the first is too often a past verb's own.
_LONG_NOUN = 4


def _is_possessive(s: Sentence, i: int, directory: Directory) -> bool:
    word, stem = s.key(i), s.key(i)[:-1]
    if not word.endswith("s") or not word.isalpha() or len(stem) < 3 or s.is_stop(i):
        return False
    has_noun = not s.breaks_before(i + 1) and not s.is_stop(i + 1) and not s.is_verb(i + 1)
    if relation_of([stem]) or relation_of([s.key(i - 1), stem]):
        return has_noun and not s.is_a(i - 1, "which") and s.key(i - 1) != "the"
    if directory.book.holds(word) or trade_size([stem]):
        return False
    if not zipf(word) and not is_given_name(word):
        return directory.book.holds(stem) or is_given_name(stem)
    # "Marks" and "bills" are words too.
    is_theirs = is_cue(s, i + 1, "card", "card_maybe") or s.is_a(i + 1, *NOUNS)
    return is_theirs and is_given_name(stem) and directory.book.holds(stem) and not s.is_a(i - 1, "determiner")


def with_apostrophes(s: Sentence, directory: Directory) -> Sentence:
    """The same sentence, whose keys have the apostrophes that were left out."""
    mended = copy(s)
    mended.keys = [f"{key[:-1]}'s" if _is_possessive(s, i, directory) else key for i, key in enumerate(s.keys)]
    return mended


def unclipped(text: str, is_name: Callable[[str], bool]) -> str:
    """Spoken Hebrew clips the object marker and the article to one letter before a noun."""

    def written_out(match: re.Match[str]) -> str:
        word, noun = match[0], match[1]
        is_word = zipf(word) or word in words("command", "filler") or is_given_name(word) or is_name(word)
        is_noun = (
            min(zipf(noun), zipf("ה" + noun)) >= _COMMON_NOUN_ZIPF and not is_verb(word) and len(noun) >= _LONG_NOUN
        )
        is_noun = is_noun or any(names_sort(noun, sort) for sort in sorts())
        return _WRITTEN_OUT + noun if is_noun and not is_word else word

    return _CLIPPED.sub(written_out, text)
