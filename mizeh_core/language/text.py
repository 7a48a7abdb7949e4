"""Characters and words: marks, scripts, and the form in which words are compared."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

from unidecode import unidecode

Language = Literal["he", "en"]

_MARKS = re.compile("[\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff]")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_POINTS = "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0300-\u036f"
_SINGLE_QUOTES, _DOUBLE_QUOTES = "'\u05f3\u2018\u2019\u02bc`\u00b4\u2032", '"\u05f4\u201c\u201d\u201e\u2033'
_QUOTES = str.maketrans(dict.fromkeys(_SINGLE_QUOTES, "'") | dict.fromkeys(_DOUBLE_QUOTES, '"'))
_POINT = re.compile(f"[{_POINTS}]")
_HEBREW = re.compile("[א-ת]")
_LATIN = re.compile("[A-Za-z\u00c0-\u024f]")
_FINALS = str.maketrans("ךםןףץ", "כמנפצ")
_TO_FINAL = dict(zip("כמנפצ", "ךםןףץ", strict=True))
_HEBREW_RUN = f"[א-ת\ufb1d-\ufb4f][א-ת\ufb1d-\ufb4f{_POINTS}]*"
_OTHER_RUN = "(?:[^\\W_א-ת\ufb1d-\ufb4f][\u0300-\u036f]*)+"
# A word never mixes Hebrew with another script, so a prefix letter comes apart from a Latin name or a number.
_WORD = re.compile(
    f"{_HEBREW_RUN}(?:[{_SINGLE_QUOTES}{_DOUBLE_QUOTES}]{{1,2}}{_HEBREW_RUN})*(?:(?<=[גזצץת])[{_SINGLE_QUOTES}])?"
    f"|\\d+(?:[./:-]\\d+|,\\d{{1,3}}(?!\\d))+|{_OTHER_RUN}(?:[{_SINGLE_QUOTES}]{_OTHER_RUN})*"
)
_PLAIN_WORD = re.compile("[א-ת]+|[A-Za-z]+")
_PLAIN_WORDS = re.compile("[א-ת ]+|[A-Za-z ]+")
# The full stop of "serial no." ends no sentence.
_NO_SHORT_FORM = r"(?<!\b[Nn]o\.)(?<!\b[DM]r\.)(?<!\b(?:Mrs|[Tt]el|[Rr]ef)\.)(?<!\b(?:Prof|[Ii]ncl|[Ee]xcl)\.)"
_SENTENCE_END = re.compile(rf"{_NO_SHORT_FORM}(?<=[^\d\s][.!?;])\s+|(?<=\d\d[.!?;])\s+|\n\s*")


class Word(NamedTuple):
    text: str
    key: str
    start: int
    end: int


def strip_marks(text: str) -> str:
    """Remove direction marks and byte order marks. Joiners stay: Persian and emoji need them."""
    return text if text.isascii() else _MARKS.sub("", text)


def printable(text: str) -> str:
    """Replace the control characters that a terminal would obey."""
    return _CONTROLS.sub("\ufffd", text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return " ".join(strip_marks(text).split())


def plain_quotes(text: str) -> str:
    """Turn every geresh and curly quote into its ASCII form, keeping the length."""
    return text.translate(_QUOTES)


def is_hebrew(text: str) -> bool:
    return _HEBREW.search(text) is not None


def is_latin(text: str) -> bool:
    return _LATIN.search(text) is not None


def language_of(text: str, default: Language = "en") -> Language:
    """The language of a question. Names come in either script, so capitalised words inside it do not vote."""
    words = [word.text for word in split_words(text)]
    voters = words[:1] * 2 + [word for word in words[1:] if not word[0].isupper()]
    hebrew, latin = sum(map(is_hebrew, voters)), sum(map(is_latin, voters))
    return default if not hebrew + latin else "he" if hebrew >= latin else "en"


@lru_cache(maxsize=100_000)
def fold(word: str) -> str:
    """A word as it is compared: lower case, with no vowel points or accents, and plain quotes."""
    if _PLAIN_WORD.fullmatch(word):
        return word.lower()
    word = plain_quotes(word).replace("''", '"').casefold()
    if word.isascii():
        return word
    if is_latin(word) and not is_hebrew(word):
        return unidecode(word).lower() or word
    return _POINT.sub("", unicodedata.normalize("NFKD", word)) or word


def without_finals(word: str) -> str:
    return word.translate(_FINALS)


def with_final(word: str) -> str:
    """Spell a Hebrew word's last letter in its final form."""
    stem = word.rstrip("'")
    return stem[:-1] + _TO_FINAL.get(stem[-1:], stem[-1:]) + word[len(stem) :]


def split_words(text: str) -> list[Word]:
    return [Word(match[0], fold(match[0]), match.start(), match.end()) for match in _WORD.finditer(text)]


def keys_of(text: str) -> list[str]:
    return text.lower().split() if _PLAIN_WORDS.fullmatch(text) else list(map(fold, _WORD.findall(text)))


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Where each sentence or line starts and ends."""
    edges = [0, *(edge for match in _SENTENCE_END.finditer(text) for edge in match.span()), len(text)]
    return [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if text[start:end].strip()]


def chunk_spans(text: str, size: int) -> list[tuple[int, int]]:
    """Cover a text with runs of whole sentences of up to `size` characters. A longer sentence breaks at a space."""
    spans: list[tuple[int, int]] = []
    for start, end in sentence_spans(text):
        if spans and end - spans[-1][0] <= size:
            spans[-1] = (spans[-1][0], end)
            continue
        while end - start > size:
            space = text.rfind(" ", start + size // 2, start + size)
            cut = space if space > start else start + size
            spans.append((start, cut))
            start = cut + (space > start)
        spans.append((start, end))
    return spans
