"""A question's words as concepts: every term that may stand for a word, weighed by how rare it is in the archive."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse

from mizeh_core.index.bm25 import saturation
from mizeh_core.language.terms import token_terms
from mizeh_core.models.embedders import Matrix

GUESSED = 0.55
"""How surely a word stands for another that only the embedding model connects with it."""
# A phrase's words find passages for it, but each says less than the whole.
_PART_OF_PHRASE = 0.5

Hits = dict[int, tuple[float, int]]
"""For each concept that a text holds: the value of its best term there, and how often it stands."""


@dataclass
class Concept:
    word: str
    weight: float
    """Its share of the question, by its rarity in the language: in the archive, one lease makes "lease" common."""
    is_name: bool = False
    is_needed: bool = True
    """A text that lacks it does not answer."""
    is_action: bool = False
    is_understood: bool = False
    """The tables or the archive have it, so its absence from a text means something."""
    values: dict[int, float] = field(default_factory=dict)
    """What a hit on each term is worth."""
    phrases: list[tuple[list[frozenset[int]], float]] = field(default_factory=list)
    """Several words in a row that stand for it: each word's terms, and what they are worth together."""
    sureness: dict[float, float] = field(default_factory=dict)
    """For each of those values, how surely such a hit is this concept, up to 1."""
    spelling: tuple[re.Pattern[str], float] | None = None
    """Every way to write the phone number that it is, or is part of, and what a hit on one is worth."""
    leads: dict[int, float] = field(default_factory=dict)
    """Terms that find passages for that number, and are no hit by themselves."""

    forms: dict[int, float] = field(default_factory=dict)
    """How surely each term is this concept, with the terms that no passage holds: a chat's title may."""

    @property
    def is_in_archive(self) -> bool:
        return any(sure > GUESSED for sure in self.sureness.values())


