"""Taking turns at something that admits one process at a time.

A process that wants its turn holds the gate while it waits for the lock. That is how the holder knows to let go.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import Timeout

from mizeh_core.errors import MizehError
from mizeh_core.locks import file_lock, try_lock

_IDLE_SECONDS, _POLL_SECONDS, _PATIENCE_SECONDS = 30.0, 0.05, 600


class Turns:
    def __init__(self, home: Path, name: str, on_release: Callable[[], None]) -> None:
        self._gate, self._lock = file_lock(home, f"{name}-gate"), file_lock(home, name)
        self._on_release = on_release
        self._mutex = threading.RLock()
        self._depth, self._used = 0, 0.0
        self._released = threading.Event()

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self._mutex:
            if not self._lock.is_locked:
                self._acquire()
            self._depth += 1
            try:
                yield
            finally:
                self._depth, self._used = self._depth - 1, time.monotonic()
                if not self._depth and self._is_wanted():
                    self.release()

    def _acquire(self) -> None:
        try:
            with self._gate.acquire(_PATIENCE_SECONDS):
                self._lock.acquire(_PATIENCE_SECONDS)
        except Timeout as error:
            raise MizehError("Another Mizeh process has held the search index for ten minutes: stop it.") from error
        self._released = threading.Event()
        threading.Thread(target=self._watch, args=(self._released,), daemon=True).start()

    def _is_wanted(self) -> bool:
        if not try_lock(self._gate):
            return True
        self._gate.release()
        return False

    def _watch(self, released: threading.Event) -> None:
        while not released.wait(_POLL_SECONDS):
            with self._mutex:
                if not released.is_set() and (time.monotonic() - self._used > _IDLE_SECONDS or self._is_wanted()):
                    self.release()

    def release(self) -> None:
        with self._mutex:
            if self._lock.is_locked:
                self._released.set()
                try:
                    self._on_release()
                finally:
                    self._lock.release()
