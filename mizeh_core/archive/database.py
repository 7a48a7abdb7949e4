"""SQLite files: a connection for each thread, transactions, and migrations."""

import json
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, Self
from weakref import WeakSet

from mizeh_core.archive.migrating import migrate, remove_copies
from mizeh_core.archive.migrations import MIGRATIONS
from mizeh_core.errors import MizehError
from mizeh_core.locks import file_lock

_ROWS_PER_STATEMENT = 100
_BUSY_SECONDS = 120
IN_LIST = "IN (SELECT value FROM json_each(?))"
"""Tests a column against one parameter made by `as_list`, however long the list is."""


def as_list(values: Iterable[object]) -> str:
    return json.dumps(list(values), ensure_ascii=False)


class Connection(sqlite3.Connection):
    """Unlike its base, it can be held weakly, and so closes when its thread ends."""


def connect(path: Path, *, durable: bool = False) -> Connection:
    """`durable` commits also survive a power cut; any commit survives a crash."""
    path.touch(mode=0o600)
    connection = sqlite3.connect(path, _BUSY_SECONDS, isolation_level=None, check_same_thread=False, factory=Connection)
    pragmas = f"synchronous = {'FULL' if durable else 'NORMAL'}", "foreign_keys = ON", "secure_delete = ON"
    for_speed = "cache_size = -65536", "wal_autocheckpoint = 8000", "journal_size_limit = 40000000"
    for pragma in (*pragmas, *for_speed, "temp_store = MEMORY"):
        connection.execute(f"PRAGMA {pragma}")
    return connection


def is_damage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def scrub(connection: sqlite3.Connection) -> None:
    """Leave no deleted row in the file or in its log."""
    connection.execute("VACUUM")
    if connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        raise MizehError("Another process is still reading the data folder: stop it, then run `mizeh reindex`.")


class Database:
    def __init__(self, path: Path, migrations: Sequence[str], *, durable: bool = False) -> None:
        self.path, self._durable = path, durable
        self._local = threading.local()
        self._connections: WeakSet[Connection] = WeakSet()
        if self._format(migrations) < len(migrations):
            with file_lock(path.parent, "migration"):
                migrate(self.connection, path, migrations, self._format(migrations))

    def _format(self, migrations: Sequence[str]) -> int:
        if not self.path.exists():
            return 0
        try:
            with closing(sqlite3.connect(self.path, _BUSY_SECONDS)) as connection:
                found: int = connection.execute("PRAGMA user_version").fetchone()[0]
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                raise MizehError(
                    f"{self.path} is damaged ({error}): restore it from a backup, or move it away to start it anew."
                ) from error
            raise
        if found > len(migrations):
            raise MizehError(
                f"{self.path} is from a newer release (format {found}; this one reads up to {len(migrations)}), "
                "and was left untouched: upgrade Mizeh."
            )
        return found

    @property
    def connection(self) -> Connection:
        if not hasattr(self._local, "connection"):
            opened = connect(self.path, durable=self._durable)
            self.prepare(opened)
            self._connections.add(opened)
            self._local.connection = opened
        connection: Connection = self._local.connection
        return connection

    def prepare(self, connection: Connection) -> None:
        """Called on each new connection, before it is used."""

    def execute(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self.connection.execute(sql, values)

    def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self.connection.executemany(sql, rows)

    def insert_many(self, sql: str, rows: Sequence[Sequence[object]]) -> int:
        """`sql` has {} where the rows go, after VALUES. Returns how many of them it took.

        Many rows to a statement go in a third faster than one to each.
        """
        taken = 0
        for start in range(0, len(rows), _ROWS_PER_STATEMENT):
            some = rows[start : start + _ROWS_PER_STATEMENT]
            marks = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
            taken += self.connection.execute(sql.format(marks), list(chain.from_iterable(some))).rowcount
        return taken

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.execute(sql, *values).fetchall()
        return rows[0][0] if rows else None

    def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in self.execute(sql, *values)]

    @contextmanager
    def transaction(self, *, writing: bool = True) -> Iterator[None]:
        """All or nothing. Inside another transaction it is part of that one."""
        if self.connection.in_transaction:
            yield
            return
        self.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        with self.connection:
            yield

    def flush(self) -> None:
        """Make what is committed survive a power cut."""
        self.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def copy_into(self, folder: Path) -> None:
        self.execute("VACUUM INTO ?", str(folder / self.path.name))

    def close(self) -> None:
        for connection in list(self._connections):
            connection.close()
        self._local = threading.local()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def archive_id_in(home: Path) -> str | None:
    """Of another data folder, which is only read. None if no archive can be read there."""
    try:
        with closing(sqlite3.connect(f"{(home / 'archive.db').as_uri()}?mode=ro", uri=True)) as other:
            return str(other.execute("SELECT value FROM meta WHERE key = 'archive'").fetchone()[0])
    except sqlite3.Error:
        return None


class Archive(Database):
    """The record: chats, messages, documents, handles and embeddings."""

    def __init__(self, home: Path) -> None:
        self.home = home
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            super().__init__(home / "archive.db", MIGRATIONS)
            remove_copies(home, only_old=True)
            if home.stat().st_mode & 0o077:
                home.chmod(0o700)
        except OSError as error:
            raise MizehError(f"Cannot use {home} as the data folder ({error.strerror}): set MIZEH_HOME.") from error

    def meta(self, key: str) -> str | None:
        value: str | None = self.value("SELECT value FROM meta WHERE key = ?", key)
        return value

    def set_meta(self, key: str, value: object) -> None:
        self.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, str(value))

    def remove_meta(self, key: str) -> None:
        self.execute("DELETE FROM meta WHERE key = ?", key)

    def mark_stale(self, chat_id: int, since: int, until: int) -> None:
        """Note, in the transaction that changes them, that these messages must be indexed again."""
        self.execute("INSERT INTO stale (chat_id, since, until) VALUES (?, ?, ?)", chat_id, since, until)

    def mark_document_stale(self, document_id: int) -> None:
        self.execute("INSERT INTO stale (document_id) VALUES (?)", document_id)

    def is_empty(self) -> bool:
        return not self.value("SELECT EXISTS (SELECT 1 FROM handles) OR EXISTS (SELECT 1 FROM documents)")
