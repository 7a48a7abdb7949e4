"""What the reader of one kind of document gives."""

from datetime import datetime
from typing import NamedTuple

from mizeh_core.sources.records import Derivation


class Content(NamedTuple):
    text: str
    time: datetime | None = None
    title: str | None = None
    sender: str | None = None
    notes: tuple[str, ...] = ()
    """What was left out, for the owner to see."""
    derivation: Derivation = ""
