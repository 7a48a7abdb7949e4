"""Walks a chat in order, and gives each message to the plan that it is about."""

from collections.abc import Sequence
from datetime import time
from typing import get_args

from mizeh_core.archive.messages import Message
from mizeh_core.language.clock import DAY, HOUR
from mizeh_core.notes import acts
from mizeh_core.notes.plans.draft import Draft, part_of_day
from mizeh_core.notes.plans.remark import Remark, Stance
from mizeh_core.notes.plans.slots import CUES, Slot, is_same_hour, week_in
from mizeh_core.notes.record import Note
from mizeh_core.notes.subject import Subject
from mizeh_core.notes.talk import Talk
from mizeh_core.values.dates import Calendar

_IN_PLAY_MESSAGES = 8
"""For so many messages after the last word on a plan, one can be about it without saying so."""
_YES_REACH = 3
"""A bare yes is for one of this many messages before it."""
_SITTING = 3 * HOUR
_LEAD_IN, _MOST_AHEAD, _WORDS_BEFORE_CHANGE = 3, 30, 2


def _tells_subject(message: Message) -> bool:
    """Not if it has a day of its own, which makes it another matter."""
    return bool(Subject.of(message.text)) and not (acts.promises(message.text) or CUES.has("day", message.text))


def _what_is_changed(words: str) -> Subject:
    """The "laundry" of "I can't do the laundry". A name that opens the clause is not it, and nor is a reason."""
    change = CUES.find("of_change", words)
    if not change:
        return Subject.of(words)
    before, rest = change.string[: change.start()].split()[-_WORDS_BEFORE_CHANGE:], change.string[change.start() :]
    return Subject.of(" ".join([*before, CUES.pattern("because").split(rest)[0]]))


