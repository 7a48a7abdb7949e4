"""The steps, and every edge between them."""

from functools import partial
from typing import Any, Literal

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from graph.research import build_research
from mizeh_core.services import stay_private
from mizeh_core.settings import Settings
from mizeh_core.workspace import Workspace
from nodes.acknowledge import acknowledge
from nodes.answer import answer
from nodes.clarify import clarify
from nodes.extract_names import extract_names
from nodes.match_senders import match_senders
from nodes.read_reply import read_reply
from nodes.retrieve import retrieve
from nodes.state import Input, Output, ResearchInput, State, option
from nodes.wait_for_reply import wait_for_reply

Graph = CompiledStateGraph[State, None, Input, Output]


def entry(state: State) -> Literal["read_reply", "extract_names"]:
    """A plain message on a paused thread restarts here, and is taken as the reply. Typed arguments never are."""
    return "read_reply" if state.get("pending") and option("arguments") is None else "extract_names"


def after_matching(state: State) -> Literal["clarify", "retrieve", "acknowledge"]:
    return "clarify" if state["pending"] else "retrieve" if state["request"]["action"] == "ask" else "acknowledge"


def as_routed(state: State) -> str:
    return state["route"]


def build_graph(workspace: Workspace | None = None, checkpointer: BaseCheckpointSaver[Any] | None = None) -> Graph:
    """With no workspace, the settings name the archive. With no checkpointer, a pause cannot be resumed."""
    stay_private()
    workspace = workspace or Workspace(Settings.load())
    builder = StateGraph(State, input_schema=Input, output_schema=Output)
    for step in (extract_names, match_senders, clarify, read_reply, retrieve, answer, acknowledge):
        builder.add_node(step.__name__, partial(step, workspace=workspace))
    builder.add_node(wait_for_reply)
    builder.add_node("research", build_research(workspace), input_schema=ResearchInput)

    builder.add_conditional_edges(START, entry)
    builder.add_edge("extract_names", "match_senders")
    builder.add_conditional_edges("match_senders", after_matching)
    builder.add_edge("clarify", "wait_for_reply")
    builder.add_edge("wait_for_reply", "read_reply")
    builder.add_conditional_edges(
        "read_reply",
        as_routed,
        {"resolve": "match_senders", "ask_again": "clarify", "new_question": "extract_names", "stop": "acknowledge"},
    )
    builder.add_conditional_edges("retrieve", as_routed, ["research", "answer"])
    builder.add_edge("research", "answer")
    builder.add_edge("answer", END)
    builder.add_edge("acknowledge", END)
    return builder.compile(checkpointer, name="mizeh")
