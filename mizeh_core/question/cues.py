"""The words around a name that `data/naming.yaml` lists."""

from functools import cache

from mizeh_core.datafiles import load_table
from mizeh_core.language.sentence import Sentence


@cache
def cues(*kinds: str) -> frozenset[str]:
    table = load_table("mizeh_core.question", "naming")["cues"]
    return frozenset(entry for kind in kinds for entry in table[kind].split())


def is_cue(s: Sentence, i: int, *kinds: str) -> bool:
    return s.key(i) in cues(*kinds)


def cue_before(s: Sentence, stop: int, kind: str) -> int | None:
    """Where the longest entry that ends just before word `stop` starts."""
    return next((i for i in range(max(stop - 3, 0), stop) if "_".join(s.keys[i:stop]) in cues(kind)), None)


def asks_for_card(s: Sentence, span: range, *, plainly: bool = False) -> bool:
    """Whether it asks for the phone, address or birthday of whoever these words name."""
    kinds = ("card",) if plainly else ("card", "card_maybe")
    near = [span.stop, span.stop + 1] if s.key(span.stop - 1).endswith("'s") else [span.stop]
    if is_cue(s, span.start - 1, "card_link"):
        near += [span.start - 2, span.start - 3]
    elif not plainly:
        near.append(span.start - 1)
    return any(is_cue(s, i, *kinds) for i in near)


def negation_before(s: Sentence, start: int) -> int | None:
    """Where "except", "not in" or the like starts, if it leads up to word `start`."""
    stop = start
    while not s.breaks_before(stop):
        if (found := cue_before(s, stop, "excluding")) is not None:
            return found
        has_preposition = stop < start or s.key(start)[:1] in ("ב", "מ", "ל")
        # "Who is not in the group" leaves nothing out.
        if is_cue(s, stop - 1, "negating") and has_preposition and not s.is_a(stop - 2, "be", "who"):
            return stop - 1
        if not is_cue(s, stop - 1, "excluded_link"):
            break
        stop -= 1
    return None
