"""The line that starts a message: its shape, and the time that it gives."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from mizeh_core.language.clock import HOUR, MINUTE
from mizeh_core.sources.whatsapp.wording import table

_MARKS = "[\u200e\u200f\u061c\ufeff\u202a-\u202e]{0,4}"
_SPACE = "[ \t\u00a0\u202f\u2009]"
_IN_PERIOD = "[ .\u00a0\u202f\"'\u05f4\u05f3\u201d]"
# Any date and time, then a name: what a chat in a shape that we cannot read would still have.
_LOOSE = re.compile(
    r"\W{0,6}(?=.{0,45}\d[:.]\d\d)(?=.{0,30}\d{1,4}\W{1,3}\w{1,9}\W{1,3}\d{2,4}).{12,50}?(?:\]| [-–]) .{1,60}?: "
)


@dataclass(frozen=True)
class HeaderShape:
    """One phone's way of writing headers. A file has one; a header in any other is pasted text."""

    style: Literal["android", "ios"]
    pattern: re.Pattern[str]
    name: str
    has_seconds: bool


def _period_key(text: str) -> str:
    return re.sub(_IN_PERIOD, "", text).casefold()


@cache
def _periods() -> dict[str, str]:
    return {_period_key(word): period for period, words in table("periods").items() for word in words}


@cache
def _period_pattern() -> str:
    words = sorted(_periods(), key=len, reverse=True)
    return "(?i:" + "|".join(f"{_IN_PERIOD}{{0,2}}".join(map(re.escape, word)) for word in words) + r")\.?"


@cache
def _any_headers() -> list[str]:
    """Not compiled here: each takes a while, and most files match the first."""
    between = f"{_MARKS}[./-]{_SPACE}?{_MARKS}"
    date = rf"(?P<a>R?\d{{1,4}}){between}(?P<b>\d{{1,2}}){between}(?P<c>\d{{1,4}})\.?"
    clock = r"(?P<hour>\d{1,2})(?:[:.]| h )(?P<minute>\d\d)(?:[:.](?P<second>\d\d))?"
    time = f"(?:(?P<before>{_period_pattern()}){_SPACE}?)?{clock}(?:{_SPACE}?{_MARKS}(?P<after>{_period_pattern()}))?"
    joiner = f"(?:{_SPACE}(?:{'|'.join(map(re.escape, table('joiners')))}))?"
    gap = f"{_MARKS}{joiner}[,،]?{joiner}{_SPACE}{{1,2}}{_MARKS}"
    return [
        rf"(?P<lead>{_MARKS} ?){opening}{_MARKS}{stamp}{_MARKS}{closing}"
        for stamp in (date + gap + time, time + gap + date)
        for opening, closing in (("", f"{_SPACE}[-–—]{_SPACE}"), (r"\[", rf"\]{_SPACE}"), ("", f":{_SPACE}"))
    ]


def _literal(text: str) -> str:
    visible = re.sub(_MARKS, "", text)
    spaced = (f"{_SPACE}{{1,2}}" if part.isspace() else re.escape(part) for part in re.findall(r"\s+|.", visible))
    return _MARKS + "".join(f"{part}{_MARKS}" for part in spaced)


def shape_of(line: str) -> HeaderShape | None:
    """The shape of a header line, or None if it is no header."""
    match = next(filter(None, (re.match(pattern, line) for pattern in _any_headers())), None)
    if match is None:
        return None
    fields = sorted((name for name, value in match.groupdict().items() if value and name != "lead"), key=match.start)
    pattern, name, position = f"^(?P<lead>{_MARKS}) ?", "", match.end("lead")
    for field in fields:
        literal = line[position : match.start(field)]
        if field in ("before", "after"):
            group, part, shown = "period", _period_pattern(), "P"
            pattern += _literal(literal.rstrip()) + f"{_SPACE}?{_MARKS}"
        else:
            wide = len(match[field]) == 4
            group, part, shown = (
                field,
                r"\d{4}" if wide else r"R?\d{1,2}" if field == "a" else r"\d{1,2}",
                "99" * (1 + wide),
            )
            pattern += _literal(literal)
        pattern += f"(?P<{group}>{part})"
        name, position = name + literal + shown, match.end(field)
    ending = line[position : match.end()]
    # The marks after a header belong to the sender or the text.
    pattern += re.sub(r"\\-|[–—]", "[-–—]", _literal(ending.rstrip())) + _SPACE
    style: Literal["android", "ios"] = "ios" if ending.strip()[-1] in "]:" else "android"
    shown_name = " ".join(re.sub(_MARKS, "", name + ending).split())
    return HeaderShape(style, re.compile(pattern, re.MULTILINE), shown_name, bool(match["second"]))


def resembles_header(line: str) -> bool:
    return _LOOSE.match(line) is not None


@lru_cache(maxsize=8192)
def seconds_into_day(hour: str, minute: str, second: str | None, period: str | None) -> int | None:
    """None for a time that no clock shows."""
    hours, minutes, seconds = int(hour), int(minute), int(second or 0)
    if period and hours <= 12:
        hours %= 12
        afternoon = {"am": False, "pm": True, "noon": hours < 10, "night": hours >= 5}
        hours += 12 * afternoon[_periods().get(_period_key(period), "am")]
    return hours % 24 * HOUR + minutes * MINUTE + seconds if hours <= 24 and minutes < 60 and seconds < 60 else None
