"""Notes of values: how firmly a message states a matter, and what a later one does to it.

Which later messages are on the same matter depends on what is asked, so search finds those.
"""

from functools import lru_cache

from mizeh_core.notes.matcher import matcher
from mizeh_core.notes.record import Note, NoteState, Said

_CUES = matcher("values")


@lru_cache(maxsize=5000)
def _state(text: str) -> NoteState:
    return "proposed" if _CUES.has("weighs", text) else "done" if _CUES.has("decides", text) else "agreed"


def value_note(said: Said) -> Note:
    """It is `proposed` while the matter is only weighed, and `done` where it is said to be decided."""
    return Note("value", (said,), said.item.handle_id, state=_state(said.text))


def tells_of_change(text: str) -> bool:
    return _CUES.has("changes", text)


def tells_of_replacing(text: str) -> bool:
    return _CUES.has("swaps", text)


def deflects(text: str) -> bool:
    return _CUES.has("deflects", text)


def denies(text: str) -> bool:
    return _CUES.has("denies", text)


def is_about_change(word: str) -> bool:
    """Such a word says nothing of what the matter is."""
    return _CUES.is_word("changes", word) or _CUES.is_word("decides", word)


def note_after(earlier: Note, later: Said, *, loosely: bool) -> Note | None:
    """What a later message on the same matter makes of a note; None if it leaves it as it was.

    `loosely` takes a mere "now" or "moved" for a change, and any plain statement as settling what was only weighed.
    """
    state, who = _state(later.text), later.item.handle_id
    if _CUES.states("replaces", later.text, unless="supposes") or (loosely and tells_of_change(later.text)):
        return earlier.then("replaces", later, state=state, who=who)
    settles = (state == "done" and earlier.state != "done") or (state == "agreed" and earlier.state == "proposed")
    return earlier.then("settles", later, state="done", who=who) if loosely and settles else None
