"""Which words of a question say what was paid for, and which only happen to be in it."""

from collections.abc import Sequence

from mizeh_core.language.equivalents import is_listed
from mizeh_core.language.frequency import zipf
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import is_hebrew
from mizeh_core.spending.cues import is_listed_in

# A rarer word may be a brand or a trade.
_EVERYDAY_ZIPF = 4.0


def _is_object(s: Sentence, i: int) -> bool:
    """ "For the climbing" names a matter, whatever sort of word it is."""
    return is_listed_in("for", s.key(i - 1 - s.is_a(i - 1, "determiner")))


def _is_loose(s: Sentence, i: int, subject: Sequence[str]) -> bool:
    key = s.key(i)
    if _is_object(s, i):
        return False
    is_by_pronoun = is_listed_in("doers", s.key(i - 1)) or is_listed_in("done_to", s.key(i + 1))
    is_past_verb = key.endswith(("תי", "נו", "ed")) and (s.is_verb(i) or is_listed_in("for", s.key(i + 1)))
    if is_by_pronoun or is_past_verb:
        return True
    # "Boat insurance" is not any insurance.
    head = i - 1 if is_hebrew(key) else i + 1
    if 0 <= head < len(s) and s.words[head].text in subject:
        return False
    return s.is_verb(i) or (not is_listed(key) and zipf(key) >= _EVERYDAY_ZIPF)


def telling_words(s: Sentence, subject: Sequence[str]) -> list[str]:
    """Without verbs, and without everyday words that name nothing."""
    loose = {word.text for i, word in enumerate(s.words) if word.text in subject and _is_loose(s, i, subject)}
    return [word for word in subject if word not in loose]
