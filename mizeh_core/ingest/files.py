"""Import files into the record. Each file is one transaction, so a bad one costs only itself."""

import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath

from mizeh_core.archive.amendments import apply_amendments
from mizeh_core.archive.bulk import restore_indexes
from mizeh_core.archive.chats import UNJOINED_AFTER, add_chat, all_chats
from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import COUNTED_AS, Change, add_document, remove_document
from mizeh_core.archive.handles import add_contact
from mizeh_core.archive.kept_media import keeping, sweep_media
from mizeh_core.archive.tombstones import clear_forgotten_files
from mizeh_core.errors import MizehError, sentence_of
from mizeh_core.ingest.backup import restore
from mizeh_core.ingest.corrected_files import HeldFiles
from mizeh_core.ingest.histories import add_address_book, add_history
from mizeh_core.ingest.joining import join_live_chats
from mizeh_core.ingest.keeping import keep_media
from mizeh_core.ingest.kept_out import KeptOut, Party
from mizeh_core.ingest.live import LiveRecord
from mizeh_core.ingest.owner import name_owner, settle_owner
from mizeh_core.ingest.sifting import is_forgotten, sifted_export
from mizeh_core.people.identities import Identities
from mizeh_core.progress import Progress, quietly
from mizeh_core.reports import Report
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
    what stays forgotten; and a database's messages that are excluded."""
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
    try:
        return _import(archive, reader, paths, me, progress, give_way)
    finally:
        sweep_media(archive)


def _import(
    archive: Archive,
    reader: Reader,
    paths: Sequence[Path],
    me: str | None,
    progress: Progress,
    give_way: Callable[[], None],
) -> Summary:
    summary, undated = Summary(), []
    store = _Store(archive, reader, {path.absolute().as_posix() for path in paths if path.is_file()}, summary)
    if archive.meta(UNJOINED_AFTER) is None:
        archive.set_meta(UNJOINED_AFTER, max(all_chats(archive), default=0))
    for found in reader.read_paths(paths, partial(progress, "Reading")):
        if _is_from_database(found):
            give_way()
        # A chat that cannot tell its days from its months waits for the chats that can.
        if any(isinstance(record, ChatRecord) and not record.order_is_known for record in found.records):
            undated.append(found)
        else:
            store.store(found, progress)
    for found in undated:
        store.store(found, progress)
    progress("Reading", len(paths), len(paths))
    try:
        if me:
            name_owner(archive, me)
    except MizehError as error:
        summary.problems.append(sentence_of(error))
    settle_owner(archive)
    with archive.transaction():
        unjoined = len(all_chats(archive))
        repeated = join_live_chats(archive, Identities(archive, reader.settings.region))
        summary.counts.update(messages=-min(repeated, summary.counts["messages"]), repeated=repeated)
        summary.counts["chats"] -= min(unjoined - len(all_chats(archive)), summary.counts["chats"])
        clear_forgotten_files(archive)
        archive.remove_meta(UNJOINED_AFTER)
        archive.set_meta("imported", int(time.time()))
    return summary


def _is_from_database(found: Found) -> bool:
    return any(isinstance(record, ChatHistory) for record in found.records)


class _Store:
    def __init__(self, archive: Archive, reader: Reader, chosen: set[str], summary: Summary) -> None:
        """`chosen` are the files that the owner named one by one."""
        self._archive, self._settings, self._chosen, self._summary = archive, reader.settings, chosen, summary
        self._kept_out = KeptOut(archive, reader.settings, restores=reader.restores)
        self._held_files, self._keeps_media = HeldFiles(archive, reader.settings), reader.is_dropped

    def store(self, found: Found, progress: Progress) -> None:
        if not self._keeps_media:
            self._store(found, [])
            return
        with keeping(self._archive.home):
            self._store(found, keep_media(self._archive.home, found.records, partial(progress, "Keeping media")))

    def _store(self, found: Found, notes: list[str]) -> None:
        archive, summary, counts = self._archive, self._summary, Counter[str]()
        if found.problem:
            summary.problems.append(Report("importing.about", name=found.name, said=found.problem))
        elif not found.records:
            summary.counts["skipped"] += 1
        if not _is_from_database(found):
            # An export finds its chat by the times of its messages.
            restore_indexes(archive)
        place = PurePosixPath(found.name)
        is_chosen = not self._chosen.isdisjoint(map(str, (place, *place.parents)))
        try:
            with archive.transaction():
                self._kept_out.learn_addresses(one for one in found.records if isinstance(one, ChatHistory))
                live = LiveRecord(archive, self._settings, self._kept_out)
                for record in found.records:
                    notes += self._record(record, live, counts, is_chosen=is_chosen)
                if _is_from_database(found):
                    apply_amendments(archive)
                clear_forgotten_files(archive)
        except _BAD_VALUES as error:
            self._kept_out.read_again()
            cause = f"{type(error).__name__}: {error}"
            summary.problems.append(Report("importing.bad_value", name=found.name, cause=cause))
            return
        summary.counts.update(counts)
        summary.notes += [Report("importing.about", name=found.name, said=note) for note in notes]

    def _export(self, chat: ChatRecord, counts: Counter[str], *, is_chosen: bool) -> list[str]:
        kept = sifted_export(self._kept_out, chat, self._settings.region, is_chosen=is_chosen)
        counts["forgotten"] += len(chat.messages) - len(kept.messages)
        if chat.messages and not kept.messages:
            return []
        added = add_chat(self._archive, kept, self._settings.region)
        counts.update(chats=int(added.is_new), messages=added.added, repeated=added.repeated, documents=added.documents)
        return added.notes

    def _contact(self, contact: ContactRecord, counts: Counter[str]) -> list[str]:
        if self._kept_out.until(Party("person", [contact.name], contact.phones)):
            counts["forgotten"] += 1
            return []
        counts["contacts" if add_contact(self._archive, contact) else "repeated"] += 1
        damage: list[str] = [Report("importing.damaged_card", name=contact.name)] * contact.is_damaged
        return damage + [
            Report("importing.bad_number", name=contact.name, number=number) for number in contact.unread_phones
        ]

    def _record(self, record: Record, live: LiveRecord, counts: Counter[str], *, is_chosen: bool) -> list[str]:
        """Returns what the owner should know about how it was read."""
        archive = self._archive
        match record:
            case ChatRecord():
                return self._export(record, counts, is_chosen=is_chosen)
            case ChatHistory():
                counts.update(add_history(archive, self._settings, live, record))
            case AddressBook():
                counts["contacts"] += add_address_book(live, record)
                return record.notes
            case ContactRecord():
                return self._contact(record, counts)
            case DocumentRecord() if is_forgotten(self._kept_out, record, is_chosen=is_chosen):
                counts["forgotten"] += 1
            case DocumentRecord():
                document = self._held_files.in_its_place(record)
                counts[COUNTED_AS[add_document(archive, document)]] += 1
                return list(document.notes)
            case RemovedDocument():
                counts["removed"] += remove_document(archive, record.key)
            case _:
                counts.update(restore(archive, record, self._settings.region, self._kept_out))
        return []
