"""Filling the budget with evidence: first what is quoted, then the lines that say most for their room."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from mizeh_core.archive.documents import Document
from mizeh_core.archive.messages import Message
from mizeh_core.search.evidence import Collector
from mizeh_core.search.expansion import add_document, add_whole_or_part
from mizeh_core.search.lines import Line
from mizeh_core.search.lookup import Candidate, Lookup

_SHORT_DOCUMENT = 1200
"""In characters. Such a document is one matter, and comes whole."""
_LEAST_SHARE = 1e-4
"""Beside the best line's. Below it a line is only noise."""
_LEAST_FOR_DOCUMENT, _MOST_FOR_DOCUMENT = 0.3, 0.75


def _pieces(lookup: Lookup, ranking: Sequence[Line]) -> Iterator[Line]:
    """With each short document as one piece."""
    shares = defaultdict[Document, float](float)
    for line in ranking:
        if isinstance(line.item, Document) and len(lookup.texts[line.item.id]) <= _SHORT_DOCUMENT:
            shares[line.item] += line.share
        else:
            yield line
    yield from (Line(document, lookup.texts[document.id], {}, 0, share=share) for document, share in shares.items())


def _fairly(lookup: Lookup, lines: list[Line]) -> list[Line]:
    """With several people, each one's best message comes first."""
    people = lookup.scope.people if len(lookup.scope.people) > 1 else []
    firsts = [next((line for line in lines if line.hits and line.item.handle_id in p.handle_ids), None) for p in people]
    return list(dict.fromkeys([*filter(None, firsts), *lines]))


def _worth_their_room(collector: Collector, lookup: Lookup, ranking: Sequence[Line]) -> list[Line]:
    """Best first."""
    least = _LEAST_SHARE * max((line.share for line in ranking), default=0.0)
    lines = (n for n in _pieces(lookup, ranking) if n.share >= least and not collector.holds(n.item, n.start))
    sizes = {n: collector.size_of(n.item) if isinstance(n.item, Message) else len(n.text) for n in lines}
    chosen, room = [], collector.left
    for line in _fairly(lookup, sorted(sizes, key=lambda line: -line.share / sizes[line])):
        if sizes[line] <= room:
            chosen.append(line)
            room -= sizes[line]
    return _fairly(lookup, sorted(chosen, key=lambda line: -line.share))


def _add_quoted_document(collector: Collector, lookup: Lookup, ranking: Sequence[Line], quoted: Candidate) -> None:
    """It comes whole if it fits, and else has the part of the budget that its share of the ranking earns."""
    assert isinstance(quoted.item, Document)
    text, own = lookup.texts[quoted.item.id], [line for line in ranking if line.item == quoted.item]
    holder = next((line for line in own if line.start <= quoted.start < line.end), None)
    first = holder or Line(quoted.item, text[quoted.start : quoted.start + len(quoted.text)], {}, 0, quoted.start)
    share = sum(line.share for line in own) / (sum(line.share for line in ranking) or 1.0)
    is_alone = len(own) == len(ranking)
    room = int(collector.left * (1 if is_alone else min(max(share, _LEAST_FOR_DOCUMENT), _MOST_FOR_DOCUMENT)))
    pieces = list(dict.fromkeys([first, *own]))
    add_document(collector, pieces, text, collector.left if len(text) <= collector.left else room)


def gather(collector: Collector, lookup: Lookup, ranking: Sequence[Line], quoted: Sequence[Candidate]) -> None:
    for found in quoted:
        if isinstance(found.item, Message):
            add_whole_or_part(collector, found.item, lookup.query)
            for message in (*found.lead_in, *found.run_on):
                collector.add_message(message, [found.item])
        elif found is quoted[0]:
            _add_quoted_document(collector, lookup, ranking, found)
        elif not collector.holds(found.item, found.start):
            text = lookup.texts[found.item.id]
            is_short = len(text) <= min(_SHORT_DOCUMENT, collector.left)
            collector.add_excerpt(found.item, *((text, 0) if is_short else (found.text, found.start)))
    chosen = _worth_their_room(collector, lookup, ranking)
    wanted = {line.item for line in chosen}
    for line in chosen:
        if isinstance(line.item, Document):
            collector.add_excerpt(line.item, line.text, line.start)
        else:
            for message in (line.item, *filter(wanted.__contains__, line.window())):
                collector.add_message(message, line.window())
