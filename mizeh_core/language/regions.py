"""What a region implies: how it writes dates and phone numbers, and what it is called."""

import re
from functools import cache, lru_cache

import phonenumbers
from babel import Locale, UnknownLocaleError

from mizeh_core.language.text import strip_marks

_PHONE = re.compile(r"\+?[\d\s().\u2010-\u2015-]{7,25}")
_NOT_COUNTRIES = {"UK", "EU", "USA", "UAE"}
# Fewer digits are a short code. More, with nothing between them, begin with a country's code.
_LEAST_DIGITS, _MOST_LOCAL_DIGITS = 7, 10


def _locale(region: str) -> Locale | None:
    try:
        return Locale.parse(f"und_{region}") if region else None
    except (UnknownLocaleError, ValueError):
        return None


@cache
def writes_month_first(region: str) -> bool:
    locale = _locale(region)
    return locale is not None and locale.date_formats["short"].pattern.startswith("M")


def is_place_code(word: str) -> bool:
    return word.upper() in phonenumbers.SUPPORTED_REGIONS or word.upper() in _NOT_COUNTRIES


def looks_like_phone(text: str) -> bool:
    return _PHONE.fullmatch(text) is not None and sum(map(str.isdigit, text)) >= _LEAST_DIGITS


@cache
def _usual_lengths(region: str) -> set[int]:
    """A number in a range that is newer than the library is as long as the region's others."""
    kinds = (phonenumbers.PhoneNumberType.MOBILE, phonenumbers.PhoneNumberType.FIXED_LINE)
    examples = (phonenumbers.example_number_for_type(region, kind) for kind in kinds)
    return {len(str(example.national_number)) for example in examples if example}


@lru_cache(maxsize=10_000)
def phone_number(text: str, region: str) -> str | None:
    """A number in E.164, without its extension. None for a short code, or a local number that the region lacks."""
    text = " ".join(strip_marks(text).split())
    # Spreadsheets drop the plus sign, and 00 is not the international prefix everywhere.
    is_bare = text.isdecimal() and len(text) > _MOST_LOCAL_DIGITS
    for written in (re.sub("^00", "+", text), f"+{text}" if is_bare else ""):
        try:
            number = phonenumbers.parse(written, region or None)
        except phonenumbers.NumberParseException:
            continue
        possible = phonenumbers.is_possible_number_with_reason(number) == phonenumbers.ValidationResult.IS_POSSIBLE
        if possible and len(str(number.national_number)) >= _LEAST_DIGITS:
            has_usual_length = not is_bare and len(str(number.national_number)) in _usual_lengths(region)
            if written.startswith("+") or phonenumbers.is_valid_number(number) or has_usual_length:
                return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    return None


def is_landline(phone: str) -> bool:
    try:
        return phonenumbers.number_type(phonenumbers.parse(phone)) == phonenumbers.PhoneNumberType.FIXED_LINE
    except phonenumbers.NumberParseException:
        return False


@cache
def first_weekday(region: str) -> int:
    """0 is Monday."""
    locale = _locale(region)
    return locale.first_week_day if locale else 0


def written_phone(phone: str, region: str) -> str:
    """A number in E.164, as it is dialled from the region."""
    number = phonenumbers.parse(phone)
    is_local = number.country_code == phonenumbers.country_code_for_region(region)
    style = phonenumbers.PhoneNumberFormat.NATIONAL if is_local else phonenumbers.PhoneNumberFormat.INTERNATIONAL
    written = phonenumbers.format_number(number, style)
    # Israelis write one hyphen, after the prefix.
    prefix, _, rest = written.partition("-")
    return f"{prefix}-{rest.replace('-', '')}" if region == "IL" and is_local and prefix.startswith("0") else written
