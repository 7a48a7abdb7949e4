import json
import random
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from graph import build_graph
from mizeh import Assistant
from mizeh_core.language.text import strip_marks
from tests.support import COMMAND, NOW, ROOT, offered

QUESTIONS = ["מה דורון שאל אותי?", "What did Doron write?"]
REPLIES = ["1", "2", "2.", "9", "0", "yes", "כן", "the second", "הראשון", "אלוני", "not Aloni", "both", "none", "ביטול"]
REPLIES += ["cancel", "👍", "?", "-1", "asdf", "hmm", "1 or 2", "What is the rent?", "מי כתב על ברלין?"]


def fate(question, menu, reply):
    if reply["ambiguity"] and offered(reply) == offered(menu):
        return "asked again"
    people = {name for intent in reply["intents"] for name in intent["people"]}
    if question in strip_marks(reply["text"]):
        return "dropped"
    if people and people <= set(offered(menu)):
        return "answered"
    is_searched = not people and menu["ambiguity"]["original_text"] in reply["explanation"]
    return "searched as text" if is_searched else "lost"


def in_new_process(turns):
    lines = "".join(json.dumps({"thread": thread, "text": text, "now": NOW}) + "\n" for thread, text in turns.items())
    done = subprocess.run([*COMMAND, "chat", "--json"], input=lines, capture_output=True, encoding="utf-8", check=True)
    return dict(zip(turns, map(json.loads, done.stdout.splitlines()), strict=True))


def test_a_pending_question_is_never_lost_whatever_the_reply(filled):
    rng, seen = random.Random(4), set()
    questions = {str(thread): rng.choice(QUESTIONS) for thread in range(150)}
    menus = in_new_process(questions)
    for _ in range(3):
        said = {thread: rng.choice(REPLIES) for thread in menus}
        for thread, reply in in_new_process(said).items():
            seen.add(found := fate(questions[thread], menus[thread], reply))
            assert found != "lost", (said[thread], reply["text"])
            if found != "asked again":
                del menus[thread]
    assert menus == {}
    assert seen == {"answered", "asked again", "dropped", "searched as text"}


def test_the_pause_is_a_real_interrupt(filled, workspace):
    graph, config = build_graph(workspace, InMemorySaver()), {"configurable": {"thread_id": "a"}}
    paused = graph.invoke({"messages": [("user", QUESTIONS[0])]}, config)
    assert paused["__interrupt__"]
    question = graph.get_state(config).values["request"]["question"]
    assert (question["kind"], question["since"]) == ("asked", None)
    assert graph.get_state(config).next == ("wait_for_reply",)
    assert graph.invoke(Command(resume="2"), config)["reply"]["intents"][0]["people"] == offered(paused["reply"])[1:]


def test_turns_on_one_thread_never_overlap(filled, assistant):
    assistant.ask(QUESTIONS[1])
    with ThreadPoolExecutor(3) as pool:
        replies = list(pool.map(assistant.ask, ["yes"] * 3))
    assert sorted(reply["needs_clarification"] for reply in replies) == [False, True, True]


def test_a_turn_that_fails_leaves_the_question_pending(filled, assistant, monkeypatch):
    menu = assistant.ask(QUESTIONS[1])
    with monkeypatch.context() as broken:
        broken.setattr(assistant.workspace.searcher, "with_index", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            assistant.ask("1")
    assert assistant.ask("2")["intents"][0]["people"] == offered(menu)[1:]


def test_a_long_thread_takes_no_more_room(filled):
    def stored_after(rounds):
        with Assistant.open() as assistant:
            for text in [QUESTIONS[1], "1", "What is the rent?"] * rounds:
                assistant.ask(text, now=NOW)
        with closing(sqlite3.connect(filled / "threads.db")) as threads:
            return sum(map(len, threads.iterdump()))

    assert stored_after(10) * 1.1 > stored_after(30)


def test_the_docs_draw_the_compiled_graph(workspace):
    drawn = build_graph(workspace).get_graph().draw_mermaid(with_styles=False)
    assert f"```mermaid\n{drawn}```" in (ROOT / "docs" / "asking.md").read_text(encoding="utf-8")
