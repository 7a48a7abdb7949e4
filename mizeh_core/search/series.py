"""Documents that are issues of one thing: a run of bills, the years of a policy, a lease and its addendum."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from mizeh_core.archive.documents import Document
from mizeh_core.language.lexicon import stop_words, words
from mizeh_core.language.terms import plain_form, trusted_bases
from mizeh_core.language.text import is_hebrew, keys_of
from mizeh_core.values.dates.vocabulary import meanings

_MOSTLY = 0.5
_FILE_ENDINGS = ("pdf", "txt", "docx")


def _base(word: str) -> str:
    bases = [base for base in trusted_bases(word) if len(base) > 2] if is_hebrew(word) else []
    return plain_form(min(bases, key=len, default=word) if word[0] in "הלב" else word)


@lru_cache(maxsize=20_000)
def subject_words(title: str) -> frozenset[str]:
    """What a title says of its subject: not its dates and numbers, nor what sort of paper it is."""
    plain = stop_words() | words("paper")
    found = (key for key in keys_of(title) if key.isalpha() and key not in plain and key not in _FILE_ENDINGS)
    return frozenset(_base(key) for key in found if key not in meanings("months") and _base(key) not in plain)


def is_same_series(first: Document, second: Document) -> bool:
    ours, theirs = subject_words(first.title), subject_words(second.title)
    if first.handle_id != second.handle_id:
        return bool(ours) and ours == theirs
    if not (ours and theirs):
        return first.handle_id is not None
    return len(ours & theirs) > _MOSTLY * min(len(ours), len(theirs))


def in_series(documents: Iterable[Document]) -> list[list[Document]]:
    """Each joins the first series whose first document it belongs with, so their order is kept."""
    found: list[list[Document]] = []
    for document in documents:
        if series := next((series for series in found if is_same_series(series[0], document)), None):
            series.append(document)
        else:
            found.append([document])
    return found


def shared_subject(series: Sequence[Document]) -> list[str]:
    """The first word of the newest title that says what every issue is about; or none."""
    shared = frozenset.intersection(*(subject_words(document.title) for document in series))
    return [key for key in keys_of(series[0].title) if _base(key) in shared][:1]


def is_month_or_year(word: str) -> bool:
    return word in meanings("months") or (word.isdecimal() and len(word) == len("2026"))
