"""Walk files, folders and zips, and hand each thing to its reader."""

import re
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Literal

from mizeh_core import limits
from mizeh_core.errors import UnreadableError, as_unreadable
from mizeh_core.settings import Settings
from mizeh_core.sources.backup import Backup, read_backup
from mizeh_core.sources.contacts import is_vcard, read_contacts_csv, read_vcards
from mizeh_core.sources.databases import places
from mizeh_core.sources.databases.reading import is_database, read_database
from mizeh_core.sources.decoding import decode
from mizeh_core.sources.documents import is_document, is_photo, read_document
from mizeh_core.sources.entries import Entry, file_entry, folder_entries, open_zip, seekable, zip_entries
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
from mizeh_core.sources.whatsapp.attached import take_attachments
from mizeh_core.sources.whatsapp.chat import HOW_TO_EXPORT, is_named_as_chat, looks_like_chat, read_chat, title_in
from mizeh_core.sources.whatsapp.web import MEDIA_FOLDER, is_named_as_web_chat, title_in_markdown

FileType = Literal["chat", "document", "contacts"]
Record = ChatRecord | DocumentRecord | RemovedDocument | ContactRecord | Backup | AddressBook | ChatHistory
_DEEPEST_ZIP = 2
_CONTACTS, _TABLES, _BACKUPS = (".vcf", ".vcard"), (".csv", ".tsv"), (".jsonl", ".ndjson", ".json")


@dataclass(frozen=True)
class Found:
    """What became of one file: its records, or the reason that it has none. With neither, it was passed over."""

    name: str
    records: tuple[Record, ...] = ()
    problem: str | None = None


