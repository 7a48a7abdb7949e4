"""Small talk with words of its own around it: a greeting, thanks, a goodbye or "how do I use it", and nothing asked."""

import re

from mizeh_core.language.sentence import NOUNS, SPEECH, Sentence
from mizeh_core.question.wanted import read_wanted

_DRAWN_OUT = re.compile(r"([^\W\d])\1{2,}|([א-ת])\2\b")
_KIND_OF = {"talk_how_to": "help", "talk_goodbye": "thanks", "talk_thanks": "thanks", "talk_hello": "greeting"}
_MOST_WORDS = 16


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
