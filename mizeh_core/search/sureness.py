"""Whether the best candidate answers the question, or is only the closest thing to an answer.

No one sign is enough. A terse question about a code has no word to spare, while a question about a long story shares
few words with its answer, so the two have weights of their own.
"""

from collections.abc import Sequence
from statistics import mean

from mizeh_core.language.sentence import SPEECH
from mizeh_core.search.lookup import PRESENT, Candidate, Lookup
from mizeh_core.search.query import Concept
from mizeh_core.search.reranking import RERANKED
from mizeh_core.search.topical import LEAST_COSINE
from mizeh_core.search.wanted_values import ESSENTIAL_SORTS, TIME_SORTS
from mizeh_core.search.weighing import chance

PROSE = "prose."
"""Starts the name of each sign where the question is about prose."""
_TERSE_LENGTH = 9
# These bring a word's weight, and a count of missing words, to about 1.
_HEAVIEST, _MANY_WORDS = 4.0, 5
_PROSE_CHARACTERS, _LEAST_PROSE_WORDS = 65, 4
_ENOUGH = 0.5
# A line that lacks the wanted value, or a word of the question, is often on a neighbouring matter.
_ENOUGH_DESPITE_A_GAP = 0.9
_COPIED = (
    *("cover", "own_cover", "weakest", "optional", "cosine", "retrieval", "document", "bill_field", "continues"),
    *("ahead", "named_here", "maybe_no_money", "speaks_of_self", "period", "asks", "answers"),
)
_COMPARED = ("own_cover", "cosine", "letters_message", "rare_words_message")


def missing(lookup: Lookup, found: Candidate) -> list[Concept]:
    """The question's words that the candidate says nothing of, the most telling first."""
    lacking = (lookup.query.concepts[i] for i in lookup.query.needed if found.strengths.get(i, 0.0) < PRESENT)
    return sorted(lacking, key=lambda concept: -concept.weight)


def is_short(lookup: Lookup) -> bool:
    return len(lookup.sentence) <= _TERSE_LENGTH


def is_terse(lookup: Lookup) -> bool:
    return lookup.needs_few_words and is_short(lookup)


def wants_exact_value(lookup: Lookup) -> bool:
    """A few words that ask for something such as a code or a sum, which nothing else can answer."""
    return lookup.plan["wanted"] in ESSENTIAL_SORTS and is_terse(lookup)


def _is_about_prose(lookup: Lookup, pool: Sequence[Candidate]) -> bool:
    is_wordy = mean(len(found.text) for found in pool[:RERANKED]) > _PROSE_CHARACTERS
    return is_wordy and not wants_exact_value(lookup) and len(lookup.sentence) >= _LEAST_PROSE_WORDS


def _word_doubts(lookup: Lookup, found: Candidate) -> dict[str, float]:
    lacking, query = missing(lookup, found), lookup.query
    things = [concept for concept in lacking if not concept.is_action]

    def heaviest(concepts: Sequence[Concept]) -> float:
        return max((concept.weight for concept in concepts), default=0.0) / _HEAVIEST

    return {
        "missing_action": float(len(things) < len(lacking)),
        "missing_terse" if is_terse(lookup) else "missing_long": heaviest(things),
        "lacks_a_thing": float(any(concept.is_understood for concept in things)),
        "nowhere": heaviest([concept for concept in lacking if not concept.is_in_archive]),
        "understood": heaviest([concept for concept in lacking if concept.is_understood]),
        "words_missing": min(len(lacking), _MANY_WORDS) / _MANY_WORDS,
        "share_nowhere": query.coverage({i: float(not c.is_in_archive) for i, c in enumerate(query.concepts)}),
    }


