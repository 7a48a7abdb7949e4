"""Which payment settles which bill. A bill, its copy, its receipt and a message about it count once."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal

from mizeh_core.language.text import keys_of
from mizeh_core.notes.bills import Charge, newest_first
from mizeh_core.notes.record import Note, NoteLink
from mizeh_core.values.bill_text import pattern

_CONFIRMED_WITHIN_DAYS, _TOLD_WITHIN_DAYS = 21, 60


def _identity(charge: Charge, *, by_number: bool) -> Hashable:
    """What a paper shares with its copies: its number, or else its whole text."""
    bill = charge.bill
    return bill.role, bill.day, bill.period, bill.number if by_number else (charge.day, charge.text)


def _is_also_receipt(charge: Charge) -> bool:
    return charge.bill.role == "bill" and bool(pattern("both").search(charge.text.lower()))


def _day(note: Note) -> int:
    return (note.when.day if note.when else date.min).toordinal()


def _issuer(charge: Charge) -> frozenset[str]:
    return frozenset(keys_of(charge.issuer))


def _is_same_issuer(first: Charge, second: Charge) -> bool:
    """A letterhead may be longer on one paper than on the other, or missing."""
    ours, theirs = _issuer(first), _issuer(second)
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

    return [
        replace(charge, value=charge.value and charge.value._replace(currency=currency(charge))) for charge in charges
    ]


class _Shelf:
    """Bills of one sum and one issuer, oldest first."""

    def __init__(self) -> None:
        self.bills: list[Charge] = []
        self.unpaid: list[Charge] = []

    def nearest_unpaid(self, day: int, paid: set[int]) -> Charge | None:
        while (bill := _nearest(self.unpaid, day)) and bill.document.id in paid:
            del self.unpaid[bisect_left(self.unpaid, _day(bill), key=_day)]
        return bill


def _nearest(bills: Sequence[Charge], day: int) -> Charge | None:
    """Of several that are equally near, the first."""
    after = bisect_left(bills, day, key=_day)
    places = [bisect_left(bills, _day(bills[after - 1]), key=_day), after] if after else [after]
    return min((bills[i] for i in places if i < len(bills)), key=lambda bill: abs(_day(bill) - day), default=None)


class _SameSum:
    """The papers of one sum, filed so that a new one is not compared with each of them."""

    def __init__(self) -> None:
        self._identities: set[Hashable] = set()
        self._shelves: dict[frozenset[str], defaultdict[bool, _Shelf]] = {}
        """By issuer, and by whether the bills are also receipts."""
        self._issuers_with = defaultdict[str, list[frozenset[str]]](list)
        self._issuers_under = defaultdict[str, list[frozenset[str]]](list)
        """Each issuer stands under one of its words only."""

    def add(self, charge: Charge) -> None:
        self._identities |= {_identity(charge, by_number=True), _identity(charge, by_number=False)}
        if charge.bill.role != "bill":
            return
        if (issuer := _issuer(charge)) not in self._shelves:
            self._shelves[issuer] = defaultdict(_Shelf)
            self._issuers_under[self._rarest(issuer)].append(issuer)
            for word in issuer:
                self._issuers_with[word].append(issuer)
        shelf = self._shelves[issuer][_is_also_receipt(charge)]
        shelf.bills.append(charge)
        shelf.unpaid.append(charge)

    def has_copy_of(self, charge: Charge) -> bool:
        return _identity(charge, by_number=bool(charge.bill.number)) in self._identities

    def shelves_for(self, receipt: Charge) -> Iterator[_Shelf]:
        """Those with the bills that it may have paid."""
        ours = _issuer(receipt)
        longer = self._issuers_with[self._rarest(ours)] if ours else self._shelves
        shorter = (issuer for word in ("", *ours) for issuer in self._issuers_under[word])
        for theirs in {*longer, *shorter}:
            if ours <= theirs or theirs <= ours:
                yield self._shelves[theirs][False]
                if not _is_also_receipt(receipt):
                    yield self._shelves[theirs][True]

    def _rarest(self, issuer: frozenset[str]) -> str:
        return min(issuer, key=lambda word: len(self._issuers_with[word]), default="")


class _Book:
    """It takes bills oldest first, and then receipts."""

    def __init__(self) -> None:
        self.notes: list[Charge] = []
        self._by_sum = defaultdict[tuple[Decimal | None, str], _SameSum](_SameSum)
        self._by_number = defaultdict[str, list[Charge]](list)
        self._paid: set[int] = set()

    def add(self, charge: Charge) -> None:
        same_sum = self._by_sum[charge.amount, charge.currency]
        if same_sum.has_copy_of(charge):
            return
        is_receipt = charge.bill.role == "receipt" or _is_also_receipt(charge)
        if is_receipt and (paid := self._paid_by(charge, same_sum)):
            self._paid.update(bill.document.id for bill in paid)
            # A receipt tells what a bill that cannot be read came to.
            if len(paid) > 1 or paid[0].amount is not None or charge.amount is None:
                self.notes += [replace(charge, sort="payment", link=NoteLink("settles", bill)) for bill in paid]
                return
            charge = replace(charge, link=NoteLink("replaces", paid[0]))
        same_sum.add(charge)
        self._by_number[charge.bill.number] += [charge] * (charge.bill.role == "bill")
        self.notes.append(replace(charge, state="done") if is_receipt else charge)

    def _paid_by(self, receipt: Charge, same_sum: _SameSum) -> list[Charge]:
        if receipt.bill.refers_to:
            named = [bill for number in receipt.bill.refers_to for bill in self._by_number[number]]
            named = [bill for bill in named if bill.amount == receipt.amount or _is_same_issuer(receipt, bill)]
            if named:
                return named
        if not receipt.amount:
            return []
        # Dates and numbers are too often misread to part a receipt from its issuer's bill for the very same sum.
        day, shelves = _day(receipt), list(same_sum.shelves_for(receipt))
        unpaid = [bill for shelf in shelves if (bill := shelf.nearest_unpaid(day, self._paid))]
        # One payment may leave both a confirmation and a receipt.
        nearest = filter(None, (_nearest(shelf.bills, day) for shelf in shelves))
        paid = [bill for bill in nearest if abs(_day(bill) - day) <= _CONFIRMED_WITHIN_DAYS]
        return sorted(unpaid or paid, key=lambda bill: (abs(_day(bill) - day), _day(bill), bill.document.id))[:1]


def linked(charges: Sequence[Charge]) -> list[Charge]:
    """Without copies. A receipt has a note for each bill that it settles."""
    book, oldest_first = _Book(), newest_first(_with_one_currency(charges))[::-1]
    for charge in sorted(oldest_first, key=lambda charge: charge.bill.role == "receipt"):
        book.add(charge)
    return book.notes


def counted_once(charges: Sequence[Charge]) -> list[Charge]:
    """Newest first, without copies, and without the receipts of bills that are here."""
    notes = linked(charges)
    replaced = {note.link.note.said for note in notes if note.link and note.link.relation == "replaces"}
    kept = (note for note in notes if note.said not in replaced)
    return newest_first(note for note in kept if not (note.link and note.link.relation == "settles"))


def unpaid(bills: Iterable[Charge], payments: Iterable[Note]) -> list[Charge]:
    settled = {payment.link.note.said for payment in payments if payment.link}
    return [bill for bill in bills if bill.is_open and bill.said not in settled]


def with_bills(payments: Iterable[Note], charges: Iterable[Charge]) -> list[Note]:
    """Oldest first. A payment told in a chat settles the nearest bill of its sum, or of any sum if it names none."""
    shelves, paid = defaultdict[Decimal | None, _Shelf](_Shelf), set[int]()
    for charge in newest_first(charges)[::-1]:
        for amount in {charge.amount, None}:
            shelves[amount].unpaid.append(charge)
    notes = []
    for payment in sorted(payments, key=_day):
        bill = shelves[payment.amount].nearest_unpaid(_day(payment), paid)
        if bill and (bill.day is None or abs(_day(bill) - _day(payment)) <= _TOLD_WITHIN_DAYS):
            paid.add(bill.document.id)
            notes.append(replace(payment, link=NoteLink("settles", bill)))
        else:
            notes.append(payment)
    return notes
