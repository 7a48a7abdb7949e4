"""What a thread stores. These are plain JSON, and their keys are stored data: add to them, never rename."""

from typing import Literal, NotRequired, TypedDict

from mizeh_core.language.text import Language
from mizeh_core.question.mention import Mention
from mizeh_core.question.read import Kind, Subject
from mizeh_core.question.roles import Role

AmbiguityType = Literal["entity_match", "name_parsing", "missing_context"]
Action = Literal["ask", "bind", "unbind", "teach", "stop"]


class Option(TypedDict):
    person: int
    reading: int
    interpretation: str
    description: str


class Menu(TypedDict):
    type: AmbiguityType
    mention: int
    options: list[Option]
    """As shown. A menu that memory answered was never shown, and has no time."""
    time: int | None
    misses: int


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


class Plan(TypedDict):
    """How a question was read in the end. A follow-up such as "and from Anna?" starts from the last one."""

    kind: Kind
    subject: Subject
    topic: list[str]
    question: str
    people: list[int]
    """Those whose messages are searched."""
    role: Role
    named: list[int]
    """Those, and everyone else the question names."""
    names: list[str]
    namesakes: list[int]
    stranger: str
    is_mine: bool
    chats: list[int]
    document: int | None
    since: int | None
    until: int | None
    is_period_firm: bool
    limit: int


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
    focus: Focus
    recent: list[int]
    bound: Focus
    request: Request
    plan: Plan
    cited: list[list[str]]
    """For each turn still in the history, the marks of what it showed."""
