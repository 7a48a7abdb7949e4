"""Which kind a marked sentence is: by the classifier, a model's proposal, and the few words that decide alone."""

from collections.abc import Mapping
from dataclasses import replace

from mizeh_core.language.sentence import NOUNS, SPEECH
from mizeh_core.language.speech_acts import does
from mizeh_core.question.classifier import rank_kinds
from mizeh_core.question.marked import Marked
from mizeh_core.question.over_bills import (
    counting_kind,
    decisive_kind,
)
from mizeh_core.question.periods import read_sittings
from mizeh_core.question.types import LISTING, TOPIC_SEARCH, Shape
from mizeh_core.values.dates import Calendar
from mizeh_core.values.finding import find_values

SURE = 0.55
"""A kind that is less likely than this gives way to a search on the topic."""
_LISTS = (LISTING, "catch_up", "asked")


def likeliest_kind(marked: Marked, kinds: Mapping[str, Shape]) -> tuple[str, float]:
    """The likeliest kind that has room for the slots, if it is likely enough."""
    is_of_past_talk = does("we_talked", marked.s.text)
    ruled_out = {kind for kind, shape in kinds.items() if is_of_past_talk and shape.looks == "ahead"}
    # "When Dana sent a photo" has the words of an errand, but an errand never opens with a question word.
    ruled_out |= {"errand"} if marked.s.is_a(0, "question") else set()
    fitting = (
        (kind, chance)
        for kind, chance in rank_kinds(list(marked.tokens()))
        if kind in kinds and marked.fits(kind, kinds[kind]) and kind not in ruled_out
    )
    best, chance = next(fitting, (TOPIC_SEARCH, 0.0))
    has_topic = bool(marked.topic(TOPIC_SEARCH)) and not (marked.means_group and len(marked.content) == 1)
    if has_topic:
        return (best if chance >= SURE else TOPIC_SEARCH), chance
    # With no word to search for, even an unsure kind is better than a search.
    return (best if best != TOPIC_SEARCH and chance >= SURE / 2 else LISTING), chance


def with_sitting(marked: Marked, kinds: Mapping[str, Shape]) -> tuple[list[int], Marked]:
    """In "what did the plumber charge last time", the words are the event's and name no conversation."""
    if found := read_sittings(marked.s):
        sittings, period = found
        sitting = replace(marked, period=period)
        may_be_an_event = len(period.words) <= 2 and marked.s.key(period.words.stop - 1) == "time"
        if not may_be_an_event or likeliest_kind(sitting, kinds)[0] in _LISTS:
            return sittings, sitting
    return [], marked


def _is_of_one_payment(marked: Marked) -> bool:
    # "The total at the hardware shop on 12 January" is printed on one receipt.
    period = marked.period
    is_one_day = period and period.since and period.until and (period.until - period.since).days <= 1
    # "What was the 300 shekels for" already knows its sum.
    names_sum = any(value.sort == "amount" for value in find_values(marked.s.text))
    return names_sum or bool(is_one_day and (marked.topic("total") or marked.names))


def settled_kind(marked: Marked, kind: str, calendar: Calendar) -> str:
    """The kind, after the dates and the words that overrule the classifier."""
    s = marked.s
    # Nothing was written tomorrow: what is asked for is what falls then.
    if kind in _LISTS and marked.lies_ahead(calendar):
        kind = "upcoming"
    if kind == TOPIC_SEARCH and not s.has(*SPEECH, *NOUNS):
        kind = decisive_kind(s, marked.names | marked.dated, marked.period) or kind
    if kind == "total" and _is_of_one_payment(marked):
        return TOPIC_SEARCH
    return counting_kind(s, kind)
