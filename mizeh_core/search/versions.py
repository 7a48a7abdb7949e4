"""The values that one matter has had: a code that was changed, a date that was moved, a bill's earlier months."""

from collections.abc import Iterable
from datetime import date

from mizeh_core.archive.documents import Document
from mizeh_core.language.clock import to_time
from mizeh_core.language.terms import terms_in
from mizeh_core.language.text import is_hebrew, keys_of
from mizeh_core.question.wanted import names_sort
from mizeh_core.search.lookup import PRESENT, Candidate, Lookup
from mizeh_core.search.series import is_month_or_year, is_same_series
from mizeh_core.search.updates import holds_as_much, is_of_another_thing, replaces
from mizeh_core.search.wanted_values import TIME_SORTS, Picked
from mizeh_core.values.money import is_about_money

_FAMILIES = {
    "digit": "number",
    "digits": "number",
    "amount": "number",
    "measure": "number",
    "code": "number",
    "clock": "day",
}
_FIT_SLACK = 0.2
"""A value that suits the question this much less than the best one does is no version of it."""
_SAME_LABEL = 0.6
"""Two lines are one field if they share more than this of their words."""
_FARTHEST_CHANGE = 4
"""A price or a dose that is this many times another is of something else."""
_USUAL_CHANGE = 1.3
_IN_PERIOD = 0.9


def _family(found: Candidate) -> str:
    return _FAMILIES.get(found.value.sort, found.value.sort) if found.value else ""


def _label(found: Candidate) -> set[int]:
    return set(terms_in(" ".join(key for key in keys_of(found.text) if not key[0].isdecimal())))


def _is_same_field(lookup: Lookup, found: Candidate, other: Candidate) -> bool:
    """The same line of another year's policy or another month's bill, or the clause of an addendum."""
    assert isinstance(found.item, Document)
    assert isinstance(other.item, Document)
    if found.item.id == other.item.id or other.features.get("pays_another"):
        return False
    if found.is_bill_field or other.is_bill_field:
        are_both = found.is_bill_field and other.is_bill_field
        return are_both and holds_as_much(lookup, found, other) and is_same_series(found.item, other.item)
    label, other_label = _label(found), _label(other)
    shared = len(label & other_label) / max(min(len(label), len(other_label)), 1)
    # The month or year that the question names is in one title only.
    is_named = any(
        sure >= PRESENT and i not in other.strengths and is_month_or_year(lookup.query.concepts[i].word)
        for i, sure in found.strengths.items()
    )
    return shared > _SAME_LABEL and not (is_named and not lookup.days) and is_same_series(found.item, other.item)


def _unit(found: Candidate) -> str:
    is_measure = found.value and found.value.sort == "measure"
    return "".join(filter(str.isalpha, found.value.text)).casefold() if found.value and is_measure else ""


def _is_money(found: Candidate) -> bool:
    return found.value is not None and (found.value.sort == "amount" or not found.features.get("maybe_no_money"))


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
    is_one_a_code = names_sort(found.text, "code") != names_sort(other.text, "code")
    return (is_far and not found.is_bill_field) or (bool(wanted) and is_one_a_code)


def _is_fee(found: Candidate) -> bool:
    return not found.item.is_document and is_about_money(found.text) and not names_sort(found.text, "number")


def _is_comparable(lookup: Lookup, found: Candidate, other: Candidate) -> bool:
    """Whether their values could be of one matter."""
    is_less_theirs = other.features.get("person", 1.0) < min(found.features.get("person", 0.0), PRESENT)
    is_other_person = is_less_theirs and not other.has_voice_of(found)
    if _family(other) != _family(found) or other.asks or is_other_person:
        return False
    assert found.value
    assert other.value
    if other.value.fit < found.value.fit - _FIT_SLACK or _measure_different_things(lookup, found, other):
        return False
    # A room's number was never the building's code.
    is_called_code = (
        other.features["optional"] >= PRESENT or other.value.sort == "code" or other.features.get("changed")
    )
    if lookup.plan["wanted"] == "code" and found.features["optional"] >= PRESENT and not is_called_code:
        return False
    # Nor does a new fee replace the number of the account.
    return not (lookup.plan["wanted"] == "number" and _is_fee(other))


