"""Searching, browsing and reading, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browsing import overflows
from tests.support import bring, write_chat

FILLER = [f"{day}/03/2026, 09:{minute:02} - Me: note {day}.{minute}" for day in range(13, 29) for minute in range(6)]
CHATS = {
    "Omri Tal": [
        "14/01/2026, 10:00 - Omri Tal: the red kayak is for sale",
        "14/02/2026, 10:00 - Omri Tal: see https://boats.example/kayak, it is red",
        *FILLER,
        "14/04/2026, 10:00 - Omri Tal: IMG-20260414-WA0001.jpg (file attached)",
        "15/04/2026, 10:00 - Omri Tal: PTT-20260415-WA0001.opus (file attached)",
    ],
    "Lena Gold": ["20/05/2026, 10:00 - Lena Gold: may I borrow your kayak?", "20/05/2026, 10:01 - Me: sure 🛶"],
}


@pytest.fixture
def page(workspace, tmp_path, start_site, visit):
    (tmp_path / "Warranty.txt").write_text("Warranty\nThe hull is covered for two years.")
    exports = (write_chat(tmp_path, title, *lines) for title, lines in CHATS.items())
    bring(workspace, tmp_path / "Warranty.txt", *exports, me="Me")
    page = visit(start_site(), width=360)
    page.get_by_role("link", name="Search").click()
    return page


def test_words_a_phrase_filters_and_tabs(page):
    results, box = page.locator(".result"), page.get_by_role("searchbox")

    def search(text):
        box.fill(text)
        box.press("Enter")

    search("kayak")
    expect(results).to_have_count(3)
    page.get_by_label("Newest first").check()
    expect(results).to_contain_text(["borrow", "boats.example", "for sale"])
    page.locator("summary").click()
    page.get_by_label("Person").select_option(label="Omri Tal")
    expect(results).to_contain_text(["boats.example", "for sale"])
    page.get_by_label("Until").fill("2026-01-31")
    expect(results).to_have_count(1)
    expect(results.locator("mark")).to_have_text("kayak")
    assert not overflows(page)

    page.get_by_role("button", name="Clear").click()
    search("🛶")
    expect(results).to_contain_text(["Lena Gold"])
    page.get_by_label("Exact phrase").check()
    search("red kayak")
    expect(results).to_contain_text(["for sale"])
    expect(results).to_have_count(1)
    search("")
    for tab, shown in {"Files": "Warranty", "Photos": "Photo", "Voice notes": "Voice note", "Links": "boats"}.items():
        page.get_by_role("button", name=tab, exact=True).click()
        expect(results).to_contain_text([shown])
        expect(results).to_have_count(1)
    expect(results.get_by_role("link")).to_have_attribute("href", "https://boats.example/kayak")

    page.get_by_role("button", name="All", exact=True).click()
    page.locator("[name=chat]").select_option(label="Omri Tal")
    expect(page.get_by_text("100 results")).to_be_visible()
    page.get_by_role("button", name="More").click()
    expect(results.locator(".bubble")).to_have_count(40)


def test_a_chat_is_read_from_a_date_and_back_and_tab_stay_with_the_reader(page):
    row, hit = page.get_by_role("button", name="Omri Tal"), page.locator(".bubble[aria-current]")
    row.press("Enter")
    expect(hit).to_contain_text("Voice note")
    page.get_by_label("Read from").fill("2026-03-20")
    page.keyboard.press("Enter")
    expect(hit).to_contain_text("note 20.0")
    expect(hit).to_be_in_viewport()
    for key in ["Tab"] * 12 + ["Shift+Tab"] * 12:
        page.keyboard.press(key)
        assert page.evaluate("document.activeElement.closest('dialog') !== null")

    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(row).to_be_focused()
    row.click()
    expect(hit).to_be_visible()
    page.keyboard.press("Escape")
    page.wait_for_function("() => !history.state")
    page.go_back()
    expect(page.locator(".composer")).to_be_visible()
