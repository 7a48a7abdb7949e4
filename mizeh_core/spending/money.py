"""Sums of money, one for each currency."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal

from mizeh_core.language.layout import isolate
from mizeh_core.spending.charges import Charge

_CENT = Decimal("0.01")
_SIGNS = {"ILS": "₪", "USD": "$", "EUR": "€", "GBP": "£"}


def by_currency(charges: Iterable[Charge]) -> dict[str, list[Charge]]:
    """Those whose total was read, the commonest currency first."""
    found = defaultdict[str, list[Charge]](list)
    for charge in charges:
        if charge.amount is not None:
            found[charge.currency].append(charge)
    return dict(sorted(found.items(), key=lambda pair: -len(pair[1])))


def sum_of(charges: Iterable[Charge]) -> Decimal:
    """Of charges in one currency."""
    return sum((charge.amount or Decimal() for charge in charges), Decimal())


def money(amount: Decimal, currency: str) -> str:
    figure = f"{abs(amount).quantize(_CENT, ROUND_HALF_UP):,}".removesuffix(".00")
    written = f"{_SIGNS[currency]}{figure}" if currency in _SIGNS else f"{figure} {currency}".strip()
    return isolate("-" * (amount < 0) + written, "ltr")
