"""What a letter model cannot know: usual spellings, spelling variants, equivalents and nicknames."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files

from nicknames import NickNamer

from mizeh_core.datafiles import load_table
from mizeh_core.language.text import is_hebrew, without_finals
from mizeh_core.names.transliteration import parameters

_Groups = dict[str, set[str]]


@cache
def _latin_rules() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(old), new) for old, new in load_table("mizeh_core.names", "given_names")["latin_variants"]]


@lru_cache(maxsize=100_000)
def variant_key(word: str) -> str:
    """The same for spellings that nobody would call two names (Haim and Chaim). Takes a folded word."""
    word = word.replace("'", "").replace('"', "")
    if is_hebrew(word):
        return without_finals(word).replace("יי", "י").replace("וו", "ו")
    if word.isalpha():
        for pattern, new in _latin_rules():
            word = pattern.sub(new, word)
    return word


def _line_pairs(name: str) -> Iterator[tuple[list[str], list[str]]]:
    lines = [line.split() for line in load_table("mizeh_core.names", "given_names")[name].splitlines()]
    return zip(lines[::2], lines[1::2], strict=True)


@cache
def _spellings() -> _Groups:
    groups: _Groups = defaultdict(set)
    for hebrew_line, latin_line in _line_pairs("spellings"):
        for hebrew_names, latin_names in zip(hebrew_line, latin_line, strict=True):
            hebrew, latin = hebrew_names.split("/"), latin_names.split("/")
            for word in hebrew:
                groups[variant_key(word)].update(hebrew, latin)
            # One Hebrew spelling can serve two names (Ori, Uri), so Latin spellings do not stand for each other.
            for word in latin:
                groups[variant_key(word)].update(hebrew)
    return dict(groups)


@cache
def _families() -> _Groups:
    groups: _Groups = defaultdict(set)
    for hebrew, latin in _line_pairs("families"):
        for word in hebrew + latin:
            groups[variant_key(word)].update(hebrew, latin)
    return dict(groups)


@cache
def _english() -> NickNamer:
    return NickNamer()


@cache
def _english_in_hebrew() -> frozenset[str]:
    return frozenset((files("mizeh_core.names") / "data" / "english_in_hebrew.txt").read_text("utf-8").split())


def usual_spellings(word: str) -> set[str]:
    """How a common given name is usually written, chiefly in the other script. Empty for any other word."""
    return _spellings().get(variant_key(word), set())


def equivalents(word: str) -> set[str]:
    """Conventional equivalents and nicknames, in both scripts."""
    english = _english().nicknames_of(word) | _english().canonicals_of(word)
    return _families().get(variant_key(word), set()) | english


def name_share(word: str) -> float | None:
    """How far a Hebrew given name's births exceed its frequency as a word; None if it is no given name."""
    share: float | None = parameters()["name_shares"].get(word)
    return share


def is_given_name(word: str) -> bool:
    if is_hebrew(word):
        return name_share(word) is not None or word in _english_in_hebrew() or bool(usual_spellings(word))
    return bool(equivalents(word) or usual_spellings(word))
