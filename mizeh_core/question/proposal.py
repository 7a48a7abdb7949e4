"""A model's reading of a question, kept only as far as code can check it."""

import json
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mizeh_core.language.dates import Calendar, Period, period_at
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import keys_of
from mizeh_core.question.types import Shape
from mizeh_core.question.wanted import sorts


class Proposal(NamedTuple):
    kind: str
    names: list[range]
    topic: frozenset[int]
    """Both are positions in the question."""
    period: Period | None
    wanted: str


def _spans(s: Sentence, proposed: object) -> Iterator[range]:
    """Where the question holds each of some phrases. One that it does not hold is dropped."""
    for phrase in proposed if isinstance(proposed, list) else ():
        keys = keys_of(str(phrase))
        starts = (i for i in range(len(s)) if keys and s.keys[i : i + len(keys)] == keys)
        yield from (range(start, start + len(keys)) for start in starts)


def read_proposal(reply: str, s: Sentence, calendar: Calendar, kinds: Mapping[str, Shape]) -> Proposal | None:
    """None unless the reply holds a JSON object with a kind of the table, and a period that our own parser reads."""
    try:
        fields = json.loads(reply[reply.index("{") : reply.rindex("}") + 1])
    except (ValueError, RecursionError):
        return None
    kind, wanted, said = (str(fields.get(name) or "") for name in ("kind", "wants", "period"))
    if kind not in kinds:
        return None
    dated = keys_of(said)
    period = period_at(dated, 0, calendar._replace(looks=kinds[kind].looks), led=True) if dated else None
    if dated and not period:
        return None
    return Proposal(
        kind,
        list(_spans(s, fields.get("names"))),
        frozenset(i for span in _spans(s, fields.get("topic")) for i in span),
        period and period._replace(words=range(0)),
        wanted if wanted in sorts() else "",
    )
