"""Whether the best candidate answers the question, or is only the closest thing to an answer.

No one feature is enough. A terse question about a code has no word to spare, while a question about a long story shares
few words with its answer, so the two have weights of their own.
"""

from collections.abc import Sequence
from math import exp
from statistics import mean
from typing import NamedTuple

from mizeh_core.archive.messages import Message
from mizeh_core.index.cutter import SITTING_GAP
from mizeh_core.language.clock import DAY, to_seconds
from mizeh_core.language.frequency import zipf
from mizeh_core.language.text import is_hebrew
from mizeh_core.names.equivalents import is_given_name
from mizeh_core.search.finder import LEAST_COSINE
from mizeh_core.search.lines import Line
from mizeh_core.search.lookup import PRESENT, Candidate, Lookup
from mizeh_core.search.query import Concept
from mizeh_core.search.reranking import RERANKED
from mizeh_core.search.wanted_values import ESSENTIAL_SORTS, SUITS, TIME_SORTS
from mizeh_core.search.weighing import chance

PROSE = "prose."
"""Starts the name of each feature where the question is about prose."""
_TERSE_LENGTH = 9
# These bring a word's weight, and a count of missing words, to about 1.
_HEAVIEST, _MANY_WORDS = 4.0, 5
_PROSE_CHARACTERS, _LEAST_PROSE_WORDS = 65, 4
_ENOUGH = 0.5
# A line that lacks the wanted value, or a word of the question, is often on a neighbouring matter.
_ENOUGH_DESPITE_A_GAP, _NEVER = 0.75, 1.0
# As a Zipf frequency in English. "See" is a given name somewhere, and "John" is at 5.4.
_COMMONER_THAN_ANY_NAME = 5.7
_YEAR, _MOST_YEARS, _LONG_OVER_DAYS = 365 * DAY, 2.0, 90
_COPIED = (
    *("cover", "own_cover", "weakest", "optional", "cosine", "retrieval", "document", "bill_field", "continues"),
    *("ahead", "named_here", "maybe_no_money", "speaks_of_self", "period", "asks", "answers", "tentative"),
)
_COMPARED = ("own_cover", "cosine", "letters_message", "rare_words_message")


class Doubt(NamedTuple):
    table: str
    """Of weights."""
    features: dict[str, float]
    least_chance: float
    is_of_later_word: bool
    """A later message leads, or follows the best, whatever its own score."""

    @property
    def is_sure(self) -> bool:
        return chance(self.features, self.table) > self.least_chance


def missing(lookup: Lookup, found: Candidate) -> list[Concept]:
    """The question's words that the candidate says nothing of, the most telling first."""
    lacking = (lookup.query.concepts[i] for i in lookup.query.needed if found.strengths.get(i, 0.0) < PRESENT)
    return sorted(lacking, key=lambda concept: -concept.weight)


def is_short(lookup: Lookup) -> bool:
    return len(lookup.manner.words) <= _TERSE_LENGTH


def is_terse(lookup: Lookup) -> bool:
    return lookup.needs_few_words and is_short(lookup)


def wants_exact_value(lookup: Lookup) -> bool:
    """A few words that ask for something such as a code or a sum, which nothing else can answer."""
    return lookup.plan["wanted"] in ESSENTIAL_SORTS and is_terse(lookup)


def _is_about_prose(lookup: Lookup, pool: Sequence[Candidate]) -> bool:
    is_wordy = mean(len(found.text) for found in pool[:RERANKED]) > _PROSE_CHARACTERS
    is_wordy &= not pool[0].is_a_line or pool[0].item.is_document or len(pool[0].text) > _PROSE_CHARACTERS
    is_wordy &= not (lookup.manner.is_of_self or lookup.manner.own_roles)
    return is_wordy and not wants_exact_value(lookup) and len(lookup.manner.words) >= _LEAST_PROSE_WORDS


def _is_bare_line(lookup: Lookup, found: Candidate) -> bool:
    """A document words things its own way, so there a gap matters only if its value would be the headline."""
    gives_headline = found.value and lookup.plan["wanted"] in (*ESSENTIAL_SORTS, *TIME_SORTS)
    return found.is_a_line and bool(gives_headline or not found.item.is_document)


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
        "line_lacks_a_word": float(_is_bare_line(lookup, found) and bool(lacking)),
    }


