"""Debts and payments that a chat tells of. A debt is a bill with no paper, and a payment links to the one it pays."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal

from mizeh_core.archive.messages import Message
from mizeh_core.language.clock import DAY, to_time
from mizeh_core.language.text import sentence_spans
from mizeh_core.notes.matcher import matcher
from mizeh_core.notes.record import Note, NoteLink, Occasion, Said
from mizeh_core.notes.replies import names_writer
from mizeh_core.notes.talk import Talk
from mizeh_core.values.dates import Calendar
from mizeh_core.values.finding import Value
from mizeh_core.values.money import sums_in

_CUES = matcher("payments")
_PRICE_WITHIN_MESSAGES, _DEBTS_KEPT_OPEN = 3, 50
_ACKNOWLEDGED_WITHIN = 7 * DAY


@dataclass(frozen=True, eq=False, kw_only=True)
class Debt(Note):
    """`who` wrote of it, on either side. Its value is what is left to pay."""

    owner_owes: bool


def _sentence(cue: str, message: Message, unless: str = "unpaid") -> str:
    """The first that states the cue, as it was written."""
    text = message.text or ""
    sentences = (text[start:end] for start, end in sentence_spans(text))
    return next((sentence for sentence in sentences if _CUES.states(cue, sentence, unless=unless)), "")


def _only(sums: list[Value]) -> Value | None:
    return sums[0] if len(sums) == 1 else None


def _payment(message: Message, who: int | None, for_whom: int | None, value: Value | None) -> Note:
    when = Occasion(to_time(message.time).date())
    return Note("payment", (Said.whole(message),), who, for_whom, when=when, value=value, state="done")


def is_by_payee(payment: Note) -> bool:
    """Whether whoever got the money wrote of it."""
    return payment.who != payment.said.item.handle_id


def _repeats(payment: Note, earlier: Note) -> bool:
    is_reply = is_by_payee(payment) and not is_by_payee(earlier)
    waited = (payment.said.item.time or 0) - (earlier.said.item.time or 0)
    return waited < (_ACKNOWLEDGED_WITHIN if is_reply else DAY)


def each_once(payments: Iterable[Note]) -> list[Note]:
    """Oldest first, without those that tell again of the last payment of their sum, in whichever chat."""
    kept, last = list[Note](), dict[Decimal | None, Note]()
    for payment in sorted(payments, key=lambda note: note.said.item.time or 0):
        earlier, last[payment.amount] = last.get(payment.amount), payment
        kept += [] if earlier and _repeats(payment, earlier) else [payment]
    return kept


def may_tell_of_payment(message: Message) -> bool:
    """A cheap test, for whether the talk before a message is worth reading."""
    return _CUES.has("tells_of_payment", message.text)


def reported_payment(message: Message, name: str, payer: int | None) -> Note | None:
    """ "Dana transferred 200", in a chat with anyone."""
    sentence = _sentence("paid_me", message)
    verb = _CUES.find("paid_me", sentence)
    is_theirs = verb and names_writer(verb.string[: verb.start()].rstrip().rpartition(" ")[2], name)
    value = _only(sums_in(sentence, may_count=True)) if is_theirs else None
    return _payment(message, payer, message.handle_id, value) if value else None


class MoneyReader:
    """A payment's `who` paid it. Its `for_whom` is None unless it went to the other side."""

    def __init__(self, talk: Talk, calendar: Calendar) -> None:
        self._talk, self._payments = talk, list[Note]()
        self._debts: dict[Said, Debt] = {}
        """Each as it last stood."""
        self._open: list[Said] = []
        self._last: dict[tuple[bool, Decimal | None], Note] = {}
        """By whether the owner paid, and by the sum."""

    def notes(self) -> list[Note]:
        return [*self._debts.values(), *self._payments]

    def read(self, at: int) -> None:
        if may_tell_of_payment(self._talk.run[at]) and (payment := self._paid(at) or self._received(at)):
            self._payments.append(self._linked(at, payment))
        if debt := self._debt(at):
            self._debts[debt.said] = debt
            self._open = [*self._open[-_DEBTS_KEPT_OPEN:], debt.said]

    def _debt(self, at: int) -> Debt | None:
        talk, message = self._talk, self._talk.run[at]
        is_claim = _CUES.has("claims_debt", message.text)
        if not (is_claim or _CUES.has("admits_debt", message.text)):
            return None
        sums, is_owners = sums_in(message.text or ""), talk.mine[at] or talk.is_direct or talk.names_me(message)
        if not (is_owners and (sums or _CUES.has("money", message.text))):
            return None
        said, owner_owes = Said.whole(message), talk.mine[at] != is_claim
        sides = message.handle_id, talk.other_side(at)
        return Debt("bill", (said,), *sides, what=said.text, value=_only(sums), owner_owes=owner_owes)

    def _is_debtor(self, debt: Debt, at: int) -> bool:
        """In a group, only whoever admitted a debt, or whoever the owner's claim names, can pay it."""
        talk, message = self._talk, self._talk.run[at]
        if debt.owner_owes or talk.mine[at]:
            return debt.owner_owes and talk.mine[at]
        return talk.is_direct or debt.who == message.handle_id or names_writer(debt.what, message.sender)

    def _owed(self, at: int, *, by_writer: bool) -> list[Said]:
        """The open debts of a message's writer, or those to them. Only a chat of two shows who was thanked."""
        fitting = (said for said in self._open if self._is_debtor(self._debts[said], at) == by_writer)
        return list(fitting) if by_writer or self._talk.is_direct else []

    def _price(self, at: int) -> Message | None:
        """The other side's last line with a sum."""
        message, before = self._talk.run[at], self._talk.run[max(at - _PRICE_WITHIN_MESSAGES, 0) : at]
        theirs = (m for m in reversed(before) if m.handle_id != message.handle_id and message.time - m.time < DAY)
        return next((m for m in theirs if sums_in(m.text or "")), None)

    def _paid(self, at: int) -> Note | None:
        message, owed = self._talk.run[at], self._owed(at, by_writer=True)
        paid, handed = _sentence("paid", message), _sentence("handed", message)
        sums = sums_in(paid) or sums_in(handed, may_count=True)
        if not (paid or sums or (owed and _sentence("pays_back", message))):
            return None
        value = _only(sums)
        is_sum_owed = value and any(self._debts[said].amount == value.number for said in owed)
        is_to_another = _CUES.has("to_another", paid or handed) and not is_sum_owed
        payment = _payment(message, message.handle_id, None if is_to_another else self._talk.other_side(at), value)
        if sums:
            return payment
        if owed and not is_to_another and self._debts[owed[-1]].value:
            return replace(payment, rests_on=(payment.said, owed[-1]), value=self._debts[owed[-1]].value)
        if price := self._price(at):
            return replace(payment, rests_on=(payment.said, Said.whole(price)), value=_only(sums_in(price.text or "")))
        return payment

    def _received(self, at: int) -> Note | None:
        message = self._talk.run[at]
        value = _only(sums_in(_sentence("got", message, "not_got"), may_count=True))
        is_even = self._owed(at, by_writer=False) and _sentence("got_back", message, "not_got")
        # In a group, "got the 200" does not say from whom.
        is_told = self._talk.is_direct and (value or is_even)
        return _payment(message, self._talk.other_side(at), message.handle_id, value) if is_told else None

    def _linked(self, at: int, payment: Note) -> Note:
        """To the payment that it tells of again, or else to the debt that it pays."""
        key = self._talk.mine[at] != is_by_payee(payment), payment.amount
        earlier, self._last[key] = self._last.get(key), payment
        if payment.value and earlier and earlier.who == payment.who and _repeats(payment, earlier):
            return replace(payment, link=NoteLink("answers", earlier))
        is_to_another = payment.for_whom is None and self._talk.is_direct
        owed = [] if is_to_another else self._owed(at, by_writer=not is_by_payee(payment))
        # The debt of just this sum comes first, and then the oldest.
        owed.sort(key=lambda said: self._debts[said].amount != payment.amount)
        spare, first = payment.amount, self._debts[owed[0]] if owed else None
        for said in owed:
            spare = self._pay(said, payment, spare)
            if spare == 0:
                break
        return replace(payment, link=NoteLink("settles", first)) if first else payment

    def _pay(self, said: Said, payment: Note, amount: Decimal | None) -> Decimal | None:
        """Gives what is left over. A smaller amount leaves the rest of the debt open, and none pays it all."""
        debt = self._debts[said]
        if amount is not None and debt.value and debt.amount and amount < debt.amount:
            left = debt.value._replace(number=debt.amount - amount)
            self._debts[said] = debt.then("answers", payment.said, value=left)
            return Decimal()
        self._debts[said] = debt.then("settles", payment.said, state="done")
        self._open.remove(said)
        return None if amount is None else amount - (debt.amount or amount)
