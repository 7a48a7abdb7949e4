"""Which of a bill's figures is its total."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import cycle
from typing import NamedTuple

from mizeh_core.values.bill_text import BillLine, Row, line_of, pattern, rank_of
from mizeh_core.values.numerals import currency_of, figure_of

# The rank of a bare "total" among the labels of data/bills.yaml.
PLAIN_TOTAL = 3
_SUBTOTAL = 1
# Of two totals, the one that equals what was handed over less the change wins, whatever their labels.
_PAID_BONUS = 4
_MOST_ROUNDING = Decimal("0.5")
# How far below a total its rounded form may stand, in figures.
_ROUNDING_REACH = 4
# The most lines that a block of labels and figures is followed for.
_BLOCK_REACH = 12
_CENTS = re.compile(r"[.,]\d\d$")
_WORD = re.compile(r"[^\W\d_]{2}")
_COLUMN_GAP = re.compile(r" {2,}|\|")


class Figure(NamedTuple):
    number: Decimal
    is_negative: bool
    currency: str
    text: str
    line: BillLine
    label: str
    rank: int | None
    is_money: bool
    """It has cents or a currency, as a count or a serial number has not."""


def find_total(text: str, rows: list[Row]) -> Figure | None:
    figures = [figure for place in range(len(rows)) for figure in _figures(text, rows, place)]
    summary = next((row.start for row in rows if pattern("summary").search(row.text)), len(text))
    paid = _paid(figures)

    def merit(figure: Figure) -> tuple[bool, bool, int, bool, bool, int]:
        is_paid, rank = figure.number == paid, figure.rank or 0
        is_sure = figure.line.start < summary or rank > PLAIN_TOTAL
        if is_paid:
            rank = rank + _PAID_BONUS if rank >= PLAIN_TOTAL else PLAIN_TOTAL - 1
        # A paid invoice ends with a balance of nothing, which is not what it cost.
        return figure.number != 0, is_sure, rank, is_paid, figure.is_money, figure.line.start

    options = [figure for figure in figures if _may_be_total(figure, paid)]
    return _rounded(max(options, key=merit), figures) if options else None


def stated_currency(rows: list[Row]) -> str:
    """The currency that the document names most often."""
    signs = [
        currency_of(found[found.lastgroup or 0]) for row in rows for found in pattern("currency").finditer(row.text)
    ]
    return max(dict.fromkeys(signs), key=signs.count, default="")


def _may_be_total(figure: Figure, paid: Decimal | None) -> bool:
    rank = figure.rank
    if rank is not None and rank >= PLAIN_TOTAL:
        return True
    if paid is not None:
        return figure.number == paid
    return rank is not None and rank > _SUBTOTAL and figure.is_money


def _paid(figures: list[Figure]) -> Decimal | None:
    """What was tendered less the change, if the receipt gives both."""
    tendered = None
    for figure in figures:
        if pattern("change").search(figure.label):
            if tendered is not None and tendered > figure.number:
                return tendered - figure.number
        elif figure.is_money and figure.number and pattern("tendered").search(figure.label):
            tendered = figure.number
    return None


def _rounded(total: Figure, figures: list[Figure]) -> Figure:
    """The figure that follows a rounding line below the total and differs by just that much, or else the total."""
    after = figures[figures.index(total) + 1 :][:_ROUNDING_REACH]
    for place, step in enumerate(after):
        if 0 < step.number <= _MOST_ROUNDING and pattern("rounding").search(step.label):
            return next(
                (later for later in after[place + 1 :] if abs(later.number - total.number) == step.number), total
            )
    return total


def _figures(text: str, rows: list[Row], place: int) -> Iterator[Figure]:
    row = rows[place]
    matches = _money_in(row)
    for match, (label, label_row) in zip(matches, _labels(rows, place, matches), strict=True):
        is_recurring = pattern("recurring").match(row.text[match.end() :])
        start = match.start("before" if match["before"] else "figure")
        yield Figure(
            number=figure_of(match["figure"]),
            is_negative=match["minus"] == "-" or bool(match["inner_minus"]),
            currency=currency_of(match["after"] or match["before"] or ""),
            text=text[row.start + start : row.start + match.end()],
            line=line_of(row, label_row),
            label=label,
            rank=0 if is_recurring else rank_of(label),
            is_money=_is_money(match),
        )


def _is_money(match: re.Match[str]) -> bool:
    return bool(match["before"] or match["after"] or _CENTS.search(match["figure"]))


def _money_in(row: Row) -> list[re.Match[str]]:
    """A row's figures. Beside one that is plainly money, the others are counts and belong to the label."""
    matches = list(pattern("money").finditer(row.text))
    return [match for match in matches if _is_money(match)] or matches


def _labels(rows: list[Row], place: int, matches: list[re.Match[str]]) -> list[tuple[str, Row]]:
    """The words that go with each figure of a row, and the row that they are on."""
    if not matches:
        return []
    row = rows[place]
    edges = [0, *(edge for match in matches for edge in match.span()), len(row.text)]
    gaps = [row.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    if _WORD.search(gaps[0]):
        return [(gap, row) for gap in gaps[:-1]]
    # Text taken from a right-to-left page often has the figure first.
    if any(rank_of(gap) is not None for gap in gaps[1:]):
        return [(gap, row) for gap in gaps[1:]]
    is_bare = not any(_WORD.search(gap) for gap in gaps)
    return (is_bare and _labels_nearby(rows, place, len(matches))) or [(gap, row) for gap in gaps[1:]]


def _is_label(row: Row) -> bool:
    return bool(_WORD.search(row.text)) and not any(_is_money(match) for match in _money_in(row))


def _is_bare(row: Row) -> bool:
    return not _WORD.search(pattern("money").sub("", row.text)) and bool(_money_in(row))


def _labels_nearby(rows: list[Row], place: int, count: int) -> list[tuple[str, Row]]:
    """Labels for a row of bare figures: the heads of their columns, or the line that stands for this one."""
    if count > 1:
        heads = [head for head in _COLUMN_GAP.split(rows[place - 1].text) if head.strip()] if place else []
        return [(head, rows[place - 1]) for head in heads[-count:]] if len(heads) >= count else []
    before = _run(rows[:place][::-1], _is_bare)
    height = before + 1 + _run(rows[place + 1 :], _is_bare)
    # A column of labels may be followed by the column of their figures.
    is_column = _run(rows[: place - before][::-1], _is_label) >= height
    above = [rows[place - height]] if is_column else rows[max(0, place - 1) : place]
    below = rows[place + 1 : place + 2]
    nearby = [*below, *above] if _figures_come_first(rows, place) else [*above, *below]
    return [(row.text, row) for row in nearby if _is_known_label(row)][:1]


def _is_known_label(row: Row) -> bool:
    return _is_label(row) and rank_of(row.text) is not None


def _run(rows: list[Row], *tests: Callable[[Row], bool]) -> int:
    """How many of the first rows pass the tests, taken in turn."""
    near = rows[:_BLOCK_REACH]
    return next((count for count, (row, test) in enumerate(zip(near, cycle(tests))) if not test(row)), len(near))


def _figures_come_first(rows: list[Row], place: int) -> bool:
    """Whether the block of alternating lines around a figure opens with a figure and closes with a label."""
    up = _run(rows[:place][::-1], _is_known_label, _is_bare)
    down = _run(rows[place + 1 :], _is_known_label, _is_bare)
    return up % 2 == 0 and down % 2 == 1
