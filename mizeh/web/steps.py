"""The progress of an import, and of the work that follows it, in the page's words."""

from mizeh.web.events import Emit
from mizeh_core.datafiles import load_table
from mizeh_core.errors import StoppedError
from mizeh_core.progress import Progress
from mizeh_core.reports import Report


def shown_progress(emit: Emit, *, stops_with_page: bool = False) -> Progress:
    """With `stops_with_page`, it raises StoppedError once the page no longer listens."""
    worded = load_table("mizeh_core", "reports/steps")

    def progress(step: str, done: int, total: int) -> None:
        if stops_with_page and emit.has_left.is_set():
            raise StoppedError
        emit.progress(Report(f"steps.{step}") if step in worded else step, done, total)

    return progress
