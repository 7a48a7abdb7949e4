"""When Jewish and civil holidays fall."""

from datetime import date, datetime, time
from functools import cache, lru_cache
from typing import Any

from mizeh_core.datafiles import load_table
from mizeh_core.values.dates.calendar import DAY, Span
from mizeh_core.values.patterns import entries

_ISRAEL = "IL"
_HEBREW_YEAR_IN_SPRING = 3760


def _table() -> Any:
    return load_table("mizeh_core.values", "holidays")


@cache
def holiday_names() -> dict[str, str]:
    """From each name of a holiday to its key."""
    return {name: key for key, holiday in _table().items() for name in entries(holiday["names"])}


@lru_cache(maxsize=64)
def _first_days(country: str, year: int) -> dict[str, date]:
    # Slow to import, and few questions name a holiday.
    import holidays

    categories = holidays.country_holidays(country).supported_categories
    # Israel moves the day itself away from the Sabbath. Elsewhere only the day off moves.
    listed = holidays.country_holidays(
        country, years=year, categories=categories, language="en_US", observed=country == _ISRAEL
    )
    days = {(day, name.removesuffix(" (observed)")) for day in listed for name in listed.get_list(day)}
    # The later start wins: January may hold the end of the year before's Hanukkah.
    return {name: day for day, name in sorted(days) if (day - DAY, name) not in days}


def _has_leap_month(year: int) -> bool:
    """Seven Hebrew years in every nineteen have a second Adar."""
    return (7 * (year + _HEBREW_YEAR_IN_SPRING) + 1) % 19 < 7


def holiday_span(name: str, year: int, region: str, *, eve_only: bool = False) -> Span:
    """A holiday in a year, from its eve if it has one. Raises ValueError for a year that the library lacks."""
    holiday = _table()[holiday_names()[name]]
    holiday = _table().get(holiday.get("instead", {}).get(region), holiday)
    listed = _first_days(holiday["country"], year).get(holiday["listed_as"])
    if listed is None:
        raise ValueError(f"no date for {name} in {year}")
    offset = holiday.get("offset", 0)
    first = datetime.combine(listed, time()) + DAY * int(
        holiday.get("leap_offset", offset) if _has_leap_month(year) else offset
    )
    if eve_only:
        return first - DAY, first
    has = holiday.get("has", ())
    days = int(holiday.get("days", 1)) + ("day_abroad" in has and region not in ("", _ISRAEL))
    return first - ("eve" in has) * DAY, first + days * DAY
