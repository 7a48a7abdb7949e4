"""The messages around one message. The fields are a public contract."""

from typing import Literal

from typing_extensions import TypedDict

from mizeh_core.archive.database import Archive
from mizeh_core.archive.messages import Message, messages_before, messages_from
from mizeh_core.language.clock import to_iso
from mizeh_core.people.directory import Directory
from mizeh_core.search.evidence import message_id
from mizeh_core.sources.records import Derivation, MediaKind


class ChatMessage(TypedDict):
    id: str
    sender: str
    time: str
    text: str
    is_owner: bool
    is_hit: bool
    media: MediaKind | None
    file_name: str | None
    derivation: Derivation


class ChatPage(TypedDict):
    kind: Literal["chat"]
    title: str
    is_group: bool
    messages: list[ChatMessage]
    earlier: str | None
    """The id of the message just before these, if there is one."""
    later: str | None


def sender_of(directory: Directory, message: Message) -> str:
    return directory.name_of(message.handle_id) or message.sender


def title_of(directory: Directory, chat_id: int) -> str:
    chat = directory.chats[chat_id]
    return directory.name_of(chat.peer_id) or chat.title


def _is_owners(directory: Directory, message: Message) -> bool:
    """Even if the owner is not known, the other side of a one-to-one chat is theirs."""
    if directory.owner_handles:
        return message.handle_id in directory.owner_handles
    peer = directory.person(directory.chats[message.chat_id].peer_id or 0)
    return peer is not None and message.handle_id not in peer.handle_ids


def _shown(directory: Directory, message: Message, hit: Message) -> ChatMessage:
    return ChatMessage(
        id=message_id(message),
        sender=sender_of(directory, message),
        time=to_iso(message.time),
        text=message.text or "",
        is_owner=_is_owners(directory, message),
        is_hit=message.id == hit.id,
        media=message.media,
        file_name=message.file_name or None,
        derivation=message.derivation or "",
    )


def messages_around(archive: Archive, directory: Directory, hit: Message, before: int, after: int) -> ChatPage:
    # One more is read on each side, to say where the next page starts.
    older = messages_before(archive, hit.chat_id, hit.time, hit.id, before + 1)
    newer = messages_from(archive, hit.chat_id, hit.time, hit.id, after + 2)
    earlier = message_id(older.pop(0)) if len(older) > before else None
    later = message_id(newer.pop()) if len(newer) > after + 1 else None
    return ChatPage(
        kind="chat",
        title=title_of(directory, hit.chat_id),
        is_group=directory.chats[hit.chat_id].peer_id is None,
        messages=[_shown(directory, message, hit) for message in (*older, *newer)],
        earlier=earlier,
        later=later,
    )
