"""Words that mean the same, in Hebrew and English, from the tables in `data/equivalents/` and `data/verbs.txt`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import chain, product

from mizeh_core.language.conjugation import conjugate, in_use
from mizeh_core.language.lexicon import line_pairs
from mizeh_core.language.terms import plain_form, trusted_bases
from mizeh_core.language.text import is_hebrew, without_finals

Phrase = tuple[str, ...]
LONGEST_PHRASE = 3


@cache
def _groups() -> dict[Phrase, list[list[str]]]:
    """A group is two lines, its English words and its Hebrew ones. "_" joins a phrase.

    A word marked "+" is found by the others and does not find them: "for a year" need not mean "yearly".
    """
    found = defaultdict(list)
    for file in sorted((files("mizeh_core.language") / "data" / "equivalents").iterdir(), key=lambda file: file.name):
        for english, hebrew in line_pairs(f"equivalents/{file.name}"):
            line = f"{english} {hebrew}"
            group = line.replace("+", "").split()
            for entry in (entry for entry in line.split() if not entry.startswith("+")):
                found[tuple(map(plain_form, entry.split("_")))].append(group)
    return dict(found)


@cache
def _verbs() -> dict[Phrase, list[list[str]]]:
    found = defaultdict(list)
    for english, hebrew in line_pairs("verbs.txt"):
        forms = [form for word in hebrew.split() for form in (conjugate(word[1:]) if word[0] == "*" else [word])]
        group = english.split() + forms
        for entry in english.split():
            found[tuple(map(plain_form, entry.split("_")))].append(group)
        for form in without_finals(" ".join(forms)).split():
            found[form,].append(group)
    return dict(found)


def _english(groups: list[list[str]]) -> set[str]:
    return {plain_form(entry) for group in groups for entry in group if entry.isascii()}


def _may_mean(forms: Phrase, sense: set[str]) -> bool:
    return forms not in _groups() or not sense.isdisjoint(_english(_groups()[forms]))


def _verb_forms(forms: Phrase) -> Iterator[str]:
    """A form that the tables list in another sense is left to that sense."""
    for group in _verbs().get(forms, []):
        sense = _english([group])
        if _may_mean(forms, sense):
            yield from (word for word in in_use(group) if word.isascii() or _may_mean((plain_form(word),), sense))


def _forms(word: str) -> Iterator[str]:
    yield from map(plain_form, trusted_bases(word) if is_hebrew(word) else [word])


@lru_cache(maxsize=5000)
def equivalents(phrase: Phrase) -> frozenset[Phrase]:
    """Of some folded words, which may have prefix letters. A word that is listed as it stands is not taken apart."""
    for forms in product(*map(_forms, phrase)):
        if entries := [*chain(*_of_own_sense(_groups().get(forms, []), phrase)), *_verb_forms(forms)]:
            return frozenset(tuple(entry.split("_")) for entry in entries)
    return frozenset()


def _of_own_sense(groups: list[list[str]], phrase: Phrase) -> list[list[str]]:
    """ "Accountant" and "account" have one stem. A group that lists the word itself is the one meant."""
    written = {"_".join(phrase), "_".join(phrase).removesuffix("s")}
    return [group for group in groups if not written.isdisjoint(group)] or groups


def equivalents_in(keys: Sequence[str]) -> list[frozenset[Phrase]]:
    """For each word, its own equivalents, or those of a listed phrase that it is part of."""
    found = [equivalents((key,)) for key in keys]
    for size in range(2, LONGEST_PHRASE + 1):
        for start in range(len(keys) - size + 1):
            if of_phrase := equivalents(tuple(keys[start : start + size])):
                found[start : start + size] = [of_phrase] * size
    return found


def is_listed(word: str) -> bool:
    """Whether the tables know a folded word as it stands, so that its first letter is no prefix."""
    return (plain_form(word),) in _groups()
