import json
import os
from dataclasses import replace

import pytest

from mizeh import Assistant
from mizeh_core.language.text import strip_marks
from mizeh_core.settings import Settings
from tests.support import NOW, ask, bring, evidence, mizeh, offered, write_chat

QUESTION = "When is the kayak ready?"


@pytest.fixture
def assistant(model, tmp_path):
    with Assistant.open(settings=replace(Settings.load(), model="stub", model_timeout=5)) as opened:
        chat = write_chat(tmp_path, "Omri Tal", "14/05/2026, 10:00 - Omri Tal: The kayak is ready on Monday, for 450")
        bring(opened.workspace, chat)
        yield opened


def test_the_childrens_names_and_the_earlier_turn_reach_the_model(assistant, model, tmp_path):
    filler = [f"{n}. הצדדים מסכימים כי הקטינים ישהו אצל כל הורה לפי לוח הזמנים שייקבע." for n in range(60)]
    text = "\n".join(["הסכם גירושין בין אלעד ורדימון לבין סיגל ורדימון", *filler, "מנישואיהם נולדו תמרי ויונתן."])
    (tmp_path / "הסכם.txt").write_text(text, encoding="utf-8")
    bring(assistant.workspace, tmp_path / "הסכם.txt")
    model.reply = "הוא צד להסכם גירושין [1]."
    assistant.ask("מי זה אלעד ורדימון?")
    model.reply = "שניים: תמרי ויונתן [1]."
    assert "שניים: תמרי ויונתן" in assistant.ask("כמה ילדים יש לו?")["text"]
    *earlier, last = model.prompts[-1]
    assert "תמרי ויונתן" in last["content"]
    assert {"role": "user", "content": "מי זה אלעד ורדימון?"} in earlier


def test_what_was_not_in_the_evidence_is_dropped_or_flagged(assistant, model):
    model.reply = "<think>hm</think>The kayak costs 450 [1], or 900 [7]. See https://pay.test/now"
    text = assistant.ask(QUESTION)["text"]
    assert text.startswith("The kayak costs 450 [1], or 900 (?). See")
    assert "pay.test" not in text
    assert "[1] Omri Tal" in text


@pytest.mark.parametrize(
    "reply",
    [None, "", "<think>never closed", "blah " * 50, (500, {"error": "kayak"}), (401, {}), (200, b"<html>"), (200, {})],
)
def test_a_model_that_fails_gives_way_to_quotations(assistant, model, reply):
    model.reply = reply
    text = assistant.ask(QUESTION)["text"]
    assert "no usable answer" in text
    assert '"The kayak is ready on Monday, for 450"' in text


@pytest.mark.parametrize("can_stream", [True, False])
def test_the_answer_streams_in_checked_sentences(assistant, model, can_stream):
    model.reply, model.can_stream, pieces = "It is ready on Monday [1]. It costs 450 [9].", can_stream, []
    reply = assistant.ask(QUESTION, on_text=pieces.append)
    assert pieces == ["It is ready on Monday [1].", " It costs 450."]
    assert strip_marks(reply["text"]).startswith("".join(pieces))


def test_stray_variables_send_nothing_anywhere(filled, model):
    stray = {"OPENAI_API_KEY": "sk-stray", "LANGSMITH_API_KEY": "stray", "LANGCHAIN_TRACING_V2": "true"}
    stray |= dict.fromkeys(["OPENAI_BASE_URL", "LANGSMITH_ENDPOINT"], model.url)
    assert evidence(ask("מי כתב על ברלין?", **stray))
    assert model.requests == []
    mizeh("ask", "מי כתב על ברלין?", MIZEH_MODEL="stub", **stray)
    assert {(r.path, r.headers["Authorization"]) for r in model.requests} == {("/v1/chat/completions", "Bearer unused")}


@pytest.mark.parametrize("server", ["stand-in", *["real"] * bool(os.environ.get("TEST_MODEL_URL"))])
def test_a_bad_model_cannot_change_who_is_asked_about(filled, model, server):
    model.reply = "Anna, David, Noa. Doron Aloni asked about Michal [1]."
    chosen = {"model": "stub"}
    if server == "real":
        chosen = {"model": os.environ["TEST_MODEL"], "model_url": os.environ["TEST_MODEL_URL"], "model_timeout": 40}
    turns = [
        "What did Doron ask me?",
        "1",
        "What did he say about submarines?",
        "no, the other one",
        "Who likes okapis?",
    ]

    def scopes(thread, **settings):
        with Assistant.open(settings=replace(Settings.load(), **settings)) as assistant:
            replies = [assistant.ask(text, thread=thread, now=NOW) for text in turns]
        return [offered(r) if r["ambiguity"] else r["intents"] for r in replies], json.dumps(
            [r["text"] for r in replies]
        )

    (with_model, written), (without, quoted) = scopes("a", **chosen), scopes("b")
    assert with_model == without
    assert written != quoted
    assert "no connection" not in written
