"""Making one of a message that came both by export and with its WhatsApp id, and so of two chats."""

from collections.abc import Sequence

from rapidfuzz.fuzz import ratio

from mizeh_core.archive import twins
from mizeh_core.archive.adding import add_records, fill_in
from mizeh_core.archive.amendments import amendment_key, change_of, pass_to_id, take_as_edit
from mizeh_core.archive.attachments import chat_attachments
from mizeh_core.archive.chats import peers_of
from mizeh_core.archive.closings import close_copies, closings_in
from mizeh_core.archive.database import Archive
from mizeh_core.archive.live import last_time, reword
from mizeh_core.archive.messages import typed_messages
from mizeh_core.archive.overlap import TELLING_CHARACTERS
from mizeh_core.archive.zones import move_to_clock_of
from mizeh_core.language.clock import MINUTE
from mizeh_core.people.identities import Identities
from mizeh_core.sources.live_text import adds_to, is_reworded
from mizeh_core.sources.records import MessageRecord

# In percent. An edit mostly mends a word or a number.
_EDIT_LIKENESS = 70
_Row = tuple[int, MessageRecord]


def _has_same_file(copy: twins.Copy, message: MessageRecord) -> bool:
    """Messages with no words are told apart by what they carry."""
    names = copy.file_name, message.attachment and message.attachment.name
    return (copy.file_name is None) == (message.attachment is None) and (not all(names) or names[0] == names[1])


def claim_twin(archive: Archive, known: Identities, chat_id: int, row: _Row) -> bool:
    """If an export already gave this live message, give that copy its id, and tie the two senders together."""
    handle, message = row
    text, whatsapp_id = message.text, message.outside_id
    exported = twins.exported_in_minute(archive, chat_id, message.time)
    # Only a deleted message has neither words nor a file.
    exported = [
        c for c in exported if c.text or (c.file_name is None) == (message.attachment is None) or not c.is_deleted
    ]
    exact = [copy for copy in exported if copy.text == text and (text or message.attachment or copy.file_name is None)]
    copies = exact or [copy for copy in exported if text and is_reworded(text, copy.text) and not copy.is_deleted]
    if not copies or not whatsapp_id:
        return False
    copies.sort(key=lambda copy: not _has_same_file(copy, message))
    same = [copy for copy in copies if known.are_one(copy.handle_id, handle)]
    unknown = [
        copy
        for copy in copies
        if known.is_owner(handle) >= known.is_owner(copy.handle_id) and not known.has_account(copy.handle_id)
    ]
    if not same and not unknown:
        return False
    twin = (same or unknown)[0]
    pass_to_id(archive, twin.id, whatsapp_id)
    fill_in(archive, [(twin.id, message)])
    if text and adds_to(text, twin.text):
        reword(archive, whatsapp_id, text, in_place_of=twin.text)
    if not same and len(exact) == 1 and len(text or "") >= TELLING_CHARACTERS:
        known.link(handle, twin.handle_id)
    return True


def claim_changed_twin(
    archive: Archive, known: Identities, chat_id: int, row: _Row, *, is_covered: bool = False, lead: int = -1
) -> bool:
    """The same for a message that was edited or deleted between the making of the two copies.

    `is_covered` says that its source has all of that minute, so what only the export has there must have changed.
    `lead` is how far its source runs past the end of the export.
    """
    handle, message = row
    exported = twins.exported_in_minute(archive, chat_id, message.time)
    if not exported or not message.outside_id:
        return False

    def may_be_theirs(copy: twins.Copy) -> bool:
        is_unclaimed = known.is_owner(handle) == known.is_owner(copy.handle_id) and not known.has_account(
            copy.handle_id
        )
        return known.are_one(copy.handle_id, handle) or (len(exported) == 1 and is_unclaimed)

    likeness = {copy: ratio(copy.text or "", message.text or "") for copy in exported if may_be_theirs(copy)}
    change = change_of(archive, message.outside_id)

    def is_explained(copy: twins.Copy) -> bool:
        is_amended = change == "deleted" or (change and copy.text) or change_of(archive, amendment_key(copy.id, None))
        return bool(is_amended) or (is_covered and bool(copy.text) and likeness[copy] >= _EDIT_LIKENESS)

    if (twin := max(filter(is_explained, likeness), key=likeness.__getitem__, default=None)) is None:
        return False
    pass_to_id(archive, twin.id, message.outside_id)
    fill_in(archive, [(twin.id, message)])
    if message.text and not change:
        take_as_edit(archive, message.outside_id, message.text, is_marked=False, lead=lead)
    return True


def without_twins(archive: Archive, known: Identities, chat_id: int, rows: Sequence[_Row]) -> Sequence[_Row]:
    """Of messages in order, those that no export gave. The others claim their twins."""
    if not rows or not twins.has_exported(archive, chat_id):
        return rows
    move_to_clock_of(archive, chat_id, [message for _, message in rows])
    minutes = twins.exported_minutes(archive, chat_id)
    first_minute, lead = rows[0][1].time // MINUTE, rows[-1][1].time // MINUTE - last_time(archive, chat_id) // MINUTE

    def has_twin(row: _Row) -> bool:
        return row[1].time // MINUTE in minutes and claim_twin(archive, known, chat_id, row)

    def has_changed_twin(row: _Row) -> bool:
        minute = row[1].time // MINUTE
        is_covered = row[1].source == "database" and minute > first_minute
        return minute in minutes and claim_changed_twin(archive, known, chat_id, row, is_covered=is_covered, lead=lead)

    # All that are unchanged go first, or a changed one could take the twin of its neighbour.
    single = [row for row in rows if not has_twin(row)]
    return [row for row in single if not has_changed_twin(row)]


def merge_chats(archive: Archive, known: Identities, source: int, target: int) -> int:
    """Returns how many messages were in both."""
    if len(peers := peers_of(archive, [source, target])) == len((source, target)):
        known.link(*peers)
    attachments = chat_attachments(archive, source)
    rows = [
        (m.handle_id, MessageRecord(m.time, m.sender, m.text, attachments.get(m.id), m.source, m.whatsapp_id))
        for m in typed_messages(archive, source)
    ]
    closings = closings_in(archive, [source])
    twins.empty_chat(archive, source)
    new = without_twins(archive, known, target, rows)
    add_records(archive, target, new)
    close_copies(archive, target, closings)
    twins.dissolve_chat(archive, source, target)
    return len(rows) - len(new)
