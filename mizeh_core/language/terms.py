"""Words as search terms.

A word is indexed under its own form and a loose stem, prefix letters and all. It is the question that tries the
prefixes: that keeps the index small, and an import needs no word list.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from threading import get_ident
from typing import Any
from zlib import crc32

import Stemmer

from mizeh_core.language.frequency import prefix_splits, zipf
from mizeh_core.language.lexicon import stop_words, table
from mizeh_core.language.text import is_hebrew, keys_of, without_finals

VERSION = 2
"""Raise it when a word's terms change: stored passages are then cut again."""
_LOOSE, _DOUBTFUL_PREFIX = 0.6, 0.5
_MOST_TOKENS = 300_000
# How much rarer than the word, on the Zipf scale, its base may be: to be tried at all, and to be fully trusted.
_RAREST_BASE, _RAREST_TRUSTED_BASE = -0.8, -0.3
# A prefixed form is another word once it is this much commoner than its base, and this common.
_OTHER_WORD_GAP, _OTHER_WORD_ZIPF = 1.0, 4.5
# A loose stem of fewer characters, with its mark, joins words that have nothing in common.
_SHORTEST_LOOSE = 4


@cache
def _irregular() -> dict[str, str]:
    return dict(pair.split(":") for pair in table("irregular").split())


@cache
def _ending() -> re.Pattern[str]:
    return re.compile(f"(?<=...)(?:{without_finals('|'.join(table('endings').split()))})$")


@lru_cache(maxsize=64)
def _stemmer(thread: int) -> Any:
    """A stemmer is not to be shared between threads."""
    return Stemmer.Stemmer("english", 0)


def _english_stem(word: str) -> str:
    word = word.removesuffix("'s")
    return str(_stemmer(get_ident()).stemWord(_irregular().get(word, word)))


def _surface(word: str) -> str:
    return without_finals(word).replace('"', "").replace("'", "")


def plain_form(word: str) -> str:
    """What the forms of a folded word share for certain: an English stem, or Hebrew letters with no marks."""
    return _english_stem(word) if word.isascii() else _surface(word)


def _loose(surface: str) -> str:
    """Without its ending, and the same in full and in short spelling."""
    stem = _ending().sub("", surface)
    return "~" + stem[:1] + stem[1:].replace("ו", "").replace("י", "")


def _number(term: str) -> int:
    return crc32(term.encode("utf-8", "replace"))


@lru_cache(maxsize=300_000)
def word_terms(word: str) -> tuple[int, ...]:
    """The terms that a folded word is indexed under, its own form first. A stop word has none."""
    if word in stop_words():
        return ()
    if not is_hebrew(word):
        parts = re.split("[./:-]", word) if word[0].isdecimal() else []
        return tuple(map(_number, dict.fromkeys([_english_stem(word).replace(",", ""), *parts])))
    surface = _surface(word)
    return (_number(surface), _number(_loose(surface))) if len(surface) > 1 else ()


def _bases(word: str) -> Iterator[tuple[str, float]]:
    """The word, and what is left of it without its prefix letters, each with how far it is to be trusted."""
    yield word, 1.0
    for _, rest in prefix_splits(word):
        # A word's first vav is doubled after a prefix, so the base with a single one is the likelier.
        spellings = [rest[1:], rest] if rest.startswith("וו") else [rest]
        for base in (spelling for spelling in spellings if spelling not in stop_words()):
            gain = zipf(base) - zipf(word)
            if gain > _RAREST_BASE and (len(base) > 2 or gain > 0):
                yield base, 1.0 if gain > _RAREST_TRUSTED_BASE else _DOUBTFUL_PREFIX


def trusted_bases(word: str) -> list[str]:
    """A Hebrew word, and then what it may be without its prefix letters, likeliest first."""
    return [base for base, _ in sorted(_bases(word), key=lambda pair: -pair[1])]


def _prefixed_surfaces(base: str, typed: str) -> list[str]:
    """A Hebrew word bare, and after each run of prefix letters."""
    prefixes = table("prefixes").split()
    doubled = [prefix + "ו" for prefix in prefixes] if base[0] == "ו" else []
    # "Shalom" is not "that" and "lom": a form far commoner than its base is another word.
    far_commoner, surface = max(zipf(base) + _OTHER_WORD_GAP, _OTHER_WORD_ZIPF), _surface(base)
    leads = ("", *prefixes, *doubled)
    return [lead + surface for lead in leads if lead + base == typed or zipf(lead + base) <= far_commoner]


@lru_cache(maxsize=20_000)
def search_terms(word: str, *, is_name: bool = False, is_whole: bool = False) -> dict[int, float]:
    """The terms under which a folded word of a question may be indexed, each with a weight of up to 1."""
    if not is_hebrew(word):
        return dict.fromkeys(word_terms(word)[:1], 1.0)
    found: dict[int, float] = {}
    for base, trust in [(word, 1.0)] if is_name or is_whole else _bases(word):
        surfaces = _prefixed_surfaces(base, word)
        is_long = not is_name and len(_loose(_surface(base))) >= _SHORTEST_LOOSE
        # Prefix letters must not lend a short word the length to lose its ending.
        has_ending = _ending().search(_surface(base))
        loose = [_loose(one) for one in surfaces if has_ending or not _ending().search(one)] if is_long else []
        for terms, weight in ((surfaces, trust), (loose, trust * _LOOSE)):
            for number in map(_number, terms):
                if weight > found.get(number, 0.0):
                    found[number] = weight
    return found


def terms_in(text: str) -> tuple[int, ...]:
    return tuple(term for word in keys_of(text) for term in word_terms(word))


class _KnownTokens(dict[str, tuple[int, ...]]):
    """Starts again when it is full. A search looks up thousands, and `lru_cache` would reorder itself for each."""

    def __missing__(self, token: str) -> tuple[int, ...]:
        if len(self) >= _MOST_TOKENS:
            self.clear()
        terms = self[token] = terms_in(token)
        return terms


token_terms = _KnownTokens().__getitem__
"""The terms of what stands between two spaces. Most tokens repeat, so this is far quicker than finding words."""
