"""What `has` and `exact` ask of a message or of a document's text."""

import re
from dataclasses import dataclass

from mizeh_core.archive.documents import Document
from mizeh_core.archive.messages import Holding, Message
from mizeh_core.language.text import one_line, plain_quotes
from mizeh_core.lookups.arguments import Has
from mizeh_core.sources.records import MediaKind
from mizeh_core.values.dates import Calendar
from mizeh_core.values.finding import find_values
from mizeh_core.values.times import find_times

_MEDIA: dict[Has | None, tuple[MediaKind, ...]] = {
    "file": ("document",),
    "photo": ("photo",),
    "voice": ("voice", "audio"),
}
_VALUE_SORTS: dict[Has | None, str] = {"money": "amount", "phone": "phone", "link": "link"}
# SQL sets aside most messages before any is parsed.
_SIGNS: dict[Has | None, str] = {"phone": f"*{'[0-9]*' * 7}", "link": "*[.:][A-Za-z/]*"}
# And these set aside most documents.
_SHAPES: dict[Has | None, str] = {"phone": r"\d(?:[^\w/:,\n]{0,3}\d){6}", "link": r"[.:][A-Za-z/]"}


def _plain(text: str) -> str:
    return plain_quotes(one_line(text)).lower()


def _pattern(phrase: str) -> str:
    """For GLOB: the phrase's letters and digits in either case, with anything in place of the rest."""
    return f"*{''.join(f'[{c}{c.upper()}]' if c.isalnum() else '*' for c in _plain(phrase))}*"


@dataclass(frozen=True)
class Sieve:
    has: Has | None
    phrase: str
    calendar: Calendar

    def __bool__(self) -> bool:
        return bool(self.has or self.phrase)

    @property
    def holding(self) -> Holding:
        patterns = (_SIGNS.get(self.has), self.phrase and _pattern(self.phrase))
        return Holding(_MEDIA.get(self.has, ()), tuple(filter(None, patterns)))

    @property
    def parses(self) -> bool:
        return bool(self.has) and self.has not in _MEDIA

    @property
    def reads_text(self) -> bool:
        return bool(self.phrase) or self.parses

    def _has_value(self, text: str) -> bool:
        if self.has == "date":
            return any(when.day for when in find_times(text, self.calendar))
        if self.has == "number":
            return any(map(str.isdecimal, text)) or any(value.number for value in find_values(text))
        if self.has in _SHAPES and not re.search(_SHAPES[self.has], text):
            return False
        return self.has not in _VALUE_SORTS or any(v.sort == _VALUE_SORTS[self.has] for v in find_values(text))

    def passes_text(self, text: str) -> bool:
        return (not self.phrase or _plain(self.phrase) in _plain(text)) and self._has_value(text)

    def passes(self, message: Message) -> bool:
        return (self.has not in _MEDIA or message.media in _MEDIA[self.has]) and self.passes_text(message.text or "")

    def admits(self, document: Document) -> bool:
        """Whatever its text. Every document is a file."""
        return self.has != "voice" and (self.has != "photo" or document.derivation == "photo")
