"""The requests and promises of one chat that concern the owner, each with what answered or kept it."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

from mizeh_core.archive.messages import Message
from mizeh_core.language.clock import DAY, HOUR, MINUTE, to_time
from mizeh_core.notes import acts
from mizeh_core.notes.acts import TALK
from mizeh_core.notes.plans.slots import read_slots
from mizeh_core.notes.record import Note, NoteLink, Occasion, Said
from mizeh_core.notes.replies import BURST_SECONDS
from mizeh_core.notes.subject import Subject
from mizeh_core.notes.talk import Talk
from mizeh_core.values.dates import Calendar

_LEAD_IN, _NEAR, _REMINDER_REACH, _MOST_OPEN = 4, 8, 2, 20
_FEW_WORDS, _LONGEST_YES, _FILE_REACH = 5, 15, 40
_LINK = re.compile(r"https?://|\w\.[a-z]{2,}/")
_SAME_BREATH, _WEEK, _LONGEST_SILENCE = 10 * MINUTE, 7 * DAY, 45 * DAY
_ERRAND_DAYS, _FORGOTTEN_DAYS = timedelta(days=7), timedelta(days=21)
"""How long an errand with no day stays open, and any promise after its day."""


def _subject_of(message: Message) -> Subject:
    return Subject.of(" ".join(filter(None, [message.text, (message.file_name or "").replace("_", " ")])))


class RequestReader:
    """Questions and requests that are put to the owner, or that the owner puts."""

    def __init__(self, talk: Talk, calendar: Calendar) -> None:
        self._talk, self._now = talk, calendar.now
        self._notes: list[Note] = []
        self._last: tuple[Note, int | None] | None = None

    def notes(self) -> list[Note]:
        return self._notes

    def read(self, at: int) -> None:
        talk, message = self._talk, self._talk.run[at]
        if not ((talk.mine[at] or talk.is_for_me(at)) and acts.wants_reply(message.text)):
            return
        answer, said = talk.answer_to(at), Said.whole(message)
        note = Note("request", (said,), message.handle_id, talk.other_side(at), said.text, state="proposed")
        # One writer's questions are one request, until an answer or a day parts them.
        if self._last and self._last[1] == answer and self._last[0].who == message.handle_id:
            earlier = self._last[0]
            if message.time - (earlier.rests_on[-1].item.time or 0) < DAY:
                self._notes.pop()
                note = replace(earlier, rests_on=(*earlier.rests_on, said), what=f"{earlier.what}\n{said.text}")
        self._last = note, answer
        if answer is not None:
            reply = talk.run[answer]
            note = note.then("answers", Said.whole(reply), state="off" if reply.handle_id == note.who else "done")
        elif self._has_lapsed(note):
            note = replace(note, state="off")
        self._notes.append(note)

    def _has_lapsed(self, note: Note) -> bool:
        age = self._now - to_time(note.rests_on[-1].item.time or 0)
        return age > timedelta(days=1) and all(TALK.has("of_the_moment", said.text) for said in note.rests_on)


@dataclass(eq=False)
class _Promise:
    note: Note
    at: int
    """Where it was last made or asked after."""
    subject: Subject
    words: str
    """Its own, and those of the request that it says yes to."""
    errand_until: date | None
    """The last day of something that is done in person."""


class PromiseReader:
    """What the owner undertakes, or someone undertakes for the owner."""

    def __init__(self, talk: Talk, calendar: Calendar) -> None:
        self._talk, self._calendar = talk, calendar
        self._promises: list[_Promise] = []
        self._open: list[_Promise] = []

    def notes(self) -> list[Note]:
        today = self._calendar.now.date()
        return [replace(one.note, state="off") if self._has_lapsed(one, today) else one.note for one in self._promises]

    @staticmethod
    def _has_lapsed(promise: _Promise, today: date) -> bool:
        """Most errands are run, and nobody writes to say so."""
        note = promise.note
        if not note.is_open:
            return False
        made, due = to_time(note.said.item.time or 0).date(), note.when and (note.when.last_day or note.when.day)
        if promise.errand_until:
            return today > max(due or promise.errand_until, made)
        return bool(due and today > due + _FORGOTTEN_DAYS)

    def read(self, at: int) -> None:
        message = self._talk.run[at]
        is_promise = acts.promises(message.text)
        self._open = [one for one in self._open if message.time - self._talk.run[one.at].time < _LONGEST_SILENCE]
        for promise in list(self._open):
            self._follow(promise, at, is_promise=is_promise)
        is_yes = not is_promise and acts.agrees(message.text) and not acts.reports("done", message.text)
        is_yes = is_yes and len((message.text or "").split()) <= _LONGEST_YES
        is_made_again = any(promise.note.said.item is message for promise in self._open)
        if (is_promise or is_yes) and not is_made_again:
            self._make(at, is_promise=is_promise)

    def _asked_before(self, at: int, *, is_promise: bool) -> Message | None:
        """What a message says yes to, if it is its writer's first word since."""
        talk, message = self._talk, self._talk.run[at]
        for before in reversed(range(max(at - _LEAD_IN, 0), at)):
            other = talk.run[before]
            if other.handle_id == message.handle_id:
                if not acts.is_filler(other.text) or message.time - other.time > BURST_SECONDS:
                    break
            elif talk.mine[before] != talk.mine[at] and talk.links.get(message.id, other.id) == other.id:
                is_put_to_them = talk.mine[before] or talk.is_for_me(before)
                # "I'll see to it" says yes to whatever was just brought up.
                needs_subject = is_promise and not Subject.of(message.text) and message.time - other.time < DAY
                is_brought_up = (
                    needs_subject and len(Subject.of(other.text)) > 1 and (is_put_to_them or before == at - 1)
                )
                if is_brought_up or (is_put_to_them and acts.is_request(other.text) and acts.wants_reply(other.text)):
                    return other
        return None

    def _due(self, message: Message) -> Occasion | None:
        calendar = self._calendar._replace(now=to_time(message.time))
        slots = read_slots(message.text or "", calendar, expects_hour=False).kept
        day: date | None = next((slot.last_day or slot.day for slot in slots if slot.day), None)
        return Occasion(day) if day else None

    def _errand_day(self, at: int, due: Occasion | None) -> date:
        """ "I'll bring a cake" is for the day that was just spoken of."""
        run = self._talk.run
        before = (message for message in reversed(run[max(at - _NEAR, 0) : at]) if run[at].time - message.time < HOUR)
        due = due or next(filter(None, map(self._due, before)), None)
        return due.day if due else to_time(run[at].time).date() + _ERRAND_DAYS

    def _make(self, at: int, *, is_promise: bool) -> None:
        talk, message = self._talk, self._talk.run[at]
        asked = self._asked_before(at, is_promise=is_promise)
        # In a group, someone else's promise is the owner's only if it answers or names them.
        answers_me = at > 0 and talk.mine[at - 1] and TALK.has("for_you", message.text)
        if not (talk.mine[at] or talk.is_direct or asked or answers_me or talk.calls_me(at)):
            return
        own, said = Subject.of(message.text), Said.whole(message)
        subject = own.joined(Subject.of(asked and asked.text))
        words = "\n".join(one.text or "" for one in (asked, message) if one)
        # A yes to "can you do Tuesday?" makes a plan, and one to "can I come?" leaves nothing to do.
        is_task = is_promise or (asked and TALK.has("asks_for_task", asked.text))
        due = self._due(message) or (self._due(asked) if asked and not own else None)
        is_soon_over = TALK.has("at_once", message.text if own or not asked else words) and not (
            due and due.day > to_time(message.time).date()
        )
        names_a_thing = any(not TALK.is_word("deed", word.key) for word in subject) or TALK.has("deed_as_thing", words)
        if not (is_task and names_a_thing) or is_soon_over:
            return
        is_manners = TALK.has("puts_off", message.text) and not (own and (due or TALK.has("for_you", message.text)))
        request = asked and Note("request", (Said.whole(asked),), asked.handle_id, state="proposed")
        note = Note(
            "promise",
            (said,),
            who=message.handle_id,
            for_whom=asked.handle_id if asked else talk.other_side(at),
            what=words,
            when=due,
            state="proposed" if is_manners and len(own) < 2 else "agreed",
            link=NoteLink("answers", request) if request else None,
        )
        deed = TALK.find("deed", message.text if is_promise else words)
        # "I'll write it and drop it off" is no errand.
        is_errand = TALK.pattern("errand").match(deed.string, deed.start()) if deed else TALK.has("errand", words)
        promise = _Promise(note, at, subject, words, self._errand_day(at, due) if is_errand else None)
        self._promises.append(promise)
        self._open = [*self._open[-_MOST_OPEN:], promise]

    def _is_about(self, promise: _Promise, at: int) -> bool:
        talk, message = self._talk, self._talk.run[at]
        is_linked = talk.links.get(message.id) == talk.run[promise.at].id
        return is_linked or bool(_subject_of(message).shared_with(promise.subject))

    def _is_near(self, promise: _Promise, at: int) -> bool:
        """Whether a message can be about a promise without saying so. Not if something else was just asked."""
        run, is_file = self._talk.run, self._talk.run[at].media == "document"
        reach = _FILE_REACH if is_file else _NEAR if self._talk.is_direct else 1
        is_other_question = at - 1 != promise.at and run[at - 1].handle_id != promise.note.who
        is_other_question = is_other_question and acts.wants_reply(run[at - 1].text)
        return promise is self._open[-1] and at - promise.at <= reach and not is_other_question

    def _follow(self, promise: _Promise, at: int, *, is_promise: bool) -> None:
        """What a later message does to a promise: asks after it, makes it again, keeps it or lets it go."""
        message, last = self._talk.run[at], self._talk.run[promise.at]
        is_about, is_later = self._is_about(promise, at), message.time - last.time > _SAME_BREATH
        answers_reminder = last.handle_id != message.handle_id and at - promise.at <= _REMINDER_REACH
        if message.handle_id != promise.note.who:
            if self._is_near(promise, at) and TALK.has("withdrawn", message.text):
                self._close(promise, message, is_kept=False)
            elif self._shows_it_came(promise, at, is_about=is_about):
                self._close(promise, message, is_kept=True)
            elif is_about and is_later:
                promise.at = at
                self._open = [*(other for other in self._open if other is not promise), promise]
        elif is_promise:
            is_apology = TALK.has("not_yet", message.text) and (is_about or self._is_near(promise, at))
            if answers_reminder or is_apology or self._makes_again(promise, at):
                self._renew(promise, at)
        elif TALK.has("not_yet", message.text) and not (message.media or TALK.has("delivers", message.text)):
            if answers_reminder or (is_about and is_later):
                self._renew(promise, at)
        elif self._keeps(promise, at, is_about=is_about or answers_reminder):
            self._close(promise, message, is_kept=True)

    def _makes_again(self, promise: _Promise, at: int) -> bool:
        """Whether a promise is an earlier one again, and not another that has a word in common with it."""
        message, subject = self._talk.run[at], Subject.of(self._talk.run[at].text)
        if self._has_lapsed(promise, to_time(message.time).date()):
            return False
        if not subject:
            return self._is_near(promise, at) and message.time - self._talk.run[promise.at].time < _WEEK
        return 2 * subject.shared_with(promise.subject) >= min(len(subject), len(promise.subject) + 1)

    def _shows_it_came(self, promise: _Promise, at: int, *, is_about: bool) -> bool:
        """By the other side's word. Thanks that come at once are for the promise."""
        run, text = self._talk.run, self._talk.run[at].text
        made = promise.note.said.item.time or 0
        if run[at].time - made < HOUR or not (acts.reports("received", text) or acts.reports("done", text)):
            return False
        opens_sitting = run[at].time - run[at - 1].time > HOUR and run[at - 1].time - made < HOUR
        return is_about or (self._talk.is_direct and opens_sitting and not Subject.of(text))

    def _keeps(self, promise: _Promise, at: int, *, is_about: bool) -> bool:
        """By its maker's word. When they speak of it again, and not as still to do, it is most likely done."""
        message, is_near = self._talk.run[at], self._is_near(promise, at)
        text, since = message.text or "", message.time - (promise.note.said.item.time or 0)
        if message.media or not text or _LINK.search(text):
            # A picture that comes with "half done" shows the half.
            shows_progress = since < _SAME_BREATH and TALK.has("not_yet", promise.note.said.text)
            is_unnamed = message.media == "document" or len(Subject.of(text)) <= 1 or len(text.split()) == 1
            return is_about or (is_near and is_unnamed and not shows_progress and TALK.has("by_file", promise.words))
        if acts.reports("done", text):
            is_unnamed = not Subject.of(text) and len(text.split()) <= _FEW_WORDS
            return is_about or (is_near and (is_unnamed or TALK.has("delivers", text)))
        if promise.note.state == "proposed":
            return since > _SAME_BREATH and not acts.is_filler(text)
        return since > HOUR and bool(Subject.of(text).shared_with(promise.subject)) and not acts.wants_reply(text)

    def _renew(self, promise: _Promise, at: int) -> None:
        message = self._talk.run[at]
        promise.note = promise.note.then("replaces", Said.whole(message), when=self._due(message))
        promise.at = at

    def _close(self, promise: _Promise, message: Message, *, is_kept: bool) -> None:
        promise.note = promise.note.then("settles", Said.whole(message), state="done" if is_kept else "off")
        self._open.remove(promise)
