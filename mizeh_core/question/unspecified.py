"""Words that point at one thing without saying which: "the bill", "the group"."""

from collections.abc import Container, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from mizeh_core.datafiles import load_table
from mizeh_core.language.sentence import SPEECH, Sentence
from mizeh_core.language.text import is_hebrew, keys_of
from mizeh_core.question.types import Question, Unspecified

GROUP = "group"
_DEFINITE_PREFIXES = ("ה", "וה", "מה", "שה", "ב", "וב", "ל")
_Phrase = tuple[str, ...]


class _Noun(NamedTuple):
    sort: str
    words: range


@cache
def _phrases(listed: str) -> frozenset[_Phrase]:
    entries = [tuple(keys_of(entry.replace("_", " "))) for entry in listed.split()]
    return frozenset(
        (prefix + first, *rest)
        for first, *rest in entries
        for prefix in (("", *_DEFINITE_PREFIXES) if is_hebrew(first) else ("",))
    )


def _listed(name: str) -> frozenset[_Phrase]:
    return _phrases(load_table("mizeh_core.question", "papers")[name])


@cache
def _sorts(*parts: str) -> dict[_Phrase, list[str]]:
    found: dict[_Phrase, list[str]] = {}
    for sort, row in load_table("mizeh_core.question", "papers")["sorts"].items():
        for phrase in _phrases(" ".join(row.get(part, "") for part in parts)):
            found.setdefault(phrase, []).append(sort)
    return found


def _spans(keys: Sequence[str], phrases: Container[_Phrase]) -> Iterator[range]:
    """No phrase has more than two words."""
    for start in range(len(keys)):
        stops = range(start + 1, min(start + 2, len(keys)) + 1)
        yield from (range(start, stop) for stop in stops if tuple(keys[start:stop]) in phrases)


def _papers(keys: Sequence[str], *parts: str) -> list[_Noun]:
    """In the order of the text, and the longer first."""
    taken = {i for span in _spans(keys, _listed("other_senses")) for i in span}
    sorts = _sorts(*parts)
    found = (_Noun(sort, span) for span in _spans(keys, sorts) for sort in sorts[tuple(keys[i] for i in span)])
    free = (paper for paper in found if taken.isdisjoint(paper.words))
    return sorted(free, key=lambda paper: (paper.words.start, -len(paper.words)))


@lru_cache(maxsize=20_000)
def sorts_in(text: str) -> frozenset[str]:
    """The sorts of paper that a title names."""
    return frozenset(paper.sort for paper in _papers(keys_of(text.replace("_", " ")), "called", "also"))


def paper_words(s: Sentence) -> set[int]:
    return {i for paper in _papers(s.keys, "called") for i in paper.words}


def same_subject(key: str) -> list[str]:
    subjects = load_table("mizeh_core.question", "papers")["subjects"]
    return [word for listed in subjects if (key,) in _phrases(listed) for word in listed.split()]


def is_idle(key: str) -> bool:
    return (key,) in _listed("idle")


def _is_left_open(s: Sentence, span: range, question: Question) -> bool:
    """Whether no word beside the noun says which one, or that any will do."""
    before, after = span.start - 1, span.stop
    if s.is_a(before, "which", "how_many") and s.key(before) not in map(str.lower, question["sort_words"]):
        return False
    if not is_hebrew(s.key(span.start)):
        is_bare = s.breaks_before(span.start) or (s.is_stop(before) and not s.is_a(before, "determiner"))
        return is_bare or (s.key(before),) in _listed("definite") or s.is_a(before, *SPEECH)
    if (s.key(before),) in _listed("indefinite"):
        return False
    has_article = s.key(span.start).startswith(("ה", "וה", "מה")) and s.key(span.start) != "הסכם"
    if has_article or s.ends_phrase(after):
        return True
    return s.words[after].text in question["sort_words"] or s.words[after].text not in question["topic"]


def _open_noun(s: Sentence, question: Question) -> _Noun | None:
    if question["means_group"]:
        groups = [range(i, i + 1) for i in range(len(s)) if s.is_a(i, "group")]
        return next((_Noun(GROUP, span) for span in groups if _is_left_open(s, span, question)), None)
    papers = [paper for paper in _papers(s.keys, "called") if paper.words.start not in question["name_positions"]]
    if not papers or s.has("last", "first"):
        return None
    # "The insurance policy" is one noun, and "the insurance bill" says which bill.
    span = range(papers[0].words.start, max(paper.words.stop for paper in papers))
    others = [paper for paper in papers if paper.sort != papers[0].sort and paper.words.start >= papers[0].words.stop]
    is_one_noun = not others and paper_words(s).issuperset(span)
    return _Noun(papers[0].sort, span) if is_one_noun and _is_left_open(s, span, question) else None


def unspecified_in(s: Sentence, question: Question) -> Unspecified | None:
    if not (noun := _open_noun(s, question)):
        return None
    start = noun.words.start
    return Unspecified(
        sort=noun.sort,
        written=s.written(range(start - s.is_a(start - 1, "determiner"), noun.words.stop)),
        noun=[s.words[i].text for i in noun.words],
        may_be_direct_chat=(s.key(start),) in _listed("any_chat"),
    )
