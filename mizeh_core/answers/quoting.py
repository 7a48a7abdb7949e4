"""The answer with no model: the headline, then the quotations that it rests on, short enough for a phone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from mizeh_core.answers.explaining import explanation, scope_words, short, unread_voice_notes
from mizeh_core.answers.reply import View, notice, view_of
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.language.clock import to_time
from mizeh_core.language.layout import MOST_CHARACTERS, isolate, shorten
from mizeh_core.language.text import Language
from mizeh_core.search.evidence import Quote
from mizeh_core.values.times import find_times

_QUOTED_CHARACTERS, _BESIDE_CHARACTERS = 420, 200
_AGENDA_CHARACTERS, _AGENDA_NAME_CHARACTERS = 120, 40


class Written(NamedTuple):
    lines: list[str]
    headline: str | None
    quoted: list[Quote]
    """Those that there was room for."""
    has_more: bool


def length(lines: Sequence[str]) -> int:
    """With each line's end and its direction mark."""
    return sum(len(line) + 2 for line in lines)


def source_line(number: int, who: str, where: str, when: str) -> str:
    return f"[{number}] " + " · ".join([*(short(part) for part in (who, where) if part), *filter(None, [when])])


class _Writer:
    def __init__(self, inquiry: Inquiry, result: Result) -> None:
        self._inquiry, self._result, self._say = inquiry, result, inquiry.say

    def words(self, quote: Quote, size: int = _QUOTED_CHARACTERS) -> str:
        lines = " / ".join(line for line in quote.text.split("\n") if line.strip())
        days = self._days_meant(quote, lines[:size])
        asides = "; ".join(filter(None, [days, self._medium(quote)]))
        if not lines:
            return f"({asides})" if asides else self._say("no_text")
        return f'"{isolate(shorten(lines, size))}"{f" ({asides})" * bool(asides)}'

    def _medium(self, quote: Quote) -> str:
        """That a machine heard or read it, since its digits can be wrong; else what the message carries."""
        if quote.derivation:
            return self._say(f"derived.{quote.derivation}")
        if not quote.media or (quote.file_name and quote.file_name in quote.text):
            return ""
        name = short(quote.file_name) if quote.media == "document" and quote.file_name else ""
        return ": ".join(filter(None, [self._say(f"media.{quote.media}"), name]))

    def _days_meant(self, quote: Quote, text: str) -> str:
        """The date of a quoted "tomorrow", unless the quotation's label gives it."""
        calendar = self._inquiry.days.calendar
        if quote.is_document or quote.time is None or quote.label:
            return ""
        times = find_times(text, calendar._replace(now=to_time(quote.time)))
        days = dict.fromkeys(when.day for when in times if when.day and when.is_relative and not when.is_vague)
        days.pop(to_time(quote.time).date(), None)
        return ", ".join(map(self._inquiry.days.day, days))

    def _quotation(self, number: int, quote: Quote, previous: Quote | None) -> list[str]:
        is_headline = previous is None and self._result.leads_with_quote
        with_time = self._result.style == "list" and not quote.is_document
        source = source_line(
            number, quote.who, quote.where, self._inquiry.days.written(quote.time, with_time=with_time)
        )
        if quote.conversation:
            return ["", source, *self._conversation(quote)]
        is_same_paper = previous and quote.is_document and (previous.where, previous.time) == (quote.where, quote.time)
        if is_same_paper and not quote.label:
            return [f"[{number}] {self.words(quote)}"]
        return [
            *([] if is_headline else [""]),
            *filter(None, [quote.label]),
            source,
            *([] if is_headline else [self.words(quote)]),
            *(f"↳ {short(other.who)}: {self.words(other, _BESIDE_CHARACTERS)}" for other in quote.after),
            *(self._say("in_reply", name=short(o.who), words=self.words(o, _BESIDE_CHARACTERS)) for o in quote.before),
            *filter(None, [quote.note]),
            *([quote.url] if quote.url and not (previous and previous.url == quote.url) else []),
        ]

    def _conversation(self, quote: Quote) -> Iterator[str]:
        """A line for each speaker's turn, and the date of each later day."""
        written = self._inquiry.days.written
        for day, said in groupby(quote.conversation, lambda line: written(max(line.time or 0, quote.time or 0))):
            yield from [f"… {day}"] * (day != written(quote.time))
            for who, turn in groupby(said, lambda line: line.who):
                yield f"{short(who)}: {' '.join(self.words(line, _BESIDE_CHARACTERS) for line in turn)}"

    def _transcript_line(self, number: int, quote: Quote, previous: Quote | None) -> list[str]:
        def heading(of: Quote) -> str:
            # The first line has named the one group that was asked about.
            where = "" if len(self._inquiry.plan["chats"]) == 1 and previous else of.where
            return " · ".join([*(short(part) for part in [where] if part), self._inquiry.days.written(of.time)])

        day = self._inquiry.days.written
        is_same_place = previous and (not quote.where or not previous.where or quote.where == previous.where)
        is_new = not (previous and is_same_place and day(previous.time) == day(quote.time))
        said = f"{short(quote.who)}: {self.words(quote, _BESIDE_CHARACTERS)}"
        line = " ".join(filter(None, [f"[{number}]", quote.label, said]))
        return ["", heading(quote), line] if is_new else [line]

    def _agenda_line(self, number: int, quote: Quote, previous: Quote | None) -> list[str]:
        headings = self._result.headings
        is_new = previous is None or headings[number - 1] != headings[number - 2]
        source = [quote.where] if quote.is_document else filter(None, [quote.who, quote.where])
        said = " ".join(filter(None, [f"[{number}]", quote.label, self.words(quote, _AGENDA_CHARACTERS)]))
        return [
            *(["", f"{headings[number - 1]}:"] if is_new else []),
            " · ".join([said, *(isolate(shorten(name, _AGENDA_NAME_CHARACTERS)) for name in source)]),
            *(self._say("agenda.about", words=self.words(other, _AGENDA_CHARACTERS // 2)) for other in quote.before),
        ]

    def _ledger_line(self, number: int, quote: Quote, previous: Quote | None) -> list[str]:
        line = f"[{number}] {quote.label} · {isolate(shorten(quote.where, _AGENDA_NAME_CHARACTERS))}"
        line += f" ({self._medium(quote)})" if quote.derivation else ""
        return [line] if previous else ["", line]

    def blocks(self) -> Iterator[list[str]]:
        quotes = self._result.quotes
        styles = {"transcript": self._transcript_line, "agenda": self._agenda_line, "ledger": self._ledger_line}
        block = styles.get(self._result.style, self._quotation)
        for number, (previous, quote) in enumerate(zip([None, *quotes], quotes, strict=False), 1):
            yield block(number, quote, previous)

    def assumed(self) -> list[str]:
        """Whom and when it took the question to be about, unless the sources show that already."""
        inquiry, result = self._inquiry, self._result
        if result.found is None or result.names_its_scope:
            return []
        if result.is_computed or result.style != "answer":
            return [explanation(inquiry)]
        shown = {part for quote in result.quotes[:1] for part in (quote.who, quote.where)}
        words = scope_words(inquiry, with_people=not shown.issuperset(person.name for person in inquiry.scope.people))
        return [self._say("assumed", scope=" ".join(words))] if words else []


def quoted_words(inquiry: Inquiry, quote: Quote, size: int) -> str:
    return _Writer(inquiry, Result(None)).words(quote, size)


def quoted_answer(inquiry: Inquiry, result: Result, notes: Sequence[str]) -> Written:
    """`notes` come first. What Mizeh assumed heads a list, and follows an answer."""
    writer, say = _Writer(inquiry, result), inquiry.say
    headline = writer.words(result.quotes[0]) if result.leads_with_quote else result.headline
    leads_with_message = result.leads_with_quote and not result.quotes[0].is_document
    if leads_with_message and inquiry.plan["wanted"] == "person":
        headline = f"{short(result.quotes[0].who)}: {headline}"
    # The day of writing tells when something happened, and would be taken for when it is to happen.
    elif leads_with_message and inquiry.plan["wanted"] == "date" and inquiry.manner.is_past:
        headline = f"{inquiry.days.written(result.quotes[0].time)}: {headline}"
    is_headed = result.style != "answer" and not headline
    warning = [say("closest")] if result.found == "closest" and not result.lines else []
    lines = [*notes, *filter(None, [headline]), *(writer.assumed() if is_headed else ()), *warning, *result.lines]
    unread = unread_voice_notes(inquiry) if result.found == "closest" else []
    closing = [*result.caveats, *unread, *(() if is_headed else writer.assumed())]
    room, count = MOST_CHARACTERS - length([*closing, "", say("more")]), 0
    for block in writer.blocks():
        if count and length([*lines, *block]) > room:
            break
        lines, count = lines + block, count + 1
    has_more = result.has_more or count < len(result.quotes)
    closing += [say("more")] if has_more and (is_headed or result.style == "ledger") else []
    lines += ["", *closing] if count and closing else closing
    return Written(lines, headline, result.quotes[:count], has_more)


def first_look(inquiry: Inquiry, result: Result, language: Language) -> View:
    """To read while a model works: what code found, with no claim that it is the answer."""
    bare = replace(result, found=None, headline=None, leads_with_quote=False, lines=[], caveats=[], has_more=False)
    written = quoted_answer(inquiry, bare, [])
    return view_of({**notice(written.lines, language, ""), "found": "closest"}, written.quoted)
