"""How many bills there are, their sum and average, and the highest and the lowest."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import wraps
from itertools import pairwise

from mizeh_core.kinds import told, topic
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.ledger import Ledger, bills_among
from mizeh_core.kinds.result import Result
from mizeh_core.notes.bills import Charge, by_currency, sum_of
from mizeh_core.question.over_bills import without
from mizeh_core.question.types import TOPIC_SEARCH
from mizeh_core.values.money import money

_DAYS_IN_MONTH = 30.44


def _is_of_papers(ledger: Ledger) -> bool:
    """Whether it asks about bills as such, and not about what messages say was paid."""
    return ledger.plan["is_given"] or ledger.says("papers")


def _may_mean_one_sum(ledger: Ledger) -> bool:
    """ "How much did I pay the plumber" asks to add up only if there is something to add."""
    plan = ledger.plan
    is_of_many = plan["bills_wanted"] or any(span.is_long for span in ledger.spans)
    is_adding = plan["is_given"] or (ledger.says("adding") and not ledger.says("current"))
    return plan["kind"] == "total" and not (is_adding or plan["link"] or is_of_many)


def _from_messages(ledger: Ledger) -> Result | None:
    """What messages add to the bills, or tell in their place."""
    kind = ledger.plan["kind"]
    is_unbilled = not (ledger.ever or _is_of_papers(ledger))
    if kind == "total" and not _is_of_papers(ledger):
        payments = told.payments(ledger)
        stated = sum(payment.amount is not None for payment in payments)
        least = 2 if _may_mean_one_sum(ledger) and not ledger.charges else 1
        return told.paid_total(ledger, payments) if stated >= least else None
    if kind in ("highest", "lowest") and is_unbilled:
        return told.paid_extreme(ledger, told.payments(ledger), is_highest=kind == "highest")
    counts_payments = kind == "bill_count" and ledger.says("paying") and is_unbilled
    if counts_payments and (payments := told.payments(ledger)):
        return told.paid_count(ledger, payments)
    counts_occasions = kind == "bill_count" and ledger.says("times") and bool(ledger.subject)
    return told.occasions(ledger) if counts_occasions and is_unbilled else None


def _searched(ledger: Ledger) -> Result:
    """The ordinary search. What it finds must not pass for something that was worked out."""
    plan, say = ledger.plan, ledger.say
    result = topic.search(ledger.inquiry.changed(kind=TOPIC_SEARCH))
    # After "and the gas?" finds no bill, "and the water?" still asks for a sum.
    result.kind = "" if plan["link"] == "swap" else TOPIC_SEARCH
    is_of_bills = _is_of_papers(ledger) or bool(plan["link"])
    is_of_money = is_of_bills or plan["wanted"] == "amount"
    if result.found != "answer" or plan["cursor"] or _may_mean_one_sum(ledger):
        return result
    if is_of_bills or result.is_from_a_bill:
        lines = [say("bills.closest", topic=ledger.name)]
        quotes = [replace(quote, note="") for quote in result.quotes] if is_of_bills else result.quotes
        return replace(result, found="closest", headline=None, leads_with_quote=False, lines=lines, quotes=quotes)
    return replace(result, lines=[*result.lines, say("bills.not_computed")]) if is_of_money else result


def over_bills(reckon: Callable[[Ledger], Result]) -> Callable[[Inquiry], Result]:
    """A kind's function, which gives way to a search where no bill matches."""

    @wraps(reckon)
    def run(inquiry: Inquiry) -> Result:
        ledger = Ledger(inquiry)
        is_named = ledger.subject or inquiry.scope.people
        # By itself, "which is cheapest" may be about anything.
        if not (is_named or inquiry.plan["link"] == "swap" or _is_of_papers(ledger) or ledger.says("spending")):
            return Result(None, lines=[inquiry.say("bills.which")], kind=TOPIC_SEARCH)
        if is_named and (result := _from_messages(ledger)):
            return result
        if not ledger.ever and (loose := ledger.loosened()):
            if result := _from_messages(loose):
                return result
            ledger = loose if loose.ever else ledger
        if not ledger.ever:
            return _searched(ledger) if is_named else Result("nothing", lines=[inquiry.say("bills.none")])
        is_one_price = len(ledger.ever) == 1 or all(charge.is_premium for charge in ledger.ever)
        if is_one_price and _may_mean_one_sum(ledger) and not ledger.spans:
            # A chat may know better what was paid. Where the search is not sure of a sum, the one bill is.
            found = _searched(ledger)
            if found.headline or ledger.ever[0].is_premium or not ledger.subject:
                return found
        return reckon(ledger) if ledger.charges else ledger.none_then()

    return run


