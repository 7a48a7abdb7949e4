from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browsing import ask, overflows
from tests.support import bring, write_chat

PHONE = "+972500000011"
IN_HEBREW = "לנה אדלר"
CHATS = {
    "Choir": ["Lena Adler: The gate code is 4418", "Tavi Orlen: Thanks"],
    "Rowing": ["Lena Adler: Oars at six", "Ilan Brenn: The gate was painted green"],
    "Work": [f"{IN_HEBREW}: Slides are due", "Gila Stern: On it"],
}


@pytest.fixture
def site(workspace, tmp_path, start_site):
    (card := tmp_path / "Tavi.vcf").write_text(f"BEGIN:VCARD\nFN:Tavi Orlen\nTEL:{PHONE}\nEND:VCARD\n")
    chats = [
        write_chat(tmp_path, title, *(f"2{day}/09/2025, 18:00 - {line}" for line in [*lines, "Shaked Oren: Good"]))
        for day, (title, lines) in enumerate(CHATS.items())
    ]
    bring(workspace, card, *chats, me="Shaked Oren")
    return start_site()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def row(page, text):
    return page.locator(".person", has_text=text)


def give_alias(page, person, alias):
    row(page, person).press("Enter")
    page.locator("[name=alias]").fill(alias)
    page.keyboard.press("Enter")


def test_people_are_corrected_by_keyboard_and_each_correction_is_undone(site, visit):
    page = visit(site)
    page.get_by_role("link", name="People").click()
    press(page, "Not the same")
    expect(page.get_by_role("button", name="Undo")).to_be_focused()
    page.keyboard.press("Enter")
    press(page, "Not the same")
    expect(page.locator(".pair")).to_have_count(0)
    page.reload()
    expect(page.locator(".person")).to_have_count(6)
    expect(page.locator(".pair")).to_have_count(0)

    give_alias(page, "Gila Stern", "Maestra")
    press(page, "Remove Maestra")
    expect(page.locator(".chip")).to_have_count(0)
    press(page, "Undo")
    expect(page.locator(".chip")).to_have_count(1)
    page.keyboard.press("Escape")
    give_alias(page, "Lena Adler", "Maestra")
    expect(page.locator(".moving")).to_contain_text("Gila Stern")
    press(page, "Move it here")
    expect(page.locator(".chip")).to_have_count(1)
    page.get_by_role("checkbox", name="Rowing").press("Space")
    page.get_by_role("checkbox", name="Maestra").press("Space")
    press(page, "Split off")
    expect(page.locator(".person")).to_have_count(7)
    expect(row(page, "Maestra")).to_contain_text("Rowing")
    press(page, "Undo")
    expect(page.locator(".person")).to_have_count(6)

    row(page, "Gila Stern").press("Enter")
    page.get_by_label("Look up their other name").fill("ilan")
    press(page, "Merge with Ilan Brenn")
    expect(page.locator(".person")).to_have_count(5)
    press(page, "Undo")
    expect(page.locator(".person")).to_have_count(6)


def test_forgetting_in_hebrew_tells_what_goes_and_spares_the_conversation(site, visit):
    page = visit(site, "he-IL", 360)
    expect(ask(page, "What is the gate code?")).to_contain_text("4418")
    page.locator("nav a[href='#people']").click()
    expect(row(page, "Tavi Orlen").locator("[dir=ltr]")).to_have_text(PHONE)
    give_alias(page, "Tavi Orlen", "!!")
    expect(page.locator("dialog .failure")).to_contain_text("אות או ספרה")
    assert not overflows(page)
    page.locator("dialog .warning").click()
    expect(page.locator("dialog li", has_text="כרטיס איש הקשר")).to_contain_text("Tavi Orlen")
    expect(page.locator(".caution")).to_have_count(0)
    page.keyboard.press("Escape")
    row(page, "Shaked Oren").click()
    page.locator("dialog .warning").click()
    expect(page.locator(".caution")).to_be_visible()
    page.keyboard.press("Escape")

    page.locator("nav a[href='#sources']").click()
    page.get_by_label("מחיקה Rowing").click()
    page.locator("dialog .danger").click()
    expect(page.get_by_role("dialog")).to_contain_text("המחיקה הושלמה.")
    page.locator("dialog .primary").click()
    expect(page.locator("dialog")).to_have_count(0)
    page.locator("nav a[href='#ask']").click()
    expect(page.locator(".turn .reply")).to_contain_text("4418")


def test_an_owner_whom_the_chats_do_not_show_is_asked_for_and_chosen(workspace, tmp_path, start_site, visit):
    lines = ["Tavi Orlen: Morning", "Ilan Brenn: Hello", "Lena Adler: Tavi, can you book the boat?"]
    bring(workspace, write_chat(tmp_path, "Rowing", *(f"{datetime.now():%d/%m/%Y}, 00:00 - {line}" for line in lines)))
    page = visit(start_site())
    expect(ask(page, "who is waiting for me")).to_contain_text("I do not know which sender is you")
    page.get_by_role("link", name="People").click()
    row(page, "Tavi Orlen").click()
    press(page, "This is me")
    expect(row(page, "Tavi Orlen")).to_contain_text("you")
    page.get_by_role("link", name="Ask").click()
    reply = ask(page, "who is waiting for me")
    expect(reply).to_contain_text("can you book the boat")
    expect(reply).not_to_contain_text("which sender")
