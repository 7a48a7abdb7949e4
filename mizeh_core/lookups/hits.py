"""What a search finds: by words and meaning, or as a list by date."""

import heapq
from collections.abc import Iterator
from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

from mizeh_core.archive.documents import Document, document_text, select_documents
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import Message, count_by_handle, select_messages
from mizeh_core.language.text import chunk_spans
from mizeh_core.lookups.access import Access
from mizeh_core.lookups.conversation import title_of
from mizeh_core.lookups.exchanges import Hit, Piece, exchange_of
from mizeh_core.lookups.sieve import Sieve
from mizeh_core.search.query import GUESSED, Query
from mizeh_core.search.query import Hits as WordHits
from mizeh_core.search.ranking import RankedChunk, RankedMessage
from mizeh_core.search.scope import Scope
from mizeh_core.search.topical import LEAST_COSINE
from mizeh_core.search.topical import Hit as Ranked

# Every page ranks the same passages, so that pages neither overlap nor skip.
_PASSAGES = 100
# A list that must read each text to know whether it counts stops counting this far past its page.
_COUNTED_AHEAD = 200
_SKIMMED_FOR_EACH = 20
_PIECE_CHARACTERS = 300
# Beside the share of the words that stand near a hit, and its cosine, which count for 1 each.
_OWN_WORDS, _FAVOURED = 0.2, 0.7


class Hits(NamedTuple):
    found: list[Hit]
    """From the first, and at least to the end of the page."""
    total: int
    is_total_cut: bool = False
    unmatched: tuple[str, ...] = ()


def time_of(hit: Hit) -> int:
    return hit.time if isinstance(hit, Message) else hit.document.time or 0


def _held(item: Ranked) -> WordHits:
    return item.nearby if isinstance(item, RankedChunk) else item.hits


def _is_sure(query: Query, item: Ranked, concept: int) -> bool:
    return query.sure(_held(item), concept) > GUESSED


class _Scorer:
    """One scale for messages and for pieces of documents."""

    def __init__(self, access: Access, query: Query, favoured: Scope | None) -> None:
        self._directory, self._query, self._favoured = access.directory, query, favoured
        self._in_label = cache(query.in_label)
        self._whole_weight = sum(concept.weight for concept in query.concepts) or 1.0
        self._whole_value = sum(max(concept.values.values(), default=0.0) for concept in query.concepts) or 1.0

    def __call__(self, item: Ranked) -> float:
        query, stored = self._query, item.document if isinstance(item, RankedChunk) else item.message
        label = f"{title_of(self._directory, stored.chat_id)} {stored.sender}" if isinstance(stored, Message) else ""
        labelled, near = self._in_label(label), query.strengths(item.nearby)
        covered = sum(c.weight * max(near.get(i, 0.0), labelled.get(i, 0.0)) for i, c in enumerate(query.concepts))
        own = sum(value for value, _ in item.hits.values()) / self._whole_value
        is_favoured = self._favoured is not None and self._favoured.is_theirs(stored)
        return covered / self._whole_weight + item.cosine + _OWN_WORDS * own + _FAVOURED * is_favoured


def _repeats_last(best_first: list[Ranked]) -> list[Ranked]:
    """Ten messages that say only "Dad" tell no more than the first."""
    firsts = {item.message.text: item for item in reversed(best_first) if isinstance(item, RankedMessage)}
    return sorted(
        best_first, key=lambda item: isinstance(item, RankedMessage) and firsts[item.message.text] is not item
    )


def ranked(access: Access, scope: Scope, sieve: Sieve, *, newest: bool = False, favoured: Scope | None = None) -> Hits:
    """What the people of `favoured` wrote, and their one-to-one chats, come sooner."""
    topical, query, only = access.searcher.topical(scope), access.searcher.query(scope.plan), scope.involving
    ranking = topical.rank(query, only, _PASSAGES)
    ranking = ranking.joined(topical.rank(query, favoured.involving)) if favoured else ranking
    messages = [m for m in ranking.messages if only.allows(m.message) and (m.hits or m.cosine >= LEAST_COSINE)]
    if skimmer := access.skimmer:
        messages = [item for item in messages if not all(map(skimmer.is_routine, item.window()))]
    chunks = [c for c in ranking.chunks if only.allows(c.document) and (c.hits or not c.start or c.cosine)]
    candidates: list[Ranked] = [*messages, *chunks]
    on_topic = [item for item in candidates if topical.is_hit(item, query)]
    best_first = _repeats_last(sorted(on_topic, key=_Scorer(access, query, favoured), reverse=True))
    concepts = range(len(query.concepts))
    unmatched = tuple(query.concepts[i].word for i in concepts if not any(_is_sure(query, h, i) for h in best_first))
    if newest:
        # By date, what is only near in meaning would bury what holds the words.
        best_first = [item for item in best_first if any(_is_sure(query, item, i) for i in concepts)] or best_first

    def passes(hit: Hit) -> bool:
        if isinstance(hit, Message):
            return any(map(sieve.passes, exchange_of(access, hit)))
        return sieve.admits(hit.document) and sieve.passes_text(topical.texts[hit.document.id][hit.start : hit.end])

    hits = [h.message if isinstance(h, RankedMessage) else Piece(h.document, h.start, h.end) for h in best_first]
    found = list(filter(passes, hits)) if sieve else hits
    return Hits(sorted(found, key=time_of, reverse=True) if newest else found, len(found), unmatched=unmatched)


def _pieces(access: Access, documents: list[Document], sieve: Sieve) -> Iterator[Hit]:
    """Each document's opening, or each piece of it that holds what is wanted."""
    for document in filter(sieve.admits, documents):
        if not sieve.reads_text:
            yield Piece(document, 0, _PIECE_CHARACTERS)
        elif sieve.passes_text(text := document_text(access.archive, document.id)):
            spans = chunk_spans(text, _PIECE_CHARACTERS)
            # A phrase can run on from one piece into the next.
            joined = ((start, end) for (start, _), (_, end) in pairwise(spans))
            holding = [span for span in spans if sieve.passes_text(text[slice(*span)])]
            holding = holding or [span for span in joined if sieve.passes_text(text[slice(*span)])]
            yield from (Piece(document, *span) for span in holding)


def listed(access: Access, only: Filter, sieve: Sieve, *, newest: bool, end: int) -> Hits:
    """`end` is the position after the page's last."""
    archive, documents = access.archive, select_documents(access.archive, only)
    messages = select_messages(archive, only, oldest_first=not newest, holding=sieve.holding)
    is_cut, skimmer = False, None if sieve else access.skimmer
    if skimmer:
        some = list(islice(messages, _SKIMMED_FOR_EACH * end))
        messages, is_cut = iter(skimmer.kept(some)), len(some) == _SKIMMED_FOR_EACH * end
    streams = filter(sieve.passes, messages), _pieces(access, documents if newest else documents[::-1], sieve)
    in_order: Iterator[Hit] = heapq.merge(*streams, key=time_of, reverse=newest)
    if not sieve and not skimmer:
        return Hits(list(islice(in_order, end)), count_by_handle(archive, only).total() + len(documents))
    found = list(islice(in_order, end + _COUNTED_AHEAD))
    return Hits(found, len(found), is_total_cut=is_cut or len(found) == end + _COUNTED_AHEAD)
