"""The look-ups as a model's tools."""

from collections.abc import Mapping
from typing import Any

from mizeh_core.language.layout import isolate, shorten
from mizeh_core.lookups.access import Access
from mizeh_core.lookups.conversation import title_of
from mizeh_core.lookups.naming import chat_ids, person_ids
from mizeh_core.lookups.table import LOOKUPS, LookUp
from mizeh_core.models.chat import Tool

# Every request carries the tools, so the rarer kinds are not offered. A model may still call them by name.
_OFFERED = (
    "search",
    "context",
    "document",
    "people",
    "chats",
    "calculate",
    "upcoming",
    "waiting",
    "promised",
    "total",
    "count",
)
# A page is as long as there is room for.
_NOT_OFFERED = ("limit", "period")
_LIMITS = {"search": 100, "document": 200, "people": 30, "chats": 40}
_RANKED_HITS = 25
_SHOWN_CHARACTERS = 60


def _flat(schema: Mapping[str, Any], *, is_described: bool) -> dict[str, Any]:
    """With one type, since several servers refuse or drop anything more."""
    choices = schema.get("anyOf", [schema])
    chosen = next((choice for choice in choices if choice["type"] == "string"), choices[0])
    kept = {
        "type": chosen["type"],
        "enum": chosen.get("enum"),
        "description": is_described and schema.get("description"),
    }
    return {name: value for name, value in kept.items() if value}


def _tool(row: LookUp) -> Tool:
    schema = row.arguments.model_json_schema()
    names = [name for name in row.takes if name not in _NOT_OFFERED]
    properties = {name: _flat(schema["properties"][name], is_described=not row.kind) for name in names}
    required = {"required": schema["required"]} if "required" in schema else {}
    parameters = {"type": "object", "properties": properties, **required}
    return {
        "type": "function",
        "function": {"name": row.name, "description": row.description, "parameters": parameters},
    }


def tools() -> list[Tool]:
    return [_tool(LOOKUPS[name]) for name in _OFFERED]


def with_limit(row: LookUp, given: Mapping[str, object]) -> dict[str, object]:
    limit = _RANKED_HITS if given.get("text") and not given.get("exact") else _LIMITS.get(row.name)
    return {"limit": limit, **given} if limit and "limit" in row.takes else dict(given)


def described(access: Access, row: LookUp, given: Any) -> str:
    """A step as the person who waits is told of it."""
    say, directory = access.say, access.directory

    def short(text: str) -> str:
        return isolate(shorten(text, _SHOWN_CHARACTERS))

    if row.kind:
        return say(f"kind.{row.name}")
    if row.name != "search":
        return say(f"step.{row.name}", expression=short(getattr(given, "expression", "")))
    step = say("step.search", text=short(given.text)) if given.text else say("step.list")
    chats = [title_of(directory, number) for number in chat_ids(access, given.chat)]
    places = chats or [directory.name_of(number) for number in person_ids(access, given.person)]
    return say("step.in", step=step, place=short(places[0])) if places else step
