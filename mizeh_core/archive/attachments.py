"""What messages carry, and the text derived from it, which is kept apart from what was typed.

To read them, take `unread_attachments`, and give each either `store_derived` or `store_problem`. Derived text is
searched once the index has caught up. Text that should count as a document, such as a scanned bill's, goes to
`add_document` with its `derivation`, and its attachment gets `store_derived` with no text and its digest.
"""

from collections.abc import Iterable
from typing import NamedTuple

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.archive.documents import remove_attached
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.kept_media import KEPT, with_sound_copies
from mizeh_core.archive.messages import IS_ONLY_A_NAME
from mizeh_core.sources.records import AttachmentRecord, Derivation, MediaKind

READABLE: tuple[MediaKind, ...] = ("voice", "audio", "photo", "document")
_FIELDS = ", ".join(f"a.{name}" for name in AttachmentRecord._fields)
_JOINED = "attachments a CROSS JOIN messages m ON m.id = a.message_id"
_HAS_MOVED = "excluded.location NOT IN ('', location)"


class Attachment(NamedTuple):
    message_id: int
    """Its identity too, since a message carries at most one."""
    chat_id: int
    handle_id: int
    time: int
    record: AttachmentRecord


def _read_by_name(archive: Archive, message_ids: str) -> set[tuple[int, int]]:
    """The chat and the time of each that is searched by its document's name."""
    sql = f"SELECT m.chat_id, m.time FROM {_JOINED} WHERE a.message_id {IN_LIST} AND {IS_ONLY_A_NAME}"
    return set(archive.execute(f"{sql} AND m.text IS NULL", message_ids))


def _sparing_copies(archive: Archive, rows: list[tuple[int, AttachmentRecord]]) -> list[tuple[int, AttachmentRecord]]:
    """A kept copy outlasts an export and WhatsApp's servers, so neither takes its place."""
    kept = with_sound_copies(archive, (number for number, record in rows if not record.location.startswith(KEPT)))
    return [(number, record._replace(location="") if number in kept else record) for number, record in rows]


def store_attachments(archive: Archive, rows: Iterable[tuple[int, AttachmentRecord]]) -> None:
    """Give each message its attachment, or fill in the one it has. A deleted message takes none.

    Derived text is never replaced. A new location replaces the old, and clears the problem met there.
    """
    sql = f"""
        INSERT INTO attachments SELECT given.* FROM (VALUES {{}}) given CROSS JOIN messages m ON m.id = column1
        WHERE NOT EXISTS (
            SELECT 1 FROM amendments WHERE whatsapp_id = ifnull(m.whatsapp_id, 'message:' || m.id) AND text IS NULL
        )
        ON CONFLICT DO UPDATE SET
            kind = iif(kind = 'other', excluded.kind, kind),
            name = iif(name = '' OR ({_HAS_MOVED} AND excluded.name != ''), excluded.name, name),
            location = iif({_HAS_MOVED}, excluded.location, location),
            size = coalesce(size, excluded.size),
            seconds = coalesce(seconds, excluded.seconds),
            text = iif(derivation = '', excluded.text, text),
            derivation = iif(derivation = '', excluded.derivation, derivation),
            digest = iif(digest = '', excluded.digest, digest),
            problem = iif({_HAS_MOVED} OR excluded.derivation != '', excluded.problem, problem)
    """
    listed = _sparing_copies(archive, list(rows))
    gaining = as_list(message_id for message_id, record in listed if record.text)
    ranges = archive.execute(
        f"SELECT chat_id, min(time), max(time) FROM messages m WHERE id {IN_LIST} "
        "AND NOT EXISTS (SELECT 1 FROM attachments WHERE message_id = m.id AND derivation != '') GROUP BY 1",
        gaining,
    ).fetchall()
    documents = as_list(message_id for message_id, record in listed if record.kind == "document")
    named_before = _read_by_name(archive, documents)
    archive.insert_many(sql, [(message_id, *record) for message_id, record in listed])
    ranges += [(chat_id, time, time) for chat_id, time in named_before ^ _read_by_name(archive, documents)]
    for chat_id, since, until in ranges:
        archive.mark_stale(chat_id, since, until)


