"""The values that one matter has had: a code that was changed, a date that was moved, a bill's earlier months."""

import re
from collections.abc import Iterable

from mizeh_core.archive.documents import Document
from mizeh_core.language.clock import DAY, HOUR
from mizeh_core.language.dates.vocabulary import meanings
from mizeh_core.language.frequency import zipf
from mizeh_core.language.lexicon import words
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.terms import search_terms, terms_in, trusted_bases
from mizeh_core.language.text import is_hebrew, keys_of
from mizeh_core.question.wanted import names_sort
from mizeh_core.search.lookup import PRESENT, Candidate, Lookup
from mizeh_core.search.series import is_month_or_year, is_same_series

_LINK = re.compile(r"https?://\S+")
_FAMILIES = {"digits": "number", "amount": "number", "measure": "number", "code": "number", "clock": "day"}
_TELLING_BELOW = 5.0
"""A word that is commoner than this, on the Zipf scale, ties no two messages together."""
_AS_GOOD, _MOSTLY = 0.2, 0.6
_IN_OWN_BURST, _RARE_BELOW = 0.8, 4.0
_FARTHEST_CHANGE = 4
"""A price or a dose that is this many times another is of something else."""
_DECIDED_WITHIN = 60 * DAY


def telling_words(text: str) -> list[str]:
    """The rarest first."""
    plain = words("changed", "decided", "light", "unit", "action")
    found = [
        key
        for key in dict.fromkeys(keys_of(_LINK.sub(" ", text)))
        if key.isalpha() and key not in plain and terms_in(key)
    ]
    return sorted((key for key in found if zipf(key) < _TELLING_BELOW), key=zipf)


def _family(found: Candidate) -> str:
    return _FAMILIES.get(found.value.sort, found.value.sort) if found.value else ""


def _holds_as_much(lookup: Lookup, found: Candidate, other: Candidate) -> bool:
    return all(
        other.strengths.get(i, 0.0) >= max(found.strengths[i] - 2 * _AS_GOOD, PRESENT)
        for i in lookup.query.needed
        if found.strengths.get(i, 0.0) >= PRESENT
    )


def _label(found: Candidate) -> set[int]:
    return set(terms_in(" ".join(key for key in keys_of(found.text) if not key[0].isdecimal())))


def _is_same_field(lookup: Lookup, found: Candidate, other: Candidate) -> bool:
    """The same line of another year's policy or another month's bill, or the clause of an addendum."""
    assert isinstance(found.item, Document)
    assert isinstance(other.item, Document)
    if found.item.id == other.item.id or other.signs.get("pays_another"):
        return False
    is_field, is_other_field = (any(name.startswith("bill_") for name in one.signs) for one in (found, other))
    if is_field or is_other_field:
        return (
            is_field
            and is_other_field
            and _holds_as_much(lookup, found, other)
            and is_same_series(found.item, other.item)
        )
    label, other_label = _label(found), _label(other)
    shared = len(label & other_label) / max(min(len(label), len(other_label)), 1)
    # The month or year that the question names is in one title only.
    is_named = any(
        sure >= PRESENT and i not in other.strengths and is_month_or_year(lookup.query.concepts[i].word)
        for i, sure in found.strengths.items()
    )
    return shared > _MOSTLY and not (is_named and not lookup.days) and is_same_series(found.item, other.item)


def _is_of_another_thing(lookup: Lookup, update: Candidate) -> bool:
    """ "The code of the bicycle" does not replace the gate's, though "we changed the code" may."""
    s = Sentence(update.exchange)
    for i, key in enumerate(s.keys):
        if lookup.strengths(key).keys() - set(lookup.query.needed):
            beside = i + 1 + (s.key(i + 1) == "של") if is_hebrew(key) else i - 1
            is_free = s.key(beside).isalpha() and not s.is_stop(beside) and not s.is_a(beside, "changed", "light")
            is_attached = not is_hebrew(key) or s.key(beside)[:1] in "להב"
            if is_free and is_attached and not s.breaks_before(max(i, beside)) and not lookup.strengths(s.key(beside)):
                return True
    return False


