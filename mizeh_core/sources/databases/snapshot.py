"""Private copies of databases. SQLite never opens an original, since even a reader leaves files beside it."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from mizeh_core import limits
from mizeh_core.errors import UnreadableError
from mizeh_core.locks import file_lock
from mizeh_core.sources.databases.crypt15 import decrypted
from mizeh_core.sources.databases.tables import Tables
from mizeh_core.sources.entries import Entry

Near = Callable[[str], Entry | None]
"""The file at a path that starts from the database's folder, as it is at this moment."""
ENCRYPTED = ".crypt15"
_FOLDER = "snapshots"
_SQLITE_OPENING = b"SQLite format 3\0"
_LOGS = ("-wal", "-journal")
_ATTEMPTS = 5


def is_sqlite(entry: Entry) -> bool:
    with entry.open() as stream:
        return stream.read(len(_SQLITE_OPENING)) == _SQLITE_OPENING


def _copy(entry: Entry, target: Path) -> None:
    if entry.size > limits.DATABASE_BYTES:
        raise UnreadableError(f"it is over the limit of {limits.DATABASE_BYTES // limits.MEGABYTE:,} MB a database")
    with entry.open() as source, target.open("wb") as copy:
        shutil.copyfileobj(source, copy, limits.MEGABYTE)


class Snapshots:
    def __init__(self, folder: Path, stack: ExitStack, near: Near, ask_key: Callable[[], str]) -> None:
        self._folder, self._stack, self._near, self._ask_key = folder, stack, near, ask_key

    def _versions(self, name: str) -> list[object]:
        return [(file.size, file.modified) for ending in ("", *_LOGS) if (file := self._near(name + ending))]

    def _copy_with_logs(self, name: str, target: Path) -> None:
        """The newest messages are only in the log. If the app writes meanwhile, the copies may not fit each other."""
        for _ in range(_ATTEMPTS):
            before = self._versions(name)
            for ending in ("", *_LOGS):
                (copy := target.with_name(target.name + ending)).unlink(missing_ok=True)
                if file := self._near(name + ending):
                    _copy(file, copy)
            if self._versions(name) == before:
                return
        raise UnreadableError("it keeps changing while it is copied; quit WhatsApp and try again")

    def open(self, name: str) -> Tables | None:
        """None if there is no such file."""
        if not (entry := self._near(name)):
            return None
        target = self._folder / entry.name
        if entry.suffix == ENCRYPTED:
            with target.open("wb") as copy:
                copy.writelines(decrypted(entry, self._ask_key()))
        else:
            self._copy_with_logs(name, target)
        connection = self._stack.enter_context(closing(sqlite3.connect(target)))
        # A message that was cut in the middle of an emoji is not valid UTF-8.
        connection.text_factory = lambda text: text.decode("utf-8", "replace")
        connection.execute("PRAGMA trusted_schema = OFF")
        return Tables(connection)


def clear_snapshots(home: Path) -> None:
    """Delete what an import that was killed has left."""
    with file_lock(home, _FOLDER):
        shutil.rmtree(home / _FOLDER, ignore_errors=True)


@contextmanager
def snapshots(home: Path, near: Near, ask_key: Callable[[], str]) -> Iterator[Snapshots]:
    """They are kept in the data folder, which only the owner can read, and are deleted on leaving."""
    folder = home / _FOLDER
    with file_lock(home, _FOLDER), ExitStack() as stack:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(mode=0o700)
        stack.callback(shutil.rmtree, folder)
        yield Snapshots(folder, stack, near, ask_key)
