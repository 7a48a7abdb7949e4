"""What businesses send to an Android phone: reminders, codes, products and orders. Their words are in side tables."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from mizeh_core.sources.databases.rows import as_text
from mizeh_core.sources.databases.tables import Tables
from mizeh_core.sources.payloads import text_at

_KEY = "message_row_id"
_COLUMNS = {
    "message_template": "content_text_data footer_text_data",
    "message_ui_elements": "description footer_text",
    "message_product": "title description body footer",
    "message_order": "order_title message",
}
_ELEMENT_FIELDS = ("title", "sub_title", "description", "content", "footer")


def _parts(tables: Tables) -> Iterator[tuple[int, str]]:
    for number, content in tables.rows("message_ui_elements", f"{_KEY} element_content"):
        with suppress(ValueError, RecursionError):
            element = json.loads(as_text(content))
            yield from ((number, text_at(element, field)) for field in _ELEMENT_FIELDS)
    for table, columns in _COLUMNS.items():
        for number, *parts in tables.rows(table, f"{_KEY} {columns}"):
            yield from ((number, as_text(part)) for part in parts)


def business_texts(tables: Tables) -> dict[int, str]:
    """By the message's row. Buttons and prices are left out."""
    parts: dict[int, list[str]] = defaultdict(list)
    for number, part in _parts(tables):
        if (words := part.strip()) and words not in parts[number]:
            parts[number].append(words)
    return {number: "\n".join(lines) for number, lines in parts.items()}
