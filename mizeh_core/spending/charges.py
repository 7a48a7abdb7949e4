"""A document as something that was charged: how much, and when."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from mizeh_core.archive.documents import Document
from mizeh_core.language.clock import to_time
from mizeh_core.spending.cues import says
from mizeh_core.values.bill_text import line_of, rows_of
from mizeh_core.values.bills import Bill, read_bill
from mizeh_core.values.dates import Calendar
from mizeh_core.values.finding import find_values

_DOCUMENTS_REMEMBERED = 5000
UNREAD = Bill("bill", None, "", "", None, None, None, None, None, None, "", (), "")


class Charge(NamedTuple):
    document: Document
    bill: Bill
    text: str
    issuer: str
    is_premium: bool = False
    is_line: bool = False
    """It stands for one labelled figure of the document, and not for its total."""

    @property
    def is_credit(self) -> bool:
        return self.bill.role == "credit"

    @property
    def amount(self) -> Decimal | None:
        """Below zero for a credit note. None if it could not be read."""
        total = self.bill.total
        return -total if total and self.is_credit else total

    @property
    def currency(self) -> str:
        return self.bill.currency

    @property
    def day(self) -> date | None:
        """When it was issued. A file is often saved, and a paper scanned, long after."""
        time = self.document.time
        return self.bill.day or (None if time is None else to_time(time).date())


def newest_first(charges: Iterable[Charge]) -> list[Charge]:
    return sorted(charges, key=lambda charge: (charge.day or date.min, charge.document.id), reverse=True)


def _premium(text: str) -> Bill | None:
    for row in rows_of(text):
        is_whole = says("premium", row.text) and not says("monthly", row.text)
        amounts = [value for value in find_values(row.text) if value.sort == "amount"] if is_whole else []
        if len(amounts) == 1:
            return UNREAD._replace(total=amounts[0].number, currency=amounts[0].currency, total_line=line_of(row))
    return None


@lru_cache(maxsize=_DOCUMENTS_REMEMBERED)
def _read(document: Document, text: str, calendar: Calendar) -> tuple[Bill | None, bool]:
    """And whether it is a policy's premium."""
    bill = read_bill(document.title, text, calendar)
    is_policy = bill is None and says("insurance", document.heading)
    bill = _premium(text) if is_policy else bill
    if document.amount and (bill or says("papers", document.labels)):
        entered, bill = Decimal(document.amount), bill or UNREAD
        role = "credit" if entered < 0 else bill.role
        bill = bill._replace(role=role, total=abs(entered), currency=document.currency or bill.currency)
    return bill, is_policy


def charge_of(document: Document, text: str, sender: str, calendar: Calendar) -> Charge | None:
    """None for a document that charges nothing. A total that the owner entered wins over the text."""
    written = (
        to_time(document.time) if document.time else calendar.now.replace(hour=0, minute=0, second=0, microsecond=0)
    )
    bill, is_premium = _read(document, text, calendar._replace(now=written))
    # Whoever sent a bill into a chat did not issue it.
    filed_under = sender if document.chat_id is None else ""
    return Charge(document, bill, text, filed_under or bill.issuer, is_premium) if bill else None
