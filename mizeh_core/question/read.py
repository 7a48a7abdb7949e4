"""A question's words into a Question: mark the slots by code, choose the kind from examples, keep the rest as topic."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from mizeh_core.archive.filter import Source
from mizeh_core.language.equivalents import equivalents
from mizeh_core.language.sentence import NOUNS, SPEECH, Sentence
from mizeh_core.question.kind_choice import likeliest_kind, settled_kind, with_sitting
from mizeh_core.question.links import leans_on_last, read_link, read_pointers
from mizeh_core.question.lists import read_list_wanted
from mizeh_core.question.marked import Marked
from mizeh_core.question.markup import keywords
from mizeh_core.question.mention import Mention, span_of
from mizeh_core.question.over_bills import (
    OVER_BILLS,
    bills_wanted,
    month_sense,
    other_periods,
    read_money,
    running_on,
)
from mizeh_core.question.periods import is_weekday_to_come, read_period
from mizeh_core.question.types import LISTING, TOPIC_SEARCH, Question, Sense, Shape, blank_question
from mizeh_core.question.wanted import Wanted, read_wanted
from mizeh_core.values.dates import Calendar, Period

_SOME_ITEMS, _MOST_ITEMS = 5, 50
_LEAST_PREAMBLE = 3
_SECOND = timedelta(seconds=1)


def name_positions(mentions: Sequence[Mention]) -> list[int]:
    return sorted({i for item in mentions if item["kind"] != "passing" for i in span_of(item)})


def is_past(s: Sentence) -> bool:
    """Whether it asks about something that has happened."""
    return s.has("past_tense") or any(key.endswith(("תי", "נו")) and s.is_verb(i) for i, key in enumerate(s.keys))


def _sense(marked: Marked, kind: str, shape: Shape, calendar: Calendar) -> Sense:
    """Nothing was written tomorrow, and with no word for writing a search's date is the event's."""
    if kind != TOPIC_SEARCH:
        return "happens" if shape.looks == "ahead" else "written"
    is_of_writing = keywords(marked.s) or marked.s.has(*SPEECH, *NOUNS)
    return "written" if is_of_writing and not marked.lies_ahead(calendar) else "happens"


def _is_mine(s: Sentence) -> bool:
    subjects = (i for i, key in enumerate(s.keys) if key == "i")
    says_my = any(
        key == "my" and (s.is_a(i + 1, "messages") or s.is_a(i + 2, "messages")) for i, key in enumerate(s.keys)
    )
    return s.has("speech_mine") or says_my or any(s.is_a(s.after_adverbs(i + 1), *SPEECH) for i in subjects)


def _preamble(s: Sentence, topic: list[int]) -> list[int]:
    """The topic's words in what people say of themselves before they ask: "I am so tired, what is..."."""
    start = next((i for i in range(_LEAST_PREAMBLE, len(s)) if s.is_a(i, "question")), 0)
    asks_at_once = any(s.is_a(i, "question") for i in range(start))
    is_of_self = not asks_at_once and any(s.is_a(i, "first_person") for i in range(start))
    naming = read_wanted(s, frozenset(range(start, len(s)))).naming if start and is_of_self else None
    has_own_matter = naming is not None and any(
        i > start and i not in naming and not s.is_a(i, "light", "action") for i in topic
    )
    return [i for i in topic if i < start] if has_own_matter else []


def _limit(marked: Marked) -> int:
    count = max(map(marked.count_at, range(len(marked.s))), default=0)
    return min(count or (_SOME_ITEMS if marked.s.has("several") else 1), _MOST_ITEMS)


def _edges(period: Period | None) -> list[str | None]:
    """Its first and last second."""
    since, until = (period.since, period.until and period.until - _SECOND) if period else (None, None)
    return [edge.isoformat() if edge else None for edge in (since, until)]


