import pytest

from tests.support import NOW, bring, write_chat

SPELLINGS = [
    "053-555-0142",
    "0535550142",
    "053-5550142",
    "053 555 0142",
    "(053) 555-0142",
    "053.555.01.42",
    "053\u2011555\u20110142",
    "+972535550142",
    "+972 53-555-0142",
    "+972-53-5550142",
    "+972 (0)53 555 0142",
    "00972535550142",
]


@pytest.mark.parametrize("written", SPELLINGS)
def test_a_phone_number_is_found_however_either_side_spells_it(workspace, assistant, tmp_path, written):
    lines = [
        f"11/05/2026, 10:00 - Omri: The roofer is on {written}",
        "14/05/2026, 10:00 - Omri: The tiler is on 054-555-0143",
    ]
    bring(workspace, write_chat(tmp_path, "Omri", *lines))
    questions = [*SPELLINGS, "who is 0535550142", "של מי המספר 053-5550142"]
    replies = {text: assistant.ask(text, thread=text, now=NOW) for text in questions}
    assert [
        text for text, reply in replies.items() if reply["found"] != "answer" or "roofer" not in reply["text"]
    ] == []


@pytest.mark.parametrize("other", ["0545550142", "+972535550149", "+44 53 5550142"])
def test_a_number_that_is_only_alike_is_no_answer(workspace, assistant, tmp_path, other):
    bring(workspace, write_chat(tmp_path, "Omri", "11/05/2026, 10:00 - Omri: The roofer is on +972535550142"))
    assert assistant.ask(other, now=NOW)["found"] != "answer"
