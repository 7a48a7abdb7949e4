from types import SimpleNamespace

import pytest

from mizeh import MizehError
from mizeh.replay import first_difference, read_conversations

REPLY = {
    "ambiguity": None,
    "headline": "5521",
    "found": "answer",
    "evidence": [],
    "intents": [
        {"kind": "search", "people": [], "chats": [], "since": "2026-03-01T00:00:00", "until": None, "topic": "code"}
    ],
    "text": "5521\n[1] Ruth · Sun 15 Mar 07:30\nNew Code, and it cost 80.00\nEarlier: 9034\n3 ביולי"
    + " ." * 200
    + "late",
}


def difference(tmp_path, expectation, **changes):
    (tmp_path / "a.yaml").write_text(f"- say: code\n  {expectation}\n", encoding="utf-8")
    (conversation,) = read_conversations(tmp_path / "a.yaml")
    assistant = SimpleNamespace(
        ask=lambda *_, **__: REPLY | {"steps": []} | changes, workspace=SimpleNamespace(model=None)
    )
    return first_difference(conversation, assistant, thread="a")


@pytest.mark.parametrize(
    ("met", "unmet"),
    [
        ("answer: [5521, new code, 80]", "answer: [552]"),
        ("answer: [safe|5521]", "answer: [safe|30]"),
        ("answer: [2026-03-15, 15/3, 3/7]", "answer: [5/3]"),
        ("text: [late]", "answer: [late]"),
        ("no_answer: [late, 1]", "no_answer: [9034]"),
        ("before: [[5521, 9034], [5521, 1111]]", "before: [[9034, 5521]]"),
        ("before: [[15/3, late]]", "before: [[1111, 9034]]"),
        ("absent: false", "absent: true"),
        ("kind: search", "kind: recent"),
        ("topic: code", "topic:"),
        ("since: 2026-03-01", "since:"),
        ("until:", "until: 2026-03-31"),
    ],
)
def test_each_key_tells_a_right_reply_from_a_wrong_one(tmp_path, met, unmet):
    assert difference(tmp_path, met) is None
    assert difference(tmp_path, unmet)


def test_absent_wants_an_admission_and_no_headline(tmp_path):
    assert difference(tmp_path, "absent: true", found="closest", headline=None) is None
    assert difference(tmp_path, "absent: true", found="closest")
    assert difference(tmp_path, "absent: true", headline=None)


@pytest.mark.parametrize("wrong", ["before: [1, 2]", "answer: 5", "answer: [[5]]", "since: May", "absent: 1", "knd: a"])
def test_a_key_that_would_check_nothing_is_refused(tmp_path, wrong):
    with pytest.raises(MizehError, match="turn 1"):
        difference(tmp_path, wrong)


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("model: [NOT_FOUND, spare]", "never asked for 'spare'"),
        ("model: ['CALL chats {}']", "asked more often"),
        ("model: [NOT_FOUND], steps: [search]", "`steps` is []"),
        ("model: [NOT_FOUND], found: answer", "`found` is nothing"),
        ("model: [NOT_FOUND], sent: [okapi]", "not sent 'okapi'"),
        ("model: [NOT_FOUND], not_sent: [ברלין]", "was sent 'ברלין'"),
    ],
)
def test_a_scripted_model_that_is_not_used_as_written_is_a_difference(filled, assistant, tmp_path, keys, told):
    (tmp_path / "a.yaml").write_text(f"- {{say: מי טס לברלין, {keys}}}\n", encoding="utf-8")
    assert told in first_difference(read_conversations(tmp_path / "a.yaml")[0], assistant, thread="a")
    assert assistant.workspace.model is None
