"""The command that reads voice notes, photos and scans."""

import sys
from collections import Counter
from contextlib import ExitStack
from typing import Annotated, Any

import typer

from mizeh.cli.importing import advise
from mizeh.cli.output import complain, progress_bar, show
from mizeh.reports import counted, media_obstacles, media_outcome
from mizeh_core.language.clock import HOUR, MINUTE


def _listed(sorts: Counter[Any]) -> str:
    return ", ".join(counted(count, sort) for sort, count in sorts.items())


def _announce(sorts: Counter[Any], seconds: int) -> None:
    hours, minutes = round(seconds / HOUR), max(round(seconds / MINUTE), 1)
    wait = counted(hours, "hour") if hours > 1 else counted(minutes, "minute")
    complain(f"To read: {_listed(sorts)}; roughly {wait}. Ctrl-C stops it, and the next run goes on from there.")


def media(
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Download a speech model unasked, if it is needed.")] = False,
    download: Annotated[bool, typer.Option("--download", help="Download the speech models first.")] = False,
    retry: Annotated[bool, typer.Option("--retry", help="Also try the files that failed before.")] = False,
) -> None:
    """Read the voice notes, photos and scans that are still unread, newest first. Stop it and run it again at will."""
    from mizeh.assistant import Assistant

    with Assistant.open() as assistant, ExitStack() as bars:
        bar = bars.enter_context(progress_bar())

        def consent(model: str, megabytes: int) -> bool:
            nonlocal bar
            size = f"The speech model {model} is a download of {megabytes:,} MB."
            if yes or download:
                complain(size)
                return True
            if not sys.stdin.isatty():
                return False
            # The bar would draw over the question.
            bars.close()
            agreed = typer.confirm(f"{size} Download it?", err=True)
            bar = bars.enter_context(progress_bar())
            return agreed

        def progress(step: str, done: int, total: int) -> None:
            bar(step, done, total)

        if download:
            assistant.fetch_speech_models(consent)
        summary = assistant.read_media(progress, consent=consent, retry=retry, on_start=_announce)
        advice = assistant.make_searchable(progress) if summary.read else []
    advise(summary.problems)
    advise(media_obstacles(summary))
    show(media_outcome(summary))
    advise(advice)
    raise typer.Exit(bool(summary.problems or summary.waiting))
