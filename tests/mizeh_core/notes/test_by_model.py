import json
import threading
from contextlib import closing
from dataclasses import replace

import icalendar
import pytest

from mizeh import Assistant
from mizeh_core.archive.amendments import amend, amendment_key
from mizeh_core.archive.messages import messages_from
from mizeh_core.errors import MizehError, StoppedError
from mizeh_core.language.text import strip_marks
from mizeh_core.noting import Noting
from mizeh_core.settings import Settings
from mizeh_core.sources.records import Amendment
from prompts.model import tell
from tests.serving import Served
from tests.stand_ins.model import call, calls, refusal
from tests.support import NOW, bring, eventually, files_holding, mizeh, write_chat

# Rules see no plan here, and take the last line for a request.
HAGGLE = [
    "12/06/2026, 10:00 - Omri Tal: kayaks thursday. dawn, or 8",
    "12/06/2026, 10:05 - Me: mercy. the second, and a half",
    "12/06/2026, 10:06 - Omri Tal: who raised you like this?",
]
PLAN = {"sort": "plan", "state": "agreed", "messages": [2, 1], "who": "Omri Tal", "what": "rowing out"}
PLAN |= {"day": "2026-06-18", "hour": "08:30"}
DINNER = ["13/06/2026, 09:00 - Lena Gold: Dinner on Wednesday at 20:00?", "13/06/2026, 09:05 - Me: yes, perfect"]
LISTS = ("what do I have this week", "who is waiting for my answer", "what did I promise")


def changes(*made):
    return json.dumps({"changes": list(made)})


@pytest.fixture
def owner(model, monkeypatch, tmp_path):
    monkeypatch.setenv("MIZEH_MODEL", "stub")
    with Assistant.open() as opened:
        bring(opened.workspace, write_chat(tmp_path, "Omri Tal", *HAGGLE), me="Me")
        yield opened


def add(owner, tmp_path, title, *lines):
    bring(owner.workspace, write_chat(tmp_path, title, *lines), me="Me")


def listed(owner, question=LISTS[0]):
    owner.end_thread("default")
    return strip_marks(owner.ask(question, now=NOW)["text"])


def pages(model):
    return [body["messages"][-1]["content"] for body in model.bodies]


def test_where_the_model_has_read_its_notes_stand_in_place_of_the_rules(owner, model):
    assert ("08:30" in listed(owner), "who raised you" in listed(owner, LISTS[1])) == (False, True)
    model.script = [changes(PLAN)]
    summary = owner.notes.read()
    assert (summary.messages, summary.changes, summary.failures) == (3, 1, {})
    assert '[1] 08:30 rowing out: "mercy. the second, and a half"' in listed(owner)
    assert "who raised you" not in listed(owner, LISTS[1])
    assert model.bodies[0]["response_format"]["json_schema"]["strict"]


def test_new_messages_are_read_once_beside_the_open_notes_and_move_them(owner, model, tmp_path):
    moved = {"note": 1, "sort": "plan", "state": "agreed", "messages": [1], "day": "2026-06-19", "hour": "08:30"}
    model.script = [changes(PLAN), changes(moved), changes({**moved, "state": "off", "day": None, "hour": None})]
    owner.notes.read()
    owner.notes.read()
    later = ["14/06/2026, 10:00 - Omri Tal: wind. a day later", "15/06/2026, 10:00 - Omri Tal: actually forget it"]
    add(owner, tmp_path, "Omri Tal", *HAGGLE, later[0])
    owner.notes.read()
    assert "note 1: plan, agreed, by Omri Tal, 2026-06-18, 08:30: rowing out" in pages(model)[1]
    assert "who raised you" not in pages(model)[1]
    assert "Fri 19 Jun:\n[1] 08:30 (changed) rowing out" in listed(owner)
    add(owner, tmp_path, "Omri Tal", *HAGGLE, *later)
    owner.notes.read()
    assert ("rowing" in listed(owner), len(model.bodies)) == (False, 3)


def test_rules_call_off_a_models_plan_until_it_has_read_on(owner, model, tmp_path):
    add(owner, tmp_path, "Lena Gold", *DINNER)
    model.script = [changes({**PLAN, "who": "Lena", "day": "2026-06-17", "hour": "20:00"}), changes()]
    owner.notes.read()
    assert "20:00" in listed(owner)
    add(owner, tmp_path, "Lena Gold", *DINNER, "14/06/2026, 09:00 - Lena Gold: sorry, dinner is cancelled")
    assert "20:00" not in listed(owner)


