"""Where WhatsApp keeps its databases, their companions and their media."""

import posixpath
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from hashlib import sha1
from os.path import isdir, isfile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from mizeh_core.sources.databases.snapshot import Near
from mizeh_core.sources.entries import Entry, file_entry

_BACKUP_DOMAIN = "AppDomainGroup-group.net.whatsapp.WhatsApp.shared"
_APPLE = "ChatStorage.sqlite"
APPLE_COMPANIONS = ("ContactsV2.sqlite", "LID.sqlite")
# The backup of wa.db is in the folder beside that of msgstore.db.
ANDROID_COMPANIONS = ("wa.db", "wa.db.crypt15", "../Backups/wa.db.crypt15")
_ANDROID = re.compile(r"msgstore.*\.db(?:\.crypt\d+)?", re.IGNORECASE)
_COMPANION = re.compile(r"wa\.db(?:\.crypt\d+)?|ContactsV2\.sqlite|LID\.sqlite|.*\.(?:db|sqlite)-(?:wal|shm|journal)")
_INCREMENT = "msgstore-increment"


class Source(NamedTuple):
    file: Entry
    near: Near


def _backup_name(path: str) -> str:
    return sha1(f"{_BACKUP_DOMAIN}-{path}".encode(), usedforsecurity=False).hexdigest()


_APPLE_IN_BACKUP = _backup_name(_APPLE)


def is_in_iphone_backup(entry: Entry) -> bool:
    return entry.name == _APPLE_IN_BACKUP


def is_named_as_database(entry: Entry) -> bool:
    return entry.name in (_APPLE, _APPLE_IN_BACKUP) or _ANDROID.fullmatch(entry.name) is not None


def is_companion(path: Path) -> bool:
    """Whether it is only read along with a database that is beside it."""
    return bool(_COMPANION.fullmatch(path.name) and _newest_databases(map(file_entry, path.parent.iterdir())))


def is_iphone_backup(folder: Path) -> bool:
    return any((folder / name).is_file() for name in ("Manifest.db", "Manifest.mbdb"))


def database_in_backup(folder: Path) -> Path | None:
    places = (folder / _APPLE_IN_BACKUP[:2] / _APPLE_IN_BACKUP, folder / _APPLE_IN_BACKUP)
    return next(filter(Path.is_file, places), None)


def _newest_databases(entries: Iterable[Entry]) -> list[Entry]:
    """Android keeps a week of dated backups beside the current one. They are read only where that is missing."""
    found = [entry for entry in entries if is_named_as_database(entry) and not entry.name.startswith(_INCREMENT)]
    paths = {entry.path for entry in found}

    def is_superseded(entry: Entry) -> bool:
        current = ("msgstore.db", "msgstore.db.crypt15")
        better = current[: current.index(entry.name)] if entry.name in current else current
        return entry.name.startswith(("msgstore-", "msgstore.")) and any(entry.path.parent / n in paths for n in better)

    return [entry for entry in found if not is_superseded(entry)]


def _own_folders(database: Entry) -> list[PurePosixPath]:
    """What is in these belongs to its messages, and is no document of the owner's."""
    folder = database.path.parent
    return [folder / "Media", folder / "Message", *([folder.parent / "Media"] if folder.name == "Databases" else [])]


def _near_on_disk(folder: Path) -> Near:
    """Unlike `Path.is_file`, `isfile` does not raise on a name that is too long."""
    # A database is often copied without its media, and then one look answers for every file.
    has_folder = cache(lambda name: isdir(f"{folder}/{name}"))  # noqa: PTH112

    def near(name: str) -> Entry | None:
        is_there = has_folder(name.rpartition("/")[0]) and isfile(f"{folder}/{name}")  # noqa: PTH113
        return file_entry(folder / name) if is_there else None

    return near


def on_disk(path: Path) -> Source:
    return Source(file_entry(path), _near_on_disk(path.parent))


def _among(entries: Mapping[PurePosixPath, Entry], database: Entry) -> Source:
    return Source(database, lambda name: entries.get(PurePosixPath(posixpath.normpath(database.path.parent / name))))


def databases_among(entries: Sequence[Entry], *, is_on_disk: bool) -> list[Source]:
    """The databases to read in a folder or a zip."""
    databases = _newest_databases(entries)
    by_path = {entry.path: entry for entry in entries} if databases else {}
    # A list of files has their names normalised, and says nothing of what lies outside it or changed since.
    return [on_disk(path) if is_on_disk and (path := Path(d.path)).exists() else _among(by_path, d) for d in databases]


def without_belongings(entries: Sequence[Entry]) -> Sequence[Entry]:
    """Less the media and the companions of the databases among them."""
    if not (owned := {folder for database in _newest_databases(entries) for folder in _own_folders(database)}):
        return entries
    return [entry for entry in entries if not _COMPANION.fullmatch(entry.name) and owned.isdisjoint(entry.path.parents)]


def name_beside(database: Entry) -> Callable[[str], str]:
    """From a path in WhatsApp's folder to one from the database's. An iPhone backup names each file by a digest."""
    if not is_in_iphone_backup(database):
        return lambda path: path
    is_flat = database.path.parent.name != _APPLE_IN_BACKUP[:2]
    return lambda path: _backup_name(path) if is_flat else f"../{_backup_name(path)[:2]}/{_backup_name(path)}"
