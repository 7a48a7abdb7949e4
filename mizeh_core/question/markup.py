"""What settles how a question is read: quotes, `keyword: value`, and sentences that teach a name."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from mizeh_core.language.lexicon import table, valued
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import plain_quotes

_QUOTED = re.compile(r"""(?:(?<!\w)|(?<=\b[למוש]))(["'])(?=\S)(.+?)(?<=\S)\1(?!\w)""")


class Keyword(NamedTuple):
    name: str
    """`from`, `in`, `after` or `before`; empty for any other keyword."""
    position: int
    value: range


class Teaching(NamedTuple):
    who: str
    alias: str
    """Empty when `who` holds the person and then the alias."""
    is_sure: bool


def quoted_spans(s: Sentence) -> list[range]:
    spans = []
    for match in _QUOTED.finditer(plain_quotes(s.text)):
        inside = [i for i, word in enumerate(s.words) if match.start() < word.start and word.end <= match.end()]
        spans += [range(inside[0], inside[-1] + 1)] if inside else []
    return spans


def keywords(s: Sentence) -> list[Keyword]:
    """None at all unless one is ours: "note: buy milk" is plain text."""
    positions = [
        i for i in range(len(s) - 1) if s.gap(i + 1).startswith(":") and s.key(i).isalpha() and "/" not in s.gap(i + 1)
    ]
    found = []
    for position, following in zip(positions, [*positions[1:], len(s)], strict=False):
        stop = next((i for i in range(position + 2, following) if "," in s.gap(i) or ";" in s.gap(i)), following)
        stop = next((span.stop for span in quoted_spans(s) if span.start == position + 1), stop)
        found.append(Keyword(valued("keywords").get(s.key(position), ""), position, range(position + 1, stop)))
    return found if any(keyword.name for keyword in found) else []


@cache
def _teaching_patterns() -> list[tuple[re.Pattern[str], bool]]:
    return [(re.compile(row["pattern"], re.IGNORECASE), "sure" in row) for row in table("teaching")]


def teachings(s: Sentence) -> Iterator[Teaching]:
    """Each way to read a statement as teaching a name. A question teaches nothing."""
    if "?" in s.text or (s.is_a(0, "question", "do", "be") and s.key(1) != "i"):
        return
    text = re.sub(r"(?i),? (from now on|please|מעכשיו|מהיום)$", "", plain_quotes(s.text).strip(" .!"))
    for pattern, is_sure in _teaching_patterns():
        if match := pattern.fullmatch(text):
            parts = match.groupdict()
            yield Teaching(parts.get("who") or parts["both"], parts.get("alias", "").strip("\"' "), is_sure)
