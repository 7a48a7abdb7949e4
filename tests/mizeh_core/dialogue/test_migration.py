"""Whole threads of each released format are resumed in archive/test_formats.py."""

from copy import deepcopy

import pytest
from langgraph.checkpoint.memory import InMemorySaver

from graph import build_graph
from mizeh_core.dialogue.migration import migrated_memory, migrated_menu, migrated_request
from mizeh_core.dialogue.records import blank_memory
from mizeh_core.question.types import blank_question
from tests.support import NOW

REGION = "IL"


@pytest.fixture
def stored_after(filled, workspace):
    graph, config = build_graph(workspace, InMemorySaver()), {"configurable": {"thread_id": "a", "now": NOW}}

    def stored(*texts):
        for text in texts:
            graph.invoke({"messages": [("user", text)]}, config)
        return graph.get_state(config).values

    return stored


def without(record, *keys):
    return {key: value for key, value in record.items() if key not in keys}


def test_a_thread_of_today_is_left_as_it_is(stored_after):
    state = stored_after("What is the rent?", "What did Doron write?")
    assert migrated_memory(deepcopy(state["memory"]), REGION) == state["memory"]
    assert migrated_request(deepcopy(state["request"]), REGION) == state["request"]
    assert migrated_menu(deepcopy(state["pending"])) == state["pending"]
    assert migrated_memory({}, REGION) == blank_memory()


def test_any_field_that_a_stored_question_or_plan_lacks_is_read_from_its_words(stored_after):
    memory = stored_after("How much was the rent in May?")["memory"]
    assert memory["plan"]["wanted"] == "amount"
    for field in blank_question():
        request = {**memory["request"], "question": without(memory["request"]["question"], field)}
        old = {**memory, "plan": without(memory["plan"], field), "request": request}
        assert migrated_memory(old, REGION) == memory, field


def test_what_was_stored_stands_though_it_would_be_read_otherwise_today(stored_after):
    request = stored_after("What did Doron write about the tent?")["request"]
    old = {**request, "question": {**without(request["question"], "link"), "topic": ["canvas"]}}
    assert migrated_request(old, REGION)["question"] == {**request["question"], "topic": ["canvas"]}


def test_a_plan_of_format_1_keeps_its_period_and_those_ruled_out():
    old = {"kind": "recent", "topic": [], "question": "What did write", "people": [5], "namesakes": [7]}
    old |= {"since": 1781481600, "until": None, "is_period_firm": False}
    plan = migrated_memory({"time": 1781524800, "plan": old}, REGION)["plan"]
    assert (plan["since"], plan["until"], plan["sense"]) == ("2026-06-15T00:00:00", None, "happens")
    assert (plan["text"], plan["people"], plan["not_people"], plan["cursor"]) == ("What did write", [5], [7], 0)


def test_an_alias_that_waits_is_still_taught_for_its_own_words(stored_after):
    request = stored_after("What did Doron tell my uncle?")["request"]
    old = {**without(request, "alias_of"), "alias": "my uncle"}
    assert migrated_request(old, REGION)["alias_of"] == 1
