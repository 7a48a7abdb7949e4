"""What the reader of one kind of document gives."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from mizeh_core.sources.records import Derivation

_PAGES_NAMED = 10


class Content(NamedTuple):
    text: str
    time: datetime | None = None
    title: str | None = None
    sender: str | None = None
    notes: tuple[str, ...] = ()
    """What was left out, for the owner to see."""
    derivation: Derivation = ""


def named_pages(pages: Sequence[int]) -> str:
    if len(pages) > _PAGES_NAMED:
        return f"{len(pages)} pages"
    return f"{'pages' if pages[1:] else 'page'} {', '.join(map(str, pages))}"
