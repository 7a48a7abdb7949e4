"""A page's lines from left to right, put together from where each letter is drawn."""

import ctypes
import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from pypdfium2 import raw

from mizeh_core.language.text import strip_marks
from mizeh_core.sources.pdf.forms import Field

FIELD = "\ufffc"
"""Holds the place of a form's value, which is in reading order already."""
# A gap of this share of the letters' height is a space. Of a letter with vowel points, only the ink is measured.
_SPACE, _SPACE_BY_POINTS = 0.13, 0.2
# Ink that is lower than this share is a vowel point: the smallest letter is over a third of a line high.
_POINT_HEIGHT = 0.28
# Of the font's size. A piece of a pointed letter can be as low as a dot.
_LEAST_HEIGHT = 0.8


class PrintedLine(NamedTuple):
    text: str
    values: Sequence[str] = ()
    """What each FIELD in it stands for, from left to right."""


@dataclass
class _Glyph:
    left: float
    right: float
    height: float
    letters: str = ""
    points: str = ""
    ink: tuple[float, float] = (math.inf, -math.inf)
    ink_heights: tuple[float, float] = (math.inf, -math.inf)
    value: str = ""

    @property
    def middle(self) -> float:
        return sum(self.ink) / 2


@dataclass
class _Row:
    """Places are measured along the writing and across it, so a page on its side reads like any other."""

    turns: int
    baseline: float
    height: float
    glyphs: dict[float, _Glyph] = field(default_factory=dict)
    """By where they start. One glyph can be several characters: a ligature, or a letter with its points."""
    fields: list[_Glyph] = field(default_factory=list)


def _upright(box: Sequence[float], turns: int) -> tuple[float, float, float, float]:
    left, bottom, right, top = box
    for _ in range(turns):
        left, bottom, right, top = bottom, -right, top, -left
    return min(left, right), min(bottom, top), max(left, right), max(bottom, top)


def _rows(page: Any, characters: list[str]) -> list[_Row]:
    rows: list[_Row] = []
    matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    for i, character in enumerate(characters):
        if not (letter := strip_marks(character).strip().replace(FIELD, "")):
            continue
        raw.FPDFText_GetMatrix(page.raw, i, matrix)
        raw.FPDFText_GetCharOrigin(page.raw, i, x, y)
        turns = round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) % 4
        start, baseline, _, _ = _upright((x.value, y.value) * 2, turns)
        left, bottom, right, top = _upright(page.get_charbox(i, loose=True), turns)
        ink_left, ink_bottom, ink_right, ink_top = _upright(page.get_charbox(i), turns)
        size = raw.FPDFText_GetFontSize(page.raw, i) * math.hypot(matrix.c, matrix.d)
        row, height = rows[-1] if rows else None, max(top - bottom, _LEAST_HEIGHT * size)
        if row is None or row.turns != turns or abs(baseline - row.baseline) > max(height, row.height) / 2:
            rows.append(row := _Row(turns, baseline, height))
        glyph = row.glyphs.setdefault(round(start, 2), _Glyph(start, start, height))
        if unicodedata.category(letter) == "Mn":
            glyph.points += letter
        else:
            glyph.letters = letter + glyph.letters if ink_left < glyph.ink[0] else glyph.letters + letter
        glyph.ink_heights = min(glyph.ink_heights[0], ink_bottom), max(glyph.ink_heights[1], ink_top)
        glyph.left, glyph.right = min(glyph.left, left), max(glyph.right, right)
        glyph.ink = min(glyph.ink[0], ink_left), max(glyph.ink[1], ink_right)
    return rows


def _with_points(glyphs: list[_Glyph], height: float) -> list[_Glyph]:
    """The letters, each with the points that are drawn apart from it."""

    def is_point(glyph: _Glyph) -> bool:
        # Some programs name each piece of a pointed letter after the whole, so only its size tells a point.
        is_small = glyph.ink_heights[1] - glyph.ink_heights[0] < _POINT_HEIGHT * height
        return bool(glyph.points) and (is_small or not glyph.letters)

    letters = [glyph for glyph in glyphs if not is_point(glyph)]
    for point in [glyph for glyph in glyphs if letters and is_point(glyph)]:
        named = [glyph for glyph in letters if glyph.letters == point.letters and glyph.points]
        nearest = min(named or letters, key=lambda glyph: max(glyph.left - point.middle, point.middle - glyph.right))
        nearest.points += point.points
    return letters


def _place(filled: Field, rows: list[_Row]) -> None:
    """Put a value in the line that it is written on, or else in a line of its own under the nearest one above it."""

    def rise(row: _Row) -> float:
        _, bottom, _, top = _upright(filled.box, row.turns)
        return row.baseline + row.height / 3 - max((bottom + top) / 2, top - row.height)

    row = min(rows, key=lambda row: abs(rise(row)), default=None)
    if row is None or abs(rise(row)) > row.height * 2 / 3:
        above = min((i for i in range(len(rows)) if rise(rows[i]) > 0), key=lambda i: rise(rows[i]), default=-1)
        turns = row.turns if row else 0
        _, bottom, _, top = _upright(filled.box, turns)
        rows.insert(above + 1, row := _Row(turns, bottom, top - bottom))
    left, _, right, _ = _upright(filled.box, row.turns)
    middle = (left + right) / 2
    row.fields.append(_Glyph(middle, middle, row.height, f" {FIELD} ", value=filled.value))


def _line(row: _Row) -> PrintedLine:
    height = max((glyph.height for glyph in row.glyphs.values()), default=row.height)
    glyphs = sorted([*_with_points(list(row.glyphs.values()), height), *row.fields], key=lambda glyph: glyph.left)
    text, edge = "", -math.inf
    for before, glyph in zip([*glyphs[:1], *glyphs], glyphs, strict=False):
        space = _SPACE_BY_POINTS * height if before.points or glyph.points else _SPACE * glyph.height
        text += " " * (glyph.left - edge > space) + glyph.letters + "".join(dict.fromkeys(glyph.points))
        edge = max(edge, glyph.right)
    return PrintedLine(" ".join(text.split()), [glyph.value for glyph in glyphs if glyph.value])


def lines_as_drawn(page: Any, characters: list[str], fields: list[Field]) -> list[PrintedLine]:
    rows: list[_Row] = []
    for turns, run in groupby(_rows(page, characters), key=lambda row: row.turns):
        # PDFium takes lines that are shown on their side for one line, and may give them last first.
        is_sideways = (turns - page.page.get_rotation() // 90) % 2
        lines = list(run)
        rows += sorted(lines, key=lambda row: -row.baseline) if is_sideways else lines
    for filled in fields:
        _place(filled, rows)
    return [line for line in map(_line, rows) if line.text]
