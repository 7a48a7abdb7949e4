"""What every step of one turn works with."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from mizeh_core.dialogue.records import Memory, Request
from mizeh_core.language.clock import to_seconds, to_time
from mizeh_core.language.layout import Say
from mizeh_core.lookups.access import Access
from mizeh_core.people.directory import Directory
from mizeh_core.values.dates import Calendar, calendar_in
from mizeh_core.values.dates.day_names import DayNames
from mizeh_core.workspace import Workspace


@dataclass(frozen=True)
class Turn:
    workspace: Workspace
    now: datetime
    memory: Memory
    wording: Callable[[str], Say]
    """Takes a language."""

    @cached_property
    def directory(self) -> Directory:
        return self.workspace.directory()

    @property
    def seconds(self) -> int:
        return to_seconds(self.now)

    def calendar(self, request: Request) -> Calendar:
        """ "Yesterday" counts from when the question was asked, however long the reply took."""
        return calendar_in(self.workspace.settings.region, to_time(request["time"]))

    def say(self, request: Request) -> Say:
        return self.wording(request["language"])

    def days(self, request: Request) -> DayNames:
        return DayNames(request["language"], self.calendar(request))

    def access(self, request: Request) -> Access:
        return Access(self.directory, self.workspace.searcher, self.say(request), self.days(request))
