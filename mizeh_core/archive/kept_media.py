"""The copies of dropped voice notes, photos and scans, which have no other place where they could be found again.

Each is named by its digest, and its location is that name, so it is kept once and moves with the data folder.
"""

import os
import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile

from filelock import BaseFileLock

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.locks import file_lock, try_lock

KEPT = "kept:"
_FOLDER, _PARTIAL = "kept-media", ".partial-"
_LOCATION = re.compile(rf"{KEPT}([0-9a-f]{{64}})")
_KEPT_ROWS = f"FROM attachments WHERE location GLOB '{KEPT}*'"


def keeping(home: Path) -> BaseFileLock:
    """Hold it from `keep` until the location is in the record, or a sweep would take the copy."""
    return file_lock(home, _FOLDER)


def keep(home: Path, data: bytes) -> str:
    """Returns the copy's location."""
    copy = home / _FOLDER / sha256(data).hexdigest()
    if not (copy.exists() and copy.stat().st_size == len(data)):
        copy.parent.mkdir(mode=0o700, exist_ok=True)
        with NamedTemporaryFile(prefix=_PARTIAL, dir=copy.parent, delete=False) as partial:
            partial.write(data)
        Path(partial.name).replace(copy)
    return KEPT + copy.name


def kept_file(home: Path, location: str) -> Path | None:
    """None if it is not there, as after a backup was imported into another data folder."""
    named = _LOCATION.fullmatch(location)
    return copy if named and (copy := home / _FOLDER / named[1]).is_file() else None


def with_sound_copies(archive: Archive, message_ids: Iterable[int]) -> set[int]:
    """Those of these messages whose file is kept, and has not been found damaged."""
    if not (archive.home / _FOLDER).exists():
        return set()
    sql = f"SELECT message_id, location {_KEPT_ROWS} AND problem = '' AND message_id {IN_LIST}"
    rows = archive.execute(sql, as_list(message_ids))
    return {number for number, location in rows if kept_file(archive.home, location)}


def sweep_media(archive: Archive, *, waits: bool = True) -> None:
    """Delete the copies that no message needs. A scan is needed only until it is read. Call it in no transaction.

    Without `waits`, it leaves that to an import that is keeping files, which ends with a sweep.
    """
    folder, lock = archive.home / _FOLDER, keeping(archive.home)
    if not folder.is_dir() or not (lock.acquire() if waits else try_lock(lock)):
        return
    try:
        needed = set(archive.column(f"SELECT location {_KEPT_ROWS} AND (kind != 'document' OR derivation = '')"))
        for name in os.listdir(folder):  # noqa: PTH208 (there can be very many, and this runs at every start)
            if KEPT + name not in needed and _is_ours(name):
                (folder / name).unlink()
    finally:
        lock.release()


def _is_ours(name: str) -> bool:
    """A file manager can leave files of its own there."""
    return name.startswith(_PARTIAL) or bool(_LOCATION.fullmatch(KEPT + name))
