"""The commands that serve the bot, the page and MCP, and the one that syncs with WAHA and Paperless."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from mizeh.cli.importing import advise, report
from mizeh.cli.interrupts import exit_at_once_on_interrupt
from mizeh.cli.output import complain, progress_bar
from mizeh_core.errors import MizehError, ServiceError

if TYPE_CHECKING:
    from mizeh.assistant import Assistant

Port = Annotated[int, typer.Option(min=0, max=65535, help="The page's port. 0 takes a free one.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only print the page's link.")]


class SyncSource(StrEnum):
    waha = "waha"
    paperless = "paperless"


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8765,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
) -> None:
    """Run the WhatsApp bot, the page and POST /ask, and keep the archive current."""
    from mizeh.bot.server import run_server
    from mizeh_core.settings import Settings

    run_server(Settings.load(), host, port)


def sync(
    source: Annotated[SyncSource | None, typer.Argument(help="By default, each one that is set up.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Read everything again.")] = False,
) -> None:
    """Read what is new from WhatsApp (through WAHA) or from Paperless-ngx. Stop it and run it again at will."""
    from mizeh.assistant import Assistant
    from mizeh_core.ingest.paperless import sync_paperless
    from mizeh_core.ingest.waha_history import sync_waha
    from mizeh_core.settings import Settings

    settings, failed = Settings.load(), False
    known = {
        SyncSource.waha: (settings.waha_url, sync_waha),
        SyncSource.paperless: (settings.paperless_url, sync_paperless),
    }
    chosen = [read for name, (url, read) in known.items() if (name == source if source else url)]
    if not chosen:
        raise MizehError("There is nothing to sync with: set MIZEH_WAHA_URL or MIZEH_PAPERLESS_URL.")
    with Assistant.open(settings=settings) as assistant:
        for read in chosen:
            try:
                with progress_bar() as progress:
                    summary = read(assistant.workspace.archive, settings, force=force, progress=progress)
            except ServiceError as error:
                complain(str(error))
                failed = True
            else:
                report(summary)
                failed |= bool(summary.problems)
        with progress_bar() as progress:
            advise(assistant.make_searchable(progress))
    raise typer.Exit(failed)


def mcp() -> None:
    """Let a desktop assistant read the archive, by MCP on stdio. What a tool returns goes to that assistant's model."""
    from mizeh.assistant import Assistant
    from mizeh.mcp.server import build_server

    with Assistant.open(shared=True) as assistant:
        # It only reads, and the SDK would wait for another line of input before it stopped.
        exit_at_once_on_interrupt()
        build_server(assistant).run()


def open_page(assistant: "Assistant", port: int, no_browser: bool) -> None:
    from mizeh.web.server import run_page

    run_page(assistant, port, opens_browser=not no_browser)


def web(port: Port = 8766, no_browser: NoBrowser = False) -> None:
    """Open a page to ask, read and import in. Only this machine can reach it."""
    from mizeh.assistant import Assistant

    with Assistant.open() as assistant:
        open_page(assistant, port, no_browser)
