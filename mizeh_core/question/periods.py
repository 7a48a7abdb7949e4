"""The period of a question, told apart from numbers that only look like dates."""

from collections.abc import Set
from typing import Any

from mizeh_core.language.frequency import prefix_splits
from mizeh_core.language.lexicon import phrase_at
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.speech_acts import does
from mizeh_core.question.markup import keywords
from mizeh_core.values.dates import Calendar, Period, find_period, period_at, sitting_in
from mizeh_core.values.dates.vocabulary import meanings
from mizeh_core.values.finding import find_values

# A bare number is a year only if it is one that a personal archive could be about.
_YEARS_BACK, _YEARS_AHEAD = 15, 5


def _is_amount(s: Sentence, i: int, calendar: Calendar) -> bool:
    key = s.key(i)
    if not key[0].isdecimal():
        return False
    sums = (value for value in find_values(s.text) if value.sort in ("amount", "percent"))
    if s.is_a(i - 1, "currency_code") or any(value.start <= s.words[i].start < value.end for value in sums):
        return True
    is_far_year = key.isdecimal() and len(key) == 4 and not -_YEARS_BACK <= int(key) - calendar.now.year <= _YEARS_AHEAD
    return is_far_year and not s.is_a(i - 1, "year_marker") and not period_at(s.keys[i - 1 : i], 0, calendar, led=True)


def is_weekday_to_come(s: Sentence, period: Period) -> bool:
    """ "Is there school on Friday" means the next one, though the last is nearer. "Photos from Friday" does not."""
    first = s.key(period.words.start)
    is_origin = first.startswith("מ") or any(s.key(period.words.start - back) in ("from", "since") for back in (0, 1))
    forms = (form for i in period.words for form in (s.key(i), *(rest for _, rest in prefix_splits(s.key(i)))))
    return s.has("not_past") and not is_origin and any(form in meanings("weekdays") for form in forms)


def read_sittings(s: Sentence) -> tuple[list[int], Period] | None:
    """ "The last time we spoke" is a period in "what did we say...", and is what "when was..." asks for."""
    found = sitting_in(s.keys)
    if not found or does("asks_when", s.text) or not does("asks_what", s.text):
        return None
    number, words = found
    # "From session 2 through session 4"
    other = sitting_in(s.keys[words.stop :])
    if other and other[1].start == 1:
        start = words.start - s.is_a(words.start - 1, "preposition")
        return [number, other[0]], Period(None, None, range(start, words.stop + other[1].stop))
    return [number], Period(None, None, words)


def _month_of_bill(s: Sentence, names: Set[int], calendar: Calendar) -> Period | None:
    """ "March's gas bill" names a month, though no preposition leads it."""
    keys = [key.removesuffix("'s") for key in s.keys]
    is_led = [key != s.key(i) or s.key(i - 1) == "עבור" for i, key in enumerate(keys)]
    months = (i for i, key in enumerate(keys) if key in meanings("months") and is_led[i] and i not in names)
    start = next(months, None) if s.has("bill") else None
    return None if start is None else period_at(keys, start, calendar, led=True)


def read_period(s: Sentence, names: Set[int], calendar: Calendar) -> tuple[Period | None, set[int]]:
    """The dates, and the words of the keywords that are not to be searched for."""
    used: set[int] = set()
    edges: dict[str, Any] = {}
    for keyword in keywords(s):
        used.add(keyword.position)
        takes_date = keyword.name in ("after", "before", "in") and keyword.value.start not in names
        if takes_date and (found := period_at(s.keys[: keyword.value.stop], keyword.value.start, calendar, led=True)):
            used.update(found.words)
            # As in mail search, `after:` takes in the day that it names.
            meant = {"after": {"since": found.since}, "before": {"until": found.since}, "in": found._asdict()}
            edges |= meant[keyword.name]
    if edges:
        return Period(edges.get("since"), edges.get("until"), range(0)), used
    # After "I meant" or "what about", a month's name alone is a date.
    opener = phrase_at("follow_up", s.keys, 0)
    is_joined_to_and = len(s) == 1 and s.key(0).startswith("ו")
    keys, is_led = ([s.key(0)[1:]], True) if is_joined_to_and else (s.keys, opener > 0)
    alone = period_at(keys, opener, calendar, led=True) if is_led and opener < len(s) and opener not in names else None
    if alone and alone.words.stop == len(s):
        return alone, used
    # So it is where it ends the question, straight after a name.
    if len(s) - 2 in names and len(s) - 1 not in names and s.keys[-1] in meanings("months"):
        return find_period(s.keys, calendar, names | used) or period_at(s.keys, len(s) - 1, calendar, led=True), used
    amounts = {i for i in range(len(s)) if _is_amount(s, i, calendar)}
    return find_period(s.keys, calendar, names | used | amounts) or _month_of_bill(s, names, calendar), used
