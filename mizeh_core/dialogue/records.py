"""What a thread stores. These are plain JSON, and their keys are stored data: add to them, never rename."""

from typing import Literal, NotRequired, TypedDict

from mizeh_core.language.text import Language
from mizeh_core.question.mention import Mention
from mizeh_core.question.types import Plan, Question

AmbiguityType = Literal["entity_match", "name_parsing", "missing_context"]
Action = Literal["ask", "bind", "unbind", "teach", "accept", "stop"]


class Within(TypedDict):
    """What "the group" or "the bill" stands for: groups, or the documents of one series, newest first."""

    chats: list[int]
    documents: list[int]
    subject: list[str]
    """What the series' titles share, which is searched for as if the question had said it."""


class Option(TypedDict):
    person: int
    """0 for an option that is no person, and has `within`."""
    reading: int
    interpretation: str
    description: str
    within: NotRequired[Within]
    cited: NotRequired[list[str]]
    """The marks of the groups and the document that a person's description names."""


class Menu(TypedDict):
    type: AmbiguityType
    mention: int
    options: list[Option]
    """As shown. A menu that memory answered was never shown, and has no time."""
    time: int | None
    misses: int
    start: NotRequired[int]
    """The position of the first option on the page that is shown."""
    sort: NotRequired[str]
    """Only a menu of groups or of papers has this and the next two. It is about no mention."""
    words: NotRequired[str]
    """As typed: "the bill"."""
    unlisted: NotRequired[int]
    """How many more fit than it shows."""


class Offer(TypedDict):
    """A change to the directory that waits for a yes: an alias for one person, or the merging of several."""

    people: list[int]
    alias: str


class Request(TypedDict):
    text: str
    language: Language
    time: int
    action: Action
    """`stop` has nothing to do but give its notes."""
    mentions: list[Mention]
    binds: NotRequired[bool]
    """Its first mention follows an @."""
    alias: NotRequired[str]
    notes: list[str]
    answered: list[Menu]
    question: NotRequired[Question]
    quotation: NotRequired[int]
    """The number of the last answer's quotation that it is about."""
    needs_yes: NotRequired[bool]
    """The alias may not be meant."""
    offer: NotRequired[Offer]
    within: NotRequired[Within]
    scope_menu: NotRequired[Menu]
    """The menu from which `within` was chosen."""


class Focus(TypedDict, total=False):
    people: list[list[int]]
    """For each mention, in order."""
    stranger: str
    chats: list[int]
    document: int | None


class Memory(TypedDict, total=False):
    time: int
    language: Language
    settled: list[list[int]]
    """The people of earlier questions, newest first."""
    groups: list[int]
    papers: list[int]
    """The groups and the documents that earlier questions named or chose, newest first."""
    focus: Focus
    recent: list[int]
    bound: Focus
    request: Request
    plan: Plan
    shown: list[str]
    """The ids of the last answer's quotations, in the order of their numbers."""
    cursor: int
    """Where its next page starts."""
    has_more: bool
    period: list[str | None]
    """The last that a question named."""
    offer: Offer
    was_told_of_models: bool
    cited: list[list[str]]
    """For each turn still in the history, the marks of what it showed."""


def stopped(request: Request, note: str) -> Request:
    return {**request, "action": "stop", "notes": [note]}
