"""Which numbers of a text are sums of money, and how a sum is written."""

from decimal import ROUND_HALF_UP, Decimal

from mizeh_core.language.layout import isolate
from mizeh_core.language.lexicon import words
from mizeh_core.language.text import keys_of
from mizeh_core.values.finding import Value, find_values
from mizeh_core.values.numerals import table

# A bare number outside these is a count or an account's number.
_LEAST_BARE, _MOST_BARE = 20, 99_999
_LABEL_WORDS = 3
_YEARS = range(1900, 2050)
_CENT = Decimal("0.01")
_SIGNS = {"ILS": "₪", "USD": "$", "EUR": "€", "GBP": "£"}


def is_about_money(text: str) -> bool:
    """Whether it has a word of prices or of paying."""
    return not words("money").isdisjoint(keys_of(text))


def may_be_sum(text: str, value: Value) -> bool:
    """Whether a value has a currency, or is a bare number that no word before it calls a code, a room or a year."""
    if value.sort != "number":
        return value.sort == "amount"
    label = keys_of(text[: value.start])[-_LABEL_WORDS:]
    is_year = value.text.isdecimal() and int(value.text) in _YEARS and not words("before_year").isdisjoint(label[-1:])
    is_priced = "," in value.text or not words("money").isdisjoint(label[-1:])
    is_named = not words("identifier_label").isdisjoint(label[-1:] if is_about_money(" ".join(label)) else label)
    return value.text[-1].isdecimal() and not is_year and (is_priced or not is_named)


def _counts_something(text: str, value: Value) -> bool:
    following = keys_of(text[value.end :])[:1]
    return bool(following) and following[0] not in table()["lists"]["after_sum"].split()


def sums_in(text: str, *, may_count: bool = False) -> list[Value]:
    """Those with a currency, or else the bare numbers. `may_count` says that the text may be about other things."""
    values = [value for value in find_values(text) if value.number and may_be_sum(text, value)]
    bare = (value for value in values if _LEAST_BARE <= (value.number or 0) <= _MOST_BARE)
    return [value for value in values if value.sort == "amount"] or [
        value for value in bare if not (may_count and _counts_something(text, value))
    ]


def money(amount: Decimal, currency: str) -> str:
    figure = f"{abs(amount).quantize(_CENT, ROUND_HALF_UP):,}".removesuffix(".00")
    written = f"{_SIGNS[currency]}{figure}" if currency in _SIGNS else f"{figure} {currency}".strip()
    return isolate("-" * (amount < 0) + written, "ltr")
