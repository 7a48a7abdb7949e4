"""Chats from WhatsApp's own databases, in the record. They have the ids that live messages have, and come in bulk."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from mizeh_core.archive.adding import add_records, fill_in
from mizeh_core.archive.amendments import add_amendment, drop_waiting_edits, take_as_edit
from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import digest_of
from mizeh_core.archive.handles import owner_addresses
from mizeh_core.archive.live import Held, addresses_of, chats_at, held_messages, last_time, own_ids_in, reword
from mizeh_core.ingest.kept_out import KeptOut
from mizeh_core.ingest.live import LiveRecord
from mizeh_core.ingest.live_twins import without_twins
from mizeh_core.ingest.screen import allowed_addresses, is_chosen
from mizeh_core.language.clock import MINUTE
from mizeh_core.settings import Settings
from mizeh_core.sources.live_text import MENTION, is_plain
from mizeh_core.sources.records import Account, AddressBook, Amendment, ChatHistory, MessageRecord, is_group_address

_CHAT_DIGEST_LENGTH = 8
_Known = dict[str | None, Held]


def add_address_book(record: LiveRecord, book: AddressBook) -> int:
    """Returns how many contacts are new."""
    record.kept_out.note_namesakes(book.accounts)
    return sum(map(record.add_contact, book.accounts))


def _is_left_out(archive: Archive, settings: Settings, chat: Account) -> bool:
    """A chat that the bot answers in holds its answers, which are no evidence."""
    is_bots = settings.waha_url and {*allowed_addresses(settings), *owner_addresses(archive)} & set(chat.addresses)
    return bool(is_bots) or not is_chosen(settings, chat)


def _not_forgotten(kept_out: KeptOut, history: ChatHistory) -> list[MessageRecord]:
    chat_until, said = kept_out.until_by_account(history.chat, said=history.messages), defaultdict(list)
    for message in history.messages if kept_out and history.chat.is_group else ():
        said[message.sender].append(message)
    senders = history.senders.items() if history.chat.is_group else ()
    until = {key: kept_out.until_by_account(sender, "person", said[key]) for key, sender in senders}
    if not (chat_until or any(until.values())):
        return history.messages
    return [m for m in history.messages if m.time > max(chat_until, until.get(m.sender, 0))]


def _is_same_minute(message: MessageRecord, time: int) -> bool:
    return message.time // MINUTE == time // MINUTE


def _with_other_ids(archive: Archive, chat: Account, messages: Sequence[MessageRecord], held: _Known) -> Account:
    """A chat can have come under a hidden id that this database does not tie to its number. Its messages do."""
    if chat.is_group or not held:
        return chat
    # The owner's broadcast has one id in many chats.
    holding = {
        twin.chat_id
        for m in messages
        if m.sender and (twin := held.get(m.outside_id)) and _is_same_minute(m, twin.time)
    }
    kinds = {address.startswith("+") for address in chat.addresses}
    others = [a for a in addresses_of(archive, holding) if a.startswith("+") not in kinds and not is_group_address(a)]
    return replace(chat, addresses=(*chat.addresses, *others))


def _with_own_ids(messages: list[MessageRecord], chat: Account, chat_id: int, held: _Known) -> list[MessageRecord]:
    """An id is unique only for one sender in one chat. One that is taken gets the chat and the time added to it."""
    if len({m.outside_id for m in messages}) == len(messages) and all(t.chat_id == chat_id for t in held.values()):
        return messages
    mark = digest_of(min(chat.addresses))[:_CHAT_DIGEST_LENGTH]
    kept: dict[str | None, MessageRecord] = {}
    for message in messages:
        twin, earlier = held.get(message.outside_id), kept.get(message.outside_id)
        if earlier and (earlier.time, earlier.sender) == (message.time, message.sender):
            continue
        is_taken = earlier or (twin and twin.chat_id != chat_id)
        own_id = f"{message.outside_id}:{mark}:{message.time}" if is_taken else message.outside_id
        kept[own_id] = message._replace(outside_id=own_id)
    return list(kept.values())


def _with_names(record: LiveRecord, history: ChatHistory, messages: list[MessageRecord]) -> list[MessageRecord]:
    if not history.mentioned:
        return messages
    name = cache(
        lambda digits: record.name_of(digits, list(filter(None, [history.mentioned.get(digits)])), is_live=False)
    )
    return [
        m._replace(text=MENTION.sub(lambda mention: f"@{name(mention[1])}", m.text)) if m.text and "@" in m.text else m
        for m in messages
    ]


def _update(archive: Archive, twins: Sequence[tuple[Held, MessageRecord]], lead: int) -> None:
    """An iPhone does not mark an edit, so other words in a database that is not older than the record are one."""
    fill_in(archive, [(twin.id, message) for twin, message in twins if message.attachment or message.quoted_id])
    for twin, message in twins:
        if message.outside_id and message.text and message.text != twin.text:
            if twin.text is None:
                reword(archive, message.outside_id, message.text, in_place_of=None)
            elif is_plain(message.text) and is_plain(twin.text) and _is_same_minute(message, twin.time):
                take_as_edit(archive, message.outside_id, message.text, is_marked=False, lead=lead)


def _own_amendment(history: ChatHistory, message: MessageRecord) -> Amendment | None:
    """Its id may have had the chat added to it."""
    return history.amendments.get((message.outside_id or "").partition(":")[0]) if history.amendments else None


def _note_amendments(archive: Archive, history: ChatHistory, messages: Iterable[MessageRecord]) -> None:
    """With the messages' own texts, in which people are named."""
    for message in messages if history.amendments else ():
        if amendment := _own_amendment(history, message):
            add_amendment(archive, replace(amendment, id=message.outside_id or "", text=message.text))


