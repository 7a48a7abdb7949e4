"""From the order on the page to reading order, by ICU's Unicode bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

import icu

from mizeh_core.language.text import strip_marks
from mizeh_core.sources.pdf.layout import FIELD, PrintedLine

_HEBREW_OR_ARABIC = "\u05d0-\u05f2\u0620-\u064a\u066e-\u06d3\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT = re.compile(f"[{_HEBREW_OR_ARABIC}]")
_LEFT_TO_RIGHT = re.compile(rf"[^\W\d_{_HEBREW_OR_ARABIC}]")
_SHAPED = re.compile("[\ufb00-\ufdff\ufe70-\ufefc]")
_POINTS = re.compile("[\u0591-\u05bd\u05bf-\u05c7]")
# Punctuation follows its word, so the side that it is on tells the direction of the line.
_CLOSED_ON_LEFT = re.compile(rf"^[.,?!](?!\d)|(?<!\S):[{_HEBREW_OR_ARABIC}]")
_CLOSED_ON_RIGHT = re.compile(r"[.,?!]$|[A-Za-z]:(?!\S)")
_CLOSES_LEFTWARD_PHRASE = re.compile(r"(?<= )(?=[,.:;]\d)")
_RIGHT_TO_LEFT_MARK = "\u200f"
# A line with this many more words in one direction does not follow the rest of its page.
_CLEAR_LEAD = 3
_BRACKETS = (("(", ")"), ("[", "]"), ("{", "}"), ("<", ">"))


def has_right_to_left(text: str) -> bool:
    return _RIGHT_TO_LEFT.search(text) is not None


def is_drawn_backwards(drawn: str) -> bool:
    """Final letters end words. Some programs draw Hebrew backwards, and then the order on the page is the right one."""
    drawn = _POINTS.sub("", drawn)
    return len(re.findall(r"[א-ת][ךםןףץ]\b", drawn)) > len(re.findall(r"\b[ךםןףץ][א-ת]", drawn))


def _lead(text: str) -> int:
    """How many more words run from right to left than from left to right."""
    return sum(has_right_to_left(word) - bool(_LEFT_TO_RIGHT.search(word)) for word in text.split())


def _runs_leftward(line: str, page_lead: int) -> bool:
    if not _LEFT_TO_RIGHT.search(line):
        return has_right_to_left(line) or (FIELD in line and page_lead > 0)
    if not has_right_to_left(line):
        return False
    on_left, on_right = bool(_CLOSED_ON_LEFT.search(line)), bool(_CLOSED_ON_RIGHT.search(line))
    if on_left != on_right:
        return on_left
    lead = _lead(line)
    return lead > 0 if abs(lead) >= _CLEAR_LEAD else page_lead >= 0


def _brackets_as_seen(line: str) -> str:
    """A PDF may name a bracket by its shape or by its meaning, so it is taken to face the text that it touches."""
    characters, padded = list(line), f" {line} "
    for opening, closing in _BRACKETS:
        places, depth = [i for i, character in enumerate(line) if character in (opening, closing)], 0
        for i in places:
            before, after = padded[i], padded[i + 2]
            is_sign = opening == "<" and (len(places) % 2 or before == after)
            is_inside_code = all(side.isascii() and side.isalnum() for side in (before, after))
            if not is_sign and not is_inside_code:
                opens = before == " " if (before == " ") != (after == " ") else not depth
                characters[i] = opening if opens else closing
            depth = max(depth + (1 if characters[i] == opening else -1), 0)
    return "".join(characters)


def _reordered(line: str, leftward: bool) -> str:
    """The algorithm undoes itself. ICU's inverse modes are worse at it: they part a link from its last digits."""
    if leftward:
        line = _CLOSES_LEFTWARD_PHRASE.sub(_RIGHT_TO_LEFT_MARK, line)
    bidi = icu.Bidi()
    bidi.setPara(icu.UnicodeString(line), int(leftward))
    return strip_marks(str(bidi.writeReordered(icu.Bidi.DO_MIRRORING | icu.Bidi.KEEP_BASE_COMBINING)))


def in_reading_order(page: Sequence[PrintedLine], *, backwards: bool) -> Iterator[str]:
    page_lead = _lead(" ".join(line.text for line in page))
    for text, values in page:
        leftward = not backwards and _runs_leftward(text, page_lead)
        if has_right_to_left(text):
            text = _brackets_as_seen(text)
        if leftward or (has_right_to_left(text) and not backwards):
            text = _reordered(text, leftward)
        for value in reversed(values) if leftward else values:
            text = text.replace(FIELD, value, 1)
        yield unicodedata.normalize("NFC", _SHAPED.sub(lambda form: unicodedata.normalize("NFKC", form[0]), text))
