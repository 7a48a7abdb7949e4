"""A model's Markdown as plain lines, and the words that it stressed. Nothing in it can load or link by itself."""

import re
from collections.abc import Callable
from typing import Literal

from typing_extensions import TypedDict

from mizeh_core.language.text import printable, strip_marks

_LINK = re.compile(r"!?\[([^\]]*)\]\(\s*([^)\s]*)[^)]*\)")
_FENCE_OR_RULE = re.compile(r"(?m)^ *(?:```\w*|[-*_]{3,}) *$\n?")
_TABLE_HEAD = re.compile(r"(?m)^\|.*\| *\n\|[ :|-]*--[ :|-]*$\n?")
_TABLE_ROW = re.compile(r"(?m)^\|(.+)\| *$")
_BLOCK_QUOTE, _BULLET = re.compile(r"(?m)^> "), re.compile(r"(?m)^ *[*+•-] +(?=\S)")
# A star or a bar that touches a digit or a word from outside is part of a code or a name.
_STRESSED = re.compile(
    r"(?m)`(?P<code>[^`\n]+)`|\*\*(?=\S)(?P<strong>.+?)(?<=\S)\*\*(?!\*)|^#{1,4} (?P<strong_heading>.+)"
    r"|(?<![\w/])__(?=\S)(?P<strong_barred>.+?)(?<=\S)__(?!\w)"
    r"|(?<![\w*#])\*(?=[^\s*\d#])(?P<em>[^*\n]+?)(?<=\S)\*(?![\w*#])"
    r"|(?<![\w/])_(?=[^\s_])(?P<em_barred>[^_\n]+?)(?<=\S)_(?!\w)"
)


class Emphasis(TypedDict):
    text: str
    sort: Literal["strong", "em", "code"]


_SORTS: dict[str, Literal["strong", "em", "code"]] = {"strong": "strong", "em": "em", "code": "code"}


def _row(found: re.Match[str]) -> str:
    return f"- {' · '.join(filter(None, map(str.strip, found[1].split('|'))))}"


def plain(written: str, is_copied: Callable[[str], bool]) -> tuple[str, list[Emphasis]]:
    """Each item of a list, and each row of a table, begins with "- ". What `is_copied` from a source stays as it is."""
    emphasis: list[Emphasis] = []

    def unmarked(found: re.Match[str]) -> str:
        group = found.lastgroup or ""
        sort = _SORTS[group.partition("_")[0]]
        if sort != "code" and is_copied(found[0]):
            return found[0]
        words = found[group] if sort == "code" else _STRESSED.sub(unmarked, found[group])
        emphasis.append(Emphasis(text=words, sort=sort))
        return words

    text = _LINK.sub(lambda found: f"[{found[1]}] {found[2]}".strip(), strip_marks(printable(written)))
    text = _TABLE_ROW.sub(_row, _TABLE_HEAD.sub("", _FENCE_OR_RULE.sub("", text)))
    return _STRESSED.sub(unmarked, _BULLET.sub("- ", _BLOCK_QUOTE.sub("", text))).strip(), emphasis
