"""The one grammar of dates, in Hebrew and English. `periods` reads a question by it, and `values.times` a text."""

from mizeh_core.values.dates.calendar import Calendar, calendar_in
from mizeh_core.values.dates.periods import Period, find_period, period_at, sitting_in, written_date

__all__ = ["Calendar", "Period", "calendar_in", "find_period", "period_at", "sitting_in", "written_date"]
