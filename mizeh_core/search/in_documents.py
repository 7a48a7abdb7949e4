"""Lines of documents as candidates. A line is about what its label, its title and the lines around it are about."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property

from mizeh_core.archive.documents import Document
from mizeh_core.language.clock import to_time
from mizeh_core.language.lexicon import words
from mizeh_core.language.text import chunk_spans, sentence_spans
from mizeh_core.question.types import MonthSense
from mizeh_core.search.expansion import QUOTE_CHARACTERS
from mizeh_core.search.lookup import Candidate, Lookup, Strengths, strongest
from mizeh_core.search.wanted_values import Picked, holds_sort, pick_value
from mizeh_core.values.bills import Bill, BillLine, read_bill
from mizeh_core.values.times import When, find_times

Span = tuple[int, int]
# How much a word counts for a line when it stands elsewhere.
_IN_TITLE, _LINE_BEFORE, _LINE_AFTER, _IN_SAME_PAGE = 0.85, 0.6, 0.5, 0.5
# A bill's total is the total of whatever the bill lists.
_FOR_TOTAL = 0.75
# How surely a document is of a day: the day it was filed on, a day that a better one outranks, and a bill's issue
# where the question asks what it covers.
_FILED, _SECOND_BEST, _NOT_THE_DAY_ASKED = 0.9, 0.7, 0.5
_NAMED_NEARBY = 0.7
PAGE_CHARACTERS = 2500
"""A document of up to this size is one matter, and is read whole."""
# A whole year, and not the start of a month such as 2026-05.
_YEAR = re.compile(r"(?<![\d/.-])20[0-4]\d(?![\d/.]|[-_](?:0\d|1[0-2])(?!\d))")
_LABEL_CHARACTERS, _LETTERHEAD_LINES = 40, 2


def _lines(text: str, span: Span) -> Iterator[Span]:
    """Sentences and lines. A label stays with the value under it."""
    label = None
    spans = [(span[0] + a, span[0] + b) for a, b in sentence_spans(text[slice(*span)])]
    for (start, end), following in zip(spans, [*spans[1:], None], strict=True):
        line = text[start:end]
        is_label = len(line) < _LABEL_CHARACTERS and not any(map(str.isdigit, line))
        below = text[slice(*following)] if following else ""
        is_value = len(below) < _LABEL_CHARACTERS and sum(map(str.isdigit, below)) > sum(map(str.isalpha, below))
        if label is None and is_label and below and (is_value or line.endswith(":")):
            label = start
            continue
        start, label = start if label is None else label, None
        if end - start <= QUOTE_CHARACTERS:
            yield start, end
        else:
            yield from ((start + a, start + b) for a, b in chunk_spans(text[start:end], QUOTE_CHARACTERS))


class _Page:
    def __init__(self, lookup: Lookup, document: Document) -> None:
        self._lookup, self._document, self._text = lookup, document, lookup.texts[document.id]
        self._calendar = lookup.calendar_at(document.time)
        self._heading = f"{document.heading} {lookup.scope.directory.name_of(document.handle_id)}"

    @cached_property
    def _title(self) -> Strengths:
        """Any bill is "the receipt" or "the invoice", whatever it calls itself."""
        called = " ".join(sorted(words("bill"))) if self._bill else ""
        return strongest((self._lookup.in_label(self._heading), 1.0), (self._lookup.in_label(called), 1.0))

    @cached_property
    def _bill(self) -> Bill | None:
        is_wanted = self._lookup.plan["wanted"] in ("", "amount", "date", "deadline") or self._lookup.days
        return read_bill(self._document.title, self._text, self._calendar) if is_wanted else None

    @cached_property
    def _month_sense(self) -> MonthSense:
        return self._lookup.plan["money"]["month_sense"] if self._bill else ""

    def _own_days(self) -> Iterator[tuple[float, date, date | None]]:
        """The days that the document is of, each with how surely."""
        bill, document = self._bill, self._document
        sense = self._month_sense
        issued = (bill and bill.day) or (None if document.time is None else to_time(document.time).date())
        if sense == "arrived" and issued:
            yield 1.0, issued, None
            return
        if sense == "covers" and bill and bill.period:
            yield 1.0, *bill.period
            yield from [(_NOT_THE_DAY_ASKED, issued, None)] if issued else []
            return
        if bill and bill.period:
            yield 1.0, *bill.period
        if bill and bill.day:
            yield _SECOND_BEST if bill.period else 1.0, bill.day, None
        titled = [when for when in find_times(document.title, self._calendar) if when.day]
        yield from ((1.0, when.day, when.last_day) for when in titled if when.day)
        years = [] if titled else [int(year) for year in _YEAR.findall(document.title)]
        yield from ((1.0, date(year, 1, 1), date(year, 12, 31)) for year in years)
        if document.time is not None:
            has_own_days = titled or years or (bill and bill.period)
            yield _SECOND_BEST if has_own_days else _FILED, to_time(document.time).date(), None

    @cached_property
    def _period(self) -> float:
        return max((surely for surely, *days in self._own_days() if self._lookup.is_then(*days)), default=0.0)  # type: ignore[arg-type]

    def _field(self) -> tuple[BillLine, Picked] | None:
        """What a bill as a whole gives for the sort of value wanted."""
        bill, wanted = self._bill, self._lookup.plan["wanted"]
        if bill is None:
            return None
        if wanted in ("", "amount") and bill.total_line:
            start = max(self._text[slice(*bill.total_line)].rfind(bill.total_text), 0)
            return bill.total_line, Picked("amount", start, start + len(bill.total_text), bill.total_text, 1.0)
        is_due = wanted == "deadline" or not self._lookup.manner.is_past
        day, line = (bill.due, bill.due_line) if is_due and bill.due else (bill.day, bill.day_line)
        has_wanted_day = wanted == "date" or (wanted == "deadline" and bill.due)
        if day and line and has_wanted_day:
            found = pick_value(self._text[slice(*line)], "date", self._lookup.query, self._calendar)
            when = When(0, 0, day, None, None, None, False, False)
            return line, (found or Picked("day", 0, 0, "", 1.0))._replace(when=when, fit=1.0, is_clear=True)
        return None

    def _candidate(self, span: Span, *around: tuple[Strengths, float]) -> Candidate:
        lookup, text = self._lookup, self._text[slice(*span)]
        own = lookup.strengths(text)
        found = Candidate(self._document, text, own, strongest((own, 1.0), (self._title, _IN_TITLE), *around), span[0])
        found.features["document"] = 1.0
        if lookup.scope.people:
            is_theirs = self._document.handle_id in lookup.scope.handles or lookup.names_them(f"{self._heading} {text}")
            nearby = self._text[max(span[0] - PAGE_CHARACTERS, 0) : span[1] + PAGE_CHARACTERS]
            is_reported = lookup.plan["role"] not in ("from", "to") and lookup.names_them(nearby)
            found.features["person"] = 1.0 if is_theirs else _NAMED_NEARBY * is_reported
        if lookup.days:
            times = [] if self._month_sense == "arrived" else find_times(text, self._calendar)
            is_dated = any(when.day and lookup.is_then(when.day, when.last_day) for when in times)
            found.features["period"] = max(float(is_dated), self._period)
        return found

    def _names_line(self, own: Strengths) -> bool:
        concepts = self._lookup.query.concepts
        named = (own.keys() & set(self._lookup.query.needed)) - self._title.keys()
        return any(concepts[i].word.removeprefix("ה") not in words("paper") for i in named)

    def _is_credit_where_cost_is_asked(self) -> bool:
        asks_cost = self._lookup.plan["wanted"] == "amount" and self._lookup.manner.asks_cost
        return asks_cost and self._bill is not None and self._bill.role == "credit"

    def candidates(self, spans: Sequence[Span]) -> Iterator[Candidate]:
        if self._is_credit_where_cost_is_asked():
            return
        is_short = len(self._text) <= PAGE_CHARACTERS
        field, has_own_line = self._field(), False
        for span in [(0, len(self._text))] if is_short else spans:
            lines = list(_lines(self._text, span))
            own = [self._lookup.strengths(self._text[slice(*line)]) for line in lines]
            page = strongest(*((found, 1.0) for found in own))
            for i, line in enumerate(lines):
                if field and line[0] < field[0].end and field[0].start < line[1]:
                    continue
                # Of a bill's sums, the one that is meant is its total, unless the question names a line.
                if field and self._lookup.plan["wanted"] == "amount" and not self._names_line(own[i]):
                    continue
                beside = [(own[i - 1] if i else {}, _LINE_BEFORE), (own[i + 1] if own[i + 1 :] else {}, _LINE_AFTER)]
                found = self._candidate(line, (page, _IN_SAME_PAGE), *beside)
                has_own_line |= (
                    bool(field) and self._names_line(own[i]) and holds_sort(found.text, "amount", surely=True)
                )
                is_short_line = line[1] - line[0] < 2 * _LABEL_CHARACTERS
                found.features["letterhead"] = float(span[0] == 0 and i < _LETTERHEAD_LINES and is_short_line)
                yield found
        if field:
            found = self._candidate(field[0], (self._lookup.strengths(self._text[:PAGE_CHARACTERS]), _FOR_TOTAL))
            found.value = field[1]
            found.features["bill_field" if self._lookup.plan["wanted"] else "bill_total"] = 1.0
            found.features["has_own_line"] = float(has_own_line and not self._names_line(found.own))
            found.features["pays_another"] = float(bool(self._bill and self._bill.refers_to))
            yield found


def document_candidates(lookup: Lookup, document: Document, spans: Sequence[Span]) -> Iterator[Candidate]:
    """`spans` are the pieces to read of a long document."""
    return _Page(lookup, document).candidates(spans)
