"""The graph's state. Its keys, like the nodes' names, are stored in paused threads: never rename them."""

import threading
from datetime import datetime
from typing import Annotated, Any, TypedDict, cast

from langchain_core.messages import AIMessage, AnyMessage
from langgraph.channels import UntrackedValue
from langgraph.config import get_config, get_stream_writer
from langgraph.graph import add_messages

from mizeh_core.answers.reply import Reply, View, view_of
from mizeh_core.archive.threads import cited_mark
from mizeh_core.dialogue.memory import HISTORY_MESSAGES, shown, still_remembered
from mizeh_core.dialogue.migration import migrated_memory, migrated_menu, migrated_request
from mizeh_core.dialogue.records import Memory, Menu, Request
from mizeh_core.dialogue.turn import Turn
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.language.clock import to_seconds
from mizeh_core.language.layout import Say
from mizeh_core.language.text import strip_marks
from mizeh_core.question.types import Plan
from mizeh_core.reports import on_page
from mizeh_core.research.leads import Leads
from mizeh_core.research.loop import Outcome, Research, Watcher
from mizeh_core.workspace import Workspace
from prompts.wording import texts, wording

Update = dict[str, Any]


def recent_messages(old: Any, new: Any) -> Any:
    """Every checkpoint copies the history, so it is kept short."""
    return list(add_messages(list(old), new))[-HISTORY_MESSAGES:]


class Input(TypedDict):
    messages: Annotated[list[AnyMessage], recent_messages]


class Output(Input):
    reply: Annotated[Reply, UntrackedValue]


class State(Output):
    request: Request
    pending: Menu | None
    memory: Memory
    # These last one turn and are never saved: evidence stays out of the checkpoints.
    route: Annotated[str, UntrackedValue]
    plan: Annotated[Plan, UntrackedValue]
    findings: Annotated[Result, UntrackedValue]
    leads: Annotated[Leads, UntrackedValue]
    outcome: Annotated[Outcome, UntrackedValue]


class ResearchInput(Input):
    """A subgraph's input can be saved whole, so this holds no text of the archive."""

    request: Request
    memory: Memory
    plan: Annotated[Plan, UntrackedValue]
    leads: Annotated[Leads, UntrackedValue]


class ResearchOutput(TypedDict):
    outcome: Annotated[Outcome, UntrackedValue]


class ResearchState(ResearchInput, ResearchOutput):
    work: Annotated[Research, UntrackedValue]
    transcript: Annotated[list[AnyMessage], UntrackedValue]
    """For Studio to show while it runs."""


def last_text(state: State) -> str:
    return str(state["messages"][-1].text) if state.get("messages") else ""


def _for_page(language: str) -> Say:
    """It names the page's buttons, where the others name commands."""

    def say(key: str, /, **values: object) -> str:
        own = f"page.{key}" if f"page.{key}" in texts(language) else key
        return wording(language)(own, **{name: on_page(value, language) for name, value in values.items()})

    return say


def turn_of(state: State | ResearchState, workspace: Workspace) -> Turn:
    """The time is the clock's, unless the run's config gives `now`."""
    given = option("now")
    now = workspace.settings.local(datetime.fromisoformat(given)) if given else workspace.settings.now()
    memory = migrated_memory(state.get("memory") or {}, workspace.settings.region)
    return Turn(workspace, now, still_remembered(memory, to_seconds(now)), _for_page if option("on_page") else wording)


def paused_question(state: State, workspace: Workspace) -> tuple[Request, Menu]:
    assert state["pending"] is not None
    return migrated_request(state["request"], workspace.settings.region), migrated_menu(state["pending"])


def inquiry_of(turn: Turn, request: Request, plan: Plan) -> Inquiry:
    return Inquiry(plan, turn.directory, turn.workspace.searcher, turn.say(request), turn.days(request))


def option(name: str) -> Any:
    """From the run's config; None if it is not given."""
    return get_config().get("configurable", {}).get(name)


def watcher() -> Watcher:
    """Each step goes to the graph's custom stream, and to the config's `on_step`."""
    write, listener = get_stream_writer(), option("on_step")

    def on_step(line: str) -> None:
        write({"step": strip_marks(line)})
        if listener:
            listener(strip_marks(line))

    return Watcher(on_step, option("stop") or threading.Event())


def replying(
    turn: Turn,
    request: Request,
    reply: Reply,
    memory: Memory,
    cited: list[str],
    view: View | None = None,
) -> Update:
    message = AIMessage(reply["text"])
    if option("with_view"):
        view = message.response_metadata["view"] = view or view_of(reply)
        reply = cast(Reply, {**reply, "view": view})
        cited = [*cited, *(cited_mark("document", row["document"]) for row in view["bills"])]
    return {
        "messages": [message],
        "reply": reply,
        "memory": shown(memory, request, turn.seconds, cited),
    }
