"""The patterns and word lists by which dates and clock times are found in a text."""

import re
import string
from collections.abc import Iterator
from functools import cache
from typing import Any

from mizeh_core.datafiles import load_table
from mizeh_core.language.text import plain_quotes
from mizeh_core.values.dates.vocabulary import any_of, entries, expand, meanings, shared_parts

NEARBY = 60
"""How many characters to either side of a date can bear on it."""

_PLAIN = str.maketrans(
    dict(zip(string.ascii_uppercase, string.ascii_lowercase, strict=True))
    | dict.fromkeys("\u05be\u2010\u2011\u2012\u2013\u2014", "-")
    | dict.fromkeys("\t\u00a0\u202f\u200e\u200f*", " ")
)
_PREFIXES = [first + second for first in ("", "ו", "ש") for second in ("", "ב", "ל", "מ", "ה", "מה", "לה")]
# A date is never a piece of a longer number, a link or a code.
_START = r"(?<![\w/$₪€£#+=])(?<!\d[.,:-])(?<![a-z]-(?=\d))(?P<prefix>[וש]?(?:[בלמ]|מ?ה(?=-?\d))?(?:(?<=[א-ת])-)?)"
_END = r"(?![\w/%]|[.,:]\d|[\"'][א-ת])"
_LETTERS = re.compile("[a-z]+|[א-ת]+")
_DIGIT = re.compile("[0-9]")
_LINK = re.compile(r"(?:https?://|www\.)\S+")
_ISO_JOINT = re.compile(r"(?<=-\d\d)t(?=\d\d:)")
_CLAUSE_END = re.compile(r"[.!?;,](?!\d)|\n| but | אבל ")


def table() -> Any:
    return load_table("mizeh_core.values", "times")


def plain(text: str) -> str:
    """A text as the patterns expect it, with every character in its place."""
    text = _ISO_JOINT.sub(" ", plain_quotes(text).translate(_PLAIN))
    return _LINK.sub(lambda link: "_" * len(link[0]), text)


@cache
def _parts() -> dict[str, str]:
    lists = {name: any_of(entries(listed)) for name, listed in table()["lists"].items()}
    return {**shared_parts(), **lists, **table()["parts"]}


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(expand(pattern, _parts()))


def matches(pattern: str, text: str) -> Iterator[re.Match[str]]:
    """Where a pattern of the table covers whole words."""
    return compiled(f"{_START}(?:{pattern}){_END}").finditer(text)


def listed(name: str) -> re.Pattern[str]:
    """A pattern for a whole entry of a list."""
    return compiled(rf"(?<![\w'])[וש]?{{{name}}}(?![\w'])")


@cache
def _cues() -> frozenset[str]:
    lists = ("months", "weekdays", "short_weekdays", "days_away")
    words = [*table()["cues"].split(), *(entry.split()[-1] for name in lists for entry in meanings(name))]
    return frozenset(prefix + word for word in words for prefix in ([""] if word.isascii() else _PREFIXES))


def has_cue(text: str) -> bool:
    return _DIGIT.search(text) is not None or not _cues().isdisjoint(_LETTERS.findall(text.lower()))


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
    return bool(is_measured or compiled(r"(?<!\w)[בלה]?{labels}[ :]*$").search(before(text, match.start())))


def is_saying(match: re.Match[str]) -> bool:
    """Whether it is part of a greeting or an idiom."""
    near = compiled("{sayings}").finditer(match.string, max(0, match.start() - NEARBY), match.end() + NEARBY)
    return any(saying.start() < match.end() and match.start() < saying.end() for saying in near)


def tells_of_move(text: str, start: int) -> bool:
    return listed("moves").search(before(text, start)) is not None
