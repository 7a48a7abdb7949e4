"""The text of a photo, or of a PDF's scanned page."""

from collections.abc import Sequence
from itertools import groupby
from statistics import mean
from typing import Any

from PIL import Image

from mizeh_core.sources.pictures.cleaning import cleaned, open_picture
from mizeh_core.sources.pictures.tesseract import ANY_LAYOUT, ONE_BLOCK, Word, words_in

_SURE, _SHORTEST_WORD = 70, 3
# Leaves and brickwork yield a sure word now and then, but not two.
_FEWEST_WORDS = 2
_LEAST_FOR_A_LINE = 35
_SIGNS = "₪$€£%"
_POINTS_AN_INCH, _DOTS_AN_INCH, _MOST_DOTS = 72, 250, 6000


def _sure_words(words: Sequence[Word]) -> int:
    return sum(word.confidence >= _SURE and sum(map(str.isalnum, word.text)) >= _SHORTEST_WORD for word in words)


def _is_stray(word: Word) -> bool:
    is_mark = not any(character.isalnum() or character in _SIGNS for character in word.text)
    return is_mark or (len(word.text) == 1 and word.confidence < _SURE)


def _is_legible(line: Sequence[Word]) -> bool:
    return bool(_sure_words(line)) or mean(word.confidence for word in line) >= _LEAST_FOR_A_LINE


def _line_text(line: Sequence[Word]) -> str:
    """The paper's edge and its shadow are read as stray marks at a line's ends."""
    kept = [place for place, word in enumerate(line) if not _is_stray(word)]
    return " ".join(word.text for word in line[kept[0] : kept[-1] + 1]) if kept and _is_legible(line) else ""


def _text_of(picture: Image.Image) -> str:
    """A look in any layout is quick where there is no text. Only one block keeps each price on its item's line."""
    picture = cleaned(picture)
    glance = words_in(picture, ANY_LAYOUT)
    if _sure_words(glance) < _FEWEST_WORDS:
        return ""
    block = words_in(picture, ONE_BLOCK)
    words = block if 2 * _sure_words(block) >= _sure_words(glance) else glance
    lines = (list(line) for _, line in groupby(words, lambda word: word.line))
    return "\n".join(filter(None, map(_line_text, lines)))


def read_photo(data: bytes) -> str:
    """Empty for a photo with no text."""
    return _text_of(open_picture(data))


def read_page(page: Any) -> str:
    scale = min(_DOTS_AN_INCH / _POINTS_AN_INCH, _MOST_DOTS / max(page.get_size()))
    return _text_of(page.render(scale=scale, grayscale=True).to_pil().convert("L"))
