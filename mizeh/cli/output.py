"""Results go to standard output, progress and errors to standard error. Nobody's text is markup or a command."""

import io
import json
import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from mizeh_core.language.text import printable
from mizeh_core.progress import Progress, quietly

# Some terminals draw isolates as boxes. The mark that opens each line stays, and keeps the numbers on one side.
_ISOLATES = re.compile("[\u202a-\u202e\u2066-\u2069]")
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff]")
# The seconds over which the time left is estimated. One voice note can take a minute.
_PACE = 600


class _Plain(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return for_terminal(record.getMessage())


def prepare_streams() -> None:
    """UTF-8 in and out, whatever the locale."""
    if sys.getfilesystemencoding() == "ascii" and not "".join(sys.argv).isascii():
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    handler = logging.StreamHandler()
    handler.setFormatter(_Plain())
    for name in ("mizeh", "mizeh_core"):
        logger = logging.getLogger(name)
        logger.handlers, logger.propagate = [handler], False
        logger.setLevel(logging.INFO)


def for_terminal(text: str) -> str:
    return _ISOLATES.sub("", printable(text))


def show(text: str = "", end: str = "\n") -> None:
    print(for_terminal(text), end=end, flush=True)


def complain(text: str) -> None:
    print(for_terminal(text), file=sys.stderr, flush=True)


def json_line(value: object) -> str:
    return _UNSAFE_IN_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(value, ensure_ascii=False))


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar on a terminal, and nothing in a pipe."""
    if not sys.stderr.isatty():
        yield quietly
        return
    from rich.console import Console
    from rich.progress import Progress as Bar

    # Lines for the same terminal go above the bar. Those for a pipe must stay in it.
    console, shares_terminal = Console(stderr=True), sys.stdout.isatty()
    with Bar(console=console, transient=True, redirect_stdout=shares_terminal, speed_estimate_period=_PACE) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda step, done, total: bar.update(task, description=step, completed=done, total=total)
