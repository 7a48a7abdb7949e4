"""`mizeh web`."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from mizeh.assistant import Assistant

Port = Annotated[int, typer.Option(min=0, max=65535, help="The page's port. 0 takes a free one.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only print the page's link.")]


def open_page(assistant: "Assistant", port: int, no_browser: bool) -> None:
    from mizeh.web.server import run_page

    run_page(assistant, port, opens_browser=not no_browser)


def web(port: Port = 8766, no_browser: NoBrowser = False) -> None:
    """Open a page to ask, read and import in. Only this machine can reach it."""
    from mizeh.assistant import Assistant

    with Assistant.open() as assistant:
        open_page(assistant, port, no_browser)
