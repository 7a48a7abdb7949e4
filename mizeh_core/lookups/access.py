"""What every look-up works with."""

from dataclasses import dataclass, field

from mizeh_core.archive.database import Archive
from mizeh_core.archive.filter import Filter
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.language.layout import Say
from mizeh_core.people.directory import Directory
from mizeh_core.question.types import Plan, blank_plan
from mizeh_core.search.scope import Scope
from mizeh_core.search.searcher import Searcher
from mizeh_core.search.skimming import Skimmer
from mizeh_core.values.dates import Calendar
from mizeh_core.values.dates.day_names import DayNames


@dataclass(frozen=True)
class Access:
    directory: Directory
    searcher: Searcher
    say: Say
    days: DayNames
    settled: list[int] = field(default_factory=list)
    """The people whom a question is known to mean. A name that fits one of them means nobody else."""
    not_people: list[int] = field(default_factory=list)
    not_chats: list[int] = field(default_factory=list)
    """Ruled out by the question or by a menu. No look-up gives anything of theirs."""
    skimmer: Skimmer | None = None
    """With one, routine talk is passed over."""

    @property
    def archive(self) -> Archive:
        return self.searcher.archive

    @property
    def calendar(self) -> Calendar:
        return self.days.calendar

    def plan(self) -> Plan:
        """For everything that may be read."""
        return {**blank_plan(), "not_people": self.not_people, "not_chats": self.not_chats}

    def readable(self) -> Filter:
        return Scope(self.plan(), self.directory).everyone

    def inquiry(self, plan: Plan) -> Inquiry:
        return Inquiry(plan, self.directory, self.searcher, self.say, self.days)
