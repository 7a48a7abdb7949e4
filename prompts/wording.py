"""The fixed replies in `data/`, by key."""

from functools import cache, partial
from importlib.resources import files

import yaml


@cache
def texts(language: str) -> dict[str, str]:
    return dict(yaml.load((files("prompts") / "data" / f"{language}.yaml").read_text("utf-8"), Loader=yaml.BaseLoader))


def _say(language: str, key: str, /, **values: object) -> str:
    known = texts(language)
    return known.get(f"{key}.one" if values.get("count") == 1 else key, known[key]).format(**values)


def wording(language: str) -> partial[str]:
    return partial(_say, language)
