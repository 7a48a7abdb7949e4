"""The index, the record and the embedding model together: what holds some words, and what is near a topic."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import Document, documents_by_id
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import Message
from mizeh_core.errors import IndexDamagedError
from mizeh_core.index.indexer import Indexer
from mizeh_core.index.passages import Texts, passage_messages, passages_by_id
from mizeh_core.index.protocol import IndexReader
from mizeh_core.language.text import fold
from mizeh_core.models.embedders import LazyEmbedder
from mizeh_core.models.reranker import LazyReranker
from mizeh_core.question.types import Plan
from mizeh_core.search.concepts import QueryMaker
from mizeh_core.search.query import Query
from mizeh_core.search.question_vectors import Interpreter
from mizeh_core.search.scope import Scope
from mizeh_core.search.skimming import Skimmer

Item = Message | Document
Outcome = TypeVar("Outcome")
_PASSAGES_PER_PERSON, _HALF = 6, 0.5


def _as_it_is(outcome: Outcome) -> Outcome:
    return outcome


class Searcher:
    def __init__(
        self, archive: Archive, indexer: Indexer, model: LazyEmbedder, reranker: LazyReranker, budget: int
    ) -> None:
        self.archive, self.budget, self._indexer = archive, budget, indexer
        self.reranker, self.skimmer, self.sketches = reranker, Skimmer(archive), indexer.sketches
        self.finder: IndexReader = indexer.index
        self._interpreter = Interpreter(archive, model)

    def with_index(
        self, work: Callable[[], Outcome], if_unfinished: Callable[[Outcome], Outcome] = _as_it_is
    ) -> Outcome:
        """Run a search on an index that is up to date, and once more if the index proves to be damaged.

        While another process is still indexing, the outcome passes through `if_unfinished`.
        """
        is_whole = self._indexer.catch_up_if_free()
        self.skimmer.refresh()
        try:
            return work() if is_whole else if_unfinished(work())
        except IndexDamagedError as error:
            self._indexer.repair(error)
            return work()

    def words(self, topic: Sequence[str], names: Sequence[str] = ()) -> Query:
        """A query that needs no model."""
        return QueryMaker(self.archive).make(topic, names)

    def query(self, plan: Plan) -> Query:
        words = [fold(word) for word in plan["topic"] if word.isalpha()]
        meaning = self._interpreter.read(plan["wording"], words) if plan["topic"] and plan["wording"] else None
        return QueryMaker(self.archive).make(
            plan["topic"], plan["names"], optional=plan["sort_words"], hints=plan["hints"], meaning=meaning
        )

    def who_mentions(self, scope: Scope) -> set[int]:
        """The ids of those of the scope's people who have written on its topic."""

        def find() -> set[int]:
            query = self.words(scope.plan["topic"])
            return {person.id for person in scope.people if self.has_match(scope.of([person]).involving, query)}

        return self.with_index(find)

    def has_match(self, only: Filter, query: Query) -> bool:
        """Whether anything there holds half of the query."""
        return bool(query.weights() and self.matching(only, query, limit=_PASSAGES_PER_PERSON, share=_HALF)[0])

    def matching(self, only: Filter, query: Query, *, limit: int, share: float = 1) -> tuple[list[Item], bool]:
        """The messages and documents that hold this share of the query, and whether there may be more."""
        ids = self.finder.by_words(query.weights(), only, limit)
        texts, items = Texts(self.archive), list[Item]()
        for passage in passages_by_id(self.archive, ids):
            if passage.document_id:
                found = documents_by_id(self.archive, [passage.document_id]).values()
                pairs: list[tuple[Item, str]] = [
                    (document, f"{document.heading} {texts.of(passage)}") for document in found
                ]
            else:
                pairs = [(message, message.text or "") for message in passage_messages(self.archive, passage)]
            for item, text in pairs:
                hits = query.hits(text)[0]
                items += [item] if hits and len(hits) >= share * len(query.concepts) and only.allows(item) else []
        return list(dict.fromkeys(items)), len(ids) == limit
