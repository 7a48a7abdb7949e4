"""Deleting chats, people and their messages from the record. Call each in a transaction."""

from collections.abc import Sequence

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.archive.filter import EARLIEST, LATEST
from mizeh_core.archive.handles import LIVE

_STILL_EDITABLE = 20
_THEIRS = f"FROM messages WHERE (chat_id {IN_LIST} OR handle_id {IN_LIST}) AND time <= ?"


def count_doomed_messages(archive: Archive, chats: Sequence[int], handles: Sequence[int], until: int = LATEST) -> int:
    """How many `delete_messages` would delete."""
    return int(archive.value(f"SELECT count(*) {_THEIRS}", as_list(chats), as_list(handles), until))


def delete_messages(archive: Archive, chats: Sequence[int], handles: Sequence[int], until: int) -> None:
    """All in these chats, and all by these senders anywhere."""
    lists = as_list(chats), as_list(handles), until
    for chat_id in archive.column(f"SELECT DISTINCT chat_id {_THEIRS}", *lists):
        archive.mark_stale(chat_id, EARLIEST, LATEST)
    # An edit holds text. A deletion holds none, and must still apply if its message comes again.
    archive.execute(f"DELETE FROM amendments WHERE whatsapp_id IN (SELECT 'message:' || id {_THEIRS})", *lists)
    archive.execute(
        "DELETE FROM amendments WHERE text IS NOT NULL AND instr(whatsapp_id, 'message:') != 1 AND whatsapp_id NOT IN "
        f"(SELECT whatsapp_id FROM messages WHERE whatsapp_id IS NOT NULL EXCEPT SELECT whatsapp_id {_THEIRS})",
        *lists,
    )
    for end in ("whatsapp_id", "quoted_id"):
        archive.execute(f"DELETE FROM replies WHERE {end} IN (SELECT whatsapp_id {_THEIRS})", *lists)
    archive.execute(f"DELETE {_THEIRS}", *lists)


def editable_ids(archive: Archive, chats: Sequence[int], handles: Sequence[int]) -> list[str]:
    """Of those that `delete_messages` would delete: the ones that were edited, and the newest, which still may be."""
    ids = f"SELECT whatsapp_id {_THEIRS} AND whatsapp_id IS NOT NULL"
    lists = as_list(chats), as_list(handles), LATEST
    edited = archive.column(
        f"{ids} AND whatsapp_id IN (SELECT whatsapp_id FROM amendments WHERE text IS NOT NULL)", *lists
    )
    return edited + archive.column(f"{ids} ORDER BY time DESC LIMIT ?", *lists, _STILL_EDITABLE)


def delete_chats(archive: Archive, chats: Sequence[int]) -> None:
    """Their addresses and their senders go with them."""
    archive.execute(f"DELETE FROM chats WHERE id {IN_LIST}", as_list(chats))


def delete_handles(archive: Archive, handles: Sequence[int]) -> None:
    archive.execute(f"DELETE FROM handles WHERE id {IN_LIST}", as_list(handles))


def delete_idle_accounts(archive: Archive) -> None:
    """Live accounts with no message and no chat left, unless the owner has said something about them."""
    archive.execute(
        "DELETE FROM handles WHERE instr(key, ?) = 1 "
        "AND NOT EXISTS (SELECT 1 FROM messages WHERE handle_id = handles.id) "
        "AND id NOT IN (SELECT peer_id FROM chats WHERE peer_id IS NOT NULL UNION SELECT handle_id FROM aliases "
        "UNION SELECT first_id FROM links UNION SELECT second_id FROM links)",
        LIVE,
    )
