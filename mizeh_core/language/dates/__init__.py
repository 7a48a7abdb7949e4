"""Periods as people say them, in Hebrew and English."""

from mizeh_core.language.dates.calendar import Calendar
from mizeh_core.language.dates.periods import Period, find_period, period_at, written_date
from mizeh_core.language.dates.sittings import sitting_in

__all__ = ["Calendar", "Period", "find_period", "period_at", "sitting_in", "written_date"]
