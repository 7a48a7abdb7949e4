from datetime import date, time

from mizeh_core.archive.messages import Message
from mizeh_core.notes.record import Note, Occasion, Said


def said(number, text):
    return Said.whole(Message(number, 1, 1, number, text, "Dana", None))


def test_a_later_note_keeps_what_it_does_not_change_and_leads_back():
    dinner = Note("plan", (said(1, "dinner friday at 8"),), who=1, when=Occasion(date(2026, 3, 6), time(20)))
    off = dinner.then("settles", said(2, "forget it"), state="off")
    assert (off.when, off.who, off.said.text, off.is_open) == (dinner.when, 1, "forget it", False)
    assert list(off.history()) == [off, dinner]
    assert dinner.is_open