BAD_REPLIES = {
    "a message that it was not shown": changes({**PLAN, "messages": [9]}),
    "a stranger": changes({**PLAN, "who": "Zelda"}),
    "another day": changes({**PLAN, "day": "2026-06-20"}),
    "another hour": changes({**PLAN, "hour": "11:45"}),
    "an amount": changes({**PLAN, "sort": "promise", "amount": 500}),
    "a note that is not open": changes({**PLAN, "note": 4}),
    "no such sort": changes({**PLAN, "sort": "spell"}, 7),
    "prose": "Certainly! Here are the notes.",
    "cut short": changes(PLAN)[:60],
    "nothing": "",
    "a refusal": refusal(503, "busy"),
    "a stall": None,
}


@pytest.mark.parametrize("reply", BAD_REPLIES.values(), ids=BAD_REPLIES)
def test_a_model_that_invents_stalls_or_rambles_leaves_the_rules_lists(owner, model, tmp_path, reply):
    add(owner, tmp_path, "Lena Gold", *DINNER)
    before, model.script = [listed(owner, question) for question in LISTS], [reply]
    with Assistant.open(settings=replace(Settings.load(), model_timeout=1 if reply is None else 90)) as impatient:
        summary = impatient.notes.read()
    assert summary.changes == 0
    assert summary.dropped >= 2 or len(summary.failures) == 2
    assert [listed(owner, question) for question in LISTS] == before
    assert "20:00" in before[0]


def test_a_stretch_with_bad_notes_is_read_again_only_by_another_model(owner, model):
    model.script = [changes({**PLAN, "hour": "11:45"}), changes(PLAN)]
    assert [owner.notes.read().messages for _ in range(2)] == [3, 0]
    with Assistant.open(settings=replace(Settings.load(), model="better")) as other:
        assert other.notes.read().changes == 1
    assert "08:30" in listed(owner)


def test_a_change_of_model_keeps_the_titles_of_good_notes(owner, model, tmp_path):
    model.script = [
        changes({**PLAN, "who": "Zelda"}),
        changes({**PLAN, "messages": [1], "what": "paddling"}),
        changes(),
    ]
    owner.notes.read()
    add(owner, tmp_path, "Omri Tal", *HAGGLE, "14/06/2026, 10:00 - Omri Tal: thursday 8:30 it is")
    owner.notes.read()
    owner.workspace.take_model_of(replace(owner.workspace.settings, model="another"))
    assert owner.notes.read().messages
    assert "paddling" in listed(owner)


def test_a_promise_takes_a_loose_deadline_and_an_errand_lapses_after_its_day(owner, model, tmp_path):
    said = ["10/06/2026, 09:00 - Me: the deck, end of next week", "10/06/2026, 09:01 - Me: and cake for tomorrow"]
    add(owner, tmp_path, "Lena Gold", "10/06/2026, 08:00 - Lena Gold: hi", *said)
    deck = {"sort": "promise", "state": "agreed", "messages": [2], "who": "ME", "day": "2026-06-19"}
    model.script = [changes(), changes(deck, {**deck, "messages": [3], "day": "2026-06-11", "ends_with_day": True})]
    assert owner.notes.read().changes == 2
    assert ("the deck" in listed(owner, LISTS[2]), "cake" in listed(owner, LISTS[2])) == (True, False)


def test_a_failed_request_costs_its_stretch_alone_until_the_next_run(owner, model, tmp_path):
    add(owner, tmp_path, "Lena Gold", *DINNER)
    model.script = [refusal(503, "busy"), changes(PLAN), changes()]
    assert list(owner.notes.read().failures.values()) == ["HTTP 503"]
    assert all(hour in listed(owner) for hour in ("20:00", "08:30"))
    assert owner.notes.read().messages == len(DINNER)


def test_a_bad_note_is_dropped_and_a_good_one_kept_without_a_figure_of_its_own(owner, model):
    model.script = [
        changes({**PLAN, "what": "call 0501234567"}, {**PLAN, "sort": "request", "messages": [3], "who": "Zelda"})
    ]
    assert owner.notes.read().dropped == 1
    assert ("08:30" in listed(owner), "0501234567" in listed(owner)) == (True, False)
    assert "who raised you" in listed(owner, LISTS[1])


