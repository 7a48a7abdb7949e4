"""Words that split in two ways: where a name ends, and whether its first letter is a preposition."""

from collections.abc import Sequence

from mizeh_core.language.regions import is_place_code
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import split_words
from mizeh_core.names import Grade
from mizeh_core.people.directory import Directory
from mizeh_core.question.mention import Mention, Reading, mention, reading
from mizeh_core.question.roles import takes_preposition
from mizeh_core.values.dates import Calendar, period_at


def _shorter(longer: Reading, directory: Directory) -> Reading | None:
    """The name without its last word, if that means anyone else."""
    words = split_words(longer["name"])
    if len(words) < 2:
        return None
    name = longer["name"][: words[-2].end]
    match = directory.match(name)
    if match.grade > Grade.LIKELY or set(match.owners) <= set(longer["people"]):
        return None
    return reading(name, range(longer["start"], longer["stop"] - 1), longer["role"], match)


def with_rivals(s: Sentence, found: Sequence[Reading], directory: Directory, calendar: Calendar) -> Mention:
    """Choose among the names that start at one word, keeping both where the grammar cannot choose."""
    best = max(
        found, key=lambda item: (item["stop"], item["grade"] <= Grade.EQUIVALENT, item is found[0], -item["grade"])
    )
    start, last = best["start"], best["stop"] - 1
    for other in found:
        is_split = other is not best and other["stop"] == best["stop"] and other["grade"] <= Grade.EQUIVALENT
        if is_split and other["role"] in ("from", "to") and takes_preposition(s, start, s.key(start)[0]):
            return mention("person", s.written(range(start, last + 1)), best, other)
    stop = best["stop"]
    if last > start and (period := period_at(s.keys, last, calendar)):
        stop = period.words.stop
    has_marker = last > start and s.is_a(last, "place_marker") and not s.breaks_before(last + 1)
    is_code = has_marker and is_place_code(s.key(last + 1)) and (s.is_capital(last + 1) or not s.is_stop(last + 1))
    shorter = _shorter(best, directory) if stop > best["stop"] or is_code else None
    if shorter:
        return mention("person", s.written(range(start, max(stop, best["stop"] + is_code))), best, shorter)
    return mention("person", best["name"], best)
