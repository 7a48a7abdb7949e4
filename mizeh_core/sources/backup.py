"""Read back the JSON lines that `mizeh export` writes."""

import json
import re
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, get_args

from mizeh_core.errors import UnreadableError
from mizeh_core.language.clock import to_seconds
from mizeh_core.reports import Report
from mizeh_core.sources.cards import read_birthday
from mizeh_core.sources.records import (
    HANDLE_KINDS,
    Amendment,
    AttachmentRecord,
    CardRecord,
    Change,
    ChatRecord,
    ContactRecord,
    DateStyle,
    Derivation,
    DocumentRecord,
    Filing,
    Forgotten,
    MediaKind,
    MessageRecord,
    MessageSource,
    PartyKind,
)


@dataclass
class SavedHandle:
    key: str
    name: str
    kind: str
    chat: str | None = None
    identifiers: list[str] = field(default_factory=list)
    nicknames: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    is_owner: bool = False
    apart: int = 0
    order: int = 0
    card: CardRecord = field(default_factory=CardRecord)
    person: int = 0
    """The same for the handles of one person."""
    dismissed: list[str] = field(default_factory=list)
    """The keys of the handles that the owner said are someone else."""


@dataclass
class SavedChat:
    record: ChatRecord
    peer: str | None = None
    former_titles: list[str] = field(default_factory=list)
    addresses: list[str] = field(default_factory=list)
    senders: list[str | None] = field(default_factory=list)
    """The key of each message's handle."""
    dates: DateStyle | None = None
    closings: list[tuple[int, str | None, str, str]] = field(default_factory=list)
    """What the owner closed: a message's time and text, and the note's sort and day."""


@dataclass
class Backup:
    """Rows refer to chats and handles by the ids and keys that they had in the exported archive."""

    handles: list[SavedHandle] = field(default_factory=list)
    chats: dict[str, SavedChat] = field(default_factory=dict)
    documents: list[tuple[DocumentRecord, str | None, str | None]] = field(default_factory=list)
    """Each with its chat and its handle."""
    tombstones: list[tuple[str, int]] = field(default_factory=list)
    forgotten: list[Forgotten] = field(default_factory=list)
    amendments: list[Amendment] = field(default_factory=list)
    closed_documents: list[tuple[str, str, str]] = field(default_factory=list)
    """A document's key, and the sort and day of a note on it that the owner closed."""


def read_backup(text: str) -> Backup:
    backup = Backup()
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                _add(backup, json.loads(line))
        except (ValueError, KeyError, TypeError, AttributeError, IndexError, OverflowError, RecursionError) as error:
            raise UnreadableError(Report("files.bad_backup", line=number, cause=error)) from error
    return backup


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"expected text, found {type(value).__name__}")
    return value.encode().decode()


def _optional(value: object) -> str | None:
    return None if value is None else _text(value)


def _texts(values: Any) -> list[str]:
    return [_text(value) for value in values or ()]


def _seconds(value: object) -> int:
    return to_seconds(datetime.fromisoformat(_text(value)))


def _chat_id(row: Any) -> str | None:
    return None if row.get("chat_id") is None else str(row["chat_id"])


def _card(row: Any) -> CardRecord:
    birthday, organisation, job = (_text(row.get(name, "")) for name in ("birthday", "organisation", "job"))
    if birthday != read_birthday(birthday, month_first=False):
        raise ValueError(f"the birthday {birthday!r} is no date")
    emails, addresses, phones = (_texts(row.get(name)) for name in ("emails", "addresses", "phones"))
    return CardRecord(emails, addresses, birthday, organisation, job, phones)


def _filing(row: Any) -> Filing:
    labels, amount, currency = (_text(row.get(name, "")) for name in ("labels", "amount", "currency"))
    if amount and not re.fullmatch(r"-?[0-9]+(?:\.[0-9]+)?", amount):
        raise ValueError(f"the amount {amount!r} is no decimal")
    return Filing(labels, amount, currency, {_text(key): _text(name) for key, name in row.get("names", {}).items()})


def _one_of(choices: Any, value: object) -> Any:
    if value not in get_args(choices):
        raise ValueError(f"{value!r} is none of {get_args(choices)}")
    return value


def _attachment(row: Any) -> AttachmentRecord:
    name, location, problem = (_text(row.get(name, "")) for name in ("name", "location", "problem"))
    size, seconds = (None if row.get(name) is None else int(row[name]) for name in ("size", "seconds"))
    text, derivation = _optional(row.get("text")), _one_of(Derivation, row.get("derivation", ""))
    if text and not derivation:
        raise ValueError("an attachment's text has no derivation")
    return AttachmentRecord(
        _one_of(MediaKind, row["kind"]),
        name,
        location,
        size,
        seconds,
        text,
        derivation,
        problem,
        _text(row.get("digest", "")),
    )


