"""People named by what they are: "the plumber", "Noa's mom", "Dana from work"."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mizeh_core.language.frequency import inflects, prefix_splits
from mizeh_core.language.lexicon import relation_of, relation_words
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import is_hebrew
from mizeh_core.names import Grade, Match
from mizeh_core.names.equivalents import is_given_name
from mizeh_core.names.parts import part_words
from mizeh_core.names.trades import LONGEST_TRADE, plain_phrase, trade_size
from mizeh_core.people.directory import Directory
from mizeh_core.question.cues import is_cue
from mizeh_core.question.group_kinds import kind_words, phrases_in
from mizeh_core.question.groups import group_at
from mizeh_core.question.mention import Mention, mention, reading, span_of
from mizeh_core.question.name_at import Spotter, name_text
from mizeh_core.question.roles import NameSlot, is_party, slot_of


class Description(NamedTuple):
    span: range
    """With the words that lead it: "from the"."""
    keys: Sequence[str]
    is_place: bool = False


def _person(s: Sentence, span: range, prefix: str, name: str, people: Sequence[int]) -> Mention:
    return mention("person", name, reading(name, span, slot_of(s, span, prefix)[1], Match(tuple(people), Grade.SAME)))


def _splits(s: Sentence, start: int) -> list[tuple[str, str]]:
    return [("", s.key(start)), *prefix_splits(s.key(start), "name_prefixes")]


def _whose(s: Sentence, stop: int, limit: int) -> range:
    """The "of Noa" that follows a role or a relative."""
    is_there = s.key(stop) in part_words("of") and stop + 1 < limit
    is_there &= not s.is_stop(stop + 1) or is_given_name(s.key(stop + 1))
    return range(stop, stop + 2 * is_there)


def anothers_relative(s: Sentence, start: int, limit: int, directory: Directory) -> Mention | None:
    """ "Noa's mom" is whoever is saved as that, in either language."""
    found = [
        (prefix, word, s.key(start + 2), start + 3) for prefix, word in _splits(s, start) if _whose(s, start + 1, limit)
    ]
    if s.key(start).endswith("'s") and start + 1 < limit:
        found.append(("", s.key(start + 1).removesuffix("'s"), s.key(start)[:-2], start + 2))
    for prefix, word, whose, stop in found:
        relation = relation_words().get(word) or relation_words().get(word.removeprefix("ה"))
        if relation and (people := directory.labels.relatives_of(relation, whose)):
            return _person(s, range(start, stop), prefix, name_text(s, range(start, stop), prefix), people)
    return None


def by_trade(s: Sentence, start: int, limit: int, directory: Directory) -> Mention | None:
    """ "What did the plumber say" finds "Dana Plumber". Where nobody speaks or is spoken to, a role is a topic."""
    is_owned = s.key(start).endswith("'s") and not s.is_stop(start) and bool(trade_size(s.keys[start + 1 : limit]))
    first = start + (is_owned or is_cue(s, start, "role_article"))
    for prefix, word in _splits(s, first) if first < limit else ():
        keys = [word, *s.keys[first + 1 : min(first + LONGEST_TRADE, limit)]]
        if not (size := trade_size(keys)):
            continue
        whose = _whose(s, first + size, limit)
        span = range(start, whose.stop + is_cue(s, whose.stop, "owners"))
        if not is_party(*slot_of(s, span, prefix)):
            continue
        name = " ".join(keys[:size])
        people = [p for p in directory.persons(directory.labels.with_trade(name)) if p.has_chats and not p.is_owner]
        if people:
            return _person(s, span, prefix, name, [person.id for person in people])
    return None


def _roles_at(s: Sentence, start: int, limit: int) -> Iterator[Description]:
    """A trade or a relation of the owner's."""
    first = start + is_cue(s, start, "role_article")
    if size := trade_size(s.keys[first : min(first + LONGEST_TRADE, limit)]):
        yield Description(range(start, first + size + is_cue(s, first + size, "owners")), s.keys[first : first + size])
    for stop in (start + 2, start + 1):
        if stop <= limit and relation_of(s.keys[start:stop]):
            yield Description(range(start, stop), s.keys[start:stop])


