"""Errors whose text is meant for the user."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mizeh_core.reports import Report


class MizehError(Exception):
    """Something that the user can put right. The text is one sentence that says how."""


def sentence_of(error: Exception) -> str:
    """Its text, which `str` would part from its wording for the page."""
    return error.args[0] if error.args and isinstance(error.args[0], Report) else str(error)


class UnreadableError(MizehError):
    """A file cannot be imported. The text gives the cause; the importer adds the file's name."""


class NoTextError(UnreadableError):
    """A file is sound, but has nothing to search."""


@contextmanager
def as_unreadable(but: type[MizehError] = UnreadableError) -> Iterator[None]:
    """Around the reading of one file. A parser can fail in any way on bad input, and that must cost only the file."""
    try:
        yield
    except (UnreadableError, but):
        raise
    except OSError as error:
        raise UnreadableError(Report("files.cannot_be_read", cause=error.strerror or error)) from error
    except Exception as error:
        cause = f"{type(error).__name__}: {str(error)[:100]!r}"
        raise UnreadableError(Report("files.unexpected", cause=cause)) from error


class DamagedThreadsError(MizehError):
    def __init__(self, home: Path) -> None:
        super().__init__(
            f"{home / 'threads.db'} is damaged. It holds only conversations with Mizeh, and none of the archive: "
            "stop Mizeh, delete it with any threads.db-wal and threads.db-shm, and try again."
        )


class ServiceError(MizehError):
    """An outside service did not answer as it should."""


class StoppedError(MizehError):
    """Whoever asked has gone, so the turn was dropped and its thread is as it was."""

    def __init__(self) -> None:
        super().__init__("The question was stopped.")


class IndexDamagedError(MizehError):
    """The search index is missing or cannot be read. It can be rebuilt from the record."""
