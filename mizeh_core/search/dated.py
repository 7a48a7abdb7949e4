"""The messages and documents that may name some days. Reading dates is slow, so few are read."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import cache, cached_property
from itertools import islice
from operator import attrgetter, itemgetter

from mizeh_core.archive.documents import Document, select_documents
from mizeh_core.archive.filter import LATEST, Filter
from mizeh_core.archive.messages import Message, messages_before, messages_from, select_messages
from mizeh_core.language.clock import DAY, to_seconds, to_time
from mizeh_core.language.terms import search_terms
from mizeh_core.notes.plans.slots import may_announce, may_change
from mizeh_core.people.directory import Directory
from mizeh_core.search.query import Concept, Query
from mizeh_core.search.searcher import Item, Searcher
from mizeh_core.values.dates import Calendar
from mizeh_core.values.dates.vocabulary import meanings
from mizeh_core.values.times import find_times

_TOMORROW_REACH, _WEEKDAY_REACH, _DATE_REACH = 2 * DAY, 13 * DAY, 400 * DAY
"""How long before a day it is called "tomorrow", "next Thursday" or "18/6"."""
_ALWAYS_READ = 3000
"""The latest messages are looked at however old they are, since that costs little."""
_MOST_PASSAGES = 200
_BEFORE_OLD, _AFTER_OLD = 4, 30
_DATE_WEIGHT, _MONTH_WEIGHT, _NUMBER_WEIGHT = 10.0, 2.0, 0.5
_MOST_DAYS_SPELLED = 62
_MOST_READ = 4000
"""In a busier stretch, only this many messages are read around those that may name the days."""
_BEFORE_NAMING, _AFTER_NAMING = 3, 8
_DATES_YEAR = re.compile(r"\d[./-]\d\d?[./-](\d{4})")


def _names(of: str, numbers: Iterable[int]) -> list[str]:
    wanted = set(numbers)
    return [name for name, number in meanings(of).items() if number in wanted]


def _any_of(parts: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, parts)))


@cache
def _near_days() -> re.Pattern[str]:
    return _any_of(meanings("days_away"))


@dataclass(frozen=True)
class DayRange:
    """A run of days, and the ways to write them."""

    first: date
    last: date

    @cached_property
    def each(self) -> list[date]:
        return [self.first + timedelta(number) for number in range((self.last - self.first).days + 1)]

    @cached_property
    def start(self) -> int:
        return to_seconds(datetime.combine(self.first, datetime.min.time()))

    @cached_property
    def _month_names(self) -> list[str]:
        return _names("months", (day.month - 1 for day in self.each))

    @cached_property
    def _in_digits(self) -> re.Pattern[str]:
        months = "|".join({str(day.month) for day in self.each})
        return re.compile(rf"\d(?:[./-]0?(?:{months})(?!\d)|(?:st|nd|rd|th)\b|/(?<!\d\d\d/)\d)")

    @cached_property
    def _weekday_words(self) -> re.Pattern[str]:
        weekdays = {day.weekday() for day in self.each}
        letters = [f"יום {letter}" for letter in _names("weekday_letters", weekdays)]
        return _any_of([*_names("weekdays", weekdays), *_names("short_weekdays", weekdays), *letters])

    @cached_property
    def _years(self) -> set[str]:
        return {str(year) for year in range(self.first.year, self.last.year + 1)}

    def may_be_dated_in(self, text: str) -> bool:
        if (years := _DATES_YEAR.findall(text)) and self._years.isdisjoint(years):
            return False
        return bool(self._in_digits.search(text)) or any(map(text.lower().__contains__, self._month_names))

    def may_be_named_by(self, message: Message) -> bool:
        text, ahead = (message.text or "").lower(), self.start - message.time
        return bool(
            (ahead <= _TOMORROW_REACH and _near_days().search(text))
            or (ahead <= _WEEKDAY_REACH and self._weekday_words.search(text))
            or self.may_be_dated_in(text)
        )

    def are_named_by(self, message: Message, calendar: Calendar) -> bool:
        times = find_times(message.text or "", calendar._replace(now=to_time(message.time)))
        return any(when.day and when.day <= self.last and self.first <= (when.last_day or when.day) for when in times)

    @cached_property
    def weights(self) -> dict[int, float]:
        """For the word index: a whole date counts most, and then a month's name beside a day's number."""
        days = self.each[:_MOST_DAYS_SPELLED]
        spellings = (
            (_NUMBER_WEIGHT, {f"{day.day}{ending}" for day in days for ending in ("", "st", "nd", "rd", "th")}),
            (_MONTH_WEIGHT, self._month_names),
            (_DATE_WEIGHT, {spelling for day in days for spelling in _in_digits(day)}),
        )
        return {term: weight for weight, words in spellings for word in words for term in search_terms(word)}


def _in_digits(day: date) -> Iterator[str]:
    yield day.isoformat()
    for of_day in {str(day.day), f"{day:%d}"}:
        for month in {str(day.month), f"{day:%m}"}:
            for start, mark in ((f"{of_day}.{month}", "."), (f"{of_day}/{month}", "/"), (f"{month}/{of_day}", "/")):
                yield from (start, f"{start}{mark}{day:%y}", f"{start}{mark}{day.year}")
            yield f"{of_day}-{month}-{day.year}"


def _spelling_out(searcher: Searcher, days: DayRange, only: Filter) -> list[Item]:
    return searcher.matching(only, Query([Concept("", 1.0, values=days.weights)]), limit=_MOST_PASSAGES)[0]


def _thinned(runs: list[list[Message]], days: DayRange, directory: Directory) -> list[list[Message]]:
    """The talk around the messages that may name the days, and whatever may later change it.

    The talk that the owner has a part in comes first, and then the newest.
    """
    naming = []
    for run in runs:
        mine = {at for at, message in enumerate(run) if message.handle_id in directory.owner_handles}
        is_direct = bool(directory.chats[run[0].chat_id].peer_id)
        for at in (at for at, message in enumerate(run) if days.may_be_named_by(message)):
            around = range(max(at - _BEFORE_NAMING, 0), min(at + _AFTER_NAMING + 1, len(run)))
            if is_direct or not mine.isdisjoint(around):
                naming.append(((is_direct, run[at].time), run[at], run[around.start : around.stop]))
            elif may_announce(run[at].text):
                naming.append(((False, run[at].time), run[at], run[at : at + 1]))
    chosen, writers = set[int](), dict[tuple[int, int], int]()
    for _, message, around_it in sorted(naming, key=itemgetter(0), reverse=True):
        if len(chosen) < _MOST_READ:
            chosen.update(other.id for other in around_it)
            writers |= {(other.chat_id, other.handle_id): message.time for other in around_it}

    def is_read(message: Message) -> bool:
        had_a_part = message.time > writers.get((message.chat_id, message.handle_id), LATEST)
        return message.id in chosen or (had_a_part and may_change(message.text))

    return [list(filter(is_read, run)) for run in runs]


def chat_runs(
    searcher: Searcher, directory: Directory, days: DayRange, only: Filter, calendar: Calendar
) -> list[list[Message]]:
    """For each chat, oldest first: its last weeks, and what surrounds each older message that names the days."""
    archive, now, only = searcher.archive, to_seconds(calendar.now), replace(only, source="messages")
    edge = min(days.start - _WEEKDAY_REACH, now - _TOMORROW_REACH)
    only = replace(only, since=min(days.start, now) - _DATE_REACH, until=min(now, days.start + len(days.each) * DAY))
    found = list(select_messages(archive, replace(only, since=edge), page=_ALWAYS_READ))
    older = select_messages(archive, replace(only, until=edge - 1), page=_ALWAYS_READ)
    found += islice(older, max(_ALWAYS_READ - len(found), 0))
    is_cut = len(found) >= _ALWAYS_READ
    for item in _spelling_out(searcher, days, replace(only, until=found[-1].time)) if is_cut else ():
        if isinstance(item, Message) and days.may_be_dated_in(item.text or "") and days.are_named_by(item, calendar):
            place = item.chat_id, item.time, item.id
            around = [*messages_before(archive, *place, _BEFORE_OLD), *messages_from(archive, *place, _AFTER_OLD)]
            found += filter(only.allows, around)
    runs = defaultdict[int, list[Message]](list)
    for message in {message.id: message for message in found}.values():
        runs[message.chat_id].append(message)
    in_order = [sorted(run, key=attrgetter("time", "id")) for run in runs.values()]
    return _thinned(in_order, days, directory) if sum(map(len, in_order)) > _MOST_READ else in_order


def dated_documents(searcher: Searcher, days: DayRange, only: Filter, now: int) -> dict[Document, bool]:
    """Each with whether it is new enough to call the days by their weekdays."""
    only = replace(only, source="documents")
    new = select_documents(searcher.archive, replace(only, since=min(days.start, now) - _WEEKDAY_REACH, until=now))
    dated = (item for item in _spelling_out(searcher, days, only) if isinstance(item, Document))
    return dict.fromkeys(dated, False) | dict.fromkeys(new, True)
