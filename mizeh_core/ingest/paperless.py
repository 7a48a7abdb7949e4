"""Following Paperless-ngx through its API, read-only.

Each sync lists every id with its time of change and fetches what differs from the record. That finds deletions,
which leave no other trace, and needs no cursor: a sync that is cut short simply has less to fetch next time.
"""

import time
from collections import ChainMap, defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import closing, suppress
from itertools import count
from typing import Any

from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import Document, add_document, remove_document, select_documents, senders_by_key
from mizeh_core.archive.filings import filing_of
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.handles import rename_correspondent
from mizeh_core.archive.tombstones import forgotten_at
from mizeh_core.errors import MizehError, ServiceError
from mizeh_core.ingest.files import Summary
from mizeh_core.language.clock import DAY
from mizeh_core.language.text import one_line
from mizeh_core.progress import Progress, quietly
from mizeh_core.services import JsonService, RefusedError
from mizeh_core.settings import Settings
from mizeh_core.sources.documents import storable
from mizeh_core.sources.paperless_export import paperless_document, paperless_key, paperless_url, version_of
from mizeh_core.sources.paperless_filing import FIELDS, TAGS, TYPES, Names, Row, ids_in, names_in, read_filing
from mizeh_core.sources.records import Filing

_BATCH, _WHOLE_LIST = 50, 100_000
# Reprocessing gives a document new text and leaves its time of change alone.
_REREAD_SECONDS = 7 * DAY
# Renaming or deleting what a document points to leaves its time of change alone too.
_LISTED = "id,modified,correspondent,tags,document_type,custom_fields"
_MALFORMED = (KeyError, TypeError, ValueError, AttributeError, OverflowError)


class Paperless(JsonService):
    def __init__(self, settings: Settings, timeout: float = 60) -> None:
        # Version 9 is the only one that both 2.16 and 3.0 accept.
        headers = {
            "Authorization": f"Token {settings.paperless_token}".strip(),
            "Accept": "application/json; version=9",
        }
        super().__init__(
            "Paperless",
            settings.paperless_url,
            headers,
            url_setting="MIZEH_PAPERLESS_URL",
            key_setting="MIZEH_PAPERLESS_TOKEN",
            timeout=timeout,
        )

    def page(self, name: str, **params: object) -> dict[str, Any]:
        try:
            page = self.request("GET", f"/api/{name}/", params=params)
        except RefusedError as error:
            if error.status != 406:
                raise
            self.client.headers["Accept"] = "application/json"
            page = self.request("GET", f"/api/{name}/", params=params)
        rows = page.get("results") if isinstance(page, dict) else None
        if not isinstance(rows, list) or not all(isinstance(row, dict) and "id" in row for row in rows):
            raise ServiceError("Paperless did not send a list: check MIZEH_PAPERLESS_URL.")
        return dict(page)

    def pages(self, name: str, **params: object) -> Iterator[dict[str, Any]]:
        """`next` is never followed: behind a proxy it can name another host, and the token would go there."""
        for number in count(1):
            yield (page := self.page(name, ordering="id", page=number, **params))
            if not page.get("next") or not page["results"]:
                return

    def rows(self, name: str, **params: object) -> list[Row]:
        return [row for page in self.pages(name, **params) for row in page["results"]]


def _rows_if_allowed(paperless: Paperless, table: str) -> list[Row] | None:
    try:
        return paperless.rows(table, page_size=1000)
    except RefusedError as error:
        if error.status != 403:
            raise
        return None


def _filing_names(paperless: Paperless, documents: Collection[Row], summary: Summary) -> dict[str, str]:
    """The names of tags, types and custom fields. A table that no document uses needs no permission."""
    names: dict[str, str] = {}
    for table in (TAGS, TYPES, FIELDS):
        used, what = set[int](), table.replace("_", " ")
        for document in documents:
            # It is reported when it is fetched.
            with suppress(*_MALFORMED):
                used.update(ids_in(document, table))
        rows = _rows_if_allowed(paperless, table) if used else []
        if rows is None:
            summary.notes.append(f"Paperless does not let this token view {what}: allow it, to search by them.")
        elif hidden := used - {row["id"] for row in rows}:
            summary.notes.append(
                f"Paperless hides {len(hidden):,} of the {what} in use: share them with the token's user."
            )
        names |= names_in(table, rows or [])
    return names