def _value_doubts(lookup: Lookup, found: Candidate, shown: Candidate) -> dict[str, float]:
    wanted, manner, has_value = lookup.plan["wanted"], lookup.manner, bool(found.value and found.value.fit >= SUITS)
    asks_for_its_writer = wanted == "person" and (manner.is_of_asking or manner.is_of_speech)
    return {
        "no_value": float(wanted in ESSENTIAL_SORTS and not has_value),
        "has_value": float(wanted in ESSENTIAL_SORTS and has_value),
        "no_date": float(wanted in TIME_SORTS and not manner.is_past and not found.value),
        "line_lacks_value": float(
            _is_bare_line(lookup, found) and bool(wanted) and not (has_value or asks_for_its_writer)
        ),
        "not_denied": float(manner.is_negated and not found.features.get("denies")),
        "of_a_relative": float(bool(manner.own_roles)),
        "old": min(max(to_seconds(lookup.calendar.now) - shown.time, 0) / _YEAR, _MOST_YEARS)
        * (shown.time > 0 and not manner.is_past),
        "asks_now": float(manner.asks_now),
        "of_speech": float(manner.is_of_speech),
    }


def _rival_doubts(found: Candidate, pool: Sequence[Candidate]) -> dict[str, float]:
    """How much of the choice went to candidates that say something else."""

    def agrees(other: Candidate) -> bool:
        if found.value and other.value:
            return found.value.identity == other.value.identity
        is_beside = other.item.chat_id == found.item.chat_id and abs(other.time - found.time) <= SITTING_GAP
        return other.item == found.item or (is_beside and not found.item.is_document)

    odds = {other: exp(min(other.score - found.score, 0.0)) for other in pool}
    return {"rivals": sum(size for other, size in odds.items() if not agrees(other)) / sum(odds.values())}


def _ranking_doubts(lookup: Lookup, found: Candidate, ranking: Sequence[Line]) -> dict[str, float]:
    """How much of the ranking its exchange has, and how much the later talk of its chat has."""
    item, total = found.item, sum(line.share for line in ranking) or 1.0
    if not isinstance(item, Message):
        return {"ranking_here": sum(line.share for line in ranking if line.item == item) / total}
    talk = [(line, (line.item.time or 0) - item.time) for line in ranking if line.item.chat_id == item.chat_id]
    later = [line for line, seconds in talk if seconds > SITTING_GAP]
    rival_figures = [line for line in later if found.value and any(map(str.isdecimal, line.text))]
    return {
        "ranking_here": sum(line.share for line, seconds in talk if abs(seconds) <= SITTING_GAP) / total,
        "later_talk": sum(line.share for line in later) / total,
        "later_figure": (sum(line.share for line in rival_figures) / total) ** 0.5 * (not lookup.manner.is_past),
    }


def _side_doubts(pool: Sequence[Candidate]) -> dict[str, float]:
    """If it is the other side of the chat who tells of it, the question may have the wrong person."""
    theirs = [found for found in pool if found.is_theirs]
    others = [found for found in pool if found.may_be_anothers]

    def best(feature: str, among: Sequence[Candidate]) -> float:
        return max((found.features.get(feature, 0.0) for found in among), default=0.0)

    doubts = {f"best_{feature}": best(feature, pool) for feature in _COMPARED}
    for feature in _COMPARED if theirs and others else ():
        of_themselves = best(feature, [found for found in others if found.features.get("speaks_of_self")])
        doubts[f"other_side_{feature}"] = best(feature, others) - best(feature, theirs)
        doubts[f"other_self_{feature}"] = max(of_themselves - best(feature, theirs), 0.0)
    return doubts


def _lacks_the_name(lookup: Lookup, found: Candidate) -> bool:
    """A line of chat that speaks of the thing or the person, and gives no name."""
    wanted, features = lookup.plan["wanted"], found.features
    if wanted not in ("name", "person") or not _is_bare_line(lookup, found) or found.value:
        return False
    if wanted == "name":
        has_capital = any(word.istitle() for word in found.text.split()[1:])
        return not (features.get("gives_name") or features.get("answers") or has_capital)
    # Where the question names nobody, the line's own writer may be the one. But "who has my drill" is never me.
    is_askers = lookup.manner.is_of_self and found.item.handle_id in lookup.scope.directory.owner_handles
    words = (key for key in found.sentence.keys if is_hebrew(key) or zipf(key) < _COMMONER_THAN_ANY_NAME)
    names = (key for key in words if is_given_name(key) and not lookup.names_them(key))
    return bool(lookup.scope.people or is_askers) and not any(names)


def _is_of_something_else(lookup: Lookup, found: Candidate) -> bool:
    """A number is the bank account's only if something says "bank", however well the rest fits."""
    lacks_thing = any(concept.is_understood and not concept.is_action for concept in missing(lookup, found))
    holds_little = found.features["cover"] < _ENOUGH and not found.features.get("continues")
    return wants_exact_value(lookup) and lacks_thing and holds_little


