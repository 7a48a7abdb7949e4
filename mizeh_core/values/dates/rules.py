"""What each pattern of a date means: one span, or the times around now that it comes round, in order."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime

from mizeh_core.values.dates import vocabulary
from mizeh_core.values.dates.calendar import DAY, Calendar, Span, days_to_next, shift, whole
from mizeh_core.values.dates.holidays import holiday_span
from mizeh_core.values.dates.vocabulary import Fields, amount, meanings, month_number, number, step, weekday_number

_THURSDAY, _FRIDAY = 3, 4
# Far enough to either side to reach a 29 February.
_YEARS_AROUND = 4
_HALF_YEAR = ("month", 6)
_SEASON_MONTHS = 3
_PARTS, _SHORTEST_MONTH, _THIRD_OF_MONTH = 3, 28, 10


def _day(time: datetime) -> Span:
    start = datetime(time.year, time.month, time.day)
    return start, start + DAY


def _existing(span_of: Callable[[int], Span], values: Iterable[int]) -> list[Span]:
    spans = []
    for value in values:
        with suppress(ValueError, OverflowError):
            spans.append(span_of(value))
    return spans


def _narrowed(spans: list[Span], fields: Fields, calendar: Calendar) -> list[Span]:
    """Keep the one that "last", "next" or "coming" points at. The first two pass over one that is under way."""
    if "last" in fields:
        return [span for span in spans if span[1] <= calendar.now][-1:]
    if "next" in fields:
        return [span for span in spans if span[0] > calendar.now][:1]
    if fields.get("this", "").endswith(("coming", "הקרוב", "הקרובה")):
        return [span for span in spans if span[1] > calendar.now][:1]
    return spans


def _yearly(span_in: Callable[[int], Span], fields: Fields, calendar: Calendar, reach: int = 2) -> list[Span]:
    year = calendar.now.year
    if "year" in fields:
        return [span_in(vocabulary.full_year(int(fields["year"])))]
    if said := fields.get("year_step") or fields.get("hebrew_year_step"):
        return [span_in(year + int(meanings("year_steps")[said]))]
    return _narrowed(_existing(span_in, range(year - reach, year + reach + 1)), fields, calendar)


def _dated(month: int, day: int | None, fields: Fields, calendar: Calendar) -> list[Span]:
    def span_in(year: int) -> Span:
        if day is None:
            first_month = int(fields.get("first_month", month))
            return datetime(year - (first_month > month), first_month, 1), shift(datetime(year, month, 1), "month", 1)
        last = datetime(year, month, day)
        first_day = int(fields.get("first_day", day))
        return (last if first_day <= day else last.replace(day=1) - DAY).replace(day=first_day), last + DAY

    return _yearly(span_in, fields, calendar, _YEARS_AROUND)


def _named(fields: Fields, calendar: Calendar) -> list[Span]:
    return _dated(month_number(fields["month"]), number(fields["day"]) if "day" in fields else None, fields, calendar)


def _numeric(fields: Fields, calendar: Calendar) -> list[Span]:
    year, month, day = vocabulary.numeric_date(fields["numeric"], calendar.month_first)
    return _dated(month, day, fields if year is None else {**fields, "year": str(year)}, calendar)


def _day_of_month(fields: Fields, calendar: Calendar) -> list[Span]:
    day = number(fields["day"])
    return _existing(lambda months: _day(shift(calendar.now, "month", months).replace(day=day)), range(-2, 3))


def _weekly(weekday: int, days: int, calendar: Calendar) -> list[Span]:
    latest = _day(calendar.now)[0] - (calendar.now.weekday() - weekday) % 7 * DAY
    return [(start, start + days * DAY) for start in (shift(latest, "week", weeks) for weeks in range(-1, 3))]


def _weekday(fields: Fields, calendar: Calendar) -> list[Span]:
    weekday = weekday_number(fields.get("weekday", "saturday").rstrip("'"))
    if "next" in fields:
        return [_day(calendar.now + days_to_next(weekday, calendar) * DAY)]
    return _narrowed(_weekly(weekday, 1, calendar), fields, calendar)


def _weekday_of_week(fields: Fields, calendar: Calendar) -> list[Span]:
    start, _ = whole(shift(calendar.now, "week", step(fields)), "week", calendar)
    return [_day(start + (weekday_number(fields["weekday"].rstrip("'")) - start.weekday()) % 7 * DAY)]


def _weekend(fields: Fields, calendar: Calendar) -> list[Span]:
    # Friday to Sunday holds the weekend of every region. But plans for an Israeli weekend leave Sunday out.
    is_israeli = calendar.region == "IL" or not fields["words"].isascii()
    is_short = is_israeli and (calendar.looks != "back" or "next" in fields)
    spans = _weekly(_FRIDAY, 2 if is_short else 3, calendar)
    # On a Sunday, last weekend is the one that is ending.
    return _narrowed(spans, fields, calendar._replace(now=calendar.now + ("last" in fields and not is_short) * DAY))


def _quarter(fields: Fields, calendar: Calendar) -> list[Span]:
    month = 3 * number(fields["count"]) - 2
    return _yearly(lambda year: whole(datetime(year, month, 1), "quarter", calendar), fields, calendar)


def _season(fields: Fields, calendar: Calendar) -> list[Span]:
    month = int(meanings("seasons")[fields["season"]])
    if calendar.region in vocabulary.table()["southern_regions"].split():
        month = (month + 6) % 12 or 12

    def span_in(year: int) -> Span:
        # A season that crosses New Year goes by the year that holds most of it.
        start = datetime(year - (month == 12), month, 1)
        return start, shift(start, "month", _SEASON_MONTHS)

    return _yearly(span_in, fields, calendar)


def _holiday(fields: Fields, calendar: Calendar) -> list[Span]:
    name, eve_only = fields["holiday"], "eve" in fields
    return _yearly(lambda year: holiday_span(name, year, calendar.region, eve_only=eve_only), fields, calendar)


def _rolling(fields: Fields, calendar: Calendar) -> list[Span]:
    unit, count = _HALF_YEAR if "half" in fields else amount(fields)
    start = shift(calendar.now, unit, -count)
    return [(start if unit == "hour" else _day(start)[0], _day(calendar.now)[1])]


def _coming(fields: Fields, calendar: Calendar) -> list[Span]:
    unit, count = amount(fields)
    is_plural = "count" not in fields and fields.get("unit", "").endswith(("s", "ים", "ות"))
    end = shift(calendar.now, unit, number("few") if is_plural else count)
    return [(calendar.now, end) if unit == "hour" else (_day(calendar.now)[0], _day(end)[1])]


def _counted(fields: Fields, calendar: Calendar) -> list[Span]:
    unit, count = amount(fields)
    return [whole(shift(calendar.now, unit, count * step(fields)), unit, calendar)]


def _end_of(fields: Fields, calendar: Calendar) -> list[Span]:
    ((start, end),) = _counted(fields, calendar)
    if amount(fields)[0] != "week":
        return [(end - DAY, end)]
    # What is due by the end of the week is due on its last working day.
    last_at_work = _FRIDAY if fields["words"].isascii() else _THURSDAY
    return [_day(max(start + (last_at_work - start.weekday()) % 7 * DAY, min(calendar.now, end - DAY)))]


def _so_far(fields: Fields, calendar: Calendar) -> list[Span]:
    unit = meanings("units")[fields.get("unit", "year")]
    return [(whole(calendar.now, unit, calendar)[0], _day(calendar.now)[1])]


_RULES: dict[str, Callable[[Fields, Calendar], list[Span]]] = {
    "days_away": lambda fields, calendar: [_day(calendar.now + int(meanings("days_away")[fields["away"]]) * DAY)],
    "year": lambda fields, calendar: [whole(datetime(int(fields["year"]), 1, 1), "year", calendar)],
    "numeric": _numeric,
    "named": _named,
    "day_of_month": _day_of_month,
    "weekday": _weekday,
    "weekday_of_week": _weekday_of_week,
    "weekend": _weekend,
    "quarter": _quarter,
    "season": _season,
    "holiday": _holiday,
    "rolling": _rolling,
    "coming": _coming,
    "counted": _counted,
    "whole": _counted,
    "end_of": _end_of,
    "so_far": _so_far,
}


def spans_of(rule: str, match: re.Match[str], calendar: Calendar) -> list[Span]:
    """Empty if the words name a date that the calendar lacks."""
    try:
        return _RULES[rule]({**vocabulary.fields_of(match), "words": match[0]}, calendar)
    except (ValueError, OverflowError):
        return []


def third_of(span: Span, third: int) -> Span:
    """The start (0), middle (1) or end (2) of a span, in whole months if it is long and otherwise in days."""
    start, end = span
    months = (end.year - start.year) * 12 + end.month - start.month
    unit, length = ("month", months) if months >= _PARTS else ("day", (end - start).days)
    if length < _PARTS:
        return span
    # February too is cut on the 11th and the 21st.
    size = round(length / _PARTS) if length < _SHORTEST_MONTH else _THIRD_OF_MONTH
    edges = [start, shift(start, unit, size), shift(start, unit, 2 * size), end]
    return edges[third], edges[third + 1]
