"""The second stage of a search: score each message and each piece of a document in the passages that the index found.

Each kind of score is divided by its highest value and then weighed. docs/architecture.md says why it is not RRF.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import Document, documents_by_id
from mizeh_core.archive.messages import Message, messages_before
from mizeh_core.index.cutter import SITTING_GAP
from mizeh_core.index.passages import Passage, Texts, passage_messages
from mizeh_core.index.vectors import Unit, message_units, stored_vectors
from mizeh_core.search.query import Hits, Query, bm25, joined

REACH = 2
_OWN, _REPLY, _WINDOW, _SITTING, _COSINE = 0.7, 0.3, 2.0, 0.5, 4.0
_NEIGHBOUR, _CHUNK_COSINE, _TITLE = 0.3, 0.5, 0.7
_USUAL_MESSAGE, _USUAL_CHUNK = 20, 70


@dataclass(eq=False, slots=True)
class RankedMessage:
    message: Message
    sitting: list[Message] = field(repr=False)
    position: int
    hits: Hits
    length: int
    cosine: float = 0.0
    score: float = 0.0
    nearby: Hits = field(default_factory=dict)
    """The hits of the message and its neighbours together."""

    def window(self, reach: int = REACH) -> list[Message]:
        return self.sitting[max(self.position - reach, 0) : self.position + reach + 1]


@dataclass(eq=False)
class RankedChunk:
    document: Document
    start: int
    end: int
    hits: Hits
    """Those of its own text."""
    nearby: Hits
    """With those of the title."""
    cosine: float = 0.0
    score: float = 0.0


def _scaled(scores: Sequence[float], weight: float) -> list[float]:
    top = max(scores, default=0.0)
    return [weight * score / top if top else 0.0 for score in scores]


def _stretches(archive: Archive, passages: Sequence[Passage]) -> tuple[list[list[Message]], list[Unit]]:
    """Each passage with its neighbours, joined where they meet, and what was embedded of them."""
    stretches: list[list[Message]] = []
    units: list[Unit] = []
    for passage in sorted(passages, key=lambda p: (p.chat_id, p.first_time, p.start)):
        messages = passage_messages(archive, passage, REACH)
        units += message_units(messages[: passage.size]) if passage.embedded else []
        messages = (
            messages_before(archive, passage.chat_id or 0, passage.first_time or 0, passage.start, REACH) + messages
        )
        known = {message.id for message in stretches[-1][-2 * REACH - 2 :]} if stretches else set()
        if any(message.id in known for message in messages):
            stretches[-1] += [message for message in messages if message.id not in known]
        elif messages:
            stretches.append(messages)
    return stretches, units


def _sittings(stretches: Sequence[Sequence[Message]], is_allowed: Callable[[Message], bool]) -> Iterator[list[Message]]:
    for stretch in stretches:
        messages = [message for message in stretch if message.text and is_allowed(message)]
        edges = [
            0,
            *(i + 1 for i, (a, b) in enumerate(pairwise(messages)) if b.time - a.time > SITTING_GAP),
            len(messages),
        ]
        yield from (messages[start:end] for start, end in pairwise(edges) if end > start)


def _cosines(archive: Archive, query: Query, units: Sequence[Unit]) -> dict[str, float]:
    if query.vector is None:
        return {}
    stored = stored_vectors(archive, units)
    return {text: float(vector @ query.vector) for text, vector in stored.items() if len(vector) == len(query.vector)}


def _replies(item: RankedMessage) -> bool:
    before = item.sitting[item.position - 1] if item.position else None
    return before is not None and before.handle_id != item.message.handle_id and "?" in (before.text or "")


def _window_scores(sitting: Sequence[RankedMessage]) -> list[float]:
    """Sets each message's `nearby`, and scores it. Most messages have no hit near them, and are not visited."""
    near: dict[int, list[Hits]] = defaultdict(list)
    positions = range(len(sitting))
    for item in sitting:
        for at in positions[max(item.position - REACH, 0) : item.position + REACH + 1] if item.hits else ():
            near[at].append(item.hits)
    scores, lengths = [0.0] * len(sitting), [item.length for item in sitting]
    for at, found in near.items():
        nearby = sitting[at].nearby = found[0] if len(found) == 1 else joined(found)
        length = sum(lengths[max(at - REACH, 0) : at + REACH + 1])
        scores[at] = bm25(nearby, length / (2 * REACH + 1) / _USUAL_MESSAGE)
    return scores


