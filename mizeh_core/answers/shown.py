"""Which chats, people and documents a reply has shown. Its evidence holds more, and no thread stores that."""

from collections.abc import Iterator

from mizeh_core.archive.threads import cited_mark
from mizeh_core.kinds.result import Result
from mizeh_core.lookups.places import number_in
from mizeh_core.people.directory import Directory
from mizeh_core.search.evidence import Quote

# A reply cuts a long name short.
_START_OF_NAME = 16


def _quoted(quote: Quote) -> Iterator[str]:
    yield from quote.cited
    for other in (*quote.before, *quote.after, *quote.conversation):
        yield from other.cited


def _names(directory: Directory, result: Result) -> Iterator[tuple[str, str]]:
    """Each mark of the evidence, with what a reply would call it."""
    marks = set(result.cited)
    for chat in list(directory.chats.values()):
        if (mark := cited_mark("chat", chat.id)) in marks:
            yield mark, directory.name_of(chat.peer_id) or chat.title
    for number in directory.handles:
        if (mark := cited_mark("handle", number)) in marks:
            yield mark, directory.name_of(number)
    for item in result.evidence:
        if item["id"].startswith("document:"):
            yield cited_mark("document", number_in(item["id"])), item["title"]


def marks_shown(directory: Directory, result: Result, quotations: int) -> list[str]:
    """Of a reply that code wrote, with room for that many of the result's quotations."""
    has_only_own_words = not quotations and result.found != "nothing"
    is_worked_out_from_all = has_only_own_words or result.bills or result.style == "ledger"
    if is_worked_out_from_all:
        return result.cited
    own_words = "\n".join([result.headline or "", *result.lines, *result.caveats])
    named = {mark for mark, name in _names(directory, result) if name[:_START_OF_NAME] in own_words}
    return sorted(named.union(*map(_quoted, result.quotes[:quotations])))
