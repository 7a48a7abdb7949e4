"""The plain records that readers yield. Times are wall-clock seconds (see `language.clock`)."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

DateOrder = Literal["dmy", "mdy", "ymd"]
# Where a name comes from, best first. The first three are names that the owner saved.
HANDLE_KINDS = ("contact", "saved", "correspondent", "profile", "number")
YOU = "You"
"""The sender that WhatsApp Web and Desktop write in place of the owner's name."""
MessageSource = Literal["export", "live", "database"]
MediaKind = Literal["voice", "audio", "photo", "video", "sticker", "document", "other"]
Derivation = Literal["", "transcript", "photo", "scan", "file"]
"""How a text was got: from speech, a picture, a scanned page, or a file's own text. Empty if it was typed."""
Change = Literal["", "edited", "deleted"]
PartyKind = Literal["chat", "group", "person"]
AT_WAHA = "waha:"
ON_DISK = "file:"
"""Starts the key of a document that was read from a file. Its path follows."""


class AttachmentRecord(NamedTuple):
    """The file that a message carries."""

    kind: MediaKind
    name: str = ""
    location: str = ""
    """Where its bytes can be found again; empty if nowhere. Either an absolute path in which a zip counts as a folder,
    for `entries.read_at`; or the name of a copy in `archive.kept_media`;
    or `AT_WAHA` and the message's full id, for which WAHA gives a short-lived URL."""
    size: int | None = None
    """In bytes."""
    seconds: int | None = None
    text: str | None = None
    """What was derived from it. A source that has its own transcript gives it here, with its `derivation`."""
    derivation: Derivation = ""
    """Empty while it is unread."""
    problem: str = ""
    """Why it could not be read."""
    digest: str = ""
    """Of the text of the document that it became."""


class MessageRecord(NamedTuple):
    """`archive.adding` stores all of it."""

    time: int
    sender: str
    text: str | None
    """What was typed. None for a deleted or empty message, and for media with no caption."""
    attachment: AttachmentRecord | None = None
    source: MessageSource = "export"
    """The way by which it first came."""
    outside_id: str | None = None
    """WhatsApp's own, without the chat: the record's `whatsapp_id`."""
    quoted_id: str | None = None
    """The outside id of the message that it replies to."""
    change: Change = ""
    """What an export says became of it. A source with ids gives an Amendment."""


@dataclass(frozen=True)
class Filing:
    """How the owner has filed a document."""

    labels: str = ""
    """Its tags and its type, joined by spaces."""
    amount: str = ""
    """Its total, as a decimal."""
    currency: str = ""
    names: dict[str, str] = field(default_factory=dict)
    """What the source's ids stood for: a sync sees a renaming by these, and falls back on them for a hidden name."""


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
    filing: Filing | None = None
    """None from a source that does not tell."""
    notes: Sequence[str] = ()
    """What was left out of its text. The owner is told, and it is not stored."""
    derivation: Derivation = ""
    """Set where a machine read its text from a picture, so that answers can say so."""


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


class DateStyle(NamedTuple):
    """How a chat's export wrote its dates. A chat that only came live has no shape and no order."""

    shape: str
    order: str
    is_known: bool


class CardRecord(NamedTuple):
    emails: Sequence[str] = ()
    addresses: Sequence[str] = ()
    birthday: str = ""
    """As in "1997-08-09", or "--08-09" with no year."""
    organisation: str = ""
    job: str = ""
    phones: Sequence[str] = ()
    """As the owner typed them. The handle has them in E.164."""

    def filled_from(self, other: "CardRecord") -> "CardRecord":
        return CardRecord._make(own or theirs for own, theirs in zip(self, other, strict=True))


@dataclass
class ContactRecord:
    name: str
    nicknames: list[str]
    phones: list[str]
    unread_phones: list[str] = field(default_factory=list)
    card: CardRecord = field(default_factory=CardRecord)
    is_damaged: bool = False
    """Whether some of its bytes could not be read."""

    @property
    def key(self) -> str:
        return f"contact:{self.name}:{','.join(sorted(self.phones))}"


@dataclass
class RemovedDocument:
    key: str


def is_group_address(address: str) -> bool:
    return address.endswith("@g.us")


@dataclass(frozen=True)
class Account:
    """A WhatsApp account or group. An address is a number in E.164, or a whole id such as 123@lid or 123@g.us."""

    addresses: tuple[str, ...]
    saved_name: str = ""
    """From the owner's address book; for a group, its title."""
    shown_name: str = ""
    """Chosen by the account itself, so it proves nothing."""

    @property
    def is_group(self) -> bool:
        return is_group_address(self.addresses[0])


@dataclass(frozen=True)
class LiveMessage:
    id: str
    """WhatsApp's own, without the chat."""
    timestamp: int
    """Unix time."""
    chat: Account
    sender: Account | None
    """None for the linked account."""
    text: str | None
    by_api: bool = False
    quoted_id: str | None = None
    """The id of the message that it replies to."""
    attached: str = ""
    """The file, contact card, place or poll that it carries, in words."""
    mentioned: tuple[Account, ...] = ()
    attachment: AttachmentRecord | None = None


@dataclass(frozen=True)
class Amendment:
    """An edit of a live message or, with no text, its deletion."""

    id: str
    milliseconds: int
    chat: Account | None
    text: str | None
    former: str = ""
    """Marks of the wordings that it replaced. Only a backup has them."""


@dataclass(frozen=True)
class Forgotten:
    """A chat or a person that the owner has forgotten. It holds no word and no address."""

    id: str
    kind: PartyKind
    timestamp: int
    names: list[str]
    addresses: list[str]
    """Digests of both."""
    rhythm: list[list[int]]
    """The minute and the length of some of the messages, in order."""
    exported_until: int
    """The last minute of those that came by export."""
    is_lifted: bool = False
    """The owner has since brought it back."""


@dataclass
class AddressBook:
    """The contacts in one of WhatsApp's databases."""

    accounts: list[Account]
    notes: list[str]
    """What the owner should know about the database."""


@dataclass
class ChatHistory:
    """One chat in one of WhatsApp's databases."""

    chat: Account
    owner_name: str = ""
    messages: list[MessageRecord] = field(default_factory=list)
    """In order. Each has an outside id, and its sender is a key of `senders`, or empty for the owner."""
    senders: dict[str, Account] = field(default_factory=dict)
    amendments: dict[str | None, Amendment] = field(default_factory=dict)
    """By the message's outside id."""
    mentioned: dict[str, Account | None] = field(default_factory=dict)
    """By the digits in a text. None for those that the database does not know."""
