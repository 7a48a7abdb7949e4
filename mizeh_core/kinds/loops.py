"""Open loops in one chat: questions and requests with their answers, and promises with what kept them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from mizeh_core.archive.database import Archive
from mizeh_core.archive.messages import Message
from mizeh_core.archive.replies import reply_links
from mizeh_core.language import speech_acts as acts
from mizeh_core.language.clock import DAY, HOUR
from mizeh_core.language.text import is_hebrew, keys_of
from mizeh_core.names import Grade, NameBook
from mizeh_core.names.equivalents import usual_spellings
from mizeh_core.notes.replies import BURST_SECONDS, REPLY_REACH, Exchanges, names_writer, only_asks, wanted_by
from mizeh_core.people.directory import Directory
from mizeh_core.search.wanted_values import holds_sort

_REACH = 40
"""How many later messages may close a loop."""
_CONTEXT, _REQUEST_REACH, _SHORT_WORDS = 8, 4, 4
_PET_ENDINGS = ("", "י", "וש")
_PHONE_DIGITS, _OPENING = 9, 30


@dataclass(frozen=True)
class Loop:
    messages: tuple[Message, ...]
    """A burst's questions, or a promise."""
    closed_by: Message | None = None
    request: Message | None = None
    """What a promise says yes to."""
    context: tuple[Message, ...] = ()
    """What was said just before."""
    is_promise: bool = False
    parts: tuple[Message, ...] = ()
    """Payments that leave some of a debt."""

    @property
    def first(self) -> Message:
        return self.messages[0]

    @property
    def time(self) -> int:
        return self.messages[-1].time

    @property
    def text(self) -> str:
        return "\n".join(message.text or "" for message in (self.request, *self.messages) if message)


def owner_words(directory: Directory) -> frozenset[str]:
    """What the owner is called in a group: a first name in either script, or a mentioned number."""
    owners = directory.persons(directory.owner_handles)
    firsts = {key for owner in owners for name in owner.names for key in keys_of(name)[:1] if key.isalpha()}
    names = firsts.union(*map(usual_spellings, firsts))
    pets = {name + ending for name in names if is_hebrew(name) for ending in _PET_ENDINGS}
    numbers = {phone.lstrip("+") for owner in owners for phone in owner.phones if len(phone) > _PHONE_DIGITS}
    return frozenset({*names, *pets, *(f"ו{name}" for name in pets), *numbers})


@lru_cache(maxsize=8)
def _owner_book(called: frozenset[str]) -> NameBook:
    return NameBook((name, 0) for name in sorted(called) if name.isalpha())


@lru_cache(maxsize=10_000)
def _spells_owner(word: str, called: frozenset[str]) -> bool:
    """A name that has no usual spelling in the other script is known there by its sound."""
    if any(name.isalpha() and is_hebrew(name) == is_hebrew(word) for name in called):
        return False
    match = _owner_book(called).match(word)
    return bool(match.owners) and match.grade <= Grade.LIKELY


