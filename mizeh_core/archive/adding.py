"""Storing messages with all that their source tells of them. Call each in a transaction."""

from collections.abc import Sequence

from mizeh_core.archive.attachments import store_attachments
from mizeh_core.archive.database import Archive
from mizeh_core.archive.replies import add_reply
from mizeh_core.sources.records import MessageRecord


def add_records(archive: Archive, chat_id: int, rows: Sequence[tuple[int, MessageRecord]]) -> None:
    """Each row is a sender's handle and a message. One whose outside id the record holds is passed over."""
    if not rows:
        return
    first = archive.value("SELECT ifnull(max(id), 0) + 1 FROM messages")
    numbered = list(enumerate(rows, first))
    insert = "INSERT OR IGNORE INTO messages (chat_id, id, handle_id, time, text"
    if any(m.outside_id or m.source != "export" for _, m in rows):
        archive.insert_many(
            f"{insert}, whatsapp_id, source)",
            [(chat_id, number, handle, m.time, m.text, m.outside_id, m.source) for number, (handle, m) in numbered],
        )
    else:
        # Binding None is slow in sqlite3, and an export would do it for every message.
        archive.insert_many(
            f"{insert})", [(chat_id, number, handle, m.time, m.text) for number, (handle, m) in numbered]
        )
    archive.mark_stale(chat_id, min(m.time for _, m in rows), max(m.time for _, m in rows))
    fill_in(archive, [(number, m) for number, (_, m) in numbered if m.attachment or m.quoted_id])


def fill_in(archive: Archive, rows: Sequence[tuple[int, MessageRecord]]) -> None:
    """Give stored messages, by id, the attachments and reply links of other copies of them."""
    store_attachments(archive, ((number, m.attachment) for number, m in rows if m.attachment))
    for _, message in rows:
        if message.outside_id and message.quoted_id:
            add_reply(archive, message.outside_id, message.quoted_id)
