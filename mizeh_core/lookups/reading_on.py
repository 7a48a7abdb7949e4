"""The look-ups that start from an id."""

from mizeh_core.archive.messages import Message
from mizeh_core.errors import MizehError
from mizeh_core.lookups import arguments
from mizeh_core.lookups.access import Access
from mizeh_core.lookups.conversation import ChatPage, after, before, chat_page
from mizeh_core.lookups.lines import DocumentPage, Lines
from mizeh_core.lookups.places import place_of

_SKIMMED = 1000


def _around(access: Access, hit: Message, given: arguments.ContextArguments) -> ChatPage:
    if not access.skimmer:
        return chat_page(access, [*before(access, hit, given.before), hit, *after(access, hit, given.after)], [hit.id])
    older, newer = before(access, hit, _SKIMMED), after(access, hit, _SKIMMED)
    kept = set(access.skimmer.kept([*older, hit, *newer]))
    kept_before, kept_after = [one for one in older if one in kept], [one for one in newer if one in kept]
    page = chat_page(access, [*kept_before[::-1][: given.before][::-1], hit, *kept_after[: given.after]], [hit.id])
    # Where only routine talk is left, there is nothing to read on to.
    begins = len(older) < _SKIMMED and len(kept_before) <= given.before
    ends = len(newer) < _SKIMMED and len(kept_after) <= given.after
    return {**page, "earlier": None if begins else page["earlier"], "later": None if ends else page["later"]}


def context(access: Access, given: arguments.ContextArguments) -> ChatPage | DocumentPage:
    place = place_of(access.archive, given.id, access.readable())
    if isinstance(place, Message):
        return _around(access, place, given)
    return Lines(access, place.document).around(place.start, given.before, given.after)


def document(access: Access, given: arguments.DocumentArguments) -> DocumentPage:
    place = place_of(access.archive, given.id, access.readable())
    if isinstance(place, Message):
        raise MizehError(f"{given.id} is a message, not a document: ask for its context.")
    return Lines(access, place.document).reading_from(given.line, given.limit, place.start)
