"""Which stored chat an export repeats.

Two chats can share messages: the owner sends one greeting to both, and both say thanks. Joining them would put one
person's words under another's name, while keeping one chat as two only shows some messages twice. In doubt they stay
apart.
"""

from collections import defaultdict
from collections.abc import Sequence

from mizeh_core.archive.database import Archive, as_list
from mizeh_core.archive.messages import Message
from mizeh_core.archive.overlap import Overlap, only_live_chats, overlap_of, stored_during
from mizeh_core.language.clock import MINUTE
from mizeh_core.language.stock_phrases import own_words
from mizeh_core.sources.records import ChatRecord, MessageRecord

_PROBES = 100
# Fewer could be "see you tonight", written by two people in answer to one invitation.
_TELLING_WORDS = 3
_Twins = list[tuple[MessageRecord, Message]]


def _chats_sharing_a_message(archive: Archive, messages: Sequence[MessageRecord]) -> set[int]:
    texts = [message for message in messages if message.text]
    probes = texts[:_PROBES] + texts[-_PROBES:] + texts[:: max(len(texts) // _PROBES, 1)]
    wanted = {(probe.time // MINUTE * MINUTE, probe.text) for probe in probes}
    sql = "SELECT value, text, chat_id FROM json_each(?) CROSS JOIN messages ON time BETWEEN value AND value + 59"
    rows = archive.execute(sql, as_list({minute for minute, _ in wanted}))
    return {chat_id for minute, text, chat_id in rows if (minute, text) in wanted}


def _share_a_conversation(twins: _Twins) -> bool:
    """Whether two writers each said something of their own in both."""
    said: dict[int, set[str]] = defaultdict(set)
    for _, twin in twins:
        if len(said[twin.handle_id]) < _TELLING_WORDS:
            said[twin.handle_id] |= own_words(twin.text or "")
    counts = sorted(map(len, said.values()), reverse=True)
    return len(counts) > 1 and counts[1] >= _TELLING_WORDS


def _agree(archive: Archive, chat_id: int, chat: ChatRecord, stored: Sequence[Message], shared: int) -> bool:
    """Whether each holds at least half of what the other says in the time that both cover."""
    sql = "SELECT min(time) / 60, max(time) / 60 FROM messages WHERE chat_id = ?"
    first, last = archive.execute(sql, chat_id).fetchone()
    exported = sum(bool(m.text) and first <= m.time // MINUTE <= last for m in chat.messages)
    return 2 * shared >= max(exported, sum(bool(m.text) for m in stored))


def _looks_renamed(archive: Archive, chat_id: int, chat: ChatRecord, twins: _Twins) -> bool:
    """Whether the names, in a chat of another title, point to the same people."""
    title, was_group = archive.execute("SELECT title, peer_id IS NULL FROM chats WHERE id = ?", chat_id).fetchone()
    senders = {message.sender for message in chat.messages}
    is_group = chat.is_group or len(senders) > 2
    is_direct = not is_group and chat.title in senders
    if is_direct if was_group else is_group:
        return False
    kept_their_name = {twin.handle_id for record, twin in twins if record.sender == twin.sender}
    has_same_subject = was_group and set() != own_words(title) == own_words(chat.title or "")
    return len(kept_their_name) > 1 or (has_same_subject and len({twin.handle_id for _, twin in twins}) > 1)


def _shared_with(archive: Archive, chat_id: int, chat: ChatRecord, *, is_namesake: bool) -> Overlap | None:
    """What the export shares with a stored chat, if that makes them one."""
    stored = stored_during(archive, chat_id, chat.messages)
    overlap = overlap_of(chat.messages, stored)
    if not any(message.text for message in chat.messages):
        return overlap if overlap.pairs and is_namesake else None
    if 2 * overlap.shared <= overlap.possible:
        return None
    pairs = ((chat.messages[position], twin) for position, twin in overlap.pairs.items())
    twins = [(record, twin) for record, twin in pairs if twin.text and twin.text == record.text]
    if _share_a_conversation(twins):
        return overlap
    names_fit = is_namesake or _looks_renamed(archive, chat_id, chat, twins)
    return overlap if names_fit and _agree(archive, chat_id, chat, stored, overlap.shared) else None


def find_by_messages(archive: Archive, chat: ChatRecord, namesakes: Sequence[int]) -> tuple[int, Overlap] | None:
    """The stored chat that this export repeats. `namesakes` are the chats that have, or had, its title."""
    candidates = {*namesakes, *_chats_sharing_a_message(archive, chat.messages)}
    found = [
        (chat_id, overlap)
        for chat_id in sorted(candidates - only_live_chats(archive, candidates))
        if (overlap := _shared_with(archive, chat_id, chat, is_namesake=chat_id in namesakes))
    ]
    return max(found, key=lambda pair: (pair[1].shared, pair[0] in namesakes), default=None)
