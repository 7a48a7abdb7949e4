"""What a question over bills says beyond its kind: its subject, its other periods, and how many bills."""

from collections.abc import Iterator, Set
from datetime import datetime, timedelta
from typing import Literal

from mizeh_core.datafiles import load_table
from mizeh_core.language.cue_words import holds_any
from mizeh_core.language.equivalents import is_listed
from mizeh_core.language.lexicon import number_words, words
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import fold, is_hebrew, keys_of
from mizeh_core.question.classifier import fitted_model, frames
from mizeh_core.question.types import Plan
from mizeh_core.values.dates import Calendar, Period, period_at
from mizeh_core.values.dates.vocabulary import meanings

OVER_BILLS = ("total", "average", "highest", "lowest", "change", "bill_count")
"""Their topic is read as a search's is, since they give way to one where no bill matches."""
_FEW, _LONGEST_COUNT = 3, 2
# "The three bills last", as Hebrew has it, with a word or two for their subject between.
_COUNT_REACH = 4
LONGEST_BILL = timedelta(days=62)
# "From January 2026"
_WORDS_OF_A_MONTH = 3
MonthSense = Literal["arrived", "covers", ""]


def month_sense(text: str) -> MonthSense:
    """Whether a bill's month is the one in which it came, or one that it is for. "" if the words do not say."""
    table, keys, months = load_table("mizeh_core.question", "over_bills"), keys_of(text), meanings("months")
    pairs = zip(["", *keys], keys, strict=False)
    is_for = any(key in months and before in table["for_month"].split() for before, key in pairs)
    if is_for or any(word.endswith("'s") and word[:-2] in months for word in fold(text).split()):
        return "covers"
    return "arrived" if holds_any(table["arrived"], text) else ""


def arrival_words(s: Sentence) -> set[int]:
    """Those that say how a bill's month is meant, and are no part of the topic."""
    listed = load_table("mizeh_core.question", "over_bills")["arrived"]
    return {i for i, key in enumerate(s.keys) if holds_any(listed, key)} if s.has("bill") else set()


def counting_kind(s: Sentence, kind: str) -> str:
    """ "How many" counts payments where they are asked about, and adds up where a unit follows it."""
    table = load_table("mizeh_core.question", "over_bills")
    if kind == "bill_count" and holds_any(table["how_many_units"], s.text):
        return "total"
    counts_payments = holds_any(table["how_many"], s.text) and holds_any(table["paid"], s.text)
    is_open = kind in ("search", "total", "count") and not holds_any(table["no_count"], s.text)
    return "bill_count" if counts_payments and is_open else kind


def decisive_kind(s: Sentence, taken: Set[int], period: Period | None) -> str | None:
    """The kind that one of its words calls for, whatever the others are."""
    table = load_table("mizeh_core.question", "over_bills")
    text = " ".join(key for i, key in enumerate(s.keys) if i not in taken)
    kind = next((kind for kind, listed in table["decisive"].items() if holds_any(listed, text)), None)
    is_over_time = bool(period and _is_long(period.since, period.until))
    adds_payments = holds_any(table["in_parts"], text) or (is_over_time and holds_any(table["paid_out"], text))
    if kind is None and adds_payments:
        return "total"
    if kind == "bill_count" and holds_any(table["how_often_to"], text):
        return None
    is_of_one_bill = holds_any(table["one_bill"], text) and not is_over_time
    return None if kind == "total" and is_of_one_bill else kind


def _is_long(since: datetime | None, until: datetime | None) -> bool:
    """Whether a period has room for several bills."""
    return until - since > LONGEST_BILL if since and until else bool(since or until)


def running_on(s: Sentence, period: Period) -> Period:
    """The spending "from January" is not January's alone."""
    first, length = s.key(period.words.start), len(period.words)
    is_from = "from" in (first, s.key(period.words.start - 1)) or (first[:1] == "מ" and first[1:] in meanings("months"))
    months = sum(any(key[cut:] in meanings("months") for cut in (0, 1)) for key in s.keys)
    is_one_month = months == 1 and length <= _WORDS_OF_A_MONTH
    return period._replace(until=None) if is_from and is_one_month else period


def _count_of(key: str) -> int:
    is_short_number = key.isdecimal() and len(key) <= _LONGEST_COUNT
    number = key.lstrip("בלמה-")
    if is_short_number or (number.isdecimal() and len(number) <= _LONGEST_COUNT):
        return int(number)
    return 0 if key in words("first") else number_words().get(key) or number_words().get(key[1:] * is_hebrew(key), 0)


def _frames(key: str) -> bool:
    # The Hebrew for "committee" only looks like "and until".
    if is_hebrew(key) and not key.startswith("ה") and is_listed(key):
        return any(key in fitted_model().frame_words[kind] for kind in OVER_BILLS)
    return any(frames(kind, key) for kind in OVER_BILLS)


def subject_of(plan: Plan) -> list[str]:
    """The words that say which bills are meant."""
    count = abs(plan.get("bills_wanted", 0))
    keys = {word: fold(word) for word in plan["topic"]}
    subject = [word for word, key in keys.items() if not (_frames(key) or (count and _count_of(key) == count))]
    return [*subject, *(plan["names"] if plan["stranger"] else [])]


def bills_wanted(s: Sentence, taken: Set[int]) -> int:
    """3 for "the last three", -3 for "the first three", and 0 for all of them."""
    free = [i for i in range(len(s)) if i not in taken]
    end = next((i for i in free if s.is_a(i, "last", "first")), None)
    if end is None:
        return 0
    counts = (_count_of(s.key(i)) for i in free if -_COUNT_REACH <= i - end <= 1)
    is_plural = s.has("several") or any(key.endswith("s") for key in s.keys[end + 1 :] if _frames(key))
    count = next(filter(None, counts), _FEW if is_plural else 0)
    return -count if s.is_a(end, "first") else count


def other_periods(s: Sentence, taken: Set[int], calendar: Calendar) -> Iterator[Period]:
    """The periods among the words that are left: the May of "March against May"."""
    keys, start = ["|" if i in taken else key for i, key in enumerate(s.keys)], 0
    while start < len(keys):
        # "May" is a verb at the start, and a small number is a count.
        may_be_date = start > 0 and start not in taken and not _count_of(keys[start])
        period = period_at(keys, start, calendar, led=True) if may_be_date else None
        yield from [period] if period else []
        start = max(period.words.stop if period else 0, start + 1)
