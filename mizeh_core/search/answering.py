"""From a plan to the candidates that answer it, best first, and how sure that is."""

from dataclasses import dataclass, field, replace
from itertools import islice

from mizeh_core.archive.documents import Document, document_ids
from mizeh_core.language.dates import Calendar
from mizeh_core.names.trades import role_words, trades_in
from mizeh_core.search.lookup import PRESENT, Candidate, Lookup
from mizeh_core.search.pool import Pool
from mizeh_core.search.role_chats import chats_of_role
from mizeh_core.search.scope import Scope
from mizeh_core.search.searcher import Searcher
from mizeh_core.search.sureness import is_answer, is_terse
from mizeh_core.search.topical import Ranking, Topical
from mizeh_core.search.versions import change, decision, telling_words, versions
from mizeh_core.search.wanted_values import ESSENTIAL_SORTS, PLAIN_SORTS, TIME_SORTS
from mizeh_core.search.weighing import add_signs, rerank

_NAMING, _UPDATE_PASSAGES, _UPDATE_WORDS, _OPTION_WORDS = 60, 6, 4, 12
# A decision stands this far ahead of the talk before it, so that it is quoted alone.
_DECISION_LEAD = 2.0
# With less of the question than this, the best is of another matter, and so are its versions.
_HAS_VERSIONS = 0.33
_IN_PERIOD, _LATER_PAGE, _CLOSE_BEHIND = 0.9, 3.0, 2.5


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
        self._searcher, self._scope, plan = searcher, scope, scope.plan
        self._topical: Topical = searcher.topical(scope)
        self._named = searcher.query(plan)
        query = self._named.without_names() if scope.people and plan["topic"] else self._named
        for concept in query.concepts:
            concept.is_needed |= concept.is_name
        name = searcher.words((), plan["names"] if scope.people else ())
        self.lookup = Lookup(searcher.archive, scope, query, name, calendar, self._topical.texts)
        # In "what did I cook on Purim", the day says more than the verb.
        has_thing = any(concept.is_needed and concept.weight and not concept.is_action for concept in query.concepts)
        for concept in query.concepts if self.lookup.is_of_few_days and not has_thing else ():
            concept.is_needed = False
        self._note_roles()
        self._pool = Pool(self.lookup)
        self._last: Candidate | None = None

    def _note_roles(self) -> None:
        keys = [concept.word for concept in self.lookup.query.concepts if concept.weight]
        for span in () if self._scope.people else islice(trades_in(keys), 1):
            role = role_words(" ".join(keys[span.start : span.stop]))
            for chat in chats_of_role(self._searcher, self._scope.directory, role):
                self.lookup.roles[chat] = dict.fromkeys(span, 1.0)

    def _of_people(self) -> list[Ranking]:
        """What they wrote; and, unless their own words are asked for, what others wrote of them."""
        topical, scope, query = self._topical, self._scope, self.lookup.query
        own = topical.relevant(topical.rank(query, scope.involving), query)
        has_others = len(scope.direct_chats) < len(scope.directory.chats) or bool(document_ids(self.lookup.archive))
        if scope.plan["role"] in ("from", "to") or not has_others:
            return [own]
        return [own, topical.relevant(topical.rank(self._named, scope.everyone), self._named)]

    def _of_stranger(self) -> list[Ranking]:
        """Only what holds the whole name counts. Within those documents, the topic is looked for everywhere."""
        topical, everyone, query = self._topical, self._scope.everyone, self.lookup.query
        name = self._searcher.words((), self._scope.plan["names"])
        naming = topical.naming(topical.rank(name, everyone, _NAMING), name)
        if not self._scope.plan["topic"] or not naming:
            return [naming]
        documents = tuple({chunk.document.id for chunk in naming.chunks})
        chunks = topical.rank(query, replace(everyone, documents=documents)).chunks if documents else []
        # The name's own hits come too: the children of an agreement carry their father's surname.
        messages = topical.naming(topical.rank(query, everyone, _NAMING), query).messages if naming.messages else []
        return [Ranking(messages, chunks)]

    def _rankings(self) -> list[Ranking]:
        topical, scope, query = self._topical, self._scope, self.lookup.query
        if scope.people:
            return self._of_people()
        if scope.plan["names"]:
            return self._of_stranger()
        ranking = topical.relevant(topical.rank(query, scope.exact), query)
        return [topical.opening(scope.plan["document"]) if scope.plan["document"] and not ranking else ranking]

    def _add_by_title(self) -> None:
        scope, lookup = self._scope, self.lookup
        titled = [
            chat for chat in self._pool.titled_chats() if not scope.everyone.chats or chat in scope.everyone.chats
        ]
        if titled:
            self._pool.add_ranking(self._topical.rank(lookup.query, replace(scope.everyone, chats=tuple(titled))))
        self._pool.add_latest([*titled, *(scope.direct_chats[:1] if scope.plan["wanted"] else ())])
        senders = (
            h for h in scope.directory.correspondents if lookup.query.coverage(lookup.in_label(h.name)) >= PRESENT
        )
        self._pool.add_titled_documents(tuple(handle.id for handle in senders))

    def _later_words(self, best: Candidate, most_words: int = _UPDATE_WORDS) -> list[Candidate]:
        """An update often drops the question's words, and keeps some of the first message's."""
        if isinstance(best.item, Document):
            return self._pool.add_series(best.item)
        words = [*telling_words(best.exchange)[:most_words], *self._scope.plan["topic"]]
        since = replace(
            self._scope.everyone, chats=(best.item.chat_id,), since=max(best.time, self._scope.everyone.since)
        )
        return self._pool.add_ranking(self._topical.rank(self._searcher.words(words), since, _UPDATE_PASSAGES))

    def _chosen_version(self, chain: list[Candidate], best: Candidate) -> Candidate | None:
        lookup, s = self.lookup, self.lookup.sentence
        if lookup.days:
            # Of the values that a period still under way has had, the newest holds.
            top = _IN_PERIOD if lookup.is_then(lookup.calendar.now.date()) else 1.0
            return max(reversed(chain), key=lambda found: min(found.signs.get("period", 0.0), top))
        if s.find("first_one"):
            return chain[0]
        if lookup.is_past and lookup.plan["wanted"] in TIME_SORTS and not (s.has("last") or lookup.plan["steps_back"]):
            return best
        identities = [found.value and found.value.identity for found in chain]
        is_bills = any(name.startswith("bill_") for name in best.signs)
        distinct = [
            found for i, found in enumerate(chain) if is_bills or identities[i] not in identities[i + 1 : i + 2]
        ]
        steps = lookup.plan["steps_back"] + (bool(s.find("old_one")) and len(distinct) > 1)
        if steps >= len(distinct):
            return None
        # Where the newest only repeats the best, the best says it better.
        return (
            best
            if not steps and best.value and identities[-1] == best.value.identity and not is_bills
            else distinct[-1 - steps]
        )

    def weigh(self) -> tuple[Ranking, list[Candidate]]:
        """The ranking for the evidence, and the candidates, best first, before the reranker has its say."""
        lookup, rankings = self.lookup, self._rankings()
        for ranking in rankings:
            self._pool.add_ranking(ranking)
        if (
            self._scope.plan["topic"]
            and not self._scope.plan["document"]
            and (self._scope.people or not lookup.query.names)
        ):
            self._add_by_title()
        if self._scope.event and lookup.is_of_few_days:
            self._pool.add_period(*self._scope.event)
        self._last = self._pool.add_item(lookup.plan["item"])
        ranking = rankings[0].joined(*(self._topical.naming(other, self._named) for other in rankings[1:]))
        pool = list(filter(_bears_on_it, add_signs(lookup, self._pool.candidates, self._last)))
        if lookup.plan["role"] == "from" or self._scope.is_outgoing:
            theirs = [found for found in pool if found.signs.get("person", 1.0) == 1]
            pool = theirs if any(found.signs["cover"] >= PRESENT for found in theirs) else pool
        return ranking, pool

    def _all_weighed(self, pool: list[Candidate]) -> list[Candidate]:
        rest = [found for found in self._pool.candidates if found not in pool]
        return [*pool, *add_signs(self.lookup, rest, self._last, kept=len(rest))]

    def _decision(self, best: Candidate, pool: list[Candidate]) -> Candidate | None:
        """A later message that settles or changes a matter with no value to compare, such as a place."""
        lookup, s = self.lookup, self.lookup.sentence
        if lookup.plan["wanted"] in (*ESSENTIAL_SORTS, *TIME_SORTS) or best.item.is_document or s.find("first_one"):
            return None
        if s.find("decided") or s.find("asks_outcome"):
            self._later_words(best, _OPTION_WORDS)
            weighed = self._all_weighed(pool)
            return change(lookup, best, weighed) or decision(best, weighed)
        is_changeable = lookup.plan["wanted"] == "place" and not lookup.is_past and is_terse(lookup)
        return change(lookup, best, pool) if is_changeable else None

    def run(self) -> Answer:
        lookup, (ranking, pool) = self.lookup, self.weigh()
        pool = _value_first(lookup, _reply_first(rerank(lookup, pool, self._searcher.reranker)))
        if not pool:
            return Answer(lookup, ranking, [])
        best = pool[0]
        if decided := self._decision(best, pool):
            decided.score = best.score + _DECISION_LEAD
            return Answer(
                lookup, ranking, [decided, *(f for f in pool if f is not decided)], is_answer(lookup, best, pool)
            )
        if not best.value or best.signs["cover"] < _HAS_VERSIONS:
            return Answer(lookup, ranking, [] if lookup.plan["steps_back"] else pool, is_answer(lookup, best, pool))
        self._later_words(best)
        chain = versions(lookup, best, self._all_weighed(pool))
        chosen = self._chosen_version(chain, best)
        if chosen is None:
            return Answer(lookup, Ranking([], []), [])
        if chosen is not best:
            chosen.score = best.score
            best.signs["period"] = chosen.signs.get("period", 1.0)
        others = [found for found in chain if found is not chosen]
        # Where no one value was asked for, what was said before it is worth a later page.
        earlier = [] if lookup.plan["wanted"] else [replace(found, score=best.score - _LATER_PAGE) for found in others]
        candidates = [chosen, *(found for found in pool if found not in chain), *reversed(earlier)]
        return Answer(lookup, ranking, candidates, is_answer(lookup, best, pool), others)


