"""From an id to the message, or the place in a document, that it names.

Evidence has `message:12` and `document:3:140`, which counts characters. A model is shown the short forms: `m12`, and
`d3:7`, which counts lines.
"""

import re
from typing import NamedTuple

from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import Document, document_text, documents_by_id
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import Message, message_by_id
from mizeh_core.errors import MizehError

# Eighteen digits always fit an SQLite integer.
_MESSAGE = re.compile(r"(?:message:|m)([0-9]{1,18})")
_DOCUMENT = re.compile(r"(?:document:|d)([0-9]{1,18})(?::([0-9]{1,18}))?")
# A line of over 500 characters counts as several, cut at a space if it has one, so that a page is bounded.
_LINE = re.compile(r"[^\n]{0,500}(?:\n|\Z)|[^\n]{1,499} |[^\n]{500}")
_SHOWN_CHARACTERS = 60


class DocumentPlace(NamedTuple):
    document: Document
    start: int


def line_starts(text: str) -> list[int]:
    return [line.start() for line in _LINE.finditer(text) if line[0]] or [0]


def number_in(item_id: str) -> int:
    """Of the message, the document, the chat or the person, in an id's long form."""
    return int(item_id.split(":")[1])


def short_id(item_id: str) -> str:
    """Without a document's place."""
    return f"{item_id[0]}{number_in(item_id)}"


def place_of(archive: Archive, item_id: str, readable: Filter) -> Message | DocumentPlace:
    if named := _MESSAGE.fullmatch(item_id):
        if (message := message_by_id(archive, int(named[1]))) and readable.allows(message):
            return message
    elif named := _DOCUMENT.fullmatch(item_id):
        document, at = documents_by_id(archive, [int(named[1])]).get(int(named[1])), int(named[2] or 0)
        if document and readable.allows(document):
            counts_lines = at and not item_id.startswith("document:")
            starts = line_starts(document_text(archive, document.id))[:at] if counts_lines else [at]
            return DocumentPlace(document, starts[-1])
    else:
        raise MizehError(f"{item_id[:_SHOWN_CHARACTERS]!r} is not an id: use one from evidence, such as message:12.")
    raise MizehError(f"The archive has no {item_id}. It may have been forgotten: ask or search again.")