def rank_messages(
    archive: Archive,
    passages: Sequence[Passage],
    query: Query,
    is_allowed: Callable[[Message], bool],
    bonus: Callable[[Message], float],
) -> list[RankedMessage]:
    """Best first. A message scores by its own words, its neighbours', its sitting's, and its meaning."""
    stretches, units = _stretches(archive, passages)
    cosines, best_cosine = _cosines(archive, query, units), dict[int, float]()
    for unit in units:
        for number in unit.message_ids:
            best_cosine[number] = max(best_cosine.get(number, 0.0), cosines.get(unit.text, 0.0))
    ranked: list[RankedMessage] = []
    windows: list[float] = []
    sittings: list[float] = []
    for messages in _sittings(stretches, is_allowed):
        sitting = [
            RankedMessage(m, messages, position, *query.hits(m.text or ""), best_cosine.get(m.id, 0.0))
            for position, m in enumerate(messages)
        ]
        whole = bm25(joined(item.hits for item in sitting if item.hits), 1.0)
        windows += _window_scores(sitting)
        ranked += sitting
        sittings += [whole] * len(sitting)
    own = [bm25(item.hits, item.length / _USUAL_MESSAGE) if item.hits else 0.0 for item in ranked]
    # A reply seldom repeats the words of the question that it answers.
    answered = [own[i - 1] if own[i - 1] and _replies(item) else 0.0 for i, item in enumerate(ranked)]
    top = max(own, default=0.0) or 1.0
    kinds = _scaled(own, _OWN), [_REPLY * score / top for score in answered], _scaled(windows, _WINDOW)
    for item, *parts in zip(ranked, *kinds, _scaled(sittings, _SITTING), strict=True):
        item.score = sum(parts) + _COSINE * item.cosine + bonus(item.message)
    return sorted(ranked, key=lambda item: (-item.score, -item.message.time, item.message.id))


def rank_chunks(
    archive: Archive, passages: Sequence[Passage], query: Query, texts: Texts, is_allowed: Callable[[Document], bool]
) -> list[RankedChunk]:
    """Best first. A piece scores by its words, its document's title, the better piece beside it, and its meaning."""
    documents = documents_by_id(archive, [passage.document_id or 0 for passage in passages])
    kept = [
        (p, documents[p.document_id])
        for p in passages
        if p.document_id in documents and is_allowed(documents[p.document_id])
    ]
    cosines = _cosines(archive, query, [Unit(texts.of(passage)) for passage, _ in kept if passage.embedded])
    ranked, own = [], []
    for passage, document in sorted(kept, key=lambda pair: (pair[1].id, pair[0].start)):
        hits, length = query.hits(texts.of(passage))
        title = {
            concept: (_TITLE * value, count) for concept, (value, count) in query.hits(document.heading)[0].items()
        }
        chunk = RankedChunk(document, passage.start, passage.start + passage.size, hits, joined([hits, title]))
        chunk.cosine = cosines.get(texts.of(passage), 0.0)
        ranked.append(chunk)
        own.append(bm25(chunk.nearby, length / _USUAL_CHUNK))
    scores = _scaled(own, 1.0)
    beside = [0.0] * len(ranked)
    for i, (first, second) in enumerate(pairwise(ranked)):
        if first.document is second.document and not texts[first.document.id][first.end : second.start].strip():
            beside[i], beside[i + 1] = max(beside[i], scores[i + 1]), scores[i]
    for chunk, score, neighbour in zip(ranked, scores, beside, strict=True):
        chunk.score = score + _NEIGHBOUR * neighbour + _CHUNK_COSINE * chunk.cosine
    return sorted(ranked, key=lambda chunk: (-chunk.score, -(chunk.document.time or 0)))
