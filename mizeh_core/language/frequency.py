"""What word frequencies tell of a word: whether it is common, a noun, a verb, or a prefix and another word."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import log10

from mizeh_core.language.lexicon import table, words
from mizeh_core.language.text import is_hebrew, with_final, without_finals

# On the Zipf scale, where 3 is one word in a million and each step is tenfold.
_LEAST_COMMON_REST = 3.5
# How much rarer than a word another form may be: what is left without a prefix, the form with "the" or the plural of
# a noun, and the form with "the" of a noun that looks like a verb.
_REST_GAP, _ARTICLE_GAP, _PLURAL_GAP, _NO_VERB_GAP = 0.5, 1.0, 1.3, 0.3
_ROOT_LETTERS = 3
# "Need" and "feed" are no past forms.
_SHORTEST_PAST = 5


@cache
def _frequencies(language: str) -> dict[str, float]:
    from wordfreq import get_frequency_dict

    # The small lists end at one in a million, and load twenty times faster than the large ones.
    return dict(get_frequency_dict(language, "small"))


@lru_cache(maxsize=20_000)
def zipf(word: str) -> float:
    """The logarithm of a folded word's uses in a billion; 0 for a word rarer than one in a million."""
    share = _frequencies("he" if is_hebrew(word) else "en").get(word)
    return log10(share) + 9 if share else 0.0


@cache
def _prefixes_by_letter(kind: str) -> dict[str, list[str]]:
    listed = table(kind).split()
    return {first[0]: [prefix for prefix in listed if prefix[0] == first[0]] for first in listed}


def prefix_splits(word: str, kind: str = "prefixes") -> Iterator[tuple[str, str]]:
    """Every way to read a Hebrew word as prefix letters and a rest of two letters or more."""
    for prefix in _prefixes_by_letter(kind).get(word[:1], ()):
        if word.startswith(prefix) and len(word) - len(prefix) > 1:
            yield prefix, word[len(prefix) :]


def is_rare(word: str) -> bool:
    return not zipf(word) and not any(len(rest) >= _ROOT_LETTERS and zipf(rest) for _, rest in prefix_splits(word))


def has_prefix(word: str) -> bool:
    """Whether a Hebrew word is likelier to be a prefix and a commoner word than a word of its own."""
    least = max(zipf(word) - _REST_GAP, _LEAST_COMMON_REST)
    return any(len(rest) >= _ROOT_LETTERS and zipf(rest) > least for _, rest in prefix_splits(word))


def inflects(word: str) -> bool:
    """Whether it is used as a noun or an adjective: a name takes no Hebrew article and no English plural."""
    other, gap = ("ה" + word, _ARTICLE_GAP) if is_hebrew(word) else (word + "s", _PLURAL_GAP)
    return zipf(other) > 0 and zipf(word) - zipf(other) <= gap


def _verb_forms(word: str) -> Iterator[str]:
    """Forms that only a verb has, and that this word would have if it were one: "I did" and "to do"."""
    stem = without_finals(word)
    for past in {stem, stem.removesuffix("ה"), stem.removesuffix("ו"), stem.removesuffix("תה")}:
        short = past[:-2] + past[-1] if past[-2:-1] == "י" else past
        yield from (past + "תי", short + "תי") if len(past) >= _ROOT_LETTERS else ()
        yield from (past + "יתי",) if past != stem else ()
    for present in {stem, stem.removesuffix("ת"), stem.removesuffix("ה"), stem.removesuffix("ימ")}:
        is_root_and_letter = len(present) == _ROOT_LETTERS + 1
        if is_root_and_letter and present[1] == "ו":
            yield present[0] + present[2] + present[3].replace("ה", "י") + "תי"
            yield from (present + "ים",) if stem == present + "ת" else ()
        if len(stem) == _ROOT_LETTERS and stem[0] in "ית":
            yield f"ל{stem[1:]}ת"
        if len(present) > _ROOT_LETTERS and present[0] in "מית":
            yield from (with_final(lead + present[1:]) for lead in ("ל", "לה"))
        if is_root_and_letter and present[0] in "ית":
            yield with_final(f"ל{present[1:3]}ו{present[3]}")


def _is_first_person_past(word: str) -> bool:
    """ "We took" has an "I took" beside it, as "our house" has not."""
    stem = word[:-2]
    is_ending = word.endswith(("תי", "נו")) and len(stem) >= _ROOT_LETTERS and not stem.endswith("ת")
    return is_ending and zipf(stem + "נו") > 0 and zipf(stem + "תי") > 0


@lru_cache(maxsize=20_000)
def is_verb(word: str) -> bool:
    """A guess, good for Hebrew's common verbs and for English past forms."""
    if word in words("verb", "personal", "speech", "speech_past", "speech_mine", "ask", "talk", "receive"):
        return True
    if not is_hebrew(word):
        return word.endswith("ed") and zipf(word) > 0 and len(word) >= _SHORTEST_PAST
    if _is_first_person_past(word):
        return True
    # "The" before a present form is a noun too, so only the past, which has no article, passes with one.
    is_noun = inflects(word) and zipf("ה" + word) > zipf(word) - _NO_VERB_GAP
    return len(word) >= _ROOT_LETTERS and not is_noun and any(map(zipf, _verb_forms(word)))
