"""Checking a model's words against what it was shown."""

import re
from collections.abc import Container, Iterable, Sequence

from mizeh_core.language.terms import token_terms
from mizeh_core.language.text import Language, is_hebrew, is_latin, keys_of, printable, strip_marks

_THINKING = re.compile(r"<think>.*?(?:</think>|$)|^.*?</think>", re.DOTALL)
_CITATION = re.compile(r" ?\[(\d+(?:\s*[,;–-]\s*\d+)*)\]")
_MARKDOWN_LINK = re.compile(r"!?\[([^\]]*)\]\(\s*([^)\s]*)[^)]*\)")
# Phones make a link of a bare domain too.
_LINK = re.compile(r"(?i)(?:\b[a-z][a-z0-9+.-]*://|\bwww\.|\b(?:[a-z0-9-]+\.)+[a-z]{2,}(?=[/?:\s)\].,!]|$))[^\s<>\"]*")
_FIGURE = re.compile(r"\d+(?:[.,:/-]\d+)*")
FLAG = " (?)"
# A mark between two letters is part of a Hebrew abbreviation, and neither opens nor closes a quotation.
_QUOTATION = re.compile(r'(?:(?<!\w)|(?<=\b[ובלשהכמ]))["“„«״]((?:[^"“”„«»״]|(?<=\w)["״](?=\w))+)(["”“»״]|$)')
_OMISSION = re.compile(r"…|\.\.\.|\[\d+\]")
_CITATION_DIGITS = 3
_LAST_DAY, _LAST_MONTH = 31, 12
# A text with no more runs of three words than this is too short to be called repetitive.
_FEW_TRIPLES = 8


def without_thinking(text: str) -> str:
    return _THINKING.sub("", text).strip()


def without_citations(text: str) -> str:
    return _CITATION.sub("", text)


def has_open_quotation(text: str) -> bool:
    return any(not closing for _, closing in _QUOTATION.findall(text))


def _numbers(figure: str) -> set[str]:
    """A figure's parts, so that a date passes however it is written."""
    plain = re.sub(r",(?=\d{3}(?!\d))", "", figure)
    return {part.lstrip("0") or "0" for part in re.split(r"[,:/-]" if plain.count(".") < 2 else r"[.,:/-]", plain)}


def _links(text: str) -> set[str]:
    return {link.rstrip(".,;:!?)]'").casefold() for link in _LINK.findall(text)}


class Checker:
    def __init__(self, sources: Container[int], shown: Iterable[str], language: Language) -> None:
        """`sources` are the numbers that it may cite, and `shown` all that it may take words or figures from."""
        text = "\n".join(shown)
        self._sources, self._language, self._links = sources, language, _links(text)
        figures = _FIGURE.findall(text)
        self._numbers = {
            number for figure in figures for number in (*_numbers(figure), *_numbers(figure.replace(".", "/")))
        }
        self._terms = {term for token in text.split() for term in token_terms(token)}
        self._words = f" {' '.join(keys_of(text))} "
        self.cited: list[int] = []
        self.unsupported: list[str] = []

    def _citation(self, match: re.Match[str]) -> str:
        written = (int(number) for number in re.findall(r"\d+", match[1]) if len(number) <= _CITATION_DIGITS)
        numbers = [number for number in written if number in self._sources]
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
            and int(day) <= _LAST_DAY
            and int(month) <= _LAST_MONTH
            and self._numbers >= _numbers(f"{day}/{month}")
        )

    def clean(self, text: str) -> str:
        """Drop the citations and the links that point at nothing, and flag each figure that was not shown."""
        text = _MARKDOWN_LINK.sub(
            lambda m: f"[{m[1]}] {m[2]}" if m[1].isdecimal() else f"{m[1]} {m[2]}", strip_marks(printable(text))
        )
        text = _CITATION.sub(self._citation, _LINK.sub(self._link, text))
        return re.sub(rf"(?m)(?P<skipped>\[\d+\]|https?://\S+|^\s*\d+[.)] )|{_FIGURE.pattern}", self._figure, text)

    def misquotes(self, text: str) -> bool:
        """Whether it puts in quotation marks several words that were not shown in that order."""
        parts = (part for quoted, closing in _QUOTATION.findall(text) if closing for part in _OMISSION.split(quoted))
        return any(len(keys) > 1 and f"{' '.join(keys)} " not in self._words for keys in map(keys_of, parts))

    def is_readable(self, text: str) -> bool:
        """It is in the question's language, unless it only copies a value, and does not go round in circles."""
        words = [word for word in keys_of(text) if word.isalpha()]
        in_language = sum(map(is_hebrew if self._language == "he" else is_latin, words))
        is_copied = f"{' '.join(keys_of(without_citations(text)))} " in self._words
        is_foreign = in_language * 4 < len(words) and not is_copied
        return not (is_foreign or _goes_round(words) or text.lstrip().startswith(("{", "<")))

    def makes_sense(self, text: str) -> bool:
        """It is readable, and cites or echoes what was shown."""
        if not self.is_readable(text):
            return False
        content = [terms for word in keys_of(without_citations(text)) if (terms := token_terms(word))]
        echoed = sum(not self._terms.isdisjoint(terms) for terms in content)
        has_words = bool(keys_of(without_citations(text)))
        return (has_words and bool(self.cited)) or (bool(content) and echoed * 3 >= len(content))


def _goes_round(words: Sequence[str]) -> bool:
    triples = list(zip(words, words[1:], words[2:], strict=False))
    return len(triples) > _FEW_TRIPLES and len(set(triples)) * 2 < len(triples)
