"""A note: what some messages or lines mean. Rules and a model write the same record."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, Literal, NamedTuple, Self

from mizeh_core.archive.documents import Document
from mizeh_core.archive.messages import Message
from mizeh_core.values.finding import Value

NoteSort = Literal["value", "plan", "request", "promise", "bill", "payment", "role"]
NoteState = Literal["proposed", "agreed", "done", "off"]
Relation = Literal["answers", "replaces", "settles"]


class Said(NamedTuple):
    """A message or a line of a document that a note rests on."""

    item: Message | Document
    text: str
    """The part of it that matters."""
    start: int = 0

    @staticmethod
    def whole(message: Message) -> "Said":
        return Said(message, message.text or "")


class Occasion(NamedTuple):
    """When a plan is, a promise is due or a bill is dated."""

    day: datetime.date
    time: datetime.time | None = None
    last_day: datetime.date | None = None
    until_time: datetime.time | None = None

    def falls_in(self, first: datetime.date, last: datetime.date) -> bool:
        return self.day <= last and first <= (self.last_day or self.day)


class NoteLink(NamedTuple):
    relation: Relation
    note: "Note"


@dataclass(frozen=True, eq=False)
class Note:
    """It never changes. What a later message does to it is another note, which links back to this one."""

    sort: NoteSort
    rests_on: tuple[Said, ...]
    """Never empty. The first is the one to quote."""
    who: int | None = None
    """The handle of whoever proposes, asks, promises, pays or holds the role."""
    for_whom: int | None = None
    """A handle. None if it is for a whole group, or for nobody who is known."""
    what: str = ""
    when: Occasion | None = None
    value: Value | None = None
    state: NoteState = "agreed"
    link: NoteLink | None = None
    title: str = ""
    """A model's few words for it."""
    is_closed_by_owner: bool = False

    @property
    def said(self) -> Said:
        return self.rests_on[0]

    @property
    def amount(self) -> Decimal | None:
        """Of a bill or a payment: below zero for a credit, and None if no one sum is stated."""
        return self.value.number if self.value else None

    @property
    def currency(self) -> str:
        return self.value.currency if self.value else ""

    @property
    def is_open(self) -> bool:
        return self.state in ("proposed", "agreed")

    def then(self, relation: Relation, said: Said, **changes: Any) -> Self:
        """The note that follows from a later message. What is not changed still holds."""
        return replace(self, rests_on=(said,), link=NoteLink(relation, self), **changes)

    def history(self) -> Iterator["Note"]:
        """This note, and then each earlier one that it goes back to."""
        note: Note | None = self
        while note:
            yield note
            note = note.link.note if note.link else None

    def all_said(self) -> list[Said]:
        """What it and the earlier notes rest on, oldest first."""
        found = {(said.item, said.start): said for note in self.history() for said in note.rests_on}
        return sorted(found.values(), key=lambda said: (said.item.time or 0, said.item.id, said.start))
