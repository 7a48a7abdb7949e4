"""Periods that only the archive can date: "the last time we spoke", "our third conversation"."""

from collections.abc import Sequence

from mizeh_core.values.dates import phrasings
from mizeh_core.values.dates.vocabulary import number

_STEPS = {"before_last": -2, "back": -1, "forward": 1}


def sitting_in(keys: Sequence[str]) -> tuple[int, range] | None:
    """Which sitting the words name, and those words. 1 is the first, -1 the last, and -3 three ago."""
    text = " ".join(keys)
    for rule, patterns in phrasings.table()["sittings"].items():
        for pattern in patterns:
            match = phrasings.compiled(rf"(?<!\S){pattern}").search(text)
            if match and (count := number(match.groupdict().get("count") or "1")):
                start = text.count(" ", 0, match.start())
                return _STEPS[rule] * count, range(start, start + len(match[0].split()))
    return None
