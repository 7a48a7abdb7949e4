"""How a question for a fact is put, beyond its topic: whether it asks how things stand, stood, or ended."""

from functools import lru_cache
from typing import Literal, NamedTuple

from mizeh_core.language.cues import Cues
from mizeh_core.language.sentence import SPEECH, Sentence
from mizeh_core.question.own_roles import own_roles
from mizeh_core.question.pronouns import PRONOUNS
from mizeh_core.question.read import is_past
from mizeh_core.question.types import Plan

_CUES = Cues("mizeh_core.question", "manner")


class Manner(NamedTuple):
    words: tuple[str, ...]
    """Folded, for comparing a text's wording with the question's."""
    telling_words: tuple[str, ...]
    asking_pairs: frozenset[tuple[str, str]]
    """Such as "which size". A message with one of them asks the same."""
    own_roles: tuple[str, ...]
    """The "brother" of "my brother"."""
    version: Literal["", "first", "old", "last"]
    """Which of a matter's values it asks for, if it says."""
    is_past: bool
    is_negated: bool
    is_of_self: bool
    """It is about the asker's own life."""
    asks_now: bool
    asks_for_all: bool
    is_of_speech: bool
    """It asks what was said, and not what is so."""
    is_of_asking: bool
    asks_decision: bool
    asks_outcome: bool
    asks_if_off: bool
    asks_if_done: bool
    asks_end: bool
    asks_cost: bool
    """It asks what was charged or paid, and not what came back."""
    has_pronoun: bool
    is_of_private_chat: bool


@lru_cache(maxsize=64)
def _read(text: str) -> Manner:
    s = Sentence(text)
    asking = (i for i in range(len(s) - 1) if s.is_a(i, "question", "which") and not s.is_stop(i + 1))
    return Manner(
        words=tuple(s.keys),
        telling_words=tuple(key for i, key in enumerate(s.keys) if not s.is_stop(i)),
        asking_pairs=frozenset((s.key(i), s.key(i + 1)) for i in asking),
        own_roles=tuple(s.key(i) for span in own_roles(s) for i in span),
        version="first" if s.find("first_one") else "old" if s.find("old_one") else "last" if s.has("last") else "",
        is_past=is_past(s),
        is_negated=_CUES.has("negated", text),
        is_of_self=s.has("first_person") or _CUES.has("of_self", text),
        asks_now=_CUES.has("now", text),
        asks_for_all=_CUES.has("all", text),
        is_of_speech=s.has(*SPEECH),
        is_of_asking=s.has("ask"),
        asks_decision=_CUES.has("decision", text),
        asks_outcome=_CUES.has("outcome", text),
        asks_if_off=_CUES.has("off", text),
        asks_if_done=_CUES.has("if_done", text),
        asks_end=s.has("ending"),
        asks_cost=_CUES.has("cost", text) and not _CUES.has("refund", text),
        has_pronoun=s.has(*PRONOUNS),
        is_of_private_chat=bool(s.find("in_private")),
    )


def manner_of(plan: Plan) -> Manner:
    """It follows from the plan's text, so threads do not store it."""
    return _read(plan["text"])
