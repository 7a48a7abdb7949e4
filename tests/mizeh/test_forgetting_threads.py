import pytest

from mizeh_core.archive.threads import delete_threads_holding
from tests.support import evidence, files_holding, mizeh, write_chat

CHATS = {
    "Tavi Orlen": ["22/09/2025, 18:00 - Tavi Orlen: The gate code is 4418", "22/09/2025, 18:01 - Shaked Oren: Thanks"],
    "Rowing": ["20/09/2025, 09:00 - Ilan Brenn: The gate was painted green", "20/09/2025, 09:01 - Shaked Oren: Nice"],
    "Sage": ["19/09/2025, 09:00 - Sage: Lunch is ready", "19/09/2025, 09:01 - Shaked Oren: Coming"],
}


@pytest.fixture
def chats(assistant, tmp_path):
    assistant.import_files([write_chat(tmp_path, title, *lines) for title, lines in CHATS.items()], me="Shaked Oren")


def forget(assistant, name, kind="chat"):
    return assistant.forget(assistant.preview_forget(name, kind=kind))


@pytest.mark.parametrize(("name", "kind"), [("Rowing", "chat"), ("Ilan Brenn", "person"), ("Sage", "chat")])
def test_what_was_found_but_never_shown_takes_no_thread(assistant, chats, home, name, kind):
    reply = assistant.ask("What is the gate code?", with_view=True)
    assert "painted" in evidence(reply)
    assert "painted" not in reply["text"]
    assert forget(assistant, name, kind) == 0
    assert len(assistant.history("default")) == 1
    assert forget(assistant, "Tavi Orlen") == 1
    assert files_holding(home, "gate code is") == []


def test_a_replaced_value_takes_the_thread_that_told_of_it(assistant, chats, tmp_path):
    assistant.import_files(write_chat(tmp_path, "Block", "25/09/2025, 18:00 - Gil Amor: The new gate code is 7305"))
    reply = assistant.ask("What is the gate code?")
    assert (reply["headline"], "4418" in reply["text"]) == ("7305", True)
    assert forget(assistant, "Tavi Orlen") == 1


@pytest.mark.parametrize("length", [10, 65, 100, 256 + 100])
def test_a_name_that_starts_a_stored_text_is_found(assistant, chats, length):
    assistant.ask("Rowing ".ljust(length, "x"))
    assert delete_threads_holding(assistant.workspace.settings.home, [], ["Rowing"]) == {"default"}


def test_the_preview_lists_a_card_and_warns_the_owner(assistant, chats, tmp_path):
    (card := tmp_path / "a.vcf").write_text("BEGIN:VCARD\nFN:Tavi Orlen\nTEL:+972500000011\nEND:VCARD\n")
    assistant.import_files(card)
    other, own = (mizeh("forget", "person", name, status=1).stdout for name in ("Tavi Orlen", "Shaked Oren"))
    assert ('the contact card "Tavi Orlen"' in other, "is you" in other) == (True, False)
    assert ("contact card" in own, "This person is you" in own) == (False, True)
