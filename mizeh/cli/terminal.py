"""Typing in a chat: line editing, history, and a sign of life."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mizeh.cli.output import complain, show
from mizeh_core.archive.typed_history import add_typed_line, recent_typed_lines


def _start_editing(home: Path) -> None:
    # Windows has no readline. Its console edits lines itself.
    if sys.platform != "win32":
        import readline

        for line in recent_typed_lines(home):
            readline.add_history(line)


def prompted_lines(home: Path) -> Iterator[str]:
    _start_editing(home)
    complain("Ask a question. Ctrl-D ends the chat.")
    try:
        while True:
            show()
            line = input("> ")
            add_typed_line(home, line)
            yield line
    except (EOFError, KeyboardInterrupt):
        show()


@contextmanager
def spinner(label: str) -> Iterator[None]:
    """It turns on a terminal, below any line for the error stream, and shows nothing in a pipe."""
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console
    from rich.live import Live
    from rich.spinner import Spinner

    with Live(Spinner("dots", label), console=Console(stderr=True), transient=True, redirect_stdout=False):
        yield
