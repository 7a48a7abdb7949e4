"""The text of a PDF, with Hebrew in reading order."""

import re
from contextlib import closing
from datetime import datetime
from itertools import groupby
from typing import Any

import pypdfium2

from mizeh_core.errors import UnreadableError
from mizeh_core.language.text import is_hebrew, strip_marks

_LEFT_TO_RIGHT = re.compile(r"[A-Za-z][A-Za-z\d]*(?:[ .,:/@&'_-]{1,3}[A-Za-z\d]+)*|%?\d+(?:[.,:/-]\d+)*[A-Za-z%]*")
_RIGHT_TO_LEFT = re.compile(r"[א-ת](?:[^A-Za-z]*[א-ת])?")
_MIRRORED = str.maketrans("()[]", ")(][")
# A gap of this share of the letters' height is a space.
_SPACE = 0.13


def read_pdf(data: bytes) -> tuple[str, datetime | None]:
    """The text, and the date that the file gives for itself."""
    try:
        with closing(pypdfium2.PdfDocument(data)) as pdf:
            lines = [line for page in pdf for line in (*_lines_as_drawn(page.get_textpage()), "")]
            created = re.match(r"(?:D:)?(\d{8})", pdf.get_metadata_value("CreationDate"))
    except pypdfium2.PdfiumError as error:
        cause = "it needs a password; save a copy without one" if "password" in str(error) else "the PDF is damaged"
        raise UnreadableError(cause) from error
    drawn = "\n".join(lines).strip()
    if not drawn:
        raise UnreadableError("a scan with no text; run it through Paperless, which reads scans, and import that")
    # Final letters end words. Some programs draw Hebrew backwards, and then the order on the page is the right one.
    backwards = len(re.findall(r"[א-ת][ךםןףץ]\b", drawn)) > len(re.findall(r"\b[ךםןףץ][א-ת]", drawn))
    try:
        date = datetime.strptime(created[1], "%Y%m%d") if created else None
    except ValueError:
        date = None
    return drawn if backwards else "\n".join(map(_in_reading_order, lines)).strip(), date


def _lines_as_drawn(page: Any) -> list[str]:
    """Each line from left to right. PDFs store Hebrew in either order, so only the letters' places can be trusted."""
    text = strip_marks(page.get_text_range()).replace("\ufffe", "-\n")
    if not is_hebrew(text):
        return text.splitlines()
    letters = []
    row, baseline = 0, None
    for i in range(page.count_chars()):
        code = pypdfium2.raw.FPDFText_GetUnicode(page, i)
        letter = strip_marks(chr(code)) if 32 < code < 0x110000 else ""
        if letter.strip():
            left, bottom, right, top = page.get_charbox(i, loose=True)
            if baseline is None or abs(bottom - baseline) > (top - bottom) / 2:
                row, baseline = row + 1, bottom
            letters.append((row, left, right, top - bottom, letter))
    lines = []
    for _, in_row in groupby(sorted(letters), key=lambda found: found[0]):
        line, edge = "", None
        for _, left, right, height, letter in in_row:
            line += " " + letter if edge is not None and left - edge > _SPACE * height else letter
            edge = max(right, edge or right)
        lines.append(line.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
    return lines


def _reversed(line: str) -> str:
    """Turn a right-to-left stretch around, but for the Latin words and the numbers in it."""
    turned = _LEFT_TO_RIGHT.sub(lambda run: run[0][::-1], line)[::-1]
    return turned.translate(_MIRRORED) if re.match(r"[^(\[]*[)\]].*[(\[]", turned) else turned


def _in_reading_order(line: str) -> str:
    hebrew, latin = (len(re.findall(letters, line)) for letters in ("[א-ת]", "[A-Za-z]"))
    if hebrew and (hebrew >= latin or is_hebrew(line.split()[-1])):
        return _reversed(line)
    return _RIGHT_TO_LEFT.sub(lambda run: _reversed(run[0]), line)
