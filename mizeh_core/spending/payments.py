"""Payments that were only told in a chat."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from mizeh_core.archive.database import Archive
from mizeh_core.archive.messages import Message, messages_before
from mizeh_core.language.clock import to_time
from mizeh_core.spending.charges import Charge
from mizeh_core.spending.cues import says
from mizeh_core.values.finding import Value, find_values

_DAY = 24 * 60 * 60
# A bare number outside these is a count or an account's number.
_LEAST_BARE, _MOST_BARE = 20, 99_999
_PRICE_WITHIN_MESSAGES, _BILL_WITHIN_DAYS = 3, 60
_CLAUSE = re.compile(r".+?(?:[.!?](?!\d)|$)", re.MULTILINE)
_TO_ANOTHER = re.compile(
    r"(?:תי|נו) (?:[\d,]+ )?ל(?!ך\b|כם\b)[א-ת]|\bpaid (?:the|my|our|him|her|them)\b", re.IGNORECASE
)


class Payment(NamedTuple):
    message: Message
    amount: Decimal | None
    """None if no one sum is stated."""
    currency: str
    price: Message | None = None
    """The other side's line that names the sum, where the payer only wrote "paid"."""


def _sums_in(text: str) -> list[Value]:
    values = [value for value in find_values(text) if value.number]
    bare = [v for v in values if v.sort == "number" and _LEAST_BARE <= (v.number or 0) <= _MOST_BARE]
    return [value for value in values if value.sort == "amount"] or bare


def names_another_payee(message: Message) -> bool:
    """ "I paid the cleaner", written to a friend, is no payment to the friend."""
    return bool(_TO_ANOTHER.search(message.text or ""))


def payment_in(archive: Archive, message: Message) -> Payment | None:
    clauses = (clause for clause in _CLAUSE.findall(message.text or "") if says("paid", clause))
    told = next((clause for clause in clauses if "?" not in clause and not says("unpaid", clause)), None)
    if told is None:
        return None
    sums, price = _sums_in(told), None
    if not sums and not says("handed", told):
        before = messages_before(archive, message.chat_id, message.time, message.id, _PRICE_WITHIN_MESSAGES)
        theirs = (m for m in before if m.handle_id != message.handle_id and message.time - m.time < _DAY)
        price = max((m for m in theirs if _sums_in(m.text or "")), key=lambda m: m.time, default=None)
        sums = _sums_in(price.text or "") if price else []
    elif not sums:
        return None
    return Payment(message, sums[0].number, sums[0].currency, price) if len(sums) == 1 else Payment(message, None, "")


def _is_billed(payment: Payment, charge: Charge) -> bool:
    days = abs((to_time(payment.message.time).date() - charge.day).days) if charge.day else 0
    return payment.amount in (charge.amount, None) and days <= _BILL_WITHIN_DAYS


def told_once(payments: Iterable[Payment], charges: Iterable[Charge]) -> list[Payment]:
    """Newest first, without those that a bill stands for, and those told again within a day."""
    kept, unmatched = list[Payment](), list(charges)
    previous: dict[Decimal | None, int] = {}
    for payment in sorted(payments, key=lambda payment: payment.message.time):
        is_repeat = payment.amount in previous and payment.message.time - previous[payment.amount] < _DAY
        previous[payment.amount] = payment.message.time
        if is_repeat:
            continue
        if bill := next((charge for charge in unmatched if _is_billed(payment, charge)), None):
            unmatched.remove(bill)
        else:
            kept.append(payment)
    return kept[::-1]
