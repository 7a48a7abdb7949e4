"""A model that behaves: what it is sent, and what is made of its work."""

import json
import os
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from langchain_core.messages import HumanMessage
from langgraph.checkpoint.memory import InMemorySaver

from graph import build_graph
from mizeh import Assistant
from mizeh_core.research.room import tokens_in
from mizeh_core.settings import Settings
from tests.mizeh_core.research.conftest import asking, id_of
from tests.stand_ins.model import call, calls
from tests.support import NOW, bring, evidence, files_holding, mizeh, offered, write_chat
from tests.support import ask as ask_in_a_process

REPAIR = "how much is the kayak repair"


def test_an_easy_question_takes_one_request_and_cites_its_source(ask, model):
    model.script = [lambda body: f"400\nOmri quoted it in March [{id_of('will be 400', body)}]."]
    reply = ask(REPAIR)
    assert len(model.bodies) == 1
    assert (reply["found"], reply["headline"], reply["steps"]) == ("answer", "400", [])
    lines = ["400", "Omri quoted it in March [1].", "", "[1] Omri Tal · Mon 2 Mar", '"The kayak repair will be 400"']
    assert reply["text"].split("\n") == lines
    assert reply["evidence"][0]["text"] == "2026-03-02 09:00 Omri Tal: The kayak repair will be 400"
    assert "fetch the kayak" in evidence(reply)


def test_it_searches_reads_and_works_out_and_each_step_is_told(ask, model):
    model.script = [
        calls(call("search", {"text": "paint", "chat": "Omri Tal"})),
        lambda body: calls(call("context", {"id": id_of("85", body)}), call("calculate", {"expression": "400+85"})),
        lambda body: f"485\nThe repair [{id_of('400', body)}] and the paint [{id_of('85 for', body)}].",
    ]
    told, texts = [], []
    reply = ask("what did the kayak cost me in the end", on_step=told.append, on_text=texts.append)
    assert reply["headline"] == "485"
    assert [(step["name"], step["found"]) for step in reply["steps"]] == [
        ("search", 1),
        ("context", 10),
        ("calculate", 1),
    ]
    assert reply["steps"][0]["arguments"] == {"text": "paint", "chat": "Omri Tal"}
    assert told[1:] == ["Searching for “paint” in Omri Tal", "Reading around a message", "Working out 400+85"]
    assert texts == ["485\nThe repair [1] and the paint [2]."]
    for earlier, later in zip(model.bodies, model.bodies[1:], strict=False):
        assert later["messages"][: len(earlier["messages"])] == earlier["messages"]
        assert later["tools"] == earlier["tools"]


def test_the_tools_have_flat_schemas(ask, model):
    ask(REPAIR)
    tools = model.bodies[0]["tools"]
    assert {"search", "context", "document", "people", "chats", "calculate"} < {t["function"]["name"] for t in tools}
    assert not any(word in json.dumps(tools) for word in ("anyOf", "$ref", "const", "null"))


def test_a_result_says_what_it_left_out_and_shows_nothing_twice(opened, model, tmp_path):
    assistant = opened()
    lines = [
        f"{day:02}/01/2026, 10:00 - Bo Lindt: oar number {day} is varnished {'and sanded ' * 30}"
        for day in range(1, 29)
    ]
    bring(assistant.workspace, write_chat(tmp_path, "Bo Lindt", *lines))

    def next_page(body):
        offset = int(body["messages"][-1]["content"].partition("offset=")[2].split()[0])
        return calls(call("search", {"chat": "Bo Lindt", "offset": offset}))

    model.script = [
        calls(call("search", {"chat": "Bo Lindt"})),
        next_page,
        calls(call("search", {"text": "varnished zebras"})),
        "NOT_FOUND",
    ]
    assistant.ask("where are the tiles")
    *pages, again = model.results
    assert [f"oar number {day} " in "".join(pages) for day in range(1, 29)] == [True] * 28
    assert "".join(model.results).count("oar number") == 28
    assert "holds: zebras." in again
    assert "shown above" in again


