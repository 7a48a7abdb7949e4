"""How a live message's mentions and attachments are worded, and how to know an export's words for the same."""

import re
from itertools import takewhile

FILE, CARD, PLACE, POLL, EVENT = "📎", "👤", "📍", "POLL:", "EVENT:"
CANCELLED = "(cancelled)"
MENTION = re.compile(r"(?<![\w.])@(\d{7,20})(?!\d)", re.ASCII)
_MAP_LINK = re.compile(r"https?://(?:maps\.google\.|maps\.apple\.|(?:www\.)?foursquare\.)")
# A name, or a phone number as an export groups its digits.
_MOST_NAME_WORDS = 5


def _caption(text: str) -> str | None:
    return "\n".join(line for line in text.split("\n") if not line.startswith((FILE, CARD, PLACE))) or None


def without_file_name(text: str) -> str | None:
    return "\n".join(line for line in text.split("\n") if not line.startswith(FILE)) or None


def adds_to(live: str, exported: str | None) -> bool:
    """Whether it is the same message with a file's, a card's or a place's name, or an event's details."""
    is_same_place = live.startswith(PLACE) and bool(_MAP_LINK.search(exported or ""))
    is_same_event = live.startswith(EVENT) and live != exported and _event_name(live) == _event_name(exported or "")
    return is_same_place or is_same_event or live != exported == _caption(live)


def _differs_in_name_only(first: str, second: str) -> bool:
    """Each is what follows an @. Nothing marks where the name ends."""
    ours, theirs = re.findall(r"\w+", first), re.findall(r"\w+", second)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(ours[::-1], theirs[::-1], strict=False))))
    is_only_a_name = any(len(words) <= 1 or "".join(words).isdecimal() for words in (ours, theirs))
    return max(len(ours), len(theirs)) - shared <= _MOST_NAME_WORDS and (shared > 0 or is_only_a_name)


def _event_name(text: str) -> str:
    """An export has the word for an event in its own language."""
    return text.partition(":")[2].strip().partition("\n")[0].removesuffix(CANCELLED).strip()


def is_reworded(live: str, exported: str | None) -> bool:
    """Whether an export's message of the same minute can be this one."""
    if adds_to(live, exported):
        return True
    if exported is None:
        return False
    if live.startswith(POLL):
        return live.split("\n")[1:2] == exported.split("\n")[1:2]
    (opening, *ours), (other_opening, *theirs) = (_caption(live) or "").split("@"), exported.split("@")
    return opening == other_opening and len(ours) == len(theirs) > 0 and all(map(_differs_in_name_only, ours, theirs))


def is_plain(text: str) -> bool:
    """Whether every source words it alike: it has no mention, file, card, place, poll or event."""
    return not any(sign in text for sign in ("@", FILE, CARD, PLACE, POLL, EVENT))
