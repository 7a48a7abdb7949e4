"""The days that a question on what is coming is about."""

from datetime import datetime, time, timedelta

from mizeh_core.question.types import LISTING, Plan, Question
from mizeh_core.values.dates import Calendar

_USUAL, _OPEN_ENDED, _LONGEST = timedelta(days=7), timedelta(days=31), timedelta(days=366)
_DAY, _SECOND = timedelta(days=1), timedelta(seconds=1)


def lists_the_future(plan: Plan, calendar: Calendar) -> bool:
    """Nothing was written tomorrow, so a bare "tomorrow?" asks what is planned."""
    is_ahead = plan["since"] and datetime.fromisoformat(plan["since"]) > calendar.now
    return bool(is_ahead) and plan["kind"] == LISTING and not plan["topic"] and not plan["list_wanted"]["is_past"]


def with_days_ahead(plan: Plan, asked: Question, calendar: Calendar) -> Plan:
    """Both ends are set, and a period that has begun starts today. What is on today is the brief.

    `asked` is the question by itself, before the thread's memory.
    """
    today = datetime.combine(calendar.now, time.min)
    edges = asked["list_wanted"]["days_ahead"] or [plan["since"], plan["until"]]
    since, until = (datetime.fromisoformat(edge) if edge else None for edge in edges)
    if plan["kind"] == "brief" and not (since or until):
        since, until = today, today + _DAY - _SECOND
    has_passed = until is not None and until < today
    first = (since or (until or today) - _USUAL) if has_passed else max(since or today, today)
    last = min(until or first + (_OPEN_ENDED if first > today else _USUAL) - _SECOND, first + _LONGEST)
    is_of_everyone = not (plan["people"] or plan["stranger"] or plan["chats"])
    kind = "brief" if is_of_everyone and first.date() == last.date() == today.date() else "upcoming"
    return {**plan, "kind": kind, "since": first.isoformat(), "until": last.isoformat(), "sense": "happens"}
