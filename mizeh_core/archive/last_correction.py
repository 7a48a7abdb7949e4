"""The rows that the owner's last correction changed, kept so that it can be undone."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mizeh_core.archive.database import Archive
from mizeh_core.archive.dismissals import all_dismissals, store_dismissals
from mizeh_core.archive.handles import all_aliases, all_links, delete_alias, link

_KEY = "last_correction"
_ID_BYTES = 8
Row = tuple[Any, ...]
"""Its sort, and then its values."""


def _rows(archive: Archive) -> set[Row]:
    return {
        *(("apart", *row) for row in archive.execute("SELECT id, apart FROM handles")),
        *(("link", *pair) for pair in all_links(archive)),
        *(("alias", *alias) for alias in all_aliases(archive)),
        *(("dismissal", *pair) for pair in all_dismissals(archive)),
    }


@contextmanager
def undoable(archive: Archive) -> Iterator[str]:
    """A transaction for one correction. It gives the id that `undo_last` takes."""
    correction = secrets.token_hex(_ID_BYTES)
    with archive.transaction():
        before = _rows(archive)
        yield correction
        after = _rows(archive)
        changes = {"id": correction, "removed": sorted(before - after), "added": sorted(after - before)}
        archive.set_meta(_KEY, json.dumps(changes, ensure_ascii=False))


def drop_last_correction(archive: Archive) -> None:
    """It can hold an alias."""
    archive.remove_meta(_KEY)


def _handles_in(row: Row) -> set[int]:
    return {row[1]} if row[0] == "apart" else {value for value in row if isinstance(value, int)}


def _still_stands(now: set[Row], removed: set[Row], added: set[Row]) -> bool:
    """An import since then may have dropped a handle, or brought an alias."""
    handles = {row[1] for row in now if row[0] == "apart"}
    aliases = {row[1] for row in now - added if row[0] == "alias"}
    is_alias_taken = any(row[0] == "alias" and row[1] in aliases for row in removed)
    return added <= now and not is_alias_taken and all(_handles_in(row) <= handles for row in removed)


def _put_back(archive: Archive, removed: set[Row], added: set[Row]) -> None:
    for sort, *values in added:
        if sort == "link":
            archive.execute("DELETE FROM links WHERE first_id = ? AND second_id = ?", *values)
        elif sort == "alias":
            delete_alias(archive, values[0])
    for sort, *values in removed:
        if sort == "link":
            link(archive, *values)
        elif sort == "alias":
            archive.execute("INSERT INTO aliases VALUES (?, ?, ?)", *values)
        elif sort == "apart":
            archive.execute("UPDATE handles SET apart = ?2 WHERE id = ?1", *values)
    dismissed = (_rows(archive) - added) | removed
    store_dismissals(archive, [(row[1], row[2]) for row in dismissed if row[0] == "dismissal"])


def undo_last(archive: Archive, correction: str | None) -> bool:
    """Whether it could. If `correction` is given, that must be the last one."""
    with archive.transaction():
        last = json.loads(archive.meta(_KEY) or "null")
        if not last or correction not in (None, last["id"]):
            return False
        removed, added = (set(map(tuple, last[side])) for side in ("removed", "added"))
        if not _still_stands(_rows(archive), removed, added):
            return False
        _put_back(archive, removed, added)
        drop_last_correction(archive)
        return True
