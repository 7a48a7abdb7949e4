"""What a WAHA message carries beside its text, in words: a file's name, contact cards, a place or a poll."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from mizeh_core.errors import UnreadableError
from mizeh_core.language.text import one_line
from mizeh_core.sources.contacts import read_vcards
from mizeh_core.sources.live_text import CARD, FILE, PLACE, POLL
from mizeh_core.sources.payloads import dig, list_at, text_at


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
