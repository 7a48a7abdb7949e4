"""Storing messages with all that their source tells of them. Call each in a transaction."""

from collections.abc import Sequence

from mizeh_core.archive.amendments import add_amendment, amend, amendment_key, take_as_edit
from mizeh_core.archive.attachments import store_attachments
from mizeh_core.archive.database import Archive
from mizeh_core.archive.messages import Message
from mizeh_core.archive.replies import add_replies
from mizeh_core.sources.live_text import is_reworded
from mizeh_core.sources.records import Amendment, MessageRecord


def _unused_ids(archive: Archive, ids: range) -> set[int]:
    return set(ids).difference(archive.column("SELECT id FROM messages WHERE id >= ?", ids.start))


def add_records(archive: Archive, chat_id: int, rows: Sequence[tuple[int, MessageRecord]]) -> list[MessageRecord]:
    """Each row is a sender's handle and a message. Returns those passed over, since their outside ids are held."""
    if not rows:
        return []
    first = archive.value("SELECT ifnull(max(id), 0) + 1 FROM messages")
    insert = "INSERT OR IGNORE INTO messages (chat_id, id, handle_id, time, text"
    if any(m.outside_id or m.source != "export" for _, m in rows):
        added = archive.insert_many(
            f"{insert}, whatsapp_id, source) VALUES {{}}",
            [(chat_id, n, handle, m.time, m.text, m.outside_id, m.source) for n, (handle, m) in enumerate(rows, first)],
        )
    else:
        # Binding None is slow in sqlite3, and an export would do it for every message.
        added = archive.insert_many(
            f"{insert}) VALUES {{}}",
            [(chat_id, n, handle, m.time, m.text) for n, (handle, m) in enumerate(rows, first)],
        )
    times = [m.time for _, m in rows]
    archive.mark_stale(chat_id, min(times), max(times))
    unused = _unused_ids(archive, range(first, first + len(rows))) if added < len(rows) else set()
    described = [(n, m) for n, (_, m) in enumerate(rows, first) if m.attachment or m.quoted_id or m.change]
    fill_in(archive, [(n, m) for n, m in described if n not in unused])
    for number, message in described:
        if message.change and number not in unused:
            add_amendment(archive, Amendment(amendment_key(number, message.outside_id), 0, None, message.text))
    return [rows[n - first][1] for n in sorted(unused)]


def fill_in(archive: Archive, rows: Sequence[tuple[int, MessageRecord]]) -> None:
    """Give stored messages, by id, the attachments and reply links of other copies of them."""
    store_attachments(archive, ((number, m.attachment) for number, m in rows if m.attachment))
    add_replies(archive, ((m.outside_id, m.quoted_id) for _, m in rows if m.quoted_id and m.outside_id))


def take_changes(archive: Archive, pairs: Sequence[tuple[Message, MessageRecord]], lead: int) -> None:
    """The edits and deletions that an export shows of stored messages. `lead` is how far it runs past those stored."""
    for twin, message in pairs:
        key, text = amendment_key(twin.id, twin.whatsapp_id), message.text
        if message.change == "deleted":
            amend(archive, Amendment(key, 0, None, None))
        # A source with ids words mentions and files in its own way, so only a marked edit replaces its words.
        elif text and (message.change or (text != twin.text and not twin.whatsapp_id)):
            is_same = twin.whatsapp_id and twin.text and is_reworded(twin.text, text)
            take_as_edit(
                archive, key, twin.text or text if is_same else text, is_marked=bool(message.change), lead=lead
            )
