"""An event in words, the same for a live message and for one from a database."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime

from mizeh_core.language.text import one_line
from mizeh_core.sources.carried import place_lines
from mizeh_core.sources.live_text import CANCELLED, EVENT
from mizeh_core.sources.payloads import text_at

_IN_UTC = re.compile(r"(\d{4}-\d\d-\d\d \d\d:\d\d) UTC")
LAST_SECOND = 2**34
"""A Unix time beyond it is no time."""


def event_time(seconds: int | None, on_clock: Callable[[int], datetime]) -> str:
    return f"{on_clock(seconds):%Y-%m-%d %H:%M}" if seconds and 0 < seconds < LAST_SECOND else ""


def on_wall_clock(lines: str, local: Callable[[datetime], datetime]) -> str:
    """A live event is read with no settings at hand, and so has its times in UTC until it is stored."""

    def moved(found: re.Match[str]) -> str:
        with suppress(ValueError, OverflowError):
            return f"{local(datetime.fromisoformat(found[1]).replace(tzinfo=UTC)):%Y-%m-%d %H:%M}"
        return found[0]

    return _IN_UTC.sub(moved, lines) if lines.startswith(EVENT) else lines


def event_lines(
    name: object, description: object, place: Iterable[object], times: Iterable[str], *, is_cancelled: bool
) -> Iterator[str]:
    """`place` is its name and address, and `times` are its start and end."""
    lines = [text_at(description), " - ".join(filter(None, times)), *place_lines(None, None, *place)]
    if text_at(name) or any(lines):
        yield one_line(f"{EVENT} {text_at(name)} {CANCELLED if is_cancelled else ''}")
        yield from filter(None, lines)
