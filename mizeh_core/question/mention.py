"""A name in a question. Mentions are kept in a thread's state, so they are plain JSON."""

from typing import Literal, TypedDict

from mizeh_core.names import Grade, Match
from mizeh_core.question.roles import Role

MentionKind = Literal["person", "group", "stranger", "passing", "pronoun", "relative", "document"]
"""A stranger is someone asked about who is not in the directory; `passing` is any other unknown name.

A pronoun takes the kind of what it points at, once that is known.
"""


class Reading(TypedDict):
    """One way to read some words as a name."""

    name: str
    start: int
    stop: int
    role: Role
    people: list[int]
    grade: int


class Mention(TypedDict):
    kind: MentionKind
    text: str
    readings: list[Reading]
    """More than one while the words can be split in two ways."""
    chats: list[int]
    is_settled: bool
    is_optional: bool
    offered: list[int]
    """Everyone it could have meant, before a choice or the thread settled it."""
    is_excluded: bool
    """The question leaves this person or group out: "not in Band". The negating words are in the span."""


def reading(name: str, span: range, role: Role, match: Match | None = None) -> Reading:
    people, grade = match or ((), Grade.SAME)
    return Reading(name=name, start=span.start, stop=span.stop, role=role, people=list(people), grade=int(grade))


def mention(kind: MentionKind, text: str, *readings: Reading) -> Mention:
    return Mention(
        kind=kind,
        text=text,
        readings=list(readings),
        chats=[],
        is_settled=False,
        is_optional=False,
        offered=[],
        is_excluded=False,
    )


def span_of(found: Mention) -> range:
    return range(found["readings"][0]["start"], found["readings"][0]["stop"])
