"""The part of the archive that a plan is about, as filters."""

from dataclasses import dataclass, replace
from functools import cached_property

from mizeh_core.archive.filter import EARLIEST, LATEST, NOBODY, Filter, Stored
from mizeh_core.language.clock import from_iso
from mizeh_core.people.directory import Directory, Person
from mizeh_core.question.types import Plan, Question


def period_of(question: Question) -> tuple[int, int]:
    since, until = question["since"], question["until"]
    return from_iso(since) if since else EARLIEST, from_iso(until) if until else LATEST


def _handles(people: list[Person]) -> tuple[int, ...]:
    return tuple(number for person in people for number in person.handle_ids)


@dataclass(frozen=True)
class Scope:
    plan: Plan
    directory: Directory
    is_source_firm: bool = False
    """A question's word for "message" may well mean a document. An argument does not."""

    def of(self, people: list[Person]) -> "Scope":
        return replace(self, plan={**self.plan, "people": [person.id for person in people]})

    @cached_property
    def people(self) -> list[Person]:
        return self.directory.persons(self.plan["people"])

    @cached_property
    def handles(self) -> tuple[int, ...]:
        return _handles(self.people)

    @cached_property
    def direct_chats(self) -> tuple[int, ...]:
        return self.directory.direct_chats(self.people)

    @cached_property
    def mine(self) -> tuple[int, ...]:
        """The owner's handles. Even if the owner is not known, the other side of a one-to-one chat is theirs."""
        chats = self.direct_chats
        others = [h.id for h in self.directory.handles.values() if h.chat_id in chats] if chats else []
        return tuple({*self.directory.owner_handles, *others} - set(self.handles)) or NOBODY

    @property
    def is_outgoing(self) -> bool:
        """Whether it is about what the owner wrote."""
        return self.plan["role"] == "to" if self.people else self.plan["is_mine"]

    @cached_property
    def event(self) -> tuple[int, int] | None:
        """A period in which something happens. It only hints at when the messages were written."""
        plan = self.plan
        return period_of(plan) if plan["sense"] == "happens" and (plan["since"] or plan["until"]) else None

    @cached_property
    def everyone(self) -> Filter:
        """Every limit but the people: what may be shown around a hit."""
        plan, barred = self.plan, self.directory.persons(self.plan["not_people"])
        since, until = period_of(plan) if plan["sense"] == "written" else (EARLIEST, LATEST)
        return Filter(
            chats=tuple(plan["chats"]),
            documents=(plan["document"],) if plan["document"] else tuple(plan.get("series", ())),
            source=plan["subject"] if self.is_source_firm or plan["subject"] == "documents" else "any",
            since=since,
            until=until,
            not_authors=_handles(barred),
            not_chats=(*plan["not_chats"], *self.directory.direct_chats(barred)),
        )

    @cached_property
    def involving(self) -> Filter:
        """The people's own words, and both sides of their chats: the answer is often the other side's next line."""
        return replace(self.everyone, authors=self.handles, or_in_chats=self.direct_chats)

    @cached_property
    def exact(self) -> Filter:
        """Just what the question's direction takes in."""
        everyone, role = self.everyone, self.plan["role"]
        if not self.people:
            return replace(everyone, authors=self.mine) if self.is_outgoing else everyone
        if role == "to":
            groups = tuple(handle.chat_id for person in self.people for handle in person.handles if handle.chat_id)
            return replace(everyone, authors=self.mine, chats=everyone.chats or self.direct_chats or groups or NOBODY)
        if role == "with" and everyone.chats:
            return replace(everyone, authors=(*self.handles, *self.mine))
        if role == "with" and self.direct_chats:
            return replace(everyone, chats=self.direct_chats)
        return replace(everyone, authors=self.handles) if role == "from" else self.involving

    def is_theirs(self, item: Stored) -> bool:
        return item.handle_id in self.handles or item.chat_id in self.direct_chats
