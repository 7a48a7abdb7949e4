"""Bringing a file to the newest format, with a way back."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from mizeh_core.errors import MizehError
from mizeh_core.language.clock import DAY

_COPIES = "*.before-upgrade"
_KEPT_SECONDS = 14 * DAY


def _row_counts(connection: sqlite3.Connection) -> dict[str, int]:
    tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {name: connection.execute(f'SELECT count(*) FROM "{name}"').fetchone()[0] for name in tables}


def _copy(connection: sqlite3.Connection, path: Path) -> None:
    copy = path.with_name(_COPIES.replace("*", path.name))
    copy.unlink(missing_ok=True)
    copy.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(copy)) as target:
            connection.backup(target)
    except BaseException:
        copy.unlink()
        raise


def migrate(connection: sqlite3.Connection, path: Path, scripts: Sequence[str], done: int) -> None:
    """In one transaction, which is kept only if no table has lost a row. The old file is copied first."""
    connection.execute("PRAGMA journal_mode = WAL")
    if done == len(scripts):
        return
    if done:
        _copy(connection, path)
    before = _row_counts(connection)
    try:
        connection.executescript(f"BEGIN IMMEDIATE; {';'.join(scripts[done:])}; PRAGMA user_version = {len(scripts)};")
        after = _row_counts(connection)
        if short := [name for name, count in before.items() if after.get(name, 0) < count]:
            raise MizehError(f"Upgrading {path} would lose {', '.join(short)}, so it was left as it was.")
        connection.execute("COMMIT")
    finally:
        if connection.in_transaction:
            connection.execute("ROLLBACK")


def remove_copies(home: Path, *, only_old: bool = False) -> None:
    for copy in home.glob(_COPIES):
        if not only_old or time.time() - copy.stat().st_mtime > _KEPT_SECONDS:
            copy.unlink(missing_ok=True)
