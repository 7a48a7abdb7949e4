"""What a search hands to the answer, as plain JSON, and the budget that it must fit."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from mizeh_core.archive.documents import Document
from mizeh_core.archive.messages import Message
from mizeh_core.archive.threads import cited_mark
from mizeh_core.language.clock import to_iso, to_time
from mizeh_core.people.directory import Directory

# Runs are kept short so that the best messages of the next run come early too.
_LONGEST_RUN = 700
_LINE_FRAME = len("2026-01-01 00:00 : \n")


class Evidence(TypedDict):
    source: str
    title: str
    time: str | None
    text: str
    url: str | None
    sender: NotRequired[str]
    """Of a document."""


class Quote(TypedDict):
    who: str
    where: str
    """A group's or a document's title; empty in a one-to-one chat with the speaker."""
    time: str | None
    text: str
    url: str | None
    is_document: bool
    reply: NotRequired["Quote"]


class Findings(TypedDict, total=False):
    evidence: list[Evidence]
    quotes: list[Quote]
    is_closest: bool
    """Nothing spoke of the topic, or only of a small part of it."""
    document: int | None
    """The document that the answer rests on most."""
    counts: list[tuple[str, int]]
    """For "how many" and "who wrote most": a name, or nothing for the total, and its count."""
    is_lower_bound: bool
    has_more: bool
    """A list runs on past its quotations."""
    counted: str
    cited: list[str]
    """Marks of the evidence's chats, documents and handles, by which `forget` finds the threads that quote them."""


class Collector:
    """Gathers evidence, best first, and never past the budget."""

    def __init__(self, directory: Directory, budget: int) -> None:
        self.directory, self.left = directory, budget
        self._items: list[Evidence | list[Message]] = []
        self._run_of: dict[int, list[Message]] = {}
        self._cited: set[str] = set()

    def holds(self, message: Message) -> bool:
        return message.id in self._run_of

    def _line(self, message: Message) -> str:
        return f"{to_time(message.time).isoformat(' ', 'minutes')} {self._sender(message)}: {message.text or ''}"

    def _sender(self, message: Message) -> str:
        return self.directory.name_of(message.handle_id) or message.sender

    def add_message(self, message: Message, beside: Sequence[Message] = ()) -> bool:
        """It joins the run of one of the messages `beside` it, if there is one. False if it does not fit."""
        if self.holds(message):
            return True
        left = self.room_for(message) - len(message.text or "")
        if left < 0:
            return False
        self.left = left
        runs = (self._run_of[other.id] for other in beside if self.holds(other))
        run = next((run for run in runs if sum(len(m.text or "") for m in run) < _LONGEST_RUN), None)
        if run is None:
            self._items.append(run := [])
        run.append(message)
        self._run_of[message.id] = run
        return True

    def room_for(self, message: Message) -> int:
        """How many characters of a message's text would fit."""
        return self.left - _LINE_FRAME - len(self._sender(message))

    def add_excerpt(self, document: Document, text: str) -> None:
        text = text[: self.left]
        if text.strip():
            self.left -= len(text)
            time = None if document.time is None else to_iso(document.time)
            source = "paperless" if document.source == "paperless" else "document"
            sender = self.directory.name_of(document.handle_id)
            self._items.append(
                Evidence(source=source, title=document.title, time=time, text=text, url=document.url, sender=sender)
            )
            self._cited.add(cited_mark("document", document.id))

    def _evidence(self, run: list[Message]) -> Evidence:
        run = sorted(run, key=lambda message: (message.time, message.id))
        text = "\n".join(map(self._line, run))
        return Evidence(
            source="whatsapp", title=self.chat_title(run[0].chat_id), time=to_iso(run[0].time), text=text, url=None
        )

    def chat_title(self, chat_id: int) -> str:
        chat = self.directory.chats.get(chat_id)
        return (self.directory.name_of(chat.peer_id) or chat.title) if chat else ""

    def findings(self, quotes: list[Quote]) -> Findings:
        evidence = [self._evidence(item) if isinstance(item, list) else item for item in self._items]
        places = {(m.chat_id, m.handle_id) for run in self._items if isinstance(run, list) for m in run}
        cited = {mark for chat, handle in places for mark in (cited_mark("chat", chat), cited_mark("handle", handle))}
        return Findings(evidence=evidence, quotes=quotes if evidence else [], cited=sorted(cited | self._cited))

    def quote_message(self, message: Message, text: str, reply: Message | None = None) -> Quote:
        who, where = self._sender(message), self.chat_title(message.chat_id)
        quote = Quote(
            who=who,
            where="" if where == who else where,
            time=to_iso(message.time),
            text=text,
            url=None,
            is_document=False,
        )
        if reply:
            quote["reply"] = self.quote_message(reply, reply.text or "")
        return quote

    def quote_document(self, document: Document, text: str) -> Quote:
        time = None if document.time is None else to_iso(document.time)
        who = self.directory.name_of(document.handle_id)
        return Quote(who=who, where=document.title, time=time, text=text, url=document.url, is_document=True)
