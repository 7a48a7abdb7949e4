"""What is worked out from messages: the sum of the payments they tell of, and how often something happened."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import compress, islice

from mizeh_core.archive.filter import EARLIEST, LATEST, Filter
from mizeh_core.archive.messages import Message, messages_before, select_messages
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.ledger import Ledger
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.selection import MOST_LOOKED_AT
from mizeh_core.language.clock import to_time
from mizeh_core.notes.bills import Charge
from mizeh_core.notes.payments import each_once, is_by_payee, may_tell_of_payment, reported_payment
from mizeh_core.notes.record import Note
from mizeh_core.notes.settling import with_bills
from mizeh_core.question.over_bills import without
from mizeh_core.search.evidence import Quote
from mizeh_core.values.money import money

_SURE, _MOST_READ, _READ_BEFORE = 0.75, 20_000, 30
# Messages this close together tell of one occasion.
_OCCASION_SECONDS = 36 * 60 * 60


def _limits(ledger: Ledger) -> Filter:
    return replace(ledger.inquiry.scope.everyone, since=EARLIEST, until=LATEST)


def _is_in_period(ledger: Ledger, time: int) -> bool:
    return not ledger.spans or any(span.holds(to_time(time).date()) for span in ledger.spans)


def _holds(ledger: Ledger, matter: list[str], texts: list[str]) -> list[bool]:
    query = ledger.inquiry.searcher.words(matter)
    return [sum(sure >= _SURE for sure in query.in_label(text).values()) == len(query.concepts) for text in texts]


def _naming(ledger: Ledger, matter: list[str]) -> list[Message]:
    """The messages that hold every word."""
    searcher, scope = ledger.inquiry.searcher, ledger.inquiry.scope
    only = replace(_limits(ledger), authors=scope.handles, or_in_chats=scope.direct_chats)
    found = searcher.matching(only, searcher.words(matter), limit=MOST_LOOKED_AT)[0] if matter else []
    messages = [item for item in found if isinstance(item, Message)]
    held = _holds(ledger, matter, [message.text or "" for message in messages])
    return [message for message, is_held in zip(messages, held, strict=True) if is_held]


def _with_payee(ledger: Ledger, matter: list[str]) -> list[Note]:
    """The payments in the chat with the person asked about, or with the only one whose name holds most of the words.

    The words that the name lacks must be in the message: "lessons" in the chat with the Hebrew teacher.
    """
    inquiry, scope = ledger.inquiry, ledger.inquiry.scope
    direct = scope.direct_chats if scope.people else [n for n, chat in inquiry.directory.chats.items() if chat.peer_id]
    titles = list(map(inquiry.collector.chat_title, direct))
    held = {word: _holds(ledger, [word], titles) for word in matter}
    lacking = {chat: [word for word in matter if not held[word][i]] for i, chat in enumerate(direct)}
    rest = min(lacking.values(), key=len, default=matter)
    chats = tuple(chat for chat in direct if len(lacking[chat]) == len(rest))
    if not chats or not (scope.people or (len(chats) == 1 and rest != matter)):
        return []
    runs = (islice(select_messages(inquiry.archive, replace(_limits(ledger), chats=(c,))), _MOST_READ) for c in chats)
    notes = [note for run in runs for note in _payments_of(inquiry, list(run)[::-1])]
    return list(compress(notes, _holds(ledger, rest, [note.said.text for note in notes]))) if rest else notes


def _reported(ledger: Ledger, matter: list[str]) -> Iterator[Note]:
    """What the owner wrote, in any chat, of being paid by the person asked about."""
    searcher, scope = ledger.inquiry.searcher, ledger.inquiry.scope
    only, payer = replace(_limits(ledger), authors=tuple(scope.mine)), next(iter(scope.handles), None)
    for name in ledger.plan["names"] if scope.mine else ():
        found = searcher.matching(only, searcher.words([*matter, name]), limit=MOST_LOOKED_AT)[0]
        yield from filter(None, (reported_payment(item, name, payer) for item in found if isinstance(item, Message)))


def _payments_of(inquiry: Inquiry, run: list[Message]) -> Iterator[Note]:
    """A payee's "got it" that names no sum adds nothing."""
    notes = (note for note in inquiry.notebook.notes("money", run) if note.sort == "payment")
    return (note for note in notes if note.value or not is_by_payee(note))


def payments_in(inquiry: Inquiry, messages: Iterable[Message]) -> Iterator[Note]:
    """Those that these messages tell of, each read with the talk before it."""
    for message in filter(may_tell_of_payment, messages):
        run = [*messages_before(inquiry.archive, message.chat_id, message.time, message.id, _READ_BEFORE), message]
        yield from (note for note in _payments_of(inquiry, run) if note.said.item == message)


