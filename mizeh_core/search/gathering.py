"""Filling the budget with evidence: first what is quoted, then the best of the rankings."""

from collections.abc import Iterable, Sequence

from mizeh_core.archive.documents import Document
from mizeh_core.archive.messages import Message
from mizeh_core.search.evidence import Collector
from mizeh_core.search.expansion import add_documents, add_messages, add_whole_or_part
from mizeh_core.search.lookup import Candidate, Lookup
from mizeh_core.search.query import Query
from mizeh_core.search.ranking import RankedChunk, RankedMessage
from mizeh_core.search.surroundings import Surroundings
from mizeh_core.search.topical import LEAST_COSINE, Hit, Ranking

_RIVAL, _COMPARED = 0.6, 5
_SHARE_OF_SURROUNDINGS = 0.7


def _strength(item: Hit, query: Query) -> float:
    # Words scattered over several messages say less than the same words in one.
    own, nearby = (query.coverage(query.strengths(hits)) for hits in (item.hits, item.nearby))
    words = nearby if isinstance(item, RankedChunk) else (own + nearby) / 2
    return max(words, item.cosine if item.cosine >= LEAST_COSINE else 0.0)


def _fairly(lookup: Lookup, ranked: list[RankedMessage]) -> list[RankedMessage]:
    """With several people, each one's best message comes first."""
    people = lookup.scope.people if len(lookup.scope.people) > 1 else []
    firsts = [next((i for i in ranked if i.hits and i.message.handle_id in p.handle_ids), None) for p in people]
    return list(dict.fromkeys([*filter(None, firsts), *ranked]))


def _quoted_first(chunks: list[RankedChunk], quoted: Sequence[Candidate]) -> list[RankedChunk]:
    top, firsts = max((chunk.score for chunk in chunks), default=1.0), []
    for found in quoted:
        if isinstance(found.item, Document):
            holders = (c for c in chunks if c.document.id == found.item.id and c.start <= found.start < c.end)
            made = RankedChunk(found.item, found.start, found.start + len(found.text), {}, {})
            firsts.append(next(holders, made))
            firsts[-1].score = top
    return list(dict.fromkeys([*firsts, *chunks]))


def gather(collector: Collector, lookup: Lookup, ranking: Ranking, quoted: Sequence[Candidate]) -> None:
    """Chats and documents are ranked apart. The one that is quoted first leads, and a close rival gets a share."""
    query, budget = lookup.query, collector.left
    strengths = [
        max((_strength(i, query) for i in items[:_COMPARED]), default=0.0)
        for items in (ranking.messages, ranking.chunks)
    ]
    has_both = len({found.item.is_document for found in quoted}) > 1
    is_close = has_both or min(strengths) >= _RIVAL * max(strengths) > 0
    chunks = _quoted_first(ranking.chunks, quoted)
    documents_lead = quoted[0].item.is_document if quoted else strengths[1] >= strengths[0]
    if documents_lead and chunks:
        whole, share = len(lookup.texts[chunks[0].document.id]), budget * 3 // 4 if is_close else budget
        add_documents(collector, chunks, lookup.texts, max(share, whole) if whole <= budget else share)
    for found in quoted:
        if not isinstance(found.item, Document):
            add_whole_or_part(collector, found.item, query)
            for message in (*found.lead_in, *found.run_on):
                collector.add_message(message, [found.item])
    if is_close or not documents_lead:
        add_messages(
            collector, _fairly(lookup, ranking.messages), budget // 3 if is_close and not documents_lead else 0
        )
    if is_close and not documents_lead:
        add_documents(collector, chunks, lookup.texts, collector.left)


def gather_with_surroundings(
    collector: Collector, lookup: Lookup, ranking: Ranking, quoted: Sequence[Candidate], around: Iterable[Surroundings]
) -> None:
    """For an unsure answer. The conversations around its candidates get most of the budget."""
    room, kept, sizes = int(collector.left * _SHARE_OF_SURROUNDINGS), list[Surroundings](), dict[Message, int]()
    for one in around:
        more = {**sizes, **{message: collector.size_of(message) for message in one.messages}}
        if sum(more.values()) > room:
            break
        kept, sizes = [*kept, one], more
    with collector.keeping_back(sum(sizes.values())):
        gather(collector, lookup, ranking, quoted)
    for one in kept:
        for message in (one.hit, *one.messages):
            collector.add_message(message, one.messages)
