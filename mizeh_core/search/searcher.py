"""One way in to search: choose how to look, by the kind of question and whom it is about."""

from collections.abc import Sequence
from dataclasses import replace

from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import documents_by_id
from mizeh_core.errors import IndexDamagedError
from mizeh_core.index.indexer import Indexer
from mizeh_core.index.passages import Texts, passage_messages, passages_by_id
from mizeh_core.language.text import fold
from mizeh_core.models.embedders import LazyEmbedder
from mizeh_core.people.directory import Person
from mizeh_core.search.evidence import Findings
from mizeh_core.search.exact import Exact, Item
from mizeh_core.search.query import Query, QueryMaker
from mizeh_core.search.question_vectors import Interpreter
from mizeh_core.search.request import SearchRequest
from mizeh_core.search.topical import Ranking, Topical

_MOST_COUNTED, _NAMING = 3000, 60


class Searcher:
    def __init__(self, archive: Archive, indexer: Indexer, model: LazyEmbedder, budget: int) -> None:
        self._archive, self._indexer, self._budget = archive, indexer, budget
        self._interpreter = Interpreter(archive, model)

    def find(self, request: SearchRequest) -> Findings:
        self._indexer.catch_up_if_free()
        try:
            return self._find(request)
        except IndexDamagedError as error:
            self._indexer.repair(error)
            return self._find(request)

    def who_mentions(self, request: SearchRequest, people: Sequence[Person]) -> set[int]:
        """The ids of those who have written on the topic."""
        self._indexer.catch_up_if_free()
        query, found = QueryMaker(self._archive).make(request.topic), set()
        try:
            for person in people if query.weights() else ():
                theirs = replace(request, people=[person])
                items, _ = self._matching(theirs, query, limit=6, share=0.5)
                found |= {person.id} if any(map(theirs.is_theirs, items)) else set()
        except IndexDamagedError as error:
            self._indexer.repair(error)
        return found

    def _matching(self, request: SearchRequest, query: Query, *, limit: int, share: float) -> tuple[list[Item], bool]:
        """The messages and documents that hold this share of the query, and whether there may be more."""
        ids = self._indexer.index.by_words(query.weights(), request.scope(), limit)
        texts, items = Texts(self._archive), list[Item]()
        for passage in passages_by_id(self._archive, ids):
            if passage.document_id:
                found = documents_by_id(self._archive, [passage.document_id]).values()
                pairs: list[tuple[Item, str]] = [
                    (document, f"{document.title} {texts.of(passage)}") for document in found
                ]
            else:
                pairs = [(message, message.text or "") for message in passage_messages(self._archive, passage)]
            for item, text in pairs:
                hits = query.hits(text)[0]
                items += [item] if hits and len(hits) >= share * len(query.concepts) and request.allows(item) else []
        return list(dict.fromkeys(items)), len(ids) == limit

    def _find(self, request: SearchRequest) -> Findings:
        names = [] if request.people else request.names
        if request.kind in ("search", "who", "recent", "asked") and (request.topic or names or request.document):
            return self._on_topic(request)
        query = QueryMaker(self._archive).make(request.topic, names)
        matching, is_cut = (
            self._matching(request, query, limit=_MOST_COUNTED, share=1) if query.concepts else (None, False)
        )
        exact = Exact(self._archive, request, self._budget, query, matching)
        ways = {
            "asked": exact.asked,
            "count": exact.count,
            "most": exact.most,
            "last": exact.edge,
            "first": exact.edge,
            "last_talked": exact.edge,
        }
        if request.role == "about" and request.kind == "recent" and (said := self._on_topic(request))["evidence"]:
            return said
        findings = ways.get(request.kind, exact.recent)()
        if not findings["evidence"] and request.topic and "counts" not in findings:
            return Findings(**{**self._on_topic(request), "is_closest": True})
        return Findings(**{**findings, "is_lower_bound": is_cut})

    def _query(self, request: SearchRequest, names: Sequence[str]) -> Query:
        words = [fold(word) for word in request.topic if word.isalpha()]
        meaning = self._interpreter.read(request.question, words) if request.topic and request.question else None
        query = QueryMaker(self._archive).make(request.topic, names, request.widened, meaning)
        query.wants_figure = request.wants_figure
        return query

    def _on_topic(self, request: SearchRequest) -> Findings:
        topical = Topical(self._archive, self._indexer.index, request, self._budget)
        if request.people:
            return self._of_people(request, topical)
        query = self._query(request, request.names)
        if request.names:
            return self._of_stranger(request, topical, query)
        ranking = topical.relevant(topical.rank(query, request.scope()), query)
        if not ranking and request.document:
            return Findings(
                **{**topical.gather(topical.opening(request.document), query), "is_closest": bool(request.topic)}
            )
        if not ranking and request.subject == "documents":
            return self._on_topic(replace(request, subject="any"))
        return topical.gather(ranking, query)

    def _of_people(self, request: SearchRequest, topical: Topical) -> Findings:
        """What they wrote of it; else what others wrote of it and of them; else, as the closest, their latest."""
        query = self._query(request, ())
        own = topical.relevant(topical.rank(query, request.scope()), query)
        speaks = topical.speaks_of_it(own, query)
        if request.role not in ("from", "to") and (not speaks or request.role == "about"):
            named = self._query(request, request.names)
            others = topical.naming(topical.relevant(topical.rank(named, request.scope(personal=False)), named), named)
            if any(topical.is_hit(item, named) for item in others) and not speaks:
                return topical.gather(others, named)
            known = {item.message.id for item in own.messages}
            own.messages = sorted(
                [*own.messages, *(m for m in others.messages if m.message.id not in known)], key=lambda m: -m.score
            )
        if speaks:
            return topical.gather(own, query)
        if request.subject == "documents":
            return self._on_topic(replace(request, subject="any"))
        latest = Exact(self._archive, replace(request, subject="any"), self._budget, query).recent()
        return Findings(**{**latest, "quotes": latest["quotes"][:3], "has_more": False, "is_closest": True})

    def _of_stranger(self, request: SearchRequest, topical: Topical, query: Query) -> Findings:
        """Only what holds the whole name counts. Within those documents, the topic is looked for everywhere."""
        name = QueryMaker(self._archive).make((), request.names)
        naming = topical.naming(topical.rank(name, request.scope(), _NAMING), name)
        if not request.topic or not naming:
            return topical.gather(naming, name)
        documents = tuple({chunk.document.id for chunk in naming.chunks})
        chunks = topical.rank(query, replace(request.scope(), documents=documents)).chunks if documents else []
        # The name's own hits come too: the children of an agreement carry their father's surname.
        messages = (
            topical.naming(topical.rank(query, request.scope(), _NAMING), query).messages if naming.messages else []
        )
        ranking = Ranking(messages, chunks)
        findings = topical.gather(ranking, query)
        return Findings(**{**findings, "is_closest": not any(topical.is_hit(item, query) for item in ranking)})
