"""Short chats, and the debts and payments that they leave. Model-written."""

import cProfile
from datetime import date, datetime
from decimal import Decimal

import pytest

from mizeh_core.archive.documents import Document
from mizeh_core.archive.messages import messages_from
from mizeh_core.language.clock import DAY, to_seconds
from mizeh_core.notes.bills import charge_of
from mizeh_core.notes.notebook import Notebook
from mizeh_core.notes.payments import Debt, each_once, is_by_payee
from mizeh_core.notes.record import Note, Occasion, Said
from mizeh_core.notes.settling import with_bills
from mizeh_core.values.dates import Calendar
from mizeh_core.values.finding import Value
from tests.support import bring, write_chat

CALENDAR = Calendar(datetime(2026, 6, 15, 12))
SENDERS = ["Orla Finn", "Tess Arden"]
# A line is the other side's unless it opens with ">". Two days pass between lines, unless "+" joins them.
# Then what is left open, and what was paid. Below zero is out of the owner's pocket.
CHATS = [
    ("you owe me 200 for the tickets | > ok", [-200], []),
    ("you owe me 200 for the tickets | > wired you 200", [], [-200]),
    ("you owe me 200 for the tickets | > paid", [], [-200]),
    ("you owe me 200 for the tickets | > sent", [], [-200]),
    ("you owe me 200 for the tickets | > sent you the photos", [-200], []),
    ("you owe me 200 for the tickets | > sent 30 photos", [-200], []),
    ("you owe me 200 for the tickets | > haven't paid yet", [-200], []),
    ("you owe me 200 for the tickets | > paid the cleaner 150", [-200], []),
    ("you owe me 200 for the tickets | > paid the 200", [], [-200]),
    ("you owe me 200 for the tickets | > sent 120 | got your 120", [-80], [-120]),
    ("you owe me 200 | > sent 120 | > sent 80", [], [-120, -80]),
    ("you owe me 200 | your share is 60 | > transferred 60", [-200], [-60]),
    ("you owe me 200 | your share is 60 | > transferred 260", [], [-260]),
    ("you owe me 200 | got the money | > great", [], []),
    ("> your share is 90 | > paid you 50", [90], [-50]),
    ("> your share is 90 | got 40 from my aunt | > got your 90", [], [90]),
    ("> I owe you one | you owe me a coffee", [], []),
    ("> אני חייבת לך 300 | > העברתי לך 300 בביט", [], [-300]),
    ("> אני חייבת לך 300 | > העברתי 300?", [-300], []),
    ("> את חייבת לי 300 | החזרתי לך 100", [200], [100]),
    ("that's 150 for today + > paid", [], [-150]),
    ("the gate code is 4521 + > paid", [], [None]),
]


@pytest.mark.parametrize(("chat", "owed", "paid"), CHATS)
def test_a_debt_is_settled_by_the_payments_that_a_total_counts(workspace, tmp_path, chat, owed, paid):
    lines = [
        f"{1 + 2 * day:02}/06/2026, 10:{minute:02} - {SENDERS[text[0] == '>']}: {text.removeprefix('> ')}"
        for day, sitting in enumerate(chat.split(" | "))
        for minute, text in enumerate(sitting.split(" + "))
    ]
    bring(workspace, write_chat(tmp_path, "Orla Finn", "20/05/2026, 09:00 - Orla Finn: hi", *lines), me="Tess Arden")
    directory = workspace.directory()
    notes = Notebook(workspace.archive, directory, CALENDAR).notes(
        "money", messages_from(workspace.archive, 1, 0, 0, 99)
    )
    debts = [note for note in notes if isinstance(note, Debt) and note.is_open]
    assert [-debt.amount if debt.owner_owes else debt.amount for debt in debts] == owed
    told = (
        note for note in notes if note.sort == "payment" and note.for_whom and (note.value or not is_by_payee(note))
    )
    signs = ((note.amount, -1 if note.who in directory.owner_handles else 1) for note in each_once(told))
    assert [amount and sign * amount for amount, sign in signs] == paid


def bill(day, amount):
    time = to_seconds(datetime(2000, 1, 1)) + day * DAY
    document = Document(day, str(day), "paperless", "scan", time, 1, None, None, "")
    return charge_of(document, f"Invoice {7000 + day}\nTotal due: {amount} NIS", "Tern Link", CALENDAR)


def payment(day, amount):
    when = Occasion(date.fromordinal(date(2000, 1, 1).toordinal() + day))
    return Note("payment", (Said(None, ""),), when=when, value=Value("amount", 0, 0, "", Decimal(amount), ""))


def test_a_told_payment_settles_one_bill_of_its_sum_that_is_near_in_time():
    bills = [bill(10, 90), bill(40, 90), bill(41, 75)]
    notes = with_bills([payment(38, 90), payment(42, 90), payment(43, 90), payment(200, 75)], bills)
    assert [note.link and note.link.note for note in notes] == [bills[1], bills[0], None, None]


def test_four_times_the_payments_and_bills_take_about_four_times_the_calls():
    def calls(count):
        payments, bills = [payment(i, 50) for i in range(count)], [bill(i, 40) for i in range(count)]
        with cProfile.Profile() as profile:
            assert not any(note.link for note in with_bills(payments, bills))
        return sum(entry.callcount for entry in profile.getstats())

    assert calls(400) < 6 * calls(100)
