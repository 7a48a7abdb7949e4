"""Telling what is particular to a text from what anyone writes: grammar, greetings, thanks and automatic replies."""

from mizeh_core.language.frequency import prefix_splits
from mizeh_core.language.lexicon import stop_words, words
from mizeh_core.language.text import keys_of


def _is_stock(key: str) -> bool:
    stock = words("well_wishing", "automatic_reply", "thanks", "greeting", "courtesy", "yes", "no")
    return key in stop_words() or key in stock or any(rest in stock for _, rest in prefix_splits(key))


def own_words(text: str) -> set[str]:
    """Empty for "Thanks, happy new year to you too!"."""
    return {key for key in keys_of(text) if not _is_stock(key)}
