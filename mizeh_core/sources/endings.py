"""An ending for a file that has none, since readers go by it. Android stores some files with only a final dot."""

import re
from dataclasses import replace

from mizeh_core.errors import UnreadableError
from mizeh_core.sources.documents import is_document_name
from mizeh_core.sources.entries import FileEntry

_BY_TYPE = {
    "application/pdf": ".pdf",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": ".docx",
    "text/plain": ".txt",
    "text/markdown": ".md",
    "text/html": ".html",
    "message/rfc822": ".eml",
    "audio/ogg": ".ogg",
    "audio/mpeg": ".mp3",
    "audio/mp4": ".m4a",
    "audio/aac": ".aac",
    "audio/amr": ".amr",
}
_BY_OPENING = {
    re.compile(rb"%PDF-"): ".pdf",
    re.compile(rb"(?s)PK\x03\x04.*word/"): ".docx",
    re.compile(rb"\xff\xd8\xff"): ".jpg",
    re.compile(rb"\x89PNG"): ".png",
    re.compile(rb"OggS"): ".ogg",
    re.compile(rb"ID3|\xff[\xfb\xf3\xf2]"): ".mp3",
    re.compile(rb"(?s).{4}ftypM4A"): ".m4a",
}
_OPENING_BYTES = 64 * 1024
# What follows the dot in "Lease v1.2" or in "Letter to Dr. Amit" is no ending.
_ENDING = re.compile(r"(?i)\.(?:[a-z][a-z0-9]{0,7}|3gp|7z)$")


def has_ending(name: str) -> bool:
    return _ENDING.search(name) is not None


def _ending_by_opening(file: FileEntry) -> str:
    """Empty for one that cannot be read. Whatever reads it next says why."""
    try:
        opening = replace(file, size=min(file.size, _OPENING_BYTES)).read()
    except UnreadableError:
        return ""
    return next((ending for pattern, ending in _BY_OPENING.items() if pattern.match(opening)), "")


def named_by_type(name: str, mime_type: str, file: FileEntry | None = None) -> str:
    """The name, with an ending if it lacks one and the MIME type or the file tells it."""
    ending = _BY_TYPE.get(mime_type.partition(";")[0].strip().lower(), "")
    # A name such as "Lease.final" only seems to have one.
    is_complete = is_document_name(name) if mime_type.startswith("application/") and ending else has_ending(name)
    if not name or is_complete:
        return name
    if file and not ending:
        ending = file.suffix if has_ending(file.name) else _ending_by_opening(file)
    return name.rstrip(".") + ending if ending else name


def with_ending(file: FileEntry) -> FileEntry:
    """The same bytes under a name that tells their type."""
    return replace(file, path=file.path.with_name(named_by_type(file.name, "", file)))
