"""The plans of one chat, as they stand once every later message has had its say.

A plan is proposed, haggled over and agreed, and may then be moved or called off. It is agreed only when the owner has
said yes to its time, the other side has said yes to the owner's, or it is an appointment that was put to the owner.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, time, timedelta
from functools import cached_property
from typing import Literal, get_args

from mizeh_core.archive.messages import Message
from mizeh_core.language.clock import DAY, HOUR, to_time
from mizeh_core.language.cues import folded_sentences
from mizeh_core.language.text import is_hebrew
from mizeh_core.notes import acts
from mizeh_core.notes.acts import TALK
from mizeh_core.notes.record import Note, NoteLink, NoteState, Occasion, Said
from mizeh_core.notes.slots import CUES, HALF_DAY, Slot, Slots, clauses, read_slots, week_in, without_times
from mizeh_core.notes.subject import Subject
from mizeh_core.notes.talk import Talk
from mizeh_core.values.dates import Calendar

_IN_PLAY_MESSAGES, _IN_PLAY_SECONDS = 8, DAY
"""How long after the last word on a plan a message can be about it without saying so."""
_YES_REACH = 3
"""A bare yes is for one of this many messages before it."""
_SITTING = 3 * HOUR
_NEAR_MINUTES, _HABIT_MINUTES = 210, 90
_FEW_WORDS, _LEAD_IN = 2, 3
_WEEK = timedelta(days=7)
_FRACTIONS = {"half_past": 30, "quarter_past": 15}
_MOST_AHEAD = 30
_EITHER_HALF, _NIGHT = range(5, 10), range(10, 12)
"""People meet at the first both in the morning and in the evening, and at the second only if they say it is night."""
_OFFICE_HOUR = 8
_REST_DAYS = {True: (4, 5), False: (5, 6)}
"""By whether a message is in Hebrew. Monday is 0."""
_DIGIT = re.compile(r"\d")

Stance = Literal["confirms", "offers", "announces", "objects", "mentions"]
"""What a message does with a time that it names. Of several, the first here counts."""


@dataclass(eq=False)
class _Plan:
    """A plan while its chat is being read."""

    last_at: int
    subject: Subject
    about: Said | None
    note: Note | None = None
    offered: Sequence[Slot] = ()
    """What awaits a yes. An agreed plan stands meanwhile."""
    offered_at: int = 0
    day: date | None = None
    hour: time | None = None
    """The last day and hour that anyone named."""
    week: date | None = None
    part_of_day: str = ""
    """Morning or evening, by the words that go with its day."""
    is_mention: bool = False
    """Nobody has proposed it, so "ok" does not make it the owner's."""
    has_owner: bool = False
    """The owner has offered a time, or said yes to one."""
    has_other: bool = False
    """So has someone else."""
    was_agreed: bool = False

    @property
    def is_agreed(self) -> bool:
        return bool(self.note and self.note.state == "agreed")

    @property
    def when(self) -> Occasion | None:
        return self.note.when if self.note else None

    def is_ahead_of(self, today: date) -> bool:
        return bool(self.when and (self.when.last_day or self.when.day) >= today)


def _minutes_apart(first: time, second: time) -> int:
    return abs((first.hour - second.hour) * 60 + first.minute - second.minute)


def _part_of_day(text: str) -> str:
    return next((part for part in ("morning", "evening") if CUES.has(part, text)), "")


def _is_same_hour(first: time | None, second: time | None) -> bool:
    return bool(first and second and (first.hour % HALF_DAY, first.minute) == (second.hour % HALF_DAY, second.minute))


def _invites(text: str) -> bool:
    """Whether it goes on to ask the reader along: "The opening is on Friday. Who's coming?"."""
    asked = (words for words, has_mark in folded_sentences(text) if has_mark)
    return CUES.has("invites", text) or any(
        CUES.has("asks_to_join", words) or (len(words.split()) <= _FEW_WORDS and not CUES.has("inquires", words))
        for words in asked
    )


