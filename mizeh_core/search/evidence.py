"""Evidence for a model or a program, within its budget, and the quotations that a person reads."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NotRequired

from typing_extensions import TypedDict

from mizeh_core.archive.closings import Entry
from mizeh_core.archive.documents import Document
from mizeh_core.archive.messages import Message, as_written
from mizeh_core.archive.threads import cited_mark
from mizeh_core.language.clock import to_iso, to_time
from mizeh_core.people.directory import Directory
from mizeh_core.sources.records import Derivation, MediaKind

# Runs are kept short so that the best messages of the next run come early too.
_LONGEST_RUN = 700
_LINE_FRAME = len("2026-01-01 00:00 : \n")
_DERIVED = {"transcript": "voice note, transcribed", "photo": "read from a photo", "scan": "read from a scan"}
_MEDIA: dict[MediaKind | None, str] = {"voice": "voice note", "other": "media"}


class Evidence(TypedDict):
    id: str
    source: str
    title: str
    time: str | None
    text: str
    url: str | None
    sender: NotRequired[str]
    """Of a document."""
    derivation: NotRequired[Derivation]
    """Where a machine heard or read some of its text."""


@dataclass
class Quote:
    id: str
    who: str
    where: str
    """A group's or a document's title; empty in a one-to-one chat with the speaker."""
    time: int | None
    text: str
    url: str | None = None
    is_document: bool = False
    before: list["Quote"] = field(default_factory=list)
    """What it answers, or carries on from."""
    after: list["Quote"] = field(default_factory=list)
    """Its reply, or its writer's next line."""
    conversation: list["Quote"] = field(default_factory=list)
    """Shown in its place: the messages around it and itself, in order."""
    note: str = ""
    """What follows it, such as the value that it replaced."""
    label: str = ""
    """What stands before it, such as the day on which it falls."""
    derivation: Derivation = ""
    media: MediaKind | None = None
    file_name: str = ""
    entry: Entry | None = None
    """The open plan, request or promise that it stands for in a list."""
    cited: list[str] = field(default_factory=list, compare=False)
    """The marks of where its words, its note and its label come from."""


def is_machine_read(derivation: Derivation) -> bool:
    """Whether its digits can be wrong."""
    return derivation in _DERIVED


def evidence_mark(message: Message) -> str:
    """What follows the sender's name in evidence."""
    mark = _DERIVED.get(message.derivation) or _MEDIA.get(message.media, message.media)
    return f" ({mark})" if mark else ""


def _derived(*derivations: Derivation) -> Derivation:
    return next(filter(is_machine_read, derivations), "")


def _marked(item: Evidence, derivation: Derivation) -> Evidence:
    return {**item, "derivation": derivation} if is_machine_read(derivation) else item


def _derivation_of(message: Message, quoted: str) -> Derivation:
    """A caption that is quoted alone was typed."""
    typed = (message.text or "").removesuffix(message.derived or "")
    return "" if quoted.strip("… \n") in typed else message.derivation


def marks_of_item(item: Message | Document) -> list[str]:
    if isinstance(item, Document):
        return [cited_mark("document", item.id)]
    return [cited_mark("chat", item.chat_id), cited_mark("handle", item.handle_id)]


def message_id(message: Message) -> str:
    return f"message:{message.id}"


def document_id(document: Document, start: int = 0) -> str:
    return f"document:{document.id}:{start}"


class Collector:
    """Gathers evidence, best first, and never past the budget."""

    def __init__(self, directory: Directory, budget: int) -> None:
        self.directory, self.left = directory, budget
        self._items: list[Evidence | list[Message]] = []
        self._run_of: dict[int, list[Message]] = {}
        self._excerpts: list[tuple[int, range]] = []
        self._cited: set[str] = set()
        self._speakers: dict[int, str] = {}

    def holds(self, item: Message | Document, start: int = 0) -> bool:
        """`start` is a place in a document."""
        if isinstance(item, Document):
            return any(number == item.id and start in span for number, span in self._excerpts)
        return item.id in self._run_of

    def _line(self, message: Message) -> str:
        return f"{to_time(message.time).isoformat(' ', 'minutes')} {self._speaker(message)}: {message.text or ''}"

    def _speaker(self, message: Message) -> str:
        if message.id not in self._speakers:
            self._speakers[message.id] = self._sender(message) + evidence_mark(message)
        return self._speakers[message.id]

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
        return self.left - _LINE_FRAME - len(self._speaker(message))

    def size_of(self, message: Message) -> int:
        return self.left - self.room_for(message) + len(message.text or "")

    def add_excerpt(self, document: Document, text: str, start: int = 0) -> None:
        text = text[: self.left]
        if text.strip():
            self.left -= len(text)
            self._excerpts.append((document.id, range(start, start + len(text))))
            time = None if document.time is None else to_iso(document.time)
            source = "paperless" if document.source == "paperless" else "document"
            sender = self.directory.name_of(document.handle_id)
            item = Evidence(
                id=document_id(document, start),
                source=source,
                title=document.title,
                time=time,
                text=text,
                url=document.url,
                sender=sender,
            )
            self._items.append(_marked(item, document.derivation))
            self._cited.add(cited_mark("document", document.id))

    def add_item(self, item: Evidence) -> None:
        """One that is neither a message nor a document, and is known to fit."""
        self.left -= len(item["text"])
        self._items.append(item)

    def _evidence(self, run: list[Message]) -> Evidence:
        best, run = run[0], sorted(run, key=as_written)
        text = "\n".join(map(self._line, run))
        item = Evidence(
            id=message_id(best),
            source="whatsapp",
            title=self.chat_title(run[0].chat_id),
            time=to_iso(run[0].time),
            text=text,
            url=None,
        )
        return _marked(item, _derived(*(message.derivation for message in run)))

    def chat_title(self, chat_id: int) -> str:
        chat = self.directory.chats.get(chat_id)
        return (self.directory.name_of(chat.peer_id) or chat.title) if chat else ""

    def evidence(self) -> list[Evidence]:
        return [self._evidence(item) if isinstance(item, list) else item for item in self._items]

    def cited(self) -> list[str]:
        """The marks by which `forget` finds the threads that have shown these chats, people and documents."""
        places = {(m.chat_id, m.handle_id) for run in self._items if isinstance(run, list) for m in run}
        cited = {mark for chat, handle in places for mark in (cited_mark("chat", chat), cited_mark("handle", handle))}
        return sorted(cited | self._cited)

    def quote_message(self, message: Message, text: str | None = None, joined: Sequence[Message] = ()) -> Quote:
        """`joined` are the other messages whose words are in `text`."""
        who, where = self._sender(message), self.chat_title(message.chat_id)
        self._cited.update(marks_of_item(message))
        text = text or message.text or ""
        quote = Quote(message_id(message), who, "" if where == who else where, message.time, text)
        quote.derivation = _derived(_derivation_of(message, text), *(other.derivation for other in joined))
        quote.media, quote.file_name = message.media, message.file_name or ""
        quote.cited = [mark for one in (message, *joined) for mark in marks_of_item(one)]
        return quote

    def quote_document(self, document: Document, text: str, start: int = 0) -> Quote:
        who = self.directory.name_of(document.handle_id)
        self._cited.add(cited_mark("document", document.id))
        return Quote(
            document_id(document, start),
            who,
            document.title,
            document.time,
            text,
            document.url,
            True,
            derivation=_derived(document.derivation),
            cited=marks_of_item(document),
        )
