"""A sentence with its slots marked, and the words that are left for its topic."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from mizeh_core.language.equivalents import equivalents
from mizeh_core.language.lexicon import number_words, phrase_at
from mizeh_core.language.sentence import NOUNS, SPEECH, Sentence
from mizeh_core.language.text import is_hebrew, keys_of
from mizeh_core.question.classifier import frames
from mizeh_core.question.mention import Mention, span_of
from mizeh_core.question.over_bills import (
    arrival_words,
)
from mizeh_core.question.types import TOPIC_SEARCH, Shape
from mizeh_core.values.dates import Calendar, Period

_NO_TOPIC = (*SPEECH, *NOUNS, "filler", "command")
# A longer number is a year or a code.
_COUNT_DIGITS = 3


@dataclass
class Marked:
    s: Sentence
    mentions: Sequence[Mention]
    names: set[int]
    period: Period | None
    keyword_words: set[int]

    @cached_property
    def dated(self) -> set[int]:
        dated = set(self.period.words if self.period else ())
        return dated | {i for span in self.s.find("day_part") if span.start - 1 in dated for i in span}

    @cached_property
    def opener(self) -> int:
        """How many words such as "and what about" it begins with."""
        return phrase_at("follow_up", self.s.keys, 0)

    @cached_property
    def content(self) -> list[int]:
        """The words that may be the topic, whatever the kind."""
        s = self.s
        phrased = {i for kind in ("ask", "talk", "filler", "courtesy") for span in s.find(kind) for i in span}
        phrased -= {i for i in phrased if s.is_a(i, "filler") and not self._is_framing(i)}
        beside_group = {i for i in range(len(s)) if s.is_a(i, "group") and {i - 1, i + 1} & self.names}
        used = {*self.names, *self.dated, *self.keyword_words, *phrased, *beside_group, *range(self.opener)}
        used |= arrival_words(s) if self.period else set()
        content = [i for i in range(len(s)) if i not in used and not s.is_stop(i) and not self._is_framing(i)]
        return [] if all(s.is_a(i, "receive") for i in content) else content

    @property
    def wording(self) -> str:
        return " ".join(word.text for i, word in enumerate(self.s.words) if i not in self.names)

    def _is_framing(self, i: int) -> bool:
        """ "What did she share" frames a question, and "my share" is what one is about."""
        s, before = self.s, self.s.key(i - 1)
        is_owned = s.is_a(i, "speech") and before in ("my", "our", "the")
        # "The guest list", but not "please list my".
        is_no_command = s.is_a(i, "command") and i > 0 and not (is_hebrew(s.key(i)) or s.is_a(i + 1, "first_person"))
        # "Blood type"
        is_in_compound = s.is_a(i, "filler") and i > 0 and bool(equivalents((before, s.key(i))))
        return s.is_a(i, *_NO_TOPIC) and not (is_owned or is_no_command or is_in_compound)

    def lies_ahead(self, calendar: Calendar) -> bool:
        """Whether its period has not begun."""
        return bool(self.period and self.period.since and self.period.since > calendar.now)

    @cached_property
    def means_group(self) -> bool:
        s = self.s
        found = [i for i in self.content if s.is_a(i, "group") and not s.key(i).endswith("s")]
        unnamed = [i for i in found if s.ends_phrase(i + 1) or i + 1 in self.dated]
        return any(not s.is_a(i - 1, "about", "question", "which") for i in unnamed)

    def topic(self, kind: str) -> list[int]:
        s = self.s
        topic = [i for i in self.content if not frames(kind, s.key(i))]
        if kind == TOPIC_SEARCH:
            return topic
        return [i for i in topic if not (self.means_group and s.is_a(i, "group")) and not self.count_at(i)]

    def count_at(self, i: int) -> int:
        """The 3 of "the last 3 messages"."""
        s, key = self.s, self.s.key(i)
        count = int(key) if key.isdecimal() and len(key) <= _COUNT_DIGITS else number_words().get(key, 0)
        is_free = i not in self.names and i not in self.dated and not s.is_a(i, "first")
        return count if is_free and (s.is_a(i + 1, *NOUNS) or s.is_a(i - 1, "last", "first")) else 0

    def tokens(self) -> Iterator[str]:
        """The words as the phrasings have them."""
        starts = {span_of(item).start: item for item in self.mentions}
        masked = {i for item in self.mentions if self._is_masked(item) for i in span_of(item)}
        for i, key in enumerate(self.s.keys):
            if i in masked:
                yield from self._mask(starts[i], key) if i in starts else ()
            elif i in self.dated:
                yield from () if i - 1 in self.dated else ["{period}"]
            elif i not in self.keyword_words:
                yield "{number}" if key.isdecimal() or self.count_at(i) else key

    @staticmethod
    def _is_masked(item: Mention) -> bool:
        return item["kind"] != "passing" or not item["is_optional"]

    @staticmethod
    def _mask(item: Mention, first_word: str) -> Iterator[str]:
        if not item["is_excluded"]:
            name = next(iter(keys_of(item["readings"][0]["name"])), first_word)
            is_group = item["kind"] == "group"
            letters = "ב" if is_group and first_word[0] == "ב" else first_word.removesuffix(name)
            yield from letters if len(letters) < len(first_word) else ""
            yield "{group}" if is_group else "{person}"

    def slots(self, kind: str) -> set[str]:
        kinds = {item["kind"] for item in self.mentions if not item["is_excluded"]} - {"passing"}
        filled = {"person": kinds - {"group"}, "group": "group" in kinds, "period": self.period}
        return {name for name, value in {**filled, "topic": self.topic(kind)}.items() if value}

    def fits(self, kind: str, shape: Shape) -> bool:
        """Whether it fills every slot that the kind needs, and none that the kind lacks."""
        return shape.needs <= self.slots(kind) <= shape.slots
