"""Pages whose words are in a picture, with or without a typed footer, stamp or page number."""

from typing import Any

from pypdfium2 import raw

from mizeh_core.language.text import keys_of
from mizeh_core.sources.pictures.reader import read_page

# A logo takes less of a page, and a till receipt more.
_LEAST_SHARE_OF_PAGE = 0.1
# With more type than this beside or upon them, pictures are illustrations or a background.
_MOST_TYPE_TO_PICTURE = 0.25
# A scanner that has read a page lays its words over it, unseen. Fewer may be only its own mark.
_FEWEST_WORDS_OF_A_LAYER = 20
_MOSTLY = 0.7
_GLIMPSE_PIXELS = 200


def _area(picture: Any) -> float:
    """A picture is a unit square, stretched by its own matrix and by those of the forms around it."""
    matrix = picture.get_matrix()
    stretch: float = abs(matrix.a * matrix.d - matrix.b * matrix.c)
    return stretch * _area(picture.container) if picture.container else stretch


def _typed_area(page: Any) -> float:
    text_page = page.get_textpage()
    boxes = map(text_page.get_rect, range(text_page.count_rects()))
    return float(sum((right - left) * (top - bottom) for left, bottom, right, top in boxes))


def _has_text_layer(page: Any, typed: str) -> bool:
    modes = map(raw.FPDFTextObj_GetTextRenderMode, page.get_objects([raw.FPDF_PAGEOBJ_TEXT]))
    return len(typed.split()) >= _FEWEST_WORDS_OF_A_LAYER and raw.FPDF_TEXTRENDERMODE_INVISIBLE in modes


def _is_blank(page: Any) -> bool:
    glimpse = page.render(scale=_GLIMPSE_PIXELS / max(page.get_size()), grayscale=True).to_pil()
    return len(glimpse.convert("L").getcolors()) == 1


def is_scan(page: Any, typed: str) -> bool:
    """Letters that are drawn as shapes count as a scan too."""
    pictures = list(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    if not typed:
        return bool(pictures) or not _is_blank(page)
    pictured = sum(map(_area, pictures))
    if pictured < _LEAST_SHARE_OF_PAGE * page.get_width() * page.get_height():
        return False
    return _typed_area(page) < _MOST_TYPE_TO_PICTURE * pictured and not _has_text_layer(page, typed)


def read_scan(page: Any) -> str:
    """What is typed is hidden first, since a second, worse reading of it would contradict the first."""
    for text in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
        raw.FPDFTextObj_SetTextRenderMode(text, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    return read_page(page)


def adds_to(seen: str, typed: str) -> bool:
    """Not if the typed text is an earlier reading of the same picture."""
    words = set(keys_of(seen))
    return len(words.intersection(keys_of(typed))) < _MOSTLY * len(words)
