"""Import files into the record. Each file is one transaction, so a bad one costs only itself."""

import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from mizeh_core.archive.bulk import restore_indexes
from mizeh_core.archive.chats import add_chat, all_chats
from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import COUNTED_AS, Change, add_document, remove_document
from mizeh_core.archive.handles import add_contact
from mizeh_core.archive.live import apply_amendments
from mizeh_core.errors import MizehError
from mizeh_core.ingest.backup import restore
from mizeh_core.ingest.histories import add_address_book, add_history
from mizeh_core.ingest.live_twins import join_live_chats
from mizeh_core.ingest.owner import name_owner, settle_owner
from mizeh_core.people.directory import LiveDirectory
from mizeh_core.progress import Progress, quietly
from mizeh_core.settings import Settings
from mizeh_core.sources.discovery import Found, Reader, Record
from mizeh_core.sources.records import (
    AddressBook,
    ChatHistory,
    ChatRecord,
    ContactRecord,
    DocumentRecord,
    RemovedDocument,
)

# The file's fault. A full disk or a damaged archive is not, and ends the import.
_BAD_VALUES = (ArithmeticError, LookupError, TypeError, ValueError, sqlite3.IntegrityError, sqlite3.DataError)


@dataclass
class Summary:
    counts: Counter[str] = field(default_factory=Counter)
    """New chats, messages, documents and contacts; documents updated and removed; things repeated; files skipped;
    and a database's messages that stay forgotten or excluded."""
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)
    """What is left for the owner to do."""

    def count_document(self, change: Change) -> None:
        self.counts[COUNTED_AS[change]] += 1


def import_paths(
    archive: Archive,
    reader: Reader,
    paths: Sequence[Path],
    *,
    me: str | None = None,
    progress: Progress = quietly,
    give_way: Callable[[], None] = lambda: None,
) -> Summary:
    """`give_way` is called before each batch of a database's chats, which keeps other writers out for a while."""
    summary, undated = Summary(), []
    for found in reader.read_paths(paths, partial(progress, "Reading")):
        if _is_from_database(found):
            give_way()
        # A chat that cannot tell its days from its months waits for the chats that can.
        if any(isinstance(record, ChatRecord) and not record.order_is_known for record in found.records):
            undated.append(found)
        else:
            _store(archive, found, reader.settings, summary)
    for found in undated:
        _store(archive, found, reader.settings, summary)
    progress("Reading", len(paths), len(paths))
    try:
        if me:
            name_owner(archive, me)
    except MizehError as error:
        summary.problems.append(str(error))
    settle_owner(archive)
    with archive.transaction():
        unjoined = len(all_chats(archive))
        repeated = join_live_chats(archive, LiveDirectory(archive, reader.settings.region))
        summary.counts.update(messages=-min(repeated, summary.counts["messages"]), repeated=repeated)
        summary.counts["chats"] -= min(unjoined - len(all_chats(archive)), summary.counts["chats"])
        archive.set_meta("imported", int(time.time()))
    return summary


def _is_from_database(found: Found) -> bool:
    return any(isinstance(record, ChatHistory) for record in found.records)


def _store(archive: Archive, found: Found, settings: Settings, summary: Summary) -> None:
    if found.problem:
        summary.problems.append(f"{found.name}: {found.problem}.")
    elif not found.records:
        summary.counts["skipped"] += 1
    if not _is_from_database(found):
        # An export finds its chat by the times of its messages.
        restore_indexes(archive)
    own = Summary()
    try:
        with archive.transaction():
            notes = [note for record in found.records for note in _store_record(archive, record, settings, own)]
            if _is_from_database(found):
                apply_amendments(archive)
    except _BAD_VALUES as error:
        summary.problems.append(
            f"{found.name}: it holds a value that cannot be stored ({type(error).__name__}: {error})."
        )
        return
    summary.counts.update(own.counts)
    summary.notes += [f"{found.name}: {note}." for note in notes]


def _store_record(archive: Archive, record: Record, settings: Settings, summary: Summary) -> list[str]:
    """Returns what the owner should know about how it was read."""
    if isinstance(record, ChatRecord):
        added = add_chat(archive, record, settings.region)
        summary.counts.update(
            chats=int(added.is_new), messages=added.added, repeated=added.repeated, documents=added.documents
        )
        return added.notes
    if isinstance(record, ChatHistory):
        summary.counts.update(add_history(archive, settings, record))
        return []
    if isinstance(record, AddressBook):
        summary.counts["contacts"] += add_address_book(archive, settings, record)
        return record.notes
    if isinstance(record, ContactRecord):
        summary.counts["contacts" if add_contact(archive, record) else "repeated"] += 1
        damage = [f"part of {record.name}'s card could not be read: check its spelling"] if record.is_damaged else []
        return damage + [
            f"{record.name}'s number {number} was left out: check it, or set MIZEH_REGION"
            for number in record.unread_phones
        ]
    if isinstance(record, DocumentRecord):
        summary.count_document(add_document(archive, record))
        return list(record.notes)
    if isinstance(record, RemovedDocument):
        summary.counts["removed"] += remove_document(archive, record.key)
    else:
        summary.counts.update(restore(archive, record, settings.region))
    return []
