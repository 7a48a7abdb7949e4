"""Each word of a question as a concept: its own forms, its other spellings, its equivalents and its corrections."""

from collections.abc import Iterable, Iterator, Sequence

from mizeh_core.archive.database import Archive
from mizeh_core.index.bm25 import rarity
from mizeh_core.index.cutter import passage_count, passages_holding
from mizeh_core.language.equivalents import Phrase, equivalents, equivalents_in, is_listed
from mizeh_core.language.frequency import is_verb, prefix_splits, zipf
from mizeh_core.language.lexicon import stop_words, words
from mizeh_core.language.terms import search_terms, trusted_bases
from mizeh_core.language.text import fold, is_hebrew, is_latin
from mizeh_core.language.typos import corrections
from mizeh_core.names import to_hebrew, to_latin
from mizeh_core.names.equivalents import is_given_name, usual_spellings
from mizeh_core.search.phones import Phone, names_a_phone, phones_among
from mizeh_core.search.query import GUESSED, Concept, Query
from mizeh_core.search.question_vectors import Meaning

# What a hit is worth beside one on the word itself, and how surely it means the same.
_SPELLED, _CORRECTED, _TRANSLATED, _SYNONYM = (0.9, 0.9), (0.8, 0.85), (0.8, 0.95), (0.5, 0.85)
_NEAR_IN_MEANING, _HINT, _NAME_BESIDE_TOPIC = 0.8, 0.5, 0.4
_LOOSE_FORM = 0.8
# Terms are counted by passage, and a word is rarer among messages than among runs of them.
_UNITS_PER_PASSAGE = 3
_MOST_WORDS = 24
# Frequencies, on the Zipf scale. A word's weight is how far it stands below the commonest.
_COMMONEST, _RAREST, _EVERYDAY = 7.0, 3.0, 4.8
_LEAST_WEIGHT, _VERB_SHARE = 0.5, 0.6
# In letters. A short word is spelled like too many others. Hebrew, with few vowels, counts one less.
_SHORTEST_SPELLED, _DISTINCT_WORD = 3, 5
_SPELLINGS_OF_NAME, _SPELLINGS_OF_WORD = 6, 3


def other_spellings(word: str, limit: int) -> Iterator[str]:
    """A name in the other script. A spelling that is an everyday word there would find only noise."""
    yield from usual_spellings(word)
    if len(word) >= _SHORTEST_SPELLED and word.replace("'", "").isalpha() and (is_hebrew(word) or is_latin(word)):
        for found in to_latin(word, limit) if is_hebrew(word) else to_hebrew(word, limit):
            is_telling = zipf(found) < _EVERYDAY or is_given_name(found) or len(found) >= _DISTINCT_WORD
            if len(found) >= _SHORTEST_SPELLED and is_telling:
                yield found


def _is_whole(word: str) -> bool:
    """The Hebrew for "dog" is not "as" and "heart". But "the" comes off any word."""
    return is_hebrew(word) and not word.startswith("ה") and is_listed(word)


def _is_action(word: str) -> bool:
    return is_verb(word) or word in words("action")


def _weight(word: str) -> float:
    """A thing is called by its name, but there are many ways to say what is done with it."""
    frequency = max(map(zipf, trusted_bases(word)[:2])) if is_hebrew(word) and not _is_whole(word) else zipf(word)
    return max(_COMMONEST - max(frequency, _RAREST), _LEAST_WEIGHT) * (_VERB_SHARE if _is_action(word) else 1)