def test_a_server_with_no_schemas_is_asked_without_and_may_fence_its_reply(owner, model):
    model.script = [refusal(400, "unknown field"), f"<think>hm {{}}</think>```json\n{changes(PLAN)}\n```"]
    assert owner.notes.read().changes == 1
    assert ["response_format" in body for body in model.bodies] == [True, False]


def test_only_the_newest_90_days_are_read_unless_all_is_asked_for(owner, model, tmp_path):
    add(owner, tmp_path, "Gil Ron", "01/01/2026, 10:00 - Gil Ron: an old matter", "01/01/2026, 10:01 - Me: indeed")
    model.script = [changes()]
    assert (owner.notes.read().messages, "an old matter" in model.sent) == (3, False)
    assert (owner.notes.read(everything=True).messages, "an old matter" in model.sent) == (2, True)


def test_a_stopped_run_keeps_what_it_read_and_the_next_goes_on(owner, model, tmp_path):
    add(owner, tmp_path, "Lena Gold", *DINNER)
    stop = threading.Event()
    model.script = [changes(), lambda _: stop.set(), changes(PLAN)]
    with pytest.raises(StoppedError):
        Noting(owner.workspace, tell).run(stop=stop)
    assert owner.notes.read().messages == len(HAGGLE)


@pytest.mark.parametrize("text", ["mercy. neither", None], ids=["edited", "deleted"])
def test_a_note_goes_with_its_message_and_what_it_rested_on_is_read_again(owner, model, text):
    model.script = [changes(PLAN), changes()]
    owner.notes.read()
    archive = owner.workspace.archive
    reply = messages_from(archive, 1, 0, 0, 2)[1]
    with archive.transaction():
        amend(archive, Amendment(amendment_key(reply.id, None), 1, None, text))
    assert "rowing" not in listed(owner)
    assert owner.notes.read().messages == 2
    assert ("kayaks" in pages(model)[1], "and a half" in pages(model)[1]) == (True, False)


def test_forgetting_a_chat_leaves_no_word_of_its_notes(owner, model, home):
    model.script = [changes(PLAN)]
    owner.notes.read()
    assert files_holding(home, "rowing out")
    owner.forget(owner.preview_forget("Omri Tal", kind="chat"))
    assert not files_holding(home, "rowing out")


def test_a_hidden_chats_notes_are_hidden_and_a_kept_back_chat_is_not_sent(owner, model, tmp_path, monkeypatch):
    add(owner, tmp_path, "Lena Gold", *DINNER)
    monkeypatch.setenv("MIZEH_MODEL_EXCLUDE_CHATS", "Lena Gold")
    monkeypatch.setenv("MIZEH_MCP_EXCLUDE_CHATS", "Omri Tal")
    model.script = [changes(PLAN)]
    with Assistant.open() as careful, Assistant.open(shared=True) as client:
        careful.notes.read()
        assert ("Lena" in model.sent, "rowing" in listed(careful), "20:00" in listed(careful)) == (False, True, True)
        assert ("rowing" in listed(client), "20:00" in listed(client)) == (False, True)


def test_a_code_is_kept_from_the_model(owner, model, tmp_path):
    add(owner, tmp_path, "Lena Gold", "13/06/2026, 09:00 - Lena Gold: the gate code is 73914")
    model.script = [changes()]
    owner.notes.read()
    assert ("gate code" in model.sent, "73914" in model.sent) == (True, False)


@pytest.mark.parametrize("name", ["big:cloud", "innocent"])
def test_a_model_elsewhere_is_sent_nothing_until_the_owner_agrees(owner, model, monkeypatch, name):
    monkeypatch.setenv("MIZEH_MODEL", name)
    model.script, model.ollama_models = (
        [changes(PLAN)],
        [{"name": "innocent:latest", "remote_host": "https://x.example"}],
    )
    with Assistant.open() as remote, pytest.raises(MizehError, match="whole chats"):
        remote.notes.read()
    refused = mizeh("notes", status=1).stderr
    assert all(part in refused for part in (f"{name} at 127.0.0.1", "3 messages of 1 chat", "--yes"))
    assert not model.bodies
    assert mizeh("notes", "--yes").stdout == "Read 3 messages; 1 note written or changed.\n"
    assert mizeh("notes").stdout == "Read nothing new.\n"
    mizeh("notes", MIZEH_MODEL="other:cloud", status=1)