def _reply_first(pool: list[Candidate]) -> list[Candidate]:
    """A message that only asks the same question gives way to its reply."""
    asking = pool[0] if pool and pool[0].signs.get("asks") and not pool[0].value else None
    for found in pool[1:] if asking else ():
        if asking and asking.item in found.lead_in and found.signs.get("answers") and not found.signs.get("asks"):
            found.score = asking.score
            return [found, *(other for other in pool if other is not found)]
    return pool


def _value_first(lookup: Lookup, pool: list[Candidate]) -> list[Candidate]:
    """Where only a value can answer, a text with none gives way to a close one that has one."""
    if not pool or pool[0].value or lookup.plan["wanted"] not in ESSENTIAL_SORTS or not is_terse(lookup):
        return pool
    close = (found for found in pool if found.value and pool[0].score - found.score < _CLOSE_BEHIND)
    first = next((found for found in close if found.signs["cover"] >= PRESENT or found.signs.get("person") == 1), None)
    return pool if first is None else [first, *(found for found in pool if found is not first)]


def _bears_on_it(found: Candidate) -> bool:
    names = ("cover", "optional", "hints", "continues", "retrieval", "retrieval_document")
    is_their_value = found.signs.get("person") == 1 and found.value and found.value.sort in PLAIN_SORTS
    return bool(is_their_value) or any(found.signs.get(name) for name in names)
