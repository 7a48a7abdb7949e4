"""Reaching into JSON in which any field can be missing, or of another type."""

from typing import Any

from mizeh_core.sources.documents import storable


def dig(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def text_at(value: Any, *keys: str) -> str:
    found = dig(value, *keys)
    return storable(found) if isinstance(found, str) else ""


def list_at(value: Any, *keys: str) -> list[Any]:
    found = dig(value, *keys)
    return found if isinstance(found, list) else []
