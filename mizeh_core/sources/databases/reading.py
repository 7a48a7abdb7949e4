"""One of WhatsApp's databases, from its file to its records."""

import re
import sqlite3
from collections.abc import Callable, Iterator

from mizeh_core.errors import UnreadableError
from mizeh_core.reports import Report
from mizeh_core.settings import Settings
from mizeh_core.sources.databases.android import is_android, read_android
from mizeh_core.sources.databases.apple import is_apple, read_apple
from mizeh_core.sources.databases.histories import Histories
from mizeh_core.sources.databases.places import (
    ANDROID_COMPANIONS,
    APPLE_COMPANIONS,
    DatabaseFile,
    is_in_iphone_backup,
    is_increment,
    is_named_as_database,
    name_beside,
)
from mizeh_core.sources.databases.rows import Contents
from mizeh_core.sources.databases.snapshot import ENCRYPTED, Snapshots, is_sqlite, snapshots
from mizeh_core.sources.databases.tables import Tables
from mizeh_core.sources.entries import FileEntry
from mizeh_core.sources.records import AddressBook, ChatHistory

_ANY_ENCRYPTED = re.compile(r"\.crypt\d+")
# Ids are random, so each transaction rewrites most of their index. The first is small, for indexing to start.
_FIRST_BATCH, _LARGEST_BATCH = 2_000, 50_000


def is_database(entry: FileEntry) -> bool:
    return is_named_as_database(entry) or bool(_ANY_ENCRYPTED.fullmatch(entry.suffix)) or is_sqlite(entry)


def _check_opening(file: FileEntry) -> None:
    if is_increment(file.name):
        raise UnreadableError(Report("databases.increment", advice=Report("databases.for_later")))
    if file.suffix == ENCRYPTED or is_sqlite(file):
        return
    if _ANY_ENCRYPTED.fullmatch(file.suffix):
        raise UnreadableError(
            Report("databases.old_crypt", suffix=file.suffix, advice=Report("databases.how_to_get_key"))
        )
    if is_in_iphone_backup(file):
        raise UnreadableError(Report("databases.iphone_encrypted"))
    raise UnreadableError(Report("databases.not_sqlite", suffix=ENCRYPTED))


def _companion(copies: Snapshots, name: str, notes: list[str]) -> Tables | None:
    """One that cannot be read costs only its names."""
    try:
        if tables := copies.open(name):
            tables.check()
    except (UnreadableError, sqlite3.DatabaseError) as error:
        notes.append(Report("databases.names_left_out", name=name, cause=error))
        return None
    return tables


def _contents(source: DatabaseFile, copies: Snapshots, settings: Settings, notes: list[str]) -> Contents:
    tables, near, beside = copies.open(source.file.name), source.near, name_beside(source.file)
    if tables and is_apple(tables):
        companions = [found for name in APPLE_COMPANIONS if (found := _companion(copies, beside(name), notes))]
        return read_apple(tables, companions, lambda path: near(beside(f"Message/{path}")) or near(beside(path)))
    if tables and is_android(tables):
        contacts = next(filter(None, (_companion(copies, name, notes) for name in ANDROID_COMPANIONS)), None)
        contents = read_android(tables, contacts, lambda path: near(f"../{path}") or near(path), settings)
        if not contents.accounts.saved():
            notes.append(Report("databases.no_names"))
        return contents
    raise UnreadableError(Report("databases.foreign"))


def _batches(histories: Histories) -> Iterator[tuple[ChatHistory, ...]]:
    batch, size, enough = [], 0, _FIRST_BATCH
    for history in histories:
        batch.append(history)
        if (size := size + len(history.messages)) >= enough:
            yield tuple(batch)
            batch, size, enough = [], 0, min(2 * enough, _LARGEST_BATCH)
    if batch:
        yield tuple(batch)


def read_database(
    source: DatabaseFile, settings: Settings, ask_key: Callable[[], str], on_rows: Callable[[int, int], None]
) -> Iterator[tuple[AddressBook | ChatHistory, ...]]:
    """Its contacts, and then its chats in batches, so that the first are indexed while the rest are read."""
    _check_opening(source.file)
    notes: list[str] = []
    if source.increments:
        notes.append(
            Report("databases.later_changes", names=", ".join(source.increments), advice=Report("databases.for_later"))
        )
    try:
        with snapshots(settings.home, source.near, ask_key) as copies:
            contents = _contents(source, copies, settings, notes)
            yield (AddressBook(contents.accounts.saved(), notes),)
            histories, done = Histories(contents, settings), 0
            for batch in _batches(histories):
                yield batch
                on_rows(done := done + sum(len(history.messages) for history in batch), contents.total)
    except sqlite3.DatabaseError as error:
        raise UnreadableError(Report("databases.cut_short", cause=error)) from error
    left_out = {"databases.unplaced": histories.unplaced, "databases.unknown": histories.unknown}
    remarks: list[str] = [Report(key, count=count) for key, count in left_out.items() if count]
    if remarks or not done:
        yield (AddressBook([], remarks or [Report("databases.empty")]),)
