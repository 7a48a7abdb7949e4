"""Research through each way in, on real processes."""

import json

import httpx
import pytest

from tests.serving import Served
from tests.stand_ins.model import call, calls
from tests.stand_ins.waha import ME
from tests.support import eventually, mizeh, texts, write_chat
from tests.terminal import interrupt, running

QUESTION, STRANGER = "who has my drill now", "972505550177@c.us"


@pytest.fixture(autouse=True)
def lent(tmp_path, model, monkeypatch):
    lines = [
        "12/04/2026, 10:00 - Bo Lindt: can i borrow the big drill",
        "31/05/2026, 10:00 - Bo Lindt: gave it to Wren",
    ]
    mizeh("import", write_chat(tmp_path, "Bo Lindt", *lines))
    monkeypatch.setenv("MIZEH_MODEL", "stub")
    monkeypatch.setenv("MIZEH_MODEL_TIMEOUT", "600")
    model.script = [calls(call("search", {"text": "gave", "chat": "Bo Lindt"})), "Wren\nBo passed it on [m2]."]


@pytest.fixture
def served(tmp_path, waha):
    # Or a reading in the background could take a reply that is meant for a question.
    mizeh("notes", "--off")
    process = Served(tmp_path / "serve.log")
    yield process
    process.kill()


def test_the_terminal_shows_each_step_and_then_the_answer_with_its_source():
    done = mizeh("ask", QUESTION)
    assert "Searching for “gave” in Bo Lindt" in done.stderr
    assert done.stdout.startswith("Wren\nBo passed it on [1].\n\n[1] Bo Lindt · Sun 31 May")
    assert done.stdout.endswith('"gave it to Wren"\n')


def test_search_shows_exchanges_and_asks_no_model(model):
    shown = mizeh("search", "drill", "--chat", "Bo").stdout
    assert "> 10:00 Bo Lindt: can i borrow the big drill" in shown
    assert json.loads(mizeh("search", "--newest", "--json").stdout)["hits"][0]["text"] == "gave it to Wren"
    assert '"has" is' in mizeh("search", "--has", "drill", status=1).stderr
    assert model.bodies == []


def test_ctrl_c_stops_the_work(model):
    model.script = [None]
    with running("ask", QUESTION) as process:
        eventually(lambda: model.bodies)
        assert interrupt(process) == (130, "Reading what the first search found\n")
    eventually(model.was_hung_up_on.is_set)


def test_the_bot_researches_and_cites(waha, served):
    served.start().deliver(waha.event(waha.message(ME, QUESTION, own=True)))
    (answer,) = eventually(lambda: waha.sent)
    assert "Wren\nBo passed it on [1]." in answer["text"]
    assert "[1] Bo Lindt" in answer["text"]


def test_while_a_model_hangs_the_bot_types_takes_events_and_sends_the_brief(waha, served, model, workspace):
    answer, model.script = model.script, [None]
    served.start().deliver(waha.event(waha.message(ME, QUESTION, own=True)))
    eventually(lambda: [request.path for request in waha.requests].count("/api/startTyping") > 1)
    served.deliver(waha.event(waha.message(STRANGER, "The kayak is ready", name="Boat Shed")))
    eventually(lambda: "The kayak is ready" in texts(workspace))
    assert served.stop() == 0
    assert waha.sent == []

    served.start(MIZEH_BRIEF_AT="00:00")
    eventually(lambda: waha.sent and len(model.bodies) == 2)
    assert served.waiting()["questions"] == 1
    served.kill()
    model.script = answer
    served.start()
    eventually(lambda: any("Wren" in sent["text"] for sent in waha.sent))


def test_a_caller_that_hangs_up_stops_the_work(served, model):
    model.script = [None]
    served.start(MIZEH_API_TOKEN="token")
    with pytest.raises(httpx.ReadTimeout):
        served.client.post("/ask", json={"text": QUESTION}, headers={"Authorization": "Bearer token"}, timeout=10)
    eventually(model.was_hung_up_on.is_set)
