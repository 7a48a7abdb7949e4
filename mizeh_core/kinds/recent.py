"""What someone, or a group, wrote: the latest first."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from mizeh_core.archive.messages import Message
from mizeh_core.kinds.inquiry import PAGE, Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.selection import MOST_LOOKED_AT, Selection
from mizeh_core.notes.acts import is_filler
from mizeh_core.search.searcher import Item

_PAGE_OF_PERIOD, _LINE_CHARACTERS = 20, 200


def _fits_a_line(item: Item) -> bool:
    return isinstance(item, Message) and len(item.text or "") <= _LINE_CHARACTERS


def _without_filler(items: Iterable[Item]) -> Iterator[Item]:
    """If there is nothing but "ok" and "thanks", those are what was written. An unread voice note is no filler."""
    filler, has_other = list[Item](), False
    for item in items:
        if not isinstance(item, Message) or item.media == "voice" or not is_filler(item.text):
            has_other = True
            yield item
        elif item.text and not has_other:
            filler.append(item)
            if len(filler) == MOST_LOOKED_AT:
                break
    yield from () if has_other else filler


def latest(inquiry: Inquiry) -> Result:
    selection, is_outgoing = Selection(inquiry), inquiry.scope.is_outgoing
    items = selection.in_turns(lambda scope: _without_filler(selection.items(scope)))
    first = list(islice(items, _PAGE_OF_PERIOD))
    if not inquiry.scope.everyone.has_period or is_outgoing or not all(map(_fits_a_line, first)):
        return selection.show(chain(first, items), replies=is_outgoing)
    # A period's messages take a line each, and are read from its start if there are few.
    if len(first) <= PAGE:
        first.sort(key=lambda item: (item.time or 0, item.id))
    result = selection.show(chain(first, items), size=_PAGE_OF_PERIOD)
    quotes = [replace(quote, where=quote.where or quote.who) for quote in result.quotes]
    return replace(result, quotes=quotes, style="transcript")
