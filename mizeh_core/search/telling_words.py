"""The words that tie one message to another on the same matter."""

from mizeh_core.language.cues import LINK
from mizeh_core.language.frequency import is_verb, zipf
from mizeh_core.language.lexicon import words
from mizeh_core.language.terms import terms_in, trusted_bases
from mizeh_core.language.text import is_hebrew, keys_of, split_words
from mizeh_core.notes.values import is_about_change
from mizeh_core.search.series import is_month_or_year
from mizeh_core.values.dates.vocabulary import meanings

_TELLING_BELOW = 5.0
"""A word that is commoner than this, on the Zipf scale, ties no two messages together."""
_RARE_BELOW = 4.0
"""One word that is rarer than this is tie enough."""


def without_links(text: str) -> str:
    return LINK.sub(" ", text)


def telling_words(text: str) -> list[str]:
    """The rarest first."""
    plain = words("light", "unit", "action")
    found = [
        key
        for key in dict.fromkeys(keys_of(without_links(text)))
        if key.isalpha() and key not in plain and terms_in(key) and not is_about_change(key)
    ]
    return sorted((key for key in found if zipf(key) < _TELLING_BELOW), key=zipf)


def _is_unit_or_day(word: str) -> bool:
    bases = trusted_bases(word) if is_hebrew(word) else [word]
    return any(base in words("unit") or base in meanings("weekdays") or is_month_or_year(base) for base in bases)


def proper_words(text: str) -> list[str]:
    """Those that may name a place or a person: a capital inside the sentence, or a rare Hebrew word that is no verb."""
    capitals = {word.key for word in split_words(text)[1:] if word.text.istitle()}
    rare = {word for word in rare_words(text) if is_hebrew(word) and not is_verb(word)}
    return [word for word in telling_words(text) if word in rare | capitals and not _is_unit_or_day(word)]


def rare_words(text: str) -> list[str]:
    return [word for word in telling_words(text) if zipf(word) < _RARE_BELOW and not _is_unit_or_day(word)]
