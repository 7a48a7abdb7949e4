"""Walk files, folders and zips, and hand each thing to its reader."""

import re
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from mizeh_core import limits
from mizeh_core.errors import UnreadableError, as_unreadable, sentence_of
from mizeh_core.reports import Report
from mizeh_core.settings import Settings
from mizeh_core.sources.backup import Backup, read_backup
from mizeh_core.sources.contacts import is_vcard, read_contacts_csv, read_vcards
from mizeh_core.sources.databases import places
from mizeh_core.sources.databases.reading import is_database, read_database
from mizeh_core.sources.decoding import decode
from mizeh_core.sources.documents import is_document, is_photo, read_document
from mizeh_core.sources.endings import with_ending
from mizeh_core.sources.entries import FileEntry, file_entry, folder_entries, open_zip, seekable, zip_entries
from mizeh_core.sources.media_kinds import media_kind
from mizeh_core.sources.paperless_export import (
    ForeignManifestError,
    exported_files,
    is_split_manifest,
    manifest_rows,
    read_manifest,
)
from mizeh_core.sources.records import (
    AddressBook,
    ChatHistory,
    ChatRecord,
    ContactRecord,
    DateOrder,
    DocumentRecord,
    RemovedDocument,
)
from mizeh_core.sources.unread import Unread
from mizeh_core.sources.whatsapp.attached import take_attachments
from mizeh_core.sources.whatsapp.chat import is_named_as_chat, looks_like_chat, read_chat, title_in
from mizeh_core.sources.whatsapp.web import is_named_as_web_chat, title_in_markdown

FileType = Literal["chat", "document", "contacts"]
Record = ChatRecord | DocumentRecord | RemovedDocument | ContactRecord | Backup | AddressBook | ChatHistory
OnFile = Callable[[int, int], None]
"""Is told how many are done, and of how many."""
_DEEPEST_ZIP = 2
_CONTACTS, _TABLES, _BACKUPS = (".vcf", ".vcard"), (".csv", ".tsv"), (".jsonl", ".ndjson", ".json")


@dataclass(frozen=True)
class Found:
    """What became of one file: its records, or the reason that it has none. With neither, it was passed over."""

    name: str
    records: tuple[Record, ...] = ()
    problem: str | None = None


class _Listing(NamedTuple):
    """The files at one of the paths given."""

    path: Path
    entries: list[FileEntry]
    errors: list[OSError]
    is_file: bool = False


def _unwatched(done: int, total: int) -> None:
    pass