def _tells_subject(message: Message) -> bool:
    return bool(Subject.of(message.text)) and not acts.promises(message.text)


class _Turn:
    """One message, and what it says of plans."""

    def __init__(self, talk: Talk, at: int, calendar: Calendar, *, expects_hour: bool) -> None:
        self.at, self.message, self.is_mine = at, talk.run[at], talk.mine[at]
        self.text, self.written = self.message.text or "", to_time(self.message.time)
        self.calendar, self._expects_hour = calendar._replace(now=self.written), expects_hour

    @cached_property
    def slots(self) -> Slots:
        may_name_time = _DIGIT.search(self.text) or self._expects_hour or CUES.has("day", self.text)
        return read_slots(self.text, self.calendar, expects_hour=self._expects_hour) if may_name_time else Slots()

    @property
    def subject(self) -> Subject:
        return Subject.of(self.text)

    def stating(self, cue: str) -> str:
        """The clause that has a cue, unless that is only supposed or asked."""
        if not CUES.states(cue, self.text, unless="supposes"):
            return ""
        return next((clause for clause in clauses(self.text) if CUES.has(cue, clause)), self.text)

    @cached_property
    def calling_off(self) -> str:
        is_put_off = not self.slots.kept and self.stating("puts_off")
        asked = CUES.find("asks_off", self.text) if not self.slots.kept else None
        return self.stating("calls_off") or is_put_off or (asked.string if asked else "")

    @cached_property
    def refusal(self) -> str:
        return self.stating("refuses")

    @cached_property
    def is_move(self) -> bool:
        return CUES.has("moves", self.text)

    @cached_property
    def is_hedged(self) -> bool:
        return TALK.has("hedged", self.text) and "?" not in self.text

    @cached_property
    def joins(self) -> bool:
        return any(CUES.states("joins", clause) for clause in [self.text, *clauses(self.text)]) and not self.is_hedged

    @cached_property
    def says_yes(self) -> bool:
        is_yes = any(map(acts.agrees, clauses(self.text))) or self.joins or CUES.states("confirms", self.text)
        return is_yes and not (self.is_hedged or TALK.has("puts_off", self.text))


