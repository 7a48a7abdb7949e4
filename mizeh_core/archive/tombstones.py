"""What was forgotten, kept only as digests, so that a sync does not bring it back."""

from collections.abc import Iterable

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.archive.documents import digest_of


def _digests(keys: Iterable[str]) -> list[str]:
    return [digest_of(key.casefold()) for key in keys if key]


def bury(archive: Archive, keys: Iterable[str], timestamp: int) -> None:
    """A key is a WhatsApp address, a saved name or title, or a document's key."""
    archive.execute_many("INSERT OR REPLACE INTO forgotten VALUES (?, ?)", ((d, timestamp) for d in _digests(keys)))


def all_tombstones(archive: Archive) -> list[tuple[str, int]]:
    return archive.execute("SELECT digest, time FROM forgotten ORDER BY 1").fetchall()


def restore_tombstones(archive: Archive, tombstones: Iterable[tuple[str, int]]) -> None:
    sql = "INSERT INTO forgotten VALUES (?, ?) ON CONFLICT DO UPDATE SET time = max(time, excluded.time)"
    archive.execute_many(sql, tombstones)


def forgotten_at(archive: Archive, keys: Iterable[str]) -> int:
    """The Unix time at which any of these was last forgotten, or 0."""
    return int(archive.value(f"SELECT max(time) FROM forgotten WHERE digest {IN_LIST}", as_list(_digests(keys))) or 0)
