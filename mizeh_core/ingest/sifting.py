"""Taking what was forgotten out of an export, a document or a backup, before it is stored."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import TypeVar

from mizeh_core.archive.documents import digest_of
from mizeh_core.archive.tombstones import key_digests
from mizeh_core.ingest.kept_out import KeptOut, Party
from mizeh_core.language.regions import looks_like_phone, phone_number
from mizeh_core.sources.backup import Backup, SavedChat, SavedHandle
from mizeh_core.sources.records import ON_DISK, ChatRecord, DocumentRecord, MessageRecord

Key = TypeVar("Key", bound=Hashable)


def _by_sender(messages: Sequence[MessageRecord], senders: Sequence[Key]) -> dict[Key, list[MessageRecord]]:
    said = defaultdict(list)
    for message, sender in zip(messages, senders, strict=True):
        said[sender].append(message)
    return said


def _number(name: str, region: str) -> list[str]:
    """An export calls someone who is not saved by their number."""
    return list(filter(None, [phone_number(name, region)])) if looks_like_phone(name) else []


def is_forgotten(kept_out: KeptOut, document: DocumentRecord, *, is_chosen: bool = False) -> bool:
    return bool(kept_out.tombstone([digest_of(document.text), *key_digests([document.key])], is_chosen=is_chosen))


def is_forgotten_file(kept_out: KeptOut, document: DocumentRecord) -> bool:
    """Of an attachment. One that is sent again later is new."""
    timestamp = kept_out.tombstone([digest_of(document.text)])
    return bool(timestamp) and (document.time or 0) <= kept_out.wall_clock(timestamp)


def _with_digests(chat: ChatRecord) -> ChatRecord:
    """Each attachment that was read as a document says which."""
    digests = {file.key.removeprefix(ON_DISK): digest_of(file.text) for file in chat.attachments}

    def tied(message: MessageRecord) -> MessageRecord:
        digest = message.attachment and digests.get(message.attachment.location)
        return (
            message._replace(attachment=message.attachment._replace(digest=digest))
            if message.attachment and digest
            else message
        )

    return replace(chat, messages=list(map(tied, chat.messages))) if digests else chat


def sifted_export(kept_out: KeptOut, chat: ChatRecord, region: str, *, is_chosen: bool) -> ChatRecord:
    chat = _with_digests(chat)
    chat = replace(chat, attachments=[file for file in chat.attachments if not is_forgotten_file(kept_out, file)])
    if not kept_out:
        return chat
    said, title = _by_sender(chat.messages, [message.sender for message in chat.messages]), chat.title or ""
    is_group = chat.is_group or len(said) > len(("the owner", "the other"))
    whole = Party("group" if is_group else "chat", [title, *chat.former_titles], _number(title, region), chat.messages)
    chat_until = kept_out.until(whole, is_chosen=is_chosen)

    def until(sender: str) -> int:
        # Whether a one-to-one chat is theirs has been settled with the chat.
        is_peer = sender == title and not is_group
        return max(
            chat_until,
            0 if is_peer else kept_out.until(Party("person", [sender], _number(sender, region), said[sender])),
        )

    limits = {sender: until(sender) for sender in said}
    messages = [message for message in chat.messages if message.time > limits[message.sender]]
    files = [file for file in chat.attachments if (file.time or 0) > limits[file.sender or ""]]
    return replace(chat, messages=messages, attachments=files, is_group=is_group)


def _chat_party(chat: SavedChat) -> Party:
    names = [chat.record.title or "", *chat.former_titles]
    return Party("group" if chat.record.is_group else "chat", names, chat.addresses, chat.record.messages)


def sift_backup(kept_out: KeptOut, backup: Backup) -> int:
    """In place. Returns how many messages went."""
    held = [message for chat in backup.chats.values() for message in chat.record.messages]
    said: dict[str | None, list[MessageRecord]] = defaultdict(list)
    for chat in backup.chats.values() if kept_out else ():
        for key, messages in _by_sender(chat.record.messages, chat.senders).items():
            said[key] += messages
    people: dict[int, list[SavedHandle]] = defaultdict(list)
    for handle in backup.handles if kept_out else ():
        people[handle.person].append(handle)
    limits: dict[str | None, int] = defaultdict(int)
    for handles in people.values():
        addresses, theirs = [a for h in handles for a in h.identifiers], [m for h in handles for m in said[h.key]]
        until = kept_out.until(Party("person", [handle.name for handle in handles], addresses, theirs))
        limits.update(dict.fromkeys((handle.key for handle in handles), until))
    chat_limits = defaultdict(int, {name: kept_out.until(_chat_party(chat)) for name, chat in backup.chats.items()})
    for name, chat in list(backup.chats.items()):
        rows = zip(chat.record.messages, chat.senders, strict=True)
        kept = [(message, key) for message, key in rows if message.time > max(chat_limits[name], limits[key])]
        chat.record.messages, chat.senders = [message for message, _ in kept], [key for _, key in kept]
        if not kept and (chat_limits[name] or limits[chat.peer]):
            del backup.chats[name]
    active = {key for chat in backup.chats.values() for key in (*chat.senders, chat.peer)}
    backup.handles = [
        handle
        for handle in backup.handles
        if (handle.chat is None or handle.chat in backup.chats) and (handle.key in active or not limits[handle.key])
    ]

    def stays(document: DocumentRecord, chat: str | None, handle: str | None) -> bool:
        until = max(chat_limits[chat or ""], limits[handle])
        is_gone = is_forgotten_file(kept_out, document) if chat else kept_out.tombstone([digest_of(document.text)])
        return not is_gone and not (until and (document.time or 0) <= until)

    backup.documents = [row for row in backup.documents if stays(*row)]
    left = [message for chat in backup.chats.values() for message in chat.record.messages]
    gone = {message.outside_id for message in held} - {message.outside_id for message in left}
    # An edit holds text. A deletion holds none.
    backup.amendments = [one for one in backup.amendments if one.id not in gone or one.text is None]
    return len(held) - len(left)
