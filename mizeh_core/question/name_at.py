"""Whether the words at one place in a question name somebody.

Two things decide: how strongly the grammar calls for a person there (roles.py), and how much the word
is a name rather than an everyday word. Everyday words are ruled out before any scoring, which is the slow part.
"""

from collections.abc import Iterator
from enum import Enum

from mizeh_core.language.frequency import has_prefix, inflects, is_rare, prefix_splits, zipf
from mizeh_core.language.lexicon import relation_words, stop_words
from mizeh_core.language.sentence import NOUNS, SPEECH, Sentence
from mizeh_core.language.text import is_hebrew
from mizeh_core.names import Grade, Match, NameBook
from mizeh_core.names.equivalents import is_given_name, name_share
from mizeh_core.names.matching import MOST_WORDS
from mizeh_core.names.parts import part_words, split_name
from mizeh_core.names.trades import trade_size
from mizeh_core.people.activity import is_only_a_contact
from mizeh_core.people.directory import Directory, Person
from mizeh_core.question.cues import asks_for_card, cues
from mizeh_core.question.mention import Reading, reading
from mizeh_core.question.pronouns import PRONOUNS
from mizeh_core.question.roles import NameSlot, slot_of, takes_preposition

_NEVER_NAMES = (*PRONOUNS, *SPEECH, *NOUNS, "question", "do", "be", "determiner", "preposition", "group", "command")
# A saved word this uncommon is a name even in lower case.
_UNCOMMON_ZIPF = 3.7
# A Hebrew given name is an everyday word too when its `name_share` is this low. A very common word needs less.
_WORD_SHARE, _VERY_COMMON_WORD_SHARE, _VERY_COMMON_ZIPF = -1.4, -0.5, 5.3
# A word this common, and hardly rarer than what is left without its first letter, has no prefix.
_WHOLE_ZIPF, _WHOLE_GAP = 4.2, 0.6
_SHORTEST_NAME, _SHORTEST_UNSAVED_LATIN_NAME = 2, 3
# "Ahmed" and "Jared" are no past forms.
_SHORTEST_RARE_PAST = 7
_UNHEARD_OF_ZIPF = 3.0
"""Slang and abbreviations are commoner than this, and most surnames are not."""


class WordType(Enum):
    STOP = "a word of grammar, which may be a name too: Will"
    COMMON = "an everyday word and no given name"
    BOTH = "an everyday word and a given name: Mark"
    GIVEN = "a given name"
    RARE = "too rare to be an everyday word"


def word_type(word: str) -> WordType:
    word = word.removesuffix("'s")
    if word in stop_words():
        return WordType.STOP
    if not is_given_name(word):
        return WordType.RARE if is_rare(word) and word[0].isalpha() else WordType.COMMON
    most_share = _VERY_COMMON_WORD_SHARE if zipf(word) >= _VERY_COMMON_ZIPF else _WORD_SHARE
    outruns_births = is_hebrew(word) and (name_share(word) or 0) <= most_share
    return WordType.BOTH if inflects(word) or outruns_births else WordType.GIVEN


def name_text(s: Sentence, span: range, prefix: str) -> str:
    """The words as a name: without the prefix letters and the possessive."""
    written = s.written(span)
    if prefix:
        written = s.key(span.start)[len(prefix) :] + written[len(s.words[span.start].text) :]
    if not s.key(span.stop - 1).endswith("'s"):
        return written
    return written[:-1] if written[-2].isalpha() else written[:-2]


