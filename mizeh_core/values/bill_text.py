"""The lines of a bill, and the patterns that read them."""

import re
from functools import cache
from typing import Any, NamedTuple

from mizeh_core.datafiles import load_table
from mizeh_core.values import numerals
from mizeh_core.values.patterns import any_of, compiled, entries, plain

# A bill says what it is and what it costs within its first pages.
_MOST_CHARACTERS = 8000
_MOST_ROWS = 400
# A longer line is read in pieces, cut at a space.
_ROW = re.compile(r"\S(?:.{0,299}(?!\S)|.{0,299})")


class BillLine(NamedTuple):
    """The characters of the line that holds a value, and of its label's if that is another."""

    start: int
    end: int


class Row(NamedTuple):
    start: int
    end: int
    text: str


def rows_of(text: str) -> list[Row]:
    """The lines that are not blank."""
    found = ((match.start(), match[0].rstrip()) for match in _ROW.finditer(plain(text[:_MOST_CHARACTERS])))
    return [Row(start, start + len(line), line) for start, line in found][:_MOST_ROWS]


def line_of(*rows: Row) -> BillLine:
    return BillLine(min(row.start for row in rows), max(row.end for row in rows))


def _table() -> Any:
    return load_table("mizeh_core.values", "bills")


@cache
def _pieces() -> dict[str, str]:
    listed = {name: any_of(entries(words)) for name, words in _table()["lists"].items()}
    return {**numerals.pieces(), **listed, **_table()["pieces"]}


@cache
def pattern(name: str) -> re.Pattern[str]:
    return compiled(_table()["patterns"][name], _pieces())


@cache
def _labels() -> list[tuple[int, re.Pattern[str]]]:
    return [(int(rank), compiled(label, _pieces())) for row in _table()["labels"] for rank, label in row.items()]


def rank_of(label: str) -> int | None:
    """How surely a label names the total: 0 for a label of something else, None for words that say nothing."""
    return next((rank for rank, known in _labels() if known.search(label)), None)
