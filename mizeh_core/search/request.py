"""What to look for, once a question's names are settled."""

from dataclasses import dataclass, field
from functools import cached_property

from mizeh_core.archive.documents import Document
from mizeh_core.archive.messages import EARLIEST, LATEST, Message, Selection
from mizeh_core.index.protocol import Scope
from mizeh_core.people.directory import Directory, Person
from mizeh_core.question.read import Kind, Subject
from mizeh_core.question.roles import Role


@dataclass(frozen=True, kw_only=True)
class SearchRequest:
    directory: Directory
    kind: Kind = "search"
    subject: Subject = "any"
    question: str = ""
    """Without its names, for the embedding model."""
    topic: list[str] = field(default_factory=list)
    widened: list[str] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)
    role: Role = "any"
    names: list[str] = field(default_factory=list)
    """The words by which the text would name the people, or the stranger if there are no people."""
    namesakes: list[Person] = field(default_factory=list)
    """Those who were offered and not chosen. Nothing of theirs is evidence."""
    is_mine: bool = False
    chats: tuple[int, ...] = ()
    document: int | None = None
    since: int = EARLIEST
    until: int = LATEST
    event: tuple[int, int] | None = None
    """A period that only hints at when the messages were written."""
    limit: int = 1
    wants_figure: bool = False

    @cached_property
    def handles(self) -> tuple[int, ...]:
        return tuple(number for person in self.people for number in person.handle_ids)

    @cached_property
    def direct_chats(self) -> tuple[int, ...]:
        return self.directory.direct_chats(self.people)

    @cached_property
    def _barred(self) -> tuple[set[int], set[int]]:
        return {number for person in self.namesakes for number in person.handle_ids}, set(
            self.directory.direct_chats(self.namesakes)
        )

    def allows(self, item: Message | Document) -> bool:
        handles, chats = self._barred
        in_period = (self.since, self.until) == (EARLIEST, LATEST) or (
            item.time is not None and self.since <= item.time <= self.until
        )
        return in_period and item.handle_id not in handles and item.chat_id not in chats

    def is_theirs(self, item: Message | Document) -> bool:
        return item.handle_id in self.handles or item.chat_id in self.direct_chats

    def scope(self, *, personal: bool = True) -> Scope:
        """A person is a scope and not a filter on senders: the answer is often the other side's next line."""
        return Scope(
            handles=self.handles if personal else (),
            direct_chats=self.direct_chats if personal else (),
            documents=(self.document,) if self.document else (),
            chats=self.chats,
            since=self.since,
            until=self.until,
            only_documents=self.subject == "documents",
        )

    def selections(self) -> list[Selection]:
        """The messages or documents that an exact question is about. They do not overlap."""

        def select(handles: tuple[int, ...] = (), chats: tuple[int, ...] = self.chats) -> Selection:
            return Selection(handles, chats, self.since, self.until)

        owner, direct = self.directory.owner_handles, self.direct_chats
        if not self.people:
            return [select(owner if self.is_mine else ())]
        if self.role == "from" or self.chats or not direct:
            return [select(self.handles)]
        others = tuple(
            h.id for h in self.directory.handles.values() if h.chat_id in direct and h.id not in self.handles
        )
        mine = [select(tuple({*owner, *others}), direct)] if owner or others else []
        if self.role == "to":
            return mine
        return [select(chats=direct)] if self.role == "with" else [select(self.handles), *mine]
