"""Which messages and documents are meant. One filter gives the SQL, Qdrant's conditions and the test in memory."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, Protocol

from mizeh_core.archive.database import IN_LIST, as_list

EARLIEST, LATEST = -(2**62), 2**62
NOBODY = (0,)
"""Authors or chats that nothing has, since an empty tuple puts no limit."""
Source = Literal["messages", "documents", "any"]
Condition = dict[str, Any]


class Stored(Protocol):
    """A message or a document."""

    @property
    def id(self) -> int: ...
    @property
    def handle_id(self) -> int | None: ...
    @property
    def chat_id(self) -> int | None: ...
    @property
    def time(self) -> int | None: ...
    @property
    def is_document(self) -> bool: ...


@dataclass(frozen=True, kw_only=True)
class Filter:
    """Every limit must hold. Authors are handles, and an addressee is the chats in which they read."""

    authors: tuple[int, ...] = ()
    chats: tuple[int, ...] = ()
    documents: tuple[int, ...] = ()
    source: Source = "any"
    since: int = EARLIEST
    until: int = LATEST
    not_authors: tuple[int, ...] = ()
    not_chats: tuple[int, ...] = ()
    or_in_chats: tuple[int, ...] = ()
    """Here anyone's words count as the authors' do: it is their side of a one-to-one chat, and the other side."""

    @property
    def has_period(self) -> bool:
        return (self.since, self.until) != (EARLIEST, LATEST)

    def admits(self, source: Source) -> bool:
        return self.source in (source, "any") and not (self.documents and source == "messages")

    @cached_property
    def _has_no_limit(self) -> bool:
        return self == Filter()

    def allows(self, item: Stored) -> bool:
        return self._has_no_limit or (
            (not self.authors or item.handle_id in self.authors or item.chat_id in self.or_in_chats)
            and (not self.chats or item.chat_id in self.chats)
            and (not self.documents or item.id in self.documents)
            and item.handle_id not in self.not_authors
            and item.chat_id not in self.not_chats
            and (not self.has_period or (item.time is not None and self.since <= item.time <= self.until))
            and self.admits("documents" if item.is_document else "messages")
        )

    def parts(self) -> list["Filter"]:
        """The same in filters that do not overlap and have no "or", so that each is one walk of an SQL index."""
        if not (self.authors and self.or_in_chats):
            return [self]
        chats = tuple(chat for chat in self.or_in_chats if not self.chats or chat in self.chats)
        others = replace(self, authors=(), chats=chats or NOBODY, not_authors=(*self.not_authors, *self.authors))
        return [replace(self, or_in_chats=()), replace(others, or_in_chats=())]

    def sql(self, source: Source) -> tuple[str, list[object]]:
        """The WHERE clause of one of `parts`, on the table of that source under the name `m`, and its values."""
        # The plus keeps SQLite on the handle's index, which is the narrower one.
        chat = "+m.chat_id" if self.authors else "m.chat_id"
        lists = {
            "m.handle_id": self.authors,
            chat: self.chats,
            "m.id": self.documents,
            "ifnull(m.handle_id, 0) NOT": self.not_authors,
            "ifnull(m.chat_id, 0) NOT": self.not_chats,
        }
        tests = [f"{column} {IN_LIST}" for column, values in lists.items() if values]
        values: list[object] = [as_list(values) for values in lists.values() if values]
        if self.has_period:
            tests.append("m.time BETWEEN ? AND ?")
            values += [self.since, self.until]
        return " AND ".join(tests if self.admits(source) else [*tests, "0"]) or "1", values

    def qdrant(self) -> dict[str, list[Condition]]:
        """In the form of Qdrant's HTTP API. A passage has several authors, so `allows` has the last word on each."""

        def any_of(**fields: tuple[int, ...]) -> list[Condition]:
            return [{"key": key, "match": {"any": list(ids)}} for key, ids in fields.items() if ids]

        is_document: Condition = {"key": "document", "range": {"gte": 0}}
        must = any_of(chat=self.chats, document=self.documents)
        must += [{"key": "last", "range": {"gte": self.since}}] if self.since != EARLIEST else []
        must += [{"key": "first", "range": {"lte": self.until}}] if self.until != LATEST else []
        clauses = {
            "must": must + [is_document] * (self.source == "documents"),
            "should": any_of(handles=self.authors, chat=self.or_in_chats) if self.authors else [],
            "must_not": any_of(chat=self.not_chats) + [is_document] * (self.source == "messages"),
        }
        return {name: conditions for name, conditions in clauses.items() if conditions}
