"""Payments that were only told in a chat."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from mizeh_core.archive.database import Archive
from mizeh_core.archive.messages import Message, messages_before
from mizeh_core.language.clock import to_time
from mizeh_core.language.text import keys_of
from mizeh_core.spending.charges import Charge
from mizeh_core.spending.cues import is_listed_in, says
from mizeh_core.values.finding import Value, find_values

_DAY = 24 * 60 * 60
# A bare number outside these is a count or an account's number.
_LEAST_BARE, _MOST_BARE = 20, 99_999
_PRICE_WITHIN_MESSAGES, _BILL_WITHIN_DAYS = 3, 60
_ACKNOWLEDGED_WITHIN = 7 * _DAY
_CLAUSE = re.compile(r".+?(?:[.!?](?!\d)|$)", re.MULTILINE)
_TO_ANOTHER = re.compile(
    r"(?:תי|נו) (?:[\d,]+ )?ל(?!ך\b|כם\b)[א-ת]|\b(?:paid|sent) (?:the|my|our|him|her|them)\b", re.IGNORECASE
)
_FROM_ANOTHER = re.compile(r"\bfrom (?!you\b|u\b)|\sמ(?!מך\b|כם\b|זומן\b)[א-ת]{2}", re.IGNORECASE)


class Payment(NamedTuple):
    message: Message
    amount: Decimal | None
    """None if no one sum is stated."""
    currency: str
    price: Message | None = None
    """The other side's line that names the sum, where the payer only wrote "paid"."""
    is_by_payee: bool = False
    """Whoever got the money wrote it."""


def _sums_in(text: str) -> list[Value]:
    values = [value for value in find_values(text) if value.number]
    bare = [v for v in values if v.sort == "number" and _LEAST_BARE <= (v.number or 0) <= _MOST_BARE]
    return [value for value in values if value.sort == "amount"] or bare


def sum_told(text: str) -> Decimal | None:
    """None unless the text has exactly one."""
    sums = _sums_in(text)
    return sums[0].number if len(sums) == 1 else None


def _plain_sums(clause: str) -> list[Value]:
    """Where the verb may be of anything, a bare number must not count something."""

    def is_sum(value: Value) -> bool:
        following = keys_of(clause[value.end :])[:1]
        return value.sort == "amount" or not following or is_listed_in("after_sum", following[0])

    return list(filter(is_sum, _sums_in(clause)))


def _told(cue: str, text: str) -> str | None:
    clauses = (clause for clause in _CLAUSE.findall(text) if says(cue, clause))
    return next((clause for clause in clauses if "?" not in clause and not says("unpaid", clause)), None)


def _acknowledged(message: Message, clause: str | None) -> Payment | None:
    sums = _plain_sums(clause or "")
    return Payment(message, sums[0].number, sums[0].currency, is_by_payee=True) if len(sums) == 1 else None


def receipt_in(message: Message) -> Payment | None:
    """ "Got your 200"."""
    clause = _told("got", message.text or "")
    return None if _FROM_ANOTHER.search(clause or "") else _acknowledged(message, clause)


def report_in(message: Message, name: str) -> Payment | None:
    """ "Dana transferred 200"."""
    after = re.search(rf"(?<!\w){re.escape(name)} (\w+(?: me| us| לי| לנו)?) (?:₪|\$|€)?\d", message.text or "", re.I)
    is_paying = after and says("paid_me", after[1])
    return _acknowledged(message, _told("paid_me", after.string[after.start() :])) if after and is_paying else None


def names_another_payee(message: Message) -> bool:
    """ "I paid the cleaner", written to a friend, is no payment to the friend."""
    return bool(_TO_ANOTHER.search(message.text or ""))


def payment_in(archive: Archive, message: Message) -> Payment | None:
    told = _told("paid", message.text or "")
    if told is None:
        return None
    sums, price = _plain_sums(told) if says("handed", told) else _sums_in(told), None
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
    previous: dict[Decimal | None, Payment] = {}
    for payment in sorted(payments, key=lambda payment: payment.message.time):
        before, previous[payment.amount] = previous.get(payment.amount), payment
        is_reply = before and payment.is_by_payee and not before.is_by_payee
        if before and payment.message.time - before.message.time < (_ACKNOWLEDGED_WITHIN if is_reply else _DAY):
            continue
        if bill := next((charge for charge in unmatched if _is_billed(payment, charge)), None):
            unmatched.remove(bill)
        else:
            kept.append(payment)
    return kept[::-1]
