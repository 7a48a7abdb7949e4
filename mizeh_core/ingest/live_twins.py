"""Making one of what came both by export and live: messages, chats and senders."""

from collections import Counter
from collections.abc import Callable, Sequence

from rapidfuzz.fuzz import ratio

from mizeh_core.archive import twins
from mizeh_core.archive.adding import add_records, fill_in
from mizeh_core.archive.attachments import chat_attachments
from mizeh_core.archive.chats import Chat, all_chats, peers_of
from mizeh_core.archive.database import Archive
from mizeh_core.archive.handles import LIVE, link_unless_split
from mizeh_core.archive.held import is_amended, last_time
from mizeh_core.archive.live import apply_amendment, reword, set_whatsapp_id
from mizeh_core.archive.messages import typed_messages
from mizeh_core.archive.overlap import TELLING_CHARACTERS, only_live_chats
from mizeh_core.language.clock import MINUTE
from mizeh_core.language.stock_phrases import own_words
from mizeh_core.people.directory import Directory
from mizeh_core.sources.live_text import adds_to, is_reworded
from mizeh_core.sources.records import MessageRecord

_PROBES = 50
# In percent. An edit mostly mends a word or a number.
_EDIT_LIKENESS = 70
_Row = tuple[int, MessageRecord]


def claim_twin(archive: Archive, directory: Callable[[], Directory], chat_id: int, row: _Row) -> bool:
    """If an export already gave this live message, give that copy its id, and tie the two senders together."""
    handle, message = row
    time, text, whatsapp_id = message.time, message.text, message.outside_id
    exported = twins.exported_in_minute(archive, chat_id, time)
    exact = [copy for copy in exported if copy.text == text]
    copies = exact or [copy for copy in exported if text and is_reworded(text, copy.text)]
    if not copies or not whatsapp_id:
        return False
    known = directory()
    sender, writers = known.person(handle), {copy: known.person(copy.handle_id) for copy in copies}
    same = [copy for copy, writer in writers.items() if writer is sender]
    unknown = {
        copy: writer
        for copy, writer in writers.items()
        if writer and sender and sender.is_owner >= writer.is_owner
        if not any(h.key.startswith(LIVE) for h in writer.handles)
    }
    if not same and not unknown:
        return False
    twin = (same or list(unknown))[0]
    set_whatsapp_id(archive, twin.id, whatsapp_id)
    fill_in(archive, [(twin.id, message)])
    if text and adds_to(text, twin.text):
        reword(archive, whatsapp_id, text, in_place_of=twin.text)
    if not same and len(exact) == 1 and len(text or "") >= TELLING_CHARACTERS:
        link_unless_split(archive, handle, twin.handle_id)
    return True


def _claim_changed_twin(
    archive: Archive, known: Directory, chat_id: int, row: _Row, *, is_covered: bool, is_latest: bool
) -> bool:
    """The same for a message that was edited or deleted between the making of the two copies.

    `is_covered` says that its source has all of that minute, so what only the export has there must have changed.
    """
    handle, message = row
    exported = twins.exported_in_minute(archive, chat_id, message.time)
    copies = [copy for copy in exported if copy.text and known.person(copy.handle_id) is known.person(handle)]
    if not copies or not message.outside_id:
        return False
    likeness = {copy: ratio(copy.text or "", message.text or "") for copy in copies}
    twin = max(copies, key=likeness.__getitem__)
    if not (is_amended(archive, message.outside_id) or (is_covered and likeness[twin] >= _EDIT_LIKENESS)):
        return False
    set_whatsapp_id(archive, twin.id, message.outside_id)
    fill_in(archive, [(twin.id, message)])
    if message.text and is_latest:
        reword(archive, message.outside_id, message.text, in_place_of=twin.text)
    apply_amendment(archive, message.outside_id)
    return True