class QueryMaker:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._total = _UNITS_PER_PASSAGE * passage_count(archive)

    def _add(self, concept: Concept, terms: dict[int, float], worth: float = 1.0, sureness: float = 1.0) -> None:
        """A word's forms are counted together, so that a rare prefix does not make a common word rare."""
        counts = passages_holding(self._archive, terms) if terms else {}
        concept.forms = {t: sureness * (1 if trust == 1 else _LOOSE_FORM) for t, trust in terms.items()} | concept.forms
        exact = sum(count for term, count in counts.items() if terms[term] == 1)
        loose = max(exact, sum(count for term, count in counts.items() if terms[term] < 1))
        for term in counts.keys() - concept.values.keys():
            is_exact = terms[term] == 1
            value = concept.values[term] = worth * terms[term] * rarity(exact if is_exact else loose, self._total)
            concept.sureness.setdefault(value, sureness * (1 if is_exact else _LOOSE_FORM))

    def _add_equivalents(self, concept: Concept, found: Iterable[Phrase]) -> None:
        singles: dict[bool, dict[int, float]] = {True: {}, False: {}}
        for phrase in sorted(found):
            content = [word for word in phrase if word not in stop_words()]
            is_translation = is_hebrew(phrase[0]) != is_hebrew(concept.word) or not concept.values
            # What is left of "pick up" means something else.
            if len(phrase) == 1 and content:
                singles[is_translation] |= dict.fromkeys(search_terms(phrase[0], is_name=True), 1.0)
            elif len(content) > 1:
                self._add_phrase(concept, content, *(_TRANSLATED if is_translation else _SYNONYM))
        self._add(concept, singles[True], *_TRANSLATED)
        self._add(concept, singles[False], *_SYNONYM)

    def _add_phrase(self, concept: Concept, phrase: list[str], worth: float, sureness: float) -> None:
        counts = []
        for word in phrase:
            counts.append(passages_holding(self._archive, search_terms(word, is_name=True)))
            if not counts[-1]:
                return
        value = worth * rarity(min(sum(count.values()) for count in counts), self._total)
        concept.phrases.append((list(map(frozenset, counts)), value))
        concept.sureness.setdefault(value, sureness)

    def _add_spellings(self, concept: Concept) -> None:
        word = concept.word
        rests = [rest for _, rest in prefix_splits(word) if len(rest) > _SHORTEST_SPELLED and zipf(rest) >= zipf(word)]
        bases = [word] if concept.is_name else [word, *rests[:1]]
        limit = _SPELLINGS_OF_NAME if concept.is_name else _SPELLINGS_OF_WORD
        spellings = {found for base in bases for found in other_spellings(base, limit)} - {word}
        self._add(concept, {term: 1.0 for found in spellings for term in search_terms(found, is_name=True)}, *_SPELLED)

    def _topic_concept(self, written: str, same: frozenset[Phrase]) -> Concept:
        word = fold(written).removesuffix("'s")
        concept = Concept(word, _weight(word), is_action=_is_action(word))
        # "The water" is water, and no longer word that happens to share its consonants.
        bare = word[1:] if word.startswith("ה") and not is_listed(word) and _is_whole(word[1:]) else word
        self._add(concept, search_terms(bare, is_whole=_is_whole(bare)))
        is_absent = not concept.values
        for corrected in corrections(word) if is_absent and not same else ():
            self._add(concept, search_terms(corrected), *_CORRECTED)
            same = same or equivalents((corrected,))
        is_distinct = len(word) >= _DISTINCT_WORD - is_hebrew(word) and zipf(word) < _EVERYDAY
        is_foreign = is_absent and not same and is_distinct
        if is_foreign or written[0].isupper() or is_given_name(word):
            self._add_spellings(concept)
        self._add_equivalents(concept, same)
        concept.is_understood = bool(same) or not is_absent
        return concept

    def _add_phone(self, concept: Concept, phone: Phone) -> None:
        lengths = {term: len(group) for group in phone.groups() for term in search_terms(group)}
        counts = passages_holding(self._archive, lengths)
        # The more of the number a group is, the likelier its passage has the rest.
        concept.leads = {
            term: rarity(count, self._total) * lengths[term] / len(phone.national) for term, count in counts.items()
        }
        if counts:
            value = rarity(1, self._total)
            concept.spelling, concept.sureness[value], concept.is_understood = (phone.pattern, value), 1.0, True

    def _name_concept(self, name: str, worth: float) -> Concept:
        word = fold(name).removesuffix("'s")
        concept = Concept(word, _weight(word), is_name=True)
        self._add(concept, search_terms(word, is_name=True))
        self._add_spellings(concept)
        concept.values = {term: value * worth for term, value in concept.values.items()}
        concept.sureness = {value * worth: sure for value, sure in concept.sureness.items()}
        return concept

    def make(
        self,
        topic: Sequence[str],
        names: Sequence[str] = (),
        *,
        optional: Sequence[str] = (),
        hints: Sequence[str] = (),
        meaning: Meaning | None = None,
    ) -> Query:
        """`optional` are words of the topic that a text need not hold. `hints` are other words, and count for less."""
        phones = {word: phone for phone, run in phones_among(topic) for word in run}
        topic = list(dict.fromkeys(topic))[:_MOST_WORDS]
        same = equivalents_in([fold(word).removesuffix("'s") for word in topic])
        concepts = list(map(self._topic_concept, topic, same))
        for written, concept, listed in zip(topic, concepts, same, strict=True):
            concept.is_needed = written not in optional and concept.word not in words("light")
            if written in phones:
                self._add_phone(concept, phones[written])
            elif phones and names_a_phone(concept.word):
                concept.is_needed = False
            # The table knows better than the model, to which a gate is nearly a safe.
            for word, cosine in meaning.translations.get(concept.word, ()) if meaning else ():
                self._add(concept, search_terms(word), _NEAR_IN_MEANING * cosine, GUESSED / 2 if listed else GUESSED)
        for word in hints:
            concepts.append(Concept(fold(word), weight=0.0, is_needed=False))
            self._add(concepts[-1], search_terms(fold(word)), _HINT)
            for other, *_ in (phrase for phrase in equivalents((fold(word),)) if len(phrase) == 1):
                self._add(concepts[-1], search_terms(other, is_name=True), _HINT)
        concepts += [self._name_concept(name, _NAME_BESIDE_TOPIC if topic else 1) for name in dict.fromkeys(names)]
        return Query(concepts, meaning.vector if meaning else None)
