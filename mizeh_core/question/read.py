"""What a question asks for, once its names are taken out: its kind, its dates and its topic."""

from collections.abc import Set
from typing import Any, Literal, NamedTuple

from mizeh_core.language.dates import Calendar, Period, find_period, period_at
from mizeh_core.language.lexicon import number_words, phrase_at
from mizeh_core.language.sentence import NOUNS, SPEECH, Sentence
from mizeh_core.question.markup import keywords

Kind = Literal["search", "recent", "asked", "last", "first", "last_talked", "count", "most", "who"]
Subject = Literal["messages", "documents", "any"]
_NO_TOPIC = (*SPEECH, *NOUNS, "filler", "command")


class Question(NamedTuple):
    kind: Kind
    subject: Subject
    topic: list[str]
    """The words to search for, as written."""
    period: Period | None
    is_about_messages: bool
    """Then a date says when they were written. Otherwise it may be the date of what they tell of."""
    limit: int
    is_follow_up: bool
    is_mine: bool
    """It asks what the owner wrote."""
    means_group: bool
    """It says "the group", and names none."""


class _Form(NamedTuple):
    kind: Kind
    used: set[int]
    limit: int = 1


def _near(s: Sentence, span: range, reach: int, *kinds: str) -> list[int]:
    return [i for i in range(span.start - reach, span.stop + reach) if i not in span and s.is_a(i, *kinds)]


def _counting(s: Sentence) -> _Form | None:
    for span in s.find("how_many"):
        noun = span.stop + s.is_a(span.stop, "filler")
        if s.is_a(noun, *NOUNS) or (s.is_a(noun, "times") and s.has(*SPEECH)):
            return _Form("count", {*span, noun, *(i for i in range(len(s)) if s.is_a(i, "receive"))})
    return None


def _ranking(s: Sentence) -> _Form | None:
    for span in s.find("most"):
        is_who = s.has("who") and not any(found.start == span.start for found in s.find("last"))
        if is_who and (
            s.has("active")
            or (s.has(*SPEECH, "messages") and (s.ends_phrase(span.stop) or s.is_a(span.stop, "messages")))
        ):
            return _Form("most", {*span, *(i for i in range(len(s)) if s.is_a(i, "active"))})
    return None


def _edge(s: Sentence, taken: Set[int]) -> _Form | None:
    """ "Last" and "first" ask for a message only beside a word for one: "his first tournament" is a topic."""
    edges: tuple[Kind, ...] = ("last", "first")
    for kind, span in [(edge, at) for edge in edges for at in s.find(edge) if at.start not in taken]:
        numbers = {
            i: number_words().get(s.key(i)) or int(s.key(i))
            for i in (span.stop, span.start - 2)
            if _is_count(s, i, taken)
        }
        occasion, nouns = _near(s, span, 1, "occasion"), _near(s, span, 1 + bool(numbers), *NOUNS)
        is_adverb = s.key(span.start).startswith("ל") or (
            s.is_a(span.start - 1, *SPEECH, "first_person") and s.ends_phrase(span.stop)
        )
        if nouns or (
            s.has(*SPEECH)
            and (occasion or is_adverb or s.is_a(span.stop, *SPEECH) or s.breaks_before(span.stop))
            and not _in_topic(s, span)
        ):
            talked = kind == "last" and s.has("talk")
            return _Form(
                "last_talked" if talked else kind,
                {*span, *occasion, *numbers},
                min(max(numbers.values(), default=1), 50),
            )
    return None


def _is_count(s: Sentence, i: int, taken: Set[int]) -> bool:
    key = s.key(i)
    return (
        i not in taken
        and ((key.isdecimal() and 0 < int(key[:4]) < 1000) or key in number_words())
        and s.is_a(i + 1, *NOUNS)
    )


def _in_topic(s: Sentence, span: range) -> bool:
    """Whether it describes the noun before it, as in the Hebrew for "about the last trip"."""
    before = span.start - 1
    return (
        s.key(span.start).startswith("ה")
        and s.key(before).startswith(("ה", "ב", "ל"))
        and not s.is_a(before, "occasion", *NOUNS)
    )


