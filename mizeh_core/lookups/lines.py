"""The lines of a document. The fields are a public contract."""

from bisect import bisect_left, bisect_right
from collections.abc import Container
from typing import Literal

from typing_extensions import TypedDict

from mizeh_core.archive.documents import Document, document_text
from mizeh_core.errors import MizehError
from mizeh_core.language.clock import to_iso
from mizeh_core.lookups.access import Access
from mizeh_core.lookups.places import line_starts
from mizeh_core.search.evidence import document_id
from mizeh_core.sources.records import Derivation


class DocumentLine(TypedDict):
    id: str
    number: int
    text: str
    is_hit: bool


class DocumentPage(TypedDict):
    kind: Literal["document"]
    id: str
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


class Lines:
    """One document, from which pages are cut. Lines are counted from 0 here, and from 1 on a page."""

    def __init__(self, access: Access, document: Document) -> None:
        self._directory, self._document = access.directory, document
        self.text = document_text(access.archive, document.id)
        self._starts = line_starts(self.text)

    def __len__(self) -> int:
        return len(self._starts)

    def __getitem__(self, line: int) -> str:
        end = self._starts[line + 1] if line + 1 < len(self) else len(self.text)
        return self.text[self._starts[line] : end].rstrip()

    def at(self, start: int) -> int:
        """The line that this character is in."""
        return bisect_right(self._starts, start) - 1

    def within(self, start: int, end: int) -> range:
        """The lines that lie wholly between these characters."""
        return range(bisect_left(self._starts, start), len(self) if end >= len(self.text) else self.at(end))

    def _id(self, line: int) -> str:
        return document_id(self._document, self._starts[line])

    def page(self, wanted: range, hits: Container[int]) -> DocumentPage:
        document, shown = self._document, range(max(wanted.start, 0), min(wanted.stop, len(self)))
        return DocumentPage(
            kind="document",
            id=f"document:{document.id}",
            title=document.title,
            sender=self._directory.name_of(document.handle_id),
            time=None if document.time is None else to_iso(document.time),
            url=document.url,
            derivation=document.derivation,
            lines=[DocumentLine(id=self._id(i), number=i + 1, text=self[i], is_hit=i in hits) for i in shown],
            line_count=len(self),
            earlier=self._id(shown.start - 1) if shown.start else None,
            later=self._id(shown.stop) if shown.stop < len(self) else None,
        )

    def around(self, start: int, before: int, after: int) -> DocumentPage:
        hit = self.at(start)
        return self.page(range(hit - before, hit + after + 1), [hit])

    def reading_from(self, line: int, limit: int, start: int) -> DocumentPage:
        """`line` is as a page numbers it."""
        if not 1 <= line <= len(self):
            raise MizehError(f'"line" is {line}: give a number from 1 to {len(self)}.')
        return self.page(range(line - 1, line - 1 + limit), [self.at(start)])
