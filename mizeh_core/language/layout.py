"""Lines that keep their order when Hebrew and Latin are mixed, and that carry no one's control characters."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, Protocol

from mizeh_core.language.text import Language, is_hebrew, one_line, printable, strip_marks

MOST_CHARACTERS = 1500
_LINE_MARKS = {"he": "\u200f", "en": "\u200e"}
_ISOLATES = {"auto": "\u2068", "ltr": "\u2066"}
_LINK = re.compile(r"https?://\S+")


class Say(Protocol):
    """The fixed wording of one language."""

    def __call__(self, key: str, /, **values: object) -> str: ...


def isolate(text: str, direction: Literal["auto", "ltr"] = "auto") -> str:
    """Someone else's words, on one line, set apart so that they cannot pull their neighbours out of order."""
    return f"{_ISOLATES[direction]}{one_line(printable(text))}\u2069"


def shorten(text: str, size: int) -> str:
    return text if len(text) <= size else text[: size - 1].rsplit(" ", 1)[0] + "…"


def listing(say: Say, names: Sequence[str]) -> str:
    *rest, last = map(isolate, names or [""])
    return say("and", first=", ".join(rest), last=last) if rest else last


def lay_out(lines: Iterable[str], language: Language) -> str:
    """Every line takes the reply's direction, so numbers stay on one side. Text with no Hebrew needs no marks."""
    text = "\n".join(lines).strip()
    if not is_hebrew(text):
        return strip_marks(text)
    # A mark that touches a link becomes part of it.
    text = re.sub(f"({_LINK.pattern}?)(?=[\u2066-\u2069])", r"\1 ", text)
    return "\n".join(
        line if not line or _LINK.fullmatch(line) else _LINE_MARKS[language] + line for line in text.split("\n")
    )
