"""The word lists in `data/`, and looking words up in them."""

from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from mizeh_core.datafiles import load_table
from mizeh_core.language.text import is_hebrew

_STOP = ("question", "do", "be", "modal", "determiner", "preposition", "conjunction", "adverb", "first_person")
# The letters that may stand before a word of each kind. Any other kind takes only "and".
_NOUN_PREFIXES = ("ו", "ה", "ב", "ל", "מ", "וה", "מה", "וב")
_VERB_PREFIXES = ("ו", "ש", "כש")
_PREFIXES = {
    **dict.fromkeys(("messages", "documents", "group", "last", "first", "occasion", "active"), _NOUN_PREFIXES),
    **dict.fromkeys(("speech", "speech_past", "speech_mine", "ask", "talk", "receive", "personal"), _VERB_PREFIXES),
    **dict.fromkeys(("verb", "subject_pronoun"), _VERB_PREFIXES),
    "all_bills": _NOUN_PREFIXES,
}


def table(name: str) -> Any:
    return load_table("mizeh_core.language", "tables")[name]


@cache
def phrases(kind: str) -> dict[str, list[tuple[str, ...]]]:
    """A list's entries under their first word, with and without its prefix letters, longest first."""
    entries = [tuple(entry.split("_")) for entry in load_table("mizeh_core.language", "words")[kind].split()]
    found: dict[str, list[tuple[str, ...]]] = {}
    for first, *rest in sorted(entries, key=len, reverse=True):
        for prefix in ("", *_PREFIXES.get(kind, "ו")) if is_hebrew(first) and len(first) > 1 else ("",):
            found.setdefault(prefix + first, []).append(tuple(rest))
    return found


@cache
def words(*kinds: str) -> frozenset[str]:
    """The single words of these lists."""
    return frozenset(first for kind in kinds for first, rests in phrases(kind).items() if () in rests)


@cache
def stop_words() -> frozenset[str]:
    return words(*_STOP, "other_stop") - words("never_stop")


def phrase_at(kind: str, keys: Sequence[str], start: int) -> int:
    """How many words the list's longest entry covers from `start`; 0 if none fits."""
    rests = phrases(kind).get(keys[start], ()) if 0 <= start < len(keys) else ()
    return next((len(rest) + 1 for rest in rests if tuple(keys[start + 1 : start + 1 + len(rest)]) == rest), 0)


def find_phrases(kind: str, keys: Sequence[str]) -> list[range]:
    firsts = phrases(kind)
    if firsts.keys().isdisjoint(keys):
        return []
    return [range(i, i + size) for i, key in enumerate(keys) if key in firsts and (size := phrase_at(kind, keys, i))]


@cache
def valued(name: str) -> dict[str, str]:
    """From each word of a table to the key that it stands under."""
    return {word: key for key, listed in table(name).items() for word in listed.split()}


@cache
def number_words() -> dict[str, int]:
    return {word: number for number, listed in enumerate(table("numbers"), 1) for word in listed.split()}


@lru_cache(maxsize=2)
def relation_words(*, alone: bool = False) -> dict[str, str]:
    """From a word for a relative to the relation. With `alone`, only words that need no "my"."""
    forms = ("alone",) if alone else ("alone", "nouns")
    relations = table("relations").items()
    return {word: name for name, listed in relations for form in forms for word in listed.get(form, "").split()}


def relation_of(keys: Sequence[str]) -> str | None:
    """The relation that the whole of these words names: "my mother", "Mom" or the Hebrew for either."""
    match keys:
        case [word]:
            return relation_words(alone=True).get(word)
        case ["my", word] | [word, "שלי"]:
            return relation_words().get(word) or relation_words().get(word.removeprefix("ה"))
    return None


def line_pairs(name: str) -> list[tuple[str, str]]:
    """The lines of a data file two by two, without its comments and blank lines."""
    text = (files("mizeh_core.language") / "data" / name).read_text("utf-8")
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("#")]
    return list(zip(lines[::2], lines[1::2], strict=True))
