"""Which messages of an export the record already holds.

Exports carry no ids, and phones differ in language, seconds and senders' names. What they share is the minute and
the text, so that is what is compared, counting repeats.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.archive.messages import Message, typed_messages
from mizeh_core.language.clock import MINUTE
from mizeh_core.sources.records import MessageRecord

# Two people can both write "ok" in one minute. They do not both write a sentence.
TELLING_CHARACTERS = 12


@dataclass
class Overlap:
    pairs: dict[int, Message] = field(default_factory=dict)
    """From a message's position in the export to its stored twin."""
    renamed: dict[str, int] = field(default_factory=dict)
    """From a sender in the export to the handle that wrote the same messages."""
    live_senders: set[tuple[str, int]] = field(default_factory=set)
    """Each sender in the export, with a live handle that wrote one of their sentences."""
    shared: int = 0
    possible: int = 0
    """How many texts the two could have shared, in the time that both cover."""


def _pair(
    overlap: Overlap,
    new: Sequence[MessageRecord],
    stored: Sequence[Message],
    new_key: Callable[[MessageRecord], Hashable],
    stored_key: Callable[[Message], Hashable],
) -> None:
    """Pair the messages that are still single, where minute and key agree. A key of None pairs with nothing."""
    taken = {message.id for message in overlap.pairs.values()}
    waiting: dict[Hashable, deque[Message]] = defaultdict(deque)
    for message in stored:
        if message.id not in taken and (key := stored_key(message)) is not None:
            waiting[message.time // MINUTE, key].append(message)
    for position, record in enumerate(new):
        if position not in overlap.pairs and (twins := waiting.get((record.time // MINUTE, new_key(record)))):
            overlap.pairs[position] = twins.popleft()


def _slot(message: Message) -> tuple[int, int | None]:
    return message.time // MINUTE, message.handle_id


def _as_many_left(
    overlap: Overlap, new: Sequence[MessageRecord], stored: Sequence[Message], handles: dict[str, int]
) -> set[tuple[int, int | None]]:
    """The minutes and senders."""
    taken = {message.id for message in overlap.pairs.values()}
    theirs = Counter(_slot(message) for message in stored if message.id not in taken)
    ours = Counter((m.time // MINUTE, handles.get(m.sender)) for i, m in enumerate(new) if i not in overlap.pairs)
    return {slot for slot, count in theirs.items() if ours[slot] == count}


def overlap_of(new: Sequence[MessageRecord], stored: Sequence[Message]) -> Overlap:
    overlap = Overlap()
    _pair(overlap, new, stored, lambda m: m.text, lambda m: m.text or None)
    overlap.shared = len(overlap.pairs)
    votes = Counter((new[position].sender, twin.handle_id) for position, twin in overlap.pairs.items())
    renamed = {sender: handle for (sender, handle), _ in reversed(votes.most_common())}
    known = {message.sender: message.handle_id for message in stored}
    overlap.renamed = {sender: handle for sender, handle in renamed.items() if sender not in known}
    overlap.live_senders = {
        (new[position].sender, twin.handle_id)
        for position, twin in overlap.pairs.items()
        if twin.whatsapp_id and len(twin.text or "") >= TELLING_CHARACTERS
    }
    # Start again now that senders are known, or two people's "ok" in one minute could pair crosswise.
    handles, overlap.pairs = known | overlap.renamed, {}
    _pair(overlap, new, stored, lambda m: (handles.get(m.sender), m.text), lambda m: m.text and (m.handle_id, m.text))
    # Where both have as many left of one sender's minute, their order says which is which.
    alike = _as_many_left(overlap, new, stored, handles)
    _pair(overlap, new, stored, lambda m: handles.get(m.sender), lambda m: m.handle_id if _slot(m) in alike else None)
    _pair(overlap, new, stored, lambda m: (handles.get(m.sender), m.text), lambda m: (m.handle_id, m.text))
    _pair(overlap, new, stored, lambda m: m.text, lambda m: m.text or None)
    # What is left of one sender's minute was edited or deleted, or is a poll or a caption in other words.
    _pair(overlap, new, stored, lambda m: handles.get(m.sender), lambda m: m.handle_id)
    _pair(overlap, new, stored, lambda m: m.text is None, lambda m: True if m.text is None else None)
    if stored:
        first, last = min(m.time for m in stored) // MINUTE, max(m.time for m in stored) // MINUTE
        in_range = sum(bool(m.text) and first <= m.time // MINUTE <= last for m in new)
        overlap.possible = min(in_range, sum(bool(m.text) for m in stored))
    return overlap


def stored_during(archive: Archive, chat_id: int, new: Sequence[MessageRecord]) -> list[Message]:
    times = [message.time // MINUTE * MINUTE for message in new]
    return typed_messages(archive, chat_id, min(times), max(times) + MINUTE - 1) if times else []


def only_live_chats(archive: Archive, among: Iterable[int]) -> set[int]:
    """An export is stored apart from these. `joining` then decides, since a live chat's title proves nothing."""
    sql = (
        f"SELECT chat_id FROM chat_addresses a WHERE chat_id {IN_LIST} "
        "AND NOT EXISTS (SELECT 1 FROM handles WHERE chat_id = a.chat_id)"
    )
    return set(archive.column(sql, as_list(among)))
