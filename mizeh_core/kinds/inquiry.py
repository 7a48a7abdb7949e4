"""What every kind of question works with."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any, TypeVar

from mizeh_core.archive.database import Archive
from mizeh_core.kinds.result import Found, Result
from mizeh_core.language.layout import Say
from mizeh_core.language.lexicon import words
from mizeh_core.language.text import fold
from mizeh_core.notes.notebook import Notebook
from mizeh_core.people.directory import Directory
from mizeh_core.question.manner import Manner, manner_of
from mizeh_core.question.types import Plan
from mizeh_core.search.evidence import Collector
from mizeh_core.search.scope import Scope
from mizeh_core.search.searcher import Searcher
from mizeh_core.values.dates.day_names import DayNames

Entry = TypeVar("Entry")
PAGE = 8


@dataclass(frozen=True)
class Inquiry:
    plan: Plan
    directory: Directory
    searcher: Searcher
    say: Say
    days: DayNames

    @property
    def archive(self) -> Archive:
        return self.searcher.archive

    @cached_property
    def scope(self) -> Scope:
        return Scope(self.plan, self.directory)

    @cached_property
    def notebook(self) -> Notebook:
        return Notebook(self.archive, self.directory, self.days.calendar)

    @property
    def manner(self) -> Manner:
        return manner_of(self.plan)

    @property
    def light_words(self) -> list[str]:
        """Those of the topic that say little, as in "her new home address"."""
        return [word for word in self.plan["topic"] if fold(word) in words("light")]

    @cached_property
    def collector(self) -> Collector:
        return Collector(self.directory, self.searcher.budget)

    def changed(self, **changes: Any) -> "Inquiry":
        """The same with another plan, and no evidence yet."""
        plan: Any = {**self.plan, **changes}
        return replace(self, plan=plan)

    def page(self, entries: Iterable[Entry], size: int = PAGE) -> tuple[list[Entry], bool]:
        """The entries at the plan's cursor, and whether more follow."""
        found = list(islice(entries, self.plan["cursor"], self.plan["cursor"] + size + 1))
        return found[:size], len(found) > size

    def result(self, found: Found | None = "answer", **parts: Any) -> Result:
        """With the evidence that was collected."""
        return Result(found, evidence=self.collector.evidence(), cited=self.collector.cited(), **parts)
