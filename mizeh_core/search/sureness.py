"""Whether the best candidate answers the question, or is only the closest thing to an answer."""

from mizeh_core.search.lookup import PRESENT, Candidate, Lookup
from mizeh_core.search.query import Concept
from mizeh_core.search.topical import LEAST_COSINE
from mizeh_core.search.wanted_values import ESSENTIAL_SORTS, TIME_SORTS
from mizeh_core.search.weighing import chance

_TERSE_WORDS, _HEAVIEST = 3, 4.0
_TERSE_LENGTH, _ENOUGH = 9, 0.5


def missing(lookup: Lookup, found: Candidate) -> list[Concept]:
    """The question's words that the candidate says nothing of, the most telling first."""
    lacking = (lookup.query.concepts[i] for i in lookup.query.needed if found.strengths.get(i, 0.0) < PRESENT)
    return sorted(lacking, key=lambda concept: -concept.weight)


def doubt_signs(lookup: Lookup, found: Candidate) -> dict[str, float]:
    """No one of these is enough. A short question has no word to spare, and a long one has many."""
    signs, wanted, lacking = found.signs, lookup.plan["wanted"], missing(lookup, found)
    is_terse = len(lookup.query.needed) <= _TERSE_WORDS and len(lookup.sentence) <= _TERSE_LENGTH
    length = "terse" if is_terse else "long"
    heaviest = max((concept.weight for concept in lacking if not concept.is_action), default=0.0) / _HEAVIEST
    nowhere = max((concept.weight for concept in lacking if not concept.is_in_archive), default=0.0) / _HEAVIEST
    understood = max((concept.weight for concept in lacking if concept.is_understood), default=0.0) / _HEAVIEST
    return {
        "bias": 1.0,
        "missing_action": float(any(concept.is_action for concept in lacking)),
        f"weakest_{length}": signs["weakest"],
        "is_bill": signs.get("bill_field", 0.0),
        "long": float(not is_terse),
        "cover": signs["cover"],
        "own_cover": signs["own_cover"],
        "cosine": signs.get("cosine", 0.0),
        "optional": signs["optional"],
        "document": signs.get("document", 0.0),
        "continues": signs.get("continues", 0.0),
        "ahead": signs.get("ahead", 0.0),
        "rerank": signs.get("rerank", signs.get("rerank_terse", 0.0)) * (not is_terse),
        "rerank_terse": signs.get("rerank", signs.get("rerank_terse", 0.0)) * is_terse,
        f"missing_{length}": heaviest,
        f"nowhere_{length}": nowhere,
        f"understood_{length}": understood,
        "no_value": float(wanted in ESSENTIAL_SORTS and not found.value),
        "has_value": float(wanted in ESSENTIAL_SORTS and bool(found.value)),
        "no_date": float(wanted in TIME_SORTS and not lookup.is_past and not found.value),
        "no_person": float(signs.get("person", 1.0) < PRESENT),
        "their_words": float(signs.get("person") == 1),
        "speaks_of_self": signs.get("speaks_of_self", 0.0),
        f"no_period_{length}": float(signs.get("period", 1.0) < PRESENT),
        "named_here": signs.get("named_here", 0.0),
        "maybe_no_money": signs.get("maybe_no_money", 0.0),
        "retrieval": signs.get("retrieval", 0.0),
        "period": signs.get("period", 0.0),
        "asks": signs.get("asks", 0.0),
    }


def is_answer(lookup: Lookup, found: Candidate) -> bool:
    is_reranked = "rerank" in found.signs or "rerank_terse" in found.signs
    return chance(doubt_signs(lookup, found), "sure_reranked" if is_reranked else "sure") >= _ENOUGH


def is_near(lookup: Lookup, found: Candidate) -> bool:
    """Whether a candidate that does not answer is still worth showing. A shared verb alone is not enough."""
    signs, is_terse = (
        found.signs,
        0 < len(lookup.query.needed) <= _TERSE_WORDS and len(lookup.sentence) <= _TERSE_LENGTH,
    )
    is_of_the_sort = signs["optional"] >= PRESENT and found.value is not None
    concepts = lookup.query.concepts
    has_thing = any(found.strengths.get(i, 0.0) >= PRESENT and not concepts[i].is_action for i in lookup.query.needed)
    is_related = has_thing or signs.get("cosine", 0.0) >= LEAST_COSINE or signs.get("person") == 1
    return not is_terse or is_of_the_sort or is_related
