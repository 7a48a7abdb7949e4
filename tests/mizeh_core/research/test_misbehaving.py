"""Models and servers that misbehave as real ones do. Each ends in an answer."""

import json
import threading

import pytest

from mizeh import MizehError
from tests.mizeh_core.research.conftest import asking
from tests.stand_ins.model import call, calls, refusal
from tests.support import eventually

REPAIR, QUOTED = "how much is the kayak repair", '"The kayak repair will be 400"'
LADDER = call("search", {"text": "ladder"})


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("", "empty"),
        ("<think>never closed", "empty"),
        ("blah " * 50, "could not be read"),
        ("It is rather dear, I think.", "did not rest on the sources"),
        ({"content": "It was 400 but later changed to", "finish_reason": "length"}, "cut off"),
        ({"content": "It was 400 but later changed to", "finish_reason": None}, "cut off"),
        (refusal(500, "kayak"), "HTTP 500"),
        ((401, {}), "HTTP 401"),
        ((200, b"<html>"), "Error"),
        ((200, {}), "Error"),
        (refusal(400, "maximum context length is 512 tokens"), "context is too small"),
        (calls(LADDER), "within its steps"),
        (calls(call("search", '{"text": "עו"ד')), "within its steps"),
    ],
)
def test_at_worst_the_owner_gets_codes_answer_and_the_reason(opened, model, reply, reason):
    model.script = [reply]
    text = asking(opened(model_steps=4))(REPAIR)["text"]
    assert reason in text.partition("\n")[0]
    assert QUOTED in text
    assert "later changed" not in text
    assert len(model.bodies) <= 4


def test_a_hang_costs_one_request_and_its_connection_is_closed(opened, model):
    model.script = [None]
    text = asking(opened(model_timeout=2))(REPAIR)["text"]
    assert "(timeout)" in text
    assert QUOTED in text
    assert len(model.bodies) == 1
    eventually(model.was_hung_up_on.is_set)


def test_stopping_closes_the_connection_and_leaves_the_thread_as_it_was(ask, model):
    stop = threading.Event()
    model.script = [lambda _: stop.set()]
    with pytest.raises(MizehError, match="stopped"):
        ask(REPAIR, stop=stop)
    eventually(model.was_hung_up_on.is_set)
    model.script = ["Behind the boiler"]
    assert ask("where are the tiles")["headline"] == "Behind the boiler"
    assert "kayak repair" not in json.dumps(model.bodies[-1])


def test_a_repeated_call_is_not_made_again_and_the_last_request_asks_for_the_answer(opened, model):
    model.script = [calls(LADDER), calls(LADDER), "400"]
    reply = asking(opened(model_steps=3))(REPAIR)
    assert (reply["headline"], len(reply["steps"])) == ("400", 1)
    assert "made this call already" in model.results[1]
    assert ["Answer now" in result for result in model.results] == [False, True]


def test_hundreds_of_calls_with_one_id_become_a_few_with_their_own(ask, model):
    model.script = [calls(*(call("calculate", {"expression": f"{n}+1"}, id="") for n in range(300))), "400"]
    assert ask(REPAIR)["headline"] == "400"
    _, _, made, *results = model.bodies[-1]["messages"]
    ids = [one["id"] for one in made["tool_calls"]]
    assert ids == [result["tool_call_id"] for result in results]
    assert 1 < len(set(ids)) == len(ids) < 10


@pytest.mark.parametrize(
    ("made", "told"),
    [
        (call("search", '{"text": "עו"ד'), "not a JSON object"),
        (call("search", '["ladder"]'), "not a JSON object"),
        (call("search", {"query": "ladder"}), 'takes no "query"'),
        (call("search", {"has": "ladder"}), '"has" is'),
        (call("search", {"since": "last spring"}), "not a day"),
        (call("context", {"id": "m999"}), "has no m999"),
        (call("context"), '"id" is missing'),
        (call("delete everything"), "is no look-up"),
        (call("calculate", {"expression": "__import__('os')"}), "cannot be worked out"),
    ],
)
def test_a_bad_call_is_answered_with_its_cause_and_goes_back_sound(ask, model, made, told):
    model.script = [calls(made), "400"]
    assert ask(REPAIR)["headline"] == "400"
    assert told in model.results[0]
    (echoed,) = model.bodies[-1]["messages"][2]["tool_calls"]
    assert isinstance(json.loads(echoed["function"]["arguments"]), dict)


@pytest.mark.parametrize(
    "reply",
    [
        calls({**LADDER, "function": {"name": "search", "arguments": {"text": "ladder"}}}),
        calls(call("search", json.dumps('{"text": "ladder", "chat": null, "since": ""}'))),
        '<tool_call>\n{"name": "search", "arguments": {"text": "ladder"}}\n</tool_call>',
        'Let me look.\n```json\n{"name": "search", "parameters": {"text": "ladder"}}\n```',
        '[TOOL_CALLS]search[ARGS]{"text": "ladder"}',
        "<function=search>\n<parameter=text>\nladder\n</parameter>\n</function>",
        '[search(text="ladder", newest=true)]',
        {"content": "", "reasoning": 'I will call {"name": "search", "arguments": {"text": "ladder"}}'},
    ],
)
def test_a_call_is_made_however_it_was_written(ask, model, reply):
    model.script = [reply, "Behind the boiler"]
    assert [step["name"] for step in ask("where are the tiles")["steps"]] == ["search"]
    assert "bring the ladder back" in model.results[0]


def test_the_fields_that_a_thinking_model_needs_are_sent_back(ask, model):
    signed = {**LADDER, "extra_content": {"google": {"thought_signature": "abc"}}}
    model.script = [calls(signed, reasoning_content="hm", reasoning_details=[{"data": "xyz"}]), "400"]
    ask(REPAIR)
    made = model.bodies[-1]["messages"][2]
    assert made["tool_calls"][0]["extra_content"] == signed["extra_content"]
    assert (made["reasoning_content"], made["reasoning_details"]) == ("hm", [{"data": "xyz"}])


@pytest.mark.parametrize(
    ("words", "is_refused"),
    [
        ("stub does not support tools", lambda body: "tools" in body),
        ("Unsupported value: temperature", lambda body: "temperature" in body),
        ("Function tools need reasoning_effort to be none", lambda body: body.get("reasoning_effort") != "none"),
    ],
)
def test_what_a_server_refuses_is_not_sent_again(ask, model, words, is_refused):
    model.script = [lambda body: refusal(400, words) if is_refused(body) else "400"]
    assert [ask(REPAIR)["headline"] for _ in range(2)] == ["400", "400"]
    assert list(map(is_refused, model.bodies)) == [True, False, False]


def test_a_small_context_gets_a_shorter_request(ask, model):
    def server(body):
        return refusal(400, "the request exceeds the available context size") if len(json.dumps(body)) > 4000 else "400"

    model.script = [server]
    assert ask(REPAIR)["headline"] == "400"