def _period(s: Sentence, taken: Set[int], calendar: Calendar) -> tuple[Period | None, set[int]]:
    """The dates, and the words of the keywords that are not to be searched for."""
    used: set[int] = set()
    edges: dict[str, Any] = {}
    for keyword in keywords(s):
        used.add(keyword.position)
        takes_date = keyword.name in ("after", "before", "in") and keyword.value.start not in taken
        if takes_date and (found := period_at(s.keys[: keyword.value.stop], keyword.value.start, calendar, led=True)):
            used.update(found.words)
            # As in mail search, `after:` takes in the day that it names.
            meant = {"after": {"since": found.since}, "before": {"until": found.since}, "in": found._asdict()}
            edges |= meant[keyword.name]
    if edges:
        return Period(edges.get("since"), edges.get("until"), range(0)), used
    return find_period(s.keys, calendar, taken | used), used


def read_question(s: Sentence, names: Set[int], calendar: Calendar) -> Question:
    """`names` are the positions of the words that name people and groups."""
    period, used = _period(s, names, calendar)
    dated = set(period.words if period else ())
    dated |= {i for span in s.find("day_part") if span.start - 1 in dated for i in span}
    form = _counting(s) or _ranking(s) or _edge(s, names | dated)
    opener = phrase_at("follow_up", s.keys, 0)
    who_is = [span for span in s.find("who_is") if span.stop in names]
    phrased = [span for kind in ("ask", "talk", "command") for span in s.find(kind)]
    used |= {*names, *dated, *(form.used if form else ()), *(i for span in who_is + phrased for i in span)}
    used |= set(range(opener)) if names or period else set()
    used |= {i for i in range(len(s)) if s.is_a(i, "group") and {i - 1, i + 1} & names}
    topic = [i for i in range(len(s)) if i not in used and not s.is_stop(i) and not s.is_a(i, *_NO_TOPIC)]
    is_wish = (
        bool(names and topic)
        and s.key(0).removeprefix("ו") in ("מה", "what")
        and all(s.is_a(i, "wanting") for i in topic)
    )
    # "In the group" names no topic where nothing else does.
    means_group = (
        len(topic) == 1 and s.is_a(topic[0], "group") and not s.is_a(topic[0] - 1, "about", "question", "which")
    )
    if is_wish or means_group or all(s.is_a(i, "receive") for i in topic):
        topic = []
    is_about_messages = bool(form or keywords(s) or not topic or s.has(*SPEECH, *NOUNS))
    # Nothing was written tomorrow, and with no word for writing the date is the event's.
    if period and (not is_about_messages or (period.since and period.since > calendar.now and topic)):
        topic, is_about_messages = sorted({*topic, *(i for i in dated if not s.is_stop(i))}), False
    plain: Kind = "search" if topic else "asked" if s.find("ask") or is_wish else "who" if who_is else "recent"
    subject: Subject = "documents" if s.has("documents") else "messages" if s.has("messages") else "any"
    is_bare = not (form or topic or s.has(*SPEECH, *NOUNS, "filler") or who_is or is_wish or means_group)
    is_follow_up = is_bare and bool(
        opener or s.key(0).startswith("ו") or s.is_a(0, "preposition") or not (names or period)
    )
    is_mine = s.has("speech_mine") or any(
        key == "i" and s.is_a(s.after_adverbs(i + 1), *SPEECH) for i, key in enumerate(s.keys)
    )
    written = [s.words[i].text for i in topic]
    return Question(
        form.kind if form else plain,
        subject,
        written,
        period,
        is_about_messages,
        form.limit if form else 1,
        is_follow_up,
        is_mine,
        means_group,
    )


def asks_for_something(text: str) -> bool:
    """Whether a message is a question or a request."""
    # A link's question mark asks nothing.
    if any("?" in word and "://" not in word for word in text.split()):
        return True
    s = Sentence(text)
    opens = bool(phrase_at("asking_opener", s.keys, 0)) or (s.is_a(0, "question") and len(s) > 1 and "!" not in text)
    return opens or bool(s.find("asking"))
