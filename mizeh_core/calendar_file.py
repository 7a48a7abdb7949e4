"""The agreed plans as an iCalendar file. A plan keeps its id when it moves, so a second import moves its event."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from hashlib import blake2b
from itertools import count
from typing import NamedTuple
from zoneinfo import ZoneInfo

import icalendar

from mizeh_core.archive.notes import exported_ids, note_exported
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.upcoming import plan_notes, plans
from mizeh_core.language.clock import MINUTE, to_seconds
from mizeh_core.language.layout import Say, shorten
from mizeh_core.language.text import one_line, printable
from mizeh_core.notes.record import Note, Occasion
from mizeh_core.question.types import blank_plan
from mizeh_core.search.dated import DayRange
from mizeh_core.values.dates import calendar_in
from mizeh_core.values.dates.day_names import DayNames
from mizeh_core.workspace import Workspace

_AHEAD, _USUAL_LENGTH, _DAY = timedelta(days=365), timedelta(hours=1), timedelta(days=1)
_LONGEST_SUMMARY, _LONGEST_QUOTATION = 80, 300


class CalendarFile(NamedTuple):
    data: bytes
    plans: int


def _message_ids(note: Note) -> list[int]:
    return [said.item.id for said in note.all_said() if not said.item.is_document]


def _new_ids(note: Note) -> Iterator[str]:
    """From the plan's first words, so that a restored archive gives the same."""
    first = note.all_said()[0]
    for number in count():
        words = f"{(first.item.time or 0) // MINUTE} {first.text} {number}".encode(errors="replace")
        yield f"{blake2b(words, digest_size=16).hexdigest()}@mizeh"


class _Events:
    def __init__(self, inquiry: Inquiry, zone: ZoneInfo) -> None:
        self._inquiry, self._zone, self._used = inquiry, zone, set[str]()

    def _earlier_id(self, note: Note) -> str | None:
        """One that a plan with any of its messages was written under, by the rules or by a model."""
        return next(
            (uid for uid in exported_ids(self._inquiry.archive, _message_ids(note)) if uid not in self._used), None
        )

    def _span(self, when: Occasion) -> tuple[date, date]:
        if when.time is None or when.last_day:
            return when.day, (when.last_day or when.day) + _DAY
        start = datetime.combine(when.day, when.time, self._zone)
        end = datetime.combine(when.day, when.until_time or when.time, self._zone)
        return start.astimezone(UTC), (end if end > start else start + _USUAL_LENGTH).astimezone(UTC)

    def _event(self, note: Note, when: Occasion, uid: str, status: str) -> icalendar.Event:
        self._used.add(uid)
        collector, now, item = self._inquiry.collector, self._inquiry.days.calendar.now, note.said.item
        place = getattr(item, "title", "") or collector.chat_title(item.chat_id or 0)
        words = note.title or note.rests_on[-1].text
        quoted = (shorten(one_line(printable(said.text)), _LONGEST_QUOTATION) for said in note.all_said())
        start, end = self._span(when)
        fields = {
            "uid": uid,
            "dtstamp": now.replace(tzinfo=self._zone).astimezone(UTC),
            # A calendar takes an event again only if this has risen.
            "sequence": to_seconds(now) // MINUTE,
            "summary": one_line(printable(f"{shorten(words, _LONGEST_SUMMARY)} ({place})")),
            "description": "\n".join(quoted),
            "dtstart": start,
            "dtend": end,
            "status": status,
        }
        event = icalendar.Event()
        for name, value in fields.items():
            event.add(name, value)
        return event

    def agreed(self, note: Note, when: Occasion) -> icalendar.Event:
        uid = self._earlier_id(note) or next(uid for uid in _new_ids(note) if uid not in self._used)
        note_exported(self._inquiry.archive, uid, _message_ids(note))
        return self._event(note, when, uid, "CONFIRMED")

    def cancelled(self, note: Note) -> list[icalendar.Event]:
        """Only one that an earlier file held."""
        uid = self._earlier_id(note)
        return [self._event(note, note.when, uid, "CANCELLED")] if uid and note.when else []


def calendar_file(workspace: Workspace, now: datetime, say: Say) -> CalendarFile:
    days = DayNames("en", calendar_in(workspace.settings.region, now))
    inquiry = Inquiry(blank_plan(), workspace.directory(), workspace.searcher, say, days)
    events, first, last = _Events(inquiry, ZoneInfo(workspace.settings.timezone)), now.date(), now.date() + _AHEAD
    agreed = workspace.searcher.with_index(lambda: plans(inquiry, first, last)[0])
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Mizeh//Plans//EN")
    calendar.add("version", "2.0")
    for listed in agreed:
        calendar.add_component(events.agreed(listed.dated.note, listed.dated.when))
    for note in plan_notes(inquiry, DayRange(first, last)):
        is_off = note.state == "off" and note.when and note.when.falls_in(first, last)
        calendar.subcomponents += events.cancelled(note) if is_off else []
    return CalendarFile(calendar.to_ical(), len(agreed))
