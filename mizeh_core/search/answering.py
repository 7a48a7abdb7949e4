"""From a plan to the candidates that answer it, best first, and how sure that is."""

from dataclasses import dataclass, field, replace
from itertools import islice

from mizeh_core.archive.documents import Document
from mizeh_core.archive.messages import Message
from mizeh_core.notes.acts import is_filler
from mizeh_core.notes.values import deflects, tells_of_change
from mizeh_core.search.features import add_features
from mizeh_core.search.finder import Finder
from mizeh_core.search.later_word import later_word
from mizeh_core.search.lines import Line
from mizeh_core.search.lookup import PRESENT, Candidate, Lookup, strongest
from mizeh_core.search.pool import FAR_BEHIND, Pool, closeness_of
from mizeh_core.search.reranking import rerank
from mizeh_core.search.scope import Scope
from mizeh_core.search.searcher import Searcher
from mizeh_core.search.sureness import Doubt, doubt_of, wants_exact_value
from mizeh_core.search.telling_words import telling_words
from mizeh_core.search.versions import possible_change, version_asked_for, versions
from mizeh_core.search.wanted_values import PLAIN_SORTS, Picked, holds_sort
from mizeh_core.values.dates import Calendar
from mizeh_core.values.times import When

# How many of the best candidate's own words are searched for, to find its update or the option that won.
_UPDATE_WORDS, _OPTION_WORDS = 4, 12
# A later word stands only this far ahead, so that what it undoes is quoted too.
_LATER_WORD_LEAD = 1.0
# So many of the chat's next messages, within so many characters, are read for a change of a value.
_READ_FOR_CHANGES, _MOST_CHANGES = (100, 5000), 6
# An earlier version stands this far behind, so that it waits for a later page.
_LATER_PAGE = 3.0
# A text with a value overtakes one without from this far behind.
_CLOSE_BEHIND = 2.5
# With less of the question than this, the best is of another matter, and so are its versions.
_HAS_VERSIONS = 0.33


@dataclass
class Finding:
    lookup: Lookup
    ranking: list[Line]
    """For the evidence."""
    candidates: list[Candidate]
    doubt: Doubt | None = None
    others: list[Candidate] = field(default_factory=list)
    """The other values that the matter has had, oldest first."""

    @property
    def is_sure(self) -> bool:
        return self.doubt is not None and self.doubt.is_sure


class Search:
    def __init__(self, searcher: Searcher, scope: Scope, calendar: Calendar) -> None:
        self._searcher, self._finder = searcher, Finder(searcher, scope, calendar)
        self.lookup = self._finder.lookup
        self._ranking, self._pool = self._finder.ranking(), Pool(self.lookup)
        self._last: Candidate | None = None

    def run(self) -> Finding:
        lookup = self.lookup
        pool = _value_first(lookup, _reply_first(rerank(lookup, self.weigh(), self._searcher.reranker)))
        if not pool:
            return Finding(lookup, self._ranking, [])
        candidates, others = self._by_version(pool) if _may_have_versions(pool[0]) else (pool, [])
        # With no versions, there is no "one before" to step back to.
        if not candidates or (lookup.plan["steps_back"] and not others):
            return Finding(lookup, [], [])
        if later := self._later_word(candidates):
            candidates, others = [later, *(found for found in candidates if found.item != later.item)], []
        change = None if later else possible_change(lookup, candidates[0], self._pool.candidates)
        doubt = doubt_of(lookup, pool, candidates[0], self._ranking, may_have_changed=change is not None)
        if change and not doubt.is_sure:
            change.score = candidates[0].score
            candidates = list(dict.fromkeys([candidates[0], change, *candidates]))
        return Finding(lookup, self._ranking, candidates, doubt, others)

    def weigh(self) -> list[Candidate]:
        """The candidates, best first, before the reranker has its say."""
        lookup, scope, plan = self.lookup, self.lookup.scope, self.lookup.plan
        self._pool.add_ranking(self._ranking)
        if plan["topic"] and not plan["document"] and (scope.people or not lookup.query.names):
            self._pool.add_titled_documents()
        if scope.event and lookup.is_of_few_days:
            self._pool.add_period(*scope.event)
        self._last = self._pool.add_item(plan["item"])
        weighed = add_features(lookup, self._pool.candidates, self._last)
        pool = [found for found in weighed if _bears_on_it(found) and not _tells_nothing(lookup, found)]
        if plan["role"] == "from" or scope.is_outgoing:
            theirs = [found for found in pool if not found.may_be_anothers]
            pool = theirs if any(found.features["cover"] >= PRESENT for found in theirs) else pool
        return pool

    def _read_on(self, best: Candidate, most_words: int) -> None:
        """Add whatever may update it to the candidates. An update often keeps only some of the first one's words."""
        if isinstance(best.item, Document):
            self._pool.add_series(best.item)
            return
        words = [*telling_words(best.exchange)[:most_words], *self.lookup.plan["topic"]]
        words += [best.value.text] if best.value and not best.value.when else []
        self._pool.add_talk(self._finder.later_in_chat(best.item, words))
        wanted, is_past = self.lookup.plan["wanted"], self.lookup.manner.is_past
        later = self._searcher.skimmer.after(best.item, *_READ_FOR_CHANGES) if wanted and not is_past else []
        changes = (one for one in later if tells_of_change(one.text or "") and holds_sort(one.text or "", wanted))
        for message in islice(changes, _MOST_CHANGES):
            self._pool.add_message(message)

    def _by_version(self, pool: list[Candidate]) -> tuple[list[Candidate], list[Candidate]]:
        """The candidates, led by the value that is asked for; and the matter's other values."""
        lookup, best = self.lookup, pool[0]
        self._read_on(best, _UPDATE_WORDS)
        rest = [found for found in self._pool.candidates if found not in pool]
        chain = versions(lookup, best, [*pool, *add_features(lookup, rest, self._last, kept=len(rest))])
        chosen = version_asked_for(lookup, chain, best)
        if chosen is None:
            return [], []
        chosen.score = best.score
        if lookup.days:
            best.features["period"] = chosen.features.get("period", 1.0)
        others = [found for found in chain if found is not chosen]
        # Where no one value was asked for, what was said before it is worth a later page.
        earlier = [] if lookup.plan["wanted"] else [replace(found, score=best.score - _LATER_PAGE) for found in others]
        return [chosen, *(found for found in pool if found not in chain), *reversed(earlier)], others

    def _later_word(self, candidates: list[Candidate]) -> Candidate | None:
        """Its only value for a headline is the time that a moved plan now has."""
        lookup, best = self.lookup, candidates[0]
        if lookup.manner.asks_outcome and isinstance(best.item, Message):
            self._read_on(best, _OPTION_WORDS)
        if not (word := later_word(lookup, best, self._pool.candidates)):
            return None
        message, now = word
        own = lookup.strengths(message.text or "")
        found = Candidate(message, message.text or "", own, strongest((own, 1.0), (best.strengths, 1.0)))
        known = next((other for other in self._pool.candidates if other.item == message), found)
        found.value = now and Picked(
            "day", 0, 0, "", 1.0, When(0, 0, now.day, now.last_day, now.time, now.until_time, False, False)
        )
        found.lead_in, found.run_on = known.lead_in, known.run_on
        found.features, found.score = {**best.features, "asks": 0.0}, best.score + _LATER_WORD_LEAD
        return found


