"""Contact cards, places and polls in words, the same for a live message and for one from a database."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from mizeh_core.errors import UnreadableError
from mizeh_core.language.text import one_line
from mizeh_core.sources.contacts import read_vcards
from mizeh_core.sources.live_text import CARD, PLACE, POLL
from mizeh_core.sources.payloads import text_at


def card_lines(vcards: Iterable[object]) -> Iterator[str]:
    for card in map(text_at, vcards):
        with suppress(UnreadableError):
            for contact in read_vcards("\n".join(card.splitlines()), ""):
                details = [contact.name, *contact.phones, *contact.unread_phones, *contact.card.emails]
                yield f"{CARD} {', '.join(dict.fromkeys(details))}"


def place_lines(latitude: object, longitude: object, *names: object) -> Iterator[str]:
    name = ", ".join(dict.fromkeys(filter(None, (one_line(text_at(name)) for name in names))))
    link = f"https://maps.google.com/?q={latitude},{longitude}" if latitude and longitude else ""
    if name or link:
        yield one_line(f"{PLACE} {name} {text_at(link)}")


def poll_lines(question: str, options: Iterable[object]) -> Iterator[str]:
    """As an export writes it, less the votes."""
    if question:
        yield f"{POLL}\n{one_line(question)}"
        yield from (f"OPTION: {one_line(text_at(option))}" for option in options)
