"""The conversation in a real browser: tabs, reloads, a model at work, lists and codes."""

import threading
from datetime import date, timedelta

from icalendar import Calendar
from playwright.sync_api import expect

from tests.browsing import ask, overflows
from tests.stand_ins.model import call, calls
from tests.support import bring, write_chat

LEFT_TO_RIGHT = """(element, code) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range();
    while (walker.nextNode()) {
        const start = walker.currentNode.data.indexOf(code);
        if (start < 0) continue;
        const lefts = [...code].map((_, i) => {
            range.setStart(walker.currentNode, start + i);
            range.setEnd(walker.currentNode, start + i + 1);
            return range.getBoundingClientRect().left;
        });
        return lefts.every((left, i) => !i || left > lefts[i - 1]);
    }
    return false;
}"""
SELECTED = "element => (getSelection().selectAllChildren(element), String(getSelection()))"


def test_a_press_in_an_older_tabs_menu_is_refused(workspace, tmp_path, start_site, visit):
    names = ["Doron Peled", "Doron Aloni", "Maya Katz", "Maya Ronen"]
    lines = "14/05/2026, 09:00 - Me: hello {0}", "14/05/2026, 10:00 - {0}: can you bring the tent of {0}?"
    bring(workspace, *(write_chat(tmp_path, name, *(line.format(name) for line in lines)) for name in names), me="Me")
    older = visit(site := start_site())
    newer = visit(site)
    expect(newer.locator(".brief .reply")).to_be_visible()
    expect(ask(older, "What did Doron ask me?").locator(".option")).to_have_count(2)
    ask(newer, "What did Maya ask me?")
    expect(newer.locator(".option:enabled").first).to_contain_text("Maya")

    older.locator(".option", has_text="Doron Peled").click()
    expect(older.locator(".notice")).to_contain_text("was not sent")
    expect(older.locator(".source")).to_have_count(0)
    older.locator(".option:enabled", has_text="Maya Katz").click()
    expect(older.locator(".turn").last).to_contain_text("tent of Maya Katz")

    ask(newer, "2")
    expect(newer.locator(".notice")).to_be_visible()
    expect(newer.locator(".composer input")).to_have_value("2")


def test_a_models_work_is_shown_outlasts_a_reload_and_can_be_stopped(
    workspace, tmp_path, model, monkeypatch, start_site, visit
):
    said = "14/05/2026, 10:00 - Omri Tal: The kayak repair costs 400, with a new seat and a paddle"
    bring(workspace, write_chat(tmp_path, "Omri Tal", said))
    monkeypatch.setenv("MIZEH_MODEL", "stub")
    monkeypatch.setenv("MIZEH_MODEL_TIMEOUT", "600")
    may_answer = threading.Event()
    answer = "400\nIt takes in **two parts** [m1]:\n* a *new* seat\n* a paddle ![a picture]()"
    model.script = [calls(call("search", {"text": "paddle"})), lambda _: may_answer.wait(90) and answer, None]
    page = visit(start_site())
    ask(page, "how much is the kayak repair")
    for come_back in (
        lambda: None,
        page.reload,
        lambda: page.get_by_role("link", name="People").click() or page.go_back(),
    ):
        come_back()
        expect(page.locator(".pending .steps li").last).to_have_text("Searching for “paddle”")
        expect(page.locator(".pending .source")).to_contain_text("costs 400")
        expect(page.locator(".pending .headline")).to_have_count(0)
    may_answer.set()

    for come_back in (lambda: None, page.reload):
        come_back()
        reply = page.locator(".turn > .reply")
        expect(reply.locator(".headline")).to_have_text("400")
        expect(reply.locator("ul li")).to_have_text(["a new seat", "a paddle [a picture]"])
        assert [reply.locator(tag).inner_text() for tag in ("p strong", "em")] == ["two parts", "new"]
        assert "*" not in reply.inner_text()
        expect(reply.locator(".steps")).to_be_hidden()
        reply.locator("summary").press("Enter")
        expect(reply.locator(".steps li").last).to_contain_text("paddle")
    assert page.locator("main img").count() == 0
    reply.get_by_label("Source 1").click()
    expect(page.locator(".bubble[aria-current]")).to_contain_text("costs 400")
    page.keyboard.press("Escape")

    ask(page, "what colour is the kayak")
    expect(page.locator(".pending .steps li")).to_have_count(1)
    page.get_by_role("button", name="Stop").click()
    expect(page.locator(".pending")).to_contain_text("Stopped.")
    expect(page.locator(".composer .primary")).to_be_enabled()


