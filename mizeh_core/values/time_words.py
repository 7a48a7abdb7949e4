"""A message's text as the patterns of dates and clock times read it, and the words around a match."""

import re
import string
from collections.abc import Iterator
from typing import Any

from mizeh_core.values import patterns
from mizeh_core.values.dates import vocabulary
from mizeh_core.values.dates.vocabulary import compiled

NEARBY = 60
"""How many characters to either side of a date can bear on it."""

_LOWER = str.maketrans(string.ascii_uppercase + "*", string.ascii_lowercase + " ")
# A date is never a piece of a longer number, a link or a code.
_START = r"(?<![\w/$₪€£#+=])(?<!\d[.,:-])(?<![a-z]-(?=\d))(?P<prefix>[וש]?(?:[בלמ]|מ?ה(?=-?\d))?(?:(?<=[א-ת])-)?)"
_END = r"(?![\w/%]|[.,:]\d|[\"'][א-ת])"
_LINK = re.compile(r"(?:https?://|www\.)\S+")
_ISO_JOINT = re.compile(r"(?<=-\d\d)t(?=\d\d:)")
_CLAUSE_END = re.compile(r"[.!?;,](?!\d)|\n| but | אבל ")


def table() -> Any:
    return vocabulary.table("times")


def plain(text: str) -> str:
    """A text as the patterns expect it, with every character in its place."""
    text = _ISO_JOINT.sub(" ", patterns.plain(text).translate(_LOWER))
    return _LINK.sub(lambda link: "_" * len(link[0]), text)


def matches(pattern: str, text: str) -> Iterator[re.Match[str]]:
    """Where a pattern of the table covers whole words."""
    return compiled(f"{_START}(?:{pattern}){_END}").finditer(text)


def listed(name: str) -> re.Pattern[str]:
    """A pattern for a whole entry of a list."""
    return compiled(rf"(?<![\w'])[וש]?{{{name}}}(?![\w'])")


def before(text: str, start: int) -> str:
    return text[max(0, start - NEARBY) : start]


def clause_around(text: str, start: int, end: int) -> tuple[str, str]:
    """What comes before a match in its clause, and what comes after."""
    return _CLAUSE_END.split(before(text, start))[-1], _CLAUSE_END.split(text[end : end + NEARBY])[0]


def breaks_clause(gap: str) -> bool:
    return _CLAUSE_END.search(gap) is not None


def is_quantity(match: re.Match[str]) -> bool:
    """Whether the words around a number make it a price, a measure or a label."""
    text = match.string
    is_measured = compiled(r" ?{measures}(?![\w'])").match(text, match.end())
    # "The room on 22/6" is no room's number.
    if not is_measured and match[0].startswith("ב") and "/" in match[0]:
        return False
    return bool(
        is_measured or compiled(r"(?<!\w)(?:[בלה]?{labels}|{currencies})[ :]*$").search(before(text, match.start()))
    )


def tells_of_move(text: str, start: int) -> bool:
    return listed("moves").search(before(text, start)) is not None