def _over_bills(marked: Marked, kind: str, confidence: float, calendar: Calendar) -> Question:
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
    return {
        **blank_question(),
        "kind": kind,
        "confidence": round(confidence, 2),
        "topic": [s.words[i].text for i in topic],
        "hints": [s.words[i].text for i in sorted(dated) if not s.is_stop(i)],
        "wanted": wanted.sort,
        "sort_words": [s.words[i].text for i in topic if i in wanted.naming],
        "wording": marked.wording,
        "since": since,
        "until": until,
        "sense": "happens",
        "link": "continue" if leans_on_last(marked) else "",
        "other_periods": [_edges(period) for period in periods[1:]],
        "bills_wanted": bills_wanted(s, marked.names | dated),
        "name_positions": sorted(marked.names),
    }


def _question(marked: Marked, kind: str, confidence: float, sense: Sense, period: Period | None) -> Question:
    s = marked.s
    subject: Source = "documents" if s.has("documents") else "messages" if s.has("messages") else "any"
    date_words = [i for i in sorted(marked.dated) if not s.is_stop(i)] if sense == "happens" else []
    free = frozenset(range(len(s))) - marked.names - marked.dated
    wanted, topic = read_wanted(s, free) if kind in (TOPIC_SEARCH, LISTING) else Wanted(), marked.topic(kind)
    preamble = _preamble(s, topic) if kind == TOPIC_SEARCH else []
    since, until = _edges(period)
    return {
        **blank_question(),
        "kind": kind,
        "confidence": round(confidence, 2),
        "subject": subject,
        "topic": [s.words[i].text for i in topic if i not in preamble],
        "hints": [s.words[i].text for i in (*date_words, *preamble)],
        "wanted": wanted.sort,
        "sort_words": [s.words[i].text for i in topic if i in wanted.naming],
        "wording": marked.wording,
        "since": since,
        "until": until,
        "sense": sense,
        "limit": _limit(marked),
        "is_mine": _is_mine(s),
        "means_group": marked.means_group,
        "link": read_link(marked, kind),
        "name_positions": sorted(marked.names),
    }


def _with_pointers(marked: Marked, question: Question) -> Question:
    return {**question, **read_pointers(marked, question), "money": read_money(marked.s, question)}


def read_question(
    s: Sentence,
    mentions: Sequence[Mention],
    calendar: Calendar,
    kinds: Mapping[str, Shape],
    given_kind: str | None = None,
) -> Question:
    """A given kind stands unless it has no room for what the question names."""
    names, is_behind = name_positions(mentions), is_past(s)
    # In June the nearest December is the next, whose bill has not come.
    if s.has("bill") and (is_behind or month_sense(s)):
        calendar, is_behind = calendar._replace(looks="back"), True
    marked = Marked(s, mentions, set(names), *read_period(s, set(names), calendar))
    sittings, marked = with_sitting(marked, kinds)
    kind, confidence = likeliest_kind(marked, kinds)
    is_blind_search = given_kind == TOPIC_SEARCH and not marked.content
    if given_kind and marked.fits(given_kind, kinds[given_kind]) and not is_blind_search:
        kind = given_kind
    kind = settled_kind(marked, kind, calendar)
    if kind in OVER_BILLS:
        return _with_pointers(marked, _over_bills(marked, kind, confidence, calendar))
    sense, period = _sense(marked, kind, kinds[kind], calendar), marked.period
    may_be_ahead = sense == "happens" and not is_behind and not sittings
    if period and period.words and may_be_ahead:
        looks = "ahead" if is_weekday_to_come(s, period) else kinds[kind].looks
        period = read_period(s, marked.names, calendar._replace(looks=looks))[0]
    question = _question(marked, kind, confidence, sense, period)
    question["sittings"] = sittings
    # By itself, "and on Friday?" is read as the Friday that has passed.
    ahead = read_period(s, set(), calendar._replace(looks="ahead"))[0] if question["link"] == "swap" else None
    question["list_wanted"] = read_list_wanted(s, is_past=is_past(s), days_ahead=_edges(ahead) if ahead else [])
    return _with_pointers(marked, question)