def test_entries_are_closed_and_plans_are_saved(workspace, tmp_path, start_site, visit):
    yesterday, soon = (f"{date.today() + timedelta(days=days):%d/%m/%Y}" for days in (-1, 4))
    chats = {
        "Omri Tal": ["Me: I'll send you the kayak photos"],
        "Lena Gold": ["Me: hello", "Lena Gold: can you call the roofer?"],
        "Ada Stern": [f"Ada Stern: dinner at ours on {soon} at 19:30?", "Me: yes, see you then"],
    }
    exports = [
        write_chat(tmp_path, title, *(f"{yesterday}, 10:0{n} - {line}" for n, line in enumerate(lines)))
        for title, lines in chats.items()
    ]
    bring(workspace, *exports, me="Me")
    page = visit(start_site(), width=360)
    page.get_by_label("Done: can you call the roofer").click()
    page.get_by_label("Undo: can you call the roofer").press("Enter")
    page.get_by_label("Dismiss: can you call the roofer").click()
    expect(page.locator(".entry.closed")).to_have_count(1)

    page.get_by_role("button", name="What did I promise?").click()
    page.get_by_label("Done: I'll send you").click()
    expect(page.locator(".entry.closed")).to_have_count(2)
    page.reload()
    expect(page.get_by_label("Undo: I'll send you")).to_be_visible()
    expect(page.locator(".brief .reply")).not_to_contain_text("roofer")
    assert "kayak" not in ask(page, "what did I promise").inner_text()

    with page.expect_download() as saved:
        page.get_by_role("button", name="Save plans as a calendar").click()
    [event] = Calendar.from_ical(saved.value.path().read_bytes()).events
    assert "dinner" in event["description"]
    assert not overflows(page)


def test_codes_read_and_copy_as_typed_in_hebrew_and_an_unsure_answer_offers_a_model(
    workspace, tmp_path, start_site, visit
):
    lines = [
        "14/05/2026, 10:00 - רונית: הקוד לשער הוא #1234* מהיום",
        "14/05/2026, 10:01 - רונית: הטלפון של הגנן +972 52-555-0147 תתקשרי",
    ]
    bring(workspace, write_chat(tmp_path, "רונית", *lines))
    page = visit(start_site(), "he-IL", 360)
    for question, code in [("מה הקוד לשער?", "#1234*"), ("מה הטלפון של הגנן?", "+972 52-555-0147")]:
        reply = ask(page, question)
        assert reply.locator(".headline").evaluate(SELECTED).strip() == code
        assert reply.locator(".headline").evaluate(LEFT_TO_RIGHT, code)
        assert reply.locator(".source").first.evaluate(LEFT_TO_RIGHT, code)
        reply.locator(".source").first.click()
        hit = page.locator(".bubble[aria-current] .text")
        assert hit.evaluate(LEFT_TO_RIGHT, code)
        assert any(line.endswith(f": {hit.evaluate(SELECTED).strip()}") for line in lines)
        page.keyboard.press("Escape")

    reply = ask(page, "כמה עולה הגיזום של הגנן?")
    assert "mizeh" not in reply.inner_text()
    reply.get_by_role("link").click()
    expect(page.locator(".view.model")).to_be_visible()
