"""Questions on a topic: find passages in the index, rank what they hold, and gather the evidence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import documents_by_id
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import Message
from mizeh_core.index.cutter import CHUNK_CHARACTERS
from mizeh_core.index.passages import Texts, passages_by_id, split_by_source
from mizeh_core.index.protocol import Index
from mizeh_core.language.clock import DAY
from mizeh_core.language.speech_acts import asks_for_something
from mizeh_core.search.evidence import Collector, Quote
from mizeh_core.search.expansion import add_documents, add_messages, add_whole_or_part, excerpt, reply_to
from mizeh_core.search.query import Query
from mizeh_core.search.ranking import RankedChunk, RankedMessage, rank_chunks, rank_messages
from mizeh_core.search.scope import Scope

_BY_WORDS, _BY_MEANING, _QUOTES = 16, 12, 3
# One more passage is ranked for each of this many characters of budget.
_PER_RUN, _PER_PIECE, _LEAST_PIECES = 600, 400, 24
_SENDER, _EVENT = 1.0, 2.0
# With no word in common, this cosine is where unrelated texts stop. Messages far below the best are only noise.
_LEAST_COSINE, _COSINE_BESIDE_GUESS, _BEHIND_BEST = 0.5, 0.3, 0.3
_WEAK_COVERAGE, _RIVAL = 0.34, 0.6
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


@dataclass
class Gathered:
    collector: Collector
    quotes: list[Quote]
    document: int | None = None
    is_closest: bool = False


class Topical:
    def __init__(self, archive: Archive, index: Index, scope: Scope, budget: int) -> None:
        self._archive, self._index, self._scope, self._budget = archive, index, scope, budget
        self._texts = Texts(archive)

    def _bonus(self, message: Message) -> float:
        scope = self._scope
        is_theirs = message.handle_id in scope.handles
        is_speaker = message.handle_id in scope.mine if scope.is_outgoing else is_theirs
        # People tell of a thing on the day, or in the week after it.
        is_then = scope.event is not None and scope.event[0] <= message.time <= scope.event[1] + 7 * DAY
        return _SENDER * is_speaker + _EVENT * is_then

    def rank(self, query: Query, scope: Filter, limit: int = _BY_WORDS) -> Ranking:
        """Everything in the passages found, hit or not."""
        with self._index.held():
            ids = self._index.by_words(query.weights(), scope, max(limit, _LEAST_PIECES, self._budget // _PER_PIECE))
            # A run of messages is many times a piece of a document to rank, so fewer of them are.
            of_chats, of_documents = split_by_source(passages_by_id(self._archive, ids))
            kept = [*of_chats[: max(limit, self._budget // _PER_RUN)], *of_documents]
            more = self._index.by_meaning(query.vector.tolist(), scope, _BY_MEANING) if query.vector is not None else []
            if self._scope.event and (kept or more):
                then = replace(scope, since=self._scope.event[0], until=self._scope.event[1] + 7 * DAY)
                more += self._index.by_words(query.weights(), then, _BY_MEANING // 2)
        found = {passage.id: passage for passage in (*kept, *passages_by_id(self._archive, more))}
        of_chats, of_documents = split_by_source(list(found.values()))
        return Ranking(
            rank_messages(self._archive, of_chats, query, self._scope.everyone.allows, self._bonus),
            rank_chunks(self._archive, of_documents, query, self._texts, self._scope.everyone.allows),
        )

    @staticmethod
    def is_hit(item: Hit, query: Query) -> bool:
        hits = item.nearby if isinstance(item, RankedChunk) else item.hits
        # "Thanks" and "ok" are fairly close to every short question.
        if item.cosine >= _LEAST_COSINE and (isinstance(item, RankedChunk) or item.length > 2):
            return True
        # A word that only the model links to the question needs the model to think the whole text near it too.
        return query.on_topic(hits) and (item.cosine >= _COSINE_BESIDE_GUESS or not query.is_guess(hits))

    def relevant(self, ranking: Ranking, query: Query) -> Ranking:
        """Keep the chats if any message is a hit, and the documents if any piece is."""
        scope, messages, chunks = self._scope, ranking.messages, ranking.chunks
        if scope.people and not query.names:
            messages = [item for item in messages if any(scope.is_theirs(other.message) for other in item.window())]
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

    def speaks_of_it(self, ranking: Ranking, query: Query) -> bool:
        """Whether the people themselves do: a hit is theirs, or is a question that they answered."""
        scope = self._scope

        def answers(item: RankedMessage) -> bool:
            later = item.sitting[item.position + 1 : item.position + 3]
            return any(scope.is_theirs(other.message) for other in later) and asks_for_something(
                item.message.text or ""
            )

        hits = (item for item in ranking.messages if self.is_hit(item, query))
        return bool(ranking.chunks) or any(scope.is_theirs(item.message) or answers(item) for item in hits)

    def naming(self, ranking: Ranking, query: Query) -> Ranking:
        """Keep what is near the whole of a name."""
        documents = {chunk.document.id for chunk in ranking.chunks if query.names.issubset(chunk.nearby)}
        named = {id(other) for item in ranking.messages if query.names.issubset(item.hits) for other in item.window()}
        return Ranking(
            [item for item in ranking.messages if id(item) in named],
            [c for c in ranking.chunks if c.document.id in documents],
        )

    def opening(self, document_id: int) -> Ranking:
        found = documents_by_id(self._archive, [document_id]).values()
        return Ranking(
            [],
            [
                RankedChunk(document, 0, min(len(self._texts[document.id]), CHUNK_CHARACTERS), {}, {})
                for document in found
            ],
        )

    def gather(self, ranking: Ranking, query: Query) -> Gathered:
        """Chats and documents are ranked apart. Whichever has the stronger hit goes first."""
        collector = Collector(self._scope.directory, self._budget)
        messages, chunks = self._fairly(ranking.messages), ranking.chunks
        of_chats, of_documents = (
            max((self._strength(item, query) for item in items[:5]), default=-1.0) for items in (messages, chunks)
        )
        documents_lead = of_documents > of_chats or (
            of_documents == of_chats and self._scope.plan["subject"] != "messages"
        )
        is_close = min(of_chats, of_documents) >= _RIVAL * max(of_chats, of_documents) > 0
        quotes: list[list[Quote]] = []
        if documents_lead and chunks:
            whole = len(self._texts[chunks[0].document.id])
            share = self._budget * 3 // 4 if is_close else self._budget
            add_documents(collector, chunks, self._texts, max(share, whole) if whole <= self._budget else share)
            quotes.append(list(self._quote_chunks(collector, chunks, query)))
        if messages and (is_close or not documents_lead):
            quotes.append(list(self._quote_messages(collector, messages, query)))
            add_messages(collector, messages, reserve=self._budget // 3 if is_close and not documents_lead else 0)
        if is_close and not documents_lead:
            add_documents(collector, chunks, self._texts, collector.left)
            quotes.append(list(self._quote_chunks(collector, chunks, query)))
        chosen = (
            [*quotes[0][: _QUOTES - len(quotes[1:])], *(quote for rest in quotes[1:] for quote in rest[:1])]
            if quotes
            else []
        )
        best = max(of_chats, of_documents)
        document = chunks[0].document.id if documents_lead and chunks else None
        return Gathered(collector, chosen, document, bool(ranking) and best < _WEAK_COVERAGE)

    @staticmethod
    def _strength(item: Hit, query: Query) -> float:
        # Words scattered over several messages say less than the same words in one.
        own = query.coverage(item.nearby if isinstance(item, RankedChunk) else item.hits)
        return max((own + query.coverage(item.nearby)) / 2, item.cosine if item.cosine >= _LEAST_COSINE else 0.0)

    def _fairly(self, ranked: list[RankedMessage]) -> list[RankedMessage]:
        """With several people, each one's best message comes first."""
        people = self._scope.people if len(self._scope.people) > 1 else []
        firsts = [
            next((item for item in ranked if item.hits and item.message.handle_id in person.handle_ids), None)
            for person in people
        ]
        return list(dict.fromkeys([*(item for item in ranked if item in firsts), *ranked]))

    def _quote_messages(self, collector: Collector, ranked: Sequence[RankedMessage], query: Query) -> Iterator[Quote]:
        """Quoted messages and their replies are the first evidence."""
        hits = [item for item in ranked if item.hits or self.is_hit(item, query)]
        hits = (
            [item for item in hits if item.message.handle_id in self._scope.mine] if self._scope.is_outgoing else hits
        )
        strongest = max((self._strength(item, query) for item in hits[:5]), default=0.0)
        for item in [item for item in hits if self._strength(item, query) >= _RIVAL * strongest][:_QUOTES]:
            message = item.message
            if not collector.holds(message):
                add_whole_or_part(collector, message, query)
                reply = reply_to(self._archive, message, self._scope.everyone.allows)
                reply = (
                    reply if reply and not collector.holds(reply) and collector.add_message(reply, [message]) else None
                )
                quote = collector.quote_message(message, excerpt(message.text or "", query))
                yield replace(quote, after=[collector.quote_message(reply)] if reply else [])

    def _quote_chunks(self, collector: Collector, ranked: Sequence[RankedChunk], query: Query) -> Iterator[Quote]:
        worded = [chunk for chunk in ranked if query.on_topic(chunk.hits)] or ranked[:1]
        for chunk in [chunk for chunk in worded if chunk.score >= _RIVAL * worded[0].score][:_QUOTES]:
            text = self._texts[chunk.document.id][chunk.start : chunk.end]
            yield collector.quote_document(
                chunk.document, excerpt(text, query, whole_if_short=not query.on_topic(chunk.hits) or len(text) < 200)
            )
