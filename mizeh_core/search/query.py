"""A question's words as concepts: every term that may stand for a word, weighed by how rare it is in the archive."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse

from mizeh_core.archive.database import Archive
from mizeh_core.index.bm25 import rarity, saturation
from mizeh_core.index.cutter import passage_count, passages_holding
from mizeh_core.language.frequency import prefix_splits, zipf
from mizeh_core.language.terms import search_terms, token_terms
from mizeh_core.language.text import fold, is_hebrew, is_latin
from mizeh_core.models.embedders import Matrix
from mizeh_core.names import to_hebrew, to_latin
from mizeh_core.names.equivalents import is_given_name, usual_spellings
from mizeh_core.search.question_vectors import Meaning

_SPELLED, _TRANSLATED, _WIDENED, _NAME_BESIDE_TOPIC = 0.9, 0.8, 0.5, 0.4
# Terms are counted by passage, and a word is rarer among messages than among runs of them.
_UNITS_PER_PASSAGE = 3
_MOST_WORDS = 24
Hits = dict[int, tuple[float, int]]
"""For each concept that a text holds: the value of its best term there, and how often it stands."""


@dataclass
class Concept:
    word: str
    is_name: bool
    worth: float
    """What a hit on the word itself is worth, or would be if the archive held it."""
    values: dict[int, float] = field(default_factory=dict)
    guesses: set[float] = field(default_factory=set)
    """The values of the terms that only the embedding model connects with the word."""

    @cached_property
    def weight(self) -> float:
        """Its share of a question, by its rarity in the language: in the archive, one lease makes "lease" common."""
        return max(7 - max(zipf(self.word), 3), 0.5) if self.worth else 0.0


@dataclass
class Query:
    concepts: list[Concept]
    vector: Matrix | None = None
    wants_figure: bool = False

    @cached_property
    def names(self) -> frozenset[int]:
        return frozenset(i for i, concept in enumerate(self.concepts) if concept.is_name)

    @cached_property
    def _by_term(self) -> dict[int, list[tuple[int, float]]]:
        found: dict[int, list[tuple[int, float]]] = {}
        for i, concept in enumerate(self.concepts):
            for term, value in concept.values.items():
                found.setdefault(term, []).append((i, value))
        return found

    def weights(self) -> dict[int, float]:
        return {term: sum(value for _, value in holders) for term, holders in self._by_term.items()}

    def hits(self, text: str) -> tuple[Hits, int]:
        """And the text's length in words."""
        hits: Hits = {}
        tokens, by_term = text.split(), self._by_term
        for terms in filterfalse(by_term.keys().isdisjoint, map(token_terms, tokens)):
            # Sorted, so that a concept's best value is the one that stays.
            for concept, value in dict(sorted(pair for term in terms for pair in by_term.get(term, ()))).items():
                best, count = hits.get(concept, (0.0, 0))
                hits[concept] = (max(best, value), count + 1)
        return hits, len(tokens)

    def on_topic(self, hits: Hits) -> bool:
        """A name alone is a hit only when there is no topic."""
        return bool(hits) and (len(self.names) == len(self.concepts) or not self.names.issuperset(hits))

    def is_guess(self, hits: Hits) -> bool:
        return all(
            value in self.concepts[i].guesses or i in self.names for i, (value, _) in hits.items()
        ) and not self.names.issuperset(hits)

    def coverage(self, hits: Hits) -> float:
        """The share of the topic that these hits account for."""
        topic = [i for i in range(len(self.concepts)) if i not in self.names] or self.names
        total = sum(self.concepts[i].weight for i in topic)
        found = ((self.concepts[i], hits[i][0]) for i in topic if i in hits and self.concepts[i].worth)
        return sum(concept.weight * min(value / concept.worth, 1) for concept, value in found) / total if total else 0.0


def bm25(hits: Hits, relative_length: float) -> float:
    return sum(value * saturation(float(count), relative_length) for value, count in hits.values())


def joined(parts: Iterable[Hits]) -> Hits:
    total: Hits = {}
    for hits in parts:
        for concept, (value, count) in hits.items():
            best, before = total.get(concept, (0.0, 0))
            total[concept] = (max(best, value), before + count)
    return total


def other_spellings(word: str, limit: int) -> Iterator[str]:
    """A name in the other script. A spelling that is an everyday word there would find only noise."""
    yield from usual_spellings(word)
    if len(word) > 2 and word.replace("'", "").isalpha() and (is_hebrew(word) or is_latin(word)):
        spellings = to_latin(word, limit) if is_hebrew(word) else to_hebrew(word, limit)
        yield from (
            found
            for found in spellings
            if len(found) > 2 and (zipf(found) < 4.8 or is_given_name(found) or len(found) > 4)
        )


class QueryMaker:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._total = _UNITS_PER_PASSAGE * passage_count(archive)

    def _values(self, terms: dict[int, float]) -> dict[int, float]:
        """A word's forms are counted together, so that a rare prefix does not make a common word rare."""
        counts = passages_holding(self._archive, terms)
        sure = sum(count for term, count in counts.items() if terms[term] == 1)
        loose = max(sure, sum(count for term, count in counts.items() if terms[term] < 1))
        return {term: terms[term] * rarity(sure if terms[term] == 1 else loose, self._total) for term in counts}

    def _concept(self, written: str, *, is_name: bool) -> Concept:
        word = fold(written).removesuffix("'s")
        values = self._values(search_terms(word, is_name=is_name))
        concept = Concept(word, is_name, max(values.values(), default=rarity(0, self._total)), values)
        is_foreign = not values and (len(word) > 4 or (is_hebrew(word) and len(word) > 3)) and zipf(word) < 4.8
        if is_name or is_foreign or written[0].isupper() or is_given_name(word):
            bases = [
                word,
                *(
                    rest
                    for _, rest in prefix_splits(word)
                    if len(rest) > 3 and not is_name and zipf(rest) >= zipf(word)
                ),
            ]
            spellings = {spelling for base in bases[:2] for spelling in other_spellings(base, 6 if is_name else 3)} - {
                word
            }
            self._add(
                concept, {term: 1.0 for found in spellings for term in search_terms(found, is_name=True)}, _SPELLED
            )
        return concept

    def _add(self, concept: Concept, terms: dict[int, float], weight: float) -> set[float]:
        values = {term: weight * value for term, value in self._values(terms).items() if term not in concept.values}
        if values and not concept.values:
            concept.worth = max(values.values())
        concept.values |= values
        return set(values.values())

    def make(
        self,
        topic: Sequence[str],
        names: Sequence[str] = (),
        widened: Sequence[str] = (),
        meaning: Meaning | None = None,
    ) -> Query:
        """`widened` are a model's synonyms and translations: they count for less, and are not missed if absent."""
        concepts = [self._concept(word, is_name=False) for word in list(dict.fromkeys(topic))[:_MOST_WORDS]]
        for concept in concepts:
            for word, cosine in meaning.translations.get(concept.word, ()) if meaning else ():
                concept.guesses |= self._add(concept, search_terms(word), _TRANSLATED * cosine)
        for word in widened:
            values = self._values(search_terms(fold(word)))
            concepts += (
                [Concept(word, False, 0.0, {term: _WIDENED * value for term, value in values.items()})]
                if values
                else []
            )
        for name in dict.fromkeys(names):
            concept = self._concept(name, is_name=True)
            concept.values = {
                term: value * (_NAME_BESIDE_TOPIC if topic else 1) for term, value in concept.values.items()
            }
            concepts.append(concept)
        return Query(concepts, meaning.vector if meaning else None)
