"""Finding the owner among the senders."""

from collections import Counter

from mizeh_core.archive.chats import all_chats, set_peer
from mizeh_core.archive.database import Archive
from mizeh_core.archive.handles import (
    LIVE,
    SAVED,
    UNKNOWN_OWNER,
    handle_id,
    mark_owner,
    rename_if_nameless,
    unmark_exported_owner,
)
from mizeh_core.archive.live import addresses_of
from mizeh_core.archive.removal import delete_handles
from mizeh_core.archive.tallies import has_written
from mizeh_core.errors import MizehError
from mizeh_core.people.corrections import one_person
from mizeh_core.people.directory import Directory, Person
from mizeh_core.reports import Report


def name_owner(archive: Archive, name: str) -> None:
    """Take the owner's word for who they are, over anything that the chats suggest."""
    # A database may give the owner no name at all.
    if (nameless := handle_id(archive, LIVE + UNKNOWN_OWNER)) and not Directory(archive).match(name).owners:
        rename_if_nameless(archive, nameless, name, SAVED)
    try:
        person = one_person(Directory(archive), name)
    except MizehError as error:
        key = "importing.me_unclear" if Directory(archive).match(name).owners else "importing.me_unknown"
        raise MizehError(Report(key, name=name, cause=str(error))) from error
    choose_owner(archive, person)


def choose_owner(archive: Archive, person: Person) -> None:
    with archive.transaction():
        archive.set_meta("owner", min(person.handles, key=lambda handle: handle.is_you).name)
        unmark_exported_owner(archive)
        mark_owner(archive, person.handle_ids)


def settle_owner(archive: Archive) -> None:
    """Find the owner where no one-to-one chat shows both sides, and then the chats that their being known settles."""
    with archive.transaction():
        directory = Directory(archive)
        writers: dict[int, list[int]] = {chat_id: [] for chat_id in directory.chats}
        for handle in directory.handles.values():
            if handle.chat_id and handle.id != directory.chats[handle.chat_id].peer_id:
                writers[handle.chat_id].append(handle.id)
        # The linked account and "You" are the owner, but say nothing of their name in a phone's exports.
        owners = {number for number in directory.owner_handles if directory.handles[number].chat_id}
        if all(directory.handles[number].is_you for number in owners):
            named = {chat_id: found for chat_id, found in writers.items() if found and owners.isdisjoint(found)}
            owners |= _likeliest_owner(directory, named)
        mark_owner(archive, owners)
        for chat in all_chats(archive).values() if owners else ():
            others = [number for number in writers[chat.id] if number not in owners]
            names = sorted(directory.handles[number].name for number in writers[chat.id])
            if chat.peer_id is None and len(names) == 2 and len(others) == 1 and chat.title == ", ".join(names):
                set_peer(archive, chat.id, others[0])
            elif chat.peer_id and others and _is_only_a_title(archive, directory, chat.peer_id):
                # Its one writer is not the owner, so it is a quiet group.
                set_peer(archive, chat.id, None)
                delete_handles(archive, [chat.peer_id])


def _is_only_a_title(archive: Archive, directory: Directory, number: int) -> bool:
    chat_id = directory.handles[number].chat_id
    return chat_id is not None and not addresses_of(archive, [chat_id]) and not has_written(archive, number)


def _likeliest_owner(directory: Directory, writers: dict[int, list[int]]) -> set[int]:
    """The one person who writes in every chat, if there are several chats or the only one is one-to-one."""
    chats = Counter(person.id for numbers in writers.values() for person in directory.persons(numbers))
    everywhere = [number for number, count in chats.items() if count == len(writers)]
    telling = len(writers) > 1 or any(directory.chats[chat_id].peer_id for chat_id in writers)
    return set(directory.people[everywhere[0]].handle_ids) if telling and len(everywhere) == 1 else set()
