import json
import re
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from mizeh_core.settings import Settings
from tests.browsing import ask, overflows
from tests.serving import Served
from tests.stand_ins.model import ModelServer, refusal
from tests.stand_ins.model_hosts import OllamaServer
from tests.stand_ins.model_nearby import obliging
from tests.support import bring, eventually, write_chat

KEY = "sk-secret-1234"
CHATS = {
    "דורון אלוני": "15/05/2026, 11:00 - דורון אלוני: המקדחה אצלי במחסן",
    "Peled, Noa": "15/05/2026, 12:00 - Peled, Noa: The marzipan is a surprise",
}


@pytest.fixture
def ollama(monkeypatch, start_site, workspace, tmp_path):
    """The only model server that the site can find."""
    bring(workspace, *(write_chat(tmp_path, title, line) for title, line in CHATS.items()))
    with closing(OllamaServer()) as server:
        server.script = [obliging]
        monkeypatch.setenv("STAND_IN_OLLAMA", server.url)
        command = [sys.executable, "-m", "tests.stand_ins.model_nearby"]
        monkeypatch.setattr(sys.modules[start_site.__module__], "COMMAND", command)
        yield server


def press(page, name):
    """By Tab and Enter alone."""
    target = page.locator("button, a").filter(has_text=name).last
    expect(target).to_be_visible()
    for _ in range(40):
        if target.evaluate("element => element === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    pytest.fail(f"Tab does not reach {name}")


def click(page, name):
    page.get_by_role("button", name=name).last.click()


def act(client, action, /, **given):
    return json.loads(client.post(f"/api/{action}", json=given).text.splitlines()[-1])


def test_from_no_model_to_a_cited_answer_in_hebrew_by_keyboard(ollama, start_site, visit):
    page = visit(start_site(), "he-IL", 360)
    press(page, re.compile("^מודל$"))
    press(page, "להורדה")
    expect(page.locator("dialog")).to_contain_text("להוריד את")
    assert "/api/pull" not in [request.path for request in ollama.requests]
    press(page, re.compile("^להוריד$"))
    expect(page.locator("dialog .outcome")).to_contain_text("מחובר")
    expect(page.locator(".answers li")).to_have_count(12)
    expect(page.locator("dialog")).to_contain_text("הטקסט שלך נשאר כאן")
    assert not overflows(page)

    press(page, "לשאול שאלה")
    expect(page.locator(".composer input")).to_be_focused()
    page.keyboard.type("איפה המקדחה?")
    page.keyboard.press("Enter")
    reply = page.locator(".turn").last
    expect(reply).to_contain_text("כך כתוב בהודעה")
    reply.locator("button.number").first.press("Enter")
    expect(page.locator(".bubble[aria-current]")).to_contain_text("במחסן")


def test_a_model_elsewhere_gets_only_what_the_owner_agrees_to(ollama, start_site, visit):
    page = visit(start_site())
    page.get_by_role("link", name="Model", exact=True).click()
    ollama.script = ["OK", None]
    click(page, "far:latest")
    expect(page.locator("dialog")).to_contain_text("Ollama's cloud gets the question")
    assert ollama.bodies == []
    click(page, "I agree")
    eventually(lambda: len(ollama.bodies) > 1)
    click(page, "Stop")
    eventually(ollama.was_hung_up_on.is_set)

    ollama.script = ["Zebras, 9999."]
    click(page, "far:latest")
    page.get_by_label("Peled, Noa").check()
    click(page, "I agree")
    expect(page.locator(".summary")).to_contain_text("does worse than no model")
    assert Settings.load().model == "none"
    click(page, "Use it all the same")
    expect(page.locator("dialog .outcome")).to_have_text("far:latest is on.")
    page.keyboard.press("Escape")
    expect(page.locator("section", has_text="Chats kept")).to_contain_text("Peled, Noa")

    ollama.script = [obliging]
    click(page, "Read the chats")
    expect(page.locator("dialog")).to_contain_text("This sends whole chats to far:latest")
    assert "במחסן" not in ollama.sent
    click(page, "Send them")
    expect(page.locator("dialog .outcome")).to_contain_text("Read 1 message")
    assert ("במחסן" in ollama.sent, "marzipan" in ollama.sent) == (True, False)
    page.keyboard.press("Escape")
    click(page, "Stop reading")
    expect(page.locator("main")).to_contain_text("The model reads no chats")

    click(page, "Choose chats")
    page.get_by_label("Peled, Noa").uncheck()
    page.get_by_label("דורון אלוני").check()
    click(page, "Save")
    expect(page.locator("section", has_text="Chats kept")).to_contain_text("דורון אלוני")
    assert Settings.load().model_exclude_chats == ("דורון אלוני",)

    click(page, "Switch off")
    click(page, "Switch on again")
    expect(page.locator("dialog")).to_contain_text("Ollama's cloud gets the question")
    assert Settings.load().model == "none"
    click(page, "I agree")
    click(page, "Ask a question")
    expect(ask(page, "what is the marzipan for")).to_contain_text("This message says so")


def test_a_wrong_key_is_named_and_the_demo_saves_nothing_of_the_owners(ollama, start_site, visit, home):
    page = visit(start_site("demo", "--web"), "he-IL", 360)
    page.get_by_role("link", name="מודל", exact=True).click()
    with closing(ModelServer()) as service:
        service.script = [refusal(401, f"Incorrect API key provided: {KEY}")]
        click(page, "בכתובת אחרת")
        for label, text in {"כתובת השרת": service.url, "שם המודל": "big", "נשמר במחשב": KEY}.items():
            page.get_by_label(label).fill(text)
        page.keyboard.press("Enter")
        expect(page.locator("dialog .failure")).to_contain_text("דחה את המפתח")
        assert service.requests[-1].headers["Authorization"] == f"Bearer {KEY}"
    assert KEY not in page.content()
    click(page, "לנסות שוב")
    expect(page.get_by_label("שם המודל")).to_have_value("big")
    page.keyboard.press("Escape")

    click(page, "לבחור צ׳אטים")
    page.get_by_label("Design Guild").check()
    click(page, "שמירה")
    expect(page.locator("main")).to_contain_text("Design Guild")
    assert not (home / "settings.env").exists()


def test_the_bots_server_checks_the_test_the_yes_and_the_environment_itself(ollama, home, tmp_path):
    saved = f"MIZEH_MODEL_WAS=far:latest\nMIZEH_MODEL_URL={ollama.url}/v1\nMIZEH_MODEL_KEY={KEY}\n"
    (home / "settings.env").write_text(saved)
    served = Served(tmp_path / "serve.log").start(MIZEH_MODEL_EXCLUDE_CHATS="דורון אלוני")
    try:
        client = served.client
        client.get(re.search(r"The page is at (\S+)", served.log.read_text())[1])
        untested = act(client, "modelchoose", name="far:latest", url=ollama.url)["result"]["choice"]
        assert "not passed" in act(client, "modeluse", choice=untested, agreed=True, insists=True)["error"]
        again = act(client, "modelagain")["result"]["choice"]
        assert "not agreed" in act(client, "modeluse", choice=again)["error"]
        assert "in the environment" in act(client, "modeluse", choice=again, agreed=True, kept=[])["error"]
        assert "MIZEH_MODEL_EXCLUDE_CHATS" in act(client, "model")["result"]["overrides"][0]
        act(client, "modeluse", choice=again, agreed=True)
        assert act(client, "model")["result"]["on"]["name"] == "far:latest"
        assert "nothing was sent" in act(client, "modelread", agreed_to="another at 127.0.0.1")["error"]

        with closing(ModelServer()) as other:
            other.script = [refusal(401, "No key")]
            chosen = act(client, "modelchoose", name="big", url=other.url)["result"]
            assert "refused the key" in act(client, "modeltest", choice=chosen["choice"])["error"]
        seen = [chosen, act(client, "model"), served.log.read_text(), [str(one.headers) for one in other.requests]]
        assert (KEY in str(seen), Settings.load().model_key) == (False, KEY)
    finally:
        served.kill()
