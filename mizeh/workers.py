"""A background thread that repeats one step, and outlives its failures."""

import logging
import sqlite3
import threading
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path

from mizeh_core.errors import MizehError

log = logging.getLogger(__name__)
_FIRST_RETRY_SECONDS = 0.5


def describe_failure(error: Exception) -> str:
    """For the log. An unforeseen error's own words could quote a message, so only its kind and place are given."""
    if isinstance(error, MizehError | sqlite3.OperationalError):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)[-3:]
    return f"{type(error).__name__} at {' > '.join(f'{Path(frame.filename).name}:{frame.lineno}' for frame in frames)}"


class Worker(threading.Thread):
    def __init__(
        self,
        name: str,
        step: Callable[[], bool],
        *,
        every: float,
        longest_retry: float = 10,
        gather: float = 0,
        then: Sequence["Worker"] = (),
    ) -> None:
        """`step` says whether it did anything. If so it runs again, and the workers in `then` are woken.

        Once woken, the worker lets work `gather` for that many seconds.
        """
        super().__init__(name=name, daemon=True)
        self._step, self._every, self._longest_retry, self._gather, self._then = (
            step,
            every,
            longest_retry,
            gather,
            then,
        )
        self._woken, self.stopping = threading.Event(), threading.Event()

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        self.stopping.set()
        self.wake()

    def run(self) -> None:
        retry, reported = _FIRST_RETRY_SECONDS, ""
        while not self.stopping.is_set():
            self._woken.clear()
            try:
                worked = self._step()
            except Exception as error:  # noqa: BLE001
                if (problem := describe_failure(error)) != reported and not self.stopping.is_set():
                    log.warning("%s will be tried again. %s", self.name, reported := problem)
                self.stopping.wait(retry)
                retry = min(2 * retry, self._longest_retry)
                continue
            retry, reported = _FIRST_RETRY_SECONDS, ""
            if worked:
                for worker in self._then:
                    worker.wake()
            elif self._woken.wait(self._every):
                self.stopping.wait(self._gather)
