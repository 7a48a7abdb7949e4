"""The plain records that readers yield. Times are wall-clock seconds (see `language.clock`)."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

DateOrder = Literal["dmy", "mdy", "ymd"]
# Where a name comes from, best first. The first three are names that the owner saved.
HANDLE_KINDS = ("contact", "saved", "correspondent", "profile", "number")


class MessageRecord(NamedTuple):
    time: int
    sender: str
    text: str | None
    """None for a deleted or empty message, and for media with no caption."""
    attachment: str | None = None


@dataclass
class DocumentRecord:
    key: str
    """Its identity: a later record with the same key replaces this one."""
    title: str
    text: str
    source: str = "file"
    time: int | None = None
    sender: str | None = None
    url: str | None = None
    version: str = ""


@dataclass
class ChatRecord:
    title: str | None
    messages: list[MessageRecord]
    is_group: bool = False
    """True where the export shows it; a chat of two may be a group all the same."""
    unsaved: set[str] = field(default_factory=set)
    """Senders shown under a name that they chose, not one from the owner's address book."""
    former_titles: set[str] = field(default_factory=set)
    shape: str = ""
    date_order: DateOrder = "dmy"
    order_is_known: bool = True
    attachments: list[DocumentRecord] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass
class ContactRecord:
    name: str
    nicknames: list[str]
    phones: list[str]
    unread_phones: list[str] = field(default_factory=list)

    @property
    def key(self) -> str:
        return f"contact:{self.name}:{','.join(sorted(self.phones))}"


@dataclass
class RemovedDocument:
    key: str
