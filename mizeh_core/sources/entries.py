"""Files on disk and members of a zip, as one kind of thing."""

import os
import shutil
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import SpooledTemporaryFile
from typing import IO

from mizeh_core import limits
from mizeh_core.errors import UnreadableError
from mizeh_core.reports import Report

_UTF8_NAME = 0x800
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


@dataclass(frozen=True)
class FileEntry:
    path: PurePosixPath
    """Where it is; a zip counts as a folder."""
    size: int
    modified: datetime
    open: Callable[[], IO[bytes]]

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    @property
    def key(self) -> str:
        return str(self.path)

    def read(self) -> bytes:
        if self.size > limits.FILE_BYTES:
            raise UnreadableError(Report("files.too_big", limit=limits.FILE_BYTES // limits.MEGABYTE))
        with _reading(self) as stream:
            # A zip can lie about a member's size.
            return stream.read(self.size)


@contextmanager
def _reading(entry: FileEntry) -> Iterator[IO[bytes]]:
    try:
        with entry.open() as stream:
            yield stream
    except _ZIP_FAULTS as error:
        raise UnreadableError(
            Report("files.cannot_be_read", cause=getattr(error, "strerror", None) or error)
        ) from error
    except RuntimeError as error:
        raise UnreadableError(Report("files.zip_password")) from error


@contextmanager
def seekable(member: FileEntry, spill_to: Path) -> Iterator[IO[bytes]]:
    """A copy of a zip's member, which would itself be unpacked from its start at every step back."""
    with SpooledTemporaryFile(limits.INNER_ZIP_IN_MEMORY, dir=str(spill_to)) as copy:
        with _reading(member) as stream:
            shutil.copyfileobj(stream, copy)
        yield copy


def _normal(path: str) -> PurePosixPath:
    """Under an ASCII locale, a Hebrew name arrives as escaped bytes."""
    return PurePosixPath(unicodedata.normalize("NFC", path.encode("utf-8", "surrogateescape").decode(errors="replace")))


def _is_clutter(name: str) -> bool:
    return name.startswith((".", "~$", "__MACOSX")) and name != ".."


def file_entry(path: Path) -> FileEntry:
    def opened() -> IO[bytes]:
        if path.exists() and not path.is_file():
            raise OSError("not an ordinary file")
        return path.open("rb")

    status = path.stat() if path.exists() else path.lstat()
    modified = datetime.fromtimestamp(status.st_mtime, UTC)
    return FileEntry(_normal(Path(os.path.normpath(path.absolute())).as_posix()), status.st_size, modified, opened)


def folder_entries(folder: Path, on_error: Callable[[OSError], None]) -> list[FileEntry]:
    """Every file below a folder but hidden ones. Links to folders are not followed."""
    entries = []
    for parent, folders, names in os.walk(folder, onerror=on_error):
        folders[:] = sorted(name for name in folders if not _is_clutter(name))
        for name in sorted(name for name in names if not _is_clutter(name)):
            try:
                entries.append(file_entry(Path(parent, name)))
            except OSError as error:
                on_error(error)
    return entries


def open_zip(stream: IO[bytes], most_bytes: int | None = None) -> zipfile.ZipFile:
    most_bytes = most_bytes or limits.ZIP_UNPACKED_BYTES
    try:
        bundle = zipfile.ZipFile(stream)
    except _ZIP_FAULTS as error:
        raise UnreadableError(Report("files.bad_zip")) from error
    if len(bundle.infolist()) > limits.ZIP_MEMBERS:
        raise UnreadableError(Report("files.zip_members", limit=limits.ZIP_MEMBERS))
    if sum(member.file_size for member in bundle.infolist()) > most_bytes:
        raise UnreadableError(Report("files.zip_size", limit=most_bytes // limits.MEGABYTE))
    return bundle


def outer_file(location: str) -> Path | None:
    """The file on disk that has this key, or the zip in which it lies."""
    path = Path(location)
    return next(filter(os.path.isfile, (path, *path.parents)), None) if path.is_absolute() else None


class Locator(ExitStack):
    """Reads entries by their keys, whether they are files or lie in zips. Each zip is opened once."""

    def __init__(self, spill_to: Path) -> None:
        super().__init__()
        self._spill_to = spill_to
        self._zips: dict[PurePosixPath, dict[PurePosixPath, FileEntry]] = {}

    def _open(self, bundle: FileEntry, *, is_inner: bool) -> IO[bytes]:
        """Not left inside `_reading`, which would blame the zip for the caller's later faults."""
        if is_inner:
            return self.enter_context(seekable(bundle, self._spill_to))
        try:
            return self.enter_context(bundle.open())
        except OSError as error:
            raise UnreadableError(Report("files.cannot_be_read", cause=error.strerror or error)) from error

    def _members(self, bundle: FileEntry, *, is_inner: bool) -> dict[PurePosixPath, FileEntry]:
        if bundle.path not in self._zips:
            stream = self._open(bundle, is_inner=is_inner)
            members = zip_entries(self.enter_context(open_zip(stream)), bundle)
            self._zips[bundle.path] = {member.path: member for member in reversed(members)}
        return self._zips[bundle.path]

    def read(self, location: str) -> bytes:
        if (outer := outer_file(location)) is None:
            raise UnreadableError(Report("media.moved", location=location))
        entry = on_disk = file_entry(outer)
        path = PurePosixPath(location)
        while entry.key != location:
            members = self._members(entry, is_inner=entry is not on_disk)
            inner = next((members[place] for place in (path, *path.parents) if place in members), None)
            if inner is None:
                raise UnreadableError(Report("media.not_in_zip", zip=entry.key))
            entry = inner
        return entry.read()


def read_at(location: str, spill_to: Path) -> bytes:
    with Locator(spill_to) as locator:
        return locator.read(location)


def zip_entries(bundle: zipfile.ZipFile, outer: FileEntry) -> list[FileEntry]:
    entries = []
    for member in bundle.infolist():
        name, modified = member.filename, outer.modified
        # Many programs write UTF-8 names without saying so.
        with suppress(UnicodeError):
            name = name if member.flag_bits & _UTF8_NAME else name.encode("cp437").decode()
        with suppress(ValueError):
            modified = datetime(*member.date_time)
        parts = [part for part in _normal(name.replace("\\", "/")).parts if part not in ("/", "..")]
        if parts and not name.endswith("/") and not any(map(_is_clutter, parts)):
            entries.append(
                FileEntry(outer.path.joinpath(*parts), member.file_size, modified, partial(bundle.open, member))
            )
    return entries
