"""One thing that falls on a day."""

import datetime
from dataclasses import dataclass, field

from mizeh_core.agenda.cues import Subject
from mizeh_core.archive.documents import Document
from mizeh_core.archive.messages import Message


@dataclass(frozen=True)
class Said:
    item: Message | Document
    text: str
    """The part of it that is to be shown."""
    start: int = 0


@dataclass(eq=False)
class Entry:
    said: Said
    day: datetime.date
    subject: Subject
    last_day: datetime.date | None = None
    time: datetime.time | None = None
    until_time: datetime.time | None = None
    about: Said | None = None
    """What tells the plan's subject, where its own words do not."""
    background: Subject = field(default_factory=Subject)
    """What the rest of its document is about."""
    is_minor: bool = False
    """It may well be no plan."""
    is_vague: bool = False
    """It is some time in a week or a month."""
    is_proposal: bool = False
    is_moved: bool = False
    is_end: bool = False
    """Its day is the last of a term, as of a policy or a lease."""

    def falls_in(self, first: datetime.date, last: datetime.date) -> bool:
        return self.day <= last and first <= (self.last_day or self.day)
