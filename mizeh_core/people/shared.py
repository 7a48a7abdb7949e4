"""Which chats and people an MCP client or a model may see."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

from mizeh_core.archive.chats import UNJOINED_AFTER, Chat
from mizeh_core.archive.database import Archive
from mizeh_core.archive.read_only import ReadOnlyArchive, newest_ids, senders_in
from mizeh_core.errors import MizehError
from mizeh_core.language.regions import looks_like_phone, phone_number
from mizeh_core.people.directory import Directory, LiveDirectory, Person
from mizeh_core.people.identity import saved_name
from mizeh_core.people.near_titles import near_titles
from mizeh_core.settings import Settings


class ChatList(NamedTuple):
    """A setting that names chats."""

    variable: str
    entries: tuple[str, ...]
    hides: bool
    """Else these are the only chats that are seen."""


def mcp_lists(settings: Settings) -> list[ChatList]:
    only = ChatList("MIZEH_MCP_CHATS", settings.mcp_chats, hides=False)
    hidden = ChatList("MIZEH_MCP_EXCLUDE_CHATS", settings.mcp_exclude_chats, hides=True)
    return [listed for listed in (only, hidden) if listed.entries]


def model_lists(settings: Settings) -> list[ChatList]:
    hidden = ChatList("MIZEH_MODEL_EXCLUDE_CHATS", settings.model_exclude_chats, hides=True)
    return [hidden] if hidden.entries else []


def _labels(directory: Directory, chat: Chat) -> set[str]:
    peer = directory.person(chat.peer_id or 0)
    ids = (f"{mark}{number}" for number in (chat.id, *chat.former_ids) for mark in ("#", "chat:"))
    labels = [*ids, chat.title, *chat.former_titles, *([*peer.names, *peer.phones] if peer else [])]
    return set(map(saved_name, labels))


def chats_named(directory: Directory, entries: Sequence[str]) -> set[int]:
    numbers = [phone_number(entry, directory.region) for entry in entries if looks_like_phone(entry)]
    wanted = {*map(saved_name, entries), *numbers}
    return {chat.id for chat in directory.chats.values() if wanted & _labels(directory, chat)}


def check_chat_names(directory: Directory, lists: Sequence[ChatList]) -> None:
    """A mistyped title would leave open the very chat that it was meant to hide."""
    for variable, entries, _ in lists:
        for entry in (entry for entry in entries if not chats_named(directory, [entry])):
            near = near_titles(entry, {chat.id: chat.title for chat in directory.chats.values()})
            fitting = "".join(f' "{directory.chats[number].title}" is #{number}.' for number in near)
            raise MizehError(f'{variable} holds "{entry}", which is no chat: give its whole title or its #id.{fitting}')


def _seen_handles(archive: Archive, directory: Directory, chats: set[int], *, shows_cards: bool) -> set[int]:
    """Those that appear in what is seen, with those people's contact cards and accounts, and the owner's own."""
    peers = {peer for number in chats if (peer := directory.chats[number].peer_id)}
    appearing = senders_in(archive, chats) | peers | {h.id for h in directory.handles.values() if h.chat_id in chats}

    def is_seen(person: Person) -> bool:
        return not appearing.isdisjoint(person.handle_ids) or (shows_cards and not person.has_chats)

    chatless = {h.id for person in filter(is_seen, directory.people.values()) for h in person.handles if not h.chat_id}
    return {*appearing, *chatless, *directory.owner_handles}


class SharedDirectory:
    """Gives the directory of what is seen, and keeps the archive's limit in step with the whole record."""

    def __init__(self, whole: Archive, part: ReadOnlyArchive, lists: Sequence[ChatList], region: str) -> None:
        self._whole, self._part, self._lists, self._region = whole, part, lists, region
        self._everyone = LiveDirectory(whole, region)
        self._lock = threading.Lock()
        self.hidden_chats: tuple[int, ...] = ()
        self._version = self._version_now()
        self._directory = self._limited()

    def _version_now(self) -> object:
        return self._whole.meta("directory_version"), self._whole.meta(UNJOINED_AFTER), newest_ids(self._whole)

    def _limited(self) -> Directory:
        everyone = self._everyone()
        chats, shows_cards = set(everyone.chats), all(listed.hides for listed in self._lists)
        # Until an import has ended, a new chat may yet prove to be a hidden one under another title.
        if unjoined_after := self._whole.meta(UNJOINED_AFTER):
            chats = {number for number in chats if number <= int(unjoined_after)}
        for listed in self._lists:
            named = chats_named(everyone, listed.entries)
            chats = chats - named if listed.hides else chats & named
        self._part.show(chats, _seen_handles(self._whole, everyone, chats, shows_cards=shows_cards))
        self.hidden_chats = tuple(everyone.chats.keys() - chats)
        return Directory(self._part, self._region)

    def __call__(self) -> Directory:
        with self._lock:
            if (version := self._version_now()) != self._version:
                self._version, self._directory = version, self._limited()
            return self._directory
