"""Keeping passwords and codes from a model that has no need of them.

Each stands as a label that the model can copy, so a code that proves to be the answer still reaches the owner.
"""

import re
from collections.abc import Iterator, Sequence

from mizeh_core.question.types import Plan
from mizeh_core.question.wanted import names_sort
from mizeh_core.search.searcher import Searcher
from mizeh_core.values.finding import Value, find_values

LINES_AFTER = 4
"""A code often stands a few lines after the word for it, so lines are judged together."""
_PIN = re.compile(r"[#*]?\d{3,8}[#*]?")
_LABEL = re.compile(r"HIDDEN_CODE_(\d{1,4})")


def _codes(line: str, *, follows_word: bool) -> Iterator[Value]:
    """Bare digits are a code only near the word for one."""
    for value in find_values(line):
        if value.sort == "code" or (follows_word and value.sort == "number" and _PIN.fullmatch(value.text)):
            yield value


class Secrets:
    def __init__(self, searcher: Searcher, plan: Plan) -> None:
        self._is_code_wanted = plan["wanted"] == "code" or plan["names_code"]
        words = [word for word in plan["topic"] if word not in plan["sort_words"]]
        self._thing = searcher.words(words if self._is_code_wanted else [])
        self._hidden: list[str] = []

    def _is_asked_for(self, near: Sequence[str]) -> bool:
        return self._is_code_wanted and (not self._thing.concepts or bool(self._thing.hits(" ".join(near))[0]))

    def _label(self, code: str) -> str:
        self._hidden += [code] * (code not in self._hidden)
        return f"HIDDEN_CODE_{self._hidden.index(code) + 1}"

    def hidden(self, lines: Sequence[str], title: str = "") -> list[str]:
        """A code stays where the thing that it was asked of is named beside it."""
        named, shown = [names_sort(line, "code") for line in lines], list(lines)
        for i, line in enumerate(lines) if any(named) else ():
            near = slice(max(i - LINES_AFTER, 0), i + 1)
            if not self._is_asked_for([title, *lines[near]]):
                for value in reversed(list(_codes(line, follows_word=any(named[near])))):
                    shown[i] = shown[i][: value.start] + self._label(value.text) + shown[i][value.end :]
        return shown

    def labelled(self, text: str) -> str:
        """The other way from `restored`, for words of the model's own that go back to it."""
        for code in self._hidden:
            text = text.replace(code, self._label(code))
        return text

    def restored(self, text: str) -> str:
        def code(label: re.Match[str]) -> str:
            return self._hidden[int(label[1]) - 1] if 0 < int(label[1]) <= len(self._hidden) else label[0]

        return _LABEL.sub(code, text)