def _replaces(lookup: Lookup, later: Candidate, earlier: Candidate) -> bool:
    """Whether a message says that it changes what an earlier message or document said."""
    own_words = [m.text or "" for m in later.lead_in if m.handle_id == later.item.handle_id and m != earlier.item]
    s, is_same_chat = Sentence("\n".join([*own_words, later.text])), later.item.chat_id == earlier.item.chat_id
    is_update = bool(s.find("changed") or s.find("decided"))
    if _holds_as_much(lookup, earlier, later) and _holds_as_much(lookup, later, earlier):
        is_restated = is_same_chat and later.time - earlier.time > HOUR and later.signs["own_cover"] > PRESENT
        # Two payments are two events, and the second does not undo the first.
        return is_update or (is_restated and not lookup.is_past) or later.item.is_document
    is_less_money = later.signs.get("maybe_no_money", 0.0) > earlier.signs.get("maybe_no_money", 0.0)
    if not s.find("changed") or later.item.is_document or not lookup.plan["wanted"]:
        return False
    said = set(terms_in(s.text))
    # What a chat is called ties none of its messages together.
    title = lookup.scope.directory.chats[later.item.chat_id or 0].title
    said -= (
        {term for word in keys_of(title) for term in search_terms(word)}
        if earlier.own.keys() - lookup.in_label(title).keys()
        else set()
    )
    telling = (word for word in telling_words(earlier.exchange) if not lookup.names_them(word))
    shared = [word for word in telling if not said.isdisjoint(search_terms(word))]
    has_question_word = any(
        sure >= _IN_OWN_BURST and i in earlier.strengths for i, sure in lookup.strengths(s.text).items()
    )
    if is_less_money and not shared:
        return False
    if not is_same_chat:
        return len(shared) > 1 and later.signs["cover"] >= earlier.signs["cover"] - _AS_GOOD
    # A question that names no door is about the one whose code was given last.
    names_thing = any(i in earlier.own or i in lookup.in_label(title) for i in lookup.query.needed)
    is_singled_out = names_thing or not lookup.scope.people
    return bool(shared or has_question_word) and not (is_singled_out and _is_of_another_thing(lookup, later))


def _unit(found: Candidate) -> str:
    is_measure = found.value and found.value.sort == "measure"
    return "".join(filter(str.isalpha, found.value.text)).casefold() if found.value and is_measure else ""


def _measure_different_things(lookup: Lookup, found: Candidate, other: Candidate) -> bool:
    """Kilos do not replace a price or milligrams, nor a door's code a fee, nor 62 a rent of 5,850."""
    assert found.value
    assert other.value
    wanted, first, second = lookup.plan["wanted"], _unit(found), _unit(other)
    if first and second and is_hebrew(first) == is_hebrew(second) and first[0] != second[0]:
        return True
    if wanted == "code":
        return False
    if wanted == "amount" and bool(first) != bool(second) and _is_money(found if second else other):
        return True
    sizes = sorted(size for size in (found.value.identity, other.value.identity) if isinstance(size, float))
    is_far = len(sizes) == 2 and sizes[1] > _FARTHEST_CHANGE * sizes[0]
    is_field = any(name.startswith("bill_") for name in found.signs)
    is_one_a_code = names_sort(found.text, "code") != names_sort(other.text, "code")
    return (is_far and not is_field) or (bool(wanted) and is_one_a_code)


def _is_money(found: Candidate) -> bool:
    return found.value is not None and (found.value.sort == "amount" or not found.signs.get("maybe_no_money"))


