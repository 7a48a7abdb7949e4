"""Checking a model's words against what it was shown."""

import re
from collections.abc import Iterable, Sequence

from mizeh_core.language.terms import token_terms
from mizeh_core.language.text import Language, is_hebrew, is_latin, keys_of, printable, strip_marks

_THINKING = re.compile(r"<think>.*?(?:</think>|$)|^.*?</think>", re.DOTALL)
_CITATION = re.compile(r" ?\[(\d+(?:\s*[,;–-]\s*\d+)*)\]")
_MARKDOWN_LINK = re.compile(r"!?\[([^\]]*)\]\(\s*([^)\s]*)[^)]*\)")
# Phones make a link of a bare domain too.
_LINK = re.compile(r"(?i)(?:\b[a-z][a-z0-9+.-]*://|\bwww\.|\b(?:[a-z0-9-]+\.)+[a-z]{2,}(?=[/?:\s)\].,!]|$))[^\s<>\"]*")
_FIGURE = re.compile(r"\d+(?:[.,:/-]\d+)*")
FLAG = " (?)"


def without_thinking(text: str) -> str:
    return _THINKING.sub("", text).strip()


def _numbers(figure: str) -> set[str]:
    """A figure's parts, so that a date passes however it is written."""
    plain = re.sub(r",(?=\d{3}(?!\d))", "", figure)
    return {part.lstrip("0") or "0" for part in re.split(r"[,:/-]" if plain.count(".") < 2 else r"[.,:/-]", plain)}


def _links(text: str) -> set[str]:
    return {link.rstrip(".,;:!?)]'").casefold() for link in _LINK.findall(text)}


class Checker:
    def __init__(self, sources: int, shown: Iterable[str], language: Language) -> None:
        """`shown` is all that the model may take a figure or a link from."""
        text = "\n".join(shown)
        self._sources, self._language, self._links = sources, language, _links(text)
        figures = _FIGURE.findall(text)
        self._numbers = {
            number for figure in figures for number in (*_numbers(figure), *_numbers(figure.replace(".", "/")))
        }
        self._terms = {term for token in text.split() for term in token_terms(token)}
        self.cited: list[int] = []
        self.unsupported: list[str] = []

    def _citation(self, match: re.Match[str]) -> str:
        numbers = [
            int(number)
            for number in re.findall(r"\d+", match[1])
            if len(number) < 4 and 0 < int(number) <= self._sources
        ]
        self.cited += [number for number in dict.fromkeys(numbers) if number not in self.cited]
        return "".join(f" [{number}]" for number in dict.fromkeys(numbers))

    def _link(self, match: re.Match[str]) -> str:
        link = match[0].rstrip(".,;:!?)]'")
        return match[0] if link.casefold() in self._links else match[0][len(link) :]

    def _figure(self, match: re.Match[str]) -> str:
        if (
            match["skipped"]
            or self._numbers.issuperset(_numbers(match[0]))
            or (match[0].count(".") == 1 and self._is_date(match[0]))
        ):
            return match[0]
        self.unsupported += [match[0]] if match[0] not in self.unsupported else []
        return match[0] + FLAG

    def _is_date(self, figure: str) -> bool:
        day, month = figure.split(".")
        return (
            day.isdecimal()
            and month.isdecimal()
            and int(day) <= 31
            and int(month) <= 12
            and self._numbers >= _numbers(f"{day}/{month}")
        )

    def clean(self, text: str) -> str:
        """Drop the citations and the links that point at nothing, and flag each figure that was not shown."""
        text = _MARKDOWN_LINK.sub(
            lambda m: f"[{m[1]}] {m[2]}" if m[1].isdecimal() else f"{m[1]} {m[2]}", strip_marks(printable(text))
        )
        text = _CITATION.sub(self._citation, _LINK.sub(self._link, text))
        return re.sub(rf"(?m)(?P<skipped>\[\d+\]|https?://\S+|^\s*\d+[.)] )|{_FIGURE.pattern}", self._figure, text)

    def makes_sense(self, text: str) -> bool:
        """It is in the question's language, does not go round in circles, and cites or echoes what was shown."""
        words = [word for word in keys_of(text) if word.isalpha()]
        in_language = sum(map(is_hebrew if self._language == "he" else is_latin, words))
        if in_language * 4 < len(words) or _goes_round(words) or text.lstrip().startswith(("{", "<")):
            return False
        content = [terms for word in keys_of(_CITATION.sub("", text)) if (terms := token_terms(word))]
        echoed = sum(not self._terms.isdisjoint(terms) for terms in content)
        return bool(content) and (bool(self.cited) or echoed * 3 >= len(content))


def _goes_round(words: Sequence[str]) -> bool:
    triples = list(zip(words, words[1:], words[2:], strict=False))
    return len(triples) > 8 and len(set(triples)) * 2 < len(triples)
