"""An email with all its parts: the text, what is attached and what is forwarded."""

import email.policy
import mimetypes
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from email.message import EmailMessage
from pathlib import PurePath
from typing import cast

from mizeh_core import limits
from mizeh_core.errors import UnreadableError, sentence_of
from mizeh_core.language.text import keys_of
from mizeh_core.reports import Report
from mizeh_core.sources.content import Content
from mizeh_core.sources.decoding import LOST, decode
from mizeh_core.sources.webpage import read_html

Readers = Mapping[str, Callable[[bytes], Content]]
_HEADERS = ("Subject", "From", "To", "Cc")
_BODIES = ("text/plain", "text/html")
_SIGNATURES = ("application/pkcs7-signature", "application/x-pkcs7-signature", "application/pgp-signature")
# Labels of Hebrew that Python does not know, or that mail programs put on Windows-1255, which has more signs.
_HEBREW_LABEL = r"(?:iso[-_]?8859[-_]8(?:-[ie])?|x-cp1255)"
_HEBREW_LABEL_IN_HEADER = re.compile(rf"(?i)(=\?|\*=\"?){_HEBREW_LABEL}(?=[?*'])".encode())


def read_email(data: bytes, readers: Readers, region: str = "") -> Content:
    """`readers` read the attachments, by suffix."""
    try:
        relabelled = _HEBREW_LABEL_IN_HEADER.sub(rb"\1windows-1255", _as_sent(data, region))
        message = email.message_from_bytes(relabelled, policy=email.policy.default)
        if not (headers := _headers(message, *_HEADERS)):
            raise UnreadableError(Report("files.not_mail"))
        senders = message["From"].addresses if message["From"] else ()
        time = message["Date"].datetime if message["Date"] else None
        parts = list(_parts(message, readers))
    except (ValueError, IndexError, AttributeError, TypeError, RecursionError) as error:
        raise UnreadableError(Report("files.mail_headers")) from error
    text = "\n\n".join(filter(None, [headers, *(part.text.strip() for part in parts)]))
    sender = (senders[0].display_name or senders[0].addr_spec) if senders else None
    notes = tuple(note for part in parts for note in part.notes)
    if LOST in headers:
        notes += (Report("files.mail_letters"),)
    is_scanned = any(part.derivation for part in parts)
    return Content(text, time, str(message["Subject"] or ""), sender, notes, "scan" if is_scanned else "")


def _as_sent(data: bytes, region: str) -> bytes:
    """Undo what an editor does to a saved message. Its parts name their own encodings, but its headers cannot."""
    head = re.split(rb"\n\r*\n|\r\r(?!\n)", data, maxsplit=1)[0]
    if not head.isascii() or b"\0" in head:
        data = decode(data, region, longest_line=limits.FILE_BYTES).encode()
    if re.search(rb"(?i)Content-Transfer-Encoding: *binary", data):
        return data
    return b"\n".join(line.rstrip(b" \t") for line in data.replace(b"\r\r\n", b"\n").lstrip().splitlines())


def _headers(message: EmailMessage, *names: str) -> str:
    return "\n".join(f"{name}: {message[name]}" for name in names if message[name])


def _parts(part: EmailMessage, readers: Readers) -> Iterator[Content]:
    if not part.is_multipart():
        yield _leaf(part, readers)
        return
    children = cast(list[EmailMessage], part.get_payload())
    if part.get_content_type() == "multipart/alternative":
        yield from _alternatives(children, readers)
        return
    for child in children:
        if part.get_content_maintype() == "message":
            yield Content(_headers(child, *_HEADERS, "Date"))
        yield from _parts(child, readers)


def _alternatives(branches: list[EmailMessage], readers: Readers) -> Iterator[Content]:
    """Branches should say the same, but the first may be a stub, and any may alone hold attachments."""
    said: set[str] = set()
    for branch in branches:
        leaves = [part for part in branch.walk() if not part.is_multipart()]
        words = {word for part in leaves if _is_body(part) for word in keys_of(_leaf(part, readers).text)}
        is_repeat = len(words & said) > len(words - said)
        yield from (
            (_leaf(part, readers) for part in leaves if not _is_body(part)) if is_repeat else _parts(branch, readers)
        )
        said |= words


def _is_body(part: EmailMessage) -> bool:
    return part.get_content_type() in _BODIES and not part.get_filename()


def _left_out(name: str, kind: str, cause: str) -> Content:
    return Content(name, notes=(Report("files.mail_part", name=name or kind, cause=cause),))


def _leaf(part: EmailMessage, readers: Readers) -> Content:
    payload, name, kind = cast(bytes, part.get_payload(decode=True)), part.get_filename() or "", part.get_content_type()
    if part.get_content_maintype() == "multipart":
        return Content("", notes=(Report("files.mail_parts"),))
    suffixes = (PurePath(name).suffix.lower(), mimetypes.guess_extension(kind) or "")
    suffix = next((suffix for suffix in suffixes if suffix in readers), None)
    if suffix is None:
        return Content("") if kind in _SIGNATURES else _left_out(name, kind, Report("files.mail_kind"))
    try:
        if kind in _BODIES and suffix in (".txt", ".html", ".htm"):
            text = _text(payload, part.get_content_charset(), readers)
            content = Content(text) if suffix == ".txt" else read_html(text)
        else:
            content = readers[suffix](payload)
    except UnreadableError as error:
        return _left_out(name, kind, sentence_of(error))
    notes = tuple(Report("files.in_part", name=name or kind, note=note) for note in content.notes)
    return Content(f"{name}\n{content.text}", notes=notes, derivation=content.derivation)


def _text(payload: bytes, charset: str | None, readers: Readers) -> str:
    labelled = re.sub(_HEBREW_LABEL, "windows-1255", charset or "ascii")
    # A message that was saved again as UTF-8 keeps its old label.
    for encoding in (labelled,) if payload.isascii() else ("utf-8", labelled):
        with suppress(LookupError, ValueError):
            return "\n".join(line.rstrip() for line in payload.decode(encoding).splitlines())
    return readers[".txt"](payload).text