def tie_to_documents(archive: Archive, message_ids: Iterable[int]) -> None:
    """Format 2 and its backups tie an attachment to its document only by their chat and their minute."""
    fitting = (
        "SELECT d.digest FROM messages m CROSS JOIN documents d ON d.chat_id = m.chat_id AND d.time / 60 = m.time / 60 "
        "WHERE m.id = message_id AND (instr(name, d.title) OR NOT EXISTS (SELECT 1 FROM documents other "
        "WHERE other.chat_id = d.chat_id AND other.time / 60 = d.time / 60 AND other.digest != d.digest))"
    )
    is_untied = f"digest = '' AND kind = 'document' AND derivation != '' AND message_id {IN_LIST}"
    archive.execute(f"UPDATE attachments SET digest = ifnull(({fitting}), '') WHERE {is_untied}", as_list(message_ids))


def messages_carrying(archive: Archive, chat_id: int) -> list[int]:
    sql = "SELECT id FROM messages CROSS JOIN attachments ON message_id = id WHERE chat_id = ? AND kind = 'document'"
    return archive.column(sql, chat_id)


def is_carried(archive: Archive, chat_id: int, digest: str) -> bool:
    """Whether a message of this chat carries that document."""
    sql = f"SELECT 1 FROM {_JOINED} WHERE digest = ? AND digest != '' AND chat_id = ?"
    return bool(archive.value(sql, digest, chat_id))


def remove_attachment(archive: Archive, message_id: int) -> bool:
    """With its document, unless another message of the chat carries that too. Returns whether there was one."""
    tie_to_documents(archive, [message_id])
    chat_id = archive.value("SELECT chat_id FROM messages WHERE id = ?", message_id)
    digests = archive.column("DELETE FROM attachments WHERE message_id = ? RETURNING digest", message_id)
    for digest in filter(None, digests):
        if not is_carried(archive, chat_id, digest):
            remove_attached(archive, chat_id, digest)
    return bool(digests)


def chat_attachments(archive: Archive, chat_id: int) -> dict[int, AttachmentRecord]:
    """By the id of the message."""
    sql = f"SELECT m.id, {_FIELDS} FROM messages m CROSS JOIN attachments a ON a.message_id = m.id WHERE m.chat_id = ?"
    return {row[0]: AttachmentRecord(*row[1:]) for row in archive.execute(sql, chat_id)}


def attachment_of(archive: Archive, message_id: int) -> AttachmentRecord | None:
    rows = archive.execute(f"SELECT {_FIELDS} FROM attachments a WHERE message_id = ?", message_id).fetchall()
    return AttachmentRecord(*rows[0]) if rows else None


def unread_attachments(
    archive: Archive, kinds: Iterable[MediaKind] = READABLE, *, failed_too: bool = False
) -> list[Attachment]:
    """Newest first: those that have a location, and were neither read nor, unless `failed_too`, tried in vain."""
    sql = (
        f"SELECT m.id, m.chat_id, m.handle_id, m.time, {_FIELDS} FROM {_JOINED} WHERE a.derivation = '' "
        f"AND a.kind {IN_LIST} AND a.location != '' AND (? OR a.problem = '') ORDER BY m.time DESC, m.id DESC"
    )
    rows = archive.execute(sql, as_list(kinds), failed_too)
    return [Attachment._make((*row[:4], AttachmentRecord(*row[4:]))) for row in rows]


def store_derived(
    archive: Archive, attachment: Attachment, text: str | None, derivation: Derivation, digest: str = ""
) -> bool:
    """Note that it was read, and what it holds. Silence, or a photo with no words, has no text.

    Returns False, and stores nothing, if the message was deleted or forgotten meanwhile.
    """
    with archive.transaction():
        sql = (
            "UPDATE attachments SET text = ?, derivation = ?, digest = ?, problem = '' "
            "WHERE message_id = ? AND location = ? RETURNING 1"
        )
        is_held = archive.value(
            sql, text or None, derivation, digest, attachment.message_id, attachment.record.location
        )
        if is_held and text:
            archive.mark_stale(attachment.chat_id, attachment.time, attachment.time)
    return bool(is_held)


def store_problem(archive: Archive, attachment: Attachment, problem: str) -> None:
    """Note why it could not be read. It is not offered again until an import finds it in another place."""
    sql = "UPDATE attachments SET problem = ? WHERE message_id = ? AND location = ?"
    archive.execute(sql, problem, attachment.message_id, attachment.record.location)


def count_unread(archive: Archive, only: Filter, kinds: Iterable[MediaKind] = ("voice",)) -> int:
    """How many a search cannot see into, whether they wait, failed, or came without their file."""
    sql = f"SELECT count(*) FROM {_JOINED} WHERE a.derivation = '' AND a.kind {IN_LIST} AND "
    listed, parts = as_list(kinds), (part.sql("messages") for part in only.parts())
    return sum(archive.value(sql + where, listed, *values) for where, values in parts)
