"""What a question says, and the plan for answering it. Both are plain JSON, and their keys are stored in threads."""

from typing import Literal, Protocol, TypedDict

from mizeh_core.archive.filter import Source
from mizeh_core.question.roles import Role

Sense = Literal["written", "happens"]
"""Whether a period says when messages were written, or when what they tell of takes place."""
Link = Literal["", "swap", "continue"]
"""How a question leans on the last one: "and from Anna?" swaps a part of it, "and how much was it?" continues it."""
Direction = Literal["back", "ahead", "either"]

TOPIC_SEARCH, LISTING = "search", "recent"
"""The kinds that an unsure reading falls back on: with a topic, and with none."""


MoneyCue = Literal[
    "adding", "comparing", "papers", "spending", "paying", "incoming", "current", "times", "monthly",
    "owner_owes", "asks_sum",
]  # fmt: skip
MonthSense = Literal["arrived", "covers", ""]


class MoneyReading(TypedDict):
    """What the words say to the kinds that work out bills, payments and debts."""

    cues: list[MoneyCue]
    """Those of data/over_bills.yaml that the question has."""
    month_sense: MonthSense
    """Whether a bill's month is the one in which it came, or one that it is for. "" if the words do not say."""
    verbs: list[str]
    """The words of the topic that say how it was paid, and not for what."""
    parts: list[list[str]]
    """The topic's words, parted at each "and" and comma."""
    owing_words: list[str]
    """Its words for owing and paying, which a search for a debt needs."""


class Unspecified(TypedDict):
    """One thing that is pointed at without saying which: "the bill", "the group"."""

    sort: str
    """`GROUP`, or a sort in data/papers.yaml."""
    written: str
    noun: list[str]
    may_be_direct_chat: bool


class Origin(TypedDict):
    """The "from climbing" that follows a name, by its words' positions."""

    start: int
    stop: int
    words: list[str]


class Pointers(TypedDict):
    """What in a question only the thread or the archive can give a meaning."""

    unspecified: Unspecified | None
    origins: list[Origin]
    has_plural_pronoun: bool
    pronoun_may_be_thing: bool
    says_it: bool
    says_that_time: bool
    says_last: bool
    last_count: int
    """As `bills_wanted`, in case it follows a question over bills."""
    means_all_bills: bool
    names_paper: bool
    names_code: bool
    asks_how_many: bool
    asks_for_recap: bool
    asks_for_reply: bool
    is_of_speech: bool


class ListWanted(TypedDict):
    """What a question wants of a list of plans, requests or promises."""

    whose: Literal["mine", "theirs", ""]
    """The promises of the owner, or those made to them. Empty if it does not say."""
    with_requests: bool
    """Beside promises, what was asked for and not yet agreed to."""
    with_promises: bool
    """Beside unanswered questions, what was promised."""
    deeds: list[str]
    deed_words: list[str]
    """The sorts of thing to do that it names, such as bringing, and its words for them."""
    of_a_day: Literal["whether", "when", ""]
    """It asks whether, or when, the owner does something."""
    is_past: bool
    days_ahead: list[str | None]
    """Of "and on Friday?", the `since` and `until` that it has after a question on what is coming."""


class Question(Pointers):
    kind: str
    confidence: float
    subject: Source
    topic: list[str]
    """The words to search for, as written."""
    hints: list[str]
    """Words that favour a text, and are not missed if it lacks them."""
    wanted: str
    """The sort of value, as data/wanted.yaml names it; or empty."""
    sort_words: list[str]
    """The words of the topic that only name that sort, such as "code" or "cost". The text need not hold them."""
    wording: str
    """Without its names, for the embedding model."""
    since: str | None
    until: str | None
    """ISO times, both inside the period."""
    sense: Sense
    limit: int
    is_mine: bool
    """It asks what the owner wrote."""
    means_group: bool
    """It says "the group", and names none."""
    link: Link
    sittings: list[int]
    """The conversation that stands for the period, or the two at its ends: 1 is the first, and -1 the last."""
    other_periods: list[list[str | None]]
    """In a question over bills, the `since` and `until` of each period after the first."""
    bills_wanted: int
    """3 for "the last three" bills, -3 for the first three, and 0 for all."""
    money: MoneyReading
    is_given: bool
    """A program gave its parts, so there are no words to read and no thread to lean on."""
    is_owners_duty: bool
    """In a given question on promises or debts: the owner made or owes them."""
    list_wanted: ListWanted
    name_positions: list[int]
    """The words that were read as names. If a menu moves them, the rest must be read again."""


class Plan(Question):
    """A question with its people settled and the thread's memory applied."""

    text: str
    people: list[int]
    """Those whose messages are searched."""
    role: Role
    named: list[int]
    """Those, and everyone else the question names."""
    names: list[str]
    """The words by which a text would name the people, or the stranger if there are no people."""
    not_people: list[int]
    """Those who were offered and not chosen, or ruled out. Nothing of theirs is evidence."""
    stranger: str
    chats: list[int]
    not_chats: list[int]
    document: int | None
    series: list[int]
    """The documents that "the bill" was settled to mean."""
    item: str
    """The id of the quotation that a follow-up is about."""
    cursor: int
    """How many items earlier pages have shown."""
    steps_back: int
    """How many times "the one before" was asked."""


def blank_question() -> Question:
    """A search of everything, for nothing. These are the only defaults, for stored questions too."""
    return Question(
        kind=TOPIC_SEARCH,
        confidence=1.0,
        subject="any",
        topic=[],
        hints=[],
        wanted="",
        sort_words=[],
        wording="",
        since=None,
        until=None,
        sense="written",
        limit=1,
        is_mine=False,
        means_group=False,
        link="",
        sittings=[],
        other_periods=[],
        bills_wanted=0,
        money=MoneyReading(cues=[], month_sense="", verbs=[], parts=[], owing_words=[]),
        is_given=False,
        is_owners_duty=False,
        unspecified=None,
        origins=[],
        has_plural_pronoun=False,
        pronoun_may_be_thing=False,
        says_it=False,
        says_that_time=False,
        says_last=False,
        last_count=0,
        means_all_bills=False,
        names_paper=False,
        names_code=False,
        asks_how_many=False,
        asks_for_recap=False,
        asks_for_reply=False,
        is_of_speech=False,
        list_wanted=ListWanted(
            whose="",
            with_requests=False,
            with_promises=False,
            deeds=[],
            deed_words=[],
            of_a_day="",
            is_past=False,
            days_ahead=[],
        ),
        name_positions=[],
    )


def blank_plan() -> Plan:
    return Plan(
        **blank_question(),
        text="",
        people=[],
        role="any",
        named=[],
        names=[],
        not_people=[],
        stranger="",
        chats=[],
        not_chats=[],
        document=None,
        series=[],
        item="",
        cursor=0,
        steps_back=0,
    )


class Shape(Protocol):
    """What reading needs to know of a kind."""

    @property
    def slots(self) -> frozenset[str]:
        """Which of person, group, period and topic it can have."""

    @property
    def needs(self) -> frozenset[str]: ...

    @property
    def looks(self) -> Direction: ...