def without_twins(
    archive: Archive, directory: Callable[[], Directory], chat_id: int, rows: Sequence[_Row]
) -> Sequence[_Row]:
    """Of messages in order, those that no export gave. The others claim their twins."""
    if not rows or not (minutes := twins.exported_minutes(archive, chat_id)):
        return rows
    first_minute, is_latest = rows[0][1].time // MINUTE, rows[-1][1].time >= last_time(archive, chat_id)

    def has_twin(row: _Row) -> bool:
        return row[1].time // MINUTE in minutes and claim_twin(archive, directory, chat_id, row)

    def has_changed_twin(row: _Row) -> bool:
        minute = row[1].time // MINUTE
        is_covered = row[1].source == "database" and minute > first_minute
        return minute in minutes and _claim_changed_twin(
            archive, directory(), chat_id, row, is_covered=is_covered, is_latest=is_latest
        )

    # All that are unchanged go first, or a changed one could take the twin of its neighbour.
    single = [row for row in rows if not has_twin(row)]
    return [row for row in single if not has_changed_twin(row)]


def merge_chats(archive: Archive, directory: Callable[[], Directory], source: int, target: int) -> int:
    """Returns how many messages were in both."""
    peers = peers_of(archive, [source, target])
    if len(peers) == 2 and directory().person(peers[0]) is not directory().person(peers[1]):
        link_unless_split(archive, *peers)
    attachments = chat_attachments(archive, source)
    rows = [
        (m.handle_id, MessageRecord(m.time, m.sender, m.text, attachments.get(m.id), m.source, m.whatsapp_id))
        for m in typed_messages(archive, source)
    ]
    twins.empty_chat(archive, source)
    new = without_twins(archive, directory, target, rows)
    add_records(archive, target, new)
    twins.dissolve_chat(archive, source, target)
    return len(rows) - len(new)


def _repeating(archive: Archive, directory: Directory, chat: Chat, exported: list[Chat]) -> list[Chat]:
    """The exported chats that hold enough of this one's first messages to be it."""
    shared = Counter[int]()
    for other, handle, text in twins.repeats_in_exports(archive, chat.id, _PROBES):
        # The owner can send one greeting to many chats, and anyone can post one sentence in several groups.
        tells = handle not in directory.owner_handles and own_words(text)
        shared[other] += min(len(text), TELLING_CHARACTERS) if tells else 0
    enough = TELLING_CHARACTERS * (1 if chat.peer_id else 2)
    return [o for o in exported if o.id in shared and (shared[o.id] >= enough or o.title == chat.title)]


def _contradicts(archive: Archive, live: int, exported: int) -> bool:
    """Whether most of what was said live while the export ran is missing from it."""
    found = twins.held_by_export(archive, live, exported, _PROBES)
    return 2 * sum(found) < len(found)


def _exported_twin(archive: Archive, directory: Directory, chat: Chat, exported: list[Chat]) -> Chat | None:
    alike = [other for other in exported if (other.peer_id is None) == (chat.peer_id is None)]
    if chat.peer_id:
        named = [other for other in alike if directory.person(other.peer_id or 0) is directory.person(chat.peer_id)]
    else:
        named = [other for other in alike if chat.title in (other.title, *other.former_titles)]
    repeating = _repeating(archive, directory, chat, alike) if alike else []
    found = [other for other in repeating or named if not _contradicts(archive, chat.id, other.id)]
    return found[0] if len(found) == 1 else None


def join_live_chats(archive: Archive, directory: Callable[[], Directory], only: set[int] | None = None) -> int:
    """Merge each chat that is only live into the export of it, if there is one. Call it in a transaction.

    Returns how many messages were in both.
    """
    live, repeated = only_live_chats(archive, all_chats(archive) if only is None else only), 0
    exported = twins.only_exported_chats(archive)
    for chat_id in sorted(live) if exported else ():
        known = directory()
        if twin := _exported_twin(archive, known, known.chats[chat_id], [known.chats[number] for number in exported]):
            repeated += merge_chats(archive, directory, chat_id, twin.id)
            exported.remove(twin.id)
    return repeated
