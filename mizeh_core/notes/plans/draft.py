"""One plan while its chat is being read: what is on offer, what was agreed, and the note that says so."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from mizeh_core.archive.messages import Message
from mizeh_core.language.clock import to_time
from mizeh_core.language.text import is_hebrew
from mizeh_core.notes import acts
from mizeh_core.notes.plans.remark import Remark, Stance
from mizeh_core.notes.plans.slots import CUES, HALF_DAY, Slot, is_same_hour, names_day_and_hour, without_times
from mizeh_core.notes.record import Note, NoteLink, NoteState, Occasion, Said
from mizeh_core.notes.subject import Subject
from mizeh_core.notes.talk import Talk
from mizeh_core.values.dates import Calendar

_WEEK = timedelta(days=7)
_FRACTIONS = {"half_past": 30, "quarter_past": 15}
_SHIFTS = {"hour_earlier": -60, "hour_later": 60, "half_hour_earlier": -30, "half_hour_later": 30}
_FIRST_DOUBTFUL_HOUR, _OFFICE_HOUR, _NIGHT_HOUR = 5, 8, 10
"""Before the first, a bare hour is in the afternoon. From the last on, it is in the morning unless said otherwise."""
_NEAR_MINUTES, _CLOSE_MINUTES = 210, 90
_FRIDAY, _DINNER_HOUR = 4, 7
_REST_DAYS = {True: (4, 5), False: (5, 6)}
"""By whether a message is in Hebrew. Monday is 0."""


def part_of_day(text: str) -> str:
    return next((part for part in ("morning", "evening") if CUES.has(part, text)), "")


def _near(hours: Sequence[time], other: time | None, minutes: int) -> time | None:
    def is_near(hour: time) -> bool:
        return other is not None and abs((hour.hour - other.hour) * 60 + hour.minute - other.minute) <= minutes

    return next(filter(is_near, hours), None)


class Draft:
    def __init__(self, talk: Talk, calendar: Calendar, about: Message | None, subject: Subject) -> None:
        self._talk, self._calendar, self._about, self.subject = talk, calendar, about, subject
        self.note: Note | None = None
        self.offered: Sequence[Slot] = ()
        """What awaits a yes. An agreed plan stands meanwhile."""
        self.offered_at = self.last_at = 0
        self.day: date | None = None
        self.hour: time | None = None
        """The last day and hour that anyone named."""
        self.usual_hour: time | None = None
        """That of the chat's plan before this one."""
        self.week: date | None = None
        self.part_of_day = ""
        self.is_mention = False
        """Nobody has proposed it, so "ok" does not make it the owner's."""
        self.is_disputed = False
        """It is agreed, and a member of its group has since said that they cannot come."""
        self.has_owner = self.has_other = self._was_agreed = False

    @property
    def is_agreed(self) -> bool:
        return bool(self.note and self.note.state == "agreed")

    @property
    def is_haggled(self) -> bool:
        return bool(self.offered) and not self.is_mention

    @property
    def when(self) -> Occasion | None:
        return self.note.when if self.note else None

    def is_ahead_of(self, today: date) -> bool:
        return bool(self.when and (self.when.last_day or self.when.day) >= today)

    def is_answered_by(self, remark: Remark) -> bool:
        """Whether its writer is on the other side from whoever made the last offer."""
        return self._talk.mine[self.offered_at] != remark.is_mine

    @property
    def _last_day_of_talk(self) -> date:
        return to_time(self._talk.run[self.last_at].time).date()

    def day_of(self, slot: Slot) -> date | None:
        """ "Monday" is the Monday that was being spoken of, or the one in the week that was."""
        if not (slot.day and slot.is_any_week):
            return slot.day or self.day
        if self.day and self.day.weekday() == slot.day.weekday() and self.day >= slot.day - _WEEK:
            return self.day
        if self.day and self.day - slot.day > _WEEK / 2 and self.day - self._last_day_of_talk >= _WEEK:
            return slot.day + round((self.day - slot.day) / _WEEK) * _WEEK
        return slot.day + _WEEK if self.week and slot.day < self.week <= slot.day + _WEEK else slot.day

    def is_on(self, slot: Slot) -> bool:
        return self.when is not None and self.day_of(slot) == self.when.day

    def _hour_of(self, slot: Slot, remark: Remark) -> time | None:
        """Morning or evening: by its own words, the hour before it, the plan's words, and then the chat's habit."""
        if not slot.time:
            return (self.hour or self.usual_hour) if CUES.has("same_hour", remark.text) else None
        early = slot.time.replace(hour=slot.time.hour % HALF_DAY)
        if slot.is_hour_sure or early.hour < _FIRST_DOUBTFUL_HOUR:
            return slot.time
        both = early, early.replace(hour=early.hour + HALF_DAY)
        of_part, day = dict(zip(("morning", "evening"), both, strict=True)), self.day_of(slot)
        if own := part_of_day(slot.clause):
            return of_part[own]
        is_same_day = day == self.day or self._was_agreed
        about = (self._about and self._about.text) or ""
        by_words = of_part.get(part_of_day(slot.sentence) or (is_same_day and self.part_of_day) or part_of_day(about))
        if early.hour >= _NIGHT_HOUR:
            likely = by_words or _near(both, self.hour if is_same_day else None, _CLOSE_MINUTES)
        else:
            likely = _near(both, self.hour if is_same_day or not by_words else None, _NEAR_MINUTES) or by_words
        if not likely and early.hour < _OFFICE_HOUR:
            likely = _near(both, self.usual_hour, _CLOSE_MINUTES)
        elif not likely and early.hour < _NIGHT_HOUR and self.has_other and not self._talk.is_direct:
            # Friends who settle on "8:30" for a working day mean the evening.
            likely = None if day and day.weekday() in _REST_DAYS[is_hebrew(remark.text)] else of_part["evening"]
        is_sabbath_meal = is_hebrew(remark.text) and day and day.weekday() == _FRIDAY and early.hour == _DINNER_HOUR
        likely = likely or (of_part["evening"] if is_sabbath_meal else slot.time)
        return of_part["evening"] if day == remark.today and likely < remark.written.time() else likely

    def in_full(self, slot: Slot, remark: Remark) -> Slot:
        """With what the talk so far says of its day and hour."""
        day, hour = self.day_of(slot), self._hour_of(slot, remark)
        if hour and not slot.day:
            day = next((one.day for one in self.offered if is_same_hour(one.time, hour)), day)
        on_that_day = [one for one in self.offered if one.day in (day, None)]
        if not hour and len(on_that_day) == 1 and not self.is_agreed:
            hour = on_that_day[0].time
        if not hour and self.when and self._was_agreed:
            hour = self.when.time
        return slot._replace(day=day, time=hour)

    def picked(self, remark: Remark) -> Slot | None:
        """ "The later one" of two times, or "half past" or "an hour later" than the last."""
        for cue, place in (("the_earlier", 0), ("the_later", -1)):
            if len(self.offered) > 1 and CUES.has(cue, remark.text):
                return self.offered[place]._replace(sentence=remark.text)
        for cue, minutes in _FRACTIONS.items():
            if self.hour and CUES.has(cue, remark.text):
                return Slot(self.day, self.hour.replace(minute=minutes), sentence=remark.text)
        for cue, minutes in _SHIFTS.items():
            if self.hour and CUES.has(cue, remark.text):
                shifted = datetime.combine(remark.today, self.hour) + timedelta(minutes=minutes)
                return Slot(self.day, shifted.time(), sentence=remark.text)
        return None

    def reply_stance(self, slot: Slot, remark: Remark) -> Stance:
        """Of a time that is named while this plan is in play. Talk of the time on offer is mostly against it."""
        is_taken, proposes = CUES.has("is_taken", slot.clause), CUES.has("proposes", slot.clause)
        against: Stance = "objects" if self.offered else "mentions"
        is_in_passing = not slot.time and slot.day == remark.today and Subject.of(slot.clause) and not proposes
        is_farewell = not slot.time and not self.offered and CUES.has("farewell", slot.clause)
        if is_in_passing or is_farewell or not (remark.is_brief or slot.is_bare or proposes):
            return "mentions"
        if "?" in slot.clause or (slot.is_asked and not is_taken):
            return "offers" if slot.is_bare or proposes or slot.time or remark.tells_of_event else "mentions"
        if is_taken and not (proposes or CUES.has("joins", slot.clause)):
            return against
        if self.is_agreed and self.hour and not self.offered:
            return self._stance_once_settled(slot, remark)
        if remark.says_yes:
            return "confirms"
        if proposes or not Subject.of(slot.clause):
            return "offers"
        if slot.time:
            is_on_offer = not slot.day and any(is_same_hour(slot.time, one.time) for one in self.offered)
            has_another = len(remark.slots.kept) > 1 or self.picked(remark)
            return against if is_on_offer and has_another else "offers"
        return against if self.day_of(slot) == self.day else "offers"

    @staticmethod
    def _stance_once_settled(slot: Slot, remark: Remark) -> Stance:
        """ "I'll pick you up at 7" does not move a dinner at 8."""
        is_aside = acts.promises(remark.text) and not slot.day
        is_summary = slot.day and slot.time and not Subject.of(slot.clause)
        if is_summary or (
            remark.says_yes and (slot.day or remark.joins or not Subject.of(slot.clause)) and not is_aside
        ):
            return "confirms"
        return "offers" if CUES.has("proposes", slot.clause) or not (remark.subject or is_aside) else "mentions"

    def put(self, remark: Remark, slots: Sequence[Slot], stance: Stance) -> None:
        """Take a time, or a choice of times, that has its day and hour in full."""
        slot = slots[-1] if stance == "confirms" else slots[0]
        is_answer = self.is_haggled and self.is_answered_by(remark)
        is_stated = not slot.is_asked and (len(slots) == 1 or stance != "offers")
        takes_offer = is_answer and is_stated and any(slot[:2] == one[:2] for one in self.offered)
        standing = self.when[:2] if self.when and self.is_agreed else None
        is_no_change = standing == slot[:2]
        closes = (stance == "confirms" or takes_offer) and (remark.is_heard or self.has_owner)
        self.has_owner |= remark.is_mine and stance != "mentions"
        self.has_other |= not remark.is_mine
        self.is_mention = stance == "mentions" and not self.has_owner
        self.part_of_day = self.part_of_day if slot.day == self.day else part_of_day(slot.sentence)
        self.day, self.hour = slot.day, slot.time or self.hour
        if not self.subject and Subject.of(slot.clause) and not is_answer:
            self.subject, self._about = remark.subject, remark.message
        if slot.day and (stance == "announces" or closes or is_no_change):
            self.write(remark.at, slot, "agreed")
            return
        self.offered, self.offered_at = slots, remark.at
        if not self.is_agreed:
            self.write(remark.at, slot, "proposed")

    def accept(self) -> None:
        """A yes to a choice of hours settles only the day."""
        self.has_owner = self.has_other = True
        first, *others = self.offered
        if all(other.day == first.day for other in others):
            self.write(self.offered_at, first._replace(time=None) if others else first, "agreed")

    def let_stand(self) -> None:
        """Once both sides want to meet, an hour that one states and nobody objects to is settled."""
        is_stated = len(self.offered) == 1 and self.offered[0].time and not self.offered[0].is_asked
        binds_owner = self._talk.is_direct or self._talk.mine[self.offered_at]
        lacks_hour = self.is_agreed and self.when and not self.when.time
        both_want_it = binds_owner and self.has_owner and self.has_other and not self.is_agreed
        if is_stated and (lacks_hour or both_want_it):
            self.write(self.offered_at, self.offered[0], "agreed")

    def turn_down(self, remark: Remark) -> None:
        """The time on offer does not suit. What was agreed before it stands."""
        if self.is_agreed:
            self.offered = ()
        elif remark.is_heard:
            self.call_off(remark)

    def call_off(self, remark: Remark) -> None:
        if self.note:
            self.note = self.note.then("settles", Said.whole(remark.message), state="off")
        self.offered, self.has_owner = (), self.has_owner and not remark.is_mine

    def _rests_on(self, message: Message) -> tuple[Said, ...]:
        """With the message that says what it is about, where the one that gave its time does not."""
        about = self._about
        if not about or about == message or Subject.of(message.text).shared_with(self.subject):
            return (Said.whole(message),)
        words = without_times(about.text or "", self._calendar._replace(now=to_time(about.time)))
        return Said.whole(message), Said(about, words)

    def write(self, at: int, slot: Slot, state: NoteState) -> None:
        """The plan as it stands after the message that gave it this time."""
        if not slot.day:
            return
        message, former = self._talk.run[at], self.note
        when = Occasion(slot.day, slot.time, slot.last_day, slot.until_time)
        if state == "agreed":
            self.offered, self._was_agreed, self.is_mention, self.is_disputed = (), True, False, False
            self.day, self.hour = slot.day, slot.time
        is_clearer = former and names_day_and_hour(message.text) and not names_day_and_hour(former.said.text)
        if former and (former.when, former.state) == (when, state) and not is_clearer:
            # A reminder changes nothing, and still belongs to the plan's history.
            self.note = replace(former, link=NoteLink("answers", former.then("answers", Said.whole(message))))
            return
        self.note = Note(
            "plan",
            self._rests_on(message),
            who=former.who if former else message.handle_id,
            for_whom=former.for_whom if former else self._talk.other_side(at),
            what=(self._about and self._about.text) or "",
            when=when,
            state=state,
            link=NoteLink("answers" if former.when == when else "replaces", former) if former else None,
        )
