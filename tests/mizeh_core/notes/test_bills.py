import cProfile
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal

import pytest

from mizeh_core.archive.documents import Document
from mizeh_core.language.clock import to_seconds
from mizeh_core.notes.bills import charge_of, sum_of
from mizeh_core.notes.record import Occasion
from mizeh_core.notes.settling import counted_once, linked, unpaid
from mizeh_core.values.dates import Calendar
from tests.support import bring, write_chat

CALENDAR = Calendar(datetime(2026, 6, 15))


def charge(number, text, month=3, issuer="Tern Link", **filing):
    time = to_seconds(datetime(2026, month, 10))
    document = Document(number, str(number), "paperless", "scan", time, 1, None, None, "", **filing)
    return charge_of(document, text, issuer, CALENDAR)


def test_an_entered_total_wins_over_the_text():
    found = charge(1, "Invoice 301\nTotal due: 90.00 NIS", amount="95.10", currency="EUR")
    assert (found.amount, found.currency) == (Decimal("95.10"), "EUR")


def test_equal_bills_and_their_receipts_count_once_each():
    bills = [charge(month, f"Invoice 30{month}\nTotal due: 0.10 NIS", month) for month in (1, 2, 3)]
    receipts = [charge(10 + month, f"Receipt 80{month}\nPaid: 0.10 NIS", month) for month in (1, 2, 3, 4)]
    assert sum_of(counted_once(bills + receipts)) == Decimal("0.40")


def test_another_issuers_receipt_for_the_same_sum_counts():
    both = [charge(1, "Invoice 301\nTotal due: 90 NIS"), charge(2, "Receipt 801\nPaid: 90 NIS", issuer="Molar House")]
    assert sum_of(counted_once(both)) == 180


def test_a_receipt_stands_for_a_bill_that_cannot_be_read():
    both = [charge(1, "Invoice 301\nTotal due: ##"), charge(2, "Receipt 801 for invoice 301\nPaid: 90 NIS")]
    assert [found.amount for found in counted_once(both)] == [90]


def test_a_receipt_pays_its_issuers_bill_whatever_their_dates():
    both = [charge(1, "Invoice 301\nTotal due: 90 NIS", 5), charge(2, "Receipt 801\nPaid: 90 NIS", 1)]
    assert sum_of(counted_once(both)) == 90


def test_a_confirmation_and_a_receipt_of_one_bill_count_once():
    texts = ["Invoice 301\nTotal due: 90 NIS", "Payment confirmation\nPaid: 90 NIS", "Receipt 801\nPaid: 90 NIS"]
    assert sum_of(counted_once([charge(number, text) for number, text in enumerate(texts)])) == 90


@pytest.mark.parametrize("issuer", ["Tern Link", "Tern Link {}"])
@pytest.mark.parametrize("second", ["Receipt", "Tax invoice/receipt"])
def test_four_times_the_equal_bills_take_about_four_times_the_calls(issuer, second):
    def calls(count):
        papers = [
            charge(i, f"{second if i % 2 else 'Invoice'} {7000 + i}\nTotal: 40 NIS", issuer=issuer.format(i // 2))
            for i in range(count)
        ]
        dated = [
            replace(one, when=Occasion(day), bill=one.bill._replace(day=day))
            for i, one in enumerate(papers)
            for day in [date.fromordinal(730_000 + i)]
        ]
        with cProfile.Profile() as profile:
            assert sum_of(counted_once(dated)) == 20 * count
        return sum(entry.callcount for entry in profile.getstats())

    assert calls(400) < 6 * calls(100)


def test_only_the_bill_that_a_receipt_names_is_paid():
    bills = [charge(month, f"Invoice 30{month}\nTotal due: 90 NIS", month) for month in (3, 4)]
    notes = linked([*bills, charge(9, "Receipt 801 for invoice 303\nPaid: 90 NIS", 4)])
    assert [bill.bill.number for bill in unpaid(notes, notes)] == ["304"]


@pytest.mark.parametrize(
    ("told", "is_due"),
    [("paid the gas, 97.30", False), ("paid the gas, 60", True), ("paid 97.30 for shoes", True)],
)
def test_a_bill_that_a_message_calls_paid_is_not_due(workspace, assistant, tmp_path, told, is_due):
    paper = tmp_path / "Gas bill 2026-06-02.txt"
    paper.write_text("Northlight Gas\nInvoice 5120\nTotal due: 97.30 NIS\nPay by 20/06/2026")
    lines = ["09/06/2026, 09:00 - Orla Finn: hi", f"10/06/2026, 09:00 - Tess Arden: {told}"]
    bring(workspace, write_chat(tmp_path, "Orla Finn", *lines), paper, me="Tess Arden")
    assert ("Pay by" in assistant.ask("brief me", now="2026-06-15T12:00:00")["text"]) == is_due
