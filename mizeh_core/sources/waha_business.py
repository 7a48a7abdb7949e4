"""What businesses send live: reminders, codes, products and orders. WAHA leaves their words out of `body`."""

from collections.abc import Iterator
from typing import Any

from mizeh_core.sources.payloads import dig, text_at
from mizeh_core.sources.waha_attachments import parts_of

_KINDS = (
    "interactiveMessage",
    "interactiveResponseMessage",
    "templateMessage",
    "highlyStructuredMessage",
    "buttonsMessage",
    "listMessage",
    "productMessage",
    "orderMessage",
)
_WRAPPERS = ("viewOnceMessage", "viewOnceMessageV2")
# What holds words, in reading order. It is in lower case, since the engines differ in that.
_FIELDS = (
    *("title", "hydratedtitletext", "ordertitle", "subtitle", "header"),
    *("text", "caption", "body", "contenttext", "hydratedcontenttext", "description", "message"),
    *("footer", "footertext", "hydratedfootertext"),
    *("imagemessage", "videomessage", "documentmessage", "product"),
    *("format", "hydratedhsm", "hydratedtemplate", "hydratedfourrowtemplate", "interactivemessagetemplate"),
    *("interactivemessage", "carouselmessage", "cards"),
)
_DEEPEST = 10


def _words(value: Any, depth: int = 0) -> Iterator[str]:
    if isinstance(value, str):
        yield text_at(value)
    elif isinstance(value, dict | list) and depth < _DEEPEST:
        named = {key.lower(): inner for key, inner in value.items()} if isinstance(value, dict) else {}
        for inner in map(named.get, _FIELDS) if named else value:
            yield from _words(inner, depth + 1)


def business_text(payload: Any) -> str:
    """With every card of a carousel. Buttons and prices are left out, as from a database."""
    parts = parts_of(payload)
    parts = next(filter(None, (dig(parts, wrapper, "message") for wrapper in _WRAPPERS)), parts)
    return "\n".join(dict.fromkeys(filter(None, _words([dig(parts, kind) for kind in _KINDS]))))