def _only_asks_too(lookup: Lookup, found: Candidate) -> bool:
    """Someone's having asked the same is no answer, nor is a request an answer to how it ended."""
    manner = lookup.manner
    wants_an_answer = is_terse(lookup) or (found.is_a_line and (manner.asks_outcome or manner.asks_if_done))
    return found.asks and not found.value and wants_an_answer and not (manner.is_of_asking or manner.is_of_speech)


def _is_long_over(lookup: Lookup, shown: Candidate) -> bool:
    """ "On Mondays", written years ago, gives no day for a question about now."""
    when, today = shown.value and shown.value.when, lookup.calendar.now.date()
    is_of_now = lookup.plan["wanted"] in TIME_SORTS and not (
        lookup.manner.is_past or lookup.manner.version or lookup.days
    )
    return bool(is_of_now and when and when.is_relative and when.day and (today - when.day).days > _LONG_OVER_DAYS)


def _cannot_answer(lookup: Lookup, found: Candidate, shown: Candidate) -> bool:
    gives_one_of_all = lookup.manner.asks_for_all and found.is_a_line and not found.item.is_document
    is_beside_it = (_only_asks_too(lookup, found) and shown is found) or _is_of_something_else(lookup, found)
    return is_beside_it or gives_one_of_all or _is_long_over(lookup, shown)


def _least_chance(
    lookup: Lookup, found: Candidate, shown: Candidate, doubts: dict[str, float], *, is_prose: bool
) -> float:
    """How likely the answer must be. Anything short of a value with the question's words must be likelier."""
    # A story is seldom asked about in its own words, so there a gap is usual.
    if is_prose:
        return _ENOUGH
    is_only_talk = _is_bare_line(lookup, found) and not found.value and shown is found
    leaves_it_open = lookup.manner.asks_outcome and found.note.state != "done"
    if is_only_talk and (doubts["line_lacks_a_word"] or leaves_it_open or _lacks_the_name(lookup, found)):
        return _NEVER
    may_be_stale = doubts["may_have_changed"] or (doubts["old"] == _MOST_YEARS and shown.value and not lookup.days)
    has_gap = is_only_talk or doubts["line_lacks_a_word"] or doubts["line_lacks_value"] or may_be_stale
    return _ENOUGH_DESPITE_A_GAP if has_gap else _ENOUGH


def doubt_of(
    lookup: Lookup, pool: Sequence[Candidate], shown: Candidate, ranking: Sequence[Line], *, may_have_changed: bool
) -> Doubt:
    """The best of the pool is judged. `shown` is that one, or the later word that leads in its place."""
    found = pool[0]
    features = found.features
    # The reranker makes nothing of a bare "Total 12.50", however right.
    is_readable = not found.is_bill_field
    doubts = {
        "bias": 1.0,
        "may_have_changed": float(may_have_changed),
        "long": float(not is_terse(lookup)),
        **{name: features.get(name, 0.0) for name in _COPIED},
        **_word_doubts(lookup, found),
        **_value_doubts(lookup, found, shown),
        **_rival_doubts(found, pool),
        **_ranking_doubts(lookup, found, ranking),
        "rerank": features.get("rerank", features.get("rerank_terse", 0.0)) * is_readable,
        "rerank_best": features.get("rerank_best", 0.0) * is_readable,
        "no_person": float(features.get("person", 1.0) < PRESENT),
        "their_words": float(found.is_theirs),
        "no_period": float(features.get("period", 1.0) < PRESENT),
    }
    if shown is not found:
        doubts |= {"superseded": 1.0, "rivals": 0.0, "later_talk": 0.0, "later_figure": 0.0}
    is_prose = _is_about_prose(lookup, pool)
    least = (
        _NEVER
        if _cannot_answer(lookup, found, shown)
        else _least_chance(lookup, found, shown, doubts, is_prose=is_prose)
    )
    if is_prose:
        doubts = {PROSE + name: size for name, size in (doubts | _side_doubts(pool)).items()}
    table = "sure_reranked" if "rerank_best" in features else "sure"
    return Doubt(table, doubts, least, may_have_changed or shown is not found)


def is_near(lookup: Lookup, found: Candidate) -> bool:
    """Whether a candidate that does not answer is still worth showing. A shared verb alone is not enough."""
    features, concepts = found.features, lookup.query.concepts
    is_of_the_sort = features["optional"] >= PRESENT and found.value is not None
    has_thing = any(found.strengths.get(i, 0.0) >= PRESENT and not concepts[i].is_action for i in lookup.query.needed)
    is_related = (
        has_thing
        or (features["cover"] > 0 and bool(lookup.plan["wanted"] and found.value))
        or features.get("cosine", 0.0) >= LEAST_COSINE
        or found.is_theirs
        or bool(features.get("names_the_day"))
    )
    return not (lookup.query.needed and is_terse(lookup)) or is_of_the_sort or is_related
