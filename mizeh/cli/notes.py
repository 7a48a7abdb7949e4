"""The command that has the model read the chats, and writes the plans as a calendar."""

import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mizeh.cli.output import complain, progress_bar, show
from mizeh.reports import counted
from mizeh_core.errors import MizehError

if TYPE_CHECKING:
    from mizeh_core.noting import NotesEstimate, NotesSummary


def _size(estimate: "NotesEstimate") -> str:
    return (
        f"{counted(estimate.messages, 'message')} of {counted(estimate.chats, 'chat')}, "
        f"about {estimate.characters:,} characters in {counted(estimate.requests, 'request')}"
    )


def _ask_to_send(estimate: "NotesEstimate", *, yes: bool) -> bool:
    complain(
        f"This sends whole chats to {estimate.destination}, which is not on this machine: {_size(estimate)}.\n"
        "New messages will follow while `mizeh serve` or `mizeh web` runs, until `mizeh notes --off`. "
        "To keep some chats back, name them in MIZEH_MODEL_EXCLUDE_CHATS first."
    )
    if not (yes or sys.stdin.isatty()):
        raise MizehError("Nothing was sent: to agree, add --yes.")
    return yes or typer.confirm("Send them?", err=True)


def _announce(estimate: "NotesEstimate") -> None:
    if estimate.messages:
        complain(f"To read: {_size(estimate)}. Ctrl-C stops it, and the next run goes on from there.")


def _report(summary: "NotesSummary") -> None:
    for cause, count in Counter(summary.failures.values()).items():
        complain(f"The model failed on {counted(count, 'part')} of the chats ({cause}).")
    if summary.failures:
        stopped = "It stopped there: check MIZEH_MODEL_URL and MIZEH_MODEL_TIMEOUT. " if summary.gave_up else ""
        complain(f"{stopped}Rules keep the notes of what is unread, and the next run tries it again.")
    counts = [f"Read {counted(summary.messages, 'message')}", f"{counted(summary.changes, 'note')} written or changed"]
    counts += (
        [f"{summary.dropped:,} dropped by the check, which leaves their messages to the rules"]
        if summary.dropped
        else []
    )
    show(f"{'; '.join(counts)}." if summary.messages else "Read nothing new.")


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
            _announce(estimate)
            with progress_bar() as progress:
                summary = assistant.notes.read(progress, everything=everything, agreed=needs_yes)
            _report(summary)
            raise typer.Exit(bool(summary.failures))
