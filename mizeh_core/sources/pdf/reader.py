"""The text of a PDF, in reading order."""

import re
from contextlib import closing, suppress
from datetime import datetime
from typing import Any

import pypdfium2

from mizeh_core import limits
from mizeh_core.errors import NoTextError, UnreadableError
from mizeh_core.reports import Report
from mizeh_core.sources.content import Content, named_pages
from mizeh_core.sources.pdf.direction import has_right_to_left, in_reading_order, is_drawn_backwards
from mizeh_core.sources.pdf.fonts import characters_of, is_garbled, legible, old_font_of, recoded
from mizeh_core.sources.pdf.forms import filled_fields
from mizeh_core.sources.pdf.hyphens import without_hyphenation
from mizeh_core.sources.pdf.layout import PrintedLine, lines_as_drawn
from mizeh_core.sources.pdf.scans import adds_to, is_scan, read_scan
from mizeh_core.sources.pictures.tesseract import require_tesseract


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
        cause = Report("files.pdf_password") if "password" in str(error) else Report("files.bad_pdf")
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
        raise UnreadableError(Report("files.pdf_fonts", advice=Report("files.redo_ocr")))
    if not text:
        raise obstacle or NoTextError(Report("files.blank_scan", advice=Report("files.try_paperless")))
    notes: list[str] = []
    if garbled:
        notes.append(Report("files.garbled_pages", pages=named_pages(garbled), advice=Report("files.redo_ocr")))
    unread = [number for number in scanned if number not in seen]
    if bare := [number for number in unread if not texts[number]]:
        notes.append(
            Report("files.unread_pages", pages=named_pages(bare), cause=obstacle or Report("files.try_paperless"))
        )
    if stamped := [number for number in unread if texts[number]]:
        notes.append(
            Report(
                "files.unread_pictures", pages=named_pages(stamped), cause=obstacle or Report("files.no_clear_words")
            )
        )
    return Content(without_hyphenation(text), date, notes=tuple(notes), derivation="scan" if added else "")


def _read_scans(pdf: Any, numbers: list[int]) -> tuple[dict[int, str], UnreadableError | None]:
    """The text of each page that has any, and what stopped the reading, if anything did."""
    seen: dict[int, str] = {}
    try:
        if len(numbers) > limits.SCANNED_PAGES:
            raise UnreadableError(Report("files.too_many_scans", limit=limits.SCANNED_PAGES))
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
