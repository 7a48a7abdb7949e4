"""Greetings, politeness and fillers around a question. They are set aside, and never searched for."""

from collections.abc import Callable

from mizeh_core.language.lexicon import phrase_at
from mizeh_core.language.sentence import Sentence

_ASKING = ("question", "do", "be")


def _opening_size(s: Sentence, start: int) -> int:
    if size := max(phrase_at(kind, s.keys, start) for kind in ("courtesy", "courtesy_opening")):
        return size
    # "Remind me when it is" asks. "Remind me to call" does not.
    size = phrase_at("courtesy_before_question", s.keys, start)
    rest = start + size + phrase_at("courtesy", s.keys, start + size)
    return size if s.is_a(rest, *_ASKING) or s.key(rest) in ("if", "אם", "את") else 0


def without_courtesy(text: str, is_name: Callable[[str], bool]) -> str:
    """The question itself. A message that is all courtesy stays whole, and so does a word that is someone's name."""
    s, start = Sentence(text), 0
    while (size := _opening_size(s, start)) and not (size == 1 and is_name(s.key(start)) and _is_subject(s, start)):
        start += size
    stop = len(s)
    closing = {span.stop: span.start for kind in ("courtesy", "courtesy_closing") for span in reversed(s.find(kind))}
    while stop in closing and stop > start and not (closing[stop] == stop - 1 and is_name(s.key(stop - 1))):
        stop = closing[stop]
    if start >= stop or (start, stop) == (0, len(s)):
        return text
    opening_quote = s.gap(start)[-1:] if s.gap(start)[-1:] in "\"'“$₪€@+" else ""
    ending = s.gap(stop).rstrip(" ,-")
    return opening_quote + s.written(range(start, stop)) + ending


def _is_subject(s: Sentence, i: int) -> bool:
    return not s.breaks_before(i + 1) and not s.is_a(i + 1, *_ASKING)
