"""What is worked out from messages: the sum of the payments they tell of, and how often something happened."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import compress, islice

from mizeh_core.archive.filter import EARLIEST, LATEST, Filter
from mizeh_core.archive.messages import Message, select_messages
from mizeh_core.kinds.ledger import Ledger
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.selection import MOST_LOOKED_AT
from mizeh_core.language.clock import to_time
from mizeh_core.search.evidence import Quote
from mizeh_core.spending.charges import Charge
from mizeh_core.spending.cues import says
from mizeh_core.spending.money import money
from mizeh_core.spending.payments import Payment, names_another_payee, payment_in, receipt_in, report_in, told_once

_SURE, _MOST_READ = 0.75, 20_000
# Messages this close together tell of one occasion.
_OCCASION_SECONDS = 36 * 60 * 60


def _limits(ledger: Ledger) -> Filter:
    return replace(ledger.inquiry.scope.everyone, since=EARLIEST, until=LATEST)


def _is_in_period(ledger: Ledger, message: Message) -> bool:
    return not ledger.spans or any(span.holds(to_time(message.time).date()) for span in ledger.spans)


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


def _with_payee(ledger: Ledger, matter: list[str]) -> list[Message]:
    """The one-to-one chat with the person asked about, or with the only one whose name holds most of the words.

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
    messages = list(islice(select_messages(inquiry.archive, replace(_limits(ledger), chats=chats)), _MOST_READ))
    return list(compress(messages, _holds(ledger, rest, [m.text or "" for m in messages]))) if rest else messages


def _reported(ledger: Ledger, matter: list[str]) -> Iterator[Payment]:
    """What the owner wrote, in any chat, of being paid by the person asked about."""
    searcher, scope = ledger.inquiry.searcher, ledger.inquiry.scope
    only = replace(_limits(ledger), authors=tuple(scope.mine))
    for name in ledger.plan["names"] if scope.mine else ():
        found = searcher.matching(only, searcher.words([*matter, name]), limit=MOST_LOOKED_AT)[0]
        yield from filter(None, (report_in(item, name) for item in found if isinstance(item, Message)))


def payments(ledger: Ledger) -> list[Payment]:
    """Those of the period that no bill stands for. A share of a bill that comes round is not added to it."""
    scope, is_incoming = ledger.inquiry.scope, says("incoming", ledger.plan["text"])
    if any(is_incoming or charge.bill.period or charge.is_premium or charge.is_line for charge in ledger.ever):
        return []
    matter = [word for word in ledger.subject if not says("paying", word)]
    direct = _with_payee(ledger, matter)
    messages = {message for message in direct if not names_another_payee(message)}
    messages.update([] if ledger.ever else _naming(ledger, matter))

    def is_payers(message: Message) -> bool:
        return (message.handle_id in scope.mine) != is_incoming

    found = [payment_in(ledger.inquiry.archive, message) for message in messages if is_payers(message)]
    # In a group, "got the 200" does not say from whom.
    found += [receipt_in(message) for message in direct if not is_payers(message)]
    found += _reported(ledger, matter) if is_incoming else ()
    once = told_once(filter(None, found), ledger.ever)
    return [payment for payment in once if _is_in_period(ledger, payment.message)]


def _quote(ledger: Ledger, message: Message, figure: str = "") -> Quote:
    collector = ledger.inquiry.collector
    collector.add_message(message)
    return replace(collector.quote_message(message), label=figure)


def _payment_quote(ledger: Ledger, payment: Payment, currency: str) -> Quote:
    amount = payment.amount
    figure = ledger.say("bills.no_total") if amount is None else money(amount, payment.currency or currency)
    quote = _quote(ledger, payment.message, figure)
    return replace(quote, before=[_quote(ledger, payment.price)]) if payment.price else quote


def paid_total(ledger: Ledger, told: list[Payment]) -> Result:
    """With the bills on the same matter. A sum that names no currency is in that of the others, if they agree."""
    say = ledger.say
    items: list[Payment | Charge] = [*told, *ledger.charges]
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
    quotes = [_payment_quote(ledger, i, currency) if isinstance(i, Payment) else ledger.quote(i) for i in page]
    headline = say("bills.partial", amount=headline) if is_partial else headline
    return _listed(ledger, headline, lines, quotes, has_more=has_more)


def paid_extreme(ledger: Ledger, told: list[Payment], *, is_highest: bool) -> Result | None:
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


def paid_count(ledger: Ledger, told: list[Payment]) -> Result:
    page, has_more = ledger.inquiry.page(told)
    headline, quotes = ledger.say("told.payments", count=len(told)), [_quote(ledger, one.message) for one in page]
    return _listed(ledger, headline, [ledger.say("told.only_written")], quotes, has_more=has_more)


def occasions(ledger: Ledger) -> Result | None:
    """None if no message tells of it."""
    stating = (m for m in _naming(ledger, ledger.subject) if "?" not in (m.text or "") and _is_in_period(ledger, m))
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
