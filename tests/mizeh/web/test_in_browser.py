import pytest
from playwright.sync_api import expect

from tests.browsing import DROP, ask, overflows
from tests.support import bring, write_chat

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"
CHATTER = [
    f"{day:02}/04/2026, 09:{minute:02} - Shaked Oren: note {day}.{minute}" for day in (13, 14) for minute in range(40)
]
CHATS = {
    "Doron Peled": [
        *CHATTER,
        f"14/05/2026, 10:00 - Doron Peled: Can you bring the kayak? {MARKUP}",
        "14/05/2026, 10:05 - Shaked Oren: בטח, מחר בבוקר",
        *(line.replace("/04/", "/06/").replace("note", "later") for line in CHATTER),
    ],
    "דורון אלוני": [
        "15/05/2026, 11:00 - דורון אלוני: מתי הפגישה?",
        "15/05/2026, 11:02 - Shaked Oren: בשלוש",
    ],
}
QUESTIONS = {
    "en-GB": "What did Doron ask me?",
    "he-IL": "מה דורון שאל אותי?",
}


@pytest.fixture
def chats(workspace, tmp_path):
    bring(workspace, *(write_chat(tmp_path, title, *lines) for title, lines in CHATS.items()))


@pytest.mark.parametrize(("locale", "width"), [("en-GB", 1100), ("he-IL", 360)])
def test_from_an_empty_archive_to_the_conversation_around_an_answer(start_site, visit, locale, width):
    page = visit(start_site(), locale, width)
    expect(page.locator(".welcome li")).to_have_count(3)
    expect(page.locator("html")).to_have_attribute("dir", "rtl" if locale == "he-IL" else "ltr")
    exports = [[f"WhatsApp Chat with {title}.txt", "\n".join(lines)] for title, lines in CHATS.items()]
    page.evaluate(DROP, [*exports, ["broken.pdf", "%PDF-1.4 and no more"]])
    expect(page.locator(".outcome")).to_contain_text(
        "164 הודעות" if locale == "he-IL" else "2 chats, 164 messages; 1 failed"
    )
    expect(page.locator("dialog .failure")).to_contain_text("broken.pdf")
    page.keyboard.press("Enter")

    expect(page.locator(".brief .reply")).to_be_visible()
    expect(ask(page, QUESTIONS[locale]).locator(".option")).to_have_count(2)
    page.reload()
    page.locator(".option", has_text="Doron Peled").press("Enter")
    expect(page.locator(".asked").last).to_have_text("Doron Peled")
    source = page.locator(".turn .source", has_text=MARKUP)
    expect(source).to_be_visible()
    expect(page.locator(".option").first).to_be_disabled()
    assert not overflows(page)

    source.press("Enter")
    hit = page.locator(".bubble[aria-current]")
    expect(hit).to_contain_text(MARKUP)
    expect(hit).to_be_in_viewport()
    expect(page.locator(".bubble[aria-current] + .mine")).to_contain_text("מחר בבוקר")
    assert page.locator("main img, dialog img, b").count() == 0
    assert not overflows(page)
    for top, count in [(0, 92), (0, 111), (10**6, 142), (10**6, 162)]:
        page.locator(".scroller").evaluate("(scroller, top) => { scroller.scrollTop = top }", top)
        expect(page.locator(".bubble")).to_have_count(count)
    assert page.locator(".bubble .text").all_inner_texts() == [line.split(": ", 1)[1] for line in CHATS["Doron Peled"]]
    page.keyboard.press("Escape")
    expect(source).to_be_focused()


def test_the_demo_opens_on_its_brief_and_changes_language(start_site, visit):
    page = visit(start_site("demo", "--web"))
    expect(page.locator(".brief .heading").first).to_contain_text("Tomorrow")
    page.locator(".top button").click()
    expect(page.locator(".brief .reply")).to_have_attribute("dir", "rtl")
    page.locator(".brief .source").first.click()
    expect(page.locator(".bubble[aria-current]")).to_contain_text("vet")


def test_people_are_corrected_and_a_chat_is_forgotten(chats, start_site, visit):
    page = visit(start_site())
    expect(ask(page, "What did Doron Peled ask me?")).to_contain_text("kayak")
    ask(page, "What did I write to Doron Peled?").get_by_role("button", name="More", exact=True).click()
    expect(page.locator(".turn .reply")).to_have_count(3)
    first, second = (page.locator(".turn").nth(n).locator(".source").all_inner_texts() for n in (1, 2))
    assert second
    assert set(first).isdisjoint(second)
    page.get_by_role("link", name="People").click()
    page.get_by_role("searchbox").fill("Shaked")
    expect(page.locator(".person")).to_have_count(1)
    page.locator(".person").click()
    page.locator("[name=alias]").fill("Captain")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Remove Captain")).to_be_visible()
    page.get_by_role("checkbox").last.check()
    page.get_by_role("button", name="Split off").click()
    expect(page.locator(".person")).to_have_count(2)

    page.get_by_role("link", name="Sources").click()
    page.get_by_label("Forget Doron Peled").click()
    expect(page.get_by_role("dialog")).to_contain_text("162 messages")
    page.get_by_role("button", name="Cancel").click()
    page.get_by_label("Forget Doron Peled").click()
    page.get_by_role("button", name="Forget for good").click()
    expect(page.get_by_role("dialog")).to_contain_text("It is gone from the archive.")
    page.get_by_role("button", name="Continue").click()
    expect(page.locator(".sources")).to_contain_text("1 chat · 2 messages")
    page.get_by_role("link", name="Ask").click()
    expect(page.locator(".brief .reply")).to_be_visible()
    assert "kayak" not in page.content()


def test_a_sum_has_its_chart_and_rows_and_a_stopped_server_is_told(workspace, tmp_path, start_site, visit):
    for month in range(1, 4):
        bill = tmp_path / f"Water bill {month}.txt"
        bill.write_text(f"Water bill\nInvoice date: 15/0{month}/2026\nTotal due: ₪{month}00.00\n", encoding="utf-8")
        bring(workspace, bill)
    page = visit(site := start_site())
    reply = ask(page, "total of all the water bills")
    expect(reply.locator(".headline")).to_contain_text("600")
    expect(reply.locator(".chart rect")).to_have_count(3)
    expect(reply.locator(".chart .scale")).to_have_text(["0", "100", "200", "300"])
    expect(reply.locator(".chart .value")).to_have_text(["300", "200", "100"])
    reply.locator(".bill", has_text="200").click()
    expect(page.locator(".line[aria-current]")).to_have_text("Total due: ₪200.00")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="New conversation").click()
    expect(page.locator(".examples")).to_be_visible()

    site.stop()
    ask(page, "and the gas?")
    expect(page.locator(".banner")).to_contain_text("Mizeh has stopped")
    expect(page.locator(".turn .failure button")).to_have_text("Try again")
