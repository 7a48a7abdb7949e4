"""While `mizeh serve` or `mizeh web` runs: taking up a change of model, and keeping its notes up to date."""

import logging
import threading
import time
from contextlib import suppress

from mizeh.workers import Worker
from mizeh_core.errors import ServiceError, StoppedError
from mizeh_core.language.clock import HOUR
from mizeh_core.noting import Noting, Start
from mizeh_core.settings import SETTINGS_FILE
from mizeh_core.workspace import Workspace
from prompts.model import tell

log = logging.getLogger(__name__)
# Messages that come close together are read together, which takes fewer requests.
_EVERY_SECONDS = 15


class _Keeper:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self.stop = workspace, threading.Event()
        self._has_waited = self._has_told = False
        self._failed: set[Start] = set()
        self._retry_at = 0.0

    def step(self) -> bool:
        """The first does nothing, so that starting up and the first question have the machine."""
        is_first, self._has_waited = not self._has_waited, True
        noting = None if is_first or self._workspace.model is None else Noting(self._workspace, tell)
        if noting is None or noting.is_off() or not noting.has_unread():
            return False
        if noting.switch() == "on":
            self._read(noting)
        elif not self._has_told:
            self._has_told = True
            log.info(
                "Rules keep the notes. To have the model keep them, which sends it whole chats, run `mizeh notes`."
            )
        return False

    def _read(self, noting: Noting) -> None:
        """A stretch that failed is tried again within the hour, and not at every step."""
        if time.monotonic() >= self._retry_at:
            self._failed, self._retry_at = set(), time.monotonic() + HOUR

        def while_on(step: str, done: int, total: int) -> None:
            if noting.is_off():
                raise StoppedError

        with suppress(StoppedError):
            summary = noting.run(stop=self.stop, passed_over=self._failed, progress=while_on)
            # The server is down, and no stretch is at fault. The worker says so once, and waits ever longer.
            if summary.gave_up:
                raise ServiceError(f"The model does not answer ({next(reversed(summary.failures.values()))}).")
            self._failed.update(summary.failures)
            for cause in set(summary.failures.values()):
                log.warning("The model could not read some messages (%s). Rules keep their notes for now.", cause)


class _SettingsWatch:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._path = workspace, workspace.settings.home / SETTINGS_FILE
        self._seen = self._version()

    def _version(self) -> bytes:
        return self._path.read_bytes() if self._path.exists() else b""

    def step(self) -> bool:
        if (version := self._version()) != self._seen:
            self._workspace.take_saved_model()
            self._seen = version
        return False


def model_workers(workspace: Workspace) -> list[Worker]:
    keeper = _Keeper(workspace)
    keeping = Worker("Keeping notes", keeper.step, every=_EVERY_SECONDS, longest_retry=600)
    keeper.stop = keeping.stopping
    return [keeping, Worker("Reading settings.env", _SettingsWatch(workspace).step, every=1)]
