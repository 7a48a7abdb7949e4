"""What one message says of plans: whether it offers a time, says yes, refuses, moves or calls off."""

import re
from functools import cached_property
from typing import Literal

from mizeh_core.language.clock import to_time
from mizeh_core.language.cues import folded_sentences
from mizeh_core.notes import acts
from mizeh_core.notes.acts import TALK
from mizeh_core.notes.plans.slots import CUES, Slot, Slots, clauses, read_slots, sentences
from mizeh_core.notes.subject import Subject
from mizeh_core.notes.talk import Talk
from mizeh_core.values.dates import Calendar

Stance = Literal["confirms", "offers", "announces", "objects", "mentions"]
"""What a message does with a time that it names. Of several, the first here counts."""
_DIGIT = re.compile(r"\d")
_BRIEF_WORDS = 22
"""People settle a time in short messages. In a longer one, only the sentence with the time bears on it."""
_TAG_WORDS = 2


class Remark:
    def __init__(self, talk: Talk, at: int, calendar: Calendar, *, expects_hour: bool) -> None:
        self._talk, self.at, self.message, self.is_mine = talk, at, talk.run[at], talk.mine[at]
        self.text, self.written = self.message.text or "", to_time(self.message.time)
        self.calendar, self.today = calendar._replace(now=self.written), self.written.date()
        self.is_brief = len(self.text.split()) <= _BRIEF_WORDS
        self._expects_hour = expects_hour and self.is_brief
        self.is_heard = self.is_mine or talk.is_direct
        """In a group, a plan goes ahead without any other member who cannot come."""

    @cached_property
    def slots(self) -> Slots:
        may_name_time = _DIGIT.search(self.text) or self._expects_hour or CUES.has("day", self.text)
        return read_slots(self.text, self.calendar, expects_hour=self._expects_hour) if may_name_time else Slots()

    @property
    def subject(self) -> Subject:
        return Subject.of(self.text)

    def _stating(self, cue: str) -> str:
        """The clause that has a cue, unless that is only supposed or asked."""
        for sentence in sentences(self.text):
            has_cue = (clause for clause in [*clauses(sentence), sentence] if CUES.has(cue, clause))
            if "?" not in sentence and (clause := next(has_cue, "")) and not CUES.has("supposes", sentence):
                return clause
        return ""

    @cached_property
    def calling_off(self) -> str:
        """The words that call a plan off, or put it off with no new time."""
        if (stated := self._stating("calls_off")) or self.slots.kept or CUES.has("shifts", self.text):
            return stated
        asked = CUES.find("asks_off", self.text)
        return self._stating("puts_off") or (asked.string if asked else "")

    @cached_property
    def refusal(self) -> str:
        """The words by which its writer will not come. "I'm in Haifa on Tuesday, sorry" has none but the reason."""
        if (stated := self._stating("refuses")) or not self._stating("regrets") or acts.promises(self.text):
            return stated
        reasons = (slot for slot in self.slots.kept if slot.day and not (slot.time or slot.is_put_forward))
        return next((slot.clause for slot in reasons if Subject.of(slot.clause)), "")

    @cached_property
    def moving(self) -> str:
        if not CUES.has("moves", self.text):
            return ""
        clause = next((clause for clause in clauses(self.text) if CUES.has("moves", clause)), self.text)
        return "" if CUES.has("supposes", clause) and "?" not in self.text else clause

    @cached_property
    def lacking(self) -> str:
        """The "no class" of "no class on Tuesday"."""
        found = CUES.find("lacks", self.text) if "?" not in self.text else None
        return found[0] if found else ""

    @cached_property
    def is_hedged(self) -> bool:
        return TALK.has("hedged", self.text) and "?" not in self.text

    @cached_property
    def joins(self) -> bool:
        """It says that its writer will be there, which "ok" alone does not."""
        has_cue = any(CUES.states("joins", part) for part in [self.text, *clauses(self.text)])
        return has_cue and self.is_brief and not self.is_hedged

    @cached_property
    def says_yes(self) -> bool:
        is_yes = any(map(acts.agrees, clauses(self.text))) or self.joins or CUES.states("confirms", self.text)
        return is_yes and self.is_brief and not (self.is_hedged or TALK.has("puts_off", self.text))

    @cached_property
    def offers_nothing(self) -> bool:
        """ "We have a wedding on Sunday, so we can't come" names Sunday only as a reason."""
        return bool(self.refusal or self.calling_off) and all(
            Subject.of(slot.clause) and not (slot.is_date or slot.is_put_forward) for slot in self.slots.kept
        )

    @cached_property
    def tells_of_event(self) -> bool:
        """Of something that the owner is to be at."""
        slots = self.slots.kept
        words = self.text if self.is_brief else " ".join(slot.clause for slot in slots)
        is_deadline = acts.promises(words) and (TALK.has("by_then", words) or not any(slot.time for slot in slots))
        if self.is_hedged or is_deadline:
            return False
        # "A class today" is news of the day, and "dinner today at 8" a plan.
        is_ahead = any(slot.time or slot.day != self.today for slot in slots)
        is_personal = self.is_heard or self._talk.calls_me(self.at)
        is_event = CUES.has("appointment", words) or (is_personal and CUES.has("get_together", words))
        if self.is_mine:
            return is_event and is_ahead and not any(CUES.has("of_another", slot.clause) for slot in slots)
        # Nobody spells out a date and an hour, or a change of hour, for someone whom it does not concern.
        is_exact = is_personal and any(slot.day and slot.time and (slot.is_date or self.moving) for slot in slots)
        return (is_event or is_exact) and is_ahead and not any(CUES.has("not_ours", slot.sentence) for slot in slots)

    @cached_property
    def _invites(self) -> bool:
        """It goes on to ask the reader along: "The opening is on Friday. Who's coming?"."""
        asked = (words for words, has_mark in folded_sentences(self.text) if has_mark and self.is_brief)
        return CUES.has("invites", self.text) or any(
            CUES.has("asks_to_join", words) or (len(words.split()) <= _TAG_WORDS and not CUES.has("inquires", words))
            for words in asked
        )

    def opening_stance(self, slot: Slot) -> Stance:
        """Of a time that is the first to be named for a plan."""
        is_theirs, proposes = CUES.has("not_ours", slot.clause), CUES.has("proposes", slot.sentence)
        is_farewell = not slot.time and CUES.has("farewell", slot.clause)
        if CUES.has("inquires", slot.sentence) or self.is_hedged or is_farewell:
            return "mentions"
        is_definite = slot.time or slot.day != self.today
        if (slot.is_asked and (proposes or (is_definite and not is_theirs))) or self._invites:
            return "offers"
        is_free = not (is_theirs or CUES.has("is_taken", slot.clause))
        is_own_word = (is_free and slot.is_bare and slot.time) or (self.is_mine and self.joins)
        if self.says_yes and is_own_word and slot.day and is_definite and (self.is_mine or not self.tells_of_event):
            return "confirms"
        if self.tells_of_event:
            return "offers" if len(self.slots.kept) > 1 and CUES.has("either", slot.sentence) else "announces"
        return "offers" if (proposes or not self.subject) and is_free and is_definite else "mentions"