def places_at(s: Sentence, start: int, limit: int) -> Iterator[Description]:
    """ "From the garage", longest first."""
    word, first = s.key(start), start + 1
    if word in ("from", "מ"):
        first += s.is_a(first, "determiner")
        word, first = s.key(first), first + 1
    elif word.startswith("מ") and not s.is_stop(start) and (word.startswith("מה") or not s.is_verb(start)):
        word = word[1:]
    else:
        return
    for stop in range(min(first + 2, limit), first - 1, -1):
        yield Description(range(start, stop), [word, *s.keys[first:stop]], is_place=True)


def _labelled(people: Sequence[int], keys: Sequence[str], directory: Directory) -> list[int]:
    """Those whose saved names say this, in any words."""
    words = " ".join(keys)
    fitting = {*directory.labels.with_trade(words), *(directory.match(words).owners if relation_of(keys) else ())}
    phrases = {plain_phrase(keys), *kind_words(keys)}
    return [
        person.id
        for person in directory.persons(people)
        if not person.is_organisation
        and (person.id in fitting or any(phrases & phrases_in(name) for name in person.names))
    ]


def _names_at(spotter: Spotter, start: int, limit: int) -> Iterator[tuple[str, range]]:
    """The words here that may be a first name or a full one, each with its prefix letters."""
    for prefix in spotter.prefixes(start) if start < limit else ():
        word = spotter.s.key(start)[len(prefix) :]
        if is_given_name(word) or (spotter.directory.book.holds(word) and not inflects(word)):
            yield from ((prefix, range(start, stop)) for stop in (start + 2, start + 1) if stop <= limit)


def described_at(spotter: Spotter, start: int, limit: int) -> Mention | None:
    """A name beside a label that one of its bearers has: "Avi the landlord", "my sister Michal"."""
    s, directory = spotter.s, spotter.directory
    pairs = [
        (prefix, name, found)
        for prefix, name in _names_at(spotter, start, limit - 1)
        if not s.key(name.stop - 1).endswith("'s") and not s.breaks_before(name.stop)
        for found in (*_roles_at(s, name.stop, limit), *places_at(s, name.stop, limit))
    ]
    pairs += [
        ("", name, found)
        for found in _roles_at(s, start, limit)
        if not s.breaks_before(found.span.stop)
        for prefix, name in _names_at(spotter, found.span.stop, limit)
        if not prefix
    ]
    for prefix, name, found in pairs:
        known = spotter.read(name, prefix, NameSlot.OBJECT)
        if known and known["grade"] <= Grade.LIKELY and (people := _labelled(known["people"], found.keys, directory)):
            return _person(s, range(start, max(name.stop, found.span.stop)), prefix, known["name"], people)
    return None


def with_qualifier(s: Sentence, item: Mention, limit: int, directory: Directory) -> Mention:
    """ "Dana from the army" is the Dana of a group that goes by that word. The words are no topic."""
    start, stop = span_of(item).start, span_of(item).stop
    if item["kind"] != "person" or s.breaks_before(stop):
        return item
    # Between a name and its verb, the words can be nothing else.
    framed = s.qualifier(stop)
    place = next(places_at(s, stop, limit), None)
    first = stop if is_hebrew(s.key(stop)) and len(s.key(stop)) > 1 else stop + 1 + s.is_a(stop + 1, "determiner")
    starts = framed or ([first] if place else [])
    groups = [group for i in starts if (group := group_at(s, i, directory, expected=True))]
    chats = {chat for group in groups for chat in group["chats"]}
    for found in item["readings"]:
        members = directory.members(found["people"], chats)
        if framed or 0 < len(members) < len(found["people"]):
            found["people"], found["stop"] = (
                members or found["people"],
                framed.stop if framed else span_of(groups[0]).stop,
            )
            prefix = s.key(start).removesuffix(found["name"].split()[0]) if is_hebrew(s.key(start)) else ""
            if found["role"] == "any":
                found["role"] = slot_of(s, range(start, found["stop"]), prefix)[1]
    return item
