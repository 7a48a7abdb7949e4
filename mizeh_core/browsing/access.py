"""What a caller may ask to read, checked."""

from datetime import date, datetime, time

from mizeh_core import limits
from mizeh_core.archive.filter import Source
from mizeh_core.archive.messages import Message
from mizeh_core.browsing.conversation import ChatPage, messages_around
from mizeh_core.browsing.hits import SearchPage, find_hits, search_plan
from mizeh_core.browsing.lines import DocumentPage, lines_around, lines_from
from mizeh_core.browsing.places import check_range, place_of
from mizeh_core.errors import MizehError
from mizeh_core.language.text import one_line, printable
from mizeh_core.workspace import Workspace

_FURTHEST_HIT = 10_000


def _edge(name: str, day: date | str | None, hour: time) -> str | None:
    try:
        checked = date.fromisoformat(day) if isinstance(day, str) else day
    except ValueError as error:
        raise MizehError(f'"{name}" is not a day: write it as 2026-06-15.') from error
    return datetime.combine(checked, hour).isoformat(timespec="seconds") if checked else None


def search(
    workspace: Workspace,
    text: str,
    *,
    person: int | None,
    source: Source,
    since: date | str | None,
    until: date | str | None,
    offset: int,
    limit: int,
) -> SearchPage:
    check_range("limit", limit, 1, limits.PAGE_ITEMS)
    check_range("offset", offset, 0, _FURTHEST_HIT)
    if len(text) > limits.QUESTION_CHARACTERS:
        raise MizehError(f"That is too long to search for: keep it under {limits.QUESTION_CHARACTERS:,} characters.")
    directory = workspace.directory()
    if person is not None and not directory.person(person):
        raise MizehError(f"Nobody has the id {person}: look the name up among the people.")
    people = [] if person is None else directory.with_twins([person])
    period = _edge("since", since, time.min), _edge("until", until, time.max)
    plan = search_plan(one_line(printable(text)), people, source, *period)
    return find_hits(workspace.searcher, directory, plan, offset, limit)


def context(workspace: Workspace, item_id: str, before: int, after: int) -> ChatPage | DocumentPage:
    check_range("before", before, 0, limits.PAGE_ITEMS)
    check_range("after", after, 0, limits.PAGE_ITEMS)
    archive, directory, place = workspace.archive, workspace.directory(), place_of(workspace.archive, item_id)
    if isinstance(place, Message):
        return messages_around(archive, directory, place, before, after)
    return lines_around(archive, directory, place, before, after)


def document(workspace: Workspace, item_id: str, line: int, limit: int) -> DocumentPage:
    check_range("limit", limit, 1, limits.PAGE_ITEMS)
    directory, place = workspace.directory(), place_of(workspace.archive, item_id)
    if isinstance(place, Message):
        raise MizehError(f"{item_id} is a message, not a document: ask for its context.")
    return lines_from(workspace.archive, directory, place, line, limit)
