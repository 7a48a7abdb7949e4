"""One payment may leave several papers: a bill, its copy and its receipt. It counts once."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from mizeh_core.language.text import keys_of
from mizeh_core.spending.charges import Charge, newest_first
from mizeh_core.values.bill_text import pattern

_CONFIRMED_WITHIN_DAYS = 21


def _is_copy(charge: Charge, earlier: Charge) -> bool:
    ours, theirs = charge.bill, earlier.bill
    if ours.role != theirs.role or (ours.day, ours.period) != (theirs.day, theirs.period):
        return False
    return ours.number == theirs.number if ours.number else (charge.day, charge.text) == (earlier.day, earlier.text)


def _is_also_receipt(charge: Charge) -> bool:
    return charge.bill.role == "bill" and bool(pattern("both").search(charge.text.lower()))


def _settles(charge: Charge, earlier: Charge) -> bool:
    """An invoice that is also a receipt may close an earlier request for the same sum."""
    names_it = bool(earlier.bill.number) and earlier.bill.number != charge.bill.number
    return names_it and earlier.bill.number in charge.text and _is_also_receipt(charge)


def _days_apart(first: Charge, second: Charge) -> int:
    return abs(((first.day or date.min) - (second.day or date.min)).days)


def _is_same_issuer(first: Charge, second: Charge) -> bool:
    """A letterhead may be longer on one paper than on the other, or missing."""
    ours, theirs = set(keys_of(first.issuer)), set(keys_of(second.issuer))
    return ours <= theirs or theirs <= ours


def _with_one_currency(charges: Sequence[Charge]) -> list[Charge]:
    """A bill that states no currency is in that of its issuer's others, or else of all the others, if they agree."""
    stated = defaultdict[str | None, set[str]](set)
    for charge in charges:
        for key in (charge.issuer, None) if charge.currency else ():
            stated[key].add(charge.currency)

    def currency(charge: Charge) -> str:
        known = stated[charge.issuer] or stated[None]
        return charge.currency or (next(iter(known)) if len(known) == 1 else "")

    return [charge._replace(bill=charge.bill._replace(currency=currency(charge))) for charge in charges]


class _Book:
    def __init__(self) -> None:
        self.kept: dict[int, Charge] = {}
        self._by_sum = defaultdict[tuple[Decimal | None, str], list[Charge]](list)
        self._by_number = defaultdict[str, list[Charge]](list)
        self._paid: set[int] = set()

    def add(self, charge: Charge) -> None:
        same_sum = self._by_sum[charge.amount, charge.currency]
        if any(_is_copy(charge, other) or _settles(charge, other) for other in same_sum):
            return
        is_receipt = charge.bill.role == "receipt" or _is_also_receipt(charge)
        if is_receipt and (paid := self._paid_by(charge, same_sum)):
            self._paid.update(bill.document.id for bill in paid)
            # A receipt tells what a bill that cannot be read came to.
            if len(paid) > 1 or paid[0].amount is not None or charge.amount is None:
                return
            self.kept.pop(paid[0].document.id, None)
        same_sum.append(charge)
        self._by_number[charge.bill.number] += [charge] * (charge.bill.role == "bill")
        self.kept[charge.document.id] = charge

    def _paid_by(self, receipt: Charge, same_sum: Sequence[Charge]) -> list[Charge]:
        if receipt.bill.refers_to:
            named = [bill for number in receipt.bill.refers_to for bill in self._by_number[number]]
            named = [bill for bill in named if bill.amount == receipt.amount or _is_same_issuer(receipt, bill)]
            if named:
                return named
        # Dates and numbers are too often misread to part a receipt from its issuer's bill for the very same sum.
        bills = [bill for bill in same_sum if bill.bill.role == "bill" and _is_same_issuer(receipt, bill)]
        bills = [bill for bill in bills if not (_is_also_receipt(bill) and _is_also_receipt(receipt))]
        unpaid = [bill for bill in bills if bill.document.id not in self._paid]
        # One payment may leave both a confirmation and a receipt.
        paid = [bill for bill in bills if _days_apart(receipt, bill) <= _CONFIRMED_WITHIN_DAYS]
        return sorted(unpaid or paid, key=lambda bill: _days_apart(receipt, bill))[:1] if receipt.amount else []


def counted_once(charges: Sequence[Charge]) -> list[Charge]:
    """Newest first, without copies, and without the receipts of bills that are here."""
    book, oldest_first = _Book(), newest_first(_with_one_currency(charges))[::-1]
    for charge in sorted(oldest_first, key=lambda charge: charge.bill.role == "receipt"):
        book.add(charge)
    return newest_first(book.kept.values())