class Stretch:
    """Messages of one chat, in order."""

    def __init__(self, archive: Archive, directory: Directory, run: Sequence[Message], called: frozenset[str]) -> None:
        self._archive, self._directory, self.run, self._called = archive, directory, run, called
        peer = directory.person(directory.chats[run[0].chat_id].peer_id or 0)
        self.is_direct = peer is not None
        # Even if the owner is not known, the other side of a one-to-one chat is theirs.
        handles = set(peer.handle_ids if peer and not peer.is_owner else directory.owner_handles)
        is_peer_known = bool(peer and not peer.is_owner)
        self.mine = [(message.handle_id in handles) != is_peer_known for message in run]

    def calls_owner(self, message: Message) -> bool:
        return not self._called.isdisjoint(keys_of(message.text or ""))

    @cached_property
    def _links(self) -> dict[int, int]:
        return reply_links(self._archive, [message.id for message in self.run if message.whatsapp_id])

    @cached_property
    def _my_ids(self) -> set[int]:
        return {message.id for message, is_mine in zip(self.run, self.mine, strict=True) if is_mine}

    def _later(self, at: int, reach: int = _REACH) -> range:
        return range(at + 1, min(at + 1 + reach, len(self.run)))

    def _context(self, at: int) -> tuple[Message, ...]:
        return tuple(m for m in self.run[max(at - _CONTEXT, 0) : at] if self.run[at].time - m.time < DAY)

    def _names_me(self, message: Message) -> bool:
        lowered = (message.text or "").lower()
        if any(name in lowered for name in self._called) and not self._called.isdisjoint(keys_of(lowered)):
            return True
        return any(_spells_owner(word, self._called) for word in keys_of(lowered[:_OPENING])[:1])

    def _names_another(self, at: int) -> bool:
        others = {m.handle_id for m in self.run[max(at - _REACH, 0) : at + _REACH] if m.id not in self._my_ids}
        text = self.run[at].text or ""
        return "@" in text or any(names_writer(text, self._directory.name_of(other)) for other in others)

    def _is_called_out(self, at: int) -> bool:
        """By name, here or in the line before, or by a reply link."""
        message, before = self.run[at], self.run[at - 1]
        is_same_burst = at > 0 and before.handle_id == message.handle_id and message.time - before.time < BURST_SECONDS
        is_named = self._names_me(message) or (is_same_burst and self._names_me(before))
        return is_named or self._links.get(message.id) in self._my_ids

    def _follows_me(self, at: int) -> bool:
        message, before = self.run[at], self.run[at - 1]
        if not (at and self.mine[at - 1]) or message.time - before.time > HOUR or message.id in self._links:
            return False
        text = message.text or ""
        if not acts.wants_reply(text) or acts.is_filler(before.text) or acts.does("to_anyone", text):
            return False
        is_on_it = (
            len(text.split()) <= _SHORT_WORDS or acts.does("to_you", text) or acts.share_matter(before.text, text)
        )
        return is_on_it and not self._names_another(at)

    def is_for_me(self, at: int) -> bool:
        return not self.mine[at] and (self.is_direct or self._is_called_out(at) or self._follows_me(at))

    def _answers_directly(self, asked: int, at: int) -> bool:
        """The other side's next turn answers, unless it comes much later and only asks something else."""
        question, reply = self.run[asked], self.run[at]
        is_new_matter = (
            reply.time - question.time > HOUR and only_asks(reply.text or "") and not acts.agrees(reply.text)
        )
        return not is_new_matter or acts.share_matter(question.text, reply.text)

    def _answers_in_group(self, asked: int, at: int) -> bool:
        question, reply = self.run[asked], self.run[at]
        text, between = reply.text or "", [m for m in self.run[asked + 1 : at] if m.handle_id != question.handle_id]
        is_new_question = reply.time - question.time > HOUR and only_asks(text)
        is_addressed = names_writer(text, self._directory.name_of(question.handle_id)) and not is_new_question
        if is_addressed or acts.share_matter(question.text, text):
            return True
        if len(between) > REPLY_REACH or any(acts.wants_reply(m.text) for m in between):
            return False
        is_short_answer = acts.agrees(text) or acts.does("declines", text) or acts.reports("done", text)
        is_next = not between and reply.time - question.time < (DAY if self.mine[at] else HOUR)
        is_answer = is_short_answer or acts.promises(text) or holds_sort(text, wanted_by(question.text or ""))
        # A thumb after other people's messages is for those.
        return (is_next and not only_asks(text)) or (is_answer and (not between or any(map(str.isalnum, text))))

    def _answer(self, asked: int) -> Message | None:
        question = self.run[asked]
        answers = self._answers_directly if self.is_direct else self._answers_in_group
        for at in self._later(asked):
            reply = self.run[at]
            if reply.handle_id == question.handle_id:
                if acts.does("withdrawn", reply.text):
                    return reply
            elif self.mine[at] != self.mine[asked] and (
                self._links[reply.id] == question.id or (self.is_direct and reply.time - question.time < HOUR)
                if reply.id in self._links
                else answers(asked, at)
            ):
                return reply
        if self.is_direct or (not self.mine[asked] and self._is_called_out(asked)):
            return None
        # What was not put to the owner by name, anyone may answer.
        return Exchanges(self._directory, self._links).reply_in(self.run, asked)

    def _first_unsettled(self, *, mine: bool) -> int:
        """In a one-to-one chat, what came before the other side's last few turns has been answered."""
        replies = [at for at, is_mine in enumerate(self.mine) if is_mine != mine]
        return replies[-_REQUEST_REACH] if self.is_direct and len(replies) >= _REQUEST_REACH else 0

    def questions(self, *, mine: bool, with_closed: bool = False) -> list[Loop]:
        """The owner's, or those put to the owner. One writer's open questions are one loop, until a day parts them."""
        loops: list[Loop] = []
        for at in range(0 if with_closed else self._first_unsettled(mine=mine), len(self.run)):
            message = self.run[at]
            if not (self.mine[at] if mine else self.is_for_me(at)) or not acts.wants_reply(message.text):
                continue
            answer, last = self._answer(at), loops[-1] if loops else None
            is_same_writer = last and last.first.handle_id == message.handle_id and message.time - last.time < DAY
            if last and is_same_writer and last.closed_by == answer:
                loops[-1] = replace(last, messages=(*last.messages, message))
            else:
                loops.append(Loop((message,), answer, context=self._context(at)))
        return loops

    def _request_before(self, at: int) -> Message | None:
        """What the message says yes to, if it is its writer's first word since."""
        message = self.run[at]
        for before in reversed(range(max(at - _REQUEST_REACH, 0), at)):
            other = self.run[before]
            if other.handle_id == message.handle_id:
                if not acts.is_filler(other.text) or message.time - other.time > BURST_SECONDS:
                    break
            elif self.mine[before] != self.mine[at] and (self.mine[before] or self.is_for_me(before)):
                is_asked = acts.does("request", other.text) or (
                    acts.promises(message.text) and not acts.has_matter(message.text) and "?" in (other.text or "")
                )
                if is_asked and self._links.get(message.id, other.id) == other.id:
                    return other
        return None

    def _keeps(self, loop: Loop, made: int, at: int) -> bool:
        promise, message = loop.first, self.run[at]
        text, is_later = message.text, message.time - promise.time > HOUR
        is_tied = self._links.get(message.id) == promise.id
        is_near = (self.is_direct and at - made <= _CONTEXT) or at - made <= 1
        if message.handle_id != promise.handle_id:
            # Thanks that come at once are for the promise.
            is_thanks = is_later and (acts.reports("received", text) or acts.reports("done", text))
            opens_sitting = message.time - self.run[at - 1].time > HOUR and self.run[at - 1].time - promise.time < HOUR
            is_bare = self.is_direct and opens_sitting and not acts.has_matter(text)
            if acts.does("withdrawn", text):
                return is_near
            return is_thanks and (is_tied or is_bare or acts.share_matter(loop.text, text))
        if not text or acts.has_link(text):
            return is_tied or (is_near and acts.does("to_send", loop.text)) or acts.share_matter(loop.text, text)
        if acts.promises(text) or not acts.reports("done", text):
            return False
        is_unnamed = not acts.has_matter(text) or not acts.has_matter(loop.text) or acts.does("delivers", text)
        return is_tied or (is_near and is_unnamed) or acts.share_matter(loop.text, text)

    def _promise_at(self, at: int) -> Loop | None:
        message = self.run[at]
        is_promise = acts.promises(message.text)
        if not is_promise and not (acts.agrees(message.text) and not acts.reports("done", message.text)):
            return None
        request = self._request_before(at)
        # In a group, someone else's promise is the owner's only if it answers or names them.
        is_ours = self.mine[at] or self.is_direct or request or self._is_called_out(at)
        if not is_ours or not (is_promise or request):
            return None
        loop = Loop((message,), request=request, context=self._context(at), is_promise=True)
        keeping = (self.run[later] for later in self._later(at) if self._keeps(loop, at, later))
        return replace(loop, closed_by=next(keeping, None))

    def promises(self, *, mine: bool) -> Iterator[Loop]:
        """The owner's, or those made to the owner. One that was made again is given once, as last made."""
        made = [loop for at in range(len(self.run)) if self.mine[at] == mine and (loop := self._promise_at(at))]
        for number, loop in enumerate(made, 1):
            if not any(_repeats(later, loop) for later in made[number : number + _REQUEST_REACH]):
                yield loop

    def put_off(self) -> list[Loop]:
        """ "I'll check and get back to you", where that is the last thing that the other side said."""
        last = next((at for at in reversed(range(len(self.run))) if not self.mine[at]), None)
        loop = self._promise_at(last) if last is not None and acts.does("puts_off", self.run[last].text) else None
        return [loop] if loop else []


def _repeats(later: Loop, loop: Loop) -> bool:
    if loop.closed_by or later.first.handle_id != loop.first.handle_id:
        return False
    is_same_yes = loop.request and later.request == loop.request
    return bool(is_same_yes) or (later.time - loop.time > HOUR and acts.share_matter(loop.text, later.text))
