"""Keeping the model's notes up to date while `mizeh serve` or `mizeh web` runs."""

import logging
import threading
import time

from mizeh.workers import Worker
from mizeh_core.errors import StoppedError
from mizeh_core.language.clock import HOUR
from mizeh_core.noting import Noting, Start
from mizeh_core.workspace import Workspace
from prompts.model import tell

log = logging.getLogger(__name__)
# Messages that come close together are read together, which takes fewer requests.
_EVERY_SECONDS = 15


class _Keeper:
    def __init__(self, workspace: Workspace) -> None:
        self._noting, self.stop = Noting(workspace, tell), threading.Event()
        self._has_waited = self._has_told = False
        self._failed: set[Start] = set()
        self._retry_at = 0.0

    def step(self) -> bool:
        """The first does nothing, so that starting up and the first question have the machine."""
        is_first, self._has_waited = not self._has_waited, True
        if is_first or not self._noting.has_unread():
            return False
        if (switch := self._noting.switch()) == "on":
            self._read()
        elif switch == "needs_yes" and not self._has_told:
            self._has_told = True
            log.info(
                "Rules keep the notes. To have the model keep them, which sends it whole chats, run `mizeh notes`."
            )
        return False

    def _read(self) -> None:
        """A stretch that failed is tried again within the hour, and not at every step."""
        if time.monotonic() >= self._retry_at:
            self._failed, self._retry_at = set(), time.monotonic() + HOUR

        def while_on(step: str, done: int, total: int) -> None:
            if self._noting.is_off():
                raise StoppedError

        summary = self._noting.run(stop=self.stop, passed_over=self._failed, progress=while_on)
        self._failed.update(summary.failures)
        for cause in set(summary.failures.values()):
            log.warning("The model could not read some messages (%s). Rules keep their notes for now.", cause)


def notes_workers(workspace: Workspace) -> list[Worker]:
    """None if no model is set."""
    if workspace.model is None:
        return []
    keeper = _Keeper(workspace)
    worker = Worker("Keeping notes", keeper.step, every=_EVERY_SECONDS, longest_retry=600)
    keeper.stop = worker.stopping
    return [worker]
