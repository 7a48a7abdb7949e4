"""Sentences that the commands and the page both say."""

import errno
import sqlite3
from collections.abc import Sequence
from functools import reduce
from typing import TYPE_CHECKING

from mizeh_core.reports import Report

if TYPE_CHECKING:
    from mizeh_core.ingest.files import Summary
    from mizeh_core.ingest.media import MediaSummary

_NEW = ("chats", "messages", "documents", "contacts")
_NOT_NEW = ("updated", "removed", "repeated", "forgotten", "excluded", "skipped")
_NO_ROOM = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _counts(counts: dict[str, int]) -> list[Report]:
    return [Report(f"outcomes.{name}", count=count) for name, count in counts.items() if count]


def _joined(joint: str, parts: Sequence[Report]) -> Report:
    return reduce(lambda first, second: Report(f"outcomes.{joint}", first=first, second=second), parts)


def _outcome(verb: str, done: dict[str, int], rest: dict[str, int]) -> Report:
    things = _counts(done)
    opening = Report(f"outcomes.{verb}", things=_joined("comma", things)) if things else Report(f"outcomes.{verb}_none")
    return Report("outcomes.sentence", clauses=_joined("semicolon", [opening, *_counts(rest)]))


def import_outcome(summary: "Summary") -> Report:
    new, rest = ({name: summary.counts[name] for name in names} for names in (_NEW, _NOT_NEW))
    return _outcome("added", new, rest | {"failed": len(summary.problems)})


def media_outcome(summary: "MediaSummary") -> Report:
    rest = {"wordless": summary.wordless, "failed": len(summary.problems), "waiting": summary.waiting.total()}
    return _outcome("read", {f"{sort}s": count for sort, count in summary.read.items()}, rest)


def media_obstacles(summary: "MediaSummary") -> list[Report]:
    return [Report("media.left_unread", count=count, obstacle=obstacle) for obstacle, count in summary.waiting.items()]


def describe_fault(error: OSError | sqlite3.Error) -> Report:
    code = getattr(error, "sqlite_errorname", "")
    if code.startswith(("SQLITE_FULL", "SQLITE_IOERR")) or getattr(error, "errno", None) in _NO_ROOM:
        return Report("faults.full", error=str(error))
    if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return Report("faults.damaged", error=str(error))
    if code.startswith("SQLITE_BUSY"):
        return Report("faults.busy")
    return Report("faults.unusable", error=str(error))
