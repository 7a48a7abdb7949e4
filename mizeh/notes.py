"""`Assistant.notes`: having the model keep the notes, and the plans as a calendar."""

from datetime import datetime
from typing import TYPE_CHECKING

from mizeh.look_ups import checked_time
from mizeh_core.errors import MizehError
from mizeh_core.progress import Progress, quietly
from mizeh_core.workspace import Workspace
from prompts.model import tell
from prompts.wording import wording

if TYPE_CHECKING:
    from mizeh_core.calendar_file import CalendarFile
    from mizeh_core.noting import NotesEstimate, NotesSummary, Noting


class Notes:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def _noting(self) -> "Noting":
        from mizeh_core.noting import Noting

        return Noting(self._workspace, tell)

    def estimate(self, *, everything: bool = False) -> "NotesEstimate":
        """What `read` would send, and where. It sends nothing."""
        return self._noting().estimate(everything=everything)

    def needs_yes(self, estimate: "NotesEstimate", *, everything: bool = False) -> bool:
        """An earlier yes covers new messages to the same model, and not the whole history."""
        is_covered = self._noting().is_agreed() and not (everything and estimate.messages)
        return not (estimate.is_local or is_covered)

    def read(self, progress: Progress = quietly, *, everything: bool = False, agreed: bool = False) -> "NotesSummary":
        """Have the model read what it has not, and switch on reading in the background.

        `agreed` is the owner's yes to sending whole chats to a model that is not on this machine.
        """
        noting, estimate = self._noting(), self.estimate(everything=everything)
        if not agreed and self.needs_yes(estimate, everything=everything):
            raise MizehError(f"This would send whole chats to {estimate.destination}: to agree, pass agreed=True.")
        noting.switch_on(agreed=not estimate.is_local)
        return noting.run(everything=everything, progress=progress)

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
