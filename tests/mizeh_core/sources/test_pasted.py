import pytest

from mizeh_core.sources.whatsapp.chat import read_chat

LOOK, WOW = ("13/06/2026, 10:00", "Noa", "look:"), ("13/06/2026, 10:05", "Omri", "wow")
OLD, OLDER_REPLY = ("02/01/2024, 09:00", "Ilan", "pay up"), ("02/01/2024, 09:01", "Noa", "no")


def senders(title, lines, form="{} - {}: {}\n"):
    chat = read_chat("".join(form.format(*line) for line in lines), title)
    assert all(line[2] in str(chat.messages) for line in lines)
    return [message.sender for message in chat.messages]


@pytest.mark.parametrize("form", ["{} - {}: {}\n", "[{}:00] {}: {}\n"])
@pytest.mark.parametrize("title", ["Noa", "Band", None])
@pytest.mark.parametrize(
    "lines", [[LOOK, OLD, WOW], [LOOK, OLD, OLDER_REPLY, OLD, WOW], [LOOK, OLDER_REPLY, OLD, WOW], [LOOK, WOW, OLD]]
)
def test_a_strangers_old_lines_are_part_of_the_message_above(title, lines, form):
    assert senders(title, lines, form) == ["Noa", "Omri"]


def test_a_third_person_of_an_hour_before_is_pasted_only_in_a_chat_of_two():
    lines = [LOOK, ("13/06/2026, 09:00", "Ilan", "pay up"), WOW]
    assert (senders("Noa", lines), senders("Band", lines)) == (["Noa", "Omri"], ["Noa", "Ilan", "Omri"])


def test_a_members_late_message_stays_one():
    assert senders("Noa", [LOOK, ("05/06/2026, 09:00", "Omri", "from the hills"), WOW]) == ["Noa", "Omri", "Omri"]


def test_one_wrong_clock_does_not_swallow_the_chat():
    assert len(senders("Band", [LOOK, *[OLD] * 600])) == 601


def test_a_pasted_date_does_not_settle_the_order_of_day_and_month():
    text = "03/06/2026, 10:00 - Noa: look:\n25/01/2024, 09:00 - Ilan: pay up\n03/06/2026, 10:05 - Omri: wow\n"
    chat = read_chat(text, "Noa")
    assert (chat.messages[0].text, chat.order_is_known) == ("look:\n25/01/2024, 09:00 - Ilan: pay up", False)
