"""Dropping, reading and playing media, in a real browser."""

import os
import re
import threading
from datetime import UTC, datetime
from importlib.util import find_spec

import pytest
from playwright.sync_api import expect

from tests.browsing import DROP, overflows
from tests.media_files import MEDIA, SHORT_NOTE, SUNSET, needs_tesseract, sample
from tests.stand_ins.speech import spoken
from tests.support import bring, files_holding, rows, write_chat

EXPORT = MEDIA / "archive" / "WhatsApp Chat with Gwen Harlow.zip"
CHAT = "WhatsApp Chat with Omri Tal.txt"


def carrying(*names):
    return [f"14/05/2026, 10:0{minute} - Omri Tal: {name} (file attached)" for minute, name in enumerate(names)]


def choose(page, *paths):
    page.locator("input[type=file][multiple]").set_input_files(paths)


def press(page, name):
    page.get_by_role("button", name=name).last.press("Enter")


@needs_tesseract
@pytest.mark.skipif(not find_spec("ctranslate2"), reason="voice notes: install the voice extra")
def test_a_dropped_export_is_read_in_hebrew_and_asks_before_a_download(start_site, visit, home, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    page = visit(start_site(), "he-IL", 360)
    (tmp_path / "broken.pdf").write_text("%PDF-1.4 and no more")
    choose(page, EXPORT, tmp_path / "broken.pdf")
    expect(page.locator(".outcome")).to_contain_text("צ׳אט אחד")
    expect(page.locator("dialog .failure")).to_contain_text("פגום")
    expect(page.locator(".backlog .summary")).to_contain_text("2 תמונות")
    expect(page.get_by_role("button", name="970")).to_be_visible()
    assert not re.search(r"mizeh |--\w|unread", page.locator("dialog").inner_text())
    assert not overflows(page)
    assert not list(tmp_path.glob("cache/**/*whisper*"))
    # Three voice notes and two photos. The scan has been read.
    assert len(list((home / "kept-media").iterdir())) == 5
    press(page, "970")
    expect(page.locator(".backlog")).to_contain_text("אינו זמין")


def test_reading_is_stopped_and_then_finished_from_sources(speech, start_site, visit, workspace, monkeypatch):
    may_answer, respond = threading.Event(), speech.respond
    monkeypatch.setattr(speech, "respond", lambda request: may_answer.wait(90) and respond(request))
    notes = {"PTT-1.opus": "noise", "PTT-2.opus": spoken("the kayak is red").decode()}
    page = visit(start_site())
    expect(page.locator(".welcome")).not_to_contain_text("Without media")
    page.evaluate(DROP, [[CHAT, "\n".join(carrying(*notes))], *notes.items()])
    expect(page.locator(".backlog .progress")).to_contain_text("0 of 2")
    press(page, "Stop")
    expect(page.locator(".backlog")).to_contain_text("Stopped.")
    press(page, "Continue")
    page.get_by_role("link", name="Sources").press("Enter")
    expect(page.get_by_role("button", name="Read 2 voice notes")).to_be_visible()
    may_answer.set()
    press(page, "Read 2 voice notes")
    expect(page.get_by_role("button", name="Try 1 failed file again")).to_be_visible()
    assert [row["attachment"]["text"] for row in rows(workspace, "message")] == [None, "the kayak is red"]


def test_forgetting_takes_the_kept_files_and_an_option_brings_them_back(start_site, visit, home, monkeypatch):
    monkeypatch.setenv("MIZEH_SPEECH", "none")
    files = [[f"trip/{CHAT}", "\n".join(carrying("PTT-1.opus"))], ["trip/PTT-1.opus", "wombat"]]
    page = visit(start_site())
    page.get_by_role("link", name="Sources").press("Enter")
    page.evaluate(DROP, files)
    press(page, "Continue")
    assert files_holding(home, "wombat")
    press(page, "Forget Omri Tal")
    page.locator("dialog .danger").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("It is gone from the archive.")
    page.keyboard.press("Enter")
    expect(page.locator("button.named")).to_have_count(0)
    page.evaluate(DROP, files)
    expect(page.locator(".outcome")).to_contain_text("1 left out as forgotten")
    assert not files_holding(home, "wombat")
    page.locator("dialog summary").press("Enter")
    page.get_by_role("dialog").get_by_role("checkbox").press("Space")
    press(page, "Import again")
    expect(page.locator(".outcome")).to_have_text("Added 1 chat, 1 message.")
    assert files_holding(home, "wombat")


def test_the_reader_shows_a_photo_and_plays_a_voice_note(start_site, visit, workspace, tmp_path):
    chat = write_chat(tmp_path / "export", "Omri Tal", *carrying(SUNSET, "IMG-9.jpg", "PTT-9.opus", SHORT_NOTE))
    for name in (SUNSET, SHORT_NOTE):
        (chat.parent / name).write_bytes(sample(name))
    bring(workspace, chat.parent)
    page = visit(start_site(), width=360)
    page.get_by_role("link", name="Sources").press("Enter")
    page.locator("button.named").press("Enter")
    expect(page.locator(".photo img")).not_to_have_js_property("naturalWidth", 0)
    expect(page.locator(".photo:visible, .player:visible")).to_have_count(2)
    press(page, "Play")
    expect(page.locator(".player:visible")).to_contain_text(re.compile(r"0:0[1-9] / 0:\d\d"))
    page.keyboard.press("Space")
    page.keyboard.press("Tab")
    page.keyboard.press("Home")
    expect(page.locator(".player:visible")).to_contain_text("0:00 / ")
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    assert not overflows(page)


def test_a_chosen_file_keeps_its_date_and_can_be_imported_again_as_a_document(start_site, visit, workspace, tmp_path):
    (path := tmp_path / "boiler.log").write_text("The boiler's valve is behind the dryer.")
    os.utime(path, (datetime(2021, 3, 4, 10, tzinfo=UTC).timestamp(),) * 2)
    page = visit(start_site())
    choose(page, path, write_chat(tmp_path, "Omri Tal", "14/05/2026, 10:00 - Omri Tal: hello"))
    expect(page.locator("dialog .failure")).to_contain_text("choose “Documents” under Options")
    for outcome in ("Added 1 document.", "Added nothing new; 1 already there."):
        page.locator("dialog summary").press("Enter")
        page.locator("dialog select[name=kind]").select_option(label="Documents")
        press(page, "Import again")
        expect(page.locator(".outcome")).to_have_text(outcome)
    assert [row["time"] for row in rows(workspace, "document")] == ["2021-03-04T12:00:00"]


def test_what_waits_is_embedded_from_sources(workspace, model, start_site, visit, tmp_path, monkeypatch):
    bring(workspace, write_chat(tmp_path, "Omri Tal", "14/05/2026, 10:00 - Omri Tal: the kayak is red"))
    monkeypatch.setenv("MIZEH_EMBEDDINGS", "stub")
    page = visit(start_site())
    page.get_by_role("link", name="Sources").press("Enter")
    press(page, "Prepare search by meaning")
    expect(page.locator(".backlog")).to_have_text("Everything can be searched by meaning now.")
    assert any("the kayak is red" in text for text in model.embedded)