@dataclass
class Query:
    concepts: list[Concept]
    vector: Matrix | None = None
    _read: dict[str, tuple[Hits, int]] = field(default_factory=dict, init=False, repr=False)
    _valued: dict[tuple[int, ...], dict[int, float]] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def names(self) -> frozenset[int]:
        return frozenset(i for i, concept in enumerate(self.concepts) if concept.is_name)

    def without_names(self) -> "Query":
        """Names come last, so the other concepts keep their numbers."""
        return Query([concept for concept in self.concepts if not concept.is_name], self.vector)

    @cached_property
    def _by_term(self) -> dict[int, list[tuple[int, float]]]:
        found: dict[int, list[tuple[int, float]]] = {}
        for i, concept in enumerate(self.concepts):
            for term, value in concept.values.items():
                found.setdefault(term, []).append((i, value))
        return found

    @cached_property
    def _phrases(self) -> list[tuple[int, list[frozenset[int]], float]]:
        return [(i, *phrase) for i, concept in enumerate(self.concepts) for phrase in concept.phrases]

    @cached_property
    def _spellings(self) -> list[tuple[int, re.Pattern[str], float]]:
        return [(i, *concept.spelling) for i, concept in enumerate(self.concepts) if concept.spelling]

    @cached_property
    def _phrase_ends(self) -> frozenset[int]:
        return frozenset(term for _, words, _ in self._phrases for term in words[-1])

    @cached_property
    def _telling_terms(self) -> frozenset[int]:
        return self._phrase_ends.union(self._by_term)

    def weights(self) -> dict[int, float]:
        parts = {term: value * _PART_OF_PHRASE for _, words, value in self._phrases for word in words for term in word}
        parts |= {term: value for concept in self.concepts for term, value in concept.leads.items()}
        return parts | {term: sum(value for _, value in holders) for term, holders in self._by_term.items()}

    def hits(self, text: str) -> tuple[Hits, int]:
        """And the text's length in words. Ranking, weighing and quoting ask of the same texts, and share the hits."""
        if (found := self._read.get(text)) is None:
            found = self._read[text] = self._find_hits(text)
        return found

    def _find_hits(self, text: str) -> tuple[Hits, int]:
        hits: Hits = {}
        tokens = list(map(token_terms, text.split()))
        matching = list(filterfalse(self._telling_terms.isdisjoint, tokens))
        for terms in matching:
            for concept, value in self._best_values(terms).items():
                best, count = hits.get(concept, (0.0, 0))
                hits[concept] = (max(best, value), count + 1)
        if matching and not all(map(self._phrase_ends.isdisjoint, matching)):
            self._add_phrases(hits, list(filter(None, tokens)))
        for concept, pattern, value in self._spellings:
            if pattern.search(text):
                hits[concept] = (value, 1)
        return hits, len(tokens)

    def _best_values(self, terms: tuple[int, ...]) -> dict[int, float]:
        """For each concept that one token stands for."""
        if terms not in self._valued:
            # Sorted, so that a concept's best value is the one that stays.
            self._valued[terms] = dict(sorted(pair for term in terms for pair in self._by_term.get(term, ())))
        return self._valued[terms]

    def _add_phrases(self, hits: Hits, tokens: list[tuple[int, ...]]) -> None:
        for end in (end for end, terms in enumerate(tokens, 1) if not self._phrase_ends.isdisjoint(terms)):
            for concept, words, value in self._phrases:
                row = tokens[end - len(words) : end] if end >= len(words) else []
                if row and not any(map(frozenset.isdisjoint, words, row)) and self.sure(hits, concept) < 1:
                    hits[concept] = (value, 1)

    def sure(self, hits: Hits, concept: int) -> float:
        """How surely these hits hold a concept."""
        return self.concepts[concept].sureness.get(hits[concept][0], 1.0) if concept in hits else 0.0

    def strengths(self, hits: Hits) -> dict[int, float]:
        """The hits may be those of this query with its names, which are passed over."""
        return {concept: self.sure(hits, concept) for concept in hits if concept < len(self.concepts)}

    def in_label(self, text: str) -> dict[int, float]:
        """The strengths of a title or a name, whose words are not in the index."""
        found, terms = self.strengths(self.hits(text)[0]), token_terms(text)
        for i, concept in enumerate(self.concepts):
            if (held := concept.forms.keys() & terms) and (surest := max(concept.forms[term] for term in held)):
                found[i] = max(surest, found.get(i, 0.0))
        return found

    def on_topic(self, hits: Hits) -> bool:
        """A name alone is a hit only when there is no topic."""
        return bool(hits) and (len(self.names) == len(self.concepts) or not self.names.issuperset(hits))

    def is_guess(self, hits: Hits) -> bool:
        return self.on_topic(hits) and all(self.sure(hits, i) <= GUESSED for i in hits.keys() - self.names or hits)

    @cached_property
    def is_loose(self) -> bool:
        """Whether its words only name a sort of value or say little, so that an answer need hold none of them."""
        return not any(concept.is_needed and concept.weight for concept in self.concepts)

    @cached_property
    def needed(self) -> list[int]:
        """The concepts that an answer should hold. Where none is needed, as in "the code", they all are."""
        topic = [i for i, concept in enumerate(self.concepts) if not concept.is_name and concept.weight]
        return [i for i in topic if self.concepts[i].is_needed] or topic or sorted(self.names)

    def coverage(self, strengths: dict[int, float]) -> float:
        """The share of the topic that is accounted for."""
        total = sum(self.concepts[i].weight for i in self.needed) if strengths else 0.0
        return sum(self.concepts[i].weight * strengths.get(i, 0.0) for i in self.needed) / total if total else 0.0


def bm25(hits: Hits, relative_length: float) -> float:
    score = 0.0
    for value, count in hits.values():
        score += value * saturation(float(count), relative_length)
    return score


def joined(parts: Iterable[Hits]) -> Hits:
    total: Hits = {}
    for hits in parts:
        for concept, (value, count) in hits.items():
            best, before = total.get(concept, (0.0, 0))
            total[concept] = (max(best, value), before + count)
    return total
