"""Documents in the record."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.archive.filter import EARLIEST, Filter
from mizeh_core.archive.handles import CORRESPONDENT, correspondent_key, ensure_handle
from mizeh_core.sources.records import ON_DISK, Derivation, DocumentRecord, Filing

Change = Literal["added", "updated", "unchanged"]
COUNTED_AS: dict[Change, str] = {"added": "documents", "updated": "updated", "unchanged": "repeated"}
_SELECT = (
    "SELECT id, key, source, title, time, handle_id, chat_id, url, version, "
    "coalesce(labels, ''), coalesce(amount, ''), coalesce(currency, ''), coalesce(derivation, '') "
    "FROM documents m LEFT JOIN filings f ON f.document_id = m.id "
    "LEFT JOIN derived_documents d ON d.document_id = m.id"
)


class Document(NamedTuple):
    id: int
    key: str
    source: str
    title: str
    time: int | None
    handle_id: int | None
    chat_id: int | None
    url: str | None
    version: str
    labels: str = ""
    """Its tags and its type, joined by spaces."""
    amount: str = ""
    """The total that the owner entered for it, as a decimal."""
    currency: str = ""
    derivation: Derivation = ""

    @property
    def heading(self) -> str:
        """What is searched beside every part of its text."""
        return f"{self.title} {self.labels}".rstrip()

    @property
    def is_document(self) -> bool:
        return True


def digest_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _key_in_chat(archive: Archive, chat_id: int, digest: str, file_key: str) -> str:
    """The chat's copy takes the place of one that was imported as a file."""
    sql = "SELECT key, title, time FROM documents WHERE digest = ? AND source = 'file' AND chat_id IS NULL"
    for file in archive.execute(sql, digest).fetchall():
        remove_document(archive, file[0])
        note_own_file(archive, digest, OwnFile(*file))
    drop_own_file(archive, key=file_key)
    held = archive.value("SELECT key FROM documents WHERE digest = ? AND chat_id = ?", digest, chat_id)
    return str(held or f"attachment:{chat_id}:{digest}")


def is_on_disk(key: str) -> bool:
    with suppress(OSError):
        return Path(key.removeprefix(ON_DISK)).exists()
    return False


def rekey(archive: Archive, old: str, new: str) -> None:
    archive.execute("UPDATE documents SET key = ? WHERE key = ?", new, old)


def _is_held_otherwise(archive: Archive, file: DocumentRecord, digest: str) -> bool:
    """Whether its text is held under another key: as an attachment, or from where the file used to be."""
    drop_own_file(archive, key=file.key)
    sql = "SELECT key, chat_id FROM documents WHERE digest = ? AND (source = 'file' OR chat_id) ORDER BY key != ?"
    key, chat_id = archive.execute(sql, digest, file.key).fetchone() or (file.key, None)
    if key == file.key:
        return False
    remove_document(archive, file.key)
    if chat_id:
        note_own_file(archive, digest, OwnFile(file.key, file.title, file.time))
    elif is_on_disk(file.key) and not is_on_disk(key):
        # It was moved, and a correction will come from its new place.
        rekey(archive, key, file.key)
    return True


def add_document(
    archive: Archive, record: DocumentRecord, *, chat_id: int | None = None, handle_id: int | None = None
) -> Change:
    """Store a document, in place of the one with its key. A second copy of a file adds nothing."""
    digest = digest_of(record.text)
    key = _key_in_chat(archive, chat_id, digest, record.key) if chat_id else record.key
    if not chat_id and record.source == "file" and _is_held_otherwise(archive, record, digest):
        return "unchanged"
    old = archive.execute(
        "SELECT id, digest, version, title, time, handle_id, url FROM documents WHERE key = ?", key
    ).fetchone()
    if old and ((record.source != "paperless" and old[1] == digest) or (record.version and old[2] > record.version)):
        return "unchanged"
    filing, held_filing = record.filing or Filing(), filing_of(archive, old[0]) if old else Filing()
    # A backup from before filings were kept holds the same version, less its tags and fields.
    if record.filing is None and held_filing != filing and old[2] == record.version:
        return "unchanged"
    if handle_id is None and record.sender:
        handle_id = ensure_handle(archive, correspondent_key(record.sender), record.sender, CORRESPONDENT)
    values = (digest, record.version, record.title, record.time, handle_id, record.url or (old[6] if old else None))
    if old and tuple(old[1:]) == values and filing == held_filing:
        return "unchanged"
    number = archive.value(
        "INSERT OR REPLACE INTO documents "
        "(id, key, source, chat_id, text, digest, version, title, time, handle_id, url) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        *(old[0] if old else None, key, record.source, chat_id, record.text, *values),
    )
    # Replacing the row has deleted its old filing.
    if filing != Filing():
        store_filing(archive, number, filing)
    if record.derivation:
        archive.execute("INSERT INTO derived_documents VALUES (?, ?)", number, record.derivation)
    archive.mark_document_stale(number)
    if old:
        _drop_idle_correspondent(archive, old[5])
    return "updated" if old else "added"