def _speaks_of_it(lookup: Lookup, later: Candidate, earlier: Candidate) -> bool:
    """An update names the thing in its writer's own words, or shares a rare word, such as a name, with the original.

    What only a title or a neighbour says is not enough: in a group, most changes are of something else.
    """
    own_words = [m.text or "" for m in later.lead_in if m.handle_id == later.item.handle_id and m != earlier.item]
    asked = [m.text or "" for m in later.lead_in if later.signs.get("answers") and m != earlier.item]
    said = _LINK.sub(" ", "\n".join([*own_words, *asked, later.text]))
    things = [i for i in lookup.query.needed if earlier.own.get(i, 0.0) >= _IN_OWN_BURST]
    if any(lookup.strengths(said).get(i, 0.0) > _IN_OWN_BURST for i in things or lookup.query.needed):
        return True
    terms = set(terms_in(said))
    rare = (word for word in telling_words(earlier.exchange) if zipf(word) < _RARE_BELOW and not _is_unit_or_day(word))
    is_same_voice = (later.item.chat_id, later.item.handle_id) == (earlier.item.chat_id, earlier.item.handle_id)
    is_unnamed = not things and is_same_voice
    return is_unnamed or any(not terms.isdisjoint(search_terms(word)) for word in rare if not lookup.names_them(word))


def _is_unit_or_day(word: str) -> bool:
    bases = trusted_bases(word) if is_hebrew(word) else [word]
    return any(base in words("unit") or base in meanings("weekdays") or is_month_or_year(base) for base in bases)


def _is_version(lookup: Lookup, found: Candidate, other: Candidate) -> bool:
    is_same_voice = (other.item.chat_id, other.item.handle_id) == (found.item.chat_id, found.item.handle_id)
    is_other_person = not is_same_voice and other.signs.get("person", 1.0) < min(
        found.signs.get("person", 0.0), PRESENT
    )
    if _family(other) != _family(found) or other.signs.get("asks") or is_other_person:
        return False
    assert found.value
    assert other.value
    if other.value.fit < found.value.fit - _AS_GOOD or _measure_different_things(lookup, found, other):
        return False
    # A room's number was never the building's code.
    is_called_code = other.signs["optional"] >= PRESENT or other.value.sort == "code" or other.signs.get("changed")
    if lookup.plan["wanted"] == "code" and found.signs["optional"] >= PRESENT and not is_called_code:
        return False
    if found.item.is_document and other.item.is_document:
        return _is_same_field(lookup, found, other)
    # What a bill came to is not changed by talk of it.
    if any(name.startswith("bill_") for one in (found, other) for name in one.signs):
        return False
    earlier, later = sorted((found, other), key=lambda one: (one.time, one.item.id))
    return _replaces(lookup, later, earlier) and _speaks_of_it(lookup, later, earlier)


def versions(lookup: Lookup, best: Candidate, pool: Iterable[Candidate]) -> list[Candidate]:
    """Oldest first, with the best among them."""
    others = [other for other in pool if best.value and other.key != best.key and _is_version(lookup, best, other)]
    # One document has one line on a matter, and the pool is in order of merit.
    first_lines = {(found.item.is_document, found.item.id): found for found in reversed([best, *others])}
    return sorted(first_lines.values(), key=lambda found: (found.time, found.item.id))


def decision(best: Candidate, pool: Iterable[Candidate]) -> Candidate | None:
    """The last message that settles what the best one only discusses. It often names just the option that won."""
    discussed = {term for word in telling_words(best.exchange) for term in search_terms(word)}

    def settles(found: Candidate) -> bool:
        is_later = found.item.chat_id == best.item.chat_id and 0 < found.time - best.time < _DECIDED_WITHIN
        is_decided = found.signs.get("decided") and not found.signs.get("asks") and not found.signs.get("tentative")
        return is_later and bool(is_decided) and not discussed.isdisjoint(terms_in(found.exchange))

    is_open = not best.item.is_document and not best.signs.get("decided")
    return max(filter(settles, pool), key=lambda found: found.time, default=None) if is_open else None


def change(lookup: Lookup, best: Candidate, pool: Iterable[Candidate]) -> Candidate | None:
    """The last message that names the whole matter in its own words, and says that it has changed."""

    def changes(found: Candidate) -> bool:
        is_later = found.item.chat_id == best.item.chat_id and found.time > best.time
        things = [i for i in lookup.query.needed if not lookup.query.concepts[i].is_action and i in best.own]
        names_it = bool(things) and all(found.own.get(i, 0.0) >= PRESENT for i in things)
        return is_later and names_it and not found.signs.get("asks") and bool(Sentence(found.text).find("changed"))

    return max(filter(changes, pool), key=lambda found: found.time, default=None)
