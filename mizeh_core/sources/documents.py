"""Documents: plain text, Markdown, PDF, DOCX, HTML and email."""

import email.policy
import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import PurePath
from typing import NamedTuple

from mizeh_core import limits
from mizeh_core.errors import UnreadableError
from mizeh_core.language.clock import to_seconds
from mizeh_core.language.dates import written_date
from mizeh_core.language.regions import writes_month_first
from mizeh_core.language.text import one_line, strip_marks
from mizeh_core.settings import Settings
from mizeh_core.sources.decoding import decode
from mizeh_core.sources.entries import Entry, open_zip
from mizeh_core.sources.records import DocumentRecord

_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_WORD_MARKUP = {"p": "\n", "br": "\n", "cr": "\n", "tab": "\t", "noBreakHyphen": "-"}
_HTML_BLOCKS = "p, div, br, li, tr, h1, h2, h3, h4, h5, h6, pre, blockquote, section, article, dt, dd, title"


class Content(NamedTuple):
    text: str
    time: datetime | None = None
    title: str | None = None
    sender: str | None = None


def _plain(data: bytes) -> Content:
    return Content(decode(data))


def _pdf(data: bytes) -> Content:
    from mizeh_core.sources.pdf import read_pdf

    return Content(*read_pdf(data))


def _docx(data: bytes) -> Content:
    import docx
    from docx.opc.exceptions import OpcError
    from docx.oxml.parser import parse_xml

    open_zip(io.BytesIO(data), most_bytes=limits.FILE_BYTES).close()
    try:
        document = docx.Document(io.BytesIO(data))
        parts = [part for part in document.part.package.iter_parts() if re.search("header|foot|endnote", part.partname)]
        roots = [document.element, *(parse_xml(part.blob) for part in parts if part.partname.endswith(".xml"))]
        created = document.core_properties.created
    except (OpcError, KeyError, ValueError, SyntaxError, zipfile.BadZipFile, zlib.error) as error:
        raise UnreadableError("not a Word document that can be opened; save it again as .docx") from error
    # The library's own paragraphs leave out text boxes, form fields, tracked insertions and notes.
    pieces = []
    for element in (element for root in roots for element in root.iter(f"{_WORD}*")):
        tag = element.tag.removeprefix(_WORD)
        if (tag == "t" or tag in _WORD_MARKUP) and next(element.iterancestors(_FALLBACK, f"{_WORD}pPr"), None) is None:
            pieces.append(_WORD_MARKUP.get(tag, element.text or ""))
    return Content("".join(pieces), created)


def _html_text(markup: str) -> Content:
    from bs4 import BeautifulSoup, ParserRejectedMarkup

    try:
        with warnings.catch_warnings(action="ignore"):
            page = BeautifulSoup(markup, "html.parser")
    except ParserRejectedMarkup as error:
        raise UnreadableError("its HTML is damaged; save the page again") from error
    stamp, time = page.select_one('meta[name="date"], meta[property$="published_time"]'), None
    with suppress(ValueError):
        time = datetime.fromisoformat(str(stamp.get("content"))) if stamp else None
    title = one_line(page.title.get_text()) if page.title else None
    for hidden in page.select("script, style, template"):
        hidden.decompose()
    # In HTML a line feed is only a space, so blocks are marked with a character that pages do not use.
    for block in page.select(f"{_HTML_BLOCKS}, td, th"):
        gap = " " if block.name in ("td", "th") else "\0"
        block.insert_before(gap)
        block.insert_after(gap)
    return Content("\n".join(filter(None, map(one_line, page.get_text().split("\0")))), time, title)


def _html(data: bytes) -> Content:
    return _html_text(decode(data, longest_line=limits.FILE_BYTES))


def _email(data: bytes) -> Content:
    try:
        message = email.message_from_bytes(data.removeprefix(b"\xef\xbb\xbf"), policy=email.policy.default)
        headers = [f"{name}: {message[name]}" for name in ("Subject", "From", "To", "Cc") if message[name]]
        senders = message["From"].addresses if message["From"] else ()
        time = message["Date"].datetime if message["Date"] else None
    except (ValueError, IndexError, AttributeError, TypeError) as error:
        raise UnreadableError("its email headers are damaged; save the message again") from error
    if not headers:
        raise UnreadableError("not an email: it has no From, To or Subject line")
    texts = ["\n".join(headers)]
    body = message.get_body(("plain", "html"))
    if body and isinstance(payload := body.get_payload(decode=True), bytes):
        try:
            # Mail programs label logical Hebrew with a suffix that Python does not know.
            text = payload.decode((body.get_content_charset() or "ascii").removesuffix("-i"))
        except (LookupError, ValueError):
            text = decode(payload)
        texts.append(_html_text(text).text if body.get_content_subtype() == "html" else text.replace("\r\n", "\n"))
    for part in message.iter_attachments():
        name, payload = part.get_filename() or "", part.get_payload(decode=True)
        if (reader := _READERS.get(PurePath(name).suffix.lower())) and isinstance(payload, bytes):
            try:
                texts.append(f"{name}\n{reader(payload).text}")
            except UnreadableError as error:
                texts.append(f"{name} [not read: {error}]")
    sender = (senders[0].display_name or senders[0].addr_spec) if senders else None
    return Content("\n\n".join(texts), time, str(message["Subject"] or ""), sender)


_READERS: dict[str, Callable[[bytes], Content]] = {
    ".txt": _plain,
    ".md": _plain,
    ".markdown": _plain,
    ".pdf": _pdf,
    ".docx": _docx,
    ".html": _html,
    ".htm": _html,
    ".eml": _email,
}


def is_document(entry: Entry) -> bool:
    return entry.suffix in _READERS


def storable(text: str) -> str:
    """Without direction marks, and without the half characters that SQLite refuses."""
    return strip_marks(text.encode("utf-8", "replace").decode()).strip()


def read_document(entry: Entry, settings: Settings) -> DocumentRecord:
    """Read a file as a document; one of an unknown type is read as plain text."""
    content = _READERS.get(entry.suffix, _plain)(entry.read())
    text, stem = storable(content.text), PurePath(entry.name).stem
    if not text:
        raise UnreadableError("it holds no text")
    if len(text) > limits.DOCUMENT_CHARACTERS:
        raise UnreadableError(f"its text is over the limit of {limits.DOCUMENT_CHARACTERS:,} characters; split it")
    month_first = writes_month_first(settings.region)
    time = content.time or written_date(stem, month_first) or _date_line(text, month_first) or entry.modified
    title, sender = (one_line(storable(value or "")) for value in (content.title or stem, content.sender))
    return DocumentRecord(
        f"file:{entry.key}", title, text, time=to_seconds(settings.local(time)), sender=sender or None
    )


def _date_line(text: str, month_first: bool) -> datetime | None:
    """The date at the head of a letter: on a line of its own, or after a short label."""
    lines = (line for line in text[:2000].split("\n")[:8] if len(line) <= 32)
    return next(filter(None, (written_date(line, month_first) for line in lines)), None)
