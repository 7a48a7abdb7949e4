"""Where WhatsApp keeps its databases, their companions and their media."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha1
from os.path import isdir, isfile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from mizeh_core.language.clock import HOUR
from mizeh_core.sources.databases.snapshot import Near
from mizeh_core.sources.entries import FileEntry, file_entry

# The ordinary app, and WhatsApp Business.
_BACKUP_DOMAINS = (
    "AppDomainGroup-group.net.whatsapp.WhatsApp.shared",
    "AppDomainGroup-group.net.whatsapp.WhatsAppSMB.shared",
)
_APPLE = "ChatStorage.sqlite"
APPLE_COMPANIONS = ("ContactsV2.sqlite", "LID.sqlite")
# The backup of wa.db is in the folder beside that of msgstore.db.
ANDROID_COMPANIONS = ("wa.db", "wa.db.crypt15", "../Backups/wa.db.crypt15")
_ANDROID = re.compile(r"msgstore.*\.db(?:\.crypt\d+)?", re.IGNORECASE)
_COMPANION = re.compile(r"wa\.db(?:\.crypt\d+)?|ContactsV2\.sqlite|LID\.sqlite|.*\.(?:db|sqlite)-(?:wal|shm|journal)")
_INCREMENT = "msgstore-increment"
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_PLAIN, _BACKUP = "msgstore.db", "msgstore.db.crypt15"


class DatabaseFile(NamedTuple):
    file: FileEntry
    near: Near
    increments: Sequence[str] = ()
    """The files beside it that hold later changes."""
    is_spare: bool = False
    """Whether a database beside it seems to hold the same."""


def _backup_name(domain: str, path: str) -> str:
    return sha1(f"{domain}-{path}".encode(), usedforsecurity=False).hexdigest()


_DOMAIN_OF = {_backup_name(domain, _APPLE): domain for domain in _BACKUP_DOMAINS}
"""By the name that its database has in an iPhone backup."""


def is_in_iphone_backup(entry: FileEntry) -> bool:
    return entry.name in _DOMAIN_OF


def is_named_as_database(entry: FileEntry) -> bool:
    return entry.name in (_APPLE, *_DOMAIN_OF) or _ANDROID.fullmatch(entry.name) is not None


def is_increment(name: str) -> bool:
    return name.startswith(_INCREMENT)


def is_companion(path: Path) -> bool:
    """Whether it is only read along with a database that is beside it."""
    return bool(_COMPANION.fullmatch(path.name) and _newest_databases(map(file_entry, path.parent.iterdir())))


def is_iphone_backup(folder: Path) -> bool:
    return any((folder / name).is_file() for name in ("Manifest.db", "Manifest.mbdb"))


def databases_in_backup(folder: Path) -> list[Path]:
    return [path for name in _DOMAIN_OF for path in (folder / name[:2] / name, folder / name) if path.is_file()]


def _is_later(entry: FileEntry, other: FileEntry) -> bool:
    """Files that were copied together differ a little in their times."""
    return entry.modified.timestamp() - other.modified.timestamp() > HOUR


def _is_superseded(entry: FileEntry, found: Mapping[PurePosixPath, FileEntry]) -> bool:
    """Android keeps a week of dated backups beside the current one. A copy that was decrypted can be of any age."""
    if not entry.name.startswith("msgstore-"):
        return False
    if entry.path.with_name(_BACKUP) in found:
        return True
    plain, day = found.get(entry.path.with_name(_PLAIN)), _DATE.search(entry.name)
    return plain is not None and not (day[0] > f"{plain.modified:%Y-%m-%d}" if day else _is_later(entry, plain))


def _is_spare(entry: FileEntry, found: Mapping[PurePosixPath, FileEntry]) -> bool:
    others = (found.get(entry.path.with_name(name)) for name in (_PLAIN, _BACKUP) if name != entry.name)
    is_encrypted = entry.name.startswith(f"{_PLAIN}.crypt")
    return is_encrypted and any(other and not _is_later(entry, other) for other in others)


def _newest_databases(entries: Iterable[FileEntry]) -> list[FileEntry]:
    """The oldest first. Increments count only in a folder that has no whole database."""
    found = {entry.path: entry for entry in entries if is_named_as_database(entry)}
    whole = [entry for entry in found.values() if not is_increment(entry.name) and not _is_superseded(entry, found)]
    folders = {entry.path.parent for entry in whole}
    lone = [entry for entry in found.values() if entry.path.parent not in folders]
    return sorted([*whole, *lone], key=lambda entry: entry.modified.timestamp())


def _increments(database: str, names: Iterable[str]) -> list[str]:
    """Those with a date add to a backup of that date, and the others to the current one."""
    day = _DATE.findall(database)
    return sorted(name for name in names if is_increment(name) and _DATE.findall(name) == day)


def _own_folders(database: FileEntry) -> list[PurePosixPath]:
    """What is in these belongs to its messages, and is no document of the owner's."""
    folder = database.path.parent
    return [folder / "Media", folder / "Message", *([folder.parent / "Media"] if folder.name == "Databases" else [])]


