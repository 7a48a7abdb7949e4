import re
import stat
import time

import pytest

from mizeh_core.language.text import strip_marks
from tests.stand_ins.paperless import TOKEN
from tests.stand_ins.waha import ENGINES, KEY, ME, MY_LID, SECRET
from tests.support import ask, eventually, evidence, mizeh, texts, write_chat

STRANGER, STRANGER_LID, GROUP = "972505550177@c.us", "900000000000077@lid", "120363000000000007@g.us"
SECOND_PHONE, SECOND_LID = "972505550102@c.us", "900000000000002@lid"
QUESTION = "מה דורון שאל אותי?"


@pytest.mark.parametrize("waha", ENGINES, indirect=True)
def test_a_pending_question_survives_a_kill(filled, waha, served, workspace):
    served.start().deliver(waha.event(waha.message(STRANGER, "The kayak is ready for pickup", name="Boat Shed")))
    served.deliver(waha.event(waha.message(ME, QUESTION, own=True)))
    served.settle()
    (menu,) = waha.sent
    assert "1. Doron Yaskovich" in strip_marks(menu["text"])
    assert menu["text"].startswith("\u200f🤖")
    assert (menu["chatId"], menu["linkPreview"]) == (ME, False)
    assert "/api/startTyping" in [request.path for request in waha.requests]

    served.kill()
    choice = waha.event(waha.message(MY_LID, "\u200f1", own=True))
    served.start().deliver(waha.event(menu["echo"]), choice, choice)
    served.settle()
    _, answer = waha.sent
    assert "לברלין" in answer["text"]
    assert "אלוני" not in answer["text"]

    served.deliver(choice, waha.event(answer["echo"]))
    served.settle()
    assert len(waha.sent) == 2
    assert "The kayak is ready for pickup" in texts(workspace)
    assert not [text for text in texts(workspace) if text and (text == QUESTION or "🤖" in text)]
    assert served.stop() == 0


@pytest.mark.parametrize("waha", ENGINES, indirect=True)
def test_only_the_owner_is_answered(filled, waha, served):
    waha.lids[SECOND_LID] = SECOND_PHONE
    unanswered = [
        waha.message(STRANGER, QUESTION, name="Me Myself"),
        waha.message(STRANGER_LID, QUESTION, name="+972505550102"),
        waha.message(STRANGER, QUESTION, own=True),
        waha.message(STRANGER_LID, QUESTION, own=True, phone=ME),
        waha.message(GROUP, QUESTION, own=True),
        waha.message(GROUP, QUESTION, by=SECOND_PHONE),
        waha.message(SECOND_PHONE, QUESTION, own=True),
        waha.message("status@broadcast", QUESTION, own=True),
        waha.message(ME, QUESTION, own=True, at=time.time() - 3600),
        waha.message(ME, QUESTION, own=True, source="api"),
        waha.message(ME, f"\u200f🤖 {QUESTION}", own=True),
        waha.message(ME, None, own=True),
    ]
    waha.remember(waha.message(ME, QUESTION, own=True))
    served.start(MIZEH_ALLOWED_NUMBERS="050-555-0102").deliver(*map(waha.event, unanswered))
    served.deliver(waha.event(waha.message(STRANGER, QUESTION, own=True), session="other", me={"id": STRANGER}))
    served.deliver(waha.event(waha.message(SECOND_LID, QUESTION)), waha.event(waha.message(SECOND_PHONE, "2")))
    served.settle()
    assert [sent["chatId"] for sent in waha.sent] == [SECOND_LID, SECOND_PHONE]
    assert "אלוני" in waha.sent[1]["text"]


def test_a_reply_waits_while_waha_is_down_and_is_sent_once(filled, waha, served):
    waha.is_down = True
    served.start().deliver(waha.event(waha.message(ME, QUESTION, own=True)))
    eventually(lambda: served.waiting()["replies"])
    served.kill()
    waha.is_down, waha.is_ready, waha.loses_next_answer = False, False, True
    served.start()
    eventually(lambda: "not ready" in served.log.read_text())
    waha.is_ready = True
    served.settle()
    assert len(waha.sent) == 1
    assert not [secret for secret in (KEY, SECRET, "דורון") if secret in served.log.read_text()]


def test_what_was_acknowledged_or_missed_is_stored_after_a_kill(waha, served, workspace):
    served.start().deliver(*(waha.event(waha.message(STRANGER, f"note {n}")) for n in range(30)))
    served.kill()
    waha.remember(waha.message(STRANGER, "sent during the downtime"))
    served.start()
    eventually(lambda: len(texts(workspace)) >= 31)
    assert sorted(texts(workspace)) == sorted([*(f"note {n}" for n in range(30)), "sent during the downtime"])


def test_routes_refuse_what_is_not_signed_or_not_sound(filled, waha, served):
    served.start(MIZEH_API_TOKEN="bearer-0d1e")
    event, bearer = waha.event(waha.message(ME, QUESTION, own=True)), {"Authorization": "Bearer bearer-0d1e"}
    assert served.post(event, secret="guess") == 401
    assert served.client.post("/webhooks/waha", json=event).status_code == 401
    assert served.post(b"{not json") == 400
    served.deliver([], {"event": "message.any", "payload": {"id": 5}}, waha.event({}, "presence.update"))
    for headers in ({}, {"Authorization": "Bearer guess"}):
        assert served.client.post("/ask", json={"text": QUESTION}, headers=headers).status_code == 401
    for body in ({}, {"text": " "}, {"text": "x" * 3000}, {"text": "hi", "now": "soon"}):
        assert served.client.post("/ask", json=body, headers=bearer).status_code == 400
    menu, answer = (served.client.post("/ask", json={"text": t}, headers=bearer).json() for t in (QUESTION, "1"))
    assert menu["needs_clarification"]
    assert "לברלין" in evidence(answer)
    assert not waha.sent
    assert not [path for path in [filled, *filled.glob("*.db*")] if stat.S_IMODE(path.stat().st_mode) & 0o077]


def test_ask_import_and_sync_work_beside_the_server(filled, waha, paperless, served, tmp_path):
    paperless.save(70, title="Boiler", content="The boiler valve was replaced, and its grommet too")
    served.start().deliver(waha.event(waha.message(ME, "When was the boiler valve replaced?", own=True)))
    served.deliver(waha.event(waha.message(STRANGER, "The kayak is ready for pickup")))
    served.settle()
    assert "kayak" in evidence(ask("Who mentioned a kayak?"))
    mizeh("import", write_chat(tmp_path, "Omri Tal", "14/05/2026, 09:00 - Omri Tal: The accordion is tuned"))
    paperless.save(71, title="Piano", content="The piano movers come on Monday")
    mizeh("sync", "paperless")
    for word in ("accordion", "movers", "grommet"):
        served.deliver(waha.event(waha.message(ME, f"Who mentioned {word}?", own=True)))
        served.settle()
        assert f" {word} " in waha.sent[-1]["text"]
    assert "already running" in mizeh("serve", "--port", 0, status=1).stderr
    assert TOKEN not in served.log.read_text()


def test_without_a_secret_it_offers_the_page_and_keeps_the_webhook_closed(served):
    served.start(MIZEH_WAHA_SECRET="", MIZEH_WAHA_URL="")
    assert served.post({"event": "message.any"}, secret="") == 401
    assert served.client.get("/").status_code == 401
    link = re.search(r"The page is at (\S+)", served.log.read_text())[1]
    assert "<title>Mizeh" in served.client.get(link, follow_redirects=True).text
    assert served.client.post("/ask", json={"text": "hello"}).status_code == 401
