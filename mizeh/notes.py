"""`Assistant.notes`: having the model keep the notes, and the plans as a calendar."""

import threading
from collections import Counter
from datetime import datetime
from typing import TYPE_CHECKING

from mizeh.look_ups import checked_time
from mizeh_core.errors import MizehError
from mizeh_core.progress import Progress, quietly
from mizeh_core.reports import Report
from mizeh_core.workspace import Workspace
from prompts.model import tell
from prompts.wording import wording

if TYPE_CHECKING:
    from mizeh_core.calendar_file import CalendarFile
    from mizeh_core.noting import NotesEstimate, NotesSummary, Noting, Switch


class Notes:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def _noting(self) -> "Noting":
        from mizeh_core.noting import Noting

        return Noting(self._workspace, tell)

    def switch(self) -> "Switch":
        """Whether the model reads new messages in the background."""
        return self._noting().switch()

    def estimate(self, *, everything: bool = False) -> "NotesEstimate":
        """What `read` would send, and where. It sends nothing."""
        return self._noting().estimate(everything=everything)

    def needs_yes(self, estimate: "NotesEstimate", *, everything: bool = False) -> bool:
        """An earlier yes covers new messages to the same model, and not the whole history."""
        is_covered = self._noting().is_agreed() and not (everything and estimate.messages)
        return not (estimate.is_local or is_covered)

    def read(
        self,
        progress: Progress = quietly,
        *,
        everything: bool = False,
        agreed: bool = False,
        stop: threading.Event | None = None,
    ) -> "NotesSummary":
        """Have the model read what it has not, and switch on reading in the background.

        `agreed` is the owner's yes to sending whole chats to a model that is not on this machine. Setting `stop`
        ends the reading and raises MizehError; what was read is kept.
        """
        noting, estimate = self._noting(), self.estimate(everything=everything)
        if not agreed and self.needs_yes(estimate, everything=everything):
            raise MizehError(Report("model.notes.needs_yes", destination=estimate.destination))
        noting.switch_on(agreed=not estimate.is_local)
        return noting.run(everything=everything, progress=progress, stop=stop)

    def switch_off(self) -> None:
        """Stop reading in the background. The notes that were written stay."""
        from mizeh_core.noting import switch_off

        switch_off(self._workspace)

    def calendar(self, *, now: datetime | str | None = None) -> "CalendarFile":
        """The agreed plans of the coming year, as an iCalendar file."""
        from mizeh_core.calendar_file import calendar_file

        settings, time = self._workspace.settings, checked_time(now)
        return calendar_file(
            self._workspace, settings.local(datetime.fromisoformat(time)) if time else settings.now(), wording("en")
        )


def _size(estimate: "NotesEstimate") -> Report:
    counts = {
        noun: Report(f"model.count.{noun}", count=getattr(estimate, noun)) for noun in ("messages", "chats", "requests")
    }
    return Report("model.notes.size", characters=estimate.characters, **counts)


def what_is_sent(estimate: "NotesEstimate") -> Report:
    """What the owner is told before a yes."""
    return Report("model.notes.what_leaves", destination=estimate.destination, size=_size(estimate))


def what_is_to_read(estimate: "NotesEstimate") -> Report:
    return Report("model.notes.to_read", size=_size(estimate))


def _in_words(cause: str) -> str:
    is_common = cause in ("timeout", "no connection")
    return Report(f"model.cause.{cause.replace(' ', '_')}") if is_common else cause


def what_failed(summary: "NotesSummary") -> list[Report]:
    failed = [
        Report("model.notes.failed", parts=Report("model.count.parts", count=count), cause=_in_words(cause))
        for cause, count in Counter(summary.failures.values()).items()
    ]
    left = Report("model.notes.left")
    return failed and [*failed, Report("model.notes.gave_up", left=left) if summary.gave_up else left]


def what_was_read(summary: "NotesSummary") -> Report:
    if not summary.messages:
        return Report("model.notes.nothing_new")
    return Report(
        "model.notes.read_and_dropped" if summary.dropped else "model.notes.read",
        messages=Report("model.count.messages", count=summary.messages),
        notes=Report("model.count.notes", count=summary.changes),
        dropped=summary.dropped,
    )
