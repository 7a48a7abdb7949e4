"""Housekeeping on `threads.db`, the file in which LangGraph's SQLite checkpointer keeps conversations."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from zlib import crc32

from mizeh_core.archive.database import connect, scrub
from mizeh_core.locks import file_lock

_TABLES = {"checkpoints": "checkpoint", "writes": "value"}
# Threads share a few lock files, or there would be one for every thread ever used.
_LOCKS = 64


def open_threads(home: Path) -> sqlite3.Connection:
    connection = connect(home / "threads.db")
    # The checkpointer commits for itself, and needs a transaction to commit.
    connection.isolation_level = "IMMEDIATE"
    return connection


@contextmanager
def whole_turn(home: Path, connection: sqlite3.Connection, thread: str) -> Iterator[None]:
    """One turn at a time on a thread, across processes. A turn that fails leaves the thread as it was.

    Only the newest checkpoint is kept, so a thread's storage does not grow. The connection is this turn's alone.
    """
    with file_lock(home, f"thread-{crc32(thread.encode()) % _LOCKS}"):
        before = {
            table: connection.execute(f"SELECT * FROM {table} WHERE thread_id = ?", [thread]).fetchall()
            for table in _TABLES
        }
        try:
            yield
        except BaseException:
            with connection:
                for table, rows in before.items():
                    connection.execute(f"DELETE FROM {table} WHERE thread_id = ?", [thread])
                    for row in rows:
                        connection.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
            raise
        newest = "SELECT max(checkpoint_id) FROM checkpoints WHERE thread_id = ?1"
        with connection:
            for table in _TABLES if before["checkpoints"] else ():
                connection.execute(f"DELETE FROM {table} WHERE thread_id = ?1 AND checkpoint_id < ({newest})", [thread])


def delete_threads_holding(home: Path, texts: Iterable[str]) -> set[str]:
    """Delete every thread whose stored state holds any of the texts, and leave no trace of it in the file."""
    if not (home / "threads.db").exists():
        return set()
    wanted = {text.encode().lower() for text in texts if text}
    with ExitStack() as stack:
        for number in range(_LOCKS):
            stack.enter_context(file_lock(home, f"thread-{number}"))
        connection = stack.enter_context(closing(open_threads(home)))
        tables = [
            table
            for table in _TABLES
            if connection.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchall()
        ]
        rows = (
            row for table in tables for row in connection.execute(f"SELECT thread_id, {_TABLES[table]} FROM {table}")
        )
        threads = {thread for thread, stored in rows if stored and any(map(bytes(stored).lower().__contains__, wanted))}
        with connection:
            for table in tables:
                connection.executemany(f"DELETE FROM {table} WHERE thread_id = ?", zip(threads))
        scrub(connection)
    return threads


def cited_mark(kind: str, number: int) -> str:
    """How a thread notes that it showed a chat, a handle or a document, so that `forget` can find it."""
    return f"<{kind}:{number}>"
