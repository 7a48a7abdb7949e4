"""A second process that indexes while a large import is still reading.

Parsing and Qdrant Edge both hold Python's lock, so only a process can use another core. It is an ordinary neighbour,
as `mizeh serve` would be: whatever it leaves undone, for any reason, the importer does and reports.
"""

import gc
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from mizeh_core.archive.bulk import put_off_indexes, restore_indexes
from mizeh_core.archive.database import Archive
from mizeh_core.errors import MizehError
from mizeh_core.index.cutter import has_stale, passage_count
from mizeh_core.index.indexer import Indexer, is_behind
from mizeh_core.progress import Progress
from mizeh_core.settings import Settings

_POLL_SECONDS = 0.005
# Twice what cutting a batch takes. A helper that needs more is waiting for another indexer.
_LONGEST_WAY_SECONDS = 1
# With less text than this, starting a process costs more than it saves.
_LEAST_BYTES = 3_000_000
_BULKY = ("*.txt", "*.zip", "msgstore.db*", "Databases/msgstore.db*", "ChatStorage.sqlite", "Manifest.db")


def is_worth_helping(paths: Sequence[Path]) -> bool:
    with suppress(OSError):
        files = [*paths, *(file for path in paths for pattern in _BULKY for file in path.glob(pattern))]
        return (os.cpu_count() or 1) > 1 and sum(file.stat().st_size for file in files) >= _LEAST_BYTES
    return False


def would_use_same_index(settings: Settings) -> bool:
    """The worker reads its settings from the environment, and a program can have passed others in."""
    with suppress(MizehError):
        return Settings.load(settings.home) == settings
    return False


def _give_way(archive: Archive, helper: subprocess.Popen[bytes]) -> None:
    """Wait until the helper has stored its passages. It then has those to index, while it is locked out.

    The helper is the slower of the two, so it is spared moving this process's writes out of the log, and the next
    transaction is made short enough to end before the helper needs to write again.
    """
    archive.flush()
    put_off_indexes(archive)
    deadline = time.monotonic() + _LONGEST_WAY_SECONDS
    while has_stale(archive) and helper.poll() is None and time.monotonic() < deadline:
        time.sleep(_POLL_SECONDS)


def _watch(archive: Archive, helper: subprocess.Popen[bytes], progress: Progress) -> None:
    while helper.poll() is None:
        total = passage_count(archive)
        progress("Indexing", total - archive.value("SELECT count(*) FROM passages WHERE NOT indexed"), total)
        if not is_behind(archive):
            # All that the helper has left is to optimise, for which it does not need the record.
            restore_indexes(archive)
            archive.flush()
        with suppress(subprocess.TimeoutExpired):
            helper.wait(0.2)


@contextmanager
def indexing_alongside(archive: Archive, progress: Progress) -> Iterator[Callable[[], None]]:
    """Gives a function to call before a long transaction. On leaving, waits for the helper to finish."""
    command = [sys.executable, "-P", "-m", __name__, str(archive.home)]
    try:
        with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL, bufsize=0) as helper:
            yield partial(_give_way, archive, helper)
            assert helper.stdin is not None
            with suppress(OSError):
                helper.stdin.write(b".")
            _watch(archive, helper, progress)
    finally:
        restore_indexes(archive)


def _help(home: str) -> None:
    """A byte on standard input says that nothing more is coming. Its closing says that the importer is gone."""
    is_last = threading.Event()

    def listen() -> None:
        while os.read(0, 1):
            is_last.set()
        os._exit(1)

    threading.Thread(target=listen, daemon=True).start()
    gc.set_threshold(100_000, 20, 20)
    settings = Settings.load(home)
    with Archive(settings.home) as archive, closing((indexer := Indexer(archive, settings)).index):
        was_last = False
        # This opens the index while a database is still being copied and sorted.
        indexer.catch_up(is_more_coming=True)
        while not was_last:
            was_last = is_last.wait(_POLL_SECONDS)
            if was_last or indexer.is_behind():
                indexer.catch_up(is_more_coming=not was_last)
    os._exit(0)


if __name__ == "__main__":
    _help(sys.argv[1])
