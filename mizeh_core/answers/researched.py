"""The reply that a model's checked answer makes: its words, what to beware of, and the sources that it cites."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from mizeh_core.answers.checking import Answer
from mizeh_core.answers.citations import NUMBERED
from mizeh_core.answers.explaining import short, unread_voice_notes
from mizeh_core.answers.quoting import Written, length, quoted_words, source_line
from mizeh_core.answers.sources import Read, Source
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import Message
from mizeh_core.archive.threads import cited_mark
from mizeh_core.errors import MizehError
from mizeh_core.index.cutter import SITTING_GAP
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.language.layout import MOST_CHARACTERS, isolate, listing, shorten
from mizeh_core.lookups.places import DocumentPlace, number_in, place_of
from mizeh_core.search.evidence import Evidence, Quote

_QUOTED_CHARACTERS, _FIGURES_CHARACTERS = 200, 60
Place = Message | DocumentPlace | None
"""None for a contact's card."""


def _places(inquiry: Inquiry, sources: Iterable[Source]) -> dict[Source, Place]:
    """Raises MizehError if one was forgotten while the model worked."""
    is_card = {source: source.id.startswith("person:") for source in sources}
    return {one: None if card else place_of(inquiry.archive, one.id, Filter()) for one, card in is_card.items()}


class _Gatherer:
    """Each cited source is one item of evidence, so that a citation's number is its place there."""

    def __init__(self, inquiry: Inquiry, places: dict[Source, Place]) -> None:
        self._collector, self._places = inquiry.collector, places

    def cite(self, source: Source, room: int) -> Quote:
        collector, place, text = self._collector, self._places[source], source.text[:room]
        if isinstance(place, Message):
            spare = room - (collector.left - collector.room_for(place))
            collector.add_message(place._replace(text=(place.text or "")[: max(spare, 0)]))
            return collector.quote_message(place)
        if place:
            collector.add_excerpt(place.document, text, place.start)
            return collector.quote_document(place.document, source.text, place.start)
        collector.add_item(Evidence(id=source.id, source="contact", title=source.title, time=None, text=text, url=None))
        return Quote(source.id, source.title, "", None, "")

    def add(self, sources: Sequence[Source]) -> None:
        """What else was read. Messages of one sitting, and lines of one document, stay together."""
        previous: Message | None = None
        lines: dict[int, list[tuple[DocumentPlace, str]]] = {}
        for source in sources:
            if isinstance(place := self._places[source], Message):
                is_beside = (
                    previous and previous.chat_id == place.chat_id and abs(place.time - previous.time) <= SITTING_GAP
                )
                self._collector.add_message(place, [previous] if previous and is_beside else [])
                previous = place
            elif place:
                lines.setdefault(place.document.id, []).append((place, source.text))
        for found in lines.values():
            found.sort(key=lambda line: line[0].start)
            self._collector.add_excerpt(found[0][0].document, "\n".join(text for _, text in found), found[0][0].start)


def _marks(places: dict[Source, Place]) -> set[str]:
    """Its words may come from anything that it read, so `forget` must find the thread by all of it."""
    marks: set[str] = set()
    for source, place in places.items():
        if isinstance(place, Message):
            marks |= {cited_mark("chat", place.chat_id), cited_mark("handle", place.handle_id)}
        else:
            marks.add(cited_mark("document" if place else "handle", number_in(source.id)))
    return marks


def researched_result(inquiry: Inquiry, answer: Answer, read: Read, first: Result) -> Result | None:
    """None if something that the model read is no longer there. `first` is what code found."""
    try:
        places = _places(inquiry, read.sources.values())
    except MizehError:
        return None
    gatherer, share = _Gatherer(inquiry, places), inquiry.searcher.budget // max(len(answer.cited), 1)
    quotes = [gatherer.cite(source, share) for source in answer.cited]
    cited_titles = {source.title for source in answer.cited}
    rest = [source for source in places if source not in answer.cited]
    gatherer.add([source for source in rest if source.title in cited_titles])
    gatherer.add([source for source in rest if source.title not in cited_titles])
    documents = (place.document.id for source in answer.cited if isinstance(place := places[source], DocumentPlace))
    result = inquiry.result(answer.found, headline=answer.headline, quotes=quotes, document=next(documents, None))
    # The page draws the bills behind a sum, where the answer is that sum.
    figure = "".join(filter(str.isdecimal, first.headline or ""))
    is_same_sum = figure and figure in "".join(filter(str.isdecimal, answer.headline or ""))
    return replace(result, cited=sorted({*result.cited, *_marks(places)}), bills=first.bills if is_same_sum else [])


def _sources(inquiry: Inquiry, quotes: Sequence[Quote], room: int) -> list[str]:
    """Who wrote each and when, and then their words as far as there is room."""
    headings = [
        f"[{number}] {inquiry.say('from_card', name=short(quote.who))}"
        if quote.id.startswith("person:")
        else source_line(number, quote.who, quote.where, inquiry.days.written(quote.time))
        for number, quote in enumerate(quotes, 1)
    ]
    while length(headings) > room and headings:
        headings.pop()
    room, lines = room - length(headings), list[str]()
    for heading, quote in zip(headings, quotes, strict=False):
        words = [quoted_words(inquiry, quote, _QUOTED_CHARACTERS)] if quote.text else []
        words += [quote.url] if quote.url and quote.url not in lines else []
        fits = length(words) <= room
        lines, room = [*lines, heading, *(words if fits else ())], room - length(words) * fits
    return lines


def researched_answer(inquiry: Inquiry, answer: Answer, result: Result, notes: Sequence[str]) -> Written:
    say, lines = inquiry.say, [line for line in answer.lines if line.strip()]
    if answer.headline and len(lines) > 1 and NUMBERED.sub("", lines[0]).strip() == answer.headline:
        # The short answer stands alone, and its citations move down.
        moved = [mark for mark in NUMBERED.findall(lines[0]) if mark.strip() not in "".join(lines[1:])]
        lines = [answer.headline, *lines[1:-1], lines[-1] + "".join(moved)]
    elif answer.headline and NUMBERED.sub("", lines[0]).strip() == answer.headline:
        lines = [answer.headline]
    opening = [say("model.nothing")] if answer.found == "nothing" else [say("model.unsure")] * answer.is_unsure
    figures = isolate(shorten(", ".join(answer.unsupported), _FIGURES_CHARACTERS))
    closing = [*notes, *([say("unsupported", figures=figures)] if answer.unsupported else [])]
    shown = {part for quote in result.quotes for part in (quote.who, quote.where)}
    names = [person.name for person in inquiry.scope.people]
    if inquiry.plan["not_people"] and not shown.issuperset(names):
        closing.append(say("model.about", names=listing(say, names)))
    closing += unread_voice_notes(inquiry) if answer.found != "answer" else []
    lines = [*opening, *lines, *closing]
    lines += ["", *_sources(inquiry, result.quotes, MOST_CHARACTERS - length([*lines, ""]))]
    return Written(lines, answer.headline, result.quotes, has_more=False)
