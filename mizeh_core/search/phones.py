"""A phone number among a question's words, to be found however a text spells it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import phonenumbers

from mizeh_core.datafiles import load_table
from mizeh_core.language.regions import phone_number

_GROUPS = re.compile(r"[0-9]+(?:[.-][0-9]+)*")
_GAP = r"[ \u00a0\u202f()./\u200e\u200f\u2010-\u2015-]{0,3}"
# Fewer digits may be a date.
_FEWEST_DIGITS, _MOST_DIGITS, _LOCAL_DIGITS = 9, 17, 10
_MOST_WORDS, _SHORTEST_GROUP = 7, 2


class Phone(NamedTuple):
    national: str
    """Without the country's code, and without the zero that is dialled in its place."""
    country: str = ""
    """Empty if the question does not say."""

    @property
    def pattern(self) -> re.Pattern[str]:
        code = f"(?:00)?{self.country or '[1-9][0-9]{0,2}'}"
        return re.compile(f"(?<![0-9])(?:{code}{_GAP})?(?:0{_GAP})?{_GAP.join(self.national)}(?![0-9])")

    def groups(self) -> set[str]:
        """Each run of digits that some spelling has between its dashes and spaces. The index knows those."""
        local = f"0{self.national}"
        runs = {
            local[start:end] for start in range(len(local)) for end in range(start + _SHORTEST_GROUP, len(local) + 1)
        }
        countries = [self.country] if self.country else phonenumbers.COUNTRY_CODE_TO_REGION_CODE
        return runs | {
            f"{lead}{code}{rest}" for lead in ("", "00") for code in countries for rest in (self.national, local)
        }


def names_a_phone(word: str) -> bool:
    return word in load_table("mizeh_core.search", "phones")["names"].split()


def _phone(words: Sequence[str]) -> Phone | None:
    digits = re.sub("[.-]", "", "".join(words))
    if not (all(map(_GROUPS.fullmatch, words)) and _FEWEST_DIGITS <= len(digits) <= _MOST_DIGITS):
        return None
    if digits.startswith("00") or not digits.startswith("0"):
        abroad = digits.removeprefix("00")
        if len(abroad) > _LOCAL_DIGITS and (number := phone_number(f"+{abroad}", "")):
            country = str(phonenumbers.parse(number).country_code)
            return Phone(number.removeprefix(f"+{country}").removeprefix("0"), country)
    is_local = len(digits.removeprefix("0")) <= _LOCAL_DIGITS
    return Phone(digits.removeprefix("0")) if is_local else None


def phones_among(words: Sequence[str]) -> Iterator[tuple[Phone, Sequence[str]]]:
    """Each with the words that spell it, since spaces and brackets part a number."""
    start = 0
    while start < len(words):
        runs = (words[start : start + size] for size in range(_MOST_WORDS, 0, -1))
        found = next(((phone, run) for run in runs if (phone := _phone(run))), None)
        if found:
            yield found
        start += len(found[1]) if found else 1
