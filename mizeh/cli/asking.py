"""The commands that hold a conversation."""

import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mizeh.cli.output import complain, json_line, show
from mizeh.cli.services import NoBrowser, Port, open_page
from mizeh.cli.terminal import prompted_lines, spinner
from mizeh.requests import read_submission
from mizeh_core.errors import MizehError

if TYPE_CHECKING:
    from mizeh.assistant import Assistant

Thread = Annotated[str, typer.Option(help="The conversation to carry on.")]
AsJson = Annotated[bool, typer.Option("--json", help="Use JSON lines.")]
_DEMO_HINT = """\
This is a sample archive of invented people. Try:
  מה דורון שאל אותי?
  What did Anna say about the posters?
  מה הקוד לדלת?
  How much did I pay for electricity in the last 12 months?
  What is coming up in the next 7 days?"""


def _turn(assistant: "Assistant", text: str, thread: str, *, explain: bool = False) -> None:
    """A model's steps go to the error stream, so that a pipe gets the reply alone."""
    with spinner("Searching"):
        reply = assistant.ask(text, thread=thread, on_step=complain, explain=explain)
    show("\n\n".join(filter(None, [reply["text"], "\n".join(reply.get("reading", []))])))


def ask(
    text: Annotated[list[str], typer.Argument(help="A question, or the reply to one.")],
    thread: Thread = "cli",
    as_json: AsJson = False,
    explain: Annotated[bool, typer.Option("--explain", help="Also show how it was read, and why a hit won.")] = False,
) -> None:
    """Ask one question, or reply to Mizeh's. The thread outlives the command."""
    from mizeh.assistant import Assistant

    with Assistant.open() as assistant:
        if as_json:
            print(json_line(assistant.ask(" ".join(text), thread=thread, explain=explain)))
        else:
            _turn(assistant, " ".join(text), thread, explain=explain)


def today(thread: Thread = "cli", as_json: AsJson = False) -> None:
    """Show today's and tomorrow's plans, who is waiting for you, and the bills that are due."""
    from mizeh.assistant import Assistant

    with Assistant.open() as assistant:
        reply = assistant.today(thread=thread)
        if as_json:
            print(json_line(reply))
        else:
            show(reply["text"])


def _converse(assistant: "Assistant", thread: str) -> None:
    """On a terminal the graph and the models load while the first question is typed."""
    is_typed = sys.stdin.isatty()
    with ThreadPoolExecutor(1) as background:
        # Whatever fails there fails again in the turn that needs it, and is reported then.
        loading = [background.submit(assistant.warm_up, models=True)] if is_typed else []
        for line in filter(str.strip, prompted_lines(assistant.workspace.settings.home) if is_typed else sys.stdin):
            if line.strip() in ("exit", "quit"):
                return
            if not all(job.done() for job in loading):
                with spinner("Loading"):
                    wait(loading)
            try:
                _turn(assistant, line, thread)
            except MizehError as error:
                complain(str(error))
            except KeyboardInterrupt:
                if not is_typed:
                    raise
                complain("Stopped. Ctrl-D ends the chat.")


def _converse_in_json(assistant: "Assistant", thread: str) -> None:
    """Every line gets a line, so that a caller never waits for one that is not coming."""
    from mizeh_core.answers.reply import notice

    for line in filter(str.strip, sys.stdin):
        try:
            question = read_submission(line.lstrip("\ufeff"), thread)
            reply: object = assistant.ask(question.text, thread=question.thread, now=question.now)
        except MizehError as error:
            complain(str(error))
            reply = {**notice([str(error)], "en", "error"), "error": str(error)}
        print(json_line(reply), flush=True)


def chat(thread: Thread = "cli", as_json: AsJson = False) -> None:
    """Hold a conversation. With --json: a line {"thread", "text", "now"} in, a reply line out."""
    from mizeh.assistant import Assistant

    with Assistant.open() as assistant:
        (_converse_in_json if as_json else _converse)(assistant, thread)


def demo(
    as_json: AsJson = False,
    web: Annotated[bool, typer.Option("--web", help="Open it as a page.")] = False,
    port: Port = 0,
    no_browser: NoBrowser = False,
) -> None:
    """Chat with a sample archive. It needs no key, downloads nothing, and leaves your own archive alone."""
    from mizeh.assistant import Assistant
    from mizeh_core.sample import sample_workspace

    with sample_workspace() as workspace, Assistant(workspace) as assistant:
        if web:
            open_page(assistant, port, no_browser)
            return
        complain(_DEMO_HINT)
        (_converse_in_json if as_json else _converse)(assistant, "demo")


def replay(
    files: Annotated[list[Path], typer.Argument(help="YAML files of conversations.")],
    archive: Annotated[
        Path | None,
        typer.Option(
            help="What to import. By default, the folder `archive` beside each file, else a copy of your own."
        ),
    ] = None,
    resume: Annotated[bool, typer.Option(help="Send replies as resumes, not as plain messages.")] = False,
    embeddings: Annotated[str, typer.Option(help="none or local.")] = "none",
) -> None:
    """Replay scripted conversations, and say which turn differs and how."""
    from mizeh.assistant import Assistant
    from mizeh.replay import first_difference, read_conversations
    from mizeh_core.sample import copied_workspace, sample_workspace

    cases = [(file, conversation) for file in files for conversation in read_conversations(file)]
    failed, assistants = 0, dict[Path, Assistant]()
    with ExitStack() as stack:
        for number, (file, conversation) in enumerate(cases):
            source = archive or file.parent / "archive"
            if source not in assistants:
                opened = (
                    sample_workspace(source, embeddings=embeddings)
                    if archive or source.exists()
                    else copied_workspace()
                )
                assistants[source] = stack.enter_context(Assistant(stack.enter_context(opened)))
            if difference := first_difference(conversation, assistants[source], thread=str(number), resume=resume):
                failed += 1
                show(f"{file.name}: {conversation.name}: {difference}")
    show(f"{len(cases) - failed} of {len(cases)} conversations went as written.")
    raise typer.Exit(bool(failed))
