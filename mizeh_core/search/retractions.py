"""A later message that calls off what the answer says, or puts something else in its place with no value to compare."""

from collections.abc import Iterator
from datetime import date

from mizeh_core.archive.messages import Message, messages_from
from mizeh_core.language.clock import to_time
from mizeh_core.language.speech_acts import announces, does
from mizeh_core.language.terms import search_terms, terms_in
from mizeh_core.language.text import keys_of
from mizeh_core.search.lookup import PRESENT, Candidate, Lookup
from mizeh_core.search.ties import proper_words
from mizeh_core.search.wanted_values import TIME_SORTS
from mizeh_core.values.times import find_times

_LATER_READ = 150
"""How many of the chat's next messages are read for one."""
_RETRACTABLE = (*TIME_SORTS, "place", "name", "person", "")


def _days(lookup: Lookup, text: str, time: int) -> set[date]:
    return {when.day for when in find_times(text, lookup.calendar_at(time)) if when.day and not when.is_vague}


def _is_of_it(lookup: Lookup, best: Candidate, later: Message) -> bool:
    """It repeats a name from the answer, other than the chat's own, or else everything that the question is about."""
    text, title = later.text or "", lookup.scope.directory.chats[later.chat_id].title
    terms = set(terms_in(text)) - {term for word in keys_of(title) for term in search_terms(word)}
    names = (word for word in proper_words(best.text) if not lookup.names_them(word))
    things = [i for i in lookup.query.needed if not lookup.query.concepts[i].is_action and i in best.own]
    has_things = bool(things) and all(lookup.strengths(text).get(i, 0.0) >= PRESENT for i in things)
    return has_things or any(not terms.isdisjoint(search_terms(word)) for word in names)


def _calls_off(lookup: Lookup, best: Candidate, later: Message) -> bool:
    """A plan of one day, before that day. One week's cancelled lesson leaves the weekly hour as it was."""
    if not announces("calls_off", later.text):
        return False
    ahead = {day for day in _days(lookup, best.text, best.time) if day >= to_time(later.time).date()}
    named = _days(lookup, later.text or "", later.time)
    return bool(ahead & named if named else ahead)


def _later(lookup: Lookup, message: Message) -> Iterator[Message]:
    following = messages_from(lookup.archive, message.chat_id, message.time, message.id, _LATER_READ)[1:]
    return filter(lookup.scope.everyone.allows, reversed(following))


def retraction(lookup: Lookup, best: Candidate) -> Message | None:
    """The last one. None if the question is about how things were."""
    s, plan = lookup.sentence, lookup.plan
    asks_if_off = does("calls_off", plan["text"])
    is_of_past = (lookup.is_past and not asks_if_off) or s.find("first_one") or s.find("old_one") or plan["steps_back"]
    if is_of_past or not isinstance(best.item, Message) or plan["wanted"] not in _RETRACTABLE:
        return None

    def retracts(later: Message) -> bool:
        is_replaced = plan["wanted"] not in TIME_SORTS and announces("replaces", later.text)
        return (is_replaced or _calls_off(lookup, best, later)) and _is_of_it(lookup, best, later)

    return next(filter(retracts, _later(lookup, best.item)), None)
