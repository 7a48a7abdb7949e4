"""Reading a database whose tables and columns may be missing."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from mizeh_core.errors import UnreadableError
from mizeh_core.reports import Report

ROW = "rowid"
"""A column that every table has."""


class Tables:
    """Names of tables and columns come from our code, never from the file."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def check(self) -> None:
        """Raise now if the file is damaged."""
        if (verdict := self._connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise UnreadableError(Report("databases.damaged", cause=verdict.splitlines()[-1]))

    def columns(self, table: str) -> set[str]:
        return {name.lower() for (name,) in self._connection.execute("SELECT name FROM pragma_table_info(?)", [table])}

    def count(self, table: str) -> int:
        return self._connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0] if self.columns(table) else 0

    def require(self, essentials: Mapping[str, str]) -> None:
        """From each table to its essential columns, with spaces between them."""
        missing = []
        for table, columns in essentials.items():
            present = self.columns(table)
            lacking = [f"column {table}.{column}" for column in columns.split() if column.lower() not in present]
            missing += lacking if present else [f"table {table}"]
        if missing:
            raise UnreadableError(Report("databases.layout", missing=", ".join(missing)))

    def _select(self, table: str, columns: str, *, distinct: bool = False) -> str:
        present = self.columns(table) | {ROW}
        chosen = ", ".join(column if column.lower() in present else "NULL" for column in columns.split())
        return f"SELECT {'DISTINCT' if distinct else ''} {chosen} FROM {table}"

    def rows(self, table: str, columns: str, *, order: str = "", distinct: bool = False) -> Iterable[Sequence[Any]]:
        """A missing table has no rows, and a missing column is None. Names have spaces between them."""
        present = self.columns(table)
        keys = ", ".join(column for column in order.split() if column.lower() in present)
        sql = f"{self._select(table, columns, distinct=distinct)} {keys and f'ORDER BY {keys}'}"
        return self._connection.execute(sql) if present else ()

    def by_row(self, table: str, columns: str) -> Callable[[int], Sequence[Any]]:
        """For columns that few rows need, since each one that `rows` carries slows them all."""
        sql = f"{self._select(table, columns)} WHERE {ROW} = ?"
        return lambda row: self._connection.execute(sql, [row]).fetchone()

    def values(self, table: str, key: str, column: str) -> dict[Any, Any]:
        return {row[0]: row[1] for row in self.rows(table, f"{key} {column}") if row[0] is not None and row[1]}

    def keyed(self, table: str, key: str, columns: str) -> dict[Any, Sequence[Any]]:
        return {row[0]: row[1:] for row in self.rows(table, f"{key} {columns}") if row[0] is not None}

    def grouped(self, table: str, key: str, column: str) -> dict[Any, list[Any]]:
        groups: dict[Any, list[Any]] = {}
        for number, value in self.rows(table, f"{key} {column}"):
            groups.setdefault(number, []).append(value)
        return groups
