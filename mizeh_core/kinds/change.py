"""How much a bill went up or down: between two bills, or between two periods."""

from collections.abc import Sequence
from datetime import date, timedelta

from mizeh_core.kinds.bills import over_bills
from mizeh_core.kinds.ledger import Ledger, bills_among, within
from mizeh_core.kinds.result import Result
from mizeh_core.notes.bills import Charge, sum_of
from mizeh_core.search.series import is_same_series
from mizeh_core.values.money import money

Sides = tuple[Sequence[Charge], Sequence[Charge]]
"""The earlier and the later."""
_YEAR = timedelta(days=365)


def _run_of(newest: Charge, charges: Sequence[Charge]) -> list[Charge]:
    """The car's policy is compared with the car's, and not with the flat's."""
    return [c for c in bills_among(charges) if c is newest or is_same_series(c.document, newest.document)]


def _sides(ledger: Ledger) -> Sides:
    if len(ledger.spans) > 1:
        return within(ledger.ever, ledger.spans[0]), within(ledger.ever, ledger.spans[-1])
    chosen = bills_among(ledger.charges)
    if not chosen:
        return [], []
    run, chosen = _run_of(chosen[0], ledger.ever), _run_of(chosen[0], chosen)
    newest = run[0]
    if chosen[0] is not newest and (ledger.says("comparing") or chosen[-1] is run[-1] is chosen[0]):
        year_ago = newest.day - _YEAR if newest.day else date.min
        return [min(chosen, key=lambda charge: abs((charge.day or date.min) - year_ago))], [newest]
    if chosen[1:] and (ledger.spans or ledger.plan.get("bills_wanted")):
        return chosen[-1:], chosen[:1]
    place = run.index(chosen[0]) + ledger.plan["steps_back"]
    return run[place + 1 : place + 2], run[place : place + 1]


def _side(ledger: Ledger, charges: Sequence[Charge]) -> str:
    when = ledger.day(charges[0]) if len(charges) == 1 else ledger.described(charges)
    return f"{money(sum_of(charges), charges[0].currency)} ({when})"


@over_bills
def change(ledger: Ledger) -> Result:
    say, (before, after) = ledger.say, _sides(ledger)
    both = list({charge.document.id: charge for charge in (*after, *before)}.values())
    if not (before and after) or len(both) < len(before) + len(after):
        return ledger.result(None, [say("change.too_few")], both or ledger.charges)
    if any(charge.amount is None for charge in both):
        return ledger.result(None, [say("bills.no_figure")], both)
    if len({charge.currency for charge in both}) > 1:
        return ledger.result(None, [say("bills.currencies")], both)
    old = sum_of(before)
    difference = sum_of(after) - old
    amount = money(abs(difference), both[0].currency)
    headline = say("change.up" if difference > 0 else "change.down" if difference else "change.none", amount=amount)
    share = f" ({abs(difference) / old:.1%})" if difference and old > 0 else ""
    lines = [say("change.between", before=_side(ledger, before), after=_side(ledger, after))]
    is_uneven = len(bills_among(before)) != len(bills_among(after))
    return ledger.result(headline + share, lines + [say("change.uneven")] * is_uneven, both)
