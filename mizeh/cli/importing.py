"""The commands that bring things into the archive, and take a copy out."""

import sys
from contextlib import nullcontext
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

from mizeh.cli.output import complain, counted, json_line, progress_bar, show

if TYPE_CHECKING:
    from mizeh_core.ingest.files import Summary
    from mizeh_core.workspace import Workspace


class Kind(StrEnum):
    chat = "chat"
    document = "document"
    contacts = "contacts"


class DateOrder(StrEnum):
    dmy = "dmy"
    mdy = "mdy"


def report(summary: "Summary") -> None:
    counts = summary.counts
    new = [
        counted(counts[noun + "s"], noun) for noun in ("chat", "message", "document", "contact") if counts[noun + "s"]
    ]
    labels = {
        "updated": "updated",
        "removed": "removed",
        "repeated": "already there",
        "skipped": "of other kinds passed over",
    }
    rest = [f"{counts[key]:,} {label}" for key, label in labels.items() if counts[key]]
    for line in (*summary.notes, *summary.problems):
        complain(line)
    rest += [f"{len(summary.problems)} failed"] if summary.problems else []
    show("; ".join([f"Added {', '.join(new) or 'nothing new'}", *rest]) + ".")


def make_searchable(workspace: "Workspace", *, is_checked: bool = False) -> None:
    """By words first. Embedding follows only if it is quick. `is_checked` says that a helper has seen to the index."""
    from mizeh_core.errors import ServiceError
    from mizeh_core.index.embed_job import embed_if_quick

    with progress_bar() as progress:
        if not is_checked or workspace.indexer.is_behind():
            workspace.indexer.catch_up(progress)
        try:
            left = (
                0.0 if workspace.embedder.problem else embed_if_quick(workspace.indexer, workspace.embedder, progress)
            )
        except ServiceError as error:
            left = 0.0
            complain(f"{error} Searching by words only.")
    if left:
        minutes = counted(max(round(left / 60), 1), "minute")
        complain(
            f"Everything can be searched by words now. To search by meaning too, run `mizeh embed` (about {minutes})."
        )


def import_files(
    paths: Annotated[list[Path], typer.Argument(help="Files, folders and zips.", readable=False)],
    kind: Annotated[Kind | None, typer.Option("--as", help="What they are, if it is not plain.")] = None,
    me: Annotated[str | None, typer.Option(help="Your own name in the chats.")] = None,
    date_order: Annotated[DateOrder | None, typer.Option(help="Day or month first, where a chat cannot tell.")] = None,
) -> None:
    """Import WhatsApp exports, documents, contacts, a Paperless export or Mizeh's own export."""
    from mizeh_core.index.worker import indexing_alongside, is_worth_helping
    from mizeh_core.ingest.files import import_paths
    from mizeh_core.settings import Settings
    from mizeh_core.sources.discovery import Reader
    from mizeh_core.workspace import Workspace

    with Workspace(Settings.load()) as workspace:
        reader = Reader(workspace.settings, cast(Any, kind and kind.value), cast(Any, date_order and date_order.value))
        is_large = is_worth_helping(paths)
        with progress_bar() as progress, indexing_alongside(workspace.archive, progress) if is_large else nullcontext():
            summary = import_paths(workspace.archive, reader, paths, me=me, progress=progress)
        report(summary)
        make_searchable(workspace, is_checked=is_large)
        if summary.counts["messages"] and not workspace.directory().owner_handles:
            complain("The chats do not show which sender is you: to ask what you wrote, add --me NAME to an import.")
    raise typer.Exit(bool(summary.problems))


def embed() -> None:
    """Embed the archive, newest first, to search by meaning and across languages. Stop it and run it again at will."""
    from mizeh_core.index.embed_job import embed_archive
    from mizeh_core.settings import Settings
    from mizeh_core.workspace import Workspace

    with Workspace(Settings.load()) as workspace, progress_bar() as progress:
        done = embed_archive(workspace.indexer, workspace.embedder, progress)
    show(f"Embedded {counted(done, 'passage')}. Nothing is waiting.")


def export() -> None:
    """Write the whole record as JSON lines. `mizeh import` reads them back."""
    from mizeh_core.archive.database import Archive
    from mizeh_core.ingest.backup import export_rows
    from mizeh_core.settings import Settings

    with Archive(Settings.load().home) as archive:
        sys.stdout.writelines(json_line(row) + "\n" for row in export_rows(archive))
        sys.stdout.flush()