def _is_version(lookup: Lookup, found: Candidate, other: Candidate) -> bool:
    if not _is_comparable(lookup, found, other):
        return False
    if found.item.is_document and other.item.is_document:
        return _is_same_field(lookup, found, other)
    # What a bill came to is not changed by talk of it.
    if found.is_bill_field or other.is_bill_field:
        return False
    earlier, later = sorted((found, other), key=lambda one: (one.time, one.item.id))
    return replaces(lookup, later, earlier)


def versions(lookup: Lookup, best: Candidate, pool: Iterable[Candidate]) -> list[Candidate]:
    """Oldest first, with the best among them."""
    others = [other for other in pool if best.value and other.key != best.key and _is_version(lookup, best, other)]
    # One document has one line on a matter, and the pool is in order of merit.
    first_lines = {(found.item.is_document, found.item.id): found for found in reversed([best, *others])}
    return sorted(first_lines.values(), key=lambda found: (found.time, found.item.id))


def _is_much_alike(old: Picked, new: Picked, changed: date, wanted: str) -> bool:
    """A code of the same length, a sum of about the same size, or a day that was still ahead when it was changed."""
    if old.when:
        return old.when.day is not None and old.when.day >= changed
    first, second = old.identity, new.identity
    if wanted in ("amount", "quantity") and isinstance(first, float) and isinstance(second, float):
        return max(first, second) <= _USUAL_CHANGE * min(first, second)
    return len(old.text) == len(new.text)


def possible_change(lookup: Lookup, newest: Candidate, pool: Iterable[Candidate]) -> Candidate | None:
    """The chat's last message that changes some such value, and does not say of what. It may be this one."""

    def may_replace(other: Candidate) -> bool:
        old, new = newest.value, other.value
        is_later = other.item.chat_id == newest.item.chat_id and other.time > newest.time
        if not (old and new and is_later and other.features.get("changed") and new.identity != old.identity):
            return False
        is_alike = _is_much_alike(old, new, to_time(other.time).date(), lookup.plan["wanted"])
        return is_alike and _is_comparable(lookup, newest, other) and not is_of_another_thing(lookup, other, newest)

    is_asked = lookup.plan["wanted"] and not (lookup.manner.version or lookup.days or lookup.plan["steps_back"])
    changes = filter(may_replace, pool) if is_asked and not newest.item.is_document else ()
    return max(changes, key=lambda other: other.time, default=None)


def _distinct(chain: list[Candidate]) -> list[Candidate]:
    """Of a run of equal values, the last."""
    identities = [found.value and found.value.identity for found in chain]
    return [found for i, found in enumerate(chain) if identities[i] not in identities[i + 1 : i + 2]]


def version_asked_for(lookup: Lookup, chain: list[Candidate], best: Candidate) -> Candidate | None:
    """The newest, unless the question says otherwise. None if it steps back beyond the oldest."""
    version, plan = lookup.manner.version, lookup.plan
    if lookup.days:
        # Of the values that a period still under way has had, the newest holds.
        top = _IN_PERIOD if lookup.is_then(lookup.calendar.now.date()) else 1.0
        return max(reversed(chain), key=lambda found: min(found.features.get("period", 0.0), top))
    if version == "first":
        return chain[0]
    asks_when_it_was = lookup.manner.is_past and plan["wanted"] in TIME_SORTS
    if asks_when_it_was and not (version == "last" or plan["steps_back"]):
        return best
    # Two bills for the same sum are still two.
    distinct = chain if best.is_bill_field else _distinct(chain)
    steps = plan["steps_back"] + (version == "old" and len(distinct) > 1)
    if steps >= len(distinct):
        return None
    # Where the newest only repeats the best, the best says it better.
    newest = chain[-1].value
    is_repeated = best.value and newest and newest.identity == best.value.identity and not best.is_bill_field
    return best if is_repeated and not steps else distinct[-1 - steps]