def by_conversation(answer: Finding) -> Finding:
    """For an unsure reply, which shows conversations: there, what surrounds a line counts for more than the line."""
    if not answer.doubt or answer.doubt.is_of_later_word:
        return answer
    rescored = [replace(found, score=found.score + FAR_BEHIND * closeness_of(found)) for found in answer.candidates]
    return replace(answer, candidates=sorted(rescored, key=lambda found: -found.score))


def _may_have_versions(best: Candidate) -> bool:
    return best.value is not None and best.features["cover"] >= _HAS_VERSIONS


def _reply_first(pool: list[Candidate]) -> list[Candidate]:
    """A message that only asks the same question gives way to its reply."""
    if not pool or not pool[0].asks or pool[0].value:
        return pool
    asking = pool[0]
    for found in pool[1:]:
        if asking.item in found.lead_in and found.features.get("answers") and not found.asks:
            found.score = asking.score
            return [found, *(other for other in pool if other is not found)]
    return pool


def _value_first(lookup: Lookup, pool: list[Candidate]) -> list[Candidate]:
    """Where only a value can answer, a text with none gives way to a close one that has one."""
    if not pool or pool[0].value or not wants_exact_value(lookup):
        return pool
    close = (found for found in pool if found.value and pool[0].score - found.score < _CLOSE_BEHIND)
    first = next((found for found in close if found.features["cover"] >= PRESENT or found.is_theirs), None)
    return pool if first is None else [first, *(found for found in pool if found is not first)]


def _tells_nothing(lookup: Lookup, found: Candidate) -> bool:
    """ "No idea" answers nothing. "OK" and "me" can say whether or who, but never where, when or how much."""
    is_bare = not (found.value or found.own or found.run_on or found.item.is_document)
    is_a_nod = is_bare and lookup.plan["wanted"] not in ("", "person") and is_filler(found.text)
    is_evasive = is_bare and deflects(found.text) and not lookup.manner.is_of_speech
    is_stray = found.features.get("says_nothing") and lookup.plan["topic"] and found.features["cover"] < PRESENT
    return is_a_nod or is_evasive or bool(is_bare and is_stray)


def _bears_on_it(found: Candidate) -> bool:
    names = ("cover", "optional", "hints", "continues", "retrieval", "retrieval_document")
    is_their_value = found.is_theirs and found.value and found.value.sort in PLAIN_SORTS
    return bool(is_their_value) or any(found.features.get(name) for name in names)
