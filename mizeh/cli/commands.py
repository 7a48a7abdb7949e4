"""The table of commands. Each imports what it needs when it runs, so that none pays for LangGraph needlessly."""

import gc
import os
import sqlite3
import sys

import typer

from mizeh.cli import asking, importing, media, model, notes, people, searching, services, upkeep
from mizeh.cli.output import complain, prepare_streams
from mizeh.reports import describe_fault
from mizeh_core.errors import MizehError

app = typer.Typer(
    help="Ask your own WhatsApp chats and documents a question, in Hebrew or English.",
    no_args_is_help=True,
    add_completion=False,
    # Typer's tracebacks would print local variables, and those hold private text.
    pretty_exceptions_enable=False,
)
for command in (asking.demo, asking.ask, asking.today, asking.chat, asking.replay, importing.export, importing.embed):
    app.command()(command)
app.command()(searching.search)
app.command()(services.web)
app.command("import")(importing.import_files)
app.command()(media.media)
app.command()(model.model)
app.command()(notes.notes)
app.command()(people.people)
app.command()(services.mcp)
for other in (upkeep.status, upkeep.reindex, upkeep.forget, services.serve, services.sync):
    app.command()(other)


def run() -> None:
    prepare_streams()
    os.umask(0o077)
    # An import makes millions of small objects and no cycles, and the default would search them over and over.
    gc.set_threshold(100_000, 20, 20)
    try:
        app(prog_name="mizeh")
    except MizehError as error:
        complain(str(error))
        sys.exit(1)
    except (OSError, sqlite3.Error) as error:
        complain(describe_fault(error))
        sys.exit(1)
    finally:
        # Or Python searches every cache for garbage on its way out.
        gc.freeze()