@dataclass(frozen=True)
class Reader:
    settings: Settings
    kind: FileType | None = None
    date_order: DateOrder | None = None
    ask_key: Callable[[], str] = str
    """Gives the key of an encrypted Android backup. It is called for each such file."""
    restores: bool = False
    """Whether what was forgotten is wanted back."""
    is_dropped: bool = False
    """Whether the files go when the import ends, so that their media must be kept."""
    named: frozenset[PurePosixPath] = frozenset()
    """The files that were given by name. One that cannot be read is a mistake, and is not passed over."""

    def read_paths(self, paths: Sequence[Path], on_file: OnFile = _unwatched) -> Iterator[Found]:
        """In their order, but a file goes with the chat or the database that it belongs to, wherever that is listed."""
        listings = [self._listing(path) for path in paths]
        unread = self._unread([entry for listing in listings for entry in listing.entries])
        named = frozenset(listing.entries[0].path for listing in listings if listing.is_file)
        for done, listing in enumerate(listings):
            on_file(done, len(listings))
            try:
                yield from replace(self, named=named)._read_listing(listing, unread, on_file)
            except OSError as error:
                yield _failure(listing.path, error)
            yield from (_failure(error.filename or listing.path, error) for error in listing.errors)

    def _listing(self, path: Path) -> _Listing:
        errors: list[OSError] = []
        try:
            if path.exists() and not path.is_dir():
                return _Listing(path, [file_entry(path)], errors, is_file=True)
            is_walked = path.exists() and not places.is_iphone_backup(path)
        except OSError as error:
            return _Listing(path, [], [error])
        entries, home = folder_entries(path, errors.append) if is_walked else [], self.settings.home.as_posix()
        return _Listing(path, [entry for entry in entries if not entry.path.is_relative_to(home)], errors)

    def _unread(self, entries: Sequence[FileEntry]) -> Unread:
        return Unread(entries, with_databases=self.kind in (None, "chat"))

    def _read_listing(self, listing: _Listing, unread: Unread, on_file: OnFile) -> Iterator[Found]:
        path, entries = listing.path, listing.entries
        if listing.is_file:
            yield from self._read_chats_beside(entries[0], unread, depth=0)
            if unread.take(entries[0]):
                yield from self._read_file(path, entries[0], unread, on_file)
        elif listing.errors and not entries:
            return
        elif not path.exists():
            yield Found(str(path), problem=Report("files.missing"))
        elif places.is_iphone_backup(path):
            yield from self._read_iphone_backup(path, on_file)
        else:
            is_untouched = all(entry in unread for entry in entries)
            results = self._read_entries(entries, unread, 0, on_file)
            yield from self._or_refuse(str(path), results) if is_untouched else results

    def _read_file(self, path: Path, entry: FileEntry, unread: Unread, on_file: OnFile) -> Iterator[Found]:
        if entry.name == "manifest.json":
            parts = filter(is_split_manifest, folder_entries(path.parent, lambda _: None))
            yield from self._read_paperless(entry, list(parts), named=True)
        elif places.is_companion(path):
            yield Found(str(path))
        elif self.kind in (None, "chat") and is_database(entry):
            yield from self._read_database(places.on_disk(path), on_file)
        else:
            yield from self._read_entry(entry, unread.beside(entry), depth=0)

    def _read_iphone_backup(self, folder: Path, on_file: OnFile) -> Iterator[Found]:
        databases = places.databases_in_backup(folder)
        for database in databases:
            yield from self._read_database(places.on_disk(database), on_file)
        if not databases:
            yield Found(str(folder), problem=Report("databases.no_chats_in_backup"))

    def _read_database(self, source: places.DatabaseFile, on_rows: OnFile) -> Iterator[Found]:
        try:
            with as_unreadable():
                for records in read_database(source, self.settings, self.ask_key, on_rows):
                    yield Found(source.file.key, records)
        except UnreadableError as error:
            if source.is_spare:
                note = Report("databases.spare", cause=error)
                yield Found(source.file.key, (AddressBook([], [note]),))
            else:
                yield Found(source.file.key, problem=sentence_of(error))

    def _or_refuse(self, name: str, results: Iterator[Found]) -> Iterator[Found]:
        """A folder or zip with nothing to read is a mistake."""
        empty = True
        for found in results:
            empty &= not (found.records or found.problem)
            yield found
        if empty:
            no_chat = Report("files.holds_no_chat", advice=Report("files.how_to_export"))
            yield Found(name, problem=no_chat if self.kind == "chat" else Report("files.holds_nothing"))

    def _read_entries(self, entries: list[FileEntry], unread: Unread, depth: int, on_file: OnFile) -> Iterator[Found]:
        if self.kind in (None, "chat"):
            for source in places.databases_among(entries, is_on_disk=not depth):
                unread.take(source.file)
                yield from self._read_database(source, on_file)
        entries = [entry for entry in entries if entry in unread]
        if self.kind in (None, "document"):
            manifests = [entry for entry in entries if entry.name == "manifest.json" and _is_list(entry)]
            # The deepest goes first, so that an export inside another's folder keeps its own parts.
            for manifest in sorted(manifests, key=lambda entry: -len(entry.path.parts)):
                inside = (entry for entry in entries if entry.path.is_relative_to(manifest.path.parent))
                parts = [entry for entry in inside if is_split_manifest(entry)]
                taken = yield from self._read_paperless(manifest, parts, named=False)
                entries = [entry for entry in entries if entry.path not in taken]
        for done, entry in enumerate(sorted(entries, key=lambda entry: not _may_be_chat(entry))):
            on_file(done, len(entries))
            yield from self._read_chats_beside(entry, unread, depth)
            if unread.take(entry):
                yield from self._read_entry(entry, unread.beside(entry), depth)

    def _read_chats_beside(self, entry: FileEntry, unread: Unread, depth: int) -> Iterator[Found]:
        """They go first, since they take their attachments out of the folder."""
        if self.kind not in (None, "chat") or _may_be_chat(entry):
            return
        for file in sorted(unread.possible_chats(entry), key=lambda file: not _may_be_chat(file)):
            if file in unread and (_may_be_chat(file) or _reads_as_chat(file)):
                unread.take(file)
                yield from self._read_entry(file, unread.beside(file), depth)

    def _read_paperless(
        self, manifest: FileEntry, parts: list[FileEntry], *, named: bool
    ) -> Generator[Found, None, set[PurePosixPath]]:
        """Returns the files that the export accounts for: its manifests, and the originals of the texts in them."""
        rows, taken = [], set()
        for entry in (manifest, *parts):
            try:
                with as_unreadable():
                    rows += manifest_rows(entry)
            except UnreadableError as error:
                if isinstance(error, ForeignManifestError) and not (named and entry is manifest):
                    continue
                yield Found(entry.key, problem=sentence_of(error))
            taken.add(entry.path)
        if not rows:
            return taken
        try:
            with as_unreadable():
                records = tuple(read_manifest(rows, self.settings))
            yield Found(manifest.key, records)
        except UnreadableError as error:
            yield Found(manifest.key, problem=sentence_of(error))
        return taken | exported_files(rows, manifest.path.parent)

    def _read_entry(self, entry: FileEntry, beside: dict[str, FileEntry], depth: int) -> Iterator[Found]:
        named = entry.path in self.named
        try:
            with as_unreadable():
                if entry.suffix == ".zip":
                    yield from self._read_zip(entry, depth)
                elif (text := self._chat_text(entry, named)) is not None:
                    yield from self._read_chat(entry, text, beside)
                else:
                    yield Found(
                        entry.key, self._records(with_ending(entry) if entry.name.endswith(".") else entry, named)
                    )
        except UnreadableError as error:
            yield Found(entry.key, problem=sentence_of(error))

    def _read_zip(self, entry: FileEntry, depth: int) -> Iterator[Found]:
        if depth >= _DEEPEST_ZIP:
            raise UnreadableError(Report("files.deep_zip"))
        with seekable(entry, self.settings.home) if depth else entry.open() as stream, open_zip(stream) as bundle:
            members = zip_entries(bundle, entry)
            reader = replace(self, kind="chat") if self.kind is None and title_in(entry.name) else self
            # Only the member that shares the zip's title is its chat: an export can also be someone's attachment.
            members.sort(key=lambda member: title_in(member.name) not in (None, title_in(entry.name)))
            results = reader._read_entries(members, reader._unread(members), depth + 1, _unwatched)
            yield from reader._or_refuse(entry.key, results)

    def _chat_text(self, entry: FileEntry, named: bool) -> str | None:
        if self.kind == "chat" and named:
            return decode(entry.read(), self.settings.region)
        if self.kind not in (None, "chat") or entry.suffix != ".txt":
            return None
        text = decode(entry.read(), self.settings.region)
        return text if is_named_as_chat(entry.name) or looks_like_chat(text) else None

    def _read_chat(self, entry: FileEntry, text: str, beside: dict[str, FileEntry]) -> Iterator[Found]:
        title = _take_web_title(entry, beside) or title_in(entry.name) or title_in(entry.path.parent.name)
        chat = read_chat(text, title, files=beside, order=self.date_order)
        if not chat.messages and not is_named_as_chat(entry.name):
            raise UnreadableError(Report("files.no_sender", advice=Report("files.how_to_export")))
        if chat.title is None and not _may_be_chat(entry):
            chat.title = entry.path.stem
        take_attachments(chat, beside, self.settings)
        yield Found(entry.key, (chat,))

    def _records(self, entry: FileEntry, named: bool) -> tuple[Record, ...]:
        region = self.settings.region
        if self.kind == "document":
            return (read_document(entry, self.settings),) if named or is_document(entry) else ()
        if self.kind == "chat":
            return ()
        if entry.suffix in _CONTACTS + _TABLES or (self.kind == "contacts" and named):
            text = decode(entry.read(), region, longest_line=limits.FILE_BYTES, errors="replace")
            if is_vcard(text) or entry.suffix in _CONTACTS:
                return tuple(read_vcards(text, region))
            is_meant = named or re.search("(?i)phone|contact", entry.name + text[:2000])
            return tuple(read_contacts_csv(text, region)) if is_meant else ()
        if self.kind == "contacts":
            return ()
        if _starts_with(entry, '{"kind"') if named or entry.suffix in _BACKUPS else False:
            return (read_backup(decode(entry.read(), longest_line=limits.FILE_BYTES)),)
        if is_document(entry) or (named and is_photo(entry)):
            return (read_document(entry, self.settings),)
        if named and entry.suffix == ".json":
            return tuple(read_manifest(manifest_rows(entry), self.settings))
        if named and media_kind(entry.name) in ("voice", "audio") and self.is_dropped:
            raise UnreadableError(Report("drops.lone_recording"))
        if named:
            raise UnreadableError(Report("files.unknown_type"))
        return ()


def _may_be_chat(entry: FileEntry) -> bool:
    return is_named_as_chat(entry.name) or is_named_as_web_chat(entry.name)


def _reads_as_chat(entry: FileEntry) -> bool:
    try:
        with as_unreadable():
            return looks_like_chat(decode(entry.read()))
    except UnreadableError:
        return False


def _failure(path: object, error: OSError) -> Found:
    return Found(str(path), problem=Report("files.cannot_be_read", cause=error.strerror))


def _take_web_title(chat: FileEntry, beside: dict[str, FileEntry]) -> str | None:
    """Only the Markdown copy of a Web export has its title. The copy is not a document."""
    name = f"{chat.path.stem}.md"
    with suppress(UnreadableError):
        if name in beside and (title := title_in_markdown(decode(beside[name].read()))):
            del beside[name]
            return title
    return None


def _starts_with(entry: FileEntry, opening: str) -> bool:
    head = replace(entry, size=min(entry.size, 256)).read().replace(b"\0", b"")
    return head.lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith(opening.encode())


def _is_list(entry: FileEntry) -> bool:
    """Other programs write a manifest.json too, but theirs is an object."""
    try:
        return not _starts_with(entry, "{")
    except UnreadableError:
        return True
