"""Which message answers which. In a busy group the reply is seldom the next message."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from mizeh_core.archive.database import Archive
from mizeh_core.archive.messages import Message, messages_from
from mizeh_core.archive.replies import reply_links
from mizeh_core.language.clock import DAY, MINUTE, to_time
from mizeh_core.language.lexicon import phrase_at, words
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.terms import terms_in
from mizeh_core.language.text import keys_of
from mizeh_core.names.equivalents import usual_spellings
from mizeh_core.notes import acts
from mizeh_core.notes.acts import asks_for_something
from mizeh_core.people.directory import Directory
from mizeh_core.question.wanted import read_wanted
from mizeh_core.values.dates import Calendar
from mizeh_core.values.finding import find_values
from mizeh_core.values.times import find_times

SURE_REPLY = 0.7
"""A message that is less likely than this to be the reply is not shown as one."""
BURST_SECONDS = 15 * MINUTE
REPLY_REACH, REPLY_SECONDS = 8, 2 * DAY
_PLAIN, _LIKELY, _POSSIBLE = 0.9, 0.75, 0.45
_SHORT_MESSAGE, _PREFACE, _MOVED_ON = 200, 20, 2
_OF_TIME = ("date", "deadline", "time", "birthday")


@lru_cache(maxsize=2000)
def only_asks(text: str) -> bool:
    """A long message that ends in "and you?" has told something first."""
    if len(text) >= _SHORT_MESSAGE or not asks_for_something(text):
        return False
    statements = [part for part in text.replace("!", ".").split(". ")[:-1] if len(part.split()) > 2]
    is_only_preface = sum(map(len, statements)) < _PREFACE
    # "Did you hear that it went up? 250 from now" goes on to tell.
    tells_after = (
        "?" in text and any(map(str.isdigit, text.rpartition("? ")[2])) and "?" not in text.rpartition("? ")[2]
    )
    return is_only_preface and not tells_after


@lru_cache(maxsize=2000)
def wanted_by(text: str) -> str:
    s = Sentence(text)
    return read_wanted(s, frozenset(range(len(s)))).sort


def names_writer(text: str, writer: str) -> bool:
    """Whether a text calls someone by their first name, in either script."""
    first = next(iter(keys_of(writer)), "")
    return not {first, *usual_spellings(first)}.isdisjoint(keys_of(text))


def _gives_what_was_asked(question: Message, reply: Message) -> bool:
    wanted, text = wanted_by(question.text or ""), reply.text or ""
    if wanted == "place":
        return bool(phrase_at("says_where", keys_of(text), 0))
    if wanted in _OF_TIME:
        return bool(find_times(text, Calendar(to_time(reply.time))))
    return wanted not in ("", "person", "name") and bool(find_values(text))


def _is_short_answer(text: str) -> bool:
    opens_as_one = not words("short_answer").isdisjoint(keys_of(text)[:1])
    return opens_as_one or acts.agrees(text) or acts.declines(text) or acts.promises(text)


class Exchanges:
    def __init__(self, directory: Directory, links: Mapping[int, int]) -> None:
        """`links` go from a reply to the message that it quotes, where the source says so."""
        self._directory, self._links = directory, links

    def is_direct(self, message: Message) -> bool:
        chat = self._directory.chats.get(message.chat_id)
        return bool(chat and chat.peer_id)

    def answers(self, run: Sequence[Message], asked: int, at: int) -> float:
        """How surely one message of a run answers an earlier one."""
        question, reply, between = run[asked], run[at], run[asked + 1 : at]
        if reply.id in self._links:
            return float(self._links[reply.id] == question.id)
        if reply.handle_id == question.handle_id or not reply.text or reply.time - question.time > REPLY_SECONDS:
            return 0.0
        if self.is_direct(question):
            # The other side's next turn is the reply, until the asker moves on.
            turns = [message.handle_id == question.handle_id for message in between]
            has_moved_on = False in turns and True in turns[turns.index(False) :]
            return _PLAIN if not has_moved_on or _gives_what_was_asked(question, reply) else _POSSIBLE
        if not asks_for_something(question.text or "") or only_asks(reply.text):
            return 0.0
        return self._in_group(question, reply, between, run[asked - 1] if asked else None)

    def _in_group(
        self, question: Message, reply: Message, between: Sequence[Message], earlier: Message | None
    ) -> float:
        asked, text = question.text or "", reply.text or ""
        if names_writer(text, self._directory.name_of(question.handle_id)):
            return _PLAIN
        if _gives_what_was_asked(question, reply) or not set(terms_in(asked)).isdisjoint(terms_in(text)):
            return _PLAIN
        others = [message for message in between if message.handle_id != question.handle_id]
        is_short_answer = _is_short_answer(text)
        is_their_first = all(message.handle_id != reply.handle_id for message in others)
        was_asked = names_writer(asked, self._directory.name_of(reply.handle_id))
        # A question right after someone's message is mostly for them.
        follows_them = earlier and earlier.handle_id == reply.handle_id and question.time - earlier.time < DAY
        # Once others have moved on, whoever was asked may be answering them.
        if is_their_first and (was_asked or follows_them) and (len(others) < _MOVED_ON or is_short_answer):
            return _LIKELY
        has_rival = any(asks_for_something(message.text or "") for message in between)
        if not has_rival and is_short_answer and len(between) < _MOVED_ON:
            return _LIKELY
        return 0.0 if has_rival else _POSSIBLE

    def reply_in(self, run: Sequence[Message], asked: int) -> Message | None:
        """The first of the likeliest replies, if it is likely enough."""
        later = range(asked + 1, min(asked + REPLY_REACH + 1, len(run)))
        best = max(later, key=lambda at: self.answers(run, asked, at), default=None)
        return run[best] if best is not None and self.answers(run, asked, best) >= SURE_REPLY else None


def reply_to(
    archive: Archive, directory: Directory, message: Message, is_allowed: Callable[[Message], bool]
) -> Message | None:
    """The reply to a message that asks for something, or that someone has quoted."""
    run = messages_from(archive, message.chat_id, message.time, message.id, REPLY_REACH + 1)
    links = reply_links(archive, [other.id for other in run])
    if not asks_for_something(message.text or "") and message.id not in links.values():
        return None
    reply = Exchanges(directory, links).reply_in(run, 0)
    return reply if reply and is_allowed(reply) else None
