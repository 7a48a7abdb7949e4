"""The record as another program may see it: never written, and perhaps only in part.

A temporary view that has a table's name stands in for it in every query. So no query has to remember the limit.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from mizeh_core.archive.database import IN_LIST, Archive, Connection, as_list
from mizeh_core.errors import MizehError

_OF_A_SEEN_CHAT = "chat_id IS NULL OR sees_chat(chat_id)"
_ROWS = {
    "chats": "sees_chat(id)",
    "chat_addresses": "sees_chat(chat_id)",
    "messages": "sees_chat(chat_id)",
    "documents": _OF_A_SEEN_CHAT,
    "notes": "sees_chat(chat_id)",
    "passages": _OF_A_SEEN_CHAT,
    "cards": "sees_handle(handle_id)",
    "aliases": "sees_handle(handle_id)",
    "links": "sees_handle(first_id) AND sees_handle(second_id)",
}
_VIEWS = [
    *(f"{table} AS SELECT * FROM main.{table} WHERE {rows}" for table, rows in _ROWS.items()),
    # The owner's handles are seen wherever they are, though their chats may not be.
    "handles AS SELECT id, key, name, kind, iif(sees_chat(chat_id), chat_id, NULL) AS chat_id, identifiers, "
    "nicknames, is_owner, apart FROM main.handles WHERE sees_handle(id)",
]


class ReadOnlyArchive(Archive):
    """Of a record that is already migrated. If `is_limited`, it holds no chat and no handle until `show` names them."""

    def __init__(self, home: Path, *, is_limited: bool) -> None:
        self._is_limited = is_limited
        self.show((), ())
        super().__init__(home)

    def show(self, chats: Iterable[int], handles: Iterable[int]) -> None:
        self._chats, self._handles = frozenset(chats), frozenset(handles)

    def prepare(self, connection: Connection) -> None:
        connection.create_function("sees_chat", 1, lambda number: number in self._chats)
        connection.create_function("sees_handle", 1, lambda number: number in self._handles)
        for view in _VIEWS if self._is_limited else ():
            connection.execute(f"CREATE TEMP VIEW {view}")
        connection.execute("PRAGMA query_only = ON")

    @contextmanager
    def transaction(self, *, writing: bool = True) -> Iterator[None]:
        if writing:
            raise MizehError(
                "The archive can only be read from here: to change anything, use `mizeh ask` or `mizeh people`."
            )
        with super().transaction(writing=False):
            yield


def senders_in(archive: Archive, chats: Iterable[int]) -> set[int]:
    """The handles that wrote in these chats, or sent a document that is in one of them or in no chat."""
    sql = (
        f"SELECT handle_id FROM messages WHERE chat_id {IN_LIST} UNION SELECT handle_id FROM documents "
        f"WHERE handle_id IS NOT NULL AND (chat_id IS NULL OR chat_id {IN_LIST})"
    )
    listed = as_list(chats)
    return set(archive.column(sql, listed, listed))


def newest_ids(archive: Archive) -> tuple[int | None, int | None]:
    """They change when a message or a document is added."""
    return archive.value("SELECT max(id) FROM messages"), archive.value("SELECT max(id) FROM documents")
