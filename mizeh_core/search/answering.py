"""From a plan to the candidates that answer it, best first, and how sure that is."""

from dataclasses import dataclass, field, replace

from mizeh_core.language.sentence import SPEECH
from mizeh_core.language.speech_acts import does
from mizeh_core.notes.acts import is_filler
from mizeh_core.search.decisions import change, decision
from mizeh_core.search.finder import Finder
from mizeh_core.search.lookup import PRESENT, Candidate, Lookup, strongest
from mizeh_core.search.reranking import rerank
from mizeh_core.search.retractions import retraction
from mizeh_core.search.scope import Scope
from mizeh_core.search.searcher import Searcher
from mizeh_core.search.signs import add_signs
from mizeh_core.search.sureness import is_answer, is_short, is_terse, missing, wants_exact_value
from mizeh_core.search.topical import Ranking
from mizeh_core.search.versions import version_asked_for, versions
from mizeh_core.search.wanted_values import ESSENTIAL_SORTS, PLAIN_SORTS, TIME_SORTS
from mizeh_core.values.dates import Calendar

# How many of the best candidate's own words are searched for, to find its update or the option that won.
_UPDATE_WORDS, _OPTION_WORDS = 4, 12
# A decision stands this far ahead of the talk before it, so that it is quoted alone.
_DECISION_LEAD = 2.0
# A retraction stands only this far ahead, so that what it undoes is quoted too.
_RETRACTION_LEAD = 1.0
# An earlier version stands this far behind, so that it waits for a later page.
_LATER_PAGE = 3.0
# A text with a value overtakes one without from this far behind.
_CLOSE_BEHIND = 2.5
# With less of the question than this, the best is of another matter, and so are its versions.
_HAS_VERSIONS = 0.33


@dataclass
class Answer:
    lookup: Lookup
    ranking: Ranking
    """For the evidence."""
    candidates: list[Candidate]
    is_sure: bool = False
    others: list[Candidate] = field(default_factory=list)
    """The other values that the matter has had, oldest first."""


