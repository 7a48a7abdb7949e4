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
            raise UnreadableError(f"it is over the limit of {limits.FILE_BYTES // limits.MEGABYTE} MB a file; split it")
        with _reading(self) as stream:
            # A zip can lie about a member's size.
            return stream.read(self.size)


@contextmanager
def _reading(entry: FileEntry) -> Iterator[IO[bytes]]:
    try:
        with entry.open() as stream:
            yield stream
    except _ZIP_FAULTS as error:
        raise UnreadableError(f"it cannot be read ({getattr(error, 'strerror', None) or error})") from error
    except RuntimeError as error:
        raise UnreadableError("its zip needs a password; unzip it first") from error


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
        raise UnreadableError("it is damaged or cut short, and cannot be unzipped; copy it again") from error
    if len(bundle.infolist()) > limits.ZIP_MEMBERS:
        raise UnreadableError(f"it holds more than the limit of {limits.ZIP_MEMBERS:,} files; split it")
    if sum(member.file_size for member in bundle.infolist()) > most_bytes:
        raise UnreadableError(f"it unpacks to more than the limit of {most_bytes // limits.MEGABYTE:,} MB; split it")
    return bundle


def read_at(location: str, spill_to: Path) -> bytes:
    """The bytes of the entry that has this key, whether it is a file or lies in a zip."""
    path = Path(location)
    outer = next((place for place in (path, *path.parents) if place.is_file()), None)
    if outer is None:
        raise UnreadableError(f"it is no longer at {location}; import its export again from where it is now")
    entry = file_entry(outer)
    with ExitStack() as stack:
        stream = _reading(entry)
        while entry.key != location:
            members = zip_entries(stack.enter_context(open_zip(stack.enter_context(stream))), entry)
            inner = next((member for member in members if f"{location}/".startswith(f"{member.key}/")), None)
            if inner is None:
                raise UnreadableError(f"{entry.key} no longer holds it; import its export again")
            entry, stream = inner, seekable(inner, spill_to)
        return entry.read()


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
