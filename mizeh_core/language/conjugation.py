"""The everyday forms of a regular Hebrew verb, from the patterns in `data/conjugations.txt`."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from mizeh_core.language.frequency import zipf
from mizeh_core.language.lexicon import line_pairs, table
from mizeh_core.language.text import without_finals

_FINALS = {without_finals(final): final for final in "ךםןףץ"}
_LAST_LETTER = re.compile(f"[{''.join(_FINALS)}](?= |$)")
# A root that ends in nun shares it with the ending for "we".
_DOUBLED = re.compile(r"נ(?=נו\b)")


@cache
def _patterns() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), forms) for pattern, forms in line_pairs("conjugations.txt")]


@cache
def _lookalikes() -> frozenset[str]:
    return frozenset(table("verb_lookalikes").split())


def conjugate(past: str) -> list[str]:
    """Of a verb given in the third person masculine of the past."""
    letters = without_finals(past)
    for pattern, template in _patterns():
        if root := pattern.fullmatch(letters):
            forms = _DOUBLED.sub("", template.format(*root.groups()))
            written = _LAST_LETTER.sub(lambda last: _FINALS[last[0]], forms).split()
            return [form for form in written if form not in _lookalikes()]
    raise ValueError(f"No pattern of conjugation fits {past!r}")


def in_use(forms: Iterable[str]) -> Iterator[str]:
    """The patterns also make forms that nobody writes, and each would cost a look in the index."""
    return (form for form in forms if form.isascii() or zipf(form))
