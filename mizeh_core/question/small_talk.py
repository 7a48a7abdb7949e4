"""Greetings, thanks and politeness: cut from around a question, or all that a message says."""

import re
from collections.abc import Callable

from mizeh_core.language.lexicon import phrase_at
from mizeh_core.language.sentence import NOUNS, SPEECH, Sentence
from mizeh_core.question.wanted import read_wanted

_DRAWN_OUT = re.compile(r"([^\W\d])\1{2,}|([א-ת])\2\b")
_KIND_OF = {"talk_how_to": "help", "talk_goodbye": "thanks", "talk_thanks": "thanks", "talk_hello": "greeting"}
_MOST_WORDS = 16
_ASKING = ("question", "do", "be")


def small_talk_kind(text: str, *, has_names: bool) -> str | None:
    """None if it may ask for something, as "thanks, wifi password" does."""
    s = Sentence(_DRAWN_OUT.sub(r"\1\2", text))
    found = {sort: spans for sort in _KIND_OF if (spans := _spans(s, sort))}
    if not found or len(s) > _MOST_WORDS:
        return None
    spans = [*(span for listed in found.values() for span in listed), *s.find("talk_padding")]
    rest = [i for i in range(len(s)) if not any(i in span for span in spans)]
    sort = next(iter(found))
    if not rest:
        return _KIND_OF[sort]
    if _asks(s, rest):
        return None
    if sort == "talk_how_to":
        return _KIND_OF[sort]
    if "?" in s.gap(rest[-1] + 1):
        return None
    is_chatter = sort == "talk_goodbye" or _is_part_of_thanks(s, rest, found.get("talk_thanks", []))
    is_lookup = has_names or s.has(*SPEECH, *NOUNS) or read_wanted(s, frozenset(rest)).sort
    is_statement = any(s.is_a(i, "talk_statement") for i in rest)
    only_tells = (is_chatter or is_statement) and not is_lookup
    return _KIND_OF[sort] if only_tells or _thanks_for(s, found.get("talk_thanks", [])) else None


def _spans(s: Sentence, sort: str) -> list[range]:
    """ "How do I use" is about Mizeh only if no other thing follows, and a goodbye stands at an end."""
    padding = {i for span in s.find("talk_padding") for i in span}

    def is_last(span: range) -> bool:
        return all(i in padding or s.is_a(i, "talk_this") for i in range(span.stop, len(s)))

    if sort == "talk_how_to":
        return [span for span in s.find(sort) if is_last(span)]
    if sort == "talk_goodbye":
        return [span for span in s.find(sort) if is_last(span) and not s.is_a(span.start - 1, "preposition")]
    return [span for span in s.find(sort) if is_last(span) or padding.issuperset(range(span.start))]


def _asks(s: Sentence, rest: list[int]) -> bool:
    opens_with_verb = s.is_a(rest[0], "do", "be", "modal") and not s.is_a(rest[0] - 1, "talk_padding")
    return opens_with_verb or any(s.is_a(i, "question", "command", "talk_request") for i in rest)


def _thanks_for(s: Sentence, thanks: list[range]) -> bool:
    """What follows, to the end, is the reason: "thanks for finding the code"."""
    return any(
        s.is_a(span.stop, "talk_reason") and not any(map(s.breaks_before, range(span.stop, len(s)))) for span in thanks
    )


def _is_part_of_thanks(s: Sentence, rest: list[int], thanks: list[range]) -> bool:
    """One word straight after thanks is a pet name."""
    return len(rest) == 1 and not s.breaks_before(rest[0]) and any(span.stop == rest[0] for span in thanks)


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
