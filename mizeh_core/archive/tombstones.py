"""What was forgotten, kept with none of its words, so that nothing brings it back."""

import json
from collections.abc import Iterable
from dataclasses import asdict

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.archive.documents import digest_of
from mizeh_core.sources.live_text import without_file_name
from mizeh_core.sources.records import Forgotten

_RESTORED = "restored:"


def key_digests(keys: Iterable[str]) -> list[str]:
    return [digest_of(key.casefold()) for key in keys if key]


def all_tombstones(archive: Archive) -> list[tuple[str, int]]:
    return archive.execute("SELECT digest, time FROM forgotten ORDER BY 1").fetchall()


def add_tombstones(archive: Archive, tombstones: Iterable[tuple[str, int]]) -> None:
    """Each is a Unix time, with the digest of a document's key or text, or of a message's id.

    A folder of format 2 or earlier has those of addresses and names too, and does not say whether each was a chat's or
    a person's.
    """
    sql = "INSERT INTO forgotten VALUES (?, ?) ON CONFLICT DO UPDATE SET time = max(time, excluded.time)"
    archive.execute_many(sql, tombstones)


def bury(archive: Archive, digests: Iterable[str], timestamp: int) -> None:
    listed = list(digests)
    lifted = archive.value(
        f"SELECT max(time) FROM forgotten WHERE digest {IN_LIST}", as_list(_RESTORED + d for d in listed)
    )
    add_tombstones(archive, ((digest, max(timestamp, (lifted or 0) + 1)) for digest in listed))


def lift_tombstones(archive: Archive, digests: Iterable[str]) -> None:
    """That is noted beside them, or a backup from before would put them back."""
    rows = archive.execute(f"SELECT digest, time FROM forgotten WHERE digest {IN_LIST}", as_list(digests)).fetchall()
    add_tombstones(archive, ((_RESTORED + digest, time) for digest, time in rows))


STANDING = (
    "SELECT digest, time FROM forgotten f "
    f"WHERE time > ifnull((SELECT time FROM forgotten WHERE digest = '{_RESTORED}' || f.digest), 0)"
)


def forgotten_at(archive: Archive, digests: Iterable[str]) -> int:
    """The Unix time at which any of these was last forgotten, or 0."""
    return int(archive.value(f"SELECT max(time) FROM ({STANDING}) WHERE digest {IN_LIST}", as_list(digests)) or 0)


def documents_under_tombstones(archive: Archive) -> dict[int, int]:
    """From a document's id to when its text was forgotten."""
    return dict(archive.execute(f"SELECT d.id, f.time FROM ({STANDING}) f CROSS JOIN documents d USING (digest)"))


def all_forgotten(archive: Archive) -> list[Forgotten]:
    rows = archive.execute("SELECT record, is_lifted FROM forgotten_parties ORDER BY id")
    return [Forgotten(**{**json.loads(record), "is_lifted": bool(is_lifted)}) for record, is_lifted in rows]


def store_forgotten(archive: Archive, forgotten: Forgotten) -> None:
    """Once it is lifted it stays so. Of two copies, the one that has learnt its addresses is the longer."""
    sql = (
        "INSERT INTO forgotten_parties VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE "
        "SET is_lifted = is_lifted OR ?3, record = iif(length(?2) > length(record), ?2, record)"
    )
    archive.execute(sql, forgotten.id, json.dumps(asdict(forgotten)), forgotten.is_lifted)


_FORGOTTEN_FILES = (
    f"SELECT m.id, m.chat_id, m.time, m.text, m.whatsapp_id, a.name || a.location FROM ({STANDING}) f "
    "CROSS JOIN attachments a ON a.digest = f.digest AND a.digest != '' CROSS JOIN messages m ON m.id = a.message_id "
    "WHERE NOT EXISTS (SELECT 1 FROM documents d WHERE d.digest = a.digest AND d.chat_id = m.chat_id)"
)


def clear_forgotten_files(archive: Archive) -> None:
    """The message of a forgotten document stays, with no trace of the file but that there was one.

    Any later copy of the message brings the name again, so each transaction that stores messages ends with this.
    """
    for number, chat_id, time, text, whatsapp_id, names in archive.execute(_FORGOTTEN_FILES).fetchall():
        if names:
            archive.execute("UPDATE attachments SET name = '', location = '', size = NULL WHERE message_id = ?", number)
        if text and (caption := without_file_name(text)) != text:
            archive.execute("UPDATE messages SET text = ? WHERE id = ?", caption, number)
            archive.execute("UPDATE amendments SET text = ifnull(?, '') WHERE whatsapp_id = ?", caption, whatsapp_id)
            archive.mark_stale(chat_id, time, time)
