"""Word lists and tables that ship with the package."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def load_table(package: str, name: str) -> Any:
    """Read `data/NAME.yaml` of a package. Every scalar stays text, so "no" and "on" are words."""
    text = (files(package) / "data" / f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