def _near_on_disk(folder: Path) -> Near:
    """Unlike `Path.is_file`, `isfile` does not raise on a name that is too long."""
    # A database is often copied without its media, and then one look answers for every file.
    has_folder = cache(lambda name: isdir(f"{folder}/{name}"))  # noqa: PTH112

    def near(name: str) -> FileEntry | None:
        is_there = has_folder(name.rpartition("/")[0]) and isfile(f"{folder}/{name}")  # noqa: PTH113
        return file_entry(folder / name) if is_there else None

    return near


def on_disk(path: Path) -> DatabaseFile:
    names: list[str] = []
    # A file can be open to a user whose folder is not.
    with suppress(PermissionError):
        names = [file.name for file in path.parent.iterdir()] if _ANDROID.fullmatch(path.name) else []
    return DatabaseFile(file_entry(path), _near_on_disk(path.parent), _increments(path.name, names))


def _among(entries: Mapping[PurePosixPath, FileEntry], database: FileEntry) -> DatabaseFile:
    folder = database.path.parent
    increments = _increments(database.name, (path.name for path in entries if path.parent == folder))
    return DatabaseFile(
        database, lambda name: entries.get(PurePosixPath(posixpath.normpath(folder / name))), increments
    )


def databases_among(entries: Sequence[FileEntry], *, is_on_disk: bool) -> Iterator[DatabaseFile]:
    """The databases to read in a folder or a zip."""
    databases = _newest_databases(entries)
    by_path = {entry.path: entry for entry in entries} if databases else {}
    for database in databases:
        # A list of files has their names normalised, and says nothing of what lies outside it or changed since.
        source = on_disk(path) if is_on_disk and (path := Path(database.path)).exists() else _among(by_path, database)
        yield source._replace(is_spare=_is_spare(database, by_path))


def without_belongings(entries: Sequence[FileEntry]) -> Sequence[FileEntry]:
    """Less the media and the companions of the databases among them."""
    if not (owned := {folder for database in _newest_databases(entries) for folder in _own_folders(database)}):
        return entries
    return [entry for entry in entries if not _COMPANION.fullmatch(entry.name) and owned.isdisjoint(entry.path.parents)]


def name_beside(database: FileEntry) -> Callable[[str], str]:
    """From a path in WhatsApp's folder to one from the database's. An iPhone backup names each file by a digest."""
    if not is_in_iphone_backup(database):
        return lambda path: path
    is_flat, domain = database.path.parent.name != database.name[:2], _DOMAIN_OF[database.name]

    def in_backup(path: str) -> str:
        name = _backup_name(domain, path)
        return name if is_flat else f"../{name[:2]}/{name}"

    return in_backup
