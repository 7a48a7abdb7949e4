"""What a mistyped word may have been."""

from functools import lru_cache
from string import ascii_lowercase

from mizeh_core.language.frequency import prefix_splits, zipf
from mizeh_core.language.text import is_hebrew, with_final, without_finals

_HEBREW_LETTERS = "אבגדהוזחטיכלמנסעפצקרשת"
# Letters that sound alike. Any other change makes another Hebrew word, since so few vowels are written.
_ALIKE = ("אהע", "טת", "כקח", "סש", "בו")
_SHORTEST, _LONGEST, _MOST = 4, 20, 4


def _slips(word: str) -> set[str]:
    cuts = [(word[:i], word[i:]) for i in range(len(word) + 1)]
    letters = _HEBREW_LETTERS if is_hebrew(word) else ascii_lowercase

    def changes(letter: str) -> str:
        return "".join(alike for alike in _ALIKE if letter in alike) if is_hebrew(word) else letters

    return {
        *(head + tail[1:] for head, tail in cuts if head),
        *(head + tail[1::-1] + tail[2:] for head, tail in cuts),
        *(head + letter + tail for head, tail in cuts if head for letter in letters),
        *(head + letter + tail[1:] for head, tail in cuts if tail for letter in changes(tail[0])),
    }


@lru_cache(maxsize=2000)
def corrections(word: str) -> list[str]:
    """The common words one slip from a folded word that is not one itself, commonest first."""
    if not (word.isalpha() and _SHORTEST <= len(word) <= _LONGEST):
        return []
    if is_hebrew(word) and word[-1] in "אה" and zipf(other := word[:-1] + "אה"[word[-1] == "א"]) > zipf(word):
        return [other]
    if zipf(word) or any(len(rest) >= _SHORTEST - 1 and zipf(rest) for _, rest in prefix_splits(word)):
        return []
    spelled = map(with_final, _slips(without_finals(word)))
    return sorted(filter(zipf, spelled), key=lambda known: (-zipf(known), known))[:_MOST]
