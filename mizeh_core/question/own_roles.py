"""The words by which the owner names someone of their own: "my supervisor", "our tenant", "my brother's"."""

from collections.abc import Iterator

from mizeh_core.language.lexicon import relation_of
from mizeh_core.language.sentence import Sentence
from mizeh_core.names.trades import LONGEST_TRADE, trade_size
from mizeh_core.question.cues import is_cue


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
