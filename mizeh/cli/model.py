"""The command that connects a chat model, tests it, and switches it off."""

from typing import Annotated

import typer

from mizeh.cli.output import show
from mizeh_core.errors import MizehError
from mizeh_core.reports import Report


def model(
    name: Annotated[str | None, typer.Argument(help="A model's name, or `none`. Without one, you are asked.")] = None,
    url: Annotated[
        str | None, typer.Option(help="Its server. By default, the one on this machine that has it.")
    ] = None,
    test: Annotated[bool, typer.Option("--test", help="Only test the model that is set.")] = False,
    full: Annotated[bool, typer.Option("--full", help="Test it on 130 questions, and not on twelve.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Have Ollama download it, if need be.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Save it even if it does worse than no model.")] = False,
) -> None:
    """Connect a chat model, on this machine or at a service. It is tested on invented people before it is saved."""
    from mizeh.cli import connecting
    from mizeh.cli.choosing import choose
    from mizeh_core.settings import Settings

    settings = Settings.load()
    if (test and (name or url)) or (url and name in (None, "none")):
        raise MizehError("Give a model's name with --url, and neither of them with --test.")
    if test and settings.model == "none":
        raise MizehError(Report("model.not_set"))
    if test:
        raise typer.Exit(connecting.tested(settings, full=full) == "worse")
    if name == "none":
        connecting.switch_off(settings)
        return
    chosen = connecting.named(settings, name, url, may_download=yes) if name else choose(settings)
    has_failed = connecting.tested(chosen, full=full) == "worse"
    if has_failed and not (force or (not name and typer.confirm("Use it all the same?", err=True))):
        raise MizehError("It was not saved. Choose a larger model, or add --force to use this one all the same.")
    connecting.save(chosen)
    show(Report("model.on", name=chosen.model))
