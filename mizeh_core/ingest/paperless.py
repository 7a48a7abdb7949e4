"""Following Paperless-ngx through its API, read-only.

A sync lists every id with its time of change and fetches what differs from the record. That finds deletions,
which leave no other trace, and needs no cursor: a sync that is cut short simply has less to fetch next time.
The listing is dear to the server, so it is skipped while a glance shows nothing new on either side.
"""

import json
import time
from collections import ChainMap, defaultdict
from collections.abc import Collection, Mapping
from contextlib import closing, suppress

from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import (
    Document,
    add_document,
    digest_of,
    filing_of,
    remove_document,
    select_documents,
    senders_by_key,
)
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.handles import rename_correspondent
from mizeh_core.archive.tombstones import forgotten_at, key_digests
from mizeh_core.errors import MizehError
from mizeh_core.ingest.files import Summary
from mizeh_core.ingest.paperless_client import Paperless
from mizeh_core.language.clock import DAY
from mizeh_core.language.text import one_line
from mizeh_core.progress import Progress, quietly
from mizeh_core.settings import Settings
from mizeh_core.sources.documents import storable
from mizeh_core.sources.paperless_export import paperless_document, paperless_key, paperless_url, version_of
from mizeh_core.sources.paperless_filing import FIELDS, TAGS, TYPES, Names, Row, ids_in, names_in, read_filing
from mizeh_core.sources.records import Filing

Tables = Mapping[str, list[Row] | None]
_CORRESPONDENTS = "correspondents"
_BATCH = 50
# Reprocessing gives a document new text and leaves its time of change alone.
_REREAD_SECONDS = 7 * DAY
# A glance misses the deletion of a tag or a correspondent that the token cannot see.
_RELIST_SECONDS = DAY
_MALFORMED = (KeyError, TypeError, ValueError, AttributeError, OverflowError)


def _warn_of_hidden(table: str, rows: list[Row] | None, used: set[int], summary: Summary) -> None:
    """Sharing a document does not share what it points to. A table that no document uses needs no permission."""
    what = table.replace("_", " ")
    if rows is None and used:
        summary.notes.append(f"Paperless does not let this token view {what}: allow it, to search by them.")
    elif hidden := used - {row["id"] for row in rows or []}:
        summary.notes.append(f"Paperless hides {len(hidden):,} of the {what} in use: share them with the token's user.")


def _filing_names(tables: Tables, documents: Collection[Row], summary: Summary) -> dict[str, str]:
    """The names of tags, types and custom fields."""
    names: dict[str, str] = {}
    for table in (TAGS, TYPES, FIELDS):
        used = set[int]()
        for document in documents:
            # It is reported when it is fetched.
            with suppress(*_MALFORMED):
                used.update(ids_in(document, table))
        _warn_of_hidden(table, tables[table], used, summary)
        names |= names_in(table, tables[table] or [])
    return names


def _is_refiled(row: Row, names: dict[str, str], held: Filing) -> bool:
    try:
        return read_filing(row, ChainMap(names, held.names))[0] != held
    except _MALFORMED:
        return True


def _correspondents(tables: Tables, documents: Collection[Row], summary: Summary) -> dict[int, str]:
    used = {document["correspondent"] for document in documents if document.get("correspondent")}
    _warn_of_hidden(_CORRESPONDENTS, tables[_CORRESPONDENTS], used, summary)
    return {row["id"]: one_line(storable(row.get("name") or "")) for row in tables[_CORRESPONDENTS] or []}


def _follow_renames(archive: Archive, stored: Mapping[str, Document], senders: Mapping[str, str | None]) -> None:
    """A correspondent whose documents all have one new name was renamed, and keeps their aliases and merges."""
    names = defaultdict(set)
    for key in stored.keys() & senders.keys():
        names[stored[key].handle_id].add(senders[key])
    for handle, (name, *others) in names.items():
        if handle and name and not others:
            rename_correspondent(archive, handle, name)


def _stored(archive: Archive) -> dict[str, Document]:
    return {d.key: d for d in select_documents(archive, Filter()) if d.source == "paperless"}