def _message(row: Any) -> MessageRecord:
    outside_id = _optional(row.get("whatsapp_id"))
    source = row.get("source")
    return MessageRecord(
        _seconds(row["time"]),
        _text(row["sender"]),
        _optional(row["text"]),
        _attachment(row["attachment"]) if isinstance(row.get("attachment"), dict) else None,
        source if source in get_args(MessageSource) else ("live" if outside_id else "export"),
        outside_id,
        _optional(row.get("quoted_id")),
        _one_of(Change, row.get("change", "")),
    )


def _closings(row: Any) -> list[tuple[str, str]]:
    return [(_text(one["sort"]), _text(one["day"])) for one in row.get("closed", ())]


def _forgotten(row: Any) -> Forgotten:
    return Forgotten(
        _text(row["id"]),
        _one_of(PartyKind, row["kind"]),
        int(row["timestamp"]),
        _texts(row["names"]),
        _texts(row["addresses"]),
        [[int(minute), int(length)] for minute, length in row["rhythm"]],
        int(row["exported_until"]),
        bool(row["is_lifted"]),
    )


def _dates(row: Any) -> DateStyle:
    return DateStyle(_text(row["shape"]), _text(row["order"]), bool(row["is_known"]))


def _handle(row: Any) -> SavedHandle:
    identifiers, nicknames, aliases, links = (
        _texts(row.get(name)) for name in ("identifiers", "nicknames", "aliases", "links")
    )
    key, name, kind = (_text(row[name]) for name in ("key", "name", "source"))
    if kind not in HANDLE_KINDS:
        raise ValueError(f"unknown source {kind!r}")
    return SavedHandle(
        key,
        name,
        kind,
        _chat_id(row),
        identifiers,
        nicknames,
        aliases,
        links,
        bool(row.get("is_owner")),
        int(row.get("apart", 0)),
        int(row.get("order", 0)),
        _card(row.get("card") or {}),
        dismissed=_texts(row.get("dismissed")),
    )


def _add(backup: Backup, row: Any) -> None:
    kind = row["kind"]
    if kind == "chat":
        record = ChatRecord(_text(row["title"]), [], is_group=row["peer"] is None)
        backup.chats[str(row["chat_id"])] = SavedChat(
            record,
            _optional(row["peer"]),
            _texts(row["former_titles"]),
            _texts(row["addresses"]),
            dates=_dates(row["dates"]) if "dates" in row else None,
        )
    elif kind == "message":
        chat = backup.chats.setdefault(
            _chat_id(row) or _text(row["chat"]), SavedChat(ChatRecord(_text(row["chat"]), []))
        )
        chat.record.messages.append(message := _message(row))
        if message.change and message.outside_id:
            changed_at, former = int(row.get("changed_at", 0)), _text(row.get("former", ""))
            backup.amendments.append(Amendment(message.outside_id, changed_at, None, message.text, former))
        chat.closings += [(message.time, message.text, *closing) for closing in _closings(row)]
        chat.senders.append(_optional(row.get("handle")))
    elif kind == "person" and "handles" in row:
        backup.handles += [replace(_handle(handle), person=len(backup.handles)) for handle in row["handles"]]
    elif kind == "person":
        names, phones = _texts(row["names"]), _texts(row["phones"])
        key = ContactRecord(names[0], [], phones).key
        backup.handles.append(
            SavedHandle(key, names[0], "contact", None, phones, names[1:], person=len(backup.handles))
        )
    elif kind == "document":
        key, title, text, source = (_text(row[name]) for name in ("key", "title", "text", "source"))
        time = _seconds(row["time"]) if row.get("time") else None
        sender, url = _optional(row.get("sender")), _optional(row.get("url"))
        filing = _filing(row["filing"]) if "filing" in row else None
        document = DocumentRecord(key, title, text, source, time, sender, url, _text(row.get("version", "")), filing)
        document.derivation = _one_of(Derivation, row.get("derivation", ""))
        backup.documents.append((document, _chat_id(row), _optional(row.get("handle"))))
        backup.closed_documents += [(key, *closing) for closing in _closings(row)]
        if file := row.get("own_file"):
            time = _seconds(file["time"]) if file["time"] else None
            backup.documents.append(
                (DocumentRecord(_text(file["key"]), _text(file["title"]), text, time=time), None, None)
            )
    elif kind == "forgotten_party":
        backup.forgotten.append(_forgotten(row["party"]))
    elif kind == "forgotten":
        backup.tombstones.append((_text(row["digest"]), int(row["timestamp"])))
    elif kind == "amendment":
        backup.amendments.append(
            Amendment(
                _text(row["whatsapp_id"]),
                int(row["milliseconds"]),
                None,
                _optional(row["text"]),
                _text(row.get("former", "")),
            )
        )
    else:
        raise ValueError(f"unknown kind {kind!r}")
