"""Keeping passwords and codes from a model that has no need of them."""

import re

from mizeh_core.question.wanted import names_sort
from mizeh_core.values.finding import find_values

_PIN = re.compile(r"[#*]?\d{3,8}[#*]?")
_HIDDEN = "(hidden)"
_LINES_AFTER = 4


def without_secrets(lines: list[str]) -> list[str]:
    """A code often stands a few lines after the word for it, so the lines are judged together."""
    named = [names_sort(line, "code") for line in lines]
    if not any(named):
        return lines
    return [_hidden(line, any(named[max(i - _LINES_AFTER, 0) : i + 1])) for i, line in enumerate(lines)]


def _hidden(line: str, follows_word: bool) -> str:
    """Bare digits are a code only near the word for one."""
    for value in sorted(find_values(line), key=lambda value: -value.start):
        if value.sort == "code" or (follows_word and value.sort == "number" and _PIN.fullmatch(value.text)):
            line = line[: value.start] + _HIDDEN + line[value.end :]
    return line
