"""How surely the grammar around some words says that they name a person, and in what role."""

from enum import IntEnum
from functools import lru_cache
from typing import Literal

from mizeh_core.language.sentence import NOUNS, SPEECH, Sentence
from mizeh_core.language.text import is_hebrew
from mizeh_core.question.cues import cue_before, cues, is_cue

Role = Literal["from", "to", "with", "about", "any"]


class NameSlot(IntEnum):
    NONE = 0
    POSSIBLE = 1
    """A name would fit, and so would a noun: "where is ...", "the car of ..."."""
    OBJECT = 2
    """Someone is spoken to or heard from, or asked about."""
    SUBJECT = 3
    """Someone speaks."""


def is_party(slot: NameSlot, role: Role) -> bool:
    """Whether whoever stands here wrote the messages that are asked for, or was written to."""
    return slot >= NameSlot.OBJECT and role in ("from", "to", "with")


def _owner_addresses(s: Sentence, verb: int) -> bool:
    """Whether the owner says, asks or promises something at this word."""
    is_mine = s.key(s.before_objects(verb) + 1) in ("i", "we") and not s.is_a(verb, "talk")
    is_addressing = s.is_a(verb, *SPEECH) or is_cue(s, verb, "addressing")
    return (is_mine and is_addressing) or s.is_a(verb, "speech_mine") or is_cue(s, verb, "addressed")


@lru_cache(maxsize=16)
def _first_addressing(s: Sentence) -> int:
    """Where the owner first says, asks or promises something; past the end if nowhere."""
    return next((i for i in range(len(s)) if _owner_addresses(s, i)), len(s))


def _opens_subject(s: Sentence, start: int, prefix: str) -> bool:
    if prefix[-1:] in ("ש", "ו") or s.breaks_before(start):
        return True
    before = ("question", "do", "be", "modal", "conjunction", "adverb", "last", "occasion", "times", *NOUNS)
    return not prefix and s.is_a(start - 1, *before) and not s.is_a(start - 1, "which")


def _preposition(s: Sentence, start: int, prefix: str) -> Role | None:
    word = prefix[-1:] or s.key(start - 1)
    roles: tuple[Role, ...] = ("from", "to", "with", "about")
    if word in ("ל", "מ"):
        return "to" if word == "ל" else "from"
    return None if prefix else next((role for role in roles if s.is_a(start - 1, role)), None)


def takes_preposition(s: Sentence, start: int, letter: str) -> bool:
    """Whether "from" or "to" is grammatical before word `start`, which then cannot be a verb's subject."""
    before = s.before_objects(start)
    if s.is_verb(start + 1) and not s.is_a(before, *NOUNS):
        return False
    if s.is_a(before, *NOUNS) or (s.is_a(before, "last", "first") and s.is_a(before - 1, *NOUNS)):
        return True
    if letter == "מ":
        return s.is_a(before, "receive")
    has_subject = before > 0 and not s.is_a(before - 1, "question", "adverb")
    return _owner_addresses(s, before) or (s.is_a(before, *SPEECH) and has_subject)


@lru_cache(maxsize=256)
def slot_of(s: Sentence, span: range, prefix: str = "") -> tuple[NameSlot, Role]:
    """`prefix` is the Hebrew letters taken off the first word."""
    start, stop = span.start, span.stop
    before, after = s.before_objects(start), s.after_adverbs(s.qualifier(stop).stop)
    role, closed = _preposition(s, start, prefix), s.ends_phrase(stop) or is_cue(s, stop, "lately", "excluding")
    if s.key(stop - 1).endswith("'s"):
        return (NameSlot.SUBJECT, "from") if s.is_a(after, *NOUNS, "ask") else (NameSlot.POSSIBLE, "any")
    if role:
        addresses = _first_addressing(s) < start
        about_messages = addresses or s.has(*SPEECH, *NOUNS, "receive") or s.is_a(0, "follow_up") or before < 1
        lead = before if prefix else s.before_objects(start - 1)
        # What the owner asked from Dana went to her, and "what I said of the gift from Dana" is not hers either.
        if role == "from" and addresses and not s.has(*NOUNS, "receive") and not is_cue(s, lead, "excluding"):
            role = "to" if s.is_a(lead, "ask") else "about"
        if role == "to" and not cues("impersonal").isdisjoint(s.keys[:start]):
            about_messages = False
        if role == "about":
            return NameSlot.OBJECT if any(
                start == found.stop for found in s.find("who_is")
            ) and closed else NameSlot.POSSIBLE, role
        return (
            (NameSlot.OBJECT, role)
            if about_messages and closed
            else (NameSlot(closed), role if about_messages else "any")
        )
    opens = _opens_subject(s, start, prefix)
    speaks = not s.breaks_before(stop) and s.is_a(after, *SPEECH, "personal") and not s.is_a(after, "speech_mine")
    if opens and any(cue_before(s, after + size, "gets_back") == after for size in (2, 3)):
        return NameSlot.SUBJECT, "from"
    if speaks and (
        opens or (is_hebrew(s.key(after)) and not s.is_stop(start) and not s.is_a(start - 1, "preposition"))
    ):
        return NameSlot.SUBJECT if opens else NameSlot.POSSIBLE, "from" if s.is_a(after, *SPEECH) else "any"
    if closed and any(start == found.stop for found in s.find("who_is")) and s.breaks_before(stop):
        return NameSlot.OBJECT, "about"
    if closed and s.key(start - 1) in ("של", "of") and any(s.is_a(i, *NOUNS, "ask") for i in range(start - 4, start)):
        return NameSlot.OBJECT, "from"
    if closed and s.key(start - 1) == "את" and s.is_a(start - 2, "ask"):
        return NameSlot.OBJECT, "to"
    if closed and not prefix and is_cue(s, before, "addressing") and _owner_addresses(s, before):
        return NameSlot.OBJECT, "to"
    if closed and not prefix and s.is_a(before, *SPEECH) and (spoken := _after_speech(s, before)):
        return spoken
    return NameSlot(_could_be_named(s, span, opens, closed)), "any"


def _after_speech(s: Sentence, verb: int) -> tuple[NameSlot, Role] | None:
    """Hebrew puts a subject after its verb, and English the person spoken to."""
    if is_hebrew(s.key(verb)):
        is_subject = not s.is_a(verb, "speech_mine") and not s.is_a(verb - 1, "who") and s.is_stop(max(verb - 1, 0))
        return (NameSlot.SUBJECT, "from") if is_subject or s.is_a(verb - 1, *NOUNS) else None
    if s.key(verb).startswith(("mention", "discuss")):
        return NameSlot.POSSIBLE, "about"
    return (NameSlot.POSSIBLE, "to") if s.is_a(verb - 1, "who") else (NameSlot.OBJECT, "to")


def _could_be_named(s: Sentence, span: range, opens: bool, closed: bool) -> bool:
    start = span.start
    if len(span) == len(s) or s.is_capital(start):
        return True
    if not is_hebrew(s.key(start - 1) or s.key(start)):
        return s.is_a(start - 1, "do", "be", "modal") or (opens and s.is_verb(span.stop))
    follows_verb = s.is_verb(start - 1) and s.is_a(start - 2, "question") and not s.is_a(start - 2, "who")
    asks_where = s.key(start - 1) in ("איפה", "היכן", "של", "את", "אצל", "עבור", "בשביל")
    return (opens and s.may_be_verb(s.after_adverbs(span.stop))) or (closed and (follows_verb or asks_where))