class PlanReader:
    def __init__(self, talk: Talk, calendar: Calendar) -> None:
        self._talk, self._calendar = talk, calendar
        self._plans: list[_Plan] = []
        self._ahead: list[_Plan] = []
        """Those that a later message can still be about, the last spoken of at the end."""
        self._usual_hour: time | None = None

    def notes(self) -> list[Note]:
        if self._ahead:
            self._let_stand(self._ahead[-1])
        return [plan.note for plan in self._plans if plan.note]

    def read(self, at: int) -> None:
        if not self._talk.run[at].text:
            return
        if self._ahead and self._talk.run[at].time - self._talk.run[self._ahead[-1].last_at].time > _SITTING:
            self._let_stand(self._ahead[-1])
        in_play = self._in_play(at)
        asked_for_count = at > 0 and CUES.has("asks_for_count", self._talk.run[at - 1].text)
        expects_hour = bool(in_play and (self._talk.is_direct or not in_play.is_mention) and not asked_for_count)
        turn = _Turn(self._talk, at, self._calendar, expects_hour=expects_hour)
        slots = turn.slots.kept
        if self._ahead and (changed := self._changed(turn, in_play)):
            self._change(changed, turn)
        elif slots and not self._is_all_refused(turn):
            self._read_times(turn, slots, in_play)
        elif in_play:
            self._read_reply(in_play, turn)
        elif turn.is_mine and self._ahead and self._ahead[-1].offered and turn.joins:
            # An invitation can be taken up days later.
            self._read_reply(self._ahead[-1], turn)

    # Which plan a message is about.

    def _in_play(self, at: int) -> _Plan | None:
        if not self._ahead:
            return None
        plan, run = self._ahead[-1], self._talk.run
        reach = _SITTING if plan.is_mention or (plan.is_agreed and not plan.offered) else _IN_PLAY_SECONDS
        is_near = at - plan.last_at <= _IN_PLAY_MESSAGES and run[at].time - run[plan.last_at].time <= reach
        # An offer waits for its answer, however long that takes.
        return plan if is_near or (plan.offered and not plan.is_mention and at == plan.offered_at + 1) else None

    def _touch(self, plan: _Plan, turn: _Turn) -> None:
        if self._ahead and self._ahead[-1] is not plan:
            self._let_stand(self._ahead[-1])
        today, plan.last_at = turn.written.date(), turn.at
        others = (other for other in self._ahead[-_MOST_AHEAD:] if other is not plan and other.is_ahead_of(today))
        self._ahead = [*others, plan]
        plan.week = week_in(turn.text, turn.calendar) or plan.week
        plan.part_of_day = _part_of_day(turn.text) or plan.part_of_day

    def _standing(self, turn: _Turn) -> list[_Plan]:
        """The plans that are still ahead and not off, the last spoken of first."""
        today = turn.written.date()
        return [plan for plan in reversed(self._ahead) if plan.note and plan.note.is_open and plan.is_ahead_of(today)]

    def _meant(self, turn: _Turn, words: str, in_play: _Plan | None) -> _Plan | None:
        """The plan that some words move or call off: the one whose day or subject they name, or else the last."""
        because = CUES.find("because", words)
        subject = Subject.of(because.string[: because.start()] if because else words)
        former = [slot for slot in turn.slots.given_up if slot.day]
        named = former or [slot for slot in turn.slots.kept if slot.day and not turn.calling_off]

        def is_on_named_day(plan: _Plan) -> bool:
            return any(plan.when and self._day_of(slot, plan) == plan.when.day for slot in named)

        def fit(plan: _Plan) -> tuple[int, bool, bool, bool]:
            is_live = plan.is_agreed or (plan is in_play and not plan.is_mention)
            return turn.subject.shared_with(plan.subject), is_on_named_day(plan), plan is in_play and is_live, is_live

        plans = [plan for plan in self._standing(turn) if not former or is_on_named_day(plan)]
        if not (best := max(plans, key=fit, default=None)):
            return None
        names_no_other = not best.subject or all(
            CUES.is_word("any_plan", word.key) or CUES.has("of_change", word.key) for word in subject
        )
        is_on_its_day = is_on_named_day(best) and (self._talk.is_direct or best is in_play)
        return best if fit(best)[0] or names_no_other or is_on_its_day else None

    def _changed(self, turn: _Turn, in_play: _Plan | None) -> _Plan | None:
        is_heard = turn.is_mine or self._talk.is_direct
        is_haggling = in_play and in_play.offered and not in_play.is_mention
        if turn.calling_off:
            return self._meant(turn, turn.calling_off, in_play)
        if is_heard and turn.refusal and not is_haggling:
            # "I can't do the laundry" turns nothing down.
            return self._meant(turn, turn.refusal, in_play)
        if turn.slots.kept and (turn.slots.given_up or turn.is_move) and not turn.refusal:
            if in_play and is_haggling:
                return self._in_place_of(in_play, turn)
            moving = next((clause for clause in clauses(turn.text) if CUES.has("moves", clause)), "")
            is_supposed = CUES.states("supposes", moving) and "?" not in turn.text
            return None if is_supposed else self._meant(turn, moving, in_play)
        lacking = CUES.find("lacks", turn.text) if turn.slots.kept and "?" not in turn.text else None
        plan = lacking and self._meant(turn, lacking[0], in_play)
        return plan if lacking and plan and Subject.of(lacking[0]).shared_with(plan.subject) else None

    def _in_place_of(self, new: _Plan, turn: _Turn) -> _Plan:
        """ "Wednesday instead of tomorrow", while Wednesday's hour is being settled, ends tomorrow's plan."""
        former = {slot.day for slot in turn.slots.given_up}
        for old in self._standing(turn):
            if old is not new and old.when and old.when.day in former:
                self._call_off(old, turn)
        return new

    def _retold(self, turn: _Turn, slot: Slot) -> _Plan | None:
        """An earlier plan for the same day, of which this is a reminder or a new hour."""
        for plan in self._standing(turn):
            if plan.when and self._day_of(slot, plan) == plan.when.day and plan.last_at != turn.at:
                is_unnamed = not Subject.of(slot.clause) or (not plan.subject and self._talk.is_direct)
                is_unnamed = is_unnamed or (turn.is_mine and turn.joins and not plan.has_owner)
                if is_unnamed or turn.subject.shared_with(plan.subject) or _is_same_hour(slot.time, plan.when.time):
                    return plan
        return None

    def _is_other_side(self, plan: _Plan, turn: _Turn) -> bool:
        return self._talk.mine[plan.offered_at] != turn.is_mine

    def _goes_on(self, plan: _Plan, turn: _Turn, slot: Slot) -> bool:
        """Whether a time is another for the plan in play, and not that of a new one."""
        if not slot.day or (plan.is_agreed and self._day_of(slot, plan) == plan.day and self._retold(turn, slot)):
            return True
        if plan.is_mention:
            is_choice = len(plan.offered) > 1 and self._is_other_side(plan, turn)
            return is_choice and any(one.day and one.day.weekday() == slot.day.weekday() for one in plan.offered)
        if plan.is_agreed and not plan.offered:
            return CUES.has("second_thoughts", turn.text) and not Subject.of(slot.clause)
        is_another_matter = plan.subject and not turn.subject.shared_with(plan.subject) and self._is_event(turn)
        return not is_another_matter or self._is_other_side(plan, turn)

    # Its day and hour.

    @staticmethod
    def _day_of(slot: Slot, plan: _Plan) -> date | None:
        """ "Monday" is the Monday that was being spoken of, or the one in the week that was."""
        if not (slot.day and slot.is_any_week):
            return slot.day or plan.day
        if plan.day and plan.day.weekday() == slot.day.weekday() and plan.day >= slot.day - _WEEK:
            return plan.day
        return slot.day + _WEEK if plan.week and slot.day < plan.week <= slot.day + _WEEK else slot.day

    def _hour_of(self, slot: Slot, plan: _Plan, turn: _Turn) -> time | None:
        """Morning or evening: by its own words, the hour before it, the plan's words, and then the chat's habit."""
        hour = slot.time
        if not hour:
            return (plan.hour or self._usual_hour) if CUES.has("same_hour", turn.text) else None
        if slot.is_hour_sure:
            self._usual_hour = self._usual_hour or hour
            return hour
        early = hour.replace(hour=hour.hour % HALF_DAY)
        of_part = {"morning": early, "evening": early.replace(hour=early.hour + HALF_DAY)}
        if early.hour < _EITHER_HALF.start:
            return hour
        if own := _part_of_day(slot.clause):
            return of_part[own]

        def near(other: time | None, minutes: int) -> time | None:
            return next((one for one in of_part.values() if other and _minutes_apart(one, other) <= minutes), None)

        day = self._day_of(slot, plan)
        is_same_day = day == plan.day or plan.was_agreed
        part = of_part.get(_part_of_day(slot.sentence) or (plan.part_of_day if is_same_day else ""))
        part = part or of_part.get(_part_of_day(plan.about.text) if plan.about else "")
        if early.hour in _NIGHT:
            likely = part or (near(plan.hour, _HABIT_MINUTES) if is_same_day else None)
        else:
            likely = near(plan.hour, _NEAR_MINUTES) if is_same_day or not part else None
            likely = likely or part or (near(self._usual_hour, _HABIT_MINUTES) if early.hour < _OFFICE_HOUR else None)
            # Friends who settle on "8:30" for a working day mean the evening.
            is_rest_day = day is not None and day.weekday() in _REST_DAYS[is_hebrew(turn.text)]
            is_social = not self._talk.is_direct and plan.has_other and early.hour >= _OFFICE_HOUR
            likely = likely or (of_part["evening"] if is_social and not is_rest_day else None)
        has_passed = day == turn.written.date() and (likely or hour) < turn.written.time()
        return of_part["evening"] if has_passed else likely or hour

    def _settled(self, slots: Sequence[Slot], plan: _Plan, turn: _Turn) -> list[Slot]:
        """With what the talk so far says of their days and hours."""
        settled = []
        for slot in slots:
            day, hour = self._day_of(slot, plan), self._hour_of(slot, plan, turn)
            offered = [one for one in plan.offered if one.day == day or not one.day]
            if not slot.day and hour:
                day = next((one.day for one in plan.offered if _is_same_hour(one.time, hour)), day)
            kept_hour = plan.when.time if plan.when and plan.was_agreed else None
            hour = hour or (offered[0].time if len(offered) == 1 and not plan.is_agreed else None) or kept_hour
            settled.append(slot._replace(day=day, time=hour))
        return settled

    # What a message does to it.

    def _is_event(self, turn: _Turn) -> bool:
        """Whether it tells of something that the owner is to be at."""
        text = turn.text
        if turn.is_hedged or (TALK.has("by_then", text) and acts.promises(text)):
            return False
        if turn.is_mine:
            is_anothers = any(CUES.has("of_another", slot.clause) for slot in turn.slots.kept)
            return not is_anothers and (CUES.has("appointment", text) or CUES.has("get_together", text))
        is_personal = self._talk.is_direct or self._talk.calls_me(turn.at)
        # Nobody spells out a date and an hour, or a change of hour, for someone whom it does not concern.
        is_exact = any(slot.day and slot.time and (slot.is_date or turn.is_move) for slot in turn.slots.kept)
        is_event = CUES.has("appointment", text) or (is_personal and (is_exact or CUES.has("get_together", text)))
        return is_event and not any(CUES.has("not_ours", slot.sentence) for slot in turn.slots.kept)

    def _reply_stance(self, plan: _Plan, turn: _Turn, slot: Slot) -> Stance:
        """While a time is being settled, talk of the day on offer is mostly a reason against it."""
        is_bare, proposes = len(Subject.of(slot.clause)) < _FEW_WORDS, CUES.has("proposes", slot.clause)
        if "?" in slot.clause or ("?" in slot.sentence and not CUES.has("is_taken", slot.clause)):
            return "offers" if is_bare or proposes or slot.time or self._is_event(turn) else "mentions"
        if CUES.has("is_taken", slot.clause) and not (proposes or CUES.has("joins", slot.clause)):
            return "objects" if plan.offered else "mentions"
        is_settled = plan.is_agreed and not plan.offered and plan.hour
        if turn.says_yes and (slot.day or not is_settled or (is_bare and not acts.promises(turn.text))):
            return "confirms"
        if is_settled:
            is_summary = slot.day and slot.time and not Subject.of(slot.clause)
            is_offer = proposes or not (turn.subject or acts.promises(turn.text))
            return "confirms" if is_summary else "offers" if is_offer else "mentions"
        is_on_offer = not slot.day and any(_is_same_hour(slot.time, one.time) for one in plan.offered)
        if is_on_offer and Subject.of(slot.clause) and not proposes and self._has_second_offer(plan, turn):
            return "objects"
        if proposes or slot.time or not Subject.of(slot.clause):
            return "offers"
        if self._day_of(slot, plan) == plan.day:
            return "objects" if plan.offered else "mentions"
        return "mentions" if slot.day == turn.written.date() else "offers"

    def _has_second_offer(self, plan: _Plan, turn: _Turn) -> bool:
        return len(turn.slots.kept) > 1 or self._picked(plan, turn) is not None

    def _opening_stance(self, turn: _Turn, slot: Slot) -> Stance:
        is_theirs, proposes = CUES.has("not_ours", slot.clause), CUES.has("proposes", slot.sentence)
        if CUES.has("inquires", slot.sentence) or turn.is_hedged:
            return "mentions"
        is_asked = "?" in slot.sentence and (proposes or not is_theirs)
        if is_asked or _invites(turn.text):
            return "offers"
        is_free = not (is_theirs or CUES.has("is_taken", slot.clause))
        is_booking = not turn.is_mine and self._is_event(turn)
        if (
            turn.says_yes
            and not is_booking
            and ((is_free and len(Subject.of(slot.clause)) < _FEW_WORDS) or (turn.is_mine and turn.joins))
        ):
            return "confirms"
        if self._is_event(turn):
            return "offers" if len(turn.slots.kept) > 1 and CUES.has("either", slot.sentence) else "announces"
        is_put_to_them = proposes or not turn.subject
        return "offers" if is_put_to_them and is_free else "mentions"

    @staticmethod
    def _is_all_refused(turn: _Turn) -> bool:
        """ "We have a wedding on Sunday, so we can't come" offers no Sunday."""
        return bool(turn.refusal or turn.calling_off) and all(
            Subject.of(slot.clause) and not ("?" in slot.clause or slot.is_date or CUES.has("proposes", slot.clause))
            for slot in turn.slots.kept
        )

    def _new_plan(self, turn: _Turn, subject: Subject) -> _Plan:
        """A message that only names a time takes its subject from just before it."""
        before = self._talk.run[max(turn.at - _LEAD_IN, 0) : turn.at]
        lead_in = [message for message in reversed(before) if turn.message.time - message.time < _SITTING]
        told = turn.message if subject else next(filter(_tells_subject, lead_in), None)
        plan = _Plan(turn.at, subject or Subject.of(told and told.text), told and Said.whole(told))
        weeks = (week_in(message.text or "", turn.calendar) for message in (turn.message, *lead_in))
        plan.week = next(filter(None, weeks), None)
        self._plans.append(plan)
        return plan

    def _read_times(self, turn: _Turn, slots: Sequence[Slot], in_play: _Plan | None) -> None:
        if (
            len(slots) > 1
            and all(slot.day for slot in slots)
            and not (CUES.has("either", turn.text) or (in_play and in_play.offered))
        ):
            for slot in slots:
                self._read_time(turn, [slot], None, Subject.of(slot.clause))
        else:
            self._read_time(turn, slots, in_play, turn.subject)

    def _read_time(self, turn: _Turn, slots: Sequence[Slot], in_play: _Plan | None, subject: Subject) -> None:
        """Several slots are a choice."""
        plan = in_play if in_play and self._goes_on(in_play, turn, slots[0]) else None
        is_reply = plan and (not plan.is_mention or not turn.subject or self._is_other_side(plan, turn))
        stances = [
            self._reply_stance(plan, turn, slot) if plan and is_reply else self._opening_stance(turn, slot)
            for slot in slots
        ]
        stance = min(stances, key=get_args(Stance).index)
        slots = [slot for slot, its in zip(slots, stances, strict=True) if its == stance]
        if plan and stance == "objects":
            return self._read_reply(plan, turn) if self._picked(plan, turn) else self._object(plan, turn)
        if not plan and not slots[0].day:
            if stance == "mentions" or not subject:
                return None
            slots = [slot._replace(day=turn.written.date()) for slot in slots]
        plan = plan or self._retold(turn, slots[0]) or self._new_plan(turn, subject)
        if plan.note and stance == "mentions":
            return self._fill_in(plan, turn, slots)
        slots = self._settled(slots, plan, turn)
        self._touch(plan, turn)
        return self._put(plan, turn, slots, stance)

    def _fill_in(self, plan: _Plan, turn: _Turn, slots: Sequence[Slot]) -> None:
        """A plan that is only spoken of again can still gain its hour."""
        if plan.note and plan.when and not plan.when.time and slots[0].day and slots[0].time:
            self._write(plan, turn.at, self._settled(slots, plan, turn)[0], plan.note.state)

    def _put(self, plan: _Plan, turn: _Turn, slots: Sequence[Slot], stance: Stance) -> None:
        slot, is_choice = slots[0], len(slots) > 1 and stance == "offers"
        is_answer = bool(plan.offered) and self._is_other_side(plan, turn) and not plan.is_mention
        is_stated = "?" not in slot.sentence and not is_choice
        takes_offer = is_answer and is_stated and any((slot.day, slot.time) == one[:2] for one in plan.offered)
        is_for_owner = turn.is_mine or plan.has_owner or self._talk.is_direct
        lacks_hour = plan.is_agreed and plan.when and not plan.when.time and slot.day == plan.when.day
        has_stood = plan.is_agreed and plan.when and (slot.day, slot.time) == plan.when[:2]
        plan.has_owner |= turn.is_mine and stance != "mentions"
        plan.has_other |= not turn.is_mine
        plan.is_mention = stance == "mentions" and not plan.has_owner
        plan.part_of_day = plan.part_of_day if slot.day == plan.day else _part_of_day(slot.sentence)
        plan.day, plan.hour = slot.day, slot.time or plan.hour
        if not plan.subject and Subject.of(slot.clause) and stance != "objects" and not is_answer:
            plan.subject, plan.about = turn.subject, Said.whole(turn.message)
        closes = stance == "announces" or (is_for_owner and (stance == "confirms" or takes_offer))
        if slot.day and (closes or has_stood or (lacks_hour and is_stated)):
            self._write(plan, turn.at, slots[-1] if stance == "confirms" else slot, "agreed")
            return
        plan.offered, plan.offered_at = slots, turn.at
        if not plan.is_agreed:
            self._write(plan, turn.at, slot, "proposed")

    def _write(self, plan: _Plan, at: int, slot: Slot, state: NoteState) -> None:
        """The plan as it stands after the message that gave it this time."""
        if not slot.day:
            return
        message, when = self._talk.run[at], Occasion(slot.day, slot.time, slot.last_day, slot.until_time)
        if state == "agreed":
            plan.offered, plan.was_agreed, plan.is_mention = (), True, False
            plan.day, plan.hour, self._usual_hour = slot.day, slot.time, slot.time or self._usual_hour
        former, about = plan.note, plan.about
        if former and former.when == when and former.state == state:
            # A reminder changes nothing, and still belongs to the plan.
            plan.note = replace(former, link=NoteLink("answers", former.then("answers", Said.whole(message))))
            return
        rests_on = [Said.whole(message)]
        if about and about.item != message and not Subject.of(message.text).shared_with(plan.subject):
            calendar = self._calendar._replace(now=to_time(about.item.time or 0))
            rests_on.append(about._replace(text=without_times(about.text, calendar)))
        plan.note = Note(
            "plan",
            tuple(rests_on),
            who=former.who if former else message.handle_id,
            for_whom=former.for_whom if former else self._talk.other_side(at),
            what=about.text if about else "",
            when=when,
            state=state,
            link=NoteLink("answers" if former.when == when else "replaces", former) if former else None,
        )

    def _let_stand(self, plan: _Plan) -> None:
        """Once both sides want to meet, an hour that one states and nobody objects to is settled."""
        is_stated = len(plan.offered) == 1 and plan.offered[0].time and "?" not in plan.offered[0].sentence
        is_heard = self._talk.is_direct or self._talk.mine[plan.offered_at] or plan.is_agreed
        if is_stated and is_heard and plan.has_owner and plan.has_other:
            self._write(plan, plan.offered_at, plan.offered[0], "agreed")

    def _call_off(self, plan: _Plan, turn: _Turn) -> None:
        if plan.note:
            plan.note = plan.note.then("settles", Said.whole(turn.message), state="off")
        plan.offered, plan.has_owner = (), plan.has_owner and not turn.is_mine

    def _object(self, plan: _Plan, turn: _Turn) -> None:
        """The time on offer does not suit. What was agreed before it stands."""
        self._touch(plan, turn)
        if plan.is_agreed:
            plan.offered = ()
        elif turn.is_mine or self._talk.is_direct:
            self._call_off(plan, turn)

    def _change(self, plan: _Plan, turn: _Turn) -> None:
        self._touch(plan, turn)
        offers = [
            slot
            for slot in turn.slots.kept
            if "?" in slot.clause or CUES.has("proposes", slot.clause) or CUES.has("moves", slot.clause)
        ]
        is_move = not (turn.calling_off or turn.refusal or CUES.has("lacks", turn.text))
        slots = self._settled(turn.slots.kept if is_move else offers, plan, turn)
        slots = [slot for slot in slots if is_move or not plan.when or slot[:2] != plan.when[:2]]
        was_agreed = plan.is_agreed
        if not is_move:
            self._call_off(plan, turn)
        if not slots:
            return
        is_asked = "?" in slots[-1].sentence or turn.refusal or not was_agreed
        is_told = plan.is_mention and self._is_event(turn)
        stance: Stance = "confirms" if turn.says_yes and "?" not in turn.text else "offers"
        if plan.is_mention and not is_told:
            stance = "mentions"
        self._put(plan, turn, slots, stance if is_asked and not is_told else "announces")

    def _picked(self, plan: _Plan, turn: _Turn) -> Slot | None:
        """ "The later one" of two times, or "half past" the last hour."""
        for cue, place in (("the_earlier", 0), ("the_later", -1)):
            if len(plan.offered) > 1 and CUES.has(cue, turn.text):
                return plan.offered[place]
        for cue, minutes in _FRACTIONS.items():
            if plan.hour and CUES.has(cue, turn.text):
                return Slot(plan.day, plan.hour.replace(minute=minutes), clause=turn.text, sentence=turn.text)
        return None

    def _read_reply(self, plan: _Plan, turn: _Turn) -> None:
        """A message that names no time, while a plan is in play."""
        talk, offerer = self._talk, self._talk.run[plan.offered_at].handle_id
        is_near = turn.at - plan.last_at <= _YES_REACH and not self._answers_another(plan, turn)
        is_other_side = self._is_other_side(plan, turn)
        if not plan.is_mention and (slot := self._picked(plan, turn)):
            self._touch(plan, turn)
            self._put(plan, turn, [slot._replace(sentence=turn.text)], "offers")
        elif not plan.offered:
            is_own_no = turn.is_mine and is_near and not plan.has_owner and plan.is_agreed
            if is_own_no and (acts.declines(turn.text) or turn.is_hedged):
                self._call_off(plan, turn)
        elif CUES.has("takes_back", turn.text) and (turn.message.handle_id == offerer or not plan.is_agreed):
            plan.offered = ()
            if not plan.is_agreed:
                self._call_off(plan, turn)
        elif turn.refusal or turn.slots.given_up or (is_near and acts.declines(turn.text)):
            self._object(plan, turn)
        elif turn.is_mine and turn.joins and (is_near or not talk.is_direct) and is_other_side:
            self._accept(plan, turn)
        elif turn.says_yes and is_near and not plan.is_mention:
            closes_for_all = not talk.is_direct and plan.has_owner and turn.message.handle_id != offerer
            if is_other_side or closes_for_all:
                self._accept(plan, turn)
        elif turn.at == plan.last_at + 1 and is_other_side and CUES.has("is_taken", turn.text):
            self._object(plan, turn)

    def _answers_another(self, plan: _Plan, turn: _Turn) -> bool:
        """Whether it quotes another message, or something else was asked since."""
        run = self._talk.run
        if quoted := self._talk.links.get(turn.message.id):
            return all(message.id != quoted for message in run[plan.offered_at : plan.last_at + 1])
        since = run[plan.last_at + 1 : turn.at]
        asked = (one for one in since if one.handle_id != turn.message.handle_id and "?" in (one.text or ""))
        return any(Subject.of(message.text) for message in asked)

    def _accept(self, plan: _Plan, turn: _Turn) -> None:
        """A yes to a choice of hours settles only the day."""
        self._touch(plan, turn)
        plan.has_owner = plan.has_other = True
        first, days = plan.offered[0], {slot.day for slot in plan.offered}
        if len(days) == 1:
            self._write(plan, plan.offered_at, first._replace(time=None) if plan.offered[1:] else first, "agreed")
