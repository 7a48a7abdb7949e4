"""The days that a question on what is coming is about."""

from datetime import datetime, time, timedelta

from mizeh_core.language.dates import Calendar
from mizeh_core.language.sentence import Sentence
from mizeh_core.question.periods import read_period
from mizeh_core.question.types import Plan

_USUAL, _OPEN_ENDED, _LONGEST = timedelta(days=7), timedelta(days=31), timedelta(days=366)
_SECOND = timedelta(seconds=1)


def _edges(plan: Plan, text: str, calendar: Calendar) -> tuple[datetime | None, datetime | None]:
    # By itself, "and on Friday?" was read as the Friday that has passed.
    period = read_period(Sentence(text), set(), calendar._replace(looks="ahead"))[0] if plan["link"] == "swap" else None
    if period:
        return period.since, period.until and period.until - _SECOND
    since, until = (datetime.fromisoformat(edge) if edge else None for edge in (plan["since"], plan["until"]))
    return since, until


def with_days_ahead(plan: Plan, text: str, calendar: Calendar) -> Plan:
    """Both ends are set, and a period that has begun starts today."""
    today = datetime.combine(calendar.now, time.min)
    since, until = _edges(plan, text, calendar)
    is_past = until is not None and until < today
    first = (since or (until or today) - _USUAL) if is_past else max(since or today, today)
    last = min(until or first + (_OPEN_ENDED if first > today else _USUAL) - _SECOND, first + _LONGEST)
    return {**plan, "since": first.isoformat(), "until": last.isoformat(), "sense": "happens"}