def _side_doubts(pool: Sequence[Candidate]) -> dict[str, float]:
    """If it is the other side of the chat who tells of it, the question may have the wrong person."""
    theirs = [found for found in pool if found.is_theirs]
    others = [found for found in pool if found.may_be_anothers]

    def best(sign: str, among: Sequence[Candidate]) -> float:
        return max((found.signs.get(sign, 0.0) for found in among), default=0.0)

    doubts = {f"best_{sign}": best(sign, pool) for sign in _COMPARED}
    for sign in _COMPARED if theirs and others else ():
        of_themselves = best(sign, [found for found in others if found.signs.get("speaks_of_self")])
        doubts[f"other_side_{sign}"] = best(sign, others) - best(sign, theirs)
        doubts[f"other_self_{sign}"] = max(of_themselves - best(sign, theirs), 0.0)
    return doubts


def doubt_signs(lookup: Lookup, found: Candidate, pool: Sequence[Candidate]) -> dict[str, float]:
    signs, wanted = found.signs, lookup.plan["wanted"]
    # The reranker makes nothing of a bare "Total 12.50", however right.
    is_readable = not found.is_bill_field
    doubts = {
        "bias": 1.0,
        "long": float(not is_terse(lookup)),
        **{name: signs.get(name, 0.0) for name in _COPIED},
        **_word_doubts(lookup, found),
        "rerank": signs.get("rerank", signs.get("rerank_terse", 0.0)) * is_readable,
        "rerank_best": signs.get("rerank_best", 0.0) * is_readable,
        "no_value": float(wanted in ESSENTIAL_SORTS and not found.value),
        "has_value": float(wanted in ESSENTIAL_SORTS and bool(found.value)),
        "no_date": float(wanted in TIME_SORTS and not lookup.is_past and not found.value),
        "no_person": float(signs.get("person", 1.0) < PRESENT),
        "their_words": float(found.is_theirs),
        "no_period": float(signs.get("period", 1.0) < PRESENT),
    }
    if _is_about_prose(lookup, pool):
        return {PROSE + name: size for name, size in (doubts | _side_doubts(pool)).items()}
    return doubts


def _is_of_something_else(lookup: Lookup, found: Candidate) -> bool:
    """A number is the bank account's only if something says "bank", however well the rest fits."""
    lacks_thing = any(concept.is_understood and not concept.is_action for concept in missing(lookup, found))
    holds_little = found.signs["cover"] < _ENOUGH and not found.signs.get("continues")
    return wants_exact_value(lookup) and lacks_thing and holds_little


def _has_a_gap(lookup: Lookup, found: Candidate) -> bool:
    wanted = lookup.plan["wanted"]
    # A document words things its own way, so there a gap matters only if its value would be the headline.
    if found.item.is_document and not (found.value and wanted in (*ESSENTIAL_SORTS, *TIME_SORTS)):
        return False
    asks_for_its_writer = wanted == "person" and lookup.sentence.has("ask", *SPEECH)
    lacks_value = wanted and not (found.value or asks_for_its_writer)
    return found.is_a_line and bool(lacks_value or missing(lookup, found))


def is_answer(lookup: Lookup, found: Candidate, pool: Sequence[Candidate]) -> bool:
    # Someone else's having asked the same is no answer.
    if found.asks and not found.value and is_terse(lookup) and not lookup.sentence.has("ask", *SPEECH):
        return False
    if _is_of_something_else(lookup, found):
        return False
    weights = "sure_reranked" if "rerank_best" in found.signs else "sure"
    least = _ENOUGH_DESPITE_A_GAP if _has_a_gap(lookup, found) else _ENOUGH
    return chance(doubt_signs(lookup, found, pool), weights) >= least


def is_near(lookup: Lookup, found: Candidate) -> bool:
    """Whether a candidate that does not answer is still worth showing. A shared verb alone is not enough."""
    signs, concepts = found.signs, lookup.query.concepts
    is_of_the_sort = signs["optional"] >= PRESENT and found.value is not None
    has_thing = any(found.strengths.get(i, 0.0) >= PRESENT and not concepts[i].is_action for i in lookup.query.needed)
    is_related = (
        has_thing
        or (signs["cover"] > 0 and bool(lookup.plan["wanted"] and found.value))
        or signs.get("cosine", 0.0) >= LEAST_COSINE
        or found.is_theirs
        or bool(signs.get("names_the_day"))
    )
    return not (lookup.query.needed and is_terse(lookup)) or is_of_the_sort or is_related