def remove_document(archive: Archive, key: str) -> bool:
    rows = archive.execute("DELETE FROM documents WHERE key = ? RETURNING id, handle_id", key).fetchall()
    for number, handle_id in rows:
        archive.mark_document_stale(number)
        _drop_idle_correspondent(archive, handle_id)
    return bool(rows)


def remove_attached(archive: Archive, chat_id: int, digest: str) -> None:
    """A chat's copy goes. If the owner had imported the same as a file, that takes its place."""
    sql = "SELECT key, text FROM documents WHERE digest = ? AND chat_id = ?"
    for key, text in archive.execute(sql, digest, chat_id).fetchall():
        remove_document(archive, key)
        if file := own_file(archive, digest):
            add_document(archive, DocumentRecord(file.key, file.title, text, time=file.time))


def digests_in_chat(archive: Archive, chat_id: int) -> list[str]:
    return archive.column("SELECT digest FROM documents WHERE chat_id = ?", chat_id)


def _drop_idle_correspondent(archive: Archive, handle_id: int | None) -> None:
    """A correspondent with no document left is nobody, unless the owner has said something about them."""
    archive.execute(
        "DELETE FROM handles WHERE id = ?1 AND kind = ?2 AND NOT EXISTS (SELECT 1 FROM documents WHERE handle_id = ?1) "
        "AND id NOT IN (SELECT handle_id FROM aliases "
        "UNION SELECT first_id FROM links UNION SELECT second_id FROM links)",
        handle_id,
        CORRESPONDENT,
    )


def documents_by_id(archive: Archive, ids: list[int]) -> dict[int, Document]:
    rows = archive.execute(f"{_SELECT} WHERE id {IN_LIST}", as_list(ids))
    return {row[0]: Document(*row) for row in rows}


def document_by_key(archive: Archive, key: str) -> Document | None:
    return next((Document(*row) for row in archive.execute(f"{_SELECT} WHERE key = ?", key).fetchall()), None)


def select_documents(archive: Archive, only: Filter) -> list[Document]:
    """Newest first."""
    found = [
        Document(*row)
        for where, values in (part.sql("documents") for part in only.parts())
        for row in archive.execute(f"{_SELECT} WHERE {where}", *values)
    ]
    return sorted(found, key=lambda document: (document.time or EARLIEST, document.id), reverse=True)


def document_text(archive: Archive, number: int) -> str:
    return str(archive.value("SELECT text FROM documents WHERE id = ?", number) or "")


def document_openings(archive: Archive, ids: list[int], size: int) -> dict[int, str]:
    return dict(archive.execute(f"SELECT id, substr(text, 1, ?) FROM documents WHERE id {IN_LIST}", size, as_list(ids)))


def document_ids(archive: Archive) -> list[int]:
    return archive.column("SELECT id FROM documents ORDER BY id")


def senders_by_key(archive: Archive) -> dict[str, str]:
    """The sender's name of each document that has one."""
    return dict(archive.execute("SELECT d.key, h.name FROM documents d JOIN handles h ON h.id = d.handle_id"))


def filing_of(archive: Archive, document_id: int) -> Filing:
    sql = "SELECT labels, amount, currency, names FROM filings WHERE document_id = ?"
    row = archive.execute(sql, document_id).fetchone()
    return Filing(row[0], row[1], row[2], json.loads(row[3])) if row else Filing()


def store_filing(archive: Archive, document_id: int, filing: Filing) -> None:
    archive.execute(
        "INSERT OR REPLACE INTO filings (document_id, labels, amount, currency, names) VALUES (?, ?, ?, ?, ?)",
        *(document_id, filing.labels, filing.amount, filing.currency, json.dumps(filing.names, ensure_ascii=False)),
    )


class OwnFile(NamedTuple):
    """One of the owner's files that is held as a chat's attachment. It is the owner's again if the message goes."""

    key: str
    title: str
    time: int | None


def note_own_file(archive: Archive, digest: str, file: OwnFile) -> None:
    """Unless it is the attachment itself, where an export keeps it."""
    sql = (
        "INSERT OR REPLACE INTO own_files SELECT ?1, ?2, ?3, ?4 "
        "WHERE NOT EXISTS (SELECT 1 FROM attachments WHERE digest = ?1 AND digest != '' AND ?5 || location = ?2)"
    )
    archive.execute(sql, digest, *file, ON_DISK)


def own_file(archive: Archive, digest: str) -> OwnFile | None:
    rows = archive.execute("SELECT key, title, time FROM own_files WHERE digest = ?", digest).fetchall()
    return OwnFile(*rows[0]) if rows else None


def drop_own_file(archive: Archive, *, digest: str = "", key: str = "") -> None:
    archive.execute("DELETE FROM own_files WHERE digest = ? OR key = ?", digest, key)
