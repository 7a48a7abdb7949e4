"""A plain search: messages and pieces of documents, best first. The fields are a public contract."""

from itertools import chain, zip_longest
from typing import Literal

from typing_extensions import TypedDict

from mizeh_core.archive.filter import Source
from mizeh_core.archive.messages import Message
from mizeh_core.browsing.conversation import sender_of, title_of
from mizeh_core.errors import MizehError
from mizeh_core.language.clock import to_iso
from mizeh_core.language.sentence import Sentence
from mizeh_core.people.directory import Directory
from mizeh_core.question.types import Plan
from mizeh_core.search.evidence import document_id, message_id
from mizeh_core.search.query import Query
from mizeh_core.search.ranking import RankedChunk
from mizeh_core.search.scope import Scope
from mizeh_core.search.searcher import Searcher
from mizeh_core.search.topical import LEAST_COSINE, Hit, Topical
from mizeh_core.sources.records import Derivation

# Every page ranks the same passages, so that pages neither overlap nor skip.
_PASSAGES = 100
_HIT_CHARACTERS = 1_000


class SearchHit(TypedDict):
    id: str
    kind: Literal["message", "document"]
    title: str
    sender: str
    time: str | None
    text: str
    derivation: Derivation


class SearchPage(TypedDict):
    hits: list[SearchHit]
    next_offset: int | None


def search_plan(text: str, people: list[int], source: Source, since: str | None, until: str | None) -> Plan:
    """Every word is searched for: none is read as a name, a period or a kind."""
    s = Sentence(text)
    words = [word.text for word in s.words]
    if not words:
        raise MizehError("There is no word to search for: give at least one.")
    return Plan(
        kind="search",
        confidence=1.0,
        subject=source,
        topic=[word for i, word in enumerate(words) if not s.is_stop(i)] or words,
        hints=[],
        wanted="",
        sort_words=[],
        wording=text,
        since=since,
        until=until,
        sense="written",
        limit=0,
        is_mine=False,
        means_group=False,
        link="",
        name_positions=[],
        text=text,
        people=people,
        role="any",
        named=people,
        names=[],
        not_people=[],
        stranger="",
        chats=[],
        not_chats=[],
        document=None,
        item="",
        cursor=0,
        steps_back=0,
    )


def _message_hit(directory: Directory, message: Message) -> SearchHit:
    text = message.text or ""
    return SearchHit(
        id=message_id(message),
        kind="message",
        title=title_of(directory, message.chat_id),
        sender=sender_of(directory, message),
        time=to_iso(message.time),
        text=text if len(text) <= _HIT_CHARACTERS else f"{text[:_HIT_CHARACTERS]}…",
        derivation=message.derivation or "",
    )


def _document_hit(directory: Directory, chunk: RankedChunk, text: str) -> SearchHit:
    document = chunk.document
    return SearchHit(
        id=document_id(document, chunk.start),
        kind="document",
        title=document.title,
        sender=directory.name_of(document.handle_id),
        time=None if document.time is None else to_iso(document.time),
        text=text[chunk.start : chunk.end].strip(),
        derivation=document.derivation,
    )


def _ranked(topical: Topical, scope: Scope, query: Query) -> list[Hit]:
    """Chats and documents are scored apart, so they take turns. What holds more of the words comes first."""
    ranking, only = topical.rank(query, scope.involving, _PASSAGES), scope.involving
    messages = [m for m in ranking.messages if only.allows(m.message) and (m.hits or m.cosine >= LEAST_COSINE)]
    chunks = [c for c in ranking.chunks if only.allows(c.document) and (c.hits or not c.start or c.cosine)]
    in_turns = [hit for hit in chain.from_iterable(zip_longest(messages, chunks)) if hit and topical.is_hit(hit, query)]
    return sorted(in_turns, key=lambda hit: -len(hit.nearby if isinstance(hit, RankedChunk) else hit.hits))


def find_hits(searcher: Searcher, directory: Directory, plan: Plan, offset: int, limit: int) -> SearchPage:
    scope = Scope(plan, directory)
    topical = searcher.topical(scope)
    ranked = searcher.with_index(lambda: _ranked(topical, scope, searcher.query(plan)))
    hits = [
        _document_hit(directory, hit, topical.texts[hit.document.id])
        if isinstance(hit, RankedChunk)
        else _message_hit(directory, hit.message)
        for hit in ranked[offset : offset + limit]
    ]
    return SearchPage(hits=hits, next_offset=offset + limit if offset + limit < len(ranked) else None)
