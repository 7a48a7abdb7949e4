"""Find the amounts, numbers, phones, codes, links and addresses in a text."""

import re
from decimal import Decimal
from functools import cache
from typing import Literal, NamedTuple, get_args

from mizeh_core.values.numerals import currency_of, number_of, pieces, table
from mizeh_core.values.patterns import compiled, plain

Sort = Literal["amount", "number", "percent", "duration", "phone", "code", "link", "email", "address"]

_DIGIT = re.compile(r"\d")
# Stands in for what an earlier rule took. No pattern matches it.
_TAKEN = "\0"
# A span with no number of its own is a Hebrew dual.
_DUAL = Decimal(2)


class Value(NamedTuple):
    sort: Sort
    start: int
    end: int
    text: str
    """As written, with its currency sign or unit."""
    number: Decimal | None
    """For an amount, a number, a percent and a duration."""
    currency: str
    """The ISO code, for an amount that names one."""


class _Rule(NamedTuple):
    sort: Sort | None
    """None for what only looks like a value: a date, a clock time, the number of a list item."""
    pattern: re.Pattern[str]
    needs_digit: bool


@cache
def _rules() -> list[_Rule]:
    sorts: dict[str, Sort | None] = {"none": None} | {sort: sort for sort in get_args(Sort)}
    return [
        _Rule(sorts[name], compiled(row[name], pieces()), "worded" not in row)
        for row in table()["patterns"]
        for name in row.keys() & sorts
    ]


@cache
def _hint() -> re.Pattern[str]:
    return compiled(table()["hint"], pieces())


def find_values(text: str) -> list[Value]:
    """The values in order, none overlapping. Dates and clock times are not among them."""
    has_digit = _DIGIT.search(text) is not None
    if not has_digit and not _hint().search(text):
        return []
    values: list[Value] = []
    left = plain(text)
    for rule in _rules():
        if rule.needs_digit and not has_digit:
            continue
        if found := list(rule.pattern.finditer(left)):
            values += [_value(rule.sort, match, text) for match in found if rule.sort]
            left = _without(left, found)
            has_digit = _DIGIT.search(left) is not None
    return sorted(values, key=lambda value: value.start)


def _span(match: re.Match[str]) -> tuple[int, int]:
    return match.span("value" if "value" in match.re.groupindex else 0)


def _value(sort: Sort, match: re.Match[str], text: str) -> Value:
    start, end = _span(match)
    parts = match.groupdict()
    number = None
    if "number" in parts:
        number = number_of(parts["number"]) if parts["number"] else _DUAL
    return Value(sort, start, end, text[start:end], number, currency_of(parts.get("iso") or parts.get("currency", "")))


def _without(text: str, found: list[re.Match[str]]) -> str:
    kept, position = [], 0
    for start, end in map(_span, found):
        kept += [text[position:start], _TAKEN * (end - start)]
        position = end
    return "".join(kept) + text[position:]
