"""A browser gives a file's name and not its place, so the text must tell a corrected document from a namesake.

In doubt they are two documents, since the one that is replaced is lost.
"""

import re
from collections import Counter

from mizeh_core.values.bills import Bill, read_bill
from mizeh_core.values.dates import Calendar
from mizeh_core.values.finding import find_values
from mizeh_core.values.times import find_times

_WORD = re.compile(r"\w+(?:[.,]\d+)*")
_DECIMAL = re.compile(r"[\d,.]+[.,]\d\d?")
_MEASURES = ("amount", "percent", "duration")
_LEAST_SHARED, _MOST_REWORDED = 0.5, 0.1
# A document's opening says what it is and whose, also in a script with no capitals to mark a name.
_HEAD_CHARACTERS = 200


def _words(text: str) -> Counter[str]:
    return Counter(_WORD.findall(text))


def _share(ours: Counter[str], theirs: Counter[str]) -> float:
    return (ours & theirs).total() / max(ours.total(), theirs.total(), 1)


def _times(text: str, calendar: Calendar) -> set[object]:
    return {(when.day, when.last_day, when.time) for when in find_times(text, calendar) if not when.is_relative}


def _is_reissue(old: Bill, new: Bill, new_text: str) -> bool:
    is_for_other_period = old.period and new.period and old.period != new.period
    return (old.role, old.number) == (new.role, new.number) and old.issuer in new_text and not is_for_other_period


def _is_small_edit(old: str, new: str, total: str) -> bool:
    """Sums may change, and a few plain words. A name or another number would make it another document."""
    words, head = _words(old), _words(old[:_HEAD_CHARACTERS])
    sums = _words(" ".join([total, *(value.text for value in find_values(old) if value.sort in _MEASURES)]))
    lost = [word for word in (words - _words(new) - sums).elements() if not _DECIMAL.fullmatch(word)]
    is_plain = all(word.isalpha() and word == word.lower() and word not in head for word in lost)
    return is_plain and len(lost) <= _MOST_REWORDED * words.total()


def is_revision(title: str, old: str, new: str, calendar: Calendar) -> bool:
    """Whether two texts that came under one file name are one document."""
    if old == new or new.startswith(f"{old}\n"):
        return True
    if _share(_words(old), _words(new)) < _LEAST_SHARED:
        return False
    old_bill, new_bill = read_bill(title, old, calendar), read_bill(title, new, calendar)
    # A number that is only in the name is one that namesakes share.
    if old_bill and new_bill and old_bill.number and old_bill.number in old:
        return _is_reissue(old_bill, new_bill, new)
    total = old_bill.total_text if old_bill else ""
    return _times(old, calendar) <= _times(new, calendar) and _is_small_edit(old, new, total)
