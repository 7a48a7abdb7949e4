"""Checking a model's answer against what it read: its quotations, its links and its figures."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from functools import cached_property
from typing import Literal, NamedTuple

from mizeh_core.answers.citations import NUMBERED, Citations, likeliest
from mizeh_core.answers.figures import Claim, Figures, claims_in
from mizeh_core.answers.markdown import Emphasis, plain
from mizeh_core.answers.sources import Read, Source
from mizeh_core.kinds.result import Found
from mizeh_core.language.speech_acts import does
from mizeh_core.language.terms import terms_in, token_terms
from mizeh_core.language.text import Language, is_hebrew, is_latin, keys_of, sentence_spans
from mizeh_core.values.dates import Calendar

NOT_FOUND, UNSURE = "NOT_FOUND", "UNSURE"
"""How a model is told to begin when the archive does not answer, and when it only suggests an answer."""
FLAG = " (?)"
_MARK = re.compile(rf"\W*({NOT_FOUND}|{UNSURE})\b[\s.:,*—–-]*")
# Phones make a link of a bare domain too.
_LINK = re.compile(r"(?i)(?:\b[a-z][a-z0-9+.-]*://|\bwww\.|\b(?:[a-z0-9-]+\.)+[a-z]{2,}(?![a-z0-9-]))[^\s<>\"]*")
_AFTER_LINK = ".,;:!?)]'”*"
# A mark between two letters is part of a Hebrew abbreviation, and neither opens nor closes a quotation.
_OPENS = r"(?:(?<!\w)|(?<=\b[ובלשהכמ])(?!.\w\b))"
_QUOTATION = re.compile(_OPENS + r'["“„«״]((?:[^"“”„«»״]|(?<=\w)["״](?=\w))+)["”“»״]')
_OMISSION = re.compile(r"…|\.\.\.|\[[^\]]*\]| / ")
_HEADLINE_CHARACTERS, _ANSWER_CHARACTERS = 200, 900
# A text with no more runs of three words than this is too short to be called repetitive.
_FEW_TRIPLES = 8
# A sum may use these without having read them: counts, and the days, weeks, minutes and percents in a whole.
_PLAIN_OPERANDS = frozenset(map(Decimal, (*range(32), 52, 60, 100, 365, 1000)))

Cause = Literal["misquoted", "link", "value", "nonsense", "language", "empty"]


class Fault(NamedTuple):
    cause: Cause
    words: str = ""


@dataclass
class Answer:
    """A model's words, with numbered citations."""

    found: Found
    lines: list[str]
    headline: str | None
    cited: list[Source]
    fault: Fault | None = None
    """What makes it unfit to be shown."""
    unsupported: list[str] = field(default_factory=list)
    """The figures below its first line that were not read. Each is flagged."""
    is_unsure: bool = False
    emphasis: list[Emphasis] = field(default_factory=list)


def _links(text: str) -> list[str]:
    return [link.rstrip(_AFTER_LINK) for link in _LINK.findall(text)]


def _blanked(text: str) -> str:
    """Of the same length, without what only looks like a figure."""
    for pattern in (NUMBERED, _LINK):
        text = pattern.sub(lambda found: "\0" * len(found[0]), text)
    return text


def _goes_round(words: Sequence[str]) -> bool:
    triples = list(zip(words, words[1:], words[2:], strict=False))
    return len(triples) > _FEW_TRIPLES and len(set(triples)) * 2 < len(triples)


def _within_room(text: str) -> str:
    """Whole sentences, and at least one."""
    ends = [end for _, end in sentence_spans(text)] or [0]
    return text[: max((end for end in ends if end <= _ANSWER_CHARACTERS), default=min(ends[0], _ANSWER_CHARACTERS))]


def _headline(line: str) -> str | None:
    bare = NUMBERED.sub("", line).strip()
    opening = bare if len(bare) <= _HEADLINE_CHARACTERS else bare[: sentence_spans(bare)[0][1]]
    return opening if keys_of(opening) and len(opening) <= _HEADLINE_CHARACTERS else None


