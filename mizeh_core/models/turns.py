"""Background work gives way to a question, in any process: a local server takes one request at a time."""

import threading
import time
from contextlib import suppress
from pathlib import Path

from mizeh_core.errors import StoppedError

_QUIET_SECONDS, _LOOK_UP_EVERY = 3.0, 0.1


def _marker(home: Path) -> Path:
    return home / "locks" / "asking"


def note_asking(home: Path) -> None:
    """Call it again and again while a question has the model. A marker that cannot be written costs only the wait."""
    with suppress(OSError):
        _marker(home).parent.mkdir(exist_ok=True)
        _marker(home).touch()


class GivingWay(threading.Event):
    """It counts as set while a question has the model, and for good once `stop` is."""

    def __init__(self, home: Path, stop: threading.Event) -> None:
        super().__init__()
        self._marker, self._stop = _marker(home), stop

    def _is_asked(self) -> bool:
        return self._marker.exists() and abs(time.time() - self._marker.stat().st_mtime) < _QUIET_SECONDS

    def is_set(self) -> bool:
        return self._stop.is_set() or self._is_asked()

    def wait_for_quiet(self) -> None:
        while self.is_set():
            if self._stop.wait(_LOOK_UP_EVERY):
                raise StoppedError
