"""Passages: the runs of messages and the pieces of documents that the index holds."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mizeh_core.archive.database import IN_LIST, Archive, as_list
from mizeh_core.archive.documents import document_text
from mizeh_core.archive.messages import Message, messages_from

COLUMNS = "id, chat_id, document_id, first_time, last_time, start, size, embedded, handles"


class Passage(NamedTuple):
    id: int
    chat_id: int | None
    document_id: int | None
    first_time: int | None
    last_time: int | None
    start: int
    size: int
    embedded: int
    handles: str

    def payload(self) -> dict[str, int | list[int]]:
        fields = {"chat": self.chat_id, "document": self.document_id, "first": self.first_time, "last": self.last_time}
        return {
            "handles": json.loads(self.handles),
            **{key: value for key, value in fields.items() if value is not None},
        }


def passages_by_id(archive: Archive, ids: Iterable[int]) -> list[Passage]:
    """In the order given. The index can name a passage that has since been cut again; it is left out."""
    wanted = list(dict.fromkeys(ids))
    found = {
        row[0]: Passage(*row)
        for row in archive.execute(f"SELECT {COLUMNS} FROM passages WHERE id {IN_LIST}", as_list(wanted))
    }
    return [found[number] for number in wanted if number in found]


def passage_messages(archive: Archive, passage: Passage, extra: int = 0) -> list[Message]:
    """`extra` more are read past its end."""
    return messages_from(archive, passage.chat_id or 0, passage.first_time or 0, passage.start, passage.size + extra)


class Texts(dict[int, str]):
    """The text of each document, read once and when first needed."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    def __missing__(self, document_id: int) -> str:
        self[document_id] = document_text(self._archive, document_id)
        return self[document_id]

    def of(self, passage: Passage) -> str:
        return self[passage.document_id or 0][passage.start : passage.start + passage.size]


def split_by_source(passages: Sequence[Passage]) -> tuple[list[Passage], list[Passage]]:
    """Those of chats, and those of documents."""
    return [p for p in passages if not p.document_id], [p for p in passages if p.document_id]
