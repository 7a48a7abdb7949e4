"""Everything that falls in a run of days."""

from collections.abc import Iterator, Sequence
from datetime import date

from mizeh_core.agenda.candidates import Days, chat_runs, dated_documents
from mizeh_core.agenda.diary import LEAD_IN, Diary, Turn
from mizeh_core.agenda.entry import Entry
from mizeh_core.agenda.in_documents import document_entries
from mizeh_core.agenda.statement import statements
from mizeh_core.archive.documents import document_text
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import Message
from mizeh_core.language.clock import to_seconds
from mizeh_core.people.directory import Directory
from mizeh_core.search.searcher import Searcher
from mizeh_core.values.dates import Calendar

_BEFORE_CHANGE = 25
"""How many messages before a change are read for the plan that it changes."""


def _turns(run: Sequence[Message], days: Days, calendar: Calendar, directory: Directory) -> Iterator[Turn]:
    """The messages that name the days, their replies, and the changes that may bear on them."""
    said, chosen = list(map(statements(calendar), run)), set[int]()
    for place, one in enumerate(said):
        if one.may_be_dated and days.may_be_named_by(one.message) and days.are_named_by(one):
            near = range(max(place - LEAD_IN, 0), min(place + LEAD_IN + 1, len(run)))
            chosen.update(i for i in near if said[i].times or (i > place and said[i].declines))
        if chosen and one.may_change:
            chosen.update([place, *(i for i in range(max(place - _BEFORE_CHANGE, 0), place) if said[i].times)])
    return (Turn(said[place], run[max(place - LEAD_IN, 0) : place], directory) for place in sorted(chosen))


def gather(
    searcher: Searcher, directory: Directory, only: Filter, calendar: Calendar, first: date, last: date
) -> list[Entry]:
    """In no order. `only` has no period."""
    days, diary, now = Days(first, last), Diary(calendar), to_seconds(calendar.now)
    told: list[tuple[int, Entry | Turn]] = []
    for document, is_new in dated_documents(searcher, days, only, now).items():
        text = document_text(searcher.archive, document.id)
        entries = document_entries(document, text, days, calendar, is_new=is_new)
        told += [(document.time or 0, entry) for entry in entries]
    for run in chat_runs(searcher, days, only, calendar) if only.admits("messages") else ():
        told += [(turn.message.time, turn) for turn in _turns(run, days, calendar, directory)]
    for _, one in sorted(told, key=lambda pair: pair[0]):
        if isinstance(one, Entry):
            diary.add(one)
        else:
            diary.read(one)
    return [entry for entry in diary.entries() if entry.falls_in(first, last)]
