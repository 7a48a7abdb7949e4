"""A question's words into a Question: mark the slots by code, choose the kind from examples, keep the rest as topic."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property

from mizeh_core.archive.filter import Source
from mizeh_core.language.dates import Calendar, Period
from mizeh_core.language.equivalents import equivalents
from mizeh_core.language.frequency import has_prefix, zipf
from mizeh_core.language.lexicon import number_words, phrase_at, stop_words
from mizeh_core.language.sentence import NOUNS, SPEECH, Sentence
from mizeh_core.language.speech_acts import does
from mizeh_core.language.text import is_hebrew, keys_of
from mizeh_core.question.classifier import frames, rank_kinds
from mizeh_core.question.markup import keywords
from mizeh_core.question.mention import Mention, span_of
from mizeh_core.question.over_bills import (
    OVER_BILLS,
    arrival_words,
    bills_wanted,
    counting_kind,
    decisive_kind,
    month_sense,
    other_periods,
    running_on,
)
from mizeh_core.question.periods import is_weekday_to_come, read_period, read_sittings
from mizeh_core.question.proposal import Proposal
from mizeh_core.question.types import Link, Question, Sense, Shape
from mizeh_core.question.wanted import Wanted, read_wanted

TOPIC_SEARCH, LISTING = "search", "recent"
_LISTS = (LISTING, "catch_up", "asked")
SURE = 0.55
"""A kind that is less likely than this gives way to a search on the topic."""
_NO_TOPIC = (*SPEECH, *NOUNS, "filler", "command")
_SOME_ITEMS, _MOST_ITEMS = 5, 50
_LEAST_PREAMBLE = 3
_FAR_COMMONER = 0.7
_SECOND = timedelta(seconds=1)


def name_positions(mentions: Sequence[Mention]) -> list[int]:
    return sorted({i for item in mentions if item["kind"] != "passing" for i in span_of(item)})


@dataclass
class _Marked:
    """A sentence with its slots marked."""

    s: Sentence
    mentions: Sequence[Mention]
    names: set[int]
    period: Period | None
    keyword_words: set[int]
    proposed_topic: frozenset[int] | None = None

    @cached_property
    def dated(self) -> set[int]:
        dated = set(self.period.words if self.period else ())
        return dated | {i for span in self.s.find("day_part") if span.start - 1 in dated for i in span}

    @cached_property
    def opener(self) -> int:
        """How many words such as "and what about" it begins with."""
        return phrase_at("follow_up", self.s.keys, 0)

    @cached_property
    def content(self) -> list[int]:
        """The words that may be the topic, whatever the kind."""
        s = self.s
        phrased = {i for kind in ("ask", "talk", "filler", "courtesy") for span in s.find(kind) for i in span}
        phrased -= {i for i in phrased if s.is_a(i, "filler") and not self._is_framing(i)}
        beside_group = {i for i in range(len(s)) if s.is_a(i, "group") and {i - 1, i + 1} & self.names}
        used = {*self.names, *self.dated, *self.keyword_words, *phrased, *beside_group, *range(self.opener)}
        used |= arrival_words(s) if self.period else set()
        content = [i for i in range(len(s)) if i not in used and not s.is_stop(i) and not self._is_framing(i)]
        content = [i for i in content if self.proposed_topic is None or i in self.proposed_topic]
        return [] if all(s.is_a(i, "receive") for i in content) else content

    @property
    def wording(self) -> str:
        return " ".join(word.text for i, word in enumerate(self.s.words) if i not in self.names)

    def _is_framing(self, i: int) -> bool:
        """ "What did she share" frames a question, and "my share" is what one is about."""
        is_noun = self.s.is_a(i, "speech") and self.s.key(i - 1) in ("my", "our", "the")
        is_noun |= (
            self.s.is_a(i, "command")
            and i > 0
            and not is_hebrew(self.s.key(i))
            and not self.s.is_a(i + 1, "first_person")
        )
        # "Blood type"
        is_noun |= self.s.is_a(i, "filler") and i > 0 and bool(equivalents((self.s.key(i - 1), self.s.key(i))))
        return self.s.is_a(i, *_NO_TOPIC) and not is_noun

    @cached_property
    def means_group(self) -> bool:
        s = self.s
        found = [i for i in self.content if s.is_a(i, "group") and not s.key(i).endswith("s")]
        unnamed = [i for i in found if s.ends_phrase(i + 1) or i + 1 in self.dated]
        return any(not s.is_a(i - 1, "about", "question", "which") for i in unnamed)

    def topic(self, kind: str) -> list[int]:
        s = self.s
        topic = [i for i in self.content if not frames(kind, s.key(i))]
        topic = [i for i in topic if not (self.means_group and s.is_a(i, "group"))] if kind != TOPIC_SEARCH else topic
        return topic if kind == TOPIC_SEARCH else [i for i in topic if not self.count_at(i)]

    def count_at(self, i: int) -> int:
        """The 3 of "the last 3 messages"."""
        s, key = self.s, self.s.key(i)
        count = int(key) if key.isdecimal() and len(key) < 4 else number_words().get(key, 0)
        is_free = i not in self.names and i not in self.dated and not s.is_a(i, "first")
        return count if is_free and (s.is_a(i + 1, *NOUNS) or s.is_a(i - 1, "last", "first")) else 0

    def tokens(self) -> Iterator[str]:
        """The words as the phrasings have them."""
        starts = {span_of(item).start: item for item in self.mentions}
        masked = {i for item in self.mentions if self._is_masked(item) for i in span_of(item)}
        for i, key in enumerate(self.s.keys):
            if i in masked:
                yield from self._mask(starts[i], key) if i in starts else ()
            elif i in self.dated:
                yield from () if i - 1 in self.dated else ["{period}"]
            elif i not in self.keyword_words:
                yield "{number}" if key.isdecimal() or self.count_at(i) else key

    @staticmethod
    def _is_masked(item: Mention) -> bool:
        return item["kind"] != "passing" or not item["is_optional"]

    @staticmethod
    def _mask(item: Mention, first_word: str) -> Iterator[str]:
        if not item.get("is_excluded"):
            name = next(iter(keys_of(item["readings"][0]["name"])), first_word)
            is_group = item["kind"] == "group"
            letters = "ב" if is_group and first_word[0] == "ב" else first_word.removesuffix(name)
            yield from letters if len(letters) < len(first_word) else ""
            yield "{group}" if is_group else "{person}"

    def slots(self, kind: str) -> set[str]:
        kinds = {item["kind"] for item in self.mentions if not item.get("is_excluded")} - {"passing"}
        filled = {"person": kinds - {"group"}, "group": "group" in kinds, "period": self.period}
        return {name for name, value in {**filled, "topic": self.topic(kind)}.items() if value}


def _choose_kind(marked: _Marked, kinds: Mapping[str, Shape]) -> tuple[str, float]:
    """The likeliest kind that has room for the slots, if it is likely enough."""
    is_of_past_talk = does("we_talked", marked.s.text)
    fitting = (
        (kind, chance)
        for kind, chance in rank_kinds(list(marked.tokens()))
        if kind in kinds
        and kinds[kind].needs <= marked.slots(kind) <= kinds[kind].slots
        and not (is_of_past_talk and kinds[kind].looks == "ahead")
    )
    best, chance = next(fitting, (TOPIC_SEARCH, 0.0))
    has_topic = bool(marked.topic(TOPIC_SEARCH)) and not (marked.means_group and len(marked.content) == 1)
    if has_topic:
        return (best if chance >= SURE else TOPIC_SEARCH), chance
    # With no word to search for, even an unsure kind is better than a search.
    return (best if best != TOPIC_SEARCH and chance >= SURE / 2 else LISTING), chance


def _with_sitting(marked: _Marked, kinds: Mapping[str, Shape]) -> tuple[list[int], _Marked]:
    """In "what did the plumber charge last time", the words are the event's and name no conversation."""
    if found := read_sittings(marked.s):
        sitting = replace(marked, period=found[1])
        is_of_talk = len(found[1].words) > 2 or marked.s.key(found[1].words.stop - 1) != "time"
        if is_of_talk or _choose_kind(sitting, kinds)[0] in _LISTS:
            return found[0], sitting
    return [], marked


