"""Housekeeping on `threads.db`, the file in which LangGraph's SQLite checkpointer keeps conversations."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from zlib import crc32

from mizeh_core.archive.database import connect, is_damage, scrub
from mizeh_core.errors import DamagedThreadsError
from mizeh_core.locks import file_lock

_TABLES = {"checkpoints": "checkpoint", "writes": "value"}
# Threads share a few lock files, or there would be one for every thread ever used.
_LOCKS = 64
_WORD_END = "(?![0-9a-z\u05d0-\u05ea])"
# A stored text's length can look like a letter. It is then one or two bytes after a byte that is no UTF-8.
_LATIN_WORD_START = "(?:(?<![a-z])|(?<=\ufffd.)|(?<=\ufffd..))"


def _is_whole(home: Path) -> bool:
    try:
        with closing(open_threads(home)) as connection:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except sqlite3.DatabaseError as error:
        return not is_damage(error)


@contextmanager
def naming_damage(home: Path) -> Iterator[None]:
    """SQLite does not say which file is damaged, and only this one can simply be deleted."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if is_damage(error) and not _is_whole(home):
            raise DamagedThreadsError(home) from error
        raise


def open_threads(home: Path) -> sqlite3.Connection:
    connection = connect(home / "threads.db")
    # The checkpointer commits for itself, and needs a transaction to commit.
    connection.isolation_level = "IMMEDIATE"
    return connection


@contextmanager
def whole_turn(home: Path, connection: sqlite3.Connection, thread: str) -> Iterator[None]:
    """One turn at a time on a thread, across processes. A turn that fails leaves the thread as it was.

    Only the newest checkpoint is kept, and none of a subgraph's, so a thread's storage does not grow. The connection is
    this turn's alone.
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
        newest = "SELECT max(checkpoint_id) FROM checkpoints WHERE thread_id = ?1 AND checkpoint_ns = ''"
        is_old = f"checkpoint_ns != '' OR checkpoint_id < ({newest})"
        with connection:
            for table in _TABLES:
                connection.execute(f"DELETE FROM {table} WHERE thread_id = ?1 AND ({is_old})", [thread])


def _as_a_word(name: str) -> str:
    """Sage is not in "message". A Hebrew name can follow a prefix."""
    start = _LATIN_WORD_START if "a" <= name[:1] <= "z" else ""
    return start + re.escape(name) + _WORD_END


def delete_threads_holding(home: Path, marks: Iterable[str], names: Iterable[str]) -> set[str]:
    """Delete every thread whose stored state holds a mark or a name, and leave no trace of it in the file."""
    if not (home / "threads.db").exists():
        return set()
    patterns = [*map(re.escape, marks), *(_as_a_word(name.lower()) for name in names)]
    wanted = re.compile("|".join(patterns), re.DOTALL)
    with naming_damage(home), ExitStack() as stack:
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
        threads = {
            thread for thread, stored in rows if stored and wanted.search(stored.decode(errors="replace").lower())
        }
        with connection:
            for table in tables:
                connection.executemany(f"DELETE FROM {table} WHERE thread_id = ?", zip(threads))
        scrub(connection)
    return threads


def cited_mark(kind: str, number: int) -> str:
    """How a thread notes that it showed a chat, a handle or a document, so that `forget` can find it."""
    return f"<{kind}:{number}>"