class Spotter:
    def __init__(self, s: Sentence, directory: Directory) -> None:
        self.s, self.directory = s, directory

    def prefixes(self, start: int) -> Iterator[str]:
        """The letters that could come off the front of a word, none first."""
        yield ""
        word = self.s.key(start)
        for prefix, rest in prefix_splits(word, "name_prefixes"):
            if self.s.is_a(start, *_NEVER_NAMES) or (
                self.s.is_stop(start) and not takes_preposition(self.s, start, prefix[-1])
            ):
                return
            # A given name or a set phrase is a whole word, unless the grammar asks for the preposition.
            # So is an everyday word after "and": "and water" is not "and from Yam".
            body = word[1:] if prefix.startswith("ו") and len(prefix) > 1 else word
            is_whole = is_given_name(word) or zipf(body) > max(_WHOLE_ZIPF, zipf(rest) - _WHOLE_GAP)
            if not is_whole or (prefix[-1] in "למ" and takes_preposition(self.s, start, prefix[-1])):
                yield prefix

    def slot(self, span: range, prefix: str) -> NameSlot:
        """Names joined by "and" share the slot that they fill together."""
        s, slots = self.s, [slot_of(self.s, span, prefix)[0]]
        joins = s.is_a(span.stop, "and") or "," in s.gap(min(span.stop, len(s)))
        other = span.stop + s.is_a(span.stop, "and")
        if other < len(s) and (joins or s.key(other).startswith("ו")) and self.is_name_like(other, joined=not joins):
            slots += [
                slot_of(s, range(span.start, stop), prefix)[0] for stop in (other + 1, other + 2) if stop <= len(s)
            ]
        wants_card = asks_for_card(s, span, plainly=not s.key(span.stop - 1).endswith("'s"))
        if wants_card and is_given_name(s.key(span.start)[len(prefix) :].removesuffix("'s")):
            slots.append(NameSlot.POSSIBLE if s.is_a(span.start - 1, "determiner") else NameSlot.OBJECT)
        return max(slots)

    def is_name_like(self, i: int, *, joined: bool = False) -> bool:
        word = self.s.key(i)[joined:]
        return bool(word) and (self.directory.book.holds(word) or word_type(word) in (WordType.GIVEN, WordType.BOTH))

    def _worst_grade(self, span: range, prefix: str, slot: NameSlot) -> Grade | None:
        """How loose a match this place allows; None if it allows no name."""
        s, word = self.s, self.s.key(span.start)[len(prefix) :].removesuffix("'s")
        kind, is_held = word_type(word), self.directory.book.holds(word)
        is_title = len(span) > 1 and word in part_words("titles")
        if len(word) < (_SHORTEST_NAME if is_hebrew(word) or is_held or is_title else _SHORTEST_UNSAVED_LATIN_NAME):
            return None
        if s.is_a(span.start, "negated"):
            return None
        if len(span) > 1:
            if slot < NameSlot.OBJECT and trade_size([word, *s.keys[span.start + 1 : span.stop]]) == len(span):
                return None
            if kind in (WordType.GIVEN, WordType.BOTH) or is_held or is_title:
                return Grade.DOUBTFUL if slot or kind is WordType.GIVEN else Grade.LIKELY
            return (
                Grade.DOUBTFUL
                if slot >= NameSlot.OBJECT or (slot and kind is WordType.RARE) or s.is_capital(span.start)
                else None
            )
        if kind is WordType.STOP:
            return Grade.SAME if is_held and self._stop_word_is_named(span.start, prefix, slot) else None
        precedes_verb = is_hebrew(word) and s.is_a(span.start - 1, "question") and s.may_be_verb(span.stop)
        if kind is WordType.COMMON:
            if slot is NameSlot.SUBJECT or (s.is_capital(span.start) and slot is NameSlot.OBJECT):
                return Grade.START if not inflects(word) else Grade.SAME
            is_noun = inflects(word) or s.is_verb(span.start) or (is_hebrew(word) and has_prefix(word))
            if slot is NameSlot.OBJECT and (is_held or (is_hebrew(word) and not is_noun)):
                return Grade.SAME
            is_marked = s.is_capital(span.start) or len(s) == 1 or word in self.directory.aliases
            is_marked |= is_hebrew(word) and (not is_noun or precedes_verb)
            is_marked |= zipf(word) < _UNCOMMON_ZIPF and not (is_noun or trade_size([word]))
            return Grade.SAME if slot and is_held and is_marked else None
        if slot >= NameSlot.OBJECT:
            return Grade.DOUBTFUL
        if kind is WordType.BOTH:
            is_noun = s.is_a(span.start - 1, "determiner") or not (
                s.is_capital(span.start) or s.ends_phrase(span.stop) or s.is_a(span.start - 1, "do", "be", "modal")
            )
            return Grade.EQUIVALENT if slot and (precedes_verb or not is_noun) else None
        if kind is WordType.RARE and not word.replace("'", "").isalpha():
            return None
        if slot:
            is_rare = kind is WordType.RARE
            return (
                Grade.START if is_rare and s.is_capital(span.start) else Grade.EQUIVALENT if is_rare else Grade.LIKELY
            )
        # After a noun, a name is often part of a place's or a thing's: "Kfar Yona".
        is_free = (
            bool(prefix)
            or not is_hebrew(word)
            or s.ends_phrase(span.start - 1)
            or s.is_verb(span.stop)
            or span.start == 0
        )
        if is_free and kind is WordType.GIVEN:
            return Grade.LIKELY
        return Grade.EQUIVALENT if is_free and is_held else None

    def _stop_word_is_named(self, i: int, prefix: str, slot: NameSlot) -> bool:
        s = self.s
        if s.is_a(i, *_NEVER_NAMES) and not prefix:
            return False
        if is_hebrew(s.key(i)):
            return slot is NameSlot.SUBJECT or (slot is NameSlot.OBJECT and s.breaks_before(i + 1))
        # "Who will send" has the shape of "did Will send", but a modal cannot follow "did" or come before "said".
        is_no_modal = (
            s.is_a(i - 1, "do", "be", "modal", "preposition") or s.is_a(i + 1, "speech_past") or s.key(i).endswith("'s")
        )
        is_no_conjunction = not s.is_a(i, "and") or s.is_a(i + 1, *SPEECH) or s.breaks_before(i + 1)
        return s.is_capital(i) or len(s) == 1 or (slot > NameSlot.NONE and is_no_modal and is_no_conjunction)

    def _is_present(self, match: Match, span: range, slot: NameSlot) -> bool:
        """Someone who is only in the address book has nothing to search, and needs a question that is about them."""
        silent = all(map(is_only_a_contact, self.directory.persons(match.owners)))
        return not silent or slot >= NameSlot.OBJECT or len(span) == len(self.s) or asks_for_card(self.s, span)

    def _names_organisation(self, person: Person, name: str, span: range, slot: NameSlot) -> bool:
        """An organisation goes by the start of its name, if that is no first name or plain word, or as a sender."""
        s, typed, saved = self.s, split_name(name).words, split_name(person.name).words
        if len(typed) >= len(saved) or len(span) == len(s):
            return True
        if len(typed) == 1 and is_given_name(typed[0]):
            return slot >= NameSlot.OBJECT and (s.has("documents") or not cues("paperwork").isdisjoint(s.keys))
        is_distinct = len(typed) > 1 or word_type(typed[0]) is WordType.RARE or s.is_capital(span.start)
        return slot >= NameSlot.OBJECT or (is_distinct and bool(NameBook([(saved[0], 0)]).match(typed[0]).owners))

    def read(self, span: range, prefix: str = "", least: NameSlot = NameSlot.NONE) -> Reading | None:
        """These very words as someone's name. `least` is a slot that the caller knows them to fill."""
        if not self._can_end(span):
            return None
        s, slot = self.s, max(self.slot(span, prefix), least)
        worst = self._worst_grade(span, prefix, slot)
        if worst is None:
            return None
        name = name_text(s, span, prefix)
        match = self.directory.match(name)
        people = self.directory.persons(match.owners)
        named = (p.id for p in people if not p.is_organisation or self._names_organisation(p, name, span, slot))
        match = match._replace(owners=tuple(named))
        if match.owners and match.grade <= worst and self._is_present(match, span, slot):
            return reading(name, span, slot_of(s, span, prefix)[1], match)
        return None

    def _can_end(self, span: range) -> bool:
        """A word of grammar or an everyday word is part of a longer name only if some name has that very word."""
        s = self.s
        # "Of" and "mother of" are in saved names, but no name starts with them.
        if len(span) > 1 and not part_words("of").isdisjoint((s.key(span.start), s.key(span.stop - 1))):
            return False
        if len(span) > 1 and s.key(span.start) in relation_words() and s.key(span.start + 1) in part_words("of"):
            return False
        for i in span[1:]:
            word = s.key(i).removesuffix("'s")
            is_plain = s.is_stop(i) or s.is_a(i, *_NEVER_NAMES, "personal") or word[0].isdecimal()
            if s.breaks_before(i) or (is_plain and not self.directory.book.holds(word)):
                return False
            if not (self.directory.book.holds(word) or is_given_name(word) or self.could_be_surname(i, framed=True)):
                return False
        return True

    def could_be_surname(self, i: int, *, framed: bool = False) -> bool:
        """`framed` says that a verb or the end of the name's slot follows, so an everyday word will do."""
        s, word = self.s, self.s.key(i).removesuffix("'s")
        if (
            s.breaks_before(i)
            or s.is_stop(i)
            or s.is_a(i, *_NEVER_NAMES, "filler", "last", "first", "summing")
            or not word[0].isalpha()
        ):
            return False
        if s.key(i - 1).endswith("'s"):
            return False
        if not is_hebrew(word):
            is_verb = s.is_verb(i) or (len(word) >= _SHORTEST_RARE_PAST and word.endswith("ed"))
            return s.is_capital(i) or (not is_verb and (framed or word_type(word) is WordType.RARE))
        is_name = is_given_name(word) or self.directory.book.holds(word)
        if s.qualifier(i) and not is_name:
            return False
        if s.is_a(i, "verb", "personal") or (
            word[0] == "ו" and (has_prefix(word) or self.is_name_like(i, joined=True))
        ):
            return False
        if framed or (is_name and not s.is_verb(i)):
            return True
        is_inflected = word.startswith(("הת", "מת", "ית", "תת")) and not is_name
        is_verb = s.may_be_verb(i) if s.is_a(i - 2, "question") else s.is_verb(i)
        return not (is_verb or inflects(word) or has_prefix(word) or is_inflected)

    def known_at(self, start: int, limit: int, least: NameSlot = NameSlot.NONE) -> list[Reading]:
        """The longest name that starts at a word, by each way of taking prefix letters off it, whole word first."""

        def longest(prefix: str, slot: NameSlot) -> Reading | None:
            spans = (range(start, stop) for stop in range(min(start + MOST_WORDS, limit), start, -1))
            return next(filter(None, (self.read(span, prefix, slot) for span in spans)), None)

        whole, *split = (longest(prefix, least) for prefix in self.prefixes(start))
        # Where the rest of a word names someone, so may the whole of it, even if it is an everyday word.
        if not whole and any(split) and self.directory.book.holds(self.s.key(start)):
            whole = longest("", NameSlot.OBJECT)
        return list(filter(None, (whole, *split)))


def looks_like_surname(word: str) -> bool:
    """For a word that nobody in the directory has."""
    word = word.removesuffix("'s")
    is_listed = word in cues("surnames") or word.endswith(tuple(cues("surname_endings")))
    return is_listed or is_given_name(word) or zipf(word) < _UNHEARD_OF_ZIPF
