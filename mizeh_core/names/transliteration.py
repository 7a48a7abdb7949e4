"""A joint n-gram model of Hebrew and Latin spellings, and the beam search that reads it in either direction.

A pair of names is a sequence of graphones: a Hebrew letter with the Latin letters that spell it. Searching along
the prefixes of the saved names costs about the same for fifty names as for fifty thousand.
"""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Container
from functools import cache, lru_cache
from heapq import nlargest
from importlib.resources import files
from math import exp, log
from operator import itemgetter
from typing import Any, NamedTuple

from mizeh_core.language.text import fold, is_hebrew, with_final, without_finals
from mizeh_core.names.ngrams import END, Ngrams

LONGEST_NAME = 30
FIRST_SYMBOL = 0x100
_LONGEST_CHUNK = 4
# The starts of two spellings of one name are hardly ever this much likelier apart than as a pair.
_HOPELESS_ODDS = exp(-6)
_NOT_SPELLED = re.compile("[^a-zא-ת']|(?<![א-ת])'")

# A spelling so far, and its last graphones.
_Cell = dict[tuple[str, str], float]
_Moves = list[tuple[str, str]]


class Spelling(NamedTuple):
    letters: str
    joint: float
    """The log probability of the pair: compares the spellings of one name."""
    score: float
    """The log odds that the two are one name rather than two unrelated ones."""


class _Direction(NamedTuple):
    moves: dict[str, _Moves]
    joint: Ngrams
    source: Ngrams
    target: Ngrams


@cache
def parameters() -> dict[str, Any]:
    packed = (files("mizeh_core.names") / "data" / "fitted.json.gz").read_bytes()
    return dict(json.loads(gzip.decompress(packed)))


@cache
def _directions() -> tuple[_Direction, _Direction]:
    """From Latin, and from Hebrew."""
    fitted = parameters()
    joint, hebrew, latin = (Ngrams(**fitted[name]) for name in ("joint", "hebrew", "latin"))
    from_hebrew, from_latin = defaultdict(list), defaultdict(list)
    for number, (hebrew_letters, latin_letters) in enumerate(fitted["graphones"], FIRST_SYMBOL):
        from_hebrew[hebrew_letters].append((latin_letters, chr(number)))
        from_latin[latin_letters].append((hebrew_letters, chr(number)))
    return _Direction(dict(from_latin), joint, latin, hebrew), _Direction(dict(from_hebrew), joint, hebrew, latin)


def letters_of(name: str) -> str:
    """A name in the model's alphabet: a to z, or Hebrew letters with no final forms and an optional geresh."""
    return _NOT_SPELLED.sub("", without_finals(fold(name)))


def _advance(cell: _Cell, moves: _Moves, joint: Ngrams, prefixes: Container[str] | None, into: _Cell) -> None:
    """Most of a name's cost is here, so the first two steps of backing off are written out."""
    seen, backoff, open_moves = joint.get, joint.backoffs.get, dict[str, _Moves]()
    for (spelled, history), probability in cell.items():
        if (fitting := open_moves.get(spelled)) is None:
            fitting = open_moves[spelled] = [
                (spelled + letters, symbol)
                for letters, symbol in moves
                if prefixes is None or spelled + letters in prefixes
            ]
        if fitting:
            two, one = history[1:], history[2:]
            first, second = backoff(history, 1.0), backoff(two, 1.0)
            for longer, symbol in fitting:
                key = (longer, three := two + symbol)
                chance = seen(history + symbol) or first * (seen(three) or second * joint[one + symbol])
                into[key] = into.get(key, 0.0) + probability * chance


def _best(cell: _Cell, beam: int, floor: float) -> _Cell:
    kept = [item for item in cell.items() if item[1] > floor]
    return dict(kept if len(kept) <= beam else nlargest(beam, kept, key=itemgetter(1)))


def _hopeful(cell: _Cell, least: float, target: Ngrams) -> _Cell:
    return {key: chance for key, chance in cell.items() if chance > least * target.of_start(key[0])} if least else cell


def spell(letters: str, prefixes: Container[str] | None = None, *, beam: int, width: float) -> list[Spelling]:
    """Spell a name in the other script, likeliest first. An empty or overlong name has no spelling.

    With `prefixes`, only those spellings are tried, and each is dropped once it is plainly another name. At each
    letter the search keeps `beam` spellings, and none that is `width` times less likely than the best.
    """
    if not 0 < len(letters) <= LONGEST_NAME:
        return []
    moves, joint, source, target = _directions()[is_hebrew(letters)]
    cells: list[_Cell] = [{} for _ in range(len(letters) + 1)]
    cells[0]["", joint.opening] = 1.0
    for position, cell in enumerate(cells):
        floor = max(cell.values(), default=0.0) / width
        least = 0.0 if prefixes is None else _HOPELESS_ODDS * source.of_start(letters[:position])
        kept = fresh = _best(_hopeful(cell, least, target), beam, floor)
        # Up to two letters that the other script does not write.
        for silent_beam in (beam // 2, beam // 4):
            inserted: _Cell = {}
            _advance(_best(fresh, silent_beam, floor), moves[""], joint, prefixes, inserted)
            fresh = _best(_hopeful(inserted, least, target), silent_beam, floor)
            for key, probability in fresh.items():
                kept[key] = kept.get(key, 0.0) + probability
        for end in range(position + 1, min(position + _LONGEST_CHUNK, len(letters)) + 1):
            if (chunk := letters[position:end]) in moves:
                _advance(kept, moves[chunk], joint, prefixes, cells[end])
    totals: dict[str, float] = defaultdict(float)
    for (spelled, history), probability in kept.items():
        totals[spelled] += probability * joint[history + END]
    alone = source.log_probability(letters)
    return [
        Spelling(spelled, log(total), log(total) - alone - target.log_probability(spelled))
        for spelled, total in sorted(totals.items(), key=itemgetter(1), reverse=True)
        if spelled
    ]


@lru_cache(maxsize=10_000)
def likeliest_spellings(letters: str) -> tuple[Spelling, ...]:
    return tuple(spell(letters, beam=12, width=300))


def to_latin(name: str, limit: int = 5) -> list[str]:
    """The likeliest Latin spellings of one Hebrew word, in lower case; none for any other word."""
    return [found.letters for found in likeliest_spellings(letters_of(name))[:limit]] if is_hebrew(name) else []


def to_hebrew(name: str, limit: int = 5) -> list[str]:
    """The likeliest Hebrew spellings of one Latin word; none for any other word."""
    spellings = () if is_hebrew(name) else likeliest_spellings(letters_of(name))
    return [with_final(found.letters) for found in spellings[:limit]]
