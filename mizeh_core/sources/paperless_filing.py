"""A Paperless document's tags, type and custom fields. It gives them as ids, which tables of names explain."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from mizeh_core.datafiles import load_table
from mizeh_core.language.text import one_line
from mizeh_core.sources.documents import storable
from mizeh_core.sources.records import Filing

Row = Mapping[str, Any]
Names = Mapping[str, str]
"""From a key such as "tags/4" or "tags/4/parent" to what it stands for. Documents store these keys."""
TAGS, TYPES, FIELDS = "tags", "document_types", "custom_fields"
_MONEY = re.compile(r"([A-Z]{3})?(-?\d+(?:\.\d+)?)", re.ASCII)


class _Money(NamedTuple):
    amount: str = ""
    currency: str = ""


def _clean(name: object) -> str:
    return one_line(storable(str(name or "")))


def _options(field: Row) -> Iterator[tuple[object, str]]:
    # Before release 2.14 an option was a bare label, and a value was its position.
    for position, option in enumerate((field.get("extra_data") or {}).get("select_options") or []):
        yield (option["id"], option["label"]) if isinstance(option, dict) else (position, option)


def names_in(table: str, rows: Iterable[Row]) -> dict[str, str]:
    """What the rows of one table explain, whether they came by export or by API."""
    names = {}
    for row in rows:
        key = f"{table}/{row['id']}"
        # An inbox tag marks what is not filed yet, and says nothing of the subject.
        names[key] = "" if row.get("is_inbox_tag") else row.get("name")
        if table == TAGS:
            names[f"{key}/parent"] = row.get("parent") or row.get("tn_parent")
        elif table == FIELDS:
            names[f"{key}/type"] = row.get("data_type")
            names[f"{key}/currency"] = (row.get("extra_data") or {}).get("default_currency")
            names |= {f"{key}/option/{option}": label for option, label in _options(row)}
    return {key: _clean(name) for key, name in names.items()}


def ids_in(document: Row, table: str) -> list[int]:
    """The rows of a table that a document points to."""
    if table == TYPES:
        return list(filter(None, [document.get("document_type")]))
    return sorted(document.get(TAGS) or []) if table == TAGS else list(_values(document))


def _values(document: Row) -> dict[int, Any]:
    return dict(sorted({field["field"]: field.get("value") for field in document.get(FIELDS) or []}.items()))


class _Lookup:
    """Notes which names were used."""

    def __init__(self, names: Names) -> None:
        self._names, self.used = names, dict[str, str]()

    def __call__(self, key: str) -> str:
        if key in self._names:
            self.used[key] = self._names[key]
        return self.used.get(key, "")


def _labels(document: Row, name: _Lookup) -> str:
    tags = ids_in(document, TAGS)
    for tag in tags:
        if (parent := name(f"{TAGS}/{tag}/parent")).isdecimal() and int(parent) not in tags:
            tags.append(int(parent))
    keys = [*(f"{TAGS}/{tag}" for tag in sorted(tags)), *(f"{TYPES}/{kind}" for kind in ids_in(document, TYPES))]
    return " ".join(dict.fromkeys(filter(None, map(name, keys))))


def _money(key: str, value: Any, name: _Lookup) -> _Money:
    match = _MONEY.fullmatch(str(value))
    return _Money(match[2], match[1] or name(f"{key}/currency")) if match else _Money()


def _shown(key: str, value: Any, name: _Lookup) -> str:
    if value is None:
        return ""
    match name(f"{key}/type"):
        case "monetary":
            return " ".join(_money(key, value, name))
        case "select":
            return name(f"{key}/option/{value}")
        case "boolean":
            return "yes" if value else "no"
        case "documentlink":
            return ", ".join(f"#{number}" for number in value)
    return str(value)


def _says(name: str, patterns: Iterable[str]) -> bool:
    return bool(re.search(rf"\b(?:{'|'.join(patterns)})\b", name.replace("_", " "), re.IGNORECASE))


def _total(sums: Mapping[str, _Money]) -> _Money:
    """Among monetary fields by name: the one named like a total, else the only one filled in, else none."""
    words = load_table("mizeh_core.sources", "totals")
    whole = [name for name in sums if not _says(name, words["parts"]) or _says(name, words["included"])]
    named = ([name for name in whole if _says(name, group)] for group in words["totals"])
    candidates = next(filter(None, named), list(sums))
    filled = {sums[name] for name in candidates if sums[name].amount}
    return filled.pop() if len(filled) == 1 else _Money()


def read_filing(document: Row, names: Names) -> tuple[Filing, str]:
    """How a document is filed, and its fields as "name: value" lines. What `names` does not explain is left out."""
    name, lines, sums = _Lookup(names), [], {}
    for number, value in _values(document).items():
        key = f"{FIELDS}/{number}"
        if shown := name(key) and one_line(_shown(key, value, name)):
            lines.append(f"{name(key)}: {shown}")
        if name(f"{key}/type") == "monetary":
            sums[name(key)] = _money(key, value, name)
    labels, total = _labels(document, name), _total(sums)
    return Filing(labels, total.amount, total.currency, name.used), "\n".join(lines)
