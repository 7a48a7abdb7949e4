"""The lines around a place in a document. The fields are a public contract."""

import re
from bisect import bisect_right
from typing import Literal

from typing_extensions import TypedDict

from mizeh_core.archive.database import Archive
from mizeh_core.archive.documents import document_text
from mizeh_core.browsing.places import DocumentPlace, check_range
from mizeh_core.language.clock import to_iso
from mizeh_core.people.directory import Directory
from mizeh_core.search.evidence import document_id
from mizeh_core.sources.records import Derivation

# A line of over 500 characters counts as several, cut at a space if it has one, so that a page is bounded.
_LINE = re.compile(r"[^\n]{0,500}(?:\n|\Z)|[^\n]{1,499} |[^\n]{500}")


class DocumentLine(TypedDict):
    id: str
    number: int
    text: str
    is_hit: bool


class DocumentPage(TypedDict):
    kind: Literal["document"]
    title: str
    sender: str
    time: str | None
    url: str | None
    derivation: Derivation
    lines: list[DocumentLine]
    line_count: int
    earlier: str | None
    """The id of the line just before these, if there is one."""
    later: str | None


def _line_starts(text: str) -> list[int]:
    return [line.start() for line in _LINE.finditer(text) if line[0]] or [0]


def lines_around(archive: Archive, directory: Directory, place: DocumentPlace, before: int, after: int) -> DocumentPage:
    text = document_text(archive, place.document.id)
    starts = _line_starts(text)
    hit = bisect_right(starts, place.start) - 1
    return _page(directory, place, text, starts, range(max(hit - before, 0), hit + after + 1))


def lines_from(archive: Archive, directory: Directory, place: DocumentPlace, line: int, limit: int) -> DocumentPage:
    text = document_text(archive, place.document.id)
    starts = _line_starts(text)
    check_range("line", line, 1, len(starts))
    return _page(directory, place, text, starts, range(line - 1, line - 1 + limit))


def _page(directory: Directory, place: DocumentPlace, text: str, starts: list[int], wanted: range) -> DocumentPage:
    document, ends, hit = place.document, [*starts[1:], len(text)], bisect_right(starts, place.start) - 1
    shown = range(wanted.start, min(wanted.stop, len(starts)))
    lines = [
        DocumentLine(
            id=document_id(document, starts[i]), number=i + 1, text=text[starts[i] : ends[i]].rstrip(), is_hit=i == hit
        )
        for i in shown
    ]
    return DocumentPage(
        kind="document",
        title=document.title,
        sender=directory.name_of(document.handle_id),
        time=None if document.time is None else to_iso(document.time),
        url=document.url,
        derivation=document.derivation,
        lines=lines,
        line_count=len(starts),
        earlier=document_id(document, starts[shown.start - 1]) if shown.start else None,
        later=document_id(document, starts[shown.stop]) if shown.stop < len(starts) else None,
    )