def _turned_ahead(marked: _Marked, kind: str, calendar: Calendar) -> str:
    """Nothing was written tomorrow: what is asked for is what falls then."""
    is_ahead = marked.period and marked.period.since and marked.period.since > calendar.now
    return "upcoming" if is_ahead and kind in _LISTS else kind


def _opens_with_and(marked: _Marked) -> bool:
    """Hebrew joins its "and" to the next word, and some words only happen to begin with that letter."""
    s, key = marked.s, marked.s.key(0)
    if not key.startswith("ו"):
        return False
    if 0 in marked.names or 0 in marked.dated:
        return not any(item["readings"][0]["name"].startswith("ו") for item in marked.mentions[:1])
    is_and_until = key == "ועד" and not s.is_a(1, "question")
    is_joined = (key[1:2] in "הבל" and has_prefix(key)) or (len(s) <= 2 and zipf(key[1:]) > zipf(key) + _FAR_COMMONER)
    return not is_and_until and (key[1:] in stop_words() or is_joined)


def _link(marked: _Marked, kind: str) -> Link:
    s = marked.s
    leans = bool(marked.opener) or _opens_with_and(marked)
    asks = any(s.is_a(i, "question") for i in range(marked.opener, len(s)))
    if kind == TOPIC_SEARCH:
        # "What time?" and "when does it start?" have no matter of their own.
        asking = read_wanted(s, frozenset(range(len(s))), parts=("asks",)).naming
        is_bare = all(s.is_a(i, "action") or i in asking for i in marked.content)
        if not leans and not (marked.names or marked.period) and (asks or asking) and is_bare:
            return "continue"
        return "" if not leans else "continue" if asks else "swap"
    if kind != LISTING or marked.means_group or s.has(*SPEECH, *NOUNS, "filler"):
        return ""
    if not (marked.names or marked.period):
        return "continue"
    return "swap" if leans or s.is_a(0, "preposition") else ""


