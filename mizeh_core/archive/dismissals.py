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
    ordered = {(min(pair), max(pair)) for pair in pairs}
    if ordered == all_dismissals(archive):
        return
    if ordered:
        archive.set_meta(_KEY, json.dumps(sorted(ordered)))
    else:
        archive.remove_meta(_KEY)
    # The directory holds them, and no trigger watches `meta`.
    archive.execute("UPDATE meta SET value = value + 1 WHERE key = 'directory_version'")


def dismiss(archive: Archive, pairs: Iterable[Pair]) -> None:
    store_dismissals(archive, [*all_dismissals(archive), *pairs])


def prune_dismissals(archive: Archive) -> None:
    """Drop those of a handle that is gone."""
    held = set(archive.column("SELECT id FROM handles"))
    store_dismissals(archive, filter(held.issuperset, all_dismissals(archive)))
