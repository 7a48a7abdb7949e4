"""What falls in a period: by time, under each day."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from mizeh_core.archive.documents import Document, document_text
from mizeh_core.archive.messages import Message
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.topic import search
from mizeh_core.language.clock import HOUR, to_seconds
from mizeh_core.language.layout import isolate
from mizeh_core.notes.dated_lines import dated_lines
from mizeh_core.notes.notebook import entry_of
from mizeh_core.notes.record import Note, Occasion, Said
from mizeh_core.notes.subject import Subject
from mizeh_core.search.dated import DayRange, chat_runs, dated_documents
from mizeh_core.search.evidence import Quote

PAGE = 20
_FEW_DAYS, _LONGEST_STAY = timedelta(days=3), timedelta(days=14)
_USUAL_LENGTH = timedelta(hours=1)
_MOST_ABOUT, _MOST_UNAGREED, _ONE_DAY = 2, 5, timedelta(days=1)


class Upcoming(NamedTuple):
    note: Note
    when: Occasion
    is_end: bool = False
    """Its day is the last of a term, as of a policy or a lease."""


class Listed(NamedTuple):
    heading: str
    dated: Upcoming


def plan_notes(inquiry: Inquiry, days: DayRange) -> Iterator[Note]:
    """Whatever may fall in those days, open or not."""
    searcher, only, calendar, notebook = (
        inquiry.searcher,
        inquiry.scope.everyone,
        inquiry.days.calendar,
        inquiry.notebook,
    )
    for document, is_new in dated_documents(searcher, days, only, to_seconds(calendar.now)).items():
        text = document_text(inquiry.archive, document.id)
        lines = dated_lines(document, text, calendar, is_new=is_new, may_be_dated=days.may_be_dated_in)
        yield from notebook.with_last_word(lines)
    read = set[Message | Document]()
    for run in chat_runs(searcher, inquiry.directory, days, only, calendar) if only.admits("messages") else ():
        read.update(run)
        yield from notebook.notes("plan", run)
    for note in notebook.plans_noted(days.first, days.last):
        items = [said.item for said in note.all_said()]
        yield from [note] if read.isdisjoint(items) and all(map(only.allows, items)) else []


def _days_of(note: Note) -> Iterator[Upcoming]:
    """A long term is listed where it begins and where it ends."""
    when = note.when
    if when and when.last_day and when.last_day - when.day > _LONGEST_STAY:
        yield from (Upcoming(note, when._replace(last_day=None)), Upcoming(note, Occasion(when.last_day), is_end=True))
    elif when:
        yield Upcoming(note, when)


def _is_in_scope(inquiry: Inquiry, note: Note) -> bool:
    """A plan is someone's if they told of it, or if it names them."""
    plan = inquiry.plan
    if not (plan["people"] or plan["stranger"]):
        return True
    names = inquiry.searcher.words([], plan["names"])
    return any(inquiry.scope.is_theirs(said.item) or names.hits(said.text)[0] for said in note.all_said())


def _is_same_plan(first: Upcoming, second: Upcoming) -> bool:
    """Whether they are two tellings of one plan, as in two chats, or in a chat and a document."""
    one, other, hours = first.note.said, second.note.said, {first.when.time, second.when.time}
    if first.when.day != second.when.day or len(hours - {None}) > 1:
        return False
    if one.item.is_document and other.item.is_document:
        return one.item == other.item and Subject.of(one.text) == Subject.of(other.text)
    if one.item.chat_id == other.item.chat_id and first.note.title and second.note.title:
        return first.note.title == second.note.title
    if one.item.chat_id == other.item.chat_id and (None not in hours or not (first.note.what and second.note.what)):
        return True
    smaller, larger = sorted((Subject.of(one.note.title or one.note.what) for one in (first, second)), key=len)
    shared = smaller.shared_with(larger)
    return bool(shared) and (None not in hours or 2 * shared >= len(smaller))


def _once(found: Iterable[Upcoming]) -> list[Upcoming]:
    """Of several tellings, one with an hour stays, and of those the newest."""
    kept: dict[date, list[Upcoming]] = {}
    for dated in sorted(found, key=lambda one: (not one.when.time, -(one.note.said.item.time or 0))):
        others = kept.setdefault(dated.when.day, [])
        others += [] if any(_is_same_plan(dated, other) for other in others) else [dated]
    return [dated for others in kept.values() for dated in others]


def _is_over(when: Occasion, now: datetime) -> bool:
    if when.day != now.date() or when.last_day or not when.time:
        return False
    return datetime.combine(when.day, when.until_time or when.time) + _USUAL_LENGTH * (not when.until_time) < now


def plans(inquiry: Inquiry, first: date, last: date) -> tuple[list[Listed], list[Listed]]:
    """What is agreed, under its days, with what is over at the end. And then what was only proposed or spoken of."""
    notes = (note for note in plan_notes(inquiry, DayRange(first, last)) if note.is_open)
    found = [dated for note in notes for dated in _days_of(note) if dated.when.falls_in(first, last)]
    # "See you tomorrow" says neither what nor when.
    found = [one for one in found if (one.when.time or one.note.what) and _is_in_scope(inquiry, one.note)]
    now = inquiry.days.calendar.now
    # What is over belongs to today's picture, and not to what is coming.
    found = [one for one in found if last - first <= _ONE_DAY or not _is_over(one.when, now)]
    agreed = _once(one for one in found if one.note.state == "agreed")

    def in_order(dated: Iterable[Upcoming]) -> list[Upcoming]:
        return sorted(
            dated, key=lambda one: (_is_over(one.when, now), max(one.when.day, first), one.when.time or time.max)
        )

    def heading(when: Occasion) -> str:
        return inquiry.say("agenda.over") if _is_over(when, now) else day_heading(inquiry, max(when.day, first))

    proposed = _once(one for one in found if one.note.state == "proposed" and not _is_over(one.when, now))
    unagreed = in_order(one for one in proposed if not any(_is_same_plan(one, other) for other in agreed))
    return (
        [Listed(heading(one.when), one) for one in in_order(agreed)],
        [Listed(heading(one.when), one) for one in unagreed],
    )


