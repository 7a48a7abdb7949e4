"""Where a search looks for its candidates: by the topic, by people, by titles and by the day."""

from dataclasses import replace
from itertools import islice

from mizeh_core.archive.documents import Document, document_ids
from mizeh_core.names.trades import role_words, trades_in
from mizeh_core.search.lookup import PRESENT, Candidate, Lookup
from mizeh_core.search.pool import Pool
from mizeh_core.search.role_chats import chats_of_role
from mizeh_core.search.scope import Scope
from mizeh_core.search.searcher import Searcher
from mizeh_core.search.ties import telling_words
from mizeh_core.search.topical import Ranking, Topical
from mizeh_core.values.dates import Calendar

# How many passages are read for a stranger's name, for what others wrote of someone, and for an update.
_NAMING, _BY_OTHERS, _UPDATE_PASSAGES = 60, 10, 10


class Finder:
    """It fills `pool`."""

    def __init__(self, searcher: Searcher, scope: Scope, calendar: Calendar) -> None:
        self._searcher, self._scope, plan = searcher, scope, scope.plan
        self._topical: Topical = searcher.topical(scope)
        self._named = searcher.query(plan)
        query = self._named.without_names() if scope.people and plan["topic"] else self._named
        name = searcher.words((), plan["names"] if scope.people else ())
        self.lookup = Lookup(searcher.archive, scope, query, name, calendar, self._topical.texts)
        self._mark_needed_words()
        self._note_roles()
        self.pool = Pool(self.lookup)

    def _mark_needed_words(self) -> None:
        concepts = self.lookup.query.concepts
        for concept in concepts:
            concept.is_needed |= concept.is_name
        # In "what did I cook on Purim", the day says more than the verb.
        has_thing = any(concept.is_needed and concept.weight and not concept.is_action for concept in concepts)
        if self.lookup.is_of_few_days and not has_thing:
            for concept in concepts:
                concept.is_needed = False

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
        return [own, topical.relevant(topical.rank(self._named, scope.everyone, _BY_OTHERS), self._named)]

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
        titled = [chat for chat in self.pool.titled_chats() if not scope.everyone.chats or chat in scope.everyone.chats]
        if titled:
            self.pool.add_ranking(self._topical.rank(lookup.query, replace(scope.everyone, chats=tuple(titled))))
        self.pool.add_latest([*titled, *(scope.direct_chats[:1] if scope.plan["wanted"] else ())])
        senders = (
            h for h in scope.directory.correspondents if lookup.query.coverage(lookup.in_label(h.name)) >= PRESENT
        )
        self.pool.add_titled_documents(tuple(handle.id for handle in senders))

    def add_candidates(self) -> Ranking:
        """Returns the ranking for the evidence."""
        scope, lookup, rankings = self._scope, self.lookup, self._rankings()
        for ranking in rankings:
            self.pool.add_ranking(ranking)
        is_of_stranger = not scope.people and lookup.query.names
        if scope.plan["topic"] and not scope.plan["document"] and not is_of_stranger:
            self._add_by_title()
        if scope.event and lookup.is_of_few_days:
            self.pool.add_period(*scope.event)
        return rankings[0].joined(*(self._topical.naming(other, self._named) for other in rankings[1:]))

    def add_updates(self, best: Candidate, most_words: int) -> None:
        """An update often drops the question's words, and keeps some of the first message's."""
        if isinstance(best.item, Document):
            self.pool.add_series(best.item)
            return
        everyone = self._scope.everyone
        words = [*telling_words(best.exchange)[:most_words], *self._scope.plan["topic"]]
        since = replace(everyone, chats=(best.item.chat_id,), since=max(best.time, everyone.since))
        self.pool.add_ranking(self._topical.rank(self._searcher.words(words), since, _UPDATE_PASSAGES))
