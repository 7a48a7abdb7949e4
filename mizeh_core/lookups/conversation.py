"""A stretch of one chat. The fields are a public contract."""

from collections.abc import Container, Sequence
from typing import Literal

from typing_extensions import TypedDict

from mizeh_core.archive.messages import Message, messages_before, messages_from
from mizeh_core.language.clock import to_iso
from mizeh_core.lookups.access import Access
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
    id: str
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


def _shown(directory: Directory, message: Message, hits: Container[int]) -> ChatMessage:
    return ChatMessage(
        id=message_id(message),
        sender=sender_of(directory, message),
        time=to_iso(message.time),
        text=message.text or "",
        is_owner=_is_owners(directory, message),
        is_hit=message.id in hits,
        media=message.media,
        file_name=message.file_name or None,
        derivation=message.derivation or "",
    )


def before(access: Access, message: Message, count: int) -> list[Message]:
    return messages_before(access.archive, message.chat_id, message.time, message.id, count)


def after(access: Access, message: Message, count: int) -> list[Message]:
    return messages_from(access.archive, message.chat_id, message.time, message.id, count + 1)[1:]


def chat_page(access: Access, run: Sequence[Message], hits: Container[int]) -> ChatPage:
    """`run` is in order of time."""
    directory, chat_id, readable = access.directory, run[0].chat_id, access.readable()
    return ChatPage(
        kind="chat",
        id=f"chat:{chat_id}",
        title=title_of(directory, chat_id),
        is_group=directory.chats[chat_id].peer_id is None,
        messages=[_shown(directory, message, hits) for message in run if readable.allows(message)],
        earlier=next(map(message_id, before(access, run[0], 1)), None),
        later=next(map(message_id, after(access, run[-1], 1)), None),
    )
