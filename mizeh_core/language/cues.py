"""Cues: named lists of phrases, kept as data, and whether a text holds one.

A file maps each cue's name to lines of regular expressions. They match whole words of a sentence that has been folded:
lower case, one space between words, and no punctuation or apostrophes. So a plain phrase is its own pattern.
`^` and `$` are the ends of a sentence, and `{name}` stands for another cue of the same file.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from mizeh_core.datafiles import load_table
from mizeh_core.language.text import keys_of

LINK = re.compile(r"https?://\S+")
_SENTENCE = re.compile(r"(?:[^.!?\n]|\.(?=\S))+[.!?]*")
_OTHER_CUE = re.compile(r"\{([a-z_]+)\}")
_READ_CHARACTERS = 1500


class Folded(NamedTuple):
    """A sentence as cues read it."""

    words: str
    has_question_mark: bool


@lru_cache(maxsize=20_000)
def folded_sentences(text: str) -> tuple[Folded, ...]:
    parts = _SENTENCE.findall(LINK.sub(" ", text[:_READ_CHARACTERS]))
    return tuple(Folded(" ".join(keys_of(part)).replace("'", ""), "?" in part) for part in parts)


class Cues:
    """The cues of `data/NAME.yaml` in a package. The file is read when one is first used."""

    def __init__(self, package: str, name: str) -> None:
        self._file = (package, name)
        self._patterns: dict[str, re.Pattern[str]] = {}

    def _source(self, cue: str) -> str:
        lines = "|".join(load_table(*self._file)[cue].splitlines())
        return "(?:" + _OTHER_CUE.sub(lambda other: self._source(other[1]), lines) + ")"

    def pattern(self, cue: str) -> re.Pattern[str]:
        """For the words of a folded sentence."""
        if cue not in self._patterns:
            self._patterns[cue] = re.compile(rf"(?<!\S){self._source(cue)}(?!\S)")
        return self._patterns[cue]

    def find(self, cue: str, text: str | None) -> re.Match[str] | None:
        """The first match, in the folded words of its sentence."""
        search = self.pattern(cue).search
        for sentence in folded_sentences(text or ""):
            if found := search(sentence.words):
                return found
        return None

    def has(self, cue: str, text: str | None) -> bool:
        return self.find(cue, text) is not None

    def states(self, cue: str, text: str | None, *, unless: str | None = None) -> bool:
        """Whether a sentence that is no question has the cue, and does not have the other."""
        return any(
            not is_question and self.pattern(cue).search(words) and not (unless and self.pattern(unless).search(words))
            for words, is_question in folded_sentences(text or "")
        )

    def is_word(self, cue: str, word: str) -> bool:
        """Whether a folded word or phrase is, as a whole, one of the cue's."""
        return self.pattern(cue).fullmatch(word) is not None
