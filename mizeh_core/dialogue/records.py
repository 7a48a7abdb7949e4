"""What a thread stores, as plain JSON. A new key needs only its default here: migration.py gives it to old threads."""

from typing import Literal, TypedDict

from mizeh_core.archive.closings import Entry
from mizeh_core.language.text import Language
from mizeh_core.question.mention import Mention
from mizeh_core.question.types import Plan, Question, blank_question

AmbiguityType = Literal["entity_match", "name_parsing", "missing_context"]
Action = Literal["ask", "bind", "unbind", "teach", "accept", "close", "reopen", "stop"]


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
    within: Within | None
    cited: list[str]
    """The marks of the groups and the document that a person's description names."""


class Menu(TypedDict):
    type: AmbiguityType
    mention: int
    options: list[Option]
    """As shown. A menu that memory answered was never shown, and has no time."""
    time: int | None
    misses: int
    start: int
    """The position of the first option on the page that is shown."""
    sort: str
    """Only a menu of groups or of papers has this and the next two. It is about no mention."""
    words: str
    """As typed: "the bill"."""
    unlisted: int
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
    binds: bool
    """Its first mention follows an @."""
    alias: str
    alias_of: int
    """The position of the mention that it is taught for."""
    notes: list[str]
    answered: list[Menu]
    question: Question
    """Blank unless the action is `ask`."""
    quotation: int
    """The number of the last answer's quotation that it is about."""
    entries: list[int]
    """The numbers of the last list's entries that it closes or reopens."""
    needs_yes: bool
    """The alias may not be meant."""
    offer: Offer | None
    within: Within | None
    scope_menu: Menu | None
    """The menu from which `within` was chosen."""


class Focus(TypedDict):
    people: list[list[int]]
    """For each mention, in order."""
    stranger: str
    chats: list[int]
    document: int | None


class Memory(TypedDict):
    time: int
    language: Language | None
    settled: list[list[int]]
    """The people of earlier questions, newest first."""
    groups: list[int]
    papers: list[int]
    """The groups and the documents that earlier questions named or chose, newest first."""
    focus: Focus
    recent: list[int]
    bound: Focus
    request: Request | None
    plan: Plan | None
    shown: list[str]
    """The ids of the last answer's quotations, in the order of their numbers."""
    cursor: int
    """How many its pages have shown so far."""
    listed: list[Entry | None]
    """For each of those, what the owner can close."""
    listed_cited: list[str]
    """Their marks, since their words can outlast the turn that showed them."""
    has_more: bool
    period: list[str | None]
    """The last that a question named; or empty."""
    offer: Offer | None
    was_told_of_models: bool
    cited: list[list[str]]
    """For each turn still in the history, the marks of what it showed."""


def new_option(person: int, interpretation: str, description: str) -> Option:
    return Option(
        person=person, reading=0, interpretation=interpretation, description=description, within=None, cited=[]
    )


def new_menu(kind: AmbiguityType, mention: int, options: list[Option], time: int | None) -> Menu:
    return Menu(
        type=kind, mention=mention, options=options, time=time, misses=0, start=0, sort="", words="", unlisted=0
    )


def new_request(text: str, language: Language, time: int) -> Request:
    return Request(
        text=text,
        language=language,
        time=time,
        action="ask",
        mentions=[],
        binds=False,
        alias="",
        alias_of=0,
        notes=[],
        answered=[],
        question=blank_question(),
        quotation=1,
        entries=[],
        needs_yes=False,
        offer=None,
        within=None,
        scope_menu=None,
    )


def blank_focus() -> Focus:
    return Focus(people=[], stranger="", chats=[], document=None)


def blank_memory() -> Memory:
    return Memory(
        time=0,
        language=None,
        settled=[],
        groups=[],
        papers=[],
        focus=blank_focus(),
        recent=[],
        bound=blank_focus(),
        request=None,
        plan=None,
        shown=[],
        cursor=0,
        listed=[],
        listed_cited=[],
        has_more=True,
        period=[],
        offer=None,
        was_told_of_models=False,
        cited=[],
    )


def stopped(request: Request, note: str) -> Request:
    return {**request, "action": "stop", "notes": [note]}
