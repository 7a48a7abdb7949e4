"""What saved names say beside the name: a trade, whose relative someone is, or that it is an organisation."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from mizeh_core.language.frequency import zipf
from mizeh_core.language.lexicon import relation_words
from mizeh_core.language.text import keys_of
from mizeh_core.names import Grade, NameBook
from mizeh_core.names.equivalents import is_given_name
from mizeh_core.names.parts import part_words, split_name
from mizeh_core.names.trades import Phrase, plain_phrase, role_words, trades_in

_EVERYDAY_ZIPF = 4.0


def reads_as_organisation(name: str) -> bool:
    words = split_name(name).words
    if not part_words("organisations").isdisjoint(words) or any(trades_in(words)):
        return True
    return bool(words) and not is_given_name(words[0]) and zipf(words[0]) >= _EVERYDAY_ZIPF


def without_labels(name: str) -> list[str]:
    """The words of a saved name that are the person's own name."""
    parts = split_name(name)
    labels = {*parts.labels, *(i for span in trades_in(parts.words) for i in span)}
    ends = (i for i, word in enumerate(parts.words) if i > 1 and (i in labels or word in relation_words(alone=True)))
    return [word for i, word in enumerate(parts.words[: next(ends, None)]) if i not in labels]


def _anothers_relative(name: str) -> Iterator[tuple[str, str]]:
    """The relation, and whose it is: "Ruth mother of Noa", "Ruth (Noa's mom)"."""
    keys = keys_of(name)
    for i, key in enumerate(keys):
        if relation := relation_words().get(key) or relation_words().get(key.removeprefix("ה")):
            if i and keys[i - 1].endswith("'s"):
                yield relation, keys[i - 1].removesuffix("'s")
            elif keys[i + 2 :] and keys[i + 1] in part_words("of"):
                yield relation, " ".join(keys[i + 2 :])
            elif 0 < i < len(keys) - 1 and relation in ("mother", "father") and is_given_name(keys[i + 1]):
                yield relation, " ".join(keys[i + 1 :])


def _owners_relations(name: str) -> Iterator[str]:
    parts = split_name(name)
    taken = parts.minor.union(*(span for span in trades_in(parts.words) if len(span) > 1))
    for i, word in enumerate(parts.words):
        # Some words for relatives are given names too.
        is_name = is_given_name(word) and len(parts.words) > 1
        if word in relation_words() and i not in taken and not is_name and not any(_anothers_relative(name)):
            yield relation_words()[word]


class Labels:
    """Looks people up by what their saved names say of them. Each table is built when it is first needed."""

    def __init__(self, names: Mapping[int, Sequence[str]], jobs: Sequence[tuple[str, int]] = ()) -> None:
        """`jobs` are the titles on contact cards."""
        self._jobs = jobs
        self._names = [(name, number) for number, listed in names.items() for name in listed]

    def with_trade(self, words: str) -> list[int]:
        """Those saved with this role, in any of its words."""
        phrases = (plain_phrase(entry.split()) for entry in role_words(words))
        return sorted({number for phrase in phrases for number in self._trades.get(phrase, ())})

    def relatives(self, relation: str) -> tuple[int, ...]:
        """The owner's own. A plain "Mom" is surer than "Noa Mom", who may be Noa's."""
        saved = self._relatives.get(relation, [])
        plain = [number for name, number in saved if len(without_labels(name)) == 1]
        is_unique = relation in ("mother", "father")
        return tuple(dict.fromkeys(plain if plain and is_unique else (number for _, number in saved)))

    def relatives_of(self, relation: str, whose: str) -> tuple[int, ...]:
        book = self._anothers.get(relation)
        match = book and book.match(whose)
        return match.owners if match and match.grade <= Grade.LIKELY else ()

    @cached_property
    def _trades(self) -> dict[Phrase, set[int]]:
        found = defaultdict(set)
        for name, number in (*self._names, *self._jobs):
            keys = keys_of(name)
            for span in trades_in(keys):
                found[plain_phrase(keys[span.start : span.stop])].add(number)
        return found

    @cached_property
    def _relatives(self) -> dict[str, list[tuple[str, int]]]:
        found = defaultdict(list)
        for name, number in self._names:
            for relation in _owners_relations(name):
                found[relation].append((name, number))
        return found

    @cached_property
    def _anothers(self) -> dict[str, NameBook]:
        found = defaultdict(list)
        for name, number in self._names:
            for relation, whose in _anothers_relative(name):
                found[relation].append((whose, number))
        return {relation: NameBook(names) for relation, names in found.items()}


def labelled_namesakes(correspondents: Mapping[int, str], others: Iterable[tuple[int, str]]) -> dict[int, int]:
    """From a correspondent to the one other person who has the same full name, and a label beside it."""
    book = NameBook((name, number) for number, name in correspondents.items())
    found = defaultdict(set)
    for number, name in others if correspondents else ():
        own = without_labels(name)
        if 1 < len(own) < len(split_name(name).words) and (match := book.match(" ".join(own))).grade == Grade.SAME:
            for namesake in match.owners:
                if len(split_name(correspondents[namesake]).words) == len(own):
                    found[namesake].add(number)
    return {namesake: min(numbers) for namesake, numbers in found.items() if len(numbers) == 1}
