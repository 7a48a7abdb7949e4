"""Bytes to text, however the file was saved."""

import re

import chardet

from mizeh_core import limits
from mizeh_core.errors import UnreadableError
from mizeh_core.reports import Report

LOST = "\ufffd"
"""Stands for a byte that could not be read."""
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1255")
# chardet goes by a file's main language, so in English text Windows-1252 would win over any Hebrew name.
_ENCODINGS_IN = {"IL": _ENCODINGS}
_ENCODINGS_ELSEWHERE = (*_ENCODINGS, "cp1252")
_SAMPLE = 65_536
# As saved from a terminal.
_COLOURED_LINE = re.compile(r"(?m)^\x1b\[[\d;]*m(.*)\x1b\[0?m$")


def encoding_of(data: bytes, region: str = "") -> str:
    candidates = _ENCODINGS_IN.get(region, _ENCODINGS_ELSEWHERE)
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=candidates, no_match_encoding="utf-8")
    # chardet names none for what opens like a binary format, as "BMW" does.
    return found["encoding"] or "utf-8"


def decode(data: bytes, region: str = "", *, longest_line: int = limits.LINE_CHARACTERS, errors: str = "strict") -> str:
    """Read Unicode, Windows-1255 or, outside Israel, Windows-1252, and end every line with a line feed."""
    try:
        text = data.decode(encoding_of(data, region), errors)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UnreadableError(Report("files.encoding", line=line, encoding=error.encoding)) from error
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.rstrip("\0\x1a").lstrip("\ufeff")
    if "\x1b" in text:
        text = _COLOURED_LINE.sub(r"\1", text)
    if "\0" in text[:_SAMPLE] and len(re.findall("[\0-\x08]", text[:_SAMPLE])) > 2 + len(text[:_SAMPLE]) // 200:
        raise UnreadableError(Report("files.binary"))
    if len(text) > longest_line and max(map(len, text.split("\n"))) > longest_line:
        raise UnreadableError(Report("files.long_line", limit=longest_line))
    return text.replace("\0", LOST)