def _sense(marked: _Marked, kind: str, shape: Shape, calendar: Calendar) -> Sense:
    """Nothing was written tomorrow, and with no word for writing a search's date is the event's."""
    if kind != TOPIC_SEARCH:
        return "happens" if shape.looks == "ahead" else "written"
    is_ahead = marked.period and marked.period.since and marked.period.since > calendar.now
    return "written" if (keywords(marked.s) or marked.s.has(*SPEECH, *NOUNS)) and not is_ahead else "happens"


def is_past(s: Sentence) -> bool:
    """Whether it asks about something that has happened."""
    return s.has("past_tense") or any(key.endswith(("תי", "נו")) and s.is_verb(i) for i, key in enumerate(s.keys))


def _is_mine(s: Sentence) -> bool:
    subjects = (i for i, key in enumerate(s.keys) if key == "i")
    says_my = any(
        key == "my" and (s.is_a(i + 1, "messages") or s.is_a(i + 2, "messages")) for i, key in enumerate(s.keys)
    )
    return s.has("speech_mine") or says_my or any(s.is_a(s.after_adverbs(i + 1), *SPEECH) for i in subjects)


def _preamble(s: Sentence, topic: list[int]) -> list[int]:
    """The topic's words in what people say of themselves before they ask: "my brain is fried, what is..."."""
    start = next((i for i in range(_LEAST_PREAMBLE, len(s)) if s.is_a(i, "question")), 0)
    is_of_self = any(s.is_a(i, "first_person") for i in range(start)) and not any(
        s.is_a(i, "question") for i in range(start)
    )
    naming = read_wanted(s, frozenset(range(start, len(s)))).naming if start and is_of_self else None
    has_own_matter = naming is not None and any(
        i > start and i not in naming and not s.is_a(i, "light", "action") for i in topic
    )
    return [i for i in topic if i < start] if has_own_matter else []


def _limit(marked: _Marked) -> int:
    count = max(map(marked.count_at, range(len(marked.s))), default=0)
    return min(count or (_SOME_ITEMS if marked.s.has("several") else 1), _MOST_ITEMS)


def _edges(period: Period | None) -> list[str | None]:
    """Its first and last second."""
    since, until = (period.since, period.until and period.until - _SECOND) if period else (None, None)
    return [edge.isoformat() if edge else None for edge in (since, until)]


