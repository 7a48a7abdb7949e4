"""Plans as they stand once every later message has had its say: repeated, moved, turned down or cancelled."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property

from mizeh_core.agenda.cues import Subject, cue, is_any_plan
from mizeh_core.agenda.entry import Entry, Said
from mizeh_core.agenda.statement import Statement, without_times
from mizeh_core.archive.messages import Message
from mizeh_core.language.clock import DAY, HOUR
from mizeh_core.language.lexicon import words
from mizeh_core.language.text import keys_of
from mizeh_core.people.directory import Directory
from mizeh_core.values.dates import Calendar

LEAD_IN = 4
"""How many messages back a reply can look for what it answers."""
_SITTING, _REPLY_SECONDS = 3 * HOUR, DAY


class Turn:
    """A message, with those just before it in its chat."""

    def __init__(self, statement: Statement, before: Sequence[Message], directory: Directory) -> None:
        self.statement, self.message, self._before = statement, statement.message, before
        chat = directory.chats.get(self.message.chat_id)
        self.is_direct = bool(chat and chat.peer_id)
        self.is_owners = self.message.handle_id in directory.owner_handles

    @cached_property
    def lead_in(self) -> list[Message]:
        """Nearest first."""
        reach = _REPLY_SECONDS if self.is_direct else _SITTING
        return [other for other in reversed(self._before) if self.message.time - other.time <= reach]

    def subject_before(self) -> Said | None:
        """The nearest message that says what this one is about."""
        telling = (other for other in self.lead_in if Subject.of(other.text or ""))
        return next((Said(other, other.text or "") for other in telling), None)


def _is_here(entry: Entry, message: Message) -> bool:
    return entry.said.item.chat_id == message.chat_id


def _is_same(old: Entry, new: Entry) -> bool:
    """Whether two entries of one day tell of one plan."""
    if old.is_vague != new.is_vague or (old.time and new.time and old.time != new.time):
        return False
    first, second, shared = old.said.item, new.said.item, new.subject.shared_with(old.subject)
    is_same_hour = bool(old.time and new.time)
    if first == second:
        return not first.is_document or len(shared) >= min(len(old.subject), len(new.subject))
    if first.is_document and second.is_document:
        return False
    if is_same_hour and (old.subject.shared_with(new.background) or new.subject.shared_with(old.background)):
        return True
    covers = bool(shared) and 2 * len(shared) >= min(len(old.subject), len(new.subject))
    if first.chat_id == second.chat_id:
        settles = old.is_proposal and not old.time and not words("decided").isdisjoint(keys_of(new.said.text))
        is_unnamed = not (old.subject and new.subject)
        return is_same_hour or covers or settles or is_unnamed or any(word.is_rare for word in shared)
    return (is_same_hour and bool(shared)) or (covers and (len(shared) > 1 or shared[0].is_rare))


def _is_meant(entry: Entry, turn: Turn, *, is_on_day: bool) -> bool:
    """Whether a move or a cancellation is of this plan, which is the likeliest of its chat."""
    said, told = turn.statement, entry.said.item
    if said.subject.shared_with(entry.subject) or not said.changed_subject:
        return True
    # A plan that was never given a name can be the one that any name means.
    if not entry.subject:
        return is_on_day or turn.is_direct
    follows_it = told in turn.lead_in and (turn.is_direct or told.handle_id == turn.message.handle_id)
    gives_only_hour = said.hour and not any(when.day for when in said.times)
    if gives_only_hour:
        return follows_it or bool(cue("updates").match(said.plain))
    # Two people call one plan by different words: "haircut", and then "the appointment".
    return (turn.is_direct or is_on_day) and all(map(is_any_plan, said.changed_subject))


def _worth(entry: Entry) -> tuple[bool, ...]:
    return not entry.is_minor, bool(entry.subject and not entry.about) or entry.is_moved, bool(entry.time)


class Diary:
    def __init__(self, calendar: Calendar) -> None:
        self._calendar = calendar
        self._days: dict[date, list[Entry]] = {}
        self._chats: dict[int | None, list[Entry]] = {}

    def entries(self) -> list[Entry]:
        return [entry for entries in self._days.values() for entry in entries]

    def add(self, new: Entry) -> None:
        # Entries of two chats are one plan only by their hour or their words, and most have neither in common.
        chat, terms = new.said.item.chat_id, new.subject.terms
        alike = (
            old
            for old in self._days.get(new.day, ())
            if old.said.item.chat_id == chat or (old.time and new.time) or not terms.isdisjoint(old.subject.terms)
        )
        old = next((old for old in alike if _is_same(old, new)), None)
        if old:
            self._remove(old)
            best, other = (new, old) if _worth(new) > _worth(old) else (old, new)
            timed = best if best.time else other
            subject = Subject(old.subject | new.subject)
            is_proposal = old.is_proposal and new.is_proposal
            new = replace(best, time=timed.time, until_time=timed.until_time, subject=subject, is_proposal=is_proposal)
        self._days.setdefault(new.day, []).append(new)
        self._chats.setdefault(new.said.item.chat_id, []).append(new)

    def _remove(self, entry: Entry) -> None:
        self._days[entry.day].remove(entry)
        self._chats[entry.said.item.chat_id].remove(entry)

    def _open_here(self, turn: Turn) -> list[Entry]:
        """The chat's plans that were still ahead, the latest told first."""
        today = turn.statement.written.date()
        return [e for e in reversed(self._chats.get(turn.message.chat_id, ())) if (e.last_day or e.day) >= today]

    def _just_told(self, turn: Turn) -> Entry | None:
        latest, today = self._chats.get(turn.message.chat_id, [])[-2 * LEAD_IN :], turn.statement.written.date()
        near = (
            entry for entry in reversed(latest) if turn.message.time - (entry.said.item.time or 0) <= _REPLY_SECONDS
        )
        told = (entry for entry in near if entry.said.item in turn.lead_in)
        return next((entry for entry in told if (entry.last_day or entry.day) >= today), None)

    def _changed(self, turn: Turn) -> Entry | None:
        """The plan that a message moves or cancels: the one whose subject or day it names, or else the chat's last."""
        said = turn.statement
        former = {when.day for when in said.given_up if when.day}
        named = former or {when.day for when in said.kept if when.day and when.time}
        here = [entry for entry in self._open_here(turn) if not former or entry.day in former]

        def fit(entry: Entry) -> tuple[int, bool, bool]:
            return len(said.subject.shared_with(entry.subject)), entry.day in named, not entry.is_minor

        best = max(here, key=fit, default=None)
        if best and _is_meant(best, turn, is_on_day=best.day in named):
            return best
        return None if said.refusal else self._changed_elsewhere(turn, former)

    def _changed_elsewhere(self, turn: Turn, former: set[date]) -> Entry | None:
        subject, today = turn.statement.changed_subject, turn.statement.written.date()
        ahead = (entry for day, entries in self._days.items() if day >= today for entry in entries)
        for entry in (entry for entry in ahead if not subject.terms.isdisjoint(entry.subject.terms)):
            if (not former or entry.day in former) and not _is_here(entry, turn.message):
                shared = subject.shared_with(entry.subject)
                is_whole = len(shared) == len(subject) and any(word.is_rare for word in shared)
                if is_whole or (len(shared) > 1 and 2 * len(shared) > len(subject)):
                    return entry
        return None

    def _move(self, old: Entry, turn: Turn) -> None:
        said = turn.statement
        dated = [when for when in said.kept if when.day]
        when = next((when for when in dated if not when.is_vague), None) or said.hour or said.kept[-1]
        new = said.entry(when, when.day or old.day)
        new.time = new.time and said.nearest_to(new.time, old.time)
        timed = new if new.time or new.is_vague else old
        is_changed = new.day != old.day or bool(old.time and timed.time != old.time)
        tells_subject = bool(new.subject.shared_with(old.subject))
        about = old.about or (without_times(old.said, self._calendar) if old.subject else None)
        self._remove(old)
        self.add(
            replace(
                new,
                time=timed.time,
                until_time=timed.until_time,
                subject=Subject(old.subject | new.subject),
                about=None if tells_subject else about,
                is_minor=new.is_vague,
                is_moved=is_changed and not old.is_proposal,
            )
        )
        for other in said.entries([other for other in dated if other != when]):
            self.add(other)

    def _replies(self, told: Entry, turn: Turn) -> bool:
        """Apply a reply that turns a proposal down, offers another time, or gives the hour. False if it does none."""
        said = turn.statement
        is_other_side = told.said.item.handle_id != turn.message.handle_id and (turn.is_direct or turn.is_owners)
        is_answer = told.is_proposal and is_other_side
        is_declined = is_answer and said.declines and turn.lead_in[0].handle_id == told.said.item.handle_id
        if self._is_picked(told, {when.day for when in said.kept}) and not is_declined:
            return False
        offers = [when for when in said.kept if when.day not in (None, told.day) or when.time not in (None, told.time)]
        if offers and (is_declined or (is_answer and turn.is_direct and not said.subject)):
            self._move(told, turn)
        elif is_declined:
            self._remove(told)
        elif said.hour and not told.time and not told.is_vague and not any(when.day for when in said.times):
            told.time, told.until_time, told.is_minor = said.hour.time, said.hour.until_time, False
        else:
            return False
        return True

    def _changes(self, turn: Turn) -> bool:
        """Apply a message that moves or cancels a plan. False if it changes none that is known."""
        said = turn.statement
        # In a group, the plan goes ahead without whoever cannot come.
        is_off = said.cancellation or (said.refusal and turn.is_direct and (said.given_up or self._just_told(turn)))
        is_moved = said.kept and (said.move or (said.given_up and not said.refusal))
        old = self._changed(turn) if is_off or is_moved else None
        if old is None:
            return False
        gives_new_time = said.kept and (is_moved or said.given_up or not said.subject or said.kept[0].day != old.day)
        if gives_new_time:
            self._move(old, turn)
        else:
            self._remove(old)
        return True

    def _is_picked(self, told: Entry, days: set[date | None]) -> bool:
        offered = (entry for entry in self._chats[told.said.item.chat_id] if entry.said == told.said)
        return bool(cue("either").search(told.said.text)) and any(entry.day in days for entry in offered)

    def read(self, turn: Turn) -> None:
        said, told = turn.statement, self._just_told(turn)
        if (told and self._replies(told, turn)) or self._changes(turn):
            return
        named = {when.day for when in said.kept}
        # "Tuesday or Wednesday?" is settled by a reply that names one of them.
        choice = told.said if told and told.is_proposal and self._is_picked(told, named) else None
        absent = said.absent if said.kept else None
        for entry in self._open_here(turn) if choice or absent else ():
            is_passed_over = entry.said == choice and entry.day not in named
            if is_passed_over or (absent and entry.day in named and absent.shared_with(entry.subject)):
                self._remove(entry)
        # That something will not happen is worth knowing too, unless a new day is given for it.
        entries = list(said.entries(said.kept or said.given_up))
        if not entries and not told and said.hour and said.hour.time and said.hour.time > said.written.time():
            entries = [said.entry(said.hour, said.written.date())]
        for entry in entries:
            if not entry.subject:
                if not entry.time and (entry.is_minor or not said.kept):
                    continue
                about = turn.subject_before()
                entry.about, entry.subject = about, Subject.of(about.text if about else "")
            self.add(entry)
