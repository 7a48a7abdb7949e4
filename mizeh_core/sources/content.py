"""What the reader of one kind of document gives."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from mizeh_core.reports import Report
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
        return Report("files.many_pages", count=len(pages))
    return Report("files.pages", count=len(pages), numbers=", ".join(map(str, pages)))
