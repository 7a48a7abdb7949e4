"""Periods as people say them, in Hebrew and English."""

from mizeh_core.values.dates.calendar import Calendar, calendar_in
from mizeh_core.values.dates.periods import Period, find_period, period_at, written_date
from mizeh_core.values.dates.sittings import sitting_in

__all__ = ["Calendar", "Period", "calendar_in", "find_period", "period_at", "sitting_in", "written_date"]
