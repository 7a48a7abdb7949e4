"""What is owed and that no payment has settled: debts that messages tell of, and bills."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date

from mizeh_core.archive.documents import Document, document_text, select_documents
from mizeh_core.archive.filter import EARLIEST, Filter
from mizeh_core.archive.messages import Message
from mizeh_core.kinds import told
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.open_items import OpenItems
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.topic import search
from mizeh_core.language.clock import DAY
from mizeh_core.notes.bills import Charge, charge_of, to_pay
from mizeh_core.notes.payments import Debt, is_by_payee
from mizeh_core.notes.record import Note
from mizeh_core.notes.settling import linked, unpaid, with_bills
from mizeh_core.search.series import subject_words

# A receipt that comes after a bill may be for the one before.
_EARLIER_BILL_WITHIN = 70 * DAY
_PASSAGES_READ, _THOUSAND = 50, 1000


def debts(inquiry: Inquiry) -> Result:
    """A question on one person or matter gives way to a search, since a debt can be put in any words."""
    plan, asked = inquiry.plan, inquiry.plan["money"]
    owner_owes = plan["is_owners_duty"] if plan["is_given"] else "owner_owes" in asked["cues"]

    def debts_in(run: Sequence[Message]) -> Iterator[Note]:
        notes = inquiry.notebook.notes("money", run)
        return (note for note in notes if isinstance(note, Debt) and note.owner_owes == owner_owes)

    items = OpenItems(inquiry, debts_in, ages=False)
    if (items.topic or plan["people"]) and not items.open_on_topic():
        wanted = "amount" if plan["is_given"] or "asks_sum" in asked["cues"] else ""
        return search(inquiry.changed(kind="search", topic=[*plan["topic"], *asked["owing_words"]], wanted=wanted))
    result = items.result("debts")
    return replace(result, caveats=[*result.caveats, inquiry.say("debts.caveat")]) if result.quotes else result


def _charges(inquiry: Inquiry, texts: Iterable[tuple[Document, str]]) -> list[Charge]:
    name_of, calendar = inquiry.directory.name_of, inquiry.days.calendar
    return list(filter(None, (charge_of(one, text, name_of(one.handle_id), calendar) for one, text in texts)))


def _told_of(inquiry: Inquiry, bill: Charge) -> list[Note]:
    """The owner's payments of its sum since it came, in messages that have a word of its name."""
    only = Filter(authors=tuple(inquiry.directory.owner_handles), since=bill.document.time or EARLIEST)
    query = inquiry.searcher.words(sorted(subject_words(f"{bill.document.title} {bill.issuer}")))
    found = inquiry.searcher.matching(only, query, limit=_PASSAGES_READ, share=0)[0] if query.weights() else []
    notes = told.payments_in(inquiry, (item for item in found if isinstance(item, Message)))
    return [note for note in notes if note.amount == bill.amount and not is_by_payee(note)]


def unpaid_bills(inquiry: Inquiry, documents: Iterable[Document], first: date, last: date) -> list[Note]:
    """Of these documents, the bills whose last day for payment is in these days. Each is dated by that day."""
    archive = inquiry.archive
    charges = _charges(inquiry, ((one, document_text(archive, one.id)) for one in documents))
    due = [one for one in charges if one.sort == "bill" and one.bill.due and first <= one.bill.due <= last]
    if not due:
        return []
    # Only a paper with a bill's number or its sum, however its thousands are marked, can pay it. So few need be read.
    marks = {mark for one in due for mark in (one.bill.number, one.amount and f"{int(one.amount) % _THOUSAND}") if mark}
    times = [one.document.time for one in due if one.document.time]
    others = select_documents(archive, Filter(since=min(times) - _EARLIER_BILL_WITHIN if times else EARLIEST))
    asked = {one.document for one in due}
    texts = ((one, document_text(archive, one.id)) for one in others if one not in asked)
    notes = linked([*due, *_charges(inquiry, (pair for pair in texts if any(mark in pair[1] for mark in marks)))])
    bills = [bill for bill in unpaid(notes, notes) if bill.document in asked]
    told_paid = (payment for bill in bills for payment in with_bills(_told_of(inquiry, bill), [bill]))
    return list(map(to_pay, unpaid(bills, told_paid)))
