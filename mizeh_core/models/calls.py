"""The calls in a model's reply, however it wrote them."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

AS_SENT = "as_sent"
"""The key, in a message's `additional_kwargs`, of its calls and its reasoning as the server sent them."""
_THINKING = re.compile(r"<think>.*?(?:</think>|$)|^.*?</think>", re.DOTALL)
_TAGGED = re.compile(r"<function=(\w+)>(.*?)(?:</function>|$)", re.DOTALL)
_TAGGED_ARGUMENT = re.compile(r"<parameter=(\w+)>\s*(.*?)\s*</parameter>", re.DOTALL)
_AS_IN_PYTHON = re.compile(r"\b(\w+)\((\s*\w+\s*=.*?)\)(?=\W*$|\s*,)", re.MULTILINE)
_PYTHON_ARGUMENT = re.compile(r"""(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^,\s]+))""")
_NAME_BEFORE = re.compile(r"(\w+)(?:\[ARGS\]|\W{0,4})$")


class Call(NamedTuple):
    id: str
    name: str
    arguments: dict[str, Any] | None
    """None if they cannot be read."""


def without_thinking(text: str) -> str:
    return _THINKING.sub("", text).strip()


def _arguments(sent: object) -> dict[str, Any] | None:
    """Some servers send the object itself, and some encode it twice."""
    with suppress(ValueError, RecursionError):
        while isinstance(sent, str):
            sent = json.loads(sent or "{}")
    return {} if sent is None else sent if isinstance(sent, dict) else None


def sent_calls(sent: object) -> list[Call]:
    """From a message's `tool_calls`."""
    functions = [(call, call.get("function") or {}) for call in sent or ()] if isinstance(sent, list) else []
    return [
        Call(str(call.get("id") or ""), str(function.get("name") or ""), _arguments(function.get("arguments")))
        for call, function in functions
    ]


def objects_in(text: str) -> Iterator[tuple[int, dict[str, Any]]]:
    position, decoder = 0, json.JSONDecoder()
    while (start := text.find("{", position)) >= 0:
        position = start + 1
        with suppress(ValueError, RecursionError):
            found, position = decoder.raw_decode(text, start)
            yield start, found


def _in_json(text: str) -> Iterator[Call]:
    for start, found in objects_in(text):
        call = found["function"] if isinstance(found.get("function"), dict) else found
        if holder := next((key for key in ("arguments", "parameters") if key in call), None):
            yield Call("", str(call.get("name")), _arguments(call[holder]))
        elif named := _NAME_BEFORE.search(text[:start].rstrip()[-100:]):
            yield Call("", named[1], found)


def printed_calls(text: str, names: Collection[str]) -> list[Call]:
    """Those that a server failed to take out of the text."""
    tagged = (Call("", name, dict(_TAGGED_ARGUMENT.findall(inside))) for name, inside in _TAGGED.findall(text))
    as_in_python = (
        Call("", name, {key: "".join(values) for key, *values in _PYTHON_ARGUMENT.findall(inside)})
        for name, inside in _AS_IN_PYTHON.findall(text)
    )
    return [call for call in (*_in_json(text), *tagged, *as_in_python) if call.name in names]
