"""Private copies of databases. SQLite never opens an original, since even a reader leaves files beside it.

A copy has no name in the folder, so the system frees it however the import ends.
"""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import IO

from mizeh_core import limits
from mizeh_core.errors import UnreadableError
from mizeh_core.locks import file_lock
from mizeh_core.reports import Report
from mizeh_core.sources.copies import SNAPSHOTS
from mizeh_core.sources.databases.crypt15 import decrypted
from mizeh_core.sources.databases.tables import Tables
from mizeh_core.sources.entries import FileEntry

Near = Callable[[str], FileEntry | None]
"""The file at a path that starts from the database's folder, as it is at this moment."""
ENCRYPTED = ".crypt15"
_SQLITE_OPENING = b"SQLite format 3\0"
_LOGS = ("-wal", "-journal")
_ATTEMPTS = 5


def is_sqlite(entry: FileEntry) -> bool:
    with entry.open() as stream:
        return stream.read(len(_SQLITE_OPENING)) == _SQLITE_OPENING


def _copy(entry: FileEntry, copy: IO[bytes]) -> None:
    if entry.size > limits.DATABASE_BYTES:
        raise UnreadableError(Report("databases.too_big", limit=limits.DATABASE_BYTES // limits.MEGABYTE))
    with entry.open() as source:
        shutil.copyfileobj(source, copy, limits.MEGABYTE)


def _drop_name(path: Path) -> None:
    """Whatever has it open reads on. Windows does not allow this."""
    with suppress(PermissionError):
        path.unlink(missing_ok=True)


class Snapshots:
    def __init__(self, folder: Path, stack: ExitStack, near: Near, ask_key: Callable[[], str]) -> None:
        self._folder, self._stack, self._near, self._ask_key = folder, stack, near, ask_key

    def _versions(self, name: str) -> list[object]:
        return [(file.size, file.modified) for ending in ("", *_LOGS) if (file := self._near(name + ending))]

    def _connect(self, target: Path) -> tuple[sqlite3.Connection, IO[bytes]]:
        """A connection to a file that is empty and nameless, and the way to fill it."""
        copy = self._stack.enter_context(target.open("wb"))
        connection = self._stack.enter_context(closing(sqlite3.connect(target)))
        _drop_name(target)
        # SQLite gives a log the permissions of the file that has the database's name.
        target.touch()
        return connection, copy

    def _try_copy(self, entry: FileEntry, name: str) -> sqlite3.Connection | None:
        """The newest messages are only in the log. If the app writes meanwhile, the copies may not fit each other."""
        before, target = self._versions(name), Path(mkdtemp(dir=self._folder), entry.name)
        connection, copy = self._connect(target)
        if entry.suffix == ENCRYPTED:
            copy.writelines(decrypted(entry, self._ask_key()))
        else:
            _copy(entry, copy)
        copy.flush()
        logs = {Path(f"{target}{ending}"): log for ending in _LOGS if (log := self._near(name + ending))}
        for path, log in logs.items():
            with path.open("wb") as log_copy:
                _copy(log, log_copy)
        if is_steady := self._versions(name) == before:
            # SQLite finds a log by its name, at the first reading.
            connection.execute("PRAGMA schema_version").fetchone()
        else:
            copy.truncate(0)
        for path in logs:
            _drop_name(path)
        return connection if is_steady else None

    def open(self, name: str) -> Tables | None:
        """None if there is no such file."""
        for _ in range(_ATTEMPTS):
            if not (entry := self._near(name)):
                return None
            if connection := self._try_copy(entry, name):
                # A message that was cut in the middle of an emoji is not valid UTF-8.
                connection.text_factory = lambda text: text.decode("utf-8", "replace")
                connection.execute("PRAGMA trusted_schema = OFF")
                return Tables(connection)
        raise UnreadableError(Report("databases.changing"))


@contextmanager
def snapshots(home: Path, near: Near, ask_key: Callable[[], str]) -> Iterator[Snapshots]:
    """They are kept in the data folder, which only the owner can read, and are deleted on leaving."""
    folder = home / SNAPSHOTS
    with file_lock(home, SNAPSHOTS), ExitStack() as stack:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(mode=0o700)
        stack.callback(shutil.rmtree, folder)
        yield Snapshots(folder, stack, near, ask_key)
