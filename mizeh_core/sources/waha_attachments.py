"""What a WAHA message carries beside its text, in words: a file's name, contact cards, a place, a poll or an event."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from mizeh_core.language.text import one_line
from mizeh_core.sources.carried import card_lines, place_lines, poll_lines
from mizeh_core.sources.endings import named_by_type
from mizeh_core.sources.events import event_lines, event_time
from mizeh_core.sources.live_text import FILE
from mizeh_core.sources.media_kinds import media_kind
from mizeh_core.sources.payloads import dig, list_at, text_at
from mizeh_core.sources.records import AT_WAHA, AttachmentRecord, MediaKind

# GOWS and NOWEB name the part that holds the file, and WEBJS gives a type.
_PARTS: dict[str, MediaKind] = {
    "audioMessage": "voice",
    "imageMessage": "photo",
    "videoMessage": "video",
    "ptvMessage": "video",
    "stickerMessage": "sticker",
    "documentMessage": "document",
}
_TYPES: dict[str, MediaKind] = {
    "ptt": "voice",
    "audio": "audio",
    "image": "photo",
    "video": "video",
    "sticker": "sticker",
    "document": "document",
}
# How a message that only adds a file to an earlier one is tied to it. GOWS gives the number, and NOWEB either.
_SECOND_COPIES = {
    5: "HD_VIDEO_DUAL_UPLOAD",
    10: "HD_IMAGE_DUAL_UPLOAD",
    12: "MOTION_PHOTO",
    19: "HEVC_VIDEO_DUAL_UPLOAD",
}


def parts_of(payload: Any) -> dict[str, Any]:
    """WhatsApp's own message, by kind, as GOWS and NOWEB pass it on."""
    parts = dig(payload, "_data", "Message") or dig(payload, "_data", "message")
    parts = dig(parts, "ephemeralMessage", "message") or parts
    parts = dig(parts, "documentWithCaptionMessage", "message") or parts
    return parts if isinstance(parts, dict) else {}


def is_second_copy(payload: Any) -> bool:
    """Whether it is the sharper file of a photo or a video that was sent in HD, or a motion photo's clip."""
    parts = parts_of(payload)
    layers = (parts, dig(parts, "associatedChildMessage", "message"))
    ties = (dig(layer, "messageContextInfo", "messageAssociation", "associationType") for layer in layers)
    return any(tie in (*_SECOND_COPIES, *_SECOND_COPIES.values()) for tie in ties)


def file_name(payload: Any) -> str:
    return one_line(
        text_at(payload, "media", "filename")
        or text_at(parts_of(payload), "documentMessage", "fileName")
        or text_at(payload, "_data", "filename")
    )


def _count(*given: Any) -> int | None:
    """The first that is a whole number. Some engines write one as text."""
    return next((int(one) for one in given if re.fullmatch("[0-9]{1,15}", str(one))), None)


def attachment_of(payload: Any) -> AttachmentRecord | None:
    """Its location is the message's full id, since the URL in the payload lasts only minutes."""
    parts, data, name = parts_of(payload), dig(payload, "_data"), file_name(payload)
    key = next((key for key in _PARTS if parts.get(key)), "")
    if not (key or dig(payload, "hasMedia")):
        return None
    part = parts.get(key)
    kind = _PARTS.get(key) or _TYPES.get(text_at(data, "type"))
    mime_type = text_at(payload, "media", "mimetype") or text_at(part, "mimetype") or text_at(data, "mimetype")
    name = named_by_type(name, mime_type)
    if kind in (None, "document") and (name or mime_type):
        # A photo or a recording can be sent as a document.
        kind = media_kind(name, mime_type)
    elif kind == "voice" and False in (dig(part, "PTT"), dig(part, "ptt")):
        kind = "audio"
    location = AT_WAHA + (text_at(payload, "id") or text_at(payload, "id", "_serialized"))
    size = _count(dig(part, "fileLength"), dig(part, "fileLength", "low"), dig(data, "size"))
    return AttachmentRecord(kind or "other", name, location, size, _count(dig(part, "seconds"), dig(data, "duration")))


def _place(place: Any) -> Iterator[str]:
    return place_lines(*(dig(place, key) for key in ("latitude", "longitude", "name", "address", "description")))


def _poll(payload: Any) -> Iterator[str]:
    polls = (part for kind, part in parts_of(payload).items() if kind.startswith("pollCreationMessage") and part)
    poll = next(polls, None)
    poll = dig(poll, "message", "pollCreationMessage") or poll
    options = list_at(poll, "options") or list_at(payload, "_data", "pollOptions")
    names = (text_at(option, "optionName") or text_at(option, "name") for option in options)
    return poll_lines(text_at(poll, "name") or text_at(payload, "_data", "pollName"), names)


def _event_time(given: Any) -> str:
    time = event_time(_count(given, dig(given, "low")), lambda seconds: datetime.fromtimestamp(seconds, UTC))
    return time and f"{time} UTC"


def _event(payload: Any) -> Iterator[str]:
    event = dig(parts_of(payload), "eventMessage")
    place = (dig(event, "location", key) for key in ("name", "address"))
    times = (_event_time(dig(event, key)) for key in ("startTime", "endTime"))
    is_cancelled = bool(dig(event, "isCanceled"))
    return event_lines(dig(event, "name"), dig(event, "description"), place, times, is_cancelled=is_cancelled)


def attached_to(payload: Any) -> str:
    files = [f"{FILE} {name}"] if (name := file_name(payload)) else []
    cards = card_lines(list_at(payload, "vCards"))
    return "\n".join([*files, *cards, *_place(dig(payload, "location")), *_poll(payload), *_event(payload)])
