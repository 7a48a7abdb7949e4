"""A later message that settles, replaces or calls off what the best candidate says.

A plan and a promise are followed by their chat's notes, so that a search and a list tell one story.
"""

from collections.abc import Iterable

from mizeh_core.archive.messages import Message, as_written, messages_from
from mizeh_core.language.clock import DAY
from mizeh_core.language.terms import search_terms, terms_in
from mizeh_core.language.text import keys_of
from mizeh_core.notes.acts import promises
from mizeh_core.notes.record import Note, Occasion, Said
from mizeh_core.notes.replies import only_asks
from mizeh_core.notes.values import is_about_change, note_after, value_note
from mizeh_core.search.lookup import PRESENT, Candidate, Lookup
from mizeh_core.search.sureness import is_short
from mizeh_core.search.telling_words import proper_words, telling_words
from mizeh_core.search.wanted_values import ESSENTIAL_SORTS, TIME_SORTS
from mizeh_core.values.times import may_hold_time

_LATER_READ = 150
"""How many of the chat's next messages are read, beside those that the search found."""
_DECIDED_WITHIN = 60 * DAY


def _holds_any(text: str, words: Iterable[str]) -> bool:
    terms = set(terms_in(text))
    return any(not terms.isdisjoint(search_terms(word)) for word in words)


class _Matter:
    """What the best candidate is about, by which a later message is known to be about it too."""

    def __init__(self, lookup: Lookup, best: Candidate, message: Message) -> None:
        self._lookup, self._best, self._message = lookup, best, message
        title = " ".join(keys_of(lookup.scope.directory.chats[message.chat_id].title))
        asked = {i: lookup.query.concepts[i] for i in lookup.query.needed if i in lookup.strengths(best.exchange)}
        self._things = [i for i, concept in asked.items() if not (concept.is_action or is_about_change(concept.word))]
        self._names = [w for w in proper_words(best.text) if not (lookup.names_them(w) or _holds_any(title, [w]))]
        self._options = telling_words(best.exchange)

    def _is_named_in(self, text: str) -> bool:
        return bool(self._things) and all(self._lookup.strengths(text).get(i, 0.0) >= PRESENT for i in self._things)

    def is_changed_by(self, later: Message, *, loosely: bool) -> bool:
        """The less a message repeats of the matter, the more plainly it must say that something has changed."""
        text = later.text or ""
        is_named = self._is_named_in(text)
        if not (is_named or _holds_any(text, self._names)) or only_asks(text):
            return False
        note = note_after(self._best.note, Said.whole(later), loosely=loosely and is_named)
        return bool(note and note.link and (note.link.relation == "replaces" or self._lookup.manner.asks_outcome))

    def is_decided_by(self, later: Message) -> bool:
        """A decision often names just the option that won."""
        text = later.text or ""
        is_on_it = later.time - self._message.time < _DECIDED_WITHIN and _holds_any(text, self._options)
        is_open = self._best.note.state != "done"
        return is_open and is_on_it and not only_asks(text) and value_note(Said.whole(later)).state == "done"


def _asks_how_it_stands(lookup: Lookup) -> bool:
    manner = lookup.manner
    is_of_past = (manner.is_past and not manner.asks_if_off) or manner.version in ("first", "old")
    return is_short(lookup) and not (is_of_past or manner.is_of_speech or lookup.plan["steps_back"])


def _of_plan(lookup: Lookup, message: Message) -> Note | None:
    """The plan that it tells of, if that was called off or moved since."""
    note = lookup.notebook.note_on("plan", message) if may_hold_time(message.text or "") else None
    steps = list(note.history()) if note else []
    then = next((step for step in steps if (step.said.item.time or 0) <= message.time), None)
    if not (note and then and then.when and note.when) or note.said.item == message or note.is_closed_by_owner:
        return None
    is_moved = note.when.day != then.when.day or (then.when.time and note.when.time != then.when.time)
    return note if then.state != note.state == "off" or (is_moved and note.state == "agreed") else None


def _of_promise(lookup: Lookup, message: Message, later: Iterable[Message]) -> Message | None:
    """A promise does not answer "did he do it?". What kept it does, or else its writer's last word on the matter."""
    note = lookup.notebook.note_on("promise", message)
    # A model can find a promise in words that the rules do not know.
    is_made_here = note and note.title and list(note.history())[-1].said.item == message
    if note is None or not (is_made_here or promises(message.text)):
        return None
    on_it = (other for other in later if other.handle_id == message.handle_id and lookup.strengths(other.text or ""))
    kept_by = note.said.item if note.state == "done" and isinstance(note.said.item, Message) else None
    return _last(on_it) or kept_by


def _last(messages: Iterable[Message]) -> Message | None:
    return max(messages, key=as_written, default=None)


def _following(lookup: Lookup, message: Message, found: Iterable[Candidate]) -> list[Message]:
    read = messages_from(lookup.archive, message.chat_id, message.time, message.id, _LATER_READ)
    known = {*read, *(one.item for one in found if isinstance(one.item, Message))}
    later = (other for other in known if other.chat_id == message.chat_id and other.time > message.time)
    return [other for other in later if other.text and lookup.scope.everyone.allows(other)]


def _of_matter(lookup: Lookup, best: Candidate, message: Message, later: Iterable[Message]) -> Message | None:
    asks_outcome, matter = lookup.manner.asks_outcome, _Matter(lookup, best, message)
    loosely = asks_outcome or (lookup.plan["wanted"] != "person" and not best.value)

    def undoes(other: Message) -> bool:
        return matter.is_changed_by(other, loosely=loosely) or (asks_outcome and matter.is_decided_by(other))

    return _last(filter(undoes, later))


def later_word(lookup: Lookup, best: Candidate, found: Iterable[Candidate]) -> tuple[Message, Occasion | None] | None:
    """With the day and hour that a moved plan now has. None if the question is about how things were."""
    message, manner, wanted = best.item, lookup.manner, lookup.plan["wanted"]
    asks_about_now = (manner.asks_outcome and manner.version != "first") or _asks_how_it_stands(lookup)
    asks_if_done = manner.asks_if_done and not wanted
    if not isinstance(message, Message) or not (asks_about_now or asks_if_done):
        return None
    plan = _of_plan(lookup, message) if asks_about_now and wanted not in ESSENTIAL_SORTS else None
    bears_on_it = plan and (plan.state == "off" or wanted in TIME_SORTS)
    if plan and bears_on_it and isinstance(said := plan.said.item, Message) and lookup.scope.everyone.allows(said):
        return said, None if plan.state == "off" else plan.when
    # Where a value is asked for, its versions are compared instead.
    if wanted in (*ESSENTIAL_SORTS, *TIME_SORTS) or (wanted and best.value):
        return None
    later = _following(lookup, message, found)
    last = _of_promise(lookup, message, later) if asks_if_done else None
    last = last or (_of_matter(lookup, best, message, later) if asks_about_now else None)
    return (last, None) if last and lookup.scope.everyone.allows(last) else None
