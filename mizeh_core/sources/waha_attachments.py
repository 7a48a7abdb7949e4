"""What a WAHA message carries beside its text, in words: a file's name, contact cards, a place or a poll."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from mizeh_core.errors import UnreadableError
from mizeh_core.language.text import one_line
from mizeh_core.sources.contacts import read_vcards
from mizeh_core.sources.live_text import CARD, FILE, PLACE, POLL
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


def parts_of(payload: Any) -> dict[str, Any]:
    """WhatsApp's own message, by kind, as GOWS and NOWEB pass it on."""
    parts = dig(payload, "_data", "Message") or dig(payload, "_data", "message")
    parts = dig(parts, "ephemeralMessage", "message") or parts
    parts = dig(parts, "documentWithCaptionMessage", "message") or parts
    return parts if isinstance(parts, dict) else {}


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
    if kind in (None, "document") and (name or mime_type):
        # A photo or a recording can be sent as a document.
        kind = media_kind(name, mime_type)
    elif kind == "voice" and False in (dig(part, "PTT"), dig(part, "ptt")):
        kind = "audio"
    location = AT_WAHA + (text_at(payload, "id") or text_at(payload, "id", "_serialized"))
    size = _count(dig(part, "fileLength"), dig(part, "fileLength", "low"), dig(data, "size"))
    return AttachmentRecord(kind or "other", name, location, size, _count(dig(part, "seconds"), dig(data, "duration")))


def _cards(payload: Any) -> Iterator[str]:
    for card in map(text_at, list_at(payload, "vCards")):
        with suppress(UnreadableError):
            for contact in read_vcards("\n".join(card.splitlines()), ""):
                details = [contact.name, *contact.phones, *contact.unread_phones, *contact.card.emails]
                yield f"{CARD} {', '.join(dict.fromkeys(details))}"


def _place(place: Any) -> Iterator[str]:
    words = (one_line(text_at(place, key)) for key in ("name", "address", "description"))
    name = ", ".join(dict.fromkeys(filter(None, words)))
    latitude, longitude = dig(place, "latitude"), dig(place, "longitude")
    link = f"https://maps.google.com/?q={latitude},{longitude}" if latitude and longitude else ""
    if name or link:
        yield one_line(f"{PLACE} {name} {text_at(link)}")


def _poll(payload: Any) -> Iterator[str]:
    """As an export writes it, less the votes."""
    polls = (part for kind, part in parts_of(payload).items() if kind.startswith("pollCreationMessage") and part)
    poll = next(polls, None)
    poll = dig(poll, "message", "pollCreationMessage") or poll
    if question := text_at(poll, "name") or text_at(payload, "_data", "pollName"):
        yield f"{POLL}\n{one_line(question)}"
        for option in list_at(poll, "options") or list_at(payload, "_data", "pollOptions"):
            yield f"OPTION: {one_line(text_at(option, 'optionName') or text_at(option, 'name'))}"


def attached_to(payload: Any) -> str:
    files = [f"{FILE} {name}"] if (name := file_name(payload)) else []
    return "\n".join([*files, *_cards(payload), *_place(dig(payload, "location")), *_poll(payload)])
