"""The graph's state. Its keys, like the nodes' names, are stored in paused threads: never rename them."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, TypedDict, cast

from langchain_core.messages import AIMessage, AnyMessage
from langgraph.channels import UntrackedValue
from langgraph.config import get_config
from langgraph.graph import add_messages

from mizeh_core.answers.reply import Reply, view_of
from mizeh_core.archive.threads import cited_mark
from mizeh_core.dialogue.memory import HISTORY_MESSAGES, shown, still_held
from mizeh_core.dialogue.records import Memory, Menu, Request
from mizeh_core.dialogue.turn import Turn
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import BillRow, Result
from mizeh_core.language.clock import to_seconds
from mizeh_core.question.types import Plan
from mizeh_core.workspace import Workspace
from prompts.wording import wording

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


def last_text(state: State) -> str:
    return str(state["messages"][-1].text) if state.get("messages") else ""


def turn_of(state: State, workspace: Workspace) -> Turn:
    """The time is the clock's, unless the run's config gives `now`."""
    given = get_config().get("configurable", {}).get("now")
    now = workspace.settings.local(datetime.fromisoformat(given)) if given else workspace.settings.now()
    return Turn(workspace, now, still_held(state.get("memory") or Memory(), to_seconds(now)), wording)


def inquiry_of(turn: Turn, request: Request, plan: Plan) -> Inquiry:
    return Inquiry(plan, turn.directory, turn.workspace.searcher, turn.say(request), turn.days(request))


def is_set(option: str) -> bool:
    """Whether the run's config turns an option on."""
    return bool(get_config().get("configurable", {}).get(option))


def given_kind() -> str | None:
    """The kind of question that the run's config says this is."""
    kind: str | None = get_config().get("configurable", {}).get("kind")
    return kind


def replying(
    turn: Turn,
    request: Request,
    reply: Reply,
    memory: Memory,
    cited: list[str],
    *,
    sources: Sequence[str] = (),
    bills: Sequence[BillRow] = (),
) -> Update:
    message = AIMessage(reply["text"])
    if is_set("with_view"):
        view = message.response_metadata["view"] = view_of(reply, sources, bills)
        reply = cast(Reply, {**reply, "view": view})
        cited = [*cited, *(cited_mark("document", row["document"]) for row in bills)]
    return {
        "messages": [message],
        "reply": reply,
        "memory": shown(memory, request, turn.seconds, cited),
    }