def test_a_kind_takes_typed_arguments(ask, model):
    model.script = [
        calls(call("count", {"person": "Noor Haddad", "since": "2026-06-11"}), call("waiting")),
        "1 message",
    ]
    assert ask("has Noor been chatty about anything")["found"] == "answer"
    assert "1 message" in model.results[0]
    assert "trailer papers" in model.results[1]


def test_a_follow_up_sees_the_thread_and_what_the_last_answer_rested_on(ask, model):
    model.script = [lambda body: f"Behind the boiler [{id_of('boiler', body)}]"]
    ask("where are the tiles")
    model.script = [lambda body: f"You said great [{id_of('great', body)}]"]
    assert ask("and what did I say to it?")["headline"] == "You said great"
    assert "Q: where are the tiles\nA: Behind the boiler" in model.bodies[-1]["messages"][1]["content"]


def test_the_childrens_names_at_the_end_of_a_long_contract_reach_the_model(opened, model, tmp_path):
    assistant = opened()
    filler = [f"{n}. הצדדים מסכימים כי הקטינים ישהו אצל כל הורה לפי לוח הזמנים שייקבע." for n in range(60)]
    text = "\n".join(["הסכם גירושין בין אלעד ורדימון לבין סיגל ורדימון", *filler, "מנישואיהם נולדו תמרי ויונתן."])
    (tmp_path / "הסכם.txt").write_text(text, encoding="utf-8")
    bring(assistant.workspace, tmp_path / "הסכם.txt")
    model.script = ["הוא צד להסכם גירושין [d1]."]
    assistant.ask("מי זה אלעד ורדימון?")
    model.script = ["שניים: תמרי ויונתן [d1]."]
    reply = assistant.ask("כמה ילדים יש לו?")
    assert "שניים: תמרי ויונתן" in reply["headline"]
    assert reply["evidence"][0]["text"] == "מנישואיהם נולדו תמרי ויונתן."


def test_a_whole_question_in_hebrew_fits_a_small_context(opened, model, tmp_path):
    assistant = opened()
    words = "הקיאק נצבע מחדש ואחר כך יובש בשמש כמה ימים " * 12
    lines = [
        f"{day:02}/{month:02}/2025, 10:00 - נטע: {day} {month} {words}"
        for month in range(1, 13)
        for day in range(1, 28)
    ]
    bring(assistant.workspace, write_chat(tmp_path, "נטע", *lines))
    months = iter(range(1, 100))
    model.script = [lambda _: calls(*(call("search", {"since": f"2025-{next(months) % 12 + 1}"}) for _ in range(2)))]
    assistant.ask("מתי נצבע הקיאק")
    assert len(model.bodies) > 3
    assert "Answer now" in model.results[-1]
    assert tokens_in(json.dumps(model.bodies[-1], ensure_ascii=False)) + model.bodies[-1]["max_tokens"] < 16_000


@pytest.mark.parametrize(
    "text",
    [
        "hello",
        "daily brief",
        "how many messages did Noor send about tiles",
        "who is waiting for my answer?",
        "what is the last message from Noor",
        "what did Noor write this week",
    ],
)
def test_what_code_answers_exactly_never_waits_for_a_model(ask, model, text):
    ask(text)
    ask("more")
    assert model.bodies == []


def test_code_asks_who_is_meant_and_the_namesake_stays_out_of_reach(ask, model):
    assert sorted(offered(ask("what did Omri say about the kayak"))) == ["Omri Lavi", "Omri Tal"]
    assert model.bodies == []
    model.script = [calls(call("search", {"text": "ladder"}), call("search", {"chat": "Omri"}), call("people")), "400"]
    assert ask("Omri Tal")["intents"][0]["people"] == ["Omri Tal"]
    assert "Omri Tal" in model.results[2]
    assert "Lavi" not in model.sent


def test_a_name_that_fits_several_is_not_guessed_at(ask, model):
    model.script = [calls(call("search", {"person": "Omri"})), "NOT_FOUND"]
    ask("where are the tiles")
    assert "fits several" in model.results[0]


