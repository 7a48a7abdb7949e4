"""From an evidence id to the message, or the place in a document, that it names."""

import re
from typing import NamedTuple

from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import Document, documents_by_id
from mizeh_core.archive.messages import Message, message_by_id
from mizeh_core.errors import MizehError

# Eighteen digits always fit an SQLite integer.
_MESSAGE = re.compile(r"message:([0-9]{1,18})")
_DOCUMENT = re.compile(r"document:([0-9]{1,18})(?::([0-9]{1,18}))?")
_SHOWN_CHARACTERS = 60


class DocumentPlace(NamedTuple):
    document: Document
    start: int


def place_of(archive: Archive, item_id: str) -> Message | DocumentPlace:
    if named := _MESSAGE.fullmatch(item_id):
        if message := message_by_id(archive, int(named[1])):
            return message
    elif named := _DOCUMENT.fullmatch(item_id):
        if document := documents_by_id(archive, [int(named[1])]).get(int(named[1])):
            return DocumentPlace(document, int(named[2] or 0))
    else:
        raise MizehError(f"{item_id[:_SHOWN_CHARACTERS]!r} is not an id: use one from evidence, such as message:12.")
    raise MizehError(f"The archive has no {item_id}. It may have been forgotten: ask or search again.")


def check_range(name: str, number: int, least: int, most: int) -> None:
    if not least <= number <= most:
        raise MizehError(f'"{name}" is {number}: give a number from {least} to {most}.')
