"""The manifests that Paperless-ngx's `document_exporter` writes, and what they share with its API."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from pathlib import PurePosixPath

from mizeh_core import limits
from mizeh_core.errors import UnreadableError
from mizeh_core.language.clock import to_seconds
from mizeh_core.language.text import one_line
from mizeh_core.reports import Report
from mizeh_core.settings import Settings
from mizeh_core.sources.decoding import decode
from mizeh_core.sources.documents import storable
from mizeh_core.sources.entries import FileEntry
from mizeh_core.sources.paperless_filing import FIELDS, TAGS, TYPES, Names, Row, names_in, read_filing
from mizeh_core.sources.records import DocumentRecord, RemovedDocument

_NAME_TABLES = {TAGS: "tag", TYPES: "documenttype", FIELDS: "customfield"}
_VALUE_COLUMNS = ("text", "long_text", "url", "date", "bool", "int", "float", "monetary", "document_ids", "select")
_FILE_KEYS = ("__exported_file_name__", "__exported_archive_name__", "__exported_thumbnail_name__")


class ForeignManifestError(UnreadableError):
    """It is sound JSON, from some other program."""


def paperless_key(number: object) -> str:
    return f"paperless:{number}"


def paperless_url(number: int, settings: Settings) -> str | None:
    base = settings.paperless_public_url or settings.paperless_url
    return f"{base}/documents/{number}/" if base else None


def paperless_document(
    number: int, fields: Row, sender: str | None, notes: Iterable[str], names: Names, settings: Settings
) -> DocumentRecord:
    """One identity and one text for a document, whether it came by export or by API."""
    created = fields.get("created") or fields.get("added")
    title = one_line(storable(fields.get("title") or "")) or f"Document {number}"
    filing, field_lines = read_filing(fields, names)
    return DocumentRecord(
        key=paperless_key(number),
        title=title,
        text=storable("\n\n".join([fields.get("content") or "", *notes, *filter(None, [field_lines])])) or title,
        source="paperless",
        time=to_seconds(settings.local(datetime.fromisoformat(created))) if created else None,
        sender=one_line(storable(sender or "")) or None,
        url=paperless_url(number, settings),
        version=version_of(fields),
        filing=filing,
    )


def version_of(fields: Row) -> str:
    """When Paperless last changed a document, in a form that sorts and is the same by export and by API."""
    return f"{datetime.fromisoformat(fields['modified']).timestamp():017.6f}"[:-3] if fields.get("modified") else ""


def is_split_manifest(entry: FileEntry) -> bool:
    return entry.name.endswith("-manifest.json")


def exported_files(rows: Iterable[Row], folder: PurePosixPath) -> set[PurePosixPath]:
    """What the exporter wrote beside its manifests."""
    names = (str(row[key]) for row in rows for key in _FILE_KEYS if key in row)
    return {folder / unicodedata.normalize("NFC", name) for name in ("metadata.json", *names)}


def manifest_rows(entry: FileEntry) -> list[Row]:
    """The rows about documents. The rest of a manifest holds password hashes, and is dropped here."""
    try:
        rows = json.loads(decode(entry.read(), longest_line=limits.FILE_BYTES))
    except (ValueError, RecursionError) as error:
        raise UnreadableError(Report("files.bad_json", cause=error)) from error
    if not isinstance(rows, list) or not all(isinstance(row, dict) and {"model", "fields"} <= set(row) for row in rows):
        raise ForeignManifestError(Report("files.not_manifest"))
    return [row for row in rows if str(row["model"]).startswith("documents.")]


def read_manifest(rows: Iterable[Row], settings: Settings) -> list[DocumentRecord | RemovedDocument]:
    try:
        return list(_documents(rows, settings))
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise UnreadableError(Report("files.bad_manifest_row", cause=error)) from error


def _names(tables: Mapping[str, Mapping[int, Row]]) -> Names:
    names: dict[str, str] = {}
    for table, model in _NAME_TABLES.items():
        names |= names_in(table, ({**row, "id": number} for number, row in tables[model].items()))
    return names


def _field_values(instances: Iterable[Row]) -> dict[int, list[Row]]:
    """Each document's custom fields, as the API gives them."""
    fields: dict[int, list[Row]] = defaultdict(list)
    for row in instances:
        if not row.get("deleted_at"):
            values = (row.get(f"value_{column}") for column in _VALUE_COLUMNS)
            value = next((value for value in values if value is not None), None)
            fields[row["document"]].append({"field": row["field"], "value": value})
    return fields


def _documents(rows: Iterable[Row], settings: Settings) -> Iterator[DocumentRecord | RemovedDocument]:
    tables: dict[str, dict[int, Row]] = defaultdict(dict)
    for row in sorted(rows, key=lambda row: row["pk"] if isinstance(row.get("pk"), int) else 0):
        tables[row["model"].removeprefix("documents.")][row.get("pk", 0)] = row["fields"]
    notes = defaultdict(list)
    for note in tables["note"].values():
        if not note.get("deleted_at"):
            notes[note["document"]].append(note["note"])
    names, values = _names(tables), _field_values(tables["customfieldinstance"].values())
    versions = {
        row["root_document"]: row
        for row in tables["document"].values()
        if row.get("root_document") and not row.get("deleted_at")
    }
    for number, fields in tables["document"].items():
        if fields.get("root_document"):
            continue
        if fields.get("deleted_at"):
            yield RemovedDocument(paperless_key(number))
            continue
        sender = tables["correspondent"].get(fields.get("correspondent") or 0, {}).get("name")
        newest = {**fields, "content": versions.get(number, fields).get("content"), FIELDS: values[number]}
        yield paperless_document(number, newest, sender, notes[number], names, settings)
