"""Sentences on Mizeh's own work, which the terminal says in English and the page in its language.

`data/reports/AREA.yaml` gives each key its `en` and `he`. Where the terminal's sentence names a command or a flag,
`page` is the English that names a button in its place, as `he` always does. `KEY.one` is for a `count` of 1.
"""

from functools import partial
from typing import Any, Self

from mizeh_core.datafiles import load_table


def _texts(key: str, values: dict[str, object]) -> dict[str, str]:
    area, _, name = key.partition(".")
    table: dict[str, dict[str, str]] = load_table("mizeh_core", f"reports/{area}")
    return table.get(f"{name}.one" if values.get("count") == 1 else name, table[name])


class Report(str):
    """`Report("AREA.KEY", name=value)` is the terminal's sentence. A value may be a report, or an error with one."""

    key: str
    values: dict[str, object]

    def __new__(cls, key: str, /, **values: object) -> Self:
        report = super().__new__(cls, _texts(key, values)["en"].format(**values))
        report.key, report.values = key, values
        return report

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Report, self.key, **self.values), ()


def on_page(said: object, language: str) -> Any:
    """A report, or an error that was raised with one, as the page says it. Anything else stays as it is."""
    if isinstance(said, Exception):
        return on_page(said.args[0], language) if said.args and isinstance(said.args[0], Report) else str(said)
    if not isinstance(said, Report):
        return said
    texts = _texts(said.key, said.values)
    text = texts["he"] if language == "he" else texts.get("page", texts["en"])
    return text.format(**{name: on_page(value, language) for name, value in said.values.items()})
