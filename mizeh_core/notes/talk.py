"""A run of one chat as the owner sees it: which messages are theirs, are put to them, or answer another."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from mizeh_core.archive.messages import Message
from mizeh_core.language.clock import DAY, HOUR
from mizeh_core.language.text import is_hebrew, keys_of
from mizeh_core.names import Grade, NameBook
from mizeh_core.names.equivalents import usual_spellings
from mizeh_core.notes import acts
from mizeh_core.notes.acts import TALK
from mizeh_core.notes.replies import BURST_SECONDS, SURE_REPLY, Exchanges, names_writer, only_asks
from mizeh_core.notes.subject import Subject
from mizeh_core.people.directory import Directory

_REACH = 40
"""How many later messages may answer one."""
_SHORT_WORDS = 4
_PET_ENDINGS = ("", "י", "וש")
_PHONE_DIGITS, _OPENING = 9, 30


def is_owners(directory: Directory, message: Message) -> bool:
    """Even if the owner is not known, the other side of a one-to-one chat is theirs."""
    peer = directory.person(directory.chats[message.chat_id].peer_id or 0)
    if peer and not peer.is_owner:
        return directory.person(message.handle_id) is not peer
    return message.handle_id in directory.owner_handles


@lru_cache(maxsize=2)
def _owner_words(directory: Directory) -> frozenset[str]:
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


class Talk:
    def __init__(self, directory: Directory, run: Sequence[Message], links: Mapping[int, int]) -> None:
        """`run` is in order, and not empty. `links` go from a reply to the message that it quotes."""
        self.directory, self.run, self.links = directory, run, links
        self._exchanges = Exchanges(directory, links)
        self.is_direct = self._exchanges.is_direct(run[0])
        writers = {message.handle_id: message for message in run}
        self._my_handles = {handle for handle, message in writers.items() if is_owners(directory, message)}
        self.mine = [message.handle_id in self._my_handles for message in run]
        self._my_ids = {message.id for message in run if message.handle_id in self._my_handles}

    def other_side(self, at: int) -> int | None:
        """The handle of whoever reads a message, if that is one person."""
        if self.mine[at]:
            return self.directory.chats[self.run[at].chat_id].peer_id
        return min(self._my_handles or self.directory.owner_handles, default=None)

    def names_me(self, message: Message) -> bool:
        called, lowered = _owner_words(self.directory), (message.text or "").lower()
        if any(name in lowered for name in called) and not called.isdisjoint(keys_of(lowered)):
            return True
        return any(_spells_owner(word, called) for word in keys_of(lowered[:_OPENING])[:1])

    def _names_another(self, at: int) -> bool:
        others = {m.handle_id for m in self.run[max(at - _REACH, 0) : at + _REACH]} - self._my_handles
        text = self.run[at].text or ""
        return "@" in text or any(names_writer(text, self.directory.name_of(other)) for other in others)

    def calls_me(self, at: int) -> bool:
        """By name, here or in the line before, or by a reply link."""
        message, before = self.run[at], self.run[at - 1]
        is_same_burst = at > 0 and before.handle_id == message.handle_id and message.time - before.time < BURST_SECONDS
        is_named = self.names_me(message) or (is_same_burst and self.names_me(before))
        return is_named or self.links.get(message.id) in self._my_ids

    def _follows_me(self, at: int) -> bool:
        message, before = self.run[at], self.run[at - 1]
        if not (at and self.mine[at - 1]) or message.time - before.time > HOUR or message.id in self.links:
            return False
        text = message.text or ""
        if not acts.wants_reply(text) or acts.is_filler(before.text) or TALK.has("to_anyone", text):
            return False
        is_on_it = (
            len(text.split()) <= _SHORT_WORDS
            or TALK.has("to_you", text)
            or Subject.of(text).shared_with(Subject.of(before.text))
        )
        return bool(is_on_it) and not self._names_another(at)

    def is_for_me(self, at: int) -> bool:
        return not self.mine[at] and (self.is_direct or self.calls_me(at) or self._follows_me(at))

    def _comes_right_after(self, asked: int, at: int) -> bool:
        """In a group. What was for the owner, another member can still settle with a yes or a no."""
        question, reply = self.run[asked], self.run[at]
        is_soon = at == asked + 1 and reply.time - question.time < (DAY if self.mine[at] else HOUR)
        can_answer = self.mine[at] != self.mine[asked] or TALK.has("yes_or_no", reply.text)
        return is_soon and can_answer and not only_asks(reply.text or "")

    def _answers(self, asked: int, at: int) -> bool:
        """However late it comes. What was put to the owner by name, only they can answer."""
        question, reply = self.run[asked], self.run[at]
        if reply.id in self.links:
            return self.links[reply.id] == question.id or (self.is_direct and reply.time - question.time < HOUR)
        if self.is_direct:
            is_new_matter = reply.time - question.time > HOUR and only_asks(reply.text or "")
            if not is_new_matter or acts.agrees(reply.text) or reply.time - question.time > DAY:
                return True
        elif self.mine[at] == self.mine[asked] and self.calls_me(asked):
            return False
        elif self._exchanges.answers(self.run, asked, at) >= SURE_REPLY or self._comes_right_after(asked, at):
            return True
        is_on_it = Subject.of(reply.text).shared_with(Subject.of(question.text))
        return self.mine[at] != self.mine[asked] and bool(is_on_it)

    def answer_to(self, asked: int) -> int | None:
        """Where a question is answered, or its writer takes it back."""
        writer = self.run[asked].handle_id
        for at in range(asked + 1, min(asked + 1 + _REACH, len(self.run))):
            reply = self.run[at]
            if TALK.has("withdrawn", reply.text) if reply.handle_id == writer else self._answers(asked, at):
                return at
        return None
