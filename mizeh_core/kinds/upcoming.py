"""What falls in a period: by time, under each day."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from mizeh_core.agenda.entry import Entry, Said
from mizeh_core.agenda.gathering import gather
from mizeh_core.archive.documents import Document
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.topic import search
from mizeh_core.language.speech_acts import does
from mizeh_core.search.evidence import Quote

PAGE = 20
_FEW_DAYS = timedelta(days=3)
_USUAL_LENGTH = timedelta(hours=1)


class Listed(NamedTuple):
    heading: str
    entry: Entry


def _is_in_scope(inquiry: Inquiry, entry: Entry) -> bool:
    """A plan is someone's if they told of it, or if it names them."""
    plan, told = inquiry.plan, [said for said in (entry.said, entry.about) if said]
    if not (plan["people"] or plan["stranger"]):
        return True
    names = inquiry.searcher.words([], plan["names"])
    return any(inquiry.scope.is_theirs(said.item) or names.hits(said.text)[0] for said in told)


def _is_over(entry: Entry, now: datetime) -> bool:
    if entry.day != now.date() or entry.last_day or not entry.time:
        return False
    return datetime.combine(entry.day, entry.until_time or entry.time) + _USUAL_LENGTH * (not entry.until_time) < now


def _fills(entry: Entry, first: date, last: date) -> bool:
    """ "Next week" is worth showing for that week, and not for one of its days."""
    end = entry.last_day or entry.day
    return 2 * (min(end, last) - max(entry.day, first)).days >= (end - entry.day).days


def plans(inquiry: Inquiry, first: date, last: date) -> tuple[list[Listed], list[Listed]]:
    """The plans under their days, and then what is over or only mentions a day."""
    calendar, say = inquiry.days.calendar, inquiry.say
    found = gather(inquiry.searcher, inquiry.directory, inquiry.scope.everyone, calendar, first, last)
    found = [e for e in found if _is_in_scope(inquiry, e) and (not e.is_vague or _fills(e, first, last))]
    found.sort(key=lambda entry: (max(entry.day, first), entry.time or time.max, entry.said.item.time or 0))
    sure, rest = list[Listed](), list[Listed]()
    for entry in found:
        if entry.is_minor or _is_over(entry, calendar.now):
            rest.append(Listed(say("agenda.also"), entry))
        else:
            sure.append(Listed(day_heading(inquiry, max(entry.day, first)), entry))
    return sure, rest


def day_heading(inquiry: Inquiry, day: date) -> str:
    key = {0: "agenda.today", 1: "agenda.tomorrow"}.get((day - inquiry.days.calendar.now.date()).days)
    return inquiry.say(key, day=inquiry.days.day(day)) if key else inquiry.days.day(day)


def _label(inquiry: Inquiry, heading: str, entry: Entry) -> str:
    say, day = inquiry.say, inquiry.days.day
    is_under_its_day = day(entry.day) in heading
    parts = [] if is_under_its_day or (entry.last_day and not entry.is_vague) else [day(entry.day)]
    parts += ["-".join(f"{hour:%H:%M}" for hour in (entry.time, entry.until_time) if hour)]
    parts += [say("period.until", until=day(entry.last_day))] if entry.last_day else []
    parts += [say("agenda.ends")] * entry.is_end + [say("agenda.moved")] * entry.is_moved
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
    entry = listed.entry
    quote = _quote(inquiry, entry.said)
    before = [_quote(inquiry, entry.about)] if entry.about else []
    return replace(quote, label=_label(inquiry, *listed), before=before)


def agenda(inquiry: Inquiry, rows: Iterable[tuple[str, Quote]], *, has_more: bool) -> Result:
    """Each row is a quotation, and the heading that it stands under."""
    rows = list(rows)
    if not rows:
        return inquiry.result("nothing", lines=[inquiry.say("agenda.nothing")], is_computed=True)
    headings, quotes = [heading for heading, _ in rows], [quote for _, quote in rows]
    return inquiry.result(quotes=quotes, headings=headings, has_more=has_more, style="agenda", is_computed=True)


def upcoming(inquiry: Inquiry) -> Result:
    first, last = (datetime.fromisoformat(edge or "").date() for edge in (inquiry.plan["since"], inquiry.plan["until"]))
    sure, rest = plans(inquiry, first, last)
    page, has_more = inquiry.page([*sure, *rest], PAGE)
    result = agenda(inquiry, ((listed.heading, quote_of(inquiry, listed)) for listed in page), has_more=has_more)
    is_one_day_of_all = first == last and not (inquiry.plan["people"] or inquiry.plan["chats"])
    return replace(result, names_its_scope=is_one_day_of_all)


def _asks_of_a_day(inquiry: Inquiry) -> bool:
    """Whether or when the owner does something on a day to come."""
    plan, s = inquiry.plan, inquiry.sentence
    asks_whether = not plan["wanted"] and s.is_a(s.is_a(0, "whether_opener"), "we")
    if not (plan["since"] and plan["until"] and (asks_whether or does("asks_when_i", plan["text"]))):
        return False
    since, until = datetime.fromisoformat(plan["since"]), datetime.fromisoformat(plan["until"])
    return until > inquiry.days.calendar.now and until - since <= _FEW_DAYS


def search_or_day(inquiry: Inquiry) -> Result:
    """Where nothing answers "am I on call on Sunday?", that day's plans may."""
    result = search(inquiry)
    is_open = result.found == "nothing" or (result.found == "closest" and does("asks_when_i", inquiry.plan["text"]))
    if is_open and _asks_of_a_day(inquiry) and (day := upcoming(inquiry.changed(topic=[]))).quotes:
        return replace(day, found="closest", lines=[inquiry.say("agenda.instead")])
    return result