def _less_credits(ledger: Ledger, charges: Sequence[Charge]) -> list[str]:
    groups = by_currency(charge for charge in charges if charge.is_credit)
    amounts = " + ".join(money(-sum_of(group), currency) for currency, group in groups.items())
    return [ledger.say("bills.credited", amount=amounts)] if groups else []


@over_bills
def total(ledger: Ledger) -> Result:
    charges, say = ledger.charges, ledger.say
    if ledger.plan["wanted"] == "date" and ledger.plan["bills_wanted"] == -1:
        return ledger.result(ledger.day(charges[0]), [], charges, needs_totals=False)
    if not (groups := by_currency(charges)):
        return ledger.unreadable()
    headline = " + ".join(money(sum_of(group), currency) for currency, group in groups.items())
    read = [charge for group in groups.values() for charge in group]
    is_partial = len(read) < len(charges)
    lines = [say("bills.total", bills=ledger.described(read)), *_less_credits(ledger, charges)]
    return ledger.result(say("bills.partial", amount=headline) if is_partial else headline, lines, charges)


def total_in_place_of(inquiry: Inquiry, searched: Result) -> Result | None:
    """One bill's sum does not say what a year of them cost."""
    plan = inquiry.plan
    if not (searched.is_from_a_bill and plan["wanted"] == "amount") or plan["document"] or plan["steps_back"]:
        return None
    ledger = Ledger(summing := inquiry.changed(kind="total"))
    picks_one = without("one_of_a_run", plan["topic"]) != plan["topic"] or ledger.says("monthly")
    if picks_one or not any(span.is_long for span in ledger.spans) or len(bills_among(ledger.charges)) < 2:
        return None
    return replace(total(summing), kind="total")


def _months_covered(bills: Sequence[Charge]) -> int:
    """Of a run that comes at even intervals, each bill standing for one. Otherwise 0."""
    days = sorted(charge.day for charge in bills if charge.day)
    gaps = {round((later - earlier).days / _DAYS_IN_MONTH) for earlier, later in pairwise(days)}
    return (
        gaps.pop() * len(bills) if len(gaps) == 1 and all(charge.day and charge.bill.period for charge in bills) else 0
    )


@over_bills
def average(ledger: Ledger) -> Result:
    charges, say = ledger.charges, ledger.say
    groups = {currency: group for currency, group in by_currency(charges).items() if bills_among(group)}
    if not groups:
        return ledger.unreadable()
    means = [money(sum_of(group) / len(bills_among(group)), currency) for currency, group in groups.items()]
    read = [charge for group in groups.values() for charge in group]
    lines = [say("bills.average", bills=ledger.described(read)), *_less_credits(ledger, charges)]
    months = _months_covered(bills_among(read)) if len(groups) == 1 and len(read) == len(charges) else 0
    figures = [say("bills.each", amount=" / ".join(means))]
    if months > len(bills_among(read)):
        monthly = say("bills.monthly", amount=money(sum_of(read) / months, read[0].currency))
        figures = [monthly, *figures] if ledger.says("monthly") else [*figures, monthly]
    return ledger.result(figures[0], [*figures[1:], *lines], charges)


@over_bills
def count(ledger: Ledger) -> Result:
    charges = ledger.charges
    credits = len(charges) - len(bills_among(charges))
    lines = [ledger.source(charges), *[ledger.say("bills.credit_notes", count=credits)] * bool(credits)]
    return ledger.result(ledger.counted(charges), list(filter(None, lines)), charges, needs_totals=False)


def _extreme(ledger: Ledger, *, is_highest: bool) -> Result:
    bills = bills_among(ledger.charges)
    ranked = [
        sorted(group, key=lambda charge: charge.amount or Decimal(), reverse=is_highest)
        for group in by_currency(bills).values()
    ]
    if not ranked:
        return ledger.unreadable()
    headline = " / ".join(money(sum_of(group[:1]), group[0].currency) for group in ranked)
    winners = [group[0] for group in ranked]
    key = "bills.highest" if is_highest else "bills.lowest"
    lines = [ledger.say(key, bills=ledger.counted(bills), source=ledger.source(winners))]
    lines += [ledger.say("bills.currencies")] * (len(ranked) > 1)
    rest = [*(charge for group in ranked for charge in group[1:]), *(c for c in bills if c.amount is None)]
    return ledger.result(headline, lines, [*winners, *rest, *(c for c in ledger.charges if c.is_credit)])


@over_bills
def highest(ledger: Ledger) -> Result:
    return _extreme(ledger, is_highest=True)


@over_bills
def lowest(ledger: Ledger) -> Result:
    return _extreme(ledger, is_highest=False)