def _over_bills(marked: _Marked, kind: str, confidence: float, calendar: Calendar) -> Question:
    """With the topic and the sort of value that a search would have, in case no bill matches."""
    s = marked.s
    others = list(other_periods(s, marked.names | marked.dated, calendar))
    periods = [*filter(None, [marked.period]), *others]
    dated = marked.dated.union(*(period.words for period in others))
    topic = [i for i in marked.topic(TOPIC_SEARCH) if i not in dated]
    # A small word may open a name: the Hebrew for "house committee" begins like "and until".
    topic = sorted({*topic, *(i - 1 for i in topic if s.is_stop(i - 1) and equivalents((s.key(i - 1), s.key(i))))})
    wanted = read_wanted(s, frozenset(range(len(s))) - marked.names - dated)
    since, until = _edges(running_on(s, periods[0]) if periods else None)
    return Question(
        kind=kind,
        confidence=round(confidence, 2),
        subject="any",
        topic=[s.words[i].text for i in topic],
        hints=[s.words[i].text for i in sorted(dated) if not s.is_stop(i)],
        wanted=wanted.sort,
        sort_words=[s.words[i].text for i in topic if i in wanted.naming],
        wording=marked.wording,
        since=since,
        until=until,
        sense="happens",
        limit=1,
        is_mine=False,
        means_group=False,
        link="continue" if marked.opener or _opens_with_and(marked) else "",
        other_periods=[_edges(period) for period in periods[1:]],
        bills_wanted=bills_wanted(s, marked.names | dated),
        name_positions=sorted(marked.names),
    )


def _as_proposed(marked: _Marked, proposal: Proposal | None, kinds: Mapping[str, Shape]) -> _Marked | None:
    """None if the proposed kind has no room for what the question names. A date that code has read stands."""
    if proposal is None:
        return None
    proposed = replace(marked, period=marked.period or proposal.period, proposed_topic=proposal.topic)
    shape = kinds[proposal.kind]
    is_blind_search = proposal.kind == TOPIC_SEARCH and not proposed.content
    return proposed if shape.needs <= proposed.slots(proposal.kind) <= shape.slots and not is_blind_search else None


def read_question(
    s: Sentence,
    mentions: Sequence[Mention],
    calendar: Calendar,
    kinds: Mapping[str, Shape],
    proposal: Proposal | None = None,
) -> Question:
    names, is_behind = name_positions(mentions), is_past(s)
    # In June the nearest December is the next, whose bill has not come.
    if s.has("bill") and (is_behind or month_sense(s.text)):
        calendar, is_behind = calendar._replace(looks="back"), True
    marked = _Marked(s, mentions, set(names), *read_period(s, set(names), calendar))
    sittings, marked = _with_sitting(marked, kinds)
    kind, confidence = _choose_kind(marked, kinds)
    if proposal and (proposed := _as_proposed(marked, proposal, kinds)):
        kind, marked = proposal.kind, proposed
    kind = _turned_ahead(marked, kind, calendar)
    if kind == TOPIC_SEARCH and not s.has(*SPEECH, *NOUNS):
        kind = decisive_kind(s, marked.names | marked.dated, marked.period) or kind
    kind = counting_kind(s, kind)
    if kind in OVER_BILLS:
        return _over_bills(marked, kind, confidence, calendar)
    sense, period = _sense(marked, kind, kinds[kind], calendar), marked.period
    if period and sense == "happens" and not is_behind and not sittings and period.words:
        looks = "ahead" if is_weekday_to_come(s, period) else kinds[kind].looks
        period = read_period(s, marked.names, calendar._replace(looks=looks))[0]
    subject: Source = "documents" if s.has("documents") else "messages" if s.has("messages") else "any"
    date_words = [i for i in sorted(marked.dated) if not s.is_stop(i)] if sense == "happens" else []
    free = frozenset(range(len(s))) - marked.names - marked.dated
    wanted, topic = read_wanted(s, free) if kind in (TOPIC_SEARCH, LISTING) else Wanted(), marked.topic(kind)
    preamble = _preamble(s, topic) if kind == TOPIC_SEARCH else []
    return Question(
        kind=kind,
        confidence=round(confidence, 2),
        subject=subject,
        topic=[s.words[i].text for i in topic if i not in preamble],
        hints=[s.words[i].text for i in (*date_words, *preamble)],
        wanted=wanted.sort or (proposal.wanted if proposal and kind == TOPIC_SEARCH else ""),
        sort_words=[s.words[i].text for i in topic if i in wanted.naming],
        wording=marked.wording,
        since=_edges(period)[0],
        until=_edges(period)[1],
        sense=sense,
        limit=_limit(marked),
        is_mine=_is_mine(s),
        means_group=marked.means_group,
        link=_link(marked, kind),
        sittings=sittings,
        name_positions=names,
    )