@dataclass(frozen=True)
class Reader:
    settings: Settings
    kind: FileType | None = None
    date_order: DateOrder | None = None
    ask_key: Callable[[], str] = str
    """Gives the key of an encrypted Android backup. It is called for each such file."""

    def read_path(self, path: Path, on_file: Callable[[int, int], None] = lambda done, total: None) -> Iterator[Found]:
        try:
            if not path.exists():
                yield Found(str(path), problem="no such file or folder; check the path")
            elif places.is_iphone_backup(path):
                yield from self._read_iphone_backup(path, on_file)
            elif path.is_dir() or path.name == "manifest.json":
                yield from self._read_folder(path, on_file)
            elif places.is_companion(path):
                yield Found(str(path))
            elif self.kind in (None, "chat") and is_database(file_entry(path)):
                yield from self._read_database(places.on_disk(path), on_file)
            else:
                yield from self._read_entry(file_entry(path), {}, named=True, depth=0)
        except OSError as error:
            yield Found(str(path), problem=f"it cannot be read ({error.strerror})")

    def _read_iphone_backup(self, folder: Path, on_file: Callable[[int, int], None]) -> Iterator[Found]:
        if database := places.database_in_backup(folder):
            yield from self._read_database(places.on_disk(database), on_file)
        else:
            advice = "turn off WhatsApp's own end-to-end encrypted backup, and back the phone up again"
            yield Found(str(folder), problem=f"this iPhone backup holds no WhatsApp chats; {advice}")

    def _read_database(self, source: places.Source, on_rows: Callable[[int, int], None]) -> Iterator[Found]:
        try:
            with as_unreadable():
                for records in read_database(source, self.settings, self.ask_key, on_rows):
                    yield Found(source.file.key, records)
        except UnreadableError as error:
            yield Found(source.file.key, problem=str(error))

    def _read_folder(self, path: Path, on_file: Callable[[int, int], None]) -> Iterator[Found]:
        errors: list[OSError] = []
        entries = folder_entries(path if path.is_dir() else path.parent, errors.append)
        if not path.is_dir():
            parts = [entry for entry in entries if is_split_manifest(entry)]
            yield from self._read_paperless(file_entry(path), parts, named=True)
            return
        home = PurePosixPath(self.settings.home.as_posix())
        entries = [entry for entry in entries if not entry.path.is_relative_to(home)]
        yield from self._or_refuse(str(path), self._read_entries(entries, 0, on_file))
        yield from (Found(str(error.filename), problem=f"it cannot be read ({error.strerror})") for error in errors)

    def _or_refuse(self, name: str, results: Iterator[Found]) -> Iterator[Found]:
        """A folder or zip with nothing to read is a mistake."""
        empty = True
        for found in results:
            empty &= not (found.records or found.problem)
            yield found
        if empty:
            wanted = (
                f"WhatsApp export; {HOW_TO_EXPORT}"
                if self.kind == "chat"
                else "WhatsApp export, document or contact list"
            )
            yield Found(name, problem=f"it holds no {wanted}")

    def _read_entries(self, entries: list[Entry], depth: int, on_file: Callable[[int, int], None]) -> Iterator[Found]:
        if self.kind in (None, "chat"):
            databases, entries = places.take_databases(entries, is_on_disk=not depth)
            for source in databases:
                yield from self._read_database(source, on_file)
        if self.kind in (None, "document"):
            manifests = [entry for entry in entries if entry.name == "manifest.json" and _is_list(entry)]
            # The deepest goes first, so that an export inside another's folder keeps its own parts.
            for manifest in sorted(manifests, key=lambda entry: -len(entry.path.parts)):
                inside = (entry for entry in entries if entry.path.is_relative_to(manifest.path.parent))
                parts = [entry for entry in inside if is_split_manifest(entry)]
                taken = yield from self._read_paperless(manifest, parts, named=False)
                entries = [entry for entry in entries if entry.path not in taken]
        folders: dict[PurePosixPath, dict[str, Entry]] = defaultdict(dict)
        media = {entry.path.parent / MEDIA_FOLDER for entry in entries if is_named_as_web_chat(entry.name)}
        for entry in entries:
            folder, name = _place(entry, media)
            folders[folder][name] = entry
        # Chats go first: they take their attachments out of the folder.
        for done, entry in enumerate(sorted(entries, key=lambda entry: not _may_be_chat(entry))):
            on_file(done, len(entries))
            folder, name = _place(entry, media)
            beside = folders[folder]
            if beside.pop(name, None):
                yield from self._read_entry(entry, beside, named=False, depth=depth)

    def _read_paperless(
        self, manifest: Entry, parts: list[Entry], *, named: bool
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
                yield Found(entry.key, problem=str(error))
            taken.add(entry.path)
        if not rows:
            return taken
        try:
            with as_unreadable():
                records = tuple(read_manifest(rows, self.settings))
            yield Found(manifest.key, records)
        except UnreadableError as error:
            yield Found(manifest.key, problem=str(error))
        return taken | exported_files(rows, manifest.path.parent)

    def _read_entry(self, entry: Entry, beside: dict[str, Entry], *, named: bool, depth: int) -> Iterator[Found]:
        try:
            with as_unreadable():
                if entry.suffix == ".zip":
                    yield from self._read_zip(entry, depth)
                elif (text := self._chat_text(entry, named)) is not None:
                    yield from self._read_chat(entry, text, beside)
                else:
                    yield Found(entry.key, self._records(entry, named))
        except UnreadableError as error:
            yield Found(entry.key, problem=str(error))

    def _read_zip(self, entry: Entry, depth: int) -> Iterator[Found]:
        if depth >= _DEEPEST_ZIP:
            raise UnreadableError("it is a zip in a zip in a zip; unzip the outer one first")
        with seekable(entry, self.settings.home) if depth else entry.open() as stream, open_zip(stream) as bundle:
            members = zip_entries(bundle, entry)
            reader = replace(self, kind="chat") if self.kind is None and title_in(entry.name) else self
            # Only the member that shares the zip's title is its chat: an export can also be someone's attachment.
            members.sort(key=lambda member: title_in(member.name) not in (None, title_in(entry.name)))
            yield from reader._or_refuse(entry.key, reader._read_entries(members, depth + 1, lambda done, total: None))

    def _chat_text(self, entry: Entry, named: bool) -> str | None:
        if self.kind == "chat" and named:
            return decode(entry.read())
        if self.kind not in (None, "chat") or entry.suffix != ".txt":
            return None
        text = decode(entry.read())
        return text if is_named_as_chat(entry.name) or looks_like_chat(text) else None

    def _read_chat(self, entry: Entry, text: str, beside: dict[str, Entry]) -> Iterator[Found]:
        title = _take_web_title(entry, beside) or title_in(entry.name) or title_in(entry.path.parent.name)
        chat = read_chat(text, title, files=beside, order=self.date_order)
        if not chat.messages and not is_named_as_chat(entry.name):
            raise UnreadableError(f"not a WhatsApp export: no line has a sender; {HOW_TO_EXPORT}")
        if chat.title is None and not _may_be_chat(entry):
            chat.title = entry.path.stem
        take_attachments(chat, beside, self.settings)
        yield Found(entry.key, (chat,))

    def _records(self, entry: Entry, named: bool) -> tuple[Record, ...]:
        region = self.settings.region
        if self.kind == "document":
            return (read_document(entry, self.settings),) if named or is_document(entry) else ()
        if self.kind == "chat":
            return ()
        if entry.suffix in _CONTACTS + _TABLES or (self.kind == "contacts" and named):
            text = decode(entry.read(), longest_line=limits.FILE_BYTES, errors="replace")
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
        if named:
            raise UnreadableError(
                "not a WhatsApp export, a contact list or a known type of document; if it is text, pass --as document"
            )
        return ()


def _may_be_chat(entry: Entry) -> bool:
    return is_named_as_chat(entry.name) or is_named_as_web_chat(entry.name)


def _place(entry: Entry, media: set[PurePosixPath]) -> tuple[PurePosixPath, str]:
    """A file's folder and its name there. The files in a Web export's media folder count as beside its chat."""
    folder = entry.path.parent
    return (folder.parent, f"{MEDIA_FOLDER}/{entry.name}") if folder in media else (folder, entry.name)


def _take_web_title(chat: Entry, beside: dict[str, Entry]) -> str | None:
    """Only the Markdown copy of a Web export has its title. The copy is not a document."""
    name = f"{chat.path.stem}.md"
    with suppress(UnreadableError):
        if name in beside and (title := title_in_markdown(decode(beside[name].read()))):
            del beside[name]
            return title
    return None


def _starts_with(entry: Entry, opening: str) -> bool:
    head = replace(entry, size=min(entry.size, 256)).read().replace(b"\0", b"")
    return head.lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith(opening.encode())


def _is_list(entry: Entry) -> bool:
    """Other programs write a manifest.json too, but theirs is an object."""
    try:
        return not _starts_with(entry, "{")
    except UnreadableError:
        return True
