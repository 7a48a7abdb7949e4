"""Filling a new record without three of its SQL indexes, which are quicker to build once than to keep up.

A database comes a chat at a time, so each batch would rewrite most of each. Reading is right without them, only slow.
"""

from mizeh_core.archive.database import Archive

_PUT_OFF = {
    "messages_by_time": "time",
    "messages_by_handle": "handle_id, time",
    "messages_by_handle_and_chat": "handle_id, chat_id, time",
}
# Building them again over this many messages takes a moment, however little the import adds.
_MOST_HELD = 20_000


def put_off_indexes(archive: Archive) -> None:
    if archive.value("SELECT ifnull(max(id), 0) FROM messages") <= _MOST_HELD:
        for name in _PUT_OFF:
            archive.execute(f"DROP INDEX IF EXISTS {name}")


def restore_indexes(archive: Archive) -> None:
    """It neither writes nor waits for a writer when they are there."""
    for name, columns in _PUT_OFF.items():
        archive.execute(f"CREATE INDEX IF NOT EXISTS {name} ON messages ({columns})")
