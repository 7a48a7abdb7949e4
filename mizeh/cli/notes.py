"""The command that has the model read the chats, and writes the plans as a calendar."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mizeh.cli.output import complain, progress_bar, show
from mizeh.reports import counted
from mizeh_core.errors import MizehError

if TYPE_CHECKING:
    from mizeh_core.noting import NotesEstimate


def _ask_to_send(estimate: "NotesEstimate", *, yes: bool) -> bool:
    from mizeh.notes import what_is_sent

    complain(what_is_sent(estimate))
    if not (yes or sys.stdin.isatty()):
        raise MizehError("Nothing was sent: to agree, add --yes.")
    return yes or typer.confirm("Send them?", err=True)


def notes(
    everything: Annotated[
        bool, typer.Option("--all", help="Read all history, and not only the newest 90 days.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Agree to send the chats to a model elsewhere.")] = False,
    off: Annotated[bool, typer.Option("--off", help="Stop `serve` and `web` from reading new messages.")] = False,
    ics: Annotated[Path | None, typer.Option(metavar="FILE", help="Only write the agreed plans as a calendar.")] = None,
) -> None:
    """Have the model read the chats for plans, requests and promises. Stop it and run it again at will."""
    from mizeh.assistant import Assistant
    from mizeh.notes import what_failed, what_is_to_read, what_was_read

    if sum(map(bool, (everything, off, ics))) > 1:
        raise MizehError("--all, --off and --ics do different things: give one of them.")
    with Assistant.open() as assistant:
        if ics:
            calendar = assistant.notes.calendar()
            ics.write_bytes(calendar.data)
            show(f"Wrote {counted(calendar.plans, 'plan')} to {ics}.")
        elif off:
            assistant.notes.switch_off()
            show("The model reads no more chats for notes. `mizeh notes` switches that on again.")
        else:
            estimate = assistant.notes.estimate(everything=everything)
            needs_yes = assistant.notes.needs_yes(estimate, everything=everything)
            if needs_yes and not _ask_to_send(estimate, yes=yes):
                raise MizehError("Nothing was sent.")
            if estimate.messages:
                complain(what_is_to_read(estimate))
            with progress_bar() as progress:
                summary = assistant.notes.read(progress, everything=everything, agreed=needs_yes)
            for failure in what_failed(summary):
                complain(failure)
            show(what_was_read(summary))
            raise typer.Exit(bool(summary.failures))
