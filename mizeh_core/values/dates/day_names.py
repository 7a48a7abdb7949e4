"""Days and times as a person reads them."""

from dataclasses import dataclass
from datetime import date, datetime

from babel.dates import format_date

from mizeh_core.language.clock import to_time
from mizeh_core.language.text import Language
from mizeh_core.values.dates import Calendar

_PATTERNS = {
    ("en", False): "EEE d MMM",
    ("en", True): "EEE MMM d",
    ("he", False): "EEE d בMMMM",
    ("he", True): "EEE d בMMMM",
}


@dataclass(frozen=True)
class DayNames:
    language: Language
    calendar: Calendar

    def day(self, day: date) -> str:
        """With its weekday, and its year when that is not this year."""
        pattern = _PATTERNS[self.language, self.calendar.month_first]
        return format_date(day, pattern + " y" * (day.year != self.calendar.now.year), locale=self.language)

    def anniversary(self, day: date, *, with_year: bool) -> str:
        pattern = _PATTERNS[self.language, self.calendar.month_first].removeprefix("EEE ")
        return format_date(day, pattern + " y" * with_year, locale=self.language)

    def moment(self, time: datetime) -> str:
        return f"{self.day(time)} {time:%H:%M}"

    def written(self, seconds: int | None, *, with_time: bool = False) -> str:
        """When something in the record was written; empty if that is not known."""
        return "" if seconds is None else (self.moment if with_time else self.day)(to_time(seconds))
