"""A question as a row of words, with the tests of grammar that finding names and pronouns needs."""

from functools import cached_property

from mizeh_core.language.frequency import has_prefix, is_verb, zipf
from mizeh_core.language.lexicon import find_phrases, stop_words, words
from mizeh_core.language.text import Word, is_hebrew, keys_of, split_words

SPEECH = ("speech", "speech_past", "speech_mine", "ask", "talk")
NOUNS = ("messages", "documents")
_BREAKS = frozenset(',;:?!()"\n')
# A full stop after a word of up to this many letters may only mark an abbreviation.
_ABBREVIATION_LETTERS = 4
_LETTERS_OF_SHE_DID = range(4, 7)
# Hebrew's "from the" joins a known noun of this many letters or more. Up to four words say which one is meant.
_SHORTEST_ORIGIN, _KNOWN_ZIPF, _QUALIFIER_WORDS = 3, 3, 4


class Sentence:
    """Positions before the first word and after the last are allowed, and hold no word."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.keys = keys_of(text)
        self._found: dict[str, list[range]] = {}

    @cached_property
    def words(self) -> list[Word]:
        return split_words(self.text)

    def __len__(self) -> int:
        return len(self.keys)

    def key(self, i: int) -> str:
        return self.keys[i] if 0 <= i < len(self.keys) else ""

    def is_a(self, i: int, *kinds: str) -> bool:
        return 0 <= i < len(self.keys) and self.keys[i] in words(*kinds)

    @cached_property
    def _distinct(self) -> frozenset[str]:
        return frozenset(self.keys)

    def has(self, *kinds: str) -> bool:
        return not words(*kinds).isdisjoint(self._distinct)

    def find(self, kind: str) -> list[range]:
        if kind not in self._found:
            self._found[kind] = find_phrases(kind, self.keys)
        return list(self._found[kind])

    def is_stop(self, i: int) -> bool:
        word = self.key(i)
        return word in stop_words() or (len(word) == 1 and is_hebrew(word))

    def is_verb(self, i: int) -> bool:
        return bool(self.key(i)) and not self.is_stop(i) and is_verb(self.key(i))

    def may_be_verb(self, i: int) -> bool:
        """A known verb, or a rare Hebrew word in the shape of "she did", with no article or prefix."""
        word = self.key(i)
        has_shape = len(word) in _LETTERS_OF_SHE_DID and word.endswith("ה") and not word.startswith("ה")
        return self.is_verb(i) or (has_shape and not (has_prefix(word) or zipf(word) or zipf("ה" + word)))

    def written(self, span: range) -> str:
        return self.text[self.words[span.start].start : self.words[span.stop - 1].end]

    def gap(self, i: int) -> str:
        """What stands between word `i - 1` and word `i`."""
        start = self.words[i - 1].end if i > 0 else 0
        return self.text[start : self.words[i].start if i < len(self) else None]

    def breaks_before(self, i: int) -> bool:
        """Whether the text starts or ends here, or punctuation parts two words. A title's full stop does not."""
        return i not in self._joined

    @cached_property
    def _joined(self) -> set[int]:
        gaps = ((i, self.gap(i)) for i in range(1, len(self)))
        unbroken = ((i, gap) for i, gap in gaps if _BREAKS.isdisjoint(gap))
        return {i for i, gap in unbroken if "." not in gap or len(self.key(i - 1)) <= _ABBREVIATION_LETTERS}

    @cached_property
    def _capitals_tell(self) -> bool:
        stops = [word.text for i, word in enumerate(self.words) if i and self.is_stop(i) and len(word.text) > 1]
        capitals = sum(text[0].isupper() for text in stops)
        return not self.text.isupper() and not (capitals > 1 and capitals == len(stops))

    def is_capital(self, i: int) -> bool:
        """Whether a capital letter marks the word out: not at the start, and not where every word has one."""
        return 0 < i < len(self) and self.words[i].text[0].isupper() and self._capitals_tell and self.key(i) != "i"

    def ends_phrase(self, i: int) -> bool:
        """Whether a noun phrase cannot run on into word `i`, as "wave" runs on into "of heat"."""
        if self.breaks_before(i) or self.is_stop(i) or self.is_verb(i) or self.key(i)[0].isdecimal():
            return True
        return self.is_a(i, "filler") or (self.key(i)[0] in "בלמוש" and has_prefix(self.key(i)))

    def qualifier(self, i: int) -> range:
        """The words that say which one is meant, between a name and its verb: "Dana from work said"."""
        word = self.key(i)
        is_from_the = word.startswith("מה") and len(word[2:]) >= _SHORTEST_ORIGIN and zipf(word[1:]) > _KNOWN_ZIPF
        if word == "from" or (is_from_the and not self.is_stop(i)):
            for stop in range(i + 1 + (word == "from"), i + _QUALIFIER_WORDS + 1):
                if self.is_a(stop, *SPEECH, "personal") and not any(map(self.breaks_before, range(i, stop + 1))):
                    return range(i, stop)
        return range(i, i)

    def after_adverbs(self, i: int) -> int:
        while self.is_a(i, "adverb", "last", "first"):
            i += 1
        return i

    def before_objects(self, i: int) -> int:
        """The position before `i`, passing over "me" and adverbs."""
        i -= 1
        while self.is_a(i, "adverb", "first_person") and not self.is_a(i, "determiner"):
            i -= 1
        return i
