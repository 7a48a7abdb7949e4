"""Bytes to text, however the file was saved."""

import codecs
import re

from mizeh_core import limits
from mizeh_core.errors import UnreadableError

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 65_536
# As saved from a terminal.
_COLOURED_LINE = re.compile(r"(?m)^\x1b\[[\d;]*m(.*)\x1b\[0?m$")


def decode(data: bytes, *, longest_line: int = limits.LINE_CHARACTERS) -> str:
    """Read UTF-8, UTF-16, UTF-32, Windows-1255 or Windows-1252, and end every line with a line feed."""
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UnreadableError(f"line {line} is not valid {error.encoding}; save the file again as UTF-8") from error
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.rstrip("\0\x1a").lstrip("\ufeff")
    if "\x1b" in text:
        text = _COLOURED_LINE.sub(r"\1", text)
    if "\0" in text[:_SAMPLE] and len(re.findall("[\0-\x08]", text[:_SAMPLE])) > 2 + len(text[:_SAMPLE]) // 200:
        raise UnreadableError("it holds binary data, not text")
    if len(text) > longest_line and max(map(len, text.split("\n"))) > longest_line:
        raise UnreadableError(f"a line is longer than the limit of {longest_line:,} characters; break it up")
    return text.replace("\0", "\ufffd")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16, every other byte of Latin or Hebrew text is 0 or 5.
    sample = data[:_SAMPLE].rstrip(b"\0") + b"\0"
    even, odd = (half.count(0) + half.count(5) for half in (sample[::2], sample[1::2]))
    if len(sample) > 3 and max(even, odd) > 0.3 * len(sample):
        return "utf-16-le" if odd > even else "utf-16-be"
    lenient = data.decode("utf-8", "replace")
    broken = lenient.count("\ufffd") - data.count("\ufffd".encode()) if "\ufffd" in lenient else 0
    if not broken or len(lenient) - len(lenient.encode("ascii", "ignore")) > 2 * broken:
        return "utf-8"
    # Hebrew words are runs of high bytes; accented letters stand inside ASCII words.
    hebrew = len(re.findall(rb"(?<![A-Za-z])[\xe0-\xfa]{2,}(?![A-Za-z])", data))
    accented = len(re.findall(rb"[a-z][\xe0-\xff]|[\xc0-\xff][a-z]", data))
    return "cp1255" if hebrew > accented or (b"\xa4" in data and not accented) else "cp1252"
