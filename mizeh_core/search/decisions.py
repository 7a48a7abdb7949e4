"""A later message that settles or changes a matter with no value to compare, such as a place."""

from collections.abc import Iterable

from mizeh_core.language.clock import DAY
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.terms import search_terms, terms_in
from mizeh_core.search.lookup import PRESENT, Candidate, Lookup
from mizeh_core.search.ties import telling_words

_DECIDED_WITHIN = 60 * DAY


def decision(best: Candidate, pool: Iterable[Candidate]) -> Candidate | None:
    """The last message that settles what the best one only discusses. It often names just the option that won."""
    discussed = {term for word in telling_words(best.exchange) for term in search_terms(word)}

    def settles(found: Candidate) -> bool:
        is_later = found.item.chat_id == best.item.chat_id and 0 < found.time - best.time < _DECIDED_WITHIN
        is_decided = found.signs.get("decided") and not found.asks and not found.signs.get("tentative")
        return is_later and bool(is_decided) and not discussed.isdisjoint(terms_in(found.exchange))

    is_open = not best.item.is_document and not best.signs.get("decided")
    return max(filter(settles, pool), key=lambda found: found.time, default=None) if is_open else None


def change(lookup: Lookup, best: Candidate, pool: Iterable[Candidate]) -> Candidate | None:
    """The last message that names the whole matter in its own words, and says that it has changed."""

    def changes(found: Candidate) -> bool:
        is_later = found.item.chat_id == best.item.chat_id and found.time > best.time
        things = [i for i in lookup.query.needed if not lookup.query.concepts[i].is_action and i in best.own]
        names_it = bool(things) and all(found.own.get(i, 0.0) >= PRESENT for i in things)
        return is_later and names_it and not found.asks and bool(Sentence(found.text).find("changed"))

    return max(filter(changes, pool), key=lambda found: found.time, default=None)
