"""The sort of value that a question wants: a code, a sum, a date, a phone number."""

from collections.abc import Container, Iterator
from functools import cache
from typing import NamedTuple

from mizeh_core.datafiles import load_table
from mizeh_core.language.sentence import SPEECH, Sentence
from mizeh_core.language.text import is_hebrew
from mizeh_core.names.trades import trades_in

_PREFIXES = {"nouns": ("", "ה", "ו", "וה", "ל", "ב"), "asks": ("", "ו"), "verbs": ("", "ש"), "measured": ("",)}
_PREFIXES["implies"] = _PREFIXES["shortened"] = _PREFIXES["nouns"]
# A question word further in than this opens a clause, and not the question: "what did she do when it rained".
_OPENING_WORDS = 3
_SHORT_QUESTION = 9
# "Where is the link" wants the link.
_FOUND_SOMEWHERE = frozenset({"link", "code", "address"})


class Wanted(NamedTuple):
    sort: str = ""
    naming: frozenset[int] = frozenset()
    """The positions of the words that name the sort or ask for it. The text need not hold them."""


def sorts() -> list[str]:
    """In the order in which they win."""
    return list(load_table("mizeh_core.question", "wanted"))


def names_sort(text: str, sort: str) -> bool:
    """Whether a text has a word for such a value, as "the wifi" has for a code."""
    s = Sentence(text)
    return any(of == sort and part in ("nouns", "implies") for of, part, _ in _spans(s, frozenset(range(len(s)))))


@cache
def _phrases(sort: str, part: str) -> list[list[str]]:
    listed = [entry.split("_") for entry in load_table("mizeh_core.question", "wanted")[sort].get(part, "").split()]
    return [
        [prefix + first, *rest]
        for first, *rest in listed
        for prefix in (_PREFIXES[part] if is_hebrew(first) else ("",))
    ]


@cache
def _by_first_word() -> dict[str, list[tuple[str, str, list[str]]]]:
    found: dict[str, list[tuple[str, str, list[str]]]] = {}
    for sort in sorts():
        for part in _PREFIXES:
            for phrase in _phrases(sort, part):
                found.setdefault(phrase[0], []).append((sort, part, phrase))
    return found


def _spans(s: Sentence, free: frozenset[int]) -> Iterator[tuple[str, str, range]]:
    listed = _by_first_word()
    for i in (i for i, key in enumerate(s.keys) if key in listed and i in free):
        for sort, part, phrase in listed[s.keys[i]]:
            if s.keys[i : i + len(phrase)] != phrase:
                continue
            is_placed = part != "asks" or i < _OPENING_WORDS or s.ends_phrase(i + len(phrase) + 1)
            if is_placed:
                yield (
                    (sort, "nouns", range(i, i + 1)) if part == "shortened" else (sort, part, range(i, i + len(phrase)))
                )


def _says_which_bill(s: Sentence, sort: str, span: range) -> bool:
    """ "The phone bill" wants no phone number."""
    head = span.start - 1 if is_hebrew(s.key(span.start)) else span.stop
    return sort == "phone" and len(span) == 1 and s.is_a(head, "bill")


def read_wanted(s: Sentence, free: frozenset[int], parts: Container[str] = _PREFIXES) -> Wanted:
    """`free` are the positions that are no name and no date."""
    spans = [span for span in _spans(s, free) if span[1] in parts and not _says_which_bill(s, span[0], span[2])]
    if not spans:
        return Wanted()
    asked, named, implied = ({sort for sort, of, _ in spans if of == part} for part in ("asks", "nouns", "implies"))
    # "Who changed the code" wants no code, and "how much is the phone" no phone number. "When is her birthday" does.
    is_yes_or_no = s.is_a(0, "do") or s.key(0) == "האם"
    is_terse = len(s) <= _SHORT_QUESTION and not s.has(*SPEECH) and not is_yes_or_no
    # "Which pill for blood pressure" wants no reading.
    if s.is_a(0, "which") and all(span.start > 1 for _, _, span in spans):
        implied = set()
    dated = (named & {"birthday", "deadline"}) | ({"deadline"} if s.has("ending") else set())
    if "place" in asked and s.has("dwells"):
        named |= {"address"}
    if "amount" in asked:
        asked |= {sort for sort, of, _ in spans if of == "measured"}
    asked -= {"place"} if named & _FOUND_SOMEWHERE else set()
    fitting = asked | dated if "date" in asked else asked or named or (implied if is_terse else set())
    sort = next((sort for sort in sorts() if sort in fitting), "")
    meant = (sort, "date") if sort == "deadline" else (sort,)
    naming = frozenset(
        i for of, part, span in spans if of in meant and part not in ("implies", "measured") for i in span
    )
    naming |= {i for i in free if sort == "address" and s.is_a(i, "dwells")}
    return Wanted("phone" if sort == "number" and _is_of_a_role(s, free - naming) else sort, naming)


def _is_of_a_role(s: Sentence, rest: frozenset[int]) -> bool:
    """The number of a plumber is his phone's."""
    role = {i for span in trades_in(s.keys) for i in span if not s.is_a(i, "numbered_role")}
    return bool(role) and all(s.is_stop(i) or s.is_a(i, "light", "filler", "command", "receive") for i in rest - role)
