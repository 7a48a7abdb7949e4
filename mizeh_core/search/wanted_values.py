"""The value in a text that is of the sort that a question wants."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from mizeh_core.datafiles import load_table
from mizeh_core.language.lexicon import find_phrases, words
from mizeh_core.language.text import keys_of
from mizeh_core.notes.values import tells_of_replacing
from mizeh_core.question.wanted import names_sort
from mizeh_core.search.query import Query
from mizeh_core.values.dates import Calendar
from mizeh_core.values.finding import Value, find_values
from mizeh_core.values.money import may_be_sum
from mizeh_core.values.times import When, find_times

TIME_SORTS = ("date", "deadline", "time", "birthday")
ESSENTIAL_SORTS = ("code", "phone", "link", "email", "number", "amount", "address")
"""A text with no such value does not answer. A date or a count can be given in words."""
PLAIN_SORTS = ("address", "phone", "email", "link")
"""Such a value shows what it is, with no word beside it."""
SUITS = 0.5
"""A value that suits the question less than this is no answer to it."""
_DIGIT_RUN = re.compile(r"#?\d{3,}[#*]?")
_COUNT_AND_UNIT = re.compile(r"\d{1,2}[A-Za-z]{1,2}")
_YEAR = re.compile(r"1[5-9]\d\d|20[0-4]\d")
_BARE_NUMBERS = ("digit", "digits", "number")
_LABEL_CHARACTERS = 30
_NEARLY_AS_GOOD = 0.15
# How well a date suits a question on a deadline, when none of the words before it says that something ends.
_NO_END, _CUE_WORDS = 0.6, 5


class Picked(NamedTuple):
    sort: str
    start: int
    end: int
    text: str
    fit: float
    """How well it suits the question, up to 1."""
    when: When | None = None
    is_clear: bool = True
    """No other value in the text suits as well."""

    @property
    def identity(self) -> object:
        """The same for two ways of writing one value."""
        if self.when:
            return self.when.day, self.when.last_day, self.when.time
        figure = re.search(r"\d[\d,]*(?:\.\d+)?", self.text) if self.sort in ("amount", *_BARE_NUMBERS) else None
        return float(figure[0].replace(",", "")) if figure else self.text


def _sort_of(value: Value) -> str:
    if value.sort == "code" and _COUNT_AND_UNIT.fullmatch(value.text):
        return "measure"
    if value.sort != "number":
        return value.sort
    if len(value.text) == 1:
        return "digit"
    return "digits" if _DIGIT_RUN.fullmatch(value.text) else "measure" if value.text[-1].isalpha() else "number"


def _sorts_of(when: When) -> Iterator[str]:
    if when.day:
        yield "period" if when.is_vague else "day"
    if when.time:
        yield "clock"


def _is_year(text: str, value: Picked) -> bool:
    """ "In 2003" and "the 20th century" count nothing."""
    label = keys_of(text[: value.start])[-1:]
    is_yearlike = bool(_YEAR.fullmatch(value.text)) and not words("before_year").isdisjoint(label)
    return is_yearlike or (value.sort in ("digits", "number") and label == ["ה"])


def _suitable(text: str, wanted: str, calendar: Calendar) -> list[Picked]:
    fits = {sort: float(fit) for sort, fit in load_table("mizeh_core.search", "fits").get(wanted or "any", {}).items()}
    values = find_values(text) if fits else []
    if wanted == "amount":
        values = [v for v in values if _sort_of(v) not in _BARE_NUMBERS or may_be_sum(text, v)]
    found = [Picked(_sort_of(v), v.start, v.end, v.text, fits.get(_sort_of(v), 0.0)) for v in values]
    if wanted == "amount":
        is_of_code = names_sort(text, "code")
        found = [v for v in found if not (is_of_code and v.sort == "digits")]
    if wanted in ("amount", "quantity", "number", "duration"):
        found = [value for value in found if not _is_year(text, value)]
    for when in find_times(text, calendar) if "day" in fits else ():
        sort = max(_sorts_of(when), key=fits.__getitem__)
        is_end = when.last_day or not words("until").isdisjoint(keys_of(text[: when.start + 3])[-_CUE_WORDS:])
        fit = fits[sort] * (_NO_END if wanted == "deadline" and not is_end else 1)
        found.append(Picked(sort, when.start, when.end, text[when.start : when.end], fit, when))
    return sorted((value for value in found if value.fit), key=lambda value: value.start)


def holds_sort(text: str, wanted: str, *, surely: bool = False) -> bool:
    # Whether there is a date does not depend on the day of writing.
    found = _suitable(text, wanted, Calendar(datetime(2001, 1, 1))) if wanted else []
    return any(value.fit == 1 or not surely for value in found)


def pick_value(text: str, wanted: str, query: Query, calendar: Calendar) -> Picked | None:
    """Of several, the one that the question's words label. `calendar` says when the text was written."""
    values = _suitable(text, wanted, calendar)
    if len(values) < 2:
        return next(iter(values), None)

    def worth(i: int) -> float:
        value, start = values[i], values[i - 1].end if i else 0
        label = text[max(start, value.start - _LABEL_CHARACTERS) : value.start]
        is_replaced = bool(find_phrases("replaced", keys_of(label)[-2:]))
        # Of two values with a word of change between them, the first is the old one.
        is_replaced |= i + 1 < len(values) and tells_of_replacing(text[value.end : values[i + 1].start])
        is_labelled = bool(query.hits(f"{label} {value.text}")[0])
        return value.fit + 2 * _NEARLY_AS_GOOD * (is_labelled - 2 * is_replaced)

    best, second = sorted(range(len(values)), key=lambda i: -worth(i))[:2]
    is_same = values[best].identity == values[second].identity
    return values[best]._replace(is_clear=is_same or worth(best) - worth(second) > _NEARLY_AS_GOOD)
