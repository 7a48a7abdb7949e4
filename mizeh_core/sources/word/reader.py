"""The text of a .docx, with its text boxes, form fields, tracked insertions, headers and notes."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from xml.etree.ElementTree import Element, fromstring

from mizeh_core import limits
from mizeh_core.errors import UnreadableError
from mizeh_core.reports import Report
from mizeh_core.sources.content import Content
from mizeh_core.sources.entries import open_zip
from mizeh_core.sources.word.numbering import Numbering

# The usual format, and the one that Word calls Strict.
_NAMESPACES = (
    "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}",
    "{http://purl.oclc.org/ooxml/wordprocessingml/main}",
)
_MARKUP = {"br": "\n", "cr": "\n", "tab": "\t", "noBreakHyphen": "-"}
# A second copy for older programs, a paragraph's settings, and text that has been moved elsewhere.
_NOT_TEXT = ("{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback", "pPr", "moveFrom")
_MARGINS = ("header", "footer", "footnotes", "endnotes")
_FAULTS = (LookupError, ValueError, SyntaxError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error)


def read_word(data: bytes) -> Content:
    try:
        with open_zip(io.BytesIO(data), most_bytes=limits.FILE_BYTES) as bundle:
            main = _related(bundle, "", "officeDocument")[0]
            lists, styles = (
                next((_part(bundle, name) for name in _related(bundle, main, kind)), Element(kind))
                for kind in ("numbering", "styles")
            )
            numbering = Numbering(lists, styles)
            parts = [_part(bundle, name) for name in (main, *_related(bundle, main, *_MARGINS))]
            return Content("".join(piece for part in parts for piece in _pieces(part, numbering)), _created(bundle))
    except _FAULTS as error:
        raise UnreadableError(Report("files.bad_word")) from error


def _related(bundle: zipfile.ZipFile, part: str, *kinds: str) -> list[str]:
    """The names of the parts of these kinds that a part links to."""
    folder, name = posixpath.split(part)
    links, members = posixpath.join(folder, "_rels", f"{name}.rels"), set(bundle.namelist())
    targets = (
        posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
        for link in (fromstring(bundle.read(links)) if links in members else ())
        if posixpath.basename(link.get("Type", "")) in kinds
    )
    return [target for target in dict.fromkeys(targets) if target in members]


def _part(bundle: zipfile.ZipFile, name: str) -> Element:
    """Its XML, with Word's own names bare."""

    def bare(name: str) -> str:
        return name.partition("}")[2] if name.startswith(_NAMESPACES) else name

    root = fromstring(bundle.read(name))
    for element in root.iter():
        element.tag, element.attrib = bare(element.tag), {bare(key): value for key, value in element.items()}
    return root


def _pieces(element: Element, numbering: Numbering) -> Iterator[str]:
    if element.tag == "p":
        yield f"\n{numbering.next_label(element)}"
    elif element.tag == "t":
        yield element.text or ""
    elif element.tag in _MARKUP:
        yield _MARKUP[element.tag]
    for child in element:
        if child.tag not in _NOT_TEXT:
            yield from _pieces(child, numbering)


def _created(bundle: zipfile.ZipFile) -> datetime | None:
    for name in _related(bundle, "", "core-properties"):
        with suppress(ValueError):
            time = datetime.fromisoformat(_part(bundle, name).findtext("{*}created", ""))
            return time if time.tzinfo else time.replace(tzinfo=UTC)
    return None