def day_heading(inquiry: Inquiry, day: date) -> str:
    key = {0: "agenda.today", 1: "agenda.tomorrow"}.get((day - inquiry.days.calendar.now.date()).days)
    return inquiry.say(key, day=inquiry.days.day(day)) if key else inquiry.days.day(day)


def _was_moved(note: Note) -> bool:
    """After it had stood for a while, and not while it was being settled."""
    last, when = note.said.item.time or 0, note.when
    stood = (one for one in note.history() if one.state == "agreed" and last - (one.said.item.time or 0) > HOUR)
    return any(one.when and when and one.when[:2] not in (when[:2], (when.day, None)) for one in stood)


def _label(inquiry: Inquiry, heading: str, dated: Upcoming) -> str:
    say, day, when = inquiry.say, inquiry.days.day, dated.when
    parts = [] if day(when.day) in heading or when.last_day else [day(when.day)]
    parts += ["-".join(f"{hour:%H:%M}" for hour in (when.time, when.until_time) if hour)]
    parts += [say("period.until", until=day(when.last_day))] if when.last_day else []
    parts += [say("agenda.ends")] * dated.is_end + [say("agenda.moved")] * _was_moved(dated.note)
    parts += [f"{isolate(dated.note.title)}:"] if dated.note.title else []
    return " ".join(filter(None, parts))


def _quote(inquiry: Inquiry, said: Said) -> Quote:
    collector = inquiry.collector
    if isinstance(said.item, Document):
        collector.add_excerpt(said.item, said.text, said.start)
        return collector.quote_document(said.item, said.text, said.start)
    collector.add_message(said.item)
    # With no time, a quoted "tomorrow" is not spelled out: the heading has done that.
    return replace(collector.quote_message(said.item, said.text), time=None)


def quote_of(inquiry: Inquiry, listed: Listed) -> Quote:
    quote, *about = (_quote(inquiry, said) for said in listed.dated.note.rests_on)
    quote.cited += [mark for other in about for mark in other.cited]
    # A title says what the other messages would.
    before = [] if listed.dated.note.title else about[:_MOST_ABOUT]
    return replace(quote, label=_label(inquiry, *listed), before=before, entry=entry_of(listed.dated.note))


def agenda(inquiry: Inquiry, rows: Iterable[tuple[str, Quote]], *, has_more: bool) -> Result:
    """Each row is a quotation, and the heading that it stands under."""
    rows = list(rows)
    if not rows:
        return inquiry.result("nothing", lines=[inquiry.say("agenda.nothing")], is_computed=True)
    headings, quotes = [heading for heading, _ in rows], [quote for _, quote in rows]
    return inquiry.result(quotes=quotes, headings=headings, has_more=has_more, style="agenda", is_computed=True)


def upcoming(inquiry: Inquiry) -> Result:
    first, last = (datetime.fromisoformat(edge or "").date() for edge in (inquiry.plan["since"], inquiry.plan["until"]))
    agreed, unagreed = plans(inquiry, first, last)
    # A day has room for what may be a plan. In a week's list it would drown the true ones.
    also = [Listed(inquiry.say("agenda.also"), one.dated) for one in unagreed] if last - first <= _ONE_DAY else []
    page, has_more = inquiry.page([*agreed, *also] if agreed else unagreed[:_MOST_UNAGREED], PAGE)
    result = agenda(inquiry, ((listed.heading, quote_of(inquiry, listed)) for listed in page), has_more=has_more)
    if page and not agreed:
        result = replace(result, found="closest", lines=[inquiry.say("agenda.unagreed")])
    elif not (also or has_more) and (left_out := sum(bool(one.dated.when.time) for one in unagreed)):
        result = replace(result, caveats=[inquiry.say("agenda.left_out", count=left_out)])
    is_one_day_of_all = first == last and not (inquiry.plan["people"] or inquiry.plan["chats"])
    return replace(result, names_its_scope=is_one_day_of_all)


def _is_of_near_days(inquiry: Inquiry) -> bool:
    if not (inquiry.plan["since"] and inquiry.plan["until"]):
        return False
    since, until = datetime.fromisoformat(inquiry.plan["since"]), datetime.fromisoformat(inquiry.plan["until"])
    return until > inquiry.days.calendar.now and until - since <= _FEW_DAYS


def search_or_day(inquiry: Inquiry) -> Result:
    """Where nothing answers "am I on call on Sunday?", that day's plans may."""
    result, asks = search(inquiry), inquiry.plan["list_wanted"]["of_a_day"]
    asks_whether = asks == "whether" and not inquiry.plan["wanted"]
    is_open = result.found != "answer" if asks == "when" else asks_whether and result.found == "nothing"
    if is_open and _is_of_near_days(inquiry) and (day := upcoming(inquiry.changed(topic=[]))).quotes:
        return replace(day, found="closest", lines=[inquiry.say("agenda.instead")])
    return result