def payments(ledger: Ledger) -> list[Note]:
    """Those of the period that no bill stands for. A share of a bill that comes round is not added to it."""
    inquiry, is_incoming = ledger.inquiry, ledger.says("incoming")
    if any(is_incoming or charge.bill.period or charge.is_premium or charge.is_line for charge in ledger.ever):
        return []
    matter = without("paying", ledger.subject)
    direct = [note for note in _with_payee(ledger, matter) if note.for_whom is not None]
    named = set([] if ledger.ever else _naming(ledger, matter)) - {note.said.item for note in direct}

    def is_asked_way(note: Note) -> bool:
        is_by_owner = note.said.item.handle_id in inquiry.scope.mine
        return (is_by_owner != is_by_payee(note)) != is_incoming

    found = [*direct, *(note for note in payments_in(inquiry, named) if not is_by_payee(note))]
    found = [*filter(is_asked_way, found), *(_reported(ledger, matter) if is_incoming else ())]
    once = with_bills(each_once(found), ledger.ever)
    unbilled = (note for note in once if not (note.link and isinstance(note.link.note, Charge)))
    return [note for note in unbilled if _is_in_period(ledger, note.said.item.time or 0)][::-1]


def _quote(ledger: Ledger, message: Message) -> Quote:
    collector = ledger.inquiry.collector
    collector.add_message(message)
    return collector.quote_message(message)


def _payment_quote(ledger: Ledger, payment: Note, currency: str) -> Quote:
    """After the line that names its sum, where the payer only wrote "paid"."""
    amount = payment.amount
    figure = ledger.say("bills.no_total") if amount is None else money(amount, payment.currency or currency)
    quote, *price = (_quote(ledger, said.item) for said in payment.rests_on if isinstance(said.item, Message))
    return replace(quote, label=figure, before=price)


def paid_total(ledger: Ledger, told: list[Note]) -> Result:
    """With the bills on the same matter. A sum that names no currency is in that of the others, if they agree."""
    say = ledger.say
    items: list[Note] = [*told, *ledger.charges]
    stated = {item.currency for item in items if item.currency}
    currency, sums = stated.pop() if len(stated) == 1 else "", defaultdict[str, Decimal](Decimal)
    for item in items:
        if item.amount is not None:
            sums[item.currency or currency] += item.amount
    headline = " + ".join(money(amount, unit) for unit, amount in sums.items())
    is_partial = any(item.amount is None for item in items)
    lines = [say("told.total", count=sum(payment.amount is not None for payment in told))]
    lines += [say("told.with_bills", bills=ledger.described(ledger.charges))] if ledger.charges else []
    page, has_more = ledger.inquiry.page(items)
    quotes = [ledger.quote(i) if isinstance(i, Charge) else _payment_quote(ledger, i, currency) for i in page]
    headline = say("bills.partial", amount=headline) if is_partial else headline
    return _listed(ledger, headline, lines, quotes, has_more=has_more)


def paid_extreme(ledger: Ledger, told: list[Note], *, is_highest: bool) -> Result | None:
    """None unless there are sums to compare, in one currency."""
    stated = [payment for payment in told if payment.amount is not None]
    ranked = sorted(stated, key=lambda payment: payment.amount or Decimal(), reverse=is_highest)
    currencies = {payment.currency for payment in ranked} - {""}
    if len(ranked) <= 1 or len(currencies) > 1:
        return None
    page, has_more = ledger.inquiry.page(ranked)
    currency = next(iter(currencies), "")
    line = ledger.say("told.highest" if is_highest else "told.lowest", count=len(ranked))
    quotes = [_payment_quote(ledger, payment, currency) for payment in page]
    return _listed(ledger, money(ranked[0].amount or Decimal(), currency), [line], quotes, has_more=has_more)


def paid_count(ledger: Ledger, told: list[Note]) -> Result:
    page, has_more = ledger.inquiry.page(told)
    headline = ledger.say("told.payments", count=len(told))
    quotes = [_quote(ledger, one.said.item) for one in page if isinstance(one.said.item, Message)]
    return _listed(ledger, headline, [ledger.say("told.only_written")], quotes, has_more=has_more)


def occasions(ledger: Ledger) -> Result | None:
    """None if no message tells of it."""
    stating = (
        m for m in _naming(ledger, ledger.subject) if "?" not in (m.text or "") and _is_in_period(ledger, m.time)
    )
    firsts = list[Message]()
    for message in sorted(stating, key=lambda message: message.time):
        if not firsts or message.time - firsts[-1].time > _OCCASION_SECONDS:
            firsts.append(message)
    if not firsts:
        return None
    page, has_more = ledger.inquiry.page(firsts[::-1])
    headline, quotes = ledger.say("told.times", count=len(firsts)), [_quote(ledger, message) for message in page]
    return _listed(ledger, headline, [ledger.say("told.counted")], quotes, has_more=has_more)


def _listed(ledger: Ledger, headline: str, lines: list[str], quotes: list[Quote], *, has_more: bool) -> Result:
    return ledger.inquiry.result(
        "answer" if quotes else "nothing",
        headline=None if ledger.plan["cursor"] else headline,
        lines=lines,
        quotes=quotes,
        has_more=has_more,
        is_computed=True,
        names_its_scope=True,
    )
