"""The days that a question on what is coming is about."""

from datetime import datetime, time, timedelta

from mizeh_core.language.sentence import Sentence
from mizeh_core.question.periods import read_period
from mizeh_core.question.read import is_past
from mizeh_core.question.types import LISTING, Plan
from mizeh_core.values.dates import Calendar

_USUAL, _OPEN_ENDED, _LONGEST = timedelta(days=7), timedelta(days=31), timedelta(days=366)
_DAY, _SECOND = timedelta(days=1), timedelta(seconds=1)


def _edges(plan: Plan, text: str, calendar: Calendar) -> tuple[datetime | None, datetime | None]:
    # By itself, "and on Friday?" was read as the Friday that has passed.
    period = read_period(Sentence(text), set(), calendar._replace(looks="ahead"))[0] if plan["link"] == "swap" else None
    if period:
        return period.since, period.until and period.until - _SECOND
    since, until = (datetime.fromisoformat(edge) if edge else None for edge in (plan["since"], plan["until"]))
    return since, until


def lists_the_future(plan: Plan, calendar: Calendar) -> bool:
    """Nothing was written tomorrow, so a bare "tomorrow?" asks what is planned."""
    is_ahead = plan["since"] and datetime.fromisoformat(plan["since"]) > calendar.now
    return bool(is_ahead) and plan["kind"] == LISTING and not plan["topic"] and not is_past(Sentence(plan["text"]))


def with_days_ahead(plan: Plan, text: str, calendar: Calendar) -> Plan:
    """Both ends are set, and a period that has begun starts today. What is on today is the brief."""
    today = datetime.combine(calendar.now, time.min)
    since, until = _edges(plan, text, calendar)
    if plan["kind"] == "brief" and not (since or until):
        since, until = today, today + _DAY - _SECOND
    has_passed = until is not None and until < today
    first = (since or (until or today) - _USUAL) if has_passed else max(since or today, today)
    last = min(until or first + (_OPEN_ENDED if first > today else _USUAL) - _SECOND, first + _LONGEST)
    is_of_everyone = not (plan["people"] or plan["stranger"] or plan["chats"])
    kind = "brief" if is_of_everyone and first.date() == last.date() == today.date() else "upcoming"
    return {**plan, "kind": kind, "since": first.isoformat(), "until": last.isoformat(), "sense": "happens"}
