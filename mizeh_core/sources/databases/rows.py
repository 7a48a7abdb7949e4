"""What every layout is read into."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mizeh_core.language.clock import DAY
from mizeh_core.language.text import one_line
from mizeh_core.sources.databases.accounts import Accounts
from mizeh_core.sources.databases.snapshot import Near
from mizeh_core.sources.endings import named_by_type
from mizeh_core.sources.live_text import FILE
from mizeh_core.sources.media_kinds import media_kind
from mizeh_core.sources.records import AttachmentRecord, Derivation, MediaKind

_MEDIA_FOLDER = "Media/"
NUMBER = (int, float)


class Extras(NamedTuple):
    """What few messages have."""

    attachment: AttachmentRecord | None = None
    attached: str = ""
    """The file's name, contact card, place or poll, in words."""
    quoted_id: str | None = None
    edited: int = 0
    """Unix time in milliseconds."""
    is_deleted: bool = False


UNKNOWN = Extras()
"""Stands for the content of a message whose type is not known, and in which no words were found."""


Row = tuple[object, object, object, object, object, Extras | None]
"""The ids of the chat and of the message, the time by the layout's `Clock`, the sender, the text, and the rest.

The sender is `OWNER`, or an id, which only a group needs. SQLite lets any column hold any type.
"""
OWNER = "me"


class Clock(NamedTuple):
    """How a layout counts time."""

    per_second: int
    epoch: int
    """The Unix time of its zero."""


class Contents(NamedTuple):
    accounts: Accounts
    clock: Clock
    rows: Iterator[Row]
    """A chat's rows come together. Notices and calls are left out."""
    total: int
    owner_name: str = ""


class Media(NamedTuple):
    """A layout's word on a message's file."""

    path: object = None
    mime_type: object = None
    name: object = None
    seconds: object = None
    caption: object = None
    transcript: object = None


def as_text(value: object) -> str:
    if value is None:
        return ""
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)


def in_words(lines: Iterable[str]) -> Extras | None:
    return Extras(attached=words) if (words := "\n".join(lines)) else None


def _below_media(path: str) -> str:
    """Old Android databases give a path from the phone's root. One that leads out of the folder is not followed."""
    _, folder, rest = path.partition(_MEDIA_FOLDER)
    return folder + rest if folder and ".." not in rest.replace("\\", "/").split("/") else ""


def _caption(written: object, name: str) -> str | None:
    """A document with no caption has its name for one, with or without the ending."""
    said = as_text(written)
    return said if said and one_line(said) not in ("", name, name.rpartition(".")[0]) else None


def with_file(text: object, media: Media, kind: MediaKind | None, find: Near) -> tuple[str | None, Extras]:
    """The caption, and the file. `kind` is what the message's type says, which counts for less than the MIME type."""
    path, mime_type = as_text(media.path), as_text(media.mime_type)
    given_name = one_line(as_text(media.name)) if kind == "document" else ""
    file = find(below) if (below := _below_media(path)) else None
    name = named_by_type(given_name or path.rpartition("/")[2], mime_type, file)
    if "/" in mime_type or not kind:
        kind = media_kind(name, mime_type)
    elif kind == "voice" and media_kind(name) == "audio":
        kind = "audio"
    transcript = as_text(media.transcript).strip()
    location, size = (file.key, file.size) if file else ("", None)
    seconds = int(media.seconds) if isinstance(media.seconds, NUMBER) and 0 < media.seconds < DAY else None
    derivation: Derivation = "transcript" if transcript else ""
    attachment = AttachmentRecord(kind, name, location, size, seconds, transcript or None, derivation)
    caption = _caption(text, given_name) or _caption(media.caption, given_name)
    return caption, Extras(attachment, f"{FILE} {given_name}" if given_name else "")