class PlanReader:
    def __init__(self, talk: Talk, calendar: Calendar) -> None:
        self._talk, self._calendar = talk, calendar
        self._drafts: list[Draft] = []
        self._ahead: list[Draft] = []
        """Those that a later message can still be about, the last spoken of at the end."""
        self._usual_hour: time | None = None

    def notes(self) -> list[Note]:
        self._leave_last()
        written = ((draft.note, draft.is_mention) for draft in self._drafts if draft.note)
        # The day of "I'll send it on Sunday" belongs to the promise.
        return [note for note, is_mention in written if not (is_mention and acts.promises(note.said.text))]

    def read(self, at: int) -> None:
        run = self._talk.run
        if not run[at].text:
            return
        if self._ahead and run[at].time - run[self._ahead[-1].last_at].time > _SITTING:
            self._leave_last()
        in_play = self._in_play(at)
        is_settling = in_play is not None and (self._talk.is_direct or not in_play.is_mention)
        expects_hour = is_settling and not CUES.has("asks_for_count", run[at - 1].text)
        remark = Remark(self._talk, at, self._calendar, expects_hour=expects_hour)
        if in_play and in_play.is_agreed and remark.refusal:
            in_play.is_disputed = True
        if self._ahead and (changed := self._changed(remark, in_play)):
            self._change(changed, remark)
        elif remark.slots.kept and not remark.offers_nothing:
            self._read_times(remark, in_play)
        elif in_play:
            self._read_reply(in_play, remark)
        elif remark.is_mine and self._ahead and self._ahead[-1].offered and remark.joins:
            # An invitation can be taken up days later.
            self._read_reply(self._ahead[-1], remark)

    def _leave_last(self) -> None:
        """The talk has moved on from the last plan."""
        if self._ahead:
            last = self._ahead[-1]
            last.let_stand()
            self._usual_hour = last.hour if last.is_agreed and last.hour else self._usual_hour

    def _in_play(self, at: int) -> Draft | None:
        if not self._ahead:
            return None
        draft, run = self._ahead[-1], self._talk.run
        reach = _SITTING if draft.is_mention or (draft.is_agreed and not draft.offered) else DAY
        is_near = at - draft.last_at <= _IN_PLAY_MESSAGES and run[at].time - run[draft.last_at].time <= reach
        # An offer waits for its answer however long that takes, and "an hour later?" can only be of the last plan.
        is_awaited = draft.is_haggled and at == draft.offered_at + 1
        is_shifted = draft.is_agreed and "?" in (run[at].text or "") and CUES.has("shifts", run[at].text)
        return draft if is_near or is_awaited or is_shifted else None

    def _take_up(self, draft: Draft, remark: Remark) -> None:
        """Make it the plan in play."""
        if self._ahead and self._ahead[-1] is not draft:
            self._leave_last()
        others = (one for one in self._ahead[-_MOST_AHEAD:] if one is not draft and one.is_ahead_of(remark.today))
        self._ahead, draft.last_at = [*others, draft], remark.at
        draft.week = week_in(remark.text, remark.calendar) or draft.week
        draft.part_of_day = part_of_day(remark.text) or draft.part_of_day

    def _standing(self, remark: Remark) -> list[Draft]:
        """The plans that are still ahead and not off, the last spoken of first."""
        return [one for one in reversed(self._ahead) if one.note and one.note.is_open and one.is_ahead_of(remark.today)]

    def _meant(self, remark: Remark, words: str, in_play: Draft | None) -> Draft | None:
        """The plan that some words move or call off: the one whose day or subject they name, or else the last."""
        former = [slot for slot in remark.slots.given_up if slot.day]
        named = former or [slot for slot in remark.slots.kept if slot.day and not remark.calling_off]

        def fit(draft: Draft) -> tuple[int, bool, bool, bool]:
            is_live = draft.is_agreed or (draft is in_play and not draft.is_mention)
            shared = remark.subject.shared_with(draft.subject)
            return shared, any(map(draft.is_on, named)), is_live and draft is in_play, is_live

        drafts = [draft for draft in self._standing(remark) if not former or any(map(draft.is_on, former))]
        if not (best := max(drafts, key=fit, default=None)):
            return None
        subject = _what_is_changed(words)
        names_no_other = all(CUES.is_word("any_plan", w.key) or CUES.is_word("of_change", w.key) for w in subject)
        shared, is_on_its_day, _, _ = fit(best)
        is_by_day = is_on_its_day and (self._talk.is_direct or best is in_play)
        return best if shared or is_by_day or names_no_other or not best.subject else None

    def _changed(self, remark: Remark, in_play: Draft | None) -> Draft | None:
        """The one place that decides that a message moves or calls off a plan."""
        haggled = in_play if in_play and in_play.is_haggled else None
        if remark.calling_off:
            return self._meant(remark, remark.calling_off, in_play)
        if remark.refusal:
            return self._meant(remark, remark.refusal, in_play) if remark.is_heard and not haggled else None
        if remark.slots.kept and (remark.slots.given_up or remark.moving):
            # "Wednesday instead of tomorrow", while Wednesday's hour is being settled, ends tomorrow's plan.
            for old in self._standing(remark) if haggled else ():
                if old is not haggled and any(slot.day and old.is_on(slot) for slot in remark.slots.given_up):
                    old.call_off(remark)
            return haggled or self._meant(remark, remark.moving, in_play)
        draft = self._meant(remark, remark.lacking, in_play) if remark.lacking else None
        return draft if draft and Subject.of(remark.lacking).shared_with(draft.subject) else None

    def _change(self, draft: Draft, remark: Remark) -> None:
        self._take_up(draft, remark)
        is_off, was_agreed = remark.calling_off or remark.refusal or remark.lacking, draft.is_agreed
        slots = [draft.in_full(slot, remark) for slot in remark.slots.kept if slot.is_put_forward or not is_off]
        if is_off:
            slots = [slot for slot in slots if not draft.when or slot[:2] != draft.when[:2]]
            draft.call_off(remark)
        if not slots:
            return
        stance: Stance = "confirms" if remark.says_yes and "?" not in remark.text else "offers"
        if draft.is_mention:
            stance = "announces" if remark.tells_of_event else "mentions"
        elif was_agreed and not (slots[-1].is_asked or remark.refusal):
            stance = "announces"
        draft.put(remark, slots, stance)

    def _retold(self, remark: Remark, slot: Slot) -> Draft | None:
        """An earlier plan for the same day, of which this is a reminder or a new hour."""
        for draft in self._standing(remark):
            if draft.when and draft.is_on(slot) and draft.last_at != remark.at:
                is_unnamed = not Subject.of(slot.clause) or (not draft.subject and self._talk.is_direct)
                takes_it_up = remark.is_mine and remark.joins and not draft.has_owner
                is_alike = remark.subject.shared_with(draft.subject) or is_same_hour(slot.time, draft.when.time)
                if is_unnamed or takes_it_up or is_alike:
                    return draft
        return None

    def _goes_on(self, draft: Draft, remark: Remark, slot: Slot) -> bool:
        """Whether a time is another for the plan in play, and not that of a new one."""
        is_retold = draft.is_agreed and draft.is_on(slot) and (slot.is_bare or self._retold(remark, slot) is draft)
        if not slot.day or is_retold:
            return True
        if draft.is_mention:
            is_choice = len(draft.offered) > 1 and draft.is_answered_by(remark)
            return is_choice and any(one.day and one.day.weekday() == slot.day.weekday() for one in draft.offered)
        if draft.is_agreed and not draft.offered:
            return (draft.is_disputed or CUES.has("second_thoughts", remark.text)) and slot.is_bare
        is_another_matter = draft.subject and not remark.subject.shared_with(draft.subject) and remark.tells_of_event
        return not is_another_matter or draft.is_answered_by(remark)

    def _new_draft(self, remark: Remark, subject: Subject) -> Draft:
        """A message that only names a time takes its subject from just before it."""
        self._leave_last()
        before = self._talk.run[max(remark.at - _LEAD_IN, 0) : remark.at]
        lead_in = [message for message in reversed(before) if remark.message.time - message.time < _SITTING]
        about = remark.message if subject else next(filter(_tells_subject, lead_in), None)
        draft = Draft(self._talk, self._calendar, about, subject or Subject.of(about.text if about else ""))
        weeks = (week_in(message.text or "", remark.calendar) for message in (remark.message, *lead_in))
        draft.week, draft.usual_hour = next(filter(None, weeks), None), self._usual_hour
        self._drafts.append(draft)
        return draft

    def _read_times(self, remark: Remark, in_play: Draft | None) -> None:
        slots = remark.slots.kept
        is_choice = "?" in remark.text or CUES.has("either", remark.text) or (in_play and in_play.offered)
        if len(slots) > 1 and all(slot.day for slot in slots) and not is_choice:
            for slot in slots:
                self._read_time(remark, [slot], None, Subject.of(slot.clause))
        else:
            self._read_time(remark, slots, in_play, remark.subject)

    def _read_time(self, remark: Remark, slots: Sequence[Slot], in_play: Draft | None, subject: Subject) -> None:
        """Several slots are a choice."""
        draft = in_play if in_play and self._goes_on(in_play, remark, slots[0]) else None
        if draft and (not draft.is_mention or not remark.subject or draft.is_answered_by(remark)):
            stances = [draft.reply_stance(slot, remark) for slot in slots]
        else:
            stances = list(map(remark.opening_stance, slots))
        stance = min(stances, key=get_args(Stance).index)
        slots = [slot for slot, its in zip(slots, stances, strict=True) if its == stance]
        if draft and stance == "objects":
            self._read_reply(draft, remark, objects=True)
            return
        if not draft and not slots[0].day:
            if stance == "mentions" or not subject or not remark.is_brief:
                return
            slots = [slot._replace(day=remark.today) for slot in slots]
        draft = draft or self._retold(remark, slots[0]) or self._new_draft(remark, subject)
        full = [draft.in_full(slot, remark) for slot in slots]
        if not (draft.note and stance == "mentions"):
            self._take_up(draft, remark)
            draft.put(remark, full, stance)
        elif draft.when and not draft.when.time and slots[0].day and slots[0].time:
            # A plan that is only spoken of again can still gain its hour.
            draft.write(remark.at, full[0], draft.note.state)

    def _is_reply_to(self, draft: Draft, remark: Remark) -> bool:
        """Not if it quotes another message, or something else was asked since."""
        run = self._talk.run
        if quoted := self._talk.links.get(remark.message.id):
            return any(message.id == quoted for message in run[draft.offered_at : draft.last_at + 1])
        since = (one for one in run[draft.last_at + 1 : remark.at] if one.handle_id != remark.message.handle_id)
        is_near = remark.at - draft.last_at <= _YES_REACH
        return is_near and not any("?" in (one.text or "") and Subject.of(one.text) for one in since)

    def _accepts(self, draft: Draft, remark: Remark, *, is_reply: bool) -> bool:
        is_answer, is_direct = draft.is_answered_by(remark), self._talk.is_direct
        if remark.is_mine and remark.joins:
            return is_answer and (is_reply or not is_direct)
        # Once the owner is in, any other member can close the matter.
        is_seconded = draft.has_owner and remark.message.handle_id != self._talk.run[draft.offered_at].handle_id
        return remark.says_yes and is_reply and not draft.is_mention and (is_answer or (is_seconded and not is_direct))

    def _read_reply(self, draft: Draft, remark: Remark, *, objects: bool = False) -> None:
        """A message that offers no time of its own, while a plan is in play."""
        is_reply = self._is_reply_to(draft, remark)
        is_no = is_reply and acts.declines(remark.text)
        is_next_word = remark.at == draft.last_at + 1 and draft.is_answered_by(remark) and "?" not in remark.text
        if not draft.is_mention and is_reply and (slot := draft.picked(remark)):
            self._take_up(draft, remark)
            draft.put(remark, [slot], "offers")
        elif not draft.offered:
            is_only_announced = draft.is_agreed and not draft.has_owner
            if is_only_announced and remark.is_mine and (is_no or (is_reply and remark.is_hedged)):
                draft.call_off(remark)
        elif CUES.has("takes_back", remark.text) and not draft.is_agreed:
            draft.call_off(remark)
        elif objects or is_no or remark.refusal or remark.slots.given_up or CUES.has("takes_back", remark.text):
            self._take_up(draft, remark)
            draft.turn_down(remark)
        elif self._accepts(draft, remark, is_reply=is_reply):
            self._take_up(draft, remark)
            draft.accept()
        elif is_next_word and (remark.is_hedged or CUES.has("is_taken", remark.text)):
            self._take_up(draft, remark)
            draft.turn_down(remark)
