"""Documents: plain text, Markdown, PDF, DOCX, HTML and email."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import PurePath

from mizeh_core import limits
from mizeh_core.errors import NoTextError, UnreadableError
from mizeh_core.language.clock import to_seconds
from mizeh_core.language.lexicon import find_phrases
from mizeh_core.language.regions import writes_month_first
from mizeh_core.language.text import keys_of, one_line, strip_marks
from mizeh_core.reports import Report
from mizeh_core.settings import Settings
from mizeh_core.sources.content import Content, named_pages
from mizeh_core.sources.decoding import decode
from mizeh_core.sources.entries import FileEntry
from mizeh_core.sources.mail import read_email
from mizeh_core.sources.records import DocumentRecord
from mizeh_core.sources.webpage import read_html
from mizeh_core.values.dates import written_date

_HEAD_CHARACTERS, _HEAD_LINES, _LONGEST_DATE_LINE = 2000, 8, 32


def _plain(data: bytes, region: str) -> Content:
    return Content(decode(data, region))


def _pdf(data: bytes, *, scans_wait: bool = False) -> Content:
    from mizeh_core.sources.pdf.reader import read_pdf

    return read_pdf(data, scans_wait=scans_wait)


def _photo(data: bytes) -> Content:
    from mizeh_core.sources.pictures.reader import read_pages
    from mizeh_core.sources.pictures.tesseract import require_tesseract

    require_tesseract()
    pages = read_pages(data)
    unread = [number for number, text in enumerate(pages, 1) if not text]
    notes = (Report("files.nothing_read", pages=named_pages(unread)),) if unread else ()
    return Content("\n\n".join(filter(None, pages)), notes=notes, derivation="photo")


def _docx(data: bytes) -> Content:
    from mizeh_core.sources.word.reader import read_word

    return read_word(data)


def _html(data: bytes) -> Content:
    # A page names its own encoding, which no region may overrule.
    return read_html(decode(data, longest_line=limits.FILE_BYTES))


def _email(data: bytes, region: str) -> Content:
    return read_email(data, _readers(region), region)


def _readers(region: str) -> dict[str, Callable[[bytes], Content]]:
    return {
        **dict.fromkeys((".txt", ".md", ".markdown"), partial(_plain, region=region)),
        ".pdf": _pdf,
        ".docx": _docx,
        ".html": _html,
        ".htm": _html,
        ".eml": partial(_email, region=region),
    }


_SUFFIXES = frozenset(_readers(region=""))
# They are read only when named, since a folder of holiday photos would take hours.
_PHOTOS = dict.fromkeys((".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff", ".bmp"), _photo)


def is_document(entry: FileEntry) -> bool:
    return entry.suffix in _SUFFIXES


def is_photo(entry: FileEntry) -> bool:
    return entry.suffix in _PHOTOS


def is_document_name(name: str) -> bool:
    return PurePath(name).suffix.lower() in _SUFFIXES.union(_PHOTOS)


def attachment_title(title: str) -> str:
    """An iPhone numbers its attachments, and the numbers change from one export to the next."""
    return re.sub(r"^\d{8}-", "", title)


def storable(text: str) -> str:
    """Without direction marks, and without the half characters that SQLite refuses."""
    return strip_marks(text.encode("utf-8", "replace").decode()).strip()


def read_document(entry: FileEntry, settings: Settings, *, scans_wait: bool = False) -> DocumentRecord:
    """Read a file as a document; one of an unknown type is read as plain text."""
    readers = _readers(settings.region) | _PHOTOS | {".pdf": partial(_pdf, scans_wait=scans_wait)}
    content = readers.get(entry.suffix, readers[".txt"])(entry.read())
    text, stem = storable(content.text), PurePath(entry.name).stem
    if not text:
        raise NoTextError(Report("files.no_text"))
    if len(text) > limits.DOCUMENT_CHARACTERS:
        raise UnreadableError(Report("files.long_text", limit=limits.DOCUMENT_CHARACTERS))
    month_first = writes_month_first(settings.region)
    time = content.time or written_date(stem, month_first) or _date_line(text, month_first) or entry.modified
    title, sender = (one_line(storable(value or "")) for value in (content.title or stem, content.sender))
    return DocumentRecord(
        f"file:{entry.key}",
        title,
        text,
        time=to_seconds(settings.local(time)),
        sender=sender or None,
        notes=content.notes,
        derivation=content.derivation,
    )


def _date_line(text: str, month_first: bool) -> datetime | None:
    """The date at the head of a letter: on a line of its own, or after a short label. The end of a term is not it."""
    lines = (line for line in text[:_HEAD_CHARACTERS].split("\n")[:_HEAD_LINES] if len(line) <= _LONGEST_DATE_LINE)
    dates = (written_date(line, month_first) for line in lines if not find_phrases("until", keys_of(line)))
    return next(filter(None, dates), None)
