"""What a written number is worth, and which currency a sign or a word names."""

import re
from decimal import Decimal
from functools import cache
from typing import Any

from mizeh_core.datafiles import load_table
from mizeh_core.values.patterns import any_of, by_word, compiled, entries, plain

_FIGURE = r"\d[\d.,]*"
_DECIMAL_COMMA = re.compile(r",\d\d?$")
_THOUSAND = 1000


def table() -> Any:
    return load_table("mizeh_core.values", "values")


@cache
def _words(name: str) -> dict[str, str]:
    return by_word(table()[name])


@cache
def pieces() -> dict[str, str]:
    """The word lists and pieces that patterns for values are made of."""
    keyed = {name: any_of(_words(name)) for name in ("currencies", "numerals", "scales")}
    listed = {name: any_of(entries(words)) for name, words in table()["lists"].items()}
    dates = load_table("mizeh_core.values", "dates")
    listed |= {name: any_of(by_word(dates[name])) for name in ("months", "weekdays", "duals")}
    return {**keyed, **listed, **table()["pieces"]}


@cache
def _parts() -> re.Pattern[str]:
    return re.compile(f"{_FIGURE}|{any_of(_words('numerals') | _words('scales'))}")


def currency_of(sign: str) -> str:
    """The ISO code for a sign or a word, or "" if it names no currency."""
    return _words("currencies").get(sign.lower().replace("''", '"'), "")


def figure_of(digits: str) -> Decimal:
    """Read "1,850.50", and "1.850,50" too."""
    if _DECIMAL_COMMA.search(digits):
        return Decimal(digits.replace(".", "").replace(",", "."))
    return Decimal(digits.replace(",", ""))


def number_of(written: str) -> Decimal:
    """Read digits, words or both: "2.5k", "three hundred and fifty"."""
    thousands = rest = Decimal(0)
    for part in _parts().findall(written.lower()):
        if scale := _words("scales").get(part):
            rest = (rest or 1) * Decimal(scale)
            rest = rest.to_integral_value() if rest == rest.to_integral_value() else rest
        else:
            rest += Decimal(_words("numerals").get(part) or figure_of(part))
        if rest >= _THOUSAND and not part[0].isdigit():
            thousands, rest = thousands + rest, Decimal(0)
    return thousands + rest


@cache
def _written() -> re.Pattern[str]:
    return compiled("<lead>(?P<spelled><spelled>)<end>|<alone>(?P<scaled><figure>[ ]?<scales>)<end>", pieces())


def worded_numbers(text: str) -> list[tuple[int, int, Decimal]]:
    """Those that are not in digits alone, each with its start and its end: "forty", "2.5k"."""
    found = ((match, match.lastgroup or "") for match in _written().finditer(plain(text)))
    return [(*match.span(group), number_of(match[group])) for match, group in found]
