"""What one message says of plans: which days and hours it names, and whether it moves or cancels something."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime, time
from functools import cache, cached_property, lru_cache, partial

from mizeh_core.agenda.cues import Subject, cue
from mizeh_core.agenda.entry import Entry, Said
from mizeh_core.archive.messages import Message
from mizeh_core.language.clock import to_time
from mizeh_core.language.text import sentence_spans
from mizeh_core.values import time_words
from mizeh_core.values.dates import Calendar
from mizeh_core.values.hours import hours_in
from mizeh_core.values.times import When, find_times, may_hold_time

_SHOWN_WHOLE = 110
_STATEMENTS_KEPT = 40_000
_HALF_DAY, _NEAR_HOURS = 12, 2
_DAY_PART = re.compile(r"\d ?[ap]\.?m\b|\b0\d:")
_CUTS = re.compile(r"(?:\s*(?:\b(?:on|at|for|to|ב|בשעה)[ -])?\0+[\s,.?!]*)+")
_TO_A_TIME = re.compile(r"\b(?:to|till|until|for|by) (?:\w+ )?\0|\0ל")
_TO_A_NUMBER = re.compile(
    r"\b(?:(?:to|it)(?= \d\d?(?:$|[?!,]|\.(?!\d)| instead))|ל(?=-?\d\d?(?:$|[?!,]|\.(?!\d)| במקום)))"
)
_FROM = re.compile(r"מ(?!חר|וצ)")


class Statement:
    def __init__(self, message: Message, calendar: Calendar) -> None:
        self.message, self.text = message, message.text or ""
        self.written = to_time(message.time)
        self._calendar = calendar
        self.may_be_dated = may_hold_time(self.text)

    @cached_property
    def plain(self) -> str:
        return time_words.plain(self.text)

    @cached_property
    def subject(self) -> Subject:
        return Subject.of(self.text)

    @cached_property
    def times(self) -> list[When]:
        calendar = self._calendar._replace(now=self.written)
        return [when for when in find_times(self._with_hour_plain, calendar) if not self._is_over(when)]

    @property
    def _with_hour_plain(self) -> str:
        """In "moved to 5" the number is an hour, as it is in "at 5". Every character keeps its place."""
        found = _TO_A_NUMBER.search(self.plain)
        if not found or not cue("moves", "moves_to").search(self.plain, 0, found.end()):
            return self.text
        lead = "ב" if found[0] == "ל" else "at"
        return self.text[: found.start()] + lead + self.text[found.end() :]

    def _is_over(self, when: When) -> bool:
        """ "Today was fun" names today, and plans nothing."""
        today, last = self.written.date(), when.last_day or when.day
        if last and (last < today or (when.day or last) > today):
            return last < today
        clause = self._clause(when.start, when.end)
        is_past = time_words.listed("past").search(clause) and not time_words.listed("ahead").search(clause)
        return bool(is_past) and not (when.time and when.time > self.written.time())

    def _clause(self, start: int, end: int) -> str:
        before, after = time_words.clause_around(self.plain, start, end)
        return before + self.plain[start:end] + after

    def _stated(self, name: str) -> re.Match[str] | None:
        """A cue that is not merely supposed."""
        found = cue(name).search(self.plain)
        if not found:
            return None
        start = next(start for start, end in sentence_spans(self.text) if found.start() < end)
        said = self.plain[start : found.end()] + time_words.clause_around(self.plain, *found.span())[1]
        return None if cue("supposes").search(said) else found

    def _sentence(self, position: int, text: str) -> str:
        return next((text[start:end] for start, end in sentence_spans(self.text) if position < end), text)

    @cached_property
    def move(self) -> re.Match[str] | None:
        if not self.times:
            return None
        # "Can't make it" is a refusal, though "make it" moves a plan.
        refused = range(*self.refusal.span()) if self.refusal else ()
        found = [match for match in cue("moves").finditer(self.plain) if match.start() not in refused]
        found += cue("moves_to").finditer(self.plain) if _TO_A_TIME.search(self._with_times_marked) else ()
        return found[-1] if found and cue("updates").fullmatch(found[0][0]) else next(iter(found), None)

    @cached_property
    def _with_times_marked(self) -> str:
        starts = {when.start for when in self.times}
        return "".join("\0" * (position in starts) + letter for position, letter in enumerate(self.plain))

    @cached_property
    def cancellation(self) -> re.Match[str] | None:
        found = self._stated("cancels") or self._put_off()
        return None if found and self._sentence(found.start(), self.plain).endswith("?") else found

    def _put_off(self) -> re.Match[str] | None:
        """With no new day after it."""
        found = self._stated("puts_off")
        has_new_time = found and (_TO_A_TIME.search(self._with_times_marked) or len(self.times) > 1)
        is_followed = found and any(when.start >= self._clause_end(found) for when in self.times)
        return None if has_new_time or is_followed else found

    def _clause_end(self, found: re.Match[str]) -> int:
        return found.end() + len(time_words.clause_around(self.plain, *found.span())[1])

    @cached_property
    def refusal(self) -> re.Match[str] | None:
        return self._stated("refuses")

    @cached_property
    def may_change(self) -> bool:
        has_cue = cue("moves", "moves_to", "cancels", "refuses", "puts_off").search(
            self.text.lower().replace("\u2019", "'")
        )
        return bool(has_cue and (self.cancellation or self.times))

    @cached_property
    def declines(self) -> bool:
        apology = cue("apologies").match(self.plain)
        opening = self.plain[apology.end() if apology else 0 :].lstrip(" ,.!")
        return bool(self.refusal or cue("declines").match(opening)) and not cue("agrees").search(self.plain)

    @property
    def absent(self) -> Subject:
        """The "school" of "no school on Friday"."""
        found = self._stated("lacks") if "?" not in self.text else None
        return Subject.of(" ".join(self.plain[found.end() :].split()[:1]) if found else "")

    def nearest_to(self, hour: time, former: time | None) -> time:
        """ "Make it 8:30", of a dinner at 20:00, is in the evening."""
        other = hour.replace(hour=(hour.hour + _HALF_DAY) % (2 * _HALF_DAY))
        is_explicit = (
            (hour.hour > _HALF_DAY and str(hour.hour) in self.text)
            or _DAY_PART.search(self.plain)
            or any(time_words.listed(part).search(self.plain) for part in ("morning", "evening"))
        )
        return other if former and not is_explicit and abs(other.hour - former.hour) <= _NEAR_HOURS else hour

    @cached_property
    def changed_subject(self) -> Subject:
        """What is moved or cancelled, without the reason that is given for it."""
        found = self.cancellation or self.refusal or self.move
        if not found:
            return self.subject
        return Subject.of(cue("because").split(self._clause(*found.span()))[0])

    def _is_given_up(self, when: When) -> bool:
        if (off := self.cancellation or self.refusal) and off[0] in self._clause(when.start, when.end):
            return not (self.move and off.start() < self.move.start() < when.start)
        others = [other for other in self.times if other != when and bool(other.day) == bool(when.day)]
        if not others:
            return False
        lead = self.plain[: when.start].removesuffix("on ").removesuffix("at ").rstrip()
        if any(found.end() == len(lead) for found in cue("former").finditer(lead)):
            return bool(self.move) or not lead.endswith("from")
        if not self.move or cue("former").search(self.plain, when.end):
            return False
        precedes_move = when.end <= self.move.start() < others[-1].start
        is_first_of_two = self.move.start() < when.start < others[-1].start
        leads_on = self.plain[: others[-1].start].endswith("to ") or self.plain[others[-1].start] == "ל"
        return precedes_move or bool(_FROM.match(self.plain, when.start)) or (is_first_of_two and leads_on)

    @cached_property
    def given_up(self) -> list[When]:
        return list(filter(self._is_given_up, self.times))

    @cached_property
    def kept(self) -> list[When]:
        return [when for when in self.times if when not in self.given_up]

    @property
    def hour(self) -> When | None:
        """The last hour that it names with no day."""
        return next((when for when in reversed(self.kept) if not when.day), None)

    def said(self, when: When | None = None) -> Said:
        """All of a short message, and of a long one the dated sentence, with its neighbours if it says little."""
        if len(self.text) <= _SHOWN_WHOLE or when is None:
            return Said(self.message, self.text)
        spans = sentence_spans(self.text)
        at = next(i for i, (_, end) in enumerate(spans) if when.start < end)
        is_bare = not Subject.of(self.text[slice(*spans[at])])
        start = spans[max(at - is_bare, 0)][0]
        # A long sentence is cut short when shown, and its date must not be what goes.
        if when.end - start > _SHOWN_WHOLE:
            start = self.text.find(" ", when.end - _SHOWN_WHOLE, when.start) + 1 or when.start
            return Said(self.message, f"…{self.text[start : spans[at][1]]}")
        return Said(self.message, self.text[start : spans[min(at + is_bare, len(spans) - 1)][1]])

    def entry(self, when: When, day: date) -> Entry:
        said, hour = self.said(when), when if when.time else self._lone_hour()
        sentence = self._sentence(when.start, self.plain)
        is_inquiry = bool(cue("inquires").match(sentence.removeprefix("ו"))) and not cue("proposes").search(sentence)
        is_in_passing = day == self.written.date() or is_inquiry or bool(cue("small_talk").search(sentence))
        has_several = sum(bool(other.day) for other in self.kept) > 1
        return Entry(
            said,
            day,
            Subject.of(self._clause(when.start, when.end) if has_several else said.text),
            last_day=when.last_day,
            time=hour.time if hour else None,
            until_time=hour.until_time if hour else None,
            is_minor=when.is_vague or (is_in_passing and not hour),
            is_vague=when.is_vague,
            is_proposal=sentence.endswith("?"),
        )

    def _lone_hour(self) -> When | None:
        days = {when.day for when in self.kept if when.day}
        return next((when for when in self.kept if when.time), None) if len(days) == 1 else None

    def entries(self, times: Sequence[When]) -> Iterator[Entry]:
        has_exact = any(when.day and not when.is_vague for when in times)
        for when in times:
            if when.day and not (when.is_vague and has_exact):
                yield self.entry(when, when.day)


@cache
def _reader(calendar: Calendar) -> Callable[[Message], Statement]:
    return lru_cache(maxsize=_STATEMENTS_KEPT)(partial(Statement, calendar=calendar))


def statements(calendar: Calendar) -> Callable[[Message], Statement]:
    """A message reads the same whenever it is asked about, so the next question finds it read."""
    return _reader(calendar._replace(now=datetime.min))


def without_times(said: Said, calendar: Calendar) -> Said:
    """The words of a plan that has been moved, less the day and the hour that no longer hold."""
    spans = [(when.start, when.end) for when in find_times(said.text, calendar)]
    spans += [match.span() for match, hours in hours_in(time_words.plain(said.text)) if not hours.is_weak]
    cut = {position for span in spans for position in range(*span)}
    marked = "".join("\0" if position in cut else letter for position, letter in enumerate(said.text))
    return Said(said.item, _CUTS.sub("… ", marked).strip(), said.start)
