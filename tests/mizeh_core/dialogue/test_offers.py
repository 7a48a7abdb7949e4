import pytest

from tests.support import NOW, bring, write_chat


@pytest.fixture
def two_danas(workspace, tmp_path):
    for name, day in (("Dana Peled", 14), ("Dana Work", 15)):
        bring(workspace, write_chat(tmp_path, name, f"{day}/05/2026, 10:00 - {name}: Hello there from {day}"))


@pytest.mark.parametrize("first", [[], ["1"]])
@pytest.mark.parametrize(("reply", "people"), [("yes", 1), ("no", 2), ("what did Dana Work write", 2)])
def test_namesakes_are_merged_only_after_a_yes(two_danas, assistant, first, reply, people):
    for text in ["what did Dana write", *first]:
        assistant.ask(text, now=NOW)
    assert "one person" in assistant.ask("that's the same person", now=NOW)["text"]
    assert len(assistant.people("Dana")) == 2
    assistant.ask(reply, now=NOW)
    assert len(assistant.people("Dana")) == people


def test_teaching_anothers_alias_says_whom_it_meant(two_danas, assistant):
    assistant.corrections.alias("Dana Work", "Skipper")
    assert "Until now it meant Dana Work." in assistant.ask("call Dana Peled Skipper", now=NOW)["text"]
