"""The passages on a topic, from the index, with what they hold ranked."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from operator import attrgetter

from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import documents_by_id
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import Message
from mizeh_core.index.cutter import CHUNK_CHARACTERS
from mizeh_core.index.passages import Texts, passages_by_id, split_by_source
from mizeh_core.index.projection import Projection
from mizeh_core.index.protocol import IndexReader
from mizeh_core.language.clock import DAY
from mizeh_core.search.query import Query
from mizeh_core.search.ranking import RankedChunk, RankedMessage, rank_chunks, rank_messages
from mizeh_core.search.scope import Scope

_BY_WORDS, _BY_MEANING = 16, 12
# One more passage is ranked for each of this many characters of budget.
_PER_RUN, _PER_PIECE, _LEAST_PIECES = 600, 400, 24
_SENDER, _EVENT = 1.0, 2.0
# With no word in common, this cosine is where unrelated texts stop. Messages far below the best are only noise.
LEAST_COSINE, _COSINE_BESIDE_GUESS, _BEHIND_BEST = 0.5, 0.3, 0.3
Hit = RankedMessage | RankedChunk


@dataclass
class Ranking:
    messages: list[RankedMessage]
    chunks: list[RankedChunk]

    def __bool__(self) -> bool:
        return bool(self.messages or self.chunks)

    def __iter__(self) -> Iterator[Hit]:
        yield from self.messages
        yield from self.chunks

    def joined(self, *others: "Ranking") -> "Ranking":
        messages = {item.message.id: item for ranking in (*others, self) for item in ranking.messages}
        chunks = {(c.document.id, c.start): c for ranking in (*others, self) for c in ranking.chunks}
        by_score = attrgetter("score")
        ordered = (
            sorted(messages.values(), key=by_score, reverse=True),
            sorted(chunks.values(), key=by_score, reverse=True),
        )
        return Ranking(*ordered)


class Topical:
    def __init__(self, archive: Archive, index: IndexReader, scope: Scope, budget: int) -> None:
        self._archive, self._index, self._scope, self._budget = archive, index, scope, budget
        self.texts = Texts(archive)

    def _bonus(self, message: Message) -> float:
        scope = self._scope
        is_theirs = message.handle_id in scope.handles
        is_speaker = message.handle_id in scope.mine if scope.is_outgoing else is_theirs
        # People tell of a thing on the day, or in the week after it.
        is_then = scope.event is not None and scope.event[0] <= message.time <= scope.event[1] + 7 * DAY
        return _SENDER * is_speaker + _EVENT * is_then

    def rank(self, query: Query, scope: Filter, limit: int | None = None) -> Ranking:
        """Everything in the passages found, hit or not. `limit` counts runs of messages, or else the budget does."""
        limit = limit or max(_BY_WORDS, self._budget // _PER_RUN)
        with self._index.held():
            ids = self._index.by_words(query.weights(), scope, max(limit, _LEAST_PIECES, self._budget // _PER_PIECE))
            # A run of messages is many times a piece of a document to rank, so fewer of them are.
            of_chats, of_documents = split_by_source(passages_by_id(self._archive, ids))
            kept = [*of_chats[:limit], *of_documents]
            short = None if query.vector is None else Projection(self._archive)(query.vector)
            more = self._index.by_meaning(short, scope, _BY_MEANING) if short else []
            if self._scope.event and (kept or more):
                then = replace(scope, since=self._scope.event[0], until=self._scope.event[1] + 7 * DAY)
                more += self._index.by_words(query.weights(), then, _BY_MEANING // 2)
        found = {passage.id: passage for passage in (*kept, *passages_by_id(self._archive, more))}
        of_chats, of_documents = split_by_source(list(found.values()))
        return Ranking(
            rank_messages(self._archive, of_chats, query, self._scope.everyone.allows, self._bonus),
            rank_chunks(self._archive, of_documents, query, self.texts, self._scope.everyone.allows),
        )

    @staticmethod
    def is_hit(item: Hit, query: Query) -> bool:
        hits = item.nearby if isinstance(item, RankedChunk) else item.hits
        # "Thanks" and "ok" are fairly close to every short question.
        if item.cosine >= LEAST_COSINE and (isinstance(item, RankedChunk) or item.length > 2):
            return True
        # A word that only the model links to the question needs the model to think the whole text near it too.
        return query.on_topic(hits) and (item.cosine >= _COSINE_BESIDE_GUESS or not query.is_guess(hits))

    def relevant(self, ranking: Ranking, query: Query) -> Ranking:
        """Keep the chats if any message is a hit, and the documents if any piece is."""
        scope, messages, chunks = self._scope, ranking.messages, ranking.chunks
        if scope.people and not query.names:
            messages = [item for item in messages if any(map(scope.is_theirs, item.window()))]
        hits = [item for item in messages if self.is_hit(item, query)]
        floor = _BEHIND_BEST * hits[0].score if hits else 0.0
        # The rest of a hit's sitting ranks last, and comes only if there is room.
        sittings = {id(item.sitting) for item in hits}
        messages = [
            item
            for item in messages
            if hits and (item.nearby or id(item.sitting) in sittings or (item.cosine > 0 and item.score >= floor))
        ]
        documents = {chunk.document.id for chunk in chunks if self.is_hit(chunk, query)}
        return Ranking(messages, [chunk for chunk in chunks if chunk.document.id in documents])

    def naming(self, ranking: Ranking, query: Query) -> Ranking:
        """Keep what is near the whole of a name."""
        documents = {chunk.document.id for chunk in ranking.chunks if query.names.issubset(chunk.nearby)}
        named = {other.id for item in ranking.messages if query.names.issubset(item.hits) for other in item.window()}
        return Ranking(
            [item for item in ranking.messages if item.message.id in named],
            [c for c in ranking.chunks if c.document.id in documents],
        )

    def opening(self, document_id: int) -> Ranking:
        found = documents_by_id(self._archive, [document_id]).values()
        return Ranking(
            [],
            [
                RankedChunk(document, 0, min(len(self.texts[document.id]), CHUNK_CHARACTERS), {}, {})
                for document in found
            ],
        )
