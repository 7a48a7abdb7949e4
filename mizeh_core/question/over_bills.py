"""What a question over bills says beyond its kind: its subject, its other periods, and how many bills."""

from collections.abc import Iterator, Sequence, Set
from datetime import datetime, timedelta
from typing import get_args

from mizeh_core.language.cues import Cues
from mizeh_core.language.equivalents import is_listed
from mizeh_core.language.lexicon import number_words, words
from mizeh_core.language.sentence import Sentence
from mizeh_core.language.text import fold, is_hebrew
from mizeh_core.question.classifier import fitted_model, frames
from mizeh_core.question.types import MoneyCue, MoneyReading, MonthSense, Plan, Question
from mizeh_core.question.wanted import read_wanted
from mizeh_core.values.dates import Calendar, Period, period_at
from mizeh_core.values.dates.vocabulary import meanings

OVER_BILLS = ("total", "average", "highest", "lowest", "change", "bill_count")
"""Their topic is read as a search's is, since they give way to one where no bill matches."""
_DECISIVE = ("average", "highest", "lowest", "change", "total", "bill_count")
"""In the order in which their words win."""
_FEW, _LONGEST_COUNT = 3, 2
# "The three bills last", as Hebrew has it, with a word or two for their subject between.
_COUNT_REACH = 4
LONGEST_BILL = timedelta(days=62)
# "From January 2026"
_WORDS_OF_A_MONTH = 3
CUES = Cues("mizeh_core.question", "over_bills")


def month_sense(s: Sentence) -> MonthSense:
    months = meanings("months")
    is_for = any(key in months and CUES.is_word("for_month", s.key(i - 1)) for i, key in enumerate(s.keys))
    if is_for or any(key.endswith("'s") and key[:-2] in months for key in s.keys):
        return "covers"
    return "arrived" if CUES.has("arrived", s.text) else ""


def arrival_words(s: Sentence) -> set[int]:
    """Those that say how a bill's month is meant, and are no part of the topic."""
    return {i for i, key in enumerate(s.keys) if CUES.is_word("arrived", key)} if s.has("bill") else set()


def counting_kind(s: Sentence, kind: str) -> str:
    """ "How many" counts payments where they are asked about, and adds up where a unit follows it."""
    if kind == "bill_count" and CUES.has("how_many_units", s.text):
        return "total"
    counts_payments = CUES.has("how_many", s.text) and CUES.has("paid", s.text)
    is_open = kind in ("search", "total", "count") and not CUES.has("no_count", s.text)
    return "bill_count" if counts_payments and is_open else kind


def decisive_kind(s: Sentence, taken: Set[int], period: Period | None) -> str | None:
    """The kind that one of its words calls for, whatever the others are."""
    text = " ".join(key for i, key in enumerate(s.keys) if i not in taken)
    kind = next((kind for kind in _DECISIVE if CUES.has(kind, text)), None)
    is_over_time = bool(period and _is_long(period.since, period.until))
    adds_payments = CUES.has("in_parts", text) or (is_over_time and CUES.has("paid_out", text))
    # A search would give the newest.
    wants_first_bill = bills_wanted(s, taken) < 0 and s.has("bill") and _wants_sum_or_day(s, taken)
    if kind is None and (adds_payments or wants_first_bill):
        return "total"
    if kind == "bill_count" and CUES.has("how_often_to", text):
        return None
    is_of_one_bill = CUES.has("one_bill", text) and not (is_over_time or wants_first_bill)
    return None if kind == "total" and is_of_one_bill else kind


def _wants_sum_or_day(s: Sentence, taken: Set[int]) -> bool:
    return read_wanted(s, frozenset(range(len(s))) - taken).sort in ("", "amount", "date")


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


def _subject_words(question: Question) -> list[str]:
    count = abs(question["bills_wanted"])
    keys = {word: fold(word) for word in question["topic"]}
    is_counting = {word: _count_of(key) == count or key in words("first") for word, key in keys.items()}
    return [word for word, key in keys.items() if not (_frames(key) or (count and is_counting[word]))]


def subject_of(plan: Plan) -> list[str]:
    """The words that say which bills are meant."""
    return [*_subject_words(plan), *(plan["names"] if plan["stranger"] else [])]


def without(cue: str, topic: Sequence[str]) -> list[str]:
    """Some words of a topic, less those of a cue."""
    return [word for word in topic if not CUES.has(cue, word)]


def _is_verb_of_paying(s: Sentence, i: int) -> bool:
    """People say it in any word: "what I splurged on"."""
    is_by_pronoun = CUES.has("doers", s.key(i - 1)) or CUES.is_word("done_to", s.key(i + 1))
    is_past = s.key(i).endswith(("תי", "נו", "ed")) and (s.is_verb(i) or CUES.is_word("paid_for", s.key(i + 1)))
    return is_by_pronoun or is_past


def _parts(s: Sentence, topic: Sequence[str]) -> list[list[str]]:
    parts = [list[str]()]
    for i, word in enumerate(s.words):
        if CUES.is_word("joining", word.key) or word.text.startswith("ו") or "," in s.gap(i):
            parts.append([])
        parts[-1] += [word.text] * (word.text in topic)
    return list(filter(None, parts))


def read_money(s: Sentence, question: Question) -> MoneyReading:
    """Of any question, since a follow-up may turn it into one over bills."""
    subject, cues = without("stray", _subject_words(question)), list[MoneyCue](get_args(MoneyCue))
    return MoneyReading(
        cues=[cue for cue in cues if CUES.has(cue, s.text)],
        month_sense=month_sense(s),
        verbs=[word.text for i, word in enumerate(s.words) if word.text in subject and _is_verb_of_paying(s, i)],
        parts=_parts(s, subject),
        owing_words=[word.text for word in s.words if CUES.is_word("owing", word.key)],
    )


def bills_wanted(s: Sentence, taken: Set[int]) -> int:
    """3 for "the last three", -3 for "the first three", and 0 for all of them."""
    free = [i for i in range(len(s)) if i not in taken]
    end = next((i for i in free if s.is_a(i, "last", "first")), None)
    if end is None:
        return 0
    counts = (_count_of(s.key(i)) for i in free if -_COUNT_REACH <= i - end <= 1)
    is_plural = s.has("several") or any(key.endswith("s") for key in s.keys[end + 1 :] if _frames(key))
    # The last bill is a search's to find.
    nouns = range(end - _COUNT_REACH, end) if is_hebrew(s.key(end)) else range(end + 1, end + _COUNT_REACH)
    is_first_bill = s.is_a(end, "first") and any(s.is_a(i, "bill") for i in nouns)
    count = next(filter(None, counts), _FEW if is_plural else int(is_first_bill))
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