def sync_paperless(
    archive: Archive, settings: Settings, *, force: bool = False, progress: Progress = quietly
) -> Summary:
    summary, started = Summary(), int(time.time())
    force = force or started - int(archive.meta("paperless_reread") or started) > _REREAD_SECONDS
    listed_at, last_state, notes = json.loads(archive.meta("paperless_listed") or '[0, "", []]')
    with closing(Paperless(settings)) as paperless:
        # Taken first, so that a change during the listing shows at the next sync.
        glance = paperless.glance()
        tables = {name: paperless.table(name) for name in (_CORRESPONDENTS, TAGS, TYPES, FIELDS)}

        def state() -> str:
            return digest_of(json.dumps([glance, tables, paperless_url(0, settings), _stored(archive)]))

        if force or started - listed_at > _RELIST_SECONDS or state() != last_state:
            _follow_listing(archive, settings, paperless, tables, summary, force=force, progress=progress)
            reached = "" if summary.problems else state()
            archive.set_meta("paperless_listed", json.dumps([started, reached, summary.notes]))
        else:
            summary.notes += notes
            summary.counts["repeated"] += len(_stored(archive))
    with archive.transaction():
        archive.set_meta("paperless_synced", started)
        if force or not archive.meta("paperless_reread"):
            archive.set_meta("paperless_reread", started)
    return summary


def _follow_listing(
    archive: Archive,
    settings: Settings,
    paperless: Paperless,
    tables: Tables,
    summary: Summary,
    *,
    force: bool,
    progress: Progress,
) -> None:
    listed, stored = {paperless_key(row["id"]): row for row in paperless.listing()}, _stored(archive)
    names = _correspondents(tables, listed.values(), summary)
    senders = {key: names.get(row.get("correspondent") or 0) for key, row in listed.items()}
    untouched = {key: d for key, d in stored.items() if key in listed and d.version == version_of(listed[key])}
    still_named = {d.handle_id for d in untouched.values()}
    _follow_renames(archive, {key: d for key, d in stored.items() if d.handle_id in still_named}, senders)
    held = senders_by_key(archive)
    filing_names = _filing_names(tables, listed.values(), summary)
    filings = defaultdict(Filing, {key: filing_of(archive, document.id) for key, document in stored.items()})

    def sender_of(row: Row) -> str | None:
        """A name that the token cannot see stays as an export or an earlier sync gave it."""
        number = row.get("correspondent")
        return (names.get(number, held.get(paperless_key(row["id"]))) or None) if number else None

    def differs(key: str) -> bool:
        same = key in untouched and stored[key].url == paperless_url(listed[key]["id"], settings)
        has_new_sender = sender_of(listed[key]) != held.get(key)
        return force or not same or has_new_sender or _is_refiled(listed[key], filing_names, filings[key])

    wanted = [
        row["id"] for key, row in listed.items() if differs(key) and not forgotten_at(archive, key_digests([key]))
    ]
    summary.counts["repeated"] += len(listed) - len(wanted)
    for start in range(0, len(wanted), _BATCH):
        progress("Reading documents", start, len(wanted))
        rows = paperless.documents(wanted[start : start + _BATCH])
        with archive.transaction():
            for row in rows:
                known = ChainMap(filing_names, filings[paperless_key(row["id"])].names)
                _store(archive, settings, row, sender_of(row), known, summary)
    if listed:
        _remove_missing(archive, paperless, stored.keys() - listed.keys(), summary)
    else:
        # Lost permission looks exactly like deletion.
        kept = f", so the {len(stored):,} here were kept" if stored else ""
        summary.notes.append(f"Paperless lists no documents{kept}: check that they are shared with the token's user.")


def _store(archive: Archive, settings: Settings, row: Row, sender: str | None, names: Names, summary: Summary) -> None:
    try:
        notes = sorted(
            (note for note in row.get("notes") or [] if isinstance(note, dict)), key=lambda n: n.get("id", 0)
        )
        record = paperless_document(row["id"], row, sender, [note["note"] for note in notes], names, settings)
    except (MizehError, *_MALFORMED) as error:
        summary.problems.append(
            f"Paperless document {row['id']} was not read ({type(error).__name__}): check it there."
        )
    else:
        summary.count_document(add_document(archive, record))


def _remove_missing(archive: Archive, paperless: Paperless, missing: set[str], summary: Summary) -> None:
    """A deletion during the listing shifts its pages and hides another document, so each is asked for once more."""
    numbers = sorted(int(number) for key in missing if (number := key.partition(":")[2]).isdecimal())
    for start in range(0, len(numbers), _BATCH):
        batch = numbers[start : start + _BATCH]
        gone = set(batch) - {row["id"] for row in paperless.documents(batch, fields="id")}
        with archive.transaction():
            summary.counts["removed"] += sum(remove_document(archive, paperless_key(number)) for number in gone)
