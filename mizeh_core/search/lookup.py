"""One search for an answer: what is looked for, and the candidates that may give it."""

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import pairwise

from mizeh_core.archive.chats import Chat
from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import Document
from mizeh_core.archive.messages import Message
from mizeh_core.index.passages import Texts
from mizeh_core.language.clock import DAY, to_time
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import keys_of
from mizeh_core.notes.notebook import Notebook
from mizeh_core.notes.record import Note, Said
from mizeh_core.notes.values import value_note
from mizeh_core.question.group_kinds import other_words_for
from mizeh_core.question.manner import Manner, manner_of
from mizeh_core.question.types import Plan
from mizeh_core.search.query import Query
from mizeh_core.search.scope import Scope
from mizeh_core.search.wanted_values import Picked
from mizeh_core.values.dates import Calendar

Strengths = dict[int, float]
"""For each concept, how surely a text holds it or is about it, up to 1."""
_LINE_CHARACTERS = 120
PRESENT = 0.4
"""A concept that is weaker than this is missing."""
TOLD_WITHIN = 7 * DAY
"""How long after something happened people still write of it."""
_FEW_DAYS = 9
_FEW_WORDS = 3


def strongest(*parts: tuple[Strengths, float]) -> Strengths:
    """Each concept at its best among several texts, each of which counts for its share."""
    found: Strengths = {}
    for strengths, share in parts:
        for concept, strength in strengths.items():
            found[concept] = max(found.get(concept, 0.0), strength * share)
    return found


@dataclass(eq=False)
class Candidate:
    """A message within its exchange, or a line of a document under its title."""

    item: Message | Document
    text: str
    own: Strengths
    strengths: Strengths
    """With what the messages or lines around it, and the title, add."""
    start: int = 0
    """Where it stands in its document."""
    lead_in: list[Message] = field(default_factory=list)
    """The earlier messages that say what it is about."""
    run_on: list[Message] = field(default_factory=list)
    """Its writer's next lines."""
    value: Picked | None = None
    features: dict[str, float] = field(default_factory=dict)
    """What speaks for or against it. data/weights.yaml says how much each counts."""
    score: float = 0.0

    @property
    def time(self) -> int:
        return self.item.time or 0

    @property
    def is_a_line(self) -> bool:
        """A short text, which leans on those around it. A long one explains itself."""
        return len(self.text if isinstance(self.item, Document) else self.item.text or "") < _LINE_CHARACTERS

    @property
    def key(self) -> tuple[bool, int, int]:
        return self.item.is_document, self.item.id, self.start

    @cached_property
    def sentence(self) -> Sentence:
        return Sentence(self.text)

    @cached_property
    def note(self) -> Note:
        """Of its words, with those that its writer led up to them with."""
        own = (message.text or "" for message in self.lead_in if message.handle_id == self.item.handle_id)
        return value_note(Said(self.item, "\n".join([*own, self.text]), self.start))

    @property
    def exchange(self) -> str:
        return "\n".join([*(message.text or "" for message in self.lead_in), self.text])

    @property
    def is_bill_field(self) -> bool:
        """It is what a bill as a whole gives: its total, its date or its deadline."""
        return "bill_field" in self.features or "bill_total" in self.features

    @property
    def is_theirs(self) -> bool:
        """The question names people, and this is surely of one of them."""
        return self.features.get("person") == 1

    @property
    def may_be_anothers(self) -> bool:
        """The question names people, and this is not surely of any of them."""
        return self.features.get("person", 1.0) < 1

    @property
    def asks(self) -> bool:
        return bool(self.features.get("asks"))

    def has_voice_of(self, other: "Candidate") -> bool:
        """Whether one sender wrote both, in one chat."""
        return (self.item.chat_id, self.item.handle_id) == (other.item.chat_id, other.item.handle_id)


@dataclass
class Lookup:
    archive: Archive
    scope: Scope
    query: Query
    name: Query
    """Finds the people's name in a text."""
    calendar: Calendar
    texts: Texts
    roles: dict[int, Strengths] = field(default_factory=dict)
    """For a chat with someone whose role the question names, those words. They count as its title."""
    _labels: dict[str, Strengths] = field(default_factory=dict)

    @property
    def plan(self) -> Plan:
        return self.scope.plan

    @cached_property
    def manner(self) -> Manner:
        return manner_of(self.plan)

    @cached_property
    def notebook(self) -> Notebook:
        return Notebook(self.archive, self.scope.directory, self.calendar)

    @cached_property
    def days(self) -> tuple[date, date] | None:
        """The first and last day on which the thing asked about happens, if the question says."""
        plan = self.plan
        if not self.scope.event:
            return None
        first = date.fromisoformat(plan["since"][:10]) if plan["since"] else date.min
        last = date.fromisoformat(plan["until"][:10]) if plan["until"] else date.max
        return first, last

    @property
    def is_of_few_days(self) -> bool:
        """Whether the period is so short that being in it says much of a message."""
        return self.days is not None and (self.days[1] - self.days[0]).days < _FEW_DAYS

    @property
    def needs_few_words(self) -> bool:
        return len(self.query.needed) <= _FEW_WORDS

    def is_then(self, first: date, last: date | None = None) -> bool:
        return self.days is not None and first <= self.days[1] and (last or first) >= self.days[0]

    def calendar_at(self, time: int | None) -> Calendar:
        return self.calendar if time is None else self.calendar._replace(now=to_time(time))

    def strengths(self, text: str) -> Strengths:
        hits, _ = self.query.hits(text)
        return self.query.strengths(hits) if hits else {}

    def in_label(self, text: str) -> Strengths:
        if text not in self._labels:
            self._labels[text] = self.query.in_label(text)
        return self._labels[text]

    def in_title(self, chat: Chat) -> Strengths:
        """A group called "Residents" is about the building."""
        title = self.scope.directory.name_of(chat.peer_id) or chat.title
        titled = self.in_label(title if chat.peer_id else f"{title} {other_words_for(title)}")
        return titled | self.roles.get(chat.id, {})

    def is_echoed_by(self, text: str) -> bool:
        """Whether a text asks in the question's own words: "which size"."""
        return bool(self.manner.asking_pairs) and not self.manner.asking_pairs.isdisjoint(pairwise(keys_of(text)))

    def names_them(self, text: str) -> bool:
        return bool(self.name.concepts) and bool(self.name.hits(text)[0])
