import pytest

from mizeh_core.ingest.live_twins import merge_chats
from mizeh_core.language.text import strip_marks
from mizeh_core.people.identities import Identities
from tests.support import NOW, bring, files_holding, write_chat

WAITING, PROMISED, WEEK = "who is waiting for my answer", "what did I promise", "what do I have this week"


@pytest.fixture
def say(workspace, assistant, tmp_path):
    chats = {
        "Omri Tal": [
            "12/06/2026, 10:00 - Me: I'll send you the kayak photos",
            "14/06/2026, 10:00 - Omri Tal: which oar is yours?",
        ],
        "Lena Gold": ["13/06/2026, 09:00 - Me: hello", "13/06/2026, 19:00 - Lena Gold: can you call the roofer?"],
    }
    (tmp_path / "letter.txt").write_text("Clinic letter\nYour appointment is on 18/06/2026 at 09:40.")
    bring(
        workspace,
        tmp_path / "letter.txt",
        *(write_chat(tmp_path, *[title, *lines]) for title, lines in chats.items()),
        me="Me",
    )
    return lambda text: strip_marks(assistant.ask(text, now=NOW)["text"])


@pytest.mark.parametrize("words", ["done 2", "[2] done", "I answered 2", "2 is not relevant", "עניתי על 2", "2 טופל"])
def test_an_entry_is_closed_by_its_number(say, words):
    say(WAITING)
    assert "can you call the roofer" in say(words)
    assert [part in say(WAITING) for part in ("roofer", "which oar")] == [False, True]


def test_it_asks_which_of_several_and_refuses_a_number_that_is_not_there(say):
    say(WAITING)
    assert "Which one?" in say("I answered that")
    assert "has no [7]" in say("done 7")
    assert "roofer" in say(WAITING)


def test_the_only_entry_needs_no_number_and_can_be_reopened(say):
    assert "kayak photos" in say(PROMISED)
    assert "undo 1" in say("done")
    assert "open again" in say("undo 1")
    assert "kayak photos" in say(PROMISED)
    say("done")
    assert "kayak photos" not in say(PROMISED)
    assert "You closed this one yourself" in say("what did I promise Omri")


def test_a_line_of_a_document_can_be_no_plan(say):
    assert "09:40" in say(WEEK)
    say("not a plan")
    assert "09:40" not in say(WEEK)


def test_nothing_is_closed_by_a_question_or_after_another_answer(say):
    say(PROMISED)
    say("is it done?")
    say("kayak photos")
    say("done")
    assert "kayak photos" in say(PROMISED)


def test_a_closing_outlasts_the_joining_of_its_chat_to_another(say, workspace):
    say(PROMISED)
    say("done")
    directory, archive = workspace.directory(), workspace.archive
    omri, lena = (next(n for n, chat in directory.chats.items() if chat.title == t) for t in ("Omri Tal", "Lena Gold"))
    with archive.transaction():
        merge_chats(archive, Identities(archive, workspace.settings.region), omri, lena)
    assert "kayak photos" in say("kayak")
    assert "kayak photos" not in say(PROMISED)


def test_more_skips_nothing_after_an_entry_was_closed_in_another_conversation(workspace, assistant, tmp_path):
    names = [
        f"{first} Gold"
        for first in [
            "Ada",
            "Ben",
            "Cleo",
            "Dan",
            "Eva",
            "Finn",
            "Gus",
            "Hana",
            "Ivo",
            "Jade",
            "Kurt",
            "Lena",
            "Milo",
            "Nora",
        ]
    ]
    lines = "13/06/2026, 09:00 - Me: hello", "14/06/2026, 10:{0:02} - {1}: can you send me the form for unit {0}?"
    chats = [write_chat(tmp_path, name, *(line.format(n, name) for line in lines)) for n, name in enumerate(names)]
    bring(workspace, *chats, me="Me")
    pages = [assistant.ask(WAITING, now=NOW)]
    for words in (WAITING, "done 1 and 2"):
        assistant.ask(words, thread="other", now=NOW)
    while pages[-1]["has_more"]:
        pages.append(assistant.ask("more", now=NOW))
    assert len(pages) > 1
    assert [sum(page["text"].count(f"unit {n}?") for page in pages) for n in range(len(names))] == [1] * len(names)


def test_an_entrys_words_go_with_their_chat_however_long_ago_they_were_listed(say, assistant, home):
    say(WAITING)
    for _ in range(11):
        say("thanks")
    assistant.forget(assistant.preview_forget("Lena Gold", kind="chat"))
    assert not files_holding(home, "roofer")
