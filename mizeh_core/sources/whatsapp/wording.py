"""The app's own wording, as patterns."""

import re
from functools import cache
from typing import Any

from mizeh_core.datafiles import load_table


def table(name: str) -> Any:
    return load_table("mizeh_core.sources.whatsapp", "wording")[name]


@cache
def wording(*names: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for name in names for pattern in table(name)), re.IGNORECASE)
