"""The commands that bring things into the archive, and take a copy out."""

import sys
from collections.abc import Iterable
from enum import StrEnum
from getpass import getpass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

from mizeh.cli.output import complain, json_line, progress_bar, show
from mizeh.reports import counted, import_outcome

if TYPE_CHECKING:
    from mizeh_core.ingest.files import Summary


class FileType(StrEnum):
    chat = "chat"
    document = "document"
    contacts = "contacts"


class DateOrder(StrEnum):
    dmy = "dmy"
    mdy = "mdy"


def report(summary: "Summary") -> None:
    for line in (*summary.notes, *summary.problems):
        complain(line)
    show(import_outcome(summary))


def advise(lines: Iterable[str]) -> None:
    for line in lines:
        complain(line)


def _ask_key() -> str:
    """Never a flag or a setting, which the shell's history and other programs could see."""
    if not sys.stdin.isatty():
        return sys.stdin.readline()
    # A line of its own, since the progress bar would draw over a prompt.
    complain("Type or paste the backup's 64-digit key, and press Enter. It is not shown or stored.")
    return getpass("")


def import_files(
    paths: Annotated[list[Path], typer.Argument(help="Files, folders and zips.", readable=False)],
    file_type: Annotated[FileType | None, typer.Option("--as", help="What they are, if it is not plain.")] = None,
    me: Annotated[str | None, typer.Option(help="Your own name in the chats.")] = None,
    date_order: Annotated[DateOrder | None, typer.Option(help="Day or month first, where a chat cannot tell.")] = None,
    restore: Annotated[bool, typer.Option("--restore", help="Bring back what you have forgotten.")] = False,
) -> None:
    """Import WhatsApp's exports or databases, documents, contacts, a Paperless export or Mizeh's own export."""
    from mizeh.assistant import Assistant

    with Assistant.open() as assistant, progress_bar() as progress:
        summary = assistant.import_files(
            paths,
            file_type=cast(Any, file_type and file_type.value),
            me=me,
            date_order=cast(Any, date_order and date_order.value),
            progress=progress,
            on_stored=report,
            ask_key=_ask_key,
            restore=restore,
        )
    advise(summary.advice)
    raise typer.Exit(bool(summary.problems))


def embed() -> None:
    """Embed the archive, newest first, to search by meaning and across languages. Stop it and run it again at will."""
    from mizeh.assistant import Assistant

    with Assistant.open() as assistant, progress_bar() as progress:
        done = assistant.embed(progress)
    show(f"Embedded {counted(done, 'passage')}. Nothing is waiting.")


def export() -> None:
    """Write the whole archive as JSON lines. `mizeh import` reads them back."""
    from mizeh_core.archive.database import Archive
    from mizeh_core.ingest.backup import export_rows
    from mizeh_core.settings import Settings

    with Archive(Settings.load().home) as archive:
        sys.stdout.writelines(json_line(row) + "\n" for row in export_rows(archive))
        sys.stdout.flush()