class Search:
    def __init__(self, searcher: Searcher, scope: Scope, calendar: Calendar) -> None:
        self._searcher, self._finder = searcher, Finder(searcher, scope, calendar)
        self.lookup = self._finder.lookup
        self._last: Candidate | None = None

    def run(self) -> Answer:
        ranking, pool = self.weigh()
        pool = rerank(self.lookup, pool, self._searcher.reranker)
        pool = _value_first(self.lookup, _reply_first(pool))
        if not pool:
            return Answer(self.lookup, ranking, [])
        answer = self._by_decision(ranking, pool) or self._by_version(ranking, pool) or self._by_score(ranking, pool)
        return self._unless_retracted(answer)

    def weigh(self) -> tuple[Ranking, list[Candidate]]:
        """The ranking for the evidence, and the candidates, best first, before the reranker has its say."""
        lookup, ranking = self.lookup, self._finder.add_candidates()
        self._last = self._finder.pool.add_item(lookup.plan["item"])
        weighed = add_signs(lookup, self._finder.pool.candidates, self._last)
        pool = [found for found in weighed if _bears_on_it(found) and not _tells_nothing(lookup, found)]
        if lookup.plan["role"] == "from" or lookup.scope.is_outgoing:
            theirs = [found for found in pool if not found.may_be_anothers]
            pool = theirs if any(found.signs["cover"] >= PRESENT for found in theirs) else pool
        return ranking, pool

    def _with_updates(self, pool: list[Candidate], most_words: int) -> list[Candidate]:
        """The pool, and behind it every other candidate, with those that may update the best."""
        self._finder.add_updates(pool[0], most_words)
        rest = [found for found in self._finder.pool.candidates if found not in pool]
        return [*pool, *add_signs(self.lookup, rest, self._last, kept=len(rest))]

    def _decision(self, pool: list[Candidate]) -> Candidate | None:
        lookup, s, best = self.lookup, self.lookup.sentence, pool[0]
        if lookup.plan["wanted"] in (*ESSENTIAL_SORTS, *TIME_SORTS) or best.item.is_document or s.find("first_one"):
            return None
        if s.find("decided") or s.find("asks_outcome"):
            weighed = self._with_updates(pool, _OPTION_WORDS)
            return change(lookup, best, weighed) or decision(best, weighed)
        asks_how_it_stands = not lookup.is_past and is_short(lookup) and not s.has(*SPEECH) and not s.find("old_one")
        is_changeable = lookup.plan["wanted"] in ("place", "name", "") and not best.value and asks_how_it_stands
        return change(lookup, best, pool) if is_changeable else None

    def _by_decision(self, ranking: Ranking, pool: list[Candidate]) -> Answer | None:
        """A later message settled or changed what the best one says."""
        best, decided = pool[0], self._decision(pool)
        if decided is None:
            return None
        decided.score = best.score + _DECISION_LEAD
        candidates = [decided, *(found for found in pool if found is not decided)]
        return Answer(self.lookup, ranking, candidates, is_answer(self.lookup, best, pool))

    def _by_version(self, ranking: Ranking, pool: list[Candidate]) -> Answer | None:
        """The best one has a value, and the matter may have had others."""
        lookup, best = self.lookup, pool[0]
        if not best.value or best.signs["cover"] < _HAS_VERSIONS:
            return None
        chain = versions(lookup, best, self._with_updates(pool, _UPDATE_WORDS))
        chosen = version_asked_for(lookup, chain, best)
        if chosen is None:
            return Answer(lookup, Ranking([], []), [])
        chosen.score = best.score
        if lookup.days:
            best.signs["period"] = chosen.signs.get("period", 1.0)
        others = [found for found in chain if found is not chosen]
        # Where no one value was asked for, what was said before it is worth a later page.
        earlier = [] if lookup.plan["wanted"] else [replace(found, score=best.score - _LATER_PAGE) for found in others]
        candidates = [chosen, *(found for found in pool if found not in chain), *reversed(earlier)]
        return Answer(lookup, ranking, candidates, is_answer(lookup, best, pool), others)

    def _unless_retracted(self, answer: Answer) -> Answer:
        """The later message leads, with no value for a headline, and what it undoes follows."""
        lookup, best = self.lookup, next(iter(answer.candidates), None)
        asks_how_it_stands = best and is_terse(lookup) and not lookup.sentence.has(*SPEECH)
        if not (best and asks_how_it_stands and (later := retraction(lookup, best))):
            return answer
        own = lookup.strengths(later.text or "")
        found = Candidate(later, later.text or "", own, strongest((own, 1.0), (best.strengths, 1.0)))
        found.signs, found.score = dict(best.signs), best.score + _RETRACTION_LEAD
        is_sure = answer.is_sure or not missing(lookup, found)
        return Answer(lookup, answer.ranking, [found, best], is_sure)

    def _by_score(self, ranking: Ranking, pool: list[Candidate]) -> Answer:
        """With no versions, there is no "one before" to step back to."""
        candidates = [] if self.lookup.plan["steps_back"] else pool
        return Answer(self.lookup, ranking, candidates, is_answer(self.lookup, pool[0], pool))


def _reply_first(pool: list[Candidate]) -> list[Candidate]:
    """A message that only asks the same question gives way to its reply."""
    if not pool or not pool[0].asks or pool[0].value:
        return pool
    asking = pool[0]
    for found in pool[1:]:
        if asking.item in found.lead_in and found.signs.get("answers") and not found.asks:
            found.score = asking.score
            return [found, *(other for other in pool if other is not found)]
    return pool


def _value_first(lookup: Lookup, pool: list[Candidate]) -> list[Candidate]:
    """Where only a value can answer, a text with none gives way to a close one that has one."""
    if not pool or pool[0].value or not wants_exact_value(lookup):
        return pool
    close = (found for found in pool if found.value and pool[0].score - found.score < _CLOSE_BEHIND)
    first = next((found for found in close if found.signs["cover"] >= PRESENT or found.is_theirs), None)
    return pool if first is None else [first, *(found for found in pool if found is not first)]


def _tells_nothing(lookup: Lookup, found: Candidate) -> bool:
    """ "No idea" answers nothing. "OK" and "me" can say whether or who, but never where, when or how much."""
    is_bare = not (found.value or found.own or found.run_on or found.item.is_document)
    is_a_nod = is_bare and lookup.plan["wanted"] not in ("", "person") and is_filler(found.text)
    is_evasive = is_bare and does("deflects", found.text) and not lookup.sentence.has(*SPEECH)
    is_stray = found.signs.get("says_nothing") and lookup.plan["topic"] and found.signs["cover"] < PRESENT
    return is_a_nod or is_evasive or bool(is_bare and is_stray)


def _bears_on_it(found: Candidate) -> bool:
    names = ("cover", "optional", "hints", "continues", "retrieval", "retrieval_document")
    is_their_value = found.is_theirs and found.value and found.value.sort in PLAIN_SORTS
    return bool(is_their_value) or any(found.signs.get(name) for name in names)
