"""Sentences that the commands and the page both say."""

import errno
import sqlite3
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mizeh_core.ingest.files import Summary


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def import_outcome(summary: "Summary") -> str:
    counts = summary.counts
    new = [
        counted(counts[noun + "s"], noun) for noun in ("chat", "message", "document", "contact") if counts[noun + "s"]
    ]
    labels = {
        "updated": "updated",
        "removed": "removed",
        "repeated": "already there",
        "forgotten": "left out as forgotten",
        "excluded": "left out by your settings for live chats",
        "skipped": "of other kinds passed over",
    }
    rest = [f"{counts[key]:,} {label}" for key, label in labels.items() if counts[key]]
    rest += [f"{len(summary.problems)} failed"] if summary.problems else []
    return "; ".join([f"Added {', '.join(new) or 'nothing new'}", *rest]) + "."


def describe_fault(error: OSError | sqlite3.Error) -> str:
    code = getattr(error, "sqlite_errorname", "")
    if code.startswith(("SQLITE_FULL", "SQLITE_IOERR")) or getattr(error, "errno", None) in (
        errno.ENOSPC,
        errno.EFBIG,
        errno.EDQUOT,
    ):
        return f"The disk is full or cannot be written ({error}): free some space and run the command again."
    if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return f"A database in the data folder is damaged ({error}): restore a backup, or import into a new MIZEH_HOME."
    if code.startswith("SQLITE_BUSY"):
        return "Another Mizeh process is keeping the archive busy: try again when it has finished."
    return f"The data folder cannot be used ({error}): check MIZEH_HOME and its permissions."