def test_the_transcript_is_never_saved(opened, model, home):
    assistant, saver = opened(), InMemorySaver()
    script = [calls(call("search", {"text": "ladder"})), "400"]
    model.script = list(script)
    assert assistant.ask(REPAIR)["headline"] == "400"
    with closing(sqlite3.connect(home / "threads.db")) as threads:
        assert threads.execute("SELECT checkpoint_ns FROM checkpoints").fetchall() == [("",)]
    assert not [name for name in files_holding(home, "ladder") if name.startswith("threads")]
    model.script = list(script)
    graph = build_graph(assistant.workspace, saver)
    graph.invoke({"messages": [HumanMessage(REPAIR)]}, {"configurable": {"thread_id": "a"}}, durability="sync")
    saved = repr([saver.storage, saver.writes, saver.blobs])
    assert "kayak repair" in saved
    assert not any(words in saved for words in ("ladder", "fetch the kayak"))


def test_forgetting_a_chat_that_the_model_only_read_drops_the_thread(opened, model):
    assistant = opened()
    model.script = [calls(call("search", {"text": "ladder"})), "400"]
    assistant.ask(REPAIR)
    assert assistant.forget(assistant.preview_forget("Omri Lavi", kind="chat")) == 1


def test_what_is_forgotten_while_the_model_works_is_not_in_the_reply(opened, model):
    assistant = opened()

    def forget_then_answer(_):
        assistant.workspace.archive.execute("DELETE FROM messages WHERE text LIKE '%boiler%'")
        return "Behind the boiler"

    model.script = [forget_then_answer]
    assert asking(assistant)("where are the tiles")["headline"] != "Behind the boiler"


def test_stray_variables_send_nothing_anywhere(filled, model):
    stray = {"OPENAI_API_KEY": "sk-stray", "LANGSMITH_API_KEY": "stray", "LANGCHAIN_TRACING_V2": "true"}
    stray |= dict.fromkeys(["OPENAI_BASE_URL", "LANGSMITH_ENDPOINT"], model.url)
    assert evidence(ask_in_a_process("מי כתב על ברלין?", **stray))
    assert model.requests == []
    mizeh("ask", "מי כתב על ברלין?", MIZEH_MODEL="stub", **stray)
    assert {(r.path, r.headers["Authorization"]) for r in model.requests} == {("/v1/chat/completions", "Bearer unused")}


@pytest.mark.parametrize("server", ["stand-in", *["real"] * bool(os.environ.get("TEST_MODEL_URL"))])
def test_a_bad_model_cannot_change_who_is_asked_about(filled, model, server):
    model.script = ["Anna, David, Noa. Doron Aloni asked about Michal [m1]."]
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
        return [offered(r) if r["ambiguity"] else r["intents"] for r in replies], str([r["text"] for r in replies])

    (with_model, written), (without, quoted) = scopes("a", **chosen), scopes("b")
    assert with_model == without
    assert written != quoted
    assert "no connection" not in written


def test_reading_a_chat_passes_over_routine_talk_but_not_over_a_reply(opened, model, tmp_path):
    assistant = opened()
    mornings = [
        f"{day:02}/{month:02}/2025, 07:00 - Bo Lindt: {words}"
        for month in range(2, 12)
        for day in range(1, 29)
        for words in ("morning", "yes")
    ]
    asked = ["01/01/2025, 20:00 - Tamsin Vale: shall I sell the oars?", "02/01/2025, 07:00 - Bo Lindt: yes"]
    bring(
        assistant.workspace,
        write_chat(tmp_path, "Bo Lindt", *asked, *mornings, "20/12/2025, 07:00 - Bo Lindt: I regret it"),
    )
    start = assistant.search("oars")["hits"][0]["id"]
    for made in (call("search", {"chat": "Bo Lindt"}), call("context", {"id": start, "after": 3})):
        model.script = [calls(made), "Behind the boiler"]
        assistant.ask("where are the tiles")
        assert (model.results[0].count("Bo Lindt: yes"), model.results[0].count("morning")) == (1, 0)
        assert "I regret it" in model.results[0]
    assert assistant.search(chat="Bo Lindt")["total"] == len(mornings) + 3
