import json
import threading
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from mizeh.bot.briefing import queue_brief
from mizeh.bot.mailbox import Mailbox
from mizeh_core.errors import MizehError
from mizeh_core.ingest.waha_client import Waha
from mizeh_core.settings import Settings
from tests.stand_ins.waha import ME
from tests.support import eventually, mizeh, write_chat


@pytest.fixture
def planned(tmp_path):
    """An archive with a plan for tomorrow, in the owner's time zone of UTC."""
    written = datetime.now(UTC) - timedelta(days=1)
    day = written + timedelta(days=2)
    lines = [f"Orla Finn: Kayak lesson on {day:%d %B} at 17:00", "Tess Arden: great"]
    mizeh("import", str(write_chat(tmp_path, "Orla Finn", *(f"{written:%Y-%m-%d, %H:%M} - {line}" for line in lines))))


def test_the_bot_sends_one_brief_a_day_across_restarts(planned, waha, served):
    settings = {"MIZEH_BRIEF_AT": "00:00", "MIZEH_TIMEZONE": "UTC"}
    served.start(**settings)
    (brief,) = eventually(lambda: waha.sent)
    assert (brief["chatId"], "Kayak lesson" in brief["text"]) == (ME, True)
    served.settle()
    served.kill()

    served.start(**settings).deliver(waha.event(brief["echo"]), waha.event(waha.message(ME, "thanks", own=True)))
    served.settle()
    assert ["Kayak lesson" in sent["text"] for sent in waha.sent] == [True, False]


def test_the_command_shows_it(planned):
    assert "Kayak lesson" in mizeh("today", MIZEH_TIMEZONE="UTC").stdout
    assert json.loads(mizeh("today", "--json").stdout)["intents"][0]["kind"] == "brief"


@pytest.fixture
def queue_at(filled, waha, assistant, monkeypatch):
    """Gives the thread of the brief that was queued at a time, if one was."""
    settings = replace(assistant.workspace.settings, brief_at="07:30")
    monkeypatch.setattr(assistant.workspace, "settings", settings)

    def queue(now, *, has_synced=True):
        monkeypatch.setattr(Settings, "now", lambda _: datetime.fromisoformat(now))
        synced = threading.Event()
        if has_synced:
            synced.set()
        with Mailbox(settings.home) as mailbox, closing(Waha(settings)) as client:
            queue_brief(mailbox, assistant, client, synced)
            if question := mailbox.next_question():
                mailbox.answer(question, [])
            return question and question.thread

    return queue


def test_it_is_never_early_or_twice_and_may_be_late(queue_at):
    times = ["2026-06-15T07:29", "2026-06-15T07:30", "2026-06-15T07:31", "2026-06-16T00:05", "2026-06-16T21:00"]
    assert [bool(queue_at(time)) for time in times] == [False, True, False, False, True]


def test_it_waits_for_the_messages_that_were_missed(queue_at):
    assert not queue_at("2026-06-15T09:00", has_synced=False)
    assert queue_at("2026-06-15T09:01") == "whatsapp:me"


def test_it_leaves_an_open_menu_alone(queue_at, assistant):
    assert assistant.ask("What did Doron ask me?", thread="whatsapp:me")["needs_clarification"]
    assert queue_at("2026-06-15T09:00") == "whatsapp:brief"


def test_the_setting_is_off_by_default_and_takes_a_short_hour(home):
    assert Settings.load(home, {}).brief_at == ""
    assert Settings.load(home, {"MIZEH_BRIEF_AT": "7:30"}).brief_at == "07:30"


@pytest.mark.parametrize("value", ["25:00", "7", "07:60", "morning"])
def test_a_bad_time_is_refused(home, value):
    with pytest.raises(MizehError, match=r"MIZEH_BRIEF_AT is .*such as 07:30"):
        Settings.load(home, {"MIZEH_BRIEF_AT": value})
