"""Money that a message says is owed, and that no later message says was paid."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.open_items import OpenItems
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.topic import search
from mizeh_core.language.speech_acts import does, reports
from mizeh_core.notes.record import Note, Said
from mizeh_core.notes.replies import names_writer
from mizeh_core.notes.talk import Talk
from mizeh_core.spending.payments import sum_told

_ANY_SUM = Decimal(1)


def _debt(stretch: Talk, at: int, *, is_claim: bool) -> Note:
    """In a group, only whoever a claim names can pay it, and a claim that names nobody is on the owner.

    A payment that names no sum settles it, and a smaller one leaves it open.
    """
    debt = stretch.run[at]
    left, note = sum_told(debt.text or "") or _ANY_SUM, Note("request", (Said.whole(debt),), debt.handle_id)
    for i in range(at + 1, len(stretch.run)):
        later = stretch.run[i]
        is_writer = later.handle_id == debt.handle_id
        is_addressed = stretch.is_direct or stretch.mine[i] or names_writer(debt.text or "", later.sender)
        is_other_side = not is_writer and is_addressed
        is_debtor, is_creditor = (is_other_side, is_writer) if is_claim else (is_writer, is_other_side)
        if is_debtor and reports("repaid", later.text):
            left -= sum_told(later.text or "") or left
            note = note.then("answers", Said.whole(later))
        is_received = is_creditor and stretch.is_direct and reports("got_money", later.text)
        if left <= 0 or is_received:
            return note.then("settles", Said.whole(later), state="done")
    return note


def _debts(stretch: Talk, *, owner_owes: bool) -> Iterator[Note]:
    for i, message in enumerate(stretch.run):
        is_claim = stretch.mine[i] != owner_owes
        if not (does("claims_debt" if is_claim else "admits_debt", message.text) and does("sum", message.text)):
            continue
        if stretch.mine[i] or stretch.is_direct or stretch.names_me(message):
            yield _debt(stretch, i, is_claim=is_claim)


def debts(inquiry: Inquiry) -> Result:
    """A question on one person or matter gives way to a search, since a debt can be put in any words."""
    plan = inquiry.plan
    owner_owes = plan.get("is_owners_duty", does("owner_owes", plan["text"]))
    items = OpenItems(inquiry, lambda run: _debts(Talk(inquiry.directory, run, {}), owner_owes=owner_owes), ages=False)
    if (items.topic or plan["people"]) and not items.open_on_topic():
        owing = [word.text for word in inquiry.sentence.words if does("owing", word.text)]
        wanted = "amount" if plan.get("is_given") or does("asks_sum", plan["text"]) else ""
        return search(inquiry.changed(kind="search", topic=[*plan["topic"], *owing], wanted=wanted))
    result = items.result("debts")
    return replace(result, caveats=[*result.caveats, inquiry.say("debts.caveat")]) if result.quotes else result
