"""The pairs of handles that the owner said are two people. Change them in a transaction."""

import json
from collections.abc import Iterable

from mizeh_core.archive.database import Archive

_KEY = "dismissed_merges"
Pair = tuple[int, int]


def all_dismissals(archive: Archive) -> set[Pair]:
    """The lower id is first."""
    return {(first, second) for first, second in json.loads(archive.meta(_KEY) or "[]")}


def store_dismissals(archive: Archive, pairs: Iterable[Pair]) -> None:
    if ordered := sorted({(min(pair), max(pair)) for pair in pairs}):
        archive.set_meta(_KEY, json.dumps(ordered))
    else:
        archive.remove_meta(_KEY)


def dismiss(archive: Archive, pairs: Iterable[Pair]) -> None:
    store_dismissals(archive, [*all_dismissals(archive), *pairs])


def prune_dismissals(archive: Archive) -> None:
    """Drop those of a handle that is gone."""
    held = set(archive.column("SELECT id FROM handles"))
    store_dismissals(archive, filter(held.issuperset, all_dismissals(archive)))
