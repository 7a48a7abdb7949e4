"""The ids that a model cites, and the numbers that a person sees in their place."""

import re
from collections.abc import Iterable, Iterator, Sequence

from mizeh_core.answers.sources import Source
from mizeh_core.language.terms import terms_in

_ONE = r"(?:message:|document:|[mdpc])(?:\d{1,18})(?:(?::|,? lines? )\d{1,9}(?:[-–]\d{1,9})?)?"
_SEVERAL = rf"(?:{_ONE}|\d{{1,3}})(?:\s*[,;–-]?\s*(?:{_ONE}|\d{{1,9}}))*"
# Some models cite by a number of their own, which points at nothing.
_CITATION = re.compile(rf" ?(?:[\[【]\s*({_SEVERAL})\s*[\]】]|\(((?={_ONE}){_SEVERAL})\))")
_PARTS = re.compile(r"([mdp])[a-z:]*(\d+)(?:(?::|,? lines? )(\d+))?")
_BARE = re.compile(r"(?<![\w\[(/=.-])(?:m\d+|d\d+:\d+)(?![\w\]/)-])")
NUMBERED = re.compile(r" ?\[\d+\]")


def likeliest(sources: Iterable[Source], text: str) -> Source | None:
    """The first of those that share most words with the text."""
    terms = set(terms_in(text))
    return max(sources, key=lambda source: len(terms.intersection(terms_in(source.text))), default=None)


class Citations:
    def __init__(self, sources: dict[str, Source]) -> None:
        self._sources = sources
        self.cited: list[Source] = []

    def mark(self, source: Source) -> str:
        self.cited += [source] * (source not in self.cited)
        return f" [{self.cited.index(source) + 1}]"

    def _named(self, ids: str, text: str) -> Iterator[Source]:
        for letter, number, line in _PARTS.findall(ids):
            of_document = (one for key, one in self._sources.items() if key.startswith(f"{letter}{number}:"))
            key = f"{letter}{number}:{line}" if line else f"{letter}{number}"
            yield from filter(None, [self._sources.get(key) or likeliest(of_document, text)])

    def numbered(self, text: str) -> str:
        """Each id that was read becomes its place among those cited, and any other is dropped."""

        def marks(found: re.Match[str]) -> str:
            named: Sequence[Source] = list(dict.fromkeys(self._named(found[1] or found[2], text)))
            return "".join(map(self.mark, named))

        return _CITATION.sub(marks, _BARE.sub(lambda key: f"[{key[0]}]" if key[0] in self._sources else key[0], text))
