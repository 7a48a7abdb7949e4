from contextlib import closing, suppress

import pytest

from mizeh.bot.answering import Answerer
from mizeh.bot.formatting import for_whatsapp, is_from_bot
from mizeh.bot.mailbox import Mailbox
from mizeh.bot.replying import Sender
from mizeh.bot.sorting import Sorter
from mizeh_core.errors import ServiceError
from mizeh_core.ingest.screen import Screen
from mizeh_core.ingest.waha_client import Waha
from mizeh_core.sources.waha import read_event, read_me
from tests.stand_ins.waha import ME, MY_LID


@pytest.fixture
def bot(filled, waha, assistant):
    settings = assistant.workspace.settings
    with Mailbox(settings.home) as mailbox, closing(Waha(settings)) as client:
        yield mailbox, client, Sorter(mailbox, Screen(settings, client))


def receive(bot, *events):
    mailbox, _, sorter = bot
    for event in events:
        mailbox.receive(read_event(event), read_me(event["me"]))
    while sorter.sort_next():
        pass


def test_a_turn_that_ran_before_a_crash_is_not_run_again(bot, waha, assistant):
    mailbox, client, _ = bot
    assistant.ask("What did Doron ask me?", thread="whatsapp:me")
    receive(bot, waha.event(waha.message(ME, "1", own=True)))
    question = mailbox.next_question()
    assistant.ask("1", thread=question.thread, message_id=question.message_id)
    assert Answerer(mailbox, assistant, client).answer_next()
    assert "לברלין" in mailbox.next_replies()[0].text


def test_questions_are_answered_in_the_order_they_were_written(bot, waha):
    second = waha.message(ME, "1", own=True)
    receive(bot, waha.event(second), waha.event(waha.message(ME, "Doron?", own=True, at=second["timestamp"] - 1)))
    assert bot[0].next_question().text == "Doron?"


def test_the_owners_hidden_id_is_looked_up_when_the_event_lacks_it(bot, waha):
    receive(bot, waha.event(waha.message(MY_LID, "Doron?", own=True), me=None))
    assert bot[0].next_question().thread == "whatsapp:me"


def test_an_own_message_is_held_while_nobody_can_say_whose_chat_it_is(bot, waha):
    waha.is_down = True
    receive(bot, waha.event(waha.message(MY_LID, "Doron?", own=True), me={"id": ME}))
    assert len(bot[0].letters("held", 10)) == 1


def test_a_question_is_taken_up_before_any_stranger_is_looked_up(bot, waha):
    mailbox, _, sorter = bot
    stranger, looked_up = "972505550188@c.us", []
    waha.on_lookup = looked_up.append
    others = [waha.message("120363000000000007@g.us", "hello", by=stranger), waha.message(stranger, "hello")]
    receive(bot, *map(waha.event, [*others, waha.message(ME, "Doron?", own=True)]))
    assert (mailbox.next_question().text, stranger in looked_up) == ("Doron?", False)
    assert sorter.sort_aside()
    assert (len(mailbox.letters("store", 10)), stranger in looked_up) == (2, True)


def keep_sending(sender):
    for _ in range(12):
        with suppress(ServiceError):
            sender.send_next()


def test_a_reply_that_is_always_refused_gives_way_but_none_is_lost_while_all_are(bot, waha):
    mailbox, client, _ = bot
    receive(bot, waha.event(waha.message(ME, "Doron?", own=True)))
    mailbox.answer(mailbox.next_question(), ["first", "cursed", "last"])
    sender, waha.refuses = Sender(mailbox, client), lambda _: True
    keep_sending(sender)
    assert mailbox.backlog()["replies"] == 3
    waha.refuses = lambda text: text == "cursed"
    keep_sending(sender)
    first, notice, last = (sent["text"] for sent in waha.sent)
    assert (first, last, mailbox.backlog()["replies"]) == ("first", "last", 0)
    assert is_from_bot(notice)
    assert "not taking my reply" in notice


def test_replies_over_the_limit_wait(bot, waha):
    mailbox, client, _ = bot
    receive(bot, waha.event(waha.message(ME, "Doron?", own=True)))
    mailbox.answer(mailbox.next_question(), [f"part {n}" for n in range(35)])
    sender = Sender(mailbox, client)
    while sender.send_next():
        pass
    assert [sent["text"] for sent in waha.sent] == [f"part {n}" for n in range(30)]
    assert mailbox.backlog()["replies"] == 5


def test_every_part_of_a_long_reply_fits_and_is_marked():
    lines = [f"\u200f{n}. \u2068דוד {'😀' * 40}\u2069 — WhatsApp" for n in range(1, 120)]
    parts = for_whatsapp("\n".join(lines))
    assert len(parts) > 1
    assert all(is_from_bot(p) and p[0] == "\u200f" and len(p.encode("utf-16-le")) <= 2 * 4096 for p in parts)
    assert [line for part in parts for line in part.split("\n")[1:]] == lines


def test_a_models_markdown_becomes_whatsapps():
    text = '## Rent\nIt is **6,100**, see https://docs.test/a__b__c\n"2**3**4"\n[1] my_old_lease · 2026-01-01'
    assert for_whatsapp(text, is_written=True) == [
        '🤖 *Rent*\nIt is *6,100*, see https://docs.test/a__b__c\n"2**3**4"\n[1] my＿old＿lease · 2026-01-01'
    ]