def test_a_question_does_not_wait_for_a_reading(owner, model):
    model.script = [None, lambda body: changes(PLAN) if "response_format" in body else "NOT_FOUND"]
    reading = threading.Thread(target=owner.notes.read)
    reading.start()
    eventually(lambda: model.bodies)
    owner.ask("what colour are the kayaks", now=NOW)
    assert model.was_hung_up_on.wait(60)
    reading.join(60)
    assert "rowing out" in listed(owner)


def test_serve_reads_in_the_background_with_a_model_on_this_machine(owner, model, tmp_path):
    model.script, served = [changes(PLAN)], Served(tmp_path / "serve.log")
    with closing(served.start().client):
        try:
            eventually(lambda: "rowing out" in listed(owner))
        finally:
            served.kill()


def test_reading_in_the_background_needs_a_yes_for_a_model_elsewhere_and_can_be_switched_off(owner):
    with Assistant.open(settings=replace(Settings.load(), model_url="http://192.0.2.7/v1")) as remote:
        assert Noting(remote.workspace, tell).switch() == "needs_yes"
    assert Noting(owner.workspace, tell).switch() == "on"
    mizeh("notes", "--off")
    assert Noting(owner.workspace, tell).switch() == "off"


def test_research_reads_a_note_with_its_source(owner, model):
    model.script = [changes(PLAN), calls(call("upcoming", {"period": "this week"})), "08:30\nOn Thursday [m2]."]
    owner.notes.read()
    assert owner.ask("what hour did we settle on for the boats", now=NOW)["headline"] == "08:30"
    assert all(part in model.results[0] for part in ("08:30", "rowing out", "m2"))


def test_what_the_owner_closed_stays_closed_after_a_reading_and_in_a_backup(owner, model, tmp_path):
    add(owner, tmp_path, "Lena Gold", *DINNER)
    assert "20:00" in listed(owner)
    assert "Closed [1]" in strip_marks(owner.ask("not a plan", now=NOW)["text"])
    model.script = [
        changes({**PLAN, "messages": [2, 1], "who": "Lena", "day": "2026-06-17", "hour": "20:00"}),
        changes(PLAN),
    ]
    assert owner.notes.read().changes == 2
    assert ("20:00" in listed(owner), "08:30" in listed(owner)) == (False, True)
    (tmp_path / "backup.jsonl").write_text(mizeh("export").stdout, encoding="utf-8")
    with Assistant.open(tmp_path / "restored") as restored:
        bring(restored.workspace, tmp_path / "backup.jsonl")
        assert "Dinner on Wednesday" in restored.search("dinner")["hits"][0]["text"]
        assert "20:00" not in listed(restored)


def events(owner):
    found = icalendar.Calendar.from_ical(owner.notes.calendar(now=NOW).data).walk("VEVENT")
    return {str(event["uid"]): (event["dtstart"].dt.isoformat(), event["status"]) for event in found}


def test_a_plan_keeps_its_calendar_id_when_the_model_takes_over_and_when_it_moves(owner, model, tmp_path):
    add(owner, tmp_path, "Lena Gold", *DINNER)
    [(uid, first)] = events(owner).items()
    assert first == ("2026-06-17T17:00:00+00:00", "CONFIRMED")
    moved = "14/06/2026, 09:00 - Lena Gold: thursday then, same hour"
    add(owner, tmp_path, "Lena Gold", *DINNER, moved)
    model.script = [changes({**PLAN, "messages": [3, 1], "who": "Lena", "hour": "20:00"}), changes()]
    owner.notes.read()
    assert events(owner) == {uid: ("2026-06-18T17:00:00+00:00", "CONFIRMED")}
    listed(owner)
    owner.ask("1 is not a plan", now=NOW)
    assert events(owner) == {uid: ("2026-06-18T17:00:00+00:00", "CANCELLED")}


def test_the_calendar_needs_no_model(filled, tmp_path):
    assert "No chat model is set" in mizeh("notes", status=1).stderr
    assert mizeh("notes", "--ics", tmp_path / "plans.ics").stdout.startswith("Wrote ")
    assert icalendar.Calendar.from_ical((tmp_path / "plans.ics").read_bytes())["version"] == "2.0"