def _is_refiled(row: Row, names: dict[str, str], held: Filing) -> bool:
    try:
        return read_filing(row, ChainMap(names, held.names))[0] != held
    except _MALFORMED:
        return True


def _correspondents(paperless: Paperless, summary: Summary) -> dict[int, str]:
    rows = _rows_if_allowed(paperless, "correspondents")
    if rows is None:
        summary.notes.append("Paperless does not let this token view correspondents: allow it, to ask by sender.")
        return {}
    return {row["id"]: one_line(storable(row.get("name") or "")) for row in rows}


def _follow_renames(archive: Archive, stored: Mapping[str, Document], senders: Mapping[str, str | None]) -> None:
    """A correspondent whose documents all have one new name was renamed, and keeps their aliases and merges."""
    names = defaultdict(set)
    for key in stored.keys() & senders.keys():
        names[stored[key].handle_id].add(senders[key])
    for handle, (name, *others) in names.items():
        if handle and name and not others:
            rename_correspondent(archive, handle, name)


def sync_paperless(
    archive: Archive, settings: Settings, *, force: bool = False, progress: Progress = quietly
) -> Summary:
    summary, started = Summary(), int(time.time())
    force = force or started - int(archive.meta("paperless_reread") or started) > _REREAD_SECONDS
    with closing(Paperless(settings)) as paperless:
        pages = list(paperless.pages("documents", fields=_LISTED, page_size=_WHOLE_LIST))
        listed = {paperless_key(row["id"]): row for page in pages for row in page["results"]}
        names = _correspondents(paperless, summary)
        stored = {d.key: d for d in select_documents(archive, Filter()) if d.source == "paperless"}
        senders = {key: names.get(row.get("correspondent")) for key, row in listed.items()}
        untouched = {key: d for key, d in stored.items() if key in listed and d.version == version_of(listed[key])}
        still_named = {d.handle_id for d in untouched.values()}
        _follow_renames(archive, {key: d for key, d in stored.items() if d.handle_id in still_named}, senders)
        held = senders_by_key(archive)
        filing_names = _filing_names(paperless, listed.values(), summary)
        filings = defaultdict(Filing, {key: filing_of(archive, document.id) for key, document in stored.items()})

        def differs(key: str) -> bool:
            same = key in untouched and stored[key].url == paperless_url(listed[key]["id"], settings)
            has_new_sender = senders[key] not in (None, held.get(key))
            return force or not same or has_new_sender or _is_refiled(listed[key], filing_names, filings[key])

        wanted = [row["id"] for key, row in listed.items() if differs(key) and not forgotten_at(archive, [key])]
        summary.counts["repeated"] += len(listed) - len(wanted)
        for start in range(0, len(wanted), _BATCH):
            progress("Reading documents", start, len(wanted))
            batch = wanted[start : start + _BATCH]
            rows = paperless.rows("documents", id__in=",".join(map(str, batch)), page_size=_BATCH)
            with archive.transaction():
                for row in (row for row in rows if row["id"] in batch):
                    # A name that the token cannot see stays as an export or an earlier sync gave it.
                    key = paperless_key(row["id"])
                    sender = row.get("correspondent") and names.get(row["correspondent"], held.get(key))
                    _store(archive, settings, row, sender, ChainMap(filing_names, filings[key].names), summary)
    with archive.transaction():
        _remove_missing(archive, stored.keys() - listed.keys(), len(listed), pages[-1].get("count"), summary)
        archive.set_meta("paperless_synced", started)
        if force or not archive.meta("paperless_reread"):
            archive.set_meta("paperless_reread", started)
    return summary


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


def _remove_missing(archive: Archive, missing: set[str], listed: int, total: int | None, summary: Summary) -> None:
    """Lost permission looks exactly like deletion, so nothing goes on the word of an empty or a shifting list."""
    if not listed:
        kept = f", so the {len(missing):,} here were kept" if missing else ""
        summary.notes.append(f"Paperless lists no documents{kept}: check that they are shared with the token's user.")
    elif listed == total:
        summary.counts["removed"] += sum(remove_document(archive, key) for key in missing)
