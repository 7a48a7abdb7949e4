"""How each kind of question is phrased: the templates of data/kinds, and the sentences that they stand for.

A template holds words, `(one|of these)`, `[optional|words]`, a `<part>` of data/phrasing_parts.yaml, and slots.
"""

import hashlib
import json
import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import chain, islice, product
from random import Random
from typing import TypeAlias

from mizeh_core.datafiles import load_table
from mizeh_core.language.text import keys_of

NUMBER, TOPIC = "{number}", "{topic}"
SLOTS = ("{person}", "{group}", "{period}", NUMBER, TOPIC)
LANGUAGES = ("en", "he")
_PACKAGE = "mizeh_core.question"
_PIECE = re.compile(r"[()\[\]|]|<\w+>|\{\w+\}|[^\s()\[\]|<{]+|\S")
_CLOSERS = {"(": ")", "[": "]"}
_SENTENCES_PER_TEMPLATE = 60

_Choice: TypeAlias = list[list["str | _Choice"]]
"""Alternatives, each a run of words and further choices."""


def kinds() -> list[str]:
    names = (file.name for file in (files(_PACKAGE) / "data" / "kinds").iterdir())
    return sorted(name.removesuffix(".yaml") for name in names if name.endswith(".yaml"))


def templates(kind: str) -> list[str]:
    table = load_table(_PACKAGE, f"kinds/{kind}")
    return [template for language in LANGUAGES for template in table[language]]


def examples(kind: str) -> list[str]:
    """Sentences of a kind, the same on every call, as folded words and slots with a space between them."""
    return list(dict.fromkeys(sentence for template in templates(kind) for sentence in expand(template)))


def expand(template: str) -> list[str]:
    """All of a template's sentences, or a fixed sample where it has too many."""
    choice = _parse(template)
    found = list(islice(_every(choice), 2 * _SENTENCES_PER_TEMPLATE + 1))
    if len(found) > 2 * _SENTENCES_PER_TEMPLATE:
        random = Random(template)
        # The barest forms are the ones most often typed, and chance alone would seldom leave everything out.
        forms = (choice, _without_optional(choice))
        found = [_draw(form, random) for form in forms for _ in range(_SENTENCES_PER_TEMPLATE)]
    return list(dict.fromkeys(" ".join(words) for words in found if words))


def literal_words(template: str) -> set[str]:
    return set(_words(_parse(template))).difference(SLOTS)


def digest() -> str:
    """Changes with what the phrasings say, and not with their comments."""
    parsed = {kind: [_parse(template) for template in templates(kind)] for kind in kinds()}
    return hashlib.sha256(json.dumps([parsed, _parts()]).encode()).hexdigest()


def _parts() -> dict[str, list[str]]:
    parts: dict[str, list[str]] = load_table(_PACKAGE, "phrasing_parts")
    return parts


@cache
def _parse(template: str) -> _Choice:
    try:
        return _choice(iter(_PIECE.findall(template)), closer=None)
    except ValueError as error:
        raise ValueError(f"{error} in the phrasing: {template}") from None


def _choice(pieces: Iterator[str], closer: str | None) -> _Choice:
    choice: _Choice = [[]]
    for piece in pieces:
        if piece == closer:
            return choice
        if piece == "|":
            choice.append([])
        elif piece in _CLOSERS:
            inner = _choice(pieces, _CLOSERS[piece])
            # Nested, so that an optional piece is left out of half the sentences however many forms it has.
            choice[-1].append([[], [inner]] if piece == "[" else inner)
        elif piece in SLOTS:
            choice[-1].append(piece)
        elif piece[0] == "<" and piece[1:-1] in _parts():
            choice[-1].append(_parse("|".join(_parts()[piece[1:-1]])))
        elif piece[0] in "<{)]":
            raise ValueError(f"Unexpected {piece}")
        else:
            choice[-1].extend(keys_of(piece))
    if closer:
        raise ValueError(f"Missing {closer}")
    return choice


def _every(choice: _Choice) -> Iterator[list[str]]:
    for run in choice:
        forms = [[[item]] if isinstance(item, str) else _first_forms(item) for item in run]
        yield from (list(chain.from_iterable(picked)) for picked in product(*forms))


def _first_forms(choice: _Choice) -> list[list[str]]:
    return list(islice(_every(choice), 2 * _SENTENCES_PER_TEMPLATE + 1))


def _without_optional(choice: _Choice) -> _Choice:
    if [] in choice:
        return [[]]
    return [[item if isinstance(item, str) else _without_optional(item) for item in run] for run in choice]


def _draw(choice: _Choice, random: Random) -> list[str]:
    run = random.choice(choice)
    return [word for item in run for word in ([item] if isinstance(item, str) else _draw(item, random))]


def _words(choice: _Choice) -> Iterator[str]:
    for item in chain.from_iterable(choice):
        yield from [item] if isinstance(item, str) else _words(item)
