"""The text of a PDF, in reading order."""

import re
from contextlib import closing, suppress
from datetime import datetime
from typing import Any

import pypdfium2

from mizeh_core import limits
from mizeh_core.errors import NoTextError, UnreadableError
from mizeh_core.sources.content import Content, named_pages
from mizeh_core.sources.pdf.direction import has_right_to_left, in_reading_order, is_drawn_backwards
from mizeh_core.sources.pdf.fonts import characters_of, is_garbled, legible, old_font_of, recoded
from mizeh_core.sources.pdf.forms import filled_fields
from mizeh_core.sources.pdf.hyphens import without_hyphenation
from mizeh_core.sources.pdf.layout import PrintedLine, lines_as_drawn
from mizeh_core.sources.pdf.scans import adds_to, is_scan, read_scan
from mizeh_core.sources.pictures.tesseract import require_tesseract

_TRY_PAPERLESS = "run it through Paperless, which reads scans, and import that"
_REDO_OCR = "run it through Paperless with PAPERLESS_OCR_MODE=force, and import that"


def read_pdf(data: bytes, *, scans_wait: bool = False) -> Content:
    """With `scans_wait`, one that is all scans has no text, since reading it is slow."""
    try:
        with closing(pypdfium2.PdfDocument(data)) as pdf:
            pdf.init_forms()
            pages, scanned = [], []
            for number, page in enumerate(pdf, 1):
                pages.append(_lines(page))
                if is_scan(page, " ".join(line.text for line in pages[-1])):
                    scanned.append(number)
                page.close()
            is_all_scans = not any(pages)
            seen, obstacle = _read_scans(pdf, [] if scans_wait and is_all_scans else scanned)
            date = _date(pdf.get_metadata_value("CreationDate"))
    except pypdfium2.PdfiumError as error:
        cause = "it needs a password; save a copy without one" if "password" in str(error) else "the PDF is damaged"
        raise UnreadableError(cause) from error
    garbled = [number for number, lines in enumerate(pages, 1) if any(is_garbled(line.text) for line in lines)]
    pages = [[PrintedLine(legible(text), values) for text, values in lines if not is_garbled(text)] for lines in pages]
    backwards = is_drawn_backwards("\n".join(line.text for lines in pages for line in lines))
    texts = {number: "\n".join(in_reading_order(lines, backwards=backwards)) for number, lines in enumerate(pages, 1)}
    added = {
        number: f"{read}\n{texts[number]}".strip() for number, read in seen.items() if adds_to(read, texts[number])
    }
    text = "\n\n".join((texts | added).values()).strip()
    if garbled and not any(map(str.isalpha, text)):
        raise UnreadableError(f"its fonts do not say which letters they draw; {_REDO_OCR}")
    if not text:
        raise obstacle or NoTextError(f"a scan with no text that could be read; {_TRY_PAPERLESS}")
    notes = []
    if garbled:
        notes.append(f"text on {named_pages(garbled)} was left out, as its font does not name its letters; {_REDO_OCR}")
    unread = [number for number in scanned if number not in seen]
    if bare := [number for number in unread if not texts[number]]:
        notes.append(f"nothing was read from {named_pages(bare)}: {obstacle or _TRY_PAPERLESS}")
    if stamped := [number for number in unread if texts[number]]:
        notes.append(
            f"nothing was read from the picture on {named_pages(stamped)}: {obstacle or 'it shows no clear words'}"
        )
    return Content(without_hyphenation(text), date, notes=tuple(notes), derivation="scan" if added else "")


def _read_scans(pdf: Any, numbers: list[int]) -> tuple[dict[int, str], UnreadableError | None]:
    """The text of each page that has any, and what stopped the reading, if anything did."""
    seen: dict[int, str] = {}
    try:
        if len(numbers) > limits.SCANNED_PAGES:
            raise UnreadableError(f"it is over the limit of {limits.SCANNED_PAGES} scanned pages; split it")
        if numbers:
            require_tesseract()
        for number in numbers:
            with closing(pdf[number - 1]) as page:
                if text := read_scan(page):
                    seen[number] = text
    except UnreadableError as error:
        return seen, error
    return seen, None


def _lines(page: Any) -> list[PrintedLine]:
    """Each line from left to right. PDFs store Hebrew in either order, so only the letters' places can be trusted."""
    text_page = page.get_textpage()
    characters, fields = characters_of(text_page), filled_fields(page)
    stored = "".join(characters)
    old_font = old_font_of(stored)
    if fields or old_font or has_right_to_left(stored):
        lines = lines_as_drawn(text_page, characters, fields)
    else:
        lines = [PrintedLine(text) for text in stored.strip().splitlines()]
    return [PrintedLine(recoded(text, old_font), values) for text, values in lines] if old_font else lines


def _date(stamp: str) -> datetime | None:
    with suppress(ValueError):
        if day := re.match(r"(?:D:)?(\d{8})", stamp):
            return datetime.strptime(day[1], "%Y%m%d")
    return None
