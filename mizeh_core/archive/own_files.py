"""A document that is both an attachment and one of the owner's own files is held once, as its chat's.

The file is noted here, so that it is the owner's again if the message goes.
"""

from typing import NamedTuple

from mizeh_core.archive.database import Archive
from mizeh_core.sources.records import ON_DISK


class OwnFile(NamedTuple):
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