class Checker:
    def __init__(self, read: Read, question: str, language: Language, calendar: Calendar) -> None:
        self._read, self._question, self._language, self._calendar = read, question, language, calendar
        self._sources = list(read.sources.values())
        self._citations = Citations(read.sources)
        self._backing: list[Source] = []
        """Those that hold a quotation, a link or a figure of the answer, and that it did not cite."""

    @cached_property
    def _figures(self) -> dict[Source, Figures]:
        return {one: Figures(f"{one.text}\n{one.title}", one.time, self._calendar) for one in self._sources}

    @cached_property
    def _from_code(self) -> list[Figures]:
        """Of what code worked out. A calculation counts only if its operands were read, or came from another."""
        known = [Figures(text, None, self._calendar) for text in self._read.worked_out]
        today = Figures("", self._calendar.now, self._calendar)
        for calculation in self._read.calculations:
            held = [*known, today, Figures(self._question, None, self._calendar), *self._figures.values()]
            claims = (claim for operand in calculation["operands"] for claim in claims_in(operand, self._calendar))
            if all(
                c.number in _PLAIN_OPERANDS or any(c.is_stated(one) or c.is_implied(one) for one in held)
                for c in claims
            ):
                known.append(Figures(_with_roundings(calculation["result"]), None, self._calendar))
        return known

    def _is_backed(self, holds: Callable[[Source], bool], *, cites: bool = True) -> bool:
        if any(map(holds, [*self._citations.cited, *self._backing])):
            return True
        holder = likeliest(filter(holds, self._sources), self._question)
        self._backing += [holder] if holder and cites else []
        return holder is not None

    def _is_supported(self, claim: Claim, *, cites: bool) -> bool:
        cited, calendar = self._citations.cited, self._calendar
        is_count = claim.number is not None and claim.number in range(len(cited) + 1)
        is_given = any(map(claim.is_stated, (*self._from_code, Figures(self._question, calendar.now, calendar))))
        is_implied = any(claim.is_implied(self._figures[source]) for source in cited)
        is_known = is_count or is_given or is_implied
        return is_known or self._is_backed(lambda source: claim.is_stated(self._figures[source]), cites=cites)

    @cached_property
    def _words(self) -> str:
        """A quotation may run on from one message, or one line, into the next."""
        labels = dict.fromkeys(label for source in self._sources for label in (source.title, source.sender))
        texts = [*(source.text for source in self._sources), *labels, *self._read.worked_out, self._question]
        return f" {' '.join(key for text in texts for key in keys_of(text))} "

    def _misquoted(self, text: str) -> str:
        """Several words in quotation marks that were not read in that order."""
        for part in (part for quoted in _QUOTATION.findall(text) for part in _OMISSION.split(quoted)):
            if len(keys := keys_of(part)) > 1:
                if (words := " ".join(keys)) + " " not in self._words:
                    return part
                self._is_backed(lambda source: words in " ".join(keys_of(source.text)))
        return ""

    def _made_up_link(self, text: str) -> str:
        def is_read(link: str) -> bool:
            def holds(source: Source) -> bool:
                # Its site alone may be named, but nothing may be added to it.
                own = [one.casefold() for one in _links(f"{source.text} {source.title}")]
                return any(re.search(rf"(?:^|//|www\.){re.escape(link.casefold())}(?:$|[/?])", one) for one in own)

            return self._is_backed(holds)

        return next((link for link in _links(text) if not is_read(link)), "")

    def _is_readable(self, text: str) -> bool:
        """It is in the question's language, but for what it copies, and does not go round in circles."""
        words = [word for word in keys_of(text) if word.isalpha()]
        own = [word for word in words if f" {word} " not in self._words]
        in_language = sum(map(is_hebrew if self._language == "he" else is_latin, words))
        return not (in_language * 4 < len(own) or _goes_round(words) or text.startswith(("{", "<")))

    def _rests_on_something(self, line: str, claims: Sequence[Claim]) -> bool:
        """With no citation, its first line must come from code, or be in the words of one source."""
        if self._citations.cited or self._backing:
            return True
        if self._read.worked_out or any(claim.is_stated(one) for claim in claims for one in self._from_code):
            return True
        asked = set(terms_in(self._question))
        content = [terms for word in keys_of(line) if (terms := token_terms(word)) and asked.isdisjoint(terms)]

        def holds(source: Source) -> bool:
            held = set(terms_in(f"{source.text} {source.sender} {source.title}"))
            return all(not held.isdisjoint(terms) for terms in content)

        return bool(content) and self._is_backed(holds)

    def _fault(self, text: str, first: str, claims: Sequence[Claim], *, finds_nothing: bool) -> Fault | None:
        if not self._is_readable(text):
            return Fault("language")
        if words := self._misquoted(text):
            return Fault("misquoted", words)
        if link := self._made_up_link(text):
            return Fault("link", link)
        if missing := [claim.text for claim in claims if not self._is_supported(claim, cites=True)]:
            return Fault("value", ", ".join(missing))
        return None if finds_nothing or self._rests_on_something(first, claims) else Fault("nonsense")

    def check(self, reply: str) -> Answer:
        """A checker serves one reply."""
        text, emphasis = plain(reply, lambda words: any(words in source.text for source in self._sources))
        mark = _MARK.match(text)
        text = _within_room(self._citations.numbered(text[mark.end() :] if mark else text).strip())
        self._citations.cited = self._citations.cited[: max(map(int, re.findall(r"\[(\d+)\]", text)), default=0)]
        first = text.partition("\n")[0]
        finds_nothing = mark[1] == NOT_FOUND if mark else does("finds_nothing", first)
        if not finds_nothing and not keys_of(NUMBERED.sub("", text)):
            return Answer("nothing", [], None, [], Fault("empty"))
        claims = claims_in(_blanked(text), self._calendar)
        leading = [claim for claim in claims if claim.start < len(first) or finds_nothing]
        fault = self._fault(text, first, leading, finds_nothing=finds_nothing)
        if finds_nothing:
            # That it is not there stands, even if the words that explain it do not.
            lines = [] if fault else text.splitlines()
            return Answer("nothing", lines, None, self._citations.cited if lines else [], emphasis=emphasis)
        unsupported = [claim for claim in claims[len(leading) :] if not self._is_supported(claim, cites=False)]
        for claim in reversed(unsupported):
            text = text[: claim.end] + FLAG + text[claim.end :]
        text += "".join(map(self._citations.mark, self._backing))
        is_sure = not (mark or unsupported)
        headline = _headline(first) if is_sure else None
        figures = [claim.text for claim in unsupported]
        found: Found = "answer" if is_sure else "closest"
        return Answer(found, text.splitlines(), headline, self._citations.cited, fault, figures, bool(mark), emphasis)


def _with_roundings(result: str) -> str:
    if not re.fullmatch(r"-?\d+\.\d+", result):
        return result
    roundings = (Decimal(result).quantize(Decimal(places), ROUND_HALF_UP) for places in ("1", "0.1"))
    return "; ".join([result, *map(str, roundings), str(int(Decimal(result)))])
