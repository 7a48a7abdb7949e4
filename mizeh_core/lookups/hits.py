"""What a search finds: by words and meaning, or as a list by date."""

import heapq
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from mizeh_core.archive.documents import Document, document_text, select_documents
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import Message, count_messages, messages_within, select_messages, with_media
from mizeh_core.language.text import chunk_spans
from mizeh_core.lookups.access import Access
from mizeh_core.lookups.exchanges import Hit, Piece, exchange_of
from mizeh_core.lookups.sieve import Sieve
from mizeh_core.search.finder import Finder, is_hit
from mizeh_core.search.lines import Line, held_by
from mizeh_core.search.lookup import Lookup
from mizeh_core.search.query import GUESSED
from mizeh_core.search.ranking import rank
from mizeh_core.search.scope import Scope

# Every page ranks the same passages, so that pages neither overlap nor skip.
_MESSAGES_READ = 1000
# A list that must read each text to know whether it counts stops counting this far past its page, and sooner if it
# must parse them.
_COUNTED_AHEAD, _PARSED_AHEAD = 30, 5
_FIRST_PAGE = 20
_FEW_ATTACHMENTS = 5000
_SKIMMED_FOR_EACH = 20
_PIECE_CHARACTERS = 300


class Hits(NamedTuple):
    found: list[Hit]
    """From the first, and at least to the end of the page."""
    total: int
    is_total_cut: bool = False
    unmatched: tuple[str, ...] = ()


def time_of(hit: Hit) -> int:
    return hit.time if isinstance(hit, Message) else hit.document.time or 0


def _counted(passing: Iterator[Hit], sieve: Sieve, end: int) -> Hits:
    found = list(islice(passing, end + (_PARSED_AHEAD if sieve.parses else _COUNTED_AHEAD)))
    return Hits(found, len(found), is_total_cut=next(passing, None) is not None)


def _is_sure(lookup: Lookup, line: Line, concept: int) -> bool:
    return lookup.query.sure(held_by(lookup, line), concept) > GUESSED


def _repeats_last(best_first: list[Line]) -> list[Line]:
    """Ten messages that say only "Dad" tell no more than the first."""
    firsts = {line.text: line for line in reversed(best_first)}
    return sorted(best_first, key=lambda line: firsts[line.text] is not line)


def ranked(
    access: Access, scope: Scope, sieve: Sieve, *, newest: bool = False, anyones: bool = False, end: int = 0
) -> Hits:
    """With `anyones`, the scope's people only come sooner, and what others wrote is searched too.

    `end` is the position after the page's last.
    """
    finder, only = Finder(access.searcher, scope, access.calendar), scope.everyone if anyones else scope.involving
    lookup = finder.lookup
    passages = finder.passages(lookup.query, only, _MESSAGES_READ)
    if anyones and scope.people:
        passages += finder.passages(lookup.query, scope.involving) + finder.passages(lookup.name, only)
    lines = [line for line in rank(lookup, finder.reader(passages).lines()) if only.allows(line.item)]
    if skimmer := access.skimmer:
        lines = [line for line in lines if line.item.is_document or not all(map(skimmer.is_routine, line.window()))]
    # A title is a hit for its document's opening alone.
    lines = [line for line in lines if line.hits or line.cosine or not line.start]
    best_first = _repeats_last([line for line in lines if is_hit(lookup, line)])
    concepts = dict(enumerate(lookup.query.concepts))
    unmatched = tuple(c.word for i, c in concepts.items() if not any(_is_sure(lookup, line, i) for line in best_first))
    if newest:
        # By date, what is only near in meaning would bury what holds the words.
        best_first = [line for line in best_first if any(_is_sure(lookup, line, i) for i in concepts)] or best_first

    def passes(hit: Hit) -> bool:
        if isinstance(hit, Message):
            return any(map(sieve.passes, exchange_of(access, hit)))
        return sieve.admits(hit.document) and sieve.passes_text(lookup.texts[hit.document.id][hit.start : hit.end])

    hits = [n.item if isinstance(n.item, Message) else Piece(n.item, n.start, n.end) for n in best_first]
    hits = sorted(hits, key=time_of, reverse=True) if newest else hits
    found = _counted(filter(passes, hits), sieve, end) if sieve else Hits(hits, len(hits))
    return found._replace(unmatched=unmatched)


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


def _holding(access: Access, only: Filter, sieve: Sieve, *, newest: bool) -> Iterator[Message]:
    """In order of time, those that SQL cannot rule out. What is rare is not looked for by reading everything."""
    archive, holding, order = access.archive, sieve.holding, reversed if newest else iter
    if holding.media and (few := with_media(archive, holding.media, _FEW_ATTACHMENTS)) is not None:
        yield from filter(only.allows, order(few))
    elif sieve.phrase and (stretches := access.searcher.sketches.stretches(sieve.phrase, only, newest=newest)):
        for since, until, spans in stretches:
            then = replace(only, since=max(since, only.since), until=min(until, only.until))
            yield from order(messages_within(archive, spans, then, holding))
    else:
        yield from select_messages(archive, only, oldest_first=not newest, page=_FIRST_PAGE, holding=holding)


def listed(access: Access, only: Filter, sieve: Sieve, *, newest: bool, end: int) -> Hits:
    """`end` is the position after the page's last."""
    archive, documents = access.archive, select_documents(access.archive, only)
    messages = _holding(access, only, sieve, newest=newest)
    is_cut, skimmer = False, None if sieve else access.skimmer
    if skimmer:
        some = list(islice(messages, _SKIMMED_FOR_EACH * end))
        messages, is_cut = iter(skimmer.kept(some)), len(some) == _SKIMMED_FOR_EACH * end
    streams = filter(sieve.passes, messages), _pieces(access, documents if newest else documents[::-1], sieve)
    in_order: Iterator[Hit] = heapq.merge(*streams, key=time_of, reverse=newest)
    if not sieve and not skimmer:
        return Hits(list(islice(in_order, end)), count_messages(archive, only) + len(documents))
    found = _counted(in_order, sieve, end)
    return found._replace(is_total_cut=is_cut or found.is_total_cut)
