"""The text of a photo, or of a PDF's scanned page."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import mean
from typing import Any, NamedTuple

from PIL import Image

from mizeh_core.sources.pictures.cleaning import cleaned
from mizeh_core.sources.pictures.opening import pages_of
from mizeh_core.sources.pictures.tesseract import ANY_LAYOUT, ONE_BLOCK, ScannedWord, words_in

_SURE, _SHORTEST_WORD = 70, 3
# Leaves and brickwork yield a sure word now and then, but not two.
_FEWEST_WORDS = 2
# Text that is upside down yields a few sure words too, but never most of its words.
_PLAINLY_UPRIGHT_WORDS, _PLAINLY_UPRIGHT_SHARE = 4, 0.6
_LEAST_FOR_A_LINE = 35
_SIGNS = "₪$€£%"
_POINTS_AN_INCH, _DOTS_AN_INCH, _MOST_DOTS = 72, 250, 6000


class _Glance(NamedTuple):
    """A look in any layout, which is quick where there is no text."""

    picture: Image.Image
    words: list[ScannedWord]

    @property
    def level_words(self) -> int:
        return _sure_words([word for word in self.words if word.is_level])

    @property
    def is_plainly_upright(self) -> bool:
        return self.level_words >= max(_PLAINLY_UPRIGHT_WORDS, _PLAINLY_UPRIGHT_SHARE * sum(map(_is_long, self.words)))


def _is_long(word: ScannedWord) -> bool:
    return sum(map(str.isalnum, word.text)) >= _SHORTEST_WORD


def _sure_words(words: Sequence[ScannedWord]) -> int:
    return sum(word.confidence >= _SURE and _is_long(word) for word in words)


def _is_stray(word: ScannedWord) -> bool:
    is_mark = not any(character.isalnum() or character in _SIGNS for character in word.text)
    return is_mark or (len(word.text) == 1 and word.confidence < _SURE)


def _is_legible(line: Sequence[ScannedWord]) -> bool:
    return bool(_sure_words(line)) or mean(word.confidence for word in line) >= _LEAST_FOR_A_LINE


def _line_text(line: Sequence[ScannedWord]) -> str:
    """The paper's edge and its shadow are read as stray marks at a line's ends."""
    kept = [place for place, word in enumerate(line) if not _is_stray(word)]
    return " ".join(word.text for word in line[kept[0] : kept[-1] + 1]) if kept and _is_legible(line) else ""


def _glances(picture: Image.Image) -> Iterator[_Glance]:
    """At each way that the paper may lie. Where nothing looks like letters, nothing does upside down either."""
    for lying in (picture, picture.transpose(Image.Transpose.ROTATE_90)):
        straight = cleaned(lying)
        yield (glance := _Glance(straight, words_in(straight, ANY_LAYOUT)))
        if glance.words:
            turned = straight.transpose(Image.Transpose.ROTATE_180)
            yield _Glance(turned, words_in(turned, ANY_LAYOUT))


def _upright(picture: Image.Image) -> _Glance:
    glances = []
    for glance in _glances(picture):
        glances.append(glance)
        if glance.is_plainly_upright:
            break
    return max(glances, key=lambda glance: glance.level_words)


def _text_of(picture: Image.Image) -> str:
    """Only reading it as one block keeps each price on its item's line."""
    picture, glance = _upright(picture)
    if _sure_words(glance) < _FEWEST_WORDS:
        return ""
    block = words_in(picture, ONE_BLOCK)
    words = block if 2 * _sure_words(block) >= _sure_words(glance) else glance
    lines = (list(line) for _, line in groupby(words, lambda word: word.line))
    return "\n".join(filter(None, map(_line_text, lines)))


def read_pages(data: bytes) -> list[str]:
    """The text of each page of a picture file."""
    return list(map(_text_of, pages_of(data)))


def read_photo(data: bytes) -> str:
    """Empty for a photo with no text."""
    return "\n\n".join(filter(None, read_pages(data)))


def read_page(page: Any) -> str:
    scale = min(_DOTS_AN_INCH / _POINTS_AN_INCH, _MOST_DOTS / max(page.get_size()))
    return _text_of(page.render(scale=scale, grayscale=True, may_draw_forms=False).to_pil().convert("L"))