def _with_handles(
    record: LiveRecord, history: ChatHistory, messages: Sequence[MessageRecord]
) -> list[tuple[int, MessageRecord]]:
    senders = [message.sender for message in messages]
    handles = {
        key: record.handle(history.senders[key]) if key else record.owner(name=history.owner_name)
        for key in dict.fromkeys(senders)
    }
    return list(zip(map(handles.__getitem__, senders), messages, strict=True))


def _start_chat(archive: Archive, record: LiveRecord, history: ChatHistory, messages: list[MessageRecord]) -> int:
    """Store a chat that the record lacks, and return how many messages are new.

    Looking every id up first would add a tenth to an import, and storing finds the few that are taken.
    """
    chat_id = record.chat(history.chat)
    messages = _with_own_ids(messages, history.chat, chat_id, {})
    taken = add_records(archive, chat_id, _with_handles(record, history, messages))
    taken_ids = {message.outside_id for message in taken}
    _note_amendments(archive, history, (m for m in messages if m.outside_id not in taken_ids))
    added = _continue_chat(archive, record, history, taken) if taken else 0
    return len(messages) - len(taken) + added - record.repeated


def _continue_chat(archive: Archive, record: LiveRecord, history: ChatHistory, messages: list[MessageRecord]) -> int:
    """Compare messages with those that the record holds, store the rest, and return how many those are."""
    held = held_messages(archive, (message.outside_id for message in messages))
    chat = _with_other_ids(archive, history.chat, messages, held)
    is_merging = len(chats_at(archive, chat.addresses)) > 1
    chat_id = record.chat(chat)
    if is_merging:
        held = held_messages(archive, held)
    if made := own_ids_in(archive, chat_id):
        # The chat that took the id first may since have been forgotten.
        messages = [m._replace(outside_id=made.get((m.outside_id or "", m.time), m.outside_id)) for m in messages]
        held = held_messages(archive, (message.outside_id for message in messages))
    if (distinct := _with_own_ids(messages, history.chat, chat_id, held)) is not messages:
        messages, held = distinct, held_messages(archive, (message.outside_id for message in distinct))
    unheld = [row for row in _with_handles(record, history, messages) if row[1].outside_id not in held]
    _note_amendments(archive, history, messages)
    twins = [(held[m.outside_id], m) for m in messages if m.outside_id in held]
    unmarked = [(twin, m) for twin, m in twins if m.attachment or m.quoted_id or _own_amendment(history, m) is None]
    _update(archive, unmarked, history.messages[-1].time // MINUTE - last_time(archive, chat_id) // MINUTE)
    new = without_twins(archive, record.known, chat_id, unheld)
    add_records(archive, chat_id, new)
    return len(new)


def add_history(archive: Archive, settings: Settings, record: LiveRecord, history: ChatHistory) -> Counter[str]:
    """Add what is new in a chat, and count it.

    Call it in a transaction that ends with `apply_amendments`, and call `join_live_chats` after the last.
    """
    record.chats, record.repeated = set(), 0
    is_left_out = _is_left_out(archive, settings, history.chat)
    messages = [] if is_left_out else _not_forgotten(record.kept_out, history)
    counts = Counter({"excluded" if is_left_out else "forgotten": len(history.messages) - len(messages)})
    if len(messages) < len(history.messages):
        drop_waiting_edits(archive, {m.outside_id for m in history.messages} - {m.outside_id for m in messages})
    if not messages:
        return counts
    is_unknown = not chats_at(archive, history.chat.addresses)
    store = _start_chat if is_unknown else _continue_chat
    added = store(archive, record, history, _with_names(record, history, messages))
    has_joined_another = len(record.chats) > 1
    counts.update(chats=int(is_unknown and not has_joined_another), messages=added, repeated=len(messages) - added)
    return counts
