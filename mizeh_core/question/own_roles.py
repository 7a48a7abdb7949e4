"""The words that name someone by a role alone: "my supervisor", "our tenant", "my parents"."""

from collections.abc import Iterator

from mizeh_core.language.lexicon import relation_of
from mizeh_core.language.sentence import Sentence
from mizeh_core.names.trades import LONGEST_TRADE, role_words, trade_size
from mizeh_core.question.cues import cue_before, is_cue
from mizeh_core.question.roles import is_party, slot_of
from mizeh_core.question.wanted import read_wanted


def _role_size(s: Sentence, i: int) -> int:
    """A possessive is often typed with no apostrophe."""
    stem = s.key(i).removesuffix("s").removesuffix("'")
    is_relative = any(relation_of(["my", word]) for word in (s.key(i), stem))
    return trade_size(s.keys[i : i + LONGEST_TRADE]) or trade_size([stem]) or int(is_relative)


def own_roles(s: Sentence) -> Iterator[range]:
    """Each without its "my"."""
    for i in range(len(s)):
        size = _role_size(s, i)
        if size and (s.key(i - 1) in ("my", "our") or is_cue(s, i + size, "owners")):
            yield range(i, i + size)


def _is_asked_for_contact(s: Sentence, role: range) -> bool:
    """ "The plumber's number", with nothing else that the number could be of."""
    wanted = read_wanted(s, frozenset(range(len(s))))
    others = (i for i in range(len(s)) if i not in role and i not in wanted.naming)
    is_alone = all(s.is_stop(i) or s.is_a(i, "light", "filler", "command", "receive") for i in others)
    return wanted.sort in ("phone", "email") and is_alone


def named_roles(s: Sentence) -> Iterator[tuple[range, frozenset[str]]]:
    """The owner's own, and any that speaks or is spoken to. Each comes with its article, and the words for it."""
    owned = list(own_roles(s))
    others = (range(i, i + size) for i in range(len(s)) if (size := trade_size(s.keys[i:])))
    for span in dict.fromkeys([*owned, *others]):
        whole = range(
            span.start - is_cue(s, span.start - 1, "role_article"), span.stop + is_cue(s, span.stop, "owners")
        )
        written = s.written(span)
        words = role_words(written) or role_words(written.removesuffix("s"))
        if words and (span in owned or _is_asked_for_contact(s, whole) or is_party(*slot_of(s, whole, ""))):
            yield whole, words


def parents_words(s: Sentence) -> Iterator[range]:
    starts = ((cue_before(s, stop, "parents"), stop) for stop in range(1, len(s) + 1))
    return (range(start, stop) for start, stop in starts if start is not None)
